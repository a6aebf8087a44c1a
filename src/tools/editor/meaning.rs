//! What each piece of an entry stands for. Colours, hovers and links all start from here.

use super::passage::Passage;
use crate::diagnostic::{Code, Report, Severity, Span};
use crate::rules::System;
use crate::script::creature::{Conditions, Creature};
use crate::script::{EntryKind, Field, HouseRule, Kind, Label, Reader, Scope, WhatIf, common};
use crate::syntax::{Lexicon, TokenKind, Value};
use crate::systems;
use crate::words::Key;

#[derive(Clone, Copy)]
pub enum Meaning {
    Heading(&'static Label),
    Label(&'static Label),
    /// By its place in the scope.
    Ritual(usize),
    /// By its place in the roster.
    Character(usize),
    Campaign,
    /// A creature's name that isn't in the roster.
    Stranger,
    System(&'static System),
    Rule(&'static System, &'static HouseRule),
    Code(&'static Code),
    Keyword,
    Number,
    Prose,
}

/// The piece that `offset` is in, or else just after.
pub fn meaning_at(scope: &Scope<'_>, file: u32, offset: usize) -> Option<(Span, Meaning)> {
    let pieces = meanings(&Passage::at(scope, file, offset)?);
    pieces.into_iter().rfind(|(span, _)| (span.start as usize..=span.end as usize).contains(&offset))
}

/// The entry's pieces, in order. None is empty, and none overlaps another.
pub fn meanings(passage: &Passage<'_, '_>) -> Vec<(Span, Meaning)> {
    let mut pieces = Pieces { passage, found: Vec::new() };
    pieces.heading();
    pieces.creatures();
    passage.fields.iter().for_each(|field| pieces.field(field));
    // Of two that start together the first found stays, so a number inside a name is part of the name.
    let mut found = pieces.found;
    found.retain(|(span, _)| span.start < span.end);
    found.sort_by_key(|(span, _)| span.start);
    found.dedup_by(|(later, _), (kept, _)| later.start < kept.end);
    found
}

/// The fixed words that a label's value may have.
pub fn choices(passage: &Passage<'_, '_>, label: &'static Label) -> Vec<(&'static str, Meaning)> {
    if *label == common::SYSTEM {
        systems::ALL.iter().map(|&system| (system.dialect.name, Meaning::System(system))).collect()
    } else if *label == common::RULE {
        let rules = |system: &'static System| {
            system.dialect.rules.iter().map(move |&rule| (rule.name, Meaning::Rule(system, rule)))
        };
        passage.systems().flat_map(rules).collect()
    } else if *label == common::ALLOW {
        let codes = passage.systems().flat_map(|system| system.dialect.codes);
        let codes = passage.scope.language.common_codes.iter().chain(codes);
        codes.filter(|code| code.severity == Severity::Warning).map(|&code| (code.name, Meaning::Code(code))).collect()
    } else {
        label.keywords.iter().map(|&keyword| (keyword, Meaning::Keyword)).collect()
    }
}

struct Pieces<'p, 's, 'a> {
    passage: &'p Passage<'s, 'a>,
    found: Vec<(Span, Meaning)>,
}

impl Pieces<'_, '_, '_> {
    fn heading(&mut self) {
        let Passage { scope, entry, ritual, .. } = *self.passage;
        let (label, name) = self.passage.heading();
        self.found.push((label.span(), Meaning::Heading(entry.heading)));
        self.found.extend(ritual.map(|ritual| (scope.rituals[ritual].name.span(), Meaning::Ritual(ritual))));
        self.found.extend((entry.kind == EntryKind::Campaign).then(|| (name.span(), Meaning::Campaign)));
    }

    /// The creatures as the reader finds them, so that a name is marked only where the roster really supplies it.
    fn creatures(&mut self) {
        let Passage { scope, file, entry, ritual, .. } = *self.passage;
        let (whole, characters) = (self.passage.script().span(entry, file), &scope.roster.characters);
        let first = characters.partition_point(|character| character.creature.name_span < whole);
        let enrolled = characters.iter().enumerate().skip(first);
        for (place, character) in enrolled.take_while(|(_, character)| whole.contains(character.creature.name_span)) {
            self.creature(&character.creature, Some(place), whole);
        }
        let (conditions, mut report) = (Conditions::default(), Report::default());
        let Some(sheet) = ritual.and_then(|ritual| scope.sheet(ritual, WhatIf::NONE, &mut report)) else { return };
        let mut reader = Reader::new(&sheet, &scope.roster, &conditions, &mut report);
        let has_creatures = |field: &&Field<'_>| matches!(field.label.kind, Kind::Creature | Kind::Creatures);
        for field in self.passage.fields.iter().filter(has_creatures).filter(|field| !field.is_empty) {
            for creature in reader.creatures_of(field) {
                self.creature(&creature, creature.character, whole);
            }
        }
    }

    fn creature(&mut self, creature: &Creature<'_>, character: Option<usize>, entry: Span) {
        if !creature.is_nameless {
            self.found.push((creature.name_span, character.map_or(Meaning::Stranger, Meaning::Character)));
        }
        let class = creature.class.filter(|class| !class.is_implied).map(|class| class.span);
        let parts = creature.scores.iter().map(|score| score.span).chain(creature.marks.iter().map(|mark| mark.span));
        // The parts that the roster brought are written elsewhere.
        for part in parts.chain(class).filter(|part| entry.contains(*part)) {
            let phrase = self.passage.script().text(entry.file).slice(part.range()).phrase();
            let words = (0..phrase.len()).filter(|&at| phrase.kind(at).is_word());
            self.found.extend(words.map(|at| (phrase.span(at), Meaning::Keyword)));
        }
    }

    fn field(&mut self, field: &Field<'_>) {
        let (scope, label, value) = (self.passage.scope, field.label, field.value);
        let typed = self.passage.labels().get(Key::of(field.name.text));
        self.found.extend(typed.map(|typed| (field.name.span(), Meaning::Label(typed))));
        let lines = [value].into_iter().chain(field.more.iter().copied());
        if field.is_empty {
            self.found.push((value.span(), Meaning::Keyword));
        } else if *label == common::SYSTEM {
            let system = scope.language.system_named(value.text).map(systems::of);
            self.found.extend(system.map(|system| (value.span(), Meaning::System(system))));
        } else if *label == common::BASED_ON {
            let base = scope.find(value.text).or_else(|| scope.find(value.text.trim_matches('_')));
            self.found.extend(base.map(|base| (value.span(), Meaning::Ritual(base))));
        } else if label.is_prose() {
            self.found.extend(lines.map(|line| (line.span(), Meaning::Prose)));
        } else if !label.keywords.is_empty() && value.text.chars().all(char::is_alphabetic) {
            // The label lists its keywords in one spelling each, and this may be another.
            self.found.push((value.span(), Meaning::Keyword));
        } else {
            let spelt = |(name, meaning): (&'static str, Meaning)| match meaning {
                Meaning::Rule(_, rule) => [(name, meaning), (rule.also, meaning)],
                _ => [(name, meaning), ("", meaning)],
            };
            let lexicon = Lexicon::new(choices(self.passage, label).into_iter().flat_map(spelt));
            lines.for_each(|line| self.words(line, &lexicon));
        }
    }

    fn words(&mut self, value: Value<'_>, lexicon: &Lexicon<Meaning>) {
        let phrase = value.phrase();
        for at in 0..phrase.len() {
            if let Some((meaning, end)) = lexicon.at(&phrase, at) {
                self.found.push((phrase.slice(at..end).span(), meaning));
            } else if matches!(phrase.kind(at), TokenKind::Number(_) | TokenKind::Dice) {
                self.found.push((phrase.span(at), Meaning::Number));
            }
        }
    }
}
