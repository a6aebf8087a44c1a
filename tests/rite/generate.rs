//! Random small rituals, and random untidy text.

use proptest::prelude::*;
use proptest::sample::{select, subsequence};

/// At most two people and a d2, so that every sequence of dice can be tried.
pub fn heartbreaker() -> impl Strategy<Value = String> {
    let extras = subsequence(
        vec!["Rule: ties succeed", "Rule: naturals count", "Preparation: night", "Payment: strongest"],
        0..=3,
    );
    let damage = select(vec!["d2, half on save", "3", "d2+1", "d3-1"]);
    (1..20, 2..5, 2..5, 0..3, 1..23, damage, extras).prop_map(|(power, hp, helper, cost, save, damage, extras)| {
        format!(
            "Ritual: R\nSystem: osr\nCaster: Ida, level 3, Wisdom 12, {hp} HP\nParticipant: Bo, {helper} HP, save {save}\n\
             Base power: {power}\nTargets: {cost} HD\nBacklash damage: {damage}\n{}\n",
            extras.join("\n")
        )
    })
}

pub fn five_by_five() -> impl Strategy<Value = String> {
    let extras = vec![
        "Rule: ties succeed",
        "Rule: strange spells halve resistance",
        "Backlash: random",
        "Circumstances: improvised",
    ];
    let targets = select(vec![
        "Targets: 2 men, resists with Nerve N",
        "Target: a witch, counters with Job N\nTarget: a cat",
        "Target: Bo, dodges with Body N",
        "Lasts: while concentrating\nDistraction: against N",
    ]);
    (3..23, 0..16, 0..4, 1..23, targets, subsequence(extras, 0..=3)).prop_map(|(job, dn, setting, number, targets, extras)| {
        let targets = targets.replace(" N\n", &format!(" {number}\n")).replace("Nerve N", &format!("Nerve {number}"));
        let targets = targets.strip_suffix(" N").map_or_else(|| targets.clone(), |start| format!("{start} {number}"));
        format!(
            "Spell: S\nSystem: 5x5\nCaster: Ida, Job {job}, Nerve 12\nBase DN: {dn}\nSetting: {setting}\nNature: strange\n{targets}\n{}\n",
            extras.join("\n")
        )
    })
}

/// Lines made of real labels, values and marks, thrown together.
pub fn untidy_text() -> impl Strategy<Value = String> {
    let margin =
        select(vec!["", "", "", "", "  ", "\t", "- ", "  - ", "• ", "1. ", "## ", "# ", "> ", "**", "\u{a0}", "| "]);
    let labels: Vec<&'static str> =
        ritewright::systems::LANGUAGE.labels(None).all().iter().flat_map(|label| label.spellings().take(2)).collect();
    let label = prop_oneof![5 => select(labels), 2 => select(vec!["Ritual", "Spell", "Character", "Campaign", "Caster", "Duraton", "", "HP", "Zoë"])];
    let word = select(vec![
        "Ida",
        "Bo",
        "12",
        "3",
        "0",
        "-2",
        "+1",
        "1/2",
        "½",
        "4+1",
        "2d6",
        "999999",
        "99999999999999999999",
        "HP",
        "HD",
        "level",
        "wis",
        "Job",
        "Nerve",
        "cleric",
        "each",
        "pays",
        "resists",
        "against",
        "power",
        "cost",
        "and",
        "a",
        "the",
        "with",
        "x",
        "party",
        "round",
        "hour",
        "days",
        "degree",
        "none",
        "charged",
        ",",
        ",",
        ";",
        "(",
        ")",
        "[[",
        "]]",
        "\"",
        "-",
        ":",
        "#",
        "*",
        "/",
        ".",
        "é",
        "🔥",
        "\u{1b}[31m",
        "Creo",
        "Voice",
        "Base",
    ]);
    let value = prop::collection::vec((word, select(vec![" ", " ", " ", "", ", "])), 0..7);
    let line = (
        margin,
        label,
        select(vec![": ", ": ", ": ", ":", " : ", ":** ", " ", "? "]),
        value,
        select(vec!["\n", "\n", "\n", "\r\n", "\r", "\n\n", " # why\n"]),
    );
    let line = line.prop_map(|(margin, label, colon, words, end)| {
        format!(
            "{margin}{label}{colon}{}{end}",
            words.iter().map(|(word, gap)| format!("{word}{gap}")).collect::<String>()
        )
    });
    let start = prop_oneof![
        Just(String::new()),
        heartbreaker(),
        five_by_five(),
        Just("Spell: S\nSystem: ars magica\n".to_owned())
    ];
    (start, prop::collection::vec(line, 0..6)).prop_map(|(start, lines)| start + &lines.concat())
}
