//! Reading a spell's design, and comparing it with the range, duration and target.

use smallvec::SmallVec;

use super::arts::{Art, Arts};
use super::design::{DesignLine, Purpose, Start, Term};
use super::labels::{BASE, DESIGN, LEVEL};
use super::level::{Level, Mismatch, Source};
use super::parameter::{Parameter, Slot, Standard};
use crate::diagnostic::errors::{BAD_VALUE, DUPLICATE_LABEL, TOO_LARGE};
use crate::diagnostic::{Read, limits};
use crate::script::values::StatedNumber;
use crate::script::{Field, Reader, Sheet};
use crate::syntax::Value;
use crate::words::Key;

/// What the lines say, before it is compared with the range, duration and target.
pub struct Draft<'a> {
    level: Level<'a>,
    /// The entry that it was written for. A value given in a later one is priced afresh.
    layer: usize,
}

impl<'a> Draft<'a> {
    pub fn read(reader: &mut Reader<'_, 'a>, is_ritual: bool) -> Option<Draft<'a>> {
        let (sheet, errors) = (reader.sheet, reader.errors());
        let [design, base] =
            [&DESIGN, &BASE].map(|label| reader.one(label, |field| Ok((field, DesignLine::read(field.value)?))));
        if reader.errors() > errors {
            return None;
        }
        let source = if design.is_some() { Source::Design } else { Source::Base };
        let written = match (design, base) {
            (Some(design), Some(base)) => Some(reader.take(combined(sheet, design, base))?),
            (design, base) => design.or(base),
        };
        let draft = |field: &Field<'a>, base, source, terms, doubtful| {
            let (span, priced, mismatches) = (field.value.span(), SmallVec::new(), Vec::new());
            let level = Level { base, source, span, terms, doubtful, priced, mismatches, is_ritual };
            Some(Draft { level, layer: sheet.layer_of(field) })
        };
        match (written, sheet.as_of(usize::MAX, &LEVEL)) {
            (Some((field, DesignLine { start: Start::Base(base), terms, doubtful })), _) => {
                draft(field, Some(base), source, terms, doubtful)
            }
            (Some((field, DesignLine { start: Start::Missing, .. })), _) => {
                let problem = BAD_VALUE.at(field.value.span(), "This design has no base level");
                reader.push(problem.help("Start with it, as in `Design: Base 10, +2 Voice`."));
                None
            }
            (_, Some(field)) => match stated(field) {
                Ok(level) => draft(field, level, Source::Stated, Vec::new(), Vec::new()),
                Err(problem) => reader.take(Err(problem)),
            },
            (Some((field, _)), None) => draft(field, None, Source::Stated, Vec::new(), Vec::new()),
            (None, None) => {
                let help = "Add a design, such as `Design: Base 10, +2 Voice`, or just `Base: 10` or `Level: 20`.";
                reader.missing(&[&DESIGN, &BASE, &LEVEL], "has nothing to give it a level", help.to_owned());
                None
            }
        }
    }

    /// Compares it with the values that it was written for, and prices those that have changed since.
    pub fn priced(self, sheet: &Sheet<'a>, arts: &Arts, now: &[Parameter<'a>; 3]) -> Read<Level<'a>> {
        let Draft { mut level, layer } = self;
        if level.base.is_none() {
            return Ok(level);
        }
        let written_for = now.map(|now| {
            let is_later = sheet.one(now.slot.label()).is_some_and(|field| sheet.layer_of(field) > layer);
            let earlier = is_later.then(|| sheet.as_of(layer, now.slot.label())).flatten();
            earlier.and_then(|field| Parameter::read(now.slot, field.value).ok()).unwrap_or(now)
        });
        let is_ward = arts.uses(Art::REGO) && written_for[1].is("Ring") && written_for[2].is("Circle");
        let payers = payers(&level.terms, &written_for);
        let mut dropped: SmallVec<[usize; 3]> = SmallVec::new();
        for ((then, now), payer) in written_for.iter().zip(now).zip(payers) {
            let is_included = payer.is_none()
                && match level.source {
                    Source::Design => is_ward && (then.is("Touch") || then.is("Ring")),
                    Source::Base => false,
                    Source::Stated => true,
                };
            if !then.is_same_as(now) {
                let (new, old) = (standard_to_price(now)?, if is_included { standard_to_price(then)?.cost } else { 0 });
                level.priced.push((new.cost - old, new));
                dropped.extend(payer);
            } else if !is_included {
                level.compare(now, payer)?;
            }
        }
        for (_, term) in level.terms.iter().enumerate().filter(|(at, _)| !payers.contains(&Some(*at))) {
            let named = now.iter().find(|now| term.amount != 0 && term.names(now.slot, true).is_some());
            level.mismatches.extend(named.map(|now| match term.names(now.slot, true) == now.standard {
                true => Mismatch::PaidTwice(*term),
                false => Mismatch::OtherValue(*term, *now),
            }));
        }
        dropped.sort_unstable();
        dropped.into_iter().rev().for_each(|at| _ = level.terms.remove(at));
        if level.total() > Some(limits::NUMBER) {
            let problem = TOO_LARGE.at(level.span, "This comes to a level above 1,000,000");
            return problem.help("Use a smaller base, or fewer magnitudes.").fail();
        }
        Ok(level)
    }
}

type Written<'f, 'a> = (&'f Field<'a>, DesignLine<'a>);

/// A `Base` gives a `Design` its base if that has none, or comes from an earlier entry.
fn combined<'f, 'a>(sheet: &Sheet<'a>, design: Written<'f, 'a>, base: Written<'f, 'a>) -> Read<Written<'f, 'a>> {
    let ((field, mut line), (base_field, base)) = (design, base);
    let order = sheet.layer_of(base_field).cmp(&sheet.layer_of(field));
    if order.is_eq() && line.start != Start::Missing && line.start != base.start {
        let problem = DUPLICATE_LABEL.at(base_field.value.span(), "There are two bases, and I can't tell which to use");
        return problem.also(field.value.span(), "the design has its own").help("Keep the one you want.").fail();
    }
    if order.is_ge() || line.start == Start::Missing {
        line.start = base.start;
        line.terms.extend(base.terms);
        line.doubtful.extend(base.doubtful);
    }
    Ok((field, line))
}

/// The number on a `Level` line, unless it says `Gen`.
fn stated(field: &Field<'_>) -> Read<Option<i64>> {
    if LEVEL.has_keyword(field.value.text) {
        return Ok(None);
    }
    StatedNumber::read(field)?.within(1, limits::NUMBER, "A level").map(Some)
}

fn standard_to_price(parameter: &Parameter<'_>) -> Read<&'static Standard> {
    parameter.standard.ok_or_else(|| {
        let (slot, typed) = (parameter.slot, parameter.typed);
        let message = format!("I don't know what the {} `{}` costs", slot.name(), typed.clipped());
        let problem = BAD_VALUE.at(typed.span(), message);
        Box::new(match slot.nearest(typed.text) {
            Some(meant) => problem.did_you_mean(meant.name),
            None => problem.help(format!(
                "It isn't a standard one, so give a design that prices it, as in `Design: Base 4, +2 {}`.",
                typed.clipped()
            )),
        })
    })
}

/// The term that pays for each value. The surest matches are made first, since `Touch` fits two slots.
fn payers(terms: &[Term<'_>], parameters: &[Parameter<'_>; 3]) -> [Option<usize>; 3] {
    let tests: [fn(&Term<'_>, &Parameter<'_>) -> bool; 4] = [
        |term, paid| paid.standard.is_some() && term.names(paid.slot, true) == paid.standard,
        |term, paid| match paid.standard {
            Some(standard) => term.names(paid.slot, false) == Some(standard) && term.amount == standard.cost,
            None => term.purpose == Purpose::Other && names_odd_value(term, paid),
        },
        |term, paid| term.names(paid.slot, true).is_some(),
        |term, paid| {
            paid.standard.is_some_and(|standard| standard.cost > 0 && term.names(paid.slot, false) == Some(standard))
        },
    ];
    let mut payers = [None; 3];
    for (test, slot) in tests.into_iter().flat_map(|test| Slot::ALL.map(|slot| (test, slot as usize))) {
        if payers[slot].is_none() {
            payers[slot] =
                (0..terms.len()).find(|&at| !payers.contains(&Some(at)) && test(&terms[at], &parameters[slot]));
        }
    }
    payers
}

/// Whether a term is for a value outside the table: `+2 Special` for `Spec`, or `+1 odd duration`.
fn names_odd_value(term: &Term<'_>, paid: &Parameter<'_>) -> bool {
    let key = |word: Value<'_>| {
        Some(Key::of(word.text)).filter(|key| *key != Key::ascii("spec")).unwrap_or(Key::ascii("special"))
    };
    let (first, slot) = (paid.typed.words().next().map(key), Key::of(paid.slot.name()));
    term.words.words().map(key).any(|word| Some(word) == first || word == slot)
}

impl<'a> Level<'a> {
    /// Notes how the term that pays for a value, or the lack of one, differs from the table.
    fn compare(&mut self, paid: &Parameter<'a>, payer: Option<usize>) -> Read<()> {
        match (payer.map(|at| self.terms[at]), paid.standard) {
            (None, _) if self.source == Source::Base => {
                let standard = standard_to_price(paid)?;
                self.priced.push((standard.cost, standard));
            }
            (None, Some(standard)) if standard.cost > 0 => self.mismatches.push(Mismatch::LeftOut(standard)),
            (Some(term), Some(standard)) => match term.names(paid.slot, false) {
                Some(named) if named.cost != standard.cost => self.mismatches.push(Mismatch::OtherValue(term, *paid)),
                _ if term.amount != standard.cost => self.mismatches.push(Mismatch::WrongCost(term, standard)),
                _ => {}
            },
            _ => {}
        }
        Ok(())
    }
}
