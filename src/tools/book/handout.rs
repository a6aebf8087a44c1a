//! All that players may see. Whatever is written for them is built from these values, and from nothing else.
//!
//! Of a ritual that is theirs they see a [`Description`], and its chance for each of their [`characters`]. Of such a
//! character they see the name. Tags, bases, house rules, files and the campaign's name are not on the list.

use std::sync::LazyLock;

use super::hidden::Hidden;
use crate::casting::{Ritual, Situation, read};
use crate::rules::{Datum, Figure, System};
use crate::script::creature::Creature;
use crate::script::values::Time;
use crate::script::{Audience, Character, Scope, Sheet, WhatIf, common};
use crate::systems;

/// For each system, the lines that take a ritual's caster and helpers away.
static NOBODY: LazyLock<Vec<(&System, WhatIf)>> = LazyLock::new(|| {
    let nobody = |&system: &&'static System| {
        let people = [&common::CASTER].into_iter().chain(system.dialect.helpers());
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
        let hidden = Hidden::of(scope, &ritual.sheet);
        let prose = |label| if hidden.gives(label) { Vec::new() } else { ritual.sheet.prose(label) };
        Description {
            name: ritual.name().to_owned(),
            system: ritual.system,
            intent: prose(&common::INTENT),
            effect: prose(&common::EFFECT),
            design: bare.iter().flat_map(|bare| bare.design.outline()).filter_map(|row| hidden.row(row)).collect(),
            totals: totals.filter(|figure| figure.value != Datum::Unknown).collect(),
            time: ritual.design.casting_time(),
        }
    }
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
