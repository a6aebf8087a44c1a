//! The JSON of each command. A probability is a fraction in lowest terms, as a string.

use std::fmt::Write;

use serde::Serialize;
use serde_json::{Map, Value, json};

use super::Finding;
use super::terminal::is_unsafe;
use crate::casting::{Cast, Plan, PlanOption, Ritual};
use crate::dice::Fraction;

use crate::rules::{Datum, Figure, Forecast, OutcomeOdds, Row};
use crate::script::values::Time;

/// One line of JSON. Characters that a terminal would act on are escaped, even where JSON allows them.
pub fn text(value: &impl Serialize) -> String {
    let plain = serde_json::to_string(value).unwrap_or_default();
    if plain.is_ascii() && !plain.contains('\x7f') {
        return plain + "\n";
    }
    let escaped = plain.chars().fold(String::with_capacity(plain.len()), |mut out, letter| {
        let _ = if is_unsafe(letter) { write!(out, "\\u{:04x}", u32::from(letter)) } else { out.write_char(letter) };
        out
    });
    escaped + "\n"
}

#[derive(Serialize)]
pub struct Check<'f> {
    files: usize,
    diagnostics: Vec<Problem<'f>>,
}

#[derive(Serialize)]
struct Problem<'f> {
    code: &'static str,
    severity: &'static str,
    file: &'f str,
    line: usize,
    column: usize,
    end_line: usize,
    end_column: usize,
    message: &'f str,
    help: &'f str,
    fixable: bool,
}

pub fn check(findings: &[Finding], files: usize) -> Check<'_> {
    let diagnostics =
        findings.iter().map(|Finding { code, file, start, end, message, help, is_fixable, .. }| Problem {
            code: code.name,
            severity: code.severity.name(),
            file,
            line: start.line,
            column: start.column,
            end_line: end.line,
            end_column: end.column,
            message,
            help,
            fixable: *is_fixable,
        });
    Check { files, diagnostics: diagnostics.collect() }
}

/// Without anything that quotes the GM's files.
pub fn check_for_players(findings: &[Finding], files: usize) -> Check<'_> {
    let diagnostics = findings.iter().map(|Finding { code, start, end, is_fixable, .. }| Problem {
        code: code.name,
        severity: code.severity.name(),
        file: "",
        line: start.line,
        column: start.column,
        end_line: end.line,
        end_column: end.column,
        message: code.summary,
        help: "The GM can see the details with `rite check`.",
        fixable: *is_fixable,
    });
    Check { files, diagnostics: diagnostics.collect() }
}

pub fn fraction(fraction: &Fraction) -> Value {
    fraction.to_string().into()
}

pub fn datum(datum: &Datum) -> Value {
    match datum {
        Datum::Unknown => Value::Null,
        Datum::Number(number) => (*number).into(),
        Datum::Flag(flag) => (*flag).into(),
        Datum::Word(word) => (*word).into(),
        Datum::Fraction(one) => fraction(one),
        Datum::List(all) => all.iter().map(fraction).collect(),
        Datum::Shares(all) => all.in_lowest_terms().into(),
        Datum::Named(all) => all.iter().map(|(name, one)| (name.as_str(), fraction(one))).collect(),
    }
}

pub fn figures(figures: &[Figure]) -> Value {
    figures.iter().map(|figure| (figure.key, datum(&figure.value))).collect()
}

/// The fields that every command's JSON for a ritual starts with, then `fields` and the system's own `data`.
fn about(ritual: &Ritual<'_>, fields: Value, data: &[(&'static str, Datum)]) -> Value {
    let head = [
        ("ritual", ritual.name().into()),
        ("system", ritual.system.key.into()),
        ("totals", figures(&ritual.design.totals())),
    ];
    let mut all: Map<String, Value> = head.into_iter().map(|(key, value)| (key.to_owned(), value)).collect();
    if let Value::Object(fields) = fields {
        all.extend(fields);
    }
    all.extend(data.iter().map(|(key, value)| ((*key).to_owned(), datum(value))));
    all.into()
}

pub fn run(ritual: &Ritual<'_>, cast: &Cast) -> Value {
    let casting = &cast.casting;
    let mut changes = json!({});
    for change in &casting.changes {
        let net = &mut changes[&change.name][change.gauge.key];
        *net = (net.as_i64().unwrap_or(0) + change.total()).into();
    }
    let rolls = cast.rolls.iter().map(|roll| {
        json!({"by": roll.by, "for": roll.purpose, "dice": roll.dice, "result": roll.result, "source": roll.source.name()})
    });
    let line =
        |row: &Row| if row.figure.is_empty() { row.text.clone() } else { format!("{}: {}", row.text, row.figure) };
    let steps = casting.steps.iter().map(|step| {
        json!({"step": step.number, "title": step.title, "text": step.rows.iter().map(line).collect::<Vec<String>>().join("\n")})
    });
    let mut fields = json!({
        "seed": cast.seed,
        "outcome": casting.outcome.key,
        "rulings": casting.rulings.iter().map(|ruling| ruling.0).collect::<Value>(),
        "unused_rolls": cast.unused.iter().map(ToString::to_string).collect::<Value>(),
    });
    (fields["rolls"], fields["changes"], fields["steps"]) = (rolls.collect(), changes, steps.collect());
    about(ritual, fields, &casting.details)
}

/// `before` is the chance without the what-if, if there is one.
pub fn odds(ritual: &Ritual<'_>, forecast: &Forecast, before: Option<&Fraction>) -> Value {
    let chances =
        |all: &[OutcomeOdds]| all.iter().map(|each| (each.outcome.key, fraction(&each.chance))).collect::<Value>();
    let mut fields = json!({
        "outcomes": chances(&forecast.outcomes),
        "faces": forecast.faces.iter().map(|face| (face.face.to_string(), chances(&face.outcomes))).collect::<Value>(),
        "expected": forecast.means.iter().map(|mean| (mean.key, fraction(&mean.value))).collect::<Value>(),
    });
    if let Some(before) = before {
        fields["before"] = fraction(before);
    }
    about(ritual, fields, &forecast.data)
}

pub fn plan(ritual: &Ritual<'_>, plan: &Plan) -> Value {
    let option = |PlanOption { changes_caster, lever }: &PlanOption| {
        json!({
            "with": lever.with, "chance": fraction(&lever.chance), "minutes": lever.time.minutes(),
            "rounds": if let Time::Rounds(rounds) = lever.time { Some(rounds) } else { None },
            "changes_caster": changes_caster, "given_up": lever.given_up, "added": lever.added,
            "words": super::plan::words(lever),
        })
    };
    let fields = json!({
        "chance": fraction(&plan.now),
        "reachable": plan.obstacle.is_none(),
        "best": fraction(plan.best.as_ref().map_or(&Fraction::ZERO, |best| &best.lever.chance)),
        "options": plan.options.iter().map(option).collect::<Value>(),
        "best_option": plan.best.as_ref().map(option),
        "obstacle": plan.obstacle,
        "untried_casters": plan.untried_casters,
    });
    about(ritual, fields, &[])
}
