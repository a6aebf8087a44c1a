use std::sync::OnceLock;

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::{Key, is_slip, nearest};

/// Up to this many names, comparing with each is quicker than building an index.
const FEW: usize = 12;
/// Longer names are indexed by their words alone.
const LONGEST_RESPELT: usize = 40;
const MOST_IN_A_BUCKET: usize = 6;

/// Folded names, found exactly or by likeness in a time that doesn't grow with their number.
#[derive(Default)]
pub struct NameIndex {
    places: FxHashMap<String, usize>,
    likenesses: OnceLock<Likenesses>,
}

struct Likenesses {
    names: Vec<(String, usize)>,
    buckets: FxHashMap<Key, SmallVec<[u32; 4]>>,
}

impl NameIndex {
    pub fn with_capacity(names: usize) -> NameIndex {
        NameIndex {
            places: FxHashMap::with_capacity_and_hasher(names, Default::default()),
            likenesses: OnceLock::new(),
        }
    }

    /// Adds a name, or gives the place of the one that is there already.
    pub fn insert(&mut self, folded: String, place: usize) -> Option<usize> {
        Some(*self.places.entry(folded).or_insert(place)).filter(|&first| first != place)
    }

    pub fn get(&self, folded: &str) -> Option<usize> {
        self.places.get(folded).copied()
    }

    /// A name that is a slip away from this one, or holds it, or is held by it.
    pub fn similar(&self, folded: &str) -> Option<usize> {
        let is_similar = |name: &str| {
            holds(name, folded)
                || holds(folded, name)
                || (name.len().abs_diff(folded.len()) <= 4 && is_slip(folded, name))
        };
        self.candidates(folded).into_iter().filter(|(name, _)| is_similar(name)).map(|(_, place)| place).min()
    }

    /// The best guess at what an unknown name was meant to be.
    pub fn nearest(&self, folded: &str) -> Option<usize> {
        let closest = || nearest(folded, self.candidates(folded).into_iter().map(|(name, _)| name));
        self.similar(folded).or_else(|| self.get(closest()?))
    }

    fn candidates(&self, folded: &str) -> SmallVec<[(&str, usize); FEW]> {
        if self.places.len() <= FEW {
            return self.places.iter().map(|(name, &place)| (name.as_str(), place)).collect();
        }
        let Likenesses { names, buckets } = self.likenesses.get_or_init(|| self.index());
        let found = likenesses(folded).filter_map(|key| buckets.get(&key)).flatten();
        let mut found: SmallVec<[u32; 32]> = found.copied().collect();
        found.sort_unstable();
        found.dedup();
        found.iter().map(|&at| &names[at as usize]).map(|(name, place)| (name.as_str(), *place)).collect()
    }

    fn index(&self) -> Likenesses {
        let mut names: Vec<(String, usize)> = self.places.iter().map(|(name, &place)| (name.clone(), place)).collect();
        names.sort_unstable_by_key(|(_, place)| *place);
        let mut buckets: FxHashMap<Key, SmallVec<[u32; 4]>> = FxHashMap::default();
        for (at, (name, _)) in names.iter().enumerate() {
            for key in likenesses(name) {
                let bucket = buckets.entry(key).or_default();
                if bucket.len() < MOST_IN_A_BUCKET || key == Key::of(name) {
                    bucket.push(at as u32);
                }
            }
        }
        Likenesses { names, buckets }
    }
}

/// Two names a slip apart share one of these keys: the name, the name less any one letter, or a word of it.
fn likenesses(name: &str) -> impl Iterator<Item = Key> {
    let respelt = if name.len() <= LONGEST_RESPELT { name } else { "" };
    let shortened =
        respelt.char_indices().map(|(at, letter)| Key::of(&name[..at]).then(&name[at + letter.len_utf8()..]));
    shortened.chain(name.split(' ').take(LONGEST_RESPELT).map(Key::of)).chain([Key::of(name)])
}

/// Whether `part` is a run of whole words in `whole`.
fn holds(whole: &str, part: &str) -> bool {
    let is_edge = |side: Option<char>| side.is_none_or(|letter| letter == ' ');
    whole.len() > part.len()
        && !part.is_empty()
        && whole
            .match_indices(part)
            .any(|(at, _)| is_edge(whole[..at].chars().next_back()) && is_edge(whole[at + part.len()..].chars().next()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn like_names_are_found_among_few_and_among_many() {
        for others in [0, 500] {
            let mut index = NameIndex::default();
            for place in 0..others {
                index.insert(format!("spearman {place}"), place);
            }
            index.insert("sister maren".into(), others);
            for typed in ["maren", "sister maern", "old sister maren"] {
                assert_eq!(index.similar(typed), Some(others), "{typed}");
            }
            assert_eq!(index.similar("mare"), None);
        }
    }
}
