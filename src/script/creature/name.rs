//! Where a creature's count and name begin and end. Names never swallow a count.

use std::borrow::Cow;
use std::ops::Range;

use super::part::{Part, Parts};
use crate::diagnostic::errors::{AMBIGUOUS_COUNT, BAD_VALUE, OUT_OF_RANGE};
use crate::diagnostic::{Diagnostic, Read};
use crate::script::Roster;
use crate::syntax::{Form, Phrase, TokenKind, Value};
use crate::words::{Key, keys};

pub(super) struct Names<'p, 'a> {
    pub parts: Parts<'p, 'a>,
    pub roster: Option<&'p Roster<'a>>,
}

impl<'a> Names<'_, 'a> {
    /// Whether a count starts at `at`, and something to count follows it. `a` and `an` are counts too.
    pub fn is_count(&self, at: usize) -> bool {
        let (phrase, kind) = (self.parts.phrase, self.parts.phrase.kind(at));
        let is_amount = kind.is_figure() || kind.is(keys!["a", "an"]) || kind.is_quantity() || kind == TokenKind::Dice;
        is_amount && !phrase.kind(at + 1).is_break() && !phrase.number(at).is_some_and(|number| number.is_signed)
    }

    /// The count at `at`, and the position after it: `12`, `12x`, `six`, `a dozen`.
    pub fn count(&self, at: usize) -> Read<Option<(usize, usize)>> {
        let (phrase, kind) = (self.parts.phrase, self.parts.phrase.kind(at));
        let is_dozen = |at: usize| phrase.kind(at).is(keys!["dozen"]);
        let (count, end) = match kind {
            _ if is_dozen(at) => (12, at + 1),
            _ if kind.is(keys!["half"]) && phrase.kind(at + 1).is_article() && is_dozen(at + 2) => (6, at + 3),
            _ if kind.is(keys!["half"]) && is_dozen(at + 1) => (6, at + 2),
            _ if kind.is(keys!["halfdozen"]) => (6, at + 1),
            _ if self.parts.at(at).is_some() => return Ok(None),
            TokenKind::Number(number) if number.form == Form::Ordinal => return Ok(None),
            TokenKind::Number(_)
                if phrase.is_glued(at + 1) && !phrase.kind(at + 1).is_times() && !phrase.kind(at + 1).is_word() =>
            {
                return Ok(None);
            }
            _ if !kind.is_number() && kind.number_word().is_none() => return Ok(None),
            _ if is_dozen(at + 1) => (phrase.whole(at)? * 12, at + 2),
            _ if kind.is_word() && self.is_capital(at + 1) => return capital_after_number(phrase, at).fail(),
            _ => (phrase.whole(at)?, at + 1),
        };
        let end = phrase.skip(end, |kind| kind.is_times() || kind.is(keys!["of", "the"]));
        Ok(Some((checked_count(phrase, at, count)?, end)))
    }

    /// In a line that is all capitals, a capital says nothing, and `each` shows that a count is meant.
    fn is_capital(&self, at: usize) -> bool {
        let phrase = self.parts.phrase;
        let is_shouted = || {
            !phrase.value.text.contains(char::is_lowercase)
                && (at..phrase.len()).take(24).any(|at| matches!(self.parts.at(at), Some((Part::Each, _))))
        };
        phrase.text(at).starts_with(char::is_uppercase) && !is_shouted()
    }

    /// The longest roster name that starts at `start`: its place in the roster, and the position after it.
    pub fn in_roster(&self, start: usize) -> Option<(usize, usize)> {
        let (phrase, roster) = (self.parts.phrase, self.roster.filter(|roster| !roster.characters.is_empty())?);
        let (mut key, mut keyed, has_article) = (Key::EMPTY, 0, phrase.kind(start).is_article());
        let texts = (start + 1..=phrase.len()).map(|end| (end, phrase.slice(start..end).text));
        let ends = texts.take_while(|(_, text)| roster.could_name(text.len())).filter_map(|(end, text)| {
            (key, keyed) = (key.then(&text[keyed..]), text.len());
            (has_article || roster.has_key(key)).then_some(end)
        });
        let can_end = |&end: &usize| {
            let kind = phrase.kind(end);
            let is_joint = kind.is_break() || kind.is_and() || matches!(kind, TokenKind::Colon | TokenKind::Slash);
            // `Bob the Fighter` is a name of its own, even with `Bob` in the roster.
            let is_part =
                || self.parts.after_lead_in(end).is_some_and(|(part, ..)| part == end || self.parts.ends_name(part));
            is_joint || is_part()
        };
        ends.filter(can_end).filter_map(|end| Some((roster.find(phrase.slice(start..end).text)?, end))).last()
    }

    /// Where a name that is in no roster ends.
    pub fn end(&self, start: usize) -> usize {
        let phrase = self.parts.phrase;
        let (mut at, mut lead_in_end) = (start, start);
        loop {
            let kind = phrase.kind(at);
            let is_next_creature = || kind.is_and() && (self.is_count(at + 1) || self.in_roster(at + 1).is_some());
            lead_in_end = phrase.skip(at.max(lead_in_end), |kind| Parts::is_lead_in(kind) || kind.is_and());
            let is_part = |next: usize| self.parts.ends_name(next);
            match kind {
                TokenKind::Quote => at = (phrase.skip(at + 1, |kind| kind != TokenKind::Quote) + 1).min(phrase.len()),
                TokenKind::Colon => return at,
                TokenKind::Slash if !phrase.is_glued(at) => return at,
                TokenKind::Other('#') if phrase.kind(at + 1).is_number() => at += 2,
                _ if kind.is_break() || is_part(at) || is_next_creature() => return at,
                _ if lead_in_end > at && at > start && is_part(lead_in_end) => return at,
                _ => at = lead_in_end.max(at + 1).min(self.next_and(at + 1, lead_in_end)),
            }
        }
    }

    fn next_and(&self, from: usize, before: usize) -> usize {
        (from..before).find(|&at| self.parts.phrase.kind(at).is_and()).unwrap_or(usize::MAX)
    }

    /// Refuses a name that may hide a count, unless it is in quotes.
    pub fn check(&self, tokens: Range<usize>) -> Read<()> {
        let phrase = self.parts.phrase;
        let name = phrase.slice(tokens.clone());
        let mut is_quoted = false;
        for at in tokens.clone() {
            let kind = phrase.kind(at);
            is_quoted ^= kind == TokenKind::Quote;
            let (message, mend) = match kind {
                _ if is_quoted => continue,
                TokenKind::Number(_) if phrase.before(at) == TokenKind::Other('#') => continue,
                _ if kind.is_and() => ("is one name or two", "give each its own line, starting with `- `"),
                TokenKind::Dice => {
                    ("is a name or a number still to be rolled", "roll it, and write the count in figures")
                }
                _ if kind.is_figure() || kind.is_quantity() || is_compound_number(phrase.text(at)) => {
                    ("is a name or a count", "start with the count in figures, as in `6 goblins`")
                }
                _ => continue,
            };
            let problem =
                AMBIGUOUS_COUNT.at(name.span(), format!("I can't tell whether `{}` {message}", name.clipped()));
            let problem = problem
                .help(format!("If it is one name, put it in double quotes: `\"{}\"`. If not, {mend}.", name.clipped()));
            return problem.guess(name.span(), format!("\"{}\"", name.text)).fail();
        }
        if is_quoted {
            return BAD_VALUE
                .at(name.span(), "This quote is never closed")
                .help("Put a `\"` after the name too. A `#` with a space on each side starts a comment.")
                .fail();
        }
        Ok(())
    }
}

pub(super) fn checked_count(phrase: &Phrase<'_>, at: usize, count: i64) -> Read<usize> {
    usize::try_from(count).ok().filter(|&count| count > 0).ok_or_else(|| {
        let problem = OUT_OF_RANGE.at(phrase.span(at), "A group has at least one member");
        problem.help("Write 1 or more, or `none` for the whole line.").into()
    })
}

fn capital_after_number(phrase: &Phrase<'_>, at: usize) -> Diagnostic {
    let name = phrase.slice(at..phrase.next_break(at));
    let counted = format!(
        "{} {}",
        phrase.kind(at).number_word().unwrap_or(1),
        phrase.slice(at + 1..phrase.next_break(at)).clipped()
    );
    AMBIGUOUS_COUNT
        .at(name.span(), format!("I can't tell whether `{}` is a name or a count", name.clipped()))
        .help(format!("For a count, write `{counted}`. For a name, put it in double quotes: `\"{}\"`.", name.clipped()))
}

/// `twenty-five`
fn is_compound_number(word: &str) -> bool {
    let is_number = |part: &str| {
        let kind = TokenKind::Word(Key::of(part));
        kind.number_word().is_some() || kind.is_quantity()
    };
    word.contains('-') && word.split('-').all(is_number)
}

/// A name as it is shown: without the quotes around it, wiki brackets or emphasis.
pub(super) fn shown(name: Value<'_>) -> Cow<'_, str> {
    const QUOTES: [char; 4] = ['"', '“', '”', '„'];
    let inside = name.text.strip_prefix(QUOTES).and_then(|rest| rest.strip_suffix(QUOTES));
    let text = inside.filter(|inside| !inside.contains(QUOTES)).map_or(name.text, str::trim);
    if text.contains(['[', ']', '*']) {
        return Cow::Owned(text.replace("[[", "").replace("]]", "").replace("**", ""));
    }
    Cow::Borrowed(text)
}
