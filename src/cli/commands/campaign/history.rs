use ritewright::campaign::history;
use ritewright::render;
use ritewright::render::campaign::{self, json};

use super::in_campaign;
use crate::cli::exit::{Outcome, Stop};
use crate::cli::output::Format;
use crate::cli::store::Access;

/// List what has happened
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  rite history
  rite history Brom
  rite history --for players")]
pub struct History {
    /// Only the events of one character, ritual or item
    #[arg(value_name = "WHO OR RITUAL")]
    words: Vec<String>,
    /// `players` gives a recap that keeps to what their book may show
    #[arg(long = "for", value_enum, value_name = "WHOM", ignore_case = true, default_value_t)]
    reader: Reader,
    /// How to print the result
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, clap::ValueEnum)]
enum Reader {
    #[default]
    Gm,
    Players,
}

impl History {
    pub fn run(self) -> Outcome {
        let subject = (!self.words.is_empty()).then(|| self.words.join(" "));
        if self.reader == Reader::Players {
            return self.recap(subject.as_deref());
        }
        in_campaign(Access::Read, self.format, |_, present| {
            let places = present.events_about(subject.as_deref()).map_err(Stop::Trouble)?;
            Ok(match self.format {
                Format::Human => campaign::history::history(present.journal, &places),
                Format::Json => render::json::text(&json::history(present.journal, &places)),
            })
        })
    }

    /// Errors quote the GM's files, so even with `--format json` they stay out of what players are handed.
    fn recap(&self, subject: Option<&str>) -> Outcome {
        in_campaign(Access::Read, Format::Human, |_, present| {
            let recaps = history::recap(present.journal, present.scope, subject);
            Ok(match self.format {
                Format::Human => campaign::history::recap(&recaps),
                Format::Json => render::json::text(&json::recap(&recaps)),
            })
        })
    }
}
