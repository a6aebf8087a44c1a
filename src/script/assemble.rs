//! Putting a ritual together from its entry, its bases and a what-if, once its system is settled.

use super::bases::Chain;
use super::fields::{Context, Gathered};
use super::scope::{RitualEntry, Scope};
use super::{Dialect, EntryKind, Field, Sheet, WhatIf, common, settings};
use crate::diagnostic::errors::{BAD_VALUE, DUPLICATE_NAME, MISSING_LABEL, WRONG_SYSTEM};
use crate::diagnostic::{Diagnostic, Read, Report, Span};
use crate::syntax::{LineKind, Value};
use crate::words::Key;
use crate::words::phrasing::one_of_quoted;

impl<'a> Scope<'a> {
    /// The system that a ritual follows, if that can be told.
    pub fn dialect_of(&self, ritual: usize) -> Option<&'static Dialect> {
        let chain = self.chain(ritual, self.likely_dialect(ritual));
        self.system(chain.links.iter().map(|(_, gathered)| gathered)).ok().flatten()
    }

    /// A ritual with all that it inherits, and `what_if` over it. Gives nothing if its system or base is unknown.
    pub fn sheet<'w>(&self, ritual: usize, what_if: &'w WhatIf, report: &mut Report) -> Option<Sheet<'w>>
    where
        'a: 'w,
    {
        self.check_heading(ritual, report);
        // A few are enough to say why, and every ritual of the campaign repeats them.
        report.extend(self.campaign_problems().take(3));
        let gather_all = |dialect: Option<&'static Dialect>| {
            let context = Context { language: self.language, entry: EntryKind::Ritual, dialect };
            (self.chain(ritual, dialect), what_if.gather(self.scripts.len() as u32, context).collect::<Vec<_>>())
        };
        let likely = self.likely_dialect(ritual);
        let (mut chain, mut overlays) = gather_all(likely);
        let layers =
            overlays.iter().rev().map(|(gathered, _)| gathered).chain(chain.links.iter().map(|(_, gathered)| gathered));
        let system = self.system(layers);
        if let Ok(dialect) = system
            && dialect != likely
        {
            (chain, overlays) = gather_all(dialect);
        }
        let (Ok(Some(dialect)), None) = (&system, &chain.broken_by) else {
            self.report_unsettled(ritual, system, chain, report);
            return None;
        };
        let RitualEntry { name, entry, .. } = self.rituals[ritual];
        let bases = chain.links[1..].iter().map(|(base, _)| *base).collect();
        let mut sheet = Sheet::new(name, entry.heading, dialect, bases);
        for (link, gathered) in chain.links.into_iter().rev() {
            sheet.name = self.rituals[link].name;
            sheet.lay(gathered, sheet.name.text, false, report);
        }
        for (gathered, adds) in overlays {
            if let Some(base) = gathered.given(&common::BASED_ON) {
                let problem = BAD_VALUE.at(base.span(), "A what-if can't change what a ritual is based on");
                report.push(problem.help("Name that ritual in the command instead."));
            }
            sheet.lay(gathered, name.text, adds, report);
        }
        sheet.read_settings(&self.defaults, self.language, report);
        Some(sheet)
    }

    fn check_heading(&self, ritual: usize, report: &mut Report) {
        let RitualEntry { name, twin, entry, file, .. } = self.rituals[ritual];
        report.extend(self.scripts[file as usize].problem_in_heading(entry, file));
        if name.text.is_empty() {
            let label = self.scripts[file as usize].heading(entry, file).0;
            report.push(
                BAD_VALUE
                    .at(label.span(), "This ritual has no name")
                    .help(format!("Name it, as in {}.", entry.heading.sample())),
            );
        } else if let Some(twin) = twin {
            let problem = DUPLICATE_NAME.at(name.span(), format!("Two rituals are called `{}`", name.clipped()));
            report.push(problem.also(self.rituals[twin].name.span(), "the first is here").help("Rename one of them."));
        }
    }

    /// A quick look for the system, so that the lines are seldom gathered twice.
    pub(super) fn likely_dialect(&self, ritual: usize) -> Option<&'static Dialect> {
        let RitualEntry { file, entry, .. } = self.rituals[ritual];
        let script = &self.scripts[file as usize];
        let mut lines = script.lines()[entry.lines.clone()].iter();
        let line =
            lines.find(|line| line.kind == LineKind::Text && line.label_key() == Some(const { Key::ascii("system") }));
        match line.and_then(|line| line.label_and_value(script.text(file))) {
            Some((_, value)) => settings::system(value, self.language).ok(),
            None => self.defaults.dialect,
        }
    }

    /// The system that these layers name, nearest first, or else the campaign's.
    fn system<'g>(&self, layers: impl Iterator<Item = &'g Gathered<'g>>) -> Read<Option<&'static Dialect>> {
        let mut nearest: Option<(&'static Dialect, Span)> = None;
        for field in layers.filter_map(|gathered| gathered.given(&common::SYSTEM)) {
            let dialect = settings::system(field.value, self.language)?;
            let (own, span) = *nearest.get_or_insert((dialect, field.value.span()));
            if own != dialect {
                let message = format!("This ritual is {}, but it is based on one that is {}", own.name, dialect.name);
                let problem = WRONG_SYSTEM.at(span, message).also(field.value.span(), "the base's system");
                return problem.help("A ritual and its base follow one system. Write this one out in full.").fail();
            }
        }
        Ok(nearest.map(|(dialect, _)| dialect).or(self.defaults.dialect))
    }

    fn report_unsettled(
        &self,
        ritual: usize,
        system: Read<Option<&'static Dialect>>,
        chain: Chain<'_>,
        report: &mut Report,
    ) {
        let is_excused = |(_, gathered): &(usize, Gathered<'_>)| {
            gathered.excused.contains(&&common::SYSTEM) || gathered.excused.contains(&&common::BASED_ON)
        };
        let is_explained =
            chain.broken_by.is_some() || self.defaults.has_system_line || chain.links.iter().any(is_excused);
        if matches!(system, Ok(None)) && !is_explained {
            let (root, gathered) =
                chain.links.last().map_or((ritual, None), |(root, gathered)| (*root, Some(gathered)));
            report.push(self.no_system(self.rituals[root].name, gathered.map_or(&[], |gathered| &gathered.fields)));
        }
        report.extend(system.err().into_iter().chain(chain.broken_by).map(|problem| *problem));
        report.extend(chain.links.into_iter().take(1).flat_map(|(_, gathered)| gathered.problems));
    }

    fn no_system(&self, name: Value<'_>, fields: &[Field<'_>]) -> Diagnostic {
        let problem =
            MISSING_LABEL.at(name.span(), format!("`{}` doesn't say which system it follows", name.clipped()));
        let fits = |dialect: &&&'static Dialect| {
            fields.iter().all(|field| dialect.all_labels().get(Key::of(field.name.text)).is_some())
        };
        let fitting: Vec<&&'static Dialect> = self.language.dialects.iter().filter(fits).collect();
        let likely = if fitting.is_empty() { self.language.dialects.iter().collect() } else { fitting };
        problem.help(format!(
            "Add the line {}.",
            one_of_quoted(likely.iter().map(|dialect| format!("System: {}", dialect.name)))
        ))
    }
}
