//! Lines that aren't one label and its value: `Overtness 1, Power 2`, `Factors: 5, 3, 3, 1, 3`, `R: Touch, D: Sun`,
//! and a value that stands alone in brackets.

use super::{Field, Written};
use crate::diagnostic::Read;
use crate::diagnostic::errors::BAD_VALUE;
use crate::script::{Kind, Label, Labels};
use crate::syntax::{Phrase, TokenKind, Value};
use crate::words::phrasing::all_of;
use crate::words::{Key, keys};

/// A label in the middle of a line.
struct Found {
    label: &'static Label,
    start: usize,
    end: usize,
}

/// The fields that this one's value holds, if it holds others.
pub fn split<'a>(field: &Field<'a>, labels: &Labels) -> Read<Option<Vec<Field<'a>>>> {
    let label = field.label;
    // The first colon of a line in brackets may happen to follow a label.
    if field.name.text.starts_with('(')
        && let Some(bracketed) = [field.name, field.value].into_iter().find_map(|start| opened_by(start, labels))
    {
        return Ok(Some(vec![Field::new(bracketed, field.name, field.value, Written::Shared)]));
    }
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
    if !may_hold_a_label(field) {
        return Ok(part_closing_keyword(field).map(Vec::from));
    }
    let phrase = field.value.phrase();
    let found = find_labels(&phrase, usize::from(label.kind == Kind::Rating), labels);
    let Some(first) = found.first() else { return Ok(part_closing_keyword(field).map(Vec::from)) };
    let own = Field::new(label, field.name, phrase.up_to(first.start).trim_joints(), Written::Shared);
    let mut all = Vec::with_capacity(found.len() + 2);
    for field in [own].into_iter().chain(fields(&phrase, &found)) {
        match part_closing_keyword(&field) {
            Some(both) => all.extend(both),
            None => all.push(field),
        }
    }
    Ok(Some(all))
}

/// The field without the keyword that closes it, and that keyword as a field of its own.
fn part_closing_keyword<'a>(field: &Field<'a>) -> Option<[Field<'a>; 2]> {
    let closing = field.label.closed_by?;
    field.value.words().skip(1).find(|word| closing.has_keyword(word.text))?;
    let phrase = field.value.phrase();
    let is_joint = |kind: TokenKind| kind.is_break() || kind == TokenKind::Stop;
    let closes = |&at: &usize| {
        let (before, after) = (phrase.before(at), phrase.kind(at + 1));
        let is_last_word = after == TokenKind::End && !before.is_small() && !before.is(keys!["not", "no", "non"]);
        closing.has_keyword(phrase.text(at)) && ((is_joint(before) && is_joint(after)) || is_last_word)
    };
    let at = (1..phrase.len()).find(closes)?;
    let own = phrase.up_to(at - usize::from(phrase.before(at) == TokenKind::Open)).trim_joints();
    let keyword = phrase.slice(at..at + 1);
    Some([
        Field::new(field.label, field.name, own, Written::Shared),
        Field::new(closing, keyword.slice(0..0), phrase.slice(at..phrase.len()), Written::Shared),
    ])
}

/// The label that stands in brackets, if this text starts with one of its keywords.
fn opened_by(text: Value<'_>, labels: &Labels) -> Option<&'static Label> {
    let first = text.words().next()?.text;
    labels.all().iter().copied().find(|label| label.stands_in_brackets && label.has_keyword(first))
}

/// A value in brackets, or a line of ratings with no colon after the first. One rating alone is a missing colon,
/// unless it is in a list.
pub fn without_colons<'a>(body: Value<'a>, labels: &Labels, is_listed: bool) -> Option<Vec<Field<'a>>> {
    if body.text.trim_start_matches(['*', '_']).starts_with('(') {
        return Some(vec![Field::new(opened_by(body, labels)?, body.slice(0..0), body, Written::Shared)]);
    }
    let first_word = Key::of(body.words().next()?.text);
    labels.get(first_word).filter(|label| label.shares_line)?;
    let phrase = body.phrase();
    let found = find_labels(&phrase, 0, labels);
    (found.first()?.start == 0 && (is_listed || found.len() > 1)).then(|| fields(&phrase, &found).collect())
}

/// Most values have no colon and no number but their own, and need no closer look.
fn may_hold_a_label(field: &Field<'_>) -> bool {
    let own_digits = usize::from(field.label.kind == Kind::Rating);
    let weight = |byte: u8| usize::from(byte.is_ascii_digit()) + 2 * usize::from(byte == b':');
    field.value.text.bytes().map(weight).sum::<usize>() > own_digits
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
    (found.label.kind == Kind::Rating || found.label.total.is_some())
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
