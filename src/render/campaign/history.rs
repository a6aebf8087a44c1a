//! The journal's events, a row each.

use rustc_hash::FxHashMap;

use crate::campaign::clock::Moment;
use crate::campaign::journal::{Action, Change, Detail, Entry, Event, Fact, Journal, head_count};
use crate::render::terminal::{BOLD, Cell, DIM, PLAIN, Screen, widest};
use crate::tools::book::recap::Recap;
use crate::words::phrasing::{clipped, counted, first_few};

/// What was done, in a few words: `Sister Maren casts Ward the Village: success`.
pub fn headline(event: &Event<'_>) -> String {
    let outcome = event.detail(Detail::Outcome).map(|outcome| format!(": {outcome}")).unwrap_or_default();
    match (&event.action, event.detail(Detail::Caster)) {
        (Action::Cast(ritual), Some(caster)) => format!("{caster} casts {ritual}{outcome}"),
        (Action::Cast(ritual), None) => format!("{ritual} is cast{outcome}"),
        (Action::Use(item), Some(user)) => format!("{user} uses {item}"),
        (Action::Use(item), None) => format!("{item} is used"),
        (Action::Log, _) => String::new(),
        (Action::Pass, _) => format!("Time passes: {}", event.takes),
        (Action::Rest, _) => format!("Rest for {}", event.takes),
        (Action::Distract(who), _) => format!("{who} is distracted{outcome}"),
        (Action::End(effect), _) => format!("{effect} is ended"),
        (Action::Undo(number), _) => format!("Event {number} is undone"),
    }
}

/// Each creature's net change to each gauge, in the order that they first come up. `true` marks one that is each
/// member's.
pub(super) fn net_changes<'e>(event: &'e Event<'_>) -> Vec<(&'e Change<'e>, i64, bool)> {
    let mut places: FxHashMap<(&str, &str, bool), usize> = FxHashMap::default();
    let mut all: Vec<(&Change<'_>, i64, bool)> = Vec::new();
    for fact in &event.facts {
        let Fact::Change(change) = fact else { continue };
        let is_each = change.total().is_none();
        let place = *places.entry((&change.name, change.gauge.key, is_each)).or_insert(all.len());
        if place == all.len() {
            all.push((change, 0, is_each));
        }
        all[place].1 = all[place].1.saturating_add(change.total().unwrap_or(change.amount));
    }
    all
}

/// The headline, what came of it, and the notes.
pub fn summary(event: &Event<'_>) -> String {
    let changes = net_changes(event).into_iter().map(|(change, net, is_each)| {
        format!("{} {net:+} {}{}", change.name, change.gauge.stat.name, if is_each { " each" } else { "" })
    });
    let others = event.facts.iter().filter_map(|fact| match (fact, &event.action) {
        (Fact::Life { name, members, is_alive }, _) => {
            let count = head_count(members).map(|count| format!("{count} ")).unwrap_or_default();
            Some(format!("{count}{name} {}", if *is_alive { "alive" } else { "dead" }))
        }
        (Fact::Mark { name, .. }, _) => Some(format!("{name} marked")),
        (Fact::Item { .. }, Action::Use(_)) | (Fact::Ends { .. }, Action::End(_)) => None,
        (Fact::Item { name, charges: Some(charges), .. }, _) => {
            Some(format!("{name} {charges:+} charge{}", if charges.abs() == 1 { "" } else { "s" }))
        }
        (Fact::Item { name, .. }, _) => Some(format!("{name} enchanted")),
        (Fact::Ends { name, .. }, _) => Some(format!("{name} ends")),
        (Fact::Begins { name, .. }, action) if action.subject() != Some(name) => Some(name.to_string()),
        _ => None,
    });
    let results = first_few(changes.chain(others).collect::<Vec<String>>().into_iter(), 8).join(", ");
    let notes = event.details(Detail::Note).map(|note| format!("\"{note}\""));
    let parts: Vec<String> =
        [headline(event), results].into_iter().chain(notes).filter(|part| !part.is_empty()).collect();
    if parts.is_empty() { "Nothing changes".to_owned() } else { parts.join(". ") }
}

/// The events at these places.
pub(super) fn rows(journal: &Journal<'_>, places: &[usize], indent: usize, screen: &mut Screen) {
    let entries = || places.iter().map(|&place| &journal.entries[place]);
    let number_width = indent + entries().map(|entry| entry.event.number).max().unwrap_or(0).to_string().len();
    let time_width = Moment(entries().map(|entry| entry.starts).max().unwrap_or(0)).to_string().len();
    for Entry { event, starts, undone_by, .. } in entries() {
        let undone = undone_by.map(|by| format!("(undone by {}) ", journal.entries[by].event.number));
        screen.row(&[
            Cell::new(&format!("{:>number_width$}", event.number), number_width).styled(BOLD),
            Cell::new(&Moment(*starts).to_string(), time_width).styled(DIM),
            Cell::rest(&(undone.clone().unwrap_or_default() + &summary(event))).styled(if undone.is_some() {
                DIM
            } else {
                PLAIN
            }),
        ]);
    }
}

pub fn history(journal: &Journal<'_>, places: &[usize], subject: Option<&str>) -> String {
    let mut screen = Screen::default();
    rows(journal, places, 0, &mut screen);
    if places.is_empty() {
        let none = subject.map(|subject| format!("No event mentions `{}`.", clipped(subject)));
        screen.paragraph(none.as_deref().unwrap_or("Nothing has been recorded."), DIM);
    }
    screen.finish()
}

pub fn recap(recaps: &[Recap]) -> String {
    let mut screen = Screen::default();
    let times: Vec<String> = recaps.iter().map(|recap| Moment(recap.starts).to_string()).collect();
    let time_width = widest(times.iter().map(String::as_str), 24);
    for (Recap { ritual, caster, has_worked, effect, .. }, time) in recaps.iter().zip(&times) {
        let cast =
            caster.as_ref().map_or_else(|| format!("{ritual} is cast"), |caster| format!("{caster} casts {ritual}"));
        let told = format!("{cast}, and it {}. {}", if *has_worked { "works" } else { "fails" }, effect.join(" "));
        screen.row(&[Cell::new(time, time_width).styled(DIM), Cell::rest(told.trim_end())]);
    }
    if recaps.is_empty() {
        screen.paragraph("There is nothing to tell yet.", DIM);
    }
    screen.finish()
}

/// For the GM, when the recap had to leave castings out.
pub fn untold(count: usize) -> String {
    let mut screen = Screen::default();
    if count > 0 {
        let why = "whose ritual has been renamed or deleted, or has errors. `rite history` lists every casting";
        screen.paragraph(&format!("note: This leaves out {} {why}.", counted(count, "casting")), PLAIN);
    }
    screen.finish()
}
