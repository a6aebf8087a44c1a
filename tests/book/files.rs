//! What is read, and what is written over.

use crate::support::Folder;
use crate::{book, mill};

#[test]
fn scripts_and_notes_are_never_written_over() {
    let folder = mill();
    folder.write("lore.md", "```rite\nRitual: Lore\nBase power: 1\n```\n");
    folder.write("notes.md", "Buy dice.\n");
    let mut told = String::new();
    for name in ["wards.rite", "lore.md", "notes.md"] {
        let before = folder.read(name);
        told += &folder.transcript(&format!("book --for gm -o {name}"));
        assert_eq!(folder.read(name), before);
    }
    for name in ["journal.RITE", "book.pdf"] {
        told += &folder.transcript(&format!("book --for gm -o {name}"));
        assert!(!folder.path().join(name).exists());
    }
    insta::assert_snapshot!(told + &folder.transcript("book --for gm -o ."));
}

#[cfg(unix)]
#[test]
fn a_link_to_a_script_is_not_written_through() {
    let folder = mill();
    std::os::unix::fs::symlink("wards.rite", folder.path().join("book.html")).unwrap();
    assert_eq!(folder.rite("book --for gm -o book.html").status, 2);
    assert!(folder.read("wards.rite").starts_with("Ritual:"));
}

#[test]
fn a_book_replaces_an_earlier_one_unless_a_script_was_added_to_it() {
    let folder = mill();
    let first = book(&folder, "gm", "book.md");
    assert_eq!(book(&folder, "gm", "book.md"), first);
    folder.write("book.md", first + "\n```rite\nRitual: Mine\nBase power: 1\n```\n");
    assert_eq!(folder.rite("book --for gm -o book.md").status, 2);
}

#[test]
fn an_error_leaves_the_last_book_as_it_was() {
    let folder = mill();
    let before = book(&folder, "players", "book.html");
    folder.write("more.rite", "Ritual: More\nBase power: 1\nAudeince: players\n");
    let ran = folder.rite("book --for players -o book.html");
    assert_eq!((ran.status, ran.out.as_str()), (1, ""));
    assert!(ran.err.contains("The book is not written") && ran.err.contains("more.rite:3"), "{ran:?}");
    assert_eq!(folder.read("book.html"), before);
}

#[test]
fn one_file_of_a_campaign_is_a_book_with_the_whole_roster() {
    let page = mill().rite("book road.rite --for players --title 'The Road' -o -").out;
    assert!(page.contains("<title>The Road</title>") && page.contains("Boxcar Annie") && !page.contains("Ward"));
}

#[test]
fn the_reader_must_be_named_and_the_scripts_must_be_there() {
    let folder = mill();
    assert_eq!(folder.rite("book -o book.html").status, 2);
    assert_eq!(folder.rite("book wards.rite lost.rite --for gm -o book.html").status, 2);
    assert!(!folder.path().join("book.html").exists());
}

#[test]
fn an_empty_book_says_how_to_fill_it() {
    let folder = Folder::with(&[("ward.rite", "Ritual: Ward\nSystem: osr\nBase power: 1\n")]);
    assert!(folder.rite("book --for players -o book.html").err.contains("Add `Audience: players` to each ritual"));
}
