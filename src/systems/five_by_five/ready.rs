//! A spell that has its caster.

use super::backlash::Harm;
use super::procedure::{Defence, Rules, Trial};
use super::spell::Spell;
use super::target::Target;
use super::words::{JOB, NERVE, SKILL};
use super::{forecast, levers, trace};
use crate::dice::{Fraction, Table};
use crate::procedure::{self, Group, Outcome};
use crate::rules::{Castable, Casting, Distraction, Forecast, Lever, Wish};
use crate::script::creature::Creature;
use crate::script::{Modifier, Sheet};
use crate::words::phrasing::term;
use smallvec::SmallVec;

pub struct Ready<'r, 'a> {
    pub spell: &'r Spell<'a>,
    pub caster: &'r Creature<'a>,
    pub number: i64,
    targets: Vec<Group<'r, Defence>>,
    distractions: Vec<Group<'r, Trial>>,
    backlash: Option<Group<'r, Trial>>,
}

impl<'r, 'a> Ready<'r, 'a> {
    pub fn new(spell: &'r Spell<'a>, caster: &'r Creature<'a>) -> Option<Ready<'r, 'a>> {
        let by_caster = |trial: Trial| Group { name: &caster.name, count: 1, trial };
        let is_random = spell.backlash.as_ref().is_some_and(|backlash| backlash.harm.is_none());
        Some(Ready {
            spell,
            caster,
            number: spell.number_of(caster)?,
            targets: spell.targets.iter().flat_map(Target::groups).collect(),
            distractions: spell
                .distractions
                .iter()
                .map(|(distraction, _)| by_caster(Trial::Concentration(*distraction)))
                .collect(),
            backlash: is_random.then(|| by_caster(Trial::Backlash(Harm::choices(spell.is_harmful)))),
        })
    }

    pub fn rules(&self) -> Rules<'_> {
        Rules {
            number: self.number,
            dn: self.spell.difficulty.dn(),
            ties_succeed: self.spell.ties_succeed,
            nerve: self.caster.stat(&NERVE).unwrap_or(0),
            targets: &self.targets,
            distractions: &self.distractions,
            backlash: self.backlash.as_slice(),
        }
    }

    /// `Job 14 + 2 (Skill) - 2 (hands tied)`
    pub fn number_sum(&self) -> String {
        let skill = self.caster.stat(&SKILL).map(|skill| term(skill) + " (Skill)").unwrap_or_default();
        format!("Job {}{skill}{}", self.caster.stat(&JOB).unwrap_or(0), Modifier::terms(&self.spell.modifiers))
    }
}

impl Castable for Ready<'_, '_> {
    fn caster(&self) -> &Creature<'_> {
        self.caster
    }

    fn chances(&self, outcomes: &[&'static Outcome]) -> SmallVec<[Fraction; 4]> {
        procedure::chances(&self.rules(), outcomes)
    }

    fn can_succeed(&self) -> bool {
        procedure::can_succeed(&self.rules())
    }

    fn why_hopeless(&self) -> (String, String) {
        levers::why_hopeless(self)
    }

    fn other_rollers(&self) -> &'static [&'static str] {
        &[Distraction::ROLLER]
    }

    fn cast(&self, sheet: &Sheet<'_>, table: &mut Table<'_>) -> Casting {
        trace::cast(self, sheet, table)
    }

    fn forecast(&self) -> Forecast {
        forecast::of(self)
    }

    fn levers(&self, _: &Sheet<'_>, _: &Wish) -> Vec<Lever> {
        levers::all(self)
    }

    fn ceiling(&self, _: &Wish) -> String {
        levers::ceiling(self)
    }
}
