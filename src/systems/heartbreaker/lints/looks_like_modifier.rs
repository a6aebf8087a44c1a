use crate::diagnostic::{Code, Diagnostic, Example, Severity};
use crate::script::creature::Creature;
use crate::systems::heartbreaker::words::WISDOM;

pub static CODE: Code = Code {
    name: "looks-like-modifier",
    severity: Severity::Warning,
    summary: "A caster's Wisdom is written with a sign, as a modifier is.",
    advice: "The rule adds the whole score, from 3 to 18. With the modifier alone, nearly every ritual fails.",
    example: Some(Example {
        script: "Ritual: Bridge of Mist\nSystem: heartbreaker\nCaster: Maren, level 4, Wisdom +2\nBase power: 3\n",
        mend: ("+2", "16"),
    }),
};

pub fn check(caster: &Creature<'_>) -> Option<Diagnostic> {
    let wisdom = caster.score(&WISDOM).filter(|wisdom| wisdom.is_signed)?;
    let problem = CODE.at(wisdom.span, "This looks like a modifier, and the rule wants the Wisdom score");
    Some(
        problem
            .note(format!("this is used as {}", wisdom.now))
            .help("Write the score from 3 to 18, such as `Wisdom 16`."),
    )
}
