use super::Time;
use crate::diagnostic::errors::BAD_VALUE;
use crate::diagnostic::{Diagnostic, Read, Span};
use crate::script::{Field, common};
use crate::syntax::{Form, Phrase, TokenKind, Value};
use crate::words::{Key, keys};

/// A number that is set off from its prose: `3, black candles`, `black candles (3)`, `-2 hands tied`.
#[derive(Clone, Copy, Debug)]
pub struct Reasoned<'a> {
    pub number: i64,
    pub span: Span,
    pub reason: Value<'a>,
}

/// Words before a number that mark it as the one that counts.
const INTRODUCERS: &[Key] = keys!["worth", "rating", "rated", "rate", "score", "say"];
/// Words after a number that don't make it prose.
const UNITS: &[Key] = keys!["point", "points", "pt", "pts", "damage", "hp"];
const CAUSES: &[Key] = keys!["for", "from", "because", "since", "due", "as", "bc", "cos", "cause"];

/// A set-off number, and the tokens that go with it.
struct Place {
    at: usize,
    start: usize,
    end: usize,
}

impl<'a> Reasoned<'a> {
    pub fn read(field: &Field<'a>) -> Read<Reasoned<'a>> {
        let value = field.value;
        match Reasoned::find(value)? {
            Some(reasoned) => Ok(reasoned),
            None => no_number(field).fail(),
        }
    }

    /// The value's set-off number, if it has one.
    pub fn find(value: Value<'a>) -> Read<Option<Reasoned<'a>>> {
        let phrase = up_to_last_number(value).phrase();
        let mut places = (0..phrase.len()).filter_map(|at| set_off(&phrase, at));
        let Some(place) = places.next().or_else(|| spelt_out(&phrase)) else { return Ok(None) };
        if let Some(second) = places.find(|second| second.at >= place.end) {
            let problem =
                BAD_VALUE.at(phrase.span(second.at), "There are two numbers here, and I can't tell which one counts");
            let problem = problem.also(phrase.span(place.at), "this one").note("or this one");
            return problem.help("Give each its own line, or write the other as a word.").fail();
        }
        let before = phrase.up_to(place.start).trim_joints();
        let after = value.from(phrase.value.text.len() - phrase.rest(place.end).text.len()).trim_joints();
        let reason = match (before.text.is_empty(), after.text.trim_end_matches('.').is_empty()) {
            (true, true) => before,
            (true, false) => after.unbracketed(),
            (false, true) => before,
            (false, false) => value,
        };
        // In `- 2`, the dash is a sign that has come loose.
        let sign = if place.at == 1 && phrase.kind(0) == TokenKind::Dash && !phrase.text(1).starts_with(['+', '-']) {
            -1
        } else {
            1
        };
        Ok(Some(Reasoned { number: sign * phrase.whole(place.at)?, span: phrase.span(place.at), reason }))
    }
}

/// The value as far as the word after its last digit. The rest is prose, and needs no parsing.
fn up_to_last_number(value: Value<'_>) -> Value<'_> {
    let Some(last) = value.text.bytes().rposition(|byte| byte.is_ascii_digit()) else { return value };
    let rest = &value.text[last + 1..];
    let word = rest.find(char::is_alphabetic).unwrap_or(rest.len());
    let end = match rest[..word].contains([',', ';', '(']) {
        true => word,
        false => rest[word..].find([',', ';']).map_or(rest.len(), |comma| word + comma + 1),
    };
    value.slice(0..last + 1 + end)
}

fn set_off(phrase: &Phrase<'_>, at: usize) -> Option<Place> {
    let number = phrase.number(at).filter(|number| number.form != Form::Ordinal)?;
    let is_joint = |at: usize, kind: TokenKind| match kind {
        TokenKind::Colon | TokenKind::Stop => {
            !(phrase.is_glued(at) && phrase.is_glued(at + 1) && phrase.before(at).is_number())
        }
        _ => kind.is_break(),
    };
    let (before, is_introduced) = (phrase.before(at), phrase.before(at).is(INTRODUCERS));
    let is_introduced_by_article = before.is_article()
        && (at == 1
            || phrase.before(at - 1).is(keys!["it", "this", "that", "worth", "say", "about", "maybe", "probably"]));
    let is_signed = number.is_signed && (!phrase.is_glued(at) || before.is_break());
    if !(is_joint(at.wrapping_sub(1), before) || is_introduced || is_introduced_by_article || is_signed) {
        return None;
    }
    let out_of = match phrase.kind(at + 1) {
        TokenKind::Slash => at + 2,
        kind if kind.is(keys!["out"]) && phrase.kind(at + 2).is(keys!["of"]) => at + 3,
        kind if kind.is(keys!["of"]) => at + 2,
        _ => usize::MAX,
    };
    let mut end = if out_of < phrase.len() && phrase.text(out_of) == "5" { out_of + 1 } else { at + 1 };
    end += usize::from(phrase.kind(end).is(UNITS) && phrase.kind(end + 1).is_break());
    let after = phrase.kind(end);
    let is_next_signed = phrase.number(end).is_some_and(|next| next.is_signed) && !phrase.is_glued(end);
    let is_quoting = after == TokenKind::Quote && !phrase.is_glued(end);
    let is_no_count = number.value == 0 && after.is_word();
    let is_in_feet = phrase.rest(at + 1).text.starts_with(['\'', '’']);
    let is_apart = (is_joint(end, after) && !is_in_feet)
        || is_next_signed
        || is_quoting
        || (at == 0 && (after.is(CAUSES) || is_no_count));
    if !(is_apart || (is_signed && !phrase.is_glued(end))) {
        return None;
    }
    let start = at - usize::from(is_introduced || is_introduced_by_article);
    let is_bracketed = phrase.before(start) == TokenKind::Open && after == TokenKind::Close;
    Some(Place { at, start: start - usize::from(is_bracketed), end: end + usize::from(is_bracketed) })
}

/// `three, black candles`
fn spelt_out(phrase: &Phrase<'_>) -> Option<Place> {
    (phrase.kind(0).number_word().is_some() && phrase.kind(1).is_break()).then_some(Place { at: 0, start: 0, end: 1 })
}

fn no_number(field: &Field<'_>) -> Diagnostic {
    let (name, typed) = (field.label.name, field.value.clipped());
    let phrase = field.value.phrase();
    let problem = BAD_VALUE.at(field.value.span(), format!("`{name}` needs a number that stands apart from the words"));
    let is_time = field.label.topic == common::LASTS.topic && Time::read(field.value).is_ok();
    let mut numbers = (0..phrase.len()).filter(|&at| phrase.kind(at).is_number());
    match (numbers.next(), numbers.next()) {
        _ if is_time => problem.help(format!(
            "`{name}` is a rating, as in {}. For the time itself, add `Lasts: {typed}`.",
            field.label.sample()
        )),
        (Some(0), _) if phrase.kind(1).is_word() => {
            let (number, rest) = (phrase.text(0), phrase.rest(1).trim().clipped());
            let help = format!(
                "If {number} is its number, write `{name}: {number}, {rest}`. If not, put its number and a comma first."
            );
            problem.note(format!("this reads as words, like `{number} days`")).help(help)
        }
        (Some(only), None) => {
            let number = phrase.text(only);
            problem.help(format!(
                "If {number} is its number, write `{name}: {number}, {typed}`. If not, put its own in that place."
            ))
        }
        _ => problem.help(format!("Put the number first, then a comma and the words, as in {}.", field.label.sample())),
    }
}
