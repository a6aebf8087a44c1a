use super::Recording;
use crate::cli::exit::Outcome;

/// End a running effect
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  rite end \"Ward the Village\"
  rite end 7")]
pub struct End {
    /// Its name, or the number of the event that began it
    #[arg(value_name = "EFFECT", required = true)]
    words: Vec<String>,
    #[command(flatten)]
    recording: Recording,
}

impl End {
    pub fn run(self) -> Outcome {
        self.recording.record(|present| present.end(&self.words.join(" ")))
    }
}
