//! What must hold for any bytes at all. The property tests and the fuzzer both check these.

use ritewright::campaign::{self, Journal, State};
use ritewright::casting::{self, Situation};
use ritewright::dice::Table;
use ritewright::render::{Finding, findings, odds, trace};
use ritewright::rules::Wish;
use ritewright::script::{Script, WhatIf};
use ritewright::syntax::Source;
use ritewright::tools::{fix, format};

/// Bytes that start with a code fence are taken for Markdown.
fn parse(bytes: &[u8]) -> [Script; 1] {
    [casting::parse(Source::decode(if bytes.starts_with(b"```") { "a.md" } else { "a.rite" }, bytes, 1 << 20))]
}

/// Every finding has help, and the tool's own colours are the only escapes that reach a terminal.
fn assert_shown_safely(found: &[Finding], more: &str) {
    assert!(found.iter().all(|finding| !finding.help.is_empty() && !finding.message.is_empty()));
    let shown = findings::human(found) + &findings::short(found) + &findings::github(found) + more;
    let is_colour = |after: &str| after.trim_start_matches(|letter| "[;0123456789".contains(letter)).starts_with('m');
    assert!(shown.split('\u{1b}').skip(1).all(is_colour) && !shown.contains(['\u{7}', '\u{9b}', '\r']), "{shown:?}");
}

/// Checking, casting, odds, planning and fixing all give an answer.
pub fn reader(bytes: &[u8]) {
    /// Crowds and heaps of dice are slow, not wrong, and have tests of their own.
    const MOST_CAST: usize = 30;
    let mut scripts = parse(bytes);
    let scope = casting::scope(&scripts);
    let mut shown = String::new();
    for place in 0..scope.rituals.len() {
        let Ok(ritual) = casting::read(&scope, place, Situation::as_written()).sound() else { continue };
        let is_small = ritual.design.creatures().iter().map(|creature| creature.count).sum::<usize>() <= MOST_CAST;
        let Some(castable) = ritual.design.castable().filter(|_| is_small) else { continue };
        let cast = ritual.cast(castable.as_ref(), Table::new(Vec::new(), bytes.len() as u64)).unwrap();
        let forecast = castable.forecast();
        assert!(forecast.outcomes.iter().map(|each| each.chance.clone()).sum::<ritewright::dice::Fraction>().is_one());
        assert_eq!(castable.can_succeed(), !castable.chance().is_zero());
        shown += &(trace::trace(&ritual, &cast) + &odds::odds(&ritual, &forecast, None));
        casting::plan(&scope, place, Situation::as_written(), &ritual, castable.as_ref(), &Wish::default());
    }
    assert_shown_safely(&Finding::all(casting::check(&scope, |_| true), &scope, WhatIf::NONE), &shown);
    drop(scope);
    fix::fix(&mut scripts, |_| true);
}

/// The problems, and each ritual's totals and fields.
fn meaning(scripts: &[Script]) -> Vec<String> {
    let scope = casting::scope(scripts);
    let mut meaning: Vec<String> =
        casting::check(&scope, |_| true).iter().map(|problem| problem.code.name.to_owned()).collect();
    meaning.sort();
    for ritual in
        (0..scope.rituals.len()).filter_map(|place| casting::read(&scope, place, Situation::as_written()).ritual)
    {
        meaning.push(format!("{} {:?}", ritual.name(), ritual.design.totals()));
        meaning.extend(ritual.sheet.fields.iter().map(|field| format!("{} {}", field.label.name, field.prose())));
    }
    meaning
}

/// Formatting keeps the meaning and every comment, and settles in one pass.
pub fn formatter(bytes: &[u8]) {
    let formatted = |scripts: &[Script; 1]| {
        [casting::parse(scripts[0].source().with_text(format::format(&casting::scope(scripts), 0)))]
    };
    let before = parse(bytes);
    if before[0].is_refused() {
        return;
    }
    let once = formatted(&before);
    let text = |scripts: &[Script; 1]| scripts[0].source().text().to_owned();
    assert_eq!(meaning(&once), meaning(&before), "{:?}", text(&once));
    assert_eq!(text(&once).matches('#').count(), text(&before).matches('#').count());
    assert_eq!(text(&formatted(&once)), text(&once));
}

/// A journal is reported or worked out, and merging one gives an answer.
pub fn journal(bytes: &[u8]) {
    let scripts = parse(include_bytes!("../../examples/campaign/roster.rite"));
    let (scope, source) = (casting::scope(&scripts), Source::decode("journal.rite", bytes, 1 << 20));
    let problems = campaign::check(&source, Some(&scope));
    assert_shown_safely(
        &problems.into_iter().map(|problem| Finding::new(problem, |_| &source)).collect::<Vec<_>>(),
        "",
    );
    if let Ok(journal) = Journal::read(&source) {
        State::of(&journal, &scope).conditions();
    }
    let _ = campaign::journal::merge(&source, None);
}
