//! Recognising one part of a creature: a stat, a keyword, a class or a count.

use std::cell::RefCell;
use std::ops::Range;

use super::score::ordinal_word;
use super::vocabulary::Word;
use super::{Mark, Stat, StatKind, Takes, Words};
use crate::syntax::{Form, Phrase, TokenKind, Value};
use crate::words::{Key, keys};

/// Words that lead up to a part and say nothing themselves: `who has a Wisdom of 16`.
const LEAD_INS: &[Key] = keys![
    "at",
    "has",
    "have",
    "having",
    "who",
    "which",
    "that",
    "is",
    "are",
    "will",
    "to",
    "tries",
    "try",
    "trying",
    "also",
    "currently",
    "now",
    "left",
    "remaining",
    "he",
    "she",
    "they",
    "it",
    "can",
    "may",
    "gets",
    "worth",
    "all",
    "both",
    "whose",
    "counts",
    "count",
    "as",
    "insists",
    "on",
    "agrees",
    "goes",
    "go",
    "going",
    "would",
    "be",
    "being",
    "them",
    "used",
    "taken",
    "applied",
    "counted",
    "counting",
    "only",
    "just",
    "got",
    "himself",
    "herself",
    "themselves",
    "toward",
    "towards",
];
const LINKS: &[Key] = keys!["is", "at", "on", "score", "number", "using", "by", "against", "vs"];

#[derive(Clone, Debug)]
pub(super) enum Part {
    Score {
        stat: &'static Stat,
        figure: Range<usize>,
    },
    Mark {
        mark: &'static Mark,
        stat: Option<&'static Stat>,
        number: Option<usize>,
    },
    Class {
        name: &'static str,
        level: Option<usize>,
    },
    /// `x12`, or the `(8):` of an old stat block, with the number's position.
    Count(usize),
    Each,
    InAll,
    Unused,
}

pub(super) struct Parts<'p, 'a> {
    pub phrase: &'p Phrase<'a>,
    pub words: &'p Words,
    /// The last position that was looked at, and what is there. Several questions in a row are about one position.
    last: RefCell<(usize, Option<(Part, usize)>)>,
}

/// Whether a line starts as a line of stats does.
pub fn starts_with_stat(line: Value<'_>, words: &Words) -> bool {
    let phrase = line.phrase();
    let parts = Parts::new(&phrase, words);
    let is_class_label = phrase.kind(0).is(keys!["class"]) && phrase.kind(1) == TokenKind::Colon;
    let is_stat_label = matches!(parts.word(0), Some((Word::Stat(_), end)) if phrase.kind(end) == TokenKind::Colon);
    is_class_label || is_stat_label || parts.at(0).is_some()
}

impl<'p, 'a> Parts<'p, 'a> {
    pub fn new(phrase: &'p Phrase<'a>, words: &'p Words) -> Self {
        Parts { phrase, words, last: RefCell::new((usize::MAX, None)) }
    }

    pub fn word(&self, at: usize) -> Option<(Word, usize)> {
        self.words.at(self.phrase, at)
    }

    fn stat(&self, at: usize) -> Option<(&'static Stat, usize)> {
        if let (Word::Stat(stat), end) = self.word(at)? { Some((stat, end)) } else { None }
    }

    pub fn is_lead_in(kind: TokenKind) -> bool {
        kind.is_small() || kind.is(LEAD_INS) || kind == TokenKind::Other('@')
    }

    /// The part at `at` or after words that only lead up to it: its start, itself and its end.
    pub fn after_lead_in(&self, mut at: usize) -> Option<(usize, Part, usize)> {
        loop {
            if let Some((part, end)) = self.at(at) {
                return Some((at, part, end));
            }
            Parts::is_lead_in(self.phrase.kind(at)).then(|| at += 1)?;
        }
    }

    /// The part that starts at `at`, and the position after it.
    pub fn at(&self, at: usize) -> Option<(Part, usize)> {
        let mut last = self.last.borrow_mut();
        if last.0 != at {
            *last = (at, self.find(at));
        }
        last.1.clone()
    }

    fn find(&self, at: usize) -> Option<(Part, usize)> {
        let phrase = self.phrase;
        if phrase.kind(at).is_number()
            && (phrase.before(at), phrase.kind(at + 1), phrase.kind(at + 2))
                == (TokenKind::Open, TokenKind::Close, TokenKind::Colon)
        {
            return Some((Part::Count(at), at + 1));
        }
        if phrase.kind(at).is_times() && phrase.kind(at + 1).is_number() && self.number_first(at + 1).is_none() {
            return Some((Part::Count(at + 1), at + 2));
        }
        let Some((word, end)) = self.word(at) else { return self.number_first(at) };
        match word {
            Word::Stat(stat) => self.word_first(stat, end),
            Word::Mark(mark) => Some(self.mark(mark, end)),
            Word::Class(name) => {
                let is_level = self.is_figure(end) && self.number_first(end).is_none();
                // `C5` is a cleric, but the `C 12` in a row of abilities is not.
                if is_level && phrase.text(at).len() == 1 && !phrase.is_glued(end) {
                    return Some((Part::Unused, end + 1));
                }
                Some((Part::Class { name, level: is_level.then_some(end) }, end + usize::from(is_level)))
            }
            Word::Each => Some((Part::Each, end)),
            Word::InAll => Some((Part::InAll, end)),
            Word::Idle => Some((Part::Unused, end)),
        }
    }

    /// Whether a part starts here that can't be more of a name. `Bob the Fighter` and `Old Job Smith` are names.
    pub fn ends_name(&self, at: usize) -> bool {
        match self.at(at) {
            None | Some((Part::InAll, _)) => false,
            Some((Part::Class { level: None, .. }, end)) => {
                matches!(self.at(end), Some((Part::Score { stat, .. }, _)) if stat.kind == StatKind::Level)
            }
            Some((Part::Score { figure, .. }, _)) if figure.start > at => {
                let after_word = self.word(at).map_or(at, |(_, end)| end);
                self.phrase.kind(after_word) == TokenKind::Colon || self.skip_links(after_word) + 1 >= figure.start
            }
            Some((Part::Unused, _)) => {
                self.stat(at).is_some_and(|(_, end)| self.is_figure(self.skip_links(end))) || self.is_figure(at)
            }
            Some(_) => true,
        }
    }

    fn is_figure(&self, at: usize) -> bool {
        self.phrase.kind(at).is_figure()
    }

    fn skip_links(&self, at: usize) -> usize {
        self.phrase
            .skip(at, |kind| kind.is_small() || kind.is(LINKS) || matches!(kind, TokenKind::Colon | TokenKind::Stop))
    }

    /// The end of the figure at `at`: `12/18`, `12 of 18`, `4+1`, `1 1/2`.
    fn figure_end(&self, at: usize) -> usize {
        let phrase = self.phrase;
        let is_number = |offset: usize| phrase.kind(at + offset).is_number();
        match phrase.kind(at + 1) {
            TokenKind::Slash | TokenKind::Plus if is_number(2) => at + 3,
            TokenKind::Number(next) if next.is_signed && (phrase.is_glued(at + 1) || next.value > 0) => at + 2,
            // At the very start, the first number is a count.
            TokenKind::Number(_)
                if at > 0 && phrase.kind(at + 2) == TokenKind::Slash && phrase.text(at + 1) == "1" && is_number(3) =>
            {
                at + 4
            }
            kind if kind.is(keys!["of"]) && is_number(2) => at + 3,
            kind if kind.is(keys!["out"]) && phrase.kind(at + 2).is(keys!["of"]) && is_number(3) => at + 4,
            _ => at + 1,
        }
    }

    /// `18 HP`, `4th-level`, `half a hit die`
    fn number_first(&self, at: usize) -> Option<(Part, usize)> {
        let phrase = self.phrase;
        let (is_half, is_ordinal) = (phrase.kind(at).is(keys!["half"]), ordinal_word(phrase.kind(at)).is_some());
        let figure_end = match () {
            () if self.is_figure(at) => self.figure_end(at),
            () if is_half || is_ordinal => at + 1,
            () => return None,
        };
        let word = phrase.skip(figure_end, |kind| kind == TokenKind::Hyphen || (is_half && kind.is_article()));
        let (stat, end) = self.stat(word)?;
        let fits = (!is_half || stat.kind == StatKind::HitDice) && (!is_ordinal || stat.kind == StatKind::Level);
        let is_bound = phrase.is_glued(figure_end)
            || is_ordinal
            || phrase.number(at).is_some_and(|number| number.form == Form::Ordinal);
        (fits && (is_bound || self.numbers_lead(end))).then(|| (self.score(stat, at..figure_end), end))
    }

    /// In a run such as `20 hp 13 wis`, whether each number goes with the word after it. `at` is after the first word.
    fn numbers_lead(&self, mut at: usize) -> bool {
        const LONGEST_RUN: usize = 16;
        for _ in 0..LONGEST_RUN {
            at += usize::from(self.phrase.kind(at) == TokenKind::Colon);
            if !self.phrase.kind(at).is_number() {
                break;
            }
            let word = self.phrase.skip(self.figure_end(at), |kind| kind == TokenKind::Hyphen);
            let Some((_, end)) = self.stat(word) else { return false };
            at = end;
        }
        true
    }

    fn score(&self, stat: &'static Stat, figure: Range<usize>) -> Part {
        if matches!(stat.kind, StatKind::Unused | StatKind::UnusedWords) {
            Part::Unused
        } else {
            Part::Score { stat, figure }
        }
    }

    /// `HP 18`, `Wisdom of 16`, `Job: Hobomancer (13)`. `after` is the position after the stat's name.
    fn word_first(&self, stat: &'static Stat, after: usize) -> Option<(Part, usize)> {
        let phrase = self.phrase;
        let mut at = self.skip_links(after);
        if matches!(stat.kind, StatKind::Trade | StatKind::UnusedWords) {
            const LONGEST_TRADE: usize = 24;
            let is_description = |&at: &usize| {
                let is_other = matches!(self.word(at), Some((Word::Stat(other), end)) if other != stat && self.is_figure(self.skip_links(end)));
                let is_keyword = matches!(self.word(at), Some((Word::Mark(_), _)));
                let is_bracketed_word = phrase.kind(at) == TokenKind::Open
                    && stat.kind == StatKind::Trade
                    && !phrase.kind(at + 1).is_number();
                let closes_own =
                    phrase.kind(at) == TokenKind::Close && (after..at).any(|open| phrase.kind(open) == TokenKind::Open);
                let is_prose = matches!(
                    phrase.kind(at),
                    TokenKind::Word(_) | TokenKind::Slash | TokenKind::Plus | TokenKind::Quote | TokenKind::Other(_)
                );
                (is_prose && !is_other && !is_keyword) || is_bracketed_word || closes_own
            };
            at += (at..at + LONGEST_TRADE).take_while(is_description).count();
        }
        let is_bracketed = phrase.kind(at) == TokenKind::Open
            && phrase.kind(at + 1).is_number()
            && phrase.kind(at + 2) == TokenKind::Close;
        let is_dashed = phrase.kind(at) == TokenKind::Dash
            && phrase.kind(at + 1).is_number()
            && self.number_first(at + 1).is_none();
        let start = at + usize::from(is_bracketed || is_dashed);
        if !self.is_figure(start) {
            let may_be_words =
                stat.kind == StatKind::UnusedWords || (stat.kind == StatKind::Trade && phrase.kind(at).is_break());
            let is_closed = (after..at).filter(|&at| phrase.kind(at) == TokenKind::Open).count()
                <= (after..at).filter(|&at| phrase.kind(at) == TokenKind::Close).count();
            return (may_be_words && is_closed).then_some((Part::Unused, at));
        }
        let has_two_figures = matches!(stat.kind, StatKind::Pool | StatKind::HitDice | StatKind::Unused);
        let figure_end = if has_two_figures { self.figure_end(start) } else { start + 1 };
        Some((self.score(stat, start..figure_end), self.skip_gloss(stat, figure_end + usize::from(is_bracketed))))
    }

    /// Past what a stat block puts after a figure: `Wis 14 (+1)`, `AC 5 [14]`, `save 14+`.
    fn skip_gloss(&self, stat: &Stat, at: usize) -> usize {
        let phrase = self.phrase;
        let is_unused = matches!(stat.kind, StatKind::Unused | StatKind::UnusedWords);
        let is_gloss = |at: usize| {
            phrase.number(at).is_some_and(|number| is_unused || (number.is_signed && stat.kind == StatKind::Signed))
        };
        match phrase.kind(at) {
            TokenKind::Open if is_gloss(at + 1) && phrase.kind(at + 2) == TokenKind::Close => at + 3,
            TokenKind::Slash if is_gloss(at + 1) => at + 2,
            TokenKind::Plus | TokenKind::Quote if phrase.is_glued(at) && phrase.kind(at + 1).is_break() => at + 1,
            kind if is_unused && kind.is(keys!["ft", "feet", "gp"]) => at + 1,
            _ => at,
        }
    }

    /// `pays 4 HP`, `resists with a Nerve of 11`. `after` is the position after the keyword.
    fn mark(&self, mark: &'static Mark, after: usize) -> (Part, usize) {
        let phrase = self.phrase;
        let bare = (Part::Mark { mark, stat: None, number: None }, after);
        let is_bracketed = phrase.kind(after) == TokenKind::Open;
        let at = self.skip_links(after + usize::from(is_bracketed));
        let (stat, number, end) = match (&mark.takes, self.stat(at), self.stat(at + 1)) {
            (Takes::Amount(unit), _, next) if self.is_figure(at) => {
                let unit = next.filter(|(stat, end)| stat == unit && self.numbers_lead(*end));
                (None, Some(at), unit.map_or(at + 1, |(_, end)| end))
            }
            (Takes::Stat(stats), Some((stat, end)), _) if stats.contains(&stat) => match self.word_first(stat, end) {
                Some((Part::Score { figure, .. }, end)) => (Some(stat), Some(figure.start), end),
                _ => (Some(stat), None, end),
            },
            (Takes::Stat(stats), _, Some((stat, end))) if self.is_figure(at) && stats.contains(&stat) => {
                (Some(stat), Some(at), end)
            }
            (Takes::Stat(_), _, None) if self.is_figure(at) => (None, Some(at), at + 1),
            _ => return bare,
        };
        let end = end + usize::from(phrase.kind(end).is(keys!["roll"]));
        match (is_bracketed, phrase.kind(end)) {
            (false, _) => (Part::Mark { mark, stat, number }, end),
            (true, TokenKind::Close) => (Part::Mark { mark, stat, number }, end + 1),
            (true, _) => bare,
        }
    }
}
