use std::path::{Path, PathBuf};

use ritewright::campaign::{self, Journal};
use ritewright::casting;
use ritewright::render::{Finding, findings, json};
use ritewright::script::{Scope, WhatIf};
use ritewright::tools::fix;

use crate::cli::exit::{self, Outcome, Status, Stop};
use crate::cli::files::{self, STDIN};
use crate::cli::output;
use crate::cli::store::{Access, Store, journal_findings};
use crate::cli::walk::{self, JOURNAL_FILE};
use crate::cli::workspace::{Group, Loaded, Workspace};

/// Find mistakes in scripts, and mend those with one right answer
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  rite check
  rite check ward.rite --fix
  rite check --strict --format github")]
pub struct Check {
    /// Scripts or folders [default: the campaign, or else this folder]
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Fail on warnings too
    #[arg(long)]
    strict: bool,
    /// Apply the fixes that have one right answer
    #[arg(long)]
    fix: bool,
    /// Show those fixes, and change nothing
    #[arg(long, conflicts_with = "format")]
    diff: bool,
    /// How to print the result
    #[arg(long, value_enum, default_value_t)]
    format: Style,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, clap::ValueEnum)]
enum Style {
    #[default]
    Human,
    Short,
    Json,
    Github,
}

#[derive(Default)]
struct Checked {
    files: usize,
    findings: Vec<Finding>,
    fixed: usize,
    diff: String,
    troubles: Vec<Stop>,
}

impl Checked {
    fn with_journal(mut self, path: &Path, scope: Option<&Scope<'_>>) -> Checked {
        match Store::open(path, Access::Read) {
            Ok(Store { source, is_there, .. }) => {
                self.findings.extend(journal_findings(campaign::check(&source, scope), &source));
                self.files += usize::from(is_there);
            }
            Err(trouble) => self.troubles.push(trouble),
        }
        self
    }
}

impl Check {
    pub fn run(self) -> Outcome {
        if self.fix && !self.diff && self.paths.iter().any(|path| path.as_os_str() == STDIN) {
            return Err(Stop::trouble("Standard input can't be fixed in place. Name a file, or use `--diff`."));
        }
        let mut workspace = exit::kept(Workspace::find(&self.paths));
        let mut all = Checked { troubles: std::mem::take(&mut workspace.troubles), ..Checked::default() };
        for checked in workspace.each(|group| self.check(group)) {
            (all.files, all.fixed) = (all.files + checked.files, all.fixed + checked.fixed);
            all.findings.extend(checked.findings);
            all.troubles.extend(checked.troubles);
            all.diff += &checked.diff;
        }

        all.findings.sort_by(|a, b| a.file.cmp(&b.file));
        if all.files > 0 || all.troubles.is_empty() {
            self.print(&all)?;
        }
        let has_failed = all.findings.iter().any(|finding| self.strict || finding.is_error()) || !all.diff.is_empty();
        Ok(all.troubles.into_iter().map(Stop::report).max().unwrap_or(if has_failed {
            Status::Findings
        } else {
            Status::Done
        }))
    }

    fn check(&self, group: &Group) -> Checked {
        let mut loaded = group.load();
        let mut checked = Checked {
            files: loaded.wanted_count(),
            troubles: std::mem::take(&mut loaded.troubles),
            ..Checked::default()
        };
        if let ([script], [member], None) = (&loaded.scripts[..], &loaded.members[..], &group.campaign) {
            if Journal::is_one(script) {
                checked.findings = journal_findings(campaign::check(script.source(), None), script.source());
                return checked;
            }
            // A journal may be larger than any script.
            if script.is_refused() && walk::is_named(&member.path, JOURNAL_FILE) {
                return Checked::default().with_journal(&member.path, None);
            }
        }
        // Without every script of a campaign, a total that looks stale may be right.
        if (self.fix || self.diff) && checked.troubles.is_empty() {
            self.mend(&mut loaded, &mut checked);
        }
        let scope = casting::scope(&loaded.scripts);
        checked.findings = Finding::all(casting::check(&scope, |file| loaded.is_wanted(file)), &scope, WhatIf::NONE);
        // With a script unread, a name that seems to have left the roster may be in it.
        let whole_scope = checked.troubles.is_empty().then_some(&scope);
        let Some(campaign) = &group.campaign else { return checked };
        if campaign.is_journal_wanted {
            checked = checked.with_journal(&campaign.journal, whole_scope);
        }
        exit::kept(scope);
        exit::kept(loaded);
        checked
    }

    /// Shows or writes the fixes. `loaded` is left as the files are on disk.
    fn mend(&self, loaded: &mut Loaded<'_>, checked: &mut Checked) {
        let mut mended = loaded.scripts.clone();
        let counts = fix::fix(&mut mended, |file| loaded.is_wanted(file));
        for (file, (after, count)) in mended.into_iter().zip(counts).enumerate().filter(|(_, (_, count))| *count > 0) {
            let before = loaded.scripts[file].source();
            if self.diff {
                checked.diff += &output::diff(before.name(), before.text(), after.source().text());
                continue;
            }
            match files::replace(&loaded.members[file].path, &after.source().to_bytes()) {
                Ok(()) => (loaded.scripts[file], checked.fixed) = (after, checked.fixed + count),
                Err(trouble) => checked.troubles.push(trouble),
            }
        }
    }

    fn print(&self, Checked { files, findings: found, fixed, diff, .. }: &Checked) -> Outcome<()> {
        let summary = findings::summary(found, *files, *fixed);
        let listed = match self.format {
            Style::Json => return output::print(&json::text(&json::check(found, *files))),
            Style::Human if !self.diff => return output::print(&(findings::human(found) + &summary)),
            _ if self.diff => diff.clone(),
            Style::Github => findings::github(found),
            Style::Human | Style::Short => findings::short(found),
        };
        // These formats are read by programs, so the summary stays out of their way.
        output::print(&listed)?;
        output::warn(&summary);
        Ok(())
    }
}
