//! How one entry of the roster fares, member by member. An individual is a band of one.

use std::collections::BTreeMap;
use std::ops::Range;

use smallvec::SmallVec;

use super::journal::{Change, Members};
use super::{Body, Scale, gauges};
use crate::rules::{Gauge, Portion, Recovery, share_out};
use crate::script::creature::{Condition, Creature, Out};
use crate::systems;

#[derive(Clone, Debug)]
pub struct Band {
    pub name: String,
    pub size: usize,
    pub scales: SmallVec<[Scale; 3]>,
    pub marks: Vec<String>,
    /// Its roster entry has errors, so none of its figures can be trusted.
    pub is_broken: bool,
    /// Members are kept in runs, so that an event costs no more for an army than for a squad.
    first_run: Body,
    /// By the place of each one's first member.
    later_runs: BTreeMap<usize, Body>,
}

/// Whether the creature has a stat that only the systems with this gauge know.
fn plays_with(creature: &Creature<'_>, gauge: &Gauge) -> bool {
    creature.scores.iter().any(|score| {
        let mut knowing = systems::ALL.iter().filter(|system| system.dialect.vocabulary.stats.contains(&score.stat));
        knowing.clone().next().is_some() && knowing.all(|system| system.gauges.contains(&gauge))
    })
}

impl Band {
    pub fn new(creature: &Creature<'_>, is_broken: bool) -> Band {
        let has = |gauge: &&&'static Gauge| {
            creature.score(gauge.stat).is_some() || (gauge.rises && plays_with(creature, gauge))
        };
        Band {
            name: creature.name.to_string(),
            size: creature.count.max(1),
            scales: gauges::ALL.iter().filter(has).map(|gauge| Scale::new(gauge, Some(creature))).collect(),
            marks: Vec::new(),
            is_broken,
            first_run: Body::default(),
            later_runs: BTreeMap::new(),
        }
    }

    pub fn scale(&self, gauge: &'static Gauge) -> Scale {
        let known = self.scales.iter().find(|scale| std::ptr::eq(scale.gauge, gauge));
        known.copied().unwrap_or_else(|| Scale::new(gauge, None))
    }

    /// The members in order, with like neighbours together.
    pub fn runs(&self) -> impl Iterator<Item = (Range<usize>, &Body)> {
        let starts = [(&0, &self.first_run)].into_iter().chain(&self.later_runs);
        starts.zip(self.later_runs.keys().chain([&self.size])).map(|((&start, body), &end)| (start..end, body))
    }

    /// These members, as far as the band has them.
    pub(super) fn runs_of(&self, members: &Members) -> Vec<(Range<usize>, &Body)> {
        let listed = members.iter().map(|run| run.start..run.end.min(self.size)).filter(|run| !run.is_empty());
        let split = listed.flat_map(|run| {
            let inside = self.later_runs.range(run.start + 1..run.end).map(|(&start, body)| (start, body));
            let ends = inside.clone().map(|(start, _)| start).chain([run.end]);
            let starts = [(run.start, self.before(run.start + 1))].into_iter().chain(inside);
            starts.zip(ends).map(|((start, body), end)| (start..end, body))
        });
        split.collect()
    }

    pub fn living(&self) -> impl Iterator<Item = (Range<usize>, &Body)> {
        self.runs().filter(|(_, body)| !body.is_dead)
    }

    /// The first member, who is all there is of an individual.
    pub fn first(&self) -> &Body {
        &self.first_run
    }

    /// Why a member can't act, if they can't.
    pub fn out(&self, body: &Body) -> Option<Out> {
        let is_down = |scale: &&Scale| body.figure(**scale).is_some_and(|figure| scale.gauge.is_down(figure));
        let down = |scale: &Scale| if scale.gauge.rises { Out::Spent(scale.gauge.stat.name) } else { Out::Down };
        body.is_dead.then_some(Out::Dead).or_else(|| self.scales.iter().find(is_down).map(down))
    }

    /// How many are on their feet, how many are down, and how many dead.
    pub fn muster(&self) -> [usize; 3] {
        self.runs().fold([0; 3], |mut counts, (members, body)| {
            counts[self.out(body).map_or(0, |out| if out == Out::Dead { 2 } else { 1 })] += members.len();
            counts
        })
    }

    /// The figure of all the living together, and what it would be if they were whole.
    pub fn total(&self, scale: Scale) -> Option<(i64, i64)> {
        let counted = self.runs().filter(|(_, body)| self.size == 1 || !body.is_dead);
        counted.into_iter().try_fold((0, 0), |(now, best), (members, body)| {
            Some((now + body.figure(scale)? * members.len() as i64, best + scale.best * members.len() as i64))
        })
    }

    pub fn is_as_written(&self) -> bool {
        self.runs().all(|(_, body)| *body == Body::default() && self.out(body).is_none())
    }

    pub(super) fn conditions(&self) -> Vec<(usize, Condition)> {
        let condition = |body: &Body| Condition { shifts: body.shifts().collect(), out: self.out(body) };
        self.runs().map(|(members, body)| (members.len(), condition(body))).collect()
    }

    /// Shares a difference out a point at a time, round and round. Healing passes over those who are whole by then.
    pub(super) fn shares(scale: Scale, amount: i64, runs: &[(Range<usize>, &Body)]) -> Vec<(Range<usize>, i64)> {
        let (sign, points) = (amount.signum(), amount.abs());
        let part = |body: &Body, rounds: i64| body.takes(scale, rounds * sign).abs();
        let portions = share_out(runs, points, points, |(run, _)| run.len(), |(_, body), rounds| part(body, rounds));
        let shared = portions.zip(runs).flat_map(|(Portion { each, with_one_more }, (run, _))| {
            let middle = run.start + with_one_more;
            [(run.start..middle, (each + 1) * sign), (middle..run.end, each * sign)]
        });
        shared.filter(|(run, part)| !run.is_empty() && *part != 0).collect()
    }

    /// Those on their feet take a difference to the whole band. Healing, or harm when none is up, goes to all the living.
    pub(super) fn sharers(&self, scale: Scale, amount: i64) -> Vec<(Range<usize>, &Body)> {
        let are_all_meant = amount * scale.mending() > 0 || self.muster()[0] == 0;
        self.living().filter(|(_, body)| are_all_meant || self.out(body).is_none()).collect()
    }

    pub(super) fn change(&mut self, change: &Change<'_>, now: i64) {
        let Change { gauge, amount, is_each, members, regains, .. } = change;
        let scale = self.scale(gauge);
        if !self.scales.iter().any(|known| std::ptr::eq(known.gauge, *gauge)) {
            self.scales.push(scale);
        }
        let rate = regains.unwrap_or(i64::from(gauge.recovery == Recovery::Daily));
        if *is_each || self.size == 1 {
            return self.update(members, |body| body.change(scale, *amount, rate, now));
        }
        let sharers = if members.is_empty() { self.sharers(scale, *amount) } else { self.runs_of(members) };
        for (run, part) in Band::shares(scale, *amount, &sharers) {
            self.update(&[run], |body| body.change(scale, part, rate, now));
        }
    }

    /// Gives back what time alone has given back by `now`.
    pub(super) fn settle(&mut self, now: i64) {
        for scale in self.scales.clone() {
            self.update(&[], |body| body.change(scale, 0, 0, now));
        }
    }

    /// Acts on these members, or on all. Any that the band no longer has are passed over.
    pub(super) fn update(&mut self, members: &[Range<usize>], mut act: impl FnMut(&mut Body)) {
        let all = 0..self.size;
        for run in if members.is_empty() { std::slice::from_ref(&all) } else { members } {
            let run = run.start..run.end.min(self.size);
            if run.is_empty() {
                continue;
            }
            if self.size == 1 {
                return act(&mut self.first_run);
            }
            for edge in [run.start, run.end].into_iter().filter(|edge| (1..all.end).contains(edge)) {
                if !self.later_runs.contains_key(&edge) {
                    self.later_runs.insert(edge, self.before(edge).clone());
                }
            }
            let first = (run.start == 0).then_some(&mut self.first_run);
            first.into_iter().chain(self.later_runs.range_mut(run.clone()).map(|(_, body)| body)).for_each(&mut act);
            self.rejoin(run);
        }
    }

    /// The run that ends at `edge`, or goes on past it.
    fn before(&self, edge: usize) -> &Body {
        self.later_runs.range(..edge).next_back().map_or(&self.first_run, |(_, body)| body)
    }

    /// Joins the runs in and beside `changed` that now fare alike.
    fn rejoin(&mut self, changed: Range<usize>) {
        let mut before = self.before(changed.start);
        let runs = self.later_runs.range(changed.start..=changed.end);
        let alike = runs.filter(|(_, body)| std::mem::replace(&mut before, body) == *body);
        for start in alike.map(|(&start, _)| start).collect::<SmallVec<[usize; 4]>>() {
            self.later_runs.remove(&start);
        }
    }
}
