use serde_json::json;

use crate::played;

#[test]
fn an_item_gains_charges_and_each_use_starts_its_effect() {
    let folder = played(&["run Spike --roll 4 --record", "run Spike --roll 5 --record"]);
    assert_eq!(
        (&folder.status()["items"]["Lucky Spike"]["charges"], &folder.status()["effects"]),
        (&json!(9), &json!([]))
    );
    let used = folder.json("use the lucky spike");
    assert_eq!(
        (&used["items"]["Lucky Spike"]["charges"], &used["effects"][0]["ends_at_minute"]),
        (&json!(8), &json!(60))
    );
    folder.play(&["log \"Lucky Spike, charges 0\""]);
    folder.refuses("use Lucky Spike", 2, "no charges left");
    folder.refuses("use Lucky Spoke", 2, "Did you mean `Lucky Spike`?");
    folder.play(&["run Spike --roll 9 --with \"Makes: Plain Hat\" --record"]);
    folder.refuses("use Plain Hat", 2, "isn't the kind of item that has charges");
}

#[test]
fn concentration_takes_a_nerve_roll_above_the_distraction() {
    let cases = [
        ("--by 4 --roll 5", "held"),
        ("--by 4 --roll 4", "broken"),
        ("--by 4 --roll 13", "held"),
        ("--by 4 --roll 14", "broken"),
        ("--against 10 --roll 5 --roll distraction=11", "held"),
        ("--against 10 --roll 5 --roll distraction=10", "broken"),
    ];
    for (options, outcome) in cases {
        let after = played(&["run Hum --roll 9 --record"]).json(&format!("distract annie {options}"));
        let running = after["effects"].as_array().unwrap().len();
        assert_eq!((&after["outcome"], running), (&json!(outcome), usize::from(outcome == "held")), "{options}");
    }
}

#[test]
fn a_distraction_uses_todays_nerve_and_house_rules() {
    let folder = played(&["run Hum --roll 9 --record"]);
    folder.edit("campaign.rite", "Mill Stream\n", "Mill Stream\nRule: ties succeed\n");
    assert_eq!(folder.json("distract Annie --by 4 --roll 4")["outcome"], "held");
    folder.write("rituals.rite", "");
    assert_eq!(folder.json("distract Annie --by 4 --roll 4")["outcome"], "held");
    folder.refuses("distract Annie --by 4 --roll 21", 2, "can't be 21");
    folder.refuses("distract Annie --by 4 --roll 5,6", 2, "more than it needs");
    folder.refuses("distract Brom --by 4", 2, "nobody concentrating");
    folder.play(&["log \"Annie, Nerve -3\""]);
    assert_eq!(folder.json("distract Annie --by 4 --roll 11")["outcome"], "broken");
}

#[test]
fn a_stranger_and_an_items_user_can_be_distracted() {
    let folder = played(&[
        "run Hum --roll 9 --with \"Caster: the Drifter, Job 12, Nerve 8\" --record",
        "run Spike --roll 9 --with \"Lasts: while concentrating\" --record",
        "use Lucky Spike --by Annie",
    ]);
    assert_eq!(folder.json("distract the drifter --by 1 --roll 9")["ended"], json!(["Hum"]));
    assert_eq!(folder.json("distract Annie --by 1 --roll 14")["ended"], json!(["Lucky Spike"]));
}

#[test]
fn going_down_ends_concentration_for_good() {
    let folder = played(&["run Hum --roll 9 --record"]);
    assert_eq!(folder.json("log \"Annie, HP 0\"")["ended"], json!(["Hum"]));
    assert_eq!(folder.json("log \"Annie, HP 5\"")["effects"], json!([]));
}

#[test]
fn end_asks_which_when_an_effect_is_running_twice() {
    let cast = "run Hum --roll 9 --with \"Lasts: one battle\" --record";
    let folder = played(&[cast, cast, "pass 1y"]);
    folder.refuses("end hum", 2, "`rite end 1` or `rite end 2`");
    assert_eq!(folder.json("end 1")["effects"][0]["event"], 2);
    assert_eq!(folder.json("end hum")["effects"], json!([]));
    folder.refuses("end hum", 2, "nothing running called `hum`");
}

#[test]
fn a_faint_runs_for_its_rounds_and_ends_concentration() {
    let folder = played(&["run Hum --roll 9 --record", "run Spike --roll 20 --with \"Backlash: faint\" --record"]);
    let effects = folder.status()["effects"].take();
    assert!(
        effects[0]["name"] == "Annie is out cold" && effects[0]["rounds_left"] == 6 && effects[1].is_null(),
        "{effects}"
    );
    assert_eq!(folder.json("pass 6 rounds")["ended"][0], "Annie is out cold");
}
