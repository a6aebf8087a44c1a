use crate::diagnostic::{Code, Diagnostic, Example, Severity};
use crate::script::Roster;
use crate::script::creature::Creature;

pub static CODE: Code = Code {
    name: "similar-name",
    severity: Severity::Warning,
    summary: "A name outside the roster is very like one in it.",
    advice: "It is taken for a stranger, so it gets none of the character's stats, and the journal doesn't record its \
             wounds against them. Use the roster's spelling, or a name that is plainly someone else's.",
    example: Some(Example {
        script: "Character: Boxcar Annie, Job 12\n\nSpell: Warm the Boxcar\nSystem: five by five\nCaster: Boxcar Anie, Job 12\nBase DN: 4\n",
        mend: ("Boxcar Anie, Job 12", "Boxcar Annie"),
    }),
};

pub fn check(creature: &Creature<'_>, roster: &Roster<'_>) -> Option<Diagnostic> {
    if creature.character.is_some() || creature.is_nameless {
        return None;
    }
    let like = &roster.similar(&creature.name)?.creature;
    let (name, meant) = (creature.clipped_name(), like.clipped_name());
    let problem = CODE
        .at(creature.name_span, format!("`{name}` is not in the roster, but `{meant}` is"))
        .note("this is taken for a stranger")
        .help(format!("If they are the same, write `{meant}`. If not, add `Allow: similar-name`."));
    Some(problem.guess(creature.name_span, like.name.as_ref()))
}
