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
            let first = tokens.len();
            add_clause(&text[start..end], clauses, &mut tokens);
            for token in &mut tokens[first..] {
                (token.start, token.end) = (token.start + start as u32, token.end + start as u32);
            }
            start = end;
        }
    });
    tokens
}

/// No two names are alike, but their outlines are: with no digit or mark near, the grammar takes one letter as another.
fn add_clause(clause: &str, clauses: &mut Memory<Box<[Token]>>, tokens: &mut Vec<Token>) {
    if let Some(known) = clauses.known(clause) {
        return tokens.extend_from_slice(known);
    }
    let is_plain = |byte: u8| byte.is_ascii_alphabetic() | (byte == b' ') | (byte == b',');
    let is_name = clause.trim_ascii_start().starts_with(|first: char| first.is_ascii_uppercase())
        && clause.bytes().fold(true, |all, byte| all & is_plain(byte));
    if !is_name {
        return clauses.recall(clause, parse, |known| tokens.extend_from_slice(known));
    }
    let outline: String = clause.bytes().map(|byte| if byte >= b'A' { 'a' } else { char::from(byte) }).collect();
    let spelt = |token: &Token| match token.kind {
        TokenKind::Word(_) => {
            Token { kind: TokenKind::Word(Key::of(&clause[token.start as usize..token.end as usize])), ..*token }
        }
        _ => *token,
    };
    clauses.recall(&outline, parse, |known| tokens.extend(known.iter().map(spelt)));
}

fn parse(text: &str) -> Box<[Token]> {
    let tokens = pieces(Rule::phrase, text).filter_map(|(rule, range)| {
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
    });
    tokens.collect()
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn remembered_clauses_give_the_tokens_that_the_grammar_gives() {
        let letters = || ('a'..='z').chain('A'..='Z');
        let pairs =
            letters().flat_map(|first| letters().map(move |second| format!("{first}{second} {second},{first}")));
        for text in pairs.chain(["Dora, d6, 4th level (the Bold), w/ D'Arc, 1,000 HP".to_owned()]) {
            assert_eq!(format!("{:?}", tokenize(&text)), format!("{:?}", parse(&text)), "{text}");
        }
    }
}
