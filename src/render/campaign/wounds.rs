//! Saying that the journal had a hand in an answer.

use crate::campaign::{Band, State};
use crate::casting::Ritual;
use crate::words::phrasing::{all_of, first_few};

/// `Brom has 20 of 24 HP`, if the journal has changed them at all.
fn condition(band: &Band) -> Option<String> {
    let changed = band.scales.iter().filter(|&&scale| band.living().any(|(_, body)| body.shift(scale) != 0));
    let figures = all_of(changed.map(|&scale| match (band.total(scale), scale.gauge.stat.name) {
        (Some((now, _)), stat) if scale.gauge.rises => format!("{stat} {now}"),
        (Some((now, best)), stat) => format!("{now} of {best} {stat}"),
        (None, stat) => format!("lost {stat}"),
    }));
    match (band.muster(), &band.name) {
        _ if band.is_broken || band.is_as_written() => None,
        ([0, 0, _], name) => Some(format!("{name} {} dead", if band.size == 1 { "is" } else { "are" })),
        ([0, ..], name) => Some(format!("{name} {} down", if band.size == 1 { "is" } else { "are" })),
        ([standing, ..], name) if standing < band.size => {
            Some(format!("{name} have {standing} of {} standing", band.size))
        }
        (_, name) => Some(format!("{name} {} {figures}", if band.size == 1 { "has" } else { "have" })),
    }
}

/// How the hurt among the creatures of `whole` fare, which is a ritual at full strength. If none of them is hurt, it
/// tells of the whole roster.
pub fn hurt(state: &State, whole: &Ritual<'_>) -> String {
    let creatures = whole.design.creatures().into_iter().filter(|creature| creature.is_tracked);
    let mut places: Vec<usize> = creatures.filter_map(|creature| creature.character).collect();
    places.sort_unstable();
    places.dedup();
    let mut told: Vec<String> = places.iter().filter_map(|&place| condition(&state.characters[place])).collect();
    if told.is_empty() {
        told.extend(state.characters.iter().filter_map(condition));
    }
    all_of(first_few(told.into_iter(), 5))
}

/// What to say when `now` gives another answer than `whole`, which is the same ritual at full strength.
pub fn told(state: &State, now: &Ritual<'_>, whole: &Ritual<'_>) -> String {
    let is_same = now.summary() == whole.summary() && now.chance() == whole.chance();
    let at_full_strength = match whole.chance().filter(|_| !is_same) {
        Some(chance) => {
            format!(" At full strength it would be {}, with a chance of {}.", whole.summary(), chance.percent())
        }
        None => String::new(),
    };
    format!("Wounds count here: {}.{at_full_strength}", hurt(state, whole))
}
