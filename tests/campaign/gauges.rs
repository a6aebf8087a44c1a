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
