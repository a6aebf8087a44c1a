//! What the editor can do, and what the server tells it that it can.

use std::path::PathBuf;

use ritewright::tools::editor::{Style, Unit};
use serde_json::{Value, json};

use super::document::file_path;

const ENCODINGS: [(&str, Unit); 3] = [("utf-8", Unit::Utf8), ("utf-16", Unit::Utf16), ("utf-32", Unit::Utf32)];

/// The protocol's nearest token type for each style. A token's number is its place here.
pub const TOKEN_TYPES: [(Style, &str); 8] = [
    (Style::Heading, "keyword"),
    (Style::Label, "property"),
    (Style::Title, "function"),
    (Style::Character, "class"),
    (Style::Keyword, "enumMember"),
    (Style::Number, "number"),
    (Style::Prose, "string"),
    (Style::Comment, "comment"),
];

pub struct Client {
    pub unit: Unit,
    pub folders: Vec<PathBuf>,
    pub watches_files: bool,
    pub hovers_in_markdown: bool,
    pub completes_in_markdown: bool,
    pub nests_symbols: bool,
    pub takes_code_actions: bool,
    pub takes_related_places: bool,
    /// The requests that make it ask again for what it shows in every file.
    pub refreshes: Vec<&'static str>,
}

impl Client {
    /// From the parameters of `initialize`. They are read loosely, since a capability left out or misshapen is a no.
    pub fn new(params: &Value) -> Client {
        let (text, workspace) = (&params["capabilities"]["textDocument"], &params["capabilities"]["workspace"]);
        let items = |list: &Value| list.as_array().cloned().unwrap_or_default();
        let has_markdown = |formats: &Value| items(formats).iter().any(|format| format == "markdown");
        let unit_named = |name: &Value| ENCODINGS.iter().find(|(known, _)| name == known).map(|(_, unit)| *unit);
        let folders = items(&params["workspaceFolders"]);
        let folders = folders.iter().map(|folder| &folder["uri"]).chain([&params["rootUri"]]);
        let refreshes =
            [("inlayHint", "workspace/inlayHint/refresh"), ("semanticTokens", "workspace/semanticTokens/refresh")];
        let refreshes = refreshes.into_iter().filter(|(feature, _)| workspace[feature]["refreshSupport"] == true);
        Client {
            unit: items(&params["capabilities"]["general"]["positionEncodings"])
                .iter()
                .find_map(unit_named)
                .unwrap_or_default(),
            folders: folders.filter_map(|uri| file_path(uri.as_str()?)).collect(),
            watches_files: workspace["didChangeWatchedFiles"]["dynamicRegistration"] == true,
            hovers_in_markdown: has_markdown(&text["hover"]["contentFormat"]),
            completes_in_markdown: has_markdown(&text["completion"]["completionItem"]["documentationFormat"]),
            nests_symbols: text["documentSymbol"]["hierarchicalDocumentSymbolSupport"] == true,
            takes_code_actions: text["codeAction"]["codeActionLiteralSupport"].is_object(),
            takes_related_places: text["publishDiagnostics"]["relatedInformation"] == true,
            refreshes: refreshes.map(|(_, method)| method).collect(),
        }
    }

    /// The answer to `initialize`.
    pub fn greeting(&self) -> Value {
        let code_actions = match self.takes_code_actions {
            true => json!({"codeActionKinds": ["quickfix", "source.fixAll"]}),
            false => json!(false),
        };
        json!({
            "serverInfo": {"name": "rite", "version": env!("CARGO_PKG_VERSION")},
            "capabilities": {
                "positionEncoding": ENCODINGS.iter().find(|(_, unit)| *unit == self.unit).map(|(name, _)| name),
                // Whole texts: a file is parsed whole anyway, and this way the two sides can't drift apart.
                "textDocumentSync": {"openClose": true, "change": 1, "save": {"includeText": false}},
                // No trigger characters: after `Participants:` a menu would take the Enter that starts a list.
                "completionProvider": {"resolveProvider": false},
                "codeActionProvider": code_actions,
                "hoverProvider": true,
                "definitionProvider": true,
                "referencesProvider": true,
                "documentSymbolProvider": true,
                "workspaceSymbolProvider": true,
                "documentFormattingProvider": true,
                "inlayHintProvider": true,
                "semanticTokensProvider": {
                    "legend": {"tokenTypes": TOKEN_TYPES.map(|(_, name)| name), "tokenModifiers": []},
                    "full": true,
                },
            },
        })
    }
}

/// The parameters that ask to hear of changes on disk.
pub fn file_watchers() -> Value {
    const CREATED_OR_DELETED: u8 = 1 | 4;
    let watchers = json!([
        {"globPattern": "**/*.{[rR][iI][tT][eE],[mM][dD]}"},
        {"globPattern": "**/.{gitignore,ignore}"},
        // A folder that is moved or deleted may be reported without the files in it.
        {"globPattern": "**/*", "kind": CREATED_OR_DELETED},
    ]);
    let method = "workspace/didChangeWatchedFiles";
    json!({"registrations": [{"id": "files", "method": method, "registerOptions": {"watchers": watchers}}]})
}
