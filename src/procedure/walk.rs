use std::collections::BTreeMap;
use std::ops::ControlFlow;
use std::sync::Arc;

use smallvec::SmallVec;

use crate::dice::{Dice, Fraction, Roll, Weights};

/// Dice that go through every sequence of results in turn, like an odometer.
pub struct Walk {
    wheels: SmallVec<[Wheel; 4]>,
    /// How many rolls the rule has asked for on this pass.
    depth: usize,
}

struct Wheel {
    at: usize,
    results: Results,
}

enum Results {
    Even {
        lowest: i64,
        faces: u32,
    },
    Weighted(Arc<Weights>),
    /// Failing, then passing. Both can happen.
    Test {
        passing: u32,
        faces: u32,
    },
}

impl Wheel {
    fn len(&self) -> usize {
        match &self.results {
            Results::Even { faces, .. } => *faces as usize,
            Results::Weighted(weights) => weights.ways.len(),
            Results::Test { .. } => 2,
        }
    }

    fn result(&self) -> i64 {
        match &self.results {
            Results::Even { lowest, .. } => lowest + self.at as i64,
            Results::Weighted(weights) => weights.ways[self.at].0,
            Results::Test { .. } => self.at as i64,
        }
    }

    fn chance(&self) -> Fraction {
        match &self.results {
            Results::Even { faces, .. } => Fraction::new(1_u8, *faces),
            Results::Weighted(weights) => Fraction::new(weights.ways[self.at].1.clone(), weights.total.clone()),
            Results::Test { passing, faces } => {
                Fraction::new(if self.at == 1 { *passing } else { faces - passing }, *faces)
            }
        }
    }
}

impl Walk {
    /// The chance of the sequence just walked.
    pub fn chance(&self) -> Fraction {
        match self.wheels.as_slice() {
            [only] => only.chance(),
            wheels => wheels.iter().fold(Fraction::ONE, |so_far, next| &so_far * &next.chance()),
        }
    }

    /// The first roll of the sequence just walked.
    pub fn first_face(&self) -> Option<i64> {
        self.wheels.first().map(Wheel::result)
    }

    fn draw(&mut self, results: impl FnOnce() -> Results) -> i64 {
        if self.depth == self.wheels.len() {
            self.wheels.push(Wheel { at: 0, results: results() });
        }
        self.depth += 1;
        self.wheels[self.depth - 1].result()
    }

    /// Moves on to the next sequence, if there is one.
    fn advance(&mut self) -> bool {
        self.depth = 0;
        while let Some(last) = self.wheels.last_mut() {
            last.at += 1;
            if last.at < last.len() {
                return true;
            }
            self.wheels.pop();
        }
        false
    }
}

impl Dice for Walk {
    fn roll(&mut self, roll: Roll<'_>) -> i64 {
        self.draw(|| match roll.die.even_faces() {
            Some((lowest, faces)) => Results::Even { lowest, faces },
            None => Results::Weighted(roll.die.weights()),
        })
    }

    fn passes(&mut self, roll: Roll<'_>, test: impl Fn(i64) -> bool) -> bool {
        let Some((lowest, faces)) = roll.die.even_faces() else { return test(self.roll(roll)) };
        match (lowest..lowest + i64::from(faces)).filter(|&face| test(face)).count() as u32 {
            0 => false,
            passing if passing == faces => true,
            passing => self.draw(|| Results::Test { passing, faces }) == 1,
        }
    }

    fn is_walking(&self) -> bool {
        true
    }
}

/// Plays `rule` once for every sequence of rolls, until `visit` breaks.
pub fn walk<T>(
    mut rule: impl FnMut(&mut Walk) -> T,
    mut visit: impl FnMut(T, &Walk) -> ControlFlow<()>,
) -> ControlFlow<()> {
    let mut dice = Walk { wheels: SmallVec::new(), depth: 0 };
    loop {
        let result = rule(&mut dice);
        visit(result, &dice)?;
        if !dice.advance() {
            return ControlFlow::Continue(());
        }
    }
}

/// The chance of each result of `rule`, in order.
pub fn distribution<T: Ord>(rule: impl FnMut(&mut Walk) -> T) -> Vec<(T, Fraction)> {
    let mut chances: BTreeMap<T, Fraction> = BTreeMap::new();
    let _ = walk(rule, |result, dice| {
        *chances.entry(result).or_insert(Fraction::ZERO) += &dice.chance();
        ControlFlow::Continue(())
    });
    chances.into_iter().collect()
}

/// The chance that `rule` gives true.
pub fn chance_that(rule: impl FnMut(&mut Walk) -> bool) -> Fraction {
    let mut chance = Fraction::ZERO;
    let _ = walk(rule, |happened, dice| {
        if happened {
            chance += &dice.chance();
        }
        ControlFlow::Continue(())
    });
    chance
}
