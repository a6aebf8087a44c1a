//! The casting roll, and what its total leads to.

use crate::dice::{Dice, Die, Roll};
use crate::procedure::{Aftermath, Outcome, Procedure, SUCCESS, Tone};

pub static FAILURE: Outcome = Outcome { key: "failure", name: "Failure", tone: Tone::Plain };
pub static BOTCH: Outcome = Outcome { key: "botch", name: "Botch", tone: Tone::Bad };

/// The lowest margin at which a spell is still cast.
pub const LOWEST_MARGIN: i64 = -10;
/// This many Warping Points at once force a check for Wizard's Twilight.
pub const TWILIGHT: i64 = 2;

#[derive(Clone, Copy)]
pub struct Rules {
    /// All of the casting total but the die.
    pub score: i64,
    /// With several magi, the divided level.
    pub level: i64,
    pub is_ritual: bool,
    pub die: CastingDie,
    /// The Penetration ability, multiplied.
    pub penetration_bonus: i64,
    pub resistance: Option<i64>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum CastingDie {
    Simple,
    Stress { botch_dice: u32 },
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Throw {
    pub value: i64,
    /// How many botch dice showed 0. Each is a Warping Point.
    pub zeros: i64,
}

impl Rules {
    pub fn total(&self, throw: Throw) -> i64 {
        if throw.zeros > 0 { 0 } else { self.score + throw.value }
    }

    pub fn margin(&self, throw: Throw) -> i64 {
        self.total(throw) - self.level
    }

    pub fn is_cast(&self, throw: Throw) -> bool {
        throw.zeros == 0 && self.margin(throw) >= LOWEST_MARGIN
    }

    /// The Fatigue levels that it costs. A ritual's are long-term.
    pub fn fatigue(&self, throw: Throw) -> i64 {
        let fives_short = ((4 - self.margin(throw)) / 5).clamp(0, 4);
        if self.is_ritual { 1 + fives_short } else { fives_short.min(1) }
    }

    pub fn penetration(&self, throw: Throw) -> i64 {
        self.margin(throw) + self.penetration_bonus
    }

    /// Whether it is cast, and gets through any Magic Resistance.
    pub fn penetrates(&self, throw: Throw) -> bool {
        self.is_cast(throw) && self.resistance.is_none_or(|resistance| self.penetration(throw) > resistance)
    }

    /// After a 1 on the stress die: each further 1 doubles again, and a 0 is 10.
    fn exploded(&self, dice: &mut impl Dice) -> i64 {
        /// No real die gets here, and no sum from here overflows.
        const MOST_DOUBLED: i64 = 1 << 58;
        let mut factor = 2;
        loop {
            // Once the least that could come does all that a throw can do, a walk takes the rest as one.
            let least = Throw { value: 2 * factor, zeros: 0 };
            if factor == MOST_DOUBLED || (dice.is_walking() && self.margin(least) >= 0 && self.penetrates(least)) {
                return least.value;
            }
            match dice.roll(Roll::of(Die::Digit, "casting")) {
                1 => factor *= 2,
                face => return factor * zero_as_ten(face),
            }
        }
    }
}

pub fn zero_as_ten(face: i64) -> i64 {
    if face == 0 { 10 } else { face }
}

impl Procedure for Rules {
    type Cast = Throw;
    type Defence = ();
    type Trial = ();
    type Fate = ();

    fn cast(&self, dice: &mut impl Dice) -> Throw {
        let (value, zeros) = match (self.die, dice.roll(Roll::of(Die::Digit, "casting"))) {
            (CastingDie::Simple, face) => (zero_as_ten(face), 0),
            (CastingDie::Stress { botch_dice: count @ 1.. }, 0) => (0, dice.roll(Roll::of(Die::Zeros(count), "botch"))),
            (CastingDie::Stress { .. }, 1) => (self.exploded(dice), 0),
            (CastingDie::Stress { .. }, face) => (face, 0),
        };
        Throw { value, zeros }
    }

    fn outcome(&self, throw: Throw, _: bool) -> &'static Outcome {
        match () {
            () if throw.zeros > 0 => &BOTCH,
            () if self.is_cast(throw) => &SUCCESS,
            () => &FAILURE,
        }
    }

    fn aftermath(&self, _: &'static Outcome) -> Aftermath<'_, '_, ()> {
        Aftermath::None
    }

    fn fate(&self, (): (), _: &mut impl Dice) {}
}
