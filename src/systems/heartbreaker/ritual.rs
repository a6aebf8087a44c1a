//! A ritual as it has been read, and the sums over it.

use super::circle::Circle;
use super::damage::Damage;
use super::labels::{BASE_POWER, COST, POWER_LEVEL};
use super::labor::Labor;
use super::payment::Method;
use super::preparation::{self, Preparation};
use super::ready::Ready;
use super::sacrifice::{self, Side, Victim, Weighed};
use super::words::{LEVEL, WISDOM};
use super::{lints, read, rulings};
use crate::diagnostic::Report;
use crate::dice::Fraction;
use crate::rules::{Castable, Design, Figure};
use crate::script::creature::{Creature, HD_PARTS};
use crate::script::values::{Lasts, Time};
use crate::script::{Label, Modifier, Reader, Sheet};
use crate::words::phrasing::{all_of, first_few, term};

pub struct Ritual<'a> {
    /// `None` when the base power is the GM's own figure.
    pub labor: Option<Labor>,
    pub base_power: i64,
    pub preparations: Vec<Preparation<'a>>,
    pub circle: Circle<'a>,
    pub targets: Vec<Weighed<'a>>,
    pub victims: Vec<Victim<'a>>,
    pub method: Method,
    pub damage: Option<Damage>,
    pub modifiers: Vec<Modifier<'a>>,
    pub lasts: Option<Lasts>,
    pub house: HouseRules,
}

#[derive(Clone, Copy)]
pub struct HouseRules {
    pub ties_succeed: bool,
    pub naturals_count: bool,
    pub best_preparation_only: bool,
    pub power_stops_at_0: bool,
    pub sacrifices_may_split: bool,
}

/// What power and cost are made of. Lints and the planner change one figure and look again.
#[derive(Clone, Copy)]
pub struct Sums {
    pub base_power: i64,
    /// The preparations' modifiers.
    pub prepared: i64,
    /// Hit dice, in parts.
    pub targets: i64,
    pub against_power: i64,
    pub against_cost: i64,
    pub power_stops_at_0: bool,
}

impl HouseRules {
    pub fn of(sheet: &Sheet<'_>) -> HouseRules {
        HouseRules {
            ties_succeed: sheet.has_rule(&rulings::TIES_SUCCEED),
            naturals_count: sheet.has_rule(&rulings::NATURALS_COUNT),
            best_preparation_only: sheet.has_rule(&rulings::BEST_PREPARATION_ONLY),
            power_stops_at_0: sheet.has_rule(&rulings::POWER_STOPS_AT_0),
            sacrifices_may_split: sheet.has_rule(&rulings::SACRIFICES_MAY_SPLIT),
        }
    }
}

impl Sums {
    pub fn prepared_power(self) -> i64 {
        self.base_power + self.prepared
    }

    pub fn sacrificed(self, side: Side) -> i64 {
        (if side == Side::Power { self.against_power } else { self.against_cost }) / HD_PARTS
    }

    pub fn power(self) -> i64 {
        let power = self.prepared_power() - self.sacrificed(Side::Power);
        if self.power_stops_at_0 { power.max(0) } else { power }
    }

    pub fn full_cost(self) -> i64 {
        (self.targets + HD_PARTS - 1) / HD_PARTS
    }

    pub fn cost(self) -> i64 {
        (self.full_cost() - self.sacrificed(Side::Cost)).max(0)
    }
}

impl<'a> Ritual<'a> {
    pub fn counted_preparations(&self) -> impl Iterator<Item = &Preparation<'a>> + Clone {
        preparation::counted(self.preparations.iter(), self.house.best_preparation_only)
    }

    pub fn sums(&self) -> Sums {
        Sums {
            base_power: self.base_power,
            prepared: self.counted_preparations().map(|preparation| preparation.modifier).sum(),
            targets: self.targets.iter().map(|target| target.total).sum(),
            against_power: sacrifice::against(&self.victims, Side::Power),
            against_cost: sacrifice::against(&self.victims, Side::Cost),
            power_stops_at_0: self.house.power_stops_at_0,
        }
    }

    pub fn ready(&self) -> Option<Ready<'_, 'a>> {
        self.ready_for(self.circle.caster()?)
    }

    fn ready_for<'r>(&'r self, caster: &'r Creature<'a>) -> Option<Ready<'r, 'a>> {
        Some(Ready { ritual: self, caster, level: caster.stat(&LEVEL)?, wisdom: caster.stat(&WISDOM)? })
    }

    /// `3 (a party, an encounter) - 1`
    pub fn prepared_power_sum(&self) -> String {
        let source = self.labor.map_or_else(|| "the GM's figure".to_owned(), |labor| labor.to_string());
        let terms: String = self.counted_preparations().map(|preparation| term(preparation.modifier)).collect();
        format!("{} ({source}){terms}", self.base_power)
    }

    pub fn full_cost_sum(&self) -> String {
        if self.targets.is_empty() {
            "no targets".to_owned()
        } else {
            first_few(self.targets.iter().map(Weighed::shown), 8).join(" + ")
        }
    }
}

impl Design for Ritual<'_> {
    fn totals(&self) -> Vec<Figure> {
        let sums = self.sums();
        vec![
            Figure::detail("base_power", self.base_power),
            Figure::shown("power", "power", sums.power()),
            Figure::shown("cost", "cost", sums.cost()),
            Figure::shown("needs", "needs", self.ready().map(|ready| ready.rules(sums).needs())),
            Figure::detail("minutes", self.casting_time().minutes()),
        ]
    }

    fn casting_time(&self) -> Time {
        preparation::total_time(self.counted_preparations())
    }

    fn worked_out(&self, label: &Label) -> Option<i64> {
        let sums = self.sums();
        let figures = [(&BASE_POWER, sums.base_power), (&POWER_LEVEL, sums.power()), (&COST, sums.cost())];
        figures.into_iter().find(|(total, _)| *total == label).map(|(_, figure)| figure)
    }

    fn sum(&self, label: &Label) -> String {
        let less = |side: Side| {
            Some(self.sums().sacrificed(side))
                .filter(|&dice| dice > 0)
                .map(|dice| format!(" - {dice} sacrificed"))
                .unwrap_or_default()
        };
        match label {
            _ if *label == BASE_POWER => {
                self.labor.map(|labor| format!("{labor} is {}", labor.power())).unwrap_or_default()
            }
            _ if *label == POWER_LEVEL => self.prepared_power_sum() + &less(Side::Power),
            _ if *label == COST => self.full_cost_sum() + &less(Side::Cost),
            _ if self.preparations.is_empty() => "there are no preparations".to_owned(),
            _ => all_of(self.counted_preparations().take(8).map(|preparation| preparation.name)),
        }
    }

    fn creatures(&self) -> Vec<&Creature<'_>> {
        let others = self.targets.iter().chain(self.victims.iter().map(|victim| &victim.weighed));
        self.circle.members.iter().chain(others.map(|weighed| &weighed.creature)).collect()
    }

    fn outline(&self) -> Vec<(&'static str, String)> {
        let sums = self.sums();
        let preparations =
            all_of(self.counted_preparations().map(|each| format!("{} ({:+})", each.name, each.modifier)));
        let sides = [Side::Power, Side::Cost].into_iter().filter(|&side| sums.sacrificed(side) > 0);
        let rows = [
            self.labor.map_or(("Base power", self.base_power.to_string()), |labor| {
                ("Labor", format!("{labor} ({})", labor.power()))
            }),
            ("Preparations", preparations),
            ("Targets", if sums.targets > 0 { format!("{} HD", sums.full_cost()) } else { String::new() }),
            ("Sacrifice", all_of(sides.map(|side| format!("{} HD against {}", sums.sacrificed(side), side.name())))),
            ("Lasts", self.lasts.as_ref().map(Lasts::to_string).unwrap_or_default()),
        ];
        rows.into_iter().filter(|(_, words)| !words.is_empty()).collect()
    }

    fn lint(&self, sheet: &Sheet<'_>, report: &mut Report) {
        lints::check(self, sheet, report);
    }

    fn aptitude(&self, character: &Creature<'_>) -> Option<i64> {
        Some(character.stat(&LEVEL)? + character.stat(&WISDOM)?)
    }

    fn chance_with<'c>(&'c self, caster: Creature<'c>, reader: &mut Reader<'_, 'c>) -> Option<Fraction> {
        let circle = self.circle.around(caster, reader);
        read::check_circle(self, &circle, 0, reader);
        Some(self.ready_for(circle.caster()?).filter(|_| reader.is_sound())?.chance())
    }

    fn castable(&self) -> Option<Box<dyn Castable + '_>> {
        Some(Box::new(self.ready()?))
    }
}
