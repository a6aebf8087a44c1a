//! A value's text to tokens.

use std::cell::RefCell;
use std::ops::Range;

use super::grammar::{Rule, pieces};
use super::memory::Memory;
use super::value::is_blank;
use super::{Number, Token, TokenKind};
use crate::words::Key;

thread_local! {
    static CLAUSES: RefCell<Memory<Box<[Token]>>> = const { RefCell::new(Memory::new()) };
}

/// Each clause is read by itself, so that it can be remembered.
pub(super) fn tokenize(text: &str) -> Vec<Token> {
    let mut tokens = Vec::with_capacity(16);
    // Only a link reaches across a comma and a space, or across the space before a bracket.
    let bytes = text.as_bytes();
    let marks = memchr::memchr3_iter(b',', b'(', b'[', bytes).take_while(|&at| bytes[at] != b'[');
    let ends = marks.filter_map(|at| match bytes[at] {
        b',' => (bytes.get(at + 1) == Some(&b' ')).then_some(at + 1),
        _ => (at > 0 && bytes[at - 1] == b' ').then_some(at),
    });
    CLAUSES.with_borrow_mut(|clauses| {
        let mut start = 0;
        for end in ends.chain([text.len()]) {
            let place =
                |token: &Token| Token { start: token.start + start as u32, end: token.end + start as u32, ..*token };
            clauses.recall(
                &text[start..end],
                |clause| parse(clause).collect(),
                |known| tokens.extend(known.iter().map(place)),
            );
            start = end;
        }
    });
    tokens
}

fn parse(text: &str) -> impl Iterator<Item = Token> {
    pieces(Rule::phrase, text).filter_map(move |(rule, range)| {
        let kind = match rule {
            Rule::word if range.len() == 1 && text[range.start..].starts_with("w/") => {
                TokenKind::Word(const { Key::ascii("with") })
            }
            Rule::word => TokenKind::Word(Key::of(&text[range.clone()])),
            Rule::number => TokenKind::Number(Number::of(&text[range.clone()])),
            Rule::dice => TokenKind::Dice,
            _ => mark(text, range.clone())?,
        };
        Some(Token { kind, start: range.start as u32, end: range.end as u32 })
    })
}

/// What a mark means, if anything: emphasis and `[[wiki brackets]]` mean nothing.
fn mark(text: &str, range: Range<usize>) -> Option<TokenKind> {
    let letter = text[range.clone()].chars().next()?;
    let before = text[..range.start].chars().next_back();
    let after = text[range.end..].chars().next();
    let is_between = |test: fn(char) -> bool| before.is_some_and(test) && after.is_some_and(test);
    Some(match letter {
        ',' => TokenKind::Comma,
        ';' => TokenKind::Semicolon,
        '[' | ']' if before == Some(letter) || after == Some(letter) => return None,
        '(' | '[' => TokenKind::Open,
        ')' | ']' => TokenKind::Close,
        '-' | '‑' if is_between(char::is_alphanumeric) => TokenKind::Hyphen,
        '-' | '‐'..='―' | '−' | '|' | '·' | '•' => TokenKind::Dash,
        ':' | '=' => TokenKind::Colon,
        '/' if before == Some('w') && !text[..range.start - 1].ends_with(char::is_alphanumeric) => return None,
        '/' if before == Some('/') || after == Some('/') => TokenKind::Dash,
        '/' | '⁄' => TokenKind::Slash,
        '+' | '&' => TokenKind::Plus,
        '…' if after.is_some() => TokenKind::Dash,
        '.' | '!' | '…' => TokenKind::Stop,
        '"' | '“' | '”' | '„' => TokenKind::Quote,
        '*' if is_between(|side| side.is_ascii_digit()) || is_between(is_blank) => TokenKind::Other('*'),
        '*' | '_' | '`' | '\'' | '‘' | '’' => return None,
        _ if is_blank(letter) => return None,
        _ => TokenKind::Other(letter),
    })
}
