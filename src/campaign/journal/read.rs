//! A journal's lines, gathered into events.

use super::fact::{self, Facts, unreadable};
use super::label::Label;
use super::text::{after_word, split_comma};
use super::{Action, Detail, Entry, Event, FORMAT, Fact};
use crate::campaign::clock::Moment;
use crate::diagnostic::errors::{
    DUPLICATE_LABEL, MERGE_CONFLICT, MISSING_LABEL, TOO_LARGE, UNKNOWN_LABEL, UNREADABLE_LINE,
};
use crate::diagnostic::journal::NEWER_JOURNAL;
use crate::diagnostic::{Diagnostic, Read, Span};
use crate::syntax::{Line, LineKind, Marker, Value, split_lines};
use crate::words::nearest;

pub fn lines(text: &str) -> Vec<Line> {
    let mut lines = Vec::with_capacity(text.len() / 20);
    split_lines(text, 0..text.len(), &mut lines);
    lines
}

#[derive(Default)]
struct Reader<'a> {
    entries: Vec<Entry<'a>>,
    facts: Facts<'a>,
    has_format: bool,
    /// The last line with a label, for a bullet or more of a note to go on from.
    above: Option<(Label, Line)>,
    /// The labels that this event may not have again.
    singles: Vec<(Label, Span)>,
}

/// The events, as they are written.
pub fn entries(text: &str) -> Result<Vec<Entry<'_>>, Vec<Diagnostic>> {
    let (file, lines) = (Value::of_file(0, text), lines(text));
    if let Some(marker) = lines.iter().find(|line| line.kind == LineKind::Conflict) {
        let problem = MERGE_CONFLICT.at(marker.span(0), "Git has left two versions of the journal");
        let help = "`rite merge` keeps the events of both. Deleting the markers by hand can lose lines, because git \
                    shows only once what the two versions share.";
        return Err(vec![problem.note("this is one of git's markers").help(help)]);
    }
    let (mut reader, mut errors) = (Reader::default(), Vec::new());
    for line in &lines {
        match reader.line(line, file) {
            Err(error) if *error.code == NEWER_JOURNAL => return Err(vec![*error]),
            Err(error) => errors.push(*error),
            Ok(()) => {}
        }
    }
    if errors.is_empty() { Ok(reader.entries) } else { Err(errors) }
}

impl<'a> Reader<'a> {
    fn line(&mut self, line: &Line, file: Value<'a>) -> Read<()> {
        let label = line.label_key().and_then(Label::of);
        match line.kind {
            LineKind::Text => {}
            LineKind::Comment if line.marker == Marker::Hashes && label == Some(Label::Event) => {}
            LineKind::TooLong => {
                let problem = TOO_LARGE.at(line.span(0), "This line is longer than 64 KB");
                return problem.help("Split it into several lines.").fail();
            }
            _ => return Ok(()),
        }
        if let Some(entry) = self.entries.last_mut().filter(|_| label != Some(Label::Event)) {
            entry.end = line.end as usize;
        }
        match (label.zip(line.label_and_value(file)), self.above) {
            (Some((label, (_, value))), _) => {
                self.above = Some((label, *line));
                self.field(label, value, line)
            }
            (None, Some((label, _))) if line.marker == Marker::Bullet && label != Label::Event => {
                self.field(label, line.body(file), line)
            }
            (None, Some((Label::Detail(Detail::Note), above))) if line.indent > above.indent => {
                let last = self.entries.last_mut().and_then(|entry| entry.event.facts.last_mut());
                if let Some(Fact::Detail(Detail::Note, note)) = last {
                    note.to_mut().extend([" ", line.body(file).text]);
                }
                Ok(())
            }
            (None, None) if line.label_key().is_none() => Ok(()),
            _ => Err(self.stray(line, file).into()),
        }
    }

    fn stray(&mut self, line: &Line, file: Value<'a>) -> Diagnostic {
        let Some((typed, value)) = line.label_and_value(file) else {
            let problem = UNREADABLE_LINE.at(line.body(file).span(), "I can't read this line of the journal");
            return problem.help("Each line is `Label: value`. Free text goes after `Note:` or `#`.");
        };
        let problem = UNKNOWN_LABEL.at(typed.span(), format!("A journal has no label `{}`", typed.clipped()));
        let Some(meant) = nearest(typed.text, Label::names()) else {
            return problem.help("Free text goes after `Note:` or `#`. Rituals and characters belong in other files.");
        };
        // Reading it as it was meant spares the lines after it errors of their own.
        if let Some(label @ (Label::Event | Label::Journal)) = Label::of(crate::words::Key::of(meant)) {
            let _ = self.field(label, value, line);
        }
        problem.did_you_mean(meant)
    }

    fn field(&mut self, label: Label, value: Value<'a>, line: &Line) -> Read<()> {
        match label {
            Label::Journal => return self.format(value),
            Label::Event => return self.begin(value, line),
            _ => {}
        }
        let Some(entry) = self.entries.last_mut() else {
            let problem = UNREADABLE_LINE.at(line.span(0), "This line is outside any event");
            return problem.help(format!("Put it under a heading such as {}.", Label::Event.sample())).fail();
        };
        if label.is_single() {
            if let Some((_, first)) = self.singles.iter().find(|(single, _)| *single == label) {
                let problem = DUPLICATE_LABEL.at(value.span(), format!("This event has `{}` twice", label.name()));
                let help = "Delete one. If these are two events, give the second its own `Event` line.";
                return problem.also(*first, "the first is here").help(help).fail();
            }
            self.singles.push((label, value.span()));
        }
        match label {
            Label::When => {
                entry.event.when = Some(Moment::read(value.text).ok_or_else(|| unreadable(label, value))?.0);
                entry.when_span = value.span();
            }
            Label::Takes => entry.event.takes = self.facts.time(value)?,
            // A label by itself heads a list of bullets.
            _ if value.text.is_empty() && label != Label::Detail(Detail::Note) => {}
            _ => {
                if label == Label::Detail(Detail::Outcome) {
                    fact::check_outcome(&entry.event.action, value)?;
                }
                entry.event.facts.push(self.facts.read(label, value)?);
                entry.fact_spans.push(value.span());
            }
        }
        Ok(())
    }

    fn format(&mut self, value: Value<'a>) -> Read<()> {
        self.has_format = true;
        match after_word(value, "format").and_then(|number| number.text.parse::<u64>().ok()) {
            Some(FORMAT) => Ok(()),
            Some(newer) if newer > FORMAT => {
                let message = format!("This journal is in format {newer}, and I know only format {FORMAT}");
                NEWER_JOURNAL.at(value.span(), message).help("Install a newer release of `rite`.").fail()
            }
            _ => Err(unreadable(Label::Journal, value)),
        }
    }

    fn begin(&mut self, value: Value<'a>, line: &Line) -> Read<()> {
        let heading = fact::heading(value);
        let is_read = heading.is_some();
        let (number, action) = heading.unwrap_or((0, Action::Log));
        let event = Event { number, ..Event::new(action, Vec::new()) };
        let mut entry = Entry::new(event, value.span(), split_comma(value).0.span(), line.end as usize);
        // Each event hands its roomy lists on to the next, and keeps copies that just fit.
        if let Some(last) = self.entries.last_mut() {
            (entry.event.facts, entry.fact_spans) = (last.event.facts.split_off(0), last.fact_spans.split_off(0));
            std::mem::swap(&mut entry.event.facts, &mut last.event.facts);
            std::mem::swap(&mut entry.fact_spans, &mut last.fact_spans);
        }
        self.entries.push(entry);
        self.singles.clear();
        if !std::mem::replace(&mut self.has_format, true) {
            let problem = MISSING_LABEL.at(line.span(0), "This journal doesn't say which format it is in");
            return problem.help(format!("Put {} on its first line.", Label::Journal.sample())).fail();
        }
        if is_read { Ok(()) } else { Err(unreadable(Label::Event, value)) }
    }
}
