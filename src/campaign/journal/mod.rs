//! The journal: facts, in the same lines as a script. `docs/journal.md` gives the format.

mod event;
mod fact;
mod label;
mod merge;
mod read;
mod text;
mod timeline;
mod write;

pub use event::{Action, Change, Detail, Event, Fact, Members, Text, head_count};
pub(super) use fact::members;
pub use merge::{Merged, Versions, merge};
pub(super) use text::after_word;
pub use write::members_text;

use super::clock::Moment;
use crate::diagnostic::errors::TOO_LARGE;
use crate::diagnostic::journal::OUT_OF_ORDER;
use crate::diagnostic::{Diagnostic, Span, limits};
use crate::script::Script;
use crate::syntax::{LineKind, Source};
use label::Label;

const FORMAT: u64 = 1;

/// The outcomes of a distraction.
pub(super) const HELD: &str = "held";
/// In the `Result` of a casting that succeeded and yet did nothing.
pub(crate) const RESISTED: &str = "resisted";
pub(super) const BROKEN: &str = "broken";

/// A journal with no events.
pub const EMPTY: &str = "Journal: format 1\n";

/// A journal that has been read in full.
#[derive(Debug, Default)]
pub struct Journal<'a> {
    pub entries: Vec<Entry<'a>>,
    pub links: Vec<Link>,
    /// The time now.
    pub minutes: i64,
}

/// An event in its place.
#[derive(Debug)]
pub struct Entry<'a> {
    pub event: Event<'a>,
    /// When it began, with the time of undone events left out.
    pub starts: i64,
    /// The place of the event that cancels it.
    pub undone_by: Option<usize>,
    pub fact_spans: Vec<Span>,
    /// What its `When` should say.
    due: i64,
    heading_span: Span,
    number_span: Span,
    when_span: Span,
    /// Where its last line ends.
    end: usize,
}

/// One event's undoing of another, or its ending of an effect that the other began. Both are places in the journal.
#[derive(Debug)]
pub struct Link {
    pub from: usize,
    pub to: usize,
    /// Which of the other's facts began the effect.
    pub effect: Option<usize>,
    /// The value that ends in the other's number.
    number_span: Option<Span>,
}

impl<'a> Entry<'a> {
    fn new(event: Event<'a>, heading_span: Span, number_span: Span, end: usize) -> Entry<'a> {
        let (fact_spans, when_span) = (Vec::new(), Span::default());
        Entry { event, starts: 0, undone_by: None, fact_spans, due: 0, heading_span, number_span, when_span, end }
    }

    pub fn stands(&self) -> bool {
        self.undone_by.is_none()
    }

    /// Its `When` is before the end of the event above it.
    fn is_early(&self) -> bool {
        self.event.when.is_some_and(|when| when < self.due)
    }
}

impl<'a> Journal<'a> {
    /// Nothing is worked out from a journal with errors, so there is either all of it or just those.
    pub fn read(source: &'a Source) -> Result<Journal<'a>, Vec<Diagnostic>> {
        match source.refusal(limits::JOURNAL_BYTES) {
            Some(refusal) if *refusal.code == TOO_LARGE => Err(vec![
                refusal
                    .help("Move it out of the campaign, and start a new one with `rite log` for what still matters."),
            ]),
            Some(refusal) => Err(vec![refusal]),
            None => timeline::journal(read::entries(source.text())?),
        }
    }

    /// Whether a file that was taken for a script starts as a journal does.
    pub fn is_one(script: &Script) -> bool {
        let first = script.lines().iter().find(|line| line.kind == LineKind::Text && line.label_key().is_some());
        !script.source().is_markdown() && first.and_then(|line| Label::of(line.label_key()?)) == Some(Label::Journal)
    }

    pub fn standing(&self) -> impl DoubleEndedIterator<Item = (usize, &Entry<'a>)> {
        self.entries.iter().enumerate().filter(|(_, entry)| entry.stands())
    }

    /// The first event whose number or time doesn't follow from those above it.
    pub fn disorder(&self) -> Option<Diagnostic> {
        let help = "All events count, in the order that they are written. `rite merge` gives them numbers and times \
                    to match.";
        self.entries.iter().zip(self.entries.get(1..)?).find_map(|(above, entry)| {
            let (number, before) = (entry.event.number, above.event.number);
            let problem = match () {
                () if number <= before => {
                    OUT_OF_ORDER.at(entry.number_span, format!("Event {number} comes after event {before}"))
                }
                () if entry.is_early() => OUT_OF_ORDER
                    .at(entry.when_span, format!("By event {number}, the clock has reached {}", Moment(entry.due))),
                () => return None,
            };
            Some(problem.help(help))
        })
    }

    /// Gives an event the next number, and the time now.
    pub fn place(&self, event: &mut Event<'_>) {
        event.number = self.entries.iter().map(|entry| entry.event.number).max().unwrap_or(0) + 1;
        event.when = Some(self.minutes);
    }

    /// The journal's file, which is `source`, with one more event. What is there stays as it is.
    pub fn appended(&self, source: &Source, event: &Event<'_>) -> Source {
        let (text, line_end) = (source.text(), source.line_end());
        let is_format = |line: &crate::syntax::Line| {
            line.kind == LineKind::Text && line.label_key().and_then(Label::of) == Some(Label::Journal)
        };
        let has_format = !self.entries.is_empty() || read::lines(text).iter().any(is_format);
        let last_line_end = if text.is_empty() || text.ends_with(['\n', '\r']) { "" } else { "\n" };
        let added = format!("{last_line_end}{}\n{event}", if has_format { "" } else { EMPTY });
        source.with_text([text, &added.replace('\n', line_end)].concat())
    }
}
