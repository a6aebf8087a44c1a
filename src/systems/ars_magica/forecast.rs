//! The odds: outcomes, fatigue, Twilight and penetration.

use super::SYSTEM;
use super::procedure::{FAILURE, TWILIGHT, Throw};
use super::ready::Ready;
use super::words::UNCONSCIOUS;
use crate::dice::Fraction;
use crate::procedure::{Odds, Outcome, Procedure, SUCCESS};
use crate::rules::{Chart, Datum, Forecast, Mean};
use crate::words::phrasing::counted;

pub fn of(ready: &Ready<'_, '_>) -> Forecast {
    let rules = ready.rules();
    let odds = Odds::of(&rules);
    let mut forecast = Forecast::new(&odds, SYSTEM.outcomes);
    let chance_that = |test: &dyn Fn(Throw) -> bool| -> Fraction {
        odds.casts.iter().filter(|cast| test(cast.cast)).map(|cast| cast.chance.clone()).sum()
    };
    let mean = |figure: &dyn Fn(Throw) -> i64| -> Fraction {
        odds.casts.iter().map(|cast| &cast.chance * &Fraction::whole(figure(cast.cast).unsigned_abs())).sum()
    };
    let by_fatigue = |outcome: Option<&Outcome>| -> Vec<Fraction> {
        let counts = |throw: Throw| outcome.is_none_or(|outcome| rules.outcome(throw, true) == outcome);
        let most = if rules.is_ritual { UNCONSCIOUS } else { 1 };
        (0..=most).map(|levels| chance_that(&|throw| counts(throw) && rules.fatigue(throw) == levels)).collect()
    };
    let (cast, failed) = (by_fatigue(Some(&SUCCESS)), by_fatigue(Some(&FAILURE)));
    let twilight = chance_that(&|throw| throw.zeros >= TWILIGHT);
    let penetrates = chance_that(&|throw| rules.penetrates(throw));
    let unconscious = chance_that(&|throw| ready.fatigue() + rules.fatigue(throw) >= UNCONSCIOUS);
    let wounded = chance_that(&|throw| ready.fatigue() + rules.fatigue(throw) > UNCONSCIOUS);

    let mut chart = |title: String, bars: Vec<(String, Fraction)>| {
        forecast.charts.extend((!bars.is_empty()).then_some(Chart { title, bars }));
    };
    let tiring = [("cast", &cast), ("not cast", &failed)].into_iter().flat_map(|(how, chances)| {
        chances.iter().enumerate().map(move |(levels, chance)| match levels {
            0 => (format!("{how}, none"), chance),
            _ => (format!("{how}, {}", counted(levels, "level")), chance),
        })
    });
    let kind = if rules.is_ritual { "Long-term fatigue" } else { "Fatigue" };
    chart(format!("{kind}, short of a botch"), possible(tiring));
    if let Some(resistance) = rules.resistance {
        chart(format!("Against Magic Resistance {resistance}"), vec![("penetrates".to_owned(), penetrates.clone())]);
    }
    let dangers =
        [("falls unconscious", &unconscious), ("is wounded too", &wounded), ("checks for Twilight", &twilight)];
    let title = format!("Dangers to the caster, with {}", super::trace::botch_dice(ready.botch_dice()));
    chart(title, possible(dangers.into_iter().map(|(name, chance)| (name.to_owned(), chance))));

    forecast.means.push(Mean {
        key: "fatigue",
        words: "Fatigue levels lost",
        value: mean(&|throw| rules.fatigue(throw)),
    });
    let warping = Some(mean(&|throw| throw.zeros)).filter(|warping| !warping.is_zero());
    forecast.means.extend(warping.map(|value| Mean { key: "warping", words: "Warping Points", value }));
    forecast.data.extend([
        ("twilight", Datum::Fraction(twilight)),
        ("penetrates", Datum::Fraction(penetrates)),
        ("fatigue", Datum::List(by_fatigue(None))),
        ("fatigue_on_success", Datum::List(cast)),
        ("fatigue_on_failure", Datum::List(failed)),
        ("unconscious", Datum::Fraction(unconscious)),
        ("wounded", Datum::Fraction(wounded)),
    ]);
    forecast
}

fn possible<'f>(bars: impl Iterator<Item = (String, &'f Fraction)>) -> Vec<(String, Fraction)> {
    bars.filter(|(_, chance)| !chance.is_zero()).map(|(name, chance)| (name, chance.clone())).collect()
}
