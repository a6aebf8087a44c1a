//! A spell's level, and the sum behind it.

use smallvec::SmallVec;

use super::design::{Purpose, Term};
use super::ladder::{self, RITUAL_MINIMUM};
use super::parameter::{Parameter, Standard};
use crate::diagnostic::Span;
use crate::syntax::Value;
use crate::words::phrasing::counted;

pub struct Level<'a> {
    /// What the magnitudes are added to. A General spell has nothing.
    pub base: Option<i64>,
    pub source: Source,
    /// The line that it comes from.
    pub span: Span,
    pub terms: Vec<Term<'a>>,
    pub doubtful: Vec<Value<'a>>,
    /// Magnitudes for a range, duration or target that no term pays for.
    pub priced: SmallVec<[(i64, &'static Standard); 3]>,
    pub mismatches: Vec<Mismatch<'a>>,
    pub is_ritual: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Source {
    /// It has a term for everything.
    Design,
    /// Whatever it has no term for is priced from the table.
    Base,
    /// It is the finished level.
    Stated,
}

/// Where the design disagrees with the range, duration or target.
pub enum Mismatch<'a> {
    WrongCost(Term<'a>, &'static Standard),
    /// The term pays for another value than the spell has.
    OtherValue(Term<'a>, Parameter<'a>),
    PaidTwice(Term<'a>),
    LeftOut(&'static Standard),
}

impl Level<'_> {
    pub fn magnitudes(&self) -> i64 {
        let written = self.terms.iter().filter(|term| term.purpose != Purpose::Levels).map(|term| term.amount);
        written.chain(self.priced.iter().map(|(amount, _)| *amount)).sum()
    }

    fn extra_levels(&self) -> i64 {
        self.terms.iter().filter(|term| term.purpose == Purpose::Levels).map(|term| term.amount).sum()
    }

    /// Where the ladder alone leads, which may be below 1.
    pub fn rung(&self) -> Option<i64> {
        Some(ladder::moved(self.base?, self.magnitudes()))
    }

    fn before_minimum(&self) -> Option<i64> {
        Some((self.rung()?.max(1) + self.extra_levels()).max(1))
    }

    pub fn total(&self) -> Option<i64> {
        Some(self.before_minimum()?.max(if self.is_ritual { RITUAL_MINIMUM } else { 1 }))
    }

    /// Whether it is a stated level and nothing more.
    pub fn is_as_stated(&self) -> bool {
        self.source == Source::Stated && self.priced.is_empty()
    }

    /// `Base 4, +1 Touch, +2 Sun`, in one spelling however it was typed.
    pub fn design(&self) -> String {
        let Some(base) = self.base else { return "General".to_owned() };
        let priced =
            self.priced.iter().filter(|(amount, _)| *amount != 0).map(|(amount, standard)| (*amount, *standard));
        let named = self.terms.iter().filter_map(|term| match term.purpose {
            Purpose::Standard { standard, is_exact: true } => Some((term.amount, standard)),
            _ => None,
        });
        let mut standards: Vec<(i64, &Standard)> = named.chain(priced).collect();
        standards.sort_by_key(|(_, standard)| standard.slot as usize);
        let others = self.terms.iter().filter(|term| !matches!(term.purpose, Purpose::Standard { is_exact: true, .. }));
        let terms = (standards.into_iter().map(|(amount, standard)| (amount, standard.name))).chain(
            others.map(|term| (term.amount, if term.purpose == Purpose::Size { "size" } else { term.words.text })),
        );
        let start = format!("{} {base}", if self.source == Source::Stated { "Level" } else { "Base" });
        terms.fold(start, |sum, (amount, words)| sum + format!(", {amount:+} {words}").trim_end())
    }

    /// `Base 4, +1 Touch, +2 Sun: 3 magnitudes up from 4 is 15`
    pub fn sum(&self) -> String {
        let (Some(base), Some(rung)) = (self.base, self.rung()) else { return self.design() };
        let (magnitudes, extra) = (self.magnitudes(), self.extra_levels());
        let mut sum = self.design();
        if magnitudes != 0 {
            let way = if magnitudes > 0 { "up" } else { "down" };
            sum += &format!(": {} {way} from {base} is {}", counted(magnitudes.abs(), "magnitude"), rung.max(1));
        }
        if extra != 0 {
            sum += &format!(", then {extra:+}");
        }
        if self.total() != self.before_minimum() {
            sum += &format!(", and a ritual is at least {RITUAL_MINIMUM}");
        }
        sum
    }
}
