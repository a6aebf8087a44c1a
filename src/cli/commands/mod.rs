//! A file for each command, with its arguments and its help.

mod book;
mod campaign;
mod check;
mod completions;
mod diff;
mod explain;
mod fmt;
mod list;
mod lsp;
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
    #[command(flatten)]
    Campaign(campaign::Command),
    Diff(diff::Diff),
    Book(book::Book),
    Lsp(lsp::Lsp),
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
            Command::Campaign(command) => command.run(),
            Command::Diff(command) => command.run(),
            Command::Book(command) => command.run(),
            Command::Lsp(command) => command.run(),
            Command::Completions(command) => command.run(),
            Command::Man(command) => command.run(),
        }
    }
}
