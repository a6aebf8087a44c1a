//! Testing a caster's concentration.

use super::{Act, Present, cast, unknown};
use crate::campaign::journal::{Action, BROKEN, Detail, Event, Fact, HELD};
use crate::campaign::{Effect, Holder};
use crate::diagnostic::{Diagnostic, Report};
use crate::dice::{RollSource, Rolled, Table};
use crate::rules::{Concentration, Distraction, System};
use crate::script::{HouseRule, WhatIf};
use crate::systems;
use crate::words::fold_creature_name;
use crate::words::phrasing::clipped;

/// A test of someone's concentration.
pub struct Distracted {
    pub event: Event<'static>,
    pub who: String,
    /// What they rolled against: `Nerve 13`.
    pub stat: String,
    pub rolls: Vec<Rolled>,
    pub holds: bool,
}

impl Present<'_> {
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
        let named: Vec<String> = named.map(fold_creature_name).collect();
        let is_named =
            |rule: &&HouseRule| rule.spellings().any(|spelling| named.contains(&fold_creature_name(spelling)));
        system.dialect.rules.iter().copied().filter(is_named).collect()
    }
}
