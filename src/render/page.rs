//! A page of `rite explain`, for a terminal or for the manual.

use super::terminal::{BOLD, CODE, Cell, PLAIN, Screen, widest};
use crate::tools::explain::{Block, Page};

pub fn terminal(pages: &[Page]) -> String {
    let mut screen = Screen::default();
    for page in pages {
        screen.blank();
        screen.paragraph(&page.title, BOLD.underline());
        for block in &page.blocks {
            screen.blank();
            match block {
                Block::Words(text) => screen.paragraph(text, PLAIN),
                Block::Script(text) => text.lines().for_each(|line| screen.verbatim(4, line)),
                Block::List(items) => items.iter().for_each(|item| screen.row(&[Cell::new("-", 0), Cell::rest(item)])),
                Block::Table { rows, .. } => {
                    let width = widest(rows.iter().map(|(name, _)| name.as_str()), 24);
                    rows.iter().for_each(|(name, text)| {
                        screen.row(&[Cell::new("", 0), Cell::new(name, width).styled(CODE), Cell::rest(text)])
                    });
                }
            }
        }
    }
    screen.finish()
}

/// The page under a heading of this `level`.
pub fn markdown(page: &Page, level: usize) -> String {
    let blocks = page.blocks.iter().map(|block| match block {
        Block::Words(text) => text.clone(),
        Block::Script(text) => format!("```text\n{}\n```", text.trim_end()),
        Block::List(items) => items.iter().map(|item| format!("- {item}")).collect::<Vec<String>>().join("\n"),
        Block::Table { heads: (name, text), rows } => {
            rows.iter().fold(format!("| {name} | {text} |\n| --- | --- |"), |table, (name, text)| {
                table + &format!("\n| `{name}` | {text} |")
            })
        }
    });
    [format!("{} {}", "#".repeat(level), page.title)].into_iter().chain(blocks).collect::<Vec<String>>().join("\n\n")
        + "\n"
}
