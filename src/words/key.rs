use super::fold::plain_letters;

/// The fingerprint of a word's letters and digits, blind to case, accents, spaces and punctuation.
///
/// `Hit Points`, `hit-points` and `hitpoints` have one key. Keys serve the fixed word tables;
/// the names that users make up are compared as text, by [`fold_name`](super::fold_name).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Key(u64);

/// A constant list of keys: `keys!["a", "an", "the"]`.
macro_rules! keys {
    ($($word:literal),* $(,)?) => { const { &[$($crate::words::Key::ascii($word)),*] } };
}
pub(crate) use keys;

/// Each ASCII letter and digit in lower case, and 0 for every other byte.
const PLAIN: [u8; 256] = {
    let mut plain = [0; 256];
    let mut byte: u8 = 0;
    while byte < 128 {
        if byte.is_ascii_alphanumeric() {
            plain[byte as usize] = byte.to_ascii_lowercase();
        }
        byte += 1;
    }
    plain
};

impl Key {
    pub const EMPTY: Key = Key(0xcbf2_9ce4_8422_2325);

    pub fn of(text: &str) -> Key {
        Key::EMPTY.then(text)
    }

    pub const fn ascii(text: &str) -> Key {
        Key::EMPTY.then_ascii(text.as_bytes())
    }

    /// The key of this word run together with `text`.
    pub fn then(self, text: &str) -> Key {
        if text.is_ascii() { self.then_ascii(text.as_bytes()) } else { self.then_any(text) }
    }

    #[cold]
    fn then_any(self, text: &str) -> Key {
        let kept = plain_letters(text).filter(|letter| letter.is_alphanumeric());
        kept.fold(self, |key, letter| key.mix(u64::from(letter)))
    }

    const fn then_ascii(mut self, mut bytes: &[u8]) -> Key {
        while let [byte, rest @ ..] = bytes {
            let plain = PLAIN[*byte as usize];
            if plain != 0 {
                self = self.mix(plain as u64);
            }
            bytes = rest;
        }
        self
    }

    /// One round of FNV-1a.
    const fn mix(self, letter: u64) -> Key {
        Key((self.0 ^ letter).wrapping_mul(0x0100_0000_01b3))
    }
}
