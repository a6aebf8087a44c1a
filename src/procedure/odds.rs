use std::ops::ControlFlow;

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::{Aftermath, Crowd, Group, Outcome, Procedure, SUCCESS, Tally, Walk, chance_that, distribution, walk};
use crate::dice::Fraction;

/// Every way that the casting roll can go, and where each leads.
pub struct Odds<P: Procedure> {
    pub casts: Vec<CastOdds<P>>,
}

pub struct CastOdds<P: Procedure> {
    pub cast: P::Cast,
    /// The first face rolled.
    pub face: i64,
    pub chance: Fraction,
    /// The chance that each of the opposition is affected, given this cast.
    pub affected: Crowd,
    /// The outcomes that it can lead to, with their chances over all casts.
    pub outcomes: SmallVec<[(&'static Outcome, Fraction); 2]>,
}

impl<P: Procedure> Odds<P> {
    pub fn of(rules: &P) -> Odds<P> {
        let mut casts = Vec::new();
        each_cast(rules, |cast, dice, affected| {
            let (chance, mut outcomes) = (dice.chance(), SmallVec::new());
            each_outcome(rules, cast, &chance, &affected, |outcome, chance| outcomes.push((outcome, chance.clone())));
            casts.push(CastOdds { cast, face: dice.first_face().unwrap_or_default(), chance, affected, outcomes });
        });
        Odds { casts }
    }

    pub fn chance_of(&self, outcome: &Outcome) -> Fraction {
        self.casts.iter().map(|cast| cast.chance_of(outcome)).sum()
    }

    /// How many of the `size` targets are affected.
    pub fn affected(&self, size: usize) -> Tally {
        let cases: Vec<(Fraction, Crowd)> =
            self.casts.iter().map(|cast| (cast.chance.clone(), cast.affected.clone())).collect();
        Tally::new(size, &cases)
    }
}

impl<P: Procedure> CastOdds<P> {
    pub fn chance_of(&self, outcome: &Outcome) -> Fraction {
        self.outcomes.iter().filter(|(reached, _)| *reached == outcome).map(|(_, chance)| chance.clone()).sum()
    }
}

/// Visits every way that the casting roll can go, with each target's chance of being affected by it.
fn each_cast<P: Procedure>(rules: &P, mut visit: impl FnMut(P::Cast, &Walk, Crowd)) {
    let mut distinct = DistinctDefences::default();
    let _ = walk(
        |dice| rules.cast(dice),
        |cast, dice| {
            let affects = |&(defence, count): &(P::Defence, usize)| {
                (count, chance_that(|dice| rules.affects(cast, defence, dice)))
            };
            let affected = match rules.opposition(cast) {
                [] => Vec::new(),
                opposition => distinct.of(opposition).iter().map(affects).collect(),
            };
            visit(cast, dice, Crowd(affected));
            ControlFlow::Continue(())
        },
    );
}

/// Shares a cast's chance out among the outcomes that it can lead to.
fn each_outcome<P: Procedure>(
    rules: &P,
    cast: P::Cast,
    chance: &Fraction,
    affected: &Crowd,
    mut visit: impl FnMut(&'static Outcome, &Fraction),
) {
    if affected.0.is_empty() {
        return visit(rules.outcome(cast, true), chance);
    }
    let none = affected.none();
    for (any, given) in [(true, none.complement()), (false, none)].into_iter().filter(|(_, given)| !given.is_zero()) {
        visit(rules.outcome(cast, any), &(chance * &given));
    }
}

/// A crowd's defences, each once with its head count. Most casts meet the same crowd, so the last is remembered.
struct DistinctDefences<'p, D> {
    groups: &'p [Group<'p, D>],
    counts: Vec<(D, usize)>,
}

impl<D> Default for DistinctDefences<'_, D> {
    fn default() -> Self {
        DistinctDefences { groups: &[], counts: Vec::new() }
    }
}

impl<'p, D: Copy + Eq + std::hash::Hash> DistinctDefences<'p, D> {
    fn of(&mut self, groups: &'p [Group<'p, D>]) -> &[(D, usize)] {
        if !std::ptr::eq(self.groups, groups) {
            let mut counts: FxHashMap<D, usize> = FxHashMap::default();
            groups.iter().for_each(|group| *counts.entry(group.trial).or_default() += group.count);
            (self.groups, self.counts) = (groups, counts.into_iter().collect());
        }
        &self.counts
    }
}

/// The chance of each of these outcomes.
pub fn chances<P: Procedure>(rules: &P, outcomes: &[&'static Outcome]) -> SmallVec<[Fraction; 4]> {
    let mut sums: SmallVec<[Fraction; 4]> = outcomes.iter().map(|_| Fraction::ZERO).collect();
    each_cast(rules, |cast, dice, affected| {
        if affected.0.is_empty() && !outcomes.contains(&rules.outcome(cast, true)) {
            return;
        }
        each_outcome(rules, cast, &dice.chance(), &affected, |reached, chance| {
            if let Some(place) = outcomes.iter().position(|outcome| *outcome == reached) {
                sums[place] += chance;
            }
        })
    });
    sums
}

/// The chance of success.
pub fn chance<P: Procedure>(rules: &P) -> Fraction {
    chances(rules, &[&SUCCESS]).into_iter().sum()
}

/// Whether the chance of success is above 0. It stops at the first way to succeed, and multiplies nothing.
pub fn can_succeed<P: Procedure>(rules: &P) -> bool {
    let stop_if = |found: bool| if found { ControlFlow::Break(()) } else { ControlFlow::Continue(()) };
    let can_be_affected = |cast: P::Cast, group: &Group<'_, P::Defence>| {
        walk(|dice| rules.affects(cast, group.trial, dice), |affected, _| stop_if(affected)).is_break()
    };
    let succeeds = |cast: P::Cast| {
        let opposition = rules.opposition(cast);
        *rules.outcome(cast, true) == SUCCESS
            && (opposition.is_empty() || opposition.iter().any(|group| can_be_affected(cast, group)))
    };
    walk(|dice| rules.cast(dice), |cast, _| stop_if(succeeds(cast))).is_break()
}

/// The chance of each fate of one trial.
pub fn fates<P: Procedure>(rules: &P, trial: P::Trial) -> Vec<(P::Fate, Fraction)> {
    distribution(|dice| rules.fate(trial, dice))
}

/// The chance that nothing ends the aftermath of `outcome`, if it is the kind that can be ended.
pub fn chance_to_outlast<P: Procedure>(rules: &P, outcome: &'static Outcome) -> Option<Fraction> {
    let Aftermath::UntilEnded(groups) = rules.aftermath(outcome) else { return None };
    let ending =
        groups.iter().map(|group| (group.count, chance_that(|dice| rules.ends(rules.fate(group.trial, dice)))));
    Some(Crowd(ending.collect()).none())
}
