use crate::diagnostic::{Code, Diagnostic, Example, Severity};
use crate::script::creature::{Creature, HP};
use crate::systems::heartbreaker::words::PAYS;

pub static CODE: Code = Code {
    name: "pays-to-zero",
    severity: Severity::Warning,
    summary: "A `pays` leaves someone at 0 HP.",
    advice: "They are down whatever the roll. If that is the story, add `Allow: pays-to-zero`.",
    example: Some(Example {
        script: "Ritual: Last Light\nSystem: heartbreaker\nParticipants: Brom, 5 HP, pays 5\nBase power: 3\nTargets: 6 HD\n",
        mend: ("pays 5", "pays 4"),
    }),
};

pub fn check(member: &Creature<'_>) -> Option<Diagnostic> {
    let pays = member.marked(&PAYS)?;
    let amount =
        pays.number.filter(|&amount| amount > 0 && member.runs(&HP).iter().any(|run| run.value == Some(amount)))?;
    let problem = CODE.at(
        pays.span,
        format!("This takes all {amount} HP of `{}`, who is then down whatever the roll", member.clipped_name()),
    );
    Some(problem.help(format!("Write `pays {}` to leave 1 HP.", amount - 1)))
}
