//! Lines to entries: fields, the roster, `Based on`, house rules and stated totals.
//!
//! This layer names no system. It is given their labels and words as data, in a [`Language`].

mod assemble;
mod bases;
mod character;
pub mod common;
pub mod creature;
mod defaults;
mod dialect;
mod entries;
pub mod fields;
mod inherit;
mod label;
mod labels;
mod language;
mod reader;
mod roster;
mod scope;
mod settings;
mod sheet;
pub mod values;
mod what_if;

pub use character::Character;
pub use defaults::Defaults;
pub use dialect::{Dialect, HELPERS, HouseRule, Tables};
pub use entries::{Entry, EntryKind, Script};
pub use fields::{Field, Standing, Written};
pub use label::{Kind, Label, Total};
pub use labels::Labels;
pub use language::Language;
pub use reader::{Modifier, Reader};
pub use roster::Roster;
pub use scope::{CAMPAIGN_FILE, RitualEntry, Scope};
pub use settings::Audience;
pub use sheet::Sheet;
pub use what_if::WhatIf;
