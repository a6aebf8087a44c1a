//! Reading one `Character` entry, which depends on no other.

use std::sync::Arc;

use super::creature::{Creature, CreatureReader, Setting};
use super::fields::Gathered;
use super::{Audience, Field, Label, Language, common, settings};
use crate::diagnostic::errors::{BAD_VALUE, DUPLICATE_LABEL, TOO_LARGE};
use crate::diagnostic::{Diagnostic, Report, limits};
use crate::syntax::Value;
use crate::words::phrasing::clipped;

pub struct Character<'a> {
    pub creature: Creature<'a>,
    pub audience: Audience,
    pub formerly: Arc<[Value<'a>]>,
    /// Characters of one line share these.
    pub notes: Arc<[String]>,
    /// Which of the roster's entries it comes from.
    pub(super) entry: usize,
}

impl<'a> Character<'a> {
    /// A `Formerly` line may be one name with a comma in it, or several.
    pub fn former_names(&self) -> impl Iterator<Item = &'a str> {
        self.formerly.iter().flat_map(|&names| names.split(|letter| letter == ',').chain([names])).map(|name| name.text)
    }
}

/// What an entry says, ready for the roster.
pub(super) struct Enrolment<'a> {
    pub characters: Vec<Character<'a>>,
    pub problems: Vec<Diagnostic>,
}

impl<'a> Enrolment<'a> {
    pub fn read(gathered: Gathered<'a>, heading: Value<'a>, language: &Language) -> Enrolment<'a> {
        let is_named = gathered.given(&common::CHARACTER).is_some();
        let mut report = Report { diagnostics: gathered.problems };
        if !is_named {
            let help = format!("Name someone, as in {}.", common::CHARACTER.sample());
            report.push(BAD_VALUE.at(heading.span(), "This character has no name").help(help));
        }
        let mut characters: Vec<Character<'a>> = Vec::with_capacity(1);
        for described in gathered.fields.chunk_by(|_, next| *next.label != common::CHARACTER || next.is_empty) {
            let all =
                |label: &'static Label| described.iter().filter(move |field| field.label == label && !field.is_empty);
            if characters.len() > limits::CREATURES {
                let problem = TOO_LARGE.at(heading.span(), "This one entry has more than 100,000 characters");
                report.push(problem.help("Give like ones as a band, such as `12 militia`."));
                break;
            }
            let creatures = all(&common::CHARACTER).next().map(|field| creatures(field, language, &mut report));
            let mut audience = Audience::Gm;
            for (earlier, field) in all(&common::AUDIENCE).enumerate() {
                audience = report.take(settings::audience(field.value)).unwrap_or_default();
                if earlier > 0 {
                    let problem = DUPLICATE_LABEL.at(field.value.span(), "This character has `Audience` twice");
                    report.push(problem.help("Keep the one you want and delete the other."));
                }
            }
            let formerly: Arc<[Value<'a>]> = all(&common::FORMERLY).map(|field| field.value).collect();
            let notes: Arc<[String]> = all(&common::NOTE).map(Field::prose).collect();
            let character =
                |creature| Character { creature, audience, formerly: formerly.clone(), notes: notes.clone(), entry: 0 };
            characters.extend(creatures.into_iter().flatten().map(character));
        }
        Enrolment { characters, problems: report.diagnostics }
    }
}

fn creatures<'a>(field: &Field<'a>, language: &Language, report: &mut Report) -> Vec<Creature<'a>> {
    let setting = Setting { words: language.words(None), roster: None, marks: &[] };
    let mut creatures = CreatureReader::read(field, setting, report);
    // `Ben, level 1, 6 HPP` would otherwise enrol a band of six.
    let is_stray = |creature: &mut Creature<'_>| !creature.has_parts() && !creature.is_broken;
    for stray in creatures.extract_if(1.min(creatures.len()).., is_stray) {
        let problem = BAD_VALUE.at(
            stray.span,
            format!("I can't tell whether `{}` is a stat or another character", clipped(&stray.shown())),
        );
        report.push(
            problem.help("Check its spelling, or give it a `Character` line of its own. A remark goes in brackets."),
        );
    }
    let is_nobody = |creature: &&Creature<'_>| {
        let is_quoted = creature.name_span.range().len() > creature.name.len();
        !creature.is_nameless
            && !creature.is_broken
            && !is_quoted
            && Value::of_file(0, &creature.name).says_nothing(false)
    };
    for creature in creatures.iter().filter(is_nobody) {
        let problem =
            BAD_VALUE.at(creature.name_span, format!("In a ritual, `{}` would mean nobody", creature.clipped_name()));
        report.push(problem.help(format!(
            "Put the name in double quotes, here and in each ritual: `\"{}\"`.",
            creature.clipped_name()
        )));
    }
    creatures
}
