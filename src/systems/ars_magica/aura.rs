use std::fmt;
use std::sync::LazyLock;

use super::labels::AURA;
use crate::diagnostic::Read;
use crate::diagnostic::errors::{BAD_VALUE, OUT_OF_RANGE};
use crate::script::values::keywords;
use crate::syntax::{Lexicon, Value};
use crate::words::keys;

#[derive(Clone, Copy)]
pub struct Aura {
    realm: Realm,
    strength: i64,
    is_regio: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Realm {
    Magic,
    Faerie,
    Infernal,
    Divine,
}

/// A regio is no realm.
static WORDS: LazyLock<Lexicon<Option<Realm>>> = LazyLock::new(|| {
    Lexicon::new([
        ("Magic | magical", Some(Realm::Magic)),
        ("Faerie | fairy | faery | fae | fay", Some(Realm::Faerie)),
        ("Infernal", Some(Realm::Infernal)),
        ("Divine | Dominion", Some(Realm::Divine)),
        ("regio", None),
    ])
});

impl Aura {
    /// `Magic 3`, `4 Faerie, regio`. A bare `0` is no aura.
    pub fn read(value: Value<'_>) -> Read<Option<Aura>> {
        let phrase = value.phrase();
        let number = phrase.skip(0, |kind| !kind.is_number());
        let idle = keys!["aura", "in", "level", "strength"];
        let mut words = keywords(&phrase.up_to(number).phrase(), 0, &WORDS, idle)?;
        let is_only_number = phrase.skip(number + 1, |kind| !kind.is_number()) >= phrase.len();
        if is_only_number {
            words.extend(keywords(&phrase, number + 1, &WORDS, idle)?);
        }
        let mut realms = words.iter().filter_map(|word| word.meaning);
        let strength = phrase.number(number).filter(|_| is_only_number).map(|_| phrase.whole(number)).transpose()?;
        match (realms.next(), realms.next(), strength) {
            (_, _, Some(..0)) => OUT_OF_RANGE
                .at(phrase.span(number), "An aura's strength can't be negative")
                .help("Give the strength itself, as in `Divine 2`. What it does to the score is worked out.")
                .fail(),
            (Some(realm), None, Some(strength)) => {
                Ok(Some(Aura { realm, strength, is_regio: words.iter().any(|word| word.meaning.is_none()) }))
            }
            (None, _, Some(0)) => Ok(None),
            _ => BAD_VALUE
                .at(value.span(), "An aura has one realm and one strength")
                .help(format!("Write `Magic`, `Faerie`, `Infernal` or `Divine`, then a number: {}.", AURA.sample()))
                .fail(),
        }
    }

    pub fn modifier(self) -> i64 {
        match self.realm {
            Realm::Magic => self.strength,
            Realm::Faerie => self.strength / 2,
            Realm::Infernal => -self.strength,
            Realm::Divine => -3 * self.strength,
        }
    }

    pub fn botch_dice(self) -> i64 {
        if self.realm == Realm::Magic { 0 } else { self.strength * if self.is_regio { 2 } else { 1 } }
    }
}

impl fmt::Display for Aura {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{:?} {} {}", self.realm, if self.is_regio { "regio" } else { "aura" }, self.strength)
    }
}
