//! What a GM can do to a campaign. Each act gives the event to record, or says in a sentence why there is none.

mod cast;
mod distract;
mod effects;
mod item;
mod log;
mod pass;
mod undo;

pub use distract::Distracted;

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::journal::{Action, Change, Event, Fact, Journal, Members};
use super::{Band, State};
use crate::diagnostic::limits;
use crate::rules::{Gauge, Recovery};
use crate::script::Scope;
use crate::syntax::Source;
use crate::words::phrasing::{clipped, first_few, one_of_quoted};
use crate::words::{NameIndex, fold_name};

pub type Act<T = Event<'static>> = Result<T, String>;

/// A campaign as it stands.
pub struct Present<'p> {
    pub scope: &'p Scope<'p>,
    /// The journal's file.
    pub source: &'p Source,
    pub journal: &'p Journal<'p>,
    pub state: &'p State,
}

/// A campaign with one more event.
pub struct Recorded {
    pub event: Event<'static>,
    /// The journal's file, as it is to be written.
    pub source: Source,
    pub state: State,
}

impl Present<'_> {
    /// Adds an event to the journal's text, and makes sure that it reads back the same.
    /// It also ends what those who are now down were concentrating on.
    pub fn record(&self, event: Event<'static>) -> Act<Recorded> {
        let first_try = self.with(event)?;
        let dropped = effects::dropped(&first_try.state);
        if dropped.is_empty() || matches!(first_try.event.action, Action::Undo(_)) {
            return Ok(first_try);
        }
        let mut event = first_try.event;
        event.facts.extend(dropped);
        let recorded = self.with(event)?;
        match effects::dropped(&recorded.state).is_empty() {
            true => Ok(recorded),
            false => Err("Several events have one number, so I can't say which effect this ends. `rite merge` gives \
                          each its own."
                .to_owned()),
        }
    }

    fn with(&self, mut event: Event<'static>) -> Act<Recorded> {
        self.journal.place(&mut event);
        let source = self.journal.appended(self.source, &event);
        let journal = Journal::read(&source)
            .map_err(|errors| format!("The journal can't take this event. {}.", errors[0].message))?;
        if journal.entries.last().is_none_or(|last| last.event != event) {
            return Err("The journal can't take this event, because it wouldn't read back the same.".to_owned());
        }
        if source.to_bytes().len() > limits::JOURNAL_BYTES {
            return Err("The journal can't take this event, because it would be larger than 64 MB.".to_owned());
        }
        let state = State::of(&journal, self.scope);
        Ok(Recorded { event, source, state })
    }

    /// Character number `place`, for an act that needs their figures.
    fn sound(&self, place: usize) -> Act<&Band> {
        let band = &self.state.characters[place];
        match band.is_broken {
            true => {
                Err(format!("This needs `{}`, whose roster entry has an error. Mend that first.", clipped(&band.name)))
            }
            false => Ok(band),
        }
    }
}

/// Says that nothing has this name, and what does. `what` is such as `item called`.
pub(super) fn unknown<'n>(what: &str, name: &str, choices: impl IntoIterator<Item = &'n str>) -> String {
    let mut index = NameIndex::default();
    let mut distinct: Vec<&str> = Vec::new();
    for choice in choices {
        if index.insert(fold_name(choice), distinct.len()).is_none() {
            distinct.push(choice);
        }
    }
    let advice = match index.nearest(&fold_name(name)) {
        Some(near) => format!(" Did you mean `{}`?", clipped(distinct[near])),
        None if distinct.is_empty() => String::new(),
        None => format!(" It could be {}.", one_of_quoted(first_few(distinct.iter().map(|name| clipped(name)), 8))),
    };
    format!("There is {what} `{}`.{advice}", clipped(name))
}

/// Runs of members in rising order, with neighbours joined, as the lists of as many lines as they need.
fn member_lists(band: &Band, runs: impl IntoIterator<Item = Range<usize>>) -> Vec<Members> {
    const RUNS_TO_A_LINE: usize = 16;
    let mut joined: Vec<Range<usize>> = Vec::new();
    for run in runs {
        match joined.last_mut() {
            Some(last) if last.end == run.start => last.end = run.end,
            _ => joined.push(run),
        }
    }
    let list = |runs: &[Range<usize>]| runs.iter().filter(|_| band.size > 1).cloned().collect();
    joined.chunks(RUNS_TO_A_LINE).map(list).collect()
}

/// A difference for each of some runs of members, in rising order, as facts. Those who fare alike share one.
fn changes(
    band: &Band,
    gauge: &'static Gauge,
    amounts: impl IntoIterator<Item = (Range<usize>, i64)>,
) -> Vec<Fact<'static>> {
    let mut by_amount: FxHashMap<i64, Vec<Range<usize>>> = FxHashMap::default();
    for (run, amount) in amounts.into_iter().filter(|(run, amount)| *amount != 0 && !run.is_empty()) {
        by_amount.entry(amount).or_default().push(run);
    }
    let mut groups: Vec<(i64, Vec<Range<usize>>)> = by_amount.into_iter().collect();
    groups.sort_unstable_by_key(|(_, runs)| runs[0].start);
    let facts = groups.into_iter().flat_map(|(amount, runs)| {
        let is_harm = amount * band.scale(gauge).mending() < 0;
        let regains = (is_harm && gauge.recovery == Recovery::Daily).then_some(1);
        member_lists(band, runs).into_iter().map(move |members| {
            let (name, is_each) = (band.name.clone().into(), band.size > 1);
            Fact::Change(Change { name, gauge, amount, is_each, members, regains })
        })
    });
    facts.collect()
}

fn lives(band: &Band, runs: impl IntoIterator<Item = Range<usize>>, is_alive: bool) -> Vec<Fact<'static>> {
    let fact = |members: Members| Fact::Life { name: band.name.clone().into(), members, is_alive };
    member_lists(band, runs).into_iter().map(fact).collect()
}
