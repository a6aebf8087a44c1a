use super::Recording;
use crate::cli::exit::Outcome;

/// Record a wound, some healing, a death or a note from outside a ritual
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  rite log \"Brom, HP -5\" --note \"The ogre's club\"
  rite log \"Brom, HP 9\" \"Tilly, HP +3\"
  rite log \"3 militia, HP -2\" \"militia, member 7, dead\"
  rite log \"Ben, alive\" \"Annie, mark: white hair\"
  rite log \"Lucky Spike, charges -2\"
  rite log --note \"Game 4 starts here\"

A number with a sign is a change, and healing stops at full. One without a sign
is the new figure.")]
pub struct Log {
    /// A name, then what happened to them
    #[arg(value_name = "WHAT", required_unless_present = "note")]
    lines: Vec<String>,
    #[command(flatten)]
    recording: Recording,
}

impl Log {
    pub fn run(self) -> Outcome {
        self.recording.record(|present| present.log(&self.lines))
    }
}
