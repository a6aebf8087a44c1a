//! Other ways to write the same thing.

use crate::support::Folder;
use crate::{assert_silent, edited};

#[test]
fn a_respelling_is_silent() {
    for edit in [
        ("wards.rite", "Ritual: Ward the Village", "# A remark.\n\n**Ritual:** ward the village"),
        ("wards.rite", "Preparations: an hour's incantation", "Prep: hour"),
        ("wards.rite", "Labor: a party, an encounter", "Labour: encounter, party"),
        ("wards.rite", "Participants: Brom, militia", "Helpers:\n  - 12 militia\n  - [[brom]]"),
        ("wards.rite", "Caster: Sister Maren", "Caster: Sister Maren (Wis 14)"),
        ("wards.rite", "20 goblins, 1 HD each", "goblins x20 (HD 1)"),
        ("wards.rite", "forget\n  what they", "forget what\n    they"),
        ("wards.rite", "Lasts: 8 hours", "Lasts: one night\nCost: 19\nAllow: stale-total"),
        ("wards.rite", "1d6, half on save", "D6 (half on a save)"),
        ("wards.rite", "Penalty: 2, the chapel is holy ground", "Penalty: the chapel is holy ground (-2)"),
        ("wards.rite", "Tags: ward, village", "Tags: #village #Ward"),
        ("road.rite", "Reach: 1\nDefinition: 2", "Def 2, Reach 1"),
        ("road.rite", "Symbolic: 1, an empty tin cup", "Symbols: an empty tin cup (1)"),
        ("road.rite", "five by five", "5x5"),
        ("campaign.rite", "Tilly, level 2 thief, Wisdom 11, 9 HP", "Tilly, Thief 2\nHP: 9\nWis: 11"),
    ] {
        let folder = edited(&[edit]);
        assert_silent(&folder, "diff old new");
        assert_silent(&folder, "diff old new --for players");
    }
}

#[test]
fn moving_to_another_file_format_or_encoding_is_silent() {
    let folder = edited(&[]);
    let text = format!("\u{feff}# Wards\n\n```rite\n{}```\n", folder.read("new/wards.rite")).replace('\n', "\r\n");
    folder.write("new/notes/wards.md", text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<u8>>());
    std::fs::remove_file(folder.path().join("new/wards.rite")).unwrap();
    assert_silent(&folder, "diff old new");
}

#[test]
fn formatting_the_examples_is_silent() {
    let folder = Folder::with(&[]);
    ["old", "new"].iter().for_each(|name| folder.copy_in("examples", name));
    assert_eq!(folder.rite("fmt new").status, 0);
    assert_silent(&folder, "diff old new");
}

#[test]
fn writing_out_what_a_base_gave_is_silent() {
    let base = "Ritual: Base\nSystem: osr\nBase power: 2\n\nRitual: Child\n";
    let [old, new] = ["Based on: Base\n", "System: osr\nPower: 2\n"].map(|lines| format!("{base}{lines}"));
    assert_silent(&Folder::with(&[("old.rite", &old), ("new.rite", &new)]), "diff old.rite new.rite");
}

#[test]
fn a_line_of_statistics_written_out_in_full_is_silent() {
    let spell = "Spell: Lance\nSystem: ars magica\nDesign: Base 10, +2 Voice\n";
    let old = format!("{spell}Arts: CrIg\nR: Voice, D: Mom, T: Ind\nCaster: Ignatia, Cr 10, Ig 12\n");
    let new = format!(
        "{spell}Arts: Creo Ignem\nRange: Voice\nDuration: Momentary\nTarget: Individual\nCaster: Ignatia\nIgnem: 12\nCreo: 10\n"
    );
    assert_silent(&Folder::with(&[("old.rite", &old), ("new.rite", &new)]), "diff old.rite new.rite");
}
