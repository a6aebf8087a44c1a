use super::Recording;
use crate::cli::exit::Outcome;

/// Spend one of an item's charges, and start its effect
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  rite use \"Lucky Spike\"
  rite use \"Lucky Spike\" --by \"Boxcar Annie\"")]
pub struct Use {
    /// The item's name
    #[arg(value_name = "ITEM", required = true)]
    words: Vec<String>,
    /// Who uses it, and concentrates on it if it needs that
    #[arg(long, value_name = "WHO")]
    by: Option<String>,
    #[command(flatten)]
    recording: Recording,
}

impl Use {
    pub fn run(self) -> Outcome {
        self.recording.record(|present| present.use_item(&self.words.join(" "), self.by.as_deref()))
    }
}
