use dashu_int::UBig;
use dashu_int::ops::Gcd;
use rustc_hash::FxHashMap;

use super::Fraction;
use super::fraction::written;

/// The sides of the usual dice have no other factors.
const USUAL_PRIMES: [u8; 3] = [2, 3, 5];

/// Chances over one denominator, which for a crowd has hundreds of digits.
#[derive(Clone, Debug)]
pub struct Shares {
    pub ways: Vec<UBig>,
    pub total: UBig,
}

impl Shares {
    pub fn chances(&self) -> Vec<Fraction> {
        self.ways.iter().map(|ways| Fraction::new(ways.clone(), self.total.clone())).collect()
    }

    /// Each as [`Fraction`] prints it. Factoring the total once saves a long greatest common divisor for each.
    pub fn in_lowest_terms(&self) -> Vec<String> {
        let mut unusual = self.total.clone();
        let powers = USUAL_PRIMES.map(|prime| unusual.remove(&prime.into()).unwrap_or(0));
        let mut denominators: FxHashMap<(UBig, [usize; 3]), String> = FxHashMap::default();
        let print = |ways: &UBig| {
            if ways.is_zero() {
                return Fraction::ZERO.to_string();
            }
            let (mut above, mut below) = (ways.clone(), unusual.clone());
            let own = USUAL_PRIMES.map(|prime| above.remove(&prime.into()).unwrap_or(0));
            if !below.is_one() {
                let common = (&above).gcd(&below);
                (above, below) = (above / &common, below / &common);
            }
            let denominator = denominators.entry((below, surplus(powers, own)));
            let below =
                denominator.or_insert_with_key(|(below, powers)| times_primes(below.clone(), *powers).to_string());
            written(&times_primes(above, surplus(own, powers)), below)
        };
        self.ways.iter().map(print).collect()
    }
}

/// The powers that are left once `other` has cancelled what it can.
fn surplus(powers: [usize; 3], other: [usize; 3]) -> [usize; 3] {
    std::array::from_fn(|place| powers[place].saturating_sub(other[place]))
}

fn times_primes(number: UBig, powers: [usize; 3]) -> UBig {
    USUAL_PRIMES.into_iter().zip(powers).fold(number, |number, (prime, power)| number * UBig::from(prime).pow(power))
}

impl PartialEq for Shares {
    fn eq(&self, other: &Shares) -> bool {
        self.chances() == other.chances()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn shares_print_as_fractions_do() {
        for total in [1_u32, 7, 360, 2_520, 3_125] {
            let shares = Shares { ways: (0..=total).map(UBig::from).collect(), total: total.into() };
            let plainly: Vec<String> = shares.chances().iter().map(Fraction::to_string).collect();
            assert_eq!(shares.in_lowest_terms(), plainly);
        }
    }
}
