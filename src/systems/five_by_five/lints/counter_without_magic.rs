use crate::diagnostic::{Code, Diagnostic, Example, Severity};
use crate::systems::five_by_five::target::Target;
use crate::systems::five_by_five::words::{COUNTERS, SPELLCASTER};

pub static CODE: Code = Code {
    name: "counter-without-magic",
    severity: Severity::Warning,
    summary: "A roster character counters a spell, and is not a `spellcaster`.",
    advice: "Only a spellcaster may counter. Anyone else resists with Body, Brain, Nerve or a fitting Job.",
    example: Some(Example {
        script: "Character: Mother Cinder, Job 15\n\nSpell: Hush\nSystem: five by five\nBase DN: 5\nTarget: Mother Cinder, counters\n",
        mend: ("Job 15", "Job 15, spellcaster"),
    }),
};

pub fn check(target: &Target<'_>) -> Option<Diagnostic> {
    let creature = &target.creature;
    let counters = creature
        .marked(&COUNTERS)
        .filter(|_| creature.character.is_some() && creature.marked(&SPELLCASTER).is_none())?;
    let problem = CODE.at(
        counters.span,
        format!("Only a spellcaster can counter, and the roster doesn't say that `{}` is one", creature.clipped_name()),
    );
    Some(problem.help("Add `spellcaster` to their `Character` line, or write `resists with Nerve`."))
}
