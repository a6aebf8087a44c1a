//! The book as Markdown, for a wiki or a folder of notes.

use super::MARK;
use super::table::Table;
use super::view::{Bar, CardView, View};
use crate::parallel;
use crate::render::terminal::{bar, clean};

const BAR_WIDTH: usize = 10;

pub fn book(book: &View<'_>) -> String {
    let mut blocks =
        vec![MARK.to_owned(), format!("# {}", text(&book.title)), format!("*{}, with {}.*", book.copy(), book.size)];
    let entry =
        |card: &CardView<'_>| format!("- [{}](#{}): {}", text(&card.about.name), card.anchor, text(&card.summary()));
    if !book.chapters.is_empty() {
        blocks.push("## Contents".to_owned());
    }
    for chapter in &book.chapters {
        blocks.extend((book.chapters.len() > 1).then(|| format!("**{}**", chapter.title)));
        blocks.push(parallel::map_small(&chapter.cards, entry).join("\n"));
    }
    for chapter in &book.chapters {
        blocks.push(format!("## {}", chapter.title));
        blocks.extend(parallel::map_small(&chapter.cards, card));
    }
    if !book.casters.is_empty() {
        blocks.extend(["## Who can cast what".to_owned(), book.legend().to_owned()]);
    }
    for chapter in book.chapters.iter().filter(|chapter| !chapter.tables.is_empty()) {
        blocks.extend((book.chapters.len() > 1).then(|| format!("**{}**", chapter.title)));
        blocks.extend(chapter.tables.iter().map(table).chain(chapter.untried.clone()));
    }
    paragraphs(blocks) + "\n"
}

fn card(card: &CardView<'_>) -> String {
    let row = |heading: &str, words: &str| format!("- **{heading}:** {}", text(words));
    let mut blocks = vec![format!("### {}", text(&card.about.name))];
    blocks.extend(card.about.intent.iter().map(|intent| format!("> {}", text(intent))));
    blocks.extend((!card.figures.is_empty()).then(|| format!("**{}**", text(&card.summary()))));
    blocks.extend(card.about.effect.iter().map(|effect| text(effect)));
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
    paragraphs(blocks)
}

fn paragraphs(mut blocks: Vec<String>) -> String {
    blocks.retain(|block| !block.is_empty());
    blocks.join("\n\n")
}

fn bars(title: &str, bars: &[Bar<'_>]) -> String {
    let row = |each: &Bar<'_>| format!("| {} | {} | {} |", text(each.name), bar(each.chance, BAR_WIDTH), percent(each));
    format!("| {} | | |\n| --- | --- | --: |\n{}", text(title), lines(bars.iter().map(row)))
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
    text(&bar.chance.percent())
}

fn lines(lines: impl Iterator<Item = String>) -> String {
    lines.collect::<Vec<String>>().join("\n")
}

/// A user's words, so that no viewer takes them for markup. `$`, `%%` and `==` are markup in some.
fn text(words: &str) -> String {
    let cleaned = clean(words);
    let words = cleaned.trim();
    if words.starts_with(char::is_alphabetic)
        && words.bytes().all(|byte| byte.is_ascii_alphanumeric() || b" ,.".contains(&byte))
    {
        return words.to_owned();
    }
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
    out
}
