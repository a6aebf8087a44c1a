use super::{Situation, read};
use crate::diagnostic::errors::too_many_mistakes;
use crate::diagnostic::{Diagnostic, Report, limits};
use crate::parallel;
use crate::script::Scope;

/// Mistakes are counted between batches, so that where checking stops doesn't depend on the threads.
const BATCH: usize = 16 << 10;

/// Every mistake in the files that `is_wanted` picks, and in what their rituals need, in file and line order.
pub fn check(scope: &Scope<'_>, is_wanted: impl Fn(u32) -> bool + Sync) -> Vec<Diagnostic> {
    let mut report = Report { diagnostics: outside_rituals(scope, &is_wanted).collect() };
    let of_ritual = |ritual: usize| {
        if is_wanted(scope.rituals[ritual].file) { check_ritual(scope, ritual, &is_wanted) } else { Vec::new() }
    };
    let count = scope.rituals.len();
    for start in (0..count).step_by(BATCH) {
        if report.diagnostics.len() >= limits::MISTAKES && start > 0 {
            report.push(too_many_mistakes(scope.rituals[start].name.span()));
            break;
        }
        let batch = start..count.min(start + BATCH);
        report.extend(
            parallel::map_small(&batch.collect::<Vec<usize>>(), |&ritual| of_ritual(ritual)).into_iter().flatten(),
        );
    }
    report.sorted()
}

/// The errors alone. A caller who has read every wanted ritual and found each sound needs no second reading.
pub fn errors(scope: &Scope<'_>, is_wanted: impl Fn(u32) -> bool + Sync, are_rituals_sound: bool) -> Vec<Diagnostic> {
    let mut found = match are_rituals_sound {
        true => Report { diagnostics: outside_rituals(scope, &is_wanted).collect() }.sorted(),
        false => check(scope, is_wanted),
    };
    found.retain(Diagnostic::is_error);
    found
}

fn outside_rituals(scope: &Scope<'_>, is_wanted: &impl Fn(u32) -> bool) -> impl Iterator<Item = Diagnostic> {
    let shared = scope.campaign_problems().chain(scope.roster.problems().cloned());
    scope.script_problems(is_wanted).chain(shared.filter(|problem| is_wanted(problem.span.file)))
}

/// A mistake that the base has too is the base's to report. One that only this ritual runs into is shown on it.
fn check_ritual(scope: &Scope<'_>, ritual: usize, is_wanted: &impl Fn(u32) -> bool) -> Vec<Diagnostic> {
    let mut reading = read(scope, ritual, Situation::as_written());
    let (bases, name) = (std::mem::take(&mut reading.bases), scope.rituals[ritual].name);
    let found = reading.diagnostics(&scope.roster).diagnostics;
    let is_inherited = |problem: &Diagnostic| bases.iter().any(|&base| scope.span(base).contains(problem.span));
    let is_on_heading = |problem: &Diagnostic| problem.span == name.span() && problem.is_error();
    let Some(&base) =
        bases.first().filter(|_| found.iter().any(|problem| is_inherited(problem) || is_on_heading(problem)))
    else {
        return found;
    };
    let of_base = read(scope, base, Situation::as_written()).diagnostics(&scope.roster).sorted();
    let base_name = scope.rituals[base].name.span();
    let base_has = |problem: &Diagnostic| {
        let span = if is_on_heading(problem) { base_name } else { problem.span };
        let mut here =
            of_base[of_base.partition_point(|other| other.span < span)..].iter().take_while(|other| other.span == span);
        here.any(|other| other.code == problem.code && (span != base_name || other.help == problem.help))
    };
    let place = |mut problem: Diagnostic| {
        if (is_inherited(&problem) || is_on_heading(&problem)) && base_has(&problem) {
            return (problem.is_error() && !is_wanted(base_name.file)).then_some(problem);
        }
        if is_inherited(&problem) {
            problem.also = Some((problem.span, problem.note.take().unwrap_or_else(|| "it inherits this".to_owned())));
            (problem.span, problem.fix) = (name.span(), None);
        }
        Some(problem)
    };
    found.into_iter().filter_map(place).collect()
}
