//! The book with its figures put into words.

use rustc_hash::FxHashMap;

use super::sigil::Sigil;
use super::table::{Table, in_order};
use crate::dice::Fraction;
use crate::parallel;
use crate::rules::{Datum, Figure};
use crate::script::Audience;
use crate::script::values::Time;
use crate::tools::book::casters::Attempt;
use crate::tools::book::handout::Description;
use crate::tools::book::{Book, Card, Secrets};
use crate::words::fold_name;
use crate::words::phrasing::{capitalized, counted};

/// A card has bars for this many casters, the best. The table has them all.
const MOST_BARS: usize = 6;

pub struct View<'b> {
    pub title: String,
    pub is_for_gm: bool,
    /// `12 rituals`
    pub size: String,
    pub sigil: Sigil,
    pub chapters: Vec<ChapterView<'b>>,
    /// In the GM's copy, each tag once. Every spelling of it has one key.
    pub tags: Vec<Tag<'b>>,
    /// Everyone who can cast something.
    pub casters: Vec<&'b str>,
}

pub struct ChapterView<'b> {
    pub title: &'static str,
    pub cards: Vec<CardView<'b>>,
    pub tables: Vec<Table<'b>>,
    /// A sentence on the characters that the tables leave out, if there are any.
    pub untried: Option<String>,
}

pub struct CardView<'b> {
    pub anchor: String,
    pub sigil: Sigil,
    pub about: &'b Description,
    /// The totals and the casting time, each with its name.
    pub figures: Vec<(String, String)>,
    pub outcomes: Vec<Bar<'b>>,
    pub attempts: &'b [Attempt],
    /// The best of the attempts.
    pub bars: Vec<Bar<'b>>,
    pub tags: Vec<Tag<'b>>,
    pub secrets: Option<&'b Secrets>,
}

#[derive(Clone)]
pub struct Tag<'b> {
    pub key: String,
    pub name: &'b str,
}

#[derive(Clone)]
pub struct Bar<'b> {
    pub name: &'b str,
    pub chance: &'b Fraction,
    /// A class of the style sheet.
    pub tone: &'static str,
}

impl<'b> View<'b> {
    pub fn of(book: &'b Book, title: Option<&str>) -> View<'b> {
        let title = title.or(book.campaign.as_deref()).unwrap_or("The Book of Spells").replace(['\n', '\r'], " ");
        let mut anchors = Anchors::default();
        let chapters = book.chapters.iter().map(|chapter| {
            let mut cards = parallel::map_small(&chapter.cards, CardView::of);
            cards.iter_mut().for_each(|card| card.anchor = anchors.unique(&card.anchor));
            let untried = (chapter.untried_casters > 0).then(|| {
                let others = counted(chapter.untried_casters, "other");
                format!("Only the most able casters are shown, leaving out {others}.")
            });
            ChapterView { title: chapter.system.title, tables: Table::all(&cards), cards, untried }
        });
        let chapters: Vec<ChapterView<'b>> = chapters.collect();
        let cards = || chapters.iter().flat_map(|chapter| &chapter.cards);
        let mut tags: Vec<Tag<'b>> = cards().flat_map(|card| card.tags.clone()).collect();
        tags.sort_by(|a, b| a.key.cmp(&b.key));
        tags.dedup_by(|a, b| a.key == b.key);
        let tables = chapters.iter().flat_map(|chapter| &chapter.tables);
        let casters = in_order(tables.flat_map(|table| table.casters.clone()));
        let (size, is_for_gm) = (counted(cards().count(), "ritual"), book.reader == Audience::Gm);
        View { sigil: Sigil::of(&title), title, is_for_gm, size, chapters, tags, casters }
    }

    pub fn copy(&self) -> &'static str {
        if self.is_for_gm { "The game master’s copy" } else { "The players’ copy" }
    }

    /// What the chances are chances of.
    pub fn legend(&self) -> &'static str {
        "Each figure is the chance of success at full strength, with the ritual as it is written. \
         A dash means that they can’t cast it that way."
    }
}

impl<'b> CardView<'b> {
    fn of(card: &'b Card) -> CardView<'b> {
        let Card { description: about, attempts, secrets } = card;
        let mut figures: Vec<(String, String)> = about.totals.iter().filter_map(figure).collect();
        figures.extend((about.time != Time::NONE).then(|| ("Takes".to_owned(), about.time.to_string())));
        let outcomes = secrets.iter().flat_map(|secrets| &secrets.outcomes).map(|odds| Bar {
            name: odds.outcome.name,
            chance: &odds.chance,
            tone: odds.outcome.tone.name(),
        });
        let mut bars: Vec<Bar<'b>> = attempts.iter().map(Bar::of).collect();
        bars.sort_by(|a, b| b.chance.cmp(a.chance));
        bars.truncate(MOST_BARS);
        let tags = secrets.iter().flat_map(|secrets| &secrets.tags).map(|name| Tag { key: fold_name(name), name });
        CardView {
            anchor: anchor(&about.name),
            sigil: Sigil::of(&about.name),
            about,
            figures,
            outcomes: outcomes.collect(),
            attempts,
            bars,
            tags: tags.collect(),
            secrets: secrets.as_ref(),
        }
    }

    /// `Power 2 · Cost 19 · Takes 1 hour`
    pub fn summary(&self) -> String {
        let figures: Vec<String> = self.figures.iter().map(|(name, value)| format!("{name} {value}")).collect();
        figures.join(" · ")
    }

    pub fn bars_title(&self) -> String {
        match self.attempts.len() {
            all if all > MOST_BARS => format!("Chance of success, the best {MOST_BARS} of {all}"),
            _ => "Chance of success".to_owned(),
        }
    }
}

impl<'b> Bar<'b> {
    pub fn of(attempt: &'b Attempt) -> Bar<'b> {
        Bar { name: &attempt.name, chance: &attempt.chance, tone: "good" }
    }

    /// Out of 100. It is empty or full only when the chance is 0 or 1.
    pub fn length(&self) -> u128 {
        self.chance.scaled(100).clamp(u128::from(!self.chance.is_zero()), 99 + u128::from(self.chance.is_one()))
    }
}

fn figure(figure: &Figure) -> Option<(String, String)> {
    let Datum::Number(number) = figure.value else { return None };
    Some((capitalized(figure.name?), number.to_string().replace('-', "−")))
}

/// The anchor that Markdown viewers give a heading.
fn anchor(name: &str) -> String {
    let is_kept = |letter: &char| letter.is_alphanumeric() || matches!(letter, ' ' | '-' | '_');
    name.to_lowercase().chars().filter(is_kept).map(|letter| if letter == ' ' { '-' } else { letter }).collect()
}

/// Counts the anchors that are taken, as Markdown viewers do.
#[derive(Default)]
struct Anchors(FxHashMap<String, usize>);

impl Anchors {
    fn unique(&mut self, plain: &str) -> String {
        let mut anchor = plain.to_owned();
        while anchor.is_empty() || self.0.contains_key(&anchor) {
            let taken = self.0.entry(plain.to_owned()).or_default();
            *taken += 1;
            anchor = format!("{plain}-{taken}");
        }
        self.0.insert(anchor.clone(), 0);
        anchor
    }
}
