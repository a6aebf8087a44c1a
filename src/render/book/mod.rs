//! The spellbook as a web page and as Markdown. Both are drawn from one [`View`].

mod html;
mod markdown;
mod sigil;
mod table;
mod view;

use self::html::Escaper;
pub use self::html::html;
use self::view::View;
use crate::tools::book::Book;

/// Every book has this near its start, by which a later one knows that it may take the file's place.
pub const MARK: &str = "<!-- Written by rite book. -->";

pub fn markdown(book: &Book, title: Option<&str>) -> String {
    markdown::book(&View::of(book, title))
}
