//! The GM's view of how the rituals changed.

use super::drift::Drift;
use super::lines::{self, Version};
use super::pairing::{Item, pair_items};
use super::{Cause, Change, Changes, Diff, Entry, FigureChange, LineChange, Shelf, Step, causes, step};
use crate::casting::{Situation, read};
use crate::parallel;
use crate::script::common::{AUDIENCE, BASED_ON, SYSTEM};
use crate::tools::book::handout;
use crate::words::fold_name;

const HAS_ERRORS: &str = "it has errors";

pub fn compare<'a>(old: &[Shelf<'a>], new: &mut [Shelf<'a>]) -> Diff {
    let matched = pair_items([old, new], |_, shelf| shelf.rituals());
    let drifts = Drift::all([old, new], &matched.kept);
    let compare_pair = |[was, is]: &Step<Item>| {
        let after = version(new, is).ok_or_else(|| HAS_ERRORS.to_owned())?;
        let scopes = [&old[was.shelf].scope, after.scope];
        if drifts[&[was.shelf, is.shelf]].spares(scopes, [was.place, is.place], &after.ritual) {
            return Ok(None);
        }
        let before = version(old, was).ok_or_else(|| format!("it had errors, and now has {}", summary(&after)))?;
        Ok(change(&is.name, &[before, after]).map(Box::new))
    };
    let compared = parallel::map_small(&matched.kept, compare_pair);
    let (mut changed, mut uncompared) = (Vec::new(), Vec::new());
    for ([was, is], result) in matched.kept.iter().zip(compared) {
        match result {
            Ok(None) => {}
            Ok(Some(mut change)) => {
                let (before, after) = (&old[was.shelf].scope, &mut new[is.shelf].scope);
                if change.moves_figures() {
                    change.through.extend(causes::of(before, after, [was.place, is.place], change.lines.is_empty()));
                }
                if change.lines.is_empty() && change.through.is_empty() {
                    change.lines = reworded([version(old, was), version(new, is)]);
                }
                changed.push(*change);
            }
            Err(summary) => uncompared.push(Entry { name: is.name.clone(), summary }),
        }
    }
    let summaries = parallel::map_small(&matched.added, |item| version(new, item).as_ref().map(summary));
    let were_sound = parallel::map_small(&matched.removed, |item| version(old, item).is_some());
    let is_sound = [!were_sound.contains(&false), !summaries.contains(&None)].map(|all| all && uncompared.is_empty());
    let entry = |(item, summary): (Item, Option<String>)| Entry {
        name: item.name,
        summary: summary.unwrap_or_else(|| HAS_ERRORS.to_owned()),
    };
    let added = matched.added.into_iter().zip(summaries).map(entry).collect();
    let removed = matched.removed.into_iter().map(|item| Entry { name: item.name, summary: String::new() }).collect();
    Diff { rituals: Changes { added, removed, changed }, uncompared, is_sound, ..Diff::default() }
}

fn version<'v, 'a>(shelves: &'v [Shelf<'a>], &Item { shelf, place, .. }: &Item) -> Option<Version<'v, 'a>> {
    let scope = &shelves[shelf].scope;
    Some(Version { scope, place, ritual: read(scope, place, Situation::as_written()).sound().ok()? })
}

fn summary(Version { ritual, .. }: &Version<'_, '_>) -> String {
    let chance = ritual.chance().map(|chance| format!(", chance {}", chance.percent()));
    ritual.summary() + &chance.unwrap_or_default()
}

fn change(name: &str, versions: &Step<Version<'_, '_>>) -> Option<Change> {
    let rituals = versions.each_ref().map(|version| &version.ritual);
    let totals = rituals.map(|ritual| ritual.design.totals());
    let mut change = Change {
        name: name.to_owned(),
        figures: FigureChange::all([&totals[0], &totals[1]]),
        time: step(rituals.map(|ritual| ritual.design.casting_time())),
        chance: step(rituals.map(|ritual| ritual.chance())),
        ..Change::default()
    };
    let bases = versions.each_ref().map(|version| version.base().map(|name| (fold_name(name), name.to_owned())));
    let rebased = LineChange::by_key(BASED_ON.name, bases.map(Vec::from_iter));
    change.lines.extend(LineChange::of(SYSTEM.name, rituals.map(|ritual| vec![ritual.sheet.dialect.name.to_owned()])));
    for (line, base) in lines::changes(versions, true) {
        change.lines.push(line);
        let cause = base.filter(|_| rebased.is_none()).map(Cause::Base);
        change.through.extend(cause.filter(|cause| !change.through.contains(cause)));
    }
    let audiences = versions.each_ref().map(|Version { scope, place, ritual }| {
        vec![if handout::is_public(scope, *place, &ritual.sheet) { "players" } else { "GM" }.to_owned()]
    });
    change.lines.extend(LineChange::of(AUDIENCE.name, audiences));
    change.lines.extend(causes::own_rules(versions));
    // Another base that gives the same lines is only another way to write it.
    let mut change = change.if_any()?;
    change.lines.splice(0..0, rebased);
    Some(change)
}

/// For a ritual whose figures moved by a detail that its outline doesn't show.
fn reworded(versions: Step<Option<Version<'_, '_>>>) -> Vec<LineChange> {
    let [Some(old), Some(new)] = versions else { return Vec::new() };
    lines::changes(&[old, new], false).into_iter().map(|(line, _)| line).collect()
}
