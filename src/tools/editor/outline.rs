//! A file at a glance: its entries, and each ritual's figures.

use std::ops::RangeInclusive;

use crate::casting::{Ritual, Situation, read};
use crate::diagnostic::Span;
use crate::script::{Entry, EntryKind, Scope};
use crate::syntax::LineKind;

/// An entry.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Symbol {
    /// Never blank.
    pub name: String,
    /// What heads it: `Ritual`, `Character`.
    pub heading: &'static str,
    pub kind: EntryKind,
    /// From its heading to its last field.
    pub span: Span,
    pub name_span: Span,
}

/// Words to show after a ritual's heading.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    pub offset: usize,
    pub text: String,
}

pub fn outline(scope: &Scope<'_>, file: u32) -> Vec<Symbol> {
    let (script, characters) = (&scope.scripts[file as usize], &scope.roster.characters);
    let symbol = |entry: &Entry| {
        let (label, value) = script.heading(entry, file);
        let lines = &script.lines()[entry.lines.clone()];
        let last = lines.iter().rfind(|line| line.kind == LineKind::Text).unwrap_or(&lines[0]);
        let span = lines[0].span(file).to(last.span(file));
        let first = characters.partition_point(|character| character.creature.name_span < span);
        let enrolled = characters[first..].iter().map(|character| &character.creature);
        let enrolled: Vec<_> = enrolled.take_while(|creature| span.contains(creature.name_span)).collect();
        let (name, name_span) = match enrolled.as_slice() {
            [only] if !only.is_nameless => (only.shown(), only.name_span),
            _ => (value.clipped(), value.span()),
        };
        let (name, name_span) =
            if name.trim().is_empty() { ("(no name)".to_owned(), label.span()) } else { (name, name_span) };
        Symbol { name, heading: entry.heading.name, kind: entry.kind, span, name_span }
    };
    script.entries().iter().map(symbol).collect()
}

/// The totals and chance of each ritual whose heading ends `within` these offsets. One with errors has none.
pub fn hints(scope: &Scope<'_>, file: u32, within: RangeInclusive<usize>) -> Vec<Hint> {
    let script = &scope.scripts[file as usize];
    let first = scope.rituals.partition_point(|ritual| ritual.file < file);
    let own = scope.rituals.iter().enumerate().skip(first).take_while(|(_, ritual)| ritual.file == file);
    own.filter_map(|(place, ritual)| {
        let offset = script.lines()[ritual.entry.lines.start].body(script.text(file)).span().end as usize;
        let reading = within.contains(&offset).then(|| read(scope, place, Situation::as_written()))?;
        Some(Hint { offset, text: figures(&reading.sound().ok()?) })
    })
    .collect()
}

/// `power 2, cost 19, needs 15, chance 75%`
pub(super) fn figures(ritual: &Ritual<'_>) -> String {
    let chance =
        ritual.chance().map_or_else(|| "no caster".to_owned(), |chance| format!("chance {}", chance.percent()));
    let summary = ritual.summary();
    if summary.is_empty() { chance } else { format!("{summary}, {chance}") }
}
