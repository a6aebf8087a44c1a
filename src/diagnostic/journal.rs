//! What can be wrong with a journal, beside the errors that any script can have.

use super::{Code, Severity};

pub static NEWER_JOURNAL: Code = Code {
    name: "newer-journal",
    severity: Severity::Error,
    summary: "The journal was written by a newer release of Rite.",
    advice: "This release might misread it, so it works nothing out from it and adds nothing to it. Install a release \
             as new as the one that wrote it.",
    example: None,
};

pub static LEFT_ROSTER: Code = Code {
    name: "left-roster",
    severity: Severity::Warning,
    summary: "The journal follows someone who is no longer in the roster, or more of a band than it has.",
    advice: "Their wounds and marks count for nobody. If they were renamed, add `Formerly: old name` to their \
             `Character` entry. If they have left for good, add `Allow: left-roster` to the `Campaign` entry.",
    example: None,
};

pub static OUT_OF_ORDER: Code = Code {
    name: "out-of-order",
    severity: Severity::Warning,
    summary: "An event's number or time doesn't follow from the events above it in the journal.",
    advice: "This happens when two branches' events are put together by hand. All of them count, in the order that \
             they are written, and their times add up. `rite merge` gives them numbers and times to match.",
    example: None,
};
