//! Stat blocks say the same few things over and over: `Caster:`, `24 HP`, `half on save`. A call to pest costs more
//! than all that is done with its answer, so each such text goes through the grammar once.

use rustc_hash::FxHashMap;

const MOST_TEXTS: usize = 4096;
const LONGEST_TEXT: usize = 48;

pub(super) struct Memory<T>(FxHashMap<Box<str>, T>);

impl<T> Memory<T> {
    pub const fn new() -> Memory<T> {
        Memory(FxHashMap::with_hasher(rustc_hash::FxBuildHasher))
    }

    pub fn known(&self, text: &str) -> Option<&T> {
        self.0.get(text)
    }

    /// Hands `act` what `parse` makes of `text`, now or earlier.
    pub fn recall<R>(&mut self, text: &str, parse: impl FnOnce(&str) -> T, act: impl FnOnce(&T) -> R) -> R {
        if text.len() > LONGEST_TEXT {
            return act(&parse(text));
        }
        if let Some(known) = self.known(text) {
            return act(known);
        }
        if self.0.len() == MOST_TEXTS {
            self.0.clear();
        }
        act(self.0.entry(text.into()).or_insert(parse(text)))
    }
}
