//! Fields that are laid out in some other way than `Label: value`.

use crate::script::{Kind, Label, Labels};
use crate::syntax::{Line, Value};
use crate::words::Key;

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
pub fn is_furniture(line: &Line, next: Option<&Line>, text: Value<'_>) -> bool {
    let is_rule = |line: &Line| {
        let body = line.body(text).text;
        body.starts_with('|') && body.contains('-') && body.chars().all(|letter| "|-: ".contains(letter))
    };
    let body = || line.body(text).text;
    match line.first_byte(text) {
        Some(b'|') => {
            is_rule(line) || (next.is_some_and(is_rule) && !body().contains(|letter: char| letter.is_ascii_digit()))
        }
        Some(b'[') => line.label_key() == Some(const { Key::ascii("category") }) && body().ends_with("]]"),
        _ => false,
    }
}
