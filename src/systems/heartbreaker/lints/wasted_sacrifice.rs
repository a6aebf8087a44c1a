use super::is_same_chance;
use crate::diagnostic::{Code, Diagnostic, Example, Severity};
use crate::rules::greatest;
use crate::systems::heartbreaker::ritual::{Ritual, Sums};
use crate::systems::heartbreaker::sacrifice::Side;

pub static CODE: Code = Code {
    name: "wasted-sacrifice",
    severity: Severity::Warning,
    summary: "With one victim fewer, the chance and the cost would be the same.",
    advice: "The cost stops at 0, the chance at 100%, and fractions of a hit die are rounded down. Spare the victim, or \
             count the sacrifice against the other side.",
    example: Some(Example {
        script: "Ritual: Red Harvest\nSystem: heartbreaker\nBase power: 6\nTargets: 2 HD\nSacrifices: 3 goats, 1 HD each, against cost\n",
        mend: ("3 goats", "2 goats"),
    }),
};

pub fn check(ritual: &Ritual<'_>) -> Option<Diagnostic> {
    let least_of = |side: Side| {
        ritual.victims.iter().filter(|victim| victim.side == side).min_by_key(|victim| victim.weighed.each())
    };
    [Side::Cost, Side::Power].into_iter().filter_map(least_of).find_map(|victim| {
        let (sums, creature) = (ritual.sums(), &victim.weighed.creature);
        let is_same_without = |spared: i64| {
            let less = victim.weighed.each() * spared;
            let fewer = match victim.side {
                Side::Power => Sums { against_power: sums.against_power - less, ..sums },
                Side::Cost => Sums { against_cost: sums.against_cost - less, ..sums },
            };
            fewer.cost() == sums.cost() && is_same_chance(ritual, sums, fewer)
        };
        let spared = Some(greatest(creature.count as i64, is_same_without) as usize).filter(|&spared| spared > 0)?;
        let name = creature.clipped_name();
        let (message, help) = match creature.count - spared {
            0 => (format!("Sacrificing `{name}` changes nothing"), "Remove this sacrifice.".to_owned()),
            kept => (
                format!("{spared} of the {} `{name}` would die for nothing", creature.count),
                format!("Sacrifice only {kept}."),
            ),
        };
        let note = format!("the chance is the same either way, and so is the cost of {} HP", sums.cost());
        Some(CODE.at(creature.span, message).note(note).help(help))
    })
}
