use std::ops::Range;

use super::tokenize::tokenize;
use super::{Form, Number, Token, TokenKind, Value};
use crate::diagnostic::errors::{BAD_VALUE, TOO_LARGE};
use crate::diagnostic::{Read, Span, limits};

/// A value as a row of tokens. Readers walk it by position, and a position past the end is [`TokenKind::End`].
pub struct Phrase<'a> {
    pub value: Value<'a>,
    tokens: Vec<Token>,
}

impl<'a> Phrase<'a> {
    pub(super) fn new(value: Value<'a>) -> Phrase<'a> {
        let mut tokens = tokenize(value.text);
        while tokens.last().is_some_and(|last| last.kind == TokenKind::Stop) {
            tokens.pop();
        }
        Phrase { value, tokens }
    }

    pub fn len(&self) -> usize {
        self.tokens.len()
    }

    pub fn is_empty(&self) -> bool {
        self.tokens.is_empty()
    }

    pub fn kind(&self, at: usize) -> TokenKind {
        self.tokens.get(at).map_or(TokenKind::End, |token| token.kind)
    }

    /// The kind of the token before `at`; at the start, [`TokenKind::End`].
    pub fn before(&self, at: usize) -> TokenKind {
        self.kind(at.wrapping_sub(1))
    }

    pub fn text(&self, at: usize) -> &'a str {
        self.piece(at).text
    }

    pub fn span(&self, at: usize) -> Span {
        self.piece(at).span()
    }

    #[inline]
    fn piece(&self, at: usize) -> Value<'a> {
        let end = self.value.text.len();
        self.value.slice(self.tokens.get(at).map_or(end..end, |token| token.start as usize..token.end as usize))
    }

    /// The text from the first of these tokens to the last.
    pub fn slice(&self, tokens: Range<usize>) -> Value<'a> {
        let length = self.value.text.len();
        let start = self.tokens.get(tokens.start).map_or(length, |token| token.start as usize);
        let last = self.tokens.get(..tokens.end.min(self.len())).and_then(<[Token]>::last);
        self.value.slice(start..last.map_or(start, |token| (token.end as usize).max(start)))
    }

    /// All the text after the token before `at`.
    pub fn rest(&self, at: usize) -> Value<'a> {
        self.value.from(self.tokens[..at.min(self.len())].last().map_or(0, |token| token.end as usize))
    }

    /// All the text before the token at `at`.
    pub fn up_to(&self, at: usize) -> Value<'a> {
        self.value.slice(0..self.tokens.get(at).map_or(self.value.text.len(), |token| token.start as usize))
    }

    /// Whether nothing stands between this token and the one before.
    pub fn is_glued(&self, at: usize) -> bool {
        matches!((self.tokens.get(at.wrapping_sub(1)), self.tokens.get(at)), (Some(a), Some(b)) if a.end == b.start)
    }

    /// The first position from `at` whose token `is_skipped` doesn't pick.
    pub fn skip(&self, at: usize, is_skipped: impl Fn(TokenKind) -> bool) -> usize {
        (at..self.len()).find(|&next| !is_skipped(self.kind(next))).unwrap_or(self.len().max(at))
    }

    /// The first break from `at`.
    pub fn next_break(&self, at: usize) -> usize {
        self.skip(at, |kind| !kind.is_break())
    }

    pub fn number(&self, at: usize) -> Option<Number> {
        match self.kind(at) {
            TokenKind::Number(number) => Some(number),
            _ => None,
        }
    }

    /// The whole number at `at`, in figures or as a word.
    pub fn whole(&self, at: usize) -> Read<i64> {
        match self.number(at) {
            Some(number) if number.form != Form::Fractional => self.within_limit(at, number.value),
            _ => self.kind(at).number_word().ok_or_else(|| {
                let problem = BAD_VALUE.at(self.span(at), "This needs to be a whole number");
                problem.help("Round it the way you would at the table.").into()
            }),
        }
    }

    /// The size of the number at `at` as a numerator and a denominator: `0.5` and `½` are both a half.
    pub fn fraction(&self, at: usize) -> Read<(i64, i64)> {
        const MOST_DECIMALS: usize = 10;
        let Some(number) = self.number(at).filter(|number| number.form == Form::Fractional) else {
            return Ok((self.whole(at)?.abs(), 1));
        };
        let whole = self.within_limit(at, number.value)?.abs();
        let (above, below) = match (self.text(at).split_once('.'), self.text(at).chars().next_back()) {
            (Some((_, decimals)), _) if decimals.len() > MOST_DECIMALS => {
                return TOO_LARGE
                    .at(self.span(at), "This number has too many decimals")
                    .help("Keep ten at most.")
                    .fail();
            }
            (Some((_, decimals)), _) => (Number::of(decimals).value, 10_i64.pow(decimals.len() as u32)),
            (_, Some('¼')) => (1, 4),
            (_, Some('¾')) => (3, 4),
            (_, Some('⅓')) => (1, 3),
            (_, Some('⅔')) => (2, 3),
            (_, Some('⅛')) => (1, 8),
            _ => (1, 2),
        };
        Ok((whole * below + above, below))
    }

    fn within_limit(&self, at: usize, value: i64) -> Read<i64> {
        if value.abs() <= limits::NUMBER {
            return Ok(value);
        }
        TOO_LARGE.at(self.span(at), "This number is too large").help("Use a number up to 1,000,000.").fail()
    }
}
