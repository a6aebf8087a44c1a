//! Asking at the table for rolls and choices. Prompts go to standard error, so that the result stays clean.

use std::io::IsTerminal;

use ritewright::dice::{Asker, GivenRolls, Question, Table};
use ritewright::render::terminal::clean;

use super::output;

#[derive(clap::Args)]
pub struct Rolling {
    /// Real rolls, in order: `12` or `17,9,4` for the caster, "Brom=9,4" for
    /// anyone else. `_` leaves one to Rite
    #[arg(long, value_name = "ROLLS", allow_negative_numbers = true)]
    pub roll: Vec<GivenRolls>,
    /// Ask for each roll and each choice. Enter lets Rite roll
    #[arg(long)]
    pub ask: bool,
    /// Make Rite's dice repeat
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
}

impl Rolling {
    /// The dice for one casting. At a terminal, real rolls without a seed mean that the rest are real too.
    pub fn table<'t>(&self, prompter: &'t mut Prompter) -> Table<'t> {
        /// Short enough to read out and type again.
        const FRESH_SEEDS: u64 = 1_000_000;
        let table = Table::new(self.roll.clone(), self.seed.unwrap_or_else(|| rand::random_range(0..FRESH_SEEDS)));
        let is_at_terminal = || std::io::stdin().is_terminal() && std::io::stderr().is_terminal();
        if self.ask || (!self.roll.is_empty() && self.seed.is_none() && is_at_terminal()) {
            table.asking(prompter)
        } else {
            table
        }
    }
}

#[derive(Default)]
pub struct Prompter {
    /// There is no more input, so Rite rolls the rest.
    is_closed: bool,
}

impl Prompter {
    /// Asks until `read` takes the answer. An empty one is `None`.
    fn ask<T>(&mut self, prompt: &str, advice: &str, read: impl Fn(&str) -> Option<T>) -> Option<T> {
        while !self.is_closed {
            output::warn(&clean(prompt));
            let mut answer = String::new();
            self.is_closed = !std::io::stdin().read_line(&mut answer).is_ok_and(|length| length > 0);
            if self.is_closed || !std::io::stdin().is_terminal() {
                output::warn("\n");
            }
            match Some(answer.trim()).filter(|answer| !answer.is_empty()).map(&read)? {
                Some(taken) => return Some(taken),
                None => output::warn(&format!("{advice}\n")),
            }
        }
        None
    }
}

impl Asker for Prompter {
    fn roll(&mut self, Question { by, member, purpose, die }: &Question<'_>) -> Option<i64> {
        let member = member.map(|(number, size)| format!(" ({number} of {size})")).unwrap_or_default();
        let (lowest, highest) = die.range();
        let advice =
            format!("{die} gives {lowest} to {highest}. Type what it showed, or press Enter to let Rite roll.");
        self.ask(&format!("{by}{member}, {purpose} ({die}): "), &advice, |answer| die.shows(answer.parse().ok()?))
    }

    fn choose(&mut self, question: &str, choices: &[String]) -> Option<usize> {
        (1..).zip(choices).for_each(|(number, choice)| output::warn(&format!("  {number}  {}\n", clean(choice))));
        let by_name = |answer: &str| {
            choices
                .iter()
                .position(|choice| choice.split(':').next().is_some_and(|name| name.eq_ignore_ascii_case(answer)))
        };
        let by_number =
            |answer: &str| answer.parse::<usize>().ok()?.checked_sub(1).filter(|&choice| choice < choices.len());
        let advice = format!("Type a number from 1 to {}, or press Enter to decide later.", choices.len());
        self.ask(&format!("{question} "), &advice, |answer| by_number(answer).or_else(|| by_name(answer)))
    }
}
