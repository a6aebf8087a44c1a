mod revision;
mod version;

use std::path::Path;

use ritewright::casting;

use ritewright::render::terminal::{PLAIN, Screen};
use ritewright::render::{self, Finding, findings, json};
use ritewright::script::{Audience, WhatIf};
use ritewright::tools::diff::{Shelf, compare};
use ritewright::words::phrasing::counted;

use self::revision::Subject;
use self::version::Version;
use crate::cli::audience::{Reader, stop_for_players};
use crate::cli::exit::{self, Outcome, Status, Stop};
use crate::cli::git;
use crate::cli::output::{self, Format};

/// Show what changed in play terms, between git revisions, files or folders
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  rite diff                        since the last commit
  rite diff game-3 --for players   since a tag, as the players may see it
  rite diff HEAD~2 HEAD~1          between two revisions
  rite diff HEAD wards.rite        in one file or folder
  rite diff old.rite new.rite      between two files or folders, without git")]
pub struct Diff {
    /// A revision, a file or a folder [default: HEAD]
    old: Option<String>,
    /// Another [default: the files as they are now]
    new: Option<String>,
    /// Who it is for
    #[arg(long = "for", value_enum, ignore_case = true, default_value = "gm")]
    reader: Reader,
    /// How to print the result
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

impl Diff {
    pub fn run(self) -> Outcome {
        let ([old, new], reader) = (self.versions()?.map(exit::kept), Audience::from(self.reader));
        let (old_shelves, mut new_shelves) = (old.shelves(), new.shelves());
        let diff = compare(&old_shelves, &mut new_shelves, reader);
        let (old_errors, new_errors) = (errors(&old_shelves, diff.is_sound[0]), errors(&new_shelves, diff.is_sound[1]));
        if reader == Audience::Players && !new_errors.is_empty() {
            let files = new.groups.iter().flat_map(|group| &group.wanted).filter(|is_wanted| **is_wanted).count();
            return stop_for_players(Stop::Findings { findings: new_errors, files, format: self.format }, self.format);
        }
        if !old_errors.is_empty() {
            let (mut screen, errors) = (Screen::default(), counted(old_errors.len(), "error"));
            let words = "A ritual that couldn't be read there isn't compared, or shows as new";
            screen.paragraph(&format!("note: The older version has {errors}. {words}."), PLAIN);
            output::warn(&screen.finish());
        }
        match (self.format, reader) {
            (Format::Json, _) => {
                let mut all = render::diff::json(&diff);
                if !new_errors.is_empty() {
                    all["diagnostics"] = serde_json::json!(json::check(&new_errors, 0))["diagnostics"].take();
                }
                output::print(&json::text(&all))?;
            }
            (Format::Human, Audience::Players) => output::print(&render::diff::human(&diff, None))?,
            (Format::Human, Audience::Gm) => {
                output::warn(&findings::human(&new_errors));
                output::print(&render::diff::human(&diff, Some(&format!("From {} to {}", old.name, new.name))))?;
            }
        }
        Ok(if new_errors.is_empty() { Status::Done } else { Status::Findings })
    }

    /// A name is a path if there is such a file or folder, and otherwise a revision.
    fn versions(&self) -> Outcome<[Version; 2]> {
        let is_path = |name: &str| Path::new(name).exists();
        let since = |revision: &str, path: Option<&str>| {
            let path = path.map(Path::new);
            let subject = Subject::of(path)?;
            both(|| subject.at(revision), || Version::now(path))
        };
        let between = |old: &str, new: &str| {
            let subject = Subject::of(None)?;
            both(|| subject.at(old), || subject.at(new))
        };
        match (self.old.as_deref(), self.new.as_deref()) {
            (None, _) => since(git::HEAD, None),
            (Some(path), None) if is_path(path) => since(git::HEAD, Some(path)),
            (Some(revision), None) => match revision.split_once("..") {
                Some((old, new)) if !old.is_empty() && !new.is_empty() && !new.starts_with(['.', '/']) => {
                    between(old, new)
                }
                _ => since(revision, None),
            },
            (Some(old), Some(new)) if is_path(old) && is_path(new) => {
                let (old, new) = (Path::new(old), Path::new(new));
                Ok([Version::at_path(old, new)?, Version::at_path(new, old)?])
            }
            (Some(old), Some(new)) if is_path(old) => Err(Stop::trouble(format!(
                "There is no file or folder `{new}` to compare `{old}` with. If it is a revision, name it first."
            ))),
            (Some(revision), Some(path)) if is_path(path) => since(revision, Some(path)),
            (Some(old), Some(new)) => between(old, new),
        }
    }
}

/// Git is a process of its own, so one version can be read while it fetches the other.
fn both(
    old: impl FnOnce() -> Outcome<Version> + Send,
    new: impl FnOnce() -> Outcome<Version>,
) -> Outcome<[Version; 2]> {
    std::thread::scope(|threads| {
        let (old, new) = (threads.spawn(old), new());
        Ok([old.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))?, new?])
    })
}

fn errors(shelves: &[Shelf<'_>], are_rituals_sound: bool) -> Vec<Finding> {
    let of_shelf = |shelf: &Shelf<'_>| {
        let found = casting::errors(&shelf.scope, |file| shelf.is_wanted(file), are_rituals_sound);
        Finding::all(found, &shelf.scope, WhatIf::NONE)
    };
    shelves.iter().flat_map(of_shelf).collect()
}
