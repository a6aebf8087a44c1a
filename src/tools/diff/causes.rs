//! Which characters and house rules moved a ritual's figures. Each is put back as it was, to see if that matters.

use super::lines::Version;
use super::{Cause, LineChange, Step};
use crate::casting::{Ritual, Situation, read};
use crate::diagnostic::Report;
use crate::dice::Fraction;
use crate::rules::{Design, Figure};
use crate::script::creature::Creature;
use crate::script::values::Time;
use crate::script::{HouseRule, Reader, Scope, common};

/// With more changed characters than this in one ritual, all are named and none is tried.
const MOST_TRIED: usize = 24;

type Figures = (Vec<Figure>, Time, Option<Fraction>);

fn figures(design: &dyn Design) -> Figures {
    (design.totals(), design.casting_time(), design.castable().map(|castable| castable.chance()))
}

/// The ritual's figures with its sheet and the roster as they are now. `None` if it then has errors.
fn figures_again<'a>(ritual: &Ritual<'a>, scope: &Scope<'a>) -> Option<Figures> {
    let (conditions, mut report) = (Situation::as_written().conditions, Report::default());
    let design = (ritual.system.read)(&mut Reader::new(&ritual.sheet, &scope.roster, conditions, &mut report))?;
    Some(figures(design.as_ref()))
}

/// If the change is `unexplained` by its lines and no one cause accounts for it, they all did it together.
pub fn of<'a>(old: &Scope<'a>, new: &mut Scope<'a>, places: Step<usize>, unexplained: bool) -> Vec<Cause> {
    let as_written = |scope: &Scope<'a>, place: usize| read(scope, place, Situation::as_written()).ritual;
    let (Some(before), Some(mut after)) = (as_written(old, places[0]), as_written(new, places[1])) else {
        return Vec::new();
    };
    let now = Some(figures(after.design.as_ref()));
    let mut tried: Vec<(Cause, bool)> = Vec::new();

    let characters = changed_characters(&after, old, new);
    let is_crowd = characters.len() > MOST_TRIED;
    for (place, as_it_was) in characters {
        let as_it_is = std::mem::replace(&mut new.roster.characters[place].creature, as_it_was.clone());
        tried.push((Cause::Character(as_it_is.name.to_string()), is_crowd || figures_again(&after, new) != now));
        new.roster.characters[place].creature = as_it_is;
    }

    let (rules, span) = (after.sheet.rules.clone(), after.sheet.name.span());
    let is_own = |rule| has_own_rule(old, places[0], &before, rule) || has_own_rule(new, places[1], &after, rule);
    let is_changed = |rule| before.sheet.has_rule(rule) != after.sheet.has_rule(rule) && !is_own(rule);
    let changed: Vec<&'static HouseRule> =
        after.sheet.dialect.rules.iter().copied().filter(|rule| is_changed(rule)).collect();
    for rule in changed {
        after.sheet.rules.retain(|(other, _)| other.name != rule.name);
        after.sheet.rules.extend(before.sheet.has_rule(rule).then_some((rule, span)));
        tried.push((Cause::HouseRule(rule.name), figures_again(&after, new) != now));
        after.sheet.rules.clone_from(&rules);
    }

    let takes_all = unexplained && !tried.iter().any(|(_, matters)| *matters);
    tried.into_iter().filter(|(_, matters)| *matters || takes_all).map(|(cause, _)| cause).collect()
}

/// The characters in a ritual whose entries changed: each one's place in the new roster, and its old self.
fn changed_characters<'s, 'a>(
    ritual: &Ritual<'_>,
    old: &'s Scope<'a>,
    new: &Scope<'a>,
) -> Vec<(usize, &'s Creature<'a>)> {
    let mut places: Vec<usize> = ritual.design.creatures().iter().filter_map(|creature| creature.character).collect();
    places.sort_unstable();
    places.dedup();
    let facts = |creature: &Creature<'_>| {
        let mut parts = creature.parts();
        parts.sort_unstable();
        (creature.count, parts)
    };
    let changed = |place: usize| {
        let is = &new.roster.characters[place].creature;
        let was = &old.roster.characters[old.roster.find(&is.name)?].creature;
        (facts(was) != facts(is)).then_some((place, was))
    };
    places.into_iter().filter_map(changed).collect()
}

fn has_own_rule(scope: &Scope<'_>, place: usize, ritual: &Ritual<'_>, rule: &HouseRule) -> bool {
    ritual.sheet.rule_span(rule).is_some_and(|span| scope.span(place).contains(span))
}

/// The house rules that came or went by the ritual's own `Rule` lines.
pub fn own_rules(versions: &Step<Version<'_, '_>>) -> Option<LineChange> {
    let only_in = |Version { scope, place, ritual }: &Version<'_, '_>, other: &Version<'_, '_>| {
        let rules = ritual.sheet.rules.iter().map(|(rule, _)| *rule);
        let own = rules.filter(|rule| has_own_rule(scope, *place, ritual, rule) && !other.ritual.sheet.has_rule(rule));
        own.map(|rule| rule.name.to_owned()).collect()
    };
    let [old, new] = versions;
    LineChange::of(common::RULE.name, [only_in(old, new), only_in(new, old)])
}
