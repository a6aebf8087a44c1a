use clap::{ArgGroup, value_parser};
use ritewright::diagnostic::limits;
use ritewright::render::campaign::recorded::distracted;
use ritewright::rules::Distraction;

use super::{Needs, Recording};
use crate::cli::ask::{Prompter, Rolling};
use crate::cli::exit::Outcome;

/// Roll for someone who is concentrating. A loss ends the spell
#[derive(clap::Args)]
#[command(group(ArgGroup::new("distraction").required(true)), after_help = "\
Examples:
  rite distract \"Boxcar Annie\" --by 4 --roll 9
  rite distract \"Boxcar Annie\" --against 12 --roll 9 --roll distraction=7")]
pub struct Distract {
    /// Who is concentrating
    #[arg(value_name = "WHO", required = true)]
    words: Vec<String>,
    /// The number to beat: damage taken, or their own roll at something else
    #[arg(long, value_name = "N", group = "distraction", value_parser = value_parser!(i64).range(0..=limits::NUMBER))]
    by: Option<i64>,
    /// An opponent's Number, which is rolled first
    #[arg(long, value_name = "N", group = "distraction", value_parser = value_parser!(i64).range(0..=limits::NUMBER))]
    against: Option<i64>,
    #[command(flatten)]
    rolling: Rolling,
    #[command(flatten)]
    recording: Recording,
}

impl Distract {
    pub fn run(self) -> Outcome {
        let distraction = self.against.map_or(Distraction::By(self.by.unwrap_or(0)), Distraction::Against);
        self.recording.record_telling(Needs::OnlyNamed, |present| {
            let done =
                present.distract(&self.words.join(" "), distraction, self.rolling.table(&mut Prompter::default()))?;
            let told = distracted(&done);
            Ok((done.event, told))
        })
    }
}
