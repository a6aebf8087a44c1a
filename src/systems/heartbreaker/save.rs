//! Saving throws, as in Swords & Wizardry.

use super::words::{HD, LEVEL, SAVE};
use crate::script::creature::{Creature, HD_PARTS};

/// By whole hit dice, from under 1 to 12 and up.
const BY_HIT_DICE: [i64; 13] = [18, 17, 16, 14, 13, 12, 11, 9, 8, 6, 5, 4, 3];

/// The least that the creature must roll, if anything says.
pub fn number(creature: &Creature<'_>) -> Option<i64> {
    let by_hit_dice = |dice: i64| BY_HIT_DICE[dice.clamp(0, 12) as usize];
    let level = creature.stat(&LEVEL);
    let by_class = creature.class.zip(level).map(|(class, level)| match class.name {
        "fighter" => (15 - level).max(4),
        "cleric" => (16 - level).max(4),
        "thief" | "magic-user" => (16 - level).max(5),
        _ => by_hit_dice(level),
    });
    creature
        .stat(&SAVE)
        .or(by_class)
        .or_else(|| creature.stat(&HD).map(|parts| parts / HD_PARTS).or(level).map(by_hit_dice))
}
