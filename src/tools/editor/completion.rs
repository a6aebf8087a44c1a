//! What could be typed next: a label at the start of a line, and after it the words that label takes.

use rustc_hash::FxHashSet;

use super::hover::stats;
use super::meaning::{Meaning, choices};
use super::passage::Passage;
use crate::diagnostic::{Report, Span};
use crate::script::creature::{Mark, StatKind};
use crate::script::{Field, Kind, Label, Scope, WhatIf, common};
use crate::syntax::{Line, LineKind, Marker, Value, spellings};
use crate::words::{Key, fold_name};

/// No name or keyword is looked for further back than this many words.
const MOST_WORDS: usize = 8;

#[derive(Clone, Debug)]
pub struct Completions {
    /// The text that a chosen item replaces. It lies within one line, and holds the cursor.
    pub span: Span,
    /// Those that fit what is typed so far, best first. There is at least one.
    pub items: Vec<Completion>,
}

#[derive(Clone, Debug)]
pub struct Completion {
    /// What the menu shows.
    pub name: String,
    /// What goes in the script.
    pub text: String,
    pub kind: CompletionKind,
    /// A few words to show beside it.
    pub detail: String,
    /// A sentence or two, with `code` in backticks. These are never the author's words.
    pub help: &'static str,
    /// Other spellings that find it.
    also: Vec<&'static str>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CompletionKind {
    Heading,
    Label,
    Keyword,
    Character,
    Ritual,
}

impl Completion {
    fn new(kind: CompletionKind, name: impl Into<String>) -> Completion {
        let name = name.into();
        Completion { text: name.clone(), name, kind, detail: String::new(), help: "", also: Vec::new() }
    }

    fn keyword(name: impl Into<String>) -> Completion {
        Completion::new(CompletionKind::Keyword, name)
    }

    /// How well it fits, lower being better: its start, then a later word's, then another spelling's.
    fn fit(&self, typed: &str) -> Option<u8> {
        let name = fold_name(&self.name);
        match () {
            () if name.starts_with(typed) => Some(0),
            () if name.match_indices([' ', '-']).any(|(at, _)| name[at + 1..].starts_with(typed)) => Some(1),
            () => self.also.iter().any(|spelling| fold_name(spelling).starts_with(typed)).then_some(2),
        }
    }
}

pub fn complete(scope: &Scope<'_>, file: u32, offset: usize) -> Option<Completions> {
    let script = &scope.scripts[file as usize];
    let (text, lines) = (script.text(file), script.lines());
    let passage = Passage::at(scope, file, offset);
    let Some(line) = lines.get(lines.partition_point(|line| (line.end as usize) < offset)) else {
        let is_script = !script.source().is_markdown() && !script.is_refused();
        return fitting(&labels(passage.as_ref(), None), text.slice(offset..offset)).filter(|_| is_script);
    };
    let comment = line.comment(text);
    let is_in_comment = !comment.text.is_empty() && offset > comment.span().start as usize;
    if offset < line.start as usize || is_in_comment || !matches!(line.kind, LineKind::Text | LineKind::Blank) {
        return None;
    }
    let typed_from = |value: Value<'_>| text.slice(offset.min(value.span().start as usize)..offset);
    let field = line.label_and_value(text);
    if let Some((name, value)) = field.filter(|(name, _)| offset > name.span().end as usize) {
        let passage = passage?;
        let label = passage.labels().get(Key::of(name.text))?;
        let is_after_colon = text.text[name.span().end as usize..offset].contains(':');
        let mut found = value_of(&passage, label, typed_from(value)).filter(|_| is_after_colon)?;
        if text.text[..found.span.start as usize].ends_with(':') {
            found.items.iter_mut().for_each(|item| item.text.insert(0, ' '));
        }
        return Some(found);
    }
    let typed = typed_from(field.map_or(line.body(text), |(name, _)| name));
    let mut as_value = None;
    if let Some(passage) = &passage
        && let Some(label) = label_over(passage, line)
    {
        if label.is_prose() {
            return None;
        }
        as_value = value_of(passage, label, typed).filter(|_| field.is_none());
    }
    as_value.or_else(|| {
        let mut found = fitting(&labels(passage.as_ref(), Some(line)), typed)?;
        if let Some((name, _)) = field {
            found.span.end = name.span().end;
            found.items.iter_mut().for_each(|item| item.text.clone_from(&item.name));
        }
        Some(found)
    })
}

/// The label that this line is bulleted or indented under.
fn label_over(passage: &Passage<'_, '_>, line: &Line) -> Option<&'static Label> {
    let field = passage.fields.iter().rfind(|field| field.name.span().start < line.start)?;
    let lines = passage.script().lines();
    let above = &lines[lines.partition_point(|above| above.end < field.name.span().start)];
    let takes_bare_lines = field.label.is_prose() || field.label.is_list;
    (above.holds(line) && (line.marker == Marker::Bullet || takes_bare_lines)).then_some(field.label)
}

fn fitting(all: &[Completion], typed: Value<'_>) -> Option<Completions> {
    let folded = fold_name(typed.text);
    let mut seen: FxHashSet<&str> = FxHashSet::default();
    let fits = all.iter().filter_map(|item| Some((item.fit(&folded)?, item)));
    let mut fits: Vec<(u8, &Completion)> = fits.filter(|(_, item)| seen.insert(&item.name)).collect();
    fits.sort_by_key(|(fit, _)| *fit);
    let items: Vec<Completion> = fits.into_iter().map(|(_, item)| item.clone()).collect();
    (!items.is_empty()).then(|| Completions { span: typed.span(), items })
}

/// The labels that the entry could still take, and the headings that would start another.
fn labels(passage: Option<&Passage<'_, '_>>, line: Option<&Line>) -> Vec<Completion> {
    let item = |kind: CompletionKind, label: &'static Label| Completion {
        text: format!("{}: ", label.name),
        detail: label.example.to_owned(),
        help: label.help,
        also: label.spellings().collect(),
        ..Completion::new(kind, label.name)
    };
    let mut items = Vec::new();
    if let Some(passage) = passage {
        let is_elsewhere =
            |field: &&Field<'_>| !line.is_some_and(|line| line.span(passage.file).contains(field.name.span()));
        let is_given = |label: &Label| passage.fields.iter().filter(is_elsewhere).any(|field| field.label == label);
        let mut own: Vec<&'static Label> = passage.labels().all().to_vec();
        own.retain(|label| (label.is_list || !is_given(label)) && !common::HEADINGS.contains(label));
        // Until a ritual has a system, that is the line that it needs most.
        own.sort_by_key(|label| passage.dialect.is_some() || **label != common::SYSTEM);
        items.extend(own.into_iter().map(|label| item(CompletionKind::Label, label)));
    }
    items.extend(common::HEADINGS.map(|label| item(CompletionKind::Heading, label)));
    items
}

/// `typed` is the value up to the cursor.
fn value_of(passage: &Passage<'_, '_>, label: &'static Label, typed: Value<'_>) -> Option<Completions> {
    if *label == common::BASED_ON {
        return fitting(
            &other_rituals(passage),
            typed.from(typed.text.len() - typed.text.trim_start_matches('[').len()),
        );
    }
    let part_start = typed.text.rfind([',', ';', '(']).map_or(0, |at| at + 1);
    let part = typed.from(typed.text.len() - typed.text[part_start..].trim_start_matches([' ', '\t', '[']).len());
    if label.shares_line && part_start > 0 {
        return on_shared_line(passage, label, part);
    }
    let all = match label.kind {
        Kind::Creature | Kind::Creatures => creature_words(passage, label, part_start == 0),
        Kind::Rating => {
            return fitting(&rungs(passage, label), typed).filter(|_| typed.text.is_empty());
        }
        Kind::Prose | Kind::NumberedProse => return fitting(&keywords(passage, label), typed),
        _ if *label == common::TAGS => other_tags(passage),
        _ => keywords(passage, label),
    };
    // The longest run of words that begins something: `6 mil` offers `militia`, and `Brom and Ti` offers `Tilly`.
    let word_starts = part.text.rmatch_indices([' ', '[']).map(|(at, _)| at + 1).filter(|&at| at < part.text.len());
    let starts: Vec<usize> = word_starts.take(MOST_WORDS).chain([0]).collect();
    starts.into_iter().rev().find_map(|start| fitting(&all, part.from(start)))
}

/// After `R: Touch, ` comes another label that can share the line, and then its value.
fn on_shared_line(passage: &Passage<'_, '_>, first: &'static Label, part: Value<'_>) -> Option<Completions> {
    let sharing = |name: &str| passage.labels().get(Key::of(name)).filter(|label| label.shares_line);
    if let Some((name, value)) = part.text.split_once(':') {
        return value_of(passage, sharing(name)?, part.from(part.text.len() - value.trim_start().len()));
    }
    // After a rating's comma, most often its reason is being typed.
    if first.kind == Kind::Rating {
        return None;
    }
    let mut items = labels(Some(passage), None);
    items.retain(|item| sharing(&item.name).is_some());
    let closers = passage.fields.iter().filter_map(|field| field.label.closed_by);
    items.extend(closers.flat_map(|closer| keywords(passage, closer)));
    fitting(&items, part)
}

fn keywords(passage: &Passage<'_, '_>, label: &'static Label) -> Vec<Completion> {
    let item = |(name, meaning): (&'static str, Meaning)| {
        let (help, also) = match meaning {
            Meaning::System(system) => (system.about, system.dialect.also),
            Meaning::Rule(_, rule) => (rule.help, rule.also),
            Meaning::Code(code) => (code.summary, ""),
            _ => (label.help, ""),
        };
        Completion { help, also: spellings(also).collect(), ..Completion::keyword(name) }
    };
    choices(passage, label).into_iter().map(item).collect()
}

/// Each rating, with an example of it.
fn rungs(passage: &Passage<'_, '_>, label: &'static Label) -> Vec<Completion> {
    let guides = passage.systems().flat_map(|system| system.guides).filter(|guide| guide.label == label);
    let rungs = guides.flat_map(|guide| guide.ladder.iter().enumerate().map(move |rung| (guide.text, rung)));
    let item = |(help, (rating, example)): (&'static str, (usize, &&str))| Completion {
        detail: (*example).to_owned(),
        help,
        ..Completion::keyword(rating.to_string())
    };
    rungs.map(item).collect()
}

fn other_rituals(passage: &Passage<'_, '_>) -> Vec<Completion> {
    let others = passage.scope.rituals.iter().enumerate().filter(|(place, _)| Some(*place) != passage.ritual);
    let names = others.map(|(_, ritual)| ritual.name.text).filter(|name| !name.is_empty());
    names.map(|name| Completion::new(CompletionKind::Ritual, name)).collect()
}

fn other_tags(passage: &Passage<'_, '_>) -> Vec<Completion> {
    let others = (0..passage.scope.rituals.len()).filter(|&place| Some(place) != passage.ritual);
    let sheets = others.filter_map(|place| passage.scope.sheet(place, WhatIf::NONE, &mut Report::default()));
    sheets.flat_map(|sheet| sheet.tags()).map(Completion::keyword).collect()
}

/// A creature starts with a name. After that come its keywords, stats and class, or the next name.
fn creature_words(passage: &Passage<'_, '_>, label: &'static Label, is_first_part: bool) -> Vec<Completion> {
    let is_enrolling = *label == common::CHARACTER;
    let mut items = Vec::new();
    if !is_enrolling && (is_first_part || label.kind == Kind::Creatures) {
        items.extend(passage.scope.roster.characters.iter().map(|character| Completion {
            text: character.creature.typed_name(),
            detail: stats(character),
            ..Completion::new(CompletionKind::Character, character.creature.name.as_ref())
        }));
    }
    if is_first_part {
        return items;
    }
    let spelt = |name: &'static str, row: &'static str| Completion {
        also: spellings(row).collect(),
        ..Completion::keyword(name)
    };
    let marked = |mark: &&Mark| spelt(mark.name, mark.spellings);
    items.extend(label.marks.iter().map(marked));
    for vocabulary in passage.systems().map(|system| &system.dialect.vocabulary) {
        items.extend(vocabulary.marks.iter().filter(|mark| is_enrolling && mark.is_lasting).map(marked));
        let used =
            vocabulary.stats.iter().filter(|stat| !matches!(stat.kind, StatKind::Unused | StatKind::UnusedWords));
        items.extend(
            used.map(|stat| Completion { detail: stat.example.to_owned(), ..spelt(stat.name, stat.spellings) }),
        );
        items.extend(vocabulary.classes.iter().filter_map(|row| Some(spelt(spellings(row).next()?, row))));
    }
    items
}
