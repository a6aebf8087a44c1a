//! Looking back over the journal: all of it for the GM, and a recap for the players.

use rustc_hash::FxHashMap;

use super::acts::{Act, Present, unknown};
use super::journal::{Action, Detail, Entry, Event, Fact, Journal};
use super::names::{Names, folded};
use crate::casting::{Situation, read};
use crate::procedure::SUCCESS;
use crate::script::{Scope, common};
use crate::systems::LANGUAGE;
use crate::tools::book::handout::{self, Description};
use crate::words::Key;

/// A casting as players may hear of it. Nothing in it is copied from the journal.
pub struct Recap {
    pub starts: i64,
    pub ritual: String,
    /// If players may see the name.
    pub caster: Option<String>,
    pub has_worked: bool,
    /// What it did, if it worked.
    pub effect: Vec<String>,
}

impl Present<'_> {
    /// The places of all events, or of those about a character, a ritual or an item and of those that undo them.
    pub fn events_about(&self, subject: Option<&str>) -> Act<Vec<usize>> {
        let Present { journal, scope, state, .. } = self;
        let Some(subject) = subject else { return Ok((0..journal.entries.len()).collect()) };
        let places = about(journal, scope, subject);
        if places.is_empty() && scope.roster.find(subject).or_else(|| scope.find(subject)).is_none() {
            let listed = state.characters.iter().map(|band| band.name.as_str());
            let names = listed.chain(journal.entries.iter().flat_map(|entry| mentions(&entry.event)));
            return Err(unknown("nobody and nothing in the journal called", subject, names));
        }
        Ok(places)
    }
}

fn about(journal: &Journal<'_>, scope: &Scope<'_>, subject: &str) -> Vec<usize> {
    let (mut names, wanted) = (Names::new(&scope.roster), folded(subject));
    let character = names.find(subject);
    let mut verdicts: FxHashMap<&str, bool> = FxHashMap::default();
    let mut places = Vec::new();
    for (place, entry) in journal.entries.iter().enumerate() {
        let mut is_subject = |name| {
            let is_same = || folded(name) == wanted || (character.is_some() && names.find(name) == character);
            *verdicts.entry(name).or_insert_with(is_same)
        };
        if mentions(&entry.event).any(&mut is_subject) {
            places.extend([place].into_iter().chain(entry.undone_by));
        }
    }
    places.sort_unstable();
    places.dedup();
    places
}

/// Every name in an event.
fn mentions<'e>(event: &'e Event<'_>) -> impl Iterator<Item = &'e str> {
    event.action.subject().into_iter().chain(event.facts.iter().filter_map(Fact::name))
}

/// Whether it was cast `--with "Audience: GM"`.
fn is_secret(event: &Event<'_>) -> bool {
    let what_ifs = event.details(Detail::With).chain(event.details(Detail::Add));
    what_ifs.filter_map(|line| line.split_once(':')).any(|(label, value)| {
        LANGUAGE.labels(None).get(Key::of(label)) == Some(&common::AUDIENCE) && Key::of(value) != Key::ascii("players")
    })
}

/// How many castings can't be told, because their ritual has errors or is no longer there by that name.
pub fn untold(journal: &Journal<'_>, scope: &Scope<'_>) -> usize {
    let is_sound = |place: usize| read(scope, place, Situation::as_written()).sound().is_ok();
    let mut verdicts: FxHashMap<&str, bool> = FxHashMap::default();
    let names = journal.standing().filter_map(|(_, Entry { event, .. })| match &event.action {
        Action::Cast(name) if !is_secret(event) => Some(name.as_ref()),
        _ => None,
    });
    names.filter(|name| !*verdicts.entry(name).or_insert_with(|| scope.find(name).is_some_and(is_sound))).count()
}

/// The castings of the rituals in the players' book, or just those of one ritual or caster.
pub fn recap(journal: &Journal<'_>, scope: &Scope<'_>, subject: Option<&str>) -> Vec<Recap> {
    let mut names = Names::new(&scope.roster);
    let mut rituals: FxHashMap<&str, Option<Description>> = FxHashMap::default();
    let mut recaps = Vec::new();
    for (_, Entry { event, starts, .. }) in journal.standing() {
        let Action::Cast(name) = &event.action else { continue };
        if is_secret(event) {
            continue;
        }
        let Some(ritual) = rituals.entry(name).or_insert_with(|| handout::ritual_named(scope, name)) else { continue };
        let caster = event.detail(Detail::Caster).and_then(|caster| handout::character(scope, names.find(caster)?));
        let has_worked = event.detail(Detail::Outcome).is_some_and(|outcome| Key::of(outcome) == Key::of(SUCCESS.name));
        let told = if ritual.effect.is_empty() { &ritual.intent } else { &ritual.effect };
        recaps.push(Recap {
            starts: *starts,
            ritual: ritual.name.clone(),
            caster: caster.map(|caster| caster.name.to_string()),
            has_worked,
            effect: if has_worked { told.clone() } else { Vec::new() },
        });
    }
    if let Some(wanted) = subject.map(folded) {
        recaps.retain(|recap| recap.caster.iter().chain([&recap.ritual]).any(|name| folded(name) == wanted));
    }
    recaps
}
