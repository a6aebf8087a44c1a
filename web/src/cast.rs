//! Casting, a question at a time. Each call casts from the start with the answers so far, and stops at the next.

use std::slice::Iter;

use ritewright::casting::{Cast, Ritual};
use ritewright::dice::{Asker, Question, RollSource, Table};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::file::Answer;
use crate::odds::Look;
use crate::plan::castable;

#[derive(Deserialize, Tsify)]
pub struct Answers {
    pub seed: u32,
    /// Real rolls, in the order they were asked for. A gap leaves that one to the page.
    pub rolls: Vec<Option<i32>>,
    /// The GM's picks. A gap leaves that one open.
    pub choices: Vec<Option<usize>>,
    /// Once `rolls` run out, ask for more. Otherwise the page rolls the rest.
    pub asks: bool,
}

#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Progress {
    Roll { by: String, purpose: &'static str, dice: String, lowest: i64, highest: i64, so_far: Vec<Rolled> },
    Choice { question: String, choices: Vec<String>, so_far: Vec<Rolled> },
    Done { outcome: Look, steps: Vec<Step>, rulings: Vec<&'static str>, seed: Option<u64> },
}

#[derive(Serialize, Tsify)]
pub struct Rolled {
    pub by: String,
    pub purpose: &'static str,
    pub result: i64,
    pub is_real: bool,
}

#[derive(Serialize, Tsify)]
pub struct Step {
    pub title: &'static str,
    /// Words, and the figure that they come to.
    pub rows: Vec<(String, String)>,
}

struct Replay<'a> {
    rolls: Iter<'a, Option<i32>>,
    choices: Iter<'a, Option<usize>>,
    asks: bool,
    made: usize,
    unanswered: Option<Progress>,
}

impl Asker for Replay<'_> {
    fn roll(&mut self, Question { by, member, purpose, die }: &Question<'_>) -> Option<i64> {
        if self.unanswered.is_some() {
            return None;
        }
        let answer = self.rolls.next();
        if answer.is_none() && self.asks {
            let member = member.map(|(number, size)| format!(" ({number} of {size})")).unwrap_or_default();
            let (by, dice, (lowest, highest)) = (format!("{by}{member}"), die.to_string(), die.range());
            self.unanswered = Some(Progress::Roll { by, purpose, dice, lowest, highest, so_far: Vec::new() });
        } else {
            self.made += 1;
        }
        answer?.map(i64::from)
    }

    fn choose(&mut self, question: &str, choices: &[String]) -> Option<usize> {
        let answer = self.choices.next();
        if answer.is_none() && self.unanswered.is_none() {
            let (question, choices) = (question.to_owned(), choices.to_vec());
            self.unanswered = Some(Progress::Choice { question, choices, so_far: Vec::new() });
        }
        *answer?
    }
}

pub fn cast(ritual: &Ritual<'_>, answers: &Answers) -> Answer<Progress> {
    let (rolls, choices) = (answers.rolls.iter(), answers.choices.iter());
    let mut replay = Replay { rolls, choices, asks: answers.asks, made: 0, unanswered: None };
    let table = Table::new(Vec::new(), answers.seed.into()).asking(&mut replay);
    let cast = ritual.cast(castable(ritual)?.as_ref(), table).map_err(|wrong| wrong.0)?;
    let Some(mut progress) = replay.unanswered else { return Ok(done(ritual, cast)) };
    if let Progress::Roll { so_far, .. } | Progress::Choice { so_far, .. } = &mut progress {
        so_far.extend(cast.rolls.into_iter().take(replay.made).map(|roll| Rolled {
            by: roll.by,
            purpose: roll.purpose,
            result: roll.result,
            is_real: roll.source == RollSource::Table,
        }));
    }
    Ok(progress)
}

fn done(ritual: &Ritual<'_>, cast: Cast) -> Progress {
    let (seed, casting) = (cast.seed_used(), cast.casting);
    let steps = casting.steps.into_iter().map(|step| Step {
        title: step.title,
        rows: step.rows.into_iter().map(|row| (row.text, row.figure)).collect(),
    });
    Progress::Done {
        outcome: Look::of(ritual, casting.outcome),
        steps: steps.collect(),
        rulings: casting.rulings.iter().map(|ruling| ruling.0).collect(),
        seed,
    }
}
