//! How long a spell lasts, which may hang on the roll or on the caster.

use crate::diagnostic::Read;
use crate::diagnostic::errors::BAD_VALUE;
use crate::script::values::{Lasts, Time, UNITS};
use crate::syntax::{TokenKind, Value};
use crate::words::{is_slip, keys};
use std::fmt;

pub enum Duration {
    Set(Lasts),
    /// As many of this unit as the Success Degree.
    ByDegree(Time),
}

impl Duration {
    pub fn read(value: Value<'_>) -> Read<Duration> {
        let phrase = value.phrase();
        let is_like = |at: usize, words: &[&str]| {
            let word = phrase.text(at);
            word.len() >= 5
                && word.starts_with(['c', 'C', 'd', 'D'])
                && words.iter().any(|known| word.eq_ignore_ascii_case(known) || is_slip(word, known))
        };
        let concentrating = keys!["concentrating", "concentration", "concentrates", "concentrate"];
        let degree = keys!["degree", "degrees"];
        let find = |words: &[&str]| {
            (0..phrase.len()).find(|&at| is_like(at, words) && !phrase.kind(at).is(keys!["decree", "decrees"]))
        };
        let remark = phrase.skip(0, |kind| kind != TokenKind::Open);
        let idle = keys![
            "while", "whilst", "as", "long", "caster", "he", "she", "they", "i", "you", "is", "are", "keeps", "keep",
            "success", "in", "per", "equal", "to", "number", "many", "one", "each", "point",
        ];
        let mut telling = (0..remark).filter(|&at| {
            let kind = phrase.kind(at);
            !(kind.is_small() || kind.is(idle) || kind.is_times() || kind == TokenKind::Colon || phrase.text(at) == "1")
        });
        let (first, second, third) = (telling.next(), telling.next(), telling.next());
        if let Some(at) = find(&["concentrating", "concentration", "concentrates", "concentrate"]) {
            if phrase.kind(at).is(concentrating) && (first, second) == (Some(at), None) {
                return Ok(Duration::Set(Lasts::Concentrating));
            }
            let problem =
                BAD_VALUE.at(value.span(), "I can't tell whether this lasts just while the caster concentrates");
            return problem.help("Write `Lasts: while concentrating`, with nothing else.").fail();
        }
        let Some(at) = find(&["degree", "degrees"]) else { return Lasts::of(&phrase).map(Duration::Set) };
        let other = [first, second].into_iter().flatten().find(|&other| other != at);
        match other.and_then(|other| UNITS.at(&phrase, other)) {
            Some((unit, _)) if third.is_none() && at < remark && phrase.kind(at).is(degree) => {
                Ok(Duration::ByDegree(unit))
            }
            _ => {
                let problem = BAD_VALUE.at(value.span(), "I can't tell how the degree sets this duration");
                problem.help("Write `degree` and one unit, as in `Lasts: degree hours`.").fail()
            }
        }
    }

    pub fn at_degree(&self, degree: i64) -> Lasts {
        match self {
            Duration::Set(lasts) => lasts.clone(),
            Duration::ByDegree(unit) => Lasts::For(unit.times(degree)),
        }
    }
}

impl fmt::Display for Duration {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Duration::Set(lasts) => lasts.fmt(out),
            Duration::ByDegree(unit) => write!(out, "{unit} for each point of Success Degree"),
        }
    }
}
