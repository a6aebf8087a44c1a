//! Trying a script through the library, which is much quicker than starting a process for each case.

use ritewright::casting::{self, Ritual, Situation};
use ritewright::dice::Table;
use ritewright::render::json;
use ritewright::script::WhatIf;
use ritewright::syntax::Source;
use serde_json::{Value, json};

/// Hands the script's last ritual to `act`, with the lines of `with` over it. Errors come back as their codes.
pub fn with_ritual<T>(script: &str, with: &str, act: impl FnOnce(&Ritual<'_>) -> T) -> Result<T, Vec<&'static str>> {
    let scripts = [casting::parse(Source::new("ritual.rite", script))];
    let scope = casting::scope(&scripts);
    let what_if = WhatIf::new(&with.lines().map(str::to_owned).collect::<Vec<_>>(), &[]);
    let ritual = casting::read(&scope, scope.rituals.len() - 1, Situation::with(&what_if)).sound();
    ritual.map(|ritual| act(&ritual)).map_err(|problems| problems.iter().map(|problem| problem.code.name).collect())
}

/// The JSON of a run, or `{"errors": […]}`. `rolls` are as for `--roll`, parted by `;`.
pub fn run(script: &str, with: &str, rolls: &str) -> Value {
    let given = rolls.split(';').filter(|rolls| !rolls.is_empty()).map(|rolls| rolls.parse().unwrap()).collect();
    let cast = |ritual: &Ritual<'_>| {
        json::run(ritual, &ritual.cast(ritual.castable().unwrap().as_ref(), Table::new(given, 1)).unwrap())
    };
    with_ritual(script, with, cast).unwrap_or_else(|errors| json!({"errors": errors}))
}

pub fn odds(script: &str, with: &str) -> Value {
    with_ritual(script, with, |ritual| json::odds(ritual, &ritual.castable().unwrap().forecast(), None)).unwrap()
}

/// The codes of all that `check` finds, in order.
pub fn codes(script: &str) -> Vec<&'static str> {
    let scripts = [casting::parse(Source::new("ritual.rite", script))];
    casting::check(&casting::scope(&scripts), |_| true).iter().map(|problem| problem.code.name).collect()
}

/// For each `(what-if, rolls, JSON)`, the run has all that the JSON has.
#[track_caller]
pub fn assert_runs(script: &str, cases: &[(&str, &str, Value)]) {
    for (with, rolls, want) in cases {
        let mut got = run(script, with, rolls);
        got["steps"].take();
        println!("with {with:?}, rolls {rolls:?}");
        crate::support::assert_has(&got, want);
    }
}

/// Each what-if gives just this error.
#[track_caller]
pub fn assert_refused(script: &str, code: &str, what_ifs: &[&str]) {
    let got = what_ifs.iter().map(|with| (with, with_ritual(script, with, |ritual| ritual.summary())));
    let wrong: Vec<_> = got.filter(|(_, got)| got.as_ref().err().is_none_or(|codes| codes != &[code])).collect();
    assert!(wrong.is_empty(), "want {code}: {wrong:#?}");
}

/// Each what-if gives `want` at `pointer` in the JSON of a run with these rolls.
#[track_caller]
pub fn assert_all(script: &str, rolls: &str, pointer: &str, want: Value, what_ifs: &[&str]) {
    let got = what_ifs.iter().map(|with| (with, run(script, with, rolls)));
    let wrong = got.filter(|(_, got)| got.pointer(pointer) != Some(&want));
    let wrong: Vec<String> =
        wrong.map(|(with, got)| format!("{with} => {}", got.pointer(pointer).unwrap_or(&got["errors"]))).collect();
    assert!(wrong.is_empty(), "want {want} at {pointer}: {wrong:#?}");
}
