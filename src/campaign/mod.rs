//! A campaign's memory. Scripts say who everyone is at full strength, the [`Journal`] says what happened, and the
//! [`State`] is worked out from the two each time.

pub mod acts;
mod band;
mod body;
pub mod clock;
mod gauges;
mod history;
pub mod journal;
pub(crate) mod names;
pub mod starter;
mod state;

pub use band::Band;
pub use body::{Body, Scale};
pub use journal::Journal;
pub use state::{Effect, Ending, Holder, Item, State};

use crate::diagnostic::Diagnostic;
use crate::script::Scope;
use crate::syntax::Source;

/// Reads any text as a journal, and gives its errors or else its warnings. Their spans lie in `source`.
///
/// Without its campaign's `scope`, the names in it can't be checked.
pub fn check(source: &Source, scope: Option<&Scope<'_>>) -> Vec<Diagnostic> {
    match (Journal::read(source), scope) {
        (Err(errors), _) => errors,
        (Ok(journal), Some(scope)) => State::of(&journal, scope).warnings,
        (Ok(journal), None) => journal.disorder().into_iter().collect(),
    }
}
