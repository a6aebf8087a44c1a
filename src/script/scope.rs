use super::fields::{Context, Gathered, gather_entry};
use super::{
    Defaults, Dialect, Entry, EntryKind, Field, Label, Language, Roster, Script, Sheet, WhatIf, common, settings,
};
use crate::diagnostic::errors::{
    BAD_VALUE, CIRCULAR_BASE, DUPLICATE_LABEL, DUPLICATE_NAME, MISSING_LABEL, TOO_LARGE, UNKNOWN_NAME, WRONG_SYSTEM,
    too_many_mistakes,
};
use crate::diagnostic::{Diagnostic, Read, Report, Span, limits};
use crate::syntax::{LineKind, Source, Value};
use crate::words::phrasing::one_of_quoted;
use crate::words::{Key, NameIndex, fold_name};

/// The file that makes a folder a campaign.
pub const CAMPAIGN_FILE: &str = "campaign.rite";

/// Scripts that share names: a campaign, or one file that stands alone. A file's number is its place among them.
pub struct Scope<'a> {
    pub language: &'static Language,
    pub scripts: &'a [Script],
    pub rituals: Vec<RitualEntry<'a>>,
    pub roster: Roster<'a>,
    pub defaults: Defaults<'a>,
    names: NameIndex,
    common_problems: Vec<Diagnostic>,
}

pub struct RitualEntry<'a> {
    pub name: Value<'a>,
    pub file: u32,
    pub entry: &'a Entry,
    /// An earlier ritual of the same name.
    twin: Option<usize>,
}

/// A ritual's own fields and those of each base in turn, nearest first.
struct Chain<'a> {
    links: Vec<(usize, Gathered<'a>)>,
    broken_by: Option<Box<Diagnostic>>,
}

impl<'a> Scope<'a> {
    pub fn new(scripts: &'a [Script], language: &'static Language) -> Scope<'a> {
        let (rituals, roster, defaults, names) = Default::default();
        let mut scope = Scope { language, scripts, rituals, roster, defaults, names, common_problems: Vec::new() };
        let mut roster_mistakes = 0;
        for (script, file) in scripts.iter().zip(0..) {
            // Defaults that couldn't be read there might change any ritual's figures.
            if script
                .source()
                .name()
                .rsplit(['/', '\\'])
                .next()
                .is_some_and(|name| name.eq_ignore_ascii_case(CAMPAIGN_FILE))
            {
                scope.common_problems.extend(script.problems(file));
            }
            for entry in script.entries() {
                let name = script.heading(entry, file).1;
                match entry.kind {
                    EntryKind::Ritual => {
                        scope.rituals.push(RitualEntry { name: bare_name(name), file, entry, twin: None })
                    }
                    EntryKind::Character if roster_mistakes >= limits::MISTAKES => {}
                    EntryKind::Character => {
                        roster_mistakes += scope.roster.add(scope.gather(entry, file, None), name, language);
                        scope
                            .common_problems
                            .extend((roster_mistakes >= limits::MISTAKES).then(|| too_many_mistakes(name.span())));
                    }
                    EntryKind::Campaign => scope.add_campaign(entry, file, name),
                }
            }
        }
        // One ritual can have no twin and no base but itself, so most files need no index.
        if scope.rituals.len() > 1 {
            scope.names = NameIndex::with_capacity(scope.rituals.len());
            for (place, ritual) in scope.rituals.iter_mut().enumerate() {
                ritual.twin = scope.names.insert(fold_name(ritual.name.text), place);
            }
        }
        scope
    }

    fn add_campaign(&mut self, entry: &Entry, file: u32, name: Value<'a>) {
        let Some(first) = self.defaults.name else {
            self.defaults = Defaults::read(name, self.gather(entry, file, None), self.language);
            return;
        };
        let problem =
            DUPLICATE_LABEL.at(name.span(), "There are two `Campaign` entries, and I can't tell whose defaults to use");
        let problem = problem.also(first.span(), "the first is here").help("Move their lines under one heading.");
        self.common_problems.push(problem);
    }

    /// The text that a span's file number stands for.
    pub fn source<'s>(&'s self, file: u32, what_if: &'s WhatIf) -> Option<&'s Source> {
        let script = self.scripts.get(file as usize).map(Script::source);
        script.or_else(|| what_if.source(file as usize - self.scripts.len()))
    }

    /// What is wrong outside any entry, in the files that `is_wanted` picks.
    pub fn script_problems(&self, is_wanted: impl Fn(u32) -> bool) -> impl Iterator<Item = Diagnostic> {
        self.scripts
            .iter()
            .zip(0..)
            .filter(move |(_, file)| is_wanted(*file))
            .flat_map(|(script, file)| script.problems(file))
    }

    /// What is wrong with the `Campaign` entry, on which every ritual depends.
    pub fn campaign_problems(&self) -> impl Iterator<Item = Diagnostic> {
        self.defaults.problems.iter().chain(&self.common_problems).cloned()
    }

    pub fn find(&self, name: &str) -> Option<usize> {
        let name = fold_name(name);
        match self.rituals.as_slice() {
            [only] => (fold_name(only.name.text) == name).then_some(0),
            _ => self.names.get(&name),
        }
    }

    /// The ritual that an unknown name most likely means.
    pub fn nearest(&self, name: &str) -> Option<usize> {
        self.names.nearest(&fold_name(name))
    }

    /// All of a ritual's lines.
    pub fn span(&self, ritual: usize) -> Span {
        let RitualEntry { file, entry, .. } = self.rituals[ritual];
        self.scripts[file as usize].span(entry, file)
    }

    /// An entry's own fields. `dialect` is a ritual's, if it is known.
    pub fn gather(&self, entry: &Entry, file: u32, dialect: Option<&'static Dialect>) -> Gathered<'a> {
        let context = Context { language: self.language, entry: entry.kind, dialect };
        gather_entry(&self.scripts[file as usize], entry, file, context)
    }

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
            if let Some(base) = given(&gathered, &common::BASED_ON) {
                let problem = BAD_VALUE.at(base.span(), "A what-if can't change what a ritual is based on");
                report.push(problem.help("Name that ritual in the command instead."));
            }
            sheet.lay(gathered, name.text, adds, report);
        }
        sheet.read_settings(&self.defaults, self.language, report);
        Some(sheet)
    }

    fn check_heading(&self, ritual: usize, report: &mut Report) {
        let RitualEntry { name, twin, entry, file } = self.rituals[ritual];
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
    fn likely_dialect(&self, ritual: usize) -> Option<&'static Dialect> {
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

    fn chain(&self, ritual: usize, dialect: Option<&'static Dialect>) -> Chain<'a> {
        let mut chain = Chain { links: Vec::with_capacity(1), broken_by: None };
        let mut next = Ok(Some(ritual));
        while let Ok(Some(link)) = next {
            let gathered = self.gather(self.rituals[link].entry, self.rituals[link].file, dialect);
            let base = given(&gathered, &common::BASED_ON).map(|field| bare_name(field.value));
            chain.links.push((link, gathered));
            next = base.map(|name| self.base_named(name, &chain)).transpose();
        }
        Chain { broken_by: next.err(), ..chain }
    }

    fn base_named(&self, name: Value<'_>, chain: &Chain<'_>) -> Read<usize> {
        let Some(base) = self.find(name.text) else {
            let problem = UNKNOWN_NAME.at(name.span(), format!("There is no ritual called `{}`", name.clipped()));
            let is_other = |near: &usize| chain.links.iter().all(|(link, _)| link != near);
            return match self.nearest(name.text).filter(is_other).map(|near| self.rituals[near].name) {
                Some(meant) => {
                    problem.help(format!("Did you mean `{}`?", meant.clipped())).guess(name.span(), meant.text).fail()
                }
                None => problem.help("A base must be in this file, or in the same campaign.").fail(),
            };
        };
        let base_line =
            |(_, gathered): &(usize, Gathered<'_>)| given(gathered, &common::BASED_ON).map(|field| field.value.span());
        if let Some(ring_start) = chain.links.iter().position(|(link, _)| *link == base) {
            // Every ritual in the ring blames the same line, so the ring is reported once.
            let span = chain.links[ring_start..].iter().filter_map(base_line).min().unwrap_or(name.span());
            let problem = CIRCULAR_BASE.at(span, "Following `Based on` from here leads back to this ritual");
            return problem.help("One ritual in the ring has to stand by itself. Remove its `Based on` line.").fail();
        }
        if chain.links.len() > limits::BASES {
            let problem = TOO_LARGE.at(
                base_line(&chain.links[0]).unwrap_or(name.span()),
                "This chain of `Based on` has more than 32 links",
            );
            return problem.help("Base this ritual on one nearer the start of the chain.").fail();
        }
        Ok(base)
    }

    /// The system that these layers name, nearest first, or else the campaign's.
    fn system<'g>(&self, layers: impl Iterator<Item = &'g Gathered<'g>>) -> Read<Option<&'static Dialect>> {
        let mut nearest: Option<(&'static Dialect, Span)> = None;
        for field in layers.filter_map(|gathered| given(gathered, &common::SYSTEM)) {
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

fn given<'g, 'a>(gathered: &'g Gathered<'a>, label: &'static Label) -> Option<&'g Field<'a>> {
    gathered.fields.iter().find(|field| field.label == label && !field.is_empty)
}

/// A ritual's name without the emphasis, wiki brackets or quotes around all of it.
fn bare_name(mut name: Value<'_>) -> Value<'_> {
    for (open, close) in [("**", "**"), ("*", "*"), ("_", "_"), ("[[", "]]"), ("\"", "\""), ("“", "”")] {
        let inside = name.text.strip_prefix(open).and_then(|rest| rest.strip_suffix(close));
        if let Some(inside) = inside.filter(|inside| !inside.contains(close)) {
            name = name.slice(open.len()..open.len() + inside.len()).trim();
        }
    }
    name
}
