//! What an editor asks of a script, answered from the tables that the reader uses.
//!
//! Each question takes a [`Scope`](crate::script::Scope) and a file's number in it. Offsets are in bytes.

mod completion;
mod highlight;
mod hover;
mod links;
mod meaning;
mod offsets;
mod outline;
mod passage;

pub use completion::{Completion, CompletionKind, Completions, complete};
pub use highlight::{Highlight, Style, highlights};
pub use hover::{Hover, hover};
pub use links::{definition, references};
pub use offsets::{Place, Ruler, Unit};
pub use outline::{Hint, Symbol, hints, outline};
