//! This project's rulings.

use crate::rules::Ruling;

pub static ALL: [&Ruling; 10] = [
    &LOWEST_LEVEL,
    &BETWEEN_RUNGS,
    &BOTCH_TIRES,
    &VIS_LIMIT,
    &VIS_IS_LOST,
    &AURA_ONCE,
    &VIGIL_LOWER,
    &DIVIDED_LEVEL,
    &LEADER_PAYS,
    &ALREADY_CAST,
];

pub static LOWEST_LEVEL: Ruling = Ruling("A level that would fall below 1 stays at 1.");
pub static BETWEEN_RUNGS: Ruling =
    Ruling("A level between rungs, such as 7, moves by 5 for each magnitude, except that a step down stops at 5.");
pub static BOTCH_TIRES: Ruling = Ruling("A botch is never cast, and tires the caster as a total of 0 would.");
pub static VIS_LIMIT: Ruling = Ruling("A requisite doesn't lower the limit on vis.");
pub static VIS_IS_LOST: Ruling = Ruling("A spell that fails still uses up its vis.");
pub static AURA_ONCE: Ruling = Ruling("The aura counts once, in the score, and not again in the penetration.");
pub static VIGIL_LOWER: Ruling = Ruling("Each Vigil counts as a Communion 10 levels lower.");
pub static DIVIDED_LEVEL: Ruling =
    Ruling("With several magi, margin, fatigue and penetration go by the divided level; vis and time by the full one.");
pub static LEADER_PAYS: Ruling =
    Ruling("With several magi, only the leader tires, and the leader's Arts limit the vis.");
pub static ALREADY_CAST: Ruling = Ruling("The Communions and Vigils that a script states have already been cast.");
