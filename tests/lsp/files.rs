//! Which texts the server goes by: the editor's, or the disk's.

use std::fs;

use serde_json::{Value, json};

use crate::editor::{Editor, range};
use crate::{CAMPAIGN, WARD};

const PUBLISH: &str = "textDocument/publishDiagnostics";
const NONE: [&str; 0] = [];
const DERIVED: &str = "Ritual: Greater Ward\nBased on: Ward the Village\n";

#[test]
fn a_campaign_is_checked_before_any_file_is_opened() {
    let mut editor = Editor::with(&[("campaign.rite", CAMPAIGN), ("rites/Forêt noire #1.rite", DERIVED)]);
    assert_eq!(editor.codes("rites/Forêt noire #1.rite"), ["unknown-name"]);
}

#[test]
fn unsaved_text_counts_across_the_campaign_until_it_is_closed() {
    let mut editor = Editor::with(&[("campaign.rite", CAMPAIGN), ("ward.rite", WARD), ("greater.rite", DERIVED)]);
    editor.open("ward.rite", WARD);
    editor.retype("ward.rite", &WARD.replace("Ward the Village", "Hedge"));
    assert_eq!(editor.codes("greater.rite"), ["unknown-name"]);
    editor.open("new/never saved.rite", WARD);
    assert_eq!(editor.codes("greater.rite"), NONE);
    editor.tell_of("didClose", "new/never saved.rite");
    assert_eq!(editor.codes("greater.rite"), ["unknown-name"]);
    editor.tell_of("didClose", "ward.rite");
    assert_eq!(editor.codes("greater.rite"), NONE);
}

#[test]
fn outside_a_campaign_a_file_stands_alone_and_closing_it_clears_it() {
    let mut editor = Editor::with(&[]);
    editor.open("ward.rite", WARD);
    for name in ["greater.rite", "untitled:Untitled-1"] {
        editor.open(name, DERIVED);
        assert_eq!(editor.codes(name), ["unknown-name"]);
        assert!(editor.ask_at("hover", name, 1, 0).is_object());
        editor.tell_of("didClose", name);
        assert_eq!(editor.codes(name), NONE);
    }
}

#[test]
fn only_the_rite_blocks_of_markdown_are_read() {
    let mut editor = Editor::in_campaign();
    let notes = "Ritual: not one\n\n> ```rite\n> Ritual: A\n> Based on: Nothing Known\n> ```\n";
    for name in ["notes.md", "untitled:Untitled-1", "notes.markdown"] {
        editor.open_as(name, "markdown", notes);
        let mistakes = editor.mistakes(name);
        assert_eq!((mistakes.len(), &mistakes[0]["range"]), (1, &range((4, 12), (4, 25))), "{name}");
        assert_eq!(editor.ask_at("hover", name, 0, 1), Value::Null);
        editor.retype(name, "Just: notes\n");
        assert_eq!((editor.codes(name).len(), editor.formatted(name)), (0, json!([])));
        assert_eq!(editor.ask_at("completion", name, 0, 0), Value::Null);
    }
    editor.folder.write("latin.md", b"caf\xe9");
    editor.saw_on_disk("latin.md", 1);
    assert_eq!(editor.codes("latin.md"), NONE);
}

#[test]
fn files_may_appear_change_and_vanish() {
    let mut editor = Editor::with(&[("campaign.rite", CAMPAIGN), ("greater.rite", DERIVED)]);
    assert_eq!(editor.codes("greater.rite"), ["unknown-name"]);
    editor.folder.write("wards/ward.rite", WARD);
    editor.saw_on_disk("wards/ward.rite", 1);
    assert_eq!(editor.codes("greater.rite"), NONE);

    // Neither its size nor its time shows this change.
    let path = editor.folder.path().join("wards/ward.rite");
    let time = path.metadata().unwrap().modified().unwrap();
    editor.folder.write("wards/ward.rite", WARD.replace("Labor", "Labro"));
    fs::File::options().write(true).open(path).unwrap().set_modified(time).unwrap();
    editor.saw_on_disk("wards/ward.rite", 2);
    assert_eq!(editor.codes("wards/ward.rite"), ["unknown-label"]);

    fs::remove_dir_all(editor.folder.path().join("wards")).unwrap();
    editor.saw_on_disk("wards", 3);
    assert_eq!((editor.codes("wards/ward.rite").len(), editor.codes("greater.rite").len()), (0, 1));
}

#[test]
fn a_campaign_may_begin_and_end() {
    let mut editor = Editor::with(&[("ward.rite", WARD), ("other.rite", "Nonsense: 1")]);
    editor.open("ward.rite", WARD);
    assert_eq!(editor.codes("ward.rite"), ["missing-label"]);
    editor.folder.write("campaign.rite", CAMPAIGN);
    editor.saw_on_disk("campaign.rite", 1);
    assert_eq!((editor.codes("ward.rite").len(), editor.codes("other.rite").len()), (0, 1));
    fs::remove_file(editor.folder.path().join("campaign.rite")).unwrap();
    editor.saw_on_disk("campaign.rite", 3);
    assert_eq!((editor.codes("ward.rite").len(), editor.codes("other.rite").len()), (1, 0));
}

#[test]
fn without_a_watcher_a_save_catches_up_with_the_disk() {
    let mut editor = Editor::in_campaign();
    editor.open("greater.rite", DERIVED);
    assert_eq!(editor.codes("greater.rite"), NONE);
    editor.folder.write("ward.rite", WARD.replace("Ward the Village", "Hedge"));
    editor.tell_of("didSave", "greater.rite");
    assert_eq!(editor.codes("greater.rite"), ["unknown-name"]);
}

#[test]
fn nested_campaigns_and_ignored_files_keep_their_names_to_themselves() {
    let files = [("campaign.rite", CAMPAIGN), (".gitignore", "old\n"), ("old/ward.rite", WARD), ("ward.rite", WARD)];
    let mut editor = Editor::with(&[&files[..], &[("side/campaign.rite", "Campaign: Side\n")]].concat());
    editor.open("side/greater.rite", DERIVED);
    assert_eq!(editor.codes("side/greater.rite"), ["unknown-name"]);
    assert_eq!(editor.shown.values().flatten().count(), 1);
}

#[test]
fn a_uri_spelt_another_way_is_the_same_file() {
    let broken = WARD.replace("Labor", "Labro");
    let mut editor = Editor::with(&[("campaign.rite", CAMPAIGN), ("Zoë's ward.rite", &broken)]);
    editor.take(PUBLISH);
    let spelt = editor.uri("NAME").replace("NAME", "Zo%c3%ab%27s%20ward.rite");
    editor.open(&spelt, &broken);
    let published = editor.take(PUBLISH);
    assert_eq!(published.last().unwrap()["uri"], spelt);
    assert_eq!(editor.codes(&spelt), ["unknown-label"]);
    assert_eq!(editor.shown.values().flatten().count(), 1);
}

#[cfg(unix)]
#[test]
fn through_a_linked_folder_the_editors_paths_are_kept() {
    let mut editor = Editor::with(&[("real/campaign.rite", CAMPAIGN), ("real/ward.rite", WARD)]);
    std::os::unix::fs::symlink("real", editor.folder.path().join("link")).unwrap();
    editor.open("link/ward.rite", WARD);
    assert_eq!(editor.codes("link/ward.rite"), NONE);
    assert_eq!(editor.ask_at("definition", "link/ward.rite", 1, 9)["uri"], editor.uri("link/campaign.rite"));
}

#[cfg(unix)]
#[test]
fn a_file_that_cant_be_read_is_mentioned_once() {
    let mut editor = Editor::in_campaign();
    std::os::unix::fs::symlink("nowhere", editor.folder.path().join("gone.rite")).unwrap();
    editor.open("ward.rite", WARD);
    editor.settle();
    editor.tell_of("didSave", "ward.rite");
    let messages = editor.take("window/showMessage");
    assert!(messages.len() == 1 && messages[0]["message"].as_str().unwrap().contains("gone.rite"), "{messages:?}");
}

#[test]
fn the_journal_is_no_script() {
    let journal = "Journal: format 1\n";
    for mut editor in [Editor::in_campaign(), Editor::with(&[])] {
        editor.open("journal.rite", journal);
        assert_eq!(editor.codes("journal.rite"), NONE);
        assert_eq!(editor.formatted("journal.rite"), Value::Null);
        assert_eq!(editor.ask_at("completion", "journal.rite", 1, 0), Value::Null);
    }
}

#[test]
fn the_journal_is_checked_against_the_roster_as_both_are_typed() {
    let mut editor = Editor::in_campaign();
    assert_eq!(editor.folder.rite("log 'Brom, HP -5'").status, 0);
    editor.saw_on_disk("journal.rite", 1);
    editor.open("campaign.rite", CAMPAIGN);
    assert_eq!(editor.codes("journal.rite"), NONE);
    editor.retype("campaign.rite", &CAMPAIGN.replace("Brom", "Bram"));
    assert_eq!(editor.mistakes("journal.rite")[0]["severity"], 2);
    editor.retype("campaign.rite", CAMPAIGN);
    assert_eq!(editor.codes("journal.rite"), NONE);

    let journal = editor.folder.read("journal.rite");
    let line = journal.lines().position(|line| line.starts_with("Change")).unwrap() as u32;
    for name in ["journal.rite", "untitled:Untitled-1"] {
        editor.open(name, "");
        editor.settle();
        editor.retype(name, &journal.replace("Change", "Chnage"));
        let mistakes = editor.mistakes(name);
        assert_eq!((mistakes.len(), &mistakes[0]["range"]), (1, &range((line, 0), (line, 6))), "{name}");
    }
}

#[test]
fn among_a_thousand_files_a_keystroke_reads_none_and_publishes_one() {
    let mut editor = Editor::in_campaign();
    let names: Vec<String> = (0..1000).map(|number| format!("rites/{number}.rite")).collect();
    for name in &names {
        editor.folder.write(name, format!("Ritual: {name}\nBased on: Ward the Village\nCost: 5\n"));
    }
    editor.open("new.rite", "Ritual: New\nBased on: rites/999.rite\n");
    assert_eq!(editor.take(PUBLISH).len(), 1001);

    // If any of these were read again, or looked for, it would show.
    for name in names[1..].iter().map(String::as_str).chain(["campaign.rite", "ward.rite"]) {
        editor.folder.write(name, "Nonsense: 1\n");
    }
    fs::remove_file(editor.folder.path().join(&names[0])).unwrap();
    editor.retype("new.rite", "Ritual: New\nBased on: rites/999.rite\nC");
    assert_eq!(editor.ask_at("definition", "new.rite", 1, 12)["uri"], editor.uri(&names[999]));
    assert_eq!(editor.ask_at("completion", "new.rite", 2, 1)["items"][0]["label"], "Cost");
    let published = editor.take(PUBLISH);
    assert!(published.len() == 1 && published[0]["uri"] == editor.uri("new.rite"), "{published:?}");
    editor.retype("new.rite", "Ritual: Now\nBased on: rites/999.rite\nC");
    assert_eq!(editor.take(PUBLISH), [] as [Value; 0]);

    editor.tell_of("didSave", "new.rite");
    assert_eq!(editor.codes(&names[1]), ["unreadable-line"]);
}
