//! The house style: labels' spelling, spacing and bullets. Values, prose, comments and order are the author's.

use std::borrow::Cow;

use crate::casting;
use crate::script::fields::{Context, Gathered, gather_entry};
use crate::script::{Dialect, Entry, EntryKind, Field, Label, Scope, Script, Written};
use crate::syntax::{Line, LineKind, Marker, Value};
use crate::words::Key;

const MOST_PASSES: usize = 4;

/// What a line is to its entry.
#[derive(Clone)]
enum Role<'a> {
    /// A comment, a title, or a line that can't be read.
    Kept,
    /// Its label, if the system is known; the label as typed; the value. Boxed, since there is a role for every line.
    Field(Box<(Option<&'static Label>, Value<'a>, Value<'a>)>),
    /// Several fields.
    Shared,
    Item,
    /// It goes on with the field above, which may be an item.
    More {
        under_item: bool,
    },
}

/// The text of file number `file` in the house style.
pub fn format(scope: &Scope<'_>, file: u32) -> String {
    let script = &scope.scripts[file as usize];
    let mut rituals = scope.rituals.partition_point(|ritual| ritual.file < file)..;
    let mut dialect_of =
        |entry: &Entry| (entry.kind == EntryKind::Ritual).then(|| scope.dialect_of(rituals.next()?)).flatten();
    let dialects: Vec<Option<&'static Dialect>> = script.entries().iter().map(&mut dialect_of).collect();
    // Taking a line's bullet off can show it to be a plain field, which then gets its turn.
    let mut best: Option<Script> = None;
    for _ in 0..MOST_PASSES {
        let Some(next) = pass(scope, best.as_ref().unwrap_or(script), file, &dialects) else { break };
        best = Some(next);
    }
    best.as_ref().unwrap_or(script).source().text().to_owned()
}

/// The script once tidied, unless that changes nothing, or would change its meaning.
fn pass(scope: &Scope<'_>, script: &Script, file: u32, dialects: &[Option<&'static Dialect>]) -> Option<Script> {
    let (text, lines) = (script.text(file), script.lines());
    let entries = gather_all(scope, script, file, dialects);
    let mut roles = vec![Role::Kept; lines.len()];
    let mut keeps_margin = vec![false; lines.len()];
    for ((entry, gathered), dialect) in script.entries().iter().zip(&entries).zip(dialects) {
        let is_known = entry.kind != EntryKind::Ritual || dialect.is_some();
        assign_roles(script, file, entry, gathered, is_known, &mut roles);
        // Indentation may be what makes a line unreadable, and in Markdown it may be a quote's or a list's.
        let is_nested = script.source().is_markdown() && lines[entry.lines.start].indent > 0;
        keeps_margin[entry.lines.clone()].fill(is_nested || !is_known || !gathered.problems.is_empty());
    }
    let formatted = Some(write(script, text, &roles, &keeps_margin)).filter(|formatted| formatted != text.text)?;
    // No style is worth a change of meaning, so the result is read again and compared.
    let again = casting::parse(script.source().with_text(formatted));
    let names = |script: &'_ Script| {
        script.entries().iter().map(|entry| script.heading(entry, file).1.text.to_owned()).collect::<Vec<String>>()
    };
    let is_same = (names(&again), again.problems(file).count()) == (names(script), script.problems(file).count())
        && gather_all(scope, &again, file, dialects)
            .iter()
            .zip(&entries)
            .all(|(after, before)| means_the_same(before, after));
    is_same.then_some(again)
}

fn gather_all<'a>(
    scope: &Scope<'_>,
    script: &'a Script,
    file: u32,
    dialects: &[Option<&'static Dialect>],
) -> Vec<Gathered<'a>> {
    let each = script.entries().iter().zip(dialects);
    each.map(|(entry, &dialect)| {
        gather_entry(script, entry, file, Context { language: scope.language, entry: entry.kind, dialect })
    })
    .collect()
}

fn means_the_same(before: &Gathered<'_>, after: &Gathered<'_>) -> bool {
    let is_same = |(a, b): (&Field<'_>, &Field<'_>)| {
        a.label == b.label
            && a.value.text == b.value.text
            && a.more.iter().map(|more| more.text).eq(b.more.iter().map(|more| more.text))
    };
    (before.fields.len(), before.problems.len()) == (after.fields.len(), after.problems.len())
        && before.fields.iter().zip(&after.fields).all(is_same)
}

fn assign_roles<'a>(
    script: &'a Script,
    file: u32,
    entry: &Entry,
    gathered: &Gathered<'a>,
    respells: bool,
    roles: &mut [Role<'a>],
) {
    let lines = script.lines();
    let line_of =
        |offset: u32| entry.lines.start + lines[entry.lines.clone()].partition_point(|line| line.end < offset);
    for field in &gathered.fields {
        let Field { label, name, value, .. } = *field;
        roles[line_of(value.span().start)] = match field.written {
            Written::Line => Role::Field(Box::new((respells.then_some(label), name, value))),
            Written::Shared => Role::Shared,
            Written::Bullet => Role::Item,
            Written::Slip => Role::Kept,
        };
        for more in &field.more {
            roles[line_of(more.span().start)] = Role::More { under_item: field.written == Written::Bullet };
        }
    }
    let (name, value) = script.heading(entry, file);
    let is_plain_heading =
        lines[entry.lines.start].marker != Marker::Hashes && script.problem_in_heading(entry, file).is_none();
    roles[entry.lines.start] =
        if is_plain_heading { Role::Field(Box::new((Some(entry.heading), name, value))) } else { Role::Kept };
    for problem in gathered.problems.iter().filter(|problem| script.span(entry, file).contains(problem.span)) {
        roles[line_of(problem.span.start)] = Role::Kept;
    }
}

fn write(script: &Script, text: Value<'_>, roles: &[Role<'_>], keeps_margin: &[bool]) -> String {
    let (source, lines) = (script.source(), script.lines());
    let mut out = String::with_capacity(text.text.len() + 16);
    let mut done = 0;
    let last_text = lines.iter().rposition(|line| line.kind != LineKind::Blank);
    for (at, line) in lines.iter().enumerate() {
        let (start, end) = (line.start as usize, line.end as usize);
        let line_end =
            ["\r\n", "\n", "\r"].into_iter().find(|ending| text.text[end..].starts_with(ending)).unwrap_or("");
        let follows_text = at > 0 && lines[at - 1].kind != LineKind::Blank;
        let is_spare_blank =
            !source.is_markdown() && line.kind == LineKind::Blank && !(follows_text && Some(at) < last_text);
        out += if source.is_markdown() { &text.text[done..start] } else { "" };
        done = end + line_end.len();
        if !is_spare_blank {
            let rewritten = rewrite(line, text, &roles[at], keeps_margin[at]);
            // A blank line between a CR and an LF must keep something, or the two would be one line end.
            let would_join = rewritten.is_empty() && out.ends_with('\r') && line_end == "\n";
            out += if would_join { &text.text[start..end] } else { &rewritten };
            out += if line_end.is_empty() && !source.is_markdown() { source.line_end() } else { line_end };
        }
    }
    out + if source.is_markdown() { &text.text[done..] } else { "" }
}

fn rewrite<'a>(line: &Line, text: Value<'a>, role: &Role<'_>, keeps_margin: bool) -> Cow<'a, str> {
    let (whole, body) = (&text.text[line.start as usize..line.end as usize], line.body(text));
    let own_margin = || &text.text[line.start as usize..body.span().start as usize];
    // A numbered list keeps its numbers.
    let bullet = || {
        Some(own_margin().trim_start())
            .filter(|marker| marker.starts_with(|letter: char| letter.is_ascii_digit()))
            .unwrap_or("- ")
    };
    let (margin, content): (String, Cow<'_, str>) = match *role {
        Role::Kept if line.kind == LineKind::Blank && line.marker == Marker::None => return whole.trim_end().into(),
        Role::Kept => return whole.into(),
        Role::Field(ref field) => {
            let (label, name, value) = **field;
            (String::new(), field_text(text, label, name, value).map_or(body.text.into(), Cow::Owned))
        }
        Role::Shared => (String::new(), body.text.into()),
        Role::More { under_item } if line.marker != Marker::Bullet => {
            (" ".repeat(if under_item { 4 } else { 2 }), body.text.into())
        }
        Role::Item | Role::More { .. } => (format!("  {}", bullet()), body.text.into()),
    };
    let margin = if keeps_margin { own_margin() } else { &margin };
    match line.comment(text).text {
        "" => format!("{margin}{content}").into(),
        comment => format!("{margin}{content}  {comment}").into(),
    }
}

/// `Label: value`, unless the line has something around its label that would be lost.
fn field_text(text: Value<'_>, label: Option<&'static Label>, name: Value<'_>, value: Value<'_>) -> Option<String> {
    let between = text.text.get(name.span().end as usize..value.span().start as usize)?;
    let is_plain = name
        .text
        .chars()
        .all(|letter| letter.is_alphanumeric() || letter.is_whitespace() || "-'’?()*_".contains(letter));
    let would_be_comment =
        value.text.strip_prefix('#').is_some_and(|rest| rest.chars().next().is_none_or(char::is_whitespace));
    // While the system is unknown, only a colon is sure to end a label.
    let has_joint = between.contains(':') || (label.is_some() && between.contains(['?', '=', '.', '…', '-', '–', '—']));
    if !is_plain || !has_joint || would_be_comment {
        return None;
    }
    let name = label
        .filter(|label| !label.is_unit_spelling(name.text))
        .map_or(name.text.into(), |label| house_spelling(label, name.text));
    Some(if value.text.is_empty() { format!("{name}:") } else { format!("{name}: {}", value.text) })
}

/// The label's name. A list keeps the singular or plural that it was typed in.
fn house_spelling(label: &Label, typed: &str) -> Cow<'static, str> {
    let key = Key::of(typed);
    match label.name.strip_suffix('s') {
        Some(singular) if label.is_list && Key::of(singular) == key && !singular.ends_with('u') => singular.into(),
        None if label.is_list && Key::of(label.name).then("s") == key && !label.name.ends_with('y') => {
            format!("{}s", label.name).into()
        }
        _ => label.name.into(),
    }
}
