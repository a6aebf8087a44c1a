//! What one new event changed.

use super::{history, is_among, now, until};
use crate::campaign::acts::{Distracted, Present, Recorded};
use crate::campaign::journal::{Action, Event, Fact, Journal, Merged};
use crate::campaign::{Band, State};
use crate::render::terminal::{BOLD, Cell, DIM, PLAIN, Screen, widest};
use crate::words::phrasing::{all_of, counted, first_few};

pub fn recorded(before: &Present<'_>, Recorded { event, state, .. }: &Recorded) -> String {
    let mut screen = Screen::default();
    let (was, is) = (now(before.state), now(state));
    let time = if was == is { format!("It is still {is}.") } else { format!("It is now {is}.") };
    screen.paragraph(&format!("Recorded as event {}. {time}", event.number), BOLD);
    if let Action::Undo(number) = event.action {
        let undone = before.journal.entries.iter().rfind(|entry| entry.event.number == number);
        let told = undone.map(|entry| history::summary(&entry.event)).unwrap_or_default();
        screen.paragraph(&format!("It undoes event {number}: {told}"), PLAIN);
    }
    let rows = differences(before.state, state);
    let width = widest(rows.iter().map(|(name, _)| *name), 30);
    rows.iter().for_each(|(name, words)| screen.row(&[Cell::new("", 0), Cell::new(name, width), Cell::rest(words)]));
    if let Some(remark) =
        remark(event, state).filter(|_| rows.is_empty() || matches!(event.action, Action::Cast(_) | Action::Pass))
    {
        screen.paragraph(&remark, DIM);
    }
    screen.finish()
}

/// What a GM might have expected of the event, and didn't get.
fn remark(event: &Event<'_>, state: &State) -> Option<String> {
    let is_wounded = |band: &Band| {
        let rested = band.scales.iter().filter(|scale| scale.gauge.recovery == crate::rules::Recovery::RestDays);
        rested.into_iter().any(|&scale| band.living().any(|(_, body)| body.harm(scale) > 0))
    };
    let could_heal = || state.healing > 0 && state.characters.iter().filter(|band| !band.is_broken).any(is_wounded);
    let is_a_day = event.takes.minutes() >= crate::campaign::clock::DAY;
    match event.action {
        Action::Pass if is_a_day && could_heal() => Some("HP comes back only with `--rest`.".to_owned()),
        Action::Rest if could_heal() => Some("HP comes back only after a full day of rest.".to_owned()),
        Action::Log if event.facts.is_empty() => Some("No figure changed. Healing stops at full.".to_owned()),
        Action::Cast(_) => {
            let mut extras: Vec<&str> =
                event.facts.iter().filter(|fact| matches!(fact, Fact::Extra { .. })).filter_map(Fact::name).collect();
            extras.sort_unstable();
            extras.dedup();
            let names = all_of(first_few(extras.iter().map(|name| (*name).to_owned()), 6));
            (!extras.is_empty()).then(|| format!("Extras aren't followed, and start each ritual fresh: {names}."))
        }
        _ => None,
    }
}

/// A name and what has become of it, for each character, effect and item that differs.
fn differences<'s>(before: &'s State, after: &'s State) -> Vec<(&'s str, String)> {
    let characters = before.characters.iter().zip(&after.characters).filter(|(_, band)| !band.is_broken);
    let mut rows: Vec<(&str, String)> = characters.map(|(was, is)| (is.name.as_str(), fate(was, is))).collect();
    let ended = before.effects.iter().filter(|effect| !is_among(effect, &after.effects));
    rows.extend(ended.map(|effect| (effect.name.as_str(), "is no longer running".to_owned())));
    let begun = after.effects.iter().filter(|effect| !is_among(effect, &before.effects));
    rows.extend(begun.map(|effect| (effect.name.as_str(), format!("is running: {}", until(effect, after)))));
    for item in &after.items {
        let words = match (before.item(&item.name).map(|was| was.charges), item.charges) {
            (Some(was), is) if was == is => continue,
            (Some(Some(was)), Some(is)) => format!("{was} -> {}", counted(is, "charge")),
            (_, Some(is)) => format!("has {}", counted(is, "charge")),
            (_, None) => "is enchanted".to_owned(),
        };
        rows.push((&item.name, words));
    }
    let gone = before.items.iter().filter(|item| after.item(&item.name).is_none());
    rows.extend(gone.map(|item| (item.name.as_str(), "is no longer enchanted".to_owned())));
    rows.retain(|(_, words)| !words.is_empty());
    rows
}

/// `24 -> 20 HP`, `3 -> -1 HP, down`
fn fate(was: &Band, is: &Band) -> String {
    let unlisted = was.scales.iter().filter(|scale| is.scales.iter().all(|other| other.gauge != scale.gauge));
    let figures = is.scales.iter().chain(unlisted).filter_map(|&scale| {
        let shift = |band: &Band| band.runs().map(|(run, body)| body.shift(scale) * run.len() as i64).sum::<i64>();
        let (stat, together) = (scale.gauge.stat.name, if is.size > 1 { " in all" } else { "" });
        match was.total(scale).zip(is.total(scale)) {
            _ if shift(was) == shift(is) => None,
            Some(((was, _), (is, _))) => Some(format!("{was} -> {is} {stat}{together}")),
            None => Some(format!("{:+} {stat}{together}", shift(is) - shift(was))),
        }
    });
    let muster = match is.muster() {
        now if now == was.muster() => None,
        [standing, down, dead] if is.size > 1 => {
            let counts = [(standing, "standing"), (down, "down"), (dead, "dead")].into_iter();
            Some(all_of(counts.filter(|(count, _)| *count > 0).map(|(count, how)| format!("{count} {how}"))))
        }
        [_, _, 1] => Some("dead".to_owned()),
        [_, down, _] => Some(
            match (was.first().is_dead, down) {
                (true, 0) => "alive",
                (true, _) => "alive, but down",
                (false, 0) => "up again",
                (false, _) => "down",
            }
            .to_owned(),
        ),
    };
    let marks = is.marks.iter().skip(was.marks.len()).map(|mark| format!("marked: {mark}"));
    let unmarked = (is.marks.len() < was.marks.len()).then(|| "loses a mark".to_owned());
    figures.chain(muster).chain(marks).chain(unmarked).collect::<Vec<String>>().join(", ")
}

/// The rolls of a distraction, and what came of them.
pub fn distracted(Distracted { who, stat, rolls, holds, .. }: &Distracted) -> String {
    let mut screen = Screen::default();
    let (own, opponents) = rolls.split_last().map_or((0, &[][..]), |(own, others)| (own.result, others));
    let opponents: String = opponents.iter().map(|roll| format!("The distraction rolls {}. ", roll.result)).collect();
    let result = if *holds { "keeps concentrating" } else { "loses concentration" };
    screen.paragraph(&format!("{opponents}{who} rolls {own} on {stat}, and {result}."), PLAIN);
    screen.finish()
}

/// What `rite merge` did. `journal` is the one that it made.
pub fn merged(merged: &Merged, journal: &Journal<'_>, is_changed: bool) -> String {
    let mut screen = Screen::default();
    let whole = format!("The journal is whole, with {}.", counted(journal.entries.len(), "event"));
    screen.paragraph(if is_changed { &whole } else { "The journal is in order already." }, BOLD);
    if !merged.moved.is_empty() {
        screen.paragraph("These have a new number or time:", PLAIN);
        history::rows(journal, &merged.moved, 2, &mut screen);
    }
    match merged.twins {
        Some(0) => {}
        Some(count) => screen.paragraph(
            &format!(
                "Both branches began with {} the same, and both copies are kept. For anything that happened only \
                 once, `rite undo N` cancels the second.",
                counted(count, "event")
            ),
            PLAIN,
        ),
        None => screen.paragraph(
            "If two branches began with the very same event, git has kept it once, and I can't tell. If it happened \
             twice, record it again.",
            PLAIN,
        ),
    }
    if is_changed {
        screen.paragraph("Look it over with `rite status`, then commit it.", DIM);
    }
    screen.finish()
}
