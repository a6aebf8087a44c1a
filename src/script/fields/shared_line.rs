//! Several fields on one line: `Overtness 1, Power 2`, or `Factors: 5, 3, 3, 1, 3`.

use super::{Field, Written};
use crate::diagnostic::Read;
use crate::diagnostic::errors::BAD_VALUE;
use crate::script::{Kind, Label, Labels};
use crate::syntax::{Phrase, TokenKind, Value};
use crate::words::Key;
use crate::words::phrasing::all_of;

/// A label in the middle of a line.
struct Found {
    label: &'static Label,
    start: usize,
    end: usize,
}

/// The fields that this one's value holds, if it holds others.
pub fn split<'a>(field: &Field<'a>, labels: &Labels) -> Read<Option<Vec<Field<'a>>>> {
    let label = field.label;
    let heads_others = !label.parts.is_empty()
        || label.total.as_ref().is_some_and(|total| total.from.iter().any(|from| from.shares_line));
    if field.is_empty || !(label.shares_line || heads_others) {
        return Ok(None);
    }
    if heads_others {
        let starts_with_word = field.value.text.starts_with(char::is_alphabetic);
        let named = if starts_with_word { without_colons(field.value, labels, true) } else { None };
        return if named.is_none() && !label.parts.is_empty() { in_order(field).map(Some) } else { Ok(named) };
    }
    if !may_hold_a_label(field.value.text) {
        return Ok(None);
    }
    let phrase = field.value.phrase();
    let found = find_labels(&phrase, 1, labels);
    let Some(first) = found.first() else { return Ok(None) };
    let own = Field::new(label, field.name, phrase.up_to(first.start).trim_joints(), Written::Shared);
    Ok(Some([own].into_iter().chain(fields(&phrase, &found)).collect()))
}

/// A line of ratings with no colon after the first. One alone is a missing colon, unless it is in a list.
pub fn without_colons<'a>(body: Value<'a>, labels: &Labels, is_listed: bool) -> Option<Vec<Field<'a>>> {
    let first_word = Key::of(body.words().next()?.text);
    labels.get(first_word).filter(|label| label.shares_line)?;
    let phrase = body.phrase();
    let found = find_labels(&phrase, 0, labels);
    (found.first()?.start == 0 && (is_listed || found.len() > 1)).then(|| fields(&phrase, &found).collect())
}

/// Most values have one number and no colon, and need no closer look.
fn may_hold_a_label(value: &str) -> bool {
    let after_first_number = value.trim_start_matches(|letter: char| !letter.is_ascii_digit()).get(1..).unwrap_or("");
    value.contains(':') || after_first_number.contains(|letter: char| letter.is_ascii_digit())
}

fn find_labels(phrase: &Phrase<'_>, from: usize, labels: &Labels) -> Vec<Found> {
    let mut found: Vec<Found> = Vec::new();
    for start in from..phrase.len() {
        let before = phrase.before(start);
        let is_apart = !before.is_word() || before.is_and();
        let next = label_at(phrase, start, labels).filter(|_| found.last().is_none_or(|last| last.end <= start));
        found.extend(next.filter(|next| match phrase.kind(next.end) {
            TokenKind::Colon => is_apart || next.label.kind != Kind::Rating,
            _ => is_apart && before != TokenKind::Open && has_rating(phrase, next, labels),
        }));
    }
    found
}

fn label_at(phrase: &Phrase<'_>, start: usize, labels: &Labels) -> Option<Found> {
    let TokenKind::Word(first) = phrase.kind(start) else { return None };
    let two_words = phrase.kind(start + 1).is_word().then(|| (first.then(phrase.text(start + 1)), start + 2));
    let mut spellings = two_words.into_iter().chain([(first, start + 1)]);
    spellings
        .find_map(|(key, end)| Some(Found { label: labels.get(key).filter(|label| label.shares_line)?, start, end }))
}

/// Whether a number follows that doesn't run on into prose, as it does in `reach 2 miles`.
fn has_rating(phrase: &Phrase<'_>, found: &Found, labels: &Labels) -> bool {
    let number = found.end + usize::from(matches!(phrase.kind(found.end), TokenKind::Open | TokenKind::Dash));
    let after = phrase.kind(number + 1);
    found.label.kind == Kind::Rating
        && phrase.kind(number).is_number()
        && (!after.is_word() || after.is_and() || label_at(phrase, number + 1, labels).is_some())
}

fn fields<'a>(phrase: &Phrase<'a>, found: &[Found]) -> impl Iterator<Item = Field<'a>> {
    found.iter().enumerate().map(|(at, this)| {
        let mut end = found.get(at + 1).map_or(phrase.len(), |next| next.start);
        while end > this.end && (phrase.before(end).is_and() || phrase.before(end) == TokenKind::Stop) {
            end -= 1;
        }
        let value = phrase.slice(this.end..end).trim_joints();
        Field::new(this.label, phrase.slice(this.start..this.end), value, Written::Shared)
    })
}

/// One value for each of the label's parts.
fn in_order<'a>(field: &Field<'a>) -> Read<Vec<Field<'a>>> {
    let (label, phrase) = (field.label, field.value.phrase());
    let is_plain = !field.value.text.contains(char::is_alphabetic);
    let values: Vec<Value<'a>> = match is_plain && !field.value.text.contains(',') {
        true => field.value.split(|letter| letter.is_whitespace() || "/-+;|".contains(letter)).collect(),
        false => outside_brackets(&phrase),
    };
    if values.len() != label.parts.len() {
        let names = all_of(label.parts.iter().map(|part| part.name));
        let message = format!("`{}` takes {} values, and here are {}", label.name, label.parts.len(), values.len());
        return BAD_VALUE
            .at(field.value.span(), message)
            .help(format!("Give {names}, in that order: {}.", label.sample()))
            .fail();
    }
    Ok(label
        .parts
        .iter()
        .zip(values)
        .map(|(part, value)| Field::new(part, field.name, value, Written::Shared))
        .collect())
}

/// The stretches between the commas that aren't in brackets.
fn outside_brackets<'a>(phrase: &Phrase<'a>) -> Vec<Value<'a>> {
    let (mut values, mut start, mut depth) = (Vec::new(), 0, 0_usize);
    for at in 0..=phrase.len() {
        match phrase.kind(at) {
            TokenKind::Open => depth += 1,
            TokenKind::Close => depth = depth.saturating_sub(1),
            TokenKind::Comma | TokenKind::Semicolon | TokenKind::Slash if depth > 0 => {}
            TokenKind::Comma | TokenKind::Semicolon | TokenKind::Slash | TokenKind::End => {
                values.extend((start < at).then(|| phrase.slice(start..at)));
                start = at + 1;
            }
            _ => {}
        }
    }
    values
}
