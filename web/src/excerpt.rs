//! One ritual as a script of its own, for a link.
//!
//! It is written out afresh from the fields that count, never made by striking things out. So a comment, a note, a
//! base's name or a character who takes no part can't get in.

use std::collections::{BTreeSet, HashSet};

use ritewright::casting::{self, Ritual};
use ritewright::diagnostic::{Diagnostic, Span};
use ritewright::script::{EntryKind, Field, Kind, Label, Scope, Sheet, Written, common};

use crate::file::{Answer, ScriptFile};
use crate::naming::name_of;
use crate::odds::Summary;

/// The GM's own, and the settings that are written out from the sheet.
static LEFT_OUT: [&Label; 6] =
    [&common::NOTE, &common::AUDIENCE, &common::BASED_ON, &common::SYSTEM, &common::RULE, &common::ALLOW];

pub fn excerpt(file: &ScriptFile, place: usize) -> Answer<String> {
    file.with_ritual(place, |scope, ritual| {
        let (original, characters) = (Summary::of(ritual), characters(scope, ritual));
        let is_faithful = |rituals: &str| {
            let compare = |scope: &Scope<'_>, copy: &Ritual<'_>| {
                let Summary { totals, odds, .. } = Summary::of(copy);
                let is_clean = !casting::check(scope, |_| true).iter().any(Diagnostic::is_error);
                Ok(is_clean && totals == original.totals && odds == original.odds)
            };
            ScriptFile::new("", &[rituals, &characters].concat()).with_ritual(0, compare) == Ok(true)
        };
        let sheet = &ritual.sheet;
        let flat = Some(head(sheet) + &body(&sheet.fields, sheet)).filter(|flat| is_faithful(flat));
        let rituals = flat.or_else(|| in_layers(scope, place, sheet, is_faithful));
        let refusal = "This ritual wouldn't mean the same away from its script. Send the file instead.";
        Ok(rituals.ok_or(refusal)? + &characters)
    })
}

/// For a ritual whose figures depend on what it changed in its base. The bases go with it, under other names, and of
/// the values that it replaced they keep only those that the figures need.
fn in_layers(scope: &Scope<'_>, place: usize, sheet: &Sheet<'_>, is_faithful: impl Fn(&str) -> bool) -> Option<String> {
    let counting: HashSet<Span> = sheet.fields.iter().map(|field| field.value.span()).collect();
    let counts = |field: &Field<'_>| counting.contains(&field.value.span());
    let layer = |&link: &usize| {
        let entry = scope.rituals[link].entry;
        let mut fields = scope.gather(entry, 0, Some(sheet.dialect)).fields;
        fields.retain(|field| counts(field) || (field.label.kind == Kind::Plain && !field.label.is_list));
        (entry.heading, fields)
    };
    let layers: Vec<(&Label, Vec<Field<'_>>)> = [place].iter().chain(&sheet.bases).map(layer).collect();
    let write = |dropped: &[Span]| {
        let mut text = head(sheet);
        for (depth, (heading, fields)) in layers.iter().enumerate() {
            if depth > 0 {
                let name = format!("Base {depth} of {}", sheet.name.text);
                let system = line(&common::SYSTEM, sheet.dialect.name);
                text += &format!("{}\n{}{system}", line(&common::BASED_ON, &name), line(heading, &name));
            }
            text += &body(fields.iter().filter(|field| !dropped.contains(&field.value.span())), sheet);
        }
        text
    };
    let mut dropped: Vec<Span> = Vec::new();
    for field in layers.iter().flat_map(|(_, fields)| fields).filter(|field| !counts(field)) {
        dropped.push(field.value.span());
        if !is_faithful(&write(&dropped)) {
            dropped.pop();
        }
    }
    Some(write(&dropped)).filter(|text| is_faithful(text))
}

fn head(sheet: &Sheet<'_>) -> String {
    let mut text = line(sheet.heading, sheet.name.text) + &line(&common::SYSTEM, sheet.dialect.name);
    text.extend(sheet.rules.iter().map(|(rule, _)| line(&common::RULE, rule.name)));
    text.extend(sheet.allowed.iter().map(|code| line(&common::ALLOW, code.name)));
    text
}

fn body<'f, 'a: 'f>(fields: impl IntoIterator<Item = &'f Field<'a>>, sheet: &Sheet<'_>) -> String {
    let mut text = String::new();
    let mut above: Option<&Field<'_>> = None;
    for field in fields.into_iter().filter(|field| !LEFT_OUT.contains(&field.label)) {
        let name = name_of(field, sheet);
        if field.written == Written::Bullet && field.label.is_list {
            if above.is_none_or(|above| above.name.span() != field.name.span()) {
                text += &format!("{name}:\n");
            }
            text += &format!("  - {}\n{}", field.value.text, more(field, "    "));
        } else {
            let margin = if field.label.kind == Kind::Rating { "  - " } else { "  " };
            text += &format!("{}\n{}", format!("{name}: {}", field.value.text).trim_end(), more(field, margin));
        }
        above = Some(field);
    }
    text
}

/// The members of the roster who are in the ritual, each with its `Character` line alone.
fn characters(scope: &Scope<'_>, ritual: &Ritual<'_>) -> String {
    let script = &scope.scripts[0];
    let entries = script.entries().iter().filter(|entry| entry.kind == EntryKind::Character);
    let fields = entries.flat_map(|entry| scope.gather(entry, 0, None).fields);
    let fields: Vec<Field<'_>> = fields.filter(|field| *field.label == common::CHARACTER).collect();
    let needed: BTreeSet<usize> = ritual.design.creatures().iter().filter_map(|creature| creature.character).collect();
    let character = |&place: &usize| {
        let span = scope.roster.characters[place].creature.span;
        let field = &fields[fields.partition_point(|field| field.value.span().start <= span.start).checked_sub(1)?];
        // Of several on a line, each has its own stretch, and the stats below are the last one's.
        let next = scope.roster.characters.get(place + 1).map(|next| next.creature.span.start);
        let end = field.value.span().end;
        let (end, below) = match next.filter(|&next| next < end) {
            Some(next) => (next, String::new()),
            None => (end, more(field, "  ")),
        };
        let own = script.text(0).slice(span.start as usize..end as usize).trim().text.trim_end_matches([',', ';']);
        Some(line(&common::CHARACTER, own.trim_end_matches(" and")) + &below)
    };
    let text: String = needed.iter().filter_map(character).collect();
    if text.is_empty() { text } else { format!("\n{text}") }
}

fn line(label: &Label, value: &str) -> String {
    format!("{}: {value}\n", label.name)
}

fn more(field: &Field<'_>, margin: &str) -> String {
    field.more.iter().map(|line| format!("{margin}{}\n", line.text)).collect()
}
