//! What a journal holds: events, each a few facts.

use std::borrow::Cow;
use std::ops::Range;

use smallvec::SmallVec;

use crate::dice::RollSource;
use crate::rules::Gauge;
use crate::script::values::{Lasts, Time};

pub type Text<'a> = Cow<'a, str>;

/// Places in a band, from 0, in rising order. None at all stands for the whole of it.
pub type Members = SmallVec<[Range<usize>; 1]>;

#[derive(Clone, Debug, PartialEq)]
pub struct Event<'a> {
    pub number: u64,
    pub action: Action<'a>,
    /// What the clock showed as it began.
    pub when: Option<i64>,
    pub takes: Time,
    pub facts: Vec<Fact<'a>>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Action<'a> {
    Cast(Text<'a>),
    Log,
    Pass,
    Rest,
    Use(Text<'a>),
    Distract(Text<'a>),
    End(Text<'a>),
    Undo(u64),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Fact<'a> {
    /// Words that change no figure.
    Detail(Detail, Text<'a>),
    Roll {
        by: Text<'a>,
        purpose: Text<'a>,
        results: SmallVec<[i64; 2]>,
        source: RollSource,
    },
    Change(Change<'a>),
    /// What happened to someone outside the roster.
    Extra {
        name: Text<'a>,
        what: Text<'a>,
    },
    Life {
        name: Text<'a>,
        members: Members,
        is_alive: bool,
    },
    Mark {
        name: Text<'a>,
        mark: Text<'a>,
    },
    Begins {
        name: Text<'a>,
        lasts: Lasts,
    },
    /// Who concentrates on what this event begins, and their stat for it at full strength.
    HeldBy {
        name: Text<'a>,
        stat: Option<(Text<'a>, i64)>,
    },
    Ends {
        name: Text<'a>,
        from: Option<u64>,
    },
    Item {
        name: Text<'a>,
        charges: Option<i64>,
        lasts: Option<Lasts>,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub struct Change<'a> {
    pub name: Text<'a>,
    pub gauge: &'static Gauge,
    pub amount: i64,
    /// The amount is each member's. Otherwise they share it.
    pub is_each: bool,
    pub members: Members,
    /// Points that come back each day, resting or not.
    pub regains: Option<i64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Detail {
    System,
    Rule,
    With,
    Add,
    Caster,
    Totals,
    Seed,
    Outcome,
    Result,
    Healing,
    /// The number that an event had before a merge.
    Was,
    Note,
}

impl<'a> Event<'a> {
    /// An event that has no place in a journal yet.
    pub fn new(action: Action<'a>, facts: Vec<Fact<'a>>) -> Event<'a> {
        Event { number: 0, action, when: None, takes: Time::NONE, facts }
    }

    pub fn details(&self, wanted: Detail) -> impl Iterator<Item = &str> {
        self.facts.iter().filter_map(move |fact| match fact {
            Fact::Detail(detail, text) if *detail == wanted => Some(text.as_ref()),
            _ => None,
        })
    }

    pub fn detail(&self, wanted: Detail) -> Option<&str> {
        self.details(wanted).next()
    }
}

impl Action<'_> {
    pub fn verb(&self) -> &'static str {
        match self {
            Action::Cast(_) => "cast",
            Action::Log => "log",
            Action::Pass => "pass",
            Action::Rest => "rest",
            Action::Use(_) => "use",
            Action::Distract(_) => "distract",
            Action::End(_) => "end",
            Action::Undo(_) => "undo",
        }
    }

    /// The ritual, item, effect or character that it is about.
    pub fn subject(&self) -> Option<&str> {
        match self {
            Action::Cast(name) | Action::Use(name) | Action::Distract(name) | Action::End(name) => Some(name),
            Action::Log | Action::Pass | Action::Rest | Action::Undo(_) => None,
        }
    }
}

impl Fact<'_> {
    pub fn detail(detail: Detail, text: impl Into<String>) -> Fact<'static> {
        Fact::Detail(detail, text.into().into())
    }

    /// Whom or what it is about.
    pub fn name(&self) -> Option<&str> {
        match self {
            Fact::Detail(detail, text) => (*detail == Detail::Caster).then_some(text),
            Fact::Roll { by: name, .. }
            | Fact::Change(Change { name, .. })
            | Fact::Extra { name, .. }
            | Fact::Life { name, .. }
            | Fact::Mark { name, .. }
            | Fact::Begins { name, .. }
            | Fact::HeldBy { name, .. }
            | Fact::Ends { name, .. }
            | Fact::Item { name, .. } => Some(name),
        }
    }
}

impl Change<'_> {
    /// The difference to the whole band. Where the members aren't listed, their number isn't known.
    pub fn total(&self) -> Option<i64> {
        if self.is_each { head_count(&self.members).map(|count| self.amount * count as i64) } else { Some(self.amount) }
    }
}

/// How many members are listed, if any are.
pub fn head_count(members: &Members) -> Option<usize> {
    (!members.is_empty()).then(|| members.iter().map(Range::len).sum())
}
