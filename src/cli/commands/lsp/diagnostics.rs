//! Mistakes as the editor shows them. It is told of a file only when that file's have changed.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::path::PathBuf;

use gen_lsp_types as lsp;
use lsp_server::Notification;
use ritewright::casting;
use ritewright::diagnostic::Diagnostic;
use serde_json::json;

use super::client::Client;
use super::desk::{Changes, Desk};
use super::locator::Locator;
use super::project::Project;
use crate::cli::exit::Stop;

/// By URI. A file with no mistakes isn't in it.
type Lists = BTreeMap<String, Vec<lsp::Diagnostic>>;

/// What the editor has been told.
#[derive(Default)]
pub struct Published {
    of_projects: HashMap<PathBuf, Lists>,
    troubles: HashSet<String>,
}

impl Published {
    /// The notifications that bring the editor up to date.
    pub fn update(&mut self, desk: &Desk, changes: &Changes, client: &Client) -> Vec<Notification> {
        let (mut before, mut now, mut notifications) = (Lists::new(), Lists::new(), Vec::new());
        for home in &changes.projects {
            before.extend(self.of_projects.remove(home).unwrap_or_default());
            let Some(project) = desk.projects.get(home) else { continue };
            now.extend(self.of_projects.entry(home.clone()).insert_entry(lists(project, client)).get().clone());
            notifications.extend(project.troubles.iter().filter_map(|trouble| self.warning(trouble)));
        }
        // An editor may drop a file's mistakes when it closes it, so a file that is opened is always told of.
        for uri in &changes.opened {
            before.insert(uri.0.clone(), Vec::new());
        }
        // Clearing comes first: when a file is opened or closed, two spellings of a URI may be the one file.
        let cleared = before.keys().filter(|uri| !now.contains_key(*uri)).map(|uri| (uri, Vec::new()));
        let changed =
            now.iter().filter(|(uri, list)| before.get(*uri) != Some(list)).map(|(uri, list)| (uri, list.clone()));
        notifications.extend(cleared.chain(changed).map(|(uri, diagnostics)| {
            let uri = lsp::Uri(uri.clone());
            let version = desk.documents.get(&uri).map(|document| document.version);
            Notification::new(
                "textDocument/publishDiagnostics".into(),
                lsp::PublishDiagnosticsParams { uri, version, diagnostics },
            )
        }));
        notifications
    }

    /// A file that can't be read may be why a name is unknown, so that is said, once.
    fn warning(&mut self, trouble: &Stop) -> Option<Notification> {
        let Stop::Trouble(message) = trouble else { return None };
        let params = json!({"type": lsp::MessageType::Warning, "message": message});
        self.troubles.insert(message.clone()).then(|| Notification::new("window/showMessage".into(), params))
    }
}

fn lists(project: &Project, client: &Client) -> Lists {
    let of_scripts = casting::check(&casting::scope(&project.scripts), |_| true);
    let mut lists = Lists::new();
    for (problems, mut locator) in [
        (&of_scripts, Locator::new(project, client.unit)),
        (&project.journal_problems, Locator::of_journal(project, client.unit)),
    ] {
        for problem in problems {
            let list = lists.entry(locator.uri(problem.span.file).0.clone()).or_default();
            list.push(shown(problem, &mut locator, client));
        }
    }
    lists
}

pub fn shown(problem: &Diagnostic, locator: &mut Locator<'_>, client: &Client) -> lsp::Diagnostic {
    let note = problem.note.as_ref().map_or_else(String::new, |note| format!(" ({note})"));
    let message = format!("{}{note}.\n{}", problem.message.trim_end_matches('.'), problem.help);
    let related = problem.also.as_ref().filter(|_| client.takes_related_places).map(|(span, message)| {
        vec![lsp::DiagnosticRelatedInformation { location: locator.location(*span), message: message.clone() }]
    });
    lsp::Diagnostic {
        range: locator.range(problem.span),
        severity: Some(if problem.is_error() {
            lsp::DiagnosticSeverity::Error
        } else {
            lsp::DiagnosticSeverity::Warning
        }),
        code: Some(lsp::Code::String(problem.code.name.to_owned())),
        source: Some("rite".to_owned()),
        message: lsp::Message::String(message.trim_end().to_owned()),
        related_information: related,
        code_description: None,
        tags: None,
        data: None,
    }
}
