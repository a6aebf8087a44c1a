use dashu_int::UBig;
use dashu_int::ops::Gcd;

use crate::dice::{Fraction, binomial};
use crate::parallel;

/// Above this many creatures, only the mean is worked out.
const MOST_COUNTED: usize = 200;

/// Below this many, starting threads costs more than it saves.
const WORTH_THREADS: usize = 64;

/// Creatures that something befalls independently: how many there are with each chance.
#[derive(Clone, Debug, Default)]
pub struct Crowd(pub Vec<(usize, Fraction)>);

/// How many of a crowd something befalls, over all the ways a casting can go.
#[derive(Clone, Debug)]
pub struct Tally {
    /// The chance of exactly k, for k from 0 to the size of the crowd, unless that is too large.
    pub exactly: Option<Vec<Fraction>>,
    pub mean: Fraction,
}

impl Crowd {
    /// The chance that it befalls nobody.
    pub fn none(&self) -> Fraction {
        if self.0.iter().any(|(_, chance)| chance.is_one()) {
            return Fraction::ZERO;
        }
        self.0.iter().fold(Fraction::ONE, |none, (count, chance)| &none * &chance.complement().reduced().pow(*count))
    }

    fn mean(&self) -> Fraction {
        self.0.iter().map(|(count, chance)| chance * &Fraction::whole(*count as u64)).sum()
    }

    /// The ways for it to befall exactly k, and the ways in all. Each creature is a polynomial, and they multiply.
    fn ways(&self) -> (Vec<UBig>, UBig) {
        let (mut ways, mut total, mut sure) = (vec![UBig::ONE], UBig::ONE, 0);
        // Small factors are gathered first, so that the long polynomial is gone over fewer times.
        let (mut small, mut small_total) = (vec![UBig::ONE], UBig::ONE);
        for (count, chance) in self.0.iter().filter(|(_, chance)| !chance.is_zero()) {
            if chance.is_one() {
                sure += count;
                continue;
            }
            let chance = chance.reduced();
            let (hit, all) = chance.parts();
            let all_ways = all.pow(*count);
            if u64::try_from(&small_total * &all_ways).is_err() {
                ways = multiply(&ways, &std::mem::replace(&mut small, vec![UBig::ONE]));
                total *= std::mem::replace(&mut small_total, UBig::ONE);
            }
            small = multiply(&small, &binomial(*count, hit, &(all - hit)));
            small_total *= all_ways;
        }
        (ways, total) = (multiply(&ways, &small), total * small_total);
        ways.splice(0..0, std::iter::repeat_n(UBig::ZERO, sure));
        (ways, total)
    }
}

fn multiply(left: &[UBig], right: &[UBig]) -> Vec<UBig> {
    let mut product = vec![UBig::ZERO; left.len() + right.len() - 1];
    for (shift, factor) in right.iter().enumerate() {
        for (term, sum) in left.iter().zip(&mut product[shift..]) {
            *sum += term * factor;
        }
    }
    product
}

impl Tally {
    /// Over `cases` that exclude each other and together are certain, each with its chance and its crowd.
    pub fn new(size: usize, cases: &[(Fraction, Crowd)]) -> Tally {
        let mean = cases.iter().map(|(chance, crowd)| chance * &crowd.mean()).sum();
        Tally { exactly: (size <= MOST_COUNTED).then(|| mixture(size, cases)), mean }
    }
}

/// Adds the cases up over one common denominator, so that no sum needs a greatest common divisor of its own.
fn mixture(size: usize, cases: &[(Fraction, Crowd)]) -> Vec<Fraction> {
    let weigh = |(chance, crowd): &'_ (Fraction, Crowd)| {
        let ((above, below), (ways, total)) = (chance.parts(), crowd.ways());
        (above.clone(), ways, total * below)
    };
    let cases: Vec<(UBig, Vec<UBig>, UBig)> = parallel::map(cases, size > WORTH_THREADS, weigh);
    let common = cases.iter().fold(UBig::ONE, |common, (.., total)| total / (&common).gcd(total) * common);
    let mut sums = vec![UBig::ZERO; size + 1];
    for (weight, ways, total) in &cases {
        let scale = &common / total * weight;
        sums.iter_mut().zip(ways).for_each(|(sum, ways)| *sum += ways * &scale);
    }
    sums.into_iter().map(|sum| Fraction::new(sum, common.clone())).collect()
}
