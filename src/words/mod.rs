//! Comparing words as people mean them, and putting figures into words.

mod fold;
mod index;
mod key;
mod nearest;
pub mod phrasing;

pub use fold::{fold_creature_name, fold_name, without_article};
pub use index::NameIndex;
pub use key::Key;
pub(crate) use key::keys;
pub use nearest::{Speller, is_slip, nearest};
