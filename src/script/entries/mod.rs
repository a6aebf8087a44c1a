mod headings;

use std::ops::Range;

use super::fields::rejoin_fields;
use super::{Label, Language};
use crate::diagnostic::{Diagnostic, Span, limits};
use crate::syntax::{Line, Source, Value, script_blocks, split_lines};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EntryKind {
    Ritual,
    Character,
    Campaign,
}

/// A heading and the lines under it.
#[derive(Clone, Debug)]
pub struct Entry {
    pub kind: EntryKind,
    /// The label that heads it.
    pub heading: &'static Label,
    /// Positions in [`Script::lines`]. The first is the heading's.
    pub lines: Range<usize>,
}

/// One file, split into lines and entries. It depends on no other file, so an editor can keep it.
#[derive(Clone, Debug)]
pub struct Script {
    source: Source,
    lines: Vec<Line>,
    entries: Vec<Entry>,
    /// What is wrong outside any entry, as if this were file 0.
    problems: Vec<Diagnostic>,
    is_refused: bool,
}

impl Script {
    pub fn new(source: Source, language: &Language) -> Script {
        let refusal = source.refusal(limits::SCRIPT_BYTES);
        let blocks = if refusal.is_some() { Vec::new() } else { script_blocks(&source) };
        let (is_refused, problems) = (refusal.is_some(), refusal.into_iter().collect());
        let lines = Vec::with_capacity(memchr::memchr_iter(b'\n', source.text().as_bytes()).count().min(1 << 20) + 1);
        let mut script = Script { source, lines, entries: Vec::with_capacity(1), problems, is_refused };
        for block in blocks {
            let first = script.lines.len();
            split_lines(script.source.text(), block, &mut script.lines);
            rejoin_fields(&mut script.lines[first..], Value::of_file(0, script.source.text()), language);
            script.find_entries(first, language);
        }
        script.problems.sort_by_key(|problem| problem.span);
        script
    }

    pub fn source(&self) -> &Source {
        &self.source
    }

    pub fn lines(&self) -> &[Line] {
        &self.lines
    }

    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    /// Whether the file couldn't be read as text at all.
    pub fn is_refused(&self) -> bool {
        self.is_refused
    }

    pub fn problems(&self, file: u32) -> impl Iterator<Item = Diagnostic> {
        self.problems.iter().map(move |problem| problem.clone().in_file(file))
    }

    /// A slip in the heading of this entry.
    pub fn problem_in_heading(&self, entry: &Entry, file: u32) -> Option<Diagnostic> {
        let heading = self.lines[entry.lines.start].span(0);
        let first = self.problems.partition_point(|problem| problem.span.start < heading.start);
        self.problems
            .get(first)
            .filter(|problem| heading.contains(problem.span))
            .map(|problem| problem.clone().in_file(file))
    }

    /// False for Markdown with no `rite` block, which is nothing to do with Rite.
    pub fn is_script(&self) -> bool {
        let may_hide_blocks = || {
            self.source.text().is_empty()
                || self.source.text().contains('\0')
                || !script_blocks(&self.source).is_empty()
        };
        !self.source.is_markdown() || !self.lines.is_empty() || (self.is_refused && may_hide_blocks())
    }

    pub fn text(&self, file: u32) -> Value<'_> {
        Value::of_file(file, self.source.text())
    }

    /// An entry's label as it is typed, and what follows the colon.
    pub fn heading(&self, entry: &Entry, file: u32) -> (Value<'_>, Value<'_>) {
        let line = &self.lines[entry.lines.start];
        let body = line.body(self.text(file));
        line.label_and_value(self.text(file)).unwrap_or((body, body))
    }

    pub fn span(&self, entry: &Entry, file: u32) -> Span {
        self.lines[entry.lines.start].span(file).to(self.lines[entry.lines.end - 1].span(file))
    }

    /// All of an entry's lines.
    pub fn text_of(&self, entry: &Entry) -> &str {
        &self.source.text()[self.span(entry, 0).range()]
    }
}
