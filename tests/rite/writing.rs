//! An ordinary way of writing a thing works, and nothing is silently misread.

use serde_json::json;

use crate::support::{files_under, project};
use crate::trial::{assert_all, assert_refused, codes, run};

const RITUAL: &str = "Character: Sister Maren, level 4 cleric, Wisdom 14, 90 HP\nCharacter: \"Salt and Pepper\", 3 HD, 9 HP\n\
                      Character: 12 militia, 1 HD, 4 HP\nCharacter: wolf, 2 HD\n\n\
                      Ritual: Test\nSystem: heartbreaker\nCaster: Sister Maren\nLabor: party, adventure\n";
const SPELL: &str = "Spell: Test\nSystem: five by five\nCaster: Ida, Job 14\nFactors: 2, 2, 2, 2, 2\n";

fn labelled(label: &str, values: &[&str]) -> Vec<String> {
    values.iter().map(|value| format!("{label}: {value}")).collect()
}

#[track_caller]
fn all(script: &str, label: &str, total: &str, want: i64, values: &[&str]) {
    let lines = labelled(label, values);
    assert_all(
        script,
        "1",
        &format!("/totals/{total}"),
        json!(want),
        &lines.iter().map(String::as_str).collect::<Vec<_>>(),
    );
}

#[track_caller]
fn refused(script: &str, label: &str, code: &str, values: &[&str]) {
    assert_refused(script, code, &labelled(label, values).iter().map(String::as_str).collect::<Vec<_>>());
}

#[test]
fn casters() {
    all(
        RITUAL,
        "Caster",
        "needs",
        12,
        &[
            "Aldo lvl 5 wis 14 20hp",
            "Aldo 20 hp 14 wis 5th level",
            "Aldo (5th-level cleric, Wis 14 (+1))",
            "Aldo - Cleric 5 - WIS: 14",
            "Aldo, L5, wis=14, 12/20 HP",
            "Aldo, a fifth-level magic-user with a Wisdom of 14",
            "Aldo, level five, Wisdom 14.",
            "Aldo cleric 5 14 wis",
            "Aldo, C5, S 10 I 9 W 14 D 11 C 12 Ch 13",
            "Aldo (the Bold), level 5 hedge witch, Wis. 14, AC 5 [14]",
            "[[People/Aldo|Aldo]], level 5, Wisdom 14",
            "[Aldo](aldo.html), level 5, Wisdom 14",
            "**Aldo**, level 5, Wisdom 14, 9 h.p.",
            "Aldo, an old hermit, level 5, Wisdom 14",
            "Boxcar #9, level 5, Wisdom 14",
            "One-Eyed Al, level 5, Wisdom 14, lawful",
            "“Three Finger Pete”, level 5, Wisdom 14",
            "Aldo, who is level 5 and has 14 Wisdom",
            "the sister maren, level 5",
        ],
    );
    refused(
        RITUAL,
        "Caster",
        "bad-value",
        &[
            "Aldo, level 5, Wisdon 14",
            "Aldo, level 5 clerc, Wisdom 14",
            "Aldo, level 5, level 6, Wisdom 14",
            "Aldo, level 5, Wisdom 14, Luck 3",
            "Aldo, level 5.5, Wisdom 14",
            "2 monks, level 5, Wisdom 14",
            "Aldo, level 5, Wisdom 14, against power",
            "level 5, Wisdom 14",
        ],
    );
}

#[test]
fn counts() {
    all(
        RITUAL,
        "Targets",
        "cost",
        12,
        &[
            "6 orcs, 2 HD",
            "six orcs, 2 HD each",
            "6x orc (2 HD)",
            "orcs x6, HD 2",
            "orcs ×6, 2 hit dice",
            "a dozen rats, 1 HD apiece",
            "half a dozen orcs, 2 HD",
            "12 HD",
            "12 HD of goblins",
            "20 rats, 12 HD in all",
            "6 orcs, 2 HD each (12 HD)",
            "6 level 2 fighters",
            "2 ogres, 4+1 HD, 4 orcs, 1 HD",
            "2 ogres (4 HD) and 4 orcs (1 HD)",
            "2 ogres 4 HD; a troll 4 HD",
            "a 12 HD dragon",
            "Orcs (6): HD 2",
            "24 rats, ½ HD",
            "24 rats, 0.5 HD",
            "8 apes, 1 1/2 HD",
            "militia",
            "6 wolves",
            "Salt and Pepper, 9 militia",
            "her six sons, level 2",
            "a giant with 8 HD and his wife with 4 HD",
            "SIX ORCS, 2 HD EACH",
            "an ogre (7 HD) and a wizard (level 5)",
            "an ogre, 7 HD; a level 5 fighter",
            "an ogre, 7 HD, the wizard, level 5",
            "an ogre (7 HD); wizard, level 5",
            "Bo, a level 12 fighter",
            "3 ogres, 12 HD (total)",
            "Bo (9 HD), \"Salt and Pepper\"",
        ],
    );
    all(RITUAL, "HD of targets", "cost", 12, &["12"]);
    refused(
        RITUAL,
        "Targets",
        "ambiguous-count",
        &[
            "Six Orcs, 2 HD",
            "thirty orcs, 1 HD",
            "twenty-five orcs, 1 HD",
            "2d6 orcs, 1 HD",
            "orcs, 1 HD each",
            "some orcs, 1 HD",
            "a pair of orcs, 1 HD",
            "about 6 orcs, 1 HD",
            "20 orcs, 20 HD",
            "Bo and Al, 1 HD",
            "6 orcs x6, 1 HD",
            "two hundred orcs, 1 HD",
            "a score of rats, 1 HD",
            "Sister Maren and wolf, 2 HD each",
        ],
    );
    refused(RITUAL, "Targets", "missing-stat", &["6 orcs and 2 ogres, 4 HD", "6 orcs", "a king, 3 HD, 6 feet tall"]);
    refused(RITUAL, "Targets", "out-of-range", &["0 orcs, 1 HD", "13 militia", "an orc, -1 HD"]);
    refused(
        RITUAL,
        "Targets",
        "bad-value",
        &[
            "6 orcs, 2d8 HD",
            "orcs (6), 1 HD",
            "Bo, 1 HD, Al, 2 HD",
            "an orc, 1/0 HD",
            "3 ogres, 2-4 HD",
            "rats (twelve), 1 HD",
        ],
    );
}

#[test]
fn labor_and_preparations() {
    all(
        RITUAL,
        "Labour",
        "power",
        4,
        &[
            "one adventurer for a whole adventure",
            "Adventure / Adventurer",
            "an army, 1 round.",
            "an army's work for a round (power 4)",
            "it would take an army a round",
            "army x round (they are quick)",
        ],
    );
    refused(
        RITUAL,
        "Labor",
        "bad-value",
        &[
            "a party",
            "2 parties, a round",
            "a party, 3 rounds",
            "party, army, round",
            "army, round (5)",
            "a praty, a round",
        ],
    );
    all(
        RITUAL,
        "Prep",
        "power",
        3,
        &[
            "an hours incantation and a night",
            "hour + night",
            "1 hr, overnight",
            "An hour’s incantation (-1), a night's preparation (-2)",
            "a night of chanting, then an hour",
            "hour night",
            "Incantation, 1 hr., and a night, spent in the crypt",
        ],
    );
    refused(
        RITUAL,
        "Prep",
        "bad-value",
        &[
            "two nights",
            "half an hour",
            "3 hours",
            "an hour and a fast",
            "a month",
            "hour, nigth",
            "an hour (-2), a night",
        ],
    );
    all(RITUAL, "Prep", "power", 6, &["none", "N/A", "-", "none, no time", "''none''"]);
}

#[test]
fn numbers_with_reasons() {
    all(
        SPELL,
        "Material",
        "dn",
        7,
        &[
            "3",
            "3, black candles",
            "3 - black candles",
            "3 (black candles)",
            "3/5",
            "-3 black candles",
            "black candles (3)",
            "black candles, worth 3",
            "2 black candles, rating 3",
            "3—candles",
            "three, candles",
            "3, ash from the Old 97",
            "3 (30' of rope)",
            "I'd call it a 3, for the candles",
        ],
    );
    refused(
        SPELL,
        "Material",
        "bad-value",
        &["3 black candles", "candles", "3, candles (2)", "2-3", "+1 salt, +2 iron", "2.5", "3/10"],
    );
}

#[test]
fn layouts_of_ratings() {
    assert_all(
        SPELL,
        "1",
        "/totals/base_dn",
        json!(7),
        &[
            "Overtness 1, Power 0",
            "Overtness: 1, Power: 0",
            "overt 1 pow 0",
            "Overtness 1\nPower 0",
            "**Overtness:** 1\n- **Power**: 0",
            "Factors: 1 0 2 2 2",
            "How overtly magical are the spell’s effects? 1\nHow powerful? 0, reach 2 miles or so",
        ],
    );
    for lines in [
        "Overtness = 1\nPower ..... 0\nReach - 2",
        "| Factor | Rating |\n|---|---|\n| Overtness | 1 |\n| Power | 0 |\n| Reach | 2 |",
    ] {
        assert_eq!(
            run(&SPELL.replace("Factors: 2, 2, 2, 2, 2", &format!("Duration 2, Definition 2\n{lines}")), "", "1")["totals"]
                ["dn"],
            7
        );
    }
    assert_refused(SPELL, "unreadable-line", &["Reach 2"]);
}

#[test]
fn times() {
    let told = |lasts: &str| {
        run(RITUAL, &format!("Lasts: {lasts}"), "1")["steps"][8]["text"].as_str().unwrap().replace("It works.\n", "")
    };
    for lasts in [
        "90 minutes",
        "an hour and 30 minutes",
        "1.5 hours",
        "an hour and a half",
        "1h 30m",
        "90 mins (or until dispelled)",
    ] {
        assert_eq!(told(lasts), "It lasts 1 hour 30 minutes.", "{lasts}");
    }
    assert_eq!(
        ["forever", "one fight", "until 3 days pass", "one night"].map(told),
        ["It is permanent.", "It lasts one fight.", "It lasts until 3 days pass.", "It lasts 8 hours.",]
    );
    refused(
        RITUAL,
        "Lasts",
        "bad-value",
        &["3 dyas", "permanant", "8", "2d6 hours", "thirty days", "2 hours and 3 minuets"],
    );
}

#[test]
fn lines() {
    for (script, want) in [
        (
            "Tuesday's game\n===\n## Spell: A: B  # why\nsystem : 5x5\n- DN: 4\nIntent: Nobody moves,\n   and I mean: nobody.\n",
            vec![],
        ),
        (
            "Spell: A\nSystem: 5x5\nDN: 4\nCaster: Ida\n  Body 15, Brain 10\n  Job: Hobomancer (13)\n  Gimmick: Strong as an Ox (12)\n",
            vec![],
        ),
        ("Ritual: A\nSystem: osr\nPower: 4\nTargets:\nan orc, 1 HD\nan ogre, 4 HD\n[[Category:Rituals]]\n", vec![]),
        ("Spell: A\nSystem: 5x5\nDN: 4\nNote: Mind this.\n  Penalty: 2\n", vec!["unreadable-line"]),
        ("Spell: A\nSystem: 5x5\nDN: 4\nNote: Mind this.\nand this\n", vec!["unreadable-line"]),
        ("Spell: A\nSystem: 5x5\nDN: 4\nTargets:\n  - Bo\n  - Pennalty: 2\n", vec!["unknown-label"]),
        ("Warm the Boxcar\nSystem: 5x5\nDN: 4\nLasts: 1 hour\n", vec!["unreadable-line"]),
        ("Spell: A\nSystem: 5x5\nDN: 4\n\nSpel: B\nSystem: 5x5\nDN: 4\n", vec!["unknown-label"]),
        ("Spells - Tuesday\n\nSpell - A\nSystem - 5x5\nDN = 4\nPenalty =-2\n", vec![]),
        ("| Field | Value |\n|---|---|\n| Spell | A |\n| System | 5x5 |\n| DN | 4 |\n| Note | so: there |\n", vec![]),
        ("Character: Ben, level 1 fighter, 6 HPP\n", vec!["bad-value"]),
        ("Spell A\nSystem 5x5\nDN 4\n", vec!["unreadable-line"]),
        ("Spell: A\nSytem: 5x5\nDN: 4\n", vec!["unknown-label"]),
        (
            "Spell: A\nSystem: 5x5\nOvertness 1, Power 1, Duration 1, Definition 1\nArea: 1\n  - wide\n",
            vec!["unknown-label"],
        ),
        (
            "Spell: A\nSystem: 5x5\n<<<<<<< ours\nDN: 4\n\nSpell: B\nDN: 2\n=======\nDN: 5\n>>>>>>> theirs\n",
            vec!["merge-conflict"],
        ),
    ] {
        assert_eq!(codes(script), want, "{script}");
    }
}

/// Scripts that a model wrote blind, in several hands. Each starts with the figures it means, or why it is refused.
#[test]
fn scripts_typed_blind() {
    for path in files_under(&project("tests/rite/typed")) {
        let script = std::fs::read_to_string(&path).unwrap();
        let (kind, said) = script.lines().next().unwrap().split_once(": ").unwrap();
        let errors = codes(&script).into_iter().filter(|code| said.contains(code));
        if kind == "# refused" {
            assert!(errors.count() > 0, "{path:?}");
            continue;
        }
        let totals = &run(&script, "", "")["totals"];
        for (total, figure) in said.split(", ").map(|pair| pair.split_once(' ').unwrap()) {
            assert_eq!(totals[total].to_string(), figure.trim(), "{total} of {path:?}");
        }
    }
}

#[test]
fn nothing_hides_in_a_remark() {
    assert_refused(
        RITUAL,
        "bad-value",
        &[
            "Labor:\nPower level: 3, Cost: 5",
            "Bonus: 2, luck, Penalty 1",
            "Lasts: 3 days, Targets: an orc",
            "Backlash damage: 1d4 x 10 + 1",
            "Backlash damage: 1-6",
            "Participants: Ho, save +2",
        ],
    );
    assert_refused(
        SPELL,
        "bad-value",
        &[
            "Factors:\nBase DN: 8, Symbolic 3",
            "Symbolic: 2, Materail 3",
            "Symbolic: 2\n- Materail 3",
            "Symbolic: 2, bones (Material 3)",
            "Distractions: against 12, against 14",
            "Backlash: brain, nerve",
        ],
    );
    all(RITUAL, "Prep", "minutes", 3060, &["a fast, -6, 2 days, 3 hours"]);
    assert_eq!(
        codes(&format!("{SPELL}Backlash: damage, 1d6\nRitaul: B\nSystem: osr\nPower: 3\n")),
        ["unused-line", "unknown-label"]
    );
}
