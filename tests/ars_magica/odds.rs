//! Exact odds: worked cases, and a count over every sequence of dice.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use crate::support::assert_has;
use crate::{LANCE, MENDING, VIGIL, WITH_REQUISITE, spell};

#[test]
fn a_formulaic_spell_under_stress() {
    let want = json!({
        "totals": {"level": 20, "magnitude": 4, "ritual": false, "score": 23, "botch_dice": 1},
        "outcomes": {"success": "99/100", "failure": "0", "botch": "1/100"},
        "fatigue_on_success": ["99/100", "0"], "twilight": "0", "penetrates": "49/100",
    });
    assert_has(&spell(LANCE).json("odds spell.rite --with 'Resistance: 10'"), &want);
}

#[test]
fn a_calm_spell_in_a_divine_aura() {
    let odds = spell(LANCE).json("odds spell.rite --with 'Casting: calm' --with 'Aura: Divine 2'");
    assert_has(&odds, &json!({"totals": {"score": 17, "botch_dice": 0}, "fatigue_on_success": ["4/5", "1/5"]}));
}

#[test]
fn a_requisite_and_vis_in_a_faerie_aura() {
    let want = json!({
        "totals": {"score": 25, "botch_dice": 6},
        "outcomes": {"failure": "3631441/10000000", "botch": "468559/10000000"},
        "fatigue_on_success": ["19/500", "69/125"], "twilight": "22853/2000000",
    });
    assert_has(&spell(WITH_REQUISITE).json("odds spell.rite"), &want);
}

#[test]
fn a_ritual() {
    let want = json!({
        "totals": {"level": 40, "minutes": 120, "vis": 8, "score": 24, "botch_dice": 9},
        "outcomes": {"botch": "612579511/10000000000"},
        "fatigue_on_success": ["0", "19/500", "21/1000", "431/1000", "0", "0"],
        "fatigue_on_failure": ["0", "0", "0", "0", "41/100", "387420489/10000000000"],
        "twilight": "112579511/5000000000",
    });
    assert_has(&spell(MENDING).json("odds spell.rite"), &want);
}

#[test]
fn a_ritual_by_three_magi() {
    let want = json!({
        "totals": {"level": 40, "divided_level": 13, "score": 9, "botch_dice": 12},
        "outcomes": {"failure": "0", "botch": "717570463519/10000000000000"},
        "fatigue_on_success": ["0", "7/10", "2282429536481/10000000000000", "0", "0", "0"],
        "twilight": "340997748211/10000000000000",
    });
    assert_has(&spell(VIGIL).json("odds spell.rite"), &want);
}

#[test]
fn the_stress_die_reaches_any_level() {
    let lines = "Arts: CrIg\nR: Per, D: Mom, T: Ind\nLevel: 1000000\nCaster: Ada\nResistance: 1000000\nBotch dice: 99";
    let odds = spell(lines).json("odds spell.rite");
    // 999,990 takes 17 ones and 8 or more, 18 and 4 or more, or 19 and anything: (3 + 7/10 + 1/10) / 10^18.
    assert_eq!(odds["outcomes"]["success"], "19/5000000000000000000");
}

const ALL_WAYS: u128 = 10_u128.pow(16);

/// Every sequence of a stress die, with its share of `ALL_WAYS`. Six ones and a 2 stand for all that start so.
fn sequences(botch_dice: u32) -> Vec<(String, u128)> {
    let mut all = vec![("1,1,1,1,1,1,2".to_owned(), ALL_WAYS / 10_u128.pow(6))];
    for ones in 0..6 {
        let faces = (2..=10).filter(|face| ones > 0 || *face < 10);
        all.extend(faces.map(|face| (format!("{}{face}", "1,".repeat(ones)), ALL_WAYS / 10_u128.pow(ones as u32 + 1))));
    }
    let mut choices = 1;
    for zeros in 0..=botch_dice {
        let ways = choices * 9_u128.pow(botch_dice - zeros);
        all.push((format!("0,{zeros}"), ALL_WAYS / 10_u128.pow(botch_dice + 1) * ways));
        choices = choices * u128::from(botch_dice - zeros) / u128::from(zeros + 1);
    }
    all
}

fn ways(chance: &Value) -> u128 {
    let text = chance.as_str().unwrap();
    let (above, below) = text.split_once('/').unwrap_or((text, "1"));
    above.parse::<u128>().unwrap() * (ALL_WAYS / below.parse::<u128>().unwrap())
}

#[test]
fn the_odds_are_a_count_over_every_run() {
    let resisted = format!("{LANCE}\nResistance: 45\nArcane connection: 3\nPenalty: 16\nBotch dice: +2");
    for lines in [&resisted, &MENDING.replace("Livia,", "Livia, Fatigue 2,"), VIGIL] {
        let folder = spell(lines);
        let odds = folder.json("odds spell.rite");
        let mut counted: BTreeMap<String, u128> = BTreeMap::new();
        for (rolls, ways) in sequences(odds["totals"]["botch_dice"].as_u64().unwrap() as u32) {
            let run = folder.json(&format!("run spell.rite --roll {rolls}"));
            assert_eq!(run["unused_rolls"], json!([]));
            let facts = [
                ("/twilight", run["twilight"] == true),
                ("/penetrates", run["penetrates"] == true),
                ("/wounded", run["wound"].is_string()),
            ];
            facts
                .iter()
                .for_each(|(key, holds)| *counted.entry(key.to_string()).or_default() += ways * u128::from(*holds));
            *counted.entry(format!("/outcomes/{}", run["outcome"].as_str().unwrap())).or_default() += ways;
            *counted.entry(format!("/fatigue/{}", run["fatigue"])).or_default() += ways;
        }
        let outcomes = counted.iter().filter(|(key, _)| key.starts_with("/outcomes"));
        assert_eq!(outcomes.map(|(_, ways)| ways).sum::<u128>(), ALL_WAYS);
        for (key, count) in counted {
            assert_eq!(ways(odds.pointer(&key).unwrap()), count, "{key} of {lines}");
        }
    }
}
