use std::ops::Range;
use std::sync::OnceLock;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

use crate::diagnostic::errors::{NOT_TEXT, TOO_LARGE};
use crate::diagnostic::{Diagnostic, Span};

/// A file's name and text.
#[derive(Clone, Debug)]
pub struct Source {
    name: String,
    text: String,
    /// The encoding that the file's byte-order mark named, if it had one.
    marked_as: Option<&'static Encoding>,
    is_garbled: bool,
    exceeded_limit: Option<usize>,
    line_starts: OnceLock<Vec<u32>>,
}

/// A place in a file. Both count from 1, and columns count characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Position {
    pub line: usize,
    pub column: usize,
}

impl Source {
    /// Text that is already decoded. A name that ends in `.md` makes it Markdown.
    pub fn new(name: impl Into<String>, text: impl Into<String>) -> Source {
        let (name, text) = (name.into(), text.into());
        Source { name, text, marked_as: None, is_garbled: false, exceeded_limit: None, line_starts: OnceLock::new() }
    }

    /// A file's bytes: UTF-8, or UTF-16 with a byte-order mark. More than `limit` of them are not looked at.
    pub fn decode(name: impl Into<String>, bytes: &[u8], limit: usize) -> Source {
        if bytes.len() > limit {
            return Source { exceeded_limit: Some(limit), ..Source::new(name, "") };
        }
        let (text, _, is_garbled) = UTF_8.decode(bytes);
        let marked_as = Encoding::for_bom(bytes).map(|(encoding, _)| encoding);
        Source { marked_as, is_garbled, ..Source::new(name, text) }
    }

    /// The same file with other text.
    pub fn with_text(&self, text: String) -> Source {
        Source { marked_as: self.marked_as, ..Source::new(self.name.clone(), text) }
    }

    /// The text as bytes, in the encoding that the file came in.
    pub fn to_bytes(&self) -> Vec<u8> {
        let marked = || "\u{feff}".encode_utf16().chain(self.text.encode_utf16());
        match self.marked_as {
            Some(encoding) if encoding == UTF_16LE => marked().flat_map(u16::to_le_bytes).collect(),
            Some(encoding) if encoding == UTF_16BE => marked().flat_map(u16::to_be_bytes).collect(),
            Some(_) => ["\u{feff}", &self.text].concat().into_bytes(),
            None => self.text.clone().into_bytes(),
        }
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn is_markdown(&self) -> bool {
        self.name.as_bytes().last_chunk::<3>().is_some_and(|end| end.eq_ignore_ascii_case(b".md"))
    }

    /// The line end that the file's first line has.
    pub fn line_end(&self) -> &'static str {
        match self.text.find(['\n', '\r']).map(|at| &self.text[at..]) {
            Some(rest) if rest.starts_with("\r\n") => "\r\n",
            Some(rest) if rest.starts_with('\r') => "\r",
            _ => "\n",
        }
    }

    /// Why the file can't be read as a script at all. Such a file is never rewritten.
    pub fn refusal(&self, limit: usize) -> Option<Diagnostic> {
        if self.exceeded_limit.is_some() || self.text.len() > limit {
            let message = format!("This file is larger than {} MB", self.exceeded_limit.unwrap_or(limit) >> 20);
            return Some(TOO_LARGE.at(Span::default(), message).help("Split it into several files in one campaign."));
        }
        let garbled = if self.is_garbled { self.text.find('\u{fffd}') } else { None };
        let at = garbled.or_else(|| memchr::memchr(0, self.text.as_bytes()))?;
        let width = self.text[at..].chars().next().map_or(0, char::len_utf8);
        let problem = NOT_TEXT.at(Span::new(0, at..at + width), "This file isn't plain text that I can read");
        Some(problem.note("I can't make this out").help("Open it in a text editor and save it as UTF-8."))
    }

    pub fn position(&self, offset: usize) -> Position {
        let line = self.line_starts().partition_point(|&start| start as usize <= offset);
        let start = self.line_starts()[line - 1] as usize;
        Position { line, column: self.text[start..offset].chars().count() + 1 }
    }

    pub fn line_count(&self) -> usize {
        self.line_starts().len()
    }

    /// The bytes of a line, counted from 1, with its line end.
    pub fn line_range(&self, line: usize) -> Range<usize> {
        let start_of = |line: usize| self.line_starts().get(line - 1).map_or(self.text.len(), |&start| start as usize);
        start_of(line)..start_of(line + 1)
    }

    /// The text of a line, counted from 1, without its line end.
    pub fn line_text(&self, line: usize) -> &str {
        self.text[self.line_range(line)].trim_end_matches(['\n', '\r'])
    }

    fn line_starts(&self) -> &[u32] {
        self.line_starts.get_or_init(|| {
            let bytes = self.text.as_bytes();
            let ends = memchr::memchr2_iter(b'\n', b'\r', bytes).filter(|&at| !bytes[at..].starts_with(b"\r\n"));
            [0].into_iter().chain(ends.map(|at| at as u32 + 1)).collect()
        })
    }
}
