//! Formulaic and ritual spells of Ars Magica, Definitive (5th) Edition.

mod arts;
mod aura;
mod communion;
mod design;
mod forecast;
mod labels;
mod ladder;
mod level;
mod levers;
mod lints;
mod manner;
mod parameter;
mod penetration;
mod pricing;
mod procedure;
mod read;
mod ready;
mod rulings;
mod spell;
mod trace;
mod vis;
mod words;

use crate::procedure::SUCCESS;
use crate::rules::System;
use crate::script::{Dialect, Tables};

pub static SYSTEM: System = System {
    key: "ars_magica",
    title: "Ars Magica",
    dialect: Dialect {
        name: "ars magica",
        also: "ars | arm5 | arm | armde",
        labels: &labels::ALL,
        vocabulary: words::VOCABULARY,
        rules: &[],
        codes: &[
            &vis::BAD_VIS,
            &communion::BAD_COMMUNION,
            &lints::design_mismatch::CODE,
            &lints::must_be_ritual::CODE,
            &lints::odd_design::CODE,
        ],
        tables: Tables::new(),
    },
    about: "Formulaic and ritual spells of Ars Magica, Definitive (5th) Edition. A spell's level is its base, moved \
            along a ladder by its range, duration and target. The caster adds a die to a Technique and a Form, and \
            casts it on a total no more than 10 below the level. Based on the material for Ars Magica, ©1993–2024, \
            licensed by Trident, Inc. d/b/a Atlas Games®, under Creative Commons Attribution-ShareAlike 4.0 \
            International license 4.0 (\"CC-BY-SA 4.0\").",
    outcomes: &[&SUCCESS, &procedure::FAILURE, &procedure::BOTCH],
    rulings: &rulings::ALL,
    gauges: &[&words::FATIGUE_GAUGE, &words::WARPING_GAUGE],
    concentration: None,
    guides: &labels::GUIDES,
    template: include_str!("template.rite"),
    read: read::read,
};
