//! The spellbook at a glance.

use crate::casting::{Situation, read};
use crate::diagnostic::{Diagnostic, Report};
use crate::dice::Fraction;
use crate::rules::{Figure, System};
use crate::script::Scope;
use crate::script::values::Time;
use crate::words::fold_name;

pub struct Listing {
    pub name: String,
    pub system: &'static System,
    pub file: String,
    pub totals: Vec<Figure>,
    pub summary: String,
    pub time: Time,
    /// `None` without a caster.
    pub chance: Option<Fraction>,
    pub tags: Vec<String>,
}

/// The wanted files' rituals that have all of `tags`, and the errors that keep any from being listed.
pub fn list(
    scope: &Scope<'_>,
    is_wanted: impl Fn(u32) -> bool,
    situation: Situation<'_>,
    tags: &[String],
) -> (Vec<Listing>, Vec<Diagnostic>) {
    let (mut listings, mut report) = (Vec::new(), Report::default());
    report.extend(scope.script_problems(&is_wanted));
    let has_tags = |own: &[&str]| {
        tags.iter().all(|tag| own.iter().any(|own| fold_name(own) == fold_name(tag.trim_start_matches('#'))))
    };
    // A what-if may not fit the rituals that the tags leave out, so those aren't read under it.
    let is_left_out = |place: usize| {
        !tags.is_empty()
            && scope
                .sheet(place, situation.what_if, &mut Report::default())
                .is_some_and(|sheet| !has_tags(&sheet.tags()))
    };
    for (place, entry) in
        scope.rituals.iter().enumerate().filter(|(place, entry)| is_wanted(entry.file) && !is_left_out(*place))
    {
        match read(scope, place, situation).sound() {
            Err(problems) => report.extend(problems),
            Ok(ritual) => listings.push(Listing {
                name: ritual.name().to_owned(),
                system: ritual.system,
                file: scope.scripts[entry.file as usize].source().name().to_owned(),
                totals: ritual.design.totals(),
                summary: ritual.summary(),
                time: ritual.design.casting_time(),
                chance: ritual.chance(),
                tags: ritual.sheet.tags().into_iter().map(str::to_owned).collect(),
            }),
        }
    }
    (listings, report.sorted())
}
