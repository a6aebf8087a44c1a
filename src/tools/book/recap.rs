//! The campaign so far, as the players may hear it.

use super::handout::{self, Description};
use crate::campaign::journal::{Action, Detail, Entry, Event, Journal, RESISTED};
use crate::campaign::names::Names;
use crate::casting::{Situation, read};
use crate::procedure::SUCCESS;
use crate::script::{Scope, WhatIf, common};
use crate::systems::LANGUAGE;
use crate::words::Key;
use crate::words::fold_creature_name;
use rustc_hash::FxHashMap;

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

/// Whether it was cast `--with "Audience: GM"`.
fn is_secret(event: &Event<'_>) -> bool {
    let what_ifs = event.details(Detail::With).chain(event.details(Detail::Add));
    what_ifs.filter_map(WhatIf::field_of).any(|(label, value)| {
        LANGUAGE.labels(None).get(label) == Some(&common::AUDIENCE) && Key::of(value) != Key::ascii("players")
    })
}

fn is_resisted(event: &Event<'_>) -> bool {
    event.details(Detail::Result).flat_map(|result| result.split(',')).any(|part| Key::of(part) == Key::of(RESISTED))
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
        let has_worked = event.detail(Detail::Outcome).is_some_and(|outcome| Key::of(outcome) == Key::of(SUCCESS.name))
            && !is_resisted(event);
        let told = if ritual.effect.is_empty() { &ritual.intent } else { &ritual.effect };
        recaps.push(Recap {
            starts: *starts,
            ritual: ritual.name.clone(),
            caster: caster.map(|caster| caster.name.to_string()),
            has_worked,
            effect: if has_worked { told.clone() } else { Vec::new() },
        });
    }
    if let Some(wanted) = subject.map(fold_creature_name) {
        recaps
            .retain(|recap| recap.caster.iter().chain([&recap.ritual]).any(|name| fold_creature_name(name) == wanted));
    }
    recaps
}
