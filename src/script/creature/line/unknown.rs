//! A part, or words that are in no table: a class, a slip or a mistake.

use super::CreatureReader;

use crate::diagnostic::errors::BAD_VALUE;
use crate::diagnostic::{Diagnostic, Read};
use crate::script::Kind;
use crate::script::creature::part::{Part, Parts};
use crate::script::creature::vocabulary::Word;
use crate::script::creature::{Class, Mark, StatKind, Takes};
use crate::script::values::{ON_REMARKS, unknown_word};
use crate::syntax::TokenKind;
use crate::words::{Key, keys};

impl CreatureReader<'_, '_> {
    /// A word at `at`, or after a number there, that is a slip of a stat or a keyword.
    pub(super) fn slip(&self, at: usize) -> Option<(usize, &'static str)> {
        let phrase = self.phrase;
        let word = phrase.skip(at, |kind| kind.is_number() || kind == TokenKind::Hyphen || kind.is_small());
        let lexicon = &self.names.parts.words.lexicon;
        let meant = phrase.kind(word).is_word().then(|| lexicon.slip(phrase.text(word)))??;
        let is_number_beside = phrase.before(word).is_number() || phrase.kind(word + 1).is_number();
        let could_be_meant = match lexicon.get(Key::of(meant)) {
            Some(Word::Stat(stat)) => {
                is_number_beside && !matches!(stat.kind, StatKind::Unused | StatKind::UnusedWords)
            }
            Some(Word::Class(_)) => word == at && phrase.text(word).starts_with(char::is_lowercase),
            Some(Word::Idle) => false,
            _ => word == at,
        };
        (could_be_meant && self.names.parts.word(word).is_none()).then_some((word, meant))
    }

    /// Reads the part at `at`, and gives the position after it.
    pub(super) fn part(&mut self, at: usize) -> Read<usize> {
        let phrase = self.phrase;
        if let Some((part, end)) = self.names.parts.at(at) {
            self.apply(part, at..end)?;
            return Ok(end);
        }
        if Parts::is_lead_in(phrase.kind(at)) {
            return Ok(at + 1);
        }
        if let Some(end) = self.other_class(at)? {
            return Ok(end);
        }
        let Some((word, meant)) = self.slip(at) else { return self.unknown_part(at).fail() };
        let problem = unknown_word(phrase.slice(word..word + 1));
        self.report.push(problem.did_you_mean(meant));
        self.draft.creature.is_broken = true;
        Ok(phrase.next_break(word))
    }

    /// A word beside a level, or after `Class:`, is a class even if it is in no table.
    pub(super) fn other_class(&mut self, at: usize) -> Read<Option<usize>> {
        let (phrase, parts) = (self.phrase, &self.names.parts);
        if phrase.kind(at).is(keys!["class"]) {
            self.draft.level_end = at + 1 + usize::from(phrase.kind(at + 1) == TokenKind::Colon);
            return Ok(Some(self.draft.level_end));
        }
        let end = (at..phrase.len()).find(|&next| {
            !phrase.kind(next).is_word() || phrase.kind(next).is_and() || parts.after_lead_in(next).is_some()
        });
        let end = end.unwrap_or(phrase.len());
        let is_before_level =
            matches!(parts.at(end), Some((Part::Score { stat, .. }, _)) if stat.kind == StatKind::Level);
        // In a list, `Tilly level 2` may well be someone else.
        let could_be_name = self.label.kind == Kind::Creatures && phrase.text(at).starts_with(char::is_uppercase);
        let is_after_level = self.draft.level_end == at
            || (self.draft.level_end == at.wrapping_sub(1) && phrase.before(at) == TokenKind::Slash);
        if end == at || !(is_after_level || (is_before_level && !could_be_name)) {
            return Ok(None);
        }
        let is_slip = |word: usize| {
            let meant = parts.words.lexicon.slip(phrase.text(word));
            meant
                .filter(|meant| matches!(parts.words.lexicon.get(Key::of(meant)), Some(Word::Class(_) | Word::Mark(_))))
                .map(|meant| (word, meant))
        };
        if let Some((word, meant)) = (at..end).find_map(|word| is_slip(word).or_else(|| self.slip(word))) {
            let problem = unknown_word(phrase.slice(word..word + 1));
            return problem.did_you_mean(meant).fail();
        }
        let (words, creature) = (phrase.slice(at..end), &mut self.draft.creature);
        if creature.class.is_none_or(|class| class.is_implied) {
            creature.class = Some(Class { name: words.text, span: words.span(), is_implied: false });
        }
        // The word means nothing without its level, so the two are removed together.
        if let Some(level) =
            creature.scores.last_mut().filter(|score| is_after_level && score.stat.kind == StatKind::Level)
        {
            level.removal.end = words.span().end;
        }
        self.draft.level_end = end;
        Ok(Some(end))
    }

    pub(super) fn unknown_part(&self, at: usize) -> Diagnostic {
        let (phrase, end) = (self.phrase, self.phrase.next_break(at + 1));
        let part = phrase.slice(at..end);
        let mark = (at..end).find_map(|word| match self.names.parts.word(word) {
            Some((Word::Mark(Mark { name, takes: Takes::Amount(_), .. }), _)) => Some(*name),
            _ => None,
        });
        let problem = BAD_VALUE
            .at(part.span(), format!("I don't know what `{}` says about {}", part.clipped(), self.draft.who()));
        let word = phrase.skip(at, |kind| !kind.is_word());
        let near_name = self.names.roster.and_then(|roster| roster.nearest(part.text));
        let help = match (near_name, self.names.parts.word(word).filter(|_| word < end), mark) {
            (Some(character), ..) => format!("Did you mean `{}`?", character.creature.clipped_name()),
            (_, Some((Word::Stat(stat), _)), _) => format!("{} takes a number, as in `{}`.", stat.name, stat.example),
            _ if phrase.number(at).is_some_and(|number| number.is_signed) => {
                let label = if phrase.text(at).starts_with('+') { "Bonus" } else { "Penalty" };
                format!(
                    "A change to the casting roll goes on a line of its own, as in `{label}: {}, the reason`.",
                    phrase.text(at)
                )
            }
            (.., Some(keyword)) => how_much(keyword),
            _ if part.text.len() == phrase.text(at).len() && phrase.kind(at).is_number() => {
                format!(
                    "Say what it counts, as in `{0} HP`. A head count goes before the name: `{0} goblins`.",
                    part.text
                )
            }
            _ if self.label.kind == Kind::Creatures => {
                format!("If it is someone else, give them a line of their own, starting with `- `. {ON_REMARKS}")
            }
            _ => format!("Give stats with their numbers, parted by commas. {ON_REMARKS}"),
        };
        problem.help(help)
    }
}

/// The help for a keyword that lacks its amount.
pub(super) fn how_much(keyword: &str) -> String {
    format!("Say how much, as in `{keyword} 4`, or `{keyword} 0` for nothing.")
}
