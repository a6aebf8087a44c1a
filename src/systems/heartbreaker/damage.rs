//! What a backlash does to each participant, and what a save makes of it.

use crate::diagnostic::Read;
use crate::diagnostic::errors::BAD_VALUE;
use crate::dice::Expression;
use crate::script::values::keywords;
use crate::syntax::{Lexicon, Value};
use crate::words::keys;
use std::sync::LazyLock;

#[derive(Debug)]
pub struct Damage {
    pub dice: Expression,
    pub half_on_save: bool,
}

/// Whether a save halves the damage, and doesn't cancel it.
static ON_SAVE: LazyLock<Lexicon<bool>> = LazyLock::new(|| {
    Lexicon::new([
        ("half | halved | halves | halve", true),
        ("none | no | nothing | negates | negate | negated | avoids | avoid", false),
    ])
});

pub fn read(value: Value<'_>) -> Read<Damage> {
    let phrase = value.phrase();
    let (dice, end) = Expression::read(&phrase, 0)?;
    if dice
        .fixed()
        .is_some_and(|damage| damage < 0 || (end > 1 && phrase.is_glued(1) && phrase.text(1).starts_with(['-', '–'])))
    {
        let problem =
            BAD_VALUE.at(phrase.slice(0..end).span(), "I can't tell whether this is a range or a subtraction");
        return problem.help("Give the dice, such as `1d6` for 1 to 6, or one number with no sign.").fail();
    }
    let idle = keys![
        "on",
        "save",
        "saves",
        "saved",
        "saving",
        "throw",
        "if",
        "they",
        "you",
        "successful",
        "successfully",
        "damage",
        "dmg",
        "each",
        "everyone",
        "hp",
        "points",
        "to",
        "all",
        "participant",
        "participants",
        "make",
        "made",
        "it",
        "per",
        "person",
        "or",
        "as",
        "much",
        "that",
        "takes",
        "take",
        "taken",
        "for",
        "when",
        "vs",
        "spells",
        "is",
    ];
    // `save for 1/2` says `half` in figures.
    let says_half = |at: &usize| phrase.text(*at) == "½" || phrase.slice(*at..at + 3).text == "1/2";
    if let Some(at) = (end..phrase.len()).find(says_half) {
        let around = (end..at).chain(phrase.skip(at, |kind| !kind.is_word())..phrase.len()).map(|at| phrase.kind(at));
        if around.into_iter().all(|kind| kind.is_break() || kind.is_small() || kind.is(idle)) && at > end {
            return Ok(Damage { dice, half_on_save: true });
        }
    }
    if let Some(at) = (end..phrase.len()).find(|&at| phrase.kind(at).is_figure()) {
        let problem = BAD_VALUE.at(phrase.span(at), "I can't tell what this number does to the damage");
        return problem
            .help("Add it to the dice, before any `x`: `1d4+1 x 10`. A save makes the damage `half` or `none`.")
            .fail();
    }
    if let Some(at) = (end..phrase.len()).find(|&at| phrase.kind(at).is(keys!["only", "except", "alone", "caster"])) {
        let problem = BAD_VALUE.at(phrase.span(at), "Backlash damage falls on everyone in the circle");
        return problem
            .help("For harm to some of them, say so under `Backlash`, and record it with `rite log`.")
            .fail();
    }
    let found = keywords(&phrase, end, &ON_SAVE, idle)?;
    // `no save` is not `none on save`.
    let is_no_save = (end..phrase.len())
        .any(|at| phrase.kind(at).is(keys!["no"]) && phrase.kind(at + 1).is(keys!["save", "saves", "saving"]));
    if is_no_save || found.iter().any(|keyword| keyword.meaning != found[0].meaning) {
        let problem =
            BAD_VALUE.at(phrase.rest(end).trim_joints().span(), "I can't tell what a save does to this damage");
        return problem.help("Everyone saves against a backlash. Write `half on save` or `none on save`.").fail();
    }
    Ok(Damage { dice, half_on_save: found.first().is_some_and(|keyword| keyword.meaning) })
}
