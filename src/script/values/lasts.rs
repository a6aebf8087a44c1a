use std::fmt;
use std::sync::LazyLock;

use super::{Time, UNITS};
use crate::diagnostic::Read;
use crate::diagnostic::errors::BAD_VALUE;
use crate::syntax::{Lexicon, Phrase, TokenKind, Value};
use crate::words::keys;

/// How long an effect lasts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Lasts {
    Instant,
    Permanent,
    For(Time),
    Concentrating,
    /// `until dawn`, `one battle`: the GM ends it.
    Open(String),
}

static KEYWORDS: LazyLock<Lexicon<bool>> = LazyLock::new(|| {
    Lexicon::new([
        ("instant | instantaneous | instantly | immediate | momentary | moment", false),
        ("permanent | permanently | forever | for ever | for good | perm | eternal", true),
    ])
});

impl Lasts {
    pub fn read(value: Value<'_>) -> Read<Lasts> {
        Lasts::of(&value.phrase())
    }

    /// Whether the value says more than the time that is read from it, as `1 hour or until dawn` does.
    pub fn has_remark(value: Value<'_>) -> bool {
        let phrase = value.phrase();
        let keyword = || Some(KEYWORDS.at(&phrase, phrase.skip(0, TokenKind::is_small))?.1);
        let end = Time::at(&phrase, 0).ok().flatten().map(|(_, end)| end).or_else(keyword);
        end.is_some_and(|end| end < phrase.len()) && !matches!(Lasts::of(&phrase), Ok(Lasts::Open(_)))
    }

    pub fn of(phrase: &Phrase<'_>) -> Read<Lasts> {
        let value = phrase.value;
        let open = || Ok(Lasts::Open(value.text.trim_end_matches('.').to_owned()));
        let is_until = |kind: TokenKind| kind.is(keys!["until", "till", "til", "unless", "while", "or"]);
        let ends =
            |at: usize| phrase.kind(at).is_break() || is_until(phrase.kind(at)) || phrase.kind(at) == TokenKind::Stop;
        if phrase.kind(0).is(keys!["degree"]) && UNITS.at(phrase, 1).is_some() {
            let problem = BAD_VALUE.at(value.span(), "This system has no Success Degree to set the time");
            return problem.help("Give the time itself, as in `Lasts: 8 hours`.").fail();
        }
        if is_until(phrase.kind(0)) {
            return open();
        }
        let first = phrase.skip(0, TokenKind::is_small);
        if let Some((is_permanent, _)) = KEYWORDS.at(phrase, first).filter(|(_, end)| ends(*end)) {
            return Ok(if is_permanent { Lasts::Permanent } else { Lasts::Instant });
        }
        let time = Time::at(phrase, 0)?;
        let is_plain = time.is_none_or(|(_, end)| phrase.kind(end) != TokenKind::End);
        if let Some(problem) = is_plain.then(|| Time::near_miss(phrase)).flatten() {
            return problem.fail();
        }
        if let Some((time, end)) = time.filter(|(_, end)| ends(*end)) {
            // `3 days, or 6 days on a holy day` is for the GM to end.
            let is_other_time = |at: usize| {
                let (before, kind) = (phrase.before(at), phrase.kind(at));
                let is_time = || matches!(Time::at(phrase, at), Ok(Some(_)));
                kind.is(keys!["per"])
                    || (before.is(keys!["or"]) && (kind.is_figure() || is_time()))
                    || (matches!(before, TokenKind::Comma | TokenKind::Dash | TokenKind::Semicolon)
                        && kind.is_figure()
                        && is_time())
            };
            return if (end..phrase.len()).any(is_other_time) { open() } else { Ok(Lasts::For(time)) };
        }
        let keyword = KEYWORDS.slip(phrase.text(first)).filter(|_| KEYWORDS.at(phrase, first).is_none());
        if let Some(meant) = keyword.or_else(|| crate::words::is_slip(phrase.text(first), "until").then_some("until")) {
            let problem = BAD_VALUE.at(phrase.span(first), format!("I don't know `{}`", phrase.text(first)));
            return problem.did_you_mean(meant).fail();
        }
        // `8`, `2d6 hours` and `thirty days` are tries at a time, and the clock would never end them.
        let amount_end = phrase.skip(first, |kind| {
            !kind.is_word() || kind.is_small() || kind.is_quantity() || kind.number_word().is_some()
        });
        let is_vague = phrase.kind(first).is(keys!["few", "several", "some", "many", "couple"]);
        let ends_in_unit = UNITS.at(phrase, amount_end).is_some_and(|(_, end)| ends(end));
        if (amount_end == phrase.len() || ends_in_unit) && !is_vague {
            return Time::unreadable(value).fail();
        }
        open()
    }
}

impl fmt::Display for Lasts {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Lasts::Instant => out.write_str("instant"),
            Lasts::Permanent => out.write_str("permanent"),
            Lasts::For(time) => time.fmt(out),
            Lasts::Concentrating => out.write_str("while concentrating"),
            Lasts::Open(words) => out.write_str(words),
        }
    }
}
