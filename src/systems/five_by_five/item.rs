//! The item that a spell makes.

use super::labels::MAKES;
use crate::diagnostic::Read;
use crate::diagnostic::errors::BAD_VALUE;
use crate::syntax::{TokenKind, Value};
use crate::words::{is_slip, keys, without_article};

pub struct Makes<'a> {
    pub name: &'a str,
    pub is_charged: bool,
}

impl<'a> Makes<'a> {
    pub fn read(value: Value<'a>) -> Read<Makes<'a>> {
        let phrase = value.phrase();
        let quoted_end =
            if phrase.kind(0) == TokenKind::Quote { phrase.skip(1, |kind| kind != TokenKind::Quote) + 1 } else { 0 };
        let is_charge = |at: usize| phrase.kind(at).is(keys!["charged", "charges", "charge", "uses"]);
        let mut keywords = (quoted_end..phrase.len())
            .filter(|&at| is_charge(at) || is_slip(phrase.text(at), "charged") || is_slip(phrase.text(at), "charges"));
        let is_denied = |at: usize| {
            let clause = (0..at).rev().take_while(|&before| !phrase.kind(before).is_break()).take(3);
            phrase.text(at).starts_with(char::is_lowercase)
                && clause.into_iter().any(|before| phrase.kind(before).is(keys!["no", "not", "never", "without"]))
        };
        // In `Depth Charge` and `Staff of Many Uses`, the word is part of the name.
        let is_set_off = |at: usize| {
            let before = phrase.before(at);
            (at > 0 && before.is_break())
                || before.is(keys!["with", "has", "holds"])
                || phrase.text(at) == "charges"
                || before.is_figure()
                || before == TokenKind::Dice
        };
        let keyword = keywords.find(|&at| phrase.kind(at).is(keys!["charged"]) || is_set_off(at) || is_denied(at));
        let problem = |message: &str| {
            BAD_VALUE
                .at(value.span(), message)
                .help(format!("Give its name, then `charged` if it has charges: {}.", MAKES.sample()))
        };
        let mut name = phrase.slice(0..phrase.len());
        if let Some(at) = keyword {
            let is_amount = |kind: TokenKind| kind.is_figure() || kind == TokenKind::Dice;
            if is_amount(phrase.before(at)) || (at..phrase.len()).any(|after| is_amount(phrase.kind(after))) {
                return problem("The roll decides the number of charges: it is the Success Degree").fail();
            }
            if !is_charge(at) || is_denied(at) {
                return problem("I can't tell whether this item has charges").fail();
            }
            let is_joint =
                |kind: TokenKind| kind.is_break() || kind.is_small() || kind.is(keys!["has", "holds", "it", "is"]);
            let end = (0..at)
                .rfind(|&before| !is_joint(phrase.kind(before)) || phrase.kind(before) == TokenKind::Close)
                .map_or(0, |last| last + 1);
            let is_more = |after: usize| {
                phrase.kind(after).is_word() && !phrase.kind(after).is_small() && !phrase.kind(after).is(keys!["item"])
            };
            if end > 0 && (at + 1..phrase.skip(at, |kind| kind != TokenKind::Open)).any(is_more) {
                return problem("I can't tell what the words after the charges mean").fail();
            }
            name = if end > 0 { phrase.slice(0..end) } else { phrase.slice(at + 1..phrase.len()) };
        }
        match without_article(name.text).trim_matches(['"', '“', '”']) {
            "" => problem("This item has no name").fail(),
            name => Ok(Makes { name, is_charged: keyword.is_some() }),
        }
    }
}
