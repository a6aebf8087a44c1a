use std::sync::OnceLock;

use rustc_hash::FxHashMap;

use super::creature::{Vocabulary, Words};
use super::{Label, common, settings};
use crate::diagnostic::Code;
use crate::syntax::{Value, spellings};
use crate::words::{Key, Speller};

/// What a system adds to the language.
pub struct Dialect {
    pub name: &'static str,
    /// What a `System` line may call it, parted by `|`.
    pub also: &'static str,
    /// A total comes after the totals that it is worked out from.
    pub labels: &'static [&'static Label],
    pub vocabulary: Vocabulary,
    pub rules: &'static [&'static HouseRule],
    pub codes: &'static [&'static Code],
    pub tables: Tables,
}

#[derive(Debug)]
pub struct HouseRule {
    pub name: &'static str,
    /// Other ways to write it, parted by `|`.
    pub also: &'static str,
    pub help: &'static str,
}

/// A dialect's look-up tables, built when first needed.
#[derive(Default)]
pub struct Tables {
    labels: OnceLock<Labels>,
    words: OnceLock<Words>,
}

impl Tables {
    pub const fn new() -> Tables {
        Tables { labels: OnceLock::new(), words: OnceLock::new() }
    }
}

impl Dialect {
    /// Its own labels, and those of every ritual.
    pub fn all_labels(&self) -> &Labels {
        self.tables.labels.get_or_init(|| Labels::new(self.labels.iter().chain(&common::OF_RITUALS).copied()))
    }

    pub fn words(&self) -> &Words {
        self.tables.words.get_or_init(|| Words::new([&self.vocabulary]))
    }
}

impl PartialEq for Dialect {
    fn eq(&self, other: &Dialect) -> bool {
        std::ptr::eq(self, other)
    }
}

impl HouseRule {
    pub fn spellings(&self) -> impl Iterator<Item = &'static str> + use<> {
        [self.name].into_iter().chain(spellings(self.also))
    }
}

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

/// All the dialects, and the codes that belong to none of them.
pub struct Language {
    pub dialects: Vec<&'static Dialect>,
    pub common_codes: Vec<&'static Code>,
    pub headings: Labels,
    pub(super) system_names: Vec<(Key, &'static Dialect)>,
    any: Tables,
    of_characters: OnceLock<Labels>,
    of_campaigns: OnceLock<Labels>,
}

impl Language {
    pub fn new(dialects: Vec<&'static Dialect>, common_codes: Vec<&'static Code>) -> Language {
        let names = |dialect: &&'static Dialect| {
            let dialect = *dialect;
            [dialect.name].into_iter().chain(spellings(dialect.also)).map(move |name| (Key::of(name), dialect))
        };
        Language {
            system_names: dialects.iter().flat_map(names).collect(),
            dialects,
            common_codes,
            headings: Labels::new(common::HEADINGS),
            any: Tables::new(),
            of_characters: OnceLock::new(),
            of_campaigns: OnceLock::new(),
        }
    }

    /// The labels of a ritual in this dialect or, while its system isn't known, in any.
    pub fn labels(&self, dialect: Option<&'static Dialect>) -> &Labels {
        let of_any = self.dialects.iter().flat_map(|dialect| dialect.labels).chain(&common::OF_RITUALS).copied();
        dialect.map_or_else(|| self.any.labels.get_or_init(|| Labels::new(of_any)), Dialect::all_labels)
    }

    /// The words of a creature in this dialect or, as in the roster, in any.
    pub fn words(&self, dialect: Option<&'static Dialect>) -> &Words {
        let of_any = self.dialects.iter().map(|dialect| &dialect.vocabulary);
        dialect.map_or_else(|| self.any.words.get_or_init(|| Words::new(of_any)), Dialect::words)
    }

    /// The system that these words name, as a `System` line would.
    pub fn system_named(&self, words: &str) -> Option<&'static Dialect> {
        settings::system(Value::of_file(0, words), self).ok()
    }

    pub fn character_labels(&self) -> &Labels {
        self.of_characters.get_or_init(|| Labels::new(common::OF_CHARACTERS))
    }

    pub fn campaign_labels(&self) -> &Labels {
        self.of_campaigns.get_or_init(|| Labels::new(common::OF_CAMPAIGNS))
    }

    pub fn codes(&self) -> impl Iterator<Item = &'static Code> {
        self.common_codes.iter().chain(self.dialects.iter().flat_map(|dialect| dialect.codes)).copied()
    }
}
