//! Files as they are really saved, and where they are looked for.

use serde_json::json;

use crate::support::{Folder, assert_has};

const CLEAN: &str = "Ritual: Ward\nSystem: heartbreaker\nCaster: Zoë D'Arc, level 4 cleric, Wisdom 14, 18 HP\nParticipants:\n  - Brom, 24 HP, pays 4\n\
                     Intent: Nobody crosses\n  the stream.\nLabor: a party, an encounter\nPreparations: an hour's incantation\n\
                     Targets: 6 goblins, 1-1 HD each\n";

fn utf16(text: &str, to_bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(to_bytes).collect()
}

#[test]
fn each_way_of_saving_gives_the_clean_result() {
    let texts = [
        CLEAN.replace('\n', "\r\n"),
        CLEAN.replace('\n', "\r"),
        format!("\u{feff}{CLEAN}"),
        CLEAN.replace(' ', "\u{a0}"),
        CLEAN.replace('\'', "’").replace('-', "–"),
        CLEAN.to_uppercase(),
        CLEAN.replace(' ', "\t"),
        format!("My spells\n\n{CLEAN}"),
        CLEAN.trim_end().to_owned(),
        CLEAN.replace('\n', "  \n\n"),
        CLEAN.replace('ë', "e\u{308}"),
        CLEAN.replace(' ', "  "),
    ];
    let saved = texts
        .into_iter()
        .map(String::into_bytes)
        .chain([utf16(CLEAN, u16::to_le_bytes), utf16(CLEAN, u16::to_be_bytes)]);
    for bytes in saved {
        let folder = Folder::with(&[]);
        folder.write("mes sorts/Été 1.RITE", &bytes);
        let ran = folder.json("run 'mes sorts/Été 1.RITE' --roll \"zoe d'arc=15\"");
        assert_has(&ran, &json!({"outcome": "success", "totals": {"power": 2, "cost": 6, "needs": 15}}));
        assert_eq!(folder.json("check --strict")["files"], 1);
    }
}

#[test]
fn markdown_has_its_own_line_numbers_with_any_line_end() {
    let notes = "# Notes\n\nPower: not a script\n\n```rite\nSpell: A\nSystem: 5x5\nDN: 4\nColour: red\n```\n\n```text\nSpell: B\n```\n";
    for end in ["\n", "\r\n", "\r"] {
        let ran = Folder::with(&[("a.MD", &notes.replace('\n', end)), ("plain.md", "No blocks.")])
            .rite("check --format json");
        assert_eq!(
            (ran.codes(), &ran.json()["files"], &ran.json()["diagnostics"][0]["line"]),
            (vec!["unknown-label".to_owned()], &json!(1), &json!(9))
        );
    }
}

#[test]
fn bytes_that_are_not_text_are_reported_and_never_rewritten() {
    let latin1 = b"spell:A\nSystem: 5x5\nCastr: Zo\xeb\n";
    let folder = Folder::with(&[]);
    folder.write("a.rite", latin1);
    let ran = folder.rite("check --fix --format json");
    assert_has(&ran.json()["diagnostics"][0], &json!({"code": "not-text", "line": 3, "column": 10}));
    assert!(
        ran.out.contains("save it as UTF-8") && folder.rite("fmt").status == 1 && folder.rite("run a.rite").status == 1
    );
    assert_eq!(std::fs::read(folder.path().join("a.rite")).unwrap(), latin1);
}

#[test]
fn a_rewritten_file_keeps_its_encoding() {
    let folder = Folder::with(&[]);
    folder.write("a.rite", utf16("spell:Zoë\r\n", u16::to_le_bytes));
    folder.rite("fmt");
    assert_eq!(std::fs::read(folder.path().join("a.rite")).unwrap(), utf16("Spell: Zoë\r\n", u16::to_le_bytes));
}

#[test]
fn a_campaign_shares_names_but_not_with_ignored_files_or_nested_campaigns() {
    let ward = "Ritual: Ward\nCaster: Ida\nBase power: 2\n";
    let folder = Folder::with(&[
        ("campaign.rite", "Campaign: C\nSystem: osr\n"),
        ("people/ida.md", "```rite\nCharacter: Ida, level 1, Wisdom 11\n```"),
        ("spells/ward.rite", ward),
        (".gitignore", "drafts/\ncampaign.rite\n"),
        ("drafts/ward.rite", &ward.replace("Ward", "Draft")),
        ("drafts/broken.rite", "Ritual:"),
        ("other/campaign.rite", "Campaign: D\n\nCharacter: Ida, level 9\n"),
    ]);
    assert_eq!(
        [&folder.json("check")["files"], &folder.json("check .")["files"], &folder.json("check spells")["files"]],
        [3, 4, 1]
    );
    for call in ["run ward", "run spells/ward.rite", "run drafts/ward.rite"] {
        assert_eq!(folder.json(call)["totals"]["needs"], 9, "{call}");
    }
    folder.write("campaign.rite", "System: osr\nRule: ties succeed\n");
    assert_eq!(folder.rite("run ward --with 'System: osr'").status, 1, "defaults that can't be read stop the casting");
}

#[test]
fn output_is_in_file_order_whatever_the_threads_do() {
    let folder = Folder::with(&[]);
    (0..60).for_each(|number| folder.write(&format!("d{}/{number:02}.rite", number / 10), "Spell: A\n"));
    let json = folder.rite("check --format json").json();
    let files: Vec<&str> =
        json["diagnostics"].as_array().unwrap().iter().map(|each| each["file"].as_str().unwrap()).collect();
    assert!(files.len() == 60 && files.is_sorted());
}

#[cfg(unix)]
#[test]
fn links_and_permissions() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let folder = Folder::with(&[("real/a.rite", "spell:A\nSytem: 5x5\nDN: 4\n")]);
    let (real, link) = (folder.path().join("real/a.rite"), folder.path().join("link.rite"));
    std::fs::set_permissions(&real, PermissionsExt::from_mode(0o640)).unwrap();
    symlink(&real, &link).unwrap();
    symlink(folder.path(), folder.path().join("real/loop")).unwrap();
    assert_eq!([folder.rite("check --fix link.rite").status, folder.rite("fmt link.rite").status], [0, 0]);
    assert!(link.is_symlink() && real.metadata().unwrap().permissions().mode() & 0o777 == 0o640);
    assert_eq!(
        (folder.read("real/a.rite").as_str(), &folder.json("check")["files"]),
        ("Spell: A\nSystem: 5x5\nDN: 4\n", &json!(1))
    );

    symlink("self.rite", folder.path().join("self.rite")).unwrap();
    let ran = folder.rite("check");
    assert!(
        ran.status == 2 && ran.err.contains("I can't read `self.rite`") && ran.out.contains("Checked 1 file"),
        "{ran:?}"
    );

    folder.write("real/a.rite", "spell:A\n");
    std::fs::set_permissions(&real, PermissionsExt::from_mode(0o440)).unwrap();
    assert_eq!((folder.rite("fmt real").status, folder.read("real/a.rite").as_str()), (2, "spell:A\n"));
}

#[cfg(unix)]
#[test]
fn two_campaigns_that_link_to_one_script_are_both_checked() {
    let folder = Folder::with(&[
        ("beasts.rite", "Character: ogre, 4 HD\n"),
        ("a/campaign.rite", ""),
        ("b/CAMPAIGN.rite", "Ritual: R\n"),
    ]);
    for campaign in ["a", "b"] {
        std::os::unix::fs::symlink("../beasts.rite", folder.path().join(campaign).join("A.rite")).unwrap();
    }
    assert_eq!(folder.rite("check a b --format json").codes(), ["missing-label"]);
}
