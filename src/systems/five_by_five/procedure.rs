//! The rolls: the casting, each target's resistance, distractions, and a random backlash.

use super::backlash::Harm;
use crate::dice::{Dice, Die, Roll};
use crate::procedure::{Aftermath, Group, Outcome, Procedure, SUCCESS, Tone};
use crate::rules::Distraction;

pub static FIZZLE: Outcome = Outcome { key: "fizzle", name: "Fizzle", tone: Tone::Plain };
pub static MISCAST: Outcome = Outcome { key: "miscast", name: "Miscast", tone: Tone::Bad };
pub static BAD_BREAK: Outcome = Outcome { key: "bad_break", name: "Bad Break", tone: Tone::Bad };

#[derive(Clone, Copy)]
pub struct Rules<'r> {
    /// Job + Skill + bonuses - penalties.
    pub number: i64,
    pub dn: i64,
    pub ties_succeed: bool,
    pub nerve: i64,
    pub targets: &'r [Group<'r, Defence>],
    pub distractions: &'r [Group<'r, Trial>],
    /// The caster, if the backlash is random.
    pub backlash: &'r [Group<'r, Trial>],
}

/// What a target rolls against the spell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Defence {
    None,
    Resists(i64),
    Counters(i64),
}

#[derive(Clone, Copy)]
pub enum Trial {
    Concentration(Distraction),
    Backlash(&'static [Harm]),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fate {
    Held,
    Broken,
    Suffers(Harm),
}

/// A QAGS roll.
pub fn succeeds(face: i64, number: i64) -> bool {
    face <= number && face != 20
}

pub fn failure_degree(face: i64, number: i64) -> i64 {
    (face - number).max(1)
}

/// Whether the caster's face wins against another figure.
fn beats(face: i64, other: i64, ties_succeed: bool) -> bool {
    face > other || (face == other && ties_succeed)
}

pub fn keeps_concentration(nerve: i64, ties_succeed: bool, distraction: Distraction, dice: &mut impl Dice) -> bool {
    let to_beat = match distraction {
        Distraction::By(number) => number,
        Distraction::Against(number) => {
            let face = dice.roll(Roll { by: Some(Distraction::ROLLER), ..Roll::d20("distraction") });
            if succeeds(face, number) { face } else { 0 }
        }
    };
    dice.passes(Roll::d20("concentration"), |face| succeeds(face, nerve) && beats(face, to_beat, ties_succeed))
}

impl Rules<'_> {
    /// Whether this face gets as far as the targets.
    pub fn gets_through(&self, face: i64) -> bool {
        succeeds(face, self.number) && beats(face, self.dn, self.ties_succeed)
    }
}

impl Procedure for Rules<'_> {
    type Cast = i64;
    type Defence = Defence;
    type Trial = Trial;
    type Fate = Fate;

    fn cast(&self, dice: &mut impl Dice) -> i64 {
        dice.roll(Roll::d20("casting"))
    }

    fn opposition(&self, face: i64) -> &[Group<'_, Defence>] {
        if self.gets_through(face) { self.targets } else { &[] }
    }

    fn affects(&self, cast: i64, defence: Defence, dice: &mut impl Dice) -> bool {
        let (number, purpose) = match defence {
            Defence::None => return true,
            Defence::Resists(number) => (number, "resistance"),
            Defence::Counters(number) => (number, "counter"),
        };
        dice.passes(Roll::d20(purpose), |face| !succeeds(face, number) || beats(cast, face, self.ties_succeed))
    }

    fn outcome(&self, face: i64, any_affected: bool) -> &'static Outcome {
        match face {
            20 => &BAD_BREAK,
            _ if !succeeds(face, self.number) => &MISCAST,
            _ if self.gets_through(face) && any_affected => &SUCCESS,
            _ => &FIZZLE,
        }
    }

    fn aftermath(&self, outcome: &'static Outcome) -> Aftermath<'_, '_, Trial> {
        match outcome {
            _ if *outcome == SUCCESS => Aftermath::UntilEnded(self.distractions),
            _ if *outcome == BAD_BREAK => Aftermath::Each(self.backlash),
            _ => Aftermath::None,
        }
    }

    fn fate(&self, trial: Trial, dice: &mut impl Dice) -> Fate {
        match trial {
            Trial::Concentration(distraction)
                if keeps_concentration(self.nerve, self.ties_succeed, distraction, dice) =>
            {
                Fate::Held
            }
            Trial::Concentration(_) => Fate::Broken,
            Trial::Backlash(harms) => {
                Fate::Suffers(harms[dice.roll(Roll::of(Die::Sides(harms.len() as u32), "backlash")) as usize - 1])
            }
        }
    }

    fn ends(&self, fate: Fate) -> bool {
        fate == Fate::Broken
    }
}
