use std::io::Write;
use std::path::{Path, PathBuf};

use ritewright::casting;
use ritewright::diagnostic::limits;
use ritewright::render::terminal::{PLAIN, Screen};
use ritewright::render::{self, Finding};
use ritewright::script::{Audience, WhatIf};
use ritewright::tools::book::Book as Compiled;
use ritewright::words::phrasing::{all_of, counted, first_few};

use crate::cli::audience::Reader;
use crate::cli::exit::{self, Outcome, Status, Stop};
use crate::cli::files::{self, STDIN};
use crate::cli::output::{self, Format};
use crate::cli::workspace::Workspace;

/// Write the spellbook as a page to read, print or hand out
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  rite book --for gm -o grimoire.html
  rite book --for players -o spells.html --title \"The Chapel's Book\"
  rite book wards.rite --for players -o wards.md")]
pub struct Book {
    /// Scripts or folders [default: the campaign, or else this folder]
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Whose copy it is
    #[arg(long = "for", value_enum, ignore_case = true)]
    reader: Reader,
    /// Where to write it: as Markdown if the name ends in `.md`, and otherwise as a web page. `-` prints the page
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// The title on the cover [default: in the GM's copy, the campaign's name]
    #[arg(long)]
    title: Option<String>,
}

impl Book {
    pub fn run(self) -> Outcome {
        let is_printed = self.output.as_os_str() == STDIN;
        if !is_printed {
            may_write(&self.output)?;
        }
        let (book, title) = (exit::kept(self.compile()?), self.title.as_deref());
        let write = |out: &mut dyn Write| match has_extension(&self.output, &["md", "markdown"]) {
            true => render::book::markdown(&book, title, out),
            false => render::book::html(&book, title, out),
        };
        output::warn(&advice(&book));
        if is_printed {
            return output::print_with(write).map(|()| Status::Done);
        }
        files::replace_with(&self.output, write)?;
        let whose = if book.reader == Audience::Gm { "GM's" } else { "players'" };
        let (size, mut screen) = (counted(book.cards().count(), "ritual"), Screen::default());
        screen.paragraph(&format!("Wrote the {whose} copy to {}: {size}.", self.output.display()), PLAIN);
        output::print(&screen.finish()).map(|()| Status::Done)
    }

    fn compile(&self) -> Outcome<Compiled> {
        let workspace = Workspace::find(&self.paths).whole()?;
        let (mut books, mut findings) = (Vec::new(), Vec::new());
        for compiled in workspace.each(|group| {
            let loaded = group.load().whole()?;
            let scope = casting::scope(&loaded.scripts);
            let book = Compiled::of(&scope, |file| loaded.is_wanted(file), self.reader.into());
            Ok(book.map_err(|errors| Finding::all(errors, &scope, WhatIf::NONE)))
        }) {
            match compiled? {
                Ok(book) => books.push(book),
                Err(errors) => findings.extend(errors),
            }
        }
        if findings.is_empty() {
            return Ok(Compiled::bind(books, self.reader.into()));
        }
        let errors = counted(findings.len(), "error");
        output::warn(&format!("The book is not written, because the scripts have {errors}.\n\n"));
        Err(Stop::Findings { findings, files: 0, format: Format::Human })
    }
}

fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    path.extension().is_some_and(|own| extensions.iter().any(|extension| own.eq_ignore_ascii_case(extension)))
}

/// A book may replace a web page or an earlier book, but never a script or someone's notes.
fn may_write(path: &Path) -> Outcome<()> {
    let refuse = |why: &str, mend: &str| {
        Err(Stop::trouble(format!("I won't write the book to `{}`: {why}. {mend}", path.display())))
    };
    let (target, another) = (path.canonicalize().unwrap_or_else(|_| path.to_owned()), "Try `-o book.html`.");
    if has_extension(path, &["rite"]) || has_extension(&target, &["rite"]) {
        return refuse("that is the name of a script", another);
    }
    if has_extension(path, &["pdf"]) {
        return refuse("it would not be a PDF", "Use `-o book.html`, and print that page to a PDF from a browser.");
    }
    if !target.exists() || (target.is_file() && has_extension(&target, &["html", "htm"])) {
        return Ok(());
    }
    if !target.is_file() {
        return refuse("that is not a file", another);
    }
    let there = casting::parse(files::read(&target, limits::JOURNAL_BYTES)?);
    let is_book = there.source().text().lines().take(2).any(|line| line == render::book::MARK);
    let is_empty = target.metadata().is_ok_and(|metadata| metadata.len() == 0);
    if there.source().is_markdown() && !there.lines().is_empty() {
        refuse("there is a script in it", another)
    } else if is_book || is_empty {
        Ok(())
    } else {
        refuse("there is something else in it", "Choose another name, or delete that file first.")
    }
}

/// Why the book has less in it than the GM may expect.
fn advice(book: &Compiled) -> String {
    let mut screen = Screen::default();
    let mut say = |words: &str| screen.paragraph(&format!("note: {words}"), PLAIN);
    let listed = |names: &[String]| all_of(first_few(names.iter().map(|name| format!("`{name}`")), 5));
    if !book.wordless.is_empty() {
        let names = listed(&book.wordless);
        say(&format!(
            "I left the `Intent` or `Effect` of a hidden base out of {names}. Give a ritual its own, for the players \
             to read."
        ));
    }
    if !book.undecided.is_empty() {
        let names = listed(&book.undecided);
        say(&format!(
            "I left out {names}, since a base's `Audience: players` isn't passed on. Give a ritual its own \
             `Audience` line to settle it."
        ));
    }
    match (book.reader, book.chapters.is_empty()) {
        (Audience::Gm, true) => say("There are no rituals here. `rite new` prints one to start from."),
        (Audience::Players, true) => say("Add `Audience: players` to each ritual that the players may see."),
        (Audience::Players, false) if book.cards().all(|card| card.attempts.is_empty()) => {
            say("The book has no chances in it. Add `Audience: players` to each `Character` whose chances it may show.")
        }
        _ => {}
    }
    screen.finish()
}
