use std::ops::Range;

use super::{Stat, StatKind};
use crate::diagnostic::errors::{BAD_VALUE, OUT_OF_RANGE};
use crate::diagnostic::{Read, Span};
use crate::syntax::{Phrase, TokenKind};
use crate::words::keys;

/// Hit dice are kept in this many parts to the die, so that thirds, sixteenths and three decimals all add up exactly.
pub const HD_PARTS: i64 = 18_018_000;

/// A stat with its figure.
#[derive(Clone, Copy, Debug)]
pub struct Score {
    pub stat: &'static Stat,
    pub now: i64,
    /// The same as `now`, but for a pool that is written as `12/18`.
    pub full: i64,
    pub is_signed: bool,
    /// It is written as `4+1` or `1-1`.
    pub has_pips: bool,
    /// The figure is the whole group's, and not one member's.
    pub is_in_all: bool,
    /// A what-if gave it, so it wins over the roster and the journal.
    pub is_what_if: bool,
    pub span: Span,
    /// What to delete to take it off its line.
    pub removal: Span,
}

impl Score {
    /// Reads the tokens `figure`, which stand among the tokens `part`.
    pub(super) fn read(
        phrase: &Phrase<'_>,
        stat: &'static Stat,
        figure: Range<usize>,
        part: Range<usize>,
    ) -> Read<Score> {
        let (first, span) = (figure.start, phrase.slice(part.clone()).span());
        let is_signed = phrase.number(first).is_some_and(|number| number.is_signed);
        let has_pips = figure.len() == 2 || (figure.len() == 3 && phrase.kind(first + 1) == TokenKind::Plus);
        let is_negative = is_signed && !phrase.text(first).starts_with('+');
        if is_negative && !matches!(stat.kind, StatKind::Signed | StatKind::Trade) {
            let problem = OUT_OF_RANGE.at(phrase.span(first), format!("{} can't be negative", stat.name));
            return problem.help("Write 0 or more. If the dash only sets it apart, put a space after it.").fail();
        }
        let (now, full) = match (stat.kind, figure.len()) {
            (StatKind::HitDice, _) => hit_dice(phrase, figure).map(|parts| (parts, parts))?,
            (_, 1) => ordinal_word(phrase.kind(first))
                .map_or_else(|| phrase.whole(first), Ok)
                .map(|number| (number, number))?,
            (StatKind::Pool, 3..)
                if phrase.kind(first + 1) != TokenKind::Plus && !phrase.kind(first + 1).is_number() =>
            {
                (phrase.whole(first)?, phrase.whole(figure.end - 1)?)
            }
            _ => {
                let problem =
                    BAD_VALUE.at(phrase.slice(figure).span(), format!("{} takes one whole number", stat.name));
                return problem.help(format!("Write it as in `{}`.", stat.example)).fail();
            }
        };
        if now > full {
            let problem = OUT_OF_RANGE.at(span, format!("This says {now} {} now, of only {full}", stat.name));
            return problem.help(format!("The figure for now comes first: `{full}/{now} {}`.", stat.name)).fail();
        }
        Ok(Score {
            stat,
            now,
            full,
            is_signed,
            has_pips,
            is_in_all: false,
            is_what_if: false,
            span,
            removal: removal(phrase, part),
        })
    }

    /// The figure of all `count` members together.
    pub(super) fn in_all(&self, count: usize) -> i128 {
        i128::from(self.full) * if self.is_in_all { 1 } else { count as i128 }
    }

    /// This score of a group of `whole`, for `count` of its members.
    pub(super) fn for_part(self, count: usize, whole: usize) -> Score {
        if !self.is_in_all || count == whole {
            return self;
        }
        // With one of them written, the figure is one member's, however many follow that pattern.
        if whole <= 1 {
            return Score { is_in_all: false, ..self };
        }
        let share = (i128::from(self.full) * count as i128 / whole as i128) as i64;
        Score { now: share, full: share, ..self }
    }

    /// The figure at full strength, as it would be typed.
    pub fn text(&self) -> String {
        if self.stat.kind == StatKind::HitDice { hit_dice_text(self.full) } else { self.full.to_string() }
    }
}

/// `first` to `twelfth`
pub(super) fn ordinal_word(kind: TokenKind) -> Option<i64> {
    let words = keys![
        "first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth", "eleventh",
        "twelfth"
    ];
    let TokenKind::Word(key) = kind else { return None };
    words.iter().position(|&word| word == key).map(|place| place as i64 + 1)
}

/// `4+1` is 4, `1-1` is 1, and `1/2`, `½`, `0.5` and `half` are a half.
fn hit_dice(phrase: &Phrase<'_>, figure: Range<usize>) -> Read<i64> {
    let (first, last) = (figure.start, figure.end - 1);
    let (above, below) = match figure.len() {
        _ if phrase.kind(first).is(keys!["half"]) => (1, 2),
        3 if phrase.kind(first + 1) == TokenKind::Slash => (phrase.whole(first)?, phrase.whole(last)?),
        4 if phrase.kind(first + 2) == TokenKind::Slash => {
            (phrase.whole(first)? * phrase.whole(last)? + phrase.whole(first + 1)?, phrase.whole(last)?)
        }
        // `2-4 HD` is a range, and `1 of 4` is no amount.
        2 if phrase.whole(last)? < -phrase.whole(first)? => (0, 0),
        3.. if phrase.kind(first + 1).is_word() => (0, 0),
        _ => phrase.fraction(first)?,
    };
    let parts = i128::from(above) * i128::from(HD_PARTS);
    if below <= 0 || above < 0 || parts % i128::from(below) != 0 {
        let problem = BAD_VALUE.at(phrase.slice(figure).span(), "I can't read this as a number of hit dice");
        return problem.help("Write a whole number or a simple fraction, such as `4`, `4+1` or `1/2`.").fail();
    }
    Ok((parts / i128::from(below)) as i64)
}

/// `4`, `1/2`, `1 1/2`
pub fn hit_dice_text(parts: i64) -> String {
    let (whole, rest) = (parts / HD_PARTS, parts % HD_PARTS);
    let fraction = crate::dice::Fraction::new(rest.unsigned_abs(), HD_PARTS.unsigned_abs());
    match (whole, rest) {
        (_, 0) => whole.to_string(),
        (0, _) => fraction.to_string(),
        _ => format!("{whole} {fraction}"),
    }
}

/// The part, with the punctuation that would be left hanging without it.
pub(super) fn removal(phrase: &Phrase<'_>, part: Range<usize>) -> Span {
    let (before, after) = (phrase.before(part.start), phrase.kind(part.end));
    let (start, end) = match (before, after) {
        (TokenKind::Open, TokenKind::Close) => (part.start - 1, part.end + 1),
        (TokenKind::Open | TokenKind::End, _) => {
            let next = part.end + usize::from(after == TokenKind::Comma);
            return Span { end: phrase.span(next).start, ..phrase.span(part.start) };
        }
        (TokenKind::Comma | TokenKind::Dash, _) if after.is_break() => (part.start - 1, part.end),
        _ => (part.start, part.end),
    };
    let kept = if start == 0 { phrase.span(0).start } else { phrase.span(start - 1).end };
    // Wiki brackets and emphasis close after the last token that is kept.
    let gap = phrase.rest(start).text;
    let closing = if start == 0 { 0 } else { gap.len() - gap.trim_start_matches([']', '*', '_', '\'', '’']).len() };
    Span { start: kept + closing as u32, ..phrase.span(end - 1) }
}
