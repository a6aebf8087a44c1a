//! Who can cast what, in tables that are narrow enough to print.

use rustc_hash::{FxHashMap, FxHashSet};

use super::view::{Bar, CardView};
use crate::words::fold_name;

const MOST_COLUMNS: usize = 6;

#[derive(Default)]
pub struct Table<'b> {
    pub casters: Vec<&'b str>,
    /// The rituals that any of them can cast.
    pub rows: Vec<Row<'b>>,
}

pub struct Row<'b> {
    pub name: &'b str,
    pub anchor: String,
    /// One for each caster.
    pub cells: Vec<Option<Bar<'b>>>,
}

impl<'b> Table<'b> {
    pub fn all(cards: &[CardView<'b>]) -> Vec<Table<'b>> {
        let casters = in_order(cards.iter().flat_map(|card| card.attempts).map(|attempt| attempt.name.as_str()));
        let columns: FxHashMap<&str, usize> = casters.iter().copied().zip(0..).collect();
        // Seven casters make tables of four and three, not of six and one.
        let width = casters.len().div_ceil(casters.len().div_ceil(MOST_COLUMNS).max(1)).max(1);
        let table = |casters: &[&'b str]| Table { casters: casters.to_vec(), rows: Vec::new() };
        let mut tables: Vec<Table<'b>> = casters.chunks(width).map(table).collect();
        for card in cards {
            for attempt in card.attempts {
                let column = columns[attempt.name.as_str()];
                let Table { casters, rows } = &mut tables[column / width];
                if rows.last().is_none_or(|row| row.anchor != card.anchor) {
                    let cells = vec![None; casters.len()];
                    rows.push(Row { name: &card.about.name, anchor: card.anchor.clone(), cells });
                }
                let last = rows.len() - 1;
                rows[last].cells[column % width] = Some(Bar::of(attempt));
            }
        }
        tables
    }
}

/// Each name once, in alphabetical order.
pub fn in_order<'b>(names: impl Iterator<Item = &'b str>) -> Vec<&'b str> {
    let mut names: Vec<&str> = names.collect::<FxHashSet<&str>>().into_iter().collect();
    names.sort_by_cached_key(|&name| (fold_name(name), name));
    names
}
