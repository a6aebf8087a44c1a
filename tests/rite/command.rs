//! The command line itself: calls, statuses, prompts and the smaller commands.

use ritewright::systems::{self, LANGUAGE};
use serde_json::json;

use crate::support::{Folder, assert_has, shown};

const TWO: &str = "Ritual: =Ward\nSystem: osr\nCaster: Ida, level 4, Wisdom 14, 9 HP\nParticipants: 2 men, 4 HP, 1 HD\nBase power: 2\n\
                   Backlash damage: 2d6\nTags: ward, night\n\nSpell: Supper, \"hot\"\nSystem: 5x5\nCaster: Annie, Job 14\nDN: 4\n\n\
                   Spell: Design\nSystem: 5x5\nDN: 12\n";

#[test]
fn wrong_calls_say_how_to_mend_them() {
    insta::assert_snapshot!(shown(
        TWO,
        &[
            "run ritual.rite",
            "run ritual.rite Desing",
            "run ritual.rite Design",
            "run missing.rite",
            "run Ward",
            "run ritual.rite =Ward --roll 21",
            "run ritual.rite =Ward --roll 20,1,1",
            "run ritual.rite =Ward --roll Ada=3",
            "run ritual.rite =Ward --roll ten",
            "run ritual.rite =Ward --add 'Base power: 3'",
            "plan ritual.rite =Ward --chance 0.75",
            "explain stail-total",
            "new gurps",
        ]
    ));
}

#[test]
fn errors_that_stop_a_command_come_as_the_json_of_check() {
    let ran = Folder::with(&[]).rite_typing("odds - --format json", "Spell: A\nSystem: 5x5\n");
    assert_eq!((ran.status, ran.codes()), (1, vec!["missing-label".to_owned()]));
}

#[test]
fn a_seed_repeats_and_real_rolls_mix_with_it() {
    let folder = Folder::with(&[("a.rite", TWO)]);
    let fresh = folder.json("run a.rite =Ward --roll 20,_,7 --roll men=_,12");
    assert_eq!(fresh, folder.json(&format!("run a.rite =Ward --roll 20,_,7 --roll men=_,12 --seed {}", fresh["seed"])));
    assert_has(
        &fresh["rolls"][0],
        &json!({"by": "Ida", "for": "casting", "dice": "d20", "result": 20, "source": "table"}),
    );
    assert_has(&fresh["rolls"][1], &json!({"for": "save", "source": "tool"}));
}

#[test]
fn ask_prompts_until_it_gets_a_roll_that_the_die_can_show() {
    let folder = Folder::with(&[("a.rite", TWO)]);
    let ran = folder.rite_typing("run a.rite =Ward --ask --seed 1 --format json", "21\n20\n20\n1\n7\n\n");
    assert!(ran.err.contains("d20 gives 1 to 20") && ran.err.contains("men (2 of 2), save (d20):"), "{}", ran.err);
    let sources: Vec<_> =
        ran.json()["rolls"].as_array().unwrap().iter().take(5).map(|roll| roll["source"].clone()).collect();
    assert_eq!(sources, ["table", "table", "table", "table", "tool"]);
    let chosen = folder.rite_typing("run a.rite 'Supper, \"hot\"' --ask --format json", "20\nbrain\n");
    assert_has(&chosen.json(), &json!({"backlash": "brain", "changes": {"Annie": {"brain": -6}}}));
}

#[test]
fn list() {
    let calls =
        ["list", "list --format csv", "list --tag WARD --with 'Caster: Bo, level 1, Wisdom 9, 5 HP' --format json"];
    insta::assert_snapshot!(shown(TWO, &calls));
}

#[test]
fn new_prints_a_script_that_is_sound_tidy_and_runs() {
    for system in systems::ALL {
        let folder = Folder::with(&[]);
        folder.write("a.rite", folder.rite(&format!("new '{}' 'Ward: the Door'", system.dialect.name)).out);
        assert_eq!([folder.rite("check --strict").status, folder.rite("fmt --check").status], [0, 0]);
        assert_eq!(folder.json("run a.rite")["ritual"], "Ward: the Door");
    }
    assert_eq!(Folder::with(&[]).rite("new osr 'A\nBonus: 9'").status, 2);
}

#[test]
fn every_code_label_rule_and_system_is_explained() {
    let labels = LANGUAGE
        .labels(None)
        .all()
        .iter()
        .chain(LANGUAGE.character_labels().all())
        .chain(LANGUAGE.campaign_labels().all());
    let of_systems =
        LANGUAGE.dialects.iter().flat_map(|dialect| dialect.rules.iter().map(|rule| rule.name).chain([dialect.name]));
    for topic in LANGUAGE.codes().map(|code| code.name).chain(labels.map(|label| label.name)).chain(of_systems) {
        let pages = ritewright::tools::explain::explain(topic);
        assert!(
            pages.first().is_some_and(|page| page.title.to_lowercase().starts_with(&topic.to_lowercase())),
            "{topic}"
        );
    }
    insta::assert_snapshot!(shown(
        "",
        &["explain", "explain overtness", "explain pays-to-zero", "explain osr rulings"]
    ));
}

#[test]
fn every_command_has_an_example_and_is_in_the_man_page_and_the_completions() {
    let folder = Folder::with(&[]);
    let (help, man, completions) =
        (folder.rite("--help").out, folder.rite("man").out, folder.rite("completions bash").out);
    let listed = help.split("Commands:\n").nth(1).unwrap().split("\n\n").next().unwrap();
    let commands = listed
        .lines()
        .filter_map(|line| line.strip_prefix("  ")?.split(' ').next())
        .filter(|name| !["", "help"].contains(name));
    for command in commands {
        let help = folder.rite(&format!("{command} --help")).out;
        assert!(help.contains("Example") && help.lines().all(|line| line.chars().count() <= 80), "{help}");
        assert!(
            man.contains(&format!("RITE {}", command.to_uppercase())) && completions.contains(command),
            "{command}"
        );
    }
}

#[test]
fn a_closed_pipe_ends_the_command_quietly() {
    let folder = Folder::with(&[(
        "a.rite",
        &(0..3000).map(|number| format!("Spell: S{number}\nSystem: 5x5\nDN: 4\n")).collect::<String>(),
    )]);
    let mut child = folder.command("list").spawn().unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
}

#[test]
fn colour_is_for_terminals_and_never_comes_from_a_script() {
    let folder = Folder::with(&[("a.rite", "Spell: \u{1b}[2J\u{9b}A\nSystem: 5x5\nCaster: Ida, Job 9\nDN: 4\n")]);
    let coloured = String::from_utf8(
        folder.command("run a.rite").env_remove("NO_COLOR").env("CLICOLOR_FORCE", "1").output().unwrap().stdout,
    )
    .unwrap();
    assert!(coloured.contains("\u{1b}[1m") && !coloured.contains("\u{1b}[2J"));
    for call in ["run a.rite", "odds a.rite --format json", "list --format csv", "fmt --check"] {
        assert!(!folder.rite(call).out.contains(['\u{1b}', '\u{9b}']), "{call}");
    }
}

#[test]
fn a_stat_is_a_topic_too() {
    assert!(Folder::with(&[]).rite("explain skill").out.contains("after the name and a comma"));
}
