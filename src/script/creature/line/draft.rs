//! The creature being read, and what must hold of it in the end.

use std::borrow::Cow;

use crate::diagnostic::errors::{AMBIGUOUS_COUNT, BAD_VALUE};
use crate::diagnostic::{Read, Span};
use crate::script::creature::{Creature, HD_PARTS, Score, Stat, StatKind};
use crate::script::{Kind, Label};

pub(super) struct Draft<'a> {
    pub creature: Creature<'a>,
    pub each: Option<Span>,
    /// Its name is a band's, which has its count in the roster.
    pub is_band: bool,
    /// The stat that came straight after the name, with nothing between.
    pub run_on: Option<&'static Stat>,
    pub name_end: usize,
    /// Where the last level ended, since any word there is a class.
    pub level_end: usize,
}

impl<'a> Draft<'a> {
    pub(super) fn new(span: Span) -> Draft<'a> {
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

impl Draft<'_> {
    pub(super) fn who(&self) -> String {
        if self.creature.is_nameless {
            "this creature".to_owned()
        } else {
            format!("`{}`", self.creature.clipped_name())
        }
    }

    pub(super) fn add_score(&mut self, score: Score) -> Read<()> {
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

    pub(super) fn in_all(&mut self, span: Span) -> Read<()> {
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

    pub(super) fn finish(&mut self, label: &Label) -> Read<()> {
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
