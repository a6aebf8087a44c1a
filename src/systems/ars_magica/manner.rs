//! How a spell is cast: calmly or under stress, and with what voice and gestures.

use std::sync::LazyLock;

use super::labels::CASTING;
use crate::diagnostic::errors::BAD_VALUE;
use crate::script::Reader;
use crate::script::values::{Keyword, keywords};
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
        let lines = reader.each(&CASTING, |field| keywords(&field.value.phrase(), 0, &WORDS, keys!["but", "cast"]));
        let mut manner = Manner::default();
        let mut firsts: [Option<Keyword<Way>>; 3] = [None; 3];
        for keyword in lines.into_iter().flatten() {
            let place;
            match keyword.meaning {
                Way::Calm(is_calm) => (place, manner.is_calm) = (0, is_calm),
                Way::Voice(voice) => (place, manner.voice) = (1, voice),
                Way::Gestures(gestures) => (place, manner.gestures) = (2, gestures),
            }
            let first = *firsts[place].get_or_insert(keyword);
            if first.meaning != keyword.meaning {
                let problem =
                    BAD_VALUE.at(keyword.span, "These can't both be so").also(first.span, "this says otherwise");
                reader.push(problem.help("Keep the one you want."));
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
