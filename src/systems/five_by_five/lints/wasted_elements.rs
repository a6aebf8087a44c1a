use crate::diagnostic::{Code, Diagnostic, Example, Severity};
use crate::systems::five_by_five::difficulty::Difficulty;
use crate::words::phrasing::counted;

pub static CODE: Code = Code {
    name: "wasted-elements",
    severity: Severity::Warning,
    summary: "The elements add up to more than the base DN.",
    advice: "The DN stops at 0, so the extra points buy nothing. Drop some, or spend them on a grander spell.",
    example: Some(Example {
        script: "Spell: Dry Socks\nSystem: five by five\nBase DN: 3\nSymbolic: 2, a paper sun\nMaterial: 3, desert sand\n",
        mend: ("Symbolic: 2, a paper sun\n", ""),
    }),
};

pub fn check(difficulty: &Difficulty<'_>) -> Option<Diagnostic> {
    let (base, reduction) = (difficulty.base, difficulty.reduction());
    let last = difficulty
        .elements
        .iter()
        .filter(|element| reduction > base && difficulty.counts(element))
        .max_by_key(|element| element.span)?;
    let extra = counted(reduction - base, "point");
    let problem = CODE.at(last.span, format!("The elements come to {reduction}, but the base DN is only {base}"));
    Some(
        problem
            .note(difficulty.reduction_sum())
            .help(format!("Drop {extra} of elements, or add {extra} of factors at no cost.")),
    )
}
