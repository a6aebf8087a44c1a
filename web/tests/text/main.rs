//! The page's operations on text, without a browser.
#![allow(clippy::disallowed_methods, reason = "the tests read the examples")]

mod apply;
mod excerpt;
mod file;

use std::fs;
use std::path::Path;

use rite_web::file::ScriptFile;
use ritewright::casting;

fn script(text: &str) -> ScriptFile {
    ScriptFile::new("test.rite", text)
}

/// Each ritual of each example that stands alone.
fn example_rituals() -> Vec<(ScriptFile, usize)> {
    let entries = |folder: &Path| fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let folders = entries(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../examples"));
    let paths =
        folders.filter(|folder| folder.is_dir() && !folder.ends_with("campaign")).flat_map(|path| entries(&path));
    let mut rituals = Vec::new();
    for path in paths.filter(|path| path.extension().is_some_and(|extension| extension == "rite")) {
        let file = ScriptFile::decode(&path.to_string_lossy(), &fs::read(&path).unwrap()).unwrap();
        let count = casting::scope(&file.parse()).rituals.len();
        rituals.extend((0..count).map(|place| (file.clone(), place)));
    }
    assert!(rituals.len() > 10);
    rituals
}
