use ritewright::casting::{self, Situation};
use ritewright::render::{json, odds};
use ritewright::script::WhatIf;

use crate::cli::exit::{Outcome, Status};
use crate::cli::output::{self, Format};
use crate::cli::stage::{Naming, Stage, with_wounds};
use crate::cli::store::Access;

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
        self.naming.stage(Access::Read, |stage| {
            let as_written = || {
                casting::read(stage.scope, stage.place, Situation { what_if: WhatIf::NONE, ..stage.situation })
                    .sound()
                    .ok()?
                    .chance()
            };
            let before = if stage.situation.what_if.is_empty() { None } else { as_written() };
            let forecast = stage.castable.forecast();
            let answer = |whole: &Stage<'_>| json::odds(whole.ritual, &whole.castable.forecast(), None);
            let wounds = stage
                .is_anyone_hurt()
                .then(|| stage.wounds(|| json::odds(stage.ritual, &forecast, None), answer))
                .flatten();
            output::print(&match self.naming.format {
                Format::Human => with_wounds(odds::odds(stage.ritual, &forecast, before.as_ref()), wounds.as_deref()),
                Format::Json => {
                    let mut all = json::odds(stage.ritual, &forecast, before.as_ref());
                    all["wounds"] = wounds.into();
                    json::text(&all)
                }
            })?;
            Ok(Status::Done)
        })
    }
}
