//! A folder for each system.

use std::sync::LazyLock;

use crate::diagnostic::errors;
use crate::lints;
use crate::rules::System;
use crate::script::creature::UNABLE;
use crate::script::{Dialect, Language};

mod ars_magica;
mod five_by_five;
mod heartbreaker;

pub static ALL: &[&System] = &[&heartbreaker::SYSTEM, &five_by_five::SYSTEM, &ars_magica::SYSTEM];

/// The language that all the systems make up.
pub static LANGUAGE: LazyLock<Language> = LazyLock::new(|| {
    let codes = errors::ALL.into_iter().chain([&UNABLE]).chain(lints::ALL);
    Language::new(ALL.iter().map(|system| &system.dialect).collect(), codes.collect())
});

/// The system that a dialect of [`LANGUAGE`] belongs to.
pub fn of(dialect: &Dialect) -> &'static System {
    ALL.iter().find(|system| system.dialect == *dialect).expect("every dialect comes from a system")
}
