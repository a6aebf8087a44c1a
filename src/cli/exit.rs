//! How a command ends.

use std::fmt::Display;
use std::mem::ManuallyDrop;
use std::path::Path;
use std::process::ExitCode;

use ritewright::render::terminal::{Screen, tone_style};
use ritewright::render::{Finding, findings, json};

use super::output::{self, Format};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    /// A ritual that fails at the dice is a job done too.
    Done = 0,
    /// A script has errors, or a check fails.
    Findings = 1,
    /// A wrong call, or a file that can't be read or written.
    Trouble = 2,
}

/// Why a command stopped short.
pub enum Stop {
    Trouble(String),
    /// Errors in scripts, to be shown as `check` would show them.
    Findings {
        findings: Vec<Finding>,
        files: usize,
        format: Format,
    },
}

pub type Outcome<T = Status> = Result<T, Stop>;

impl Stop {
    pub fn trouble(message: impl Display) -> Stop {
        Stop::Trouble(message.to_string())
    }

    /// `doing` is a verb such as `read`.
    pub fn io(doing: &str, path: &Path, error: &std::io::Error) -> Stop {
        let reason = error.to_string();
        let reason = reason.split(" (os error").next().unwrap_or_default().to_lowercase();
        Stop::Trouble(format!("I can't {doing} `{}`: {reason}.", path.display()))
    }

    /// Tells the user, and gives the status to end with.
    pub fn report(self) -> Status {
        match self {
            Stop::Trouble(message) => {
                let mut screen = Screen::default();
                let mut lines = message.lines();
                let style = tone_style(ritewright::procedure::Tone::Bad);
                screen.paragraph(&format!("error: {}", lines.next().unwrap_or_default()), style);
                lines.for_each(|line| screen.verbatim(2, line));
                output::warn(&screen.finish());
                Status::Trouble
            }
            Stop::Findings { findings, files, format: Format::Json } => {
                output::print(&json::text(&json::check(&findings, files)))
                    .map_or_else(Stop::report, |()| Status::Findings)
            }
            Stop::Findings { findings, .. } => {
                output::warn(findings::human(&findings).trim_end_matches('\n'));
                output::warn("\n");
                Status::Findings
            }
        }
    }
}

pub fn finish(outcome: Outcome) -> ExitCode {
    ExitCode::from(outcome.unwrap_or_else(Stop::report) as u8)
}

/// Keeps a value until the process ends. Freeing a large campaign piece by piece would only delay that.
pub fn kept<T>(value: T) -> ManuallyDrop<T> {
    ManuallyDrop::new(value)
}
