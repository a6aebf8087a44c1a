//! The spellbook, for the GM or for the players.

pub mod casters;
pub mod handout;
mod secrets;

use rayon::prelude::*;

use self::casters::{Attempt, Casters};
use self::handout::Description;
pub use self::secrets::Secrets;
use crate::casting::{Situation, check, read};
use crate::diagnostic::{Diagnostic, Report};
use crate::rules::System;
use crate::script::common::{EFFECT, INTENT};
use crate::script::{Audience, Scope};
use crate::words::fold_name;

pub struct Book {
    pub reader: Audience,
    /// The campaign's name, which only the GM's copy has.
    pub campaign: Option<String>,
    pub chapters: Vec<Chapter>,
    /// The names of the rituals that aren't in this copy only because a base can't make them public.
    pub undecided: Vec<String>,
    /// The names of those whose `Intent` or `Effect` is left out, because it is written in a hidden base.
    pub wordless: Vec<String>,
}

/// The rituals of one system, in alphabetical order.
pub struct Chapter {
    pub system: &'static System,
    pub cards: Vec<Card>,
    /// Characters who might cast them, but are less able than those that were tried.
    pub untried_casters: usize,
}

pub struct Card {
    pub description: Description,
    /// Each character who can cast it, in the roster's order.
    pub attempts: Vec<Attempt>,
    /// Only in the GM's copy.
    pub secrets: Option<Secrets>,
}

impl Book {
    pub fn empty(reader: Audience) -> Book {
        Book { reader, campaign: None, chapters: Vec::new(), undecided: Vec::new(), wordless: Vec::new() }
    }

    /// The book of the wanted files. Any error stops it, since a ritual or its `Audience` may be lost in that line.
    pub fn of(
        scope: &Scope<'_>,
        is_wanted: impl Fn(u32) -> bool + Sync,
        reader: Audience,
    ) -> Result<Book, Vec<Diagnostic>> {
        let mut report = Report::default();
        report.extend(check(scope, &is_wanted).into_iter().filter(Diagnostic::is_error));
        report.extend(scope.roster.problems().filter(|problem| problem.is_error()).cloned());
        if report.has_errors() {
            return Err(report.sorted());
        }
        let mut book = Book::empty(reader);
        book.campaign = scope.defaults.name.filter(|_| reader == Audience::Gm).map(|name| name.text.to_owned());
        let mut shown: Vec<(&'static System, Vec<usize>)> = Vec::new();
        for place in (0..scope.rituals.len()).filter(|&place| is_wanted(scope.rituals[place].file)) {
            let ritual = read(scope, place, Situation::as_written()).sound()?;
            if reader == Audience::Players && !handout::is_public(scope, place, &ritual.sheet) {
                book.undecided.extend((ritual.sheet.audience == Audience::Players).then(|| ritual.name().to_owned()));
                continue;
            }
            if reader == Audience::Players
                && handout::withheld(scope, &ritual.sheet).iter().any(|label| [&INTENT, &EFFECT].contains(label))
            {
                book.wordless.push(ritual.name().to_owned());
            }
            match shown.iter_mut().find(|(system, _)| system.key == ritual.system.key) {
                Some((_, places)) => places.push(place),
                None => shown.push((ritual.system, vec![place])),
            }
        }
        for (system, places) in shown {
            let casters = Casters::choose(scope, &places, reader);
            let cards = places.par_iter().map(|&place| Card::of(scope, place, &casters, reader));
            let cards = cards.collect::<Result<Vec<Card>, Vec<Diagnostic>>>()?;
            book.chapters.push(Chapter { system, cards, untried_casters: casters.untried });
        }
        Ok(book)
    }

    /// Several books as one. It keeps a campaign's name only if there is just one.
    pub fn bind(books: Vec<Book>, reader: Audience) -> Book {
        let (mut bound, mut campaigns) = (Book::empty(reader), Vec::new());
        for book in books {
            campaigns.extend(book.campaign.filter(|name| !name.is_empty()));
            bound.undecided.extend(book.undecided);
            bound.wordless.extend(book.wordless);
            for chapter in book.chapters {
                match bound.chapters.iter_mut().find(|same| same.system.key == chapter.system.key) {
                    Some(same) => {
                        same.cards.extend(chapter.cards);
                        same.untried_casters += chapter.untried_casters;
                    }
                    None => bound.chapters.push(chapter),
                }
            }
        }
        bound.campaign = campaigns.pop().filter(|_| campaigns.is_empty());
        bound.chapters.sort_by_key(|chapter| chapter.system.title);
        for chapter in &mut bound.chapters {
            chapter.cards.sort_by_cached_key(|card| fold_name(&card.description.name));
        }
        bound
    }

    pub fn cards(&self) -> impl Iterator<Item = &Card> {
        self.chapters.iter().flat_map(|chapter| &chapter.cards)
    }
}

impl Card {
    fn of(scope: &Scope<'_>, place: usize, casters: &Casters, reader: Audience) -> Result<Card, Vec<Diagnostic>> {
        let ritual = read(scope, place, Situation::as_written()).sound()?;
        let description = match reader {
            Audience::Players => Description::of(scope, place, &ritual),
            Audience::Gm => secrets::full_description(&ritual),
        };
        let secrets = (reader == Audience::Gm).then(|| Secrets::of(scope, place, &ritual, &description.design));
        Ok(Card { description, attempts: casters.attempts(scope, place, &ritual), secrets })
    }
}
