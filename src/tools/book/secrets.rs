//! What only the GM's copy of the book has.

use super::handout::{self, Description};
use crate::casting::Ritual;
use crate::rules::OutcomeOdds;
use crate::script::common::{ALLOW, AUDIENCE, BASED_ON, EFFECT, INTENT, RULE, SYSTEM, TAGS};
use crate::script::{Kind, Label, Scope, Standing};
use crate::words::phrasing::all_of;

pub struct Secrets {
    pub caster: Option<String>,
    /// With that caster. Empty without one.
    pub outcomes: Vec<OutcomeOdds>,
    /// Every line that the description leaves out, as a heading and its values.
    pub lines: Vec<(&'static str, Vec<String>)>,
    pub tags: Vec<String>,
    pub file: String,
    /// The players' copy has this ritual too.
    pub is_public: bool,
}

/// These are shown in another way, or say nothing about play.
static SHOWN_ELSEWHERE: [&Label; 8] = [&SYSTEM, &BASED_ON, &INTENT, &EFFECT, &AUDIENCE, &TAGS, &RULE, &ALLOW];

/// With all of its prose, and the totals that its caster gives it.
pub(super) fn full_description(ritual: &Ritual<'_>) -> Description {
    let Ritual { sheet, system, design, .. } = ritual;
    Description {
        name: ritual.name().to_owned(),
        system,
        intent: sheet.prose(&INTENT),
        effect: sheet.prose(&EFFECT),
        design: design.outline(),
        totals: design.totals(),
        time: design.casting_time(),
    }
}

impl Secrets {
    pub(super) fn of(scope: &Scope<'_>, place: usize, ritual: &Ritual<'_>, design: &[(&str, String)]) -> Secrets {
        let sheet = &ritual.sheet;
        let is_in_design =
            |label: &Label| label.kind != Kind::Creatures && design.iter().any(|(heading, _)| *heading == label.name);
        let mut lines: Vec<(&'static str, Vec<String>)> = Vec::new();
        for field in sheet.fields.iter().filter(|field| field.standing == Standing::Plain) {
            if SHOWN_ELSEWHERE.contains(&field.label) || (is_in_design(field.label) && !field.has_own_words()) {
                continue;
            }
            match lines.iter_mut().find(|(heading, _)| *heading == field.label.name) {
                Some((_, values)) => values.push(field.prose()),
                None => lines.push((field.label.name, vec![field.prose()])),
            }
        }
        lines.extend(sheet.bases.first().map(|&base| (BASED_ON.name, vec![scope.rituals[base].name.text.to_owned()])));
        if !sheet.rules.is_empty() {
            lines.push(("House rules", vec![all_of(sheet.rules.iter().map(|(rule, _)| rule.name))]));
        }
        let (castable, outcomes) = (ritual.design.castable(), ritual.system.outcomes);
        let chances = castable.iter().flat_map(|castable| castable.chances(outcomes));
        Secrets {
            caster: castable.as_ref().map(|castable| castable.caster().shown()),
            outcomes: outcomes.iter().zip(chances).map(|(outcome, chance)| OutcomeOdds { outcome, chance }).collect(),
            lines,
            tags: sheet.tags().into_iter().map(str::to_owned).collect(),
            file: scope.scripts[scope.rituals[place].file as usize].source().name().to_owned(),
            is_public: handout::is_public(scope, place, sheet),
        }
    }
}
