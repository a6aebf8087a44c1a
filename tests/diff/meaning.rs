//! What the GM is told.

use serde_json::json;

use crate::support::{Folder, assert_has};
use crate::{edit, edited};

#[test]
fn a_ritual_changes_and_takes_its_variant_along() {
    let folder = edited(&[
        ("wards.rite", "Preparations: an hour's incantation\n", ""),
        ("wards.rite", "20 goblins", "24 goblins"),
        ("wards.rite", "forget\n", "misremember\n"),
        ("wards.rite", "Ritual: Drown the Bells", "Ritual: Still the Bells"),
    ]);
    insta::assert_snapshot!(folder.transcript("diff old new"));
    let ward = json!({"power": [2, 3], "cost": [19, 23], "chance": ["3/4", "7/10"], "minutes": [60, 0]});
    let greater = json!({"cost": [19, 23], "through": [{"base": "Ward the Village"}]});
    let changed = json!({"Ward the Village": ward, "Greater Ward": greater});
    let all = json!({"added": ["Still the Bells"], "removed": ["Drown the Bells"], "changed": changed});
    assert_has(&folder.json("diff old new"), &all);
}

#[test]
fn when_the_party_levels_up_only_the_character_who_matters_is_named() {
    let folder = edited(&[
        ("campaign.rite", "level 4 cleric, Wisdom 14, 18 HP", "level 5 cleric, Wisdom 14, 22 HP"),
        ("campaign.rite", "level 3 fighter", "level 4 fighter"),
        ("campaign.rite", "12 militia, 1 HD, 4 HP each", "11 militia, 1 HD, 4 HP each\n\nCharacter: Oskar, Job 9"),
    ]);
    insta::assert_snapshot!(folder.transcript("diff old new"));
    let through = &folder.json("diff old new")["changed"]["Ward the Village"]["through"];
    assert_eq!(*through, json!([{"character": "Sister Maren"}]));
}

#[test]
fn only_the_house_rule_that_matters_is_named() {
    let folder = edited(&[
        (
            "campaign.rite",
            "System: heartbreaker",
            "System: osr\nRule: Ties Succeed, power stops at 0\nHealing: 2\nNote: Winter.",
        ),
        ("road.rite", "Tags: road", "Tags: road\nRule: strange spells halve resistance"),
    ]);
    insta::assert_snapshot!(folder.transcript("diff old new"));
}

#[test]
fn a_line_that_moves_no_figure_is_noticed() {
    for (from, to, label) in [
        ("turns inward", "turns outward", "Backlash"),
        ("1d6, half", "1d6+1, half", "Backlash damage"),
        ("half on save", "none on save", "Backlash damage"),
        ("is not covered", "is covered", "Note"),
        ("20 goblins", "20 kobolds", "Targets"),
        ("a goat", "a ram", "Sacrifices"),
        ("Brom, militia", "Brom, pays 4; militia", "Participants"),
        ("Brom, militia", "Brom, 10 militia", "Participants"),
        ("8 hours", "9 hours", "Lasts"),
        ("ward, village", "ward", "Tags"),
        ("Audience: players", "Audience: GM", "Audience"),
    ] {
        let diff = edited(&[("wards.rite", from, to)]).json("diff old new");
        let lines = diff["changed"]["Ward the Village"]["lines"].as_object().unwrap_or_else(|| panic!("{to}: {diff}"));
        assert_eq!(lines.keys().collect::<Vec<_>>(), [label], "{to}");
    }
}

#[test]
fn a_line_that_a_variant_drops_is_its_own_change() {
    let diff = edited(&[("wards.rite", "Lasts: until the new moon\n", "")]).json("diff old new");
    assert_eq!(diff["changed"], json!({"Greater Ward": {"lines": {"Lasts": [["until the new moon"], ["8 hours"]]}}}));
}

#[test]
fn a_ritual_with_errors_is_named_and_the_others_are_still_compared() {
    let folder = edited(&[("road.rite", "Power: 1", "Power: 9"), ("wards.rite", "9 HD", "8 HD")]);
    insta::assert_snapshot!(folder.transcript("diff old new") + "\n" + &folder.transcript("diff new old"));
    let ran = folder.rite("diff old new --format json");
    assert_has(&ran.json(), &json!({"removed": [], "uncompared": ["Find Supper"]}));
    assert_eq!((ran.status, ran.codes()), (1, vec!["out-of-range".to_owned()]));
}

#[test]
fn a_copy_in_the_same_campaign_can_be_compared_with_its_original() {
    let folder = edited(&[("wards.rite", "9 HD", "8 HD")]);
    folder.write("old/copy.rite", folder.read("new/wards.rite"));
    assert_eq!(folder.json("diff old/wards.rite old/copy.rite")["changed"]["Drown the Bells"]["cost"], json!([9, 8]));
}

#[test]
fn rituals_of_one_name_are_matched_by_their_files() {
    let [weak, strong, stronger] = [1, 5, 6].map(|power| format!("Ritual: Ward\nSystem: osr\nBase power: {power}\n"));
    let folder = Folder::with(&[("old/a.rite", &weak), ("old/b.rite", &strong), ("new/b.rite", &stronger)]);
    assert_has(&folder.json("diff old new"), &json!({"removed": ["Ward"], "changed": {"Ward": {"power": [5, 6]}}}));
}

#[test]
fn two_figures_that_trade_places_are_noticed() {
    let folder = edited(&[("wards.rite", "Brom, militia", "Brom pays 2, Tilly pays 4, militia")]);
    edit(&folder, "old/wards.rite", "Brom, militia", "Brom pays 4, Tilly pays 2, militia");
    let pledges = json!([["Brom, pays 4", "Tilly, pays 2"], ["Brom, pays 2", "Tilly, pays 4"]]);
    assert_eq!(folder.json("diff old new")["changed"]["Ward the Village"]["lines"]["Participants"], pledges);
}

#[test]
fn a_participant_who_levels_up_is_no_change_to_the_line() {
    let folder =
        edited(&[("wards.rite", "Brom, militia", "Brom, Tilly, militia"), ("campaign.rite", "24 HP", "30 HP")]);
    let lines = &folder.json("diff old new")["changed"]["Ward the Village"]["lines"];
    assert_eq!(*lines, json!({"Participants": [[], ["Tilly"]]}));
}

#[test]
fn an_untouched_ritual_changes_when_the_roster_gains_or_loses_a_name_in_it() {
    let ritual = "Ritual: Ward\nSystem: osr\nBase power: 3\nCaster: Ida, level 4, Wisdom 14\n";
    let folder = Folder::with(&[
        ("old.rite", ritual),
        ("new.rite", &format!("Character: Ida, level 4, Wisdom 14, 9 HP\n{ritual}")),
    ]);
    folder.write("few.rite", format!("Character: goblins, 1 HD\nCharacter: Ida, 30 HP\n{ritual}Targets: 2 goblins\n"));
    folder.write("big.rite", folder.read("few.rite").replace("goblins, 1 HD", "goblin, 3 HD"));
    assert_eq!(folder.json("diff old.rite new.rite")["changed"], json!({}));
    assert_eq!(folder.json("diff few.rite big.rite")["changed"]["Ward"]["cost"], json!([2, 6]));
    assert_eq!(folder.json("diff big.rite few.rite")["changed"]["Ward"]["cost"], json!([6, 2]));
}

#[test]
fn words_that_trade_places_or_trail_a_figure_are_noticed() {
    for (old, new) in [
        (
            "Preparation: salt, -1, 1 hour\nPreparation: a heart, -3, 1 hour",
            "Preparation: salt, -3, 1 hour\nPreparation: a heart, -1, 1 hour",
        ),
        ("Lasts: until the king kills the dragon", "Lasts: until the dragon kills the king"),
        ("Lasts: 1 hour or until dawn", "Lasts: 1 hour or until the bell rings"),
        ("Preparation: fast, -1, 1 hour", "Preparation: fast, naked, -1, 1 hour"),
    ] {
        let [was, is] = [old, new].map(|lines| format!("Ritual: W\nSystem: osr\nBase power: 5\n{lines}\n"));
        let changed = &Folder::with(&[("old.rite", &was), ("new.rite", &is)]).json("diff old.rite new.rite")["changed"];
        assert!(changed["W"].is_object(), "{new}");
    }
}

#[test]
fn a_character_with_a_former_name_is_the_same_character() {
    let files =
        [("old.rite", "Character: Tilly, level 2\n"), ("new.rite", "Character: Matilda, level 3\nFormerly: Tilly\n")];
    let out = Folder::with(&files).rite("diff old.rite new.rite").out;
    assert!(out.ends_with("Matilda (character)\n  name: Tilly -> Matilda\n  level: 2 -> 3\n"), "{out}");
}
