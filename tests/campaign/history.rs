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

#[test]
fn a_slip_in_an_outcome_is_an_error_and_players_get_none_of_its_text() {
    let folder = played(&["run Ward --roll 12 --record"]);
    folder.edit("journal.rite", "Outcome: success", "Outcome: SUCCESS");
    folder.play(&["check --strict"]);
    folder.edit("journal.rite", "Outcome: SUCCESS", "Outcome: sucess");
    assert_eq!(folder.rite("check --format json").codes(), ["bad-value"]);
    folder.refuses("status", 1, "Did you mean `success`?");
    let ran = folder.rite("history --for players --format json");
    assert!(ran.status == 1 && ran.codes() == ["bad-value"], "{ran:?}");
    assert!(!ran.out.contains("sucess") && !ran.out.contains("journal.rite"), "{ran:?}");
    folder.edit("journal.rite", "Outcome: sucess", "Outcome: held");
    folder.refuses("status", 1, "I don't know the outcome `held`");
}

#[test]
fn the_recap_counts_the_castings_whose_ritual_is_gone_or_broken() {
    let folder = played(&["run Ward --roll 12 --record", "run Spike --roll 9 --record", "run Hum --roll 9 --record"]);
    assert_eq!(folder.rite("history --for players").err, "");
    folder.edit("rituals.rite", "Spell: Spike", "Spell: Nail");
    folder.edit("rituals.rite", "Labor:", "Lbaor:");
    let ran = folder.rite("history --for players");
    assert!(ran.status == 0 && ran.err.contains("leaves out 2 castings"), "{ran:?}");
}

#[test]
fn someone_with_no_events_is_not_an_empty_journal() {
    assert_eq!(played(&["pass 1h"]).rite("history Ben").out, "No event mentions `Ben`.\n");
}

#[test]
fn the_players_are_not_told_the_effect_of_a_spell_that_was_resisted() {
    let spell = "Spell: Burn\nSystem: ars magica\nAudience: players\nEffect: The dragon burns.\nArts: CrIg\n\
                 R: Touch, D: Mom, T: Ind\nBase: 4\nCaster: Ada, Creo 10, Ignem 10\n";
    let folder = crate::support::Folder::with(&[("campaign.rite", spell)]);
    folder.play(&["run Burn --roll 5 --record --with \"Resistance: 50\"", "run Burn --roll 5 --record"]);
    assert_eq!(folder.rite("history --for player").out.matches("The dragon burns.").count(), 1);
}

#[test]
fn a_secret_casting_stays_secret_however_its_line_is_joined() {
    let ritual = "Ritual: Ward\nSystem: osr\nAudience: players\nCaster: Ida, level 4, Wisdom 14\nBase power: 3\n";
    let folder = crate::support::Folder::with(&[("campaign.rite", ritual)]);
    for line in ["Audience: GM", "Audience = GM", "Audience - GM", "| Audience | GM |", "Audience = players"] {
        folder.play(&[&format!("run Ward --roll 3 --record --with \"{line}\"")]);
    }
    assert_eq!(folder.rite("history --for players").out.matches("Ward").count(), 1);
}
