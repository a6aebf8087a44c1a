//! Findings in each format but JSON.

use std::fmt::Write;

use super::terminal::{BOLD, PLAIN, Screen, clean};
use super::{Finding, snippet};
use crate::words::phrasing::{all_of, counted};

/// Past this many, findings are counted and not drawn.
pub const MOST_DRAWN: usize = 100;

pub fn human(findings: &[Finding]) -> String {
    // Errors matter most, so they are never crowded out by warnings.
    let mut room_for_warnings = MOST_DRAWN.saturating_sub(findings.iter().filter(|finding| finding.is_error()).count());
    let has_room = |finding: &&Finding| {
        finding.is_error() || room_for_warnings.checked_sub(1).map(|left| room_for_warnings = left).is_some()
    };
    let mut out = String::new();
    for finding in findings.iter().filter(has_room).take(MOST_DRAWN) {
        snippet::draw(finding, &mut out);
        out.push('\n');
    }
    if findings.len() > MOST_DRAWN {
        let _ = writeln!(out, "… and {} more. `--format short` lists them all.\n", findings.len() - MOST_DRAWN);
    }
    out
}

/// One line each, as editors and other linters have it.
pub fn short(findings: &[Finding]) -> String {
    findings.iter().fold(String::new(), |mut out, Finding { file, start, code, message, .. }| {
        let (file, message, severity) = (clean(file), clean(message), code.severity.name());
        let _ = writeln!(out, "{file}:{}:{}: {severity}[{}]: {message}", start.line, start.column, code.name);
        out
    })
}

/// GitHub Actions' workflow commands, which show as notes on a pull request.
pub fn github(findings: &[Finding]) -> String {
    let data = |text: &str| clean(text).replace('%', "%25");
    findings.iter().fold(String::new(), |mut out, Finding { file, start, end, code, message, help, .. }| {
        let file = data(file).replace(':', "%3A").replace(',', "%2C");
        let place = format!(
            "file={file},line={},col={},endLine={},endColumn={}",
            start.line, start.column, end.line, end.column
        );
        let _ =
            writeln!(out, "::{} {place},title={}::{}%0A{}", code.severity.name(), code.name, data(message), data(help));
        out
    })
}

/// The closing words of a check. `fixed` is how many problems were mended on the way.
pub fn summary(findings: &[Finding], files: usize, fixed: usize) -> String {
    let errors = findings.iter().filter(|finding| finding.is_error()).count();
    let amounts = [(errors, "error"), (findings.len() - errors, "warning")];
    let found = all_of(amounts.iter().filter(|(count, _)| *count > 0).map(|(count, noun)| counted(*count, noun)));
    let mended = if fixed > 0 { format!(" and fixed {}", counted(fixed, "problem")) } else { String::new() };
    let verdict = match (files, found.as_str()) {
        (0, _) => "there are no `.rite` scripts here. `rite new heartbreaker` prints one to start from",
        (_, "") => "all is well",
        _ => &found,
    };
    let mut screen = Screen::default();
    screen.paragraph(&format!("Checked {}{mended}: {verdict}.", counted(files, "file")), BOLD);
    let fixable = findings.iter().filter(|finding| finding.is_fixable).count();
    if fixable > 0 {
        screen.paragraph(&format!("`rite check --fix` can mend {fixable}."), PLAIN);
    }
    screen.finish()
}
