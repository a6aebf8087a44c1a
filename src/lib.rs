//! Tabletop ritual magic as plain text: the library behind the `rite` command. It does no I/O.
#![deny(clippy::disallowed_methods)]

pub mod campaign;
pub mod casting;
pub mod diagnostic;
pub mod dice;
pub mod lints;
pub mod parallel;
pub mod procedure;
pub mod render;
pub mod rules;
pub mod script;
pub mod syntax;
pub mod systems;
pub mod tools;
pub mod words;
