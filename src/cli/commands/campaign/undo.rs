use super::Recording;
use crate::cli::exit::Outcome;

/// Cancel an event, and take back the time that it took
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  rite undo
  rite undo 7 --note \"Brom wasn't there\"

Nothing is deleted: the journal gains an event that cancels the other.")]
pub struct Undo {
    /// Its number in `rite history` [default: the last that still stands]
    #[arg(value_name = "N")]
    number: Option<u64>,
    #[command(flatten)]
    recording: Recording,
}

impl Undo {
    pub fn run(self) -> Outcome {
        self.recording.record(|present| present.undo(self.number))
    }
}
