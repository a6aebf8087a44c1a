//! The power table.

use std::fmt;
use std::sync::LazyLock;

use super::labels::LABOR;
use crate::diagnostic::Read;
use crate::diagnostic::errors::BAD_VALUE;
use crate::rules::Guide;
use crate::script::values::{Keyword, keywords};
use crate::syntax::{Lexicon, Value};
use crate::words::keys;
use crate::words::phrasing::one_of_quoted;

const WORKERS: [&str; 3] = ["an adventurer", "a party", "an army"];
const STRETCHES: [&str; 4] = ["a round", "an encounter", "an adventure", "an invasion"];
const POWER: [[i64; 4]; 3] = [[0, 1, 4, 8], [2, 3, 6, 12], [4, 5, 8, 16]];

pub const GUIDE: Guide = Guide {
    label: &LABOR,
    text: "For a round, an encounter, an adventure and an invasion, an adventurer's work is power 0, 1, 4 and 8; a \
           party's is 2, 3, 6 and 12; an army's is 4, 5, 8 and 16.",
    ladder: &[],
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Word {
    Workers(usize),
    Stretch(usize),
}

static WORDS: LazyLock<Lexicon<Word>> = LazyLock::new(|| {
    Lexicon::new([
        ("adventurer | person | character | PC | hero", Word::Workers(0)),
        ("party | adventuring party", Word::Workers(1)),
        ("army", Word::Workers(2)),
        ("round | rd | rnd | combat round", Word::Stretch(0)),
        ("encounter | enc | fight", Word::Stretch(1)),
        ("adventure", Word::Stretch(2)),
        ("invasion", Word::Stretch(3)),
    ])
});

#[derive(Clone, Copy, Debug)]
pub struct Labor {
    workers: usize,
    stretch: usize,
}

impl Labor {
    pub fn read(value: Value<'_>) -> Read<Labor> {
        let (value, gloss) = split_gloss(value);
        let idle = keys![
            "work",
            "worth",
            "labor",
            "labour",
            "effort",
            "saves",
            "save",
            "saving",
            "saved",
            "replaces",
            "about",
            "single",
            "in",
            "per",
            "over",
            "during",
            "across",
            "what",
            "would",
            "could",
            "do",
            "it",
            "this",
            "roughly",
            "by",
            "to",
            "take",
            "takes",
            "need",
            "otherwise",
            "doing",
            "does",
            "like",
            "equal",
            "as",
            "much",
        ];
        let found = keywords(&value.phrase(), 0, &WORDS, idle)?;
        let workers = only(&found, value, &WORKERS, "whose work it saves", |word| {
            if let Word::Workers(at) = word { Some(at) } else { None }
        })?;
        let stretch = only(&found, value, &STRETCHES, "for how long", |word| {
            if let Word::Stretch(at) = word { Some(at) } else { None }
        })?;
        let labor = Labor { workers, stretch };
        match gloss {
            Some((stated, span)) if stated != labor.power() => {
                let problem = BAD_VALUE
                    .at(span, format!("The table gives {} for {labor}, and this says {stated}", labor.power()));
                problem.help(format!("Remove the number, or use your own figure: `Base power: {stated}`.")).fail()
            }
            _ => Ok(labor),
        }
    }

    pub fn power(self) -> i64 {
        POWER[self.workers][self.stretch]
    }
}

/// The value without a figure noted at its end, as in `a party, an encounter (power 3)`, and that figure.
fn split_gloss(value: Value<'_>) -> (Value<'_>, Option<(i64, crate::diagnostic::Span)>) {
    let end = value.text.trim_end_matches([')', '.', ' ']).len();
    let start = value.text[..end].trim_end_matches(|letter: char| letter.is_ascii_digit()).len();
    let Ok(figure) = value.text[start..end].parse::<i64>() else { return (value, None) };
    let is_gloss =
        |word: &Value<'_>| keys!["power", "level", "base", "pl", "so"].contains(&crate::words::Key::of(word.text));
    let kept = value.slice(0..start).words().filter(|word| !is_gloss(word)).last();
    (
        value.slice(0..kept.map_or(0, |word| (word.span().end - value.span().start) as usize)),
        Some((figure, value.slice(start..end).span())),
    )
}

fn only(
    found: &[Keyword<Word>],
    value: Value<'_>,
    choices: &[&str],
    what: &str,
    pick: fn(Word) -> Option<usize>,
) -> Read<usize> {
    let mut picked = found.iter().filter_map(|keyword| Some((pick(keyword.meaning)?, keyword.span)));
    let Some((first, first_span)) = picked.next() else {
        let problem = BAD_VALUE.at(value.span(), format!("This doesn't say {what}"));
        return problem.help(format!("Add {}, as in {}.", one_of_quoted(choices), LABOR.sample())).fail();
    };
    match picked.find(|(other, _)| *other != first) {
        None => Ok(first),
        Some((_, span)) => {
            let problem = BAD_VALUE.at(span, format!("This says twice {what}")).also(first_span, "the first is here");
            problem.help(format!("Give one of each, as in {}.", LABOR.sample())).fail()
        }
    }
}

impl fmt::Display for Labor {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}, {}", WORKERS[self.workers], STRETCHES[self.stretch])
    }
}
