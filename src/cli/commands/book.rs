use crate::cli::exit::{Outcome, Stop};

#[derive(clap::Args)]
pub struct Book;

impl Book {
    pub fn run(self) -> Outcome {
        Err(Stop::trouble("This command is not built yet."))
    }
}
