//! How one creature fares on each gauge.

use smallvec::SmallVec;

use super::clock::DAY;
use super::gauges::LARGEST;
use crate::rules::Gauge;
use crate::script::creature::{Creature, Stat};

/// What the roster says of one gauge.
#[derive(Clone, Copy, Debug)]
pub struct Scale {
    pub gauge: &'static Gauge,
    /// The figure before any event, if it is known.
    pub start: Option<i64>,
    /// The figure when whole.
    pub best: i64,
}

/// What the journal has done to one gauge of one member.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Level {
    gauge: &'static Gauge,
    shift: i64,
    /// The points that time alone will give back, and how many each day, counted from the minute `since`.
    due: i64,
    rate: i64,
    since: i64,
}

/// One member, or several in a row who fare alike.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Body {
    levels: SmallVec<[Level; 1]>,
    pub is_dead: bool,
}

impl Scale {
    pub(super) fn new(gauge: &'static Gauge, creature: Option<&Creature<'_>>) -> Scale {
        let score = creature.and_then(|creature| creature.score(gauge.stat));
        match gauge.rises {
            true => Scale { gauge, start: Some(score.map_or(0, |score| score.now)), best: 0 },
            false => Scale { gauge, start: score.map(|score| score.now), best: score.map_or(0, |score| score.full) },
        }
    }

    /// The difference that mends one point.
    pub fn mending(self) -> i64 {
        if self.gauge.rises { -1 } else { 1 }
    }

    /// How many points short of whole someone is, who is this far from the roster's figure.
    fn harm(self, shift: i64) -> i64 {
        ((self.best - self.start.unwrap_or(0) - shift) * self.mending()).max(0)
    }

    /// As much of a difference as counts: healing stops at full.
    fn taken(self, shift: i64, amount: i64) -> i64 {
        (amount * self.mending()).min(self.harm(shift)) * self.mending()
    }
}

impl Level {
    /// Gives back what has come back by `now`.
    fn settle(&mut self, scale: Scale, now: i64) {
        if self.due > 0 {
            let days = (now - self.since) / DAY;
            let back = days.saturating_mul(self.rate).min(self.due);
            self.shift += scale.taken(self.shift, back * scale.mending());
            (self.due, self.since) = ((self.due - back).min(scale.harm(self.shift)), self.since + days * DAY);
        }
        if self.due == 0 {
            (self.rate, self.since) = (0, 0);
        }
    }
}

impl Body {
    fn level(&self, scale: Scale) -> Option<&Level> {
        self.levels.iter().find(|level| std::ptr::eq(level.gauge, scale.gauge))
    }

    /// How far it is from the roster's figure.
    pub fn shift(&self, scale: Scale) -> i64 {
        self.level(scale).map_or(0, |level| level.shift)
    }

    pub fn figure(&self, scale: Scale) -> Option<i64> {
        Some(scale.start? + self.shift(scale))
    }

    /// How many points short of whole it is.
    pub fn harm(&self, scale: Scale) -> i64 {
        scale.harm(self.shift(scale))
    }

    /// As much of a difference as would count.
    pub fn takes(&self, scale: Scale, amount: i64) -> i64 {
        scale.taken(self.shift(scale), amount)
    }

    /// The minute at which time alone will have made it whole.
    pub fn whole_at(&self, scale: Scale) -> Option<i64> {
        let level = self.level(scale).filter(|level| level.due > 0 && level.due == self.harm(scale))?;
        Some(level.since + (self.harm(scale) + level.rate - 1) / level.rate * DAY)
    }

    pub(super) fn shifts(&self) -> impl Iterator<Item = (&'static Stat, i64)> {
        self.levels.iter().map(|level| (level.gauge.stat, level.shift))
    }

    /// Harm comes back at `rate` points a day. Whatever has come back by `now` is given back first.
    pub(super) fn change(&mut self, scale: Scale, amount: i64, rate: i64, now: i64) {
        let gauge = scale.gauge;
        let at = self.levels.iter().position(|level| std::ptr::eq(level.gauge, gauge)).unwrap_or_else(|| {
            self.levels.push(Level { gauge, shift: 0, due: 0, rate: 0, since: 0 });
            self.levels.len() - 1
        });
        let level = &mut self.levels[at];
        level.settle(scale, now);
        if amount * scale.mending() < 0 && rate > 0 {
            level.due = (level.due + amount.abs()).min(LARGEST);
            (level.since, level.rate) = (if level.rate == 0 { now } else { level.since }, rate);
        }
        level.shift = (level.shift + scale.taken(level.shift, amount)).clamp(-LARGEST, LARGEST);
        level.settle(scale, now);
        self.levels.retain(|level| level.shift != 0 || level.rate != 0);
    }
}
