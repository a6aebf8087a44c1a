//! This system's cases of `unused-line`.

use crate::diagnostic::Diagnostic;
use crate::lints::unused_line;
use crate::script::Sheet;
use crate::words::{Key, keys};

use crate::systems::heartbreaker::labels::BACKLASH;
use crate::systems::heartbreaker::payment::Method;
use crate::systems::heartbreaker::ritual::Ritual;
use crate::systems::heartbreaker::words::PAYS_THE_REST;

pub fn check(ritual: &Ritual<'_>, sheet: &Sheet<'_>) -> impl Iterator<Item = Diagnostic> {
    [unrolled_dice(ritual, sheet), idle_volunteer(ritual)].into_iter().flatten()
}

fn unrolled_dice(ritual: &Ritual<'_>, sheet: &Sheet<'_>) -> Option<Diagnostic> {
    let backlash = sheet.one(&BACKLASH).filter(|_| ritual.damage.is_none())?;
    let says_half = || {
        backlash
            .prose()
            .split(|letter: char| !letter.is_alphabetic())
            .any(|word| keys!["half", "halved", "halves"].contains(&Key::of(word)))
    };
    unused_line::dice_in_prose(backlash, |dice| {
        format!(
            "If they are damage, add `Backlash damage: {dice}, {} on save`.",
            if says_half() { "half" } else { "none" }
        )
    })
}

fn idle_volunteer(ritual: &Ritual<'_>) -> Option<Diagnostic> {
    let mut others = ritual.circle.members.iter().skip(usize::from(ritual.circle.has_caster));
    let mark = (ritual.method == Method::Caster).then(|| others.find_map(|member| member.marked(&PAYS_THE_REST)))??;
    Some(unused_line::at(
        mark.span,
        "With `Payment: caster`, the rest comes from the caster alone",
        "Remove this, or the `Payment` line.",
    ))
}
