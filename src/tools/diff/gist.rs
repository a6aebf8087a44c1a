//! What a value says, without its layout.

use crate::dice::Expression;
use crate::syntax::{TokenKind, Value};
use crate::words::fold_name;

/// Prose, however it is spaced and whichever quotes it has.
pub fn of_prose(text: &str) -> String {
    text.split_whitespace().collect::<Vec<&str>>().join(" ").replace(['‘', '’'], "'").replace(['“', '”'], "\"")
}

/// A row of an outline, whose parts may come in any order.
pub fn of_row(text: &str) -> String {
    let parts = text.split(", ").flat_map(|part| part.split(" and "));
    let mut parts: Vec<String> = parts.map(|part| words(part, true).join(" ")).collect();
    parts.sort_unstable();
    parts.join(",")
}

fn unordered(mut words: Vec<String>) -> String {
    words.sort_unstable();
    words.join(" ")
}

/// The words of a value in no order. Where there are several numbers, each stays with the words of its own part.
pub fn of_value(text: &str, is_signed: bool) -> String {
    let all = words(text, is_signed);
    if all.iter().filter(|word| has_digit(word)).count() < 2 {
        return unordered(all);
    }
    unordered(text.split(';').flat_map(|part| part.split(", ")).map(|part| unordered(words(part, is_signed))).collect())
}

pub fn has_digit(text: &str) -> bool {
    text.contains(|letter: char| letter.is_ascii_digit())
}

/// The words, numbers and dice of a value, without case, punctuation or small words.
pub fn words(text: &str, is_signed: bool) -> Vec<String> {
    let phrase = Value::of_file(0, text).phrase();
    let (mut words, mut at) = (Vec::new(), 0);
    while at < phrase.len() {
        let (kind, typed) = (phrase.kind(at), phrase.text(at));
        if let Some((dice, end)) = (kind == TokenKind::Dice).then(|| Expression::read(&phrase, at).ok()).flatten() {
            words.push(dice.to_string());
            at = end;
            continue;
        }
        at += 1;
        words.extend(match kind {
            TokenKind::Number(_) => {
                Some(fold_name(typed).trim_start_matches(['+', if is_signed { '+' } else { '-' }]).replace(',', ""))
            }
            TokenKind::Word(_) if kind.is_small() => None,
            TokenKind::Word(_) | TokenKind::Dice => Some(fold_name(typed).replace('\'', "")),
            _ => None,
        });
    }
    words
}
