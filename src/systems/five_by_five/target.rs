//! Who rolls against the spell, and with what.

use super::labels::{RESISTED_WITH, TARGETS};
use super::procedure::Defence;
use super::rulings::{STRANGE_HALVES, WILLING_RECOIL};
use super::words::{BODY, BRAIN, COUNTERS, JOB, NERVE, RESISTS, UNWILLING, WILLING};
use crate::diagnostic::Read;
use crate::diagnostic::errors::BAD_VALUE;
use crate::procedure::Group;
use crate::script::Reader;
use crate::script::creature::{Creature, Marked, Run, Stat};
use crate::script::values::one_keyword;
use crate::syntax::{Lexicon, Value};
use crate::words::keys;

use std::sync::LazyLock;

static STATS: LazyLock<Lexicon<&'static Stat>> =
    LazyLock::new(|| Lexicon::new([&BODY, &BRAIN, &NERVE, &JOB].map(|stat| (stat.spellings, stat))));

pub struct Target<'a> {
    pub creature: Creature<'a>,
    pub stance: Option<Stance>,
}

/// How a target opposes the spell.
#[derive(Clone, Copy)]
pub struct Stance {
    pub counters: bool,
    pub stat: Option<&'static Stat>,
    /// The Number, where the creature has no such stat of its own.
    pub number: Option<i64>,
    pub is_halved: bool,
}

/// `Resisted with: Nerve`, or `Nerve 11` to give a Number to targets that have none.
#[derive(Clone, Copy)]
pub struct Resistance {
    pub stat: &'static Stat,
    pub number: Option<i64>,
}

impl Resistance {
    pub fn read(value: Value<'_>) -> Read<Resistance> {
        let phrase = value.phrase();
        let last = phrase.len().wrapping_sub(1);
        let number = phrase.number(last).filter(|number| !number.is_signed).map(|_| phrase.whole(last)).transpose()?;
        let words = if number.is_some() { phrase.up_to(last) } else { value };
        Ok(Resistance {
            stat: one_keyword(words, &STATS, keys!["roll", "rolls", "number", "resists", "resist", "by"])?,
            number,
        })
    }
}

impl<'a> Target<'a> {
    pub fn read_all(reader: &mut Reader<'_, 'a>, resistance: Option<Resistance>, is_halved: bool) -> Vec<Target<'a>> {
        let sheet = reader.sheet;
        if let Some(span) = sheet.rule_span(&WILLING_RECOIL).filter(|_| !sheet.has_rule(&STRANGE_HALVES)) {
            let problem = BAD_VALUE.at(span, format!("`{}` is the second half of a rule", WILLING_RECOIL.name));
            reader.push(problem.help(format!("Add the first half too: `Rule: {}`.", STRANGE_HALVES.name)));
        }
        let recoils = is_halved && sheet.has_rule(&WILLING_RECOIL);
        let mut has_asked = sheet.one(&RESISTED_WITH).is_some();
        let mut targets = Vec::new();
        for creature in reader.creatures(&TARGETS) {
            let said = reader.take(only_stance(&creature)).flatten();
            let by_default = |stat: &'static Stat| {
                let number =
                    resistance.filter(|resistance| resistance.stat == stat).and_then(|resistance| resistance.number);
                Stance { counters: false, stat: Some(stat), number, is_halved }
            };
            let usual = resistance.map(|resistance| by_default(resistance.stat));
            let stance = match said {
                None => usual,
                Some(said) if *said.mark == WILLING => recoils.then(|| usual.unwrap_or_else(|| by_default(&NERVE))),
                Some(said) if *said.mark == COUNTERS => {
                    Some(Stance { counters: true, stat: Some(&JOB), number: said.number, is_halved: false })
                }
                Some(Marked { stat: Some(stat), .. }) => Some(by_default(stat)),
                Some(Marked { number: Some(number), .. }) => {
                    Some(Stance { counters: false, stat: None, number: Some(number), is_halved })
                }
                Some(_) => {
                    if usual.is_none() && !creature.is_broken && !std::mem::replace(&mut has_asked, true) {
                        let lacking = format!("doesn't say what `{}` resists with", creature.clipped_name());
                        reader.missing(
                            &[&RESISTED_WITH],
                            &lacking,
                            format!("Add {}, or write `resists with Nerve 11`.", RESISTED_WITH.sample()),
                        );
                    }
                    usual
                }
            };
            if let Some(Stance { stat: Some(stat), number: None, counters, .. }) = stance {
                reader.require(
                    &creature,
                    &[stat],
                    if counters { "to counter the spell" } else { "to resist the spell" },
                );
            }
            targets.push(Target { creature, stance });
        }
        targets
    }

    /// The Number of each run of members, before any halving.
    pub fn numbers(&self) -> impl Iterator<Item = Run> {
        let (stat, given) = self.stance.map_or((None, None), |stance| (stance.stat, stance.number));
        let runs = stat
            .map_or_else(|| [Run { count: self.creature.count, value: None }].into(), |stat| self.creature.runs(stat));
        let is_own_first = self.stance.is_some_and(|stance| !stance.counters);
        runs.into_iter()
            .map(move |run| Run { value: if is_own_first { run.value.or(given) } else { given.or(run.value) }, ..run })
    }

    pub fn groups(&self) -> impl Iterator<Item = Group<'_, Defence>> {
        self.numbers().map(|run| {
            let trial = match self.stance.zip(run.value) {
                None => Defence::None,
                Some((stance, number)) if stance.counters => Defence::Counters(number),
                Some((stance, number)) => {
                    Defence::Resists(if stance.is_halved { number.div_euclid(2) } else { number })
                }
            };
            Group { name: &self.creature.name, count: run.count, trial }
        })
    }
}

fn only_stance(creature: &Creature<'_>) -> Read<Option<Marked>> {
    let mut said = creature.marks.iter().filter(|marked| [&WILLING, &RESISTS, &COUNTERS].contains(&marked.mark));
    let first = said.next();
    let unwilling = creature.marked(&UNWILLING).filter(|_| first.is_some_and(|first| *first.mark == WILLING));
    match first.zip(said.find(|other| first.is_some_and(|first| first.mark != other.mark)).or(unwilling)) {
        None => Ok(first.copied()),
        Some((first, second)) => {
            let message =
                format!("`{}` can't be both `{}` and `{}`", creature.clipped_name(), first.mark.name, second.mark.name);
            BAD_VALUE
                .at(second.span, message)
                .also(first.span, "this says otherwise")
                .help("Keep the one you want.")
                .fail()
        }
    }
}
