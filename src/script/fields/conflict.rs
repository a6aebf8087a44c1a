use crate::diagnostic::Diagnostic;
use crate::diagnostic::errors::MERGE_CONFLICT;
use crate::syntax::{Line, LineKind, Marker};

/// Sets aside all of the conflict that starts at `start` but our side, so that the two sides aren't reported as
/// duplicates of each other.
pub fn keep_our_side(text: &str, lines: &mut [Line], start: usize) {
    let begins_with = |line: &Line, marker: &str| text[line.start as usize..].starts_with(marker);
    if !begins_with(&lines[start], "<") {
        return;
    }
    let is_end = |line: &Line| line.kind == LineKind::Conflict && !begins_with(line, "|");
    let end = lines[start + 1..].iter().position(is_end).map(|after| start + 1 + after);
    let Some(end) = end.filter(|&end| begins_with(&lines[end], ">")) else { return };
    let is_middle = |line: &Line| line.kind == LineKind::Conflict || begins_with(line, "=======");
    for line in lines[start + 1..=end].iter_mut().skip_while(|line| !is_middle(line)) {
        (line.kind, line.marker) = (LineKind::Conflicting, Marker::None);
    }
}

pub fn problem(marker: &Line, file: u32) -> Diagnostic {
    MERGE_CONFLICT
        .at(marker.span(file), "Git has left two versions of these lines")
        .note("this is one of git's markers")
        .help("Keep the version you want. Delete the other, and the `<<<<<<<`, `=======` and `>>>>>>>` lines.")
}
