//! Creatures: `[count] name, part, part, …`

mod condition;
mod line;
mod name;
mod part;
mod resolve;
mod score;
mod told;
mod vocabulary;

use std::borrow::Cow;

use smallvec::SmallVec;

pub(super) use condition::unable;
pub use condition::{Condition, Conditions, Member, Out, UNABLE};
pub(super) use line::{CreatureReader, Setting};
pub(super) use part::starts_with_stat;
pub(super) use resolve::{report_partless, resolve, suggest_name};
pub use score::{HD_PARTS, Score, hit_dice_text};
pub use vocabulary::{HP, Mark, Stat, StatKind, Takes, Vocabulary, Words};

use crate::diagnostic::Span;
use crate::syntax::{TokenKind, Value};
use crate::words::phrasing::clipped;

/// One creature, or a group of like ones. A group's stats are those of one member.
#[derive(Clone, Debug)]
pub struct Creature<'a> {
    /// As the roster has it, or else as it is typed, without count or article.
    pub name: Cow<'a, str>,
    pub article: &'a str,
    pub name_span: Span,
    pub span: Span,
    pub count: usize,
    /// A count was written.
    pub is_counted: bool,
    pub is_nameless: bool,
    pub scores: SmallVec<[Score; 3]>,
    pub marks: SmallVec<[Marked; 1]>,
    pub class: Option<Class<'a>>,
    /// Its place in the roster.
    pub character: Option<usize>,
    /// It is that very character or band, and not a copy of its pattern, so the journal follows it.
    pub is_tracked: bool,
    /// Which members of its band these are, and how they fare. Empty when all are unhurt.
    pub members: Vec<Member>,
    /// Why it can't act, if it can't.
    pub out: Option<Out>,
    /// It has an error already, so what it seems to lack isn't reported.
    pub is_broken: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct Class<'a> {
    /// The house spelling of a known class, or else as it is typed.
    pub name: &'a str,
    pub span: Span,
    /// It was taken from the name, as in `3 thieves`.
    pub is_implied: bool,
}

/// A keyword on a creature, with what follows it: `pays 4`, `resists with Nerve`.
#[derive(Clone, Copy, Debug)]
pub struct Marked {
    pub mark: &'static Mark,
    pub number: Option<i64>,
    pub stat: Option<&'static Stat>,
    pub span: Span,
}

/// Members next to each other in a group, whose stat is the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Run {
    pub count: usize,
    pub value: Option<i64>,
}

impl<'a> Creature<'a> {
    /// A creature with nothing known of it but where it is written.
    pub fn new(span: Span) -> Creature<'a> {
        Creature {
            name: Cow::Borrowed(""),
            article: "",
            name_span: span,
            span,
            count: 1,
            is_counted: false,
            is_nameless: true,
            scores: SmallVec::new(),
            marks: SmallVec::new(),
            class: None,
            character: None,
            is_tracked: false,
            members: Vec::new(),
            out: None,
            is_broken: false,
        }
    }

    pub fn score(&self, stat: &Stat) -> Option<&Score> {
        self.scores.iter().find(|score| score.stat == stat)
    }

    /// The stat as it is now. In a group, that of the first member.
    pub fn stat(&self, stat: &Stat) -> Option<i64> {
        let score = self.score(stat)?;
        Some(self.members.first().map_or(score.now, |member| member.condition.apply(score)))
    }

    /// The stat of each member as it is now, with like neighbours folded together.
    pub fn runs(&self, stat: &Stat) -> SmallVec<[Run; 1]> {
        let Some(score) = self.score(stat).filter(|_| !self.members.is_empty()) else {
            return SmallVec::from_buf([Run { count: self.count, value: self.stat(stat) }]);
        };
        let alike = self.members.chunk_by(|a, b| a.condition.apply(score) == b.condition.apply(score));
        alike.map(|run| Run { count: run.len(), value: Some(run[0].condition.apply(score)) }).collect()
    }

    /// Which member of the whole band stands at `position` in this group, from 0.
    pub fn member_number(&self, position: usize) -> usize {
        self.members.get(position).map_or(position, |member| member.number)
    }

    pub fn marked(&self, mark: &Mark) -> Option<&Marked> {
        self.marks.iter().find(|marked| marked.mark == mark)
    }

    pub fn has_parts(&self) -> bool {
        !self.scores.is_empty() || !self.marks.is_empty() || self.class.is_some_and(|class| !class.is_implied)
    }

    /// As a trace says it: `12 militia`, `a goat`, `Brom`.
    pub fn shown(&self) -> String {
        match self.count {
            1 if self.is_counted && self.article.is_empty() => format!("1 {}", self.name),
            1 if self.article.is_empty() => self.name.to_string(),
            1 => format!("{} {}", self.article, self.name),
            count => format!("{count} {}", self.name),
        }
    }

    /// The name as a line of script must have it: in quotes, unless it is plain words.
    pub fn typed_name(&self) -> String {
        let value = Value::of_file(0, &self.name);
        let phrase = value.phrase();
        let is_plain_word =
            |kind: TokenKind| kind.is_word() && !kind.is_and() && !kind.is_quantity() && kind.number_word().is_none();
        let is_plain = phrase.skip(0, is_plain_word) == phrase.len() && !value.says_nothing(false);
        if is_plain || self.name.contains(['"', '“', '”']) {
            self.name.to_string()
        } else {
            format!("\"{}\"", self.name)
        }
    }

    pub fn clipped_name(&self) -> String {
        clipped(&self.name)
    }

    /// A verb that agrees with it: `pays` or `pay`.
    pub fn verb(&self, singular: &'static str, plural: &'static str) -> &'static str {
        if self.count == 1 { singular } else { plural }
    }
}
