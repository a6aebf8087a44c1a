//! How the players' book changed. It is worked out from their handouts alone, and never says why.

use super::drift::Drift;
use super::pairing::{Item, Matched, pair_items};
use super::roster::changed_rows;
use super::{Change, Changes, Diff, Entry, FigureChange, Shelf, Step, gist, step};
use crate::casting::{Ritual, Situation, read};
use crate::diagnostic::Report;
use crate::dice::Fraction;
use crate::parallel;
use crate::rules::Figure;
use crate::script::common::{EFFECT, INTENT};
use crate::script::{Audience, Scope, WhatIf};
use crate::tools::book::casters::{Casters, chance_in_place};
use crate::tools::book::handout::{self, Description};

/// What became of a ritual that both versions give to the players.
enum Fate {
    Same,
    Changed(Box<Change>),
    /// It had errors or has them, and so is in only one of the books at most.
    Flawed,
}

pub fn compare(old: &[Shelf<'_>], new: &[Shelf<'_>]) -> Diff {
    let mut is_sound = [true; 2];
    let Matched { mut added, mut removed, kept } = pair_items([old, new], |version, shelf| {
        let (public, are_others_sound) = public_rituals(shelf);
        is_sound[version] &= are_others_sound;
        public
    });
    let mut changed = Vec::new();
    for ([was, is], fate) in fates([old, new], &kept) {
        match fate {
            Fate::Same => {}
            Fate::Changed(change) => changed.push(*change),
            Fate::Flawed => {
                is_sound = [false; 2];
                added.push(is.clone());
                removed.push(was.clone());
            }
        }
    }
    let mut entries = |version: usize, items: Vec<Item>| -> Vec<Entry> {
        let entry = |Item { shelf, place, name }: &Item| {
            let ritual = handout::ritual(&[old, new][version][*shelf].scope, *place)?;
            Some(Entry {
                name: name.clone(),
                summary: if version == 1 { Figure::summary(&ritual.totals) } else { String::new() },
            })
        };
        let entries = parallel::map_small(&items, entry);
        is_sound[version] &= entries.iter().all(Option::is_some);
        entries.into_iter().flatten().collect()
    };
    added.sort_by_key(|item| (item.shelf, item.place));
    let rituals = Changes { removed: entries(0, removed), added: entries(1, added), changed };
    Diff { rituals, characters: characters([old, new]), is_sound, ..Diff::default() }
}

/// The rituals that say they are the players', and whether all the others are free of errors.
fn public_rituals(shelf: &Shelf<'_>) -> (Vec<(usize, String)>, bool) {
    let (scope, rituals) = (&shelf.scope, shelf.rituals());
    let is_public = |&(place, _): &(usize, String)| match scope.sheet(place, WhatIf::NONE, &mut Report::default()) {
        Some(sheet) if handout::is_public(scope, place, &sheet) => Some(true),
        _ => sound(scope, place).map(|_| false),
    };
    let verdicts = parallel::map_small(&rituals, is_public);
    let public = rituals.into_iter().zip(&verdicts).filter(|(_, verdict)| **verdict == Some(true));
    (public.map(|(ritual, _)| ritual).collect(), !verdicts.contains(&None))
}

fn sound<'a>(scope: &Scope<'a>, place: usize) -> Option<Ritual<'a>> {
    read(scope, place, Situation::as_written()).sound().ok()
}

/// The casters are chosen once for each system on each shelf.
fn fates<'p>([old, new]: Step<&[Shelf<'_>]>, kept: &'p [Step<Item>]) -> Vec<(&'p Step<Item>, Fate)> {
    let chapters = parallel::map_small(kept, |[was, is]| {
        (is.shelf, was.shelf, new[is.shelf].scope.dialect_of(is.place).map(|dialect| dialect.name))
    });
    let mut pairs: Vec<_> = chapters.into_iter().zip(kept).collect();
    pairs.sort_by_key(|(chapter, _)| *chapter);
    let of_chapters = pairs.chunk_by(|a, b| a.0 == b.0).flat_map(|pairs| {
        let ((is, was, _), _) = pairs[0];
        let scopes = [&old[was].scope, &new[is].scope];
        let casters = casters_in_both(scopes, || pairs.iter().map(|(_, [_, is])| is.place).collect());
        let drift = Drift::of(scopes);
        parallel::map_small(pairs, |&(_, pair)| (pair, fate(scopes, pair, &casters, &drift).unwrap_or(Fate::Flawed)))
    });
    of_chapters.collect()
}

fn characters(versions: Step<&[Shelf<'_>]>) -> Changes {
    let Matched { added, removed, .. } = pair_items(versions, |_, shelf| {
        shelf.characters().into_iter().filter(|(place, _)| handout::character(&shelf.scope, *place).is_some()).collect()
    });
    let named =
        |items: Vec<Item>| items.into_iter().map(|item| Entry { name: item.name, summary: String::new() }).collect();
    Changes { added: named(added), removed: named(removed), changed: Vec::new() }
}

/// The same characters in each version. One who was hidden in the old has no past to show.
fn casters_in_both([old, new]: Step<&Scope<'_>>, rituals: impl FnOnce() -> Vec<usize>) -> Step<Casters> {
    let with_past = |is: usize| {
        let was = old.roster.find(&new.roster.characters[is].creature.name)?;
        handout::character(old, was).map(|_| (was, is))
    };
    let (was, is): (Vec<usize>, Vec<usize>) =
        Casters::choose(new, Audience::Players, rituals).tried.into_iter().filter_map(with_past).unzip();
    [was, is].map(|tried| Casters { tried, untried: 0 })
}

/// `None` if either version has errors.
fn fate(scopes: Step<&Scope<'_>>, pair: &Step<Item>, casters: &Step<Casters>, drift: &Drift) -> Option<Fate> {
    let (places, after) = (pair.each_ref().map(|item| item.place), sound(scopes[1], pair[1].place)?);
    let (change, chances): (Change, Vec<Step<Option<Fraction>>>) = if drift.spares(scopes, places, &after) {
        let chances = casters[0].tried.iter().zip(&casters[1].tried).map(|(&was, &is)| match drift.has(is) {
            true => [&scopes[0].roster.characters[was], &scopes[1].roster.characters[is]]
                .map(|listed| chance_in_place(&after, &scopes[1].roster, is, &listed.creature)),
            false => [None, None],
        });
        (Change::default(), chances.collect())
    } else {
        let before = sound(scopes[0], places[0])?;
        let chances = casters[0].chances(scopes[0], &before).zip(casters[1].chances(scopes[1], &after));
        let descriptions =
            [Description::of(scopes[0], places[0], &before), Description::of(scopes[1], places[1], &after)];
        (change(descriptions), chances.map(Into::into).collect())
    };
    let chances = casters[1].tried.iter().zip(chances).filter_map(|(&place, chances)| {
        let moved = step(chances)?;
        Some((handout::character(scopes[1], place)?.name.to_string(), moved))
    });
    let change = Change { name: pair[1].name.clone(), chances: chances.collect(), ..change };
    Some(change.if_any().map_or(Fate::Same, |change| Fate::Changed(Box::new(change))))
}

fn change([old, new]: Step<Description>) -> Change {
    let rows = |ritual: &Description| {
        let prose = [(INTENT.name, &ritual.intent), (EFFECT.name, &ritual.effect)];
        let prose = prose.into_iter().filter(|(_, all)| !all.is_empty()).map(|(name, all)| (name, all.join(" ")));
        prose.chain(ritual.design.iter().cloned()).collect()
    };
    let mut lines = changed_rows([rows(&old), rows(&new)]);
    // The parts of a design may come in any order.
    lines.retain(|line| {
        let [was, is] = line.values.each_ref().map(|values| gist::of_row(&values.join(" ")));
        [INTENT.name, EFFECT.name].contains(&line.label) || was != is
    });
    let (figures, time) = (FigureChange::all([&old.totals, &new.totals]), step([old.time, new.time]));
    Change { figures, time, lines, ..Change::default() }
}
