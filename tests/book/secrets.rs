//! The players' copy must not leak.

use crate::support::Folder;
use crate::{book, handouts};

const CAMPAIGN: &str = "\
# xyzzy1
Campaign: xyzzy2
System: heartbreaker
Note: xyzzy3

Character: Maren, level 4 cleric, Wisdom 14, 18 HP, Job 12
Audience: players
Note: xyzzy4
Formerly: xyzzy5

Character: Lord xyzzyA, level 9, Wisdom 17, 40 HP, Job 15
";

const RITUALS: &str = "\
Ritual: xyzzy base
Intent: xyzzy6
Effect: xyzzy7
Labor: a party, an adventure
Tags: xyzzy8

Ritual: Open Ward # xyzzy9
Based on: xyzzy base
Audience: players
Caster: Lord xyzzyA
Participants: xyzzyB, level 1, 9 HP
Targets: 3 xyzzyCs, 1 HD each
Sacrifice: xyzzyD, 1 HD, against cost
Penalty: 2, xyzzyE
Bonus: 1, xyzzyF
Backlash: xyzzyG
Backlash damage: 1d6
Secret: xyzzyH

Ritual: xyzzy variant
Based on: Open Ward

Spell: xyzzy pattern
System: five by five
Power: 3, xyzzyI
Overtness: 1
Duration: 1
Reach: 1
Definition: 1

Spell: Open Spark
Based on: xyzzy pattern
Audience: players
Caster: xyzzyJ, Job 13, Nerve 9
Targets: xyzzyK, resists with Nerve 11
Lasts: while concentrating
Distractions: 7, xyzzyL
At degree: 5, xyzzyM
Miscast: xyzzyN
Backlash: mark, xyzzyO
Makes: xyzzyP
";

fn campaign(roster: &str, rituals: &str) -> Folder {
    Folder::with(&[("campaign.rite", roster), ("xyzzy-folder/xyzzy-file.rite", rituals)])
}

#[test]
fn a_marker_in_every_other_place_is_nowhere_in_the_file() {
    let folder = campaign(CAMPAIGN, RITUALS);
    for text in handouts(&folder) {
        assert!(["Open Ward", "Open Spark", "Maren", "a party, an adventure"].iter().all(|shown| text.contains(shown)));
        assert!(!text.to_lowercase().contains("xyzzy"), "{text}");
    }
    let whole = book(&folder, "gm", "gm.html");
    for marker in "678ABCDEFGHIJKLMNOP".chars() {
        assert!(whole.contains(&format!("xyzzy{marker}")), "the GM's copy lacks {marker}");
    }
}

#[test]
fn a_hidden_casters_figures_change_no_byte() {
    let stronger = campaign(&CAMPAIGN.replace("level 9", "level 2"), &RITUALS.replace("Job 13", "Job 7"));
    assert_eq!(handouts(&campaign(CAMPAIGN, RITUALS)), handouts(&stronger));
}

#[test]
fn hidden_rituals_and_characters_change_no_byte() {
    let crowd: String = (0..60).map(|n| format!("Character: \"Spy {n}\", level 20, Wisdom 18, 30 HP\n")).collect();
    let rituals = format!("Ritual: Open Ward 2\nBase power: 1\n\n{RITUALS}");
    assert_eq!(handouts(&campaign(CAMPAIGN, RITUALS)), handouts(&campaign(&(crowd + CAMPAIGN), &rituals)));
}

#[test]
fn the_gm_is_told_what_a_base_kept_out() {
    insta::assert_snapshot!(campaign(CAMPAIGN, RITUALS).transcript("book --for players -o book.html"));
}

#[test]
fn a_campaigns_default_shows_rituals_but_no_character_and_a_base_can_still_hide() {
    let script = "Campaign: Open\nSystem: osr\nAudience: players\n\nCharacter: Villain, level 3, Wisdom 12\n\n\
                  Ritual: Common\nBase power: 1\nIntent: Shared words.\n\nRitual: Common Two\nBased on: Common\n\n\
                  Ritual: Dark\nAudience: GM\nBase power: 1\n\nRitual: Dark Two\nBased on: Dark\n";
    for text in handouts(&Folder::with(&[("campaign.rite", script)])) {
        assert!(text.contains("Common Two") && text.matches("Shared words.").count() == 2);
        assert!(!text.contains("Dark") && !text.contains("Villain"));
    }
}

#[test]
fn a_caster_listed_among_the_participants_leaves_the_design_whole() {
    let script = "Ritual: Ward\nSystem: osr\nAudience: players\nCaster: Aldo, level 3, Wisdom 12, 9 HP\n\
                  Participants: Aldo, pays 2\nBase power: 3\nTargets: 2 HD\n";
    let text = book(&Folder::with(&[("ward.rite", script)]), "players", "book.md");
    assert!(text.contains("**Power 3 · Cost 2**") && text.contains("**Targets:** 2 HD"), "{text}");
}

#[test]
fn a_hidden_base_lends_its_figures_and_none_of_its_own_words() {
    let script = "\
Ritual: Dark Ward
System: heartbreaker
Labor: a party, an adventure
Preparations:
  - an hour's incantation
  - xyzzy salt and xyzzy iron, -3, 2 days
Lasts: until xyzzy, or 1347

Ritual: Ward
Based on: Dark Ward
Audience: players

Ritual: Long Ward
Based on: Dark Ward
Audience: players
Lasts: until the thaw

Spell: Dark Spark
System: five by five
Base DN: 3
Lasts: one xyzzy battle

Spell: Spark
Based on: Dark Spark
Audience: players

Spell: Dark Lamp
System: ars magica
Arts: Cr(Re)Ig
R: Touch, D: Xyzzy, T: Ind
Design: Base 4, +1 Touch, +2 Xyzzy, +1 xyzzy (of salt, xyzzy)
Lasts: 8 hours

Spell: Lamp
Based on: Dark Lamp
Audience: players
";
    let folder = Folder::with(&[
        ("new/campaign.rite", script),
        ("old/campaign.rite", &script.replace("-3", "-2").replace("1347", "1348")),
    ]);
    let ran = folder.rite("book new --for players -o book.md");
    assert_eq!(ran.status, 0, "{ran:?}");
    let text = folder.read("book.md");
    for shown in [
        "incantation",
        "unnamed (-3)",
        "until the thaw",
        "Base 4, +1 Touch",
        "+2 unnamed",
        "8 hours",
        "**Arts:**",
        "Individual",
    ] {
        assert!(text.replace('\\', "").contains(shown), "no `{shown}` in {text}");
    }
    let diff = folder.rite("diff old new --for players").out;
    assert!(diff.contains("unnamed"), "{diff}");
    for text in [text, diff] {
        assert!(["xyzzy", "salt", "1347"].iter().all(|secret| !text.to_lowercase().contains(secret)), "{text}");
    }
}

#[test]
fn an_audience_of_nobody_is_a_secret() {
    let script =
        "Campaign: C\nAudience: players\n\nRitual: Secret Doom\nSystem: osr\nBase power: 3\nAudience: nobody\n";
    assert!(
        !crate::book(&crate::support::Folder::with(&[("campaign.rite", script)]), "players", "book.md")
            .contains("Doom")
    );
}
