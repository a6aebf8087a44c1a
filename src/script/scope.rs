//! The names that scripts share.

use std::sync::OnceLock;

use smallvec::SmallVec;

use super::character::Enrolment;
use super::fields::{Context, Gathered, gather_entry};
use super::{Defaults, Dialect, Entry, EntryKind, Language, Roster, Script, WhatIf};
use crate::diagnostic::errors::{DUPLICATE_LABEL, TOO_LARGE, too_many_mistakes};
use crate::diagnostic::{Diagnostic, Span, limits};
use crate::parallel;
use crate::syntax::{Source, Value};
use crate::words::{NameIndex, fold_name};

/// The file that makes a folder a campaign.
pub const CAMPAIGN_FILE: &str = "campaign.rite";

/// With this many rituals, fetching their names from memory is worth every core.
const WORTH_THREADS: usize = 2_000;

/// Scripts that share names: a campaign, or one file that stands alone. A file's number is its place among them.
pub struct Scope<'a> {
    pub language: &'static Language,
    pub scripts: &'a [Script],
    pub rituals: Vec<RitualEntry<'a>>,
    pub roster: Roster<'a>,
    pub defaults: Defaults<'a>,
    names: OnceLock<NameIndex>,
    common_problems: Vec<Diagnostic>,
    /// Whether the rituals inherit more than the limit between them, once that has been asked.
    pub(super) is_overdrawn: OnceLock<bool>,
}

pub struct RitualEntry<'a> {
    pub name: Value<'a>,
    pub file: u32,
    pub entry: &'a Entry,
    /// An earlier ritual of the same name.
    pub(super) twin: Option<usize>,
    /// Whether players may see it, once that has been asked of it as a base.
    pub(crate) is_public: OnceLock<bool>,
}

impl<'a> Scope<'a> {
    pub fn new(scripts: &'a [Script], language: &'static Language) -> Scope<'a> {
        let (rituals, roster, defaults, names, common_problems, is_overdrawn) = Default::default();
        let mut scope = Scope { language, scripts, rituals, roster, defaults, names, common_problems, is_overdrawn };
        let (mut rituals, mut characters) = (SmallVec::<[(&Entry, u32); 1]>::new(), Vec::new());
        for (script, file) in scripts.iter().zip(0..) {
            // Defaults that couldn't be read there might change any ritual's figures.
            if script.problems(file).next().is_some() && is_campaign_file(script.source().name()) {
                scope.common_problems.extend(script.problems(file));
            }
            for entry in script.entries() {
                match entry.kind {
                    EntryKind::Ritual => rituals.push((entry, file)),
                    EntryKind::Character => characters.push((entry, file)),
                    EntryKind::Campaign => scope.add_campaign(entry, file, script.heading(entry, file).1),
                }
            }
        }
        scope.enrol(&characters);
        scope.rituals = parallel::map(&rituals, rituals.len() >= WORTH_THREADS, |&(entry, file)| {
            let name = bare_name(scripts[file as usize].heading(entry, file).1);
            RitualEntry { name, file, entry, twin: None, is_public: OnceLock::new() }
        });
        // One ritual can have no twin, so most files never need an index.
        if scope.rituals.len() > 1 {
            let (names, twins) = scope.index();
            scope.rituals.iter_mut().zip(twins).for_each(|(ritual, twin)| ritual.twin = twin);
            scope.names = names.into();
        }
        scope
    }

    /// Reads these `Character` entries into the roster, a batch at a time so that a limit can stop it.
    fn enrol(&mut self, entries: &[(&'a Entry, u32)]) {
        const BATCH_BYTES: usize = 256 << 10;
        let (scripts, mut mistakes, mut bytes) = (self.scripts, 0, 0);
        let is_same_batch = |&(entry, file): &(&Entry, u32), _: &(&Entry, u32)| {
            let before = bytes;
            bytes += scripts[file as usize].text_of(entry).len();
            before / BATCH_BYTES == bytes / BATCH_BYTES
        };
        let heading = |entry: &Entry, file: u32| scripts[file as usize].heading(entry, file).1;
        for batch in entries.chunk_by(is_same_batch) {
            let read = |&(entry, file): &(&Entry, u32)| {
                Enrolment::read(self.gather(entry, file, None), heading(entry, file), self.language)
            };
            for (enrolment, &(entry, file)) in parallel::map_small(batch, read).into_iter().zip(batch) {
                if self.roster.characters.len() + enrolment.characters.len() > limits::CHARACTERS {
                    let problem =
                        TOO_LARGE.at(heading(entry, file).span(), "This makes more than a million characters");
                    return self.common_problems.push(problem.help("Give like ones as a band, such as `12 militia`."));
                }
                mistakes += self.roster.add(enrolment, scripts[file as usize].text_of(entry));
                if mistakes >= limits::MISTAKES {
                    return self.common_problems.push(too_many_mistakes(heading(entry, file).span()));
                }
            }
        }
    }

    fn add_campaign(&mut self, entry: &Entry, file: u32, name: Value<'a>) {
        let Some(first) = self.defaults.name else {
            let text = self.scripts[file as usize].text_of(entry);
            self.defaults = Defaults::read(name, text, self.gather(entry, file, None), self.language);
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
        self.names().get(&fold_name(name))
    }

    /// The ritual that an unknown name most likely means.
    pub fn nearest(&self, name: &str) -> Option<usize> {
        self.names().nearest(&fold_name(name))
    }

    fn names(&self) -> &NameIndex {
        self.names.get_or_init(|| self.index().0)
    }

    /// The rituals by name, and for each an earlier one of the same name.
    fn index(&self) -> (NameIndex, Vec<Option<usize>>) {
        let mut names = NameIndex::with_capacity(self.rituals.len());
        let is_long = self.rituals.len() >= WORTH_THREADS;
        let folded = parallel::map(&self.rituals, is_long, |ritual| fold_name(ritual.name.text));
        let twins = folded.into_iter().zip(0..).map(|(name, place)| names.insert(name, place)).collect();
        (names, twins)
    }

    /// All of a ritual's lines.
    pub fn span(&self, ritual: usize) -> Span {
        let RitualEntry { file, entry, .. } = self.rituals[ritual];
        self.scripts[file as usize].span(entry, file)
    }

    /// The text of those lines.
    pub fn text(&self, ritual: usize) -> &'a str {
        let RitualEntry { file, entry, .. } = self.rituals[ritual];
        self.scripts[file as usize].text_of(entry)
    }

    /// An entry's own fields. `dialect` is a ritual's, if it is known.
    pub fn gather(&self, entry: &Entry, file: u32, dialect: Option<&'static Dialect>) -> Gathered<'a> {
        let context = Context { language: self.language, entry: entry.kind, dialect };
        gather_entry(&self.scripts[file as usize], entry, file, context)
    }
}

fn is_campaign_file(path: &str) -> bool {
    path.rsplit(['/', '\\']).next().is_some_and(|name| name.eq_ignore_ascii_case(CAMPAIGN_FILE))
}

/// A ritual's name without the emphasis, wiki brackets or quotes around all of it.
pub(super) fn bare_name(mut name: Value<'_>) -> Value<'_> {
    for (open, close) in [("**", "**"), ("*", "*"), ("_", "_"), ("[[", "]]"), ("\"", "\""), ("“", "”")] {
        let inside = name.text.strip_prefix(open).and_then(|rest| rest.strip_suffix(close));
        if let Some(inside) = inside.filter(|inside| !inside.contains(close)) {
            name = name.slice(open.len()..open.len() + inside.len()).trim();
        }
    }
    name
}
