use std::sync::LazyLock;

use super::creature::{self, Conditions, Creature, CreatureReader, Setting, Stat};
use super::values::{Keyword, Lasts, ON_REMARKS, Reasoned, keywords};
use super::{Field, Label, Roster, Sheet, common};
use crate::diagnostic::errors::{BAD_VALUE, MISSING_LABEL, MISSING_STAT, TOO_LARGE};
use crate::diagnostic::{Diagnostic, Read, Report, limits};
use crate::syntax::Lexicon;
use crate::words::Key;
use crate::words::phrasing::{all_of, one_of_quoted};

/// What a system reads its ritual with. It keeps going after a mistake, so that one run reports them all.
pub struct Reader<'r, 'a> {
    pub sheet: &'r Sheet<'a>,
    roster: &'r Roster<'a>,
    conditions: &'r Conditions,
    report: &'r mut Report,
    heads: usize,
    errors: usize,
}

/// A `Bonus` or a `Penalty`.
#[derive(Clone, Copy, Debug)]
pub struct Modifier<'a> {
    /// Below 0 for a penalty.
    pub amount: i64,
    pub reason: &'a str,
}

impl<'r, 'a> Reader<'r, 'a> {
    pub fn new(
        sheet: &'r Sheet<'a>,
        roster: &'r Roster<'a>,
        conditions: &'r Conditions,
        report: &'r mut Report,
    ) -> Self {
        Reader { sheet, roster, conditions, report, heads: 0, errors: 0 }
    }

    pub fn push(&mut self, diagnostic: Diagnostic) {
        self.errors += usize::from(diagnostic.is_error());
        self.report.push(diagnostic);
    }

    /// Gives what was read, or reports why it couldn't be.
    pub fn take<T>(&mut self, read: Read<T>) -> Option<T> {
        read.map_err(|problem| self.push(*problem)).ok()
    }

    /// Reads the label's value, if it has one.
    pub fn one<T>(&mut self, label: &'static Label, read: impl FnOnce(&'r Field<'a>) -> Read<T>) -> Option<T> {
        let field = self.sheet.one(label)?;
        self.take(read(field))
    }

    /// Reads each of the label's values.
    pub fn each<T>(&mut self, label: &'static Label, mut read: impl FnMut(&'r Field<'a>) -> Read<T>) -> Vec<T> {
        self.sheet.all(label).filter_map(|field| self.take(read(field))).collect()
    }

    /// The keywords of all the label's values, one on each `topic`. Another that says otherwise is reported.
    pub fn agreeing_keywords<T: Copy + PartialEq, Topic: PartialEq>(
        &mut self,
        label: &'static Label,
        lexicon: &LazyLock<Lexicon<T>>,
        idle: &[Key],
        topic: impl Fn(T) -> Topic,
    ) -> Vec<Keyword<T>> {
        let lines = self.each(label, |field| keywords(&field.value.phrase(), 0, lexicon, idle));
        let mut said: Vec<Keyword<T>> = Vec::new();
        for keyword in lines.into_iter().flatten() {
            match said.iter().find(|earlier| topic(earlier.meaning) == topic(keyword.meaning)) {
                None => said.push(keyword),
                Some(earlier) if earlier.meaning == keyword.meaning => {}
                Some(earlier) => {
                    let problem =
                        BAD_VALUE.at(keyword.span, "These can't both be so").also(earlier.span, "this says otherwise");
                    self.push(problem.help("Keep the one you want."));
                }
            }
        }
        said
    }

    /// How many errors it has met. Two readings tell whether what was read between them is sound.
    pub fn errors(&self) -> usize {
        self.errors
    }

    /// Whether all has been read so far, so that the figures can be trusted.
    pub fn is_sound(&self) -> bool {
        self.errors == 0 && self.sheet.is_whole()
    }

    /// Reports that the ritual needs one of `labels`, unless a line with an error of its own may be one.
    pub fn missing(&mut self, labels: &[&'static Label], lacking: &str, help: String) {
        self.errors += 1;
        if !labels.iter().any(|label| self.sheet.is_excused(label)) {
            let name = self.sheet.name;
            self.report.push(MISSING_LABEL.at(name.span(), format!("`{}` {lacking}", name.clipped())).help(help));
        }
    }

    pub fn caster(&mut self) -> Option<Creature<'a>> {
        let field = self.sheet.one(&common::CASTER)?;
        let mut creatures = self.creatures_of(field).into_iter();
        let mut caster = creatures.next()?;
        let extra = creatures.next().map(|second| second.span).or((caster.count > 1).then_some(caster.span));
        if let Some(span) = extra.filter(|_| !caster.is_broken) {
            let problem = BAD_VALUE.at(span, "A ritual has one caster, and this reads as more");
            self.push(problem.help(format!("Name one creature here. {ON_REMARKS}")));
            caster.is_broken = true;
        }
        self.require_able(&caster);
        Some(caster)
    }

    /// The creatures of all of the label's values, as they are now.
    pub fn creatures(&mut self, label: &'static Label) -> Vec<Creature<'a>> {
        let mut all = Vec::new();
        for field in self.sheet.all(label) {
            all.append(&mut self.creatures_of(field));
        }
        all
    }

    pub fn creatures_of(&mut self, field: &Field<'a>) -> Vec<Creature<'a>> {
        if self.heads > limits::CREATURES {
            return Vec::new();
        }
        let mut report = Report::default();
        let (dialect, is_caster) = (self.sheet.dialect, *field.label == common::CASTER);
        // The caster takes part too, and so may say all that a helper may.
        let helpers = if is_caster { dialect.helpers() } else { None };
        let setting =
            Setting { words: dialect.words(), roster: Some(self.roster), marks: helpers.unwrap_or(field.label).marks };
        let mut creatures = CreatureReader::read(field, setting, &mut report);
        if !is_caster {
            creature::report_partless(&mut creatures, self.roster, &mut report);
        }
        for creature in &mut creatures {
            creature::resolve(creature, field, self.roster, self.conditions, &mut report);
            self.heads += creature.count;
            if self.heads > limits::CREATURES && self.heads - creature.count <= limits::CREATURES {
                let problem = TOO_LARGE.at(creature.span, "This makes more than 100,000 creatures in one ritual");
                report.push(problem.help("Use fewer, or give a crowd as one figure, such as `900,000 HD`."));
            }
        }
        report.diagnostics.into_iter().for_each(|problem| self.push(problem));
        if self.heads > limits::CREATURES { Vec::new() } else { creatures }
    }

    /// Reports the stats among `needed` that the creature lacks. `purpose` ends the sentence "… needs HP …".
    pub fn require(&mut self, creature: &Creature<'_>, needed: &[&'static Stat], purpose: &str) -> bool {
        let lacking: Vec<&'static Stat> = needed.iter().copied().filter(|stat| creature.stat(stat).is_none()).collect();
        if !lacking.is_empty() {
            let samples: Vec<&str> = lacking.iter().map(|stat| stat.example).collect();
            let message = format!("needs {} {purpose}", all_of(lacking.iter().map(|stat| stat.name)));
            self.lacks(creature, &message, &[&samples.join(", ")]);
        }
        lacking.is_empty()
    }

    /// Reports `missing-stat`. `samples` are parts that would each mend it.
    pub fn lacks(&mut self, creature: &Creature<'_>, message: &str, samples: &[&str]) {
        self.errors += 1;
        if creature.is_broken {
            return;
        }
        let name = creature.clipped_name();
        let problem = MISSING_STAT.at(creature.name_span, format!("`{name}` {message}"));
        let samples = one_of_quoted(samples.iter().map(|sample| format!("{name}, {sample}")));
        self.report.push(match creature.character.map(|place| &self.roster.characters[place].creature) {
            Some(listed) => {
                problem.also(listed.span, "the roster doesn't say").help(format!("Add it, as in {samples}."))
            }
            None => creature::suggest_name(
                problem,
                creature,
                self.roster,
                &format!("Add it after the name, as in {samples}."),
            ),
        });
    }

    /// Whether it is a name alone, which is not in the roster but is very like one that is.
    pub fn is_misnamed(&self, creature: &Creature<'_>) -> bool {
        creature.character.is_none() && !creature.has_parts() && self.roster.similar(&creature.name).is_some()
    }

    /// Reports someone who is down or dead, and so can't take part.
    pub fn require_able(&mut self, creature: &Creature<'_>) {
        if let Some(problem) = creature::unable(creature) {
            self.push(problem);
        }
    }

    pub fn modifiers(&mut self) -> Vec<Modifier<'a>> {
        let mut modifiers = self.each(&common::BONUS, |field| {
            let bonus = Reasoned::read(field)?;
            if bonus.number < 0 {
                let help = format!("To make the roll harder, write `Penalty: {}`.", -bonus.number);
                return BAD_VALUE.at(bonus.span, "A bonus can't be negative").help(help).fail();
            }
            Ok(Modifier { amount: bonus.number, reason: bonus.reason.text })
        });
        let penalties = self.each(&common::PENALTY, Reasoned::read).into_iter();
        modifiers
            .extend(penalties.map(|penalty| Modifier { amount: -penalty.number.abs(), reason: penalty.reason.text }));
        modifiers
    }

    pub fn lasts(&mut self) -> Option<Lasts> {
        self.one(&common::LASTS, |field| Lasts::read(field.value))
    }
}
