//! Drawing a finding with miette, which is given only the clipped, cleaned lines that it shows.

use std::fmt::{self, Display};
use std::ops::Range;

use miette::{
    GraphicalReportHandler, GraphicalTheme, LabeledSpan, MietteError, MietteSpanContents, SourceCode, SourceSpan,
    SpanContents,
};
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::Finding;
use super::terminal::{WIDTH, clean, wrap};
use crate::diagnostic::Span;
use crate::syntax::{Position, Source};

/// The columns left for a line, beside its number.
const LINE_WIDTH: usize = WIDTH - 10;
/// The columns left for a note, at least.
const NOTE_WIDTH: usize = 18;

/// One line of a script, or the part of it around a span.
#[derive(Clone, Debug)]
pub struct Snippet {
    file: String,
    pub position: Position,
    text: String,
    marked: Range<usize>,
    note: Option<String>,
}

impl Snippet {
    pub fn new(source: &Source, span: Span, note: Option<String>) -> Snippet {
        let position = source.position(span.start as usize);
        let (line, line_start) = (source.line_text(position.line), source.line_range(position.line).start);
        let within = |offset: u32| (offset as usize - line_start).min(line.len());
        let (before, marked, after) =
            (&line[..within(span.start)], &line[within(span.start)..within(span.end)], &line[within(span.end)..]);
        let marked = fit(marked.chars(), LINE_WIDTH - 16);
        let note_room = if note.is_some() { NOTE_WIDTH + marked.width() / 2 } else { 0 };
        let before: String =
            fit(before.chars().rev(), LINE_WIDTH - note_room.max(marked.width() + 1)).chars().rev().collect();
        let after = fit(after.chars(), LINE_WIDTH.saturating_sub(before.width() + marked.width()));
        let text = [before.as_str(), &marked, &after].concat();
        Snippet {
            file: source.name().to_owned(),
            position,
            text,
            marked: before.len()..before.len() + marked.len(),
            note,
        }
    }

    fn label(&self, offset: usize, is_primary: bool) -> LabeledSpan {
        let middle = self.text[..self.marked.start].width() + self.text[self.marked.clone()].width() / 2;
        let note = self
            .note
            .as_ref()
            .map(|note| wrap(note, LINE_WIDTH.saturating_sub(middle + 2).max(NOTE_WIDTH - 2)).join("\n"));
        let span = offset + self.marked.start..offset + self.marked.end;
        if is_primary { LabeledSpan::new_primary_with_span(note, span) } else { LabeledSpan::new_with_span(note, span) }
    }
}

/// As many letters as fit in `width` columns, cleaned, with `…` for the rest.
fn fit(mut letters: impl Iterator<Item = char>, width: usize) -> String {
    let (mut kept, mut used) = (String::new(), 0);
    while let Some(letter) = letters.next() {
        used += letter.width().unwrap_or(1).max(1);
        if used >= width && (used > width || letters.next().is_some()) {
            kept.push('…');
            break;
        }
        kept.push(letter);
    }
    clean(&kept).into_owned()
}

/// A finding as miette sees it. Its source is the snippets' lines, laid end to end.
#[derive(Debug)]
struct Drawn<'f> {
    finding: &'f Finding,
    /// Each snippet, where its line starts, and whether it is the finding's own.
    lines: Vec<(&'f Snippet, usize, bool)>,
}

pub fn draw(finding: &Finding, out: &mut String) {
    let mut snippets: Vec<(&Snippet, bool)> =
        finding.also.iter().map(|also| (also, false)).chain([(&finding.snippet, true)]).collect();
    snippets.sort_by_key(|(snippet, _)| (snippet.file != finding.file, snippet.position));
    let mut lines: Vec<(&Snippet, usize, bool)> = Vec::new();
    for (snippet, is_own) in snippets.into_iter().filter(|(snippet, _)| !snippet.text.is_empty()) {
        let is_same_line = |last: &Snippet| {
            (&last.file, last.position.line, &last.text) == (&snippet.file, snippet.position.line, &snippet.text)
        };
        let offset = lines
            .last()
            .map_or(0, |(last, offset, _)| if is_same_line(last) { *offset } else { offset + last.text.len() + 2 });
        lines.push((snippet, offset, is_own));
    }
    let handler = GraphicalReportHandler::new_themed(GraphicalTheme::unicode())
        .with_width(WIDTH)
        .with_context_lines(0)
        .with_links(false);
    let handler = handler
        .with_word_splitter(textwrap::WordSplitter::NoHyphenation)
        .with_word_separator(textwrap::WordSeparator::AsciiSpace);
    // Writing to a string can't fail.
    let _ = handler.render_report(out, &Drawn { finding, lines });
}

impl SourceCode for Drawn<'_> {
    fn read_span<'a>(
        &'a self,
        span: &SourceSpan,
        _: usize,
        _: usize,
    ) -> Result<Box<dyn SpanContents<'a> + 'a>, MietteError> {
        // A span over both lines is refused, which keeps miette from drawing them as neighbours.
        let holds = |(snippet, offset, _): &&(&Snippet, usize, bool)| {
            *offset <= span.offset() && span.offset() + span.len() <= offset + snippet.text.len()
        };
        let (snippet, offset, _) =
            self.lines.iter().filter(holds).max_by_key(|(.., is_own)| *is_own).ok_or(MietteError::OutOfBounds)?;
        let (name, Position { line, column }) = (clean(&snippet.file).into_owned(), snippet.position);
        let whole = (*offset, snippet.text.len()).into();
        Ok(Box::new(MietteSpanContents::new_named(name, snippet.text.as_bytes(), whole, line - 1, column - 1, 1)))
    }
}

impl Display for Drawn<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let has_place = self.lines.iter().any(|(.., is_own)| *is_own);
        let place =
            if has_place { String::new() } else { format!("{}:{}: ", self.finding.file, self.finding.start.line) };
        out.write_str(&clean(&(place + &self.finding.message)))
    }
}

impl std::error::Error for Drawn<'_> {}

impl miette::Diagnostic for Drawn<'_> {
    fn code<'a>(&'a self) -> Option<Box<dyn Display + 'a>> {
        Some(Box::new(format!("{}: {}", self.finding.code.severity.name(), self.finding.code.name)))
    }

    fn severity(&self) -> Option<miette::Severity> {
        Some(if self.finding.is_error() { miette::Severity::Error } else { miette::Severity::Warning })
    }

    fn help<'a>(&'a self) -> Option<Box<dyn Display + 'a>> {
        Some(Box::new(clean(&self.finding.help)))
    }

    fn source_code(&self) -> Option<&dyn SourceCode> {
        Some(self)
    }

    fn labels(&self) -> Option<Box<dyn Iterator<Item = LabeledSpan> + '_>> {
        Some(Box::new(self.lines.iter().map(|(snippet, offset, is_own)| snippet.label(*offset, *is_own))))
    }
}
