//! The spellbook, for the GM or for the players.

pub mod casters;
pub mod handout;
mod hidden;
pub mod recap;
mod secrets;

use self::casters::{Attempt, Casters};
use self::handout::Description;
use self::hidden::Hidden;
pub use self::secrets::Secrets;
use crate::casting::{self, Situation, read};
use crate::diagnostic::{Diagnostic, Report};
use crate::rules::System;
use crate::script::common::{EFFECT, INTENT};
use crate::script::{Audience, Scope, WhatIf};
use crate::words::fold_name;
use crate::{parallel, systems};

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
        let mut wanted: Vec<usize> = (0..scope.rituals.len()).collect();
        wanted.retain(|&place| is_wanted(scope.rituals[place].file));
        let casters_for = |system: &&System| {
            let is_in_chapter = |place: &usize| {
                scope.sheet(*place, WhatIf::NONE, &mut Report::default()).is_some_and(|sheet| {
                    *sheet.dialect == system.dialect
                        && (reader == Audience::Gm || handout::is_public(scope, *place, &sheet))
                })
            };
            Casters::choose(scope, reader, || wanted.iter().copied().filter(is_in_chapter).collect())
        };
        let casters: Vec<Casters> = systems::ALL.iter().map(casters_for).collect();
        let leaves = parallel::map_small(&wanted, |&place| Leaf::of(scope, place, &casters, reader));

        let mut report = Report::default();
        report.extend(casting::errors(scope, &is_wanted, leaves.iter().all(Option::is_some)));
        report.extend(scope.roster.problems().filter(|problem| problem.is_error()).cloned());
        if report.has_errors() {
            return Err(report.sorted());
        }
        let mut book = Book::empty(reader);
        book.campaign = scope.defaults.name.filter(|_| reader == Audience::Gm).map(|name| name.text.to_owned());
        let chapter = |(&system, casters): (&&'static System, &Casters)| Chapter {
            system,
            cards: Vec::new(),
            untried_casters: casters.untried,
        };
        book.chapters = systems::ALL.iter().zip(&casters).map(chapter).collect();
        for leaf in leaves.into_iter().flatten() {
            match leaf {
                Leaf::Hidden => {}
                Leaf::Undecided(name) => book.undecided.push(name),
                Leaf::Shown { chapter, card, is_wordless } => {
                    book.wordless.extend(is_wordless.then(|| card.description.name.clone()));
                    book.chapters[chapter].cards.push(*card);
                }
            }
        }
        book.chapters.retain(|chapter| !chapter.cards.is_empty());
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

/// What becomes of one ritual in one copy.
enum Leaf {
    Hidden,
    Undecided(String),
    Shown { chapter: usize, card: Box<Card>, is_wordless: bool },
}

impl Leaf {
    /// `None` if the ritual has errors. `casters` has an entry for each system.
    fn of(scope: &Scope<'_>, place: usize, casters: &[Casters], reader: Audience) -> Option<Leaf> {
        let ritual = read(scope, place, Situation::as_written()).sound().ok()?;
        let (description, secrets, is_wordless) = match reader {
            Audience::Gm => {
                let description = secrets::full_description(&ritual);
                let secrets = Secrets::of(scope, place, &ritual, &description.design);
                (description, Some(secrets), false)
            }
            Audience::Players if handout::is_public(scope, place, &ritual.sheet) => {
                let hidden = Hidden::of(scope, &ritual.sheet);
                (Description::of(scope, place, &ritual), None, hidden.gives(&INTENT) || hidden.gives(&EFFECT))
            }
            Audience::Players if ritual.sheet.audience == Audience::Players => {
                return Some(Leaf::Undecided(ritual.name().to_owned()));
            }
            Audience::Players => return Some(Leaf::Hidden),
        };
        let chapter = systems::ALL.iter().position(|system| system.key == ritual.system.key)?;
        let card = Box::new(Card { description, attempts: casters[chapter].attempts(scope, &ritual), secrets });
        Some(Leaf::Shown { chapter, card, is_wordless })
    }
}
