//! Who is hurt, what is running and what is charged: the journal's events, laid over the roster.

use rustc_hash::{FxHashMap, FxHashSet};

use super::Band;
use super::journal::{Action, Change, Entry, Fact, Journal};
use super::names::Names;
use crate::diagnostic::journal::LEFT_ROSTER;
use crate::diagnostic::{Diagnostic, Span};
use crate::lints::unused_line;
use crate::script::creature::Conditions;
use crate::script::values::{Lasts, Time};
use crate::script::{Character, Roster, Scope};
use crate::words::fold_creature_name;
use crate::words::phrasing::{clipped, counted};

#[derive(Clone, Debug)]
pub struct State {
    pub minutes: i64,
    /// Rounds since the clock last moved.
    pub rounds: i64,
    /// Minutes of unbroken rest, up to now.
    pub rested: i64,
    /// HP for each full day of rest from now on.
    pub healing: i64,
    /// In the roster's order.
    pub characters: Vec<Band>,
    /// Those still running, in the order that they began.
    pub effects: Vec<Effect>,
    pub items: Vec<Item>,
    /// About the journal, and so with their spans in it.
    pub warnings: Vec<Diagnostic>,
    item_places: FxHashMap<String, usize>,
}

#[derive(Clone, Debug)]
pub struct Effect {
    pub name: String,
    /// The number of the event that began it, and its place in the journal.
    pub event: u64,
    pub place: usize,
    pub lasts: Lasts,
    pub ending: Option<Ending>,
    pub holder: Option<Holder>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Minute(i64),
    /// After this round, or as soon as the clock moves on from `minute`.
    Round {
        round: i64,
        minute: i64,
    },
}

/// Someone who concentrates.
#[derive(Clone, Debug)]
pub struct Holder {
    pub name: String,
    pub character: Option<usize>,
    /// Their stat for it at full strength, when they began.
    pub figure: Option<i64>,
}

#[derive(Clone, Debug)]
pub struct Item {
    pub name: String,
    /// How many it has, if it is the kind that has them.
    pub charges: Option<i64>,
    /// How long one use lasts.
    pub lasts: Option<Lasts>,
}

impl State {
    pub fn of(journal: &Journal<'_>, scope: &Scope<'_>) -> State {
        let roster = &scope.roster;
        let band = |(place, character): (usize, &Character<'_>)| {
            Band::new(&character.creature, roster.problems_of(place).iter().any(Diagnostic::is_error))
        };
        let mut state = State {
            minutes: 0,
            rounds: 0,
            rested: 0,
            healing: scope.defaults.healing.unwrap_or(1),
            characters: roster.characters.iter().enumerate().map(band).collect(),
            effects: Vec::new(),
            items: Vec::new(),
            warnings: journal.disorder().into_iter().collect(),
            item_places: FxHashMap::default(),
        };
        let (mut names, mut missed, mut begun) = (Names::new(roster), FxHashSet::default(), Vec::new());
        let mut outgrown = FxHashSet::default();
        for (place, entry) in journal.standing() {
            state.spend_time(entry);
            for (at, (fact, &span)) in entry.event.facts.iter().zip(&entry.fact_spans).enumerate() {
                match fact {
                    Fact::Change(_) | Fact::Life { .. } | Fact::Mark { .. } => {
                        let name = fact.name().unwrap_or_default();
                        match names.find(name) {
                            Some(character) => {
                                let stray = stray_member(&state.characters[character], fact);
                                let stray = stray.filter(|_| outgrown.insert(character));
                                state
                                    .warnings
                                    .extend(stray.map(|last| left_band(&state.characters[character], last, span)));
                                state.befall(character, fact);
                            }
                            None if missed.insert(fold_creature_name(name)) => {
                                state.warnings.push(left_roster(name, span, roster))
                            }
                            None => {}
                        }
                    }
                    Fact::Item { name, charges, .. } => {
                        let has = state.item(name).and_then(|item| item.charges).unwrap_or(0);
                        if charges.is_some_and(|more| more < -has) {
                            state.warnings.push(overspent(name, has, entry.event.number, span));
                        }
                        state.stock(fact);
                    }
                    Fact::Begins { name, lasts } => begun.push(((place, at), name, lasts, state.ending(lasts))),
                    _ => {}
                }
            }
        }
        state.move_clock(journal.minutes);
        state.characters.iter_mut().for_each(|band| band.settle(journal.minutes));

        let ends = journal.links.iter().filter(|link| journal.entries[link.from].stands());
        let ended: FxHashSet<(usize, usize)> = ends.filter_map(|link| Some((link.to, link.effect?))).collect();
        for (fact, name, lasts, ending) in begun {
            if *lasts != Lasts::Instant && !ending.is_some_and(|end| state.is_past(end)) && !ended.contains(&fact) {
                let (place, event) = (fact.0, &journal.entries[fact.0].event);
                let holder = event.facts.iter().take_while(|_| *lasts == Lasts::Concentrating).find_map(|fact| {
                    let Fact::HeldBy { name, stat } = fact else { return None };
                    let character = names.find(name);
                    let name = character.map_or(name.as_ref(), |place| &state.characters[place].name).to_owned();
                    Some(Holder { name, character, figure: stat.as_ref().map(|(_, figure)| *figure) })
                });
                let (name, lasts) = (name.to_string(), lasts.clone());
                state.effects.push(Effect { name, event: event.number, place, lasts, ending, holder });
            }
        }
        state.warnings.retain(|warning| !scope.defaults.allowed.contains(&warning.code));
        state.warnings.sort_by_key(|warning| warning.span);
        state
    }

    /// The roster as it is now, for reading a ritual with.
    pub fn conditions(&self) -> Conditions {
        let changed = self.characters.iter().enumerate().filter(|(_, band)| !band.is_as_written());
        Conditions(changed.map(|(place, band)| (place, band.conditions())).collect())
    }

    pub fn item(&self, name: &str) -> Option<&Item> {
        self.item_places.get(&fold_creature_name(name)).map(|&place| &self.items[place])
    }

    fn move_clock(&mut self, to: i64) {
        if to > self.minutes {
            (self.minutes, self.rounds) = (to, 0);
        }
    }

    fn spend_time(&mut self, Entry { event, starts, .. }: &Entry<'_>) {
        let is_quiet = event.takes == Time::NONE && event.facts.iter().all(|fact| fact.name().is_none());
        self.rested = match event.action {
            Action::Rest => self.rested + event.takes.minutes(),
            _ if is_quiet => self.rested,
            _ => 0,
        };
        self.move_clock(starts + event.takes.minutes());
        if let Time::Rounds(rounds) = event.takes {
            self.rounds += rounds;
        }
    }

    fn ending(&self, lasts: &Lasts) -> Option<Ending> {
        match *lasts {
            Lasts::For(Time::Minutes(minutes)) => Some(Ending::Minute(self.minutes + minutes)),
            Lasts::For(Time::Rounds(rounds)) => {
                Some(Ending::Round { round: self.rounds + rounds, minute: self.minutes })
            }
            _ => None,
        }
    }

    fn is_past(&self, ending: Ending) -> bool {
        match ending {
            Ending::Minute(minute) => self.minutes >= minute,
            Ending::Round { round, minute } => self.minutes > minute || self.rounds >= round,
        }
    }

    /// Applies a fact about a character.
    pub(super) fn befall(&mut self, character: usize, fact: &Fact<'_>) {
        let band = &mut self.characters[character];
        match fact {
            Fact::Change(change) => band.change(change, self.minutes),
            Fact::Life { members, is_alive, .. } => band.update(members, |body| body.is_dead = !is_alive),
            Fact::Mark { mark, .. } => band.marks.push(mark.to_string()),
            _ => {}
        }
    }

    /// Applies a fact about an item. Two branches may each have spent its last charge, so the count stops at 0.
    pub(super) fn stock(&mut self, fact: &Fact<'_>) {
        let Fact::Item { name, charges, lasts } = fact else { return };
        let place = *self.item_places.entry(fold_creature_name(name)).or_insert_with(|| {
            self.items.push(Item { name: name.to_string(), charges: None, lasts: None });
            self.items.len() - 1
        });
        let item = &mut self.items[place];
        item.charges = charges.map(|more| item.charges.unwrap_or(0).saturating_add(more).max(0)).or(item.charges);
        item.lasts = lasts.clone().or(item.lasts.take());
    }
}

/// The last member that a fact lists, if the band doesn't have that many.
fn stray_member(band: &Band, fact: &Fact<'_>) -> Option<usize> {
    let (Fact::Change(Change { members, .. }) | Fact::Life { members, .. }) = fact else { return None };
    members.last().map(|run| run.end).filter(|&last| last > band.size && !band.is_broken)
}

fn left_band(band: &Band, last: usize, span: Span) -> Diagnostic {
    let (name, size) = (clipped(&band.name), band.size);
    LEFT_ROSTER.at(span, format!("This names member {last} of `{name}`, and the roster has only {size}")).help(
        "If that is a slip, mend it. If the band has shrunk since, add `Allow: left-roster` to the `Campaign` entry.",
    )
}

fn overspent(item: &str, has: i64, event: u64, span: Span) -> Diagnostic {
    let message = format!("This spends more than `{}` has by then, which is {}", clipped(item), counted(has, "charge"));
    unused_line::CODE.at(span, message).help(format!(
        "Two branches may each have spent the last one. `rite undo {event}` cancels this event. To let it stand, \
         delete this line."
    ))
}

fn left_roster(name: &str, span: Span, roster: &Roster<'_>) -> Diagnostic {
    let who =
        roster.nearest(name).map_or_else(|| "someone".to_owned(), |near| format!("`{}`", near.creature.clipped_name()));
    let name = clipped(name);
    LEFT_ROSTER.at(span, format!("`{name}` is in the journal, and not in the roster")).help(format!(
        "If this is {who} by an old name, add `Formerly: {name}` to their `Character` entry. If they have left for \
         good, add `Allow: left-roster` to the `Campaign` entry."
    ))
}
