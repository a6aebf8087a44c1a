//! Most rituals are as they were. Telling so from the text saves reading and weighing the old version.

use rustc_hash::{FxHashMap, FxHashSet};

use super::pairing::Item;
use super::{Shelf, Step};
use crate::casting::Ritual;
use crate::script::Scope;

const LONGEST_COMPARED: usize = 16 << 10;

/// How what surrounds the rituals differs between two scopes.
pub struct Drift {
    /// Any ritual may read differently: the defaults have changed, or a name has left the roster.
    is_general: bool,
    /// The places in the new roster of those who are new, or whose entries have changed.
    characters: FxHashSet<usize>,
}

impl Drift {
    pub fn of([old, new]: Step<&Scope<'_>>) -> Drift {
        let is_flawed =
            |scope: &Scope<'_>| scope.campaign_problems().next().is_some() || scope.roster.problems().next().is_some();
        if old.defaults.text != new.defaults.text || is_flawed(old) || is_flawed(new) {
            return Drift { is_general: true, characters: FxHashSet::default() };
        }
        let (mut stayed, mut characters) = (0, FxHashSet::default());
        for (is, character) in new.roster.characters.iter().enumerate() {
            let name = &character.creature.name;
            let was = old.roster.find(name).filter(|&was| old.roster.characters[was].creature.name == *name);
            stayed += usize::from(was.is_some());
            // An entry of several characters is compared anew for each, so a long one just counts as changed.
            let text = Some(new.roster.text_of(is)).filter(|text| text.len() <= LONGEST_COMPARED);
            if was.is_none_or(|was| Some(old.roster.text_of(was)) != text) {
                characters.insert(is);
            }
        }
        Drift { is_general: stayed < old.roster.characters.len(), characters }
    }

    /// For each two shelves that these rituals are on.
    pub fn all([old, new]: Step<&[Shelf<'_>]>, pairs: &[Step<Item>]) -> FxHashMap<Step<usize>, Drift> {
        let mut all = FxHashMap::default();
        for [was, is] in pairs {
            all.entry([was.shelf, is.shelf])
                .or_insert_with(|| Drift::of([&old[was.shelf].scope, &new[is.shelf].scope]));
        }
        all
    }

    pub fn has(&self, character: usize) -> bool {
        self.characters.contains(&character)
    }

    /// Whether the old version reads just as `ritual`, which is the new one, does.
    pub fn spares(&self, [old, new]: Step<&Scope<'_>>, places: Step<usize>, ritual: &Ritual<'_>) -> bool {
        let before = |is: usize| old.find(new.rituals[is].name.text).filter(|&was| old.text(was) == new.text(is));
        !self.is_general
            && before(places[1]) == Some(places[0])
            && ritual.sheet.bases.iter().all(|&base| before(base).is_some())
            && ritual.design.creatures().iter().filter_map(|creature| creature.character).all(|place| !self.has(place))
    }
}
