//! All that the editor has open, and the campaigns that it belongs to.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
use std::path::{Path, PathBuf};

use gen_lsp_types::{DidChangeTextDocumentParams, FileEvent, TextDocumentItem, Uri};
use ritewright::tools::editor::Unit;

use super::document::{Document, file_path, real_file, real_folder};
use super::project::{Project, Survey};
use crate::cli::walk;

#[derive(Default)]
pub struct Desk {
    pub documents: HashMap<Uri, Document>,
    /// By a campaign's root, or a lone document's path.
    pub projects: BTreeMap<PathBuf, Project>,
    /// The project of each document.
    homes: HashMap<Uri, PathBuf>,
    /// Folders whose campaigns stay loaded with no file open, as the editor spells them.
    folders: BTreeSet<PathBuf>,
    /// Whether the disk has to be looked at, and the files there that are known to have changed.
    is_stale: bool,
    touched: HashSet<PathBuf>,
    /// The documents whose projects don't have their latest text.
    edited: HashSet<Uri>,
    changes: Changes,
}

/// What has happened since the editor was last told.
#[derive(Default)]
pub struct Changes {
    pub projects: BTreeSet<PathBuf>,
    pub opened: HashSet<Uri>,
    /// An open document may mean something else now, though its own text is the same.
    pub reach_other_documents: bool,
}

impl Desk {
    pub fn new(folders: &[PathBuf]) -> Desk {
        Desk { folders: folders.iter().cloned().collect(), is_stale: true, ..Desk::default() }
    }

    pub fn open(&mut self, item: TextDocumentItem) {
        self.folders.extend(file_path(&item.uri.0).as_deref().and_then(Path::parent).map(Path::to_owned));
        self.changes.opened.insert(item.uri.clone());
        self.documents.insert(item.uri.clone(), Document::new(item));
        self.is_stale = true;
    }

    pub fn change(&mut self, params: DidChangeTextDocumentParams, unit: Unit) {
        let Some(document) = self.documents.get_mut(&params.text_document.text_document_identifier.uri) else { return };
        params.content_changes.into_iter().for_each(|change| document.apply(change, unit));
        document.version = params.text_document.version;
        self.edited.insert(document.uri.clone());
    }

    /// Not every editor watches files, so a save is also a time to look at the disk.
    pub fn save(&mut self) {
        self.is_stale = true;
    }

    pub fn close(&mut self, uri: &Uri) {
        self.is_stale |= self.documents.remove(uri).is_some();
    }

    pub fn note_disk_changes(&mut self, events: &[FileEvent]) {
        for path in events.iter().filter_map(|event| file_path(&event.uri.0)).map(|path| real_file(&path)) {
            self.is_stale |= walk::is_script_name(&path)
                || self.projects.keys().any(|root| path.starts_with(root) || root.starts_with(&path));
            self.touched.insert(path);
        }
    }

    /// An open script's project, and its number there.
    pub fn find(&self, uri: &Uri) -> Option<(&Project, u32)> {
        let project = self.projects.get(self.homes.get(uri)?)?;
        Some((project, project.file(&self.documents.get(uri)?.path)?))
    }

    pub fn take_changes(&mut self) -> Changes {
        self.settle();
        std::mem::take(&mut self.changes)
    }

    /// Brings the projects up to date. After edits alone, that parses the edited documents and reads nothing.
    pub fn settle(&mut self) {
        let (touched, edited) = (std::mem::take(&mut self.touched), std::mem::take(&mut self.edited));
        if std::mem::take(&mut self.is_stale) {
            return self.survey(&touched);
        }
        for (document, home) in edited.iter().filter_map(|uri| self.documents.get(uri).zip(self.homes.get(uri))) {
            match self.projects.get_mut(home).filter(|_| *home != document.path) {
                Some(campaign) => campaign.update(document),
                None => _ = self.projects.insert(home.clone(), Project::alone(document)),
            }
            self.changes.projects.insert(home.clone());
            self.changes.reach_other_documents |=
                self.homes.iter().any(|(uri, other)| other == home && *uri != document.uri);
        }
    }

    /// Finds the campaigns afresh, since a `campaign.rite` may have come or gone.
    fn survey(&mut self, touched: &HashSet<PathBuf>) {
        let mut before = std::mem::take(&mut self.projects);
        let mut campaigns: BTreeMap<PathBuf, (PathBuf, Vec<&Document>)> = BTreeMap::new();
        for folder in &self.folders {
            let real = real_folder(folder);
            let Some(root) = walk::campaign_root(&real) else { continue };
            let known_as = || folder.ancestors().find(|above| real_folder(above) == root).unwrap_or(root).to_owned();
            campaigns.entry(root.to_owned()).or_insert_with(|| (known_as(), Vec::new()));
        }
        self.homes.clear();
        for document in self.documents.values() {
            let root = document.folder().and_then(walk::campaign_root).filter(|root| campaigns.contains_key(*root));
            match root.and_then(|root| campaigns.get_mut(root)) {
                Some((_, open)) => open.push(document),
                None => _ = self.projects.insert(document.path.clone(), Project::alone(document)),
            }
            self.homes.insert(document.uri.clone(), root.unwrap_or(&document.path).to_owned());
        }
        for (root, (known_as, open)) in &campaigns {
            let project = before.remove(root).unwrap_or_default().refreshed(&Survey { root, known_as, open, touched });
            self.projects.insert(root.clone(), project);
        }
        self.changes.projects.extend(before.into_keys().chain(self.projects.keys().cloned()));
        self.changes.reach_other_documents |= self.documents.keys().any(|uri| !self.changes.opened.contains(uri));
    }
}
