//! The language server. What it says comes from `tools::editor`; here is the protocol, and the files.

mod answers;
mod client;
mod desk;
mod diagnostics;
mod document;
mod edits;
mod locator;
mod project;
mod server;
mod wire;

use std::io::IsTerminal;

use crate::cli::exit::{Outcome, Stop};

/// Serve an editor: mistakes, completion and odds while you type
#[derive(clap::Args)]
#[command(after_help = "\
Your editor runs this, and speaks the Language Server Protocol to it on standard
input and output.

Example, for Helix's languages.toml:
  [language-server.rite]
  command = \"rite\"
  args = [\"lsp\"]")]
pub struct Lsp {
    /// Changes nothing. Some editors always pass it
    #[arg(long)]
    stdio: bool,
}

impl Lsp {
    pub fn run(self) -> Outcome {
        if std::io::stdin().is_terminal() {
            return Err(Stop::trouble("`rite lsp` is for an editor to run. To find mistakes here, run `rite check`."));
        }
        server::serve(&wire::listen())
    }
}
