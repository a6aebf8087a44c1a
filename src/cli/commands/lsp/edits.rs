//! The answers that change a script: formatting and fixes.

use std::collections::HashMap;
use std::time::Duration;

use gen_lsp_types as lsp;
use ritewright::casting;
use ritewright::diagnostic::{Diagnostic, Fix, Span};
use ritewright::tools::{fix, format};
use ritewright::words::phrasing::counted;
use similar::{DiffTag, TextDiff};

use super::answers::Subject;
use super::diagnostics;

/// After this long a diff settles for fewer and larger edits, which come to the same text.
const DIFF_PATIENCE: Duration = Duration::from_millis(200);

impl Subject<'_> {
    pub fn formatting(mut self, _: lsp::DocumentFormattingParams) -> Option<Vec<lsp::TextEdit>> {
        let formatted =
            (!self.scope.scripts[self.file as usize].is_refused()).then(|| format::format(&self.scope, self.file))?;
        Some(self.edits_towards(&formatted))
    }

    /// The fixes for the mistakes on the lines asked about, and one for all that `rite check --fix` would mend.
    pub fn fixes(mut self, params: lsp::CodeActionParams) -> Option<Vec<lsp::CodeActionResponse>> {
        let is_asked_for = |kinds: &[lsp::CodeActionKind]| {
            params.context.only.as_ref().map(|only| only.iter().any(|kind| kinds.contains(kind)))
        };
        let file = self.file;
        let mut problems = casting::check(&self.scope, |other| other == file);
        problems.retain(|problem| problem.span.file == file && problem.fix.is_some());
        let line_bytes = |at: lsp::Position| self.source.line_range(at.line as usize + 1);
        let lines = line_bytes(params.range.start).start..line_bytes(params.range.end).end;
        let is_here = |problem: &&Diagnostic| {
            (problem.span.start as usize) < lines.end && problem.span.end as usize >= lines.start
        };

        let mut actions = Vec::new();
        if is_asked_for(&[lsp::CodeActionKind::QuickFix, lsp::CodeActionKind::Empty]).unwrap_or(true) {
            actions.extend(problems.iter().filter(is_here).filter_map(|problem| self.quick_fix(problem)));
        }
        let sure = problems.iter().flat_map(|problem| &problem.fix).filter(|fix| fix.is_sure).count();
        let is_of_use = !actions.is_empty() && sure > 1;
        // Without every script of a campaign, a total that looks stale may be right.
        if is_asked_for(&[lsp::CodeActionKind::Source, lsp::CodeActionKind::SourceFixAll]).unwrap_or(is_of_use)
            && sure > 0
            && self.project.troubles.is_empty()
        {
            actions.push(self.fix_all());
        }
        Some(actions.into_iter().map(lsp::CodeActionResponse::CodeAction).collect())
    }

    fn quick_fix(&mut self, problem: &Diagnostic) -> Option<lsp::CodeAction> {
        let fix @ Fix { span, text, is_sure } = problem.fix.as_ref()?;
        let title = fix.title(self.scope.scripts[span.file as usize].source().text());
        let edit = lsp::TextEdit { range: self.locator.range(*span), new_text: text.clone() };
        Some(lsp::CodeAction {
            diagnostics: Some(vec![diagnostics::shown(problem, &mut self.locator, self.client)]),
            is_preferred: Some(*is_sure),
            ..self.action(title, lsp::CodeActionKind::QuickFix, span.file, vec![edit])
        })
    }

    fn fix_all(&mut self) -> lsp::CodeAction {
        let (mut scripts, file) = (self.project.scripts.clone(), self.file);
        let count = fix::fix(&mut scripts, |other| other == file)[file as usize];
        let edits = self.edits_towards(scripts[file as usize].source().text());
        let title = format!("Fix all that has one right answer ({})", counted(count, "mistake"));
        self.action(title, lsp::CodeActionKind::SourceFixAll, file, edits)
    }

    fn action(
        &self,
        title: String,
        kind: lsp::CodeActionKind,
        file: u32,
        edits: Vec<lsp::TextEdit>,
    ) -> lsp::CodeAction {
        let changes = Some(HashMap::from([(self.locator.uri(file).clone(), edits)]));
        let edit = Some(lsp::WorkspaceEdit { changes, ..Default::default() });
        lsp::CodeAction { title, kind: Some(kind), edit, ..Default::default() }
    }

    /// Only the lines that differ are replaced, so the cursor and the editor's marks stay where they are.
    fn edits_towards(&mut self, text: &str) -> Vec<lsp::TextEdit> {
        let after = self.source.with_text(text.to_owned());
        let diff = TextDiff::configure().timeout(DIFF_PATIENCE).diff_lines(self.source.text(), text);
        let differences = diff.ops().iter().map(|op| op.as_tag_tuple()).filter(|(tag, ..)| *tag != DiffTag::Equal);
        let edit = |(_, old, new): (DiffTag, std::ops::Range<usize>, std::ops::Range<usize>)| {
            let [old, new] = [(self.source, old), (&after, new)].map(|(source, lines)| {
                source.line_range(lines.start + 1).start..source.line_range(lines.end + 1).start
            });
            lsp::TextEdit { range: self.locator.range(Span::new(self.file, old)), new_text: text[new].to_owned() }
        };
        differences.map(edit).collect()
    }
}
