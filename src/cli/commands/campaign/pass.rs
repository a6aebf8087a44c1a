use super::{Needs, Recording};
use crate::cli::exit::Outcome;

/// Move the clock on, and see what ends and what comes back
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  rite pass \"3 days\" --rest
  rite pass \"3 rounds\"
  rite pass \"until 06:00\"")]
pub struct Pass {
    /// A length of time, or `until` a time
    #[arg(value_name = "TIME", required = true)]
    words: Vec<String>,
    /// Everyone rests, which brings HP back
    #[arg(long)]
    rest: bool,
    #[command(flatten)]
    recording: Recording,
}

impl Pass {
    pub fn run(self) -> Outcome {
        let needs = if self.rest { Needs::Everyone } else { Needs::OnlyNamed };
        self.recording
            .record_telling(needs, |present| Ok((present.pass(&self.words.join(" "), self.rest)?, String::new())))
    }
}
