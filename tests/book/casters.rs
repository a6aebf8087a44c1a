//! The book tries each character on a ritual that it has read once. That gives what `--with "Caster: …"` gives.

use ritewright::casting::{self, Situation};
use ritewright::script::WhatIf;
use ritewright::syntax::Source;

use crate::support::{files_under, project};

const ROSTER: &str = "\
Character: Ida, level 4 cleric, Wisdom 14, 30 HP, Job 14, Nerve 12
Character: Frail Bo, level 2 thief, Wisdom 9, 2 HP, Job 11
Character: Unsaved Una, level 3, Wisdom 11, Job 9, Skill 2, Nerve 8
Character: Quinta, Creo 15, Corpus 9, Ignem 12, Rego 9, Aquam 7, Stamina 1, Communion 30, Vigil 60
Character: Novice Nan, Creo 1, Corpus 1, Rego 1
Character: Weary Wat, Creo 20, Corpus 20, Fatigue 5
Character: 3 acolytes, level 1 cleric, Wisdom 12, 9 HP, Job 11
";

const AWKWARD: &str = "
Ritual: Listed Again
System: osr
Caster: Ida
Participants: Ida, pays 3; Frail Bo
Participant: the caster
Base power: 4
Targets: 4 HD

Ritual: Her Own Blood
System: osr
Base power: 4
Sacrifice: Frail Bo, against power

Ritual: Together
System: ars magica
Arts: CrCo
R: Touch, D: Mom, T: Ind
Base: 20
Participant: Marcus, Vigil 30
";

#[test]
fn each_character_has_the_chance_that_a_what_if_gives() {
    let examples = ["heartbreaker", "five-by-five", "ars-magica"].map(|system| project(&format!("examples/{system}")));
    let examples =
        examples.iter().flat_map(|folder| files_under(folder)).map(|file| std::fs::read_to_string(file).unwrap());
    let (mut able, mut unable) = (0, 0);
    for script in examples.chain([AWKWARD.to_owned()]) {
        let scripts = [ROSTER, &script].map(|text| casting::parse(Source::new("a.rite", text)));
        let scope = casting::scope(&scripts);
        for place in 0..scope.rituals.len() {
            let ritual = casting::read(&scope, place, Situation::as_written()).sound().unwrap();
            for (character, entry) in scope.roster.characters.iter().enumerate() {
                let what_if = WhatIf::new(&[format!("Caster: {}", entry.creature.typed_name())], &[]);
                let expected = casting::read(&scope, place, Situation::with(&what_if))
                    .sound()
                    .ok()
                    .and_then(|ritual| ritual.chance());
                assert_eq!(
                    ritual.chance_with(&scope.roster, character, &entry.creature),
                    expected,
                    "{} by {}",
                    ritual.name(),
                    entry.creature.name
                );
                *(if expected.is_some() { &mut able } else { &mut unable }) += 1;
            }
        }
    }
    assert!(able > 30 && unable > 30, "{able} and {unable}");
}
