use crate::diagnostic::{Code, Diagnostic, Example, Severity, Span};
use crate::script::Field;
use crate::syntax::TokenKind;

pub static CODE: Code = Code {
    name: "unused-line",
    severity: Severity::Warning,
    summary: "Something that is written can have no effect.",
    advice: "Dice in the prose of a `Backlash` are never rolled, an `At degree` that no roll reaches is never shown, \
             `Distractions` matter only while concentrating, and the journal can't spend a charge that isn't \
             there. Add what the line needs, or remove it.",
    example: Some(Example {
        script: "Ritual: Bridge of Mist\nSystem: heartbreaker\nBase power: 3\nBacklash: The mist burns for 1d6.\n",
        mend: ("burns for 1d6.\n", "burns.\nBacklash damage: 1d6\n"),
    }),
};

/// Which lines are idle depends on the rules, so each system looks for its own.
pub fn at(span: Span, message: impl Into<String>, help: impl Into<String>) -> Diagnostic {
    CODE.at(span, message).help(help)
}

/// The first dice in a field's prose. `advice` says what to write for them instead.
pub fn dice_in_prose(field: &Field<'_>, advice: impl FnOnce(&str) -> String) -> Option<Diagnostic> {
    let (span, dice) = [field.value].iter().chain(&field.more).find_map(|line| {
        let phrase = line.has_digit().then(|| line.phrase())?;
        let first = phrase.skip(0, |kind| kind != TokenKind::Dice);
        (first < phrase.len()).then(|| (phrase.span(first), phrase.text(first)))
    })?;
    let help = format!("{} If you roll them yourself, add `Allow: unused-line`.", advice(dice));
    Some(at(span, "These dice are only prose, and are never rolled", help))
}
