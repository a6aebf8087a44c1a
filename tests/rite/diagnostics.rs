//! How each problem is worded and drawn, and what `--fix` does about it.

use ritewright::systems::LANGUAGE;

use crate::support::{Folder, shown};
use crate::trial::codes;

#[test]
fn each_code_has_an_example_that_shows_it_and_a_mend_that_works() {
    for (code, example) in LANGUAGE.codes().filter_map(|code| Some((code, code.example.as_ref()?))) {
        assert!(codes(example.script).contains(&code.name), "{}: {:?}", code.name, codes(example.script));
        assert_eq!(codes(&example.mended()), [""; 0], "{}", code.name);
        insta::assert_snapshot!(code.name, shown(example.script, &["check ritual.rite"]));
    }
}

#[test]
fn one_run_reports_every_mistake() {
    let script = "Character: Sister Maren, level 4 cleric, Wisdom 14, 18 HP\n\nRitual: Everything at Once\nSystem: heartbreaker\n\
                  Caster: Sister Marn\nLabor: a party, an encountr\nPreparations: two nights\nTargets: 2 ogres and 3 orcs, 1 HD\n\
                  Duration: 3 days\nLasts 3 days\nBonus: -1, dark\nRule: ties succed\nAllow: unpayable\nBacklash damage: lots\n\
                  Colour: red\nbring snacks\n";
    insta::assert_snapshot!(shown(script, &["check"]));
}

const FIXABLE: &str = "Character: Ida, level 5 cleric, Wisdom 14, 20 HP\r\n\r\nRitual: A\r\nSystem: osr\r\n\
                       Caster: Ida (level 4, Wis 13), 12/19 HP  # mind\r\nLabr: party, round\r\nPower level: 3 (old)\r\nChance: 50.5%\r\nLasts 3 days\r\n";

#[test]
fn fix_applies_the_sure_fixes_and_diff_only_shows_them() {
    let folder = Folder::with(&[("a.rite", FIXABLE)]);
    let diff = folder.rite("check --diff");
    assert!(
        diff.status == 1 && diff.out.contains("+Labor: party, round") && folder.read("a.rite") == FIXABLE,
        "{diff:?}"
    );
    assert_eq!(folder.rite("check --fix --strict").status, 0);
    assert_eq!(
        folder.read("a.rite"),
        "Character: Ida, level 5 cleric, Wisdom 14, 20 HP\r\n\r\nRitual: A\r\nSystem: osr\r\n\
         Caster: Ida, 12/20 HP  # mind\r\nLabor: party, round\r\nPower level: 2 (old)\r\nChance: 80%\r\nLasts: 3 days\r\n"
    );
}

#[test]
fn a_guess_or_a_demand_is_never_applied() {
    let script = "Spell: A\nSystem: 5x5\nCaster: Ida, Job 9\nFactors: 1, 1, 1, 1, 1\nPowder: 2\n\nSpell: B\nSystem: 5x5\n\
                  Caster: Ida, Job 9\nDN: 4\nChance: at least 90%\nNote: Mind this.\n  Pennalty: 2\n";
    let folder = Folder::with(&[("a.rite", script)]);
    assert_eq!((folder.rite("check --fix").status, folder.read("a.rite")), (1, script.to_owned()));
}

#[test]
fn formats() {
    let script =
        "Spell: Zoë’s 100% 🔥\nSystem: 5x5\nTarget: Zoë 🔥, Nerve 11\nBase DN: 4\n\nSpell: B\nSystem: 5x5\nDN: 50%\n";
    let calls = ["short", "github", "json"].map(|format| format!("check ritual.rite --format {format}"));
    insta::assert_snapshot!(shown(script, &calls.each_ref().map(String::as_str)));
}

#[test]
fn fix_loses_no_figure_of_the_authors_and_leaves_no_false_sum() {
    let script = "Character: Bo, 24 HP\nCharacter: 3 men, 1 HD, 4 HP\n\nRitual: A\nSystem: osr\nLabor: party, round\n\
                  Participants: Bo, 5/20 HP; 2 men, 2 HD each, pay 0\nPower level: 3 + 4 = 7\n";
    let folder = Folder::with(&[("a.rite", script)]);
    folder.rite("check --fix");
    assert_eq!(folder.read("a.rite"), script.replace("5/20", "5/24").replace(" 2 HD each,", ""));
}
