//! An entry, with what is needed to make sense of its lines.

use crate::rules::System;
use crate::script::fields::Context;
use crate::script::{Dialect, Entry, EntryKind, Field, Labels, Scope, Script};
use crate::syntax::Value;
use crate::systems;

pub struct Passage<'s, 'a> {
    pub scope: &'s Scope<'a>,
    pub file: u32,
    pub entry: &'a Entry,
    /// Its place among the scope's rituals, if it is one.
    pub ritual: Option<usize>,
    /// A ritual's own, or for a character the campaign's.
    pub dialect: Option<&'static Dialect>,
    pub fields: Vec<Field<'a>>,
}

impl<'s, 'a> Passage<'s, 'a> {
    pub fn new(scope: &'s Scope<'a>, file: u32, entry: &'a Entry) -> Passage<'s, 'a> {
        let by_place = (file, entry.lines.start);
        let ritual = scope.rituals.binary_search_by_key(&by_place, |each| (each.file, each.entry.lines.start)).ok();
        let dialect = ritual.and_then(|ritual| scope.dialect_of(ritual));
        let fields = scope.gather(entry, file, dialect).fields;
        let dialect = if entry.kind == EntryKind::Character { scope.defaults.dialect } else { dialect };
        Passage { scope, file, entry, ritual, dialect, fields }
    }

    pub fn all(scope: &'s Scope<'a>, file: u32) -> impl Iterator<Item = Passage<'s, 'a>> {
        scope.scripts[file as usize].entries().iter().map(move |entry| Passage::new(scope, file, entry))
    }

    /// The entry that `offset` is in. The empty line after a file's last line end belongs to its last entry.
    pub fn at(scope: &'s Scope<'a>, file: u32, offset: usize) -> Option<Passage<'s, 'a>> {
        let script = &scope.scripts[file as usize];
        let line = script.lines().partition_point(|line| line.start as usize <= offset).checked_sub(1)?;
        let entry = script.entries().get(script.entries().partition_point(|entry| entry.lines.end <= line))?;
        entry.lines.contains(&line).then(|| Passage::new(scope, file, entry))
    }

    pub fn script(&self) -> &'a Script {
        &self.scope.scripts[self.file as usize]
    }

    /// The heading's label as it is typed, and what follows it.
    pub fn heading(&self) -> (Value<'a>, Value<'a>) {
        self.script().heading(self.entry, self.file)
    }

    pub fn labels(&self) -> &'static Labels {
        Context { language: self.scope.language, entry: self.entry.kind, dialect: self.dialect }.labels()
    }

    /// Its system or, while that isn't known, all of them.
    pub fn systems(&self) -> impl Iterator<Item = &'static System> + use<> {
        let dialect = self.dialect;
        systems::ALL.iter().copied().filter(move |system| dialect.is_none_or(|own| *own == system.dialect))
    }
}
