//! Each option gives the chance it claims, and brute force finds no better one.

use proptest::prelude::*;
use ritewright::casting::{self, Plan, Situation};
use ritewright::dice::Fraction;
use ritewright::rules::Wish;
use ritewright::script::values::Time;
use ritewright::syntax::Source;
use serde_json::json;

use crate::generate;
use crate::support::{Folder, assert_has, seeded, shown};
use crate::trial::with_ritual;

const ROSTER: &str = "Character: Vera, level 6, Wisdom 13, 9 HP, Job 16, Nerve 11\nCharacter: Weak Will, level 1, Wisdom 5, 9 HP, Job 4, Nerve 11\n\n";

fn plan(script: &str, wish: &Wish) -> Plan {
    let scripts = [casting::parse(Source::new("ritual.rite", script))];
    let scope = casting::scope(&scripts);
    let ritual = casting::read(&scope, 0, Situation::as_written()).sound().unwrap();
    casting::plan(&scope, 0, Situation::as_written(), &ritual, ritual.castable().unwrap().as_ref(), wish)
}

fn tried(script: &str, with: &str) -> (Fraction, i64) {
    with_ritual(script, with, |ritual| (ritual.chance().unwrap(), ritual.design.casting_time().minutes())).unwrap()
}

/// `changes` are all there are: lines, points given up and points added.
fn assert_unbeaten(script: &str, wish: &Wish, changes: &[(String, i64, i64)]) {
    let plan = plan(script, wish);
    for option in plan.options.iter().chain(&plan.best) {
        assert_eq!(
            tried(script, &option.lever.with.join("\n")),
            (option.lever.chance.clone(), option.lever.time.minutes()),
            "{:?}",
            option.lever
        );
    }
    let mut best = Fraction::ZERO;
    for (caster, (with, given_up, added)) in ["", "Caster: Vera", "Caster: Weak Will"]
        .iter()
        .flat_map(|caster| changes.iter().map(move |change| (caster, change)))
    {
        let (chance, minutes) = tried(script, &format!("{with}\n{caster}"));
        if wish.within.is_some_and(|within| minutes > within.minutes()) {
            continue;
        }
        best = best.max(chance.clone());
        if wish.chance.as_ref().map_or(chance.is_zero(), |goal| chance < *goal) {
            continue;
        }
        let counts = [i64::from(!caster.is_empty()), *given_up, *added, minutes];
        let compared = plan.options.iter().map(|option| {
            let own = [
                i64::from(option.changes_caster),
                option.lever.given_up,
                option.lever.added,
                option.lever.time.minutes(),
            ];
            let by_chance =
                if wish.chance.is_some() { std::cmp::Ordering::Equal } else { chance.cmp(&option.lever.chance) };
            let orders: Vec<_> =
                own.iter().zip(counts).map(|(own, other)| own.cmp(&other)).chain([by_chance]).collect();
            let is_beaten = orders.iter().all(|order| order.is_ge()) && orders.iter().any(|order| order.is_gt());
            assert!(!is_beaten || option.changes_nothing(), "{with} {caster} beats {:?}", option.lever);
            orders.iter().all(|order| order.is_le())
        });
        assert!(compared.filter(|is_as_good| *is_as_good).count() > 0, "nothing is as good as {with} {caster}");
    }
    assert_eq!(plan.best.map_or(Fraction::ZERO, |best| best.lever.chance), best);
}

fn wish() -> impl Strategy<Value = Wish> {
    let within = prop::option::of(prop::sample::select(vec![0, 7, 60, 600]));
    (prop::option::of(1..=20_u32), within, any::<bool>()).prop_map(|(faces, within, allows_sacrifice)| Wish {
        chance: faces.map(|faces| Fraction::new(faces, 20_u8)),
        within: within.map(Time::Minutes),
        allows_sacrifice,
    })
}

proptest! {
    #![proptest_config(seeded(20))]

    #[test]
    fn heartbreaker_plans(script in generate::heartbreaker(), wish in wish()) {
        let sets = ["none", "hour", "night", "week", "hour, night", "hour, week", "night, week", "hour, night, week"];
        let blood = 0..=if wish.allows_sacrifice { 35 } else { 0 };
        let changes = sets.iter().flat_map(|set| blood.clone().map(move |dice| (format!("Prep: {set}\nSacrifice: {dice} HD, against power"), 0, dice)));
        assert_unbeaten(&(ROSTER.to_owned() + &script), &wish, &changes.collect::<Vec<_>>());
    }

    #[test]
    fn five_by_five_plans(script in generate::five_by_five(), wish in wish()) {
        let spread = |points: i64| ["Symbolic", "Knowledge", "Material", "Requirements"].iter().zip(0..).map(move |(label, at)| format!("{label}: {}\n", (points - 5 * at).clamp(0, 5)));
        let changes: Vec<_> = (0..=16).map(|points| (spread(points).collect::<String>(), 0, points)).collect();
        assert_unbeaten(&(ROSTER.to_owned() + &script), &wish, &changes);
    }
}

const HARD: &str = "Ritual: Still the Water\nSystem: osr\nCaster: Ida, level 3, Wisdom 12, 20 HP\nLabor: army, adventure\nTargets: 4 HD\n\
                    Sacrifice: a goat, 1 HD, against cost\n";

#[test]
fn an_option_stands_by_itself_under_a_what_if() {
    let folder = Folder::with(&[("a.rite", HARD)]);
    let plan = folder.json("plan a.rite --chance 70 --sacrifice --add 'Preparation: a vigil, -1, 3 hours' --add 'Bonus: 1' --with 'Labor: party, invasion'");
    assert_has(&plan, &json!({"reachable": true}));
    for option in plan["options"].as_array().unwrap() {
        let with: String = option["with"].as_array().unwrap().iter().map(|line| format!(" --with {line}")).collect();
        assert_eq!(folder.json(&format!("odds a.rite{with}"))["outcomes"]["success"], option["chance"], "{with}");
    }
}

#[test]
fn the_screens() {
    let calls = [
        "--chance 60%",
        "--chance 25",
        "--chance 95 --within '1 day'",
        "--chance 60 --within '1 hour' --sacrifice",
        "--within '2 hours'",
    ];
    let calls = calls.map(|call| format!("plan ritual.rite {call}"));
    insta::assert_snapshot!("heartbreaker", shown(&format!("{ROSTER}{HARD}"), &calls.each_ref().map(String::as_str)));
    let spell = "Spell: Rain\nSystem: 5x5\nCaster: Ida, Job 13\nFactors: 2, 4, 3, 4, 2\nSymbolic: 5, a dance\nMaterial: 1, a jug\n";
    insta::assert_snapshot!(
        "five_by_five",
        shown(&format!("{ROSTER}{spell}"), &["plan ritual.rite --chance 50", "plan ritual.rite --chance 99"])
    );
}

#[test]
fn only_casters_who_were_not_tried_are_counted_as_such() {
    let poor: String =
        (0..29).map(|number| format!("Character: \"Pauper {number}\", level 9, Wisdom 18, 1 HP\n")).collect();
    let script = format!(
        "{poor}Character: Vera, level 6, Wisdom 13, 9 HP\nRitual: R\nSystem: osr\nCaster: Ida, level 1, Wisdom 9, 9 HP\nBase power: 3\nTargets: 4 HD\n"
    );
    let plan = plan(&script, &Wish::default());
    assert_eq!((plan.untried_casters, plan.options.iter().any(|option| option.changes_caster)), (0, true));
}

#[test]
fn an_option_keeps_what_was_added_however_that_line_is_joined() {
    let script = "Ritual: R\nSystem: osr\nCaster: Ida, level 1, Wisdom 9\nBase power: 3\nBonus: 1, a holy day\n";
    let folder = Folder::with(&[("a.rite", script)]);
    let lines = |added: &str| folder.json(&format!("plan a.rite --add \"{added}\""))["options"][0]["with"].take();
    assert_eq!([lines("Bonus: 2"), lines("Bonus = 2")], [(); 2].map(|()| json!(["Bonus: 1, a holy day", "Bonus: 2"])));
}
