use rustc_hash::FxHashSet;

use super::character::{Character, Enrolment};
use crate::diagnostic::Diagnostic;
use crate::diagnostic::errors::DUPLICATE_NAME;
use crate::words::{Key, NameIndex, fold_creature_name, fold_name, without_article};

/// A longer name is found only once it is plain where it ends.
const LONGEST_SOUGHT: usize = 200;

/// The characters that rituals can call on by name.
#[derive(Default)]
pub struct Roster<'a> {
    pub characters: Vec<Character<'a>>,
    /// What is wrong with each `Character` entry.
    problems: Vec<Vec<Diagnostic>>,
    texts: Vec<&'a str>,
    names: NameIndex,
    /// Each name's key, which rules most text out without folding it.
    keys: FxHashSet<Key>,
    /// The most bytes in any folded name.
    longest_name: usize,
}

impl<'a> Roster<'a> {
    /// The character of this name, with or without its article.
    pub fn find(&self, name: &str) -> Option<usize> {
        self.names.get(&fold_creature_name(name))
    }

    /// A character whose name is a slip away from this one, or holds it, or is held by it.
    pub fn similar(&self, name: &str) -> Option<&Character<'a>> {
        (!self.characters.is_empty())
            .then(|| self.names.similar(&fold_name(name)))?
            .map(|place| &self.characters[place])
    }

    pub fn nearest(&self, name: &str) -> Option<&Character<'a>> {
        self.names.nearest(&fold_creature_name(name)).map(|place| &self.characters[place])
    }

    /// Whether text of this length could be a name here, allowing for markup and accents.
    pub(super) fn could_name(&self, length: usize) -> bool {
        length <= (self.longest_name * 3 + 8).min(LONGEST_SOUGHT) && !self.characters.is_empty()
    }

    /// False if no name here has these letters and digits.
    pub(super) fn has_key(&self, key: Key) -> bool {
        self.keys.contains(&key)
    }

    pub fn problems(&self) -> impl Iterator<Item = &Diagnostic> {
        self.problems.iter().flatten()
    }

    /// What is wrong with the entry that a character comes from.
    pub fn problems_of(&self, character: usize) -> &[Diagnostic] {
        &self.problems[self.characters[character].entry]
    }

    /// All the lines of the entry that a character comes from.
    pub fn text_of(&self, character: usize) -> &'a str {
        self.texts[self.characters[character].entry]
    }

    /// Adds an entry's characters, and gives its number of mistakes.
    pub(super) fn add(&mut self, Enrolment { characters, mut problems }: Enrolment<'a>, text: &'a str) -> usize {
        for character in characters {
            let creature = &character.creature;
            let name = fold_creature_name(&creature.name);
            self.longest_name = self.longest_name.max(name.len());
            self.keys.extend([&creature.name, without_article(&creature.name)].map(Key::of));
            let Some(first) = self.names.insert(name, self.characters.len()) else {
                self.characters.push(Character { entry: self.problems.len(), ..character });
                continue;
            };
            let first = &self.characters[first];
            let problem = DUPLICATE_NAME
                .at(creature.name_span, format!("Two characters are called `{}`", creature.clipped_name()));
            let problem =
                problem.also(first.creature.name_span, "the first is here").help("Rename or remove one of them.");
            // A ritual that names either can't tell which is meant.
            self.problems.get_mut(first.entry).unwrap_or(&mut problems).push(problem);
        }
        let mistakes = problems.len();
        self.problems.push(problems);
        self.texts.push(text);
        mistakes
    }
}
