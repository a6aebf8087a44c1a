//! What a system gives the commands. Nothing outside `systems` names one.

mod casting;
mod forecast;
mod gauge;
mod lever;
mod share;

pub use casting::{Casting, Change, Death, Item, Row, Step};
pub use forecast::{Chart, FaceOdds, Forecast, Mean, OutcomeOdds};
pub use gauge::{Concentration, Distraction, Gauge, HIT_POINTS, Recovery};
pub use lever::{Lever, Wish};
pub use share::{Portion, greatest, share_out};

use smallvec::SmallVec;

use crate::diagnostic::Report;
use crate::dice::{Fraction, Shares, Table};
use crate::procedure::{Outcome, SUCCESS};
use crate::script::creature::Creature;
use crate::script::values::Time;
use crate::script::{Dialect, Label, Reader, Sheet};

pub struct System {
    /// As the JSON names it.
    pub key: &'static str,
    pub title: &'static str,
    pub dialect: Dialect,
    /// What it is, in a few sentences, with its authors' credit.
    pub about: &'static str,
    pub outcomes: &'static [&'static Outcome],
    pub rulings: &'static [&'static Ruling],
    /// What the journal follows from casting to casting.
    pub gauges: &'static [&'static Gauge],
    pub concentration: Option<Concentration>,
    /// More on a label than its line of help, for `rite explain`.
    pub guides: &'static [Guide],
    /// The script that `rite new` prints. `{name}` stands for the ritual's name.
    pub template: &'static str,
    /// Gives nothing if the ritual has errors, which it reports.
    pub read: for<'a> fn(&mut Reader<'_, 'a>) -> Option<Box<dyn Design + 'a>>,
}

/// What this project decided where a system's source is silent or reads two ways.
#[derive(Debug, PartialEq, Eq)]
pub struct Ruling(pub &'static str);

pub struct Guide {
    pub label: &'static Label,
    pub text: &'static str,
    /// An example for each rating, from 0 up. These are this project's own.
    pub ladder: &'static [&'static str],
}

/// A figure for the JSON.
#[derive(Clone, Debug, PartialEq)]
pub enum Datum {
    /// It needs a caster, and there is none.
    Unknown,
    Number(i64),
    Flag(bool),
    Word(&'static str),
    Fraction(Fraction),
    List(Vec<Fraction>),
    /// A list that is too long to reduce one by one.
    Shares(Shares),
    Named(Vec<(String, Fraction)>),
}

impl From<Option<i64>> for Datum {
    fn from(number: Option<i64>) -> Datum {
        number.map_or(Datum::Unknown, Datum::Number)
    }
}

/// One of the figures that sum a ritual up.
#[derive(Clone, Debug, PartialEq)]
pub struct Figure {
    /// As the JSON names it.
    pub key: &'static str,
    /// What it is called in a summary, such as `power 2, cost 19`. Not every figure is in one.
    pub name: Option<&'static str>,
    pub value: Datum,
}

impl Figure {
    pub fn shown(key: &'static str, name: &'static str, value: impl Into<Option<i64>>) -> Figure {
        Figure { key, name: Some(name), value: value.into().into() }
    }

    /// `power 2, cost 19, needs 15`
    pub fn summary(figures: &[Figure]) -> String {
        let told = figures.iter().filter_map(|figure| match (figure.name?, &figure.value) {
            (name, Datum::Number(number)) => Some(format!("{name} {number}")),
            (name, Datum::Flag(true)) => Some(name.to_owned()),
            _ => None,
        });
        told.collect::<Vec<String>>().join(", ")
    }

    pub fn detail(key: &'static str, value: i64) -> Figure {
        Figure { key, name: None, value: Datum::Number(value) }
    }
}

/// A ritual as its system has read it. It may have no caster.
pub trait Design {
    fn totals(&self) -> Vec<Figure>;

    fn casting_time(&self) -> Time;

    /// What the stated total `label` should be.
    fn worked_out(&self, label: &Label) -> Option<i64>;

    /// The sum behind that figure: `3 (a party, an encounter) - 1`.
    fn sum(&self, label: &Label) -> String;

    /// Everyone in it, the caster first.
    fn creatures(&self) -> Vec<&Creature<'_>>;

    /// How it is built, as headings and words. Players see this, so it names no creature and no backlash.
    fn outline(&self) -> Vec<(&'static str, String)>;

    /// The system's own warnings.
    fn lint(&self, sheet: &Sheet<'_>, report: &mut Report);

    /// How well a character would cast it, higher being better, if they could at all.
    fn aptitude(&self, character: &Creature<'_>) -> Option<i64>;

    /// Its chance with this caster in place of its own, unless it would then have errors. They go to `reader`.
    fn chance_with<'c>(&'c self, caster: Creature<'c>, reader: &mut Reader<'_, 'c>) -> Option<Fraction>;

    /// The ritual ready to be cast, if it has a caster.
    fn castable(&self) -> Option<Box<dyn Castable + '_>>;
}

/// A ritual with a caster. Each answer comes from the system's one [`Procedure`](crate::procedure::Procedure).
pub trait Castable {
    fn caster(&self) -> &Creature<'_>;

    /// The chance of each of these outcomes.
    fn chances(&self, outcomes: &[&'static Outcome]) -> SmallVec<[Fraction; 4]>;

    /// The chance of success.
    fn chance(&self) -> Fraction {
        self.chances(&[&SUCCESS]).into_iter().sum()
    }

    fn can_succeed(&self) -> bool;

    /// Why it can't succeed, and the least that would change that.
    fn why_hopeless(&self) -> (String, String);

    /// Names that can be given rolls, beside those of its creatures.
    fn other_rollers(&self) -> &'static [&'static str] {
        &[]
    }

    fn cast(&self, sheet: &Sheet<'_>, table: &mut Table<'_>) -> Casting;

    fn forecast(&self) -> Forecast;

    /// Every change worth weighing, with this caster. Leaving it as it is counts as one.
    fn levers(&self, sheet: &Sheet<'_>, wish: &Wish) -> Vec<Lever>;

    /// What stops the planner from doing better, as a sentence.
    fn ceiling(&self, wish: &Wish) -> String;
}
