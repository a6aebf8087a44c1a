use smallvec::SmallVec;

use crate::diagnostic::errors::BAD_VALUE;
use crate::diagnostic::{Diagnostic, Read, Span};
use crate::syntax::{Lexicon, Phrase, TokenKind, Value};
use crate::words::phrasing::one_of_quoted;
use crate::words::{Key, keys};

pub const ON_REMARKS: &str = "A remark changes no figure, and goes in brackets without numbers.";

#[derive(Clone, Copy, Debug)]
pub struct Keyword<T> {
    pub meaning: T,
    pub span: Span,
}

/// The keywords from `start` on. Small words, `idle` words and remarks mean nothing; any other word is an error.
pub fn keywords<T: Copy>(
    phrase: &Phrase<'_>,
    start: usize,
    lexicon: &Lexicon<T>,
    idle: &[Key],
) -> Read<SmallVec<[Keyword<T>; 3]>> {
    let mut found: SmallVec<[Keyword<T>; 3]> = SmallVec::new();
    let mut at = start;
    while at < phrase.len() {
        if let Some((meaning, end)) = lexicon.at(phrase, at) {
            found.push(Keyword { meaning, span: phrase.slice(at..end).span() });
            at = end;
            continue;
        }
        let kind = phrase.kind(at);
        let remark_end = match kind {
            TokenKind::Open => Some(phrase.skip(at + 1, |kind| !matches!(kind, TokenKind::Close | TokenKind::Open))),
            TokenKind::Dash if !found.is_empty() => Some(phrase.skip(at + 1, |kind| kind != TokenKind::Dash)),
            _ => None,
        };
        let is_small = kind.is_small()
            || kind.is_and()
            || kind.is_times()
            || kind.is(keys!["one"])
            || kind.is(idle)
            || phrase.text(at) == "1";
        at = match remark_end.filter(|&end| is_remark(phrase, at + 1..end, lexicon, |_| true)) {
            Some(end) => end,
            None if is_small || !matches!(kind, TokenKind::Word(_) | TokenKind::Number(_) | TokenKind::Dice) => at + 1,
            None => return unknown(phrase.slice(at..at + 1), lexicon).fail(),
        };
    }
    Ok(found)
}

/// Whether these tokens hold no number, no keyword that `counts`, and no slip of one.
pub fn is_remark<T: Copy>(
    phrase: &Phrase<'_>,
    tokens: std::ops::Range<usize>,
    lexicon: &Lexicon<T>,
    counts: impl Fn(T) -> bool,
) -> bool {
    // Only a word that stands alone is taken for a slip: in a sentence it is more likely just a word.
    let is_slip = tokens.len() == 1
        && lexicon.slip(phrase.text(tokens.start)).is_some()
        && lexicon.at(phrase, tokens.start).is_none();
    !is_slip
        && tokens.into_iter().all(|at| {
            let kind = phrase.kind(at);
            let is_amount = kind.is_number()
                || kind == TokenKind::Dice
                || kind.is_quantity()
                || kind.number_word().is_some_and(|number| number > 1);
            !is_amount && !lexicon.at(phrase, at).is_some_and(|(meaning, _)| counts(meaning))
        })
}

/// A value that is one keyword.
pub fn one_keyword<T: Copy + PartialEq>(value: Value<'_>, lexicon: &Lexicon<T>, idle: &[Key]) -> Read<T> {
    let found = keywords(&value.phrase(), 0, lexicon, idle)?;
    let Some(first) = found.first() else { return unknown(value, lexicon).fail() };
    match found.iter().find(|other| other.meaning != first.meaning) {
        None => Ok(first.meaning),
        Some(second) => {
            let problem =
                BAD_VALUE.at(second.span, "Only one of these can apply").also(first.span, "this says otherwise");
            problem.help("Keep the one you want.").fail()
        }
    }
}

pub fn unknown_word(word: Value<'_>) -> Diagnostic {
    BAD_VALUE.at(word.span(), format!("I don't know what `{}` means here", word.clipped()))
}

fn unknown<T: Copy>(word: Value<'_>, lexicon: &Lexicon<T>) -> Diagnostic {
    let problem = unknown_word(word);
    match lexicon.nearest(word.text) {
        Some(meant) => problem.did_you_mean(meant),
        None => {
            let choices = one_of_quoted(lexicon.choices().map(|(spelling, _)| spelling));
            problem.help(format!("This line takes {choices}. {ON_REMARKS}"))
        }
    }
}
