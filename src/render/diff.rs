//! A diff in words and in JSON.

use anstyle::Style;
use serde_json::{Map, Value, json};
use unicode_width::UnicodeWidthStr;

use super::json::{datum, fraction};
use super::terminal::{BOLD, Cell, DIM, PLAIN, Screen, WIDTH, tone_style};
use crate::dice::Fraction;
use crate::procedure::Tone;
use crate::rules::Datum;
use crate::script::values::Time;
use crate::tools::diff::{Cause, Change, Changes, Diff, Entry, LineChange, Step};
use crate::words::phrasing::{all_of, first_few};

const NONE: &str = "none";

/// `heading` says what is compared with what.
pub fn human(diff: &Diff, heading: Option<&str>) -> String {
    let mut screen = Screen::default();
    heading.iter().for_each(|heading| screen.paragraph(heading, DIM));
    let is_silent = [&diff.rituals, &diff.characters].iter().all(|changes| changes.is_empty());
    if is_silent && diff.uncompared.is_empty() && diff.campaigns.is_empty() {
        screen.paragraph("Nothing has changed in play terms.", PLAIN);
    }
    changes(&mut screen, &diff.rituals, "ritual");
    screen.blank();
    entries(&mut screen, "Can't compare", &diff.uncompared, tone_style(Tone::Plain));
    changes(&mut screen, &diff.characters, "character");
    for campaign in &diff.campaigns {
        change(&mut screen, campaign, " (campaign)");
    }
    screen.finish()
}

fn changes(screen: &mut Screen, changes: &Changes, noun: &str) {
    let remark = if noun == "ritual" { String::new() } else { format!(" ({noun})") };
    changes.changed.iter().for_each(|each| change(screen, each, &remark));
    screen.blank();
    entries(screen, &format!("New {noun}"), &changes.added, tone_style(Tone::Good));
    screen.blank();
    entries(screen, &format!("Removed {noun}"), &changes.removed, tone_style(Tone::Bad));
}

fn entries(screen: &mut Screen, title: &str, entries: &[Entry], style: Style) {
    let title = format!("{title}:");
    for Entry { name, summary } in entries {
        let text = if summary.is_empty() { name.clone() } else { format!("{name} ({summary})") };
        screen.row(&[Cell::new(&title, title.len()).styled(style), Cell::rest(&text)]);
    }
}

fn change(screen: &mut Screen, change: &Change, remark: &str) {
    let named =
        change.figures.iter().filter_map(|figure| Some((figure.name?, figure.values.each_ref().map(figure_text))));
    let time = change
        .time
        .map(|times| ("time", times.map(|time| if time == Time::NONE { NONE.into() } else { time.to_string() })));
    let chance = change.chance.as_ref().map(|chances| ("chance", percents(chances, NONE)));
    let figures: Vec<String> =
        named.chain(time).chain(chance).map(|(name, [was, is])| format!("{name} {was} -> {is}")).collect();
    screen.blank();
    let colon = if figures.is_empty() { "" } else { ":" };
    // A line may break between two figures, and not inside one.
    let mut lines = vec![format!("{}{remark}{colon}", change.name)];
    for (at, figure) in figures.iter().enumerate() {
        let figure = format!("{figure}{}", if at + 1 < figures.len() { "," } else { "" });
        match lines.last_mut().filter(|line| line.width() + figure.width() + 3 <= WIDTH) {
            Some(line) => *line = format!("{line} {figure}"),
            None => lines.push(figure),
        }
    }
    screen.paragraph(&lines[0], BOLD);
    lines[1..].iter().for_each(|line| indented(screen, line, BOLD));
    if !change.through.is_empty() {
        indented(screen, &format!("through {}", all_of(first_few(change.through.iter().map(cause), 6))), PLAIN);
    }
    change.lines.iter().for_each(|each| line(screen, each));
    for (name, chances) in &change.chances {
        let [was, is] = percents(chances, "can't cast it");
        indented(screen, &format!("Chance for {name}: {was} -> {is}"), PLAIN);
    }
}

fn line(screen: &mut Screen, LineChange { label, values }: &LineChange) {
    let [was, is] = values.each_ref().map(|values| values.join("; "));
    let short = match (was.is_empty(), is.is_empty()) {
        (true, _) => format!("{label} added: {is}"),
        (_, true) => format!("{label} removed: {was}"),
        _ => format!("{label}: {was} -> {is}"),
    };
    if was.is_empty() || is.is_empty() || short.width() + 2 <= WIDTH {
        return indented(screen, &short, PLAIN);
    }
    indented(screen, &format!("{label}:"), PLAIN);
    for (word, text, tone) in [("was", was, Tone::Bad), ("now", is, Tone::Good)] {
        screen.row(&[Cell::new("", 2), Cell::new(word, 3).styled(tone_style(tone)), Cell::rest(&text)]);
    }
}

fn indented(screen: &mut Screen, text: &str, style: Style) {
    screen.row(&[Cell::new("", 0), Cell::rest(text).styled(style)]);
}

fn cause(cause: &Cause) -> String {
    match cause {
        Cause::Base(name) => format!("its base {name}"),
        Cause::Character(name) => name.clone(),
        Cause::HouseRule(name) => format!("the house rule `{name}`"),
    }
}

fn figure_text(value: &Datum) -> String {
    match value {
        Datum::Number(number) => number.to_string(),
        Datum::Flag(flag) => if *flag { "yes" } else { "no" }.to_owned(),
        Datum::Word(word) => (*word).to_owned(),
        Datum::Fraction(fraction) => fraction.to_string(),
        Datum::Unknown | Datum::List(_) | Datum::Shares(_) | Datum::Named(_) => NONE.to_owned(),
    }
}

/// Two chances that differ, with as many decimals as it takes to show it.
fn percents(chances: &Step<Option<Fraction>>, otherwise: &str) -> Step<String> {
    let written = |write: &dyn Fn(&Fraction) -> String| {
        chances.each_ref().map(|chance| chance.as_ref().map_or_else(|| otherwise.to_owned(), write))
    };
    let finer = (2..=12).map(|decimals| written(&|chance| (chance * &Fraction::whole(100)).decimal(decimals) + "%"));
    let usual = written(&Fraction::percent);
    [usual.clone()].into_iter().chain(finer).find(|[was, is]| was != is).unwrap_or(usual)
}

pub fn json(diff: &Diff) -> Value {
    let mut all = changes_json(&diff.rituals);
    all["uncompared"] = names(&diff.uncompared);
    all["characters"] = changes_json(&diff.characters);
    all["campaigns"] = diff.campaigns.iter().map(change_json).collect();
    all
}

fn names(entries: &[Entry]) -> Value {
    entries.iter().map(|entry| entry.name.as_str()).collect()
}

fn changes_json(changes: &Changes) -> Value {
    let changed: Value = changes.changed.iter().map(change_json).collect();
    json!({"added": names(&changes.added), "removed": names(&changes.removed), "changed": changed})
}

fn change_json(change: &Change) -> (&str, Value) {
    let chances = |chances: &Step<Option<Fraction>>| json!(chances.each_ref().map(|each| each.as_ref().map(fraction)));
    let figures =
        change.figures.iter().map(|figure| (figure.key.to_owned(), figure.values.iter().map(datum).collect()));
    let mut fields: Map<String, Value> = figures.collect();
    let mut add = |key: &str, is_given: bool, value: Value| fields.extend(is_given.then(|| (key.to_owned(), value)));
    let through = change.through.iter().map(|cause| match cause {
        Cause::Base(name) => json!({"base": name}),
        Cause::Character(name) => json!({"character": name}),
        Cause::HouseRule(name) => json!({"rule": name}),
    });
    let each_chance = change.chances.iter().map(|(name, both)| (name.as_str(), chances(both)));
    add("chance", change.chance.is_some(), change.chance.as_ref().map(chances).into());
    add("chances", !change.chances.is_empty(), each_chance.collect());
    add("lines", !change.lines.is_empty(), change.lines.iter().map(|line| (line.label, json!(line.values))).collect());
    add("through", !change.through.is_empty(), through.collect());
    (&change.name, fields.into())
}
