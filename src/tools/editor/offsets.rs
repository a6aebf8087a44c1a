//! Between byte offsets and the positions that editors count in.

use crate::syntax::Source;

/// What an editor counts along a line.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Unit {
    Utf8,
    /// As JavaScript does, so an emoji is two.
    #[default]
    Utf16,
    Utf32,
}

impl Unit {
    fn width(self, letter: char) -> usize {
        match self {
            Unit::Utf8 => letter.len_utf8(),
            Unit::Utf16 => letter.len_utf16(),
            Unit::Utf32 => 1,
        }
    }

    /// How many of these `text` takes.
    pub fn count(self, text: &str) -> usize {
        text.chars().map(|letter| self.width(letter)).sum()
    }

    /// The byte offset that lies `count` of these into `text`: at most its end, and never inside a letter.
    pub fn offset(self, text: &str, count: usize) -> usize {
        let mut counted = 0;
        let is_past = |(_, letter): &(usize, char)| {
            counted += self.width(*letter);
            counted > count
        };
        text.char_indices().find(is_past).map_or(text.len(), |(at, _)| at)
    }
}

/// A line and a column, both counted from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Place {
    pub line: usize,
    pub column: usize,
}

impl Place {
    /// Past the end of a line is its end, and past the last line is the end of the file.
    pub fn offset(self, source: &Source, unit: Unit) -> usize {
        if self.line >= source.line_count() {
            return source.text().len();
        }
        source.line_range(self.line + 1).start + unit.offset(source.line_text(self.line + 1), self.column)
    }
}

/// Measures byte offsets in one file. It goes on from the last one, so offsets in rising order take one pass in all.
pub struct Ruler<'s> {
    source: &'s Source,
    unit: Unit,
    offset: usize,
    count: usize,
    /// The line that `offset` is in, and the count at its start.
    line: usize,
    line_start: usize,
}

impl<'s> Ruler<'s> {
    pub fn new(source: &'s Source, unit: Unit) -> Ruler<'s> {
        Ruler { source, unit, offset: 0, count: 0, line: 0, line_start: 0 }
    }

    /// How many units lie between the start of the file and `offset`.
    pub fn count(&mut self, offset: usize) -> usize {
        let start_of = |line: usize| self.source.line_range(line + 1).start;
        let between = |from: usize, to: usize| self.unit.count(&self.source.text()[from..to]);
        while offset < start_of(self.line) {
            self.line -= 1;
            self.line_start -= between(start_of(self.line), start_of(self.line + 1));
            (self.offset, self.count) = (start_of(self.line), self.line_start);
        }
        while self.line + 1 < self.source.line_count() && offset >= start_of(self.line + 1) {
            self.line += 1;
            self.line_start = self.count + between(self.offset, start_of(self.line));
            (self.offset, self.count) = (start_of(self.line), self.line_start);
        }
        self.count = match offset >= self.offset {
            true => self.count + between(self.offset, offset),
            false => self.count - between(offset, self.offset),
        };
        self.offset = offset;
        self.count
    }

    pub fn place(&mut self, offset: usize) -> Place {
        let count = self.count(offset);
        Place { line: self.line, column: count - self.line_start }
    }
}
