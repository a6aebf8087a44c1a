//! Whether words go on with a creature, only remark on it, or start another.

use std::ops::Range;

use super::CreatureReader;

use crate::script::Kind;
use crate::script::creature::part::Part;
use crate::script::creature::vocabulary::Word;
use crate::script::creature::{Stat, StatKind};
use crate::script::values::is_remark;
use crate::syntax::TokenKind;
use crate::words::keys;

impl CreatureReader<'_, '_> {
    /// The end of `an old hedge witch` in `Caster: Nan, an old hedge witch, level 3`. In a list it could be someone else.
    pub(super) fn epithet(&self, at: usize) -> Option<usize> {
        let phrase = self.phrase;
        let follows_name = at.wrapping_sub(1) == self.draft.name_end && phrase.before(at) == TokenKind::Comma;
        let is_single = self.label.kind == Kind::Creature && self.names.roster.is_some();
        let is_epithet =
            is_single && follows_name && phrase.kind(at).is_small() && self.names.in_roster(at + 1).is_none();
        let end = is_epithet.then(|| phrase.next_break(at))?;
        (!(at..end).any(|word| self.names.parts.at(word).is_some()) && self.is_remark(at..end)).then_some(end)
    }

    pub(super) fn is_remark(&self, tokens: Range<usize>) -> bool {
        let is_keyword = |word: Word| matches!(word, Word::Mark(_) | Word::Each | Word::InAll);
        let first = self.phrase.skip(tokens.start, TokenKind::is_small);
        let is_class = matches!(self.names.parts.word(first), Some((Word::Class(_), end)) if end == tokens.end);
        let spells_a_stat = tokens.clone().any(|at| matches!(self.names.parts.at(at), Some((Part::Score { .. }, _))));
        !is_class && !spells_a_stat && is_remark(self.phrase, tokens, &self.names.parts.words.lexicon, is_keyword)
    }

    pub(super) fn starts_another(&self, at: usize, is_closed: bool) -> bool {
        let (phrase, names) = (self.phrase, &self.names);
        let after_article = at + usize::from(phrase.kind(at).is_article());
        if names.parts.at(at).is_none() && names.in_roster(after_article).is_some() {
            return true;
        }
        if let Some((start, part, end)) = names.parts.after_lead_in(at) {
            if self.is_named_by_kind(at, &part, is_closed) {
                return true;
            }
            // After `;` or `)`, `Will 11 HP` is someone else, since the stat can't be given twice.
            let has = |stat: &Stat| self.draft.creature.score(stat).is_some();
            let is_repeat = |part: &Part| matches!(part, Part::Score { stat, .. } if has(stat));
            let next = names.parts.at(phrase.skip(end, |kind| matches!(kind, TokenKind::Comma | TokenKind::Open)));
            let is_named = matches!(part, Part::Class { level: None, .. } | Part::Unused)
                && next.is_some_and(|(next, _)| is_repeat(&next));
            return (is_closed || names.is_count(at)) && (is_named || (start > at && is_repeat(&part)));
        }
        let is_rolled_stat =
            phrase.kind(at) == TokenKind::Dice && matches!(names.parts.word(at + 1), Some((Word::Stat(_), _)));
        if is_rolled_stat
            || self.slip(at).is_some()
            || (self.draft.level_end == at - 1 && phrase.before(at) == TokenKind::Slash)
        {
            return false;
        }
        // `Brom 24 HP, Tilly 11 HP`: the same stat can't go on with the same creature.
        let runs_on_alike = || {
            let next = names.parts.after_lead_in(names.end(at)).map(|(_, part, _)| part);
            phrase.kind(at).is_word()
                && !phrase.kind(at).is(keys![
                    "max", "maximum", "normally", "usually", "current", "was", "loses", "lost", "down", "only"
                ])
                && matches!(next, Some(Part::Score { stat, .. }) if self.draft.run_on == Some(stat))
        };
        names.is_count(at)
            || phrase.kind(at) == TokenKind::Quote
            || (is_closed && phrase.kind(at).is_word())
            || runs_on_alike()
    }

    /// Whether `a wizard` or `a willing hobo` is someone else in a list. In `Brom, a fighter` it describes Brom.
    pub(super) fn is_named_by_kind(&self, at: usize, part: &Part, is_closed: bool) -> bool {
        let (phrase, creature) = (self.phrase, &self.draft.creature);
        let is_kind = match part {
            Part::Score { stat, figure } => {
                figure.start == at + 1 || matches!(stat.kind, StatKind::Level | StatKind::Trade)
            }
            _ => matches!(part, Part::Class { .. } | Part::Mark { .. } | Part::Unused),
        };
        let is_complete = creature.has_parts() || !creature.article.is_empty() || creature.is_counted;
        let before = phrase.before(at);
        self.label.kind == Kind::Creatures
            && match phrase.kind(at).is_article() {
                true => is_kind && (is_complete || before == TokenKind::Semicolon || before.is_and()),
                false => {
                    matches!(part, Part::Class { .. })
                        && is_closed
                        && before != TokenKind::Close
                        && creature.has_parts()
                }
            }
    }
}
