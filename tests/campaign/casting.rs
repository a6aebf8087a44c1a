use serde_json::json;

use crate::support::assert_has;
use crate::{campaign, played};

#[test]
fn a_recorded_casting_costs_blood_and_time_and_starts_its_effect() {
    let folder = played(&["run Ward --roll 12 --record"]);
    let characters = json!({"Sister Maren": {"hp": 16}, "Brom": {"hp": 20, "max_hp": 24}, "militia": {"hp": 35}});
    assert_has(&folder.status(), &json!({"minutes": 60, "characters": characters}));
    assert_has(&folder.status()["effects"][0], &json!({"name": "Ward", "ends_at_minute": 540}));
    insta::assert_snapshot!(folder.read("journal.rite"));
}

#[test]
fn a_prepared_casting_leaves_the_clock() {
    let status = played(&["run Ward --roll 12 --record --prepared"]).status();
    assert_eq!((&status["minutes"], &status["effects"][0]["ends_at_minute"]), (&json!(0), &json!(480)));
}

#[test]
fn the_closing_command_records_the_same_rolls() {
    let calls = [
        ("run Ward", ""),
        ("run Ward --roll 17,_,3 --roll militia=20,1,_,2 --add \"Note: it's \\\"$5\\\"\" --prepared", ""),
        ("run rituals.rite Ward --ask", "19\n\n4\n2\n"),
        ("run Hum --ask", "20\nnerve\n"),
    ];
    for (call, typed) in calls {
        let folder = campaign();
        let first = folder.rite_typing(&format!("{call} --format json"), typed).json();
        let command = first["record_command"].as_str().unwrap().strip_prefix("rite ").unwrap().to_owned();
        let second = folder.json(&command);
        for field in ["rolls", "changes", "outcome"] {
            assert_eq!(first[field], second[field], "{command}");
        }
        assert_eq!(second["event"], 1);
    }
}

#[test]
fn the_past_stays_whatever_becomes_of_the_scripts() {
    let folder = played(&["run Ward --roll 12 --record", "run Spike --roll 9 --record", "pass 2d --rest"]);
    let (status, history) = (folder.status(), folder.json("history"));
    folder.edit("campaign.rite", "Mill Stream\n", "Mill Stream\nHealing: 5 HP a day\nRule: ties succeed\n");
    folder.write("rituals.rite", "");
    assert_eq!((folder.status(), folder.json("history")), (status, history));
    folder.edit("campaign.rite", "level 3 fighter, 24 HP", "level 4 fighter, 30 HP");
    assert_has(&folder.status()["characters"]["Brom"], &json!({"hp": 28, "max_hp": 30}));
}

#[test]
fn the_down_and_the_dead_take_no_part_and_check_still_passes() {
    let folder = played(&["log \"Brom, HP 0\""]);
    for call in ["run Ward --record", "odds Ward", "plan Ward"] {
        folder.refuses(call, 1, "`Brom` is down");
    }
    folder.play(&["check --strict", "log \"Brom, HP +9\"", "run Ward --roll 1 --add \"Sacrifice: Ben\" --record"]);
    assert_eq!(folder.figure("Ben", "dead"), true);
    folder.refuses("run Ward --add \"Participant: Ben\"", 1, "`Ben` is dead");
    folder.play(&["log \"Ben, alive\"", "run Ward --add \"Participant: Ben\""]);
}

#[test]
fn wounds_are_named_just_when_they_change_the_answer() {
    let folder = played(&["log \"Annie, Brain -3\""]);
    for call in ["run Hum --roll 9", "odds Hum", "plan Hum", "run Ward --roll 9", "odds Ward", "plan Ward"] {
        assert_eq!(folder.json(call)["wounds"], json!(null), "{call}");
    }
    folder.play(&["log \"Brom, HP 6\""]);
    for call in ["run Ward --roll 9", "odds Ward"] {
        assert_eq!(folder.json(call)["wounds"], "Wounds count here: Brom has 6 of 24 HP.");
        assert!(folder.rite(call).out.contains("Wounds count here"));
    }
    let resisted = "Spike --with \"Caster: Stranger, Job 14\" --with \"Targets: Annie, resists with Brain\"";
    for command in ["odds", "plan"] {
        let told = folder.json(&format!("{command} {resisted}"))["wounds"].to_string();
        assert!(told.contains("Annie has 9 of 12 Brain. At full strength"), "{told}");
    }
}

#[test]
fn an_error_that_only_wounds_cause_says_so() {
    played(&["log \"Brom, HP 3\""]).refuses("run Ward", 1, "It would do at full strength, but Brom has 3 of 24 HP.");
}

#[test]
fn extras_are_recorded_and_start_fresh() {
    let folder = campaign();
    let call = "run Ward --roll 1 --with \"Participants: Pip, 1 HD, 30 HP, pays 19\" --record";
    for _ in 0..2 {
        let out = folder.rite(call).out;
        assert!(out.contains("30 -> 11 HP") && out.contains("start each ritual fresh: Pip and goat."), "{out}");
    }
    assert_eq!(folder.read("journal.rite").matches("Extra: Pip, HP -19").count(), 2);
    folder.play(&["check --strict"]);
}

#[test]
fn a_backlash_can_mark_the_caster_for_good() {
    let folder = played(&["run Spike --roll 20 --with \"Backlash: mark, white hair\" --record", "pass 1y --rest"]);
    assert_eq!(folder.figure("Annie", "marks"), json!(["white hair"]));
}

#[test]
fn a_renamed_character_keeps_their_past_with_formerly() {
    let folder = played(&["log \"Ben, HP -2\""]);
    folder.edit("campaign.rite", "Ben, 1 HD, 3 HP", "Old Ben, 1 HD, 3 HP");
    assert_eq!(folder.rite("check --format json").codes(), ["left-roster"]);
    folder.edit("campaign.rite", "Mill Stream\n", "Mill Stream\nAllow: left-roster\n");
    folder.play(&["check --strict"]);
    assert_eq!(folder.figure("Old Ben", "hp"), 3);
    folder.edit("campaign.rite", "1 HD, 3 HP", "1 HD, 3 HP\nFormerly: ben");
    assert_eq!(folder.figure("Old Ben", "hp"), 1);
    assert_eq!(folder.json("history Old Ben")["events"][0]["event"], 1);
}
