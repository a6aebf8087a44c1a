use super::fold::plain_letters;

/// The shortest word in which one wrong letter counts as a slip.
const SHORTEST_SLIP: usize = 5;

/// A word's letters and digits, with a quick test of how far it is from another.
struct Letters {
    text: String,
    length: usize,
    used: u64,
}

impl Letters {
    fn of(word: &str) -> Letters {
        let text: String = if word.is_ascii() {
            word.chars().filter(char::is_ascii_alphanumeric).map(|letter| letter.to_ascii_lowercase()).collect()
        } else {
            plain_letters(word).filter(|letter| letter.is_alphanumeric()).collect()
        };
        let used = text.chars().fold(0, |used, letter| used | 1 << (u32::from(letter) % 64));
        Letters { length: text.chars().count(), text, used }
    }

    fn distance(&self, other: &Letters, most: usize) -> Option<usize> {
        const LONGEST_COMPARED: usize = 200;
        let is_far = self.length.abs_diff(other.length) > most
            || (self.used ^ other.used).count_ones() as usize > 2 * most
            || self.length > LONGEST_COMPARED;
        (!is_far).then(|| strsim::osa_distance(&self.text, &other.text)).filter(|&distance| distance <= most)
    }

    fn is_slip_of(&self, other: &Letters) -> bool {
        self.length.max(other.length) >= SHORTEST_SLIP && self.distance(other, 1) == Some(1)
    }
}

/// Did-you-mean over a fixed list of spellings, each of which stands for a `T`.
pub struct Speller<T> {
    spellings: Vec<(Letters, T)>,
}

impl<T: Copy + PartialEq> Speller<T> {
    pub fn new<'s>(spellings: impl IntoIterator<Item = (&'s str, T)>) -> Speller<T> {
        Speller { spellings: spellings.into_iter().map(|(word, meant)| (Letters::of(word), meant)).collect() }
    }

    /// What `typed` most likely means, if anything is close. Ties go to the first in the alphabet.
    pub fn nearest(&self, typed: &str) -> Option<T> {
        let typed = Letters::of(typed);
        let most = (typed.length / 3).clamp(1, 4);
        let near = self.spellings.iter().filter_map(|(word, meant)| Some((typed.distance(word, most)?, word, *meant)));
        let near = near.filter(|(distance, word, _)| *distance * 2 < word.length.max(typed.length));
        near.min_by_key(|(distance, word, _)| (*distance, &word.text)).map(|(.., meant)| meant)
    }

    /// Everything that `typed` is one slip away from.
    pub fn slips(&self, typed: &str) -> Vec<T> {
        let typed = Letters::of(typed);
        let mut found = Vec::new();
        for (word, meant) in &self.spellings {
            if typed.is_slip_of(word) && !found.contains(meant) {
                found.push(*meant);
            }
        }
        found
    }
}

/// One letter added, dropped, changed or swapped, in a word of five or more.
pub fn is_slip(typed: &str, word: &str) -> bool {
    Letters::of(typed).is_slip_of(&Letters::of(word))
}

/// The choice that `typed` most likely means.
pub fn nearest<'c>(typed: &str, choices: impl IntoIterator<Item = &'c str>) -> Option<&'c str> {
    Speller::new(choices.into_iter().map(|choice| (choice, choice))).nearest(typed)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_slip_is_one_letter_in_a_long_word() {
        assert!(is_slip("Duraton", "Duration") && is_slip("Wisdmo", "wisdom") && is_slip("Powr", "Power"));
        assert!(!is_slip("Joe", "Job") && !is_slip("Power", "power") && !is_slip("Durtn", "Duration"));
    }

    #[test]
    fn nothing_is_suggested_when_nothing_is_close() {
        assert_eq!(nearest("dyas", ["days", "weeks"]), Some("days"));
        assert_eq!(nearest("colour", ["days", "weeks"]), None);
    }
}
