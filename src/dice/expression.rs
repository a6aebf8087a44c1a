use std::fmt;
use std::sync::{Arc, OnceLock};

use dashu_int::UBig;

use super::{SeededDice, Weights};
use crate::diagnostic::errors::{BAD_VALUE, OUT_OF_RANGE, TOO_LARGE};
use crate::diagnostic::{Read, limits};
use crate::syntax::{Number, Phrase, TokenKind};

/// Dice added up: `2d6+1`, `1d8 + 1d4 - 1`, `1d4 x 10`, or a plain number.
#[derive(Clone, Debug)]
pub struct Expression {
    /// How many dice, negative if they are taken away, and their sides.
    dice: Vec<(i64, u32)>,
    plus: i64,
    times: i64,
    weights: OnceLock<Arc<Weights>>,
}

impl Expression {
    /// Reads the expression at `start`, and gives the position after it.
    pub fn read(phrase: &Phrase<'_>, start: usize) -> Read<(Expression, usize)> {
        let is_term = |at: usize| matches!(phrase.kind(at), TokenKind::Dice | TokenKind::Number(_));
        if !is_term(start) {
            let problem = BAD_VALUE.at(phrase.span(start), "I expected dice here");
            return problem.help("Start with dice or a number, such as `1d6`, `2d6+1` or `4`.").fail();
        }
        let mut sum = Expression { dice: Vec::new(), plus: 0, times: 1, weights: OnceLock::new() };
        sum.add_term(phrase, start, 1)?;
        let mut at = start + 1;
        loop {
            match phrase.kind(at) {
                _ if is_term(at) && Number::of(phrase.text(at)).is_signed => sum.add_term(phrase, at, 1)?,
                joint @ (TokenKind::Plus | TokenKind::Dash) if is_term(at + 1) => {
                    at += 1;
                    sum.add_term(phrase, at, if joint == TokenKind::Dash { -1 } else { 1 })?;
                }
                _ => break,
            }
            at += 1;
        }
        if phrase.kind(at).is_times() && phrase.kind(at + 1).is_number() {
            sum.times = phrase.whole(at + 1)?;
            if sum.times < 1 {
                let problem = OUT_OF_RANGE.at(phrase.span(at + 1), "Dice can only be multiplied by 1 or more");
                return problem.help("Write, for example, `1d4 x 10`.").fail();
            }
            at += 2;
        }
        let span = phrase.slice(start..at).span();
        if sum.dice.iter().map(|(count, _)| count.abs()).sum::<i64>() > i64::from(limits::DICE) {
            return TOO_LARGE
                .at(span, "That is too many dice")
                .help("Use 100 dice at most, and `x` to multiply them.")
                .fail();
        }
        if sum.plus.abs() > limits::NUMBER {
            return TOO_LARGE.at(span, "These numbers add up to too much").help("Keep them within 1,000,000.").fail();
        }
        Ok((sum, at))
    }

    fn add_term(&mut self, phrase: &Phrase<'_>, at: usize, sign: i64) -> Read<()> {
        let Some((count, sides)) =
            phrase.text(at).split_once(['d', 'D']).filter(|_| phrase.kind(at) == TokenKind::Dice)
        else {
            self.plus += sign * phrase.whole(at)?;
            return Ok(());
        };
        let count = match count.contains(|letter: char| letter.is_ascii_digit()) {
            true => Number::of(count).value,
            false => Number::of(&format!("{count}1")).value,
        };
        let sides = if sides == "%" { 100 } else { Number::of(sides).value };
        if count == 0 || sides == 0 {
            let problem = OUT_OF_RANGE.at(phrase.span(at), "There is nothing to roll here");
            return problem.help("Use at least one die with at least one side, such as `1d6`.").fail();
        }
        if count.abs() > i64::from(limits::DICE) || sides > i64::from(limits::SIDES) {
            let problem = TOO_LARGE.at(phrase.span(at), "These dice are too many or too large");
            return problem.help("Use up to 100 dice of up to 100 sides, and `x` to multiply them.").fail();
        }
        self.dice.push((sign * count, sides as u32));
        Ok(())
    }

    /// The number itself, when there are no dice to roll.
    pub fn fixed(&self) -> Option<i64> {
        self.dice.is_empty().then_some(self.plus * self.times)
    }

    pub(super) fn range(&self) -> (i64, i64) {
        let ends = self.dice.iter().map(|&(count, sides)| (count, count * i64::from(sides)));
        let (lowest, highest) =
            ends.fold((self.plus, self.plus), |(low, high), (a, b)| (low + a.min(b), high + a.max(b)));
        (lowest * self.times, highest * self.times)
    }

    pub(super) fn can_total(&self, total: i64) -> bool {
        let (lowest, highest) = self.range();
        (lowest..=highest).contains(&total) && total % self.times == 0
    }

    pub(super) fn throw(&self, dice: &mut SeededDice) -> i64 {
        let thrown = self
            .dice
            .iter()
            .map(|&(count, sides)| count.signum() * (0..count.abs()).map(|_| dice.face(sides)).sum::<i64>());
        (thrown.sum::<i64>() + self.plus) * self.times
    }

    pub(super) fn weights(&self) -> Arc<Weights> {
        Arc::clone(self.weights.get_or_init(|| {
            // A die is symmetric, so taking it away shifts the totals but spreads them just as adding it does.
            let each_die = self.dice.iter().flat_map(|&(count, sides)| (0..count.abs()).map(move |_| sides as usize));
            let ways = each_die.fold(vec![UBig::ONE], |ways, sides| spread(&ways, sides));
            let totals = (0..).map(|step| self.range().0 + step * self.times);
            Arc::new(Weights::new(totals.zip(ways).collect()))
        }))
    }
}

/// The ways to reach each total once one more die is added: a sliding sum, `sides` wide.
fn spread(ways: &[UBig], sides: usize) -> Vec<UBig> {
    let mut window = UBig::ZERO;
    let mut slide = |total: usize| {
        if let Some(entering) = ways.get(total) {
            window += entering;
        }
        if let Some(leaving) = total.checked_sub(sides) {
            window -= &ways[leaving];
        }
        window.clone()
    };
    (0..ways.len() + sides - 1).map(&mut slide).collect()
}

impl fmt::Display for Expression {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut terms: String = self.dice.iter().map(|(count, sides)| format!("{count:+}d{sides}")).collect();
        if self.plus != 0 || self.dice.is_empty() {
            terms += &format!("{:+}", self.plus);
        }
        out.write_str(terms.trim_start_matches('+'))?;
        if self.times > 1 { write!(out, " x {}", self.times) } else { Ok(()) }
    }
}
