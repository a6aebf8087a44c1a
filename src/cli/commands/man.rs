use std::io::{self, Write};

use clap::CommandFactory;

use crate::cli::exit::{Outcome, Status, Stop};
use crate::cli::{Call, output};

/// Print the manual page
#[derive(clap::Args)]
#[command(after_help = "\
Example:
  rite man > rite.1")]
pub struct Man;

impl Man {
    pub fn run(self) -> Outcome {
        output::print_bytes(&page().map_err(Stop::trouble)?)?;
        Ok(Status::Done)
    }
}

/// One page for everything, so that there is one file to install.
fn page() -> io::Result<Vec<u8>> {
    let mut call = Call::command().disable_help_subcommand(true);
    call.build();
    let (whole, mut page) = (clap_mangen::Man::new(call.clone()), Vec::new());
    whole.render_title(&mut page)?;
    whole.render_name_section(&mut page)?;
    whole.render_synopsis_section(&mut page)?;
    whole.render_extra_section(&mut page)?;
    page = String::from_utf8_lossy(&page).replace(".SH EXTRA\n", ".SH DESCRIPTION\n.nf\n").into_bytes();
    writeln!(page, ".fi")?;
    for command in call.get_subcommands() {
        let (man, mut part) = (clap_mangen::Man::new(command.clone()), Vec::new());
        man.render_description_section(&mut part)?;
        man.render_synopsis_section(&mut part)?;
        man.render_options_section(&mut part)?;
        man.render_extra_section(&mut part)?;
        let part = String::from_utf8_lossy(&part)
            .replace(".SH DESCRIPTION\n", "")
            .replace(".SH EXTRA\n", ".PP\n.nf\n")
            .replace(".SH ", ".SS ");
        writeln!(page, ".SH \"RITE {}\"\n{part}.fi", command.get_name().to_uppercase())?;
    }
    Ok(page)
}
