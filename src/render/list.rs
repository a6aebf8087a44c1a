//! The spellbook as a table, as CSV or as JSON.

use serde::Serialize;
use serde_json::Value;

use super::json::{Check, datum, figures, fraction};
use super::terminal::{BOLD, Cell, PLAIN, Screen, WIDTH, clean, widest};
use crate::dice::Fraction;
use crate::rules::Datum;
use crate::script::values::Time;
use crate::tools::list::Listing;

fn time(listing: &Listing) -> String {
    if listing.time == Time::NONE { String::new() } else { listing.time.to_string() }
}

pub fn table(listings: &[Listing]) -> String {
    let mut screen = Screen::default();
    if listings.is_empty() {
        screen.paragraph("There are no rituals to list.", PLAIN);
        return screen.finish();
    }
    let row = |listing: &Listing| {
        let chance = listing.chance.as_ref().map_or_else(|| "-".to_owned(), Fraction::percent);
        [
            listing.name.clone(),
            listing.system.dialect.name.to_owned(),
            listing.summary.clone(),
            time(listing),
            format!("{chance:>6}"),
        ]
    };
    let heads = ["Ritual", "System", "Totals", "Time", "Chance"].map(str::to_owned);
    let rows: Vec<[String; 5]> = [heads].into_iter().chain(listings.iter().map(row)).collect();
    let width = |column: usize, most: usize| widest(rows.iter().map(|row| row[column].as_str()), most);
    let (system, time) = (width(1, 12), width(3, 10));
    let room = WIDTH - system - time - 6 - 8;
    let name = width(0, room - width(2, 20));
    let widths = [name, system, width(2, room - name), time, 6];
    for (at, row) in rows.iter().enumerate() {
        let cells = row
            .iter()
            .zip(widths)
            .map(|(text, width)| Cell::new(text, width).styled(if at == 0 { BOLD } else { PLAIN }));
        screen.row(&cells.collect::<Vec<Cell<'_>>>());
    }
    screen.finish()
}

/// Text that a spreadsheet won't take for a formula.
fn as_text(text: &str) -> String {
    let guard = if text.trim_start().starts_with(['=', '+', '-', '@']) { "'" } else { "" };
    format!("{guard}{}", clean(text))
}

/// One column for each total that any of the rituals has.
pub fn csv(listings: &[Listing]) -> Result<String, csv::Error> {
    let mut keys: Vec<&'static str> = Vec::new();
    for figure in listings.iter().flat_map(|listing| &listing.totals) {
        if !keys.contains(&figure.key) {
            keys.push(figure.key);
        }
    }
    let mut bytes = Vec::new();
    let mut writer = csv::Writer::from_writer(&mut bytes);
    // A total may share its name with another column.
    let heads = keys.iter().map(|&key| if key == "ritual" { "is_ritual" } else { key });
    writer.write_record(["ritual", "system", "file"].into_iter().chain(heads).chain(["time", "chance", "tags"]))?;
    for listing in listings {
        let total = |key: &&str| {
            let figure = listing.totals.iter().find(|figure| figure.key == *key && figure.value != Datum::Unknown);
            figure.map(|figure| datum(&figure.value).to_string()).unwrap_or_default()
        };
        // A spreadsheet would read `3/4` as a date, so the chance is a decimal here.
        let chance = listing.chance.as_ref().map(|chance| chance.decimal(10)).unwrap_or_default();
        let head = [as_text(&listing.name), listing.system.key.to_owned(), as_text(&listing.file)];
        writer.write_record(head.into_iter().chain(keys.iter().map(total)).chain([
            time(listing),
            chance,
            as_text(&listing.tags.join(", ")),
        ]))?;
    }
    writer.flush()?;
    drop(writer);
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

#[derive(Serialize)]
pub struct List<'l> {
    rituals: Vec<Row<'l>>,
    /// Why any ritual is left out.
    #[serde(flatten)]
    errors: Check<'l>,
}

#[derive(Serialize)]
struct Row<'l> {
    ritual: &'l str,
    system: &'static str,
    file: &'l str,
    totals: Value,
    chance: Option<Value>,
    tags: &'l [String],
}

pub fn json<'l>(listings: &'l [Listing], errors: Check<'l>) -> List<'l> {
    let rituals = listings.iter().map(|Listing { name, system, file, totals, chance, tags, .. }| Row {
        ritual: name,
        system: system.key,
        file,
        totals: figures(totals),
        chance: chance.as_ref().map(fraction),
        tags,
    });
    List { rituals: rituals.collect(), errors }
}
