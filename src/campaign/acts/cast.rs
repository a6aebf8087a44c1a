//! A casting, as facts.

use super::{Present, changes, lives};
use crate::campaign::journal::{Action, Detail, Event, Fact, RESISTED};
use crate::casting::{Cast, Ritual};
use crate::dice::Rolled;
use crate::rules::{Casting, Datum};
use crate::script::WhatIf;
use crate::script::creature::{Creature, Stat};
use crate::script::values::Lasts;

impl Present<'_> {
    /// With `is_prepared`, the casting time has been played through already.
    pub fn cast(
        &self,
        ritual: &Ritual<'_>,
        caster: &Creature<'_>,
        what_if: &WhatIf,
        cast: &Cast,
        is_prepared: bool,
    ) -> Event<'static> {
        let (casting, name) = (&cast.casting, ritual.name().to_owned());
        let mut facts = vec![Fact::detail(Detail::System, ritual.system.dialect.name)];
        facts.extend(ritual.sheet.rules.iter().map(|(rule, _)| Fact::detail(Detail::Rule, rule.name)));
        let what_ifs = what_if.lines().chain(casting.chosen.iter().map(|line| (line.as_str(), false)));
        facts.extend(what_ifs.map(|(line, adds)| Fact::detail(if adds { Detail::Add } else { Detail::With }, line)));
        facts.push(Fact::detail(Detail::Caster, caster.name.as_ref()));
        facts.push(Fact::detail(Detail::Totals, ritual.summary()));
        facts.extend(rolls(&cast.rolls, cast.seed_used()));
        facts.push(Fact::detail(Detail::Outcome, casting.outcome.name.to_lowercase()));
        facts.extend(result(casting));
        facts.extend(self.tolls(casting));
        facts.extend(casting.mark.clone().map(|mark| match caster.is_tracked {
            true => Fact::Mark { name: caster.name.to_string().into(), mark: mark.into() },
            false => extra(&caster.name, format!("is marked: {mark}")),
        }));
        facts.extend(casting.item.iter().map(|item| Fact::Item {
            name: item.name.clone().into(),
            charges: item.charges,
            lasts: item.lasts.clone().filter(|_| item.charges.is_some()),
        }));
        let can_run =
            |lasts: &Lasts| *lasts != Lasts::Instant && !(casting.knocks_out && *lasts == Lasts::Concentrating);
        if let Some(lasts) = casting.begins.clone().filter(can_run) {
            let stat = ritual.system.concentration.as_ref().map(|concentration| concentration.stat);
            let holder = (lasts == Lasts::Concentrating).then(|| held_by(caster, stat));
            facts.push(Fact::Begins { name: name.clone().into(), lasts });
            facts.extend(holder);
        }
        facts.extend(
            casting
                .ailment
                .clone()
                .map(|(words, lasts)| Fact::Begins { name: format!("{} {words}", caster.name).into(), lasts }),
        );
        if casting.knocks_out {
            facts.extend(self.let_go(&caster.name));
        }
        let event = Event::new(Action::Cast(name.into()), facts);
        if is_prepared { event } else { Event { takes: ritual.design.casting_time(), ..event } }
    }

    /// What the casting cost each creature.
    fn tolls(&self, casting: &Casting) -> Vec<Fact<'static>> {
        let band = |character: Option<usize>| character.map(|place| &self.state.characters[place]);
        let hurt = casting.changes.iter().flat_map(|change| match band(change.character) {
            Some(band) => changes(band, change.gauge, change.amounts.iter().map(|&(at, amount)| (at..at + 1, amount))),
            None => vec![extra(&change.name, format!("{} {:+}", change.gauge.stat.name, change.total()))],
        });
        let killed = casting.deaths.iter().flat_map(|death| match (band(death.character), death.members.len()) {
            (Some(band), _) => lives(band, death.members.iter().map(|&at| at..at + 1), false),
            (None, 1) => vec![extra(&death.name, "dies".to_owned())],
            (None, count) => vec![extra(&death.name, format!("{count} die"))],
        });
        killed.chain(hurt).collect()
    }
}

fn extra(name: &str, what: String) -> Fact<'static> {
    Fact::Extra { name: (if name.is_empty() { "a victim" } else { name }).to_owned().into(), what: what.into() }
}

fn held_by(caster: &Creature<'_>, stat: Option<&'static Stat>) -> Fact<'static> {
    let stat = stat.and_then(|stat| Some((stat.name.into(), caster.score(stat)?.now)));
    Fact::HeldBy { name: caster.name.to_string().into(), stat }
}

/// The system's own figures: `degree 9, affected 2`.
fn result(casting: &Casting) -> Option<Fact<'static>> {
    let told = casting.details.iter().filter_map(|(key, datum)| match (key.replace('_', " "), datum) {
        (key, Datum::Number(number)) => Some(format!("{key} {number}")),
        (key, Datum::Word(word)) => Some(format!("{key} {word}")),
        (key, Datum::Flag(true)) => Some(key),
        _ => None,
    });
    let told = told.chain(casting.is_resisted.then(|| RESISTED.to_owned()));
    Some(told.collect::<Vec<String>>().join(", "))
        .filter(|told| !told.is_empty())
        .map(|told| Fact::detail(Detail::Result, told))
}

/// The seed, then the rolls. One creature's or band's like rolls share a line, in the order that they were made.
pub(super) fn rolls(rolled: &[Rolled], seed: Option<u64>) -> Vec<Fact<'static>> {
    const ROLLS_TO_A_LINE: usize = 20;
    let mut facts: Vec<Fact<'static>> = seed.iter().map(|seed| Fact::detail(Detail::Seed, seed.to_string())).collect();
    for turn in rolled.chunk_by(|a, b| a.by == b.by) {
        let mut turn: Vec<&Rolled> = turn.iter().collect();
        while let Some(&first) = turn.first() {
            let alike: Vec<&Rolled> = turn.extract_if(.., |roll| roll.purpose == first.purpose).collect();
            let lines = alike.chunk_by(|a, b| a.source == b.source).flat_map(|run| run.chunks(ROLLS_TO_A_LINE));
            facts.extend(lines.map(|line| Fact::Roll {
                by: first.by.clone().into(),
                purpose: first.purpose.into(),
                results: line.iter().map(|roll| roll.result).collect(),
                source: line[0].source,
            }));
        }
    }
    facts
}
