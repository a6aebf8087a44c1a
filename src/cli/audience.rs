//! `--for`: whom a command's output is for.

use ritewright::render::json;
use ritewright::script::Audience;

use super::exit::{Outcome, Stop};
use super::output::{self, Format};

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Reader {
    /// Only what has `Audience: players`, and none of its secrets
    #[value(alias = "player")]
    Players,
    /// Everything, secrets included
    #[value(alias = "dm")]
    Gm,
}

impl From<Reader> for Audience {
    fn from(reader: Reader) -> Audience {
        match reader {
            Reader::Players => Audience::Players,
            Reader::Gm => Audience::Gm,
        }
    }
}

/// Errors quote the GM's files, so they go to standard error. Where the players' JSON was to go, they have only their
/// codes and positions.
pub fn stop_for_players(stop: Stop, format: Format) -> Outcome {
    let Stop::Findings { findings, files, .. } = stop else { return Err(stop) };
    if format == Format::Json {
        output::print(&json::text(&json::check_for_players(&findings, files)))?;
    }
    Err(Stop::Findings { findings, files, format: Format::Human })
}
