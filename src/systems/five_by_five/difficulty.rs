//! The Difficulty Number: factors, less elements.

use super::labels::{BASE_DN, EACH_ELEMENT, EACH_FACTOR, ELEMENTS, SETTING};
use crate::diagnostic::errors::OUT_OF_RANGE;
use crate::diagnostic::{Read, Span, limits};
use crate::script::values::{Reasoned, StatedNumber, Time};
use crate::script::{Field, Label, Reader};
use crate::words::phrasing::all_of;

pub const HIGHEST_RATING: i64 = 5;
pub const MOST_ELEMENTS: i64 = 25;

#[derive(Clone, Copy, Debug)]
pub struct Rating<'a> {
    pub label: &'static Label,
    pub points: i64,
    pub reason: &'a str,
    pub span: Span,
}

pub struct Difficulty<'a> {
    /// All five, or none when `base` is the GM's own figure.
    pub factors: Vec<Rating<'a>>,
    pub base: i64,
    /// The categories that are rated, or one rating under `Elements`.
    pub elements: Vec<Rating<'a>>,
    pub setting_counts: bool,
}

impl<'a> Difficulty<'a> {
    pub fn read(reader: &mut Reader<'_, 'a>, setting_counts: bool) -> Difficulty<'a> {
        let sheet = reader.sheet;
        let factors: Vec<Rating<'a>> =
            EACH_FACTOR.iter().filter_map(|label| reader.one(label, |field| rating(field, HIGHEST_RATING))).collect();
        let own = reader.one(&BASE_DN, |field| StatedNumber::read(field)?.within(0, limits::NUMBER, "A DN"));
        let lacking: Vec<&'static Label> = if factors.len() == 5 {
            Vec::new()
        } else {
            EACH_FACTOR.into_iter().filter(|label| sheet.one(label).is_none()).collect()
        };
        if lacking.len() == 5 && sheet.one(&BASE_DN).is_none() {
            let help = format!(
                "Rate the five factors, as in `Factors: 2, 3, 1, 1, 2`, or give your own figure: {}.",
                BASE_DN.sample()
            );
            reader.missing(&[&lacking[..], &[&BASE_DN]].concat(), "doesn't say how difficult it is", help);
        } else if (1..5).contains(&lacking.len()) {
            let unexcused: Vec<&'static Label> =
                lacking.iter().copied().filter(|label| !sheet.is_excused(label)).collect();
            let lacking = if unexcused.is_empty() { lacking } else { unexcused };
            let lines = all_of(lacking.iter().map(|label| format!("`{}: 0`", label.name)));
            let names = all_of(lacking.iter().map(|label| format!("`{}`", label.name)));
            reader.missing(
                &lacking,
                &format!("has no rating for {names}"),
                format!("A spell has all five factors. If that is nothing, write {lines}."),
            );
        }
        let mut elements: Vec<Rating<'a>> =
            EACH_ELEMENT.iter().filter_map(|label| reader.one(label, |field| rating(field, HIGHEST_RATING))).collect();
        elements.extend(reader.one(&ELEMENTS, |field| rating(field, MOST_ELEMENTS)));
        Difficulty {
            base: own.unwrap_or_else(|| factors.iter().map(|factor| factor.points).sum()),
            factors,
            elements,
            setting_counts,
        }
    }

    pub fn counts(&self, element: &Rating<'_>) -> bool {
        self.setting_counts || *element.label != SETTING
    }

    pub fn reduction(&self) -> i64 {
        self.elements.iter().filter(|element| self.counts(element)).map(|element| element.points).sum()
    }

    pub fn dn(&self) -> i64 {
        self.dn_less(0)
    }

    /// The DN with `points` more elements, or as many fewer factors.
    pub fn dn_less(&self, points: i64) -> i64 {
        (self.base - self.reduction() - points).max(0)
    }

    /// `overtness 0 + power 1 + …`
    pub fn base_sum(&self) -> String {
        if self.factors.is_empty() { "the GM's figure".to_owned() } else { sum(self.factors.iter()) }
    }

    pub fn reduction_sum(&self) -> String {
        sum(self.elements.iter().filter(|element| self.counts(element)))
    }
}

fn sum<'r>(ratings: impl Iterator<Item = &'r Rating<'r>>) -> String {
    ratings
        .map(|rating| format!("{} {}", rating.label.name.to_lowercase(), rating.points))
        .collect::<Vec<String>>()
        .join(" + ")
}

fn rating<'a>(field: &Field<'a>, highest: i64) -> Read<Rating<'a>> {
    let (label, Reasoned { number, span, reason }) = (field.label, Reasoned::read(field)?);
    let points = if label.is_reduction { number.abs() } else { number };
    let (how, nearest) = match points {
        ..0 => ("low", 0),
        _ if points > highest => ("high", highest),
        _ => return Ok(Rating { label, points, reason: reason.text, span }),
    };
    let problem =
        OUT_OF_RANGE.at(span, format!("This rating is too {how}")).note(format!("ratings go from 0 to {highest}"));
    problem
        .help(format!("For the {how}est there is, write `{}: {nearest}`.", label.name))
        .guess(span, nearest.to_string())
        .fail()
}

pub fn casting_time(dn: i64, in_combat: bool) -> Time {
    match dn {
        ..=4 => Time::Rounds(1),
        5..=10 if in_combat => Time::Rounds(dn),
        5..=10 => Time::Minutes(dn),
        _ => Time::Minutes((dn - 10) * 60),
    }
}

/// The rule that gives [`casting_time`], in words.
pub fn casting_time_rule(dn: i64, in_combat: bool) -> String {
    match dn {
        ..=4 => "DN 4 or less takes a round".to_owned(),
        5..=10 if in_combat => "DN 5 to 10 takes as many rounds, in combat".to_owned(),
        5..=10 => "DN 5 to 10 takes as many minutes".to_owned(),
        _ => format!("DN 11 or more takes {dn} - 10 hours"),
    }
}
