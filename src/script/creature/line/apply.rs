//! Giving a creature one of its parts.

use std::ops::Range;

use super::CreatureReader;
use super::unknown::how_much;

use crate::diagnostic::Read;
use crate::diagnostic::errors::{AMBIGUOUS_COUNT, BAD_VALUE, OUT_OF_RANGE};
use crate::script::creature::name::checked_count;
use crate::script::creature::part::{Part, Parts};
use crate::script::creature::score::removal;
use crate::script::creature::vocabulary::Word;
use crate::script::creature::{Class, Marked, Score, StatKind, Takes};
use crate::syntax::TokenKind;
use crate::words::Key;
use crate::words::phrasing::one_of_quoted;

impl CreatureReader<'_, '_> {
    pub(super) fn apply(&mut self, part: Part, tokens: Range<usize>) -> Read<()> {
        let (phrase, span) = (self.phrase, self.phrase.slice(tokens.clone()).span());
        if span.start >= self.draft.creature.span.start && phrase.value.span().contains(self.draft.creature.span) {
            self.draft.creature.span = self.draft.creature.span.to(span);
        }
        match part {
            Part::Score { stat, figure } => {
                if self.draft.name_end <= tokens.start
                    && phrase.skip(self.draft.name_end, Parts::is_lead_in) >= tokens.start
                {
                    self.draft.run_on = Some(stat);
                }
                if stat.kind == StatKind::Level {
                    self.draft.level_end = tokens.end;
                }
                self.draft.add_score(Score::read(phrase, stat, figure, tokens)?)
            }
            Part::Class { name, level } => self.class(name, level, tokens),
            Part::Mark { mark, stat, number } => self.mark(Marked { mark, stat, number: None, span }, number),
            Part::Count(at) if self.draft.creature.is_counted => {
                let problem = AMBIGUOUS_COUNT.at(phrase.span(at), "This group has two counts");
                problem.help("Keep one, before the name.").fail()
            }
            Part::Count(at) => {
                (self.draft.creature.count, self.draft.creature.is_counted) =
                    (checked_count(phrase, at, phrase.whole(at)?)?, true);
                Ok(())
            }
            Part::Each => {
                self.draft.each = Some(span);
                self.remove_with_last_score(tokens);
                Ok(())
            }
            Part::InAll => {
                self.remove_with_last_score(tokens);
                self.draft.in_all(span)
            }
            Part::Unused => Ok(()),
        }
    }

    /// `each` and `in all` mean nothing without their stat, so a fix removes the two together.
    fn remove_with_last_score(&mut self, tokens: Range<usize>) {
        let phrase = self.phrase;
        if let Some(score) = self
            .draft
            .creature
            .scores
            .last_mut()
            .filter(|score| tokens.start > 0 && score.span.end == phrase.span(tokens.start - 1).end)
        {
            let first = (0..tokens.start).rfind(|&at| phrase.span(at).start == score.span.start);
            score.removal = first.map_or(score.removal, |first| removal(phrase, first..tokens.end));
        }
    }

    pub(super) fn class(&mut self, name: &'static str, level: Option<usize>, tokens: Range<usize>) -> Read<()> {
        let phrase = self.phrase;
        let class = Class { name, span: phrase.slice(tokens.clone()).span(), is_implied: false };
        let is_known = |class: &Class<'_>| self.names.parts.words.lexicon.get(Key::of(class.name)).is_some();
        match self.draft.creature.class.filter(|first| !first.is_implied && first.name != name && is_known(first)) {
            // `elf fighter` is a fighter. Two callings, as in `fighter/thief`, are a class of their own.
            Some(first)
                if phrase.before(tokens.start) == TokenKind::Slash && phrase.value.span().contains(first.span) =>
            {
                let start = phrase.value.span().start;
                let both = phrase.value.slice((first.span.start - start) as usize..(class.span.end - start) as usize);
                self.draft.creature.class = Some(Class { name: both.text, span: both.span(), is_implied: false });
            }
            Some(first) if !phrase.before(tokens.start).is_word() => {
                let problem = BAD_VALUE.at(class.span, format!("This gives {} a second class", self.draft.who()));
                return problem
                    .also(first.span, "the first is here")
                    .help("Keep one. If it is someone else, give them a line of their own.")
                    .fail();
            }
            _ => self.draft.creature.class = Some(class),
        }
        if self.draft.level_end == tokens.start || level.is_some() {
            self.draft.level_end = tokens.end;
        }
        let (Some(at), Some(Word::Stat(stat))) =
            (level, self.names.parts.words.lexicon.get(const { Key::ascii("level") }))
        else {
            return Ok(());
        };
        if tokens.start == self.draft.name_end {
            self.draft.run_on = Some(stat);
        }
        self.draft.add_score(Score::read(phrase, stat, at..at + 1, tokens)?)
    }

    pub(super) fn mark(&mut self, mut marked: Marked, number: Option<usize>) -> Read<()> {
        let (phrase, mark) = (self.phrase, marked.mark);
        if !mark.is_lasting && !self.marks.contains(&mark) {
            let problem =
                BAD_VALUE.at(marked.span, format!("`{}` has no meaning under `{}`", mark.name, self.label.name));
            let others = one_of_quoted(self.marks.iter().map(|mark| mark.name));
            return problem
                .help(if others.is_empty() {
                    "Remove it from this line.".to_owned()
                } else {
                    format!("Remove it, or use {others}.")
                })
                .fail();
        }
        marked.number = number.map(|at| phrase.whole(at)).transpose()?;
        // `Body 12 to dodge`
        if let (Takes::Stat(stats), None, None, Some(last)) =
            (&mark.takes, marked.stat, number, self.draft.creature.scores.last())
        {
            let between = phrase.value.text.get(
                (last.span.end.wrapping_sub(phrase.value.span().start)) as usize
                    ..(marked.span.start - phrase.value.span().start) as usize,
            );
            marked.stat = (stats.contains(&last.stat)
                && between.is_some_and(|words| words.trim().eq_ignore_ascii_case("to")))
            .then_some(last.stat);
        }
        match (&mark.takes, marked.number, number) {
            (Takes::Amount(_), None, _) => {
                let problem = BAD_VALUE.at(marked.span, format!("`{}` needs a number after it", mark.name));
                return problem.help(how_much(mark.name)).fail();
            }
            (_, Some(..0), Some(at)) => {
                return OUT_OF_RANGE.at(phrase.span(at), "This can't be negative").help("Write 0 or more.").fail();
            }
            _ => {}
        }
        if let (Some(stat), Some(at)) = (marked.stat, number) {
            let score = Score::read(phrase, stat, at..at + 1, at..at + 1)?;
            self.draft.add_score(Score { removal: removal(phrase, at..at + 1), ..score })?;
        }
        match self.draft.creature.marked(mark) {
            Some(first) if (first.number, first.stat) != (marked.number, marked.stat) => {
                let problem = BAD_VALUE
                    .at(marked.span, format!("This says `{}` of {} a second time", mark.name, self.draft.who()));
                problem.also(first.span, "the first is here").help("Keep the one you want.").fail()
            }
            _ => {
                self.draft.creature.marks.push(marked);
                Ok(())
            }
        }
    }
}
