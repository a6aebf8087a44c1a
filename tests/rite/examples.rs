//! Every example is sound, tidy and runs.

use ritewright::systems;

use crate::support::{Folder, files_under, project, shown};

#[test]
fn all_pass_a_strict_check_and_are_formatted() {
    let folder = Folder::copy_of("examples");
    for call in ["check --strict", "fmt --check"] {
        let ran = folder.rite(call);
        assert_eq!(ran.status, 0, "{}{}", ran.out, ran.err);
    }
}

#[test]
fn each_system_has_six_that_use_every_label() {
    for system in systems::ALL {
        let files = files_under(&project(&format!("examples/{}", system.key.replace('_', "-"))));
        let text: String = files.iter().map(|file| std::fs::read_to_string(file).unwrap()).collect();
        let script = [ritewright::casting::parse(ritewright::syntax::Source::new("all.rite", text))];
        let scope = ritewright::casting::scope(&script);
        let gathered = scope.rituals.iter().map(|ritual| scope.gather(ritual.entry, 0, Some(&system.dialect)));
        let used: Vec<_> = gathered
            .flat_map(|gathered| gathered.fields)
            .flat_map(|field| [field.label.name, field.name.text])
            .collect();
        let unused: Vec<_> =
            system.dialect.labels.iter().map(|label| label.name).filter(|name| !used.contains(name)).collect();
        assert!(files.len() >= 6 && unused.is_empty(), "{} lacks {unused:?}", system.title);
    }
}

#[test]
fn traces() {
    for (file, calls) in [
        ("heartbreaker/ward-the-village", &["--roll 12", "--roll 17,9,4 --roll Brom=15,5 --seed 1"][..]),
        ("heartbreaker/drown-the-fleet", &["--roll 17"]),
        ("heartbreaker/bridge-of-mist", &["--roll 3,9 --with 'Caster: Odo, level 3, Wisdom 12'"]),
        (
            "heartbreaker/lullabies",
            &["'Lullaby for a Guardroom' --roll 13", "'lullaby for a castle' --roll 9,13 --roll Hilde=2"],
        ),
        ("heartbreaker/last-light", &["--roll 1"]),
        ("heartbreaker/kings-harvest", &["--roll 16"]),
        ("five-by-five/find-supper", &["--roll 13", "--roll 3", "--roll 20"]),
        (
            "five-by-five/look-the-other-way",
            &["--roll 9 --roll 'railroad bull=9' --roll deputies=3,9,15 --roll bloodhound=6"],
        ),
        ("five-by-five/lucky-spike", &["--roll 11", "--roll 20,3"]),
        ("five-by-five/hold-the-trestle", &["--roll 10,8,5 --roll distraction=7"]),
        ("five-by-five/raise-ben", &["--roll 13 --roll Conductor=14", "--roll 19", "--roll 20 --with Backlash:"]),
        (
            "five-by-five/crow-for-a-night",
            &["'Crow for a Night' --roll 9 --roll Dutch=7 --roll 'Little Joe=12'", "'Crow for Good' --roll 20"],
        ),
    ] {
        let calls: Vec<String> = calls.iter().map(|call| format!("run ritual.rite {call}")).collect();
        let script = std::fs::read_to_string(project(&format!("examples/{file}.rite"))).unwrap();
        let trace = shown(&script, &calls.iter().map(String::as_str).collect::<Vec<_>>());
        assert!(
            trace.lines().skip(script.lines().count()).all(|line| line.starts_with('$') || line.chars().count() <= 80),
            "{trace}"
        );
        insta::assert_snapshot!(file.split_once('/').unwrap().1, trace);
    }
}
