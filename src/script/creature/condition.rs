//! How the roster fares now, as a campaign's journal tells it.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::{Creature, HP, Score, Stat};
use crate::diagnostic::{Code, Diagnostic, Severity};

pub static UNABLE: Code = Code {
    name: "cannot-take-part",
    severity: Severity::Error,
    summary: "The journal has someone down or dead whom this ritual needs.",
    advice: "Only `run`, `odds` and `plan` report this, since `check` sees everyone at full strength. Leave them out \
             with `--with`, let them rest with `rite pass`, or record their healing with `rite log`.",
    example: None,
};

/// Why someone can't act.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Out {
    /// For lack of HP.
    Down,
    /// For having too much of the stat of this name.
    Spent(&'static str),
    Dead,
    /// A band has only this many on their feet, and more are called for.
    TooFew(usize),
}

/// One individual, against what the roster says of them.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Condition {
    /// How far each stat is from the roster's figure for now. A stat that the roster lacks counts from 0.
    pub shifts: SmallVec<[(&'static Stat, i64); 2]>,
    pub out: Option<Out>,
}

/// One of a tracked group.
#[derive(Clone, Debug)]
pub struct Member {
    /// Its place in the whole band, from 0.
    pub number: usize,
    pub condition: Condition,
}

/// For each roster entry that is not at full strength, by its place there: its members, as runs that fare alike.
#[derive(Clone, Debug, Default)]
pub struct Conditions(pub FxHashMap<usize, Vec<(usize, Condition)>>);

impl Condition {
    pub fn shift(&self, stat: &Stat) -> i64 {
        self.shifts.iter().find(|(shifted, _)| *shifted == stat).map_or(0, |(_, shift)| *shift)
    }

    pub(super) fn apply(&self, score: &Score) -> i64 {
        if score.is_what_if { score.now } else { score.now + self.shift(score.stat) }
    }
}

impl Conditions {
    /// A band's name alone is those who are on their feet, and with a count, the strongest of them.
    pub(super) fn apply(&self, creature: &mut Creature<'_>, character: usize, size: usize) {
        let Some(conditions) = self.0.get(&character) else { return };
        let is_what_if = |stat: &str| creature.scores.iter().any(|score| score.is_what_if && score.stat.name == stat);
        let is_revived = |out: &Out| match out {
            Out::Down => is_what_if(HP.name),
            Out::Spent(stat) => is_what_if(stat),
            Out::Dead | Out::TooFew(_) => false,
        };
        let mut each = conditions.iter().flat_map(|(count, condition)| std::iter::repeat_n(condition, *count));
        let mut members: Vec<Member> =
            (0..size).map(|number| Member { number, condition: each.next().cloned().unwrap_or_default() }).collect();
        members
            .iter_mut()
            .for_each(|member| member.condition.out = member.condition.out.filter(|out| !is_revived(out)));
        let standing = members.iter().filter(|member| member.condition.out.is_none()).count();
        let wanted = if creature.is_counted || standing == 0 { creature.count } else { standing };
        members.sort_by_key(|member| (member.condition.out.is_some(), -member.condition.shift(&HP)));
        members.truncate(wanted);
        members.sort_by_key(|member| member.number);
        creature.out = match size {
            1 => members[0].condition.out,
            _ => (wanted > standing).then_some(Out::TooFew(standing)),
        };
        (creature.count, creature.members) = (wanted, members);
    }
}

pub fn unable(creature: &Creature<'_>) -> Option<Diagnostic> {
    let name = creature.clipped_name();
    let (message, mend) = match creature.out? {
        Out::Down => (
            format!("`{name}` is down, and can't take part"),
            format!("record some healing, as in `rite log \"{name}, HP 1\"`"),
        ),
        Out::Spent(stat) => (
            format!("`{name}` is down with {stat}, and can't take part"),
            "let them rest with `rite pass \"1 night\" --rest`".to_owned(),
        ),
        Out::Dead => (
            format!("`{name}` is dead, and can't take part"),
            format!("bring them back with `rite log \"{name}, alive\"`"),
        ),
        Out::TooFew(0) => {
            (format!("`{name}` has nobody on their feet"), "see with `rite status` whether rest would help".to_owned())
        }
        Out::TooFew(standing) => (
            format!("`{name}` has only {standing} on their feet"),
            "let them rest with `rite pass \"1 day\" --rest`".to_owned(),
        ),
    };
    Some(UNABLE.at(creature.span, message).help(format!("Change who takes part with `--with`, or {mend}.")))
}
