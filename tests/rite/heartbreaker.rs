//! Each rule, ruling and house rule of Heartbreaker.

use serde_json::json;

use crate::trial::{assert_refused, assert_runs, codes, run};

/// Level + Wisdom is 18 and the power 6, so it needs 11 or less.
const RITUAL: &str =
    "Ritual: Test\nSystem: heartbreaker\nCaster: Ida, level 5 cleric, Wisdom 13, 10 HP\nLabor: party, adventure\n";

#[test]
fn the_power_table() {
    for (who, row) in [("adventurer", [0, 1, 4, 8]), ("party", [2, 3, 6, 12]), ("army", [4, 5, 8, 16])] {
        for (stretch, power) in ["round", "encounter", "adventure", "invasion"].iter().zip(row) {
            assert_eq!(run(RITUAL, &format!("Labor: {who}, {stretch}"), "1")["totals"]["power"], power);
        }
    }
}

#[test]
fn the_roll_must_be_strictly_under() {
    assert_runs(
        RITUAL,
        &[
            ("", "11", json!({"outcome": "success", "totals": {"needs": 11}})),
            ("", "12", json!({"outcome": "backlash"})),
            ("Rule: ties succeed", "12", json!({"outcome": "success", "totals": {"needs": 12}})),
            ("Bonus: 3\nPenalty: 1, dark\nPenalty: -1, cold", "1", json!({"totals": {"needs": 12}})),
        ],
    );
}

#[test]
fn naturals_are_special_only_by_house_rule() {
    assert_runs(
        RITUAL,
        &[
            ("Bonus: 10", "20", json!({"outcome": "success", "rulings": ["A 1 and a 20 are not special."]})),
            ("Penalty: 15", "1", json!({"outcome": "backlash", "totals": {"needs": 0}})),
            (
                "Bonus: 10\nRule: naturals count",
                "20",
                json!({"outcome": "backlash", "totals": {"needs": 19}, "rulings": []}),
            ),
            ("Penalty: 15\nRule: naturals count", "1", json!({"outcome": "success", "totals": {"needs": 1}})),
        ],
    );
}

#[test]
fn preparations_stack_each_once() {
    assert_runs(
        RITUAL,
        &[
            ("Preparations: hour", "1", json!({"totals": {"power": 5, "minutes": 60}, "rulings": []})),
            ("Preparations: hour, night, week", "1", json!({"totals": {"power": -1, "minutes": 10620}})),
            ("Preparations: hour, night, week\nRule: power stops at 0", "1", json!({"totals": {"power": 0}})),
            (
                "Preparations: hour, week\nRule: best preparation only",
                "1",
                json!({"totals": {"power": 2, "minutes": 10080}}),
            ),
            (
                "Preparations: hour\nPreparations: a fast, -3, 2 days",
                "1",
                json!({"totals": {"power": 2, "minutes": 2940}}),
            ),
            ("Preparations: a rushed job, +1, 5 minutes", "1", json!({"totals": {"power": 7, "minutes": 5}})),
        ],
    );
    assert_refused(
        RITUAL,
        "bad-value",
        &["Preparations: hour, an hour's incantation", "Preparations: night (-4)", "Preparations: a fast, -3"],
    );
}

#[test]
fn the_cost_is_the_targets_hit_dice_rounded_up() {
    let cost = |targets: &str| run(RITUAL, &format!("Targets: {targets}"), "1")["totals"]["cost"].clone();
    assert_eq!(
        ["2 ogres, 4+1 HD", "3 goblins, 1-1 HD", "3 rats, 1/2 HD", "3 mice, 1/3 HD", "a knight, level 5"].map(cost),
        [8, 3, 2, 1, 5]
    );
}

#[test]
fn a_sacrifice_goes_to_one_side_rounded_down() {
    let both = "Targets: 5 HD\nSacrifice: 3 hens, 1/2 HD, against cost\nSacrifice: 5 ducks, 1/2 HD, against power";
    assert_runs(
        RITUAL,
        &[
            ("Sacrifice: 3 hens, 1/2 HD, against power", "1", json!({"totals": {"power": 5}})),
            (
                "Targets: 2 HD\nSacrifice: an ox, 3 HD, against cost",
                "1",
                json!({"totals": {"cost": 0, "power": 6}, "rulings": ["The cost stops at 0."]}),
            ),
            ("Sacrifice: a hen, 1 HD\nSacrifice: an ox, 3 HD, against power", "1", json!({"totals": {"power": 2}})),
            (&format!("{both}\nRule: sacrifices may split"), "1", json!({"totals": {"power": 4, "cost": 4}})),
        ],
    );
    assert_refused(RITUAL, "split-sacrifice", &[both]);
    assert_refused(
        RITUAL,
        "missing-stat",
        &[
            "Sacrifice: a hen, 1 HD\nSacrifice: an ox, 3 HD",
            "Sacrifice: a hen, 1 HD\nSacrifice: an ox, 3 HD, against power\nRule: sacrifices may split",
        ],
    );
}

#[test]
fn payment() {
    let circle = format!("{RITUAL}Participants: Bo, 20 HP; 2 twins, 3 HP\nTargets: 14 HD\n");
    let paid = |ida: i64, bo: i64, twins: i64| json!({"changes": {"Ida": {"hp": -ida}, "Bo": {"hp": -bo}, "twins": {"hp": -twins}}});
    assert_runs(
        &circle,
        &[
            ("", "1", paid(5, 5, 4)),
            ("Targets: 7 HD", "1", paid(2, 2, 3)),
            (
                "Payment: strongest\nTargets: 15 HD",
                "1",
                json!({"changes": {"Ida": {"hp": -3}, "Bo": {"hp": -12}, "twins": null}}),
            ),
            ("Payment: caster\nTargets: 9 HD", "1", json!({"changes": {"Ida": {"hp": -9}, "Bo": null}})),
            ("Participants: Bo, 20 HP, pays 1; 2 twins, 3 HP", "1", paid(9, 1, 4)),
            (
                "Participants: Bo, 20 HP, pays the rest; 2 twins, 3 HP, pay 3",
                "1",
                json!({"changes": {"Ida": null, "Bo": {"hp": -8}, "twins": {"hp": -6}}}),
            ),
            ("Participants: Ida, pays 2; Bo, 20 HP", "1", json!({"changes": {"Ida": {"hp": -2}, "Bo": {"hp": -12}}})),
            ("Caster: Ida, level 5, Wisdom 13, 10 HP, pays 1", "1", paid(1, 9, 4)),
            ("", "20", paid(5, 5, 4)),
        ],
    );
    assert_refused(&circle, "unpayable", &["Targets: 33 HD", "Payment: caster", "Participants: Bo, 12 HP, pays 13"]);
    assert_refused(&circle, "overpledged", &["Participants: Bo, 20 HP, pays 15"]);
    assert_refused(&circle, "missing-stat", &["Participants: Bo"]);
    assert_refused(
        &circle,
        "duplicate-name",
        &["Participants: Bo, 20 HP; bo, 20 HP", "Sacrifice: Bo, 1 HD, against cost"],
    );
}

#[test]
fn save_numbers() {
    let by_hit_dice = [18, 17, 16, 14, 13, 12, 11, 9, 8, 6, 5, 4, 3, 3]
        .into_iter()
        .enumerate()
        .map(|(dice, save)| (format!("{dice} HD"), save));
    let others = [
        ("level 3 fighter", 12),
        ("level 14 fighter", 4),
        ("level 3 cleric", 13),
        ("level 14 cleric", 4),
        ("level 3 thief", 13),
        ("level 14 wizard", 5),
        ("level 3 bard", 14),
        ("level 3", 14),
        ("1/2 HD", 18),
        ("level 3 fighter, save 7", 7),
    ];
    for (stats, save) in by_hit_dice.chain(others.map(|(stats, save)| (stats.to_owned(), save))) {
        let with = format!("Participants: Bo, 9 HP, {stats}\nBacklash damage: 2");
        let lost = |face: i64| run(RITUAL, &with, &format!("20,20;Bo={face}"))["changes"]["Bo"]["hp"].clone();
        assert_eq!([lost(save - 1), lost(save)], [json!(-2), json!(null)], "{stats}");
    }
}

#[test]
fn backlash_damage() {
    let lost = |damage: &str, rolls: &str| {
        run(RITUAL, &format!("Backlash damage: {damage}"), rolls)["changes"]["Ida"]["hp"].as_i64().unwrap_or(0)
    };
    assert_eq!(
        [lost("2d6", "20,10,12"), lost("2d6", "20,11"), lost("2d6, half on save", "20,11,7"), lost("1d4-3", "20,1,-2")],
        [-12, 0, -3, 0]
    );
    assert_eq!(lost("1d4+1 x 10", "20,1,30"), -30);
    assert_eq!(
        run(RITUAL, "Participants: Bo", "20,5")["rolls"].as_array().unwrap().len(),
        2,
        "Bo has no save, and rolls nothing"
    );
    assert_refused(RITUAL, "missing-stat", &["Participants: Bo, 9 HP\nBacklash damage: 1d6"]);
}

#[test]
fn warnings_fire_only_when_something_is_wasted() {
    for (lines, want) in [
        ("Preparations: week\nBonus: 5", vec![]),
        ("Preparations: hour, week\nBonus: 5", vec!["wasted-preparation"]),
        ("Preparations: hour, week\nRule: best preparation only", vec!["wasted-preparation"]),
        ("Sacrifice: 4 hens, 1/2 HD, against power", vec![]),
        ("Sacrifice: 5 hens, 1/2 HD, against power", vec!["wasted-sacrifice"]),
        ("Sacrifice: 5 hens, 1/2 HD, against power\nAllow: wasted-sacrifice", vec![]),
        ("Penalty: 11", vec!["cannot-succeed"]),
        ("Penalty: 10", vec![]),
        ("Chance: 55%\nCasting time: none", vec![]),
        ("Chance: at least 56%", vec!["stale-total"]),
    ] {
        assert_eq!(codes(&format!("{RITUAL}{lines}")), want, "{lines}");
    }
}
