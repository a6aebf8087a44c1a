//! Reading a value as one creature or several.

use std::borrow::Cow;
use std::ops::Range;

use super::name::{Names, checked_count, shown};
use super::part::{Part, Parts};
use super::score::removal;
use super::vocabulary::Word;
use super::{Class, Creature, HD_PARTS, Mark, Marked, Score, Stat, StatKind, Takes, Words};
use crate::diagnostic::errors::{AMBIGUOUS_COUNT, BAD_VALUE, OUT_OF_RANGE};
use crate::diagnostic::{Diagnostic, Read, Report, Span};
use crate::script::values::is_remark;
use crate::script::{Field, Kind, Label, Roster};
use crate::syntax::{Phrase, TokenKind};
use crate::words::phrasing::one_of_quoted;
use crate::words::{Key, keys};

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

/// The creature being read.
struct Draft<'a> {
    creature: Creature<'a>,
    each: Option<Span>,
    /// Its name is a band's, which has its count in the roster.
    is_band: bool,
    /// The stat that came straight after the name, with nothing between.
    run_on: Option<&'static Stat>,
    name_end: usize,
    /// Where the last level ended, since any word there is a class.
    level_end: usize,
}

impl<'a> Draft<'a> {
    fn new(span: Span) -> Draft<'a> {
        Draft {
            creature: Creature::new(span),
            each: None,
            is_band: false,
            run_on: None,
            name_end: usize::MAX,
            level_end: usize::MAX,
        }
    }
}

impl<'a> CreatureReader<'_, 'a> {
    /// The creatures of a field. After a mistake that hides the rest of the line, the last one is marked as broken.
    pub fn read(field: &Field<'a>, setting: Setting<'_, 'a>, report: &mut Report) -> Vec<Creature<'a>> {
        let mut creatures = Vec::with_capacity(1);
        let mut draft = Draft::new(field.value.span());
        let mut read_all = || -> Read<()> {
            for (line, value) in [field.value].iter().chain(&field.more).enumerate() {
                let phrase = value.phrase();
                let names = Names { parts: Parts { phrase: &phrase, words: setting.words }, roster: setting.roster };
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

    /// The end of `an old hedge witch` in `Caster: Nan, an old hedge witch, level 3`. In a list it could be someone else.
    fn epithet(&self, at: usize) -> Option<usize> {
        let (phrase, end) = (self.phrase, self.phrase.next_break(at));
        let follows_name = at.wrapping_sub(1) == self.draft.name_end && phrase.before(at) == TokenKind::Comma;
        let is_single = self.label.kind == Kind::Creature && self.names.roster.is_some();
        let is_epithet =
            is_single && follows_name && phrase.kind(at).is_small() && self.names.in_roster(at + 1).is_none();
        (is_epithet && !(at..end).any(|word| self.names.parts.at(word).is_some()) && self.is_remark(at..end))
            .then_some(end)
    }

    fn is_remark(&self, tokens: Range<usize>) -> bool {
        let is_keyword = |word: Word| matches!(word, Word::Mark(_) | Word::Each | Word::InAll);
        let first = self.phrase.skip(tokens.start, TokenKind::is_small);
        let is_class = matches!(self.names.parts.word(first), Some((Word::Class(_), end)) if end == tokens.end);
        let spells_a_stat = tokens.clone().any(|at| matches!(self.names.parts.at(at), Some((Part::Score { .. }, _))));
        !is_class && !spells_a_stat && is_remark(self.phrase, tokens, &self.names.parts.words.lexicon, is_keyword)
    }

    fn starts_another(&self, at: usize, is_closed: bool) -> bool {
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
    fn is_named_by_kind(&self, at: usize, part: &Part, is_closed: bool) -> bool {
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

    /// A word at `at`, or after a number there, that is a slip of a stat or a keyword.
    fn slip(&self, at: usize) -> Option<(usize, &'static str)> {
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
    fn part(&mut self, at: usize) -> Read<usize> {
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
        let problem = BAD_VALUE.at(phrase.span(word), format!("I don't know what `{}` means here", phrase.text(word)));
        self.report.push(problem.help(format!("Did you mean `{meant}`?")).guess(phrase.span(word), meant));
        self.draft.creature.is_broken = true;
        Ok(phrase.next_break(word))
    }

    /// A word beside a level, or after `Class:`, is a class even if it is in no table.
    fn other_class(&mut self, at: usize) -> Read<Option<usize>> {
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
            let problem =
                BAD_VALUE.at(phrase.span(word), format!("I don't know what `{}` means here", phrase.text(word)));
            return problem.help(format!("Did you mean `{meant}`?")).guess(phrase.span(word), meant).fail();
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

    fn unknown_part(&self, at: usize) -> Diagnostic {
        let phrase = self.phrase;
        let part = phrase.slice(at..phrase.next_break(at + 1));
        let problem = BAD_VALUE
            .at(part.span(), format!("I don't know what `{}` says about {}", part.clipped(), self.draft.who()));
        let word = phrase.skip(at, |kind| !kind.is_word());
        let near_name = self.names.roster.and_then(|roster| roster.nearest(part.text));
        let help = match (near_name, self.names.parts.word(word)) {
            (Some(character), _) => format!("Did you mean `{}`?", character.creature.clipped_name()),
            (_, Some((Word::Stat(stat), _))) => format!("{} takes a number, as in `{}`.", stat.name, stat.example),
            _ if phrase.number(at).is_some_and(|number| number.is_signed) => {
                "A change to the casting roll goes on a line of its own, as in `Penalty: 1, running`.".into()
            }
            _ if part.text.len() == phrase.text(at).len() && phrase.kind(at).is_number() => {
                format!("Say what it counts, as in `{0} HP`. A head count goes before the name: `{0} goblins`.", part.text)
            }
            _ if self.label.kind == Kind::Creatures => {
                "If it is someone else, give them a line of their own, starting with `- `. A remark goes in brackets, without numbers.".into()
            }
            _ => "Give stats with their numbers, parted by commas. A remark goes in brackets, without numbers.".into(),
        };
        problem.help(help)
    }

    fn apply(&mut self, part: Part, tokens: Range<usize>) -> Read<()> {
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
                // The word means nothing without its stat, so the two are removed together.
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
                Ok(())
            }
            Part::InAll => self.draft.in_all(span),
            Part::Unused => Ok(()),
        }
    }

    fn class(&mut self, name: &'static str, level: Option<usize>, tokens: Range<usize>) -> Read<()> {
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

    fn mark(&mut self, mut marked: Marked, number: Option<usize>) -> Read<()> {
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
                return problem.help(format!("Say how much, as in `{} 4`.", mark.name)).fail();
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

impl Draft<'_> {
    fn who(&self) -> String {
        if self.creature.is_nameless {
            "this creature".to_owned()
        } else {
            format!("`{}`", self.creature.clipped_name())
        }
    }

    fn add_score(&mut self, score: Score) -> Read<()> {
        let Some(first) = self.creature.score(score.stat).copied() else {
            self.creature.scores.push(score);
            return Ok(());
        };
        // `20 goblins, 1 HD each (20 HD)` only adds up what it has said.
        let is_sum = score.stat.kind == StatKind::HitDice
            && Some(score.full) == first.full.checked_mul(self.creature.count as i64)
            && self.creature.count > 1;
        if is_sum {
            self.each.get_or_insert(score.span);
        }
        if is_sum || (score.stat.kind == StatKind::Trade && score.full == first.full) {
            return Ok(());
        }
        let problem =
            BAD_VALUE.at(score.span, format!("This gives {} a second figure for {}", self.who(), score.stat.name));
        problem
            .also(first.span, "the first is here")
            .help("Keep one. If it is someone else's, give them a line of their own.")
            .fail()
    }

    fn in_all(&mut self, span: Span) -> Read<()> {
        match self.creature.scores.last_mut() {
            Some(score) if score.stat.kind == StatKind::HitDice => score.is_in_all = self.each.is_none(),
            _ if self.creature.count == 1 => {}
            _ => {
                let problem = BAD_VALUE.at(span, "Only hit dice can be given for a whole group");
                return problem.help("Give the figure for one member, as in `4 HP each`.").fail();
            }
        }
        Ok(())
    }

    fn finish(&mut self, label: &Label) -> Read<()> {
        let creature = &mut self.creature;
        let hit_dice = creature.scores.iter().find(|score| score.stat.kind == StatKind::HitDice).copied();
        if creature.is_nameless {
            creature.name_span = creature.span;
            match creature.class {
                Some(class) => (creature.name, creature.is_nameless) = (Cow::Borrowed(class.name), false),
                None if hit_dice.is_some() && label.kind == Kind::Creatures => {
                    creature.name = Cow::Borrowed("creatures")
                }
                None => {
                    let problem = BAD_VALUE.at(creature.span, "This creature has no name");
                    return problem.help(format!("Start with its name, as in {}.", label.sample())).fail();
                }
            }
        }
        if let Some(each) = self.each.filter(|_| !creature.is_counted && !self.is_band) {
            let name = creature.clipped_name();
            let problem = AMBIGUOUS_COUNT.at(creature.name_span, format!("I can't tell how many `{name}` there are"));
            let help = format!("Put the count first, as in `6 {name}`. For several names, give each its own line.");
            return problem.also(each, "this means more than one").help(help).fail();
        }
        let count = creature.count;
        if let Some(score) = hit_dice.filter(|score| {
            count > 10 && score.full == count as i64 * HD_PARTS && !score.is_in_all && self.each.is_none()
        }) {
            let problem = AMBIGUOUS_COUNT
                .at(score.span, format!("I can't tell whether {count} HD is for each of them, or for all {count}"));
            return problem.help(format!("Write `{count} HD each`, or `{count} HD in all`.")).fail();
        }
        Ok(())
    }
}
