use crate::diagnostic::{Code, Diagnostic, Example, Severity};
use crate::systems::five_by_five::target::Target;
use crate::systems::five_by_five::words::{BODY, BRAIN, NERVE, WILLING};

pub static CODE: Code = Code {
    name: "unused-resistance",
    severity: Severity::Warning,
    summary: "A target's line gives Body, Brain or Nerve, but it neither rolls nor is `willing`.",
    advice: "It is affected without a roll, so the odds are better than you may think. Say that it `resists`, or that \
             it is `willing`.",
    example: Some(Example {
        script: "Spell: Look the Other Way\nSystem: five by five\nBase DN: 5\nTarget: the bull, Nerve 11\n",
        mend: ("Nerve 11", "resists with Nerve 11"),
    }),
};

pub fn check(target: &Target<'_>) -> Option<Diagnostic> {
    let creature = &target.creature;
    if target.stance.is_some() || creature.marked(&WILLING).is_some() {
        return None;
    }
    let score = creature
        .scores
        .iter()
        .find(|score| [&BODY, &BRAIN, &NERVE].contains(&score.stat) && creature.span.contains(score.span))?;
    let problem =
        CODE.at(score.span, format!("`{}` never rolls this, and is always affected", creature.clipped_name()));
    Some(problem.help(format!("Write `resists with {} {}`, or add `willing`.", score.stat.name, score.now)))
}
