use std::ops::Range;

use super::{Aftermath, Outcome, Procedure};
use crate::dice::Table;

/// The record of one casting, from which its trace is told.
pub struct Performance<P: Procedure> {
    pub cast: P::Cast,
    /// The casting's rolls, as positions in [`Table::rolled`].
    pub cast_rolls: Range<usize>,
    /// For each member of the opposition, whether it was affected.
    pub affected: Vec<Turn<bool>>,
    pub outcome: &'static Outcome,
    pub fates: Vec<Turn<P::Fate>>,
}

/// One creature's own rolls, and what came of them.
pub struct Turn<T> {
    pub group: usize,
    pub member: usize,
    pub rolls: Range<usize>,
    pub result: T,
}

/// Follows the rules once, with the table's dice.
pub fn perform<P: Procedure>(rules: &P, caster: &str, table: &mut Table<'_>) -> Performance<P> {
    table.turn(caster, None);
    let cast = rules.cast(table);
    let cast_rolls = 0..table.rolled().len();
    let affected =
        take_turns(rules.opposition(cast), table, |defence, dice| rules.affects(cast, defence, dice), |_| false);
    let outcome = rules.outcome(cast, affected.is_empty() || affected.iter().any(|turn| turn.result));
    let (groups, can_end) = match rules.aftermath(outcome) {
        Aftermath::None => (&[][..], false),
        Aftermath::Each(groups) => (groups, false),
        Aftermath::UntilEnded(groups) => (groups, true),
    };
    let fates = take_turns(groups, table, |trial, dice| rules.fate(trial, dice), |fate| can_end && rules.ends(fate));
    Performance { cast, cast_rolls, affected, outcome, fates }
}

fn take_turns<T: Copy, R: Copy>(
    groups: &[super::Group<'_, T>],
    table: &mut Table<'_>,
    rule: impl Fn(T, &mut Table<'_>) -> R,
    is_last: impl Fn(R) -> bool,
) -> Vec<Turn<R>> {
    let mut turns = Vec::new();
    // Groups in a row with one name are one band, whose members are numbered straight through.
    let mut group = 0;
    for band in groups.chunk_by(|a, b| std::ptr::eq(a.name, b.name)) {
        let size: usize = band.iter().map(|part| part.count).sum();
        let mut number = 0;
        for part in band {
            for member in 0..part.count {
                number += 1;
                table.turn(part.name, (size > 1).then_some((number, size)));
                let first = table.rolled().len();
                let result = rule(part.trial, table);
                turns.push(Turn { group, member, rolls: first..table.rolled().len(), result });
                if is_last(result) {
                    return turns;
                }
            }
            group += 1;
        }
    }
    turns
}
