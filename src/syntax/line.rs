use std::cell::RefCell;
use std::ops::Range;

use super::Value;
use super::grammar::{Rule, pieces};
use super::memory::Memory;
use super::value::is_blank;
use crate::diagnostic::{Span, limits};
use crate::words::Key;

/// What people put in place of a colon.
const JOINTS: [char; 6] = ['-', '–', '—', '=', '.', '…'];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LineKind {
    Blank,
    /// `---`, `===` or `***`
    Divider,
    Comment,
    /// A field, a bullet or prose.
    Text,
    /// One of git's conflict markers.
    Conflict,
    /// The rest of a conflict, once our side has been read.
    Conflicting,
    TooLong,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Marker {
    None,
    Bullet,
    /// `##` or more: a comment, unless an entry's heading follows.
    Hashes,
}

/// One line, as offsets into its file.
#[derive(Clone, Copy, Debug)]
pub struct Line {
    pub kind: LineKind,
    pub marker: Marker,
    /// Columns before the marker or text.
    pub indent: u16,
    pub start: u32,
    /// Where the line end begins.
    pub end: u32,
    body_start: u32,
    /// Where a trailing comment begins, or the line ends.
    body_end: u32,
    /// Where the label ends, if that is within the body. It is at the colon, unless the line is
    /// [`rejoined`](Line::rejoined).
    colon: u32,
    key: Key,
}

const NO_COLON: u32 = u32::MAX;

impl Line {
    pub fn span(&self, file: u32) -> Span {
        Span { file, start: self.start, end: self.end }
    }

    /// The key of the words before the colon.
    pub fn label_key(&self) -> Option<Key> {
        self.has_label().then_some(self.key)
    }

    fn has_label(&self) -> bool {
        self.colon < self.body_end
    }

    /// Whether `later` is indented or bulleted under this line.
    pub fn holds(&self, later: &Line) -> bool {
        later.indent > self.indent || (later.marker == Marker::Bullet && self.marker != Marker::Bullet)
    }

    /// The first byte after the indentation and marker. `file` is the whole text.
    pub fn first_byte(&self, file: Value<'_>) -> Option<u8> {
        file.text.as_bytes().get(self.body_start as usize).copied()
    }

    /// The line without its indentation, marker and comment. `file` is the whole text.
    pub fn body<'a>(&self, file: Value<'a>) -> Value<'a> {
        file.slice(self.body_start as usize..self.body_end as usize).trim()
    }

    /// What stands before the colon and after it, without bold marks.
    pub fn label_and_value<'a>(&self, file: Value<'a>) -> Option<(Value<'a>, Value<'a>)> {
        let colon = self.has_label().then_some(self.colon as usize)?;
        let (label, rest) = (file.slice(self.body_start as usize..colon), file.slice(colon..self.body_end as usize));
        if rest.text.starts_with(": ") && label.is_bare() {
            return Some((label, rest.from(2).trim()));
        }
        let (label, value) = match rest.text.as_bytes() {
            // Obsidian's fields have two colons.
            [b':', b':', b' ', ..] => (label, rest.from(2)),
            [b':', ..] => (label, rest.from(1)),
            [b'|', ..] => (label.from(1), rest.trim().trim_where(|letter| letter == '|')),
            // The minus sign in `Penalty =-2` is no part of the joint.
            _ => (label, rest.from(rest.text.find(|letter| !rest.text.starts_with(letter)).unwrap_or(rest.text.len()))),
        };
        Some(label.trim().unbolded_with(value.trim()))
    }

    /// This line as a field, if it is written `Label - value`, `Label = value`, `Label ..... value` or as a table's row.
    pub fn rejoined(&self, file: Value<'_>) -> Option<Line> {
        let is_row = self.first_byte(file) == Some(b'|');
        if self.kind != LineKind::Text || (!is_row && (self.has_label() || self.marker != Marker::None)) {
            return None;
        }
        let body = &file.text[self.body_start as usize..self.body_end as usize];
        let is_joint = |&(at, joint): &(usize, &str)| match joint {
            "." => body[at..].starts_with(".."),
            "-" | "–" => body[..at].ends_with(is_blank) && body[at + joint.len()..].starts_with(is_blank),
            _ => true,
        };
        let at = if is_row { body[1..].find('|')? + 1 } else { body.match_indices(JOINTS).find(is_joint)?.0 };
        Some(Line { colon: self.body_start + at as u32, key: Key::of(&body[..at]), ..*self })
    }

    /// The trailing comment, from its `#`.
    pub fn comment<'a>(&self, file: Value<'a>) -> Value<'a> {
        file.slice(self.body_end as usize..self.end as usize).trim()
    }

    /// The shape that the grammar finds in the start of a line, as if that stood at the start of a file.
    fn shape(head: &str) -> Line {
        let mut line = Line {
            kind: LineKind::Text,
            marker: Marker::None,
            indent: 0,
            start: 0,
            end: 0,
            body_start: 0,
            body_end: 0,
            colon: NO_COLON,
            key: Key::EMPTY,
        };
        for (place, (rule, range)) in pieces(Rule::line, head).enumerate() {
            if place == 0 {
                let width = |letter: char| if letter == '\t' { 4 } else { 1 };
                line.indent = u16::try_from(head[..range.start].chars().map(width).sum::<usize>()).unwrap_or(u16::MAX);
            }
            match rule {
                Rule::conflict => line.kind = LineKind::Conflict,
                Rule::divider => line.kind = LineKind::Divider,
                Rule::hashes if range.len() == 1 => line.kind = LineKind::Comment,
                Rule::hashes => (line.kind, line.marker) = (LineKind::Comment, Marker::Hashes),
                Rule::bullet => line.marker = Marker::Bullet,
                Rule::lead => line.body_start = range.start as u32,
                _ => {
                    (line.colon, line.key) = (range.start as u32, Key::of(&head[line.body_start as usize..range.start]))
                }
            }
        }
        line
    }

    /// This shape as the line `text`, which is at `start` in its file.
    fn placed(mut self, text: &str, start: usize, may_have_comment: bool) -> Line {
        let body = &text[self.body_start as usize..];
        let kept = may_have_comment.then(|| comment_start(body)).flatten().map_or(body, |at| &body[..at]);
        (self.start, self.end) = (start as u32, (start + text.len()) as u32);
        self.body_start += self.start;
        self.body_end = self.body_start + kept.len() as u32;
        self.colon = self.colon.saturating_add(self.start);
        if text.len() > limits::LINE_BYTES {
            (self.kind, self.marker, self.colon) = (LineKind::TooLong, Marker::None, NO_COLON);
        } else if self.kind == LineKind::Text && !self.has_label() && kept.chars().all(is_blank) {
            self.kind = if kept.len() < body.len() { LineKind::Comment } else { LineKind::Blank };
        }
        self
    }
}

/// A `#` with a space on each side, so that `Boxcar #9` is a name.
fn comment_start(body: &str) -> Option<usize> {
    let is_gap = |side: Option<char>| side.is_none_or(is_blank);
    memchr::memchr_iter(b'#', body.as_bytes())
        .find(|&at| is_gap(body[..at].chars().next_back()) && is_gap(body[at + 1..].chars().next()))
}

/// As much of a line as settles its shape: up to its first colon or, with none, its first letter.
fn head(line: &str) -> &str {
    let bytes = &line.as_bytes()[..line.len().min(limits::LINE_BYTES)];
    let last = memchr::memchr(b':', bytes).or_else(|| bytes.iter().position(u8::is_ascii_alphabetic));
    last.map_or(if line.len() > limits::LINE_BYTES { "" } else { line }, |last| &line[..=last])
}

thread_local! {
    static SHAPES: RefCell<Memory<Line>> = const { RefCell::new(Memory::new()) };
}

/// Adds the lines of `text[block]` to `lines`.
pub fn split_lines(text: &str, block: Range<usize>, lines: &mut Vec<Line>) {
    let bytes = &text.as_bytes()[..block.end];
    let last_hash = memchr::memrchr(b'#', &bytes[block.start..]).map_or(0, |at| block.start + at);
    /// The rest of a longer run say nothing more, and would only take memory.
    const MOST_EMPTY_LINES: usize = 1000;
    let (mut start, mut empty_run) = (block.start, 0);
    SHAPES.with_borrow_mut(|shapes| {
        while start < block.end {
            let end = memchr::memchr2(b'\n', b'\r', &bytes[start..]).map_or(block.end, |length| start + length);
            let line = &text[start..end];
            empty_run = if line.is_empty() { empty_run + 1 } else { 0 };
            if empty_run <= MOST_EMPTY_LINES {
                lines
                    .push(shapes.recall(head(line), Line::shape, |shape| shape.placed(line, start, start < last_hash)));
            }
            start = end + if bytes[end..].starts_with(b"\r\n") { 2 } else { 1 };
        }
    });
}
