use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use ritewright::campaign::starter;
use ritewright::render::terminal::{BOLD, PLAIN, Screen};
use ritewright::script::CAMPAIGN_FILE;
use ritewright::words::phrasing::all_of;

use crate::cli::exit::{Outcome, Status, Stop};
use crate::cli::{output, walk};

/// Start a campaign: a roster, some rituals and a journal
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  rite init mill-stream
  rite init

Nothing is overwritten. A folder that has scripts already gets no sample roster
or rituals, which might clash with its own.")]
pub struct Init {
    /// The campaign's folder, which is made if need be
    #[arg(value_name = "DIR", default_value = ".")]
    folder: PathBuf,
}

impl Init {
    pub fn run(self) -> Outcome {
        let folder = &self.folder;
        if let Some(there) = walk::file_named(folder, CAMPAIGN_FILE) {
            return Err(Stop::trouble(format!("There is a campaign here already, in `{}`.", there.display())));
        }
        let real = fs::create_dir_all(folder).and_then(|()| folder.canonicalize());
        let real = real.map_err(|error| Stop::io("make the folder", folder, &error))?;
        let title = real.file_name().unwrap_or_default().to_string_lossy();
        let has_scripts = walk::scripts_under(folder, false).scripts.iter().any(|path| is_script(path));
        let mut files = starter::files(&title, !has_scripts);
        files.push((walk::JOURNAL_FILE, ritewright::campaign::journal::EMPTY.to_owned()));
        files.retain(|(name, _)| walk::file_named(folder, name).is_none());
        // The campaign file comes last, so that after a failure `init` can be run again.
        for (name, text) in files.iter().rev() {
            let path = folder.join(name);
            write_new(&path, text).map_err(|error| Stop::io("write", &path, &error))?;
        }

        let mut screen = Screen::default();
        let place = if folder == Path::new(".") { "here".to_owned() } else { format!("in {}", folder.display()) };
        screen.paragraph(
            &format!("Started a campaign {place}, with {}.", all_of(files.iter().map(|(name, _)| name))),
            BOLD,
        );
        let next: &[&str] = match has_scripts {
            true => &["rite check", "rite status"],
            false => &["rite run \"Ward the Village\" --record", "rite status"],
        };
        screen.paragraph(if place == "here" { "Try:" } else { "In that folder, try:" }, PLAIN);
        next.iter().for_each(|command| screen.verbatim(2, command));
        output::print(&screen.finish())?;
        Ok(Status::Done)
    }
}

/// Notes with no `rite` block don't count.
fn is_script(path: &Path) -> bool {
    let source = crate::cli::files::read(path, ritewright::diagnostic::limits::SCRIPT_BYTES);
    source.map_or(true, |source| ritewright::casting::parse(source).is_script())
}

fn write_new(path: &Path, text: &str) -> io::Result<()> {
    File::create_new(path)?.write_all(text.as_bytes()).inspect_err(|_| _ = fs::remove_file(path))
}
