use clap::CommandFactory;
use clap_complete::Shell;

use crate::cli::exit::{Outcome, Status};
use crate::cli::{Call, output};

/// Print the script that lets a shell complete rite's commands
#[derive(clap::Args)]
#[command(after_help = "\
Example:
  rite completions bash > rite.bash")]
pub struct Completions {
    /// The shell that you use
    shell: Shell,
}

impl Completions {
    pub fn run(self) -> Outcome {
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut Call::command(), "rite", &mut script);
        output::print_bytes(&script)?;
        Ok(Status::Done)
    }
}
