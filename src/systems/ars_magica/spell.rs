//! A spell as it has been read.

use super::arts::{Art, Arts};
use super::aura::Aura;
use super::labels::{ARTS, DESIGN, KIND, LEVEL};
use super::ladder::magnitude;
use super::level::Level;

use super::manner::Manner;
use super::parameter::Parameter;
use super::penetration::Penetration;
use super::ready::Ready;
use super::vis::Vis;
use super::{lints, read};
use crate::diagnostic::Report;
use crate::dice::Fraction;
use crate::rules::{Castable, Datum, Design, Figure};
use crate::script::creature::Creature;
use crate::script::values::{Lasts, Time};
use crate::script::{Label, Modifier, Reader, Sheet, common};
use crate::words::phrasing::counted;

const MINUTES_PER_MAGNITUDE: i64 = 15;

pub struct Spell<'a> {
    pub arts: Arts,
    /// Range, duration and target.
    pub parameters: [Parameter<'a>; 3],
    pub level: Level<'a>,
    pub is_ritual: bool,
    pub caster: Option<Creature<'a>>,
    pub participants: Vec<Creature<'a>>,
    pub manner: Manner,
    pub aura: Option<Aura>,
    pub vis: Vis,
    pub modifiers: Vec<Modifier<'a>>,
    pub extra_botch_dice: Vec<Modifier<'a>>,
    pub penetration: Penetration,
    /// It says more exactly what the duration means.
    pub lasts: Option<Lasts>,
}

/// The pawns that a spell needs, which add nothing to the score.
pub fn vis_cost(level: i64, is_ritual: bool) -> i64 {
    if is_ritual { magnitude(level) } else { 0 }
}

impl<'a> Spell<'a> {
    pub fn ready(&self) -> Option<Ready<'_, 'a>> {
        self.ready_for(self.caster.as_ref()?, self.vis)
    }

    pub fn ready_for<'r>(&'r self, caster: &'r Creature<'a>, vis: Vis) -> Option<Ready<'r, 'a>> {
        Some(Ready { spell: self, caster, level: self.level.total()?, manner: self.manner, vis })
    }

    pub fn magi(&self) -> impl Iterator<Item = &Creature<'a>> + Clone {
        self.caster.iter().chain(&self.participants)
    }

    /// `8 magnitudes x 15 minutes`
    pub fn time_sum(&self) -> String {
        match self.level.total().filter(|_| self.is_ritual) {
            Some(level) => format!("{} x {MINUTES_PER_MAGNITUDE} minutes", counted(magnitude(level), "magnitude")),
            None if self.is_ritual => "a General ritual's time depends on its level".to_owned(),
            None => "a formulaic spell takes one round".to_owned(),
        }
    }
}

impl Design for Spell<'_> {
    fn totals(&self) -> Vec<Figure> {
        let (level, ready) = (self.level.total(), self.ready());
        let detail = |key: &'static str, value: Option<i64>| Figure { key, name: None, value: value.into() };
        let mut totals = vec![
            Figure::shown("level", "level", level),
            detail("magnitude", level.map(magnitude)),
            Figure { key: "ritual", name: Some("ritual"), value: Datum::Flag(self.is_ritual) },
            Figure::shown("score", "score", ready.map(|ready| ready.score())),
            detail("botch_dice", ready.map(|ready| ready.botch_dice())),
        ];
        if self.is_ritual {
            totals.push(detail("minutes", level.map(|_| self.casting_time().minutes())));
            totals.push(Figure::shown("vis", "vis", level.map(|level| vis_cost(level, true))));
        }
        if !self.participants.is_empty() {
            totals.push(detail("divided_level", ready.map(|ready| ready.divided_level())));
        }
        totals
    }

    fn casting_time(&self) -> Time {
        match self.is_ritual {
            true => Time::Minutes(self.level.total().map_or(0, magnitude) * MINUTES_PER_MAGNITUDE),
            false => Time::Rounds(1),
        }
    }

    fn worked_out(&self, label: &Label) -> Option<i64> {
        self.level.total().filter(|_| *label == LEVEL)
    }

    fn sum(&self, label: &Label) -> String {
        if *label == LEVEL { self.level.sum() } else { self.time_sum() }
    }

    fn creatures(&self) -> Vec<&Creature<'_>> {
        self.magi().collect()
    }

    fn outline(&self) -> Vec<(&'static str, String)> {
        let mut rows = vec![(ARTS.name, self.arts.to_string())];
        rows.extend(self.parameters.iter().map(|parameter| (parameter.slot.label().name, parameter.name().to_owned())));
        rows.push((KIND.name, if self.is_ritual { "ritual" } else { "formulaic" }.to_owned()));
        let is_worked_out = self.level.base.is_none() || !self.level.is_as_stated();
        rows.extend(is_worked_out.then(|| (DESIGN.name, self.level.design())));
        rows.extend(self.lasts.as_ref().map(|lasts| (common::LASTS.name, lasts.to_string())));
        rows
    }

    fn lint(&self, sheet: &Sheet<'_>, report: &mut Report) {
        lints::check(self, sheet, report);
    }

    fn aptitude(&self, character: &Creature<'_>) -> Option<i64> {
        let is_magus = Art::all().any(|art| character.score(art.stat()).is_some());
        let takes_part = self.participants.iter().any(|magus| magus.is_tracked && magus.name == character.name);
        Some(self.ready_for(character, self.vis).filter(|_| is_magus && !takes_part)?.score())
    }

    fn chance_with<'c>(&'c self, caster: Creature<'c>, reader: &mut Reader<'_, 'c>) -> Option<Fraction> {
        read::require_awake(reader, &caster);
        let vis = read::check_casting(self, Some(&caster), reader);
        Some(self.ready_for(&caster, vis).filter(|_| reader.is_sound())?.chance())
    }

    fn castable(&self) -> Option<Box<dyn Castable + '_>> {
        Some(Box::new(self.ready()?))
    }
}
