//! The library's public interface.
#![warn(missing_docs)]

use std::fmt;

use serde_json::Value;

use crate::casting::{self, Ritual, Situation};
use crate::diagnostic::Diagnostic;
use crate::dice::{GivenRolls, Table, WrongRoll};
use crate::render::{Finding, json};
use crate::rules::Castable;
use crate::script::{Scope, Script, WhatIf};
use crate::syntax::Source;

/// Scripts that share their names, as those of one campaign do.
pub struct Spellbook {
    scripts: Vec<Script>,
}

/// An error or a warning in a script.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Problem {
    /// The code that `rite explain` knows it by, such as `unknown-label`.
    pub code: &'static str,
    /// An error stops a ritual from being cast. A warning doesn't.
    pub is_error: bool,
    /// The script's name, or `--with` for a what-if.
    pub file: String,
    /// From 1.
    pub line: usize,
    /// From 1, in characters.
    pub column: usize,
    /// What is wrong.
    pub message: String,
    /// How to mend it.
    pub help: String,
}

/// Why a ritual couldn't be cast or weighed.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// No ritual has this name.
    UnknownRitual(String),
    /// The ritual has these errors.
    Script(Vec<Problem>),
    /// A roll can't be read, can't come up, or is for somebody who isn't there.
    Roll(String),
}

impl Spellbook {
    /// Takes each script's name and text. A name that ends in `.md` is Markdown with `rite` code blocks.
    pub fn new<N: Into<String>, T: Into<String>>(scripts: impl IntoIterator<Item = (N, T)>) -> Spellbook {
        Spellbook { scripts: scripts.into_iter().map(|(name, text)| casting::parse(Source::new(name, text))).collect() }
    }

    /// The rituals' names, in the order they are written.
    pub fn rituals(&self) -> Vec<&str> {
        casting::scope(&self.scripts).rituals.iter().map(|ritual| ritual.name.text).collect()
    }

    /// Every error and warning, in file and line order.
    pub fn check(&self) -> Vec<Problem> {
        let scope = casting::scope(&self.scripts);
        problems(casting::check(&scope, |_| true), &scope, WhatIf::NONE)
    }

    /// The JSON of `rite odds`. Each of `with` is a line that replaces its label's values.
    pub fn odds(&self, ritual: &str, with: &[&str]) -> Result<Value, Error> {
        self.stage(ritual, with, |ritual, castable| Ok(json::odds(ritual, &castable.forecast(), None)))
    }

    /// The JSON of `rite run`. Each of `rolls` is written as for `--roll`, and `seed` decides the other rolls.
    pub fn cast(&self, ritual: &str, with: &[&str], rolls: &[&str], seed: u64) -> Result<Value, Error> {
        self.stage(ritual, with, |ritual, castable| {
            let given = rolls.iter().map(|rolls| rolls.parse()).collect::<Result<Vec<GivenRolls>, WrongRoll>>()?;
            Ok(json::run(ritual, &ritual.cast(castable, Table::new(given, seed))?))
        })
    }

    fn stage(
        &self,
        name: &str,
        with: &[&str],
        act: impl FnOnce(&Ritual<'_>, &dyn Castable) -> Result<Value, WrongRoll>,
    ) -> Result<Value, Error> {
        let scope = casting::scope(&self.scripts);
        let what_if = WhatIf::new(&with.iter().map(|line| (*line).to_owned()).collect::<Vec<String>>(), &[]);
        let errors = |found: Vec<Diagnostic>| Error::Script(problems(found, &scope, &what_if));
        let place = scope.find(name).ok_or_else(|| Error::UnknownRitual(name.to_owned()))?;
        let ritual = casting::read(&scope, place, Situation::with(&what_if)).sound().map_err(errors)?;
        let castable = ritual.castable().map_err(|problem| errors(vec![*problem]))?;
        act(&ritual, castable.as_ref()).map_err(|wrong| Error::Roll(wrong.0))
    }
}

fn problems(found: Vec<Diagnostic>, scope: &Scope<'_>, what_if: &WhatIf) -> Vec<Problem> {
    let problem = |finding: Finding| {
        let is_error = finding.is_error();
        let Finding { code, file, start, message, help, .. } = finding;
        Problem { code: code.name, is_error, file, line: start.line, column: start.column, message, help }
    };
    Finding::all(found, scope, what_if).into_iter().map(problem).collect()
}

impl fmt::Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Error::UnknownRitual(name) => write!(out, "There is no ritual called `{name}`."),
            Error::Roll(message) => out.write_str(message),
            Error::Script(problems) => problems
                .iter()
                .try_for_each(|Problem { file, line, message, .. }| writeln!(out, "{file}:{line}: {message}")),
        }
    }
}

impl std::error::Error for Error {}
