//! Reading a design line: `(Base 4, +1 Touch, +2 Sun, +1 size)`.

use smallvec::SmallVec;

use super::arts::Art;
use super::parameter::{STANDARD_WORDS, Slot, Standard};
use crate::diagnostic::errors::{BAD_VALUE, OUT_OF_RANGE};
use crate::diagnostic::{Read, Span};
use crate::syntax::{Phrase, TokenKind, Value};
use crate::words::{Key, keys};

const BASE_WORDS: &[Key] = keys!["base", "level", "effect", "guideline", "spell", "of", "is"];
const UNPRICED: &[Key] = keys!["special", "unique", "mercurian", "nonhermetic", "general", "gen"];
const SLOT_WORDS: &[Key] = keys!["range", "duration", "target", "r", "d", "t", "sense"];
const SIZE: &[Key] = keys!["size", "sizes"];
const REQUISITE: &[Key] = keys!["requisite", "requisites", "req"];

pub struct DesignLine<'a> {
    pub start: Start,
    pub terms: Vec<Term<'a>>,
    /// Remarks that look as if they were meant to count.
    pub doubtful: Vec<Value<'a>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Start {
    Base(i64),
    /// `Base effect`, `Special spell`: there is nothing to work out.
    Unpriced,
    /// It starts with a term.
    Missing,
}

#[derive(Clone, Copy)]
pub struct Term<'a> {
    pub amount: i64,
    /// All of it, with its number.
    pub typed: Value<'a>,
    pub number: Span,
    /// What it is for.
    pub words: Value<'a>,
    pub purpose: Purpose,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// `+2 Voice`. It isn't exact if more words follow, as in `+1 touch of flair`.
    Standard {
        standard: &'static Standard,
        is_exact: bool,
    },
    Size,
    Requisite(Option<Art>),
    /// It adds levels, and not magnitudes.
    Levels,
    Other,
}

impl Term<'_> {
    /// The value of this slot that it names.
    pub fn names(&self, slot: Slot, must_be_exact: bool) -> Option<&'static Standard> {
        match self.purpose {
            Purpose::Standard { standard, is_exact } if is_exact || !must_be_exact => standard.in_slot(slot),
            _ => None,
        }
    }
}

/// The tokens outside any inner brackets. Its positions count only those.
struct Outer<'p, 'a> {
    phrase: &'p Phrase<'a>,
    places: SmallVec<[usize; 32]>,
}

impl<'a> DesignLine<'a> {
    pub fn read(value: Value<'a>) -> Read<DesignLine<'a>> {
        let phrase = value.phrase();
        let outer = Outer::of(&phrase);
        let (start, mut at) = outer.start()?;
        let mut line = DesignLine { start, terms: Vec::new(), doubtful: Vec::new() };
        while at < outer.places.len() {
            at = if outer.parts_pieces(at) { at + 1 } else { line.read_piece(&outer, at)? };
        }
        Ok(line)
    }

    /// Reads a term or a remark, and gives the position after it.
    fn read_piece(&mut self, outer: &Outer<'_, 'a>, start: usize) -> Read<usize> {
        let (number, words) = match (outer.signed_end(start), outer.reversed(start)) {
            (Some(after), _) => (start..after, after..outer.piece_end(after)),
            (None, Some((at, after))) => (at..after, start..at),
            (None, None) => {
                let end = outer.piece_end(start + 1);
                let lacks_sign = outer.kind(start).is_number() && outer.starts_priced_word(start + 1);
                let multiplies = outer.kind(start).is_times() && outer.kind(start + 1).is_number();
                if lacks_sign || multiplies || (start..end).any(|at| outer.signed_end(at) == Some(end)) {
                    self.doubtful.push(outer.slice(start, end));
                }
                return Ok(end);
            }
        };
        let size = outer.phrase.whole(outer.place(number.end - 1))?;
        let end = number.end.max(words.end);
        self.terms.push(Term {
            amount: if outer.kind(number.start) == TokenKind::Dash { -size } else { size },
            typed: outer.slice(start, end),
            number: outer.slice(number.start, number.end).span(),
            words: outer.slice(words.start, words.end),
            purpose: outer.purpose(words.start, words.end),
        });
        Ok(end)
    }
}

impl<'p, 'a> Outer<'p, 'a> {
    fn of(phrase: &'p Phrase<'a>) -> Outer<'p, 'a> {
        let mut depth = 0_usize;
        let is_outside = |&at: &usize| {
            match phrase.kind(at) {
                TokenKind::Open => depth += usize::from(at > 0),
                TokenKind::Close => depth = depth.saturating_sub(1),
                _ => return depth == 0,
            }
            false
        };
        Outer { phrase, places: (0..phrase.len()).filter(is_outside).collect() }
    }

    fn place(&self, at: usize) -> usize {
        self.places.get(at).copied().unwrap_or(self.phrase.len())
    }

    fn kind(&self, at: usize) -> TokenKind {
        self.phrase.kind(self.place(at))
    }

    fn slice(&self, start: usize, end: usize) -> Value<'a> {
        self.phrase.slice(self.place(start)..if end > start { self.place(end - 1) + 1 } else { 0 })
    }

    fn skip(&self, at: usize, is_skipped: impl Fn(TokenKind) -> bool) -> usize {
        (at..self.places.len()).find(|&next| !is_skipped(self.kind(next))).unwrap_or(self.places.len().max(at))
    }

    /// The base, and the position after it.
    fn start(&self) -> Read<(Start, usize)> {
        let at = self.skip(0, |kind| kind.is(BASE_WORDS) || kind == TokenKind::Colon);
        let (kind, place) = (self.kind(at), self.place(at));
        let is_number = kind.is_figure();
        let runs_on = self.phrase.is_glued(place + 1) && self.phrase.kind(place + 1).is_word();
        let is_term = self.signed_end(at).is_some() || self.reversed(at).is_some();
        match () {
            () if is_term && at == 0 => Ok((Start::Missing, 0)),
            () if is_number && !is_term && !runs_on => match self.phrase.whole(place)? {
                0 => OUT_OF_RANGE.at(self.phrase.span(place), "A base is at least 1").help("Write 1 or more.").fail(),
                base => Ok((Start::Base(base), at + 1)),
            },
            () if kind.is(UNPRICED) => Ok((Start::Unpriced, at + 1)),
            () if at > 1 && (is_term || self.parts_pieces(at) || kind == TokenKind::End) => Ok((Start::Unpriced, at)),
            () => BAD_VALUE
                .at(self.phrase.value.span(), "I can't find the base level here")
                .help("Start with it, as in `Base 10, +2 Voice`. For a General spell, write `Base effect`.")
                .fail(),
        }
    }

    fn parts_pieces(&self, at: usize) -> bool {
        matches!(self.kind(at), TokenKind::Comma | TokenKind::Semicolon | TokenKind::Stop)
    }

    /// The position after the signed number at `at`: `+2`, `- 1`.
    fn signed_end(&self, at: usize) -> Option<usize> {
        let is_unsigned = |at: usize| matches!(self.kind(at), TokenKind::Number(number) if !number.is_signed);
        match self.kind(at) {
            TokenKind::Number(number) if number.is_signed => Some(at + 1),
            TokenKind::Plus | TokenKind::Dash if is_unsigned(at + 1) => Some(at + 2),
            _ => None,
        }
    }

    /// The standard value at `at`, and the position after it.
    fn standard(&self, at: usize) -> Option<(&'static Standard, usize)> {
        let (standard, end) = STANDARD_WORDS.at(self.phrase, self.place(at))?;
        Some((standard, at + end - self.place(at)))
    }

    fn starts_priced_word(&self, at: usize) -> bool {
        self.kind(at).is(SIZE) || self.standard(at).is_some()
    }

    /// Where the number of a term such as `Voice +2` starts and ends.
    fn reversed(&self, start: usize) -> Option<(usize, usize)> {
        self.kind(start).is_word().then_some(())?;
        let named = self.standard(start).map_or(start + 1, |(_, end)| end);
        let is_filler = |kind: TokenKind| kind.is(REQUISITE) || kind.is(SLOT_WORDS) || kind == TokenKind::Colon;
        let at = named + usize::from(is_filler(self.kind(named)));
        let end = self.signed_end(at)?;
        let is_last = self.parts_pieces(end) || self.kind(end) == TokenKind::End;
        (is_last || self.starts_priced_word(start)).then_some((at, end))
    }

    /// A piece ends at its punctuation or, where that was left out, at a term that is plainly the next.
    fn piece_end(&self, from: usize) -> usize {
        let starts_term = |at: usize| self.signed_end(at).is_some_and(|end| self.starts_priced_word(end));
        let follows_priced_word =
            |at: usize| at == from + 1 && self.starts_priced_word(from) && self.signed_end(at).is_some();
        let ends = |&at: &usize| self.parts_pieces(at) || starts_term(at) || follows_priced_word(at);
        (from..self.places.len()).find(ends).unwrap_or(self.places.len().max(from))
    }

    fn purpose(&self, start: usize, end: usize) -> Purpose {
        let is_filler = |kind: TokenKind| {
            kind.is_small()
                || kind.is(SLOT_WORDS)
                || kind.is(keys!["magnitude", "magnitudes"])
                || kind == TokenKind::Colon
        };
        let first = self.skip(start, is_filler);
        if first >= end {
            return Purpose::Other;
        }
        if let Some((standard, after)) = self.standard(first) {
            return Purpose::Standard { standard, is_exact: self.skip(after, is_filler) >= end };
        }
        let has = |words: &[Key]| (first..end).any(|at| self.kind(at).is(words));
        let art = |at: usize| Art::spelt_out(self.phrase.text(self.place(at)));
        match () {
            () if self.kind(start).is(keys!["level", "levels"]) => Purpose::Levels,
            () if self.kind(first).is(SIZE) => Purpose::Size,
            () if has(REQUISITE) => Purpose::Requisite((first..end).find_map(art)),
            () if art(first).is_some() && self.kind(first + 1).is(keys!["effect"]) => Purpose::Requisite(art(first)),
            () => Purpose::Other,
        }
    }
}
