//! From the paths in a call to the groups of scripts that share names.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::path::{Path, PathBuf};

use ritewright::diagnostic::limits;
use ritewright::script::{CAMPAIGN_FILE, Script};
use ritewright::{casting, parallel};

use super::exit::{Outcome, Stop};
use super::files::{self, STDIN};
use super::walk::{self, JOURNAL_FILE};

/// A campaign, or one file that stands alone.
pub struct Group {
    pub campaign: Option<Campaign>,
    pub members: Vec<Member>,
}

pub struct Campaign {
    /// As seen from the current folder.
    pub root: PathBuf,
    /// Whether or not it is there yet.
    pub journal: PathBuf,
    pub is_journal_wanted: bool,
}

pub struct Member {
    pub path: PathBuf,
    /// The call is about this file. The others are read for their names.
    pub is_wanted: bool,
    /// The call names it, so it counts even if it holds no script.
    is_named: bool,
}

/// A group's scripts, as far as they could be read. `members[n]` is the file of `scripts[n]`.
pub struct Loaded<'g> {
    pub scripts: Vec<Script>,
    pub members: Vec<&'g Member>,
    pub troubles: Vec<Stop>,
}

#[derive(Default)]
pub struct Workspace {
    pub groups: Vec<Group>,
    /// Paths that couldn't be looked at. The rest of the work goes on.
    pub troubles: Vec<Stop>,
}

/// What a call wants of one campaign, by canonical path.
#[derive(Default)]
struct Wanted {
    folders: Vec<PathBuf>,
    files: HashSet<PathBuf>,
    takes_nested: bool,
    /// The call is about whole folders, and so worth more threads.
    may_be_large: bool,
}

#[derive(Default)]
struct Finder {
    workspace: Workspace,
    campaigns: BTreeMap<PathBuf, Wanted>,
    /// Each folder as it was given, its canonical path, and its campaign's root.
    folders: HashMap<PathBuf, (PathBuf, Option<PathBuf>)>,
}

impl Workspace {
    /// With no paths: the campaign that the current folder is in, or else that folder.
    pub fn find(paths: &[PathBuf]) -> Workspace {
        let mut finder = Finder::default();
        let here = [PathBuf::from(".")];
        match paths.is_empty().then(|| finder.locate(&here[0]).ok()?.1).flatten() {
            Some(root) => {
                let wanted = Wanted { folders: vec![root.clone()], may_be_large: true, ..Wanted::default() };
                finder.campaigns.insert(root, wanted);
            }
            None => (if paths.is_empty() { &here } else { paths }).iter().for_each(|path| finder.add(path)),
        }
        while let Some((root, wanted)) = finder.campaigns.pop_first() {
            finder.add_campaign(&root, &wanted);
        }
        let mut workspace = finder.workspace;
        if paths.len() > 1 {
            let mut seen: HashSet<PathBuf> = HashSet::new();
            workspace.groups.retain(|group| {
                let own = group.campaign.as_ref().map(|campaign| &campaign.root);
                let own = own.or(group.members.first().map(|member| &member.path));
                own.is_none_or(|own| seen.insert(own.canonicalize().unwrap_or_else(|_| own.clone())))
            });
        }
        workspace
    }

    /// The campaign that `folder` is in, with all of its scripts wanted.
    pub fn campaign_at(folder: &Path) -> Outcome<Option<Group>> {
        let mut finder = Finder::default();
        let Some(root) = finder.locate(folder)?.1 else { return Ok(None) };
        finder.add_campaign(&root, &Wanted { folders: vec![root.clone()], ..Wanted::default() });
        finder.workspace.only_group()
    }

    /// All of the groups, or the first trouble.
    pub fn whole(mut self) -> Outcome<Workspace> {
        first_trouble(&mut self.troubles).map(|()| self)
    }

    pub fn only_group(self) -> Outcome<Option<Group>> {
        Ok(self.whole()?.groups.into_iter().next())
    }

    /// Does `work` on each group, in parallel where that pays. The results are in the groups' order.
    pub fn each<T: Send>(&self, work: impl Fn(&Group) -> T + Sync + Send) -> Vec<T> {
        parallel::map_files(&self.groups, work)
    }
}

impl Finder {
    fn locate(&mut self, folder: &Path) -> Outcome<(PathBuf, Option<PathBuf>)> {
        if !self.folders.contains_key(folder) {
            let real = Path::new(".").join(folder).canonicalize().map_err(|error| Stop::io("read", folder, &error))?;
            let root = walk::campaign_root(&real).map(Path::to_owned);
            self.folders.insert(folder.to_owned(), (real, root));
        }
        Ok(self.folders[folder].clone())
    }

    fn add(&mut self, path: &Path) {
        let added = match path.metadata() {
            _ if path.as_os_str() == STDIN => {
                self.workspace.groups.push(Group::alone(path.to_owned(), true));
                Ok(())
            }
            Err(error) => Err(Stop::io("read", path, &error)),
            Ok(metadata) if metadata.is_dir() => self.add_folder(path),
            Ok(_) => self.add_file(path),
        };
        self.workspace.troubles.extend(added.err());
    }

    fn add_file(&mut self, path: &Path) -> Outcome<()> {
        match self.locate(path.parent().unwrap_or(path))? {
            (folder, Some(root)) => {
                _ = self
                    .campaigns
                    .entry(root)
                    .or_default()
                    .files
                    .insert(folder.join(path.file_name().unwrap_or_default()))
            }
            (_, None) => self.workspace.groups.push(Group::alone(path.to_owned(), true)),
        }
        Ok(())
    }

    fn add_folder(&mut self, path: &Path) -> Outcome<()> {
        if let (folder, Some(root)) = self.locate(path)? {
            let wanted = self.campaigns.entry(root).or_default();
            wanted.folders.push(folder);
            (wanted.takes_nested, wanted.may_be_large) = (true, true);
            return Ok(());
        }
        let found = walk::scripts_under(path, true);
        self.workspace.troubles.extend(found.troubles);
        self.workspace.groups.extend(found.scripts.into_iter().map(|script| Group::alone(script, false)));
        found.nested_campaigns.iter().for_each(|nested| self.add(nested));
        Ok(())
    }

    fn add_campaign(&mut self, real_root: &Path, wanted: &Wanted) {
        let root = from_here(real_root);
        let prefix = if root == Path::new(".") { Path::new("") } else { &root };
        let real = |path: &Path| real_root.join(path.strip_prefix(prefix).unwrap_or(path));
        let wants_all = wanted.folders.iter().any(|folder| folder == real_root);
        let is_in_wanted_folder =
            |path: &Path| wants_all || wanted.folders.iter().any(|folder| real(path).starts_with(folder));
        let is_named = |path: &Path| !wanted.files.is_empty() && wanted.files.contains(&real(path));

        let found = walk::scripts_under(&root, wanted.may_be_large);
        let journal = found.own_file(&root, JOURNAL_FILE).unwrap_or_else(|| prefix.join(JOURNAL_FILE));
        let campaign_file = found.own_file(&root, CAMPAIGN_FILE);
        self.workspace.troubles.extend(found.troubles);
        // These count even where an ignore file leaves them out.
        let named = wanted.files.iter().filter_map(|file| Some(prefix.join(file.strip_prefix(real_root).ok()?)));
        let mut paths: Vec<PathBuf> = found.scripts.into_iter().chain(campaign_file).chain(named).collect();
        walk::sort(&mut paths);
        paths.dedup_by(|a, b| a.as_os_str() == b.as_os_str());
        let members = paths.into_iter().filter(|path| path.as_os_str() != journal).map(|path| {
            let is_named = is_named(&path);
            Member { is_wanted: is_named || is_in_wanted_folder(&path), is_named, path }
        });
        let members = members.collect();
        let is_journal_wanted = wants_all || is_named(&journal);
        for nested in found.nested_campaigns.iter().filter(|nested| wanted.takes_nested && is_in_wanted_folder(nested))
        {
            self.add(nested);
        }
        self.workspace.groups.push(Group { campaign: Some(Campaign { root, journal, is_journal_wanted }), members });
    }
}

/// A canonical path as seen from the current folder.
fn from_here(real: &Path) -> PathBuf {
    let Ok(here) = Path::new(".").canonicalize() else { return real.to_owned() };
    match (real.strip_prefix(&here), here.strip_prefix(real)) {
        (Ok(below), _) if below.as_os_str().is_empty() => PathBuf::from("."),
        (Ok(below), _) => below.to_owned(),
        (_, Ok(depth)) => depth.components().map(|_| "..").collect(),
        _ => real.to_owned(),
    }
}

impl Group {
    fn alone(path: PathBuf, is_named: bool) -> Group {
        Group { campaign: None, members: vec![Member { path, is_wanted: true, is_named }] }
    }

    pub fn load(&self) -> Loaded<'_> {
        let read = parallel::map_files(&self.members, |member| {
            files::read(&member.path, limits::SCRIPT_BYTES).map(casting::parse)
        });
        let mut loaded = Loaded {
            scripts: Vec::with_capacity(read.len()),
            members: Vec::with_capacity(read.len()),
            troubles: Vec::new(),
        };
        for (member, script) in self.members.iter().zip(read) {
            match script {
                Ok(script) if member.is_named || script.is_script() => {
                    loaded.scripts.push(script);
                    loaded.members.push(member);
                }
                Ok(_) => {}
                Err(trouble) => loaded.troubles.push(trouble),
            }
        }
        loaded
    }
}

impl Loaded<'_> {
    /// Whether the call is about this file. A what-if's lines, which count as later files, always are.
    pub fn is_wanted(&self, file: u32) -> bool {
        self.members.get(file as usize).is_none_or(|member| member.is_wanted)
    }

    pub fn wanted_count(&self) -> usize {
        self.members.iter().filter(|member| member.is_wanted).count()
    }

    /// All of the scripts, or the first trouble.
    pub fn whole(mut self) -> Outcome<Self> {
        first_trouble(&mut self.troubles).map(|()| self)
    }
}

fn first_trouble(troubles: &mut Vec<Stop>) -> Outcome<()> {
    troubles.drain(..).next().map_or(Ok(()), Err)
}
