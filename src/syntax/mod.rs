//! Text to lines, and values to tokens. Nothing here knows a label or a system.

mod grammar;
mod lexicon;
mod line;
mod markdown;
mod memory;
mod phrase;
mod source;
mod token;
mod tokenize;
mod value;

pub use lexicon::{Lexicon, spellings};
pub use line::{Line, LineKind, Marker, split_lines};
pub use markdown::script_blocks;
pub use phrase::Phrase;
pub use source::{Position, Source};
pub use token::{Form, Number, Token, TokenKind};
pub use value::Value;
