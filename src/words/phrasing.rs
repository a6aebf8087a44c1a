//! Small pieces of English for traces and messages.

use std::fmt::Display;

pub const SMALL_NUMBERS: [&str; 21] = [
    "zero",
    "one",
    "two",
    "three",
    "four",
    "five",
    "six",
    "seven",
    "eight",
    "nine",
    "ten",
    "eleven",
    "twelve",
    "thirteen",
    "fourteen",
    "fifteen",
    "sixteen",
    "seventeen",
    "eighteen",
    "nineteen",
    "twenty",
];

/// `1 hour`, `3 hours`
pub fn counted<N: Display + PartialEq + From<u8>>(count: N, noun: &str) -> String {
    let ending = if count == N::from(1) { "" } else { "s" };
    format!("{count} {noun}{ending}")
}

/// `eleven`, but `40`
pub fn spelt(number: usize) -> String {
    SMALL_NUMBERS.get(number).map_or_else(|| number.to_string(), |word| (*word).to_owned())
}

/// `a, b and c`
pub fn all_of(items: impl IntoIterator<Item = impl Display>) -> String {
    series(items, "and")
}

/// `a, b or c`
pub fn one_of(items: impl IntoIterator<Item = impl Display>) -> String {
    series(items, "or")
}

/// `` `a`, `b` or `c` ``
pub fn one_of_quoted(items: impl IntoIterator<Item = impl Display>) -> String {
    one_of(items.into_iter().map(|item| format!("`{item}`")))
}

fn series(items: impl IntoIterator<Item = impl Display>, last_joint: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        Some((last, others)) if !others.is_empty() => format!("{} {last_joint} {last}", others.join(", ")),
        _ => items.concat(),
    }
}

/// The first few items, then how many more there are.
pub fn first_few(items: impl ExactSizeIterator<Item = String>, shown: usize) -> Vec<String> {
    let shown = if items.len() == shown + 1 { shown + 1 } else { shown };
    let more = items.len().checked_sub(shown).filter(|&more| more > 0);
    items.take(shown).chain(more.map(|more| format!("{more} more"))).collect()
}

/// A term of a sum, with its sign: ` + 2`, ` - 1`
pub fn term(amount: i64) -> String {
    format!(" {} {}", if amount < 0 { '-' } else { '+' }, amount.unsigned_abs())
}

pub fn capitalized(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().map(|first| first.to_uppercase().chain(letters).collect()).unwrap_or_default()
}

/// A user's text, cut to a length that a message can quote.
pub fn clipped(text: &str) -> String {
    const LONGEST: usize = 60;
    text.char_indices().nth(LONGEST).map_or_else(|| text.to_owned(), |(at, _)| format!("{}…", &text[..at]))
}

/// Ascending numbers as ranges: `1-4, 9`
pub fn ranges(numbers: impl IntoIterator<Item = i64>) -> String {
    let mut runs: Vec<(i64, i64)> = Vec::new();
    for number in numbers {
        match runs.last_mut() {
            Some((_, last)) if *last + 1 == number => *last = number,
            _ => runs.push((number, number)),
        }
    }
    let shown =
        runs.iter().map(|(first, last)| if first == last { first.to_string() } else { format!("{first}-{last}") });
    shown.collect::<Vec<_>>().join(", ")
}
