//! Colours that show how a script was read: a mistyped label or a name outside the roster gets none.

use super::meaning::{Meaning, meanings};
use super::passage::Passage;
use crate::diagnostic::Span;
use crate::script::Scope;
use crate::syntax::LineKind;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Highlight {
    pub span: Span,
    pub style: Style,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// The label that starts an entry.
    Heading,
    Label,
    /// A ritual's name, or the campaign's.
    Title,
    /// A name in the roster.
    Character,
    Keyword,
    /// A number, or dice.
    Number,
    Prose,
    Comment,
}

impl Style {
    pub fn name(self) -> &'static str {
        match self {
            Style::Heading => "heading",
            Style::Label => "label",
            Style::Title => "title",
            Style::Character => "character",
            Style::Keyword => "keyword",
            Style::Number => "number",
            Style::Prose => "prose",
            Style::Comment => "comment",
        }
    }

    fn of(meaning: Meaning) -> Option<Style> {
        Some(match meaning {
            Meaning::Heading(_) => Style::Heading,
            Meaning::Label(_) => Style::Label,
            Meaning::Ritual(_) | Meaning::Campaign => Style::Title,
            Meaning::Character(_) => Style::Character,
            Meaning::System(_) | Meaning::Rule(..) | Meaning::Code(_) | Meaning::Keyword => Style::Keyword,
            Meaning::Number => Style::Number,
            Meaning::Prose => Style::Prose,
            Meaning::Stranger => return None,
        })
    }
}

/// In order. Each lies within one line, none is empty, and none overlaps another.
pub fn highlights(scope: &Scope<'_>, file: u32) -> Vec<Highlight> {
    let script = &scope.scripts[file as usize];
    let pieces = Passage::all(scope, file).flat_map(|passage| meanings(&passage));
    let mut found: Vec<Highlight> =
        pieces.filter_map(|(span, meaning)| Some(Highlight { span, style: Style::of(meaning)? })).collect();
    let text = script.text(file);
    for (at, line) in script.lines().iter().enumerate() {
        let is_heading = || script.entries().binary_search_by_key(&at, |entry| entry.lines.start).is_ok();
        let comment = match line.kind {
            LineKind::Comment if !is_heading() => text.slice(line.span(file).range()).trim(),
            LineKind::Comment | LineKind::Text => line.comment(text),
            _ => continue,
        };
        found.extend((!comment.text.is_empty()).then(|| Highlight { span: comment.span(), style: Style::Comment }));
    }
    found.sort_by_key(|highlight| highlight.span);
    found
}
