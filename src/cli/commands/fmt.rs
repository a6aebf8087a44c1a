use std::path::PathBuf;

use ritewright::casting;
use ritewright::render::Finding;
use ritewright::script::WhatIf;
use ritewright::tools::format::format;
use ritewright::words::phrasing::counted;

use crate::cli::exit::{Outcome, Status, Stop};
use crate::cli::files::{self, STDIN};
use crate::cli::output::{self, Format};
use crate::cli::workspace::{Group, Workspace};

/// Put scripts in the house style, keeping their meaning and their words
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  rite fmt
  rite fmt ward.rite --check")]
pub struct Fmt {
    /// Scripts or folders, or `-` to print standard input formatted [default:
    /// the campaign, or else this folder]
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Show what would change, and change nothing
    #[arg(long)]
    check: bool,
}

#[derive(Default)]
struct Formatted {
    tidy: usize,
    changed: usize,
    diff: String,
    stops: Vec<Stop>,
}

impl Fmt {
    pub fn run(self) -> Outcome {
        let mut workspace = Workspace::find(&self.paths);
        let mut all = Formatted { stops: std::mem::take(&mut workspace.troubles), ..Formatted::default() };
        for formatted in workspace.each(|group| self.format(group)) {
            (all.tidy, all.changed) = (all.tidy + formatted.tidy, all.changed + formatted.changed);
            all.stops.extend(formatted.stops);
            all.diff += &formatted.diff;
        }
        output::print(&all.diff)?;
        let status = all.stops.into_iter().map(Stop::report).max();
        if all.tidy + all.changed > 0 || (status.is_none() && !self.paths.iter().any(|path| path.as_os_str() == STDIN))
        {
            let verb = if self.check { "Would reformat" } else { "Reformatted" };
            output::warn(&format!("{verb} {}; {} already tidy.\n", counted(all.changed, "file"), all.tidy));
        }
        Ok(status.unwrap_or(if all.diff.is_empty() { Status::Done } else { Status::Findings }))
    }

    fn format(&self, group: &Group) -> Formatted {
        let mut loaded = group.load();
        let mut done = Formatted { stops: std::mem::take(&mut loaded.troubles), ..Formatted::default() };
        let scope = casting::scope(&loaded.scripts);
        for ((script, member), file) in
            loaded.scripts.iter().zip(&loaded.members).zip(0..).filter(|((_, member), _)| member.is_wanted)
        {
            if script.is_refused() {
                let findings = Finding::all(script.problems(file), &scope, WhatIf::NONE);
                done.stops.push(Stop::Findings { findings, files: 1, format: Format::Human });
                continue;
            }
            let (before, after) = (script.source(), script.source().with_text(format(&scope, file)));
            if member.path.as_os_str() == STDIN && !self.check {
                done.stops.extend(output::print_script(&after).err());
            } else if before.text() == after.text() {
                done.tidy += 1;
            } else if self.check {
                done.diff += &output::diff(before.name(), before.text(), after.text());
                done.changed += 1;
            } else {
                files::replace(&member.path, &after.to_bytes())
                    .map_or_else(|stop| done.stops.push(stop), |()| done.changed += 1);
            }
        }
        done
    }
}
