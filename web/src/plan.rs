//! The planner's options.

use ritewright::casting::{self, PlanOption, Ritual, Situation};
use ritewright::dice::Fraction;
use ritewright::render;
use ritewright::rules::{Castable, Wish};
use ritewright::script::Scope;
use ritewright::script::values::Time;
use ritewright::syntax::Value;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::file::Answer;
use crate::odds::{Chance, time};

#[derive(Deserialize, Tsify)]
pub struct Goal {
    pub percent: u8,
    /// A time as it was typed, or nothing.
    pub within: String,
    pub allows_sacrifice: bool,
}

#[derive(Serialize, Tsify)]
pub struct Plan {
    /// Why the goal is out of reach. The one option is then the best there is.
    pub obstacle: Option<String>,
    pub ways: Vec<Way>,
    pub untried_casters: usize,
    /// Allowing a sacrifice gives the planner more to work with.
    pub gains_by_sacrifice: bool,
}

#[derive(Serialize, Tsify)]
pub struct Way {
    pub chance: Chance,
    pub time: String,
    pub words: String,
    pub lines: Vec<String>,
}

pub fn castable<'r>(ritual: &'r Ritual<'_>) -> Answer<Box<dyn Castable + 'r>> {
    ritual.design.castable().ok_or_else(|| "This ritual has no caster yet.".to_owned())
}

pub fn plan(scope: &Scope<'_>, place: usize, ritual: &Ritual<'_>, goal: &Goal) -> Answer<Plan> {
    let within = Some(goal.within.trim()).filter(|typed| !typed.is_empty());
    let within = within.map(|typed| Time::read(Value::of_file(0, typed))).transpose();
    let wish = Wish {
        chance: Some(Fraction::new(goal.percent, 100_u8)),
        within: within.map_err(|problem| problem.sentence())?,
        allows_sacrifice: goal.allows_sacrifice,
    };
    let castable = castable(ritual)?;
    let found = casting::plan(scope, place, Situation::as_written(), ritual, castable.as_ref(), &wish);
    let shown = found.shown().to_vec();
    let way = |PlanOption { lever, .. }: PlanOption| Way {
        chance: (&lever.chance).into(),
        time: time(lever.time),
        words: render::plan::words(&lever),
        lines: lever.with,
    };
    let levers = |allows_sacrifice| castable.levers(&ritual.sheet, &Wish { allows_sacrifice, ..Wish::default() }).len();
    Ok(Plan {
        // The page has a box to tick where the command has an option.
        obstacle: found.obstacle.map(|why| why.replace("`--sacrifice`", "“Consider a sacrifice”")),
        ways: shown.into_iter().map(way).collect(),
        untried_casters: found.untried_casters,
        gains_by_sacrifice: levers(true) > levers(false),
    })
}
