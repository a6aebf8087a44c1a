pub mod design_mismatch;
pub mod must_be_ritual;
pub mod odd_design;
mod unused;

use super::labels::LEVEL;
use super::spell::Spell;
use crate::diagnostic::Report;
use crate::lints::stale_total;
use crate::script::Sheet;

pub fn check(spell: &Spell<'_>, sheet: &Sheet<'_>, report: &mut Report) {
    let level = &spell.level;
    if !level.mismatches.is_empty() && !sheet.allowed.contains(&&design_mismatch::CODE) {
        // The stated total may be right and the design wrong, so `--fix` must leave it.
        let stale = report.diagnostics.iter_mut().filter(|problem| *problem.code == stale_total::CODE);
        stale.flat_map(|problem| &mut problem.fix).for_each(|fix| fix.is_sure = false);
    }
    report.extend(level.mismatches.iter().map(|mismatch| design_mismatch::problem(mismatch, level)));
    report.extend(must_be_ritual::check(spell, sheet));
    odd_design::check(spell, report);
    unused::check(spell, sheet, report);

    // A level with no design isn't checked as a total, yet the ritual minimum still overrules it.
    if let Some((stated, total)) = level.base.zip(level.total())
        && level.is_as_stated()
        && stated != total
        && sheet.one(&LEVEL).is_some()
    {
        let problem =
            stale_total::CODE.at(level.span, format!("`Level` says {stated}, but a ritual is at least {total}"));
        report.push(
            problem.help(format!("Level {total} is used. Write `Level: {total}`.")).fix(level.span, total.to_string()),
        );
    }
}
