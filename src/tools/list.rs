//! The spellbook at a glance.

use crate::casting::{Situation, read};
use crate::diagnostic::{Diagnostic, Report};
use crate::dice::Fraction;
use crate::parallel;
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
    let mut places: Vec<usize> = (0..scope.rituals.len()).collect();
    places.retain(|&place| is_wanted(scope.rituals[place].file));
    let listing = |&place: &usize| (!is_left_out(place)).then(|| Listing::of(scope, place, situation));
    for listing in parallel::map_small(&places, listing).into_iter().flatten() {
        match listing {
            Ok(listing) => listings.push(listing),
            Err(problems) => report.extend(problems),
        }
    }
    (listings, report.sorted())
}

impl Listing {
    fn of(scope: &Scope<'_>, place: usize, situation: Situation<'_>) -> Result<Listing, Vec<Diagnostic>> {
        let ritual = read(scope, place, situation).sound()?;
        Ok(Listing {
            name: ritual.name().to_owned(),
            system: ritual.system,
            file: scope.scripts[scope.rituals[place].file as usize].source().name().to_owned(),
            totals: ritual.design.totals(),
            summary: ritual.summary(),
            time: ritual.design.casting_time(),
            chance: ritual.chance(),
            tags: ritual.sheet.tags().into_iter().map(str::to_owned).collect(),
        })
    }
}
