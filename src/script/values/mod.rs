//! The kinds of value that systems share, other than creatures and dice.

mod keywords;
mod lasts;
mod reasoned;
mod stated;
mod time;

pub use keywords::{Keyword, ON_REMARKS, is_remark, keywords, one_keyword, unknown_word};
pub use lasts::Lasts;
pub use reasoned::Reasoned;
pub use stated::{StatedChance, StatedNumber};
pub use time::{Time, UNITS};
