//! Finding scripts and campaigns on disk.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use ignore::{DirEntry, WalkBuilder, WalkState};
use ritewright::parallel;
use ritewright::script::CAMPAIGN_FILE;
use ritewright::words::phrasing::capitalized;

use super::exit::Stop;

pub const JOURNAL_FILE: &str = "journal.rite";

/// What is under a folder, short of any campaign nested in it.
#[derive(Default)]
pub struct Found {
    /// In order.
    pub scripts: Vec<PathBuf>,
    pub nested_campaigns: Vec<PathBuf>,
    pub troubles: Vec<Stop>,
}

pub fn is_script_name(path: &Path) -> bool {
    path.extension()
        .is_some_and(|extension| extension.eq_ignore_ascii_case("rite") || extension.eq_ignore_ascii_case("md"))
}

/// The file in `folder` that is called `name`, in any of the cases that people give it.
pub fn file_named(folder: &Path, name: &str) -> Option<PathBuf> {
    let cases = |word: &str| [word.to_owned(), capitalized(word), word.to_uppercase()];
    let (stem, extension) = name.split_once('.')?;
    let spellings =
        cases(extension).into_iter().flat_map(|extension| cases(stem).map(|stem| format!("{stem}.{extension}")));
    spellings.map(|spelling| tidy(folder.join(spelling))).find(|path| path.is_file())
}

pub fn is_named(path: &Path, name: &str) -> bool {
    path.file_name().is_some_and(|own| own.eq_ignore_ascii_case(name))
}

impl Found {
    /// The campaign's own file of this name, even if it is ignored. Where the disk is blind to case, only the walk
    /// knows how it is really spelt.
    pub fn own_file(&self, root: &Path, name: &str) -> Option<PathBuf> {
        let probed = file_named(root, name)?;
        let spelling = probed.as_os_str();
        let mut alike = self.scripts.iter().filter(|path| path.as_os_str().eq_ignore_ascii_case(spelling));
        Some(alike.clone().find(|path| **path == probed).or(alike.next()).unwrap_or(&probed).clone())
    }
}

/// The nearest folder at or above this one that holds `campaign.rite`. `folder` is canonical.
pub fn campaign_root(folder: &Path) -> Option<&Path> {
    folder.ancestors().find(|ancestor| file_named(ancestor, CAMPAIGN_FILE).is_some())
}

/// A path without a leading `./`.
fn tidy(path: PathBuf) -> PathBuf {
    if path.as_os_str().as_encoded_bytes().starts_with(b".") {
        path.strip_prefix(".").map(Path::to_owned).unwrap_or(path)
    } else {
        path
    }
}

/// The ignore files that count: the folder's own, in git or not, and never one machine's global list.
pub fn walker(folder: &Path) -> WalkBuilder {
    let mut walker = WalkBuilder::new(folder);
    walker.require_git(false).git_global(false);
    walker
}

/// Walks `folder`, respecting ignore files. Links to folders aren't followed, so no loop of them can trap it.
///
/// More threads take a millisecond to wind down, so they are only for work that may well be large.
pub fn scripts_under(folder: &Path, may_be_large: bool) -> Found {
    let found = Mutex::new((Found::default(), Vec::new()));
    let visit = |entry: Result<DirEntry, ignore::Error>| {
        let is_folder = |entry: &DirEntry| entry.depth() > 0 && entry.file_type().is_some_and(|kind| kind.is_dir());
        let is_campaign =
            entry.as_ref().is_ok_and(|entry| is_folder(entry) && file_named(entry.path(), CAMPAIGN_FILE).is_some());
        let (found, links) = &mut *found.lock().unwrap_or_else(PoisonError::into_inner);
        match entry {
            Ok(entry) if is_campaign => found.nested_campaigns.push(tidy(entry.into_path())),
            Ok(entry) if !is_script_name(entry.path()) => {}
            Ok(entry) if entry.path_is_symlink() => links.push(tidy(entry.into_path())),
            Ok(entry) if entry.file_type().is_some_and(|kind| kind.is_file()) => {
                found.scripts.push(tidy(entry.into_path()))
            }
            Ok(_) => {}
            Err(error) => {
                found.troubles.push(Stop::trouble(format!("I can't look through `{}`: {error}", folder.display())))
            }
        }
        if is_campaign { WalkState::Skip } else { WalkState::Continue }
    };
    let threads = if may_be_large { 0 } else { 1 };
    walker(folder).threads(threads).build_parallel().run(|| Box::new(visit));
    let (mut found, links) = found.into_inner().unwrap_or_else(PoisonError::into_inner);
    add_links(&mut found.scripts, links);
    sort(&mut found.scripts);
    found.nested_campaigns.sort_unstable();
    found
}

/// A link to a script is a script, unless that script is here already. A broken one is kept, to be reported.
fn add_links(scripts: &mut Vec<PathBuf>, mut links: Vec<PathBuf>) {
    if links.is_empty() {
        return;
    }
    let mut seen: HashSet<PathBuf> = scripts.iter().filter_map(|script| script.canonicalize().ok()).collect();
    links.sort_unstable();
    scripts.extend(
        links
            .into_iter()
            .filter(|link| link.canonicalize().map_or(true, |target| target.is_file() && seen.insert(target))),
    );
}

/// By their bytes, which is the same everywhere and much quicker than by their components.
pub fn sort(paths: &mut [PathBuf]) {
    parallel::sort_by(paths, |a, b| a.as_os_str().cmp(b.as_os_str()));
}
