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
    /// The last offset that each method was given, and its answer.
    counted: (usize, usize),
    placed: (usize, Place),
}

impl<'s> Ruler<'s> {
    pub fn new(source: &'s Source, unit: Unit) -> Ruler<'s> {
        Ruler { source, unit, counted: (0, 0), placed: (0, Place::default()) }
    }

    /// How many units lie between the start of the file and `offset`.
    pub fn count(&mut self, offset: usize) -> usize {
        self.counted = (offset, self.go_on(self.counted, offset));
        self.counted.1
    }

    pub fn place(&mut self, offset: usize) -> Place {
        let (last_offset, last) = self.placed;
        let place = if self.source.line_range(last.line + 1).contains(&offset) {
            Place { column: self.go_on((last_offset, last.column), offset), ..last }
        } else {
            let line = self.source.position(offset).line;
            Place { line: line - 1, column: self.go_on((self.source.line_range(line).start, 0), offset) }
        };
        self.placed = (offset, place);
        place
    }

    /// The count at `to`, given the count at another offset.
    fn go_on(&self, (from, count): (usize, usize), to: usize) -> usize {
        let between = self.unit.count(&self.source.text()[from.min(to)..from.max(to)]);
        if to < from { count - between } else { count + between }
    }
}
