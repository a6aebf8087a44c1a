//! Each rule, ruling and house rule of Five by Five.

use serde_json::json;

use crate::trial::{assert_refused, assert_runs, codes, run};

/// The DN is 6, and the Number 14.
const SPELL: &str = "Spell: Test\nSystem: five by five\nCaster: Ida, Job 14, Brain 10, Nerve 12, 9 HP\nFactors: 1, 2, 3, 0, 2\nSetting: 2\n";

#[test]
fn the_dn_is_factors_less_elements() {
    assert_runs(
        SPELL,
        &[
            ("", "9", json!({"totals": {"base_dn": 8, "dn": 6, "number": 14}})),
            ("Symbolic: -5\nMaterial: 4", "9", json!({"totals": {"dn": 0}, "rulings": ["The DN stops at 0."]})),
            ("Circumstances: improvised", "9", json!({"totals": {"dn": 8}})),
            ("Circumstances: improvised, setting established", "9", json!({"totals": {"dn": 6}})),
            ("Factors:\nBase DN: 12\nSetting:\nElements: 9", "9", json!({"totals": {"base_dn": 12, "dn": 3}})),
            (
                "Caster: Ida, Job 11, Skill +2\nBonus: 2\nPenalty: 3, gagged",
                "9",
                json!({"totals": {"dn": 6, "number": 12}}),
            ),
        ],
    );
    assert_refused(SPELL, "out-of-range", &["Power: 6", "Power: -1", "Material: 6", "Setting:\nElements: 26"]);
    assert_refused(SPELL, "missing-label", &["Power:", "Factors:"]);
}

#[test]
fn casting_time() {
    let time = |dn: i64, circumstances: &str| {
        let totals =
            &run(SPELL, &format!("Factors:\nSetting:\nBase DN: {dn}\nCircumstances: {circumstances}"), "1")["totals"];
        (totals["rounds"].as_i64(), totals["minutes"].as_i64())
    };
    assert_eq!(
        [time(0, ""), time(4, ""), time(5, "in combat"), time(10, "in combat")].map(|(rounds, _)| rounds),
        [1, 1, 5, 10].map(Some)
    );
    assert_eq!(
        [time(5, ""), time(10, ""), time(11, "in combat"), time(14, "")].map(|(_, minutes)| minutes),
        [5, 10, 60, 240].map(Some)
    );
}

#[test]
fn outcomes() {
    assert_runs(
        SPELL,
        &[
            ("", "6", json!({"outcome": "fizzle", "degree": null})),
            ("Rule: ties succeed", "6", json!({"outcome": "success"})),
            ("", "7", json!({"outcome": "success", "degree": 7})),
            ("", "14", json!({"outcome": "success", "degree": 14})),
            ("", "15", json!({"outcome": "miscast", "degree": 1})),
            ("", "20", json!({"outcome": "bad_break", "degree": 6, "changes": {}, "backlash": null})),
            ("Bonus: 8", "20", json!({"outcome": "bad_break", "degree": 1})),
            ("Penalty: 10", "5", json!({"outcome": "miscast", "degree": 1})),
        ],
    );
}

#[test]
fn resisting_and_countering() {
    let affected = |with: &str, rolls: &str| run(SPELL, with, rolls)["affected"].as_i64().unwrap();
    let three = "Targets: 3 men, resists with Nerve 11";
    assert_eq!(
        [
            affected(three, "9;men=8,9,12"),
            affected(&format!("{three}\nRule: ties succeed"), "9;men=8,9,10"),
            affected(three, "15")
        ],
        [2, 2, 0]
    );
    assert_eq!(affected("Target: a sphinx, resists with Brain 25", "9;sphinx=20"), 1, "a 20 always fails");
    assert_eq!(
        affected(
            "Target: a cat\nTargets: Bo, Body 13, willing; Al, Body 13\nResisted with: Brain 12",
            "9;cat=12;Al=12"
        ),
        1
    );
    assert_runs(
        SPELL,
        &[
            ("Target: a witch, counters with Job 13", "9;witch=13", json!({"outcome": "fizzle", "affected": 0})),
            (
                "Targets: a witch, counters with Job 13\nTarget: a cat",
                "9;witch=13",
                json!({"outcome": "success", "affected": 1}),
            ),
        ],
    );
    assert_refused(
        SPELL,
        "missing-stat",
        &["Target: Bo, resists with Nerve", "Target: Bo, counters", "Target: Bo\nResisted with: Body"],
    );
    assert_refused(SPELL, "missing-label", &["Target: Bo, Nerve 11, resists"]);
    assert_refused(SPELL, "bad-value", &["Target: Bo, willing, resists with Nerve 11"]);
}

#[test]
fn the_optional_rule() {
    let strange = format!("{SPELL}Nature: strange\nRule: strange spells halve resistance\n");
    let affected = |with: &str, face: i64| run(&strange, with, &format!("7;Bo={face}"))["affected"] == 1;
    assert!(!affected("Target: Bo, resists with Body 15", 7) && affected("Target: Bo, resists with Body 15", 8));
    assert!(!affected("Target: Bo, resists with Body 15\nNature:", 15));
    assert!(!affected("Target: Bo, counters with Job 15", 15));
    assert!(
        affected("Target: Bo, Nerve 14, willing", 7)
            && !affected("Target: Bo, Nerve 14, willing\nRule: willing targets recoil", 7)
    );
    assert!(!affected("Target: Bo, Body 16, willing\nResisted with: Body\nRule: willing targets recoil", 8));
    assert_refused(SPELL, "bad-value", &["Rule: willing targets recoil"]);
}

#[test]
fn backlashes() {
    let lost = |stat: &str| json!({"changes": {"Ida": {stat: -6}}});
    assert_runs(
        SPELL,
        &[
            ("Backlash: damage", "20", lost("hp")),
            ("Backlash: brain, she forgets her name", "20", lost("brain")),
            ("Backlash: Nerve", "20", lost("nerve")),
            ("Backlash: faint", "20", json!({"backlash": "faint", "changes": {}})),
            ("Backlash: Her hat catches fire.", "20", json!({"backlash": "other", "changes": {}})),
            ("Backlash: rebound\nNature: harmful", "20", json!({"backlash": "rebound"})),
            ("Backlash: random", "20,5", json!({"backlash": "mark"})),
            ("Backlash: random\nNature: harmful", "20,5", json!({"backlash": "nerve"})),
            ("Backlash: damage", "19", json!({"changes": {}})),
        ],
    );
    assert_refused(SPELL, "bad-value", &["Backlash: rebound", "Backlash: brian", "Backlash: Faint voices follow her."]);
}

#[test]
fn concentration() {
    let held = format!("{SPELL}Lasts: while concentrating\nDistractions:\n  - 5, a stone\n  - against 11, a dog\n");
    assert_runs(
        &held,
        &[
            ("", "9,6,10;distraction=9", json!({"outcome": "success", "concentration": "held"})),
            ("", "9,5,10", json!({"outcome": "success", "concentration": "broken", "unused_rolls": ["Ida=10"]})),
            ("Rule: ties succeed", "9,5,9;distraction=9", json!({"concentration": "held"})),
            ("", "9,13", json!({"concentration": "broken"})),
            ("", "9,6,1;distraction=12", json!({"concentration": "held"})),
        ],
    );
    assert_refused(&held, "missing-stat", &["Caster: Ida, Job 14"]);
}

#[test]
fn durations_degrees_and_items() {
    let told = |with: &str| run(SPELL, with, "9")["steps"][5]["text"].as_str().unwrap().to_owned();
    assert!(told("Lasts: degree hours").ends_with("It lasts 9 hours."));
    assert!(told("At degree: 7, warm\nAt degree 9: hot\nAt degree: 10, pie").ends_with("\nhot"));
    assert_runs(
        SPELL,
        &[
            ("Makes: a wand, with charges", "9", json!({"charges": 9})),
            ("Makes: a wand", "9", json!({"charges": null})),
        ],
    );
    assert_refused(
        SPELL,
        "bad-value",
        &[
            "Makes: a wand, 3 charges",
            "Makes: a wand, chargd",
            "Lasts: twice the degree",
            "Lasts: 3 days of concentrating",
            "Lasts: degree",
        ],
    );
}

#[test]
fn lines_that_can_have_no_effect() {
    for lines in [
        "Distraction: 5",
        "At degree: 15, pie",
        "At degree: 2, crumbs\nAt degree: 7, pie",
        "Material: 1, salt\n  - 2, iron",
    ] {
        assert_eq!(codes(&format!("{SPELL}{lines}")), ["unused-line"], "{lines}");
    }
    assert_eq!(codes(&format!("{SPELL}At degree: 2, crumbs\nAt degree: 14, pie\nResisted with: Nerve")), [""; 0]);
}

#[test]
fn an_items_name_is_kept_whole_and_a_doubtful_charge_is_refused() {
    for (makes, told) in [
        ("Staff of Many Uses", "Staff of Many Uses"),
        ("Depth Charge", "Depth Charge"),
        ("Lucky Spike charges", "Lucky Spike gains 9 charges"),
        ("Depth Charge, charged", "Depth Charge gains 9 charges"),
        ("a Spike with charges (it hums)", "Spike gains 9 charges"),
    ] {
        let steps = run(SPELL, &format!("Makes: {makes}"), "9")["steps"].to_string();
        assert!(steps.contains(told) && steps.contains("gains") == told.contains("gains"), "{makes}: {steps}");
    }
    let doubtful =
        ["Makes: Spike, never charged", "Makes: Spike without any charges", "Makes: Spike, charged, and a Bell"];
    assert_refused(SPELL, "bad-value", &doubtful);
}

#[test]
fn a_range_of_degrees_ends_where_it_says() {
    let is_told = |roll| run(SPELL, "At degree: 7-9, It barely works.", roll)["steps"].to_string().contains("barely");
    assert_eq!(["7", "9", "10"].map(is_told), [true, true, false]);
    assert_refused(SPELL, "bad-value", &["At degree: 9 or less, It barely works."]);
}
