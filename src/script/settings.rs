//! The values that rituals and campaigns share: `System`, `Rule`, `Allow` and `Audience`.

use std::sync::LazyLock;

use super::values::one_keyword;
use super::{Dialect, HouseRule, Language};
use crate::diagnostic::errors::{BAD_VALUE, WRONG_SYSTEM};
use crate::diagnostic::{Code, Read, Severity};
use crate::syntax::{Lexicon, TokenKind, Value};
use crate::words::phrasing::one_of_quoted;
use crate::words::{Key, Speller, nearest};

/// Who may see a ritual or a character.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Audience {
    #[default]
    Gm,
    Players,
}

impl Audience {
    /// As an `Audience` line says it.
    pub fn name(self) -> &'static str {
        match self {
            Audience::Gm => "GM",
            Audience::Players => "players",
        }
    }
}

static AUDIENCES: LazyLock<Lexicon<Audience>> = LazyLock::new(|| {
    Lexicon::new([
        ("GM | GM only | DM | DM only | game master | referee | storyguide | secret | hidden", Audience::Gm),
        ("players | player | everyone | public", Audience::Players),
    ])
});

pub(super) fn audience(value: Value<'_>) -> Read<Audience> {
    if value.says_nothing(false) { Ok(Audience::Gm) } else { one_keyword(value, &AUDIENCES, &[]) }
}

/// The system that a value names, however it is spaced and whatever words stand around it.
pub(super) fn system(value: Value<'_>, language: &Language) -> Read<&'static Dialect> {
    const MOST_WORDS: usize = 4;
    let named = |key: Key| language.system_names.iter().find(|(name, _)| *name == key).map(|(_, dialect)| *dialect);
    if let Some(dialect) = named(Key::of(value.text)) {
        return Ok(dialect);
    }
    let words: Vec<&str> = value.words().map(|word| word.text).collect();
    let runs = (0..words.len()).flat_map(|start| {
        words[start..].iter().take(MOST_WORDS).scan(Key::EMPTY, |key, word| {
            *key = key.then(word);
            Some(*key)
        })
    });
    let mut found = runs.filter_map(named);
    let names = || language.dialects.iter().map(|dialect| dialect.name);
    match found.next() {
        Some(first) if found.all(|other| other == first) => Ok(first),
        Some(_) => BAD_VALUE.at(value.span(), "This names more than one system").help("Keep the one you play.").fail(),
        None => {
            let problem = BAD_VALUE.at(value.span(), format!("I don't know the system `{}`", value.clipped()));
            match nearest(value.text, names()) {
                Some(meant) => problem.did_you_mean(meant).fail(),
                None => problem.help(format!("Write {}.", one_of_quoted(names()))).fail(),
            }
        }
    }
}

/// The items of a list that is parted by commas or `and`.
pub(super) fn items(value: Value<'_>) -> Vec<Value<'_>> {
    let mut items = Vec::new();
    for mut piece in value.split(|letter| matches!(letter, ',' | ';' | '&')) {
        while let Some(and) = piece.split(char::is_whitespace).find(|word| word.text.eq_ignore_ascii_case("and")) {
            let at = (and.span().start - piece.span().start) as usize;
            items.push(piece.slice(0..at).trim());
            piece = piece.from(at + and.text.len()).trim();
        }
        items.push(piece);
    }
    items.retain(|item| !item.text.is_empty());
    items
}

fn key_without_small_words(text: &str) -> Key {
    let words = text.split_whitespace().filter(|word| !TokenKind::Word(Key::of(word)).is_article());
    words.fold(Key::EMPTY, Key::then)
}

/// The rule of `dialect` that `item` names. Two systems may each have a rule of one name.
pub(super) fn rule_in(item: Value<'_>, dialect: &Dialect) -> Option<&'static HouseRule> {
    let key = key_without_small_words(item.text);
    dialect.rules.iter().copied().find(|rule| rule.spellings().any(|spelling| key_without_small_words(spelling) == key))
}

/// Why `item` is no rule of `dialect` or, in a campaign, of any.
pub(super) fn unknown_rule<T>(item: Value<'_>, dialect: Option<&'static Dialect>, language: &Language) -> Read<T> {
    let in_play = language.dialects.iter().filter(|other| dialect.is_none_or(|dialect| dialect == **other));
    let rules: Vec<&'static HouseRule> = in_play.flat_map(|dialect| dialect.rules).copied().collect();
    let choices = match rules.is_empty() {
        true => "This system has no house rules, so remove it.".to_owned(),
        false => format!("The house rules here are {}.", one_of_quoted(rules.iter().map(|rule| rule.name))),
    };
    if let (Some(owner), Some(here)) = (language.dialects.iter().find(|other| rule_in(item, other).is_some()), dialect)
    {
        let message =
            format!("`{}` is a house rule of {}, and this ritual is {}", item.clipped(), owner.name, here.name);
        return WRONG_SYSTEM.at(item.span(), message).help(choices).fail();
    }
    let problem = BAD_VALUE.at(item.span(), format!("I don't know the house rule `{}`", item.clipped()));
    let spelt = rules.iter().flat_map(|rule| rule.spellings().map(|spelling| (spelling, rule.name)));
    match Speller::new(spelt).nearest(item.text) {
        Some(meant) => problem.did_you_mean(meant).fail(),
        None => problem.help(choices).fail(),
    }
}

/// Each code once, since every warning is held against them.
pub(super) fn distinct(codes: impl IntoIterator<Item = &'static Code>) -> Vec<&'static Code> {
    let mut distinct = Vec::new();
    codes.into_iter().for_each(|code| distinct.extend((!distinct.contains(&code)).then_some(code)));
    distinct
}

/// The warnings that an `Allow` line names.
pub(super) fn allowed<'a>(value: Value<'a>, language: &'a Language) -> impl Iterator<Item = Read<&'static Code>> {
    let code_of = |text: &str| language.codes().find(|code| Key::of(code.name) == Key::of(text));
    // Codes may be parted by spaces alone, and a code may be typed with spaces for its dashes.
    let each_code =
        move |item: Value<'a>| match item.split(char::is_whitespace).all(|word| code_of(word.text).is_some()) {
            true => item.split(char::is_whitespace).collect(),
            false => vec![item],
        };
    items(value).into_iter().flat_map(each_code).map(move |item| match code_of(item.text) {
        Some(code) if code.severity == Severity::Warning => Ok(code),
        Some(code) => {
            let problem =
                BAD_VALUE.at(item.span(), format!("`{}` is an error, and errors can't be silenced", code.name));
            problem.help("Remove it from this line, and mend what it reports.").fail()
        }
        None => {
            let warnings = language.codes().filter(|code| code.severity == Severity::Warning).map(|code| code.name);
            let problem = BAD_VALUE.at(item.span(), format!("I don't know the warning `{}`", item.clipped()));
            match nearest(item.text, warnings) {
                Some(meant) => problem.did_you_mean(meant).fail(),
                None => problem.help("`rite explain codes` lists them.").fail(),
            }
        }
    })
}
