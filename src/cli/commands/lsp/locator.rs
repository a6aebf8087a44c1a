//! From spans to the places that the editor knows them by.

use std::collections::HashMap;

use gen_lsp_types::{Location, Position, Range, Uri};
use ritewright::diagnostic::Span;
use ritewright::syntax::Source;
use ritewright::tools::editor::{Ruler, Unit};

use super::project::Project;

pub struct Locator<'p> {
    project: &'p Project,
    unit: Unit,
    rulers: HashMap<u32, Ruler<'p>>,
}

impl<'p> Locator<'p> {
    pub fn new(project: &'p Project, unit: Unit) -> Locator<'p> {
        Locator { project, unit, rulers: HashMap::new() }
    }

    /// The journal counts as the file after the last script.
    fn file(&self, file: u32) -> (&'p Uri, &'p Source) {
        let Project { scripts, members, journal, .. } = self.project;
        match journal.as_ref().filter(|_| file as usize == scripts.len()) {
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
