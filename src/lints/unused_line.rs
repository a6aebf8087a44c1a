use crate::diagnostic::{Code, Diagnostic, Example, Severity, Span};

pub static CODE: Code = Code {
    name: "unused-line",
    severity: Severity::Warning,
    summary: "Something that is written can have no effect.",
    advice: "Dice in the prose of a `Backlash` are never rolled, an `At degree` that no roll reaches is never shown, \
             and `Distractions` matter only while concentrating. Add what the line needs, or remove it.",
    example: Some(Example {
        script: "Ritual: Bridge of Mist\nSystem: heartbreaker\nBase power: 3\nBacklash: The mist burns for 1d6.\n",
        mend: ("burns for 1d6.\n", "burns.\nBacklash damage: 1d6\n"),
    }),
};

/// Which lines are idle depends on the rules, so each system looks for its own.
pub fn at(span: Span, message: impl Into<String>, help: impl Into<String>) -> Diagnostic {
    CODE.at(span, message).help(help)
}
