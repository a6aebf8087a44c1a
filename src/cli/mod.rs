mod ask;
mod audience;
mod commands;
mod exit;
mod files;
mod git;
mod output;
mod stage;
mod store;
mod walk;
mod workspace;

use std::process::ExitCode;

use clap::Parser;

const EXAMPLES: &str = "\
Examples:
  rite new heartbreaker \"Ward the Door\" > ward.rite
  rite check ward.rite
  rite odds ward.rite
  rite run ward.rite --roll 12

`rite COMMAND --help` says more. The exit status is 0 when the job is done, 1
when a script has errors, and 2 for a wrong call or a file that can't be used.";

/// Tabletop ritual magic as plain text: check it, cast it, get exact odds.
#[derive(Parser)]
#[command(name = "rite", version, after_help = EXAMPLES, max_term_width = 80, arg_required_else_help = true)]
struct Call {
    #[command(subcommand)]
    command: commands::Command,
}

pub fn main() -> ExitCode {
    exit::finish(Call::parse().command.run())
}
