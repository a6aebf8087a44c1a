//! A spell as it has been read, and the sums over it.

use super::backlash::Backlash;
use super::degree::AtDegree;
use super::difficulty::{self, Difficulty, Rating};
use super::duration::Duration;
use super::item::Makes;
use super::labels::{BASE_DN, DN, ELEMENTS};
use super::ready::Ready;
use super::target::{Resistance, Target};
use super::words::{JOB, SKILL};
use super::{lints, read};
use crate::diagnostic::Report;
use crate::dice::Fraction;
use crate::rules::{Castable, Design, Distraction, Figure};
use crate::script::creature::Creature;
use crate::script::values::Time;
use crate::script::{Label, Modifier, Reader, Sheet};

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

    pub fn number_of(&self, caster: &Creature<'_>) -> Option<i64> {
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

    fn outline(&self) -> Vec<(&'static str, String)> {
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

    fn lint(&self, sheet: &Sheet<'_>, report: &mut Report) {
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
        Some(Ready::new(self, &caster).filter(|_| reader.is_sound())?.chance())
    }

    fn castable(&self) -> Option<Box<dyn Castable + '_>> {
        Some(Box::new(Ready::new(self, self.caster.as_ref()?)?))
    }
}
