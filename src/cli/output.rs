//! Standard output and error. Colour is kept only on a terminal, and never under `NO_COLOR`.

use std::io::{BufWriter, ErrorKind, IsTerminal, Write};
use std::path::Path;

use anstream::{AutoStream, ColorChoice};
use ritewright::render::terminal::is_unsafe;
use ritewright::syntax::Source;
use similar::TextDiff;

use super::exit::{Outcome, Stop};
use super::files::BUFFER_BYTES;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    #[default]
    Human,
    Json,
}

/// Writes a result. A closed pipe means that the reader has all it wants, and is no fault.
pub fn print(text: &str) -> Outcome<()> {
    // Stripping first makes it one write, and not one for each stretch between colours.
    match AutoStream::choice(&std::io::stdout()) {
        ColorChoice::Never if text.contains('\x1b') => {
            print_bytes(anstream::adapter::strip_str(text).to_string().as_bytes())
        }
        ColorChoice::Never => print_bytes(text.as_bytes()),
        _ => written(anstream::stdout().lock().write_all(text.as_bytes())),
    }
}

/// Writes exactly these bytes.
pub fn print_bytes(bytes: &[u8]) -> Outcome<()> {
    print_with(|out| out.write_all(bytes))
}

/// Writes exactly what `fill` does.
pub fn print_with(fill: impl FnOnce(&mut dyn Write) -> std::io::Result<()>) -> Outcome<()> {
    let mut stdout = BufWriter::with_capacity(BUFFER_BYTES, std::io::stdout().lock());
    written(fill(&mut stdout).and_then(|()| stdout.flush()))
}

fn written(result: std::io::Result<()>) -> Outcome<()> {
    result.or_else(|error| {
        if error.kind() == ErrorKind::BrokenPipe {
            Ok(())
        } else {
            Err(Stop::io("write to", Path::new("standard output"), &error))
        }
    })
}

/// Writes to standard error. If that fails, there is nowhere left to say so.
pub fn warn(text: &str) {
    let _ = anstream::stderr().lock().write_all(text.as_bytes());
}

/// Writes a script exactly, unless a terminal would act on what is in it.
pub fn print_script(source: &Source) -> Outcome<()> {
    if std::io::stdout().is_terminal() { print(&clean_lines(source.text())) } else { print_bytes(&source.to_bytes()) }
}

/// A unified diff of one file, safe to show.
pub fn diff(name: &str, before: &str, after: &str) -> String {
    clean_lines(&TextDiff::from_lines(before, after).unified_diff().header(name, name).to_string())
}

/// The text with its line ends and tabs, and nothing else that a terminal would act on.
fn clean_lines(text: &str) -> String {
    text.chars()
        .map(|letter| if is_unsafe(letter) && !matches!(letter, '\n' | '\r' | '\t') { '\u{fffd}' } else { letter })
        .collect()
}
