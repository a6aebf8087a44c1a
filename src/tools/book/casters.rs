//! Who can cast what, and how well.

use std::cmp::Reverse;

use super::handout;
use crate::casting::{Ritual, Situation, read};
use crate::dice::Fraction;
use crate::script::creature::Creature;
use crate::script::{Audience, Roster, Scope};

/// Of a larger roster, only this many are tried on one system's rituals: the most able.
pub const MOST_CASTERS: usize = 48;

/// Who is most able is judged on this many rituals at most, spread evenly over the chapter.
const MOST_JUDGED: usize = 256;

/// A character's chance at a ritual.
pub struct Attempt {
    pub name: String,
    pub chance: Fraction,
}

/// The characters to try as casters.
pub struct Casters {
    /// Places in the roster.
    pub tried: Vec<usize>,
    pub untried: usize,
}

impl Casters {
    /// Of those whom `reader` may see, all, or the most able at these rituals.
    pub fn choose(scope: &Scope<'_>, reader: Audience, rituals: impl FnOnce() -> Vec<usize>) -> Casters {
        let creature = |character: usize| &scope.roster.characters[character].creature;
        let mut characters = handout::characters(scope, reader);
        characters.retain(|&character| !creature(character).is_counted);
        if characters.len() <= MOST_CASTERS {
            return Casters { tried: characters, untried: 0 };
        }
        let places = rituals();
        let judged = places.iter().step_by(places.len().div_ceil(MOST_JUDGED).max(1));
        let judged: Vec<Ritual<'_>> =
            judged.filter_map(|&place| read(scope, place, Situation::as_written()).ritual).collect();
        let rank = |character: usize| {
            let best = judged.iter().filter_map(|ritual| ritual.design.aptitude(creature(character))).max()?;
            Some((Reverse(best), character))
        };
        let mut able: Vec<(Reverse<i64>, usize)> = characters.into_iter().filter_map(rank).collect();
        able.sort_unstable();
        let mut tried: Vec<usize> = able.iter().take(MOST_CASTERS).map(|(_, character)| *character).collect();
        tried.sort_unstable();
        Casters { untried: able.len() - tried.len(), tried }
    }

    /// Each one's chance at `ritual`. It is `None` for someone who lacks a stat that it needs, or with whom it has
    /// errors: it can't be paid for, say.
    pub fn chances(&self, scope: &Scope<'_>, ritual: &Ritual<'_>) -> impl Iterator<Item = Option<Fraction>> {
        let own_caster = ritual.design.castable().and_then(|castable| castable.caster().character);
        self.tried.iter().map(move |&character| {
            // Its own `Caster` line may add to what the roster says.
            if own_caster == Some(character) {
                return ritual.chance();
            }
            chance_in_place(ritual, &scope.roster, character, &scope.roster.characters[character].creature)
        })
    }

    pub fn attempts(&self, scope: &Scope<'_>, ritual: &Ritual<'_>) -> Vec<Attempt> {
        let attempt = |(character, chance): (usize, Option<Fraction>)| {
            Some(Attempt { chance: chance?, name: scope.roster.characters[character].creature.name.to_string() })
        };
        self.tried.iter().copied().zip(self.chances(scope, ritual)).filter_map(attempt).collect()
    }
}

/// The chance of character number `place`, as `listed`, in place of the ritual's own caster, if they can take it.
pub fn chance_in_place(
    ritual: &Ritual<'_>,
    roster: &Roster<'_>,
    place: usize,
    listed: &Creature<'_>,
) -> Option<Fraction> {
    ritual.design.aptitude(listed)?;
    ritual.chance_with(roster, place, listed)
}
