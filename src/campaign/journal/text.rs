//! Names and notes as a journal spells them: as they are, or in quotes where that would read back as something else.

use std::fmt::Write;

use super::Text;
use crate::syntax::Value;

fn needs_escape(letter: char) -> bool {
    letter.is_control() || matches!(letter, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Text that has the rest of its line.
pub fn prose(text: &str) -> Text<'_> {
    let is_bare = |text: &str| !text.is_empty() && Value::of_file(0, text).trim().text == text;
    let starts_comment = |(at, _): (usize, &str)| !text[at + 1..].starts_with(char::is_alphanumeric);
    let is_plain = is_bare(text)
        && !text.starts_with(['"', '“'])
        && !text.contains(needs_escape)
        && !text.match_indices('#').any(starts_comment);
    if is_plain { text.into() } else { quoted(text).into() }
}

/// Text that a comma ends.
pub fn name(text: &str) -> Text<'_> {
    if text.contains(',') { quoted(text).into() } else { prose(text) }
}

pub fn quoted(text: &str) -> String {
    let mut out = String::from('"');
    for letter in text.chars() {
        let _ = match letter {
            '"' | '\\' | '#' => write!(out, "\\{letter}"),
            '\n' => out.write_str("\\n"),
            _ if needs_escape(letter) => write!(out, "\\u{{{:x}}}", u32::from(letter)),
            _ => out.write_char(letter),
        };
    }
    out + "\""
}

/// What is in the quotes that `value` starts with, and what follows them.
fn unquoted(value: Value<'_>) -> Option<(String, Value<'_>)> {
    let mut letters = value.text.chars();
    let opening = letters.next().filter(|first| matches!(first, '"' | '“'))?;
    let mut text = String::new();
    loop {
        text.push(match letters.next()? {
            '"' => break,
            '”' if opening == '“' => break,
            '\\' => match letters.next()? {
                'n' => '\n',
                'u' => {
                    let (digits, rest) = letters.as_str().strip_prefix('{')?.split_once('}')?;
                    letters = rest.chars();
                    char::from_u32(u32::from_str_radix(digits, 16).ok()?)?
                }
                letter @ ('"' | '\\' | '#') => letter,
                _ => return None,
            },
            letter => letter,
        });
    }
    Some((text, value.from(value.text.len() - letters.as_str().len()).trim()))
}

/// The text in quotes, if that is all of the value.
pub fn read_quoted(value: Value<'_>) -> Option<String> {
    unquoted(value).filter(|(_, rest)| rest.text.is_empty()).map(|(text, _)| text)
}

pub fn read_prose(value: Value<'_>) -> Text<'_> {
    read_quoted(value).map_or(value.text.into(), Text::Owned)
}

/// What stands before the first comma, and after it.
pub fn split_comma(value: Value<'_>) -> (Value<'_>, Value<'_>) {
    let comma = value.text.bytes().position(|byte| byte == b',').unwrap_or(value.text.len());
    (value.slice(0..comma).trim(), value.from(value.text.len().min(comma + 1)).trim())
}

/// The name that `value` starts with, and what follows its comma.
pub fn read_name(value: Value<'_>) -> Option<(Text<'_>, Value<'_>)> {
    if let Some((name, rest)) = unquoted(value)
        && let (gap, rest) = split_comma(rest)
        && gap.text.is_empty()
    {
        return Some((name.into(), rest));
    }
    let (name, rest) = split_comma(value);
    (!name.text.is_empty()).then_some((name.text.into(), rest))
}

/// What follows `word` at the start of the value, in any letter case.
pub fn after_word<'a>(value: Value<'a>, word: &str) -> Option<Value<'a>> {
    value.text.get(..word.len()).filter(|start| start.eq_ignore_ascii_case(word))?;
    let rest = value.from(word.len());
    (!rest.text.starts_with(char::is_alphanumeric)).then(|| rest.trim())
}
