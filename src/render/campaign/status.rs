//! The screen that a GM opens at the start of a game.

use std::collections::BTreeMap;

use super::{history, now, until};
use crate::campaign::acts::Present;
use crate::campaign::clock::Moment;
use crate::campaign::{Band, Item, Scale, State};
use crate::dice::Fraction;
use crate::procedure::Tone;
use crate::render::terminal::{BOLD, Cell, DIM, PLAIN, Screen, bar, tone_style, widest};
use crate::rules::Recovery;
use crate::script::creature::Out;
use crate::words::phrasing::{counted, first_few};

const BAR_WIDTH: usize = 10;
const LAST_EVENTS: usize = 3;

/// One gauge of one character.
struct Reading {
    stat: &'static str,
    bar: String,
    figure: String,
    remark: String,
    tone: Tone,
}

pub fn status(present: &Present<'_>) -> String {
    let (state, mut screen) = (present.state, Screen::default());
    let title = present.scope.defaults.name.map(|name| name.text).filter(|name| !name.is_empty());
    screen.paragraph(&format!("{}: {}", title.unwrap_or("The campaign"), now(state)), BOLD);
    screen.blank();
    roster(state, &mut screen);
    let running = state.effects.iter().map(|effect| (effect.name.as_str(), until(effect, state)));
    section("Running", running.collect(), &mut screen);
    section("Items", state.items.iter().map(|item| (item.name.as_str(), holds(item))).collect(), &mut screen);
    screen.blank();
    let count = present.journal.entries.len();
    if count == 0 {
        screen.paragraph("Nothing has happened yet. `rite run NAME --record` casts a ritual and remembers it.", DIM);
    } else {
        screen.paragraph("Lately", BOLD);
        history::rows(present.journal, &Vec::from_iter(count.saturating_sub(LAST_EVENTS)..count), 2, &mut screen);
    }
    screen.finish()
}

fn section(title: &str, rows: Vec<(&str, String)>, screen: &mut Screen) {
    if !rows.is_empty() {
        screen.blank();
        screen.paragraph(title, BOLD);
    }
    let width = widest(rows.iter().map(|(name, _)| *name), 30);
    rows.iter().for_each(|(name, words)| screen.row(&[Cell::new("", 0), Cell::new(name, width), Cell::rest(words)]));
}

fn holds(item: &Item) -> String {
    let use_lasts = item.lasts.as_ref().map(|lasts| format!(" (one use: {lasts})")).unwrap_or_default();
    match item.charges {
        None => "enchanted".to_owned(),
        Some(0) => "empty".to_owned(),
        Some(charges) => counted(charges, "charge") + &use_lasts,
    }
}

fn roster(state: &State, screen: &mut Screen) {
    if state.characters.is_empty() {
        screen.paragraph("The roster is empty. Add a line such as `Character: Brom, 24 HP` to campaign.rite.", DIM);
    }
    let shown = |band: &Band| if band.size == 1 { band.name.clone() } else { format!("{} {}", band.size, band.name) };
    let readings = |band: &Band| {
        let scales = band.scales.iter().filter(|_| !band.is_broken && band.living().next().is_some());
        scales.filter_map(|&scale| reading(band, scale, state)).collect::<Vec<Reading>>()
    };
    let all: Vec<(&Band, String, Vec<Reading>)> =
        state.characters.iter().map(|band| (band, shown(band), readings(band))).collect();
    let each = || all.iter().flat_map(|(.., readings)| readings);
    let name_width = widest(all.iter().map(|(_, name, _)| name.as_str()), 20);
    let stat_width = widest(each().map(|reading| reading.stat), 10);
    let figure_width = widest(each().map(|reading| reading.figure.as_str()), 15);
    for (band, name, readings) in &all {
        let mut names = [name.as_str()].into_iter();
        for Reading { stat, bar, figure, remark, tone } in readings {
            screen.row(&[
                Cell::new(names.next().unwrap_or_default(), name_width).styled(BOLD),
                Cell::new(stat, stat_width),
                Cell::new(bar, BAR_WIDTH).styled(tone_style(*tone)),
                Cell::new(&format!("{figure:>figure_width$}"), figure_width),
                Cell::rest(remark).styled(if *tone == Tone::Bad { tone_style(*tone) } else { PLAIN }),
            ]);
        }
        let marks = band.marks.iter().map(|mark| format!("marked: {mark}"));
        for words in muster(band).into_iter().chain(marks) {
            screen.row(&[Cell::new(names.next().unwrap_or_default(), name_width).styled(BOLD), Cell::rest(&words)]);
        }
        names
            .for_each(|name| screen.row(&[Cell::new(name, name_width).styled(BOLD), Cell::rest("unhurt").styled(DIM)]));
    }
}

fn reading(band: &Band, scale: Scale, state: &State) -> Option<Reading> {
    let (stat, harm) = (scale.gauge.stat.name, band.living().map(|(_, body)| body.harm(scale)).max().unwrap_or(0));
    let mut remark = if harm > 0 { recovery(band, scale, harm, state) } else { String::new() };
    let is_down = band.size == 1 && band.first().figure(scale).is_some_and(|figure| scale.gauge.is_down(figure));
    if is_down {
        remark = format!("down; {remark}").trim_end_matches([';', ' ']).to_owned();
    }
    let filled = |part: i64, whole: i64| match whole {
        1.. => bar(&Fraction::new(part.clamp(0, whole) as u64, whole as u64), BAR_WIDTH),
        _ => String::new(),
    };
    let limit = scale.gauge.down_at.map(|limit| limit * band.size as i64);
    let (bar, figure) = match (band.total(scale), limit) {
        (None, _) if harm == 0 => return None,
        (None, _) => (String::new(), format!("-{harm}")),
        (Some((now, best)), _) if !scale.gauge.rises => (filled(now, best), format!("{now}/{best}")),
        (Some((now, _)), Some(limit)) => (filled(now, limit), format!("{now}/{limit}")),
        (Some((now, _)), None) => (String::new(), now.to_string()),
    };
    let tone = match harm {
        _ if is_down => Tone::Bad,
        0 => Tone::Good,
        _ => Tone::Plain,
    };
    Some(Reading { stat, bar, figure, remark, tone })
}

/// When the worst hurt, who is `harm` points short, will be whole.
fn recovery(band: &Band, scale: Scale, harm: i64, state: &State) -> String {
    let by_time = band.living().filter_map(|(_, body)| body.whole_at(scale)).max();
    let rest = |count: i64, unit: &str| {
        format!("whole after {}{} rest", counted(count, unit), if count == 1 { "'s" } else { "'" })
    };
    match (by_time, scale.gauge.recovery) {
        (Some(minute), _) => format!("whole on {}", Moment(minute)),
        (_, Recovery::RestDays) if state.healing > 0 => rest((harm + state.healing - 1) / state.healing, "day"),
        (_, Recovery::RestNights) => rest(harm, "night"),
        _ => String::new(),
    }
}

/// `dead`, or for a band `7 at 4 HP, 2 at 3 HP, 2 down, 1 dead`.
fn muster(band: &Band) -> Option<String> {
    if band.is_broken {
        return Some("not known: the roster entry has an error".to_owned());
    }
    if band.size == 1 || band.is_as_written() {
        return (band.out(band.first()) == Some(Out::Dead)).then(|| "dead".to_owned());
    }
    let [standing, down, dead] = band.muster();
    let mut parts = vec![format!("{standing} standing")];
    if let Some(&scale) = band.scales.iter().find(|scale| scale.start.is_some()) {
        let mut counts: BTreeMap<i64, usize> = BTreeMap::new();
        for (run, body) in band.runs().filter(|(_, body)| band.out(body).is_none()) {
            *counts.entry(body.figure(scale).unwrap_or(0)).or_default() += run.len();
        }
        let told = counts.iter().rev().map(|(figure, count)| format!("{count} at {figure} {}", scale.gauge.stat.name));
        parts[0] += &if standing > 0 { format!(" ({})", first_few(told, 6).join(", ")) } else { String::new() };
    }
    let others = [(down, "down"), (dead, "dead")].into_iter().filter(|(count, _)| *count > 0);
    parts.extend(others.map(|(count, how)| format!("{count} {how}")));
    Some(parts.join(", "))
}
