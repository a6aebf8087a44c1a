//! What may break a caster's concentration.

use super::labels::DISTRACTIONS;
use crate::diagnostic::Read;
use crate::diagnostic::errors::{BAD_VALUE, OUT_OF_RANGE};
use crate::rules::Distraction;
use crate::script::Field;
use crate::script::values::Reasoned;
use crate::syntax::TokenKind;
use crate::words::keys;

/// A distraction, and what causes it.
pub fn read<'a>(field: &Field<'a>) -> Read<(Distraction, &'a str)> {
    let phrase = field.value.phrase();
    let is_against = |at: usize| phrase.kind(at).is(keys!["against", "vs", "versus"]);
    let number_after =
        |at: usize| phrase.skip(at + 1, |kind| kind.is_small() || kind == TokenKind::Stop || kind.is(keys!["number"]));
    let (distraction, span, cause) =
        match (0..phrase.len()).find(|&at| is_against(at) && phrase.kind(number_after(at)).is_number()) {
            Some(word) => {
                let at = number_after(word);
                let (before, after) = (
                    phrase.up_to(word).trim_where(|letter| letter == '(').trim_joints(),
                    phrase.rest(at + 1).trim_joints(),
                );
                let is_against_again =
                    (at..phrase.len()).any(|later| is_against(later) && phrase.kind(number_after(later)).is_number());
                if is_against_again || Reasoned::find(before)?.or(Reasoned::find(after)?).is_some() {
                    let problem = BAD_VALUE.at(field.value.span(), "There are two distractions here");
                    return problem.help("Give each its own line, starting with `- `.").fail();
                }
                (
                    Distraction::Against(phrase.whole(at)?),
                    phrase.span(at),
                    if before.text.is_empty() { after.unbracketed() } else { before },
                )
            }
            None => Reasoned::read(field).map(|by| (Distraction::By(by.number), by.span, by.reason))?,
        };
    match distraction {
        Distraction::By(..0) | Distraction::Against(..0) => OUT_OF_RANGE
            .at(span, "A distraction can't be negative")
            .help(format!("Write it as in {}.", DISTRACTIONS.sample()))
            .fail(),
        _ => Ok((distraction, cause.text)),
    }
}
