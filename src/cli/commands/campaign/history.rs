use ritewright::render;
use ritewright::render::campaign::{self, json};
use ritewright::tools::book::recap;

use super::{Needs, in_campaign};
use crate::cli::audience::{Reader, stop_for_players};
use crate::cli::exit::{Outcome, Stop};
use crate::cli::output::{self, Format};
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
    #[arg(long = "for", value_enum, value_name = "WHOM", ignore_case = true, default_value = "gm")]
    reader: Reader,
    /// How to print the result
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

impl History {
    pub fn run(self) -> Outcome {
        let subject = (!self.words.is_empty()).then(|| self.words.join(" "));
        if matches!(self.reader, Reader::Players) {
            return self.recap(subject.as_deref()).or_else(|stop| stop_for_players(stop, self.format));
        }
        in_campaign(Access::Read, Needs::OnlyNamed, self.format, |_, present| {
            let places = present.events_about(subject.as_deref()).map_err(Stop::Trouble)?;
            Ok(match self.format {
                Format::Human => campaign::history::history(present.journal, &places, subject.as_deref()),
                Format::Json => render::json::text(&json::history(present.journal, &places)),
            })
        })
    }

    fn recap(&self, subject: Option<&str>) -> Outcome {
        in_campaign(Access::Read, Needs::Everyone, self.format, |_, present| {
            output::warn(&campaign::history::untold(recap::untold(present.journal, present.scope)));
            let recaps = recap::recap(present.journal, present.scope, subject);
            Ok(match self.format {
                Format::Human => campaign::history::recap(&recaps),
                Format::Json => render::json::text(&json::recap(&recaps)),
            })
        })
    }
}
