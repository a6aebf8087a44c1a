//! Lines that would pass for something else. Each is read as it is meant, or gets a message.

use serde_json::json;

use crate::support::Folder;
use crate::trial::{assert_all, assert_refused, codes, run};

const RITUAL: &str = "\
Character: 12 militia, 12 HD in all
Character: ogre, 4 HD
Character: \"The Bold\", level 9, Wisdom 10, 99 HP

Ritual: A
System: osr
Caster: Ida, level 4, Wisdom 14, 99 HP
Base power: 3
";

#[test]
fn hit_dice_in_all_are_shared_among_the_members() {
    let cost = |targets: &str| run(RITUAL, &format!("Targets: {targets}"), "1")["totals"]["cost"].clone();
    assert_eq!(["militia", "6 militia", "6 militia, 1 HD each", "3 ogres, 12 HD in all"].map(cost), [12, 6, 6, 12]);
    let folder = Folder::with(&[("a.rite", &format!("{RITUAL}Targets: 3 ogres, 4 HD in all\n"))]);
    assert_eq!(folder.rite("check --format json").codes(), ["conflicting-stat"]);
    assert_eq!(folder.rite("check --fix").status, 0);
    assert!(folder.read("a.rite").ends_with("Targets: 3 ogres\n"));
}

#[test]
fn a_denial_never_swallows_a_creature() {
    for targets in ["nobody, only the militia", "none of the goblins, just the militia"] {
        assert_ne!(codes(&format!("{RITUAL}Targets: {targets}\n")), [""; 0], "{targets}");
    }
    assert_eq!(codes(&format!("{RITUAL}Participants: none, just the caster\n")), [""; 0]);
    assert_eq!(codes("Character: Nil, level 1\n"), ["bad-value"]);
    assert_eq!(codes("Character: \"Nil\", level 1\n"), [""; 0]);
}

#[test]
fn a_tables_first_row_is_a_field_unless_it_heads_the_columns() {
    let cost =
        |row: &str| run(&format!("{RITUAL}{row}\n|---|---|\n| Lasts | 1 hour |\n"), "", "1")["totals"]["cost"].clone();
    assert_eq!(["| Targets | militia |", "| Field | Value |"].map(cost), [12, 0]);
}

#[test]
fn no_number_is_dropped_or_taken_from_the_prose() {
    assert_refused(
        RITUAL,
        "bad-value",
        &[
            "Base power: 3 - 1 for the candles",
            "Penalty: the 13th, an unlucky day",
            "Bonus: - 2, hands tied",
            "Lasts: degree hours",
            "Backlash damage: 2d6 (caster only)",
        ],
    );
    assert_refused(RITUAL, "out-of-range", &["Chance: -0.5%"]);
}

#[test]
fn a_choice_of_times_is_left_to_the_gm() {
    let told = |lasts: &str| run(RITUAL, &format!("Lasts: {lasts}"), "1")["steps"].to_string();
    for lasts in ["1 hour, 2 hours (on a holy day)", "1 hour - 2 hours", "1 hour or 2", "1 hour, per level"] {
        assert!(told(lasts).contains(&format!("It lasts {lasts}.")), "{}", told(lasts));
    }
    assert!(told("1 day, 2 hours").contains("It lasts 1 day 2 hours."));
}

#[test]
fn a_what_if_reads_as_a_file_does() {
    assert_all(RITUAL, "1", "/totals/power", json!(5), &["Base power = 5", "Base power - 5"]);
    assert_all(RITUAL, "1", "/totals/needs", json!(15), &["Caster: The Bold", "Caster: \"The Bold\""]);
}

#[test]
fn help_never_makes_a_figure_up() {
    let spell = "Spell: S\nSystem: ars magica\nArts: CrIg\nR: Touch, D: Mom, T: Ind\nBase: 4\nResistance: Might 20\n";
    assert!(Folder::with(&[("a.rite", spell)]).rite("check --format json").out.contains("`Resistance: 20, Might 20`"));
    let best = Folder::with(&[(
        "a.rite",
        &format!("{}Rule: best preparation only\n", RITUAL.replace("power: 3", "power: 12")),
    )]);
    assert!(best.rite("plan a.rite --chance 99 --format json").out.contains("take 4 off the power at most"));
}

#[test]
fn a_misspelt_magus_is_not_cast_at_a_score_of_nothing() {
    let spell = "Character: Aurelia of Bonisagus, Creo 12\nSpell: S\nSystem: ars magica\nArts: CrIg\nR: Touch, D: Mom, T: Ind\nBase: 4\n";
    assert_refused(spell, "missing-stat", &["Caster: Aurelia"]);
    assert_eq!(codes(&spell.replace("Base: 4", "Base: 4 x 2")), ["odd-design"]);
}
