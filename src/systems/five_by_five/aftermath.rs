//! The lines that matter once a spell has worked: how long it lasts, distractions, degrees and items.

use std::fmt;

use super::labels::{AT_DEGREE, DISTRACTIONS, MAKES};
use crate::diagnostic::errors::{BAD_VALUE, OUT_OF_RANGE};
use crate::diagnostic::{Read, Span};
use crate::rules::Distraction;
use crate::script::Field;
use crate::script::values::{Lasts, Reasoned, Time, UNITS};
use crate::syntax::{TokenKind, Value};
use crate::words::{is_slip, keys, without_article};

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

/// A distraction, and what causes it.
pub fn distraction<'a>(field: &Field<'a>) -> Read<(Distraction, &'a str)> {
    let phrase = field.value.phrase();
    let is_against = |at: usize| phrase.kind(at).is(keys!["against", "vs", "versus"]);
    let number_after =
        |at: usize| phrase.skip(at + 1, |kind| kind.is_small() || kind == TokenKind::Stop || kind.is(keys!["number"]));
    let (distraction, span, cause) =
        match (0..phrase.len()).find(|&at| is_against(at) && phrase.kind(number_after(at)).is_number()) {
            Some(word) => {
                let at = number_after(word);
                let (before, after) = (
                    phrase.up_to(word).trim_where(|letter| letter == '(').trim_joints(),
                    phrase.rest(at + 1).trim_joints(),
                );
                let is_against_again =
                    (at..phrase.len()).any(|later| is_against(later) && phrase.kind(number_after(later)).is_number());
                if is_against_again || Reasoned::find(before)?.or(Reasoned::find(after)?).is_some() {
                    let problem = BAD_VALUE.at(field.value.span(), "There are two distractions here");
                    return problem.help("Give each its own line, starting with `- `.").fail();
                }
                (
                    Distraction::Against(phrase.whole(at)?),
                    phrase.span(at),
                    if before.text.is_empty() { after.unbracketed() } else { before },
                )
            }
            None => Reasoned::read(field).map(|by| (Distraction::By(by.number), by.span, by.reason))?,
        };
    match distraction {
        Distraction::By(..0) | Distraction::Against(..0) => OUT_OF_RANGE
            .at(span, "A distraction can't be negative")
            .help(format!("Write it as in {}.", DISTRACTIONS.sample()))
            .fail(),
        _ => Ok((distraction, cause.text)),
    }
}

pub struct AtDegree<'a> {
    pub degree: i64,
    pub span: Span,
    /// The rest of the first line.
    pub prose: &'a str,
}

impl<'a> AtDegree<'a> {
    pub fn read(field: &Field<'a>) -> Read<AtDegree<'a>> {
        let phrase = field.value.phrase();
        let is_range = phrase.number(1).is_some_and(|number| number.is_signed) && phrase.is_glued(1);
        let is_open = phrase.kind(1).is(keys!["or"]) && phrase.kind(2).is(keys!["more", "better", "higher", "above"]);
        let end = if is_open { 3 } else { 1 + usize::from(is_range || phrase.kind(1) == TokenKind::Plus) };
        let prose = phrase
            .rest(end)
            .trim_where(|letter| letter == '*')
            .trim_joints()
            .trim_where(|letter| letter == '*')
            .trim()
            .text;
        if !phrase.kind(0).is_number() || (prose.is_empty() && field.more.is_empty()) {
            let problem = BAD_VALUE.at(field.value.span(), "`At degree` takes a degree, and then what happens");
            return problem.help(format!("Write it as in {}.", AT_DEGREE.sample())).fail();
        }
        match phrase.whole(0)? {
            ..0 => {
                OUT_OF_RANGE.at(phrase.span(0), "A degree can't be negative").help("Degrees go from 1 to 19.").fail()
            }
            degree => Ok(AtDegree { degree, span: phrase.span(0), prose }),
        }
    }
}

pub struct Makes<'a> {
    pub name: &'a str,
    pub is_charged: bool,
}

impl<'a> Makes<'a> {
    pub fn read(value: Value<'a>) -> Read<Makes<'a>> {
        let phrase = value.phrase();
        let quoted_end =
            if phrase.kind(0) == TokenKind::Quote { phrase.skip(1, |kind| kind != TokenKind::Quote) + 1 } else { 0 };
        let is_charge = |at: usize| phrase.kind(at).is(keys!["charged", "charges", "charge", "uses"]);
        let keyword = (quoted_end..phrase.len())
            .find(|&at| is_charge(at) || is_slip(phrase.text(at), "charged") || is_slip(phrase.text(at), "charges"));
        let keyword = keyword.filter(|&at| {
            is_charge(at)
                || phrase.before(at).is_break()
                || phrase.before(at).is_small() && !phrase.before(at).is_article()
        });
        let problem = |message: &str| {
            BAD_VALUE
                .at(value.span(), message)
                .help(format!("Give its name, then `charged` if it has charges: {}.", MAKES.sample()))
        };
        let mut name = phrase.slice(0..phrase.len());
        if let Some(at) = keyword {
            let is_amount =
                |kind: TokenKind| kind.is_number() || kind.number_word().is_some() || kind == TokenKind::Dice;
            if is_amount(phrase.before(at)) || (at..phrase.len()).any(|after| is_amount(phrase.kind(after))) {
                return problem("The roll decides the number of charges: it is the Success Degree").fail();
            }
            if !is_charge(at) || phrase.before(at).is(keys!["no", "not", "without"]) {
                return problem("I can't tell whether this item has charges").fail();
            }
            let is_joint =
                |kind: TokenKind| kind.is_break() || kind.is_small() || kind.is(keys!["has", "holds", "it", "is"]);
            let end = (0..at)
                .rfind(|&before| !is_joint(phrase.kind(before)) || phrase.kind(before) == TokenKind::Close)
                .map_or(0, |last| last + 1);
            name = if end > 0 { phrase.slice(0..end) } else { phrase.slice(at + 1..phrase.len()) };
        }
        match without_article(name.text).trim_matches(['"', '“', '”']) {
            "" => problem("This item has no name").fail(),
            name => Ok(Makes { name, is_charged: keyword.is_some() }),
        }
    }
}
