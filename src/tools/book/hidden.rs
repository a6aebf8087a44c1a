//! Keeping a hidden base's words out of a ritual that players see.

use super::handout::is_public;
use crate::diagnostic::{Report, Span};
use crate::script::values::Lasts;
use crate::script::{Field, Kind, Label, Scope, Sheet, WhatIf, common};
use crate::syntax::Value;

const MOST_SOUGHT: usize = 64;

/// A ritual's bases that players may not see.
pub(super) struct Hidden<'h> {
    sheet: &'h Sheet<'h>,
    /// Where each is, and all of its text.
    bases: Vec<(Span, &'h str)>,
}

impl<'h> Hidden<'h> {
    pub fn of(scope: &'h Scope<'_>, sheet: &'h Sheet<'h>) -> Hidden<'h> {
        let is_hidden = |&&base: &&usize| {
            let sheet = || scope.sheet(base, WhatIf::NONE, &mut Report::default());
            !scope.rituals[base].is_public.get_or_init(|| sheet().is_some_and(|sheet| is_public(scope, base, &sheet)))
        };
        let bases = sheet.bases.iter().filter(is_hidden).map(|&base| (scope.span(base), scope.text(base)));
        Hidden { sheet, bases: bases.collect() }
    }

    /// Whether a value of this label is written in one of them.
    pub fn gives(&self, label: &'static Label) -> bool {
        !self.bases.is_empty() && self.sheet.all(label).any(|field| self.has(field))
    }

    fn has(&self, field: &Field<'_>) -> bool {
        self.bases.iter().any(|(base, _)| base.contains(field.value.span()))
    }

    /// A row of the design without the hidden bases' own words, if any of it is left.
    pub fn row(&self, (heading, words): (&'static str, String)) -> Option<(&'static str, String)> {
        let label = self.sheet.dialect.all_labels().all().iter().find(|label| label.name == heading);
        let Some(&label) = label.filter(|_| !self.bases.is_empty()) else { return Some((heading, words)) };
        let is_inherited = self.gives(label);
        let shown = match label.kind {
            _ if *label == common::LASTS => {
                let is_figure = words == Lasts::Concentrating.to_string()
                    || Lasts::read(Value::of_file(0, &words)).is_ok_and(|lasts| !matches!(lasts, Lasts::Open(_)));
                if !is_figure && self.is_quoted(label, &words) { String::new() } else { words }
            }
            Kind::Rating if is_inherited => words.split(", ").next().unwrap_or_default().to_owned(),
            Kind::Rating | Kind::Creature | Kind::Creatures => words,
            _ => self.unnamed(label, words),
        };
        (!shown.is_empty()).then_some((heading, shown))
    }

    /// In a list such as `+1 a name` or `a name (-2)`, a name from a hidden base gives way and its figure stays.
    fn unnamed(&self, label: &'static Label, words: String) -> String {
        let is_signed = |word: &str| word.starts_with(['+', '-']) && word.parse::<i64>().is_ok();
        let parts = || words.split(", ").flat_map(|part| part.split(" and "));
        // Looking for each of so many in the bases would take long, so they all give way.
        let are_too_many = parts().nth(MOST_SOUGHT).is_some();
        let shown = |part: &str| {
            let leading = part.split_once(' ').filter(|(figure, _)| is_signed(figure));
            let trailing = part.strip_suffix(')').and_then(|part| part.rsplit_once(" ("));
            let (name, unnamed) = match (leading, trailing.filter(|(_, figure)| figure.parse::<i64>().is_ok())) {
                (Some((figure, name)), _) => (name, Some(format!("{figure} unnamed"))),
                (_, Some((name, figure))) => (name, Some(format!("unnamed ({figure})"))),
                _ => (part, None),
            };
            if (are_too_many || self.is_quoted(label, name)) && !self.is_standard(label, name) {
                unnamed
            } else {
                Some(part.to_owned())
            }
        };
        if parts().all(|part| shown(part).as_deref() == Some(part)) {
            return words;
        }
        parts().filter_map(shown).collect::<Vec<String>>().join(", ")
    }

    /// Whether a hidden base has these words, and no line of this label that players may see does.
    fn is_quoted(&self, label: &'static Label, words: &str) -> bool {
        self.bases.iter().any(|(_, text)| text.contains(words))
            && !self.sheet.all(label).any(|field| !self.has(field) && field.value.text.contains(words))
    }

    /// Whether these are the system's words: a figure, a keyword, a label with a figure, or keywords cut short.
    fn is_standard(&self, label: &Label, words: &str) -> bool {
        let labels = || self.sheet.dialect.all_labels().all().iter();
        let is_figure = |word: &str| word.parse::<i64>().is_ok();
        let is_labelled = |(name, figure)| is_figure(figure) && labels().any(|label| label.name == name);
        let is_cut_short = |piece: &str| piece.len() > 1 && label.keywords.iter().any(|word| word.starts_with(piece));
        let capitals = words.match_indices(char::is_uppercase).map(|(at, _)| at);
        let edges: Vec<usize> = [0].into_iter().chain(capitals).chain([words.len()]).collect();
        let pieces = edges.windows(2).map(|edge| &words[edge[0]..edge[1]]);
        is_figure(words)
            || labels().flat_map(|label| label.keywords).any(|keyword| keyword.eq_ignore_ascii_case(words))
            || words.rsplit_once(' ').is_some_and(is_labelled)
            || pieces.flat_map(|piece| piece.split([' ', '(', ')'])).filter(|piece| !piece.is_empty()).all(is_cut_short)
    }
}
