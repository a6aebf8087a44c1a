use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

/// Dice that repeat for a seed, on every platform and in every release.
///
/// The generator is named and the way to draw a face is spelt out here, because rand promises to keep neither its
/// default generator nor its ranges.
pub struct SeededDice(ChaCha8Rng);

impl SeededDice {
    pub fn new(seed: u64) -> SeededDice {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        SeededDice(ChaCha8Rng::from_seed(key))
    }

    /// A face from 1 to `sides`.
    pub fn face(&mut self, sides: u32) -> i64 {
        let fair_draws = u32::MAX - u32::MAX % sides;
        loop {
            let draw = self.0.next_u32();
            if draw < fair_draws {
                return i64::from(draw % sides) + 1;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn seed_zero_follows_the_published_chacha8_stream() {
        // The keystream for a zero key and nonce starts 3e00ef2f 895f40d6 7f5bb8e8.
        let words = [0x2fef_003e_u32, 0xd640_5f89, 0xe8b8_5b7f];
        let mut dice = SeededDice::new(0);
        assert_eq!(words.map(|_| dice.face(20)), words.map(|word| i64::from(word % 20) + 1));
    }
}
