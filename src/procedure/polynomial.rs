//! Multiplying polynomials as long numbers, so that the library's fast multiplication does the work.
//!
//! A polynomial's value at a large power of two holds its terms side by side, and so does a product of such values.
//! Taking the values at plus and minus its square root instead gives two products of half the length, whose sum holds
//! the even terms and whose difference the odd ones.

use dashu_int::ops::{BitTest, UnsignedAbs};
use dashu_int::{IBig, UBig};

use crate::dice::Shares;

/// Halves first, so that only the last multiplication is of full length.
pub fn product(mut factors: Vec<Shares>) -> Shares {
    if factors.len() < 2 {
        return factors.pop().unwrap_or_else(|| Shares { ways: vec![UBig::ONE], total: UBig::ONE });
    }
    let second_half = factors.split_off(factors.len() / 2);
    multiply(&product(factors), &product(second_half))
}

fn multiply(left: &Shares, right: &Shares) -> Shares {
    let total = &left.total * &right.total;
    // No term is more than the total, so each fits in twice this many bits.
    let half = total.bit_len().div_ceil(2);
    let values = |ways: &[UBig]| {
        let packed = |first: usize| IBig::from(UBig::from_chunks(ways.iter().skip(first).step_by(2), 2 * half));
        let (even, odd) = (packed(0), packed(1) << half);
        (&even + &odd, even - odd)
    };
    let ((left_plus, left_minus), (right_plus, right_minus)) = (values(&left.ways), values(&right.ways));
    let (plus, minus) = (left_plus * right_plus, left_minus * right_minus);
    let mut terms = [(&plus + &minus) >> 1, (plus - minus) >> (half + 1)]
        .map(|packed| packed.unsigned_abs().to_chunks(2 * half).into_vec().into_iter());
    let ways = (0..left.ways.len() + right.ways.len() - 1).map(|place| terms[place % 2].next().unwrap_or_default());
    Shares { ways: ways.collect(), total }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dice::binomial;

    #[test]
    fn like_factors_give_the_binomial_terms() {
        for (count, hit, all) in [(1, 1_u32, 2_u32), (2, 3, 4), (7, 1, 20), (64, 4_319, 4_320), (201, 77, 216)] {
            let factor = Shares { ways: vec![(all - hit).into(), hit.into()], total: all.into() };
            assert_eq!(product(vec![factor; count]).ways, binomial(count, &hit.into(), &(all - hit).into()));
        }
    }
}
