//! Starting an item's effect, testing a caster's concentration, and ending what is running.

use super::{Act, Present, cast, unknown};
use crate::campaign::journal::{Action, BROKEN, Detail, Event, Fact, HELD};
use crate::campaign::names::folded;
use crate::campaign::{Effect, Holder, State};
use crate::diagnostic::{Diagnostic, Report};
use crate::dice::{RollSource, Rolled, Table};
use crate::rules::{Concentration, Distraction, System};
use crate::script::values::Lasts;
use crate::script::{HouseRule, WhatIf};
use crate::systems;
use crate::words::phrasing::{clipped, first_few, one_of_quoted};

/// A test of someone's concentration.
pub struct Distracted {
    pub event: Event<'static>,
    pub who: String,
    /// What they rolled against: `Nerve 13`.
    pub stat: String,
    pub rolls: Vec<Rolled>,
    pub holds: bool,
}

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
    fn held_by(&self, who: &str) -> Vec<(&Effect, &Holder)> {
        let (held, wanted) = (self.state.effects.iter(), folded(who));
        let held = held.filter_map(|effect| Some((effect, effect.holder.as_ref()?)));
        held.filter(|(_, holder)| folded(&holder.name) == wanted).collect()
    }

    /// The ends of all that someone concentrates on.
    pub(super) fn let_go(&self, who: &str) -> Vec<Fact<'static>> {
        self.held_by(who).into_iter().map(|(effect, _)| ends(effect)).collect()
    }

    /// Spends a charge. `by` is who uses it, which matters if they must concentrate on it.
    pub fn use_item(&self, name: &str, by: Option<&str>) -> Act {
        let items = || self.state.items.iter().map(|item| item.name.as_str());
        let item = self.state.item(name).ok_or_else(|| unknown("no item called", name, items()))?;
        let (name, shown) = (|| item.name.clone().into(), clipped(&item.name));
        match item.charges {
            None => {
                return Err(format!("`{shown}` isn't the kind of item that has charges, so there is none to spend."));
            }
            Some(0) => return Err(format!("`{shown}` has no charges left. Cast its spell again to charge it.")),
            Some(_) => {}
        }
        let user = by.map(|by| self.user(by)).transpose()?;
        let mut facts: Vec<Fact<'static>> = user.iter().map(|user| Fact::detail(Detail::Caster, *user)).collect();
        facts.push(Fact::Item { name: name(), charges: Some(-1), lasts: None });
        let lasts = item.lasts.clone().filter(|lasts| *lasts != Lasts::Instant);
        facts.extend(lasts.map(|lasts| Fact::Begins { name: name(), lasts }));
        let holder = user.filter(|_| item.lasts == Some(Lasts::Concentrating));
        facts.extend(holder.map(|holder| Fact::HeldBy { name: holder.to_owned().into(), stat: None }));
        Ok(Event::new(Action::Use(name()), facts))
    }

    fn user(&self, name: &str) -> Act<&str> {
        let everyone = || self.state.characters.iter().map(|band| band.name.as_str());
        let place =
            self.scope.roster.find(name).ok_or_else(|| unknown("nobody in the roster called", name, everyone()))?;
        let band = self.sound(place)?;
        match band.muster() {
            [0, ..] => Err(format!("`{}` is down or dead, and can't use anything.", clipped(&band.name))),
            _ => Ok(&band.name),
        }
    }

    /// Ends the running effect that has this name, or that the event of this number began.
    pub fn end(&self, name: &str) -> Act {
        let (effects, wanted) = (&self.state.effects, folded(name));
        let mut found: Vec<&Effect> = effects.iter().filter(|effect| folded(&effect.name) == wanted).collect();
        if found.is_empty() {
            let is_meant = |effect: &&Effect| {
                name.trim().parse() == Ok(effect.event)
                    || folded(&format!("{} {}", effect.name, effect.event)) == wanted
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
    fn handle(&self, effect: &Effect) -> String {
        match self.state.effects.iter().filter(|other| other.place == effect.place).count() {
            1 => effect.event.to_string(),
            _ => format!("\"{}\" {}", effect.name, effect.event),
        }
    }

    /// Rolls for someone who is concentrating. A loss ends all that they hold.
    pub fn distract(&self, who: &str, distraction: Distraction, mut table: Table<'_>) -> Act<Distracted> {
        let holders = self.state.effects.iter().filter_map(|effect| Some(effect.holder.as_ref()?.name.as_str()));
        let theirs = self.held_by(who);
        let &(last, holder) = theirs.last().ok_or_else(|| unknown("nobody concentrating called", who, holders))?;
        let with_roll =
            theirs.iter().rev().find_map(|&(effect, holder)| Some((effect, holder, self.concentration(effect)?)));
        let (effect, holder, (system, concentration)) = with_roll.ok_or_else(|| {
            format!(
                "`{}` is concentrating on `{}`, but Rite has no roll for a distraction in that system. If they lose \
                 their hold, `rite end {}` ends it.",
                clipped(&holder.name),
                clipped(&last.name),
                self.handle(last)
            )
        })?;
        match holder.character {
            Some(place) => _ = self.sound(place)?,
            None if self.scope.roster.problems().any(Diagnostic::is_error) => {
                return Err("This may need a roster entry that has an error. Mend that first.".to_owned());
            }
            None => {}
        }
        let (stat, name) = (concentration.stat, &holder.name);
        let figure = self.figure_now(holder, concentration).ok_or_else(|| {
            format!(
                "`{}` needs {} to keep concentrating. Add it to the roster, as in `{}`.",
                clipped(name),
                stat.name,
                stat.example
            )
        })?;

        table.seat(&[name, Distraction::ROLLER]).map_err(|wrong| wrong.0)?;
        table.turn(name, None);
        let holds = (concentration.holds)(figure, &self.house_rules(effect, system), distraction, &mut table);
        if let Some(unused) = table.unused().first() {
            return Err(format!("This takes one roll each, so `{unused}` is more than it needs."));
        }
        let seed = table.seed();
        let rolls = table.finish().map_err(|wrong| wrong.0)?;

        let stat = format!("{} {figure}", stat.name);
        let totals = match distraction {
            Distraction::By(number) => format!("{stat}, distracted by {number}"),
            Distraction::Against(number) => format!("{stat}, against {number}"),
        };
        let mut facts = vec![Fact::detail(Detail::Totals, totals)];
        facts.extend(cast::rolls(&rolls, rolls.iter().any(|roll| roll.source == RollSource::Tool).then_some(seed)));
        facts.push(Fact::detail(Detail::Outcome, if holds { HELD } else { BROKEN }));
        facts.extend(self.let_go(name).into_iter().filter(|_| !holds));
        Ok(Distracted {
            event: Event::new(Action::Distract(name.clone().into()), facts),
            who: name.clone(),
            stat,
            rolls,
            holds,
        })
    }

    /// The rules of the system that began an effect. An item doesn't say, so any system's will do.
    fn concentration(&self, effect: &Effect) -> Option<(&'static System, &'static Concentration)> {
        let named = self.journal.entries[effect.place].event.detail(Detail::System);
        let own = named.and_then(|name| systems::LANGUAGE.system_named(name)).map(systems::of);
        own.into_iter()
            .chain(systems::ALL.iter().copied().filter(|_| own.is_none()))
            .find_map(|system| Some((system, system.concentration.as_ref()?)))
    }

    fn figure_now(&self, holder: &Holder, concentration: &Concentration) -> Option<i64> {
        let Some(place) = holder.character else { return holder.figure };
        let (listed, band) = (&self.scope.roster.characters[place].creature, &self.state.characters[place]);
        let scale = band.scales.iter().find(|scale| scale.gauge.stat == concentration.stat);
        Some(listed.stat(concentration.stat).or(holder.figure)? + scale.map_or(0, |&scale| band.first().shift(scale)))
    }

    /// The rules in force for an effect's ritual today or, if that is gone, when it was cast and in the campaign.
    fn house_rules(&self, effect: &Effect, system: &'static System) -> Vec<&'static HouseRule> {
        let event = &self.journal.entries[effect.place].event;
        let lines = |detail: Detail| event.details(detail).map(str::to_owned).collect::<Vec<String>>();
        let what_if = WhatIf::new(&lines(Detail::With), &lines(Detail::Add));
        let sheet =
            self.scope.find(&effect.name).and_then(|place| self.scope.sheet(place, &what_if, &mut Report::default()));
        if let Some(sheet) = sheet {
            return sheet.rules.iter().map(|(rule, _)| *rule).collect();
        }
        let named = event.details(Detail::Rule).chain(self.scope.defaults.rules.iter().map(|rule| rule.text));
        let named: Vec<String> = named.map(folded).collect();
        let is_named = |rule: &&HouseRule| rule.spellings().any(|spelling| named.contains(&folded(spelling)));
        system.dialect.rules.iter().copied().filter(is_named).collect()
    }
}
