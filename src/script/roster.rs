use super::creature::{Creature, CreatureReader, Setting};
use super::fields::Gathered;
use super::{Audience, Field, Language, common, settings};
use crate::diagnostic::errors::{BAD_VALUE, DUPLICATE_LABEL, DUPLICATE_NAME};
use crate::diagnostic::{Diagnostic, Report};
use crate::syntax::Value;
use crate::words::phrasing::clipped;
use crate::words::{NameIndex, fold_name, without_article};

/// A longer name is found only once it is plain where it ends.
const LONGEST_SOUGHT: usize = 200;

/// The characters that rituals can call on by name.
#[derive(Default)]
pub struct Roster<'a> {
    pub characters: Vec<Character<'a>>,
    /// What is wrong with each `Character` entry.
    problems: Vec<Vec<Diagnostic>>,
    names: NameIndex,
    /// The most bytes in any folded name.
    longest_name: usize,
}

pub struct Character<'a> {
    pub creature: Creature<'a>,
    pub audience: Audience,
    pub formerly: Vec<Value<'a>>,
    pub notes: Vec<String>,
    entry: usize,
}

impl<'a> Roster<'a> {
    /// The character of this name, with or without its article.
    pub fn find(&self, name: &str) -> Option<usize> {
        self.names.get(&fold_name(without_article(name)))
    }

    /// A character whose name is a slip away from this one, or holds it, or is held by it.
    pub fn similar(&self, name: &str) -> Option<&Character<'a>> {
        (!self.characters.is_empty())
            .then(|| self.names.similar(&fold_name(name)))?
            .map(|place| &self.characters[place])
    }

    pub fn nearest(&self, name: &str) -> Option<&Character<'a>> {
        self.names.nearest(&fold_name(without_article(name))).map(|place| &self.characters[place])
    }

    /// Whether text of this length could be a name here, allowing for markup and accents.
    pub(super) fn could_name(&self, length: usize) -> bool {
        length <= (self.longest_name * 3 + 8).min(LONGEST_SOUGHT) && !self.characters.is_empty()
    }

    pub fn problems(&self) -> impl Iterator<Item = &Diagnostic> {
        self.problems.iter().flatten()
    }

    /// What is wrong with the entry that a character comes from.
    pub fn problems_of(&self, character: usize) -> &[Diagnostic] {
        &self.problems[self.characters[character].entry]
    }

    /// Adds an entry's characters, and gives its number of mistakes.
    pub(super) fn add(&mut self, gathered: Gathered<'a>, heading: Value<'a>, language: &Language) -> usize {
        let mut report = Report { diagnostics: gathered.problems };
        let mut described = self.characters.len()..self.characters.len();
        let mut has_audience = false;
        if !gathered.fields.iter().any(|field| *field.label == common::CHARACTER && !field.is_empty) {
            let help = format!("Name someone, as in {}.", common::CHARACTER.sample());
            report.push(BAD_VALUE.at(heading.span(), "This character has no name").help(help));
        }
        for field in gathered.fields.iter().filter(|field| !field.is_empty) {
            if *field.label == common::CHARACTER {
                let first = self.characters.len();
                self.enrol(field, language, &mut report);
                (described, has_audience) = (first..self.characters.len(), false);
                continue;
            }
            let audience = (*field.label == common::AUDIENCE).then(|| report.take(settings::audience(field.value)));
            if audience.is_some() && std::mem::replace(&mut has_audience, true) {
                let problem = DUPLICATE_LABEL.at(field.value.span(), "This character has `Audience` twice");
                report.push(problem.help("Keep the one you want and delete the other."));
            }
            for character in &mut self.characters[described.clone()] {
                match audience {
                    Some(audience) => character.audience = audience.unwrap_or_default(),
                    None if *field.label == common::FORMERLY => character.formerly.push(field.value),
                    None => character.notes.push(field.prose()),
                }
            }
        }
        let mistakes = report.diagnostics.len();
        self.problems.push(report.diagnostics);
        mistakes
    }

    fn enrol(&mut self, field: &Field<'a>, language: &Language, report: &mut Report) {
        let setting = Setting { words: language.words(None), roster: None, marks: &[] };
        let mut creatures = CreatureReader::read(field, setting, report);
        // `Ben, level 1, 6 HPP` would otherwise enrol a band of six.
        let is_stray = |creature: &mut Creature<'_>| !creature.has_parts() && !creature.is_broken;
        for stray in creatures.extract_if(1.min(creatures.len()).., is_stray) {
            let problem = BAD_VALUE.at(
                stray.span,
                format!("I can't tell whether `{}` is a stat or another character", clipped(&stray.shown())),
            );
            report.push(
                problem
                    .help("Check its spelling, or give it a `Character` line of its own. A remark goes in brackets."),
            );
        }
        for creature in creatures {
            let name = fold_name(&creature.name);
            self.longest_name = self.longest_name.max(name.len());
            if let Some(first) = self.names.insert(name, self.characters.len()) {
                let first = &self.characters[first];
                let problem = DUPLICATE_NAME
                    .at(creature.name_span, format!("Two characters are called `{}`", creature.clipped_name()));
                let problem =
                    problem.also(first.creature.name_span, "the first is here").help("Rename or remove one of them.");
                // A ritual that names either can't tell which is meant.
                match self.problems.get_mut(first.entry) {
                    Some(problems) => problems.push(problem),
                    None => report.push(problem),
                }
                continue;
            }
            let (audience, entry) = (Audience::Gm, self.problems.len());
            self.characters.push(Character { creature, audience, formerly: Vec::new(), notes: Vec::new(), entry });
        }
    }
}
