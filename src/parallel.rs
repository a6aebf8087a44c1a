//! Using every core, where there is enough work to pay for starting them.

use std::cmp::Ordering;

use rayon::prelude::*;

/// `work` done on each item, in order.
pub fn map<'i, I: Sync, T: Send>(
    items: &'i [I],
    is_worth_threads: bool,
    work: impl Fn(&'i I) -> T + Sync + Send,
) -> Vec<T> {
    if is_worth_threads { items.par_iter().map(work).collect() } else { items.iter().map(work).collect() }
}

/// For a few microseconds of work on each, such as reading a ritual.
pub fn map_small<'i, I: Sync, T: Send>(items: &'i [I], work: impl Fn(&'i I) -> T + Sync + Send) -> Vec<T> {
    map(items, items.len() >= 128, work)
}

/// For work on whole files, which may be large.
pub fn map_files<'i, I: Sync, T: Send>(items: &'i [I], work: impl Fn(&'i I) -> T + Sync + Send) -> Vec<T> {
    map(items, items.len() >= 16, work)
}

/// A stable sort, which is quick on what is nearly in order.
pub fn sort_by<T: Send>(items: &mut [T], order: impl Fn(&T, &T) -> Ordering + Sync) {
    if items.len() >= 2_000 { items.par_sort_by(order) } else { items.sort_by(order) }
}
