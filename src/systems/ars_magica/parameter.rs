//! Range, duration and target.

use std::ops::Range;
use std::sync::LazyLock;

use super::arts::Art;
use super::labels::{DURATION, RANGE, TARGET};
use crate::diagnostic::Read;
use crate::diagnostic::errors::BAD_VALUE;
use crate::script::values::unknown_word;
use crate::script::values::{Lasts, Time};
use crate::script::{Label, Reader};
use crate::syntax::{Lexicon, Phrase, TokenKind, Value, spellings};
use crate::words::phrasing::one_of;
use crate::words::{Key, Speller, is_slip, keys};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    Range,
    Duration,
    Target,
}

/// A range, duration or target of the core rules.
#[derive(Debug, PartialEq, Eq)]
pub struct Standard {
    pub slot: Slot,
    pub name: &'static str,
    /// Every way to write it, parted by `|`.
    spellings: &'static str,
    pub cost: i64,
}

const fn standard(slot: Slot, name: &'static str, spellings: &'static str, cost: i64) -> Standard {
    Standard { slot, name, spellings, cost }
}

static STANDARDS: [Standard; 25] = [
    standard(Slot::Range, "Personal", "Personal | Per | Pers | Self", 0),
    standard(Slot::Range, "Touch", "Touch", 1),
    standard(Slot::Range, "Eye", "Eye | Eye contact", 1),
    standard(Slot::Range, "Voice", "Voice", 2),
    standard(Slot::Range, "Sight", "Sight", 3),
    standard(Slot::Range, "Arcane Connection", "Arcane Connection | Arc | Arcane | Arc Conn | Arcane Conn | AC", 4),
    standard(Slot::Duration, "Momentary", "Momentary | Mom | Moment", 0),
    standard(Slot::Duration, "Concentration", "Concentration | Conc | Con", 1),
    standard(Slot::Duration, "Diameter", "Diameter | Diam | Dia", 1),
    standard(Slot::Duration, "Sun", "Sun", 2),
    standard(Slot::Duration, "Ring", "Ring", 2),
    standard(Slot::Duration, "Moon", "Moon", 3),
    standard(Slot::Duration, "Year", "Year", 4),
    standard(Slot::Target, "Individual", "Individual | Ind | Indiv", 0),
    standard(Slot::Target, "Circle", "Circle | Circ | Cir", 0),
    standard(Slot::Target, "Part", "Part", 1),
    standard(Slot::Target, "Group", "Group | Grp", 2),
    standard(Slot::Target, "Room", "Room", 2),
    standard(Slot::Target, "Structure", "Structure | Str | Struct | Struc", 3),
    standard(Slot::Target, "Boundary", "Boundary | Bound", 4),
    standard(Slot::Target, "Taste", "Taste", 0),
    standard(Slot::Target, "Touch", "Touch", 1),
    standard(Slot::Target, "Smell", "Smell", 2),
    standard(Slot::Target, "Hearing", "Hearing", 3),
    standard(Slot::Target, "Vision", "Vision", 4),
];

/// `Touch` is found as a range. [`Standard::in_slot`] gives the sense.
pub static STANDARD_WORDS: LazyLock<Lexicon<&'static Standard>> =
    LazyLock::new(|| Lexicon::new(STANDARDS.iter().map(|standard| (standard.spellings, standard))));

impl Slot {
    pub const ALL: [Slot; 3] = [Slot::Range, Slot::Duration, Slot::Target];

    pub fn label(self) -> &'static Label {
        [&RANGE, &DURATION, &TARGET][self as usize]
    }

    pub fn name(self) -> &'static str {
        ["range", "duration", "target"][self as usize]
    }

    pub fn standards(self) -> impl Iterator<Item = &'static Standard> {
        STANDARDS.iter().filter(move |standard| standard.slot == self)
    }

    /// The standard value that `typed` may be a misprint of.
    pub fn nearest(self, typed: &str) -> Option<&'static Standard> {
        let spelt = |standard: &'static Standard| spellings(standard.spellings).map(move |word| (word, standard));
        Speller::new(self.standards().flat_map(spelt)).nearest(typed)
    }
}

impl Standard {
    pub fn in_slot(&'static self, slot: Slot) -> Option<&'static Standard> {
        if self.slot == slot { Some(self) } else { slot.standards().find(|other| other.name == self.name) }
    }
}

/// A spell's range, duration or target.
#[derive(Clone, Copy)]
pub struct Parameter<'a> {
    pub slot: Slot,
    /// As it is typed, without any remark.
    pub typed: Value<'a>,
    /// Of several, as in `Sun & Year`, the dearest.
    pub standard: Option<&'static Standard>,
}

impl<'a> Parameter<'a> {
    pub fn read_all(reader: &mut Reader<'_, 'a>) -> Option<[Parameter<'a>; 3]> {
        let errors = reader.errors();
        let read = Slot::ALL.map(|slot| reader.one(slot.label(), |field| Parameter::read(slot, field.value)));
        // A value that can't be read may have swallowed the next.
        if reader.errors() == errors && read.iter().any(Option::is_none) {
            let lacking = || Slot::ALL.into_iter().filter(|slot| read[*slot as usize].is_none());
            let labels: Vec<&'static Label> = lacking().map(Slot::label).collect();
            let help = match labels.as_slice() {
                [label] => format!("Add it, as in {}.", label.sample()),
                _ => "One line gives all three: `R: Voice, D: Mom, T: Ind`.".to_owned(),
            };
            let names = one_of(lacking().map(Slot::name));
            reader.missing(&labels, &format!("has no {names}"), help);
        }
        Some([read[0]?, read[1]?, read[2]?])
    }

    pub fn read(slot: Slot, value: Value<'a>) -> Read<Parameter<'a>> {
        let phrase = value.phrase();
        let ends = |kind: TokenKind| kind.is_break() || kind == TokenKind::Stop;
        let end = phrase.skip(0, |kind| !ends(kind));
        if end == 0 {
            let problem = BAD_VALUE.at(value.span(), format!("I can't read this as a {}", slot.name()));
            return problem.help(format!("Write it as in {}.", slot.label().sample())).fail();
        }
        check_remark(&phrase, end)?;
        Ok(Parameter { slot, typed: phrase.slice(0..end), standard: dearest(&phrase, 0..end, slot) })
    }

    pub fn is(&self, name: &str) -> bool {
        self.standard.is_some_and(|standard| standard.name == name)
    }

    pub fn is_same_as(&self, other: &Parameter<'_>) -> bool {
        self.standard == other.standard
            && (self.standard.is_some() || Key::of(self.typed.text) == Key::of(other.typed.text))
    }

    pub fn name(&self) -> &str {
        self.standard.map_or(self.typed.text, |standard| standard.name)
    }

    pub fn is_container(&self) -> bool {
        ["Circle", "Room", "Structure", "Boundary"].iter().any(|name| self.is(name))
    }

    pub fn is_sense(&self) -> bool {
        self.slot == Slot::Target && ["Taste", "Touch", "Smell", "Hearing", "Vision"].iter().any(|name| self.is(name))
    }

    /// How long a duration runs. Rite keeps no calendar, so the storyguide ends those that go by the sky.
    pub fn lasts(&self) -> Lasts {
        let words = match self.standard.map(|standard| standard.name) {
            Some("Momentary") => return Lasts::Instant,
            Some("Concentration") => return Lasts::Concentrating,
            Some("Diameter") => return Lasts::For(Time::Minutes(2)),
            Some("Sun") => "until the sun next rises or sets",
            Some("Ring") => "until the target leaves the ring or the ring is broken",
            Some("Moon") => "until both the new and the full moon have set",
            Some("Year") => "until sunrise on the fourth equinox or solstice",
            _ => return Lasts::Open(format!("for its duration ({})", self.typed.text)),
        };
        Lasts::Open(words.to_owned())
    }
}

/// The dearest of these tokens' values, if all are standard.
fn dearest(phrase: &Phrase<'_>, tokens: Range<usize>, slot: Slot) -> Option<&'static Standard> {
    let (mut at, mut dearest) = (tokens.start, None::<&'static Standard>);
    while at < tokens.end {
        let (found, end) = STANDARD_WORDS.at(phrase, at)?;
        let standard = found.in_slot(slot)?;
        dearest = dearest.filter(|before| before.cost >= standard.cost).or(Some(standard));
        at = phrase.skip(end, |kind| kind.is_and() || kind == TokenKind::Slash || kind.is(keys!["or"]));
    }
    dearest
}

/// Books add tags and remarks after a value. Outside brackets, one that could change a figure is refused.
pub fn check_remark(phrase: &Phrase<'_>, start: usize) -> Read<()> {
    let mut is_bracketed = false;
    for at in start..phrase.len() {
        let (kind, word) = (phrase.kind(at), phrase.slice(at..at + 1));
        is_bracketed = kind == TokenKind::Open || (is_bracketed && kind != TokenKind::Close);
        let problem = || unknown_word(word);
        if kind.is_word() && is_slip(word.text, "Ritual") {
            return problem().did_you_mean("Ritual").fail();
        }
        let could_count =
            || kind.is_number() || STANDARD_WORDS.at(phrase, at).is_some() || Art::spelt_out(word.text).is_some();
        if !is_bracketed && could_count() {
            let help = "Each value needs its label and a colon, as in `R: Voice, D: Mom, T: Ind, Req: Rego`. A remark \
                        goes in brackets.";
            return problem().help(help).fail();
        }
    }
    Ok(())
}
