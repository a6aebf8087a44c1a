//! Laying text out in 80 columns. All of a user's text goes through [`clean`] on its way to a terminal.

use std::borrow::Cow;
use std::fmt::Write;

use anstyle::{AnsiColor, Style};
use unicode_width::UnicodeWidthStr;

use crate::dice::Fraction;
use crate::procedure::Tone;

pub const WIDTH: usize = 80;

pub const PLAIN: Style = Style::new();
pub const BOLD: Style = Style::new().bold();
pub const DIM: Style = Style::new().dimmed();
pub const CODE: Style = AnsiColor::Cyan.on_default();

pub fn tone_style(tone: Tone) -> Style {
    match tone {
        Tone::Good => AnsiColor::Green,
        Tone::Plain => AnsiColor::Yellow,
        Tone::Bad => AnsiColor::Red,
    }
    .on_default()
}

/// Whether a terminal would act on this character, and not just show it.
pub fn is_unsafe(letter: char) -> bool {
    letter.is_control() || matches!(letter, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// The text as one line that a terminal only shows.
pub fn clean(text: &str) -> Cow<'_, str> {
    // Every unsafe character starts with one of these bytes. Not stopping at the first lets many be tested at once.
    let is_suspect = |byte: u8| byte < b' ' || matches!(byte, 0x7f | 0xc2 | 0xe2);
    if !text.bytes().fold(false, |any, byte| any | is_suspect(byte)) || !text.contains(is_unsafe) {
        return Cow::Borrowed(text);
    }
    let shown = |letter: char| match letter {
        '\t' | '\n' | '\r' => ' ',
        _ if is_unsafe(letter) => '\u{fffd}',
        _ => letter,
    };
    text.chars().map(shown).collect()
}

/// The text, cleaned, in lines of at most `width` columns.
pub fn wrap(text: &str, width: usize) -> Vec<String> {
    let text = clean(text);
    // No character is wider than its bytes are many.
    if text.len() <= width || text.width() <= width {
        return vec![text.into_owned()];
    }
    let options = textwrap::Options::new(width).word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::wrap(&text, options).into_iter().map(Cow::into_owned).collect()
}

/// A chance as a bar `width` columns long. It is empty or full only when the chance is 0 or 1.
pub fn bar(chance: &Fraction, width: usize) -> String {
    let (least, most) = (usize::from(!chance.is_zero()), width - usize::from(!chance.is_one()));
    let filled = (chance.scaled(width as u64) as usize).clamp(least, most);
    "█".repeat(filled) + &"░".repeat(width - filled)
}

/// One column of a row. Its text wraps within `width`, and a gap follows it.
#[derive(Clone, Copy)]
pub struct Cell<'t> {
    pub text: &'t str,
    pub width: usize,
    pub style: Style,
}

const GAP: usize = 2;

impl<'t> Cell<'t> {
    pub fn new(text: &'t str, width: usize) -> Cell<'t> {
        Cell { text, width, style: PLAIN }
    }

    /// A last cell, which has the rest of the line.
    pub fn rest(text: &'t str) -> Cell<'t> {
        Cell::new(text, WIDTH)
    }

    pub fn styled(self, style: Style) -> Cell<'t> {
        Cell { style, ..self }
    }
}

/// The width of the widest text, up to `most`.
pub fn widest<'t>(texts: impl IntoIterator<Item = &'t str>, most: usize) -> usize {
    texts.into_iter().map(UnicodeWidthStr::width).max().unwrap_or(0).min(most)
}

/// Text being laid out for a terminal.
#[derive(Default)]
pub struct Screen(String);

impl Screen {
    pub fn blank(&mut self) {
        if !self.0.is_empty() && !self.0.ends_with("\n\n") {
            self.0.push('\n');
        }
    }

    pub fn append(&mut self, more: &Screen) {
        self.0 += &more.0;
    }

    pub fn paragraph(&mut self, text: &str, style: Style) {
        self.row(&[Cell::rest(text).styled(style)]);
    }

    /// A line that must stay whole to be pasted, however long it is.
    pub fn verbatim(&mut self, indent: usize, text: &str) {
        let _ = writeln!(
            self.0,
            "{:indent$}{CODE}{}{CODE:#}",
            "",
            clean(text),
            indent = if text.is_empty() { 0 } else { indent }
        );
    }

    pub fn row(&mut self, cells: &[Cell<'_>]) {
        let mut start = 0;
        let mut place = |cell: &Cell<'_>| {
            let column = (start, wrap(cell.text, cell.width.min(WIDTH.saturating_sub(start)).max(1)), cell.style);
            start += cell.width + GAP;
            column
        };
        let columns: Vec<(usize, Vec<String>, Style)> = cells.iter().map(&mut place).collect();
        for line in 0..columns.iter().map(|(_, lines, _)| lines.len()).max().unwrap_or(0) {
            let mut used = 0;
            for (start, lines, style) in &columns {
                if let Some(text) = lines.get(line).filter(|text| !text.is_empty()) {
                    self.0.extend(std::iter::repeat_n(' ', start.saturating_sub(used)));
                    let _ = write!(self.0, "{style}{text}{style:#}");
                    used = used.max(*start) + text.width();
                }
            }
            self.0.push('\n');
        }
    }

    pub fn finish(mut self) -> String {
        self.0.truncate(self.0.trim_end_matches('\n').len() + usize::from(self.0.ends_with('\n')));
        self.0
    }
}
