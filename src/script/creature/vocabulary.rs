use rustc_hash::FxHashMap;

use crate::syntax::{Lexicon, Phrase, TokenKind, spellings};
use crate::words::Key;

/// A figure that a creature can have.
#[derive(Debug)]
pub struct Stat {
    pub name: &'static str,
    /// Every way to write it, parted by `|`. One word and ` #`, as in `An #`, is also an everyday word or a name, and
    /// means the stat only straight before its number.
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
    /// The spellings that count only before a number.
    before_numbers: FxHashMap<Key, &'static Stat>,
}

impl Words {
    /// The longest phrase that starts at `start`: its meaning, and the position after it.
    pub(super) fn at(&self, phrase: &Phrase<'_>, start: usize) -> Option<(Word, usize)> {
        self.lexicon.at(phrase, start).or_else(|| {
            let (stat, after) = self.before_number(phrase, start)?;
            // In `an 8 HD giant` the number belongs to the word after it. In `An 8 Aq 3` that word has its own.
            let has_own_number = || {
                matches!(self.lexicon.at(phrase, after), Some((Word::Stat(_), end)) if past_number(phrase, end).is_some())
                    || self.before_number(phrase, after).is_some()
            };
            let next = phrase.kind(after);
            let runs_on = (next.is_word() && !next.is_and()) || next == TokenKind::Hyphen;
            let is_two_figures = next == TokenKind::Slash || phrase.kind(after).is_number();
            (!is_two_figures && (!runs_on || has_own_number())).then_some((Word::Stat(stat), start + 1))
        })
    }

    /// The stat that the word at `at` would be, if a number follows it, and the position after that.
    fn before_number(&self, phrase: &Phrase<'_>, at: usize) -> Option<(&'static Stat, usize)> {
        let TokenKind::Word(key) = phrase.kind(at) else { return None };
        Some((self.before_numbers.get(&key)?, past_number(phrase, at + 1)?))
    }

    pub fn new<'v>(vocabularies: impl IntoIterator<Item = &'v Vocabulary>) -> Words {
        let mut rows = vec![
            ("each | apiece | a piece | ea | per head | each one", Word::Each),
            ("in all | total | in total | altogether | all told | between them | combined", Word::InAll),
        ];
        let mut before_numbers = FxHashMap::default();
        for vocabulary in vocabularies {
            for &stat in vocabulary.stats {
                for spelling in spellings(stat.spellings) {
                    match spelling.strip_suffix(" #") {
                        Some(word) => _ = before_numbers.entry(Key::of(word)).or_insert(stat),
                        None => rows.push((spelling, Word::Stat(stat))),
                    }
                }
            }
            rows.extend(vocabulary.marks.iter().map(|&mark| (mark.spellings, Word::Mark(mark))));
            rows.extend(vocabulary.classes.iter().map(|&row| (row, Word::Class(spellings(row).next().unwrap_or(row)))));
            rows.push((vocabulary.idle, Word::Idle));
        }
        Words { lexicon: Lexicon::new(rows), before_numbers }
    }

    pub fn is_stat(&self, key: Key) -> bool {
        matches!(self.lexicon.get(key), Some(Word::Stat(_))) || self.before_numbers.contains_key(&key)
    }
}

fn past_number(phrase: &Phrase<'_>, at: usize) -> Option<usize> {
    let number = at + usize::from(phrase.kind(at) == TokenKind::Colon);
    phrase.kind(number).is_number().then_some(number + 1)
}
