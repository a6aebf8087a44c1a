use serde_json::json;

use crate::{campaign, played};

#[test]
fn a_wound_reads_the_same_however_it_is_typed() {
    let typed = [
        "Brom, HP -5",
        "brom -5 hp",
        "Brom: hit points −5.",
        "\\\"Brom\\\", HP: - 5",
        "Brom HP 19",
        "Brom, HP 9, HP +10",
    ];
    for line in typed {
        assert_eq!(played(&[&format!("log \"{line}\"")]).figure("Brom", "hp"), 19, "{line}");
    }
}

#[test]
fn healing_stops_at_full_and_only_what_counted_is_recorded() {
    let folder = played(&["log \"Brom, HP -5\"", "log \"Brom, HP +50\""]);
    assert!(folder.read("journal.rite").ends_with("Change: Brom, HP +5\n"));
    assert!(folder.rite("log \"Brom, HP +1\"").out.contains("Healing stops at full"));
}

#[test]
fn someone_who_starts_hurt_can_heal_past_the_rosters_figure() {
    let folder = campaign();
    folder.edit("campaign.rite", "24 HP", "12/24 HP");
    folder.play(&["pass 30d --rest"]);
    assert_eq!(folder.figure("Brom", "hp"), 24);
    assert!(folder.rite("run Ward --roll 1").out.contains("24 -> 20 HP"));
}

#[test]
fn marks_and_items_can_be_logged() {
    let status = played(&["log \"Brom, HP -1, mark: a scar, from ear to ear\" \"Brom's Lamp, charges 3\""]).status();
    assert_eq!(status["characters"]["Brom"]["marks"], json!(["a scar, from ear to ear"]));
    assert_eq!(status["items"]["Brom's Lamp"]["charges"], 3);
}

#[test]
fn what_cannot_be_logged_says_why_and_records_nothing() {
    let folder = played(&["log \"Ben, dead\""]);
    let calls = [
        "log \"Brom, HP -1\" \"Maren, HP -1\"",
        "log Brom",
        "log \"Brom, HP -1d6\"",
        "log \"Brom, Wisdom -1\"",
        "log \"Brom, Brain -1\"",
        "log \"Brom, HP 25\"",
        "log \"Brom, alive\"",
        "log \"Ben, HP +1\"",
        "log \"Wand, charges -1\"",
        "log \"Brom, HP -2000000\"",
    ];
    let before = folder.read("journal.rite");
    let said = folder.transcripts(&calls);
    assert_eq!((said.matches("(exit status 2)").count(), folder.read("journal.rite")), (calls.len(), before));
    insta::with_settings!({filters => vec![(r"follows\s+HP[^.]*", "follows …")]}, { insta::assert_snapshot!(said) });
}

#[test]
fn table_talk_is_understood() {
    let folder = played(&[
        "log \"Brom takes 6 damage\"",
        "log \"Brom loses 3 hp\"",
        "log \"Brom heals 4\"",
        "log \"2 militia take 1 damage each\"",
    ]);
    assert_eq!([folder.figure("Brom", "hp"), folder.figure("militia", "hp")], [19, 46]);
}

#[test]
fn fatigue_stops_where_a_magus_is_unconscious() {
    let folder = crate::support::Folder::with(&[("campaign.rite", "Character: Livia, Creo 5\n")]);
    folder.play(&["log \"Livia, Fatigue +4\""]);
    folder.refuses("log \"Livia, Fatigue +2\"", 2, "Fatigue stops at 5");
}
