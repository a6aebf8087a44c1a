use crate::syntax::{Lexicon, spellings};
use crate::words::Key;

/// A figure that a creature can have.
#[derive(Debug)]
pub struct Stat {
    pub name: &'static str,
    /// Every way to write it, parted by `|`.
    pub spellings: &'static str,
    pub kind: StatKind,
    /// A part that gives it, for a message.
    pub example: &'static str,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StatKind {
    /// 0 or more.
    Count,
    /// It may be negative.
    Signed,
    /// `18`, or `12/18` for 12 now.
    Pool,
    /// `4+1`, `1/2`. It is kept in parts: see [`HD_PARTS`](super::HD_PARTS).
    HitDice,
    /// Any word beside it is a class.
    Level,
    /// Words may stand before its number: `Job: Hobomancer (13)`.
    Trade,
    /// Part of the game's stat block that no rule here needs.
    Unused,
    /// The same, and it may be all words: `Gimmick: Strong as an Ox`.
    UnusedWords,
}

/// A keyword that a creature can have.
#[derive(Debug)]
pub struct Mark {
    pub name: &'static str,
    /// Every way to write it, parted by `|`.
    pub spellings: &'static str,
    pub takes: Takes,
    /// It is true of a character in every ritual, so the roster may say it.
    pub is_lasting: bool,
}

#[derive(Debug)]
pub enum Takes {
    Nothing,
    /// A number of this stat: `pays 4`, `pays 4 HP`.
    Amount(&'static Stat),
    /// Perhaps one of these stats, and perhaps its number: `resists with Nerve 11`.
    Stat(&'static [&'static Stat]),
}

impl PartialEq for Stat {
    fn eq(&self, other: &Stat) -> bool {
        std::ptr::eq(self, other)
    }
}

impl PartialEq for Mark {
    fn eq(&self, other: &Mark) -> bool {
        std::ptr::eq(self, other)
    }
}

/// Hit points, which more than one system counts.
pub static HP: Stat = Stat {
    name: "HP",
    spellings: "HP | hit points | hit point | hit pts | health | health points | hits | MP",
    kind: StatKind::Pool,
    example: "10 HP",
};

/// The words that a system's creatures are written in.
pub struct Vocabulary {
    pub stats: &'static [&'static Stat],
    pub marks: &'static [&'static Mark],
    /// A row of spellings for each class. The first is its name.
    pub classes: &'static [&'static str],
    /// Words of the stat block that say nothing to these rules, parted by `|`.
    pub idle: &'static str,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Word {
    Stat(&'static Stat),
    Mark(&'static Mark),
    Class(&'static str),
    Each,
    /// The figure before is the whole group's.
    InAll,
    Idle,
}

/// Vocabularies, ready for looking words up.
pub struct Words {
    pub(super) lexicon: Lexicon<Word>,
}

impl Words {
    pub fn new<'v>(vocabularies: impl IntoIterator<Item = &'v Vocabulary>) -> Words {
        let mut rows = vec![
            ("each | apiece | a piece | ea | per head | each one", Word::Each),
            ("in all | total | in total | altogether | all told | between them | combined", Word::InAll),
        ];
        for vocabulary in vocabularies {
            rows.extend(vocabulary.stats.iter().map(|&stat| (stat.spellings, Word::Stat(stat))));
            rows.extend(vocabulary.marks.iter().map(|&mark| (mark.spellings, Word::Mark(mark))));
            rows.extend(vocabulary.classes.iter().map(|&row| (row, Word::Class(spellings(row).next().unwrap_or(row)))));
            rows.push((vocabulary.idle, Word::Idle));
        }
        Words { lexicon: Lexicon::new(rows) }
    }

    pub fn is_stat(&self, key: Key) -> bool {
        matches!(self.lexicon.get(key), Some(Word::Stat(_)))
    }
}
