use serde_json::json;

use crate::played;
use crate::support::{Folder, assert_has};

#[test]
fn history_can_keep_to_one_character_ritual_or_item() {
    let folder = played(&["run Ward --roll 12 --record", "run Spike --roll 9 --record", "log \"Brom, HP -1\"", "undo"]);
    let numbers = |subject: &str| {
        let events = folder.json(&format!("history {subject}"))["events"].take();
        events.as_array().unwrap().iter().map(|event| event["event"].as_u64().unwrap()).collect::<Vec<_>>()
    };
    assert_eq!(
        ["brom", "ward", "Lucky Spike", "Ben", ""].map(numbers),
        [&[1, 3, 4][..], &[1], &[2], &[], &[1, 2, 3, 4]]
    );
    let first = json!({"action": "cast", "subject": "Ward", "outcome": "success", "changes": {"militia": {"hp": -13}}});
    assert_has(&folder.json("history")["events"][0], &first);
    folder.refuses("history Maren", 2, "Did you mean `Sister Maren`?");
}

#[test]
fn the_players_recap_has_nothing_that_their_book_may_not() {
    let script = "\
Campaign: MARKER
Character: Maren, level 4 cleric, Wisdom 14, 50 HP
Audience: players
Note: MARKER
Formerly: MARKER Mary
Character: MARKER Vane, level 9 cleric, Wisdom 9, 50 HP

Ritual: Ward # MARKER
System: heartbreaker
Audience: players
Intent: Goblins keep out.
Caster: Maren
Participants: MARKER Vane
Base power: 6
Targets: 2 MARKER imps, 1 HD each
Sacrifices: a MARKER goat, 1 HD, against cost
Lasts: until MARKER
Backlash: MARKER
Note: MARKER
Tags: MARKER

Ritual: MARKER Ward
Based on: Ward

Spell: Spike
System: five by five
Audience: players
Caster: MARKER Annie, Job 14
Base DN: 3
Makes: MARKER Spike, charged
Backlash: mark, MARKER
";
    let folder = Folder::with(&[("campaign.rite", script)]);
    folder.play(&[
        "run Ward --roll 1 --record --note MARKER --with \"Intent: MARKER\"",
        "run Ward --roll 20 --record --with \"Caster: MARKER Vane\"",
        "run \"MARKER Ward\" --roll 1 --record",
        "run Ward --roll 1 --record --with \"Audience: GM\"",
        "run Spike --roll 9 --record",
        "run Spike --roll 20 --record",
        "undo --note MARKER",
        "use MARKER Spike",
        "end MARKER Ward",
        "log \"Maren, mark: MARKER\" \"MARKER Vane, dead\"",
        "pass 1d --rest --note MARKER",
    ]);
    folder.edit("journal.rite", "Caster: Maren", "Caster: MARKER Mary");
    folder.edit("journal.rite", "Outcome: backlash", "Outcome: MARKER");
    for call in ["history --for players", "history --for players --format json", "history --for players MARKER Vane"] {
        let ran = folder.rite(call);
        assert!(ran.status == 0 && !(ran.out.clone() + &ran.err).to_uppercase().contains("MARKER"), "{ran:?}");
    }
    let told = json!([
        {"minute": 0, "ritual": "Ward", "caster": "Maren", "worked": true, "effect": ["Goblins keep out."]},
        {"minute": 0, "ritual": "Ward", "caster": null, "worked": false, "effect": []},
        {"minute": 0, "ritual": "Spike", "caster": null, "worked": true, "effect": []},
    ]);
    assert_eq!(folder.json("history --for players")["events"], told);
    assert_eq!(folder.json("history --for players MARKER Vane")["events"], json!([]));
}
