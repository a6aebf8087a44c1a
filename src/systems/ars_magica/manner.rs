//! How a spell is cast: calmly or under stress, and with what voice and gestures.

use std::mem::discriminant;
use std::sync::LazyLock;

use super::labels::CASTING;
use crate::script::Reader;
use crate::syntax::{Lexicon, spellings};
use crate::words::keys;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Manner {
    pub is_calm: bool,
    /// What the voice adds to the score.
    pub voice: i64,
    pub gestures: i64,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Way {
    Calm(bool),
    Voice(i64),
    Gestures(i64),
}

const WAYS: [(&str, Way); 10] = [
    ("calm | calmly | relaxed | no stress | unstressed", Way::Calm(true)),
    ("stress | stressed | stressful | under stress | in combat | combat", Way::Calm(false)),
    ("loud voice | loud | loudly | loud words", Way::Voice(1)),
    ("firm voice | firm | firm words | normal voice", Way::Voice(0)),
    ("quiet voice | quiet | quietly | quiet words | whispered", Way::Voice(-5)),
    ("silent | silently | no voice | no words | silent voice", Way::Voice(-10)),
    ("exaggerated gestures | exaggerated", Way::Gestures(1)),
    ("bold gestures | bold | normal gestures", Way::Gestures(0)),
    ("subtle gestures | subtle", Way::Gestures(-2)),
    ("no gestures | without gestures | motionless | still", Way::Gestures(-5)),
];

static WORDS: LazyLock<Lexicon<Way>> = LazyLock::new(|| Lexicon::new(WAYS));

impl Way {
    fn name(self) -> &'static str {
        WAYS.iter().find(|(_, way)| *way == self).and_then(|(row, _)| spellings(row).next()).unwrap_or_default()
    }
}

impl Manner {
    pub fn read(reader: &mut Reader<'_, '_>) -> Manner {
        let mut manner = Manner::default();
        for keyword in reader.agreeing_keywords(&CASTING, &WORDS, keys!["but", "cast"], |way| discriminant(&way)) {
            match keyword.meaning {
                Way::Calm(is_calm) => manner.is_calm = is_calm,
                Way::Voice(voice) => manner.voice = voice,
                Way::Gestures(gestures) => manner.gestures = gestures,
            }
        }
        manner
    }

    /// What the voice and the gestures add to a formulaic spell's score.
    pub fn terms(self) -> impl Iterator<Item = (i64, &'static str)> {
        let ways = [(self.voice, Way::Voice(self.voice)), (self.gestures, Way::Gestures(self.gestures))];
        ways.into_iter().filter(|(amount, _)| *amount != 0).map(|(amount, way)| (amount, way.name()))
    }

    /// The line of script that says this.
    pub fn line(self) -> String {
        let words: Vec<&str> =
            [Way::Calm(self.is_calm).name()].into_iter().chain(self.terms().map(|(_, name)| name)).collect();
        format!("{}: {}", CASTING.name, words.join(", "))
    }
}
