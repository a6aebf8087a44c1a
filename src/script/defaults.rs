use rustc_hash::FxHashSet;

use super::fields::Gathered;
use super::inherit::report_duplicates;
use super::{Audience, Dialect, Language, common, settings};
use crate::diagnostic::errors::{BAD_VALUE, OUT_OF_RANGE};
use crate::diagnostic::{Code, Diagnostic, Read, Report};
use crate::syntax::{TokenKind, Value};
use crate::words::keys;

/// What the `Campaign` entry says.
#[derive(Default)]
pub struct Defaults<'a> {
    pub name: Option<Value<'a>>,
    /// All of its lines.
    pub text: &'a str,
    pub dialect: Option<&'static Dialect>,
    /// Each applies to the systems that have a rule of that name.
    pub rules: Vec<Value<'a>>,
    pub allowed: Vec<&'static Code>,
    pub audience: Audience,
    /// HP for each full day of rest, if the campaign says.
    pub healing: Option<i64>,
    /// Every ritual depends on this entry, so these stop them all.
    pub problems: Vec<Diagnostic>,
    /// It tried to name a system.
    pub(super) has_system_line: bool,
}

impl<'a> Defaults<'a> {
    pub(super) fn read(name: Value<'a>, text: &'a str, gathered: Gathered<'a>, language: &Language) -> Defaults<'a> {
        let has_system_line = gathered.excused.contains(&&common::SYSTEM);
        let mut defaults = Defaults { name: Some(name), text, has_system_line, ..Defaults::default() };
        let mut report = Report { diagnostics: gathered.problems };
        report_duplicates(&gathered.fields, name.text, &mut report);
        for field in gathered.fields.iter().filter(|field| !field.is_empty) {
            let (label, value) = (field.label, field.value);
            if *label == common::SYSTEM {
                defaults.has_system_line = true;
                defaults.dialect = report.take(settings::system(value, language));
            } else if *label == common::RULE {
                for item in settings::items(value) {
                    let is_known = language.dialects.iter().any(|dialect| settings::rule_in(item, dialect).is_some());
                    defaults.rules.extend(report.take(if is_known {
                        Ok(item)
                    } else {
                        settings::unknown_rule(item, None, language)
                    }));
                }
            } else if *label == common::ALLOW {
                defaults.allowed.extend(settings::allowed(value, language).filter_map(|code| report.take(code)));
            } else if *label == common::AUDIENCE {
                defaults.audience = report.take(settings::audience(value)).unwrap_or_default();
            } else if *label == common::HEALING {
                defaults.healing = report.take(healing(value));
            }
        }
        if gathered
            .fields
            .iter()
            .any(|field| *field.label == common::HEALING && field.is_empty && !field.value.text.is_empty())
        {
            defaults.healing = Some(0);
        }
        // Every ritual goes through these, so a repeat would cost again and again.
        let mut rules = FxHashSet::default();
        defaults.rules.retain(|item| rules.insert(named_by(*item, language)));
        defaults.allowed = settings::distinct(defaults.allowed);
        Defaults { problems: report.diagnostics, ..defaults }
    }
}

/// The rule that an item names in each system.
fn named_by(item: Value<'_>, language: &Language) -> Vec<Option<&'static str>> {
    language.dialects.iter().map(|dialect| Some(settings::rule_in(item, dialect)?.name)).collect()
}

/// `2 HP a day`
fn healing(value: Value<'_>) -> Read<i64> {
    let phrase = value.phrase();
    let words = keys!["hp", "hit", "point", "points", "per", "each", "every", "day", "daily", "rest", "resting"];
    let end = phrase.skip(1, |kind| kind.is_small() || kind.is(words) || kind == TokenKind::Slash);
    if end < phrase.len() || !phrase.kind(0).is_figure() {
        let problem = BAD_VALUE.at(value.span(), "I can't read this rate of healing");
        return problem.help(format!("Give a number of HP for each day of rest: {}.", common::HEALING.sample())).fail();
    }
    match phrase.whole(0)? {
        ..0 => OUT_OF_RANGE.at(phrase.span(0), "Healing can't be negative").help("Write 0 or more.").fail(),
        rate => Ok(rate),
    }
}
