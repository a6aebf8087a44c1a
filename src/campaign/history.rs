//! Looking back over the journal.

use rustc_hash::FxHashMap;

use super::acts::{Act, Present, unknown};
use super::journal::{Event, Fact, Journal};
use super::names::Names;
use crate::script::Scope;
use crate::words::fold_creature_name;

impl Present<'_> {
    /// The places of all events, or of those about a character, a ritual or an item and of those that undo them.
    pub fn events_about(&self, subject: Option<&str>) -> Act<Vec<usize>> {
        let Present { journal, scope, state, .. } = self;
        let Some(subject) = subject else { return Ok((0..journal.entries.len()).collect()) };
        let places = about(journal, scope, subject);
        if places.is_empty() && scope.roster.find(subject).or_else(|| scope.find(subject)).is_none() {
            let listed = state.characters.iter().map(|band| band.name.as_str());
            let names = listed.chain(journal.entries.iter().flat_map(|entry| mentions(&entry.event)));
            return Err(unknown("nobody and nothing in the journal called", subject, names));
        }
        Ok(places)
    }
}

fn about(journal: &Journal<'_>, scope: &Scope<'_>, subject: &str) -> Vec<usize> {
    let (mut names, wanted) = (Names::new(&scope.roster), fold_creature_name(subject));
    let character = names.find(subject);
    let mut verdicts: FxHashMap<&str, bool> = FxHashMap::default();
    let mut places = Vec::new();
    for (place, entry) in journal.entries.iter().enumerate() {
        let mut is_subject = |name| {
            let is_same =
                || fold_creature_name(name) == wanted || (character.is_some() && names.find(name) == character);
            *verdicts.entry(name).or_insert_with(is_same)
        };
        if mentions(&entry.event).any(&mut is_subject) {
            places.extend([place].into_iter().chain(entry.undone_by));
        }
    }
    places.sort_unstable();
    places.dedup();
    places
}

/// Every name in an event.
fn mentions<'e>(event: &'e Event<'_>) -> impl Iterator<Item = &'e str> {
    event.action.subject().into_iter().chain(event.facts.iter().filter_map(Fact::name))
}
