//! The spellbook as a web page and as Markdown. Both are drawn from one [`View`].

mod html;
mod markdown;
mod sigil;
mod table;
mod view;

use self::html::Escaper;
pub use self::html::html;
pub use self::markdown::markdown;
use crate::parallel;

/// Every book has this near its start, by which a later one knows that it may take the file's place.
pub const MARK: &str = "<!-- Written by rite book. -->";

/// Each item's text, drawn on every core but not far ahead of the writing. A large book is several times the size of
/// its scripts.
fn in_batches<'i, I: Sync, T: Send>(
    items: &'i [I],
    draw: impl Fn(&'i I) -> T + Sync + Send + Copy,
) -> impl Iterator<Item = T> {
    const BATCH: usize = 512;
    items.chunks(BATCH).flat_map(move |batch| parallel::map_small(batch, draw))
}
