//! From a name to where it is given, and to everywhere it is used.

use super::meaning::{Meaning, meaning_at, meanings};
use super::passage::Passage;
use crate::diagnostic::Span;
use crate::script::Scope;

fn home(scope: &Scope<'_>, meaning: Meaning) -> Option<Span> {
    match meaning {
        Meaning::Ritual(ritual) => Some(scope.rituals[ritual].name.span()),
        Meaning::Character(place) => Some(scope.roster.characters[place].creature.name_span),
        _ => None,
    }
}

/// The name in the heading of the ritual or character that is named at `offset`.
pub fn definition(scope: &Scope<'_>, file: u32, offset: usize) -> Option<Span> {
    home(scope, meaning_at(scope, file, offset)?.1)
}

/// Every mention of what `definition` names, in order, that one included.
pub fn references(scope: &Scope<'_>, definition: Span) -> Vec<Span> {
    let passages = (0..scope.scripts.len() as u32).flat_map(|file| Passage::all(scope, file));
    let pieces = passages.flat_map(|passage| meanings(&passage));
    pieces.filter(|(_, meaning)| home(scope, *meaning) == Some(definition)).map(|(span, _)| span).collect()
}
