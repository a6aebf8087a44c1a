//! Fields that are laid out in some other way than `Label: value`.

use crate::script::{Kind, Label, Labels, Language};
use crate::syntax::{Line, LineKind, Value};
use crate::words::{Key, keys};

/// A label as known and as typed, and its value.
pub type Labelled<'a> = (&'static Label, Value<'a>, Value<'a>);

pub fn other_label<'a>(line: &Line, text: Value<'a>, labels: &Labels) -> Option<Labelled<'a>> {
    let body = line.body(text);
    let ways = [question, bold_heading];
    ways.iter().find_map(|way| way(body, labels)).or_else(|| numbered(line, text, labels))
}

/// `How far-reaching are the spell's effects? 2`
fn question<'a>(body: Value<'a>, labels: &Labels) -> Option<Labelled<'a>> {
    let mark = body.text.find('?')?;
    let (name, value) = body.slice(0..mark).unbolded_with(body.from(mark + 1));
    Some((labels.get(Key::of(name.text))?, name, value.trim_joints()))
}

/// `**Factors**`, over the lines that it heads.
fn bold_heading<'a>(body: Value<'a>, labels: &Labels) -> Option<Labelled<'a>> {
    let name = body.text.strip_prefix("**")?.strip_suffix("**")?;
    let label = labels.get(Key::of(name)).filter(|label| !label.is_prose())?;
    Some((label, body.slice(2..2 + name.len()), body.from(body.text.len())))
}

/// `At degree 10: …`
fn numbered<'a>(line: &Line, text: Value<'a>, labels: &Labels) -> Option<Labelled<'a>> {
    let (name, _) = line.label_and_value(text)?;
    let digit = name.text.find(|letter: char| letter.is_ascii_digit())?;
    let label = labels.get(Key::of(&name.text[..digit])).filter(|label| label.kind == Kind::NumberedProse)?;
    let value = text.slice(name.span().start as usize + digit..line.body(text).span().end as usize);
    Some((label, name.slice(0..digit).trim(), value))
}

/// What comes along from a wiki and says nothing: a category, a table's `|---|`, and the column heads above that.
pub fn is_furniture(line: &Line, next: Option<&Line>, text: Value<'_>, labels: &Labels) -> bool {
    let is_rule = |line: &Line| {
        let body = line.body(text).text;
        body.starts_with('|') && body.contains('-') && body.chars().all(|letter| "|-: ".contains(letter))
    };
    let body = || line.body(text).text;
    let is_field = || {
        let heads = keys![
            "value",
            "values",
            "rating",
            "ratings",
            "score",
            "points",
            "amount",
            "detail",
            "details",
            "description",
            "notes",
            "why",
            "reason"
        ];
        let first_cell = |(_, value): (Value<'_>, Value<'_>)| value.text.split('|').next().map(Key::of);
        line.label_key().is_some_and(|key| labels.get(key).is_some())
            && line
                .label_and_value(text)
                .and_then(first_cell)
                .is_some_and(|cell| cell != Key::EMPTY && !heads.contains(&cell))
    };
    match line.first_byte(text) {
        Some(b'|') => is_rule(line) || (next.is_some_and(is_rule) && !line.body(text).has_digit() && !is_field()),
        Some(b'[') => line.label_key() == Some(const { Key::ascii("category") }) && body().ends_with("]]"),
        _ => false,
    }
}

/// Takes something other than a colon for one, where a label stands before it.
pub fn rejoin_fields(lines: &mut [Line], text: Value<'_>, language: &Language) {
    let is_heading = |line: &Line| line.label_key().is_some_and(|key| language.headings.get(key).is_some());
    for at in 0..lines.len() {
        let Some(line) = lines[at].rejoined(text) else { continue };
        // `Spells - Tuesday's game` is a title, unless fields follow it.
        let has_fields = || lines.get(at + 1).is_some_and(|next| next.kind == LineKind::Text && !is_heading(next));
        let is_field = line.label_key().is_some_and(|key| language.labels(None).get(key).is_some());
        if is_field || (is_heading(&line) && has_fields()) {
            lines[at] = line;
        }
    }
}
