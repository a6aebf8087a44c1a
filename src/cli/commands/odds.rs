use ritewright::casting::{self, Situation};
use ritewright::render::{json, odds};
use ritewright::script::WhatIf;

use crate::cli::exit::{Outcome, Status};
use crate::cli::output::{self, Format};
use crate::cli::stage::Naming;

/// Show the exact chance of every outcome
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  rite odds ward.rite
  rite odds ward.rite --add \"Preparation: night\"")]
pub struct Odds {
    #[command(flatten)]
    naming: Naming,
}

impl Odds {
    pub fn run(self) -> Outcome {
        self.naming.stage(|stage| {
            let as_written = || {
                casting::read(stage.scope, stage.place, Situation { what_if: WhatIf::NONE, ..stage.situation })
                    .sound()
                    .ok()?
                    .chance()
            };
            let before = if stage.situation.what_if.is_empty() { None } else { as_written() };
            let forecast = stage.castable.forecast();
            output::print(&match self.naming.format {
                Format::Human => odds::odds(stage.ritual, &forecast, before.as_ref()),
                Format::Json => json::text(&json::odds(stage.ritual, &forecast, before.as_ref())),
            })?;
            Ok(Status::Done)
        })
    }
}
