use serde_json::json;

use crate::{campaign, played};

#[test]
fn undoing_each_event_in_turn_passes_back_through_every_state() {
    let calls = [
        "run Ward --roll 18 --seed 1 --record",
        "run Spike --roll 9 --record",
        "use Lucky Spike",
        "run Spike --roll 20 --record",
        "run Hum --roll 9 --record",
        "pass 3d --rest",
        "log \"Ben, dead\" \"Brom, mark: grey\"",
        "end Hum",
    ];
    let folder = campaign();
    let mut states = Vec::new();
    for call in calls {
        states.push(folder.status());
        folder.play(&[call]);
    }
    let written = folder.read("journal.rite");
    for state in states.iter().rev() {
        folder.play(&["undo"]);
        assert_eq!(&folder.status(), state);
    }
    assert!(folder.read("journal.rite").starts_with(&written));
    folder.refuses("undo", 2, "nothing to undo");
    folder.play(&["check --strict"]);
}

#[test]
fn an_earlier_event_takes_its_time_with_it() {
    let folder = played(&["pass 2d", "run Ward --roll 1 --record", "undo 1", "pass 1h"]);
    assert_eq!(
        (&folder.status()["minutes"], &folder.status()["effects"][0]["ends_at_minute"]),
        (&json!(120), &json!(540))
    );
    folder.play(&["check --strict"]);
}

#[test]
fn undoing_a_wound_that_has_healed_leaves_nobody_above_full() {
    let folder = played(&["log \"Brom, HP -5\"", "pass 3d --rest", "undo 1", "log \"Brom, HP -1\""]);
    assert_eq!(folder.figure("Brom", "hp"), 23);
}

#[test]
fn what_a_later_event_depends_on_stays() {
    let folder =
        played(&["run Spike --roll 9 --record", "use Lucky Spike", "end Lucky Spike", "run Spike --roll 5 --record"]);
    folder.refuses("undo 1", 2, "event 2 spent a charge of Lucky Spike");
    folder.refuses("undo 2", 2, "event 3 ended the effect");
    folder.play(&["undo 3", "undo 2", "undo 1"]);
    assert_eq!(folder.status()["items"]["Lucky Spike"]["charges"], 5);
    folder.refuses("undo 1", 2, "undone already, by event 7");
    folder.refuses("undo 7", 2, "itself an undo");
    folder.refuses("undo 99", 2, "no event 99");
}
