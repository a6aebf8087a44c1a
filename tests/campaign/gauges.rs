//! Gauges that rise with harm.

use serde_json::json;

use crate::support::{Folder, assert_has};

fn covenant() -> Folder {
    let script = "\
Character: Ignatia, Creo 10, Corpus 8, Stamina +1, Artes Liberales 1, Philosophiae 1
Character: Marcus, Creo 10, Fatigue 2
Character: Brom, 24 HP

Ritual: Mend
System: ars magica
Arts: CrCo
R: Touch, D: Mom, T: Ind
Base: 30
Caster: Ignatia
Aura: Magic 3
";
    Folder::with(&[("campaign.rite", script)])
}

#[test]
fn a_magus_has_fatigue_and_warping_from_the_start_and_a_fighter_has_neither() {
    let characters =
        json!({"Ignatia": {"fatigue": 0, "warping": 0}, "Marcus": {"fatigue": 2}, "Brom": {"fatigue": null}});
    assert_has(&covenant().status()["characters"], &characters);
}

#[test]
fn fatigue_weighs_on_the_next_casting_and_five_levels_put_a_magus_down() {
    let folder = covenant();
    folder.play(&["run Mend --roll 3 --record"]);
    let odds = folder.json("odds Mend");
    assert_eq!(odds["totals"]["score"], 21);
    assert!(odds["wounds"].as_str().unwrap().contains("Ignatia has Fatigue 3"));
    folder.play(&["run Mend --roll 0,2 --record"]);
    assert_has(&folder.status()["characters"]["Ignatia"], &json!({"fatigue": 5, "warping": 2, "down": true}));
    folder.refuses("run Mend", 1, "`Ignatia` is down with Fatigue");
    folder.play(&["run Mend --with \"Caster: Ignatia, Fatigue 0\""]);
}

#[test]
fn each_nights_rest_gives_back_one_level_and_warping_stays() {
    let folder = covenant();
    folder.play(&["log \"Ignatia, Fatigue levels 5, Warping Points +2\""]);
    for (call, fatigue) in
        [("3d", 5), ("4h --rest", 5), ("4h --rest", 4), ("night --rest", 3), ("2d --rest", 1), ("1y --rest", 0)]
    {
        let after = folder.json(&format!("pass {call}"));
        assert_has(&after["characters"]["Ignatia"], &json!({"fatigue": fatigue, "warping": 2}));
    }
    assert_eq!(folder.figure("Marcus", "fatigue"), 0);
}

#[test]
fn a_wound_from_fatigue_runs_until_it_is_ended() {
    let folder = covenant();
    folder.play(&[
        "log \"Ignatia, Fatigue 4\"",
        "run Mend --roll 9 --with \"Lasts: permanent\" --record",
        "pass 9d --rest",
    ]);
    let wound = folder.status()["effects"][1]["name"].as_str().unwrap().to_owned();
    assert!(wound.starts_with("Ignatia has a") && wound.ends_with("Wound"), "{wound}");
    assert!(folder.json("history Ignatia")["events"][1]["summary"].as_str().unwrap().contains(&wound));
    folder.refuses("end 2", 2, &format!("`rite end \"{wound}\" 2`"));
    assert_eq!(folder.json(&format!("end \"{wound}\" 2"))["ended"], json!([wound]));
}

#[test]
fn a_system_with_no_distraction_roll_still_has_a_holder() {
    let folder = covenant();
    let glow = "Spell: Glow\nSystem: ars magica\nArts: CrCo\nR: Touch, D: Conc, T: Ind\nBase: 3\nCaster: Ignatia\n";
    folder.write("glow.rite", glow);
    folder.play(&["run Glow --roll 5 --record"]);
    folder.refuses(
        "distract Ignatia --by 3",
        2,
        "no roll for a distraction in that system. If they lose their hold, `rite end 1`",
    );
    assert_eq!(folder.json("log \"Ignatia, Fatigue 5\"")["ended"], json!(["Glow"]));
}
