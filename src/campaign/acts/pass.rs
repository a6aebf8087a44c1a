//! Letting time pass, and what rest gives back.

use super::{Act, Present, changes};
use crate::campaign::State;
use crate::campaign::clock::{DAY, Moment, NIGHT, time_of_day};
use crate::campaign::journal::{Action, Detail, Event, Fact, after_word};
use crate::rules::Recovery;
use crate::script::values::Time;
use crate::syntax::Value;
use crate::words::phrasing::clipped;

impl Present<'_> {
    /// `how_long` is such as `3 days`, `3 rounds` or `until 06:00`.
    pub fn pass(&self, how_long: &str, is_rest: bool) -> Act {
        let takes = self.time_to_pass(Value::of_file(0, how_long).trim())?;
        let minutes = match takes {
            Time::NONE | Time::Rounds(0) => {
                return Err("That is no time at all. Try `rite pass \"1 hour\"`.".to_owned());
            }
            _ if !is_rest => return Ok(Event { takes, ..Event::new(Action::Pass, Vec::new()) }),
            Time::Rounds(_) => return Err("Rounds are too short to rest in. Leave out `--rest`.".to_owned()),
            Time::Minutes(minutes) => minutes,
        };
        let mut facts = Vec::new();
        let mut has_healed = false;
        for band in &self.state.characters {
            for &scale in &band.scales {
                let points = self.state.regained(scale.gauge.recovery, minutes) * scale.mending();
                let healed =
                    changes(band, scale.gauge, band.living().map(|(run, body)| (run, body.takes(scale, points))));
                has_healed |= !healed.is_empty() && scale.gauge.recovery == Recovery::RestDays;
                facts.extend(healed);
            }
        }
        if has_healed {
            facts.insert(0, Fact::detail(Detail::Healing, format!("{} HP a day", self.state.healing)));
        }
        Ok(Event { takes, ..Event::new(Action::Rest, facts) })
    }

    fn time_to_pass(&self, value: Value<'_>) -> Act<Time> {
        let Some(end) = ["until", "till"].into_iter().find_map(|word| after_word(value, word)) else {
            return Time::read(value).map_err(|problem| problem.sentence());
        };
        let now = self.state.minutes;
        match (time_of_day(end.text), Moment::read(end.text)) {
            (Some(time), _) => Ok(Time::Minutes((time - now - 1).rem_euclid(DAY) + 1)),
            (_, Some(Moment(end))) if end > now => Ok(Time::Minutes(end - now)),
            (_, Some(_)) => Err(format!("It is {} already. `rite undo` takes an event's time back.", Moment(now))),
            _ => Err(format!(
                "I can't tell when `{}` is. Write `until 06:00`, `until 6 pm` or `until day 9, 06:00`.",
                clipped(end.text)
            )),
        }
    }
}

impl State {
    /// The points that this many more minutes of rest would give back. A rest that goes on from another adds to it.
    fn regained(&self, recovery: Recovery, minutes: i64) -> i64 {
        let more = |count: fn(i64) -> i64| count(minutes).max(count(self.rested + minutes) - count(self.rested));
        match recovery {
            Recovery::RestDays => more(|rested| rested / DAY) * self.healing,
            Recovery::RestNights => more(|rested| (rested + DAY - NIGHT) / DAY),
            Recovery::Daily | Recovery::Never => 0,
        }
    }
}
