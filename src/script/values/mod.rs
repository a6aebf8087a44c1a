//! The kinds of value that systems share, other than creatures and dice.

mod figure;
mod keywords;
mod lasts;
mod reasoned;
mod time;

pub use figure::{Figure, StatedChance};
pub use keywords::{Keyword, is_remark, keywords, one_keyword};
pub use lasts::Lasts;
pub use reasoned::Reasoned;
pub use time::{Time, UNITS};
