//! Finding where each entry starts, and what is wrong before the first.

use super::{Entry, EntryKind, Script};
use crate::diagnostic::Diagnostic;
use crate::diagnostic::errors::{UNKNOWN_LABEL, UNREADABLE_LINE};
use crate::script::fields::{conflict, is_field_without_colon, too_long};
use crate::script::{Label, Language, common};
use crate::syntax::{Line, LineKind, Marker, Value};
use crate::words::Key;
use std::ops::Range;

impl Script {
    pub(super) fn find_entries(&mut self, first: usize, language: &Language) {
        let (end, first_entry) = (self.lines.len(), self.entries.len());
        let mut last_field: Option<Line> = None;
        for at in first..end {
            let line = self.lines[at];
            if line.kind == LineKind::Conflict {
                conflict::keep_our_side(self.source.text(), &mut self.lines, at);
            } else if let Some(heading) = self.heading_at(at, first, last_field, language) {
                if let Some(above) = self.entries[first_entry..].last_mut() {
                    above.lines.end = at;
                }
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
