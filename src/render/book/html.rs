//! The book as one web page that needs no other file.

use std::{fmt, io};

use askama::{Template, filters};

use super::table::Row;
use super::view::{CardView, View};
use super::{MARK, in_batches};
use crate::render::terminal::clean;
use crate::tools::book::Book;

#[derive(Template)]
#[template(path = "book.html")]
struct Page<'b> {
    book: View<'b>,
}

#[derive(Template)]
#[template(path = "card.html")]
struct Card<'c> {
    card: &'c CardView<'c>,
}

#[derive(Template)]
#[template(path = "row.html")]
struct TableRow<'r> {
    row: &'r Row<'r>,
}

pub fn html(book: &Book, title: Option<&str>, out: &mut dyn io::Write) -> io::Result<()> {
    Page { book: View::of(book, title) }.write_into(out)?;
    out.write_all(b"\n")
}

fn cards<'c>(cards: &'c [CardView<'c>]) -> impl Iterator<Item = askama::Result<String>> {
    in_batches(cards, |card| Card { card }.render())
}

fn rows<'r>(rows: &'r [Row<'r>]) -> impl Iterator<Item = askama::Result<String>> {
    in_batches(rows, |row| TableRow { row }.render())
}

/// Escapes HTML, and replaces the characters that would act on a terminal or turn the text around them backwards.
#[derive(Clone, Copy)]
pub struct Escaper;

impl filters::Escaper for Escaper {
    fn write_escaped_str<W: fmt::Write>(&self, out: W, text: &str) -> fmt::Result {
        filters::Html.write_escaped_str(out, &clean(text))
    }
}
