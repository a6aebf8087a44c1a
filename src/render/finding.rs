use super::snippet::Snippet;
use crate::diagnostic::{Code, Diagnostic, Severity, Span};
use crate::script::{Scope, WhatIf};
use crate::syntax::{Position, Source};

/// A diagnostic with its place spelt out. It needs its scripts no longer.
#[derive(Clone, Debug)]
pub struct Finding {
    pub code: &'static Code,
    pub file: String,
    pub start: Position,
    pub end: Position,
    pub message: String,
    pub help: String,
    /// `--fix` would mend it.
    pub is_fixable: bool,
    pub(super) snippet: Snippet,
    pub(super) also: Option<Snippet>,
}

impl Finding {
    /// `source_of` gives the text that a span's file number stands for.
    pub fn new<'s>(diagnostic: Diagnostic, source_of: impl Fn(u32) -> &'s Source) -> Finding {
        let Diagnostic { code, span, message, note, also, help, fix } = diagnostic;
        let source = source_of(span.file);
        let snippet = Snippet::new(source, span, note);
        let end = source.position(span.end as usize);
        let also = also.map(|(span, note): (Span, String)| Snippet::new(source_of(span.file), span, Some(note)));
        let is_fixable = fix.is_some_and(|fix| fix.is_sure);
        Finding {
            code,
            file: source.name().to_owned(),
            start: snippet.position,
            end,
            message,
            help,
            is_fixable,
            snippet,
            also,
        }
    }

    /// Diagnostics from a scope, and from a what-if laid over it.
    pub fn all(diagnostics: impl IntoIterator<Item = Diagnostic>, scope: &Scope<'_>, what_if: &WhatIf) -> Vec<Finding> {
        let source_of = |file: u32| scope.source(file, what_if).expect("a span lies in the scope or the what-if");
        diagnostics.into_iter().map(|diagnostic| Finding::new(diagnostic, source_of)).collect()
    }

    pub fn is_error(&self) -> bool {
        self.code.severity == Severity::Error
    }
}
