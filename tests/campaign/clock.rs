use serde_json::json;

use crate::{campaign, played};

#[test]
fn hp_comes_back_only_by_full_days_of_rest_and_stops_at_full() {
    let folder = played(&["log \"Brom, HP -5\" \"Ben, HP -1, dead\"", "pass 9 days"]);
    assert_eq!(folder.figure("Brom", "hp"), 19);
    folder.play(&["pass \"2 days and 23 hours\" --rest"]);
    assert_eq!(folder.figure("Brom", "hp"), 21);
    folder.play(&["pass \"1 hour\" --rest"]);
    assert_eq!(folder.figure("Brom", "hp"), 22);
    folder.play(&["pass 12h --rest", "pass 1m", "pass 12h --rest"]);
    assert_eq!(folder.figure("Brom", "hp"), 22);
    folder.play(&["pass \"a week\" --rest"]);
    assert_eq!((folder.figure("Brom", "hp"), folder.figure("Ben", "hp")), (json!(24), json!(2)));
}

#[test]
fn the_campaign_sets_the_rate_of_healing() {
    let folder = campaign();
    folder.edit("campaign.rite", "Mill Stream\n", "Mill Stream\nHealing: 3 HP a day\n");
    folder.play(&["log \"Brom, HP -10\"", "pass 2d --rest"]);
    assert_eq!(folder.figure("Brom", "hp"), 20);
    assert!(folder.rite("status").out.contains("whole after 2 days' rest"));
}

#[test]
fn losses_of_brain_add_up_and_come_back_daily_from_the_first() {
    let folder = played(&["pass 5h", "run Spike --roll 20 --record", "pass 23h", "log \"Annie, Brain -2\""]);
    assert_eq!(folder.figure("Annie", "brain"), 4);
    assert_eq!(folder.figure("Annie", "brain_whole_at_minute"), 5 * 60 + 8 * 1440);
    folder.play(&["run Ward --roll 1 --record"]);
    assert_eq!(folder.figure("Annie", "brain"), 5);
    folder.play(&["pass \"1 day and 23 hours\""]);
    assert_eq!(folder.figure("Annie", "brain"), 6);
    // Once she is whole, the next loss starts its own days.
    folder.play(&["pass \"30 days\"", "log \"Annie, Brain -1\"", "pass 23h"]);
    assert_eq!(folder.figure("Annie", "brain"), 11);
}

#[test]
fn until_is_the_next_time_that_the_clock_shows_it() {
    let folder = campaign();
    for (until, minutes) in [("06:00", 360), ("6 am", 1800), ("midnight", 2880), ("day 4, 00:30", 4350)] {
        assert_eq!(folder.json(&format!("pass \"until {until}\""))["minutes"], minutes);
    }
    folder.refuses("pass until day 2", 2, "It is day 4, 00:30 already");
    folder.refuses("pass until dawn", 2, "`until 06:00`");
    folder.refuses("pass 3 dyas", 2, "Did you mean `days`?");
    folder.refuses("pass 0 days", 2, "no time at all");
    folder.refuses("pass 3 rounds --rest", 2, "too short to rest");
    folder.refuses("pass \"1,000,000 years\"", 2, "past a million years");
}

#[test]
fn rounds_are_counted_apart_and_what_lasts_for_rounds_ends_when_the_clock_moves() {
    let cast = "run Hum --roll 9 --with \"Lasts: 3 rounds\" --record";
    let folder = played(&[cast, "pass 2 rounds"]);
    assert_eq!((&folder.status()["minutes"], &folder.status()["effects"][0]["rounds_left"]), (&json!(0), &json!(1)));
    assert_eq!(folder.json("pass 1 round")["ended"], json!(["Hum"]));
    folder.play(&[cast]);
    assert_eq!(folder.json("pass 1 minute")["ended"], json!(["Hum"]));
}

#[test]
fn an_effect_ends_on_its_minute() {
    let folder = played(&["run Ward --roll 1 --record", "pass \"7 hours 59 minutes\""]);
    assert_eq!(folder.status()["effects"][0]["name"], "Ward");
    assert_eq!(folder.json("pass 1m")["effects"], json!([]));
}
