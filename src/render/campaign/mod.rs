//! A campaign on the screen and as JSON: how it stands, what an event changed, and its history.

pub mod history;
pub mod json;
pub mod recorded;
pub mod status;
pub mod wounds;

use crate::campaign::clock::Moment;
use crate::campaign::{Effect, Ending, State};
use crate::script::values::{Lasts, Time};

/// `day 3, 21:00`, with the round if any have gone by since the clock moved.
fn now(state: &State) -> String {
    match state.rounds {
        0 => Moment(state.minutes).to_string(),
        rounds => format!("{} and {}", Moment(state.minutes), Time::Rounds(rounds)),
    }
}

/// When a running effect ends.
fn until(effect: &Effect, state: &State) -> String {
    match (effect.ending, &effect.holder, &effect.lasts) {
        (Some(Ending::Minute(end)), ..) => {
            format!("until {} ({} left)", Moment(end), Time::Minutes(end - state.minutes))
        }
        (Some(Ending::Round { round, .. }), ..) => format!("{} left", Time::Rounds(round - state.rounds)),
        (_, Some(holder), _) => format!("while {} concentrates", holder.name),
        (.., Lasts::Permanent) => "permanent".to_owned(),
        (.., Lasts::Open(words)) if !words.contains("until") => format!("{words}, until `rite end`"),
        (.., Lasts::Open(words)) => format!("{words} (then `rite end`)"),
        (.., lasts) => lasts.to_string(),
    }
}

/// Where an effect is among those of two states.
fn is_among(effect: &Effect, others: &[Effect]) -> bool {
    let first = others.partition_point(|other| other.place < effect.place);
    others[first..].iter().take_while(|other| other.place == effect.place).any(|other| other.name == effect.name)
}
