//! This system's cases of `unused-line`.

use crate::diagnostic::Report;
use crate::lints::unused_line;
use crate::script::Sheet;
use crate::script::values::Reasoned;
use crate::systems::five_by_five::labels::{BACKLASH, DISTRACTIONS, EACH_ELEMENT, ELEMENTS, RESISTED_WITH};
use crate::systems::five_by_five::procedure::succeeds;
use crate::systems::five_by_five::spell::Spell;

pub fn check(spell: &Spell<'_>, sheet: &Sheet<'_>, report: &mut Report) {
    if let Some(field) = sheet.one(&DISTRACTIONS).filter(|_| spell.distractions.is_empty()) {
        let message = "Distractions only matter while the caster concentrates";
        report.push(unused_line::at(field.value.span(), message, "Add `Lasts: while concentrating`, or remove them."));
    }
    let is_number_idle =
        spell.targets.is_empty() && spell.resistance.is_some_and(|resistance| resistance.number.is_some());
    if let Some(field) = sheet.one(&RESISTED_WITH).filter(|_| is_number_idle) {
        report.push(unused_line::at(
            field.value.span(),
            "There is no target to roll this",
            "Add one, as in `Target: the sheriff`.",
        ));
    }
    let advice = |_: &str| "With `Backlash: damage`, the caster takes the Failure Degree.".to_owned();
    report.extend(sheet.one(&BACKLASH).and_then(|backlash| unused_line::dice_in_prose(backlash, advice)));
    unreached_degrees(spell, report);
    lost_ratings(sheet, report);
}

fn unreached_degrees(spell: &Spell<'_>, report: &mut Report) {
    if spell.degrees.is_empty() {
        return;
    }
    let (number, dn) = (spell.number().unwrap_or(20), spell.difficulty.dn());
    let Some(highest) = (1..=20).rev().find(|&face| succeeds(face, number)) else { return };
    let lowest = (dn + i64::from(!spell.ties_succeed)).max(1);
    let floor = spell
        .degrees
        .iter()
        .filter(|at| at.is_reached_by(highest))
        .map(|at| at.degree)
        .filter(|&degree| degree <= lowest && lowest <= highest)
        .max()
        .unwrap_or(0);
    for at in &spell.degrees {
        if at.degree > highest {
            let message = format!("No roll reaches degree {}: the highest that succeeds is {highest}", at.degree);
            report.push(unused_line::at(at.span, message, format!("Lower it to {highest} or less.")));
        } else if at.degree < floor {
            let message = format!("This is never shown: every success reaches degree {floor}");
            report.push(unused_line::at(
                at.span,
                message,
                format!("Successes start at degree {lowest}. Raise it, or remove it."),
            ));
        }
    }
}

/// Ratings that look as if they add to another, and don't.
fn lost_ratings(sheet: &Sheet<'_>, report: &mut Report) {
    for field in sheet.fields.iter().filter(|field| !field.more.is_empty() && EACH_ELEMENT.contains(&field.label)) {
        let Some(rated) = field.more.iter().find_map(|line| Reasoned::find(*line).ok().flatten()) else { continue };
        let message = format!("`{}` has one rating, on its own line, so this number isn't added", field.label.name);
        report.push(unused_line::at(rated.span, message, "Raise the rating on that line, and remove the number here."));
    }
    let whole = sheet.superseded.iter().find(|field| *field.label == ELEMENTS);
    if let Some((whole, category)) = whole.zip(EACH_ELEMENT.iter().find_map(|label| sheet.one(label))) {
        let message = format!(
            "With `{}` rated, the earlier `Elements: {}` no longer counts",
            category.label.name,
            whole.value.clipped()
        );
        report.push(unused_line::at(
            category.span(),
            message,
            "Give the new whole figure under `Elements`, or rate every category.",
        ));
    }
}
