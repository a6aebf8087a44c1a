//! A file for each command, with its arguments and its help.

mod check;
mod completions;
mod explain;
mod fmt;
mod list;
mod man;
mod new;
mod odds;
mod plan;
mod run;

use super::exit::Outcome;

#[derive(clap::Subcommand)]
pub enum Command {
    Run(run::Run),
    Odds(odds::Odds),
    Plan(plan::Plan),
    Check(check::Check),
    Fmt(fmt::Fmt),
    Explain(explain::Explain),
    New(new::New),
    List(list::List),
    Completions(completions::Completions),
    Man(man::Man),
}

impl Command {
    pub fn run(self) -> Outcome {
        match self {
            Command::Run(command) => command.run(),
            Command::Odds(command) => command.run(),
            Command::Plan(command) => command.run(),
            Command::Check(command) => command.run(),
            Command::Fmt(command) => command.run(),
            Command::Explain(command) => command.run(),
            Command::New(command) => command.run(),
            Command::List(command) => command.run(),
            Command::Completions(command) => command.run(),
            Command::Man(command) => command.run(),
        }
    }
}
