use crate::diagnostic::{Code, Diagnostic, Example, Severity};
use crate::rules::Castable;
use crate::script::Sheet;

pub static CODE: Code = Code {
    name: "cannot-succeed",
    severity: Severity::Warning,
    summary: "No roll of the dice makes this ritual succeed.",
    advice: "The players would spend their time and blood for nothing. The message gives the least that would change \
             it, and `rite plan` lists more ways.",
    example: Some(Example {
        script: "Spell: Raise Ben\nSystem: five by five\nCaster: Annie, Job 12\nBase DN: 16\nSymbolic: 2, his boots\n",
        mend: ("Symbolic: 2, his boots\n", "Symbolic: 2, his boots\nKnowledge: 3, his true name\n"),
    }),
};

pub fn check(sheet: &Sheet<'_>, castable: &dyn Castable) -> Option<Diagnostic> {
    if castable.can_succeed() {
        return None;
    }
    let (why, least) = castable.why_hopeless();
    Some(CODE.at(sheet.name.span(), why).note("this can never succeed").help(least))
}
