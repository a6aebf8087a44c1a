//! A campaign, or one document that stands alone, parsed and kept in memory.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use gen_lsp_types::Uri;
use rayon::prelude::*;
use ritewright::campaign::{self, Journal};
use ritewright::casting;
use ritewright::diagnostic::{Diagnostic, limits};
use ritewright::script::{CAMPAIGN_FILE, EntryKind, Script};
use ritewright::syntax::Source;

use super::document::{Document, file_uri};
use crate::cli::exit::{Outcome, Stop};
use crate::cli::files;
use crate::cli::walk::{self, JOURNAL_FILE};

#[derive(Default)]
pub struct Project {
    /// In the order that `rite check` has them. `members[n]` is the file of `scripts[n]`.
    pub scripts: Vec<Script>,
    pub members: Vec<Member>,
    /// It is no script, and is read in a way of its own.
    pub journal: Option<(Member, Source)>,
    /// Kept, since a journal can be long and most edits have no bearing on it.
    pub journal_problems: Vec<Diagnostic>,
    /// What kept any of it from being read.
    pub troubles: Vec<Stop>,
}

pub struct Member {
    pub path: PathBuf,
    pub uri: Uri,
    origin: Origin,
}

/// Where a text came from. While that stays the same, so does the text.
#[derive(Clone, Copy, PartialEq)]
enum Origin {
    Editor,
    Disk { modified: Option<SystemTime>, bytes: u64 },
}

impl Origin {
    fn on_disk(path: &Path) -> Outcome<Origin> {
        let metadata = path.metadata().map_err(|error| Stop::io("read", path, &error))?;
        Ok(Origin::Disk { modified: metadata.modified().ok(), bytes: metadata.len() })
    }
}

impl Member {
    fn open(document: &Document) -> Member {
        Member { path: document.path.clone(), uri: document.uri.clone(), origin: Origin::Editor }
    }
}

/// What is known of a campaign before the disk is looked at.
pub struct Survey<'s> {
    pub root: &'s Path,
    /// The same folder as the editor knows it, which may be through a link.
    pub known_as: &'s Path,
    pub open: &'s [&'s Document],
    /// Files that are known to have changed, whatever their times and sizes say.
    pub touched: &'s HashSet<PathBuf>,
}

impl Survey<'_> {
    fn member(&self, path: &Path) -> Outcome<Member> {
        let uri = file_uri(&self.known_as.join(path.strip_prefix(self.root).unwrap_or(path)));
        Ok(Member { path: path.to_owned(), uri, origin: Origin::on_disk(path)? })
    }

    /// A file's member with what was `kept` of it, or else with what `read` makes of it now.
    fn load<T>(&self, path: &Path, kept: Option<(Member, T)>, read: impl Fn() -> Outcome<T>) -> Outcome<(Member, T)> {
        let member = self.member(path)?;
        let kept = kept.filter(|(before, _)| before.origin == member.origin && !self.touched.contains(path));
        Ok((member, kept.map_or_else(read, |(_, kept)| Ok(kept))?))
    }
}

/// Markdown with no `rite` block is nothing to do with Rite, so it has no text here and no mistakes.
fn parse(source: Source) -> Script {
    let script = casting::parse(source);
    if script.is_script() { script } else { casting::parse(script.source().with_text(String::new())) }
}

impl Project {
    pub fn alone(document: &Document) -> Project {
        let (member, script) = (Member::open(document), parse(document.source.clone()));
        if !Journal::is_one(&script) {
            return Project { scripts: vec![script], members: vec![member], ..Project::default() };
        }
        let mut project = Project { journal: Some((member, document.source.clone())), ..Project::default() };
        project.check_journal();
        project
    }

    /// The campaign as it is now. Of the files that `self` has, only those that have changed are read again.
    pub fn refreshed(self, survey: &Survey<'_>) -> Project {
        let is_journal = |path: &Path| path.parent() == Some(survey.root) && walk::is_named(path, JOURNAL_FILE);
        let found = walk::scripts_under(survey.root, false);
        let campaign_file = found.own_file(survey.root, CAMPAIGN_FILE);
        let on_disk = found.scripts.into_iter().chain(campaign_file).map(|path| (path, None));
        let open = survey.open.iter().map(|&document| (document.path.clone(), Some(document)));
        let wanted: BTreeMap<_, _> = on_disk
            .chain(open)
            .filter(|(path, _)| !is_journal(path))
            .map(|(path, open)| (path.into_os_string(), open))
            .collect();

        let mut kept: HashMap<PathBuf, (Member, Script)> =
            self.members.into_iter().zip(self.scripts).map(|pair| (pair.0.path.clone(), pair)).collect();
        let wanted: Vec<_> =
            wanted.iter().map(|(path, open)| (Path::new(path), open, kept.remove(Path::new(path)))).collect();
        let loaded = wanted.into_par_iter().map(|(path, open, kept)| match open {
            Some(document) => Ok((Member::open(document), parse(document.source.clone()))),
            None => survey.load(path, kept, || files::read(path, limits::SCRIPT_BYTES).map(parse)),
        });
        let mut project = Project { troubles: found.troubles, ..Project::default() };
        for loaded in loaded.collect::<Vec<Outcome<(Member, Script)>>>() {
            match loaded {
                Ok((member, script)) => {
                    project.members.push(member);
                    project.scripts.push(script);
                }
                Err(trouble) => project.troubles.push(trouble),
            }
        }

        let journal = match survey.open.iter().find(|document| is_journal(&document.path)) {
            Some(document) => Some(Ok((Member::open(document), document.source.clone()))),
            None => walk::file_named(survey.root, JOURNAL_FILE)
                .map(|path| survey.load(&path, self.journal, || files::read(&path, limits::JOURNAL_BYTES))),
        };
        project.journal = journal.and_then(|journal| journal.map_err(|trouble| project.troubles.push(trouble)).ok());
        project.check_journal();
        project
    }

    /// The number of the script at this path.
    pub fn file(&self, path: &Path) -> Option<u32> {
        let place = self.members.binary_search_by(|member| member.path.as_os_str().cmp(path.as_os_str()));
        place.ok().map(|place| place as u32)
    }

    /// Takes a document's new text, and looks at no file.
    pub fn update(&mut self, document: &Document) {
        if let Some(file) = self.file(&document.path) {
            let script = &mut self.scripts[file as usize];
            let before = std::mem::replace(script, parse(document.source.clone()));
            if before.entries().iter().chain(script.entries()).any(|entry| entry.kind != EntryKind::Ritual) {
                self.check_journal();
            }
        } else if let Some((_, source)) = self.journal.as_mut().filter(|(member, _)| member.path == document.path) {
            source.clone_from(&document.source);
            self.check_journal();
        }
    }

    fn check_journal(&mut self) {
        let Some((_, source)) = &self.journal else { return };
        // With a script unread, a name that seems to have left the roster may be in it.
        let has_roster = !self.scripts.is_empty() && self.troubles.is_empty();
        let scope = has_roster.then(|| casting::scope(&self.scripts));
        self.journal_problems = campaign::check(source, scope.as_ref());
    }
}
