//! The stats that the journal follows, from every system, and how a figure for one is written.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use crate::rules::Gauge;
use crate::syntax::spellings;
use crate::systems;
use crate::words::Key;
use crate::words::phrasing::one_of;

/// No figure in a journal is larger, so that sums over the largest band can't overflow.
pub const LARGEST: i64 = 1_000_000_000_000;

pub static ALL: LazyLock<Vec<&'static Gauge>> = LazyLock::new(|| {
    let mut all: Vec<&'static Gauge> = Vec::new();
    for gauge in systems::ALL.iter().flat_map(|system| system.gauges) {
        if !all.contains(gauge) {
            all.push(gauge);
        }
    }
    all
});

/// Whom in a band a figure is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Share {
    Each,
    InAll,
}

static SPELT: LazyLock<FxHashMap<Key, (&'static Gauge, Option<Share>)>> = LazyLock::new(|| {
    let (each, in_all) = (Some(Share::Each), Some(Share::InAll));
    let shares = [("", None), ("each", each), ("apiece", each), ("in all", in_all), ("between them", in_all)];
    let spelt = ALL.iter().flat_map(|&gauge| spellings(gauge.stat.spellings).map(move |word| (Key::of(word), gauge)));
    let spelt = spelt.flat_map(|(key, gauge)| [(key, gauge), (key.then("s"), gauge)]);
    spelt.flat_map(|(key, gauge)| shares.map(|(words, share)| (key.then(words), (gauge, share)))).collect()
});

/// One whole number among words: `HP -5`, `-5 HP each`, `charges 3`.
#[derive(Clone, Copy, Debug)]
pub struct Amount {
    pub number: i64,
    pub is_signed: bool,
    /// The words on both sides of it, run together.
    pub words: Key,
}

impl Amount {
    pub fn read(text: &str) -> Option<Amount> {
        let (before, rest) = text.split_at(text.find(|letter: char| letter.is_ascii_digit())?);
        let (digits, after) = rest.split_at(rest.find(|letter: char| !letter.is_ascii_digit()).unwrap_or(rest.len()));
        let size = digits.parse::<i64>().ok().filter(|&size| size <= LARGEST)?;
        let before = before.trim_end();
        let (lost, gained) = (before.strip_suffix(['-', '–', '−']), before.strip_suffix('+'));
        let before = lost.or(gained).unwrap_or(before).trim_end_matches([':', '=', ' ']);
        let after = after.trim_end_matches('.');
        let is_words = |text: &str| text.chars().all(|letter| letter.is_alphabetic() || letter.is_whitespace());
        (is_words(before) && is_words(after)).then(|| Amount {
            number: if lost.is_some() { -size } else { size },
            is_signed: lost.or(gained).is_some(),
            words: Key::of(before).then(after),
        })
    }

    pub fn gauge(self) -> Option<(&'static Gauge, Option<Share>)> {
        SPELT.get(&self.words).copied()
    }

    pub fn is_charges(self) -> bool {
        crate::words::keys!["charges", "charge"].contains(&self.words)
    }
}

/// `HP, Brain or Nerve`
pub fn names() -> String {
    one_of(ALL.iter().map(|gauge| gauge.stat.name))
}
