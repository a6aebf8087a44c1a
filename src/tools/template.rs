//! A script to start from.

use crate::rules::System;
use crate::script::EntryKind;
use crate::syntax::Source;
use crate::{casting, systems};

/// The system that these words name, as a `System` line would.
pub fn system_named(words: &str) -> Option<&'static System> {
    systems::LANGUAGE.system_named(words).map(systems::of)
}

/// A commented script for a ritual called `name`, unless that name wouldn't read back as it is.
pub fn new_script(system: &System, name: &str) -> Option<String> {
    let script = casting::parse(Source::new("", system.template.replace("{name}", name.trim())));
    let is_read_back = match script.entries() {
        [entry] if entry.kind == EntryKind::Ritual => script.heading(entry, 0).1.text == name.trim(),
        _ => false,
    };
    (is_read_back && !name.trim().is_empty() && !name.contains(char::is_control))
        .then(|| script.source().text().to_owned())
}
