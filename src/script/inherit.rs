//! Laying one entry's fields over those of its base, and settling what each stated total is.

use smallvec::SmallVec;

use super::fields::Gathered;
use super::{Field, Label, Sheet, Standing, Total, common};
use crate::diagnostic::Report;
use crate::diagnostic::errors::{DUPLICATE_LABEL, MISSING_LABEL};
use crate::words::phrasing::clipped;

/// Reports each label that takes one value and is given another.
pub(super) fn report_duplicates(fields: &[Field<'_>], owner: &str, report: &mut Report) {
    let mut firsts: SmallVec<[&Field<'_>; 24]> = SmallVec::new();
    for field in fields.iter().filter(|field| !field.label.is_list && !field.is_empty) {
        let Some(first) = firsts.iter().find(|first| first.label == field.label) else {
            firsts.push(field);
            continue;
        };
        let message = format!("`{}` has `{}` twice, and I can't tell which to use", clipped(owner), field.label.name);
        let help = match field.is_what_if && !first.is_what_if {
            true => "To replace the first, use `--with` and not `--add`.",
            false => "Keep the one you want and delete the other.",
        };
        let problem = DUPLICATE_LABEL.at(field.value.span(), message).note("and the second is here");
        report.push(problem.also(first.value.span(), "the first is here").help(help));
    }
}

impl<'a> Sheet<'a> {
    /// Lays `layer` over the fields so far. If it `adds`, it replaces none of them.
    pub(super) fn lay(&mut self, layer: Gathered<'a>, owner: &str, adds: bool, report: &mut Report) {
        let Gathered { mut fields, problems, excused, has_lost_lines } = layer;
        report.extend(problems);
        self.excused.extend(excused);
        self.has_lost_lines |= has_lost_lines;
        let ends = fields.first().zip(fields.last());
        self.layers.push(ends.map(|(first, last)| first.span().to(last.span())).unwrap_or_default());
        if !adds {
            report_duplicates(&fields, owner, report);
        }
        if !self.fields.is_empty() {
            let given = if adds { SmallVec::new() } else { replaced_labels(&fields) };
            let is_stale = |field: &Field<'_>| field.standing == Standing::Checked && !field.is_what_if;
            // An empty total clears the figure that it was read as, too.
            let is_cleared = |field: &Field<'_>| {
                fields.iter().any(|own| own.is_empty && !adds && field.standing == Standing::Figure(own.label))
            };
            let is_figure = |field: &Field<'_>| matches!(field.standing, Standing::Figure(_));
            self.replaced.extend(self.fields.extract_if(.., |field| {
                is_stale(field) || given.contains(&field.label) || (is_figure(field) && is_cleared(field))
            }));
        }
        fields.retain(|field| !field.is_empty);
        let first_own = self.fields.len();
        if first_own == 0 {
            self.fields = fields;
        } else {
            self.fields.append(&mut fields);
        }
        if adds {
            report_duplicates(&self.fields, owner, report);
        }
        self.settle_totals(first_own, report);
    }

    fn settle_totals(&mut self, first_own: usize, report: &mut Report) {
        if !self.fields.iter().any(|field| field.label.total.is_some()) {
            return;
        }
        let mut dropped: SmallVec<[usize; 2]> = SmallVec::new();
        for (label, total) in
            self.dialect.all_labels().all().iter().filter_map(|label| Some((*label, label.total.as_ref()?)))
        {
            let inherited = self.fields[..first_own].iter().position(|field| field.standing == Standing::Figure(label));
            let is_own = |field: &Field<'_>| field.label == label && field.standing == Standing::Plain;
            if let Some(own) = self.fields[first_own..].iter().position(is_own) {
                dropped.extend(self.settle(first_own + own, first_own, inherited, total, report));
            }
            // Lines of this entry take over from a figure that the base gave in their place.
            let is_figure = |field: &Field<'_>| field.label == label && matches!(field.standing, Standing::Figure(_));
            if self.fields[first_own..].iter().any(|field| total.from.contains(&field.label)) {
                let figure = self.fields[..first_own].iter().position(is_figure);
                self.superseded.extend(figure.map(|at| self.fields[at].clone()));
                dropped.extend(figure);
            }
        }
        dropped.sort_unstable();
        dropped.dedup();
        for &at in dropped.iter().rev() {
            self.fields.remove(at);
        }
    }

    /// Decides whether the total at `at` is checked or is the GM's figure. Gives a field that must go.
    fn settle(
        &mut self,
        at: usize,
        first_own: usize,
        inherited: Option<usize>,
        total: &Total,
        report: &mut Report,
    ) -> Option<usize> {
        let label = self.fields[at].label;
        let is_source = |field: &Field<'_>| {
            total.from.contains(&field.label) && ![Standing::Checked, Standing::Figure(label)].contains(&field.standing)
        };
        let has_sources =
            self.fields.iter().any(is_source) || total.from.iter().any(|from| self.excused.contains(from));
        let is_adjusted = !has_sources && (total.is_adjusted)(&self.fields[first_own..]);
        let is_checked = has_sources || (is_adjusted && inherited.is_some());
        let Some(base) = total.alone.filter(|_| !is_checked) else {
            self.fields[at].standing = Standing::Checked;
            return None;
        };
        if is_adjusted {
            let (name, typed) = (label.name, self.fields[at].value.clipped());
            let message =
                format!("I can't tell whether `{name}: {typed}` is before the adjustments in this ritual, or after");
            let problem = MISSING_LABEL
                .at(self.name.span(), message)
                .also(self.fields[at].span(), "nothing says what this starts from");
            report.push(
                problem.help(format!(
                    "Add the figure it starts from, such as {}. Then `{name}` is checked.",
                    base.sample()
                )),
            );
            self.excused.push(base);
            self.has_lost_lines = true;
            return Some(at);
        }
        (self.fields[at].label, self.fields[at].standing) = (base, Standing::Figure(label));
        inherited
    }
}

/// The labels whose inherited values these fields replace. `Rule` and `Allow` only add up.
fn replaced_labels(fields: &[Field<'_>]) -> SmallVec<[&'static Label; 16]> {
    let mut labels: SmallVec<[&'static Label; 16]> = SmallVec::new();
    for field in fields.iter().filter(|field| *field.label != common::RULE && *field.label != common::ALLOW) {
        if !labels.contains(&field.label) {
            labels.push(field.label);
            labels.extend_from_slice(field.label.parts);
        }
    }
    labels
}
