//! Offering to record a casting that has just been run.

use super::Run;
use crate::cli::stage::Naming;
use ritewright::casting::Cast;
use ritewright::dice::{GivenRolls, RollSource};
use ritewright::render::terminal::{DIM, Screen};
use ritewright::words::fold_creature_name;
use rustc_hash::FxHashMap;

impl Run {
    /// The call that would record this very casting.
    pub(super) fn recording_command(&self, cast: &Cast, rolls: &[GivenRolls]) -> String {
        let Naming { file, name, with, add, .. } = &self.naming;
        let names: Vec<String> =
            file.iter().map(|file| file.to_string_lossy().into_owned()).chain(name.clone()).collect();
        let options = (with.iter().chain(&cast.casting.chosen).map(|line| ("--with", line.clone())))
            .chain(add.iter().map(|line| ("--add", line.clone())))
            .chain(rolls.iter().map(|rolls| ("--roll", rolls.to_string())))
            .chain(cast.seed_used().map(|seed| ("--seed", seed.to_string())));
        let option = |(option, value): (&str, String)| {
            format!("{option}{}{}", if value.starts_with('-') { '=' } else { ' ' }, shell_word(&value))
        };
        let flags = self.prepared.then_some("--prepared").into_iter().chain(["--record"]).map(str::to_owned);
        let (options, words) = (options.map(option).chain(flags), names.iter().map(|name| shell_word(name)));
        let all: Vec<String> = match names.iter().any(|name| name.starts_with('-')) {
            true => options.chain(["--".to_owned()]).chain(words).collect(),
            false => words.chain(options).collect(),
        };
        format!("rite run {}", all.join(" "))
    }
}

/// The rolls that were made at the table, whether given or asked for, as `--roll` takes them. The seed gives the rest.
pub(super) fn real_rolls(cast: &Cast) -> Vec<GivenRolls> {
    let mut places: FxHashMap<String, usize> = FxHashMap::default();
    let mut all: Vec<GivenRolls> = Vec::new();
    for turn in cast.rolls.chunk_by(|a, b| a.by == b.by) {
        let place = *places.entry(fold_creature_name(&turn[0].by)).or_insert(all.len());
        if place == all.len() {
            // The caster rolls first, and needs no name.
            all.push(GivenRolls { by: (place > 0).then(|| turn[0].by.clone()), results: Vec::new() });
        }
        all[place].results.extend(turn.iter().map(|roll| (roll.source == RollSource::Table).then_some(roll.result)));
    }
    all.retain_mut(|rolls| {
        rolls.results.truncate(rolls.results.iter().rposition(Option::is_some).map_or(0, |last| last + 1));
        !rolls.results.is_empty()
    });
    all
}

/// In double quotes where those will do, since every system's shell takes them.
fn shell_word(text: &str) -> String {
    let is_bare = |letter: char| letter.is_alphanumeric() || matches!(letter, '.' | '/' | '_' | '-' | ',');
    match text {
        _ if !text.is_empty() && text.chars().all(is_bare) => text.to_owned(),
        _ if !text.contains(['"', '$', '`', '\\', '!']) => format!("\"{text}\""),
        _ => shlex::Quoter::new().allow_nul(true).quote(text).unwrap_or_default().into_owned(),
    }
}

pub(super) fn offer(command: String) -> String {
    let mut screen = Screen::default();
    screen.paragraph("Nothing was recorded. To record these same rolls:", DIM);
    screen.verbatim(2, &command);
    screen.finish()
}
