use ritewright::casting::Cast;
use ritewright::dice::{GivenRolls, RollSource, Table};
use ritewright::render::campaign::recorded::recorded;
use ritewright::render::terminal::{DIM, Screen};
use ritewright::render::{json, trace};
use ritewright::words::{fold_name, without_article};
use rustc_hash::FxHashMap;

use super::campaign::Noting;
use crate::cli::ask::{Prompter, Rolling};
use crate::cli::exit::{Outcome, Status, Stop};
use crate::cli::output::{self, Format};
use crate::cli::stage::{Naming, Stage, with_wounds};
use crate::cli::store::Access;

/// Cast a ritual, step by step
#[derive(clap::Args)]
#[command(mut_arg("note", |note| note.requires("record")), after_help = "\
Examples:
  rite run ward.rite
  rite run ward.rite --roll 17,9,4 --roll \"Brom=12\"
  rite run ward.rite --with \"Caster: Tilly\" --ask
  rite run \"Ward the Village\" --roll 12 --record")]
pub struct Run {
    #[command(flatten)]
    naming: Naming,
    #[command(flatten)]
    rolling: Rolling,
    /// Write it in the campaign's journal. Without this, a run changes nothing
    #[arg(long)]
    record: bool,
    /// The casting time has been played through already, so the clock stays
    #[arg(long)]
    prepared: bool,
    #[command(flatten)]
    noting: Noting,
}

impl Run {
    pub fn run(self) -> Outcome {
        self.naming.stage(if self.record { Access::Write } else { Access::Read }, |stage| {
            let cast = stage
                .ritual
                .cast(stage.castable, self.rolling.table(&mut Prompter::default()))
                .map_err(Stop::trouble)?;
            let rolls = real_rolls(&cast);
            let replay = |stage: &Stage<'_>| {
                let again = stage.ritual.cast(stage.castable, Table::new(rolls.clone(), cast.seed)).ok()?;
                Some(json::run(stage.ritual, &again)["steps"].take())
            };
            let wounds = stage.is_anyone_hurt().then(|| stage.wounds(|| replay(stage), replay)).flatten();
            let mut done = None;
            if let Some((store, present)) = stage.campaign.filter(|_| self.record) {
                let event =
                    present.cast(stage.ritual, stage.castable.caster(), stage.situation.what_if, &cast, self.prepared);
                done = Some((present, store.record(present, self.noting.added_to(event))?));
            }
            let command = (stage.campaign.is_some() && !self.record).then(|| self.recording_command(&cast, &rolls));
            output::print(&match self.naming.format {
                Format::Human => {
                    let ending = done.as_ref().map(|(present, done)| recorded(present, done)).or(command.map(offer));
                    let trace = with_wounds(trace::trace(stage.ritual, &cast), wounds.as_deref());
                    ending.into_iter().fold(trace, |trace, ending| trace + "\n" + &ending)
                }
                Format::Json => {
                    let mut all = json::run(stage.ritual, &cast);
                    (all["wounds"], all["record_command"]) = (wounds.into(), command.into());
                    all["event"] = done.map(|(_, done)| done.event.number).into();
                    json::text(&all)
                }
            })?;
            Ok(Status::Done)
        })
    }

    /// The call that would record this very casting.
    fn recording_command(&self, cast: &Cast, rolls: &[GivenRolls]) -> String {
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
fn real_rolls(cast: &Cast) -> Vec<GivenRolls> {
    let mut places: FxHashMap<String, usize> = FxHashMap::default();
    let mut all: Vec<GivenRolls> = Vec::new();
    for turn in cast.rolls.chunk_by(|a, b| a.by == b.by) {
        let place = *places.entry(fold_name(without_article(&turn[0].by))).or_insert(all.len());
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

fn offer(command: String) -> String {
    let mut screen = Screen::default();
    screen.paragraph("Nothing was recorded. To record these same rolls:", DIM);
    screen.verbatim(2, &command);
    screen.finish()
}
