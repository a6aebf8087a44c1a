use std::process::Command;

use ritewright::campaign::journal;
use ritewright::diagnostic::limits;
use ritewright::render::campaign::recorded;
use ritewright::syntax::Source;

use super::campaign_here;
use crate::cli::exit::{Outcome, Status, Stop};
use crate::cli::output::{self, Format};
use crate::cli::store::{Access, Store};
use crate::cli::workspace::Campaign;

/// Make one journal of two branches' events, after a conflict in git
#[derive(clap::Args)]
#[command(after_help = "\
Example:
  git merge tuesday
  rite merge
  git commit -a

The other branch's events go after yours, with new numbers and times.")]
pub struct Merge;

impl Merge {
    pub fn run(self) -> Outcome {
        let (_, campaign) = campaign_here()?;
        let store = Store::open(&campaign.journal, Access::Write)?;
        let merged = journal::merge(&store.source, base(&campaign).as_ref()).map_err(Stop::Trouble)?;
        let journal = Store::read(&merged.source, Format::Human)?;
        if merged.source.text() == store.source.text() {
            output::print("The journal is in order already.\n")?;
        } else {
            store.replace(&merged.source)?;
            output::print(&recorded::merged(&merged, &journal))?;
        }
        Ok(Status::Done)
    }
}

/// The journal as it was when the branches parted. Git keeps that as stage 1 of a file in conflict, and has only the
/// two sides if each branch started the file.
fn base(campaign: &Campaign) -> Option<Source> {
    let name = campaign.journal.file_name()?.to_str()?;
    let stage = |number: u8| {
        let mut git = Command::new("git");
        git.args(["cat-file", "blob", &format!(":{number}:./{name}")]).current_dir(&campaign.root);
        git.output().ok().filter(|output| output.status.success()).map(|output| output.stdout)
    };
    let bytes = stage(1).or_else(|| stage(2).map(|_| Vec::new()))?;
    Some(Source::decode(name, &bytes, limits::JOURNAL_BYTES))
}
