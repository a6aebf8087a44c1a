mod offer;

use ritewright::dice::Table;
use ritewright::render::campaign::recorded::recorded;
use ritewright::render::{json, trace};

use self::offer::{offer, real_rolls};
use super::campaign::Noting;
use crate::cli::ask::{Prompter, Rolling};
use crate::cli::exit::{Outcome, Status, Stop};
use crate::cli::output::{self, Format};
use crate::cli::stage::{Naming, Stage, with_wounds};
use crate::cli::store::Access;

/// Cast a ritual, step by step
#[derive(clap::Args)]
#[command(mut_arg("note", |note| note.requires("record")), after_help = "\
Examples:
  rite run ward.rite
  rite run ward.rite --roll 17,9,4 --roll \"Brom=12\"
  rite run ward.rite --with \"Caster: Tilly\" --ask
  rite run \"Ward the Village\" --roll 12 --record")]
pub struct Run {
    #[command(flatten)]
    naming: Naming,
    #[command(flatten)]
    rolling: Rolling,
    /// Write it in the campaign's journal. Without this, a run changes nothing
    #[arg(long)]
    record: bool,
    /// The casting time has been played through already, so the clock stays
    #[arg(long)]
    prepared: bool,
    #[command(flatten)]
    noting: Noting,
}

impl Run {
    pub fn run(self) -> Outcome {
        self.naming.stage(if self.record { Access::Write } else { Access::Read }, |stage| {
            let cast = stage
                .ritual
                .cast(stage.castable, self.rolling.table(&mut Prompter::default()))
                .map_err(Stop::trouble)?;
            let rolls = real_rolls(&cast);
            let replay = |stage: &Stage<'_>| {
                let again = stage.ritual.cast(stage.castable, Table::new(rolls.clone(), cast.seed)).ok()?;
                Some(json::run(stage.ritual, &again)["steps"].take())
            };
            let wounds = stage.is_anyone_hurt().then(|| stage.wounds(|| replay(stage), replay)).flatten();
            let mut done = None;
            if let Some((store, present)) = stage.campaign.filter(|_| self.record) {
                let event =
                    present.cast(stage.ritual, stage.castable.caster(), stage.situation.what_if, &cast, self.prepared);
                done = Some((present, store.record(present, self.noting.added_to(event))?));
            }
            let command = (stage.campaign.is_some() && !self.record).then(|| self.recording_command(&cast, &rolls));
            output::print(&match self.naming.format {
                Format::Human => {
                    let ending = done.as_ref().map(|(present, done)| recorded(present, done)).or(command.map(offer));
                    let trace = with_wounds(trace::trace(stage.ritual, &cast), wounds.as_deref());
                    ending.into_iter().fold(trace, |trace, ending| trace + "\n" + &ending)
                }
                Format::Json => {
                    let mut all = json::run(stage.ritual, &cast);
                    (all["wounds"], all["record_command"]) = (wounds.into(), command.into());
                    all["event"] = done.map(|(_, done)| done.event.number).into();
                    json::text(&all)
                }
            })?;
            Ok(Status::Done)
        })
    }
}
