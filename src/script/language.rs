//! The language that all the systems make up.

use super::creature::Words;
use super::{Dialect, Labels, Tables};
use super::{common, settings};
use crate::diagnostic::Code;
use crate::syntax::{Value, spellings};
use crate::words::Key;
use std::sync::OnceLock;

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
