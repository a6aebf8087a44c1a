//! The roster, `Based on`, the campaign's defaults and stated totals.

use serde_json::json;

use crate::trial::{assert_refused, assert_runs, codes, run};

const BASE: &str = "Campaign: C\nSystem: heartbreaker\nRule: ties succeed, willing targets recoil\n\n\
                    Character: Ida\nLevel: 4\nWisdom: 14\nHP: 30\n\n\
                    Ritual: Base\nCaster: Ida\nLabor: party, adventure\nPreparations: hour\nTargets: 5 HD\nPower level: 5\n\n";

#[test]
fn a_label_replaces_and_an_empty_one_removes() {
    let totals =
        |lines: &str| run(&format!("{BASE}Ritual: More\nBased on: [[base]]\n{lines}"), "", "1")["totals"].clone();
    assert_eq!(totals(""), json!({"base_power": 6, "power": 5, "cost": 5, "needs": 13, "minutes": 60}));
    assert_eq!(
        totals("Preparation: night\nTargets:"),
        json!({"base_power": 6, "power": 4, "cost": 0, "needs": 14, "minutes": 480})
    );
    assert_eq!(
        codes(&format!("{BASE}Ritual: More\nBased on: Base\nPreparation: night\n")),
        [""; 0],
        "a checked total isn't inherited"
    );
}

#[test]
fn a_total_alone_is_the_gms_figure() {
    let alone = "Ritual: A\nSystem: osr\nCaster: Ida, level 4, Wisdom 14, 30 HP\nPower level: 5\nCost: 12\n";
    assert_runs(
        alone,
        &[
            ("Preparation: night", "1", json!({"totals": {"base_power": 5, "power": 3, "cost": 12}})),
            ("Power level: 7\nCost: 2", "1", json!({"totals": {"power": 7, "cost": 2}})),
            ("Labor: party, round\nTargets: 3 HD", "1", json!({"totals": {"power": 2, "cost": 3}})),
            ("Cost:", "1", json!({"totals": {"cost": 0}})),
        ],
    );
    assert_eq!(codes(&format!("{alone}Preparation: night")), ["missing-label"]);
    assert_eq!(codes(&format!("{alone}Sacrifice: an ox, 3 HD, against cost")), ["missing-label"]);
    assert_refused(alone, "bad-value", &["Cost: 2 per goblin", "Power level: 6 - 1"]);
}

#[test]
fn the_roster_wins_except_over_a_what_if() {
    assert_eq!(codes(&format!("{BASE}Ritual: B\nBased on: Base\nCaster: Ida, level 5")), ["conflicting-stat"]);
    assert_eq!(codes(&format!("{BASE}Ritual: B\nBased on: Base\nCaster: Ida, level 4, 12/30 HP, save 9")), [""; 0]);
    assert_eq!(codes(&format!("{BASE}Ritual: B\nBased on: Base\nCaster: Ida, 5/30 HP")), ["unpayable"]);
    assert_eq!(run(BASE, "Caster: Ida, level 5", "1")["totals"]["needs"], 14);
}

#[test]
fn a_mistake_is_reported_once_at_its_own_line() {
    let derived = "\nRitual: B\nBased on: Base\n\nRitual: C\nBased on: B\n";
    for (from, to, code) in [
        ("hour", "huor of chanting, 2 days", "bad-value"),
        ("Wisdom: 14", "Wisdom: 14, Nreve 3", "bad-value"),
        ("Labor: party, adventure\nPreparations: hour\nTargets: 5 HD\nPower level: 5", "", "missing-label"),
        ("5 HD", "50 HD", "unpayable"),
        ("ties succeed", "ties succed", "bad-value"),
        ("Caster: Ida", "Based on: Elsewhere", "unknown-name"),
        ("Caster: Ida", "Based on: C", "circular-base"),
    ] {
        assert_eq!(codes(&(BASE.replace(from, to) + derived)), [code], "{to}");
    }
}

#[test]
fn an_error_stops_only_the_entries_that_need_it() {
    let script = format!("Character: Bo, levle 3\n\nRitual: Broken\nLabor: nothing much at all\n\n{BASE}");
    assert_eq!(run(&script, "", "1")["outcome"], "success");
    assert_refused(&script, "bad-value", &["Participants: Bo"]);
}
