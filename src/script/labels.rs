//! Finding a label by what was typed.

use super::Label;
use crate::words::{Key, Speller};
use rustc_hash::FxHashMap;
use std::sync::OnceLock;

/// The labels that one kind of entry takes, by every spelling.
pub struct Labels {
    all: Vec<&'static Label>,
    by_key: FxHashMap<Key, &'static Label>,
    speller: OnceLock<Speller<&'static Label>>,
}

impl Labels {
    /// Where two labels share a spelling, the first has it.
    pub fn new(labels: impl IntoIterator<Item = &'static Label>) -> Labels {
        let all: Vec<&'static Label> = labels.into_iter().collect();
        let spelt = || all.iter().flat_map(|&label| label.spellings().map(move |spelling| (spelling, label)));
        let other_number =
            |spelling: &str| spelling.strip_suffix('s').map_or_else(|| Key::of(spelling).then("s"), Key::of);
        let mut by_key = FxHashMap::with_capacity_and_hasher(all.len() * 12, Default::default());
        let exact = spelt().map(|(spelling, label)| (Key::of(spelling), label));
        let inflected =
            spelt().filter(|(spelling, _)| spelling.len() > 1).map(|(spelling, label)| (other_number(spelling), label));
        for (key, label) in exact.chain(inflected) {
            by_key.entry(key).or_insert(label);
        }
        Labels { all, by_key, speller: OnceLock::new() }
    }

    pub fn all(&self) -> &[&'static Label] {
        &self.all
    }

    pub fn get(&self, key: Key) -> Option<&'static Label> {
        self.by_key.get(&key).copied()
    }

    pub fn nearest(&self, typed: &str) -> Option<&'static Label> {
        self.speller().nearest(typed)
    }

    /// The labels that `typed` is one slip away from, in the singular or the plural.
    pub fn slips(&self, typed: &str) -> Vec<&'static Label> {
        let found = self.speller().slips(typed);
        if !found.is_empty() {
            return found;
        }
        match typed.strip_suffix(['s', 'S']) {
            Some(singular) => self.speller().slips(singular),
            None if typed.len() >= 5 => self.speller().slips(&format!("{typed}s")),
            None => found,
        }
    }

    fn speller(&self) -> &Speller<&'static Label> {
        let spelt = self.all.iter().flat_map(|&label| label.spellings().map(move |spelling| (spelling, label)));
        self.speller.get_or_init(|| Speller::new(spelt))
    }
}
