//! What `run`, `odds` and `plan` share: naming a ritual, and reading it under a what-if.

use std::path::{Path, PathBuf};

use ritewright::campaign::acts::Present;
use ritewright::casting::{self, Ritual, Situation};
use ritewright::diagnostic::Diagnostic;
use ritewright::render::campaign::wounds;
use ritewright::render::terminal::{PLAIN, Screen};
use ritewright::render::{Finding, findings};
use ritewright::rules::Castable;
use ritewright::script::creature::UNABLE;
use ritewright::script::{Scope, WhatIf};
use ritewright::words::phrasing::first_few;

use super::exit::{Outcome, Stop};
use super::files::STDIN;
use super::output::{self, Format};
use super::store::{Access, Store};
use super::walk::is_script_name;
use super::workspace::{Group, Loaded, Workspace};

#[derive(clap::Args)]
pub struct Naming {
    /// A script, `-` for standard input, or in a campaign just the ritual's name
    #[arg(value_name = "FILE")]
    pub file: Option<PathBuf>,
    /// Which ritual, if the file has several
    pub name: Option<String>,
    /// Replace a label's values for this call, as in "Caster: Tilly"
    #[arg(long, value_name = "LINE")]
    pub with: Vec<String>,
    /// Add a value and keep those that are there, as in "Preparation: night"
    #[arg(long, value_name = "LINE")]
    pub add: Vec<String>,
    /// How to print the result
    #[arg(long, value_enum, default_value_t)]
    pub format: Format,
}

/// A ritual that has no errors and has a caster, in its surroundings.
pub struct Stage<'s> {
    pub scope: &'s Scope<'s>,
    /// The ritual's place in the scope.
    pub place: usize,
    pub situation: Situation<'s>,
    pub ritual: &'s Ritual<'s>,
    pub castable: &'s dyn Castable,
    /// Its campaign's journal and state, if it is in one.
    pub campaign: Option<(&'s Store, &'s Present<'s>)>,
}

impl Stage<'_> {
    /// Whether the journal has changed anyone in the ritual. If not, only another caster's wounds could matter.
    pub fn is_anyone_hurt(&self) -> bool {
        self.ritual.design.creatures().iter().any(|creature| !creature.members.is_empty())
    }

    /// What to say of wounds, if `answer` would be another with everyone at full strength.
    pub fn wounds<T: PartialEq>(
        &self,
        now: impl FnOnce() -> T,
        answer: impl FnOnce(&Stage<'_>) -> T,
    ) -> Option<String> {
        let (_, present) = self.campaign.filter(|_| !self.situation.conditions.0.is_empty())?;
        let situation = Situation::with(self.situation.what_if);
        let ritual = casting::read(self.scope, self.place, situation).sound().ok()?;
        let castable = ritual.castable().ok()?;
        let whole = Stage { situation, ritual: &ritual, castable: castable.as_ref(), ..*self };
        (answer(&whole) != now()).then(|| wounds::told(present.state, self.ritual, &ritual))
    }
}

/// A result, and under it a paragraph on wounds if there is one.
pub fn with_wounds(result: String, wounds: Option<&str>) -> String {
    let Some(wounds) = wounds else { return result };
    let mut screen = Screen::default();
    screen.paragraph(wounds, PLAIN);
    result + "\n" + &screen.finish()
}

impl Naming {
    /// Finds and reads the ritual, shows its warnings, and hands it to `act`.
    pub fn stage<T>(&self, access: Access, act: impl FnOnce(&Stage<'_>) -> Outcome<T>) -> Outcome<T> {
        let (group, name) = self.group()?;
        if access == Access::Write && group.campaign.is_none() {
            let advice =
                "This script isn't in a campaign, so there is no journal to record in. `rite init` starts one.";
            return Err(Stop::trouble(advice));
        }
        let loaded = group.load().whole()?;
        let scope = casting::scope(&loaded.scripts);
        let what_if = WhatIf::new(&self.with, &self.add);
        let stop = |problems: Vec<Diagnostic>| Stop::Findings {
            findings: Finding::all(problems, &scope, &what_if),
            files: loaded.wanted_count(),
            format: self.format,
        };
        let place = pick(&scope, &loaded, name.as_deref()).map_err(|trouble| {
            // A ritual may be missing only because its heading couldn't be read.
            let files = (0..).zip(&loaded.scripts).filter(|(file, _)| loaded.is_wanted(*file));
            let problems: Vec<Diagnostic> = files.flat_map(|(file, script)| script.problems(file)).collect();
            if problems.is_empty() { trouble } else { stop(problems) }
        })?;
        let perform = |campaign: Option<(&Store, &Present<'_>)>| {
            let conditions = campaign.map(|(_, present)| present.state.conditions()).unwrap_or_default();
            let situation = Situation { what_if: &what_if, conditions: &conditions };
            let ritual = casting::read(&scope, place, situation).sound().map_err(|mut problems| {
                blame_wounds(&mut problems, campaign.map(|(_, present)| present), place, &what_if);
                stop(problems)
            })?;
            let castable = ritual.castable().map_err(|problem| stop(vec![*problem]))?;
            let unread = (0..)
                .zip(&loaded.scripts)
                .filter(|(file, script)| script.is_refused() || *file == scope.rituals[place].file);
            let warnings =
                unread.flat_map(|(file, script)| script.problems(file)).chain(ritual.warnings(&scope.roster));
            output::warn(&findings::human(&Finding::all(warnings, &scope, &what_if)));
            act(&Stage { scope: &scope, place, situation, ritual: &ritual, castable: castable.as_ref(), campaign })
        };
        let Some(campaign) = &group.campaign else { return perform(None) };
        let store = Store::open(&campaign.journal, access)?;
        store.present(&scope, self.format, |present| perform(Some((&store, present))))
    }

    /// The scripts to read, and the name to look for in them.
    fn group(&self) -> Outcome<(Group, Option<String>)> {
        let is_path = |file: &&PathBuf| {
            file.as_os_str() == STDIN
                || self.name.is_some()
                || is_script_name(file)
                || (file.exists() && !file.is_dir())
        };
        let folder = self.file.as_ref().filter(|file| file.is_dir() && self.name.is_some());
        let (group, name) = match (folder, self.file.as_ref().filter(is_path)) {
            (Some(folder), _) => (Workspace::campaign_at(folder)?, self.name.clone()),
            (_, Some(file)) => (Workspace::find(std::slice::from_ref(file)).only_group()?, self.name.clone()),
            _ => (
                Workspace::campaign_at(Path::new("."))?,
                self.file.as_ref().map(|name| name.to_string_lossy().into_owned()),
            ),
        };
        let advice = "Name a script, as in `rite run ward.rite`. A ritual's name alone works inside a campaign.";
        let lacking = self
            .file
            .as_ref()
            .map(|file| format!("There is no script called `{}` here. ", file.display()))
            .unwrap_or_default();
        Ok((group.ok_or_else(|| Stop::trouble(lacking + advice))?, name))
    }
}

/// Errors that a ritual doesn't have at full strength would puzzle someone whose `rite check` passes.
fn blame_wounds(problems: &mut [Diagnostic], present: Option<&Present<'_>>, place: usize, what_if: &WhatIf) {
    let Some(present) = present else { return };
    let Ok(whole) = casting::read(present.scope, place, Situation::with(what_if)).sound() else { return };
    let hurt = wounds::hurt(present.state, &whole);
    for problem in problems.iter_mut().filter(|problem| *problem.code != UNABLE) {
        problem.help += &format!(" It would do at full strength, but {hurt}.");
    }
}

fn pick(scope: &Scope<'_>, loaded: &Loaded<'_>, name: Option<&str>) -> Outcome<usize> {
    let here: Vec<usize> =
        (0..scope.rituals.len()).filter(|&place| loaded.is_wanted(scope.rituals[place].file)).collect();
    let choices = || first_few(here.iter().map(|&place| scope.rituals[place].name.clipped()), 20).join("\n");
    let Some(name) = name else {
        return match here[..] {
            [only] => Ok(only),
            [] => Err(Stop::trouble(
                "There is no ritual here. A ritual starts with a line such as `Ritual: Ward the Village`.",
            )),
            _ => Err(Stop::trouble(format!(
                "There are {} rituals here. Add the name of one, in quotes:\n{}",
                here.len(),
                choices()
            ))),
        };
    };
    let folded = ritewright::words::fold_name(name);
    // Of two rituals with one name, the later has the error that says so.
    let found =
        here.iter().rev().find(|&&place| ritewright::words::fold_name(scope.rituals[place].name.text) == folded);
    found.copied().ok_or_else(|| match scope.nearest(name).filter(|near| here.contains(near)) {
        Some(near) => Stop::trouble(format!(
            "There is no ritual called `{name}`. Did you mean `{}`?",
            scope.rituals[near].name.clipped()
        )),
        None => Stop::trouble(format!("There is no ritual called `{name}` here. There are these:\n{}", choices())),
    })
}
