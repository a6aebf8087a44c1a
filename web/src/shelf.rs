//! The menu of examples.

use ritewright::script::common;
use ritewright::systems;
use ritewright::tools::template;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::file::ScriptFile;

#[derive(Deserialize, Tsify)]
pub struct Examples(pub Vec<ScriptFile>);

#[derive(Serialize, Tsify)]
pub struct Shelves(pub Vec<Shelf>);

/// One system's scripts.
#[derive(Serialize, Tsify)]
pub struct Shelf {
    pub system: &'static str,
    pub about: &'static str,
    pub template: Option<ScriptFile>,
    pub examples: Vec<Example>,
}

#[derive(Serialize, Tsify)]
pub struct Example {
    pub title: String,
    pub intent: String,
    pub file: ScriptFile,
}

pub fn shelves(Examples(files): Examples) -> Shelves {
    let shelves = systems::ALL.iter().map(|system| Shelf {
        system: system.title,
        about: system.about,
        template: template::new_script(system, "New Ritual").map(|text| ScriptFile::new("new-ritual.rite", &text)),
        examples: Vec::new(),
    });
    let mut shelves: Vec<Shelf> = shelves.collect();
    for file in files {
        let described = file.with_ritual(0, |_, ritual| {
            let (title, intent) = (ritual.name().to_owned(), ritual.sheet.prose(&common::INTENT).join(" "));
            Ok((ritual.system.title, Example { title, intent, file: file.clone() }))
        });
        if let Ok((system, example)) = described
            && let Some(shelf) = shelves.iter_mut().find(|shelf| shelf.system == system)
        {
            shelf.examples.push(example);
        }
    }
    Shelves(shelves)
}
