use smallvec::SmallVec;

use super::{Audience, Defaults, Dialect, Field, HouseRule, Label, Language, Standing, common, settings};
use crate::diagnostic::{Code, Report, Span};
use crate::syntax::Value;

/// A ritual with all that it inherits: the fields that count, and nothing read from them yet.
pub struct Sheet<'a> {
    pub name: Value<'a>,
    /// `Ritual` or `Spell`.
    pub heading: &'static Label,
    pub dialect: &'static Dialect,
    /// None is empty.
    pub fields: Vec<Field<'a>>,
    /// Each rule in force, and where it is named.
    pub rules: Vec<(&'static HouseRule, Span)>,
    pub allowed: Vec<&'static Code>,
    pub audience: Audience,
    /// The rituals that it is based on, nearest first.
    pub bases: Vec<usize>,
    /// Figures from a base that lines of a later entry took over from.
    pub superseded: Vec<Field<'a>>,
    /// Fields of a base that a later entry or a what-if replaced, and its totals, which are no longer checked.
    pub(super) replaced: Vec<Field<'a>>,
    /// The text of each entry or what-if that was laid, the furthest base first.
    pub(super) layers: SmallVec<[Span; 2]>,
    pub(super) excused: Vec<&'static Label>,
    pub(super) has_lost_lines: bool,
}

impl<'a> Sheet<'a> {
    pub(super) fn new(
        name: Value<'a>,
        heading: &'static Label,
        dialect: &'static Dialect,
        bases: Vec<usize>,
    ) -> Sheet<'a> {
        Sheet {
            name,
            heading,
            dialect,
            fields: Vec::new(),
            rules: Vec::new(),
            allowed: Vec::new(),
            audience: Audience::Gm,
            bases,
            superseded: Vec::new(),
            replaced: Vec::new(),
            layers: SmallVec::new(),
            excused: Vec::new(),
            has_lost_lines: false,
        }
    }

    /// The label's values, leaving out a total that is only checked.
    pub fn all(&self, label: &'static Label) -> impl Iterator<Item = &Field<'a>> + Clone {
        self.fields.iter().filter(move |field| field.label == label && field.standing != Standing::Checked)
    }

    pub fn one(&self, label: &'static Label) -> Option<&Field<'a>> {
        self.all(label).next()
    }

    /// Which entry gave a field. The furthest base is 0, and what-ifs come after the ritual's own entry.
    pub fn layer_of(&self, field: &Field<'_>) -> usize {
        self.layers.iter().position(|layer| layer.contains(field.value.span())).unwrap_or(0)
    }

    /// What a label of one value said once `layer` had been laid, whether or not that still counts.
    pub fn as_of(&self, layer: usize, label: &'static Label) -> Option<&Field<'a>> {
        let given = self.fields.iter().chain(&self.replaced).filter(|field| field.label == label);
        given.filter(|field| self.layer_of(field) <= layer).max_by_key(|field| self.layer_of(field))
    }

    /// The totals to be checked.
    pub fn stated(&self) -> impl Iterator<Item = &Field<'a>> {
        self.fields.iter().filter(|field| field.standing == Standing::Checked)
    }

    /// Each value of a prose label, as a paragraph.
    pub fn prose(&self, label: &'static Label) -> Vec<String> {
        self.all(label).map(Field::prose).collect()
    }

    pub fn tags(&self) -> Vec<&'a str> {
        let pieces = self.all(&common::TAGS).flat_map(|field| {
            let has_commas = field.value.text.contains([',', ';']);
            field.value.split(move |letter| matches!(letter, ',' | ';') || (!has_commas && letter.is_whitespace()))
        });
        pieces.map(|tag| tag.text.trim_start_matches('#').trim_end_matches('.')).filter(|tag| !tag.is_empty()).collect()
    }

    pub fn has_rule(&self, rule: &HouseRule) -> bool {
        self.rule_span(rule).is_some()
    }

    pub fn rule_span(&self, rule: &HouseRule) -> Option<Span> {
        self.rules.iter().find(|(in_force, _)| std::ptr::eq(*in_force, rule)).map(|(_, span)| *span)
    }

    /// Whether every line was read, so that sums over the ritual can be trusted.
    pub fn is_whole(&self) -> bool {
        !self.has_lost_lines
    }

    /// Whether a line that has its own error may have been meant as this label.
    pub fn is_excused(&self, label: &'static Label) -> bool {
        self.excused.contains(&label)
    }

    /// Reads `Rule`, `Allow` and `Audience`, over the campaign's.
    pub(super) fn read_settings(&mut self, defaults: &Defaults<'_>, language: &Language, report: &mut Report) {
        let dialect = self.dialect;
        let named = |item: Value<'_>| settings::rule_in(item, dialect).map(|rule| (rule, item.span()));
        let mut rules: Vec<(&'static HouseRule, Span)> = defaults.rules.iter().copied().filter_map(named).collect();
        for item in self.all(&common::RULE).flat_map(|field| settings::items(field.value)) {
            let rule =
                report.take(named(item).map_or_else(|| settings::unknown_rule(item, Some(dialect), language), Ok));
            rules.extend(rule.filter(|(new, _)| !rules.iter().any(|(old, _)| std::ptr::eq(*old, *new))));
        }
        let own = self.all(&common::ALLOW).flat_map(|field| settings::allowed(field.value, language));
        let allowed =
            settings::distinct(defaults.allowed.iter().copied().chain(own.filter_map(|code| report.take(code))));
        let audience =
            self.one(&common::AUDIENCE).map(|field| report.take(settings::audience(field.value)).unwrap_or_default());
        (self.rules, self.allowed, self.audience) = (rules, allowed, audience.unwrap_or(defaults.audience));
    }
}
