//! Reading one `Character` entry, which depends on no other.

use super::creature::{Creature, CreatureReader, Setting};
use super::fields::Gathered;
use super::{Audience, Field, Language, common, settings};
use crate::diagnostic::errors::{BAD_VALUE, DUPLICATE_LABEL};
use crate::diagnostic::{Diagnostic, Report};
use crate::syntax::Value;
use crate::words::phrasing::clipped;

pub struct Character<'a> {
    pub creature: Creature<'a>,
    pub audience: Audience,
    pub formerly: Vec<Value<'a>>,
    pub notes: Vec<String>,
    /// Which of the roster's entries it comes from.
    pub(super) entry: usize,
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
        let (mut first_described, mut has_audience) = (0, false);
        for field in gathered.fields.iter().filter(|field| !field.is_empty) {
            if *field.label == common::CHARACTER {
                (first_described, has_audience) = (characters.len(), false);
                characters.extend(creatures(field, language, &mut report).into_iter().map(|creature| Character {
                    creature,
                    audience: Audience::Gm,
                    formerly: Vec::new(),
                    notes: Vec::new(),
                    entry: 0,
                }));
                continue;
            }
            let audience = (*field.label == common::AUDIENCE).then(|| report.take(settings::audience(field.value)));
            if audience.is_some() && std::mem::replace(&mut has_audience, true) {
                let problem = DUPLICATE_LABEL.at(field.value.span(), "This character has `Audience` twice");
                report.push(problem.help("Keep the one you want and delete the other."));
            }
            for character in &mut characters[first_described..] {
                match audience {
                    Some(audience) => character.audience = audience.unwrap_or_default(),
                    None if *field.label == common::FORMERLY => character.formerly.push(field.value),
                    None => character.notes.push(field.prose()),
                }
            }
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
    creatures
}
