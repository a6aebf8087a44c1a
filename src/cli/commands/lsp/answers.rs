//! The library's answers about one script, in the protocol's shapes.

use gen_lsp_types as lsp;
use ritewright::casting;
use ritewright::render::page;
use ritewright::script::{EntryKind, Scope};
use ritewright::syntax::Source;
use ritewright::tools::editor::{self, Completion, CompletionKind, Symbol};
use ritewright::words::fold_name;

use super::client::{Client, TOKEN_TYPES};
use super::desk::Desk;
use super::document;
use super::locator::Locator;
use super::project::Project;

/// The script that a request is about.
pub struct Subject<'d> {
    pub client: &'d Client,
    pub project: &'d Project,
    pub scope: Scope<'d>,
    pub file: u32,
    pub source: &'d Source,
    pub locator: Locator<'d>,
}

impl<'d> Subject<'d> {
    /// Nothing for the journal, or for a file that isn't open.
    pub fn find(desk: &'d Desk, client: &'d Client, uri: &lsp::Uri) -> Option<Subject<'d>> {
        let (project, file) = desk.find(uri)?;
        let (scope, source) = (casting::scope(&project.scripts), project.scripts[file as usize].source());
        Some(Subject { client, project, scope, file, source, locator: Locator::new(project, client.unit) })
    }

    pub fn offset(&self, position: lsp::Position) -> usize {
        document::offset(self.source, position, self.client.unit)
    }

    pub fn completion(mut self, params: lsp::CompletionParams) -> Option<lsp::CompletionResponse> {
        let offset = self.offset(params.text_document_position_params.position);
        let found = editor::complete(&self.scope, self.file, offset)?;
        let (range, typed) = (self.locator.range(found.span), &self.source.text()[found.span.start as usize..offset]);
        let item = |(rank, item): (usize, Completion)| lsp::CompletionItem {
            kind: Some(match item.kind {
                CompletionKind::Heading => lsp::CompletionItemKind::Keyword,
                CompletionKind::Label => lsp::CompletionItemKind::Field,
                CompletionKind::Keyword => lsp::CompletionItemKind::EnumMember,
                CompletionKind::Character => lsp::CompletionItemKind::Class,
                CompletionKind::Ritual => lsp::CompletionItemKind::Function,
            }),
            detail: Some(item.detail).filter(|detail| !detail.is_empty()),
            documentation: (!item.help.is_empty()).then(|| {
                lsp::Documentation::MarkupContent(markup(self.client.completes_in_markdown, item.help.to_owned()))
            }),
            sort_text: Some(format!("{rank:06}")),
            // The editor would drop what was found by a later word, another spelling or without its accents.
            filter_text: (!item.name.starts_with(typed)).then(|| format!("{typed} {}", item.name)),
            text_edit: Some(lsp::CompletionItemTextEdit::TextEdit(lsp::TextEdit { range, new_text: item.text })),
            label: item.name,
            ..Default::default()
        };
        let items = found.items.into_iter().enumerate().map(item).collect();
        // Incomplete, since the items are those that fit so far, and the next letter may start another word.
        Some(lsp::CompletionResponse::CompletionList(lsp::CompletionList {
            is_incomplete: true,
            items,
            ..Default::default()
        }))
    }

    pub fn hover(mut self, params: lsp::HoverParams) -> Option<lsp::Hover> {
        let found = editor::hover(&self.scope, self.file, self.offset(params.text_document_position_params.position))?;
        let text = match self.client.hovers_in_markdown {
            true => page::markdown(&found.page, 4),
            false => anstream::adapter::strip_str(&page::terminal(&[found.page])).to_string(),
        };
        let contents = lsp::Contents::MarkupContent(markup(self.client.hovers_in_markdown, text));
        Some(lsp::Hover { contents, range: Some(self.locator.range(found.span)) })
    }

    pub fn definition(mut self, params: lsp::DefinitionParams) -> Option<lsp::DefinitionResponse> {
        let span =
            editor::definition(&self.scope, self.file, self.offset(params.text_document_position_params.position))?;
        Some(lsp::DefinitionResponse::Definition(lsp::Definition::Location(self.locator.location(span))))
    }

    pub fn references(mut self, params: lsp::ReferenceParams) -> Option<Vec<lsp::Location>> {
        let home =
            editor::definition(&self.scope, self.file, self.offset(params.text_document_position_params.position))?;
        let spans = editor::references(&self.scope, home).into_iter();
        let wanted = spans.filter(|span| params.context.include_declaration || *span != home);
        Some(wanted.map(|span| self.locator.location(span)).collect())
    }

    pub fn outline(mut self, _: lsp::DocumentSymbolParams) -> Option<lsp::DocumentSymbolResponse> {
        let symbols = editor::outline(&self.scope, self.file).into_iter();
        if !self.client.nests_symbols {
            let flat = symbols.map(|symbol| flat_symbol(symbol, &mut self.locator));
            return Some(lsp::DocumentSymbolResponse::SymbolInformationList(flat.collect()));
        }
        let nested = symbols.map(|symbol| {
            let (range, name_range) = (self.locator.range(symbol.span), self.locator.range(symbol.name_span));
            let detail = Some(symbol.heading.to_owned());
            lsp::DocumentSymbol::new(symbol.name, detail, symbol_kind(symbol.kind), None, None, range, name_range, None)
        });
        Some(lsp::DocumentSymbolResponse::DocumentSymbolList(nested.collect()))
    }

    pub fn hints(mut self, params: lsp::InlayHintParams) -> Option<Vec<lsp::InlayHint>> {
        let hints =
            editor::hints(&self.scope, self.file, self.offset(params.range.start)..=self.offset(params.range.end));
        let hints = hints.into_iter().map(|hint| lsp::InlayHint {
            position: self.locator.position(self.file, hint.offset),
            label: lsp::Label::String(hint.text),
            padding_left: Some(true),
            padding_right: None,
            kind: None,
            text_edits: None,
            tooltip: None,
            data: None,
        });
        Some(hints.collect())
    }

    /// Each token's place is counted from the one before.
    pub fn colours(mut self, _: lsp::SemanticTokensParams) -> Option<lsp::SemanticTokens> {
        let mut last = lsp::Position { line: 0, character: 0 };
        let tokens = editor::highlights(&self.scope, self.file).into_iter().filter_map(|highlight| {
            let token_type = TOKEN_TYPES.iter().position(|(style, _)| *style == highlight.style)? as u32;
            let lsp::Range { start, end } = self.locator.range(highlight.span);
            let before = std::mem::replace(&mut last, start);
            Some(lsp::SemanticToken {
                delta_line: start.line - before.line,
                delta_start: start.character - if start.line == before.line { before.character } else { 0 },
                length: end.character - start.character,
                token_type,
                token_modifiers_bitset: 0,
            })
        });
        Some(lsp::SemanticTokens { result_id: None, data: tokens.collect() })
    }
}

/// The entries, in every loaded script, whose names have the query's letters in order. The editor ranks them.
pub fn search(desk: &Desk, client: &Client, query: &str) -> lsp::WorkspaceSymbolResponse {
    let query = fold_name(query);
    let is_wanted = |symbol: &Symbol| {
        let name = fold_name(&symbol.name);
        let mut letters = name.chars();
        query.chars().all(|wanted| letters.any(|letter| letter == wanted))
    };
    let mut found = Vec::new();
    for project in desk.projects.values() {
        let (scope, mut locator) = (casting::scope(&project.scripts), Locator::new(project, client.unit));
        let symbols = (0..project.scripts.len() as u32).flat_map(|file| editor::outline(&scope, file));
        found.extend(symbols.filter(is_wanted).map(|symbol| flat_symbol(symbol, &mut locator)));
    }
    lsp::WorkspaceSymbolResponse::SymbolInformationList(found)
}

fn markup(is_markdown: bool, value: String) -> lsp::MarkupContent {
    lsp::MarkupContent { kind: if is_markdown { lsp::MarkupKind::Markdown } else { lsp::MarkupKind::PlainText }, value }
}

fn symbol_kind(kind: EntryKind) -> lsp::SymbolKind {
    match kind {
        EntryKind::Ritual => lsp::SymbolKind::Function,
        EntryKind::Character => lsp::SymbolKind::Class,
        EntryKind::Campaign => lsp::SymbolKind::Module,
    }
}

fn flat_symbol(symbol: Symbol, locator: &mut Locator<'_>) -> lsp::SymbolInformation {
    let named = lsp::BaseSymbolInformation {
        name: symbol.name,
        kind: symbol_kind(symbol.kind),
        tags: None,
        container_name: None,
    };
    lsp::SymbolInformation::new(None, locator.location(symbol.span), named)
}
