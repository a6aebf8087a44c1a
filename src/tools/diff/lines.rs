//! Which of a ritual's lines say something else than they did.
//!
//! A line has changed only if both its words and what the system makes of them have. So a respelling is silent, and
//! so is a line whose meaning has moved only because a character or a house rule has.

use rustc_hash::FxHashSet;

use super::{LineChange, Step, gist};
use crate::casting::Ritual;
use crate::script::common::{ALLOW, AUDIENCE, BASED_ON, PENALTY, RULE, SYSTEM, TAGS};
use crate::script::creature::Creature;
use crate::script::{Field, Kind, Label, Scope};
use crate::words::fold_name;

/// These count only by what comes of them.
static SETTINGS: [&Label; 5] = [&SYSTEM, &BASED_ON, &AUDIENCE, &RULE, &ALLOW];

/// One version of a ritual.
pub struct Version<'v, 'a> {
    pub scope: &'v Scope<'a>,
    pub place: usize,
    pub ritual: Ritual<'a>,
}

/// Each value as it is compared, and as it is shown.
type Values = Vec<(String, String)>;

/// The changed lines, each with the base that it changed in, if it did.
/// Unless it `trusts_meaning`, other words are enough.
pub fn changes(versions: &Step<Version<'_, '_>>, trusts_meaning: bool) -> Vec<(LineChange, Option<String>)> {
    let [was, is] = versions.each_ref().map(|version| &version.ritual.sheet.fields);
    if was.len() == is.len() && was.iter().zip(is).all(|(was, is)| is_typed_alike(was, is)) {
        return Vec::new();
    }
    let mut labels: Vec<&'static Label> = Vec::new();
    for field in versions.iter().rev().flat_map(|version| &version.ritual.sheet.fields) {
        if !labels.contains(&field.label) && !SETTINGS.contains(&field.label) {
            labels.push(field.label);
        }
    }
    let [old, new] = versions;
    let change = |label: &'static Label| {
        if old.fields(label).map(Field::prose).eq(new.fields(label).map(Field::prose)) {
            return None;
        }
        let is_in_outline = !matches!(label.kind, Kind::Creature | Kind::Creatures);
        let has_own_words = is_in_outline && old.fields(label).chain(new.fields(label)).any(Field::has_own_words);
        let values = match [old.meaning(label), new.meaning(label)] {
            [Some(was), Some(is)] if trusts_meaning && !(has_own_words && was == is) => [was, is],
            _ if old.words(label) == new.words(label) => return None,
            _ => [old.written(label), new.written(label)],
        };
        // What differs and yet reads the same is a character whom the roster has changed.
        let line = LineChange::of(label.name, LineChange::by_key(label.name, values)?.values)?;
        // A line that a ritual adds or drops itself is its own change, whatever the base has.
        let is_own = versions.iter().any(|version| version.has_own(label));
        let base = new.base_with(label).or_else(|| old.base_with(label)).filter(|_| !is_own);
        Some((line, base))
    };
    labels.into_iter().filter_map(change).collect()
}

fn is_typed_alike(was: &Field<'_>, is: &Field<'_>) -> bool {
    (was.label, was.standing, was.value.text) == (is.label, is.standing, is.value.text)
        && was.more.iter().map(|line| line.text).eq(is.more.iter().map(|line| line.text))
}

impl<'a> Version<'_, 'a> {
    fn fields(&self, label: &'static Label) -> impl Iterator<Item = &Field<'a>> {
        self.ritual.sheet.all(label)
    }

    fn written(&self, label: &'static Label) -> Values {
        let is_signed = *label != PENALTY && !label.is_reduction;
        let key = |text: &str| match label.kind {
            Kind::Prose => gist::of_prose(text),
            Kind::NumberedProse => gist::words(text, is_signed).join(" "),
            _ => gist::of_value(text, is_signed),
        };
        self.fields(label).map(Field::prose).map(|text| (key(&text), text)).collect()
    }

    /// What is written under a label, however it is spread over lines.
    fn words(&self, label: &'static Label) -> Vec<String> {
        let mut keys: Vec<String> = self.written(label).into_iter().map(|(key, _)| key).collect();
        if label.kind == Kind::Prose {
            return vec![keys.join(" ")];
        }
        // A number belongs with the words of its own line.
        if !keys.iter().any(|key| gist::has_digit(key)) {
            keys = keys.iter().flat_map(|key| key.split(' ')).map(str::to_owned).collect();
        }
        keys.sort_unstable();
        keys
    }

    /// What the system made of a label, if it tells.
    fn meaning(&self, label: &'static Label) -> Option<Values> {
        let Ritual { sheet, design, .. } = &self.ritual;
        if *label == TAGS {
            return Some(sheet.tags().into_iter().map(|tag| (fold_name(tag), tag.to_owned())).collect());
        }
        if matches!(label.kind, Kind::Creature | Kind::Creatures) {
            return self.creatures(label);
        }
        let rows = design.outline().into_iter().filter(|(heading, _)| *heading == label.name);
        // An outline leaves out the bullets that describe a rating.
        let bullets = self.fields(label).flat_map(|field| &field.more).map(|line| line.text.to_owned());
        let texts = rows.map(|(_, words)| words).chain(bullets.filter(|_| label.kind == Kind::Rating));
        let values: Values = texts.map(|words| (gist::of_row(&words), words)).collect();
        (!values.is_empty() || self.fields(label).next().is_none()).then_some(values)
    }

    fn creatures(&self, label: &'static Label) -> Option<Values> {
        let mut spans: Vec<_> = self.fields(label).map(|field| field.value.span()).collect();
        spans.sort_unstable();
        let (mut values, mut read) = (Vec::new(), FxHashSet::default());
        for creature in self.ritual.design.creatures() {
            let start = (creature.span.file, creature.span.start);
            let line = spans[..spans.partition_point(|span| (span.file, span.start) <= start)].last();
            if let Some(line) = line.filter(|line| line.file == start.0 && start.1 < line.end) {
                read.insert((line.file, line.start));
                values.push(self.described(creature));
            }
        }
        (read.len() == spans.len()).then_some(values)
    }

    /// It is compared with all of its stats, and shown without those that the roster brings.
    fn described(&self, creature: &Creature<'_>) -> (String, String) {
        let listed = creature.character.map(|place| self.scope.roster.characters[place].creature.parts());
        let mut parts = creature.parts();
        let own = parts.iter().filter(|part| listed.as_ref().is_none_or(|listed| !listed.contains(part))).cloned();
        let shown: Vec<String> = (!creature.is_nameless).then(|| creature.shown()).into_iter().chain(own).collect();
        parts.sort_unstable();
        (format!("{} {} {}", creature.count, fold_name(&creature.name), parts.join(",")), shown.join(", "))
    }

    fn has_own(&self, label: &'static Label) -> bool {
        let entry = &self.scope.rituals[self.place];
        let own = self.scope.gather(entry.entry, entry.file, Some(self.ritual.sheet.dialect)).fields;
        let span = self.scope.span(self.place);
        own.iter().any(|field| field.label == label)
            || self.fields(label).any(|field| span.contains(field.value.span()))
    }

    fn base_with(&self, label: &'static Label) -> Option<String> {
        let span = self.fields(label).next()?.value.span();
        let base = self.ritual.sheet.bases.iter().find(|&&base| self.scope.span(base).contains(span))?;
        Some(self.scope.rituals[*base].name.text.to_owned())
    }

    /// The name of the ritual that its own `Based on` line names.
    pub fn base(&self) -> Option<&'a str> {
        self.ritual.sheet.bases.first().map(|&base| self.scope.rituals[base].name.text)
    }
}
