//! Lines that can have no effect.

use crate::diagnostic::Report;
use crate::lints::unused_line;
use crate::script::Sheet;
use crate::systems::ars_magica::communion::written_here;
use crate::systems::ars_magica::labels::{ARCANE_CONNECTION, BOTCH_DICE, CASTING, SYMPATHY};
use crate::systems::ars_magica::spell::Spell;
use crate::systems::ars_magica::words::{COMMUNION, VIGIL};

pub fn check(spell: &Spell<'_>, sheet: &Sheet<'_>, report: &mut Report) {
    if let Some(field) = sheet.one(&CASTING).filter(|_| spell.is_ritual && spell.manner.terms().next().is_some()) {
        let help = "They count only for formulaic spells. Keep `calm` or `stress`, and remove the rest.";
        report.push(unused_line::at(field.value.span(), "Voice and gestures don't change a ritual's score", help));
    }
    if let Some(field) = sheet.one(&SYMPATHY).filter(|_| sheet.one(&ARCANE_CONNECTION).is_none()) {
        let help = format!("Add one, as in {}, or remove this line.", ARCANE_CONNECTION.sample());
        report.push(unused_line::at(field.span(), "A sympathetic link counts only with an Arcane Connection", help));
    }
    if let Some(field) = sheet.one(&BOTCH_DICE).filter(|_| spell.ready().is_some_and(|ready| ready.is_safe())) {
        let message = "This calm casting can't botch, so no botch dice are rolled";
        report.push(unused_line::at(field.span(), message, "Write `Casting: stress`, or remove this line."));
    }
    let alone = spell.caster.as_ref().filter(|_| spell.participants.is_empty());
    if let Some(span) = alone.and_then(|caster| written_here(caster, &COMMUNION).or(written_here(caster, &VIGIL))) {
        let help = "Name the other magi, as in `Participant: Marcus`, or remove this.";
        report.push(unused_line::at(span, "Nobody joins the caster, so this does nothing", help));
    }
}
