use std::sync::LazyLock;

use crate::diagnostic::errors::{DUPLICATE_LABEL, MISSING_LABEL};
use crate::diagnostic::{Diagnostic, Read, Report};
use crate::dice::{Fraction, GivenRolls, RollSource, Rolled, Table, WrongRoll};
use crate::lints::stale_total::{self, Stated};
use crate::lints::{cannot_succeed, similar_name};
use crate::rules::{Castable, Casting, Design, Figure, System};
use crate::script::creature::{Conditions, Creature};
use crate::script::{Reader, Roster, Scope, Sheet, WhatIf};
use crate::systems;

/// What is laid over a ritual as it is written: a what-if, and the wounds in the journal.
#[derive(Clone, Copy)]
pub struct Situation<'s> {
    pub what_if: &'s WhatIf,
    pub conditions: &'s Conditions,
}

static FULL_STRENGTH: LazyLock<Conditions> = LazyLock::new(Conditions::default);

impl<'s> Situation<'s> {
    /// As it is written, with everyone at full strength.
    pub fn as_written() -> Situation<'static> {
        Situation::with(WhatIf::NONE)
    }

    /// With a what-if, and everyone at full strength.
    pub fn with(what_if: &'s WhatIf) -> Situation<'s> {
        Situation { what_if, conditions: &FULL_STRENGTH }
    }
}

/// A ritual whose figures are known.
pub struct Ritual<'a> {
    pub sheet: Sheet<'a>,
    pub system: &'static System,
    pub design: Box<dyn Design + 'a>,
    stated: Vec<Stated>,
}

/// What could be made of a ritual, and its errors.
pub struct Reading<'a> {
    pub ritual: Option<Ritual<'a>>,
    pub report: Report,
    /// The rituals that it is based on, nearest first.
    pub bases: Vec<usize>,
}

/// One performance of a ritual.
pub struct Cast {
    pub casting: Casting,
    pub rolls: Vec<Rolled>,
    /// Rolls that were given and not needed.
    pub unused: Vec<GivenRolls>,
    pub seed: u64,
}

pub fn read<'a>(scope: &Scope<'a>, ritual: usize, situation: Situation<'a>) -> Reading<'a> {
    let mut report = Report::default();
    let Some(sheet) = scope.sheet(ritual, situation.what_if, &mut report) else {
        return Reading { ritual: None, report, bases: Vec::new() };
    };
    let (system, bases) = (systems::of(sheet.dialect), sheet.bases.clone());
    let stated = sheet.stated().filter_map(|field| report.take(Stated::read(field))).collect();
    let design = (system.read)(&mut Reader::new(&sheet, &scope.roster, situation.conditions, &mut report));
    Reading { ritual: design.map(|design| Ritual { sheet, system, design, stated }), report, bases }
}

impl<'a> Reading<'a> {
    /// The ritual, if it has no errors. Only such a ritual is cast.
    pub fn sound(self) -> Result<Ritual<'a>, Vec<Diagnostic>> {
        self.ritual.filter(|_| !self.report.has_errors()).ok_or_else(|| self.report.sorted())
    }

    /// The errors, and as many warnings as the figures allow.
    pub fn diagnostics(mut self, roster: &Roster<'_>) -> Report {
        let is_guesswork = self.report.diagnostics.iter().any(|problem| *problem.code == DUPLICATE_LABEL);
        if let Some(ritual) = self.ritual.filter(|_| !is_guesswork) {
            self.report.extend(ritual.warnings(roster));
        }
        self.report
    }
}

impl Ritual<'_> {
    pub fn name(&self) -> &str {
        self.sheet.name.text
    }

    /// The warnings that aren't allowed here.
    pub fn warnings(&self, roster: &Roster<'_>) -> Vec<Diagnostic> {
        let (sheet, design) = (&self.sheet, self.design.as_ref());
        let mut report = Report::default();
        report.extend(self.stated.iter().filter_map(|stated| stale_total::check(stated, design)));
        report.extend(design.castable().and_then(|castable| cannot_succeed::check(sheet, castable.as_ref())));
        if !roster.characters.is_empty() {
            report.extend(design.creatures().into_iter().filter_map(|creature| similar_name::check(creature, roster)));
        }
        design.lint(sheet, &mut report);
        report.diagnostics.retain(|warning| !sheet.allowed.contains(&warning.code));
        report.diagnostics
    }

    /// The chance of success, if it has a caster.
    pub fn chance(&self) -> Option<Fraction> {
        Some(self.design.castable()?.chance())
    }

    /// Its chance if character number `place` of the roster casts it at full strength, unless it would then have errors.
    /// `listed` is that character, as they are or as they once were.
    pub fn chance_with(&self, roster: &Roster<'_>, place: usize, listed: &Creature<'_>) -> Option<Fraction> {
        if listed.count > 1 || !roster.problems_of(place).is_empty() {
            return None;
        }
        let span = self.sheet.name.span();
        let caster = Creature { character: Some(place), is_tracked: true, span, name_span: span, ..listed.clone() };
        let mut report = Report::default();
        let mut reader = Reader::new(&self.sheet, roster, &FULL_STRENGTH, &mut report);
        self.design.chance_with(caster, &mut reader)
    }

    /// `power 2, cost 19, needs 15`
    pub fn summary(&self) -> String {
        Figure::summary(&self.design.totals())
    }

    pub fn castable(&self) -> Read<Box<dyn Castable + '_>> {
        self.design.castable().ok_or_else(|| {
            let problem =
                MISSING_LABEL.at(self.sheet.name.span(), format!("`{}` has no caster yet", self.sheet.name.clipped()));
            problem.help("Add a `Caster:` line, or lend it one for now with `--with \"Caster: …\"`.").into()
        })
    }

    /// Performs it. `castable` is this ritual's own.
    pub fn cast(&self, castable: &dyn Castable, mut table: Table<'_>) -> Result<Cast, WrongRoll> {
        let creatures = self.design.creatures();
        let names: Vec<&str> = creatures
            .iter()
            .map(|creature| creature.name.as_ref())
            .chain(castable.other_rollers().iter().copied())
            .collect();
        table.seat(&names)?;
        let casting = castable.cast(&self.sheet, &mut table);
        let (seed, unused) = (table.seed(), table.unused());
        Ok(Cast { casting, rolls: table.finish()?, unused, seed })
    }
}

impl Cast {
    /// The seed, if the tool rolled anything.
    pub fn seed_used(&self) -> Option<u64> {
        self.rolls.iter().any(|roll| roll.source == RollSource::Tool).then_some(self.seed)
    }
}
