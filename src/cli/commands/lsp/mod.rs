use crate::cli::exit::{Outcome, Stop};

#[derive(clap::Args)]
pub struct Lsp;

impl Lsp {
    pub fn run(self) -> Outcome {
        Err(Stop::trouble("This command is not built yet."))
    }
}
