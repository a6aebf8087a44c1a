//! Results as text. Terminal text carries its colours, which the command strips where they aren't wanted.

pub mod book;
pub mod campaign;
pub mod diff;
pub mod finding;
pub mod findings;
pub mod json;
pub mod list;
pub mod odds;
pub mod page;
pub mod plan;
mod snippet;
pub mod terminal;
pub mod trace;

pub use finding::Finding;
