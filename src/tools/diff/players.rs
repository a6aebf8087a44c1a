//! How the players' book changed. It is worked out from their handouts alone, and never says why.

use rayon::prelude::*;

use super::pairing::{Item, pair_items};
use super::roster::changed_rows;
use super::{Change, Changes, Diff, Entry, FigureChange, Shelf, Step, gist, step};
use crate::casting::{Situation, read};
use crate::dice::Fraction;
use crate::rules::{Datum, Figure};
use crate::script::common::{EFFECT, INTENT};
use crate::script::{Audience, Scope};
use crate::tools::book::casters::Casters;
use crate::tools::book::handout::{self, Description};

pub fn compare(old: &[Shelf<'_>], new: &[Shelf<'_>]) -> Diff {
    let rituals = pair_items([old, new], |shelf| {
        shelf.rituals().into_par_iter().filter(|(place, _)| handout::ritual(&shelf.scope, *place).is_some()).collect()
    });
    let characters = pair_items([old, new], |shelf| {
        shelf.characters().into_iter().filter(|(place, _)| handout::character(&shelf.scope, *place).is_some()).collect()
    });
    // The casters are chosen as the book chooses them: once for each system on each shelf.
    let mut chapters: Vec<&Step<Item>> = rituals.kept.iter().collect();
    let chapter = |[was, is]: &Step<Item>| {
        (is.shelf, was.shelf, new[is.shelf].scope.dialect_of(is.place).map(|dialect| dialect.name))
    };
    chapters.sort_by_cached_key(|pair| chapter(pair));
    let changed = chapters.chunk_by(|a, b| chapter(a) == chapter(b)).flat_map(|pairs| {
        let scopes = [&old[pairs[0][0].shelf].scope, &new[pairs[0][1].shelf].scope];
        let casters = casters_in_both(scopes, &pairs.iter().map(|[_, is]| is.place).collect::<Vec<usize>>());
        pairs.par_iter().filter_map(|pair| change(scopes, pair, &casters)).collect::<Vec<Change>>()
    });
    let named =
        |items: Vec<Item>| items.into_iter().map(|item| Entry { name: item.name, summary: String::new() }).collect();
    let added = rituals.added.iter().map(|item| {
        let totals = handout::ritual(&new[item.shelf].scope, item.place).map(|ritual| summary(&ritual.totals));
        Entry { name: item.name.clone(), summary: totals.unwrap_or_default() }
    });
    Diff {
        rituals: Changes { added: added.collect(), changed: changed.collect(), removed: named(rituals.removed) },
        characters: Changes { added: named(characters.added), removed: named(characters.removed), changed: Vec::new() },
        ..Diff::default()
    }
}

fn summary(totals: &[Figure]) -> String {
    let shown = totals.iter().filter_map(|figure| match figure.value {
        Datum::Number(number) => Some(format!("{} {number}", figure.name?)),
        _ => None,
    });
    shown.collect::<Vec<String>>().join(", ")
}

/// The same characters in each version. One who was hidden in the old has no past to show.
fn casters_in_both([old, new]: Step<&Scope<'_>>, rituals: &[usize]) -> Step<Casters> {
    let with_past = |is: usize| {
        let was = old.roster.find(&new.roster.characters[is].creature.name)?;
        handout::character(old, was).map(|_| (was, is))
    };
    let (was, is): (Vec<usize>, Vec<usize>) =
        Casters::choose(new, rituals, Audience::Players).places().filter_map(with_past).unzip();
    [Casters::of(old, was), Casters::of(new, is)]
}

fn change(scopes: Step<&Scope<'_>>, pair: &Step<Item>, casters: &Step<Casters>) -> Option<Change> {
    let version = |at: usize| -> Option<(Description, Vec<Option<Fraction>>)> {
        let (scope, place) = (scopes[at], pair[at].place);
        let ritual = read(scope, place, Situation::as_written()).ritual?;
        Some((Description::of(scope, place, &ritual), casters[at].chances(scope, place, &ritual)))
    };
    let ((old, old_chances), (new, new_chances)) = (version(0)?, version(1)?);
    let chances = casters[1].places().zip(old_chances.into_iter().zip(new_chances)).filter_map(|(place, (was, is))| {
        Some((handout::character(scopes[1], place)?.name.to_string(), step([was, is])?))
    });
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
    Change { name: pair[1].name.clone(), figures, time, chances: chances.collect(), lines, ..Change::default() }
        .if_any()
}
