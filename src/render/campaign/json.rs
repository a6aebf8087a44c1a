//! The JSON of `status`, `history` and the commands that record.

use serde_json::{Map, Value, json};

use super::{history, is_among};
use crate::campaign::acts::Recorded;
use crate::campaign::clock::Moment;
use crate::campaign::journal::{Detail, Entry, Fact, Journal};
use crate::campaign::{Band, Body, Effect, Ending, Item, State};
use crate::script::creature::Out;
use crate::tools::book::recap::Recap;

pub fn status(state: &State) -> Value {
    let item = |Item { name, charges, lasts }: &Item| {
        (name.clone(), json!({"charges": charges, "lasts": lasts.as_ref().map(ToString::to_string)}))
    };
    let mut all = json!({"minutes": state.minutes, "rounds": state.rounds, "time": Moment(state.minutes).to_string()});
    all["characters"] = state.characters.iter().map(|band| (band.name.clone(), character(band))).collect();
    all["effects"] = state.effects.iter().map(|running| effect(running, state)).collect();
    all["items"] = state.items.iter().map(item).collect();
    all
}

fn character(band: &Band) -> Value {
    if band.is_broken {
        return json!({"has_errors": true});
    }
    let mut fields = Map::new();
    for &scale in &band.scales {
        let key = scale.gauge.key;
        let total = band.total(scale);
        fields.insert(key.to_owned(), total.map(|(now, _)| now).into());
        if !scale.gauge.rises {
            fields.insert(format!("max_{key}"), total.map(|(_, best)| best).into());
        }
        if total.is_none() {
            let lost: i64 = band.living().map(|(run, body)| body.harm(scale) * run.len() as i64).sum();
            fields.insert(format!("{key}_lost"), lost.into());
        }
        let whole_at = band.living().filter_map(|(_, body)| body.whole_at(scale)).max();
        fields.extend(whole_at.map(|minute| (format!("{key}_whole_at_minute"), minute.into())));
    }
    let [standing, down, _] = band.muster();
    let mut fields = Value::from(fields);
    fields["marks"] = band.marks.clone().into();
    (fields["down"], fields["dead"]) = ((standing == 0 && down > 0).into(), (standing + down == 0).into());
    if band.size > 1 {
        let run = |(members, body): (std::ops::Range<usize>, &Body)| {
            let mut run = json!({"first": members.start + 1, "last": members.end});
            band.scales.iter().for_each(|&scale| run[scale.gauge.key] = body.figure(scale).into());
            (run["down"], run["dead"]) =
                (band.out(body).is_some_and(|out| out != Out::Dead).into(), body.is_dead.into());
            run
        };
        (fields["count"], fields["standing"]) = (band.size.into(), standing.into());
        fields["members"] = band.runs().map(run).collect();
    }
    fields
}

fn effect(effect: &Effect, state: &State) -> Value {
    let (minute, rounds) = match effect.ending {
        Some(Ending::Minute(minute)) => (Some(minute), None),
        Some(Ending::Round { round, .. }) => (None, Some(round - state.rounds)),
        None => (None, None),
    };
    json!({
        "name": effect.name, "event": effect.event, "lasts": effect.lasts.to_string(), "ends_at_minute": minute,
        "rounds_left": rounds, "held_by": effect.holder.as_ref().map(|holder| &holder.name),
    })
}

/// The new status, with the event's number, its outcome if it has one, and the effects that are now over.
pub fn recorded(before: &State, Recorded { event, state, .. }: &Recorded) -> Value {
    let mut all = status(state);
    let ended = before.effects.iter().filter(|effect| !is_among(effect, &state.effects));
    (all["event"], all["outcome"]) = (event.number.into(), event.detail(Detail::Outcome).into());
    all["ended"] = ended.map(|effect| effect.name.as_str()).collect();
    all
}

pub fn history(journal: &Journal<'_>, places: &[usize]) -> Value {
    let entry = |Entry { event, starts, undone_by, .. }: &Entry<'_>| {
        let mut changes = json!({});
        for (change, net, _) in history::net_changes(event).into_iter().filter(|(.., is_each)| !is_each) {
            changes[change.name.as_ref()][change.gauge.key] = net.into();
        }
        let rolls = event.facts.iter().filter_map(|fact| {
            let Fact::Roll { by, purpose, results, source } = fact else { return None };
            Some(
                results
                    .iter()
                    .map(move |result| json!({"by": by, "for": purpose, "result": result, "source": source.name()})),
            )
        });
        let mut all = json!({
            "event": event.number, "action": event.action.verb(), "subject": event.action.subject(), "minute": starts,
            "minutes": event.takes.minutes(), "caster": event.detail(Detail::Caster),
            "outcome": event.detail(Detail::Outcome), "undone_by": undone_by.map(|by| journal.entries[by].event.number),
            "summary": history::summary(event),
        });
        (all["notes"], all["rolls"]) = (event.details(Detail::Note).collect(), rolls.flatten().collect());
        all["changes"] = changes;
        all
    };
    Value::from_iter([("events", places.iter().map(|&place| entry(&journal.entries[place])).collect::<Value>())])
}

pub fn recap(recaps: &[Recap]) -> Value {
    let recap = |Recap { starts, ritual, caster, has_worked, effect }: &Recap| json!({"minute": starts, "ritual": ritual, "caster": caster, "worked": has_worked, "effect": effect});
    Value::from_iter([("events", recaps.iter().map(recap).collect::<Value>())])
}
