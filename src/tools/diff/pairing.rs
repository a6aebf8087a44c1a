//! Telling which entry of the old version is which of the new.

use std::hash::Hash;

use rustc_hash::FxHashMap;

use super::{Shelf, Step};
use crate::words::fold_name;

pub struct Matched<T> {
    pub removed: Vec<T>,
    pub added: Vec<T>,
    /// In the new version's order.
    pub kept: Vec<Step<T>>,
}

/// A ritual or a character.
#[derive(Clone)]
pub struct Item {
    pub shelf: usize,
    /// Among its shelf's rituals, or in its roster.
    pub place: usize,
    /// With a number after it, if an earlier item has that name too.
    pub name: String,
}

/// Matches items by name and place, and what is left by name alone. Gives their positions.
pub fn pair<N: Hash + Eq>([old, new]: Step<Vec<(N, &str)>>) -> Matched<usize> {
    let (mut partners, mut is_taken) = (vec![None; new.len()], vec![false; old.len()]);
    for by_place in [true, false] {
        let mut waiting: FxHashMap<(&N, Option<&str>), Vec<usize>> = FxHashMap::default();
        for (at, (name, place)) in old.iter().enumerate().rev().filter(|(at, _)| !is_taken[*at]) {
            waiting.entry((name, by_place.then_some(place))).or_default().push(at);
        }
        for (partner, (name, place)) in partners.iter_mut().zip(&new).filter(|(partner, _)| partner.is_none()) {
            *partner = waiting.get_mut(&(name, by_place.then_some(place))).and_then(Vec::pop);
            partner.iter().for_each(|&at| is_taken[at] = true);
        }
    }
    Matched {
        removed: (0..old.len()).filter(|&at| !is_taken[at]).collect(),
        added: (0..new.len()).filter(|&at| partners[at].is_none()).collect(),
        kept: partners.iter().enumerate().filter_map(|(at, partner)| Some([(*partner)?, at])).collect(),
    }
}

/// Matches what `on_shelf` lists for each version's shelves, as places and names.
pub fn pair_items(
    versions: Step<&[Shelf<'_>]>,
    mut on_shelf: impl FnMut(usize, &Shelf<'_>) -> Vec<(usize, String)>,
) -> Matched<Item> {
    let (mut items, mut keys) = ([Vec::new(), Vec::new()], [Vec::new(), Vec::new()]);
    for (version, (items, keys)) in items.iter_mut().zip(&mut keys).enumerate() {
        let mut seen: FxHashMap<String, usize> = FxHashMap::default();
        for (at, shelf) in versions[version].iter().enumerate() {
            for (place, name) in on_shelf(version, shelf) {
                let key = fold_name(&name);
                let nth = *seen.entry(key.clone()).and_modify(|nth| *nth += 1).or_insert(1);
                items.push(Item { shelf: at, place, name: if nth > 1 { format!("{name} ({nth})") } else { name } });
                keys.push((key, shelf.place));
            }
        }
    }
    let (Matched { removed, added, kept }, [old, new]) = (pair(keys), items);
    Matched {
        removed: removed.into_iter().map(|at| old[at].clone()).collect(),
        added: added.into_iter().map(|at| new[at].clone()).collect(),
        kept: kept.into_iter().map(|[was, is]| [old[was].clone(), new[is].clone()]).collect(),
    }
}

impl Shelf<'_> {
    /// The place and name of each ritual in its wanted files.
    pub(super) fn rituals(&self) -> Vec<(usize, String)> {
        let wanted = self.scope.rituals.iter().enumerate().filter(|(_, ritual)| self.is_wanted(ritual.file));
        wanted.map(|(place, ritual)| (place, ritual.name.text.to_owned())).collect()
    }

    /// The place and name of each character in its wanted files.
    pub(super) fn characters(&self) -> Vec<(usize, String)> {
        let all = self.scope.roster.characters.iter().map(|character| &character.creature).enumerate();
        let wanted = all.filter(|(_, creature)| self.is_wanted(creature.span.file));
        wanted.map(|(place, creature)| (place, creature.name.to_string())).collect()
    }
}
