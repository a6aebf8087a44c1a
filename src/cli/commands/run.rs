use ritewright::render::{json, trace};

use crate::cli::ask::{Prompter, Rolling};
use crate::cli::exit::{Outcome, Status, Stop};
use crate::cli::output::{self, Format};
use crate::cli::stage::Naming;

/// Cast a ritual, step by step
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  rite run ward.rite
  rite run ward.rite --roll 17,9,4 --roll \"Brom=12\"
  rite run ward.rite --with \"Caster: Tilly\" --ask")]
pub struct Run {
    #[command(flatten)]
    naming: Naming,
    #[command(flatten)]
    rolling: Rolling,
}

impl Run {
    pub fn run(self) -> Outcome {
        self.naming.stage(|stage| {
            let cast = stage
                .ritual
                .cast(stage.castable, self.rolling.table(&mut Prompter::default()))
                .map_err(Stop::trouble)?;
            output::print(&match self.naming.format {
                Format::Human => trace::trace(stage.ritual, &cast),
                Format::Json => json::text(&json::run(stage.ritual, &cast)),
            })?;
            Ok(Status::Done)
        })
    }
}
