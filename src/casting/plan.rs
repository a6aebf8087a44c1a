use std::cmp::Reverse;

use super::{Ritual, Situation, read};
use crate::dice::Fraction;
use crate::rules::{Castable, Lever, Wish};
use crate::script::creature::Creature;
use crate::script::{Label, Scope, WhatIf, common};

/// Of a larger roster, only this many are tried as casters: the most able.
const MOST_CASTERS: usize = 24;

/// Those with whom the ritual has errors aren't counted among them, but each takes a reading too.
const MOST_ATTEMPTS: usize = 4 * MOST_CASTERS;

/// The ways to a goal that nothing beats.
pub struct Plan {
    /// The chance as the ritual stands.
    pub now: Fraction,
    pub options: Vec<PlanOption>,
    /// The best chance there is within the time allowed, and the cheapest way to it.
    pub best: Option<PlanOption>,
    /// Why the goal is out of reach, if it is.
    pub obstacle: Option<String>,
    /// Characters who might cast it, but are less able than those that were tried.
    pub untried_casters: usize,
}

#[derive(Clone)]
pub struct PlanOption {
    pub changes_caster: bool,
    /// Its lines, with those of the what-if that it was planned under, so that they stand by themselves.
    pub lever: Lever,
}

impl Plan {
    /// The options that reach the goal or, if none does, the best there is.
    pub fn shown(&self) -> &[PlanOption] {
        match (&self.obstacle, &self.best) {
            (Some(_), Some(best)) if !best.lever.chance.is_zero() => std::slice::from_ref(best),
            _ => &self.options,
        }
    }
}

impl PlanOption {
    /// What it costs. Less is better on every count, and options are listed in this order.
    fn counts(&self) -> [i64; 4] {
        [i64::from(self.changes_caster), self.lever.given_up, self.lever.added, self.lever.time.minutes()]
    }

    pub fn changes_nothing(&self) -> bool {
        self.lever.words.is_empty()
    }

    /// Whether this equals `other` on every count and betters it on one.
    fn beats(&self, other: &PlanOption, chance_counts: bool) -> bool {
        let (own, theirs) = (self.counts(), other.counts());
        let by_chance =
            || if chance_counts { self.lever.chance.cmp(&other.lever.chance) } else { std::cmp::Ordering::Equal };
        own.iter().zip(theirs).all(|(own, theirs)| *own <= theirs)
            && by_chance().is_ge()
            && (own != theirs || by_chance().is_gt())
    }
}

/// `ritual` is number `place` in the scope, as read in `situation`, and `castable` is its own.
pub fn plan(
    scope: &Scope<'_>,
    place: usize,
    situation: Situation<'_>,
    ritual: &Ritual<'_>,
    castable: &dyn Castable,
    wish: &Wish,
) -> Plan {
    let own = castable.levers(&ritual.sheet, wish).into_iter().map(|lever| PlanOption { changes_caster: false, lever });
    let mut all: Vec<PlanOption> = own.collect();
    let casters = other_casters(scope, ritual, castable.caster());
    let mut untried = casters.iter();
    let tried =
        untried.by_ref().take(MOST_ATTEMPTS).filter_map(|caster| with_caster(scope, place, situation, caster, wish));
    all.extend(tried.take(MOST_CASTERS).flatten());
    all.sort_by(|a, b| {
        (a.counts(), Reverse(&a.lever.chance), a.lever.words.len()).cmp(&(
            b.counts(),
            Reverse(&b.lever.chance),
            b.lever.words.len(),
        ))
    });

    let reaches = |option: &&PlanOption| {
        wish.chance.as_ref().map_or(!option.lever.chance.is_zero(), |goal| option.lever.chance >= *goal)
    };
    let in_time = || all.iter().filter(|option| wish.has_time_for(option.lever.time));
    let good: Vec<&PlanOption> = in_time().filter(reaches).collect();
    let is_unbeaten = |option: &&&PlanOption| !good.iter().any(|other| other.beats(option, wish.chance.is_none()));
    let already = good.iter().filter(|option| option.changes_nothing());
    let options = already.chain(good.iter().filter(|option| !option.changes_nothing()).filter(is_unbeaten));
    let standing_alone = |option: &PlanOption| {
        let with = [what_if_lines(situation.what_if, ritual, &option.lever.with), option.lever.with.clone()].concat();
        PlanOption { lever: Lever { with, ..option.lever.clone() }, ..*option }
    };
    let quickest = all.iter().filter(reaches).map(|option| option.lever.time).min_by_key(|time| time.minutes());
    let obstacle = match quickest {
        _ if !good.is_empty() => None,
        Some(time) => Some(format!("The quickest way there takes {time}.")),
        None => Some(castable.ceiling(wish)),
    };
    Plan {
        now: castable.chance(),
        options: options.map(|option| standing_alone(option)).collect(),
        best: in_time().rev().max_by_key(|option| &option.lever.chance).map(standing_alone),
        obstacle,
        untried_casters: untried.len(),
    }
}

/// The characters who could cast it in place of `caster`, the most able first.
fn other_casters<'s, 'a>(scope: &'s Scope<'a>, ritual: &Ritual<'_>, caster: &Creature<'_>) -> Vec<&'s Creature<'a>> {
    let others = scope.roster.characters.iter().enumerate().filter(|(place, _)| caster.character != Some(*place));
    let individuals = others.map(|(_, character)| &character.creature).filter(|creature| !creature.is_counted);
    let mut able: Vec<(i64, &Creature<'a>)> =
        individuals.filter_map(|creature| Some((ritual.design.aptitude(creature)?, creature))).collect();
    able.sort_by_key(|(aptitude, _)| Reverse(*aptitude));
    able.into_iter().map(|(_, creature)| creature).collect()
}

/// The options with another caster, unless the ritual then has errors: it can't be paid, say, or they are down.
fn with_caster(
    scope: &Scope<'_>,
    place: usize,
    situation: Situation<'_>,
    caster: &Creature<'_>,
    wish: &Wish,
) -> Option<Vec<PlanOption>> {
    let line = format!("{}: {}", common::CASTER.name, caster.typed_name());
    let what_if = situation.what_if.and_with(std::slice::from_ref(&line));
    let ritual = read(scope, place, Situation { what_if: &what_if, ..situation }).sound().ok()?;
    let levers = ritual.design.castable()?.levers(&ritual.sheet, wish);
    let option = |mut lever: Lever| {
        lever.with.insert(0, line.clone());
        lever.words.insert(0, format!("let {} cast it", caster.shown()));
        PlanOption { changes_caster: true, lever }
    };
    Some(levers.into_iter().map(option).collect())
}

/// The what-if as `--with` lines, less those that `overriding` replaces.
fn what_if_lines(what_if: &WhatIf, ritual: &Ritual<'_>, overriding: &[String]) -> Vec<String> {
    let label_of = |line: &str| ritual.sheet.dialect.all_labels().get(WhatIf::field_of(line)?.0);
    let overridden: Vec<&'static Label> = overriding.iter().filter_map(|line| label_of(line)).collect();
    let added: Vec<&'static Label> =
        what_if.lines().filter(|(_, adds)| *adds).filter_map(|(line, _)| label_of(line)).collect();
    let is_kept = |label: &'static Label| !overridden.contains(&label) && !added.contains(&label);
    let replacing =
        what_if.lines().filter(|(line, _)| label_of(line).is_none_or(is_kept)).map(|(line, _)| line.to_owned());
    // To add with `--with`, the values that were there have to be given again.
    let adding =
        ritual.sheet.fields.iter().filter(|field| added.contains(&field.label) && !overridden.contains(&field.label));
    replacing.chain(adding.map(|field| format!("{}: {}", field.label.name, field.prose()))).collect()
}
