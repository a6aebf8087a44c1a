//! From a name in the journal to its place in today's roster.

use rustc_hash::FxHashMap;

use crate::script::Roster;
use crate::words::fold_creature_name;

pub struct Names<'n> {
    roster: &'n Roster<'n>,
    former: FxHashMap<String, usize>,
    /// A journal says the same few names over and over.
    met: FxHashMap<&'n str, Option<usize>>,
}

impl<'n> Names<'n> {
    pub fn new(roster: &'n Roster<'n>) -> Names<'n> {
        let characters = roster.characters.iter().enumerate();
        let former = characters
            .flat_map(|(place, character)| character.former_names().map(move |name| (fold_creature_name(name), place)));
        Names { roster, former: former.collect(), met: FxHashMap::default() }
    }

    /// The character who has this name, or else once had it.
    pub fn find(&mut self, name: &'n str) -> Option<usize> {
        let look_up = || self.roster.find(name).or_else(|| self.former.get(&fold_creature_name(name)).copied());
        *self.met.entry(name).or_insert_with(look_up)
    }
}
