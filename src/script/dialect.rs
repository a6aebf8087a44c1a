use std::sync::OnceLock;

use super::creature::{Vocabulary, Words};
use super::{Label, Labels, common};
use crate::diagnostic::Code;
use crate::syntax::spellings;

/// The topic of the label for those who cast beside the caster.
pub const HELPERS: &str = "helpers";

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
    pub(super) labels: OnceLock<Labels>,
    pub(super) words: OnceLock<Words>,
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

    /// The label for those who cast beside the caster, if it has one.
    pub fn helpers(&self) -> Option<&'static Label> {
        self.labels.iter().copied().find(|label| label.topic == HELPERS)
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
