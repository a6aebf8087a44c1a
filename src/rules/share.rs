//! Sharing points out one at a time, round and round, in a time that doesn't grow with their number.

/// What the members of one group get. The earliest of them get the odd points.
pub struct Portion {
    pub each: i64,
    pub with_one_more: usize,
}

/// Shares `points` in whole rounds, as many as fit up to `most_rounds`, and then 1 more to each of the earliest who
/// would take one. `after` is what one member of a group has after so many rounds.
pub fn share_out<G>(
    groups: &[G],
    points: i64,
    most_rounds: i64,
    count: impl Fn(&G) -> usize,
    after: impl Fn(&G, i64) -> i64,
) -> impl Iterator<Item = Portion> {
    let given = |rounds: i64| groups.iter().map(|group| after(group, rounds) * count(group) as i64).sum::<i64>();
    let rounds = greatest(most_rounds, |rounds| given(rounds) <= points);
    let mut odd = (points - given(rounds)) as usize;
    groups.iter().map(move |group| {
        let each = after(group, rounds);
        let with_one_more = if after(group, rounds + 1) > each { odd.min(count(group)) } else { 0 };
        odd -= with_one_more;
        Portion { each, with_one_more }
    })
}

/// The greatest number up to `most` that `fits`, or 0. Whatever is below one that fits must fit too.
pub fn greatest(most: i64, fits: impl Fn(i64) -> bool) -> i64 {
    let (mut found, mut too_many) = (0, most + 1);
    while found + 1 < too_many {
        let middle = found.midpoint(too_many);
        *(if fits(middle) { &mut found } else { &mut too_many }) = middle;
    }
    found
}
