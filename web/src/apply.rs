//! Writing a plan option's lines into a ritual, so that it means what `--with` would make of it.

use std::collections::{BTreeMap, HashMap};

use ritewright::casting::{self, Ritual, Situation};
use ritewright::diagnostic::Span;
use ritewright::lints::stale_total;
use ritewright::script::{Field, Kind, Label, Scope, Standing, WhatIf, Written};
use ritewright::syntax::{Line, LineKind, Value};
use ritewright::tools::fix;

use crate::file::{Answer, ScriptFile, sound};
use crate::naming::name_of;
use crate::odds::totals;

/// The file's text with `lines` in place of those with the same labels, and its stated totals brought up to date.
pub fn apply(file: &ScriptFile, place: usize, lines: &[String]) -> Answer<String> {
    let what_if = WhatIf::new(lines, &[]);
    file.with_ritual(place, |scope, before| {
        let wanted = sound(scope, place, Situation::with(&what_if))?;
        let edited = file.with_text(Rewrite::new(scope, place, lines).of(before, &wanted));
        let checked = edited.with_ritual(place, |scope, after| {
            let is_same = totals(after) == totals(&wanted) && after.chance() == wanted.chance();
            Ok(is_same.then(|| restated(scope, place)))
        });
        checked.ok().flatten().ok_or_else(|| {
            "I can't fit these lines into the ritual as it is laid out. Type them over those with the same labels."
                .to_owned()
        })
    })
}

fn restated(scope: &Scope<'_>, place: usize) -> String {
    let problems = casting::read(scope, place, Situation::as_written()).diagnostics(&scope.roster).sorted();
    let stale = problems.iter().filter(|problem| *problem.code == stale_total::CODE);
    let fixes = stale.flat_map(|problem| &problem.fix).filter(|fix| scope.span(place).contains(fix.span));
    fix::apply(scope.scripts[0].source().text(), fixes).0
}

struct Rewrite<'s> {
    scope: &'s Scope<'s>,
    place: usize,
    text: Value<'s>,
    /// The ritual's own lines, its heading first.
    lines: &'s [Line],
    /// The option's lines that have found no place yet.
    waiting: Vec<&'s str>,
    /// What stands in place of a line, by its position in `lines`. Nothing removes it.
    changed: BTreeMap<usize, Vec<String>>,
}

impl<'s> Rewrite<'s> {
    fn new(scope: &'s Scope<'s>, place: usize, new: &'s [String]) -> Rewrite<'s> {
        let (script, waiting) = (&scope.scripts[0], new.iter().map(String::as_str).collect());
        let lines = &script.lines()[scope.rituals[place].entry.lines.clone()];
        Rewrite { scope, place, text: script.text(0), lines, waiting, changed: BTreeMap::new() }
    }

    fn of(mut self, before: &Ritual<'_>, wanted: &Ritual<'_>) -> String {
        let dialect = before.sheet.dialect;
        let label_of = |line: &str| dialect.all_labels().get(WhatIf::field_of(line)?.0);
        let given: Vec<&Label> = self.waiting.iter().filter_map(|line| label_of(line)).collect();
        let (was, stays) = (by_place(before), by_place(wanted));
        let own = self.scope.gather(self.scope.rituals[self.place].entry, 0, Some(dialect)).fields;
        let line_of = |span: Span| self.lines.partition_point(|line| line.end < span.start);
        for fields in own.chunk_by(|a, b| line_of(a.value.span()) == line_of(b.value.span())) {
            let (mut written, mut is_changed) = (Vec::new(), false);
            for field in fields {
                let read = was.get(&field.value.span());
                let goes = match read {
                    Some(read) => read.standing != Standing::Checked && !stays.contains_key(&field.value.span()),
                    None => given.contains(&field.label),
                };
                let label = read.map_or(field.label, |read| read.label);
                let name = read.map_or(label.name, |read| name_of(read, &wanted.sheet));
                is_changed |= goes || read.is_some_and(|read| name != name_of(read, &before.sheet));
                if !goes {
                    written.push(format!("{name}: {}", field.value.text));
                    continue;
                }
                let taking_over = self.waiting.extract_if(.., |line| label_of(line) == Some(label));
                written.extend(taking_over.map(str::to_owned));
                // What hangs from a rating only describes it, and stays.
                let more = field.more.iter().filter(|_| label.kind != Kind::Rating);
                self.changed.extend(more.map(|more| (line_of(more.span()), Vec::new())));
            }
            if is_changed {
                self.changed.insert(line_of(fields[0].value.span()), written);
            }
        }
        let last_labelled = own.iter().rev().find(|field| field.written == Written::Line);
        let margin = last_labelled.map_or("", |field| self.margin(&self.lines[line_of(field.name.span())]));
        self.write(margin)
    }

    /// A line's indentation and bullet.
    fn margin(&self, line: &Line) -> &'s str {
        &self.text.text[line.start as usize..line.body(self.text).span().start as usize]
    }

    /// The whole file. Lines that replace none go at the ritual's end, after `margin`.
    fn write(&self, margin: &str) -> String {
        let text = self.text.text;
        let last = self.lines.iter().rposition(|line| line.kind == LineKind::Text).unwrap_or(0);
        let mut out: Vec<String> = Vec::new();
        for (at, line) in self.lines.iter().enumerate() {
            match self.changed.get(&at) {
                None => out.push(text[line.start as usize..line.end as usize].to_owned()),
                Some(written) => {
                    let first = out.len();
                    out.extend(written.iter().map(|new| format!("{}{new}", self.margin(line))));
                    match (line.comment(self.text).text, out.get_mut(first)) {
                        ("", _) => {}
                        (comment, Some(first)) => *first += &format!("  {comment}"),
                        (comment, None) => out.push(comment.to_owned()),
                    }
                }
            }
            if at == last {
                out.extend(self.waiting.iter().map(|new| format!("{margin}{new}")));
            }
        }
        let whole = self.scope.span(self.place).range();
        [&text[..whole.start], &out.join("\n"), &text[whole.end..]].concat()
    }
}

fn by_place<'r, 'a>(ritual: &'r Ritual<'a>) -> HashMap<Span, &'r Field<'a>> {
    ritual.sheet.fields.iter().map(|field| (field.value.span(), field)).collect()
}
