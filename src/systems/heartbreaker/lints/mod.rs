pub mod looks_like_modifier;
pub mod pays_to_zero;
mod unused;
pub mod wasted_preparation;
pub mod wasted_sacrifice;

use super::ritual::{Ritual, Sums};
use crate::diagnostic::Report;
use crate::script::Sheet;

pub fn check(ritual: &Ritual<'_>, sheet: &Sheet<'_>, report: &mut Report) {
    report.extend(wasted_sacrifice::check(ritual));
    report.extend(wasted_preparation::check(ritual));
    report.extend(ritual.circle.members.iter().filter_map(pays_to_zero::check));
    report.extend(ritual.circle.caster().and_then(looks_like_modifier::check));
    report.extend(unused::check(ritual, sheet));
}

/// Whether the chance is the same with either sums. Without a caster, only the same power says so.
///
/// A chance of 0 doesn't count: that ritual needs more of everything, and has its own warning.
fn is_same_chance(ritual: &Ritual<'_>, sums: Sums, other: Sums) -> bool {
    match ritual.ready().map(|ready| (ready.rules(sums).needs(), ready.rules(other).needs())) {
        Some((needs, other_needs)) => needs == other_needs && (needs > 0 || sums.power() == other.power()),
        None => sums.power() == other.power(),
    }
}
