//! What follows from the order of events: which are undone, which end which, and what the clock showed.

use rustc_hash::FxHashMap;

use super::{Action, Detail, Entry, Fact, Journal, Link};
use crate::campaign::clock::LAST_MINUTE;
use crate::diagnostic::Diagnostic;
use crate::diagnostic::errors::{TOO_LARGE, UNKNOWN_NAME};
use crate::words::fold_creature_name;

pub fn journal(mut entries: Vec<Entry<'_>>) -> Result<Journal<'_>, Vec<Diagnostic>> {
    check_renumbered(&entries)?;
    let mut links = undo_links(&mut entries)?;
    links.extend(end_links(&entries)?);
    let minutes = set_clock(&mut entries, &links).map_err(|problem| vec![*problem])?;
    Ok(Journal { entries, links, minutes })
}

/// A branch that is merged a second time still knows its earlier events by their old numbers, and a third branch may
/// know other events by those. Nothing in the text tells which is meant.
fn check_renumbered(entries: &[Entry<'_>]) -> Result<(), Vec<Diagnostic>> {
    let (mut renumbered, mut errors): (FxHashMap<u64, u64>, _) = (FxHashMap::default(), Vec::new());
    let (mut before, mut branch_starts) = (0, None);
    for Entry { event, heading_span, fact_spans, .. } in entries {
        branch_starts = (event.number <= before).then_some(event.number).or(branch_starts);
        before = event.number;
        let old_numbers = event.details(Detail::Was).filter_map(|was| was.rsplit(' ').next()?.parse::<u64>().ok());
        renumbered.extend(old_numbers.map(|old| (old, event.number)));
        let Some(first) = branch_starts else { continue };
        let undone = if let Action::Undo(number) = event.action { Some((number, *heading_span)) } else { None };
        let ended = event.facts.iter().zip(fact_spans).filter_map(|(fact, &span)| match fact {
            Fact::Ends { from, .. } => Some(((*from)?, span)),
            _ => None,
        });
        for (old, span) in undone.into_iter().chain(ended) {
            if let Some(new) = renumbered.get(&old).filter(|&&new| old < first && new >= first) {
                let message = format!("This came from a branch where event {old} may be what is now event {new}");
                let help = "Take this event out, run `rite merge`, and record it again.";
                errors.push(UNKNOWN_NAME.at(span, message).help(help));
            }
        }
    }
    if errors.is_empty() { Ok(()) } else { Err(errors) }
}

/// Where two branches' events share a number, it means the nearest one above, which is of the same branch.
fn undo_links(entries: &mut [Entry<'_>]) -> Result<Vec<Link>, Vec<Diagnostic>> {
    let (mut places, mut links, mut errors) = (FxHashMap::default(), Vec::new(), Vec::new());
    for from in 0..entries.len() {
        let Action::Undo(number) = entries[from].event.action else {
            places.insert(entries[from].event.number, from);
            continue;
        };
        let span = entries[from].heading_span;
        let Some(&to) = places.get(&number) else {
            let problem = UNKNOWN_NAME.at(span, format!("There is no event {number} above this one to undo"));
            errors.push(problem.help("Mend the number, or delete this event. An undo can't itself be undone."));
            continue;
        };
        entries[to].undone_by.get_or_insert(from);
        links.push(Link { from, to, effect: None, number_span: Some(span) });
    }
    if errors.is_empty() { Ok(links) } else { Err(errors) }
}

fn end_links(entries: &[Entry<'_>]) -> Result<Vec<Link>, Vec<Diagnostic>> {
    let (mut links, mut errors) = (Vec::new(), Vec::new());
    let is_end = |fact: &Fact<'_>| matches!(fact, Fact::Ends { .. });
    let Some(last) = entries.iter().rposition(|entry| entry.event.facts.iter().any(is_end)) else { return Ok(links) };
    let mut begun: FxHashMap<(Option<u64>, String), (usize, usize)> = FxHashMap::default();
    for (place, entry) in entries[..=last].iter().enumerate() {
        for (at, (fact, &span)) in entry.event.facts.iter().zip(&entry.fact_spans).enumerate() {
            match fact {
                Fact::Begins { name, .. } => {
                    begun.extend(
                        [None, Some(entry.event.number)].map(|from| ((from, fold_creature_name(name)), (place, at))),
                    );
                }
                Fact::Ends { name, from } => match begun.get(&(*from, fold_creature_name(name))) {
                    Some(&(to, at)) => {
                        links.push(Link { from: place, to, effect: Some(at), number_span: from.map(|_| span) })
                    }
                    None => {
                        let problem = UNKNOWN_NAME.at(span, "This ends an effect that never began");
                        errors.push(problem.help("Give the name on its `Begins` line, and that event's number."));
                    }
                },
                _ => {}
            }
        }
    }
    if errors.is_empty() { Ok(links) } else { Err(errors) }
}

/// Gives the time now.
///
/// A `When` is the clock as it was on the day of writing, before any later undo. So that clock is followed too, to tell
/// a leap that someone wrote by hand from time that has since been given back.
fn set_clock(entries: &mut [Entry<'_>], links: &[Link]) -> crate::diagnostic::Read<i64> {
    let given_back = links.iter().filter(|link| link.effect.is_none() && entries[link.to].undone_by == Some(link.from));
    let given_back: FxHashMap<usize, i64> =
        given_back.map(|link| (link.from, entries[link.to].event.takes.minutes())).collect();
    let (mut as_written, mut now) = (0, 0);
    for (place, entry) in entries.iter_mut().enumerate() {
        let leap = entry.event.when.map_or(0, |when| (when - as_written).max(0));
        let takes = entry.event.takes.minutes();
        (entry.due, entry.starts) = (as_written + leap, now + leap);
        as_written = entry.due + takes - given_back.get(&place).unwrap_or(&0);
        now = entry.starts + if entry.stands() { takes } else { 0 };
        if as_written > LAST_MINUTE {
            let problem = TOO_LARGE.at(entry.heading_span, "This takes the clock past a million years");
            return problem.help("Let less time pass.").fail();
        }
    }
    Ok(now)
}
