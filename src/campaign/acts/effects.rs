//! Ending what is running.

use super::{Act, Present, unknown};
use crate::campaign::journal::{Action, Event, Fact};
use crate::campaign::{Effect, Holder, State};
use crate::words::fold_creature_name;
use crate::words::phrasing::{clipped, first_few, one_of_quoted};

fn ends(effect: &Effect) -> Fact<'static> {
    Fact::Ends { name: effect.name.clone().into(), from: Some(effect.event) }
}

/// The ends of the effects whose holders are now down or dead.
pub(super) fn dropped(state: &State) -> Vec<Fact<'static>> {
    let is_out = |place: usize| !state.characters[place].is_broken && state.characters[place].muster()[0] == 0;
    let is_dropped = |effect: &&Effect| effect.holder.as_ref().and_then(|holder| holder.character).is_some_and(is_out);
    state.effects.iter().filter(is_dropped).map(ends).collect()
}

impl Present<'_> {
    /// The effects that someone concentrates on.
    pub(super) fn held_by(&self, who: &str) -> Vec<(&Effect, &Holder)> {
        let (held, wanted) = (self.state.effects.iter(), fold_creature_name(who));
        let held = held.filter_map(|effect| Some((effect, effect.holder.as_ref()?)));
        held.filter(|(_, holder)| fold_creature_name(&holder.name) == wanted).collect()
    }

    /// The ends of all that someone concentrates on.
    pub(super) fn let_go(&self, who: &str) -> Vec<Fact<'static>> {
        self.held_by(who).into_iter().map(|(effect, _)| ends(effect)).collect()
    }

    /// Ends the running effect that has this name, or that the event of this number began.
    pub fn end(&self, name: &str) -> Act {
        let (effects, wanted) = (&self.state.effects, fold_creature_name(name));
        let mut found: Vec<&Effect> =
            effects.iter().filter(|effect| fold_creature_name(&effect.name) == wanted).collect();
        if found.is_empty() {
            let is_meant = |effect: &&Effect| {
                name.trim().parse() == Ok(effect.event)
                    || fold_creature_name(&format!("{} {}", effect.name, effect.event)) == wanted
            };
            found.extend(effects.iter().filter(is_meant));
        }
        match found[..] {
            [] => Err(unknown("nothing running called", name, effects.iter().map(|effect| effect.name.as_str()))),
            [effect] => Ok(Event::new(Action::End(effect.name.clone().into()), vec![ends(effect)])),
            [first, .., last] if first.place == last.place => Err(format!(
                "Event {} began more than one effect. Say which by its name: {}.",
                first.event,
                one_of_quoted(first_few(found.iter().map(|effect| format!("rite end {}", self.handle(effect))), 8))
            )),
            [first, .., last] if first.event == last.event => {
                Err(format!("Several events have the number {}. `rite merge` gives each its own.", first.event))
            }
            _ => Err(format!(
                "`{}` is running more than once. Say which by the event that began it: {}.",
                clipped(name),
                one_of_quoted(first_few(found.iter().map(|effect| format!("rite end {}", self.handle(effect))), 8))
            )),
        }
    }

    /// What `rite end` knows an effect by: its event, and its name too if that event began another.
    pub(super) fn handle(&self, effect: &Effect) -> String {
        match self.state.effects.iter().filter(|other| other.place == effect.place).count() {
            1 => effect.event.to_string(),
            _ => format!("\"{}\" {}", effect.name, effect.event),
        }
    }
}
