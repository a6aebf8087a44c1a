//! The rolls: the casting, and on a backlash each participant's save and damage.

use super::damage::Damage;
use crate::dice::{Dice, Die, Face, Roll};
use crate::procedure::{Aftermath, Group, Outcome, Procedure, SUCCESS, Tone};

pub static BACKLASH: Outcome = Outcome { key: "backlash", name: "Backlash", tone: Tone::Bad };

#[derive(Clone, Copy)]
pub struct Rules<'r> {
    /// Level + Wisdom - power + bonuses - penalties.
    pub under: i64,
    pub ties_succeed: bool,
    pub naturals_count: bool,
    pub damage: Option<&'r Damage>,
    /// Each with its save number, if it has one.
    pub circle: &'r [Group<'r, Option<i64>>],
}

/// What a backlash does to one participant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Blow {
    pub damage: i64,
    pub is_saved: bool,
}

impl Rules<'_> {
    /// The highest face that succeeds, or 0.
    pub fn needs(&self) -> i64 {
        (1..=20).rev().find(|&face| self.cast(&mut Face(face))).unwrap_or(0)
    }
}

impl Procedure for Rules<'_> {
    type Cast = bool;
    type Defence = ();
    type Trial = Option<i64>;
    type Fate = Blow;

    fn cast(&self, dice: &mut impl Dice) -> bool {
        match dice.roll(Roll::d20("casting")) {
            1 if self.naturals_count => true,
            20 if self.naturals_count => false,
            face => face < self.under || (face == self.under && self.ties_succeed),
        }
    }

    fn outcome(&self, succeeded: bool, _: bool) -> &'static Outcome {
        if succeeded { &SUCCESS } else { &BACKLASH }
    }

    fn aftermath(&self, outcome: &'static Outcome) -> Aftermath<'_, '_, Option<i64>> {
        if *outcome == BACKLASH { Aftermath::Each(self.circle) } else { Aftermath::None }
    }

    fn fate(&self, save: Option<i64>, dice: &mut impl Dice) -> Blow {
        let is_saved = save.is_some_and(|number| dice.passes(Roll::d20("save"), |face| face >= number));
        let due = self.damage.filter(|damage| !is_saved || damage.half_on_save);
        let rolled =
            due.map_or(0, |due| due.dice.fixed().unwrap_or_else(|| dice.roll(Roll::of(Die::Sum(&due.dice), "damage"))));
        Blow { damage: rolled.max(0) / if is_saved { 2 } else { 1 }, is_saved }
    }
}
