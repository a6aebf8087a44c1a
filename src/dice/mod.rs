//! Dice: what can be rolled, who rolls it, and how likely each result is.

mod die;
mod expression;
mod fraction;
mod given;
mod seeded;
mod shares;
mod table;

pub use die::{Die, Weights, binomial};
pub use expression::Expression;
pub use fraction::Fraction;
pub use given::GivenRolls;
pub use seeded::SeededDice;
pub use shares::Shares;
pub use table::{Asker, Question, RollSource, Rolled, Table, WrongRoll};

/// One roll that a rule calls for.
#[derive(Clone, Copy)]
pub struct Roll<'a> {
    pub die: Die<'a>,
    /// What it is for, as the JSON names it: `casting`, `save`.
    pub purpose: &'static str,
    /// Who rolls, when it is not the creature whose turn it is.
    pub by: Option<&'static str>,
}

impl<'a> Roll<'a> {
    pub const fn of(die: Die<'a>, purpose: &'static str) -> Roll<'a> {
        Roll { die, purpose, by: None }
    }

    pub const fn d20(purpose: &'static str) -> Roll<'a> {
        Roll::of(Die::Sides(20), purpose)
    }
}

/// Where a rule gets its rolls: from the table, or from a walk over every result.
pub trait Dice {
    fn roll(&mut self, roll: Roll<'_>) -> i64;

    /// Whether the roll passes `test`. A walk takes all the passing faces as one branch, and the others as another.
    fn passes(&mut self, roll: Roll<'_>, test: impl Fn(i64) -> bool) -> bool {
        test(self.roll(roll))
    }

    /// True in a walk, where an open-ended die must stop once more rolls could change nothing.
    fn is_walking(&self) -> bool {
        false
    }
}

/// A die that always shows one face, for asking a rule what that face would do.
pub struct Face(pub i64);

impl Dice for Face {
    fn roll(&mut self, _: Roll<'_>) -> i64 {
        self.0
    }
}
