//! Ritual magic for Hobomancer, a QAGS game.

mod backlash;
mod degree;
mod difficulty;
mod distraction;
mod duration;
mod forecast;
mod guides;
mod item;
mod labels;
mod levers;
mod lints;
mod procedure;
mod read;
mod ready;
mod rulings;
mod spell;
mod target;
mod trace;
mod words;

use crate::procedure::SUCCESS;
use crate::rules::{Concentration, HIT_POINTS, System};
use crate::script::{Dialect, Tables};

pub static SYSTEM: System = System {
    key: "five_by_five",
    title: "Five by Five",
    dialect: Dialect {
        name: "five by five",
        also: "5x5 | 5 by 5 | five by 5 | 5 by five | five x five | hobomancer | qags",
        labels: &labels::ALL,
        vocabulary: words::VOCABULARY,
        rules: &rulings::HOUSE_RULES,
        codes: &[
            &lints::wasted_elements::CODE,
            &lints::unearned_setting::CODE,
            &lints::counter_without_magic::CODE,
            &lints::unused_resistance::CODE,
        ],
        tables: Tables::new(),
    },
    about: "Ritual magic for Hobomancer, a QAGS game from Hex Games, as its designer drafted it on The Death Cookie. Five \
            factors raise a Difficulty Number (DN), and five kinds of ritual element lower it. The caster must roll a \
            d20 above the DN and no higher than their Number, and then beat each target that resists.",
    outcomes: &[&SUCCESS, &procedure::FIZZLE, &procedure::MISCAST, &procedure::BAD_BREAK],
    rulings: &rulings::ALL,
    gauges: &[&HIT_POINTS, &words::BRAIN_GAUGE, &words::NERVE_GAUGE],
    concentration: Some(Concentration {
        stat: &words::NERVE,
        holds: |nerve, house_rules, distraction, table| {
            let ties_succeed = house_rules.iter().any(|rule| std::ptr::eq(*rule, &rulings::TIES_SUCCEED));
            procedure::keeps_concentration(nerve, ties_succeed, distraction, table)
        },
    }),
    guides: &guides::ALL,
    template: include_str!("template.rite"),
    read: read::read,
};
