use std::path::PathBuf;

use ritewright::casting::{self, Situation};
use ritewright::render::{self, Finding, findings, json};
use ritewright::script::WhatIf;
use ritewright::tools::list::{Listing, list};

use crate::cli::exit::{Outcome, Status, Stop};
use crate::cli::output;
use crate::cli::workspace::Workspace;

/// Show the spellbook as a table
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  rite list
  rite list --tag ward --format csv")]
pub struct List {
    /// Scripts or folders [default: the campaign, or else this folder]
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Only rituals with this tag
    #[arg(long)]
    tag: Vec<String>,
    /// Replace a label's values in every ritual, as in "Caster: Tilly"
    #[arg(long, value_name = "LINE")]
    with: Vec<String>,
    /// How to print the result
    #[arg(long, value_enum, default_value_t)]
    format: Style,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, clap::ValueEnum)]
enum Style {
    #[default]
    #[value(alias = "table")]
    Human,
    Csv,
    Json,
}

impl List {
    pub fn run(self) -> Outcome {
        let mut workspace = Workspace::find(&self.paths);
        let mut troubles = std::mem::take(&mut workspace.troubles);
        let what_if = WhatIf::new(&self.with, &[]);
        let (mut listings, mut errors, mut files): (Vec<Listing>, Vec<Finding>, usize) = Default::default();
        for (listed, found, count, trouble) in workspace.each(|group| {
            let loaded = group.load();
            let scope = casting::scope(&loaded.scripts);
            let (listed, problems) = list(&scope, |file| loaded.is_wanted(file), Situation::with(&what_if), &self.tag);
            (listed, Finding::all(problems, &scope, &what_if), loaded.wanted_count(), loaded.troubles)
        }) {
            listings.extend(listed);
            errors.extend(found);
            troubles.extend(trouble);
            files += count;
        }
        // A mistake in a what-if is met once for each file.
        errors.dedup_by(|a, b| (&a.file, a.start, &a.message) == (&b.file, b.start, &b.message));
        if self.format != Style::Json {
            output::warn(&findings::human(&errors));
        }
        output::print(&match self.format {
            Style::Human => render::list::table(&listings),
            Style::Csv => render::list::csv(&listings).map_err(Stop::trouble)?,
            Style::Json => json::text(&render::list::json(&listings, json::check(&errors, files))),
        })?;
        Ok(troubles.into_iter().map(Stop::report).max().unwrap_or(if errors.is_empty() {
            Status::Done
        } else {
            Status::Findings
        }))
    }
}
