//! The scripts of a git revision, grouped as they would be on the disk.

use std::collections::{BTreeMap, HashSet};
use std::path::{Path, PathBuf};

use ritewright::diagnostic::limits;
use ritewright::script::{CAMPAIGN_FILE, Script};
use ritewright::syntax::Source;
use ritewright::{casting, parallel};

use super::version::{Scripts, Version, place, real};
use crate::cli::exit::{Outcome, Stop};
use crate::cli::git::{self, File};
use crate::cli::walk::{self, JOURNAL_FILE};

/// What is to be compared.
pub struct Subject {
    /// The campaign's folder, or else the subject's own. The other paths start from it.
    root: PathBuf,
    /// The file or folder whose entries count.
    wanted: PathBuf,
    /// Campaigns inside a campaign count only under a folder that the call names.
    takes_nested: bool,
}

impl Subject {
    pub fn of(path: Option<&Path>) -> Outcome<Subject> {
        let target = real(path.unwrap_or(Path::new(".")))?;
        let folder = if target.is_dir() { &target } else { target.parent().unwrap_or(&target) };
        let campaign = walk::campaign_root(folder);
        let root = campaign.unwrap_or(folder).to_owned();
        let wanted = path.and_then(|_| target.strip_prefix(&root).ok()).unwrap_or(Path::new("")).to_owned();
        Ok(Subject { takes_nested: path.is_some() || campaign.is_none(), root, wanted })
    }

    pub fn at(&self, revision: &str) -> Outcome<Version> {
        let Some(commit) = git::commit(&self.root, revision)? else {
            return match revision {
                git::HEAD => Ok(Version { name: "nothing (there is no commit yet)".to_owned(), groups: Vec::new() }),
                _ => Err(Stop::trouble(format!(
                    "There is no revision, file or folder called `{revision}`. `git log --oneline` lists the revisions."
                ))),
            };
        };
        let (groups, files): (Vec<PathBuf>, Vec<File>) =
            self.pick(git::files(&self.root, &commit)?).into_iter().unzip();
        let parse = |(file, bytes): &(&File, Option<Vec<u8>>)| {
            let name = format!("{revision}:./{}", place(&file.path, Path::new("")));
            Some(casting::parse(Source::decode(name, bytes.as_ref()?, limits::SCRIPT_BYTES))).filter(Script::is_script)
        };
        let scripts = parallel::map_files(&files.iter().zip(git::read(&files)?).collect::<Vec<_>>(), parse);
        let mut grouped: BTreeMap<PathBuf, Scripts> = BTreeMap::new();
        for ((group, file), script) in groups.into_iter().zip(&files).zip(scripts) {
            let new = |group: &PathBuf| Scripts { place: place(group, &self.wanted), ..Scripts::default() };
            let group = grouped.entry(group).or_insert_with_key(new);
            group.wanted.extend(script.is_some().then(|| file.path.starts_with(&self.wanted)));
            group.scripts.extend(script);
        }
        Ok(Version { name: revision.to_owned(), groups: grouped.into_values().collect() })
    }

    /// The files to read, each with its campaign's folder or, if it stands alone, its own path.
    fn pick(&self, mut files: Vec<File>) -> Vec<(PathBuf, File)> {
        let is_called = |file: &File, name: &str| walk::is_named(&file.path, name);
        // Today's ignore files serve both sides, so that ignoring a file isn't taken for deleting it.
        let mut ignores = walk::walker(&self.root).build_matchers();
        let mut is_ignored =
            |path: &Path, is_folder| ignores.iter_mut().any(|each| each.matched(path, is_folder).is_ignore());
        files.retain(|file| match file.path.parent() {
            _ if file.path == self.wanted => true,
            Some(folder) if is_called(file, CAMPAIGN_FILE) => folder == Path::new("") || !is_ignored(folder, true),
            _ => walk::is_script_name(&file.path) && !is_ignored(&file.path, false),
        });
        let campaign_files = files.iter().filter(|file| is_called(file, CAMPAIGN_FILE));
        let campaigns: HashSet<PathBuf> =
            campaign_files.filter_map(|file| Some(file.path.parent()?.to_owned())).collect();
        let campaign_of = |path: &Path| path.ancestors().find_map(|folder| campaigns.get(folder));
        let around = campaign_of(&self.wanted);
        let with_group = |file: File| {
            let is_wanted = file.path.starts_with(&self.wanted);
            let Some(campaign) = campaign_of(&file.path) else { return is_wanted.then(|| (file.path.clone(), file)) };
            let is_journal = is_called(&file, JOURNAL_FILE) && file.path.parent() == Some(campaign);
            let counts = Some(campaign) == around || (is_wanted && self.takes_nested);
            (counts && !is_journal).then(|| (campaign.clone(), file))
        };
        files.into_iter().filter_map(with_group).collect()
    }
}
