//! The journal on disk. A writer holds a lock from reading it to replacing it, so that no event is lost. A reader
//! needs none, since the file is only ever replaced whole.

use std::fs::{self, File, TryLockError};
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use ritewright::campaign::acts::{Present, Recorded};
use ritewright::campaign::journal::Event;
use ritewright::campaign::{Journal, State};
use ritewright::diagnostic::{Diagnostic, limits};
use ritewright::render::{Finding, findings};
use ritewright::script::Scope;
use ritewright::syntax::Source;

use super::exit::{Outcome, Stop};
use super::files;
use super::output::{self, Format};

/// Beside the journal. It holds the lock, and tells git to leave all of it out.
const OWN_FOLDER: &str = ".rite";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Access {
    Read,
    Write,
}

pub struct Store {
    pub source: Source,
    /// A journal that isn't there yet reads as an empty one.
    pub is_there: bool,
    path: PathBuf,
    /// Held until this is dropped, or the process dies.
    _lock: Option<File>,
}

pub fn journal_findings(problems: Vec<Diagnostic>, journal: &Source) -> Vec<Finding> {
    problems.into_iter().map(|problem| Finding::new(problem, |_| journal)).collect()
}

impl Store {
    pub fn open(path: &Path, access: Access) -> Outcome<Store> {
        let lock = (access == Access::Write).then(|| lock(path)).transpose();
        let lock = lock.map_err(|error| unrecorded(Stop::io("lock", path, &error)))?;
        let is_there = !path.symlink_metadata().is_err_and(|error| error.kind() == io::ErrorKind::NotFound);
        let source =
            if is_there { files::read(path, limits::JOURNAL_BYTES)? } else { Source::new(path.to_string_lossy(), "") };
        Ok(Store { source, is_there, path: path.to_owned(), _lock: lock })
    }

    /// Reads `source`, which is this journal or one made from it.
    pub fn read(source: &Source, format: Format) -> Outcome<Journal<'_>> {
        Journal::read(source).map_err(|errors| Stop::Findings {
            findings: journal_findings(errors, source),
            files: 1,
            format,
        })
    }

    /// Works out the state, shows the journal's warnings, and hands it all to `act`.
    pub fn present<T>(
        &self,
        scope: &Scope<'_>,
        format: Format,
        act: impl FnOnce(&Present<'_>) -> Outcome<T>,
    ) -> Outcome<T> {
        let journal = Store::read(&self.source, format)?;
        let state = State::of(&journal, scope);
        output::warn(&findings::human(&journal_findings(state.warnings.clone(), &self.source)));
        act(&Present { scope, source: &self.source, journal: &journal, state: &state })
    }

    /// Adds an event. It is on disk when this returns.
    pub fn record(&self, present: &Present<'_>, event: Event<'static>) -> Outcome<Recorded> {
        let recorded = present.record(event).map_err(|why| unrecorded(Stop::Trouble(why)))?;
        self.replace(&recorded.source)?;
        Ok(recorded)
    }

    pub fn replace(&self, with: &Source) -> Outcome<()> {
        // An editor or git takes no lock, and may have saved the file while rolls were being asked for.
        if !self.is_as_read()? {
            let message = format!("Something else changed `{}` meanwhile, so try again.", self.path.display());
            return Err(unrecorded(Stop::Trouble(message)));
        }
        // The last step, syncing the folder, can fail with the new journal already in place.
        files::replace(&self.path, &with.to_bytes()).map_err(|stop| match self.is_as_read() {
            Ok(true) => unrecorded(stop),
            _ => with_words(stop, "It may have been recorded all the same: look at `rite history`."),
        })
    }

    fn is_as_read(&self) -> Outcome<bool> {
        Ok(Store::open(&self.path, Access::Read)?.source.text() == self.source.text())
    }
}

fn unrecorded(stop: Stop) -> Stop {
    with_words(stop, "Nothing was recorded, and the journal is as it was.")
}

fn with_words(stop: Stop, words: &str) -> Stop {
    match stop {
        Stop::Trouble(why) => Stop::Trouble(format!("{why} {words}")),
        findings => findings,
    }
}

/// The lock is on a file of its own that is never deleted, because replacing the journal would lose one on it.
fn lock(journal: &Path) -> io::Result<File> {
    let folder = journal.canonicalize().as_deref().unwrap_or(journal).with_file_name(OWN_FOLDER);
    fs::create_dir_all(&folder)?;
    let file = File::options().create(true).append(true).read(true).open(folder.join("lock"))?;
    match file.try_lock() {
        Err(TryLockError::WouldBlock) if io::stderr().is_terminal() => {
            output::warn("Waiting for another `rite` to finish with the journal.\n");
            file.lock()?;
        }
        Err(TryLockError::WouldBlock) => file.lock()?,
        tried => tried?,
    }
    let ignore_file = folder.join(".gitignore");
    if !ignore_file.metadata().is_ok_and(|metadata| metadata.len() > 0) {
        fs::write(ignore_file, "*\n")?;
    }
    Ok(file)
}
