use std::fmt;
use std::sync::LazyLock;

use crate::diagnostic::errors::{BAD_VALUE, TOO_LARGE};
use crate::diagnostic::{Diagnostic, Read};
use crate::syntax::{Lexicon, Phrase, TokenKind, Value};
use crate::words::keys;
use crate::words::phrasing::counted;

/// A length of game time. Rounds are counted apart from the clock, and are shorter than any minute.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Time {
    Rounds(i64),
    Minutes(i64),
}

const HOUR: i64 = 60;
const DAY: i64 = 24 * HOUR;
/// A million years, so that no sum of times can overflow.
const LONGEST: i64 = 1_000_000 * 365 * DAY;

pub static UNITS: LazyLock<Lexicon<Time>> = LazyLock::new(|| {
    Lexicon::new([
        ("rounds | round | rd | rnd | combat round", Time::Rounds(1)),
        ("minutes | minute | min | m", Time::Minutes(1)),
        ("hours | hour | hr | h", Time::Minutes(HOUR)),
        ("nights | night", Time::Minutes(8 * HOUR)),
        ("days | day | d", Time::Minutes(DAY)),
        ("weeks | week | wk | w", Time::Minutes(7 * DAY)),
        ("fortnights | fortnight", Time::Minutes(14 * DAY)),
        ("months | month | mo | mth", Time::Minutes(30 * DAY)),
        ("years | year | yr | y", Time::Minutes(365 * DAY)),
    ])
});

impl Time {
    pub const NONE: Time = Time::Minutes(0);

    /// How far it moves the clock.
    pub fn minutes(self) -> i64 {
        if let Time::Minutes(minutes) = self { minutes } else { 0 }
    }

    pub fn times(self, count: i64) -> Time {
        match self {
            Time::Rounds(rounds) => Time::Rounds(rounds * count),
            Time::Minutes(minutes) => Time::Minutes(minutes * count),
        }
    }

    /// A value that is a time, perhaps with a remark in brackets.
    pub fn read(value: Value<'_>) -> Read<Time> {
        let phrase = value.phrase();
        match Time::at(&phrase, 0)? {
            Some((time, end)) if matches!(phrase.kind(end), TokenKind::End | TokenKind::Open) => Ok(time),
            _ => Time::near_miss(&phrase).unwrap_or_else(|| Time::unreadable(value)).fail(),
        }
    }

    pub(super) fn unreadable(value: Value<'_>) -> Diagnostic {
        let problem = BAD_VALUE.at(value.span(), "I can't read this as a length of time");
        problem.help(
            "Give a number of rounds, minutes, hours, nights, days, weeks, months or years: `an hour and 30 minutes`.",
        )
    }

    /// The time that starts at `start`, if one does, and the position after it.
    pub fn at(phrase: &Phrase<'_>, start: usize) -> Read<Option<(Time, usize)>> {
        let mut found: Option<(Time, usize)> = None;
        let mut at = phrase.skip(start, |kind| kind.is(keys!["for", "about", "roughly", "exactly"]));
        let mut last_unit = i64::MAX;
        while let Some((term, unit, end)) = term(phrase, at, found.is_none())? {
            // `1 day, 2 hours` is one time, but `1 hour, 2 hours on a holy day` is two.
            if found.is_some() && phrase.before(at) == TokenKind::Comma && unit >= last_unit {
                break;
            }
            last_unit = unit;
            let sum = match (found.map(|(so_far, _)| so_far), term) {
                (None, term) => term,
                (Some(Time::Minutes(a)), Time::Minutes(b)) => Time::Minutes(a + b),
                _ => {
                    return BAD_VALUE
                        .at(phrase.slice(start..end).span(), "Rounds can't be added to other times")
                        .help("Use one or the other.")
                        .fail();
                }
            };
            if sum.minutes() > LONGEST {
                return TOO_LARGE
                    .at(phrase.slice(start..end).span(), "This is more than a million years")
                    .help("Write `permanent`.")
                    .fail();
            }
            found = Some((sum, end));
            at = phrase.skip(end, |kind| kind.is_and() || kind == TokenKind::Comma);
        }
        Ok(found)
    }

    /// A number before a word that is nearly a unit, as in `3 dyas`.
    pub(super) fn near_miss(phrase: &Phrase<'_>) -> Option<Diagnostic> {
        let blocks_of_play = keys![
            "fight", "fights", "bout", "bouts", "tour", "moon", "moons", "meal", "meals", "more", "dawn", "dawns"
        ];
        let is_amount = |kind: TokenKind| kind.is_figure() || kind.is(keys!["a", "an"]);
        let is_suspect = |&at: &usize| {
            is_amount(phrase.before(at))
                && phrase.kind(at).is_word()
                && !phrase.kind(at).is(blocks_of_play)
                && UNITS.at(phrase, at).is_none()
        };
        (1..phrase.len()).filter(is_suspect).find_map(|at| {
            let meant = UNITS.nearest(phrase.text(at)).filter(|meant| meant.len() > 2)?;
            let problem = BAD_VALUE.at(phrase.span(at), format!("I don't know the unit of time `{}`", phrase.text(at)));
            Some(problem.did_you_mean(meant))
        })
    }
}

/// One amount and its unit: `3 days`, `an hour and a half`, `half a day`. Gives the time, the minutes in that unit and
/// the position after it.
fn term(phrase: &Phrase<'_>, start: usize, is_first: bool) -> Read<Option<(Time, i64, usize)>> {
    let is_half = |at: usize| phrase.kind(at).is(keys!["half"]);
    let and_a_half = |at: usize| phrase.kind(at).is_and() && phrase.kind(at + 1).is_article() && is_half(at + 2);
    let first = phrase.kind(start);
    let ((mut above, mut below), mut at) = match first {
        TokenKind::Number(number) if number.is_signed => return Ok(None),
        TokenKind::Number(_) if phrase.kind(start + 1) == TokenKind::Slash && phrase.kind(start + 2).is_number() => {
            ((phrase.whole(start)?, phrase.whole(start + 2)?), start + 3)
        }
        _ if first.is_figure() => (phrase.fraction(start)?, start + 1),
        _ if is_half(start) => ((1, 2), start + 1),
        _ if first.is_article() && is_half(start + 1) => ((1, 2), start + 2),
        _ if is_first && first.is(keys!["overnight", "tonight"]) => {
            return Ok(Some((Time::Minutes(8 * HOUR), 8 * HOUR, start + 1)));
        }
        _ if first.is_article() || first.is(keys!["all"]) => ((1, 1), start + 1),
        // `night` alone is one of them, but `days` alone is no amount.
        _ if is_first
            && first.is_word()
            && phrase.text(start).len() > 2
            && !phrase.text(start).ends_with(['s', 'S']) =>
        {
            ((1, 1), start)
        }
        _ => return Ok(None),
    };
    let mut halves = and_a_half(at);
    at = phrase.skip(at + 3 * usize::from(halves), |kind| kind.is_small() || kind == TokenKind::Hyphen);
    let Some((unit, mut end)) = UNITS.at(phrase, at).filter(|_| below > 0) else { return Ok(None) };
    if and_a_half(end) && !phrase.kind(end + 3).is_word() {
        (halves, end) = (true, end + 3);
    }
    if halves {
        (above, below) = (above * 2 + below, below * 2);
    }
    let (Time::Rounds(size) | Time::Minutes(size)) = unit;
    let total = i128::from(above) * i128::from(size);
    if total % i128::from(below) != 0 {
        let problem = BAD_VALUE.at(phrase.slice(start..end).span(), "This isn't a whole number of minutes or rounds");
        return problem.help("Round it to the nearest one.").fail();
    }
    let total = (total / i128::from(below)) as i64;
    Ok(Some((if unit == Time::Rounds(1) { Time::Rounds(total) } else { Time::Minutes(total) }, unit.minutes(), end)))
}

impl fmt::Display for Time {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let minutes = match *self {
            Time::Rounds(rounds) => return out.write_str(&counted(rounds, "round")),
            Time::NONE => return out.write_str("0 minutes"),
            Time::Minutes(minutes) => minutes,
        };
        let days = minutes / DAY;
        let amounts =
            [(days / 365, "year"), (days % 365, "day"), (minutes % DAY / HOUR, "hour"), (minutes % HOUR, "minute")];
        let named = amounts.iter().filter(|(amount, _)| *amount > 0).map(|(amount, unit)| counted(*amount, unit));
        out.write_str(&named.collect::<Vec<_>>().join(" "))
    }
}
