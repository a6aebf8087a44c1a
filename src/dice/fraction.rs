use std::cmp::Ordering;
use std::fmt;
use std::iter::Sum;
use std::ops::{AddAssign, Mul};

use dashu_int::UBig;
use dashu_int::ops::{DivRem, Gcd};

/// An exact chance or mean. It is reduced only when asked or printed, since reducing costs more than all the rest.
#[derive(Clone, Debug)]
pub struct Fraction {
    above: UBig,
    below: UBig,
}

impl Fraction {
    pub const ZERO: Fraction = Fraction { above: UBig::ZERO, below: UBig::ONE };
    pub const ONE: Fraction = Fraction { above: UBig::ONE, below: UBig::ONE };

    /// `below` must not be 0.
    pub fn new(above: impl Into<UBig>, below: impl Into<UBig>) -> Fraction {
        Fraction { above: above.into(), below: below.into() }
    }

    pub fn whole(number: u64) -> Fraction {
        Fraction::new(number, 1_u8)
    }

    pub fn parts(&self) -> (&UBig, &UBig) {
        (&self.above, &self.below)
    }

    pub fn is_zero(&self) -> bool {
        self.above.is_zero()
    }

    pub fn is_one(&self) -> bool {
        self.above == self.below
    }

    /// The chance that it doesn't happen.
    pub fn complement(&self) -> Fraction {
        Fraction { above: &self.below - &self.above, below: self.below.clone() }
    }

    pub fn pow(&self, times: usize) -> Fraction {
        Fraction { above: self.above.pow(times), below: self.below.pow(times) }
    }

    /// This divided by `other`, unless that is 0.
    pub fn over(&self, other: &Fraction) -> Option<Fraction> {
        (!other.is_zero()).then(|| Fraction { above: &self.above * &other.below, below: &self.below * &other.above })
    }

    pub fn reduced(&self) -> Fraction {
        let common = (&self.above).gcd(&self.below);
        Fraction { above: &self.above / &common, below: &self.below / &common }
    }

    /// This times `scale`, to the nearest whole number. A half goes up.
    pub fn scaled(&self, scale: u64) -> u128 {
        let (whole, left) = (&self.above * scale).div_rem(&self.below);
        u128::try_from(whole).unwrap_or(u128::MAX - 1) + u128::from(left * 2_u8 >= self.below)
    }

    /// With up to `decimals` decimals, and no trailing zeros.
    pub fn decimal(&self, decimals: u32) -> String {
        let unit = 10_u64.pow(decimals);
        let (scaled, unit) = (self.scaled(unit), u128::from(unit));
        let written = format!("{}.{:0width$}", scaled / unit, scaled % unit, width = decimals as usize);
        written.trim_end_matches('0').trim_end_matches('.').to_owned()
    }

    /// `75%` or `39.8%`. It is `0%` or `100%` only when it is exactly that.
    pub fn percent(&self) -> String {
        match self.scaled(1000) {
            0 if !self.is_zero() => "<0.1%".to_owned(),
            1000 if !self.is_one() => ">99.9%".to_owned(),
            tenths if tenths % 10 == 0 => format!("{}%", tenths / 10),
            tenths => format!("{}.{}%", tenths / 10, tenths % 10),
        }
    }
}

impl AddAssign<&Fraction> for Fraction {
    fn add_assign(&mut self, other: &Fraction) {
        if self.below == other.below {
            self.above += &other.above;
        } else if self.is_zero() {
            self.clone_from(other);
        } else if !other.is_zero() {
            let common = (&self.below).gcd(&other.below);
            let scale = &other.below / &common;
            self.above = &self.above * &scale + &other.above * (&self.below / &common);
            self.below *= scale;
        }
    }
}

impl Mul for &Fraction {
    type Output = Fraction;

    fn mul(self, other: &Fraction) -> Fraction {
        Fraction { above: &self.above * &other.above, below: &self.below * &other.below }
    }
}

impl Sum for Fraction {
    fn sum<I: Iterator<Item = Fraction>>(terms: I) -> Fraction {
        terms.fold(Fraction::ZERO, |mut sum, term| {
            sum += &term;
            sum
        })
    }
}

impl Ord for Fraction {
    fn cmp(&self, other: &Fraction) -> Ordering {
        match self.below == other.below {
            true => self.above.cmp(&other.above),
            false => (&self.above * &other.below).cmp(&(&other.above * &self.below)),
        }
    }
}

impl PartialOrd for Fraction {
    fn partial_cmp(&self, other: &Fraction) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Fraction {
    fn eq(&self, other: &Fraction) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for Fraction {}

pub(super) fn written(above: &UBig, below: &str) -> String {
    if below == "1" { above.to_string() } else { format!("{above}/{below}") }
}

/// In lowest terms: `3/4`, `0`, `1`.
impl fmt::Display for Fraction {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Fraction { above, below } = self.reduced();
        out.write_str(&written(&above, &below.to_string()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_percentage_is_0_or_100_only_when_exact() {
        let shown = [0_u32, 1, 39_750, 75_000, 99_999, 100_000].map(|ways| Fraction::new(ways, 100_000_u32).percent());
        assert_eq!(shown, ["0%", "<0.1%", "39.8%", "75%", ">99.9%", "100%"]);
    }
}
