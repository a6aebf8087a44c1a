//! Ritual magic for old-school D&D, from the Fantasy Heartbreaker blog.

mod circle;
mod damage;
mod forecast;
mod labels;
mod labor;
mod levers;
mod lints;
mod payment;
mod preparation;
mod procedure;
mod read;
mod ready;
mod ritual;
mod rulings;
mod sacrifice;
mod save;
mod trace;
mod words;

use crate::procedure::SUCCESS;
use crate::rules::{HIT_POINTS, System};
use crate::script::{Dialect, Tables};

pub static SYSTEM: System = System {
    key: "heartbreaker",
    title: "Heartbreaker",
    dialect: Dialect {
        name: "heartbreaker",
        also: "osr | hb",
        labels: &labels::ALL,
        vocabulary: words::VOCABULARY,
        rules: &rulings::HOUSE_RULES,
        codes: &[
            &payment::UNPAYABLE,
            &payment::OVERPLEDGED,
            &sacrifice::SPLIT_SACRIFICE,
            &lints::wasted_sacrifice::CODE,
            &lints::wasted_preparation::CODE,
            &lints::pays_to_zero::CODE,
            &lints::looks_like_modifier::CODE,
        ],
        tables: Tables::new(),
    },
    about: "Ritual magic for old-school D&D, by the author of the Fantasy Heartbreaker blog, who wrote it for Swords & \
            Wizardry. A ritual's power is the labor that it saves, and its cost is 1 HP for each hit die of targets. \
            Time and sacrifice bring them down. It succeeds on a d20 under level + Wisdom - power; otherwise everyone \
            in the circle saves against the backlash.",
    outcomes: &[&SUCCESS, &procedure::BACKLASH],
    rulings: &rulings::ALL,
    gauges: &[&HIT_POINTS],
    concentration: None,
    guides: &[labor::GUIDE],
    template: include_str!("template.rite"),
    read: read::read,
};
