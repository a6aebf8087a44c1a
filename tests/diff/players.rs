//! `--for players` keeps to what their book may show.

use serde_json::json;

use crate::support::Folder;
use crate::support::assert_has;
use crate::{assert_silent, edited};

#[test]
fn a_change_to_a_secret_is_no_change_to_them() {
    for edit in [
        ("wards.rite", "turns inward", "turns outward"),
        ("wards.rite", "is not covered", "is covered"),
        ("wards.rite", "20 goblins", "20 kobolds"),
        ("wards.rite", "ward, village", "trap"),
        ("wards.rite", "Caster: Sister Maren", "Caster: the Pale Miller"),
        ("wards.rite", "Ritual: Drown the Bells", "Ritual: Still the Bells"),
        ("wards.rite", "Ritual: Drown", "Ritual: False Ward\nBased on: Greater Ward\n\nRitual: Drown"),
        ("campaign.rite", "level 7", "level 9"),
        ("campaign.rite", "Character: 12", "Character: Spy, level 1, Wisdom 9\nCharacter: 12"),
        ("campaign.rite", "The Mill Stream", "The Miller's Revenge\nHealing: 2"),
        ("campaign.rite", "9 HP", "9 HP\nNote: She is the heir."),
    ] {
        assert_silent(&edited(&[edit]), "diff old new --for players");
    }
}

#[test]
fn they_see_figures_and_never_the_reason() {
    let folder = edited(&[
        ("campaign.rite", "System: heartbreaker", "System: heartbreaker\nRule: naturals count"),
        ("wards.rite", "Lasts: 8 hours", "Lasts: 1 day\nPenalty: 2, the Miller's curse"),
        ("wards.rite", "20 goblins", "21 goblins"),
    ]);
    let calls = ["", " --format json"].map(|format| folder.transcript(&format!("diff old new --for players{format}")));
    assert!(!["curse", "goblin", "naturals", "through", "needs"].iter().any(|secret| calls.concat().contains(secret)));
    insta::assert_snapshot!(calls.join("\n"));
}

#[test]
fn what_was_hidden_is_new_and_has_no_past() {
    let folder = edited(&[
        ("wards.rite", "Tags: curse, village\nIntent: No bell", "Audience: players\nIntent: One bell"),
        ("campaign.rite", "level 7 magic-user, Wisdom 16, 21 HP", "level 1, Wisdom 16, 21 HP\nAudience: players"),
    ]);
    let added = json!({"added": ["Drown the Bells"], "changed": {}, "characters": {"added": ["Pale Miller"]}});
    assert_has(&folder.json("diff old new --for players"), &added);
    assert_has(&folder.json("diff new old --for players"), &json!({"removed": ["Drown the Bells"], "changed": {}}));
}

#[test]
fn errors_never_reach_their_text() {
    let folder = edited(&[("wards.rite", "Targets: 9 HD", "Targest: 9 HD")]);
    for format in ["human", "json"] {
        let ran = folder.rite(&format!("diff old new --for players --format {format}"));
        assert!(ran.status == 1 && !ran.out.contains("Targest") && !ran.out.contains("wards"), "{ran:?}");
        assert!(if format == "json" { ran.codes() == ["unknown-label"] } else { ran.out.is_empty() }, "{ran:?}");
        let ran = folder.rite(&format!("diff new old --for players --format {format}"));
        assert!(ran.status == 0 && !(ran.out + &ran.err).contains("Bells"));
    }
}

#[test]
fn a_character_who_levels_up_has_new_chances_at_rituals_that_never_name_them() {
    let script = "Campaign: C\nAudience: players\n\nCharacter: Ida, level 4, Wisdom 10\nAudience: players\n\n\
                  Character: Bo, level 1, Wisdom 10\nAudience: players\n\nRitual: Ward\nSystem: osr\nBase power: 3\n";
    let folder = Folder::with(&[("old.rite", script), ("new.rite", &script.replace("level 4", "level 5"))]);
    let changed = &folder.json("diff old.rite new.rite --for players")["changed"]["Ward"];
    assert_eq!(changed["chances"], serde_json::json!({"Ida": ["1/2", "11/20"]}));
}

#[test]
fn a_roster_in_another_order_changes_only_the_chances_that_moved() {
    let old = "Character: Bo, level 2 cleric, Wisdom 9, 20 HP\nAudience: players\nCharacter: Ida, level 4, Wisdom 14\n\n\
               Ritual: W\nSystem: osr\nAudience: players\nCaster: Ida, 30 HP\nParticipants: Ida\nBase power: 3\nTargets: 4 HD\n";
    let new = format!("Character: Cy, level 1 thief, 3 HP\n{}", old.replace("level 2", "level 3"));
    let ran = Folder::with(&[("old.rite", old), ("new.rite", &new)]).json("diff old.rite new.rite --for players");
    assert_eq!(ran["changed"], json!({}));
}
