//! One side of a diff, and reading it from the disk.

use std::path::{Path, PathBuf};

use ritewright::casting;
use ritewright::script::Script;
use ritewright::tools::diff::Shelf;

use crate::cli::exit::{Outcome, Stop};
use crate::cli::workspace::Workspace;

pub struct Version {
    /// What the heading calls it.
    pub name: String,
    pub groups: Vec<Scripts>,
}

/// A campaign, or one file that stands alone.
#[derive(Default)]
pub struct Scripts {
    /// Its path under what is compared. Empty for that file or folder itself, and for the campaign around it.
    pub place: String,
    pub scripts: Vec<Script>,
    pub wanted: Vec<bool>,
}

impl Version {
    /// The working tree: all of the campaign, or only `path`.
    pub fn now(path: Option<&Path>) -> Outcome<Version> {
        let name =
            path.map_or("the files as they are now".to_owned(), |path| format!("{} as it is now", path.display()));
        Ok(Version { name, groups: read(path, None)? })
    }

    /// A file or folder. A copy of it in the same campaign has the same names, so `other` is left out.
    pub fn at_path(path: &Path, other: &Path) -> Outcome<Version> {
        Ok(Version { name: path.display().to_string(), groups: read(Some(path), Some(&real(other)?))? })
    }

    pub fn shelves(&self) -> Vec<Shelf<'_>> {
        let shelves = self.groups.iter();
        shelves
            .map(|Scripts { place, scripts, wanted }| Shelf { place, scope: casting::scope(scripts), wanted })
            .collect()
    }
}

pub fn real(path: &Path) -> Outcome<PathBuf> {
    path.canonicalize().map_err(|error| Stop::io("read", path, &error))
}

/// See [`Scripts::place`].
pub fn place(path: &Path, compared: &Path) -> String {
    let below = path.strip_prefix(compared).unwrap_or(Path::new(""));
    below.iter().map(|part| part.to_string_lossy()).collect::<Vec<_>>().join("/")
}

fn read(path: Option<&Path>, left_out: Option<&Path>) -> Outcome<Vec<Scripts>> {
    let mut workspace = Workspace::find(path.map(Path::to_owned).as_slice()).whole()?;
    let compared = real(path.unwrap_or(Path::new(".")))?;
    for group in &mut workspace.groups {
        let root = group.campaign.as_ref().map(|campaign| real(&campaign.root)).transpose()?;
        // All of the campaign may be the other side, and is still needed.
        if let Some(other) = left_out.filter(|other| root.is_some_and(|root| !root.starts_with(other))) {
            group.members.retain(|each| each.is_wanted || !real(&each.path).is_ok_and(|path| path.starts_with(other)));
        }
    }
    let groups = workspace.each(|group| {
        let loaded = group.load().whole()?;
        let own = group.campaign.as_ref().map_or_else(|| &group.members[0].path, |campaign| &campaign.root);
        let wanted = loaded.members.iter().map(|member| member.is_wanted).collect();
        Ok(Scripts { place: place(&real(own)?, &compared), scripts: loaded.scripts, wanted })
    });
    groups.into_iter().collect()
}
