//! Giving a creature what the roster and the journal know of it.

use super::{Conditions, Creature, Score};
use crate::diagnostic::errors::{CONFLICTING_STAT, MISSING_STAT, OUT_OF_RANGE};
use crate::diagnostic::{Diagnostic, Report};
use crate::script::{Field, Roster};
use crate::words::Key;

/// Parts belong to the nearest creature only. Where they may have been meant for all on the line, that is an error.
pub fn report_partless(creatures: &mut [Creature<'_>], roster: &Roster<'_>, report: &mut Report) {
    if creatures.len() < 2
        || creatures.iter().any(|creature| creature.is_broken)
        || !creatures.iter().any(Creature::has_parts)
    {
        return;
    }
    for creature in creatures.iter_mut().filter(|creature| !creature.has_parts()) {
        if creature.character.or_else(|| pattern(creature, roster)).is_none() {
            let message = format!("`{}` has no stats, though others on this line do", creature.clipped_name());
            let problem = MISSING_STAT.at(creature.span, message).note("this reads as a creature of its own");
            let help = "Stats belong only to the name just before them. Give it its own, or a line to itself. Words that only describe someone go in brackets.";
            report.push(suggest_name(problem, creature, roster, help));
            creature.is_broken = true;
        }
    }
}

/// Adds the nearest roster name to the problem's help, if one is near.
pub fn suggest_name(problem: Diagnostic, creature: &Creature<'_>, roster: &Roster<'_>, otherwise: &str) -> Diagnostic {
    match roster.nearest(&creature.name).filter(|_| !creature.is_nameless).map(|character| &character.creature) {
        Some(meant) => {
            let help = format!(
                "Did you mean `{}` from the roster? If not, {}",
                meant.clipped_name(),
                otherwise.replacen(char::is_uppercase, &otherwise[..1].to_lowercase(), 1)
            );
            problem.help(help).guess(creature.name_span, meant.name.as_ref())
        }
        None => problem.help(otherwise),
    }
}

/// `5 goblins` follows the roster's `goblin`.
fn pattern(creature: &Creature<'_>, roster: &Roster<'_>) -> Option<usize> {
    if !creature.is_counted || roster.characters.is_empty() {
        return None;
    }
    let name = creature.name.to_lowercase();
    let endings = [("s", ""), ("es", ""), ("ies", "y"), ("ves", "f"), ("men", "man")];
    let mut singulars =
        endings.iter().filter_map(|(plural, singular)| Some(format!("{}{singular}", name.strip_suffix(plural)?)));
    let plural = || (creature.count == 1).then(|| roster.find(&format!("{name}s")))?;
    singulars.find_map(|singular| roster.find(&singular)).or_else(plural)
}

pub fn resolve<'a>(
    creature: &mut Creature<'a>,
    field: &Field<'_>,
    roster: &Roster<'a>,
    conditions: &Conditions,
    report: &mut Report,
) {
    creature.scores.iter_mut().for_each(|score| score.is_what_if = field.is_what_if);
    creature.character = creature.character.or_else(|| pattern(creature, roster));
    let Some(place) = creature.character else { return };
    let listed = &roster.characters[place].creature;
    report.extend(roster.problems_of(place).iter().take(1).cloned());
    creature.is_broken |= !roster.problems_of(place).is_empty();
    let is_band = listed.is_counted;
    creature.is_tracked = is_band || !creature.is_counted;
    if creature.is_tracked {
        creature.name.clone_from(&listed.name);
        creature.article = if creature.article.is_empty() { listed.article } else { creature.article };
    }
    if is_band && creature.count > listed.count {
        let message = format!("The roster has only {}", listed.shown());
        let problem = OUT_OF_RANGE.at(creature.span, message).also(listed.span, "the band is here");
        report.push(problem.help("Use fewer here, or raise the band's count."));
        (creature.is_broken, creature.count) = (true, listed.count);
    }
    if is_band && !creature.is_counted {
        creature.count = listed.count;
    }
    take_stats(creature, listed, field, report);
    if creature.is_tracked {
        let called = creature.count;
        conditions.apply(creature, place, listed.count);
        creature.scores.iter_mut().for_each(|score| *score = score.for_part(creature.count, called));
    }
}

fn take_stats<'a>(creature: &mut Creature<'a>, listed: &Creature<'a>, field: &Field<'_>, report: &mut Report) {
    let count = creature.count;
    for theirs in &listed.scores {
        let theirs = &theirs.for_part(count, listed.count);
        match creature.scores.iter_mut().find(|own| own.stat == theirs.stat) {
            None => creature.scores.push(*theirs),
            Some(own) if own.is_what_if => {}
            Some(own) if own.is_in_all != theirs.is_in_all && own.in_all(count) == theirs.in_all(count) => {}
            Some(own) if (own.full, own.is_in_all) == (theirs.full, theirs.is_in_all) => {
                own.now = own.now.min(theirs.now)
            }
            Some(own) => {
                report.push(conflict(own, theirs, listed));
                *own = *theirs;
            }
        }
    }
    let differs = |own: &str, theirs: &str| Key::of(own) != Key::of(theirs);
    match (creature.class.filter(|own| !own.is_implied), listed.class) {
        (Some(own), Some(theirs)) if differs(own.name, theirs.name) && !theirs.is_implied && !field.is_what_if => {
            let message =
                format!("`{}` is a {} in the roster, and a {} here", listed.clipped_name(), theirs.name, own.name);
            let problem = CONFLICTING_STAT.at(own.span, message).also(theirs.span, "the roster says this");
            report.push(problem.help("Remove the class here. The name brings the roster's."));
        }
        (None, Some(theirs)) => creature.class = Some(theirs),
        _ => {}
    }
    creature.marks.extend(listed.marks.iter().copied());
}

fn conflict(own: &Score, theirs: &Score, listed: &Creature<'_>) -> Diagnostic {
    let (name, stat) = (listed.clipped_name(), own.stat.name);
    let told = |score: &Score| score.text() + if score.is_in_all { " in all" } else { "" };
    let problem = CONFLICTING_STAT
        .at(own.span, format!("`{name}` has {stat} {} in the roster, and {} here", told(theirs), told(own)))
        .also(theirs.span, "the roster says this");
    // In `5/20 HP` only the second figure is the roster's, and the first must not be lost.
    if own.now < own.full.min(theirs.full) {
        let mended = format!("{}/{} {stat}", own.now, theirs.full);
        return problem
            .help(format!("Write `{mended}`. If the full figure has changed, change it there."))
            .fix(own.span, mended);
    }
    problem
        .help("Remove it here, and the name brings the roster's figure. If it has changed, change it there.")
        .fix(own.removal, "")
}
