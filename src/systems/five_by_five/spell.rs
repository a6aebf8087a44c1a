//! A spell as it has been read, and the sums over it.

use smallvec::SmallVec;

use super::aftermath::{AtDegree, Duration, Makes};
use super::backlash::{Backlash, Harm};
use super::difficulty::{self, Difficulty, Rating};
use super::labels::{BASE_DN, DN, ELEMENTS};
use super::procedure::{Defence, Rules, Trial};
use super::target::{Resistance, Target};
use super::words::{JOB, NERVE, SKILL};
use super::{forecast, levers, lints, read, trace};
use crate::diagnostic::Report;
use crate::dice::{Fraction, Table};
use crate::procedure::{self, Group, Outcome};
use crate::rules::{Castable, Casting, Design, Distraction, Figure, Forecast, Lever, Wish};
use crate::script::creature::Creature;
use crate::script::values::Time;
use crate::script::{Label, Modifier, Reader, Roster, Sheet};
use crate::words::phrasing::term;

pub struct Spell<'a> {
    pub caster: Option<Creature<'a>>,
    pub difficulty: Difficulty<'a>,
    pub modifiers: Vec<Modifier<'a>>,
    pub in_combat: bool,
    pub is_harmful: bool,
    pub halves_resistance: bool,
    pub ties_succeed: bool,
    pub resistance: Option<Resistance>,
    pub targets: Vec<Target<'a>>,
    pub duration: Option<Duration>,
    /// Each with its cause. None unless the spell lasts while concentrating.
    pub distractions: Vec<(Distraction, &'a str)>,
    pub degrees: Vec<AtDegree<'a>>,
    pub backlash: Option<Backlash<'a>>,
    pub makes: Option<Makes<'a>>,
}

fn skill(caster: &Creature<'_>) -> Option<i64> {
    Some(caster.stat(&JOB)? + caster.stat(&SKILL).unwrap_or(0))
}

impl<'a> Spell<'a> {
    pub fn number(&self) -> Option<i64> {
        self.number_of(self.caster.as_ref()?)
    }

    fn number_of(&self, caster: &Creature<'_>) -> Option<i64> {
        Some(skill(caster)? + Modifier::total(&self.modifiers))
    }

    pub fn target_count(&self) -> usize {
        self.targets.iter().map(|target| target.creature.count).sum()
    }

    /// `9 - 3`
    pub fn dn_sum(&self) -> String {
        let Difficulty { base, .. } = self.difficulty;
        let reduction = self.difficulty.reduction();
        format!("{base} - {reduction}{}", if reduction > base { ", stopping at 0" } else { "" })
    }

    fn ready<'r>(&'r self, caster: &'r Creature<'a>) -> Option<Ready<'r, 'a>> {
        let by_caster = |trial: Trial| Group { name: &caster.name, count: 1, trial };
        let is_random = self.backlash.as_ref().is_some_and(|backlash| backlash.harm.is_none());
        Some(Ready {
            spell: self,
            caster,
            number: self.number_of(caster)?,
            targets: self.targets.iter().flat_map(Target::groups).collect(),
            distractions: self
                .distractions
                .iter()
                .map(|(distraction, _)| by_caster(Trial::Concentration(*distraction)))
                .collect(),
            backlash: is_random.then(|| by_caster(Trial::Backlash(Harm::choices(self.is_harmful)))),
        })
    }
}

impl Design for Spell<'_> {
    fn totals(&self) -> Vec<Figure> {
        vec![
            Figure::detail("base_dn", self.difficulty.base),
            Figure::shown("dn", "DN", self.difficulty.dn()),
            Figure::shown("number", "Number", self.number()),
            match self.casting_time() {
                Time::Rounds(rounds) => Figure::detail("rounds", rounds),
                Time::Minutes(minutes) => Figure::detail("minutes", minutes),
            },
        ]
    }

    fn casting_time(&self) -> Time {
        difficulty::casting_time(self.difficulty.dn(), self.in_combat)
    }

    fn worked_out(&self, label: &Label) -> Option<i64> {
        let figures =
            [(&BASE_DN, self.difficulty.base), (&ELEMENTS, self.difficulty.reduction()), (&DN, self.difficulty.dn())];
        figures.into_iter().find(|(total, _)| *total == label).map(|(_, figure)| figure)
    }

    fn sum(&self, label: &Label) -> String {
        match label {
            _ if *label == BASE_DN => self.difficulty.base_sum(),
            _ if *label == ELEMENTS => self.difficulty.reduction_sum(),
            _ if *label == DN => format!("the base DN less the elements is {}", self.dn_sum()),
            _ => difficulty::casting_time_rule(self.difficulty.dn(), self.in_combat),
        }
    }

    fn creatures(&self) -> Vec<&Creature<'_>> {
        self.caster.iter().chain(self.targets.iter().map(|target| &target.creature)).collect()
    }

    fn outline(&self, _: &Sheet<'_>) -> Vec<(&'static str, String)> {
        let difficulty = &self.difficulty;
        let row = |rating: &Rating<'_>, sign: i64| {
            let reason = if rating.reason.is_empty() { String::new() } else { format!(", {}", rating.reason) };
            (rating.label.name, format!("{}{reason}", sign * rating.points))
        };
        let mut rows: Vec<(&'static str, String)> = difficulty.factors.iter().map(|factor| row(factor, 1)).collect();
        rows.extend(difficulty.factors.is_empty().then(|| (BASE_DN.name, difficulty.base.to_string())));
        rows.extend(
            difficulty.elements.iter().filter(|element| difficulty.counts(element)).map(|element| row(element, -1)),
        );
        rows.extend(self.resistance.map(|resistance| ("Resisted with", resistance.stat.name.to_owned())));
        rows.extend(self.duration.as_ref().map(|duration| ("Lasts", duration.to_string())));
        rows
    }

    fn lint(&self, sheet: &Sheet<'_>, _: &Roster<'_>, report: &mut Report) {
        lints::check(self, sheet, report);
    }

    fn aptitude(&self, character: &Creature<'_>) -> Option<i64> {
        let opposes = |target: &Target<'_>| {
            target.stance.is_some() && target.creature.is_tracked && target.creature.name == character.name
        };
        skill(character).filter(|_| !self.targets.iter().any(opposes))
    }

    fn chance_with<'c>(&'c self, caster: Creature<'c>, reader: &mut Reader<'_, 'c>) -> Option<Fraction> {
        read::require_stats(&caster, !self.distractions.is_empty(), reader);
        Some(self.ready(&caster).filter(|_| reader.is_sound())?.chance())
    }

    fn castable(&self) -> Option<Box<dyn Castable + '_>> {
        Some(Box::new(self.ready(self.caster.as_ref()?)?))
    }
}

/// A spell that has its caster.
pub struct Ready<'r, 'a> {
    pub spell: &'r Spell<'a>,
    pub caster: &'r Creature<'a>,
    pub number: i64,
    targets: Vec<Group<'r, Defence>>,
    distractions: Vec<Group<'r, Trial>>,
    backlash: Option<Group<'r, Trial>>,
}

impl Ready<'_, '_> {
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
