//! What a system's rules look like, and the walks over them.
//!
//! A system states its rules once, as a [`Procedure`]. [`perform`] follows it with the table's dice, and [`Odds`]
//! follows it over every result. There is no second formula for a chance.

mod odds;
mod perform;
mod polynomial;
mod tally;
mod walk;

use std::hash::Hash;

pub use odds::{CastOdds, Odds, can_succeed, chance, chance_to_outlast, chances, fates};
pub use perform::{Performance, Turn, perform};
pub use tally::{Crowd, Tally};
pub use walk::{Walk, chance_that, distribution, walk};

use crate::dice::Dice;

/// One way that a casting can end.
#[derive(Debug, Eq)]
pub struct Outcome {
    /// As the JSON names it.
    pub key: &'static str,
    pub name: &'static str,
    pub tone: Tone,
}

/// Each outcome is one static.
impl PartialEq for Outcome {
    fn eq(&self, other: &Outcome) -> bool {
        std::ptr::eq(self, other)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Good,
    Plain,
    Bad,
}

impl Tone {
    /// As a style sheet names it.
    pub fn name(self) -> &'static str {
        match self {
            Tone::Good => "good",
            Tone::Plain => "plain",
            Tone::Bad => "bad",
        }
    }
}

/// Every system has this outcome. Its chance is "the chance" of a ritual.
pub static SUCCESS: Outcome = Outcome { key: "success", name: "Success", tone: Tone::Good };

/// Creatures who each make the same rolls.
#[derive(Clone, Copy, Debug)]
pub struct Group<'a, T> {
    pub name: &'a str,
    pub count: usize,
    pub trial: T,
}

/// What is rolled once the outcome is known.
pub enum Aftermath<'p, 'a, T> {
    None,
    /// Every creature rolls.
    Each(&'p [Group<'a, T>]),
    /// They roll in order until a fate [ends it](Procedure::ends).
    UntilEnded(&'p [Group<'a, T>]),
}

/// A system's rules for one ritual: what each roll leads to. It is pure, and builds no strings.
pub trait Procedure {
    /// The casting roll, as far as it matters.
    type Cast: Copy + PartialEq;
    /// What one creature rolls against the casting.
    type Defence: Copy + Eq + Hash;
    /// What one creature rolls in the aftermath.
    type Trial: Copy;
    /// What came of such a trial.
    type Fate: Copy + Ord;

    fn cast(&self, dice: &mut impl Dice) -> Self::Cast;

    /// The targets that the casting has to get past. They roll independently of each other.
    fn opposition(&self, _cast: Self::Cast) -> &[Group<'_, Self::Defence>] {
        &[]
    }

    fn affects(&self, _cast: Self::Cast, _defence: Self::Defence, _dice: &mut impl Dice) -> bool {
        true
    }

    /// `any_affected` is also true when there is no opposition.
    fn outcome(&self, cast: Self::Cast, any_affected: bool) -> &'static Outcome;

    fn aftermath(&self, outcome: &'static Outcome) -> Aftermath<'_, '_, Self::Trial>;

    fn fate(&self, trial: Self::Trial, dice: &mut impl Dice) -> Self::Fate;

    fn ends(&self, _fate: Self::Fate) -> bool {
        false
    }
}
