//! Reading a value as one creature or several.

mod another;
mod apply;
mod draft;
mod unknown;

use self::draft::Draft;
use std::ops::Range;

use super::name::{Names, shown};
use super::part::Parts;
use super::vocabulary::Word;
use super::{Class, Creature, Mark, Words};
use crate::diagnostic::{Read, Report};
use crate::script::{Field, Label, Roster};
use crate::syntax::{Phrase, TokenKind};
use crate::words::keys;

/// The words and names that a creature may use.
#[derive(Clone, Copy)]
pub struct Setting<'s, 'a> {
    pub words: &'s Words,
    /// `None` for a character, who is being added to it.
    pub roster: Option<&'s Roster<'a>>,
    /// The keywords that these creatures may have, beside the lasting ones.
    pub marks: &'static [&'static Mark],
}

pub struct CreatureReader<'p, 'a> {
    phrase: &'p Phrase<'a>,
    names: Names<'p, 'a>,
    label: &'static Label,
    marks: &'static [&'static Mark],
    report: &'p mut Report,
    draft: &'p mut Draft<'a>,
}

impl<'a> CreatureReader<'_, 'a> {
    /// The creatures of a field. After a mistake that hides the rest of the line, the last one is marked as broken.
    pub fn read(field: &Field<'a>, setting: Setting<'_, 'a>, report: &mut Report) -> Vec<Creature<'a>> {
        let mut creatures = Vec::with_capacity(1);
        let mut draft = Draft::new(field.value.span());
        let mut read_all = || -> Read<()> {
            for (line, value) in [field.value].iter().chain(&field.more).enumerate() {
                let phrase = value.phrase();
                let names = Names { parts: Parts::new(&phrase, setting.words), roster: setting.roster };
                let mut reader = CreatureReader {
                    phrase: &phrase,
                    names,
                    label: field.label,
                    marks: setting.marks,
                    report,
                    draft: &mut draft,
                };
                let mut at = if line == 0 { reader.head(0)? } else { 0 };
                while let Some(next) = reader.parts(at, line == 0)? {
                    reader.draft.finish(field.label)?;
                    creatures.push(std::mem::replace(reader.draft, Draft::new(phrase.span(next))).creature);
                    at = reader.head(next)?;
                }
                (draft.name_end, draft.level_end) = (usize::MAX, usize::MAX);
            }
            draft.finish(field.label)
        };
        if let Err(problem) = read_all() {
            report.push(*problem);
            draft.creature.is_broken = true;
        }
        if !(draft.creature.is_broken && draft.creature.name.is_empty()) {
            creatures.push(draft.creature);
        }
        creatures
    }

    /// Reads the count and the name, and gives the position after them.
    fn head(&mut self, start: usize) -> Read<usize> {
        let phrase = self.phrase;
        self.draft.creature.span = phrase.span(start);
        let mut at = start;
        if phrase.kind(at).is_article() && !phrase.kind(at + 1).is_break() {
            self.draft.creature.article = phrase.text(at);
            at += 1;
        }
        let mut listed = self.names.in_roster(at);
        // `her two sons`
        at += usize::from(
            listed.is_none()
                && phrase.kind(at).is(keys!["his", "her", "their", "my", "our"])
                && self.names.is_count(at + 1),
        );
        if listed.is_none()
            && let Some((count, end)) = self.names.count(at)?
        {
            (self.draft.creature.count, self.draft.creature.is_counted) = (count, true);
            (at, listed) = (end, self.names.in_roster(end));
        }
        // Parts may come before the name: `3 willing villagers`, `a 4 HD ogre`.
        while listed.is_none() && self.names.parts.ends_name(at) {
            let Some((part, end)) = self.names.parts.at(at) else { break };
            self.apply(part, at..end)?;
            at = phrase.skip(end, |kind| kind.is(keys!["of", "worth"]));
            listed = self.names.in_roster(at);
        }
        let end = listed.map_or_else(|| self.names.end(at), |(_, end)| end);
        let name = phrase.slice(at..end).text;
        let long_name = || {
            self.names
                .roster
                .filter(|roster| !roster.characters.is_empty() && !roster.could_name(name.len()))?
                .find(name)
        };
        listed = listed.or_else(|| Some((long_name()?, end)));
        if end > at {
            self.name(at..end, listed.map(|(place, _)| place));
            if listed.is_none() {
                self.names.check(at..end)?;
            }
        }
        self.draft.name_end = end;
        Ok(end)
    }

    fn name(&mut self, tokens: Range<usize>, listed: Option<usize>) {
        let (name, creature) = (self.phrase.slice(tokens.clone()), &mut self.draft.creature);
        (creature.name, creature.name_span, creature.is_nameless) = (shown(name), name.span(), false);
        (creature.span, creature.character) = (creature.span.to(name.span()), listed);
        self.draft.is_band =
            listed.zip(self.names.roster).is_some_and(|(place, roster)| roster.characters[place].creature.is_counted);
        let last = tokens.end - 1;
        if let Some((Word::Class(class), _)) = self.names.parts.word(last).filter(|_| self.phrase.text(last).len() > 2)
        {
            creature.class.get_or_insert(Class { name: class, span: self.phrase.span(last), is_implied: true });
        }
    }

    /// Reads parts up to the end of the value, or to where another creature starts, which it gives.
    fn parts(&mut self, mut at: usize, may_start_another: bool) -> Read<Option<usize>> {
        let phrase = self.phrase;
        let mut depth = 0_usize;
        // What has set this token apart from the last part: nothing, a comma or the like, or something stronger.
        let (mut is_apart, mut is_closed) = (false, false);
        loop {
            let kind = phrase.kind(at);
            match kind {
                TokenKind::End => return Ok(None),
                TokenKind::Open => {
                    let close = phrase.skip(at + 1, |kind| !matches!(kind, TokenKind::Open | TokenKind::Close));
                    if phrase.kind(close) != TokenKind::Open && self.is_remark(at + 1..close) {
                        (at, is_apart, is_closed) = (close, true, true);
                    } else {
                        depth += 1;
                    }
                }
                TokenKind::Close => (depth, is_apart, is_closed) = (depth.saturating_sub(1), true, true),
                TokenKind::Semicolon => (is_apart, is_closed) = (true, true),
                TokenKind::Comma | TokenKind::Dash | TokenKind::Colon | TokenKind::Slash | TokenKind::Stop => {
                    is_apart = true
                }
                TokenKind::Hyphen => {}
                _ if kind.is_and() => is_apart = true,
                _ => {
                    if let Some(end) = self.epithet(at) {
                        at = end;
                        continue;
                    }
                    let may_start = may_start_another && is_apart && depth == 0;
                    if may_start && self.starts_another(at, is_closed) {
                        return Ok(Some(at));
                    }
                    at = self.part(at)?;
                    (is_apart, is_closed) = (false, false);
                    continue;
                }
            }
            at += 1;
        }
    }
}
