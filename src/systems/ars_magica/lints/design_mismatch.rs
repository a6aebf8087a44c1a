use crate::diagnostic::{Code, Diagnostic, Example, Severity};
use crate::systems::ars_magica::design::{Purpose, Term};
use crate::systems::ars_magica::level::{Level, Mismatch};
use crate::systems::ars_magica::parameter::Standard;
use crate::words::phrasing::clipped;

pub static CODE: Code = Code {
    name: "design-mismatch",
    severity: Severity::Warning,
    summary: "The design line disagrees with the range, duration or target.",
    advice: "The level comes from the design as it is written, so a wrong cost or a forgotten term makes the spell \
             too cheap or too dear. Mend whichever line is wrong. With `Base` in place of `Design`, the range, \
             duration and target are priced for you.",
    example: Some(Example {
        script: "Spell: Lance of Embers\nSystem: ars magica\nArts: CrIg\nR: Voice, D: Mom, T: Ind\n\
                 Design: Base 10, +1 Voice\n",
        mend: ("+1 Voice", "+2 Voice"),
    }),
};

fn proper_term(standard: &Standard) -> String {
    format!("{:+} {}", standard.cost, standard.name)
}

pub fn problem(mismatch: &Mismatch<'_>, level: &Level<'_>) -> Diagnostic {
    match *mismatch {
        Mismatch::WrongCost(term, standard) => {
            let message = format!("{} costs {:+}, but the design pays {:+}", standard.name, standard.cost, term.amount);
            let problem = CODE.at(term.typed.span(), message).help(format!("Write `{}`.", proper_term(standard)));
            problem.guess(term.number, format!("{:+}", standard.cost))
        }
        Mismatch::OtherValue(term, parameter) => {
            let (slot, typed) = (parameter.slot.name(), term.words.clipped());
            let message = format!("The design pays for {typed}, but the {slot} is {}", clipped(parameter.name()));
            let mend = parameter.standard.filter(|standard| standard.cost > 0).map(proper_term);
            let mend = mend.map_or_else(|| "Remove this term".to_owned(), |term| format!("Write `{term}`"));
            let problem =
                CODE.at(term.typed.span(), message).also(parameter.typed.span(), format!("the {slot} is here"));
            problem.help(format!("{mend}, or change the {slot}."))
        }
        Mismatch::PaidTwice(term) => CODE
            .at(term.typed.span(), format!("The design pays for {} twice", term.words.clipped()))
            .help("Remove this term."),
        Mismatch::LeftOut(standard) => left_out(standard, level),
    }
}

fn left_out(standard: &'static Standard, level: &Level<'_>) -> Diagnostic {
    let (mend, slot) = (proper_term(standard), standard.slot);
    let problem = CODE.at(level.span, format!("The design doesn't pay for the {} {}", slot.name(), standard.name));
    let unrecognised = || level.terms.iter().filter(|term| term.purpose == Purpose::Other);
    let is_misprint = |term: &&Term<'_>| slot.nearest(term.words.text) == Some(standard);
    match unrecognised().find(is_misprint).or_else(|| unrecognised().find(|term| term.amount == standard.cost)) {
        Some(term) => {
            let help =
                format!("If `{}` is meant for it, write `{mend}` there. If not, add that.", term.typed.clipped());
            problem.help(help).guess(term.typed.span(), mend)
        }
        None => problem.help(format!("Add `{mend}`.")),
    }
}
