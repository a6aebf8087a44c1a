//! What the editor shows. Offsets count UTF-16 units, as JavaScript's do.

use ritewright::casting;
use ritewright::diagnostic::{Diagnostic, Fix, Span};
use ritewright::script::Scope;
use ritewright::tools::editor::{self, Ruler, Unit};
use ritewright::tools::explain::Block;
use ritewright::words::phrasing::capitalized;
use serde::Serialize;
use tsify::Tsify;

/// More would only bury the first, which is the one to mend.
const MOST_PROBLEMS: usize = 100;

#[derive(Serialize, Tsify)]
pub struct Checked {
    /// Start, end and style of each stretch to colour.
    pub marks: Vec<(usize, usize, &'static str)>,
    /// The first of them.
    pub problems: Vec<Problem>,
    pub errors: usize,
    pub warnings: usize,
    pub rituals: Vec<Stretch>,
}

/// Words that stand for a stretch of the script, or are to replace it.
#[derive(Serialize, Tsify)]
pub struct Stretch {
    pub from: usize,
    pub to: usize,
    pub text: String,
}

#[derive(Serialize, Tsify)]
pub struct Problem {
    pub code: &'static str,
    #[tsify(type = "\"error\" | \"warning\"")]
    pub severity: &'static str,
    pub line: usize,
    /// The place, and the message.
    pub at: Stretch,
    /// What the command writes under this place and any other.
    pub notes: Vec<String>,
    pub help: String,
    /// What to call the fix, and the edit.
    pub fix: Option<(String, Stretch)>,
}

#[derive(Serialize, Tsify)]
pub struct Completions {
    pub from: usize,
    pub to: usize,
    pub items: Vec<Completion>,
}

#[derive(Serialize, Tsify)]
pub struct Completion {
    pub name: String,
    pub text: String,
    pub detail: String,
    pub help: &'static str,
}

#[derive(Serialize, Tsify)]
pub struct Hover {
    /// The place, and the title.
    pub at: Stretch,
    pub paragraphs: Vec<Paragraph>,
}

#[derive(Serialize, Tsify)]
pub struct Paragraph {
    pub text: String,
    pub is_script: bool,
}

fn ruler<'s>(scope: &Scope<'s>) -> Ruler<'s> {
    Ruler::new(scope.scripts[0].source(), Unit::Utf16)
}

fn stretch(ruler: &mut Ruler<'_>, span: Span, text: impl Into<String>) -> Stretch {
    Stretch { from: ruler.count(span.start as usize), to: ruler.count(span.end as usize), text: text.into() }
}

fn byte_at(scope: &Scope<'_>, offset: usize) -> usize {
    Unit::Utf16.offset(scope.scripts[0].source().text(), offset)
}

pub fn check(scope: &Scope<'_>) -> Checked {
    let (problems, mut ruler) = (casting::check(scope, |_| true), ruler(scope));
    let errors = problems.iter().filter(|problem| problem.is_error()).count();
    let marks = editor::highlights(scope, 0)
        .into_iter()
        .map(|mark| (ruler.count(mark.span.start as usize), ruler.count(mark.span.end as usize), mark.style.name()));
    let marks = marks.collect();
    let rituals = scope.rituals.iter().enumerate();
    Checked {
        marks,
        rituals: rituals.map(|(place, ritual)| stretch(&mut ruler, scope.span(place), ritual.name.clipped())).collect(),
        errors,
        warnings: problems.len() - errors,
        problems: problems.into_iter().take(MOST_PROBLEMS).map(|found| problem(scope, &mut ruler, found)).collect(),
    }
}

fn problem(scope: &Scope<'_>, ruler: &mut Ruler<'_>, found: Diagnostic) -> Problem {
    let Diagnostic { code, span, message, note, also, help, fix } = found;
    let source = scope.scripts[0].source();
    let line = |span: Span| source.position(span.start as usize).line;
    let fix_title = |fix: &Fix| fix.title(source.text());
    let lone = note.iter().filter(|_| also.is_none()).map(|note| capitalized(note) + ".").collect();
    let notes = also.map(|(other, its_note)| {
        let own = note.map(|note| (line(span), note));
        let mut notes: Vec<(usize, String)> = [(line(other), its_note)].into_iter().chain(own).collect();
        notes.sort_by_key(|(line, _)| *line);
        notes.into_iter().map(|(line, note)| format!("Line {line}: {note}.")).collect()
    });
    Problem {
        code: code.name,
        severity: code.severity.name(),
        line: line(span),
        at: stretch(ruler, span, message),
        notes: notes.unwrap_or(lone),
        help,
        fix: fix.map(|fix| (fix_title(&fix), stretch(ruler, fix.span, fix.text))),
    }
}

pub fn complete(scope: &Scope<'_>, offset: usize) -> Option<Completions> {
    let found = editor::complete(scope, 0, byte_at(scope, offset))?;
    let Stretch { from, to, .. } = stretch(&mut ruler(scope), found.span, "");
    let items = found.items.into_iter();
    let items = items.map(|item| Completion { name: item.name, text: item.text, detail: item.detail, help: item.help });
    Some(Completions { from, to, items: items.collect() })
}

pub fn hover(scope: &Scope<'_>, offset: usize) -> Option<Hover> {
    let editor::Hover { span, page } = editor::hover(scope, 0, byte_at(scope, offset))?;
    let words = |text| Paragraph { text, is_script: false };
    let paragraphs = page.blocks.into_iter().flat_map(|block| match block {
        Block::Words(text) => vec![words(text)],
        Block::Script(text) => vec![Paragraph { text, is_script: true }],
        Block::List(items) => items.into_iter().map(words).collect(),
        Block::Table { rows, .. } => rows.into_iter().map(|(name, text)| words(format!("`{name}` {text}"))).collect(),
    });
    Some(Hover { at: stretch(&mut ruler(scope), span, page.title), paragraphs: paragraphs.collect() })
}
