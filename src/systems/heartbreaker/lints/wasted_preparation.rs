use super::is_same_chance;
use crate::diagnostic::{Code, Diagnostic, Example, Severity};
use crate::systems::heartbreaker::preparation::{counted, total_time};
use crate::systems::heartbreaker::ritual::{Ritual, Sums};
use crate::words::phrasing::clipped;

pub static CODE: Code = Code {
    name: "wasted-preparation",
    severity: Severity::Warning,
    summary: "With one preparation fewer, the chance would be the same.",
    advice: "Time is a resource. Once every face of the die succeeds, or where only the best preparation counts, \
             another buys nothing. Drop it.",
    example: Some(Example {
        script: "Ritual: Light a Candle\nSystem: heartbreaker\nCaster: Maren, level 6, Wisdom 16\nLabor: an adventurer, a round\n\
                 Preparations: a night\n",
        mend: ("Preparations: a night\n", ""),
    }),
};

pub fn check(ritual: &Ritual<'_>) -> Option<Diagnostic> {
    let (all, best_only) = (&ritual.preparations, ritual.house.best_preparation_only);
    let without = |left_out: usize| counted(all[..left_out].iter().chain(&all[left_out + 1..]), best_only);
    // If any of the GM's own is wasted, the weakest is.
    let weakest_own = (0..all.len())
        .filter(|&at| all[at].own_line.is_some() && all[at].modifier <= 0)
        .max_by_key(|&at| all[at].modifier);
    let is_wasted = |&at: &usize| {
        let sums = ritual.sums();
        is_same_chance(ritual, sums, Sums { prepared: without(at).map(|each| each.modifier).sum(), ..sums })
    };
    let suspects = (0..all.len()).filter(|&at| all[at].own_line.is_none()).chain(weakest_own);
    let wasted = suspects.filter(is_wasted).max_by_key(|&at| all[at].time.minutes())?;
    let problem = CODE.at(all[wasted].span, format!("The chance is the same without {}", clipped(all[wasted].name)));
    Some(problem.help(format!("Drop it, and the casting takes {}.", total_time(without(wasted)))))
}
