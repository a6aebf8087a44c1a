//! A casting, to be read aloud.

use super::terminal::{BOLD, Cell, DIM, PLAIN, Screen, WIDTH, tone_style, widest};
use crate::casting::{Cast, Ritual};
use crate::parallel;
use crate::rules::Row;
use crate::words::phrasing::all_of;

const TITLE_WIDTH: usize = 12;
/// What the number, the title and the gaps leave.
const BODY_WIDTH: usize = WIDTH - 1 - TITLE_WIDTH - 4;

/// Only a crowd has this many rows in a step.
const WORTH_THREADS: usize = 1_000;

/// A ritual's name and system, and the house rules in force.
pub fn heading(ritual: &Ritual<'_>, screen: &mut Screen) {
    screen.paragraph(&format!("{} ({})", ritual.name(), ritual.system.dialect.name), BOLD);
    if !ritual.sheet.rules.is_empty() {
        screen
            .paragraph(&format!("House rules: {}", all_of(ritual.sheet.rules.iter().map(|(rule, _)| rule.name))), DIM);
    }
}

pub fn trace(ritual: &Ritual<'_>, cast: &Cast) -> String {
    let (casting, mut screen) = (&cast.casting, Screen::default());
    heading(ritual, &mut screen);
    screen.blank();
    let figures = casting.steps.iter().flat_map(|step| &step.rows).map(|row| row.figure.as_str());
    let figure_width = widest(figures, 20).max(13);
    for step in &casting.steps {
        let title_style =
            if step.number == casting.steps.len() { tone_style(casting.outcome.tone).bold() } else { BOLD };
        let lay_out = |row: &Row| {
            let is_first = std::ptr::eq(row, &step.rows[0]);
            let (number, title) = if is_first { (step.number.to_string(), step.title) } else { (String::new(), "") };
            let text_width = if row.figure.is_empty() { BODY_WIDTH } else { BODY_WIDTH - figure_width - 2 };
            let mut lines = Screen::default();
            lines.row(&[
                Cell::new(&number, 1).styled(DIM),
                Cell::new(title, TITLE_WIDTH).styled(title_style),
                Cell::new(&row.text, text_width),
                Cell::rest(&row.figure).styled(BOLD),
            ]);
            lines
        };
        parallel::map(&step.rows, step.rows.len() >= WORTH_THREADS, lay_out)
            .iter()
            .for_each(|lines| screen.append(lines));
    }
    screen.blank();
    for ruling in &casting.rulings {
        screen.paragraph(&format!("Ruling: {}", ruling.0), DIM);
    }
    if !cast.unused.is_empty() {
        screen.paragraph(&format!("Rolls not needed: {}", all_of(&cast.unused)), PLAIN);
    }
    if let Some(seed) = cast.seed_used() {
        screen.paragraph(&format!("Rite rolled with seed {seed}. `--seed {seed}` gives the same dice again."), DIM);
    }
    screen.finish()
}
