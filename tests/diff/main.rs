//! `rite diff`, run as a user runs it.

#[path = "../support/mod.rs"]
mod support;

mod git;
mod layout;
mod meaning;
mod players;

use support::Folder;

const MILL: &str = "tests/book/mill";
const NOTHING: &str = "Nothing has changed in play terms.\n";

/// A campaign as `old`, and as `new` with each text in a file replaced.
fn edited(edits: &[(&str, &str, &str)]) -> Folder {
    let folder = Folder::with(&[]);
    ["old", "new"].iter().for_each(|name| folder.copy_in(MILL, name));
    edits.iter().for_each(|(file, from, to)| edit(&folder, &format!("new/{file}"), from, to));
    folder
}

#[track_caller]
fn edit(folder: &Folder, file: &str, from: &str, to: &str) {
    let text = folder.read(file);
    assert!(text.contains(from), "{file} has no `{from}`");
    folder.write(file, text.replacen(from, to, 1));
}

#[track_caller]
fn assert_silent(folder: &Folder, arguments: &str) {
    let ran = folder.rite(arguments);
    assert!(ran.status == 0 && ran.err.is_empty() && ran.out.ends_with(NOTHING), "{arguments}\n{}{}", ran.err, ran.out);
}
