//! Cancelling an event.

use rustc_hash::FxHashMap;

use super::{Act, Present};
use crate::campaign::journal::{Action, Event, Fact};
use crate::words::fold_creature_name;
use crate::words::phrasing::clipped;

impl Present<'_> {
    /// Cancels event `number`, or else the last one that still stands.
    pub fn undo(&self, number: Option<u64>) -> Act {
        let place = self.to_undo(number)?;
        let entries = &self.journal.entries;
        let number = entries[place].event.number;
        if entries.iter().filter(|entry| entry.event.number == number).count() > 1 {
            return Err(format!("Several events have the number {number}. `rite merge` gives each its own."));
        }
        let mut links = self.journal.links.iter();
        let ender = links.find(|link| link.to == place && link.effect.is_some() && entries[link.from].stands());
        let ended = ender.map(|link| (link.from, "ended the effect".to_owned()));
        if let Some((later, did)) = ended.or_else(|| self.spender(place)) {
            let later = entries[later].event.number;
            return Err(format!(
                "Event {number} can't be undone, because event {later} {did} that came from it. Undo that first, with \
                 `rite undo {later}`."
            ));
        }
        Ok(Event::new(Action::Undo(number), Vec::new()))
    }

    fn to_undo(&self, number: Option<u64>) -> Act<usize> {
        let entries = &self.journal.entries;
        let Some(number) = number else {
            let last = self.journal.standing().rfind(|(_, entry)| !matches!(entry.event.action, Action::Undo(_)));
            return last.map(|(place, _)| place).ok_or_else(|| "There is nothing to undo.".to_owned());
        };
        let place = entries.iter().rposition(|entry| entry.event.number == number);
        let place = place.ok_or_else(|| format!("There is no event {number}. `rite history` lists them."))?;
        match (&entries[place].event.action, entries[place].undone_by) {
            (_, Some(by)) => Err(format!("Event {number} is undone already, by event {}.", entries[by].event.number)),
            (Action::Undo(first), _) => {
                Err(format!("Event {number} is itself an undo. To have event {first} back, record it again."))
            }
            _ => Ok(place),
        }
    }

    /// The last event that spent a charge which wouldn't be there without the event at `undone`, and what it did.
    fn spender(&self, undone: usize) -> Option<(usize, String)> {
        let mut counts: FxHashMap<String, (i64, i64)> = FxHashMap::default();
        let mut last = None;
        for (place, entry) in self.journal.standing() {
            for fact in &entry.event.facts {
                let Fact::Item { name, charges: Some(more), .. } = fact else { continue };
                let (with, without) = counts.entry(fold_creature_name(name)).or_default();
                let more = (*more).max(-*with);
                *with = with.saturating_add(more);
                if place != undone {
                    last = if without.saturating_add(more) < 0 { Some((place, name)) } else { last };
                    *without = without.saturating_add(more).max(0);
                }
            }
        }
        last.map(|(place, name)| (place, format!("spent a charge of {}", clipped(name))))
    }
}
