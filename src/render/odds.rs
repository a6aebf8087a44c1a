//! The odds, on one screen.

use anstyle::Style;

use super::terminal::{BOLD, Cell, DIM, PLAIN, Screen, bar, tone_style, widest};
use super::trace::heading;
use crate::casting::Ritual;
use crate::dice::Fraction;
use crate::procedure::{Outcome, SUCCESS};
use crate::rules::Forecast;
use crate::script::values::Time;
use crate::words::phrasing::ranges;

const BAR_WIDTH: usize = 20;

/// `power 2, cost 19, needs 15; takes 1 hour`
pub fn summary(ritual: &Ritual<'_>) -> String {
    match ritual.design.casting_time() {
        Time::NONE => ritual.summary(),
        time => format!("{}; takes {time}", ritual.summary()),
    }
}

/// The faces of the first die that give an outcome: `12-14, sometimes 6-11`.
pub fn faces(forecast: &Forecast, outcome: &Outcome) -> String {
    let faces = |is_sure: bool| {
        let gives = forecast.faces.iter().filter(move |face| {
            face.outcomes.iter().any(|each| each.outcome == outcome && each.chance.is_one() == is_sure)
        });
        ranges(gives.map(|face| face.face))
    };
    match (faces(true), faces(false)) {
        (sure, maybe) if maybe.is_empty() => sure,
        (sure, maybe) if sure.is_empty() => format!("{maybe}, sometimes"),
        (sure, maybe) => format!("{sure}, sometimes {maybe}"),
    }
}

/// `before` is the chance without the what-if, if there is one.
pub fn odds(ritual: &Ritual<'_>, forecast: &Forecast, before: Option<&Fraction>) -> String {
    let mut screen = Screen::default();
    heading(ritual, &mut screen);
    let caster = ritual.design.castable().map(|castable| castable.caster().shown()).unwrap_or_default();
    screen.paragraph(&format!("Cast by {caster}: {}", summary(ritual)), PLAIN);
    screen.blank();
    let names = forecast.charts.iter().flat_map(|chart| &chart.bars).map(|(name, _)| name.as_str());
    let name_width = widest(names, 24).max(9);
    for each in &forecast.outcomes {
        let faces =
            Some(faces(forecast, each.outcome)).filter(|faces| !faces.is_empty()).map(|faces| format!("on {faces}"));
        let name = Cell::new(each.outcome.name, name_width + 2).styled(BOLD);
        bar_row(&mut screen, &[name], &each.chance, tone_style(each.outcome.tone), &faces.unwrap_or_default());
    }
    if let Some((before, after)) = before.zip(forecast.outcomes.iter().find(|each| *each.outcome == SUCCESS)) {
        screen.blank();
        screen.paragraph(
            &format!(
                "Chance of success: {} as written -> {} with your changes",
                before.percent(),
                after.chance.percent()
            ),
            BOLD,
        );
    }
    for chart in &forecast.charts {
        screen.blank();
        screen.paragraph(&chart.title, BOLD);
        for (name, chance) in &chart.bars {
            bar_row(&mut screen, &[Cell::new("", 0), Cell::new(name, name_width)], chance, PLAIN, "");
        }
    }
    screen.blank();
    for mean in &forecast.means {
        screen.paragraph(&format!("Expected {}: {}", mean.words, mean.value.decimal(2)), PLAIN);
    }
    screen.finish()
}

fn bar_row(screen: &mut Screen, name: &[Cell<'_>], chance: &Fraction, style: Style, remark: &str) {
    let (bar, percent, exact) = (bar(chance, BAR_WIDTH), format!("{:>6}", chance.percent()), exact(chance));
    let figures = [
        Cell::new(&bar, BAR_WIDTH).styled(style),
        Cell::new(&percent, 6).styled(BOLD),
        Cell::new(&exact, 9).styled(DIM),
    ];
    screen.row(&[name, &figures, &[Cell::rest(remark)]].concat());
}

/// The fraction, if it is short enough to read at a glance. The JSON always has it.
pub fn exact(chance: &Fraction) -> String {
    let is_short = u128::try_from(chance.parts().1).is_ok();
    is_short.then(|| chance.to_string()).filter(|exact| (2..=9).contains(&exact.len())).unwrap_or_default()
}
