//! What changed between two versions of a spellbook, in play terms.

mod causes;
mod drift;
mod gist;
mod lines;
mod pairing;
mod players;
mod rituals;
mod roster;

use crate::dice::Fraction;
use crate::rules::{Datum, Figure};
use crate::script::values::Time;
use crate::script::{Audience, Scope};

/// One campaign, or one file that stands alone, in one version.
pub struct Shelf<'a> {
    /// Where it is. Entries of one name are matched in the same place first.
    pub place: &'a str,
    pub scope: Scope<'a>,
    /// For each file, whether its entries are compared. The others only lend their names.
    pub wanted: &'a [bool],
}

#[derive(Default)]
pub struct Diff {
    pub rituals: Changes,
    /// Rituals that both versions have, but one of them with errors.
    pub uncompared: Vec<Entry>,
    pub characters: Changes,
    pub campaigns: Vec<Change>,
    /// Whether every ritual of each version could be read without an error.
    pub is_sound: Step<bool>,
}

#[derive(Default)]
pub struct Changes {
    pub added: Vec<Entry>,
    pub removed: Vec<Entry>,
    pub changed: Vec<Change>,
}

pub struct Entry {
    pub name: String,
    /// A few words on it, or none.
    pub summary: String,
}

/// Something before and after.
pub type Step<T> = [T; 2];

/// How one ritual, character or campaign differs.
#[derive(Default)]
pub struct Change {
    pub name: String,
    pub figures: Vec<FigureChange>,
    pub time: Option<Step<Time>>,
    /// With its own caster.
    pub chance: Option<Step<Option<Fraction>>>,
    /// For the players, with each of their characters.
    pub chances: Vec<(String, Step<Option<Fraction>>)>,
    pub lines: Vec<LineChange>,
    /// What outside its own lines made the difference.
    pub through: Vec<Cause>,
}

pub struct FigureChange {
    /// As the JSON names it.
    pub key: &'static str,
    /// `None` for a figure that only the JSON has.
    pub name: Option<&'static str>,
    pub values: Step<Datum>,
}

/// The values of a label that have gone, and those that have come.
pub struct LineChange {
    pub label: &'static str,
    pub values: Step<Vec<String>>,
}

#[derive(Clone, PartialEq)]
pub enum Cause {
    Base(String),
    Character(String),
    HouseRule(&'static str),
}

/// `new` is only borrowed to try old characters in it, and is left as it was.
pub fn compare<'a>(old: &[Shelf<'a>], new: &mut [Shelf<'a>], reader: Audience) -> Diff {
    match reader {
        Audience::Players => players::compare(old, new),
        Audience::Gm => Diff {
            characters: roster::characters(old, new),
            campaigns: roster::campaigns(old, new),
            ..rituals::compare(old, new)
        },
    }
}

impl Shelf<'_> {
    pub fn is_wanted(&self, file: u32) -> bool {
        self.wanted[file as usize]
    }
}

impl Changes {
    pub fn is_empty(&self) -> bool {
        self.added.is_empty() && self.removed.is_empty() && self.changed.is_empty()
    }
}

impl Change {
    fn moves_figures(&self) -> bool {
        !self.figures.is_empty() || self.time.is_some() || self.chance.is_some() || !self.chances.is_empty()
    }

    /// Itself, unless nothing differs.
    fn if_any(self) -> Option<Change> {
        (self.moves_figures() || !self.lines.is_empty()).then_some(self)
    }
}

impl FigureChange {
    /// The figures that differ. One that a version lacks is unknown there.
    fn all([old, new]: Step<&[Figure]>) -> Vec<FigureChange> {
        let find = |all: &[Figure], key: &str| all.iter().find(|each| each.key == key).map(|each| each.value.clone());
        let gone = old.iter().filter(|figure| find(new, figure.key).is_none());
        let change = |&Figure { key, name, .. }: &Figure| {
            Some(FigureChange {
                key,
                name,
                values: step([old, new].map(|all| find(all, key).unwrap_or(Datum::Unknown)))?,
            })
        };
        new.iter().chain(gone).filter_map(change).collect()
    }
}

impl LineChange {
    /// Leaves out the values that both versions have. Gives nothing if that is all of them.
    fn of(label: &'static str, values: Step<Vec<String>>) -> Option<LineChange> {
        if values[0] == values[1] {
            return None;
        }
        let keyed = values.map(|values| values.into_iter().map(|value| (gist::of_prose(&value), value)).collect());
        LineChange::by_key(label, keyed)
    }

    fn by_key(label: &'static str, values: Step<Vec<(String, String)>>) -> Option<LineChange> {
        let matched = pairing::pair(values.each_ref().map(|values| values.iter().map(|(key, _)| (key, "")).collect()));
        let pick = |version: usize, places: &[usize]| places.iter().map(|&at| values[version][at].1.clone()).collect();
        let values: Step<Vec<String>> = [pick(0, &matched.removed), pick(1, &matched.added)];
        values.iter().any(|values| !values.is_empty()).then_some(LineChange { label, values })
    }
}

/// The two values, if they differ.
fn step<T: PartialEq>(values: Step<T>) -> Option<Step<T>> {
    (values[0] != values[1]).then_some(values)
}
