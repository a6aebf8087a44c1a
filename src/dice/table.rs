use std::collections::VecDeque;
use std::fmt;

use rustc_hash::FxHashMap;

use super::{Dice, Die, GivenRolls, Roll, SeededDice};
use crate::words::phrasing::{first_few, one_of};
use crate::words::{fold_creature_name, nearest};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RollSource {
    Table,
    Tool,
}

/// A roll that was made.
#[derive(Clone, Debug)]
pub struct Rolled {
    pub by: String,
    pub purpose: &'static str,
    pub dice: String,
    pub result: i64,
    pub source: RollSource,
}

/// A roll that the dice can't show, or one for somebody who isn't there.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WrongRoll(pub String);

/// A roll that is about to be made.
pub struct Question<'a> {
    pub by: &'a str,
    /// Which member of a group, from 1, and of how many.
    pub member: Option<(usize, usize)>,
    pub purpose: &'static str,
    pub die: Die<'a>,
}

/// Someone at the table to ask. `None` leaves the roll to the tool, or the choice unmade.
pub trait Asker {
    fn roll(&mut self, question: &Question<'_>) -> Option<i64>;
    fn choose(&mut self, question: &str, choices: &[String]) -> Option<usize>;
}

/// The dice of one casting: real rolls where they are given, and the tool's for the rest.
pub struct Table<'t> {
    given: Vec<GivenRolls>,
    waiting: FxHashMap<String, VecDeque<Option<i64>>>,
    seed: u64,
    seeded: SeededDice,
    asker: Option<&'t mut dyn Asker>,
    turn: String,
    member: Option<(usize, usize)>,
    rolled: Vec<Rolled>,
    wrong: Option<WrongRoll>,
}

impl<'t> Table<'t> {
    pub fn new(given: Vec<GivenRolls>, seed: u64) -> Table<'t> {
        let (waiting, seeded) = (FxHashMap::default(), SeededDice::new(seed));
        Table {
            given,
            waiting,
            seed,
            seeded,
            asker: None,
            turn: String::new(),
            member: None,
            rolled: Vec::new(),
            wrong: None,
        }
    }

    /// Asks for each roll that wasn't given, and for each choice that is the GM's.
    pub fn asking(self, asker: &'t mut dyn Asker) -> Table<'t> {
        Table { asker: Some(asker), ..self }
    }

    /// Hands the given rolls to their creatures. The first name is the caster's.
    pub fn seat(&mut self, names: &[&str]) -> Result<(), WrongRoll> {
        if self.given.is_empty() {
            return Ok(());
        }
        let seated: rustc_hash::FxHashSet<String> = names.iter().map(|name| fold_creature_name(name)).collect();
        for given in &mut self.given {
            let name = given.by.get_or_insert_with(|| names.first().copied().unwrap_or_default().to_owned());
            if !seated.contains(&fold_creature_name(name)) {
                let choices = || one_of(first_few(names.iter().map(|name| (*name).to_owned()), 8));
                let meant = nearest(name, names.iter().copied()).map_or_else(choices, str::to_owned);
                return Err(WrongRoll(format!("Nobody in this ritual is called `{name}`. Did you mean {meant}?")));
            }
            self.waiting.entry(fold_creature_name(name)).or_default().extend(&given.results);
        }
        Ok(())
    }

    /// Says whose rolls come next.
    pub fn turn(&mut self, name: &str, member: Option<(usize, usize)>) {
        name.clone_into(&mut self.turn);
        self.member = member;
    }

    /// The GM's pick among `choices`, if there is someone to ask.
    pub fn choose(&mut self, question: &str, choices: &[String]) -> Option<usize> {
        self.asker.as_mut()?.choose(question, choices).filter(|&choice| choice < choices.len())
    }

    pub fn rolled(&self) -> &[Rolled] {
        &self.rolled
    }

    /// All that was rolled, unless a real roll was one that its die can't show.
    pub fn finish(self) -> Result<Vec<Rolled>, WrongRoll> {
        self.wrong.map_or(Ok(self.rolled), Err)
    }

    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// The given rolls that turned out not to be needed.
    pub fn unused(&mut self) -> Vec<GivenRolls> {
        let mut left_over = |given: &GivenRolls| {
            let results: Vec<Option<i64>> = self.waiting.remove(&fold_creature_name(given.by.as_ref()?))?.into();
            results.iter().any(Option::is_some).then(|| GivenRolls { by: given.by.clone(), results })
        };
        self.given.iter().filter_map(&mut left_over).collect()
    }

    fn real_roll(&mut self, by: &str, roll: Roll<'_>) -> Option<i64> {
        let given = if self.waiting.is_empty() { None } else { self.waiting.get_mut(&fold_creature_name(by)) };
        let typed = match given.and_then(VecDeque::pop_front) {
            Some(given) => given?,
            None if self.wrong.is_some() => return None,
            None => {
                let member = self.member.filter(|_| roll.by.is_none());
                self.asker.as_mut()?.roll(&Question { by, member, purpose: roll.purpose, die: roll.die })?
            }
        };
        let shown = roll.die.shows(typed);
        if shown.is_none() && self.wrong.is_none() {
            let ((lowest, highest), die, purpose) = (roll.die.range(), roll.die, roll.purpose);
            let message = format!("The {purpose} roll of {by} can't be {typed}: {die} gives {lowest} to {highest}.");
            self.wrong = Some(WrongRoll(message));
        }
        shown
    }
}

impl Dice for Table<'_> {
    fn roll(&mut self, roll: Roll<'_>) -> i64 {
        let by = roll.by.map_or_else(|| self.turn.clone(), str::to_owned);
        let (result, source) = match self.real_roll(&by, roll) {
            Some(result) => (result, RollSource::Table),
            None => (roll.die.throw(&mut self.seeded), RollSource::Tool),
        };
        self.rolled.push(Rolled { by, purpose: roll.purpose, dice: roll.die.to_string(), result, source });
        result
    }
}

impl RollSource {
    pub fn name(self) -> &'static str {
        match self {
            RollSource::Table => "table",
            RollSource::Tool => "tool",
        }
    }
}

impl fmt::Display for WrongRoll {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.0)
    }
}

impl std::error::Error for WrongRoll {}
