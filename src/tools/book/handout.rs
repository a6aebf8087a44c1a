//! All that players may see. Whatever is written for them is built from these values, and from nothing else.
//!
//! Of a ritual that is theirs they see a [`Description`], and its chance for each of their [`characters`]. Of such a
//! character they see the name. Tags, bases, house rules, files and the campaign's name are not on the list.

use std::sync::LazyLock;

use crate::casting::{Ritual, Situation, read};
use crate::diagnostic::{Report, Span};
use crate::rules::{Datum, Figure, System};
use crate::script::creature::Creature;
use crate::script::values::{Lasts, Time};
use crate::script::{Audience, Character, Field, Kind, Label, Scope, Sheet, WhatIf, common};
use crate::syntax::Value;
use crate::systems;

/// For each system, the lines that take a ritual's caster and helpers away.
static NOBODY: LazyLock<Vec<(&System, WhatIf)>> = LazyLock::new(|| {
    let nobody = |&system: &&'static System| {
        let labels = system.dialect.all_labels().all().iter();
        let people = labels.filter(|label| ***label == common::CASTER || label.topic == "helpers");
        (system, WhatIf::new(&people.map(|label| format!("{}:", label.name)).collect::<Vec<String>>(), &[]))
    };
    systems::ALL.iter().map(nobody).collect()
});

/// A ritual with nobody in it.
#[derive(Clone)]
pub struct Description {
    pub name: String,
    pub system: &'static System,
    pub intent: Vec<String>,
    pub effect: Vec<String>,
    /// How it is built, as headings and words.
    pub design: Vec<(&'static str, String)>,
    /// Only those that are the same whoever casts it.
    pub totals: Vec<Figure>,
    pub time: Time,
}

impl Description {
    /// `ritual` is number `place` in the scope. It is read again without its caster and helpers, so that no figure of
    /// theirs can show through a total. A hidden base lends it figures, but none of its own words.
    pub fn of(scope: &Scope<'_>, place: usize, ritual: &Ritual<'_>) -> Description {
        let nobody = NOBODY.iter().find(|(system, _)| system.key == ritual.system.key);
        let bare = nobody.and_then(|(_, nobody)| read(scope, place, Situation::with(nobody)).ritual);
        let totals = bare.iter().flat_map(|bare| bare.design.totals());
        let withheld = withheld(scope, &ritual.sheet);
        let prose = |label| if withheld.contains(&label) { Vec::new() } else { ritual.sheet.prose(label) };
        let hidden = Hidden::of(scope, &ritual.sheet);
        Description {
            name: ritual.name().to_owned(),
            system: ritual.system,
            intent: prose(&common::INTENT),
            effect: prose(&common::EFFECT),
            design: bare
                .iter()
                .flat_map(|bare| bare.design.outline(&bare.sheet))
                .filter_map(|row| hidden.row(row))
                .collect(),
            totals: totals.filter(|figure| figure.value != Datum::Unknown).collect(),
            time: ritual.design.casting_time(),
        }
    }
}

/// A ritual's bases that players may not see.
struct Hidden<'h> {
    sheet: &'h Sheet<'h>,
    /// Where each is, and all of its text.
    bases: Vec<(Span, &'h str)>,
}

impl<'h> Hidden<'h> {
    fn of(scope: &'h Scope<'_>, sheet: &'h Sheet<'h>) -> Hidden<'h> {
        let is_hidden = |&&base: &&usize| {
            scope.sheet(base, WhatIf::NONE, &mut Report::default()).is_none_or(|sheet| !is_public(scope, base, &sheet))
        };
        let bases = sheet.bases.iter().filter(is_hidden).map(|&base| (scope.span(base), scope.text(base)));
        Hidden { sheet, bases: bases.collect() }
    }

    fn has(&self, field: &Field<'_>) -> bool {
        self.bases.iter().any(|(base, _)| base.contains(field.value.span()))
    }

    /// A row of the design without the hidden bases' own words, if any of it is left.
    fn row(&self, (heading, words): (&'static str, String)) -> Option<(&'static str, String)> {
        let label = self.sheet.dialect.all_labels().all().iter().find(|label| label.name == heading);
        let Some(&label) = label.filter(|_| !self.bases.is_empty()) else { return Some((heading, words)) };
        let is_inherited = self.sheet.all(label).any(|field| self.has(field));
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
        let shown = |part: &str| {
            let leading = part.split_once(' ').filter(|(figure, _)| is_signed(figure));
            let trailing = part.strip_suffix(')').and_then(|part| part.rsplit_once(" ("));
            let (name, unnamed) = match (leading, trailing.filter(|(_, figure)| figure.parse::<i64>().is_ok())) {
                (Some((figure, name)), _) => (name, Some(format!("{figure} unnamed"))),
                (_, Some((name, figure))) => (name, Some(format!("unnamed ({figure})"))),
                _ => (part, None),
            };
            if self.is_quoted(label, name) && !self.is_standard(label, name) { unnamed } else { Some(part.to_owned()) }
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

/// The labels whose values are written in a base that players may not see.
pub fn withheld(scope: &Scope<'_>, sheet: &Sheet<'_>) -> Vec<&'static Label> {
    let hidden = Hidden::of(scope, sheet);
    sheet.fields.iter().filter(|field| hidden.has(field)).map(|field| field.label).collect()
}

/// Whether ritual number `place` is the players'. Its own `Audience` or the campaign's must say so. A base can hide it
/// but never show it, or a villain's variant of a common ritual would be handed out unasked.
pub fn is_public(scope: &Scope<'_>, place: usize, sheet: &Sheet<'_>) -> bool {
    let says_so_itself = || sheet.one(&common::AUDIENCE).is_some_and(|field| scope.span(place).contains(field.span()));
    sheet.audience == Audience::Players && (scope.defaults.audience == Audience::Players || says_so_itself())
}

/// What players may see of ritual number `place`. One with errors shows nothing, as its `Audience` may be among them.
pub fn ritual(scope: &Scope<'_>, place: usize) -> Option<Description> {
    let ritual = read(scope, place, Situation::as_written()).sound().ok()?;
    is_public(scope, place, &ritual.sheet).then(|| Description::of(scope, place, &ritual))
}

pub fn ritual_named(scope: &Scope<'_>, name: &str) -> Option<Description> {
    ritual(scope, scope.find(name)?)
}

/// Character number `place` of the roster, if players may see the name. One with errors stays hidden.
pub fn character<'s, 'a>(scope: &'s Scope<'a>, place: usize) -> Option<&'s Creature<'a>> {
    let Character { creature, audience, .. } = &scope.roster.characters[place];
    (*audience == Audience::Players && scope.roster.problems_of(place).is_empty()).then_some(creature)
}

/// The name as the roster spells it, if players may see it.
pub fn character_named<'s>(scope: &'s Scope<'_>, name: &str) -> Option<&'s str> {
    character(scope, scope.roster.find(name)?).map(|creature| creature.name.as_ref())
}

/// The places in the roster of the characters whom `reader` may see.
pub fn characters(scope: &Scope<'_>, reader: Audience) -> Vec<usize> {
    let places = 0..scope.roster.characters.len();
    places.filter(|&place| reader == Audience::Gm || character(scope, place).is_some()).collect()
}
