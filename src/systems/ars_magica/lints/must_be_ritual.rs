use crate::diagnostic::{Code, Diagnostic, Example, Severity};
use crate::script::Sheet;
use crate::systems::ars_magica::ladder::HIGHEST_FORMULAIC;
use crate::systems::ars_magica::spell::Spell;
use crate::words::phrasing::all_of;

pub static CODE: Code = Code {
    name: "must-be-ritual",
    severity: Severity::Warning,
    summary: "A spell of Year duration, of Boundary target or above level 50 is not a ritual.",
    advice: "The rules allow these only as rituals, which take time and vis and tire the caster. Start the entry with \
             `Ritual:`, or end the line of statistics with `, Ritual`.",
    example: Some(Example {
        script: "Spell: A Year of Mild Rain\nSystem: ars magica\nArts: CrAu\nR: Sight, D: Year, T: Ind\nBase: 2\n",
        mend: ("Spell:", "Ritual:"),
    }),
};

pub fn check(spell: &Spell<'_>, sheet: &Sheet<'_>) -> Option<Diagnostic> {
    let [_, duration, target] = &spell.parameters;
    let reasons = [
        (duration.is("Year"), "it lasts a Year", duration.typed.span()),
        (target.is("Boundary"), "its target is a Boundary", target.typed.span()),
        (spell.level.total() > Some(HIGHEST_FORMULAIC), "its level is above 50", spell.level.span),
    ];
    let holding = || reasons.iter().filter(|(holds, ..)| *holds && !spell.is_ritual);
    let (.., span) = holding().next()?;
    let why = all_of(holding().map(|(_, reason, _)| reason));
    let problem = CODE.at(*span, format!("`{}` must be a ritual, since {why}", sheet.name.clipped()));
    Some(problem.help("Start the entry with `Ritual:`, or put `, Ritual` after the target."))
}
