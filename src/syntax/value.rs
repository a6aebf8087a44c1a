use std::ops::Range;

use super::Phrase;
use crate::diagnostic::Span;
use crate::words::{Key, keys, phrasing};

/// A piece of a script, with its place there.
#[derive(Clone, Copy, Debug)]
pub struct Value<'a> {
    pub text: &'a str,
    file: u32,
    start: u32,
}

pub(super) fn is_blank(letter: char) -> bool {
    letter.is_whitespace() || matches!(letter, '\u{200b}' | '\u{feff}')
}

/// Of bold or italics.
fn is_mark(letter: char) -> bool {
    matches!(letter, '*' | '_' | '\'')
}

impl<'a> Value<'a> {
    /// The whole text of a file.
    pub fn of_file(file: u32, text: &'a str) -> Value<'a> {
        Value { text, file, start: 0 }
    }

    pub fn span(self) -> Span {
        Span { file: self.file, start: self.start, end: self.start + self.text.len() as u32 }
    }

    #[inline]
    pub fn slice(self, range: Range<usize>) -> Value<'a> {
        Value { start: self.start + range.start as u32, text: &self.text[range], file: self.file }
    }

    #[inline]
    pub fn from(self, start: usize) -> Value<'a> {
        self.slice(start..self.text.len())
    }

    #[inline(always)]
    pub fn trim(self) -> Value<'a> {
        let bytes = self.text.as_bytes();
        let start = usize::from(bytes.first() == Some(&b' '));
        match bytes.get(start).zip(bytes.last()) {
            Some((first, last)) if first.is_ascii_graphic() && last.is_ascii_graphic() => self.from(start),
            _ => self.trim_blanks(),
        }
    }

    #[cold]
    fn trim_blanks(self) -> Value<'a> {
        self.trim_where(is_blank)
    }

    /// Whether it starts and ends with a plain letter or digit, so that nothing would be trimmed from it.
    #[inline]
    pub(super) fn is_bare(self) -> bool {
        let bytes = self.text.as_bytes();
        bytes
            .first()
            .zip(bytes.last())
            .is_some_and(|(first, last)| first.is_ascii_alphanumeric() && last.is_ascii_alphanumeric())
    }

    pub fn trim_where(self, is_dropped: impl Fn(char) -> bool + Copy) -> Value<'a> {
        let rest = self.text.trim_start_matches(is_dropped);
        let start = self.text.len() - rest.len();
        self.slice(start..start + rest.trim_end_matches(is_dropped).len())
    }

    /// Without the punctuation that sets a reason off from its number, or one field from the next.
    pub fn trim_joints(self) -> Value<'a> {
        if self.text.is_empty() || self.is_bare() {
            return self;
        }
        let is_joint =
            |letter: char| is_blank(letter) || matches!(letter, ',' | ';' | ':' | '|' | '/' | '·' | '—' | '…');
        let mut value = self.trim_where(is_joint);
        if let Some(rest) = ["- ", "– ", ". ", "= "].iter().find_map(|joint| value.text.strip_prefix(joint)) {
            value = value.from(value.text.len() - rest.len());
        }
        value.slice(0..value.text.trim_end_matches(['-', '–']).len()).trim_where(is_joint)
    }

    /// Without the brackets that hold all of it.
    pub fn unbracketed(self) -> Value<'a> {
        let inside = self.text.strip_prefix('(').and_then(|rest| rest.strip_suffix(')'));
        inside.filter(|inside| !inside.contains([')', '('])).map_or(self, |_| self.slice(1..self.text.len() - 1).trim())
    }

    /// A label and its value without the marks of `**Label:** value`, `**Label**: value` or `**Label: value**`.
    #[inline]
    pub(crate) fn unbolded_with(self, value: Value<'a>) -> (Value<'a>, Value<'a>) {
        if self.starts_with_emphasis() { self.without_emphasis(value) } else { (self, value) }
    }

    fn starts_with_emphasis(self) -> bool {
        self.text.bytes().next().is_some_and(|first| is_mark(char::from(first)))
    }

    #[cold]
    fn without_emphasis(self, value: Value<'a>) -> (Value<'a>, Value<'a>) {
        let opening = &self.text[..self.text.len() - self.text.trim_start_matches(is_mark).len()];
        let unclosed = if self.text.ends_with(opening) { "" } else { opening };
        let value = match value.text.strip_prefix(unclosed) {
            Some(_) => value.from(unclosed.len()),
            None => value.slice(0..value.text.strip_suffix(unclosed).unwrap_or(value.text).len()),
        };
        (self.trim_where(is_mark).trim(), value.trim())
    }

    pub fn has_digit(self) -> bool {
        self.text.bytes().any(|byte| byte.is_ascii_digit())
    }

    /// As a message quotes it.
    pub fn clipped(self) -> String {
        phrasing::clipped(self.text)
    }

    pub fn phrase(self) -> Phrase<'a> {
        Phrase::new(self)
    }

    /// The stretches between the letters that `is_joint` picks, trimmed, leaving out empty ones.
    pub fn split(self, is_joint: impl Fn(char) -> bool) -> impl Iterator<Item = Value<'a>> {
        let offset = move |piece: &str| piece.as_ptr().addr() - self.text.as_ptr().addr();
        let pieces = self.text.split(is_joint).map(move |piece| self.slice(offset(piece)..offset(piece) + piece.len()));
        pieces.map(Value::trim).filter(|piece| !piece.text.is_empty())
    }

    /// Runs of letters and digits.
    pub fn words(self) -> impl Iterator<Item = Value<'a>> {
        self.split(|letter| !letter.is_alphanumeric() && !matches!(letter, '×' | '\u{300}'..='\u{36f}'))
    }

    /// Whether this is `none`, `nobody`, `n/a`, `-` or nothing at all, perhaps with a remark.
    ///
    /// Prose may well begin with such a word, so there a remark must be in brackets.
    #[inline]
    pub fn says_nothing(self, is_prose: bool) -> bool {
        let starts_otherwise = |first: u8| first.is_ascii_alphanumeric() && !first.eq_ignore_ascii_case(&b'n');
        !self.text.bytes().next().is_some_and(starts_otherwise) && self.is_denial(is_prose)
    }

    fn is_denial(self, is_prose: bool) -> bool {
        let text = self.text.trim_start_matches(is_mark);
        if !text.starts_with(['n', 'N', '-', '–', '—']) {
            return text.is_empty();
        }
        let is_joint = |letter: char| letter == '(' || (!is_prose && matches!(letter, ',' | ';' | ':' | '—' | '–'));
        let head = text.split(is_joint).next().and_then(|head| head.split(" - ").next()).unwrap_or(text);
        let is_dash = text.split('(').next().is_some_and(|head| head.trim_end().chars().all(|c| "-–—".contains(c)));
        let is_none = keys![
            "none",
            "nobody",
            "noone",
            "nothing",
            "na",
            "no",
            "nil",
            "nope",
            "nobodyelse",
            "nothingspecial",
            "nothingmuch",
            "notneeded"
        ]
        .contains(&Key::of(head));
        let runs_on = !is_prose && self.words().next().is_some_and(|first| Key::of(first.text) == Key::ascii("none"));
        // `none but Brom, 24 HP` does say something.
        let takes_it_back = |word: Value<'_>| {
            word.has_digit()
                || keys!["but", "except", "besides", "apart", "save", "only", "just"].contains(&Key::of(word.text))
        };
        // `none, just the caster` says no more than `none`.
        let is_caster_alone = self.words().last().is_some_and(|last| Key::of(last.text) == Key::ascii("caster"));
        (is_dash || is_none || runs_on) && (is_caster_alone && !self.has_digit() || !self.words().any(takes_it_back))
    }
}
