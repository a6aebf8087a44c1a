//! The commands that read and keep a campaign's journal.

mod distract;
mod end;
mod history;
mod init;
mod log;
mod merge;
mod pass;
mod status;
mod undo;
mod use_item;

use std::path::Path;

use ritewright::campaign::acts::{Act, Present};
use ritewright::campaign::journal::{Detail, Event, Fact};
use ritewright::casting;
use ritewright::render::campaign::{json, recorded};
use ritewright::render::{self, Finding, findings};
use ritewright::script::WhatIf;

use crate::cli::exit::{Outcome, Status, Stop};
use crate::cli::output::{self, Format};
use crate::cli::store::{Access, Store};
use crate::cli::workspace::{Campaign, Group, Workspace};

#[derive(clap::Subcommand)]
pub enum Command {
    Init(init::Init),
    Status(status::Standing),
    Log(log::Log),
    Pass(pass::Pass),
    Use(use_item::Use),
    Distract(distract::Distract),
    End(end::End),
    Undo(undo::Undo),
    History(history::History),
    Merge(merge::Merge),
}

impl Command {
    pub fn run(self) -> Outcome {
        match self {
            Command::Init(command) => command.run(),
            Command::Status(command) => command.run(),
            Command::Log(command) => command.run(),
            Command::Pass(command) => command.run(),
            Command::Use(command) => command.run(),
            Command::Distract(command) => command.run(),
            Command::End(command) => command.run(),
            Command::Undo(command) => command.run(),
            Command::History(command) => command.run(),
            Command::Merge(command) => command.run(),
        }
    }
}

#[derive(clap::Args)]
pub struct Noting {
    /// Words to keep with the event. Players never see them
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    note: Vec<String>,
}

impl Noting {
    pub fn added_to(&self, mut event: Event<'static>) -> Event<'static> {
        event.facts.extend(self.note.iter().map(|note| Fact::detail(Detail::Note, note)));
        event
    }
}

/// What the commands that add an event share.
#[derive(clap::Args)]
struct Recording {
    #[command(flatten)]
    noting: Noting,
    /// How to print the result
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

impl Recording {
    fn record(&self, act: impl FnOnce(&Present<'_>) -> Act) -> Outcome {
        self.record_telling(Needs::OnlyNamed, |present| Ok((act(present)?, String::new())))
    }

    /// Records the event that `act` gives, then prints the words that come with it and what has changed.
    fn record_telling(&self, needs: Needs, act: impl FnOnce(&Present<'_>) -> Act<(Event<'static>, String)>) -> Outcome {
        in_campaign(Access::Write, needs, self.format, |store, present| {
            let (event, told) = act(present).map_err(Stop::Trouble)?;
            let done = store.record(present, self.noting.added_to(event))?;
            Ok(match self.format {
                Format::Human => told + &recorded::recorded(present, &done),
                Format::Json => render::json::text(&json::recorded(present.state, &done)),
            })
        })
    }
}

/// The campaign that the current folder is in.
fn campaign_here() -> Outcome<(Group, Campaign)> {
    let found = Workspace::campaign_at(Path::new("."))?.and_then(|mut group| Some((group.campaign.take()?, group)));
    let advice = "This folder isn't in a campaign: there is no campaign.rite here or above. `rite init` starts one.";
    found.map(|(campaign, group)| (group, campaign)).ok_or_else(|| Stop::trouble(advice))
}

/// Whose roster entries must be free of errors.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Needs {
    Everyone,
    /// Only those that the act itself asks for.
    OnlyNamed,
}

/// Prints what `act` makes of the campaign as it stands. A mistake in a ritual doesn't stop it, but one in the defaults,
/// or in a character that it needs, would make its figures wrong.
fn in_campaign(
    access: Access,
    needs: Needs,
    format: Format,
    act: impl FnOnce(&Store, &Present<'_>) -> Outcome<String>,
) -> Outcome {
    let (group, campaign) = campaign_here()?;
    let loaded = group.load().whole()?;
    let scope = casting::scope(&loaded.scripts);
    let unread = loaded.scripts.iter().zip(0..).filter(|(script, _)| script.is_refused());
    let mut report = ritewright::diagnostic::Report::default();
    report.extend(unread.flat_map(|(script, file)| script.problems(file)));
    report.extend(scope.campaign_problems());
    let stops = report.has_errors() || needs == Needs::Everyone;
    report.extend(scope.roster.problems().cloned());
    if report.has_errors() {
        let findings = Finding::all(report.sorted(), &scope, WhatIf::NONE);
        if stops {
            return Err(Stop::Findings { findings, files: loaded.wanted_count(), format });
        }
        output::warn(&findings::human(&findings));
        output::warn("note: A character with an error is left out until it is mended.\n\n");
    }
    let store = Store::open(&campaign.journal, access)?;
    let text = store.present(&scope, format, |present| act(&store, present))?;
    // A slow reader of the output mustn't keep other commands waiting.
    drop(store);
    output::print(&text)?;
    Ok(Status::Done)
}
