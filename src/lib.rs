//! Tabletop ritual magic as plain text: the library behind the `rite` command.
//!
//! It takes text and gives values, and does no I/O. Start from [`Spellbook`]:
//!
//! ```
//! let script = "
//! Ritual: Bridge of Mist
//! System: heartbreaker
//! Caster: Odo, level 3, Wisdom 12
//! Labor: a party, an encounter
//! ";
//! let book = ritewright::Spellbook::new([("mist.rite", script)]);
//! assert!(book.check().is_empty());
//!
//! let odds = book.odds("Bridge of Mist", &["Preparations: an hour"])?;
//! assert_eq!(odds["outcomes"]["success"], "3/5");
//!
//! let cast = book.cast("Bridge of Mist", &[], &["12"], 0)?;
//! assert_eq!(cast["outcome"], "backlash");
//! # Ok::<(), ritewright::Error>(())
//! ```
//!
//! Without the default `cli` feature, the crate builds for WebAssembly too.
#![deny(clippy::disallowed_methods)]

mod spellbook;

pub use spellbook::{Error, Problem, Spellbook};

// The command, the browser page and the tests are built on these. They are no promise to anyone else.
#[doc(hidden)]
pub mod campaign;
#[doc(hidden)]
pub mod casting;
#[doc(hidden)]
pub mod diagnostic;
#[doc(hidden)]
pub mod dice;
#[doc(hidden)]
pub mod lints;
#[doc(hidden)]
pub mod parallel;
#[doc(hidden)]
pub mod procedure;
#[doc(hidden)]
pub mod render;
#[doc(hidden)]
pub mod rules;
#[doc(hidden)]
pub mod script;
#[doc(hidden)]
pub mod syntax;
#[doc(hidden)]
pub mod systems;
#[doc(hidden)]
pub mod tools;
#[doc(hidden)]
pub mod words;
