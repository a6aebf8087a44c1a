//! From spans to the places that the editor knows them by.

use std::collections::HashMap;

use gen_lsp_types::{Location, Position, Range, Uri};
use ritewright::diagnostic::Span;
use ritewright::syntax::Source;
use ritewright::tools::editor::{Ruler, Unit};

use super::project::Project;

pub struct Locator<'p> {
    project: &'p Project,
    is_of_journal: bool,
    unit: Unit,
    rulers: HashMap<u32, Ruler<'p>>,
}

impl<'p> Locator<'p> {
    pub fn new(project: &'p Project, unit: Unit) -> Locator<'p> {
        Locator { project, is_of_journal: false, unit, rulers: HashMap::new() }
    }

    /// For spans that lie in the project's journal.
    pub fn of_journal(project: &'p Project, unit: Unit) -> Locator<'p> {
        Locator { is_of_journal: true, ..Locator::new(project, unit) }
    }

    fn file(&self, file: u32) -> (&'p Uri, &'p Source) {
        let Project { scripts, members, journal, .. } = self.project;
        match journal.as_ref().filter(|_| self.is_of_journal) {
            Some((member, source)) => (&member.uri, source),
            None => (&members[file as usize].uri, scripts[file as usize].source()),
        }
    }

    pub fn uri(&self, file: u32) -> &'p Uri {
        self.file(file).0
    }

    pub fn position(&mut self, file: u32, offset: usize) -> Position {
        let source = self.file(file).1;
        let place = self.rulers.entry(file).or_insert_with(|| Ruler::new(source, self.unit)).place(offset);
        Position { line: place.line as u32, character: place.column as u32 }
    }

    pub fn range(&mut self, span: Span) -> Range {
        Range { start: self.position(span.file, span.start as usize), end: self.position(span.file, span.end as usize) }
    }

    pub fn location(&mut self, span: Span) -> Location {
        Location { uri: self.uri(span.file).clone(), range: self.range(span) }
    }
}
