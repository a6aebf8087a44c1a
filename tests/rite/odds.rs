//! The odds are the count over every sequence of dice through `run`.

use std::collections::BTreeMap;

use proptest::prelude::*;
use ritewright::casting::{Cast, Ritual};
use ritewright::dice::{Asker, Fraction, Question, Table};
use ritewright::rules::Datum;
use serde_json::{Value, json};

use crate::generate;
use crate::support::{assert_has, seeded, shown};
use crate::trial::{odds, with_ritual};

/// Answers every roll from a list of wheels, which it grows as rolls are asked for. All dice here are single dice.
struct Odometer {
    wheels: Vec<(i64, i64, i64)>,
    next: usize,
}

impl Asker for Odometer {
    fn roll(&mut self, question: &Question<'_>) -> Option<i64> {
        if self.next == self.wheels.len() {
            let (lowest, highest) = question.die.range();
            self.wheels.push((lowest, lowest, highest));
        }
        self.next += 1;
        Some(self.wheels[self.next - 1].0)
    }

    fn choose(&mut self, _: &str, _: &[String]) -> Option<usize> {
        None
    }
}

fn every_run(ritual: &Ritual<'_>, mut visit: impl FnMut(&Cast, Fraction)) {
    let (castable, mut dice) = (ritual.castable().unwrap(), Odometer { wheels: Vec::new(), next: 0 });
    loop {
        dice.next = 0;
        let cast = ritual.cast(castable.as_ref(), Table::new(Vec::new(), 0).asking(&mut dice)).unwrap();
        visit(
            &cast,
            Fraction::new(
                1_u8,
                dice.wheels.iter().map(|(_, lowest, highest)| (highest - lowest + 1) as u64).product::<u64>(),
            ),
        );
        while dice.wheels.last().is_some_and(|(face, _, highest)| face == highest) {
            dice.wheels.pop();
        }
        let Some((face, ..)) = dice.wheels.last_mut() else { return };
        *face += 1;
    }
}

/// The chance of each outcome and of each count that `count` gives, and the mean of what `measure` gives.
fn counted(
    script: &str,
    count: impl Fn(&Ritual<'_>, &Cast) -> usize,
    measure: impl Fn(&Cast) -> i64,
) -> (Value, Vec<Fraction>, Fraction) {
    let tally = |ritual: &Ritual<'_>| {
        let mut outcomes: BTreeMap<&str, Fraction> =
            ritual.system.outcomes.iter().map(|outcome| (outcome.key, Fraction::ZERO)).collect();
        let (mut counts, mut mean) = (vec![Fraction::ZERO; 3], Fraction::ZERO);
        every_run(ritual, |cast, chance| {
            *outcomes.get_mut(cast.casting.outcome.key).unwrap() += &chance;
            counts[count(ritual, cast)] += &chance;
            mean += &(&chance * &Fraction::whole(measure(cast).unsigned_abs()));
        });
        assert!(outcomes.values().cloned().sum::<Fraction>().is_one());
        (outcomes.iter().map(|(key, chance)| (*key, chance.to_string())).collect(), counts, mean)
    };
    with_ritual(script, "", tally).unwrap()
}

fn detail(cast: &Cast, key: &str) -> Option<Datum> {
    cast.casting.details.iter().find(|(name, _)| *name == key).map(|(_, datum)| datum.clone())
}

proptest! {
    #![proptest_config(seeded(6))]

    #[test]
    fn heartbreaker_odds_equal_the_count(script in generate::heartbreaker()) {
        let down = |ritual: &Ritual<'_>, cast: &Cast| {
            let lost = |name: &str| cast.casting.changes.iter().filter(|change| change.name == name).map(|change| change.total()).sum::<i64>();
            let hp = &ritewright::script::creature::HP;
            ritual.design.creatures().iter().filter(|creature| creature.stat(hp).is_some_and(|hp| hp + lost(&creature.name) <= 0)).count()
        };
        let (outcomes, counts, lost) = counted(&script, down, |cast| cast.casting.changes.iter().map(|change| change.total()).sum());
        let down: Vec<String> = counts.iter().map(Fraction::to_string).collect();
        assert_has(&odds(&script, ""), &json!({"outcomes": outcomes, "down": down, "expected": {"hp_lost": lost.to_string()}}));
    }
}

proptest! {
    #![proptest_config(seeded(16))]

    #[test]
    fn five_by_five_odds_equal_the_count(script in generate::five_by_five()) {
        let affected = |_: &Ritual<'_>, cast: &Cast| if let Some(Datum::Number(count)) = detail(cast, "affected") { count as usize } else { 0 };
        let (outcomes, counts, held) = counted(&script, affected, |cast| i64::from(detail(cast, "concentration") == Some(Datum::Word("held"))));
        let got = odds(&script, "");
        prop_assert_eq!(&got["outcomes"], &outcomes);
        for (got, want) in got["affected"].as_array().into_iter().flatten().zip(&counts) {
            prop_assert_eq!(got, &want.to_string());
        }
        let success = with_ritual(&script, "", |ritual| ritual.chance().unwrap()).unwrap();
        if let (Some(got), Some(want)) = (got["concentration"].as_str(), held.over(&success)) {
            prop_assert_eq!(got, want.to_string());
        }
    }
}

#[test]
fn a_crowd_has_a_list_up_to_200_and_then_a_mean() {
    let script =
        "Ritual: R\nSystem: osr\nCaster: Ida, level 1, Wisdom 10, 99 HP\nBase power: 0\nBacklash damage: 2d6\n";
    // Half the castings fail, half the saves do, and 2d6 is 11 or more in 3 of 36: each goes down 1 time in 48.
    let small = odds(script, "Participants: 199 men, 11 HP, save 11");
    assert_eq!((small["down"].as_array().unwrap().len(), &small["down_mean"]), (201, &json!("199/48")));
    assert_has(&odds(script, "Participants: 96,000 men, 11 HP, save 11"), &json!({"down": null, "down_mean": "2000"}));
}

#[test]
fn the_screens() {
    let example = |name: &str| std::fs::read_to_string(crate::support::project(name)).unwrap();
    let what_if = "odds ritual.rite --add 'Preparation: night'";
    insta::assert_snapshot!(
        "heartbreaker",
        shown(&example("examples/heartbreaker/ward-the-village.rite"), &["odds ritual.rite", what_if])
    );
    for name in ["look-the-other-way", "hold-the-trestle", "lucky-spike"] {
        insta::assert_snapshot!(
            name,
            shown(&example(&format!("examples/five-by-five/{name}.rite")), &["odds ritual.rite"])
        );
    }
}
