//! `rite book`, run as a user runs it.

#[path = "../support/mod.rs"]
mod support;

mod casters;
mod contents;
mod files;
mod markup;
mod secrets;

use support::Folder;

fn mill() -> Folder {
    Folder::copy_of("tests/book/mill")
}

/// The text of a book that must be written.
#[track_caller]
fn book(folder: &Folder, reader: &str, file: &str) -> String {
    let ran = folder.rite(&format!("book --for {reader} -o {file}"));
    assert_eq!(ran.status, 0, "{ran:?}");
    folder.read(file)
}

/// The players' copy in both formats.
fn handouts(folder: &Folder) -> [String; 2] {
    ["book.html", "book.md"].map(|file| book(folder, "players", file))
}
