use std::collections::BTreeMap;

use dashu_int::UBig;
use dashu_int::ops::Gcd;

use super::polynomial::product;
use crate::dice::{Fraction, Shares, binomial};
use crate::parallel;

/// Above this many creatures, only the mean is worked out.
const MOST_COUNTED: usize = 200;

/// With fewer uncertain creatures than this over all cases, starting threads costs more than it saves.
const WORTH_THREADS: usize = 3 * MOST_COUNTED;

/// Creatures that something befalls independently: how many there are with each chance.
#[derive(Clone, Debug, Default)]
pub struct Crowd(pub Vec<(usize, Fraction)>);

/// How many of a crowd something befalls, over all the ways a casting can go.
#[derive(Clone, Debug)]
pub struct Tally {
    /// The chance of exactly k, for k from 0 to the size of the crowd, unless that is too large.
    pub exactly: Option<Shares>,
    pub mean: Fraction,
}

impl Crowd {
    /// The chance that it befalls nobody.
    pub fn none(&self) -> Fraction {
        if self.0.iter().any(|(_, chance)| chance.is_one()) {
            return Fraction::ZERO;
        }
        let spared = |(count, chance): &(usize, Fraction)| match count {
            1 => chance.complement(),
            _ => chance.complement().reduced().pow(*count),
        };
        self.0.iter().map(spared).reduce(|none, next| &none * &next).unwrap_or(Fraction::ONE)
    }

    fn mean(&self) -> Fraction {
        self.0.iter().map(|(count, chance)| chance * &Fraction::whole(*count as u64)).sum()
    }

    /// The ways for it to befall exactly k. Each creature is a polynomial, and they multiply.
    fn ways(&self) -> Shares {
        let mut alike: BTreeMap<(UBig, UBig), usize> = BTreeMap::new();
        for (count, chance) in self.uncertain() {
            let reduced = chance.reduced();
            *alike.entry((reduced.parts().0.clone(), reduced.parts().1.clone())).or_default() += count;
        }
        let polynomial = |((hit, all), &count): (&(UBig, UBig), &usize)| Shares {
            ways: binomial(count, hit, &(all - hit)),
            total: all.pow(count),
        };
        let mut product = product(alike.iter().map(polynomial).collect());
        let sure = self.0.iter().filter(|(_, chance)| chance.is_one()).map(|(count, _)| count).sum();
        product.ways.splice(0..0, std::iter::repeat_n(UBig::ZERO, sure));
        product
    }

    fn uncertain(&self) -> impl Iterator<Item = &(usize, Fraction)> {
        self.0.iter().filter(|(_, chance)| !chance.is_zero() && !chance.is_one())
    }
}

impl Tally {
    /// Over `cases` that exclude each other and together are certain, each with its chance and its crowd.
    pub fn new(size: usize, cases: &[(Fraction, Crowd)]) -> Tally {
        let mean = cases.iter().map(|(chance, crowd)| chance * &crowd.mean()).sum();
        Tally { exactly: (size <= MOST_COUNTED).then(|| mixture(size, cases)), mean }
    }
}

/// Adds the cases up over one common denominator, so that no sum needs a greatest common divisor of its own.
fn mixture(size: usize, cases: &[(Fraction, Crowd)]) -> Shares {
    let weigh = |(chance, crowd): &'_ (Fraction, Crowd)| {
        let ((above, below), Shares { ways, total }) = (chance.parts(), crowd.ways());
        (above.clone(), ways, total * below)
    };
    let uncertain = cases.iter().flat_map(|(_, crowd)| crowd.uncertain());
    let is_long = uncertain.map(|(count, _)| count).sum::<usize>() >= WORTH_THREADS;
    let cases: Vec<(UBig, Vec<UBig>, UBig)> = parallel::map(cases, is_long, weigh);
    let common = cases.iter().fold(UBig::ONE, |common, (.., total)| total / (&common).gcd(total) * common);
    let mut sums = vec![UBig::ZERO; size + 1];
    for (weight, ways, total) in &cases {
        let scale = &common / total * weight;
        sums.iter_mut().zip(ways).for_each(|(sum, ways)| *sum += ways * &scale);
    }
    Shares { ways: sums, total: common }
}
