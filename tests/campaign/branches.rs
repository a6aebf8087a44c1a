//! Two branches of a git repository that each add events.

use std::process::Command;

use serde_json::json;

use crate::played;
use crate::support::{Folder, assert_has};

impl Folder {
    fn git(&self, arguments: &str) -> (bool, String) {
        let mut git = Command::new("git");
        git.args(["-c", "user.name=GM", "-c", "user.email=gm@example.com"]).args(arguments.split(' '));
        git.env("GIT_CONFIG_GLOBAL", self.path().join("none")).env("GIT_CONFIG_NOSYSTEM", "1");
        let ran = git.env_remove("GIT_DIR").env_remove("GIT_INDEX_FILE").current_dir(self.path()).output().unwrap();
        (ran.status.success(), String::from_utf8(ran.stdout).unwrap())
    }

    fn commit(&self, calls: &[&str]) {
        self.play(calls);
        assert!(self.git("add -A").0 && self.git("commit -m game").0);
    }
}

/// A repository on `main`, with `tuesday` still to be merged.
fn parted(shared: &[&str], ours: &[&str], theirs: &[&str]) -> Folder {
    let folder = played(shared);
    folder.git("init -b main");
    folder.commit(&[]);
    folder.git("checkout -b tuesday");
    folder.commit(theirs);
    folder.git("checkout main");
    folder.commit(ours);
    folder
}

#[test]
fn the_lock_stays_out_of_git() {
    let folder = parted(&["pass 1h"], &["pass 2h"], &["pass 3h"]);
    assert_eq!(folder.git("ls-files").1, "campaign.rite\njournal.rite\nrituals.rite\n");
}

#[test]
fn merge_keeps_every_line_of_both_branches() {
    for style in ["merge", "diff3", "zdiff3"] {
        let ours = ["run Ward --roll 3 --record"];
        let theirs =
            ["run Ward --roll 4 --record", "end Ward", "log \"Ben, dead\"", "undo", "run Ward --roll 5 --record"];
        let folder = parted(&["pass 1h"], &ours, &theirs);
        assert!(!folder.git(&format!("-c merge.conflictStyle={style} merge tuesday")).0);
        folder.refuses("status", 1, "`rite merge` keeps the events of both");
        folder.play(&["merge", "check --strict"]);
        let status = folder.status();
        assert_has(&status, &json!({"minutes": 240, "characters": {"Brom": {"hp": 12}, "Ben": {"dead": false}}}));
        let running: Vec<_> = status["effects"].as_array().unwrap().iter().map(|effect| &effect["event"]).collect();
        assert_eq!(running, [2, 7], "{style}");
        assert!(folder.rite("merge").out.starts_with("The journal is in order already.\n"));
    }
}

#[test]
fn a_branch_can_be_merged_again_and_again() {
    let folder = parted(&["pass 1h"], &["log \"Brom, HP -1\""], &["log \"Brom, HP -2\""]);
    for round in 1..=3 {
        folder.git("merge tuesday");
        folder.commit(&["merge", "check --strict"]);
        assert_eq!(folder.figure("Brom", "hp"), 24 - 3 * round);
        folder.git("checkout tuesday");
        folder.commit(&["log \"Brom, HP -2\""]);
        folder.git("checkout main");
        folder.commit(&["log \"Brom, HP -1\""]);
    }
}

#[test]
fn an_undo_of_an_event_that_has_since_been_renumbered_is_not_guessed_at() {
    let folder = parted(&["pass 1h"], &["log \"Brom, HP -1\""], &["log \"Ben, HP -2\""]);
    folder.git("merge tuesday");
    folder.commit(&["merge"]);
    folder.git("checkout tuesday");
    folder.commit(&["undo"]);
    folder.git("checkout main");
    assert!(folder.git("merge tuesday").0);
    folder.refuses("status", 1, "event 2 may be what is now event 3");
}

/// A repository in conflict, where each branch may have changed Brom's wound of 1 HP, and has then added events.
fn edited(ours: (&str, &[&str]), theirs: (&str, &[&str])) -> Folder {
    let folder = played(&["log \"Brom, HP -1\""]);
    folder.git("init -b main");
    folder.commit(&[]);
    for (checkout, (wound, calls)) in [("checkout -b tuesday", theirs), ("checkout main", ours)] {
        folder.git(checkout);
        folder.edit("journal.rite", "HP -1", wound);
        folder.commit(calls);
    }
    assert!(!folder.git("merge tuesday").0);
    folder
}

#[test]
fn an_edit_of_the_last_old_event_is_kept_and_counts_once() {
    let (editor, other) = (("HP -5", &["pass 1h"][..]), ("HP -1", &["pass 2h"][..]));
    for folder in [edited(editor, other), edited(other, editor), edited(("HP -5", &[]), ("HP -1", &["pass 3h"]))] {
        folder.play(&["merge", "check --strict"]);
        assert_has(&folder.status(), &json!({"minutes": 180, "characters": {"Brom": {"hp": 19}}}));
    }
}

#[test]
fn two_edits_of_one_old_event_are_left_to_the_gm() {
    let folder = edited(("HP -2", &[]), ("HP -3", &[]));
    folder.refuses("merge", 2, "only you know which are right");
    folder.git("add -A");
    folder.refuses("merge", 2, "two events or one that was edited");
    folder.edit("journal.rite", "=======\n", "");
    folder.refuses("merge", 2, "markers are missing");
}

#[test]
fn both_branches_may_start_the_journal() {
    let folder = parted(&[], &["log \"Brom, HP -1\""], &["log \"Brom, HP -2\""]);
    folder.git("merge tuesday");
    folder.play(&["merge", "check --strict"]);
    assert_eq!(folder.figure("Brom", "hp"), 21);
}

#[test]
fn a_rebase_is_settled_the_same_way() {
    let folder = parted(&["pass 1h"], &["log \"Brom, HP -1\""], &["log \"Brom, HP -2\""]);
    assert!(!folder.git("rebase tuesday").0);
    folder.play(&["merge", "check --strict"]);
    assert_eq!(folder.figure("Brom", "hp"), 21);
}

#[test]
fn events_put_together_by_hand_all_count() {
    let folder = played(&["pass 1h", "log \"Brom, HP -1\""]);
    let theirs = "\nEvent: 1, log\nWhen: day 1, 00:00\nChange: Brom, HP -2\n\nEvent: 2, undo 1\nWhen: day 1, 00:00\n";
    folder.write("journal.rite", folder.read("journal.rite") + theirs);
    let before = folder.status();
    assert_has(&before, &json!({"minutes": 60, "characters": {"Brom": {"hp": 23}}}));
    assert_eq!(folder.rite("check --format json").codes(), ["out-of-order"]);
    folder.refuses("undo", 2, "Several events have the number 2");
    folder.play(&["merge", "check --strict"]);
    assert_eq!(folder.status(), before);
}

#[test]
fn an_edit_is_kept_where_git_checks_files_out_with_crlf() {
    let folder = edited(("HP -5", &[]), ("HP -1", &["pass 3h"]));
    folder.write("journal.rite", folder.read("journal.rite").replace('\n', "\r\n"));
    folder.play(&["merge", "check --strict"]);
    assert_has(&folder.status(), &json!({"minutes": 180, "characters": {"Brom": {"hp": 19}}}));
}

#[test]
fn an_event_that_both_branches_begin_with_counts_twice() {
    let wound = "log \"Brom, HP -5\"";
    for style in ["merge", "diff3", "zdiff3"] {
        for (shared, ours) in
            [(&["pass 1h"][..], &[wound, "pass 2h"][..]), (&["pass 3h"], &[wound]), (&[], &[wound, "pass 3h"])]
        {
            let folder = parted(shared, ours, &[wound, "log \"Ben, HP -1\""]);
            assert!(!folder.git(&format!("-c merge.conflictStyle={style} merge tuesday")).0);
            assert!(folder.rite("merge").out.contains("Both branches began with 1 event the same"));
            folder.play(&["check --strict"]);
            assert_has(
                &folder.status(),
                &json!({"minutes": 180, "characters": {"Brom": {"hp": 14}, "Ben": {"hp": 2}}}),
            );
        }
    }
}

#[test]
fn merge_says_so_when_git_may_have_folded_two_events() {
    let folder = parted(&["pass 1h"], &["pass 2h", "pass 3h"], &["pass 2h", "log \"Ben, HP -1\""]);
    folder.git("merge tuesday");
    folder.git("add -A");
    assert!(folder.rite("merge").out.contains("If two branches began with the very same event"));
}

#[test]
fn a_last_charge_spent_on_both_branches_is_a_warning() {
    let folder = parted(&["log \"Wand, charges 1\""], &["use Wand"], &["pass 1h", "use Wand"]);
    folder.git("merge tuesday");
    let ran = folder.rite("merge");
    assert!(ran.status == 0 && ran.err.contains("spends more than `Wand` has"), "{ran:?}");
    assert_eq!(folder.rite("check --format json").codes(), ["unused-line"]);
    folder.play(&["undo 4", "check --strict"]);
}
