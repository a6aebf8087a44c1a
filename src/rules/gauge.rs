use crate::dice::Table;
use crate::script::HouseRule;
use crate::script::creature::{HP, Stat};

/// A stat that castings change and the journal follows.
#[derive(Debug, PartialEq)]
pub struct Gauge {
    pub stat: &'static Stat,
    /// As the JSON names it.
    pub key: &'static str,
    /// Harm adds to it, counting from 0 if the roster doesn't say. Otherwise harm takes from it.
    pub rises: bool,
    /// At this figure or worse, a creature is down.
    pub down_at: Option<i64>,
    pub recovery: Recovery,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Recovery {
    /// The campaign's `Healing` for each full day of rest.
    RestDays,
    /// One point for each night's rest.
    RestNights,
    /// One point for each full day, resting or not.
    Daily,
    Never,
}

pub static HIT_POINTS: Gauge =
    Gauge { stat: &HP, key: "hp", rises: false, down_at: Some(0), recovery: Recovery::RestDays };

impl Gauge {
    pub fn is_down(&self, figure: i64) -> bool {
        self.down_at.is_some_and(|limit| if self.rises { figure >= limit } else { figure <= limit })
    }
}

/// Something that may break a caster's concentration.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Distraction {
    /// Damage taken, or the caster's own roll at something else.
    By(i64),
    /// An opponent's Number, still to be rolled.
    Against(i64),
}

/// How a system's casters keep a spell going.
pub struct Concentration {
    pub stat: &'static Stat,
    /// Whether someone with this figure in `stat` holds on, under these house rules.
    pub holds: fn(i64, &[&HouseRule], Distraction, &mut Table<'_>) -> bool,
}

impl Distraction {
    /// Who rolls for an opponent.
    pub const ROLLER: &'static str = "distraction";
}
