use ritewright::campaign::journal;
use ritewright::render::campaign::recorded;

use super::campaign_here;
use crate::cli::exit::{Outcome, Status, Stop};
use crate::cli::output::{self, Format};
use crate::cli::store::{Access, Store};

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
        let store = Store::open(&campaign_here()?.1.journal, Access::Write)?;
        let merged = journal::merge(&store.source).map_err(Stop::Trouble)?;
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
