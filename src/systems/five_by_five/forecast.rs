//! The odds: outcomes, targets affected, concentration, and what to expect.

use super::SYSTEM;
use super::backlash::Harm;
use super::procedure::{BAD_BREAK, Fate, failure_degree};
use super::ready::Ready;
use crate::dice::Fraction;
use crate::procedure::{self, Odds, SUCCESS};
use crate::rules::{Chart, Datum, Forecast, Mean};
use crate::script::values::Lasts;

pub fn of(ready: &Ready<'_, '_>) -> Forecast {
    let (spell, rules) = (ready.spell, ready.rules());
    let odds = Odds::of(&rules);
    let mut forecast = Forecast::new(&odds, SYSTEM.outcomes);
    let size = spell.target_count();
    if size > 0 {
        forecast.tally(
            ("affected", "affected_mean"),
            (size > 1).then_some("How many targets are affected"),
            odds.affected(size),
        );
    }
    let concentrates = spell.duration.as_ref().is_some_and(|duration| duration.at_degree(1) == Lasts::Concentrating);
    if let Some(held) = procedure::chance_to_outlast(&rules, &SUCCESS).filter(|_| concentrates) {
        let title = "Concentration, once it is cast".to_owned();
        forecast.charts.extend(
            (!spell.distractions.is_empty())
                .then(|| Chart { title, bars: vec![("holds to the end".to_owned(), held.clone())] }),
        );
        forecast.data.push(("concentration", Datum::Fraction(held)));
    }

    let weigh = |chance: Fraction, figure: i64| &chance * &Fraction::whole(figure.unsigned_abs());
    let degrees: Fraction = odds.casts.iter().map(|cast| weigh(cast.chance_of(&SUCCESS), cast.cast)).sum();
    let degree = degrees.over(&odds.chance_of(&SUCCESS));
    forecast.means.extend(degree.map(|value| Mean { key: "degree", words: "Success Degree, when it succeeds", value }));
    if spell.makes.as_ref().is_some_and(|makes| makes.is_charged) {
        forecast.means.push(Mean {
            key: "charges",
            words: "charges for each casting, failures included",
            value: degrees,
        });
    }
    let hurts = match rules.backlash.first() {
        Some(random) => procedure::fates(&rules, random.trial)
            .into_iter()
            .filter(|(fate, _)| *fate == Fate::Suffers(Harm::Damage))
            .map(|(_, chance)| chance)
            .sum(),
        None => Fraction::whole(u64::from(
            spell.backlash.as_ref().is_some_and(|backlash| backlash.harm == Some(Harm::Damage)),
        )),
    };
    if !hurts.is_zero() {
        let damage: Fraction = odds
            .casts
            .iter()
            .map(|cast| weigh(cast.chance_of(&BAD_BREAK), failure_degree(cast.cast, ready.number)))
            .sum();
        forecast.means.push(Mean { key: "hp_lost", words: "HP lost to backlash", value: &damage * &hurts });
    }
    forecast
}
