use ritewright::render;
use ritewright::render::campaign::{json, status};

use super::{Needs, in_campaign};
use crate::cli::exit::Outcome;
use crate::cli::output::Format;
use crate::cli::store::Access;

/// Show the time, who is hurt, what is running and what is charged
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  rite status
  rite status --format json")]
pub struct Standing {
    /// How to print the result
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

impl Standing {
    pub fn run(self) -> Outcome {
        in_campaign(Access::Read, Needs::OnlyNamed, self.format, |_, present| {
            Ok(match self.format {
                Format::Human => status::status(present),
                Format::Json => render::json::text(&json::status(present.state)),
            })
        })
    }
}
