//! The planner's options, in words and as lines to paste.

use super::terminal::{BOLD, Cell, DIM, PLAIN, Screen, widest};
use super::trace::heading;
use crate::casting::{Plan, PlanOption, Ritual};
use crate::rules::{Lever, Wish};
use crate::script::values::Time;
use crate::words::phrasing::{all_of, capitalized, counted};

/// An option as a sentence.
pub fn words(lever: &Lever) -> String {
    match lever.words.as_slice() {
        [] => "Cast it as it stands.".to_owned(),
        [only] => capitalized(only) + ".",
        [others @ .., last] => capitalized(&all_of([others.join(", ") + ",", last.clone()])) + ".",
    }
}

pub fn plan(ritual: &Ritual<'_>, plan: &Plan, wish: &Wish) -> String {
    let mut screen = Screen::default();
    heading(ritual, &mut screen);
    let within = wish.within.map(|time| format!(" within {time}")).unwrap_or_default();
    let goal = wish.chance.as_ref().map_or_else(|| "any chance".to_owned(), |goal| goal.percent());
    let lead = match (&plan.obstacle, &wish.chance) {
        (Some(obstacle), _) => format!("{} is out of reach{within}. {obstacle}", capitalized(&goal)),
        (None, Some(_)) => format!("To reach {goal}{within}:"),
        (None, None) if plan.options.iter().any(|option| option.lever.chance < plan.now) => {
            format!("What more effort would buy{within}, and what less would cost:")
        }
        (None, None) => format!("What more effort would buy{within}:"),
    };
    screen.paragraph(&format!("As it stands, the chance is {}. {lead}", plan.now.percent()), PLAIN);
    let shown = plan.shown();
    if plan.obstacle.is_some() && !shown.is_empty() {
        screen.blank();
        screen.paragraph(&format!("The best there is{within}:"), PLAIN);
    }
    let thinned = thinned(shown);
    options(&thinned, &mut screen);
    screen.blank();
    if thinned.len() < shown.len() {
        screen.paragraph(
            &format!("These are {} of {} options. `--format json` has them all.", thinned.len(), shown.len()),
            DIM,
        );
    }
    if shown.iter().any(|option| !option.lever.with.is_empty()) {
        screen.paragraph("Paste an option's lines over those with the same labels, or give each to --with.", DIM);
    }
    if plan.untried_casters > 0 {
        screen.paragraph(
            &format!(
                "The {} of the roster weren't tried as casters.",
                counted(plan.untried_casters, "least able member")
            ),
            DIM,
        );
    }
    screen.finish()
}

/// So that it fits a screen or two: the first few with the same caster and with another, and then an even spread.
fn thinned(options: &[PlanOption]) -> Vec<&PlanOption> {
    const FIRST_FEW: usize = 3;
    const MOST: usize = 8;
    let kinds = options.chunk_by(|a, b| a.changes_caster == b.changes_caster);
    let picked = kinds.flat_map(|kind| {
        let (count, rest) = (kind.len().min(MOST), kind.len().saturating_sub(FIRST_FEW));
        let place = move |pick: usize| {
            if pick < FIRST_FEW { pick } else { FIRST_FEW - 1 + (pick + 1 - FIRST_FEW) * rest / (count - FIRST_FEW) }
        };
        (0..count).map(move |pick| &kind[place(pick)])
    });
    picked.collect()
}

fn options(options: &[&PlanOption], screen: &mut Screen) {
    let time_of = |option: &&PlanOption| {
        if option.lever.time == Time::NONE { "no time".to_owned() } else { option.lever.time.to_string() }
    };
    let times: Vec<String> = options.iter().map(time_of).collect();
    let time_width = widest(times.iter().map(String::as_str), 16);
    for (PlanOption { lever, .. }, time) in options.iter().zip(&times) {
        screen.blank();
        let percent = format!("{:>6}", lever.chance.percent());
        screen.row(&[Cell::new(&percent, 6).styled(BOLD), Cell::new(time, time_width), Cell::rest(&words(lever))]);
        lever.with.iter().for_each(|line| screen.verbatim(time_width + 12, line));
    }
}
