use std::sync::OnceLock;

use rustc_hash::FxHashMap;

use super::token::SMALL_WORDS;
use super::{Phrase, TokenKind};
use crate::words::{Key, Speller};

/// The spellings in a row of a word table, which are parted by `|`.
pub fn spellings(row: &'static str) -> impl Iterator<Item = &'static str> + Clone {
    row.split('|').map(str::trim).filter(|spelling| !spelling.is_empty())
}

/// A table of words and phrases, each of which means a `T`. Plurals and small words need no rows of their own.
pub struct Lexicon<T> {
    slots: FxHashMap<Key, Slot<T>>,
    rows: Vec<(&'static str, T)>,
    speller: OnceLock<Speller<&'static str>>,
}

struct Slot<T> {
    meaning: Option<T>,
    /// A longer phrase starts with these words.
    goes_on: bool,
}

impl<T: Copy> Lexicon<T> {
    /// Where two rows share a spelling, the first has it.
    pub fn new(rows: impl IntoIterator<Item = (&'static str, T)>) -> Lexicon<T> {
        let rows: Vec<(&'static str, T)> = rows.into_iter().collect();
        let mut slots: FxHashMap<Key, Slot<T>> = FxHashMap::default();
        slots.reserve(rows.len() * 8);
        let mut plurals: Vec<(Key, T)> = Vec::new();
        for &(row, meaning) in &rows {
            for spelling in spellings(row) {
                let mut key = Key::EMPTY;
                for word in spelling.split(' ').filter(|word| !SMALL_WORDS.contains(&Key::of(word))) {
                    slots.entry(key).or_insert(Slot { meaning: None, goes_on: true }).goes_on = true;
                    key = key.then(word);
                }
                slots.entry(key).or_insert(Slot { meaning: None, goes_on: false }).meaning.get_or_insert(meaning);
                // `as` is no plural of `a`, nor `is` of `i`.
                plurals.extend((spelling.len() > 1).then(|| (key.then("s"), meaning)));
            }
        }
        for (key, meaning) in plurals {
            slots.entry(key).or_insert(Slot { meaning: None, goes_on: false }).meaning.get_or_insert(meaning);
        }
        Lexicon { slots, rows, speller: OnceLock::new() }
    }

    /// The meaning of a single word.
    pub fn get(&self, key: Key) -> Option<T> {
        self.slots.get(&key)?.meaning
    }

    /// The longest phrase that starts at `start`: its meaning, and the position after it.
    pub fn at(&self, phrase: &Phrase<'_>, start: usize) -> Option<(T, usize)> {
        let TokenKind::Word(mut key) = phrase.kind(start) else { return None };
        let (mut found, mut next) = (None, start + 1);
        while let Some(slot) = self.slots.get(&key) {
            found = slot.meaning.map(|meaning| (meaning, next)).or(found);
            if !slot.goes_on {
                break;
            }
            let word = phrase.skip(next, |kind| kind.is_small() || matches!(kind, TokenKind::Hyphen | TokenKind::Stop));
            if !phrase.kind(word).is_word() && !phrase.kind(word).is_number() {
                break;
            }
            (key, next) = (key.then(phrase.text(word)), word + 1);
        }
        found
    }

    /// The first spelling of each row, which is the one to show.
    pub fn choices(&self) -> impl Iterator<Item = (&'static str, T)> {
        self.rows.iter().filter_map(|&(row, meaning)| Some((spellings(row).next()?, meaning)))
    }

    pub fn nearest(&self, typed: &str) -> Option<&'static str> {
        self.speller().nearest(typed)
    }

    /// A spelling that `typed` is one slip away from.
    pub fn slip(&self, typed: &str) -> Option<&'static str> {
        self.speller().slips(typed).first().copied()
    }

    fn speller(&self) -> &Speller<&'static str> {
        let all = self.rows.iter().flat_map(|(row, _)| spellings(row));
        self.speller.get_or_init(|| Speller::new(all.map(|spelling| (spelling, spelling))))
    }
}
