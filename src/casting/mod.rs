//! What is done with any system's ritual: read it, check it, cast it, plan it.

mod check;
mod plan;
mod ritual;

pub use check::{check, errors};
pub use plan::{Plan, PlanOption, plan};
pub use ritual::{Cast, Reading, Ritual, Situation, read};

use crate::script::{Scope, Script};
use crate::syntax::Source;
use crate::systems::LANGUAGE;

/// Splits a file into lines and entries, in the language of all the systems.
pub fn parse(source: Source) -> Script {
    Script::new(source, &LANGUAGE)
}

/// Lets these scripts share their names.
pub fn scope(scripts: &[Script]) -> Scope<'_> {
    Scope::new(scripts, &LANGUAGE)
}
