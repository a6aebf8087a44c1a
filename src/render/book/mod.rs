//! The spellbook as a web page and as Markdown. Both are drawn from one [`View`].

mod markdown;
mod sigil;
mod table;
mod view;

use askama::Template;

use self::view::View;
use super::terminal::clean;
use crate::tools::book::Book;

/// Every book has this near its start, by which a later one knows that it may take the file's place.
pub const MARK: &str = "<!-- Written by rite book. -->";

#[derive(Template)]
#[template(path = "book.html")]
struct Page<'b> {
    book: View<'b>,
}

/// One page that needs no other file.
pub fn html(book: &Book, title: Option<&str>) -> askama::Result<String> {
    Ok(cleaned(&Page { book: View::of(book, title) }.render()?))
}

pub fn markdown(book: &Book, title: Option<&str>) -> String {
    cleaned(&markdown::book(&View::of(book, title)))
}

/// Without the characters that would act on a terminal, or turn the text around them backwards.
fn cleaned(text: &str) -> String {
    text.lines().fold(String::with_capacity(text.len()), |out, line| out + clean(line).trim_end() + "\n")
}
