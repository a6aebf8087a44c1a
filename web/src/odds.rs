//! One ritual's totals and odds, ready to be drawn.

use ritewright::casting::Ritual;
use ritewright::dice::Fraction;
use ritewright::procedure::Outcome;
use ritewright::render;
use ritewright::rules::{Castable, Datum, Forecast, OutcomeOdds};
use ritewright::script::values::Time;
use ritewright::words::phrasing::capitalized;
use serde::Serialize;
use tsify::Tsify;

#[derive(Serialize, Tsify)]
pub struct Summary {
    pub name: String,
    pub system: &'static str,
    pub rules: Vec<&'static str>,
    pub totals: Vec<Total>,
    /// A ritual without a caster has none.
    pub odds: Option<Odds>,
}

#[derive(Debug, PartialEq, Serialize, Tsify)]
pub struct Total {
    pub name: String,
    pub value: String,
}

#[derive(Debug, PartialEq, Serialize, Tsify)]
pub struct Odds {
    pub caster: String,
    pub chance: Chance,
    pub outcomes: Vec<OutcomeBar>,
    pub faces: Vec<Face>,
    pub charts: Vec<Chart>,
    pub means: Vec<Total>,
}

#[derive(Debug, PartialEq, Serialize, Tsify)]
pub struct Chance {
    pub percent: String,
    /// From 0 to 1, for the length of a bar.
    pub share: f64,
    /// In lowest terms, if that is short enough to read.
    pub exact: String,
}

/// An outcome, and what tells it from the others at a glance.
#[derive(Debug, PartialEq, Serialize, Tsify)]
pub struct Look {
    pub name: &'static str,
    #[tsify(type = "\"good\" | \"plain\" | \"bad\"")]
    pub tone: &'static str,
    /// How many of the system's outcomes of this tone come before it.
    pub shade: usize,
}

#[derive(Debug, PartialEq, Serialize, Tsify)]
pub struct OutcomeBar {
    pub look: Look,
    pub chance: Chance,
    /// `12-14, sometimes 6-11`
    pub faces: String,
}

#[derive(Debug, PartialEq, Serialize, Tsify)]
pub struct Face {
    pub face: i64,
    pub outcomes: Vec<(Look, Chance)>,
}

#[derive(Debug, PartialEq, Serialize, Tsify)]
pub struct Chart {
    pub title: String,
    pub bars: Vec<(String, Chance)>,
}

impl Summary {
    pub fn of(ritual: &Ritual<'_>) -> Summary {
        Summary {
            name: ritual.name().to_owned(),
            system: ritual.system.title,
            rules: ritual.sheet.rules.iter().map(|(rule, _)| rule.name).collect(),
            totals: totals(ritual),
            odds: ritual.design.castable().map(|castable| Odds::of(ritual, castable.as_ref())),
        }
    }
}

pub fn totals(ritual: &Ritual<'_>) -> Vec<Total> {
    let figures = ritual.design.totals().into_iter().filter_map(|figure| {
        let value = match figure.value {
            Datum::Number(number) => number.to_string(),
            Datum::Flag(true) => "yes".to_owned(),
            _ => return None,
        };
        Some(Total { name: capitalized(figure.name?), value })
    });
    figures.chain([Total { name: "Takes".to_owned(), value: time(ritual.design.casting_time()) }]).collect()
}

pub fn time(time: Time) -> String {
    if time == Time::NONE { "no time".to_owned() } else { time.to_string() }
}

impl Odds {
    fn of(ritual: &Ritual<'_>, castable: &dyn Castable) -> Odds {
        let forecast = castable.forecast();
        let Forecast { outcomes, faces, charts, means, .. } = &forecast;
        let bar = |OutcomeOdds { outcome, chance }: &OutcomeOdds| OutcomeBar {
            look: Look::of(ritual, outcome),
            chance: chance.into(),
            faces: render::odds::faces(&forecast, outcome),
        };
        let share = |each: &OutcomeOdds| (Look::of(ritual, each.outcome), (&each.chance).into());
        Odds {
            caster: castable.caster().shown(),
            chance: (&castable.chance()).into(),
            outcomes: outcomes.iter().map(bar).collect(),
            faces: faces
                .iter()
                .map(|face| Face { face: face.face, outcomes: face.outcomes.iter().map(share).collect() })
                .collect(),
            charts: charts
                .iter()
                .map(|chart| Chart {
                    title: chart.title.clone(),
                    bars: chart.bars.iter().map(|(name, chance)| (name.clone(), chance.into())).collect(),
                })
                .collect(),
            means: means
                .iter()
                .map(|mean| Total { name: format!("Expected {}", mean.words), value: mean.value.decimal(2) })
                .collect(),
        }
    }
}

impl From<&Fraction> for Chance {
    fn from(chance: &Fraction) -> Chance {
        const SCALE: u64 = 10_000;
        Chance {
            percent: chance.percent(),
            share: chance.scaled(SCALE) as f64 / SCALE as f64,
            exact: render::odds::exact(chance),
        }
    }
}

impl Look {
    pub fn of(ritual: &Ritual<'_>, outcome: &Outcome) -> Look {
        let earlier = ritual.system.outcomes.iter().take_while(|other| **other != outcome);
        let tone = outcome.tone.name();
        Look { name: outcome.name, tone, shade: earlier.filter(|other| other.tone == outcome.tone).count() }
    }
}
