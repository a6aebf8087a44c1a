//! What a value says, without its layout.

use crate::dice::Expression;
use crate::script::creature::{Creature, Marked, Score, StatKind};
use crate::syntax::{TokenKind, Value};
use crate::words::fold_name;

/// Prose, however it is spaced and whichever quotes it has.
pub fn of_prose(text: &str) -> String {
    text.split_whitespace().collect::<Vec<&str>>().join(" ").replace(['‘', '’'], "'").replace(['“', '”'], "\"")
}

/// A row of an outline, whose parts may come in any order.
pub fn of_row(text: &str) -> String {
    unordered(words(text, true))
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

/// A creature's class and the stats that some rule uses, each with its name.
pub fn stats(creature: &Creature<'_>) -> Vec<(&'static str, String)> {
    let is_used = |score: &&Score| !matches!(score.stat.kind, StatKind::Unused | StatKind::UnusedWords);
    let stat = |score: &Score| {
        let now = if score.now == score.full { String::new() } else { format!("{}/", score.now) };
        let (pips, in_all) =
            (if score.has_pips { " and pips" } else { "" }, if score.is_in_all { " in all" } else { "" });
        (score.stat.name, format!("{now}{}{pips}{in_all}", score.text()))
    };
    let class = creature.class.filter(|class| !class.is_implied).map(|class| ("class", class.name.to_lowercase()));
    class.into_iter().chain(creature.scores.iter().filter(is_used).map(stat)).collect()
}

pub fn mark(marked: &Marked) -> String {
    let (stat, number) = (marked.stat.map(|stat| stat.name.to_owned()), marked.number.map(|number| number.to_string()));
    [marked.mark.name.to_owned()].into_iter().chain(stat).chain(number).collect::<Vec<String>>().join(" ")
}

/// All that is known of a creature but its name: `cleric`, `level 4`, `pays 2`.
pub fn parts(creature: &Creature<'_>) -> Vec<String> {
    let stat = |(name, figure): (&str, String)| match name {
        "class" => figure,
        // A unit, such as HP, follows its figure.
        _ if name.chars().all(char::is_uppercase) => format!("{figure} {name}"),
        _ => format!("{name} {figure}"),
    };
    stats(creature).into_iter().map(stat).chain(creature.marks.iter().map(mark)).collect()
}
