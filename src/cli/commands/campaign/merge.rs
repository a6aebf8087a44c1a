use ritewright::campaign::State;
use ritewright::campaign::journal::{self, Versions};
use ritewright::casting;
use ritewright::diagnostic::limits;
use ritewright::render::campaign::recorded;
use ritewright::render::findings;
use ritewright::syntax::Source;

use super::campaign_here;
use crate::cli::exit::{Outcome, Status, Stop};
use crate::cli::git;
use crate::cli::output::{self, Format};
use crate::cli::store::{Access, Store, journal_findings};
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
        let (group, campaign) = campaign_here()?;
        let store = Store::open(&campaign.journal, Access::Write)?;
        let merged = journal::merge(&store.source, versions(&campaign).as_ref()).map_err(Stop::Trouble)?;
        let journal = Store::read(&merged.source, Format::Human)?;
        let is_changed = merged.source.text() != store.source.text();
        if is_changed {
            store.replace(&merged.source)?;
        }
        // Scripts that can't be read don't stop a merge, and the next command reports them.
        if let Ok(loaded) = group.load().whole() {
            let state = State::of(&journal, &casting::scope(&loaded.scripts));
            output::warn(&findings::human(&journal_findings(state.warnings, &merged.source)));
        }
        output::print(&recorded::merged(&merged, &journal, is_changed))?;
        Ok(Status::Done)
    }
}

/// Git keeps a file in conflict as stages 1 to 3, and has no stage 1 if each branch started the file.
fn versions(campaign: &Campaign) -> Option<Versions> {
    let name = campaign.journal.file_name()?.to_str()?;
    let stage =
        |number: u8| Some(Source::decode(name, &git::staged(&campaign.root, name, number)?, limits::JOURNAL_BYTES));
    Some(Versions { ours: stage(2)?, theirs: stage(3)?, base: stage(1).unwrap_or_else(|| Source::new(name, "")) })
}
