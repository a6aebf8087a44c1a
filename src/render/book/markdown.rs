//! The book as Markdown, for a wiki or a folder of notes.

use std::borrow::Cow;
use std::fmt::Write;
use std::io;

use super::table::Table;
use super::view::{Bar, CardView, ChapterView, View};
use super::{MARK, in_batches};
use crate::parallel;
use crate::render::terminal::{bar, clean};
use crate::tools::book::Book;

const BAR_WIDTH: usize = 10;

pub fn markdown(book: &Book, title: Option<&str>, out: &mut dyn io::Write) -> io::Result<()> {
    let book = View::of(book, title);
    write!(out, "{MARK}\n\n# {}\n\n*{}, with {}.*\n", text(&book.title), book.copy(), book.size)?;
    let mut block = |block: &str| writeln!(out, "\n{block}");
    let subtitle = |chapter: &ChapterView<'_>| (book.chapters.len() > 1).then(|| format!("**{}**", chapter.title));
    let entry =
        |card: &CardView<'_>| format!("- [{}](#{}): {}", text(&card.about.name), card.anchor, text(&card.summary()));
    if !book.chapters.is_empty() {
        block("## Contents")?;
    }
    for chapter in &book.chapters {
        let entries = lines(in_batches(&chapter.cards, entry));
        subtitle(chapter).into_iter().chain([entries]).try_for_each(|text| block(&text))?;
    }
    for chapter in &book.chapters {
        block(&format!("## {}", chapter.title))?;
        in_batches(&chapter.cards, card).try_for_each(|text| block(&text))?;
    }
    if !book.casters.is_empty() {
        block("## Who can cast what")?;
        block(book.legend())?;
    }
    for chapter in book.chapters.iter().filter(|chapter| !chapter.tables.is_empty()) {
        let tables = chapter.tables.iter().map(table).chain(chapter.untried.clone());
        subtitle(chapter).into_iter().chain(tables).try_for_each(|text| block(&text))?;
    }
    Ok(())
}

fn card(card: &CardView<'_>) -> String {
    let row = |heading: &str, words: &str| format!("- **{heading}:** {}", text(words));
    let mut blocks = vec![format!("### {}", text(&card.about.name))];
    blocks.extend(card.about.intent.iter().map(|intent| format!("> {}", text(intent))));
    blocks.extend((!card.figures.is_empty()).then(|| format!("**{}**", text(&card.summary()))));
    blocks.extend(card.about.effect.iter().map(|effect| text(effect).into_owned()));
    blocks.push(lines(card.about.design.iter().map(|(heading, words)| row(heading, words))));
    if let Some(caster) = card.secrets.and_then(|secrets| secrets.caster.as_ref()) {
        blocks.push(bars(&format!("Cast by {caster}"), &card.outcomes));
    }
    blocks.extend((!card.bars.is_empty()).then(|| bars(&card.bars_title(), &card.bars)));
    if let Some(secrets) = card.secrets {
        let written = secrets.lines.iter().flat_map(|(heading, values)| values.iter().map(|value| row(heading, value)));
        let tags = (!secrets.tags.is_empty()).then(|| row("Tags", &secrets.tags.join(", ")));
        let audience = row("Audience", if secrets.is_public { "players" } else { "GM" });
        let rows = written.chain(tags).chain([audience, row("File", &secrets.file)]);
        blocks.extend(["*Behind the screen*".to_owned(), lines(rows)]);
    }

    blocks.retain(|block| !block.is_empty());
    blocks.join("\n\n")
}

fn bars(title: &str, bars: &[Bar<'_>]) -> String {
    let mut table = format!("| {} | | |\n| --- | --- | --: |", text(title));
    table.reserve(64 * bars.len());
    for each in bars {
        let _ = write!(table, "\n| {} | {} | {} |", text(each.name), bar(each.chance, BAR_WIDTH), percent(each));
    }
    table
}

fn table(table: &Table<'_>) -> String {
    let head: String = table.casters.iter().map(|name| format!(" {} |", text(name))).collect();
    let rows = parallel::map_small(&table.rows, |row| {
        let cells = row.cells.iter().map(|cell| format!(" {} |", cell.as_ref().map_or("–".to_owned(), percent)));
        format!("| [{}](#{}) |{}", text(row.name), row.anchor, cells.collect::<String>())
    });
    format!("| Ritual |{head}\n| --- |{}\n{}", " --: |".repeat(table.casters.len()), rows.join("\n"))
}

fn percent(bar: &Bar<'_>) -> String {
    let percent = bar.chance.percent();
    if percent.starts_with(['<', '>']) { text(&percent).into_owned() } else { percent }
}

fn lines(lines: impl Iterator<Item = String>) -> String {
    lines.collect::<Vec<String>>().join("\n")
}

/// A user's words, so that no viewer takes them for markup. `$`, `%%` and `==` are markup in some.
fn text(words: &str) -> Cow<'_, str> {
    let is_plain = |byte: u8| byte.is_ascii_alphanumeric() | matches!(byte, b' ' | b',' | b'.' | b'(' | b')');
    if words.starts_with(char::is_alphabetic) && words.bytes().fold(true, |all, byte| all & is_plain(byte)) {
        return words.trim_end().into();
    }
    let cleaned = clean(words);
    let words = cleaned.trim();
    let number = words.len() - words.trim_start_matches(|letter: char| letter.is_ascii_digit()).len();
    let mut out = String::with_capacity(words.len());
    for (at, letter) in words.char_indices() {
        let starts_list = (at == 0 && matches!(letter, '-' | '+')) || (at > 0 && at == number && ".)".contains(letter));
        let is_doubled = matches!(letter, '%' | '=' | '{') && words[at + 1..].starts_with(letter);
        match letter {
            '<' => out.push_str("&lt;"),
            '>' => out.push_str("&gt;"),
            '&' => out.push_str("&amp;"),
            _ if starts_list || is_doubled || "\\`*_[]#|~$^".contains(letter) => out.extend(['\\', letter]),
            _ => out.push(letter),
        }
    }
    out.into()
}
