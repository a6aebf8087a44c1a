use crate::diagnostic::{Code, Diagnostic, Example, Severity};
use crate::systems::five_by_five::difficulty::Difficulty;

pub static CODE: Code = Code {
    name: "unearned-setting",
    severity: Severity::Warning,
    summary: "`Setting` is rated, but the spell is improvised, so it doesn't count.",
    advice: "A setting helps a spell that is prepared in advance, or one whose setting the story has already \
             established. Say so under `Circumstances`, or remove the rating.",
    example: Some(Example {
        script: "Spell: Slip Away\nSystem: five by five\nBase DN: 8\nSetting: 2, thick fog\nCircumstances: improvised\n",
        mend: ("improvised", "improvised, setting established"),
    }),
};

pub fn check(difficulty: &Difficulty<'_>) -> Option<Diagnostic> {
    let setting = difficulty.elements.iter().find(|element| element.points > 0 && !difficulty.counts(element))?;
    let (dn, earned) = (difficulty.dn(), difficulty.dn_less(setting.points));
    let problem = CODE
        .at(setting.span, "This setting doesn't count, because the spell is improvised")
        .note(format!("the DN stays at {dn}"));
    Some(
        problem
            .help(format!("If the story has set the scene, add `Circumstances: setting established` for DN {earned}.")),
    )
}
