use std::fmt;
use std::sync::Arc;

use dashu_int::UBig;

use super::{Expression, SeededDice};

/// Something that gives one number when it is rolled.
#[derive(Clone, Copy, Debug)]
pub enum Die<'a> {
    /// Faces from 1 up.
    Sides(u32),
    /// A d10 read as 0 to 9. At the table, 10 is taken for 0.
    Digit,
    /// How many of this many d10 show 0.
    Zeros(u32),
    Sum(&'a Expression),
}

/// Each result of a die, in rising order, with the number of ways it can come up.
#[derive(Clone, Debug)]
pub struct Weights {
    pub ways: Vec<(i64, UBig)>,
    pub total: UBig,
}

impl Weights {
    pub(super) fn new(ways: Vec<(i64, UBig)>) -> Weights {
        Weights { total: ways.iter().map(|(_, ways)| ways).sum(), ways }
    }
}

/// For k from 0 to `tries`, the ways to get exactly k hits, when one try has `hit` ways to hit and `miss` to miss.
pub fn binomial(tries: usize, hit: &UBig, miss: &UBig) -> Vec<UBig> {
    let mut leading = UBig::ONE;
    let mut term = |hits: usize| {
        let ways = &leading * miss.pow(tries - hits);
        leading = &leading * hit * (tries - hits) / (hits + 1);
        ways
    };
    (0..=tries).map(&mut term).collect()
}

impl Die<'_> {
    /// The lowest face and the number of faces, if all are equally likely.
    pub fn even_faces(self) -> Option<(i64, u32)> {
        match self {
            Die::Sides(sides) => Some((1, sides)),
            Die::Digit => Some((0, 10)),
            Die::Zeros(_) | Die::Sum(_) => None,
        }
    }

    pub fn weights(self) -> Arc<Weights> {
        let (lowest, highest) = self.range();
        let ways: Vec<(i64, UBig)> = match self {
            Die::Sum(expression) => return expression.weights(),
            Die::Sides(_) | Die::Digit => (lowest..=highest).map(|face| (face, UBig::ONE)).collect(),
            Die::Zeros(dice) => (0..).zip(binomial(dice as usize, &UBig::ONE, &UBig::from(9_u8))).collect(),
        };
        Arc::new(Weights::new(ways))
    }

    /// The result that a number typed at the table stands for, if this die can show it.
    pub fn shows(self, typed: i64) -> Option<i64> {
        let (lowest, highest) = self.range();
        match self {
            Die::Digit if typed == 10 => Some(0),
            Die::Sum(expression) => expression.can_total(typed).then_some(typed),
            _ => (lowest..=highest).contains(&typed).then_some(typed),
        }
    }

    pub fn range(self) -> (i64, i64) {
        match self {
            Die::Sides(sides) => (1, i64::from(sides)),
            Die::Digit => (0, 9),
            Die::Zeros(dice) => (0, i64::from(dice)),
            Die::Sum(expression) => expression.range(),
        }
    }

    pub fn throw(self, dice: &mut SeededDice) -> i64 {
        match self {
            Die::Sides(sides) => dice.face(sides),
            Die::Digit => dice.face(10) % 10,
            Die::Zeros(count) => (0..count).map(|_| i64::from(dice.face(10) == 10)).sum(),
            Die::Sum(expression) => expression.throw(dice),
        }
    }
}

impl fmt::Display for Die<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Die::Sides(sides) => write!(out, "d{sides}"),
            Die::Digit => write!(out, "d10"),
            Die::Zeros(dice) => write!(out, "zeros on {dice}d10"),
            Die::Sum(expression) => expression.fmt(out),
        }
    }
}
