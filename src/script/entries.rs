use std::ops::Range;

use super::fields::{conflict, is_field_without_colon, too_long};
use super::{Label, Language, common};
use crate::diagnostic::errors::{UNKNOWN_LABEL, UNREADABLE_LINE};
use crate::diagnostic::{Diagnostic, Span, limits};
use crate::syntax::{Line, LineKind, Marker, Source, Value, script_blocks, split_lines};
use crate::words::Key;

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
            script.rejoin_fields(first, language);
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

    /// Takes something other than a colon for one, where a label stands before it.
    fn rejoin_fields(&mut self, first: usize, language: &Language) {
        let text = Value::of_file(0, self.source.text());
        let is_heading = |line: &Line| line.label_key().is_some_and(|key| language.headings.get(key).is_some());
        for at in first..self.lines.len() {
            let Some(line) = self.lines[at].rejoined(text) else { continue };
            // `Spells - Tuesday's game` is a title, unless fields follow it.
            let has_fields =
                || self.lines.get(at + 1).is_some_and(|next| next.kind == LineKind::Text && !is_heading(next));
            let is_field = line.label_key().is_some_and(|key| language.labels(None).get(key).is_some());
            if is_field || (is_heading(&line) && has_fields()) {
                self.lines[at] = line;
            }
        }
    }

    fn find_entries(&mut self, first: usize, language: &Language) {
        let (end, first_entry) = (self.lines.len(), self.entries.len());
        let mut last_field: Option<Line> = None;
        for at in first..end {
            let line = self.lines[at];
            if line.kind == LineKind::Conflict {
                conflict::keep_our_side(self.source.text(), &mut self.lines, at);
            } else if let Some(heading) = self.heading_at(at, first, last_field, language) {
                self.entries[first_entry..].iter_mut().rev().take(1).for_each(|entry| entry.lines.end = at);
                self.entries.push(Entry { kind: kind_of(heading), heading, lines: at..end });
                last_field = None;
            } else if line.label_key().is_some() && !last_field.is_some_and(|field| field.holds(&line)) {
                last_field = Some(line).filter(|line| line.kind == LineKind::Text).or(last_field);
            }
        }
        let first_heading = self.entries.get(first_entry).map_or(end, |entry| entry.lines.start);
        self.check_preamble(first..first_heading, language);
    }

    fn heading_at(
        &mut self,
        at: usize,
        first: usize,
        last_field: Option<Line>,
        language: &Language,
    ) -> Option<&'static Label> {
        let line = self.lines[at];
        let key = line.label_key().filter(|_| line.kind == LineKind::Text || line.marker == Marker::Hashes)?;
        if let Some(heading) = language.headings.get(key) {
            let is_prose = |key: Key| language.labels(None).get(key).is_some_and(Label::is_prose);
            let is_under_prose =
                last_field.is_some_and(|field| field.holds(&line) && field.label_key().is_some_and(is_prose));
            return (!is_under_prose).then_some(heading);
        }
        // A slip of a heading still starts an entry, so that its fields aren't blamed on the entry above.
        let stands_apart = at == first || self.lines[at - 1].kind != LineKind::Text;
        let is_under_field = last_field.is_some_and(|field| field.holds(&line));
        let may_be_slip = matches!(line.first_byte(self.text(0)), Some(b'R' | b'r' | b'C' | b'c')) && !is_under_field;
        if !(stands_apart || may_be_slip) || line.kind != LineKind::Text || language.labels(None).get(key).is_some() {
            return None;
        }
        let (typed, value) = line.label_and_value(self.text(0))?;
        // In the middle of an entry, `Smell:` is more likely a label of the GM's own than a slip of `Spell`.
        let heading = *language
            .headings
            .slips(typed.text)
            .first()
            .filter(|heading| stands_apart || ***heading != common::SPELL)?;
        let problem = UNKNOWN_LABEL
            .at(typed.span(), format!("I don't know the label `{}`", typed.clipped()))
            .note(format!("this is close to `{}`", heading.name))
            .help(format!("If that is what you meant, write `{}: {}`.", heading.name, value.clipped()));
        self.problems.push(problem.fix(typed.span(), heading.name));
        Some(heading)
    }

    /// Before the first heading, a title is fine. Fields are not, and get one error between them.
    fn check_preamble(&mut self, preamble: Range<usize>, language: &Language) {
        let text = Value::of_file(0, self.source.text());
        let mut title: Option<&Line> = None;
        let mut has_fields = false;
        // One line like `Level 3 spells` is a title, but several are fields without their colons.
        let lacks_colon =
            |line: &Line| line.kind == LineKind::Text && is_field_without_colon(line.body(text), language.labels(None));
        let lines = &self.lines[preamble];
        let is_colonless = lines.len() > 1 && lines.iter().filter(|line| lacks_colon(line)).nth(1).is_some();
        for line in lines {
            match line.kind {
                LineKind::Conflict => self.problems.push(conflict::problem(line, 0)),
                LineKind::TooLong => self.problems.push(too_long(line, 0)),
                LineKind::Text
                    if !has_fields && (line.label_key().is_some() || (is_colonless && lacks_colon(line))) =>
                {
                    has_fields = true;
                    self.problems.push(headless(line, title, text, language));
                }
                LineKind::Text | LineKind::Comment => title = Some(line),
                LineKind::Blank | LineKind::Divider | LineKind::Conflicting => {}
            }
        }
    }
}

fn kind_of(heading: &Label) -> EntryKind {
    match heading {
        _ if *heading == common::CHARACTER => EntryKind::Character,
        _ if *heading == common::CAMPAIGN => EntryKind::Campaign,
        _ => EntryKind::Ritual,
    }
}

fn headless(field: &Line, title: Option<&Line>, text: Value<'_>, language: &Language) -> Diagnostic {
    let problem = UNREADABLE_LINE.at(field.body(text).span(), "This line doesn't belong to any ritual");
    let problem = problem.note("there is no heading above it");
    let (label, value) = field.label_and_value(text).unwrap_or((field.body(text), field.body(text)));
    if matches!(label.text.to_lowercase().as_str(), "name" | "title") {
        return problem.help(format!("Write `Ritual: {}`.", value.clipped())).guess(label.span(), "Ritual");
    }
    let Some(title) = title else {
        return problem.help("Start with a line such as `Ritual: Ward the Village`. A remark starts with `#`.");
    };
    let name = title.body(text).trim_where(|letter| matches!(letter, '*' | '_' | '=' | ' '));
    let first_word = name.words().next().filter(|word| language.headings.get(Key::of(word.text)).is_some());
    let name =
        first_word.map_or(name, |word| text.slice(word.span().end as usize..name.span().end as usize).trim_joints());
    let problem = problem.help(format!("If the title above is its name, make that line `Ritual: {}`.", name.clipped()));
    problem.guess(title.span(0), format!("Ritual: {}", name.text))
}
