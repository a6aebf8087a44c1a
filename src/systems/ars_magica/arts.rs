//! Techniques, Forms and requisites.

use std::fmt;

use smallvec::SmallVec;

use super::labels;
use super::words::{ARTS, figure};
use crate::diagnostic::errors::{BAD_VALUE, DUPLICATE_LABEL};
use crate::diagnostic::{Diagnostic, Read};
use crate::script::creature::{Creature, Stat};
use crate::script::{Label, Reader};
use crate::syntax::{TokenKind, Value};
use crate::words::phrasing::all_of;
use crate::words::{keys, nearest};

/// A place in [`ARTS`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Art(usize);

pub struct Arts {
    pub technique: Art,
    pub form: Art,
    pub requisites: SmallVec<[Art; 4]>,
}

impl Art {
    pub const INTELLEGO: Art = Art(1);
    pub const REGO: Art = Art(4);

    pub fn all() -> impl Iterator<Item = Art> + Clone {
        (0..ARTS.len()).map(Art)
    }

    pub fn stat(self) -> &'static Stat {
        &ARTS[self.0]
    }

    pub fn name(self) -> &'static str {
        self.stat().name
    }

    fn short_name(self) -> &'static str {
        &self.name()[..2]
    }

    fn is_technique(self) -> bool {
        self.0 < 5
    }

    pub fn score(self, magus: &Creature<'_>) -> i64 {
        figure(magus, self.stat())
    }

    pub fn spelt_out(word: &str) -> Option<Art> {
        Art::all().find(|art| word.eq_ignore_ascii_case(art.name()))
    }

    /// The Art that a word is, in full or as two letters.
    pub fn named(word: &str) -> Option<Art> {
        Art::starting(word).filter(|(_, rest)| rest.is_empty()).map(|(art, _)| art)
    }

    /// The Art that `text` starts with, and the rest of it.
    fn starting(text: &str) -> Option<(Art, &str)> {
        let after = |name: &str| text.split_at_checked(name.len()).filter(|(head, _)| head.eq_ignore_ascii_case(name));
        let art = Art::all().find(|art| after(art.short_name()).is_some())?;
        Some((art, after(art.name()).map_or(&text[2..], |(_, rest)| rest)))
    }

    /// The names of the Techniques, or of the Forms.
    fn of_kind(are_techniques: bool) -> String {
        all_of(Art::all().filter(|art| art.is_technique() == are_techniques))
    }

    pub fn unknown(word: Value<'_>) -> Diagnostic {
        let problem = BAD_VALUE.at(word.span(), format!("I don't know the Art `{}`", word.clipped()));
        match nearest(word.text, Art::all().map(Art::name)) {
            Some(meant) => problem.did_you_mean(meant),
            None => problem.help(format!(
                "The Techniques are {}. The Forms are {}. The first two letters will do.",
                Art::of_kind(true),
                Art::of_kind(false)
            )),
        }
    }
}

impl fmt::Display for Art {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(self.name())
    }
}

/// Each Art in a value, and whether it is in brackets.
type Listed = SmallVec<[(Art, bool); 4]>;

fn listed(value: Value<'_>) -> Read<Listed> {
    let phrase = value.phrase();
    let (mut arts, mut is_bracketed) = (SmallVec::new(), false);
    for at in 0..phrase.len() {
        match phrase.kind(at) {
            TokenKind::Open => is_bracketed = true,
            TokenKind::Close => is_bracketed = false,
            TokenKind::Number(_) => {
                let problem = BAD_VALUE.at(phrase.span(at), "A number has no meaning among the Arts");
                let number = phrase.slice(at..at + 1).clipped();
                return problem.help(format!("If it is the level, give it its own line: `Level: {number}`.")).fail();
            }
            kind if kind.is(keys!["and", "requisite", "requisites", "req"]) => {}
            TokenKind::Word(_) | TokenKind::Dice => {
                let mut rest = phrase.text(at);
                while !rest.is_empty() {
                    let (art, after) = Art::starting(rest).ok_or_else(|| Art::unknown(phrase.slice(at..at + 1)))?;
                    arts.push((art, is_bracketed));
                    rest = after.trim_start_matches('-');
                }
            }
            _ => {}
        }
    }
    Ok(arts)
}

/// The one Art of a kind outside the brackets of a value.
fn main_art(value: Value<'_>, arts: &[(Art, bool)], is_technique: bool) -> Read<Art> {
    let kind = if is_technique { "Technique" } else { "Form" };
    let mut found = arts.iter().filter(|(art, is_bracketed)| !is_bracketed && art.is_technique() == is_technique);
    let (message, help) = match (found.next(), found.next()) {
        (Some((art, _)), None) => return Ok(*art),
        (Some((first, _)), Some((second, _))) => (
            format!("A spell has one {kind}, and here are {first} and {second}"),
            "Put a requisite in brackets, as in `Cr(Re)Ig`.".to_owned(),
        ),
        (None, _) => (
            format!("A spell needs a {kind}, and there is none here"),
            format!("The {kind}s are {}.", Art::of_kind(is_technique)),
        ),
    };
    BAD_VALUE.at(value.span(), message).help(help).fail()
}

/// The main Art of one kind and its requisites, from `Arts` or from `own`, whichever a later entry gave.
fn of_one_kind(reader: &mut Reader<'_, '_>, own: &'static Label, both: Option<&Listed>) -> Option<(Art, Listed)> {
    let (sheet, is_technique) = (reader.sheet, *own == labels::TECHNIQUE);
    let (field, mut arts) = match (sheet.one(own), sheet.one(&labels::ARTS)) {
        (Some(field), Some(other)) if sheet.layer_of(field) == sheet.layer_of(other) => {
            let message = format!("The {} is given twice, and I can't tell which to use", own.name);
            let problem = DUPLICATE_LABEL.at(field.span(), message).also(other.span(), "this gives it too");
            reader.push(problem.help("Keep either `Arts`, or `Technique` and `Form`."));
            return None;
        }
        (Some(field), other) if other.is_none_or(|other| sheet.layer_of(other) < sheet.layer_of(field)) => {
            (field, reader.take(listed(field.value))?)
        }
        (_, other) => (other?, both?.clone()),
    };
    let main = reader.take(main_art(field.value, &arts, is_technique))?;
    arts.retain(|(art, _)| field.label == own || art.is_technique() == is_technique);
    Some((main, arts))
}

impl Arts {
    pub fn read(reader: &mut Reader<'_, '_>) -> Option<Arts> {
        let sheet = reader.sheet;
        let kinds = [&labels::TECHNIQUE, &labels::FORM];
        if sheet.one(&labels::ARTS).is_none() && kinds.iter().any(|kind| sheet.one(kind).is_none()) {
            let help = "Give a Technique and a Form, as in `Arts: Creo Ignem` or `Arts: CrIg`.";
            let lacking = "doesn't say which two Arts it uses";
            reader.missing(&[&labels::ARTS, &labels::TECHNIQUE, &labels::FORM], lacking, help.to_owned());
        }
        let requisites = reader.each(&labels::REQUISITES, |field| listed(field.value));
        let both = reader.one(&labels::ARTS, |field| listed(field.value));
        let (technique, of_technique) = of_one_kind(reader, kinds[0], both.as_ref())?;
        let (form, of_form) = of_one_kind(reader, kinds[1], both.as_ref())?;
        let mut arts = Arts { technique, form, requisites: SmallVec::new() };
        [of_technique, of_form].into_iter().chain(requisites).flatten().for_each(|(art, _)| arts.require(art));
        Some(arts)
    }

    fn require(&mut self, art: Art) {
        if !self.uses(art) {
            self.requisites.push(art);
        }
    }

    pub fn main(&self) -> [Art; 2] {
        [self.technique, self.form]
    }

    pub fn uses(&self, art: Art) -> bool {
        self.main().contains(&art) || self.requisites.contains(&art)
    }

    fn requisites_like(&self, main: Art) -> impl Iterator<Item = Art> {
        self.requisites.iter().copied().filter(move |art| art.is_technique() == main.is_technique())
    }

    /// The Technique and the Form that this magus casts it with: of each kind, the lowest.
    pub fn lowest(&self, magus: &Creature<'_>) -> [Art; 2] {
        let lower = |low: Art, art: Art| if art.score(magus) < low.score(magus) { art } else { low };
        self.main().map(|main| self.requisites_like(main).fold(main, lower))
    }
}

/// `Cr(Re)Ig`
impl fmt::Display for Arts {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.main().into_iter().try_for_each(|main| {
            let requisites: Vec<&str> = self.requisites_like(main).map(Art::short_name).collect();
            out.write_str(main.short_name())?;
            if requisites.is_empty() { Ok(()) } else { write!(out, "({})", requisites.join(", ")) }
        })
    }
}
