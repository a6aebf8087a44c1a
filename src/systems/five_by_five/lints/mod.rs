pub mod counter_without_magic;
pub mod unearned_setting;
mod unused;
pub mod unused_resistance;
pub mod wasted_elements;

use super::spell::Spell;
use crate::diagnostic::Report;
use crate::script::Sheet;

pub fn check(spell: &Spell<'_>, sheet: &Sheet<'_>, report: &mut Report) {
    report.extend(wasted_elements::check(&spell.difficulty));
    report.extend(unearned_setting::check(&spell.difficulty));
    report.extend(spell.targets.iter().filter_map(counter_without_magic::check));
    report.extend(spell.targets.iter().filter_map(unused_resistance::check));
    unused::check(spell, sheet, report);
}
