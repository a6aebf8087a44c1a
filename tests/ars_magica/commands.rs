//! The commands that any system gets, and living beside the other systems.

use serde_json::json;

use crate::support::{Folder, assert_has, files_under, project};
use crate::{LANCE, MENDING, VIGIL, WITH_REQUISITE, spell};

#[test]
fn the_examples_are_sound_and_tidy_and_use_every_label() {
    let folder = Folder::copy_of("examples/ars-magica");
    assert_eq!((folder.rite("check --strict").status, folder.rite("fmt --check").status), (0, 0));
    let all: String = files_under(&project("examples/ars-magica"))
        .iter()
        .map(|file| std::fs::read_to_string(file).unwrap())
        .collect();
    let system = ritewright::systems::ALL.iter().find(|system| system.key == "ars_magica").unwrap();
    for label in system.dialect.labels {
        assert!(all.contains(&format!("\n{}:", label.name)), "{}", label.name);
    }
}

#[test]
fn a_new_script_is_sound_and_each_code_is_explained() {
    let folder = Folder::with(&[]);
    folder.write("new.rite", folder.rite("new 'ars magica' Spark").out);
    assert_eq!(folder.rite("check --strict").status, 0);
    assert_has(&folder.json("odds new.rite"), &json!({"ritual": "Spark", "system": "ars_magica"}));
    assert!(folder.rite("explain ars magica").out.contains("Atlas"));
    let system = ritewright::systems::ALL.iter().find(|system| system.key == "ars_magica").unwrap();
    for code in system.dialect.codes {
        let example = code.example.as_ref().unwrap();
        let codes = |script: &str| folder.rite_typing("check - --format json", script).codes();
        assert_eq!((codes(example.script), codes(&example.mended())), (vec![code.name.to_owned()], vec![]));
    }
}

#[test]
fn fmt_keeps_printed_lines_as_they_are() {
    let folder = spell("arts:CrIg\n  r: Voice;  D: Mom, T: Ind, ritual\n(Base: 10, +2 Voice)\nreq: Rego\nlvl: 20");
    folder.rite("fmt spell.rite");
    let tidy = "Arts: CrIg\nr: Voice;  D: Mom, T: Ind, ritual\n(Base: 10, +2 Voice)\nRequisites: Rego\nLevel: 20\n";
    assert_eq!(folder.read("spell.rite"), format!("Spell: Test\nSystem: ars magica\n{tidy}"));
}

#[test]
fn each_option_of_a_plan_gives_its_chance() {
    let roster = "\n\nCharacter: Ada, Cr 14, Re 14, Co 9, Ig 12, Mastery 1\nCharacter: Brom, level 3 fighter, 24 HP";
    let hard = format!("{LANCE}\nPenalty: 14\nCasting: quiet voice");
    for lines in [WITH_REQUISITE, MENDING, VIGIL, &hard] {
        let folder = spell(&format!("{lines}{roster}"));
        for goal in ["", "--chance 95"] {
            let plan = folder.json(&format!("plan spell.rite {goal}"));
            for option in plan["options"].as_array().unwrap().iter().chain([&plan["best_option"]]) {
                let with: String =
                    option["with"].as_array().unwrap().iter().map(|line| format!(" --with {line}")).collect();
                assert!(!with.contains("Brom"));
                assert_eq!(folder.json(&format!("odds spell.rite{with}"))["outcomes"]["success"], option["chance"]);
            }
        }
    }
}

#[test]
fn a_plan_tries_calm_a_show_vis_and_other_casters() {
    let lines = format!("{LANCE}\nPenalty: 17\n\nCharacter: Ada, Cr 20, Ig 20");
    let plan = spell(&lines).rite("plan spell.rite").out;
    for line in ["Casting: calm", "loud voice, exaggerated gestures", "Vis: 1 Creo", "Caster: Ada"] {
        assert!(plan.contains(line), "{line} in {plan}");
    }
    let whispering = spell(&format!("{LANCE}\nPenalty: -17 quiet voice")).rite("plan spell.rite").out;
    assert!(whispering.contains("exaggerated gestures") && !whispering.contains("loud"), "{whispering}");
}

#[test]
fn short_arts_leave_other_systems_names_alone() {
    let script = "Character: Al, level 3 fighter, 12 HP\nCharacter: In 5 HP\nCharacter: Vim 12/14 HP\n\
                  Character: an 8 HD giant\nCharacter: 3 animals, 1 HD each\nCharacter: a wild animal 2 HD\n\
                  Character: Me, Cr 10 In 3, Pe: 2, An 8 Aq 1, Sta +1, Int +3, Per -1\n  Vim 4\n\
                  Character: Maren\nLevel: 4\nWisdom: 14\nHP: 30\n\n\
                  Ritual: Sleep\nSystem: heartbreaker\nCaster: Maren\nBase power: 1\nParticipants: Al, In, Vim\n\
                  Targets: the giant; animals; the wild animal\n\n\
                  Spell: Calf\nSystem: ars magica\nArts: CrAn\nR: Touch, D: Sun, T: Ind\nCaster: Me\nLevel: 30\n";
    let listed = Folder::with(&[("all.rite", script)]).json("list all.rite");
    assert_has(&listed["rituals"][0]["totals"], &json!({"cost": 13, "needs": 16}));
    assert_has(&listed["rituals"][1]["totals"], &json!({"level": 30, "score": 19}));
}

fn covenant() -> Folder {
    let folder = Folder::copy_of("examples/ars-magica");
    folder.write("campaign.rite", "Campaign: The Covenant\n");
    folder
}

#[test]
fn the_journal_keeps_long_term_fatigue_and_warping() {
    let folder = covenant();
    let aldith = || folder.json("status")["characters"]["Aldith"].clone();
    folder.json("run 'Keep the Granary' --roll 0,2 --record");
    assert_has(&aldith(), &json!({"fatigue": 4, "warping": 2}));
    assert_eq!(folder.json("odds 'Keep the Granary'")["totals"]["score"], 12 - 5);
    folder.json("run 'Keep the Granary' --roll 9 --record");
    assert_eq!(folder.rite("odds 'Keep the Granary' --format json").codes(), ["cannot-take-part"]);
    assert_eq!(folder.rite("pass '2 days' --rest").status, 0);
    assert_has(&aldith(), &json!({"fatigue": 3, "warping": 2}));
}

#[test]
fn a_diff_sees_a_changed_range_and_not_a_changed_spelling() {
    let before = format!("Spell: Lance\nSystem: ars magica\n{}\n", LANCE.replace("Level: 20\n", ""));
    let respelt = before
        .replace("CrIg", "Creo Ignem")
        .replace("Mom", "Momentary")
        .replace("Design: Base 10, +2 Voice", "(base 10, voice +2)");
    let further = respelt.replace("Voice", "Sight").replace("voice +2", "+3 Sight");
    let folder = Folder::with(&[("a.rite", &before), ("b.rite", &respelt), ("c.rite", &further)]);
    assert_eq!(folder.json("diff a.rite b.rite")["changed"], json!({}));
    assert_eq!(folder.json("diff a.rite c.rite")["changed"]["Lance"]["level"], json!([20, 25]));
}
