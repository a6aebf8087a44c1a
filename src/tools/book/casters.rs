//! Who can cast what, and how well.

use std::cmp::Reverse;

use rayon::prelude::*;

use super::handout;
use crate::casting::{Ritual, Situation, read};
use crate::dice::Fraction;
use crate::script::{Audience, Scope, WhatIf, common};

/// Of a larger roster, only this many are tried on one system's rituals: the most able.
pub const MOST_CASTERS: usize = 48;

/// A character's chance at a ritual.
pub struct Attempt {
    pub name: String,
    pub chance: Fraction,
}

/// The characters to try as casters.
pub struct Casters {
    /// Each one's place in the roster, and the line that makes them the caster.
    tried: Vec<(usize, WhatIf)>,
    pub untried: usize,
}

impl Casters {
    /// Those whom `reader` may see, and who could cast any of these rituals.
    pub fn choose(scope: &Scope<'_>, rituals: &[usize], reader: Audience) -> Casters {
        let creature = |character: usize| &scope.roster.characters[character].creature;
        let mut characters = handout::characters(scope, reader);
        characters.retain(|&character| !creature(character).is_counted);
        if characters.is_empty() {
            return Casters::of(scope, characters);
        }
        let aptitudes = |&place: &usize| -> Option<Vec<Option<i64>>> {
            let ritual = read(scope, place, Situation::as_written()).ritual?;
            Some(characters.iter().map(|&character| ritual.design.aptitude(creature(character))).collect())
        };
        let best = rituals
            .par_iter()
            .filter_map(aptitudes)
            .reduce_with(|one, other| one.into_iter().zip(other).map(|(one, other)| one.max(other)).collect());
        let best = best.into_iter().flatten().zip(characters);
        let mut able: Vec<(Reverse<i64>, usize)> =
            best.filter_map(|(aptitude, character)| Some((Reverse(aptitude?), character))).collect();
        able.sort_unstable();
        let mut chosen: Vec<usize> = able.iter().take(MOST_CASTERS).map(|(_, character)| *character).collect();
        chosen.sort_unstable();
        Casters { untried: able.len() - chosen.len(), ..Casters::of(scope, chosen) }
    }

    /// The characters at these places in the roster.
    pub fn of(scope: &Scope<'_>, characters: impl IntoIterator<Item = usize>) -> Casters {
        let as_caster = |character: usize| {
            let name = scope.roster.characters[character].creature.typed_name();
            (character, WhatIf::new(&[format!("{}: {name}", common::CASTER.name)], &[]))
        };
        Casters { tried: characters.into_iter().map(as_caster).collect(), untried: 0 }
    }

    pub fn places(&self) -> impl Iterator<Item = usize> {
        self.tried.iter().map(|(character, _)| *character)
    }

    /// Each one's chance at `ritual`, which is number `place` in the scope. It is `None` for someone who lacks a stat
    /// that it needs, or with whom it has errors: it can't be paid for, say.
    pub fn chances(&self, scope: &Scope<'_>, place: usize, ritual: &Ritual<'_>) -> Vec<Option<Fraction>> {
        let own_caster = ritual.design.castable().and_then(|castable| castable.caster().character);
        let chance = |(character, what_if): &(usize, WhatIf)| {
            // Its own `Caster` line may add to what the roster says.
            if own_caster == Some(*character) {
                return ritual.chance();
            }
            ritual.design.aptitude(&scope.roster.characters[*character].creature)?;
            read(scope, place, Situation::with(what_if)).sound().ok()?.chance()
        };
        self.tried.iter().map(chance).collect()
    }

    pub fn attempts(&self, scope: &Scope<'_>, place: usize, ritual: &Ritual<'_>) -> Vec<Attempt> {
        let attempt = |(character, chance): (usize, Option<Fraction>)| {
            Some(Attempt { chance: chance?, name: scope.roster.characters[character].creature.name.to_string() })
        };
        self.places().zip(self.chances(scope, place, ritual)).filter_map(attempt).collect()
    }
}
