use ritewright::systems;
use ritewright::tools::template::{new_script, system_named};
use ritewright::words::phrasing::one_of;

use crate::cli::exit::{Outcome, Status, Stop};
use crate::cli::output;

/// Print a commented script to start from
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  rite new heartbreaker \"Ward the Door\" > door.rite
  rite new 5x5")]
pub struct New {
    /// Whose rules it follows. `rite explain` lists the systems
    system: String,
    /// The ritual's name
    #[arg(default_value = "My First Ritual")]
    name: String,
}

impl New {
    pub fn run(self) -> Outcome {
        let system = system_named(&self.system).ok_or_else(|| {
            let names = one_of(systems::ALL.iter().map(|system| format!("\"{}\"", system.dialect.name)));
            Stop::trouble(format!("I don't know the system `{}`. Write {names}.", self.system))
        })?;
        let advice = "A name is one line of text, with no `#` standing alone in it.";
        output::print(&new_script(system, &self.name).ok_or_else(|| Stop::trouble(advice))?)?;
        Ok(Status::Done)
    }
}
