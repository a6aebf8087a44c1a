use rite_web::apply::apply;
use rite_web::plan::{Goal, plan};
use ritewright::lints::stale_total;

use super::{example_rituals, script};

const WARD: &str = "Ritual: Ward\nSystem: heartbreaker\nCaster: Maren, level 4, Wis 14, 18 HP\nTargets: 2 HD\n";
const HEX: &str = "Spell: Hex\nSystem: 5x5\nCaster: Charlie, Job 14\n";

fn applied(text: &str, place: usize, lines: &[&str]) -> String {
    let lines: Vec<String> = lines.iter().map(|&line| line.to_owned()).collect();
    apply(&script(text), place, &lines).unwrap()
}

#[test]
fn a_line_is_replaced_where_it_stands_and_keeps_its_comment() {
    let text = format!("{WARD}Prep: an hour # by candle\nLabor: a party, an encounter");
    let wanted = format!("{WARD}Preparations: hour, night  # by candle\nLabor: a party, an encounter");
    assert_eq!(applied(&text, 0, &["Preparations: hour, night"]), wanted);
}

#[test]
fn a_list_goes_whole_and_its_comments_stay() {
    let text = format!("{WARD}Preparations:\n  - an hour # dusk\n  - a night\nLabor: a party, an encounter\n");
    let wanted = format!("{WARD}Preparations: week\n# dusk\nLabor: a party, an encounter\n");
    assert_eq!(applied(&text, 0, &["Preparations: week"]), wanted);
}

#[test]
fn a_new_line_ends_its_own_ritual_and_a_base_is_left_alone() {
    let base = format!("{WARD}Labor: a party, an encounter\nPreparations: hour\n\n");
    let text = format!("{base}Ritual: Great Ward\nBased on: Ward\nNote: One\n  two\n\n# Next\nRitual: Last\n");
    let wanted = text.replace("  two\n", "  two\nPreparations: week\n");
    assert_eq!(applied(&text, 1, &["Preparations: week"]), wanted);
}

#[test]
fn stated_totals_follow() {
    let text = format!("{WARD}Labor: a party, an encounter\nPower level: 3\nChance: 70%\n");
    let wanted = format!("{WARD}Labor: a party, an encounter\nPower level: 1\nChance: 80%\nPreparations: night\n");
    assert_eq!(applied(&text, 0, &["Preparations: night"]), wanted);
}

#[test]
fn a_total_that_stood_alone_becomes_the_base() {
    let wanted = format!("{WARD}Base power: 6\nPreparations: night\n");
    assert_eq!(applied(&format!("{WARD}Power level: 6\n"), 0, &["Preparations: night"]), wanted);
    assert_eq!(applied(&format!("{HEX}DN: 12\n"), 0, &["Base DN: 9"]), format!("{HEX}Base DN: 9\n"));
}

#[test]
fn ratings_that_share_a_line_get_one_each() {
    let wanted = format!("{HEX}Overtness: 4\nPower: 3\nDuration: 3\nReach: 1\nDefinition: 3\n");
    for factors in ["Factors: 5, 3, 3, 1, 3", "Overtness 5, Power 3, Duration 3, Reach 1, Definition 3"] {
        assert_eq!(applied(&format!("{HEX}{factors}\n"), 0, &["Overtness: 4"]), wanted);
    }
}

#[test]
fn a_ratings_bullets_stay_and_a_casters_stats_go() {
    let text = format!("{HEX}Brain: 9\nBase DN: 9\nMaterial: 1\n  - a penny\n\nCharacter: Sal, Job 15\n");
    let wanted = text.replace("Charlie, Job 14\nBrain: 9", "Sal").replace("Material: 1", "Material: 3");
    assert_eq!(applied(&text, 0, &["Caster: Sal", "Material: 3"]), wanted);
}

#[test]
fn every_option_of_every_example_gives_its_chance() {
    let mut tried = 0;
    for (file, place) in example_rituals() {
        for (percent, allows_sacrifice) in [(30, false), (60, false), (75, true), (100, false), (100, true)] {
            let goal = Goal { percent, within: String::new(), allows_sacrifice };
            let found = file.with_ritual(place, |scope, ritual| match ritual.chance() {
                Some(_) => Ok(plan(scope, place, ritual, &goal)?.ways),
                None => Ok(Vec::new()),
            });
            for way in found.unwrap() {
                let text = apply(&file, place, &way.lines).unwrap_or_else(|why| panic!("{}: {why}", file.name));
                let after = script(&text).with_ritual(place, |scope, ritual| {
                    let warnings = ritual.warnings(&scope.roster);
                    let is_stale = warnings.iter().any(|each| *each.code == stale_total::CODE && each.fix.is_some());
                    Ok((ritual.chance().unwrap().percent(), is_stale))
                });
                assert_eq!(after, Ok((way.chance.percent, false)), "{text}");
                tried += 1;
            }
        }
    }
    assert!(tried > 50);
}
