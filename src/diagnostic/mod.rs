//! One plain record for every problem. It is drawn last, by `render`.

pub mod errors;
pub mod journal;
pub mod limits;
mod span;

pub use span::Span;

use crate::words::phrasing::clipped;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Severity {
    Error,
    Warning,
}

impl Severity {
    pub fn name(self) -> &'static str {
        match self {
            Severity::Error => "error",
            Severity::Warning => "warning",
        }
    }
}

/// A kind of problem, with the text that `rite explain` and the manual show for it.
#[derive(Debug)]
pub struct Code {
    /// Users put this in `Allow` lines, so it never changes.
    pub name: &'static str,
    pub severity: Severity,
    pub summary: &'static str,
    /// Why it matters in play, and what to do.
    pub advice: &'static str,
    /// A script with the problem and the same script mended, where a script can show it.
    pub example: Option<Example>,
}

#[derive(Debug)]
pub struct Example {
    pub script: &'static str,
    /// The text to find in the script, and what to put in its place.
    pub mend: (&'static str, &'static str),
}

impl Example {
    pub fn mended(&self) -> String {
        self.script.replacen(self.mend.0, self.mend.1, 1)
    }
}

impl PartialEq for Code {
    fn eq(&self, other: &Code) -> bool {
        self.name == other.name
    }
}

impl Code {
    pub fn at(&'static self, span: Span, message: impl Into<String>) -> Diagnostic {
        Diagnostic { code: self, span, message: message.into(), note: None, also: None, help: String::new(), fix: None }
    }
}

#[derive(Clone, Debug)]
pub struct Diagnostic {
    pub code: &'static Code,
    pub span: Span,
    pub message: String,
    /// Written under the text at `span`.
    pub note: Option<String>,
    /// A second place that bears on the problem.
    pub also: Option<(Span, String)>,
    pub help: String,
    pub fix: Option<Fix>,
}

/// An edit that would mend the problem.
#[derive(Clone, Debug)]
pub struct Fix {
    pub span: Span,
    pub text: String,
    /// There is one right answer, so `--fix` applies it. A guess is only offered.
    pub is_sure: bool,
}

/// What was read, or why it couldn't be.
pub type Read<T> = Result<T, Box<Diagnostic>>;

impl Diagnostic {
    pub fn note(mut self, note: impl Into<String>) -> Diagnostic {
        self.note = Some(note.into());
        self
    }

    pub fn also(mut self, span: Span, note: impl Into<String>) -> Diagnostic {
        self.also = Some((span, note.into()));
        self
    }

    pub fn help(mut self, help: impl Into<String>) -> Diagnostic {
        self.help = help.into();
        self
    }

    pub fn fix(mut self, span: Span, text: impl Into<String>) -> Diagnostic {
        self.fix = Some(Fix { span, text: text.into(), is_sure: true });
        self
    }

    pub fn guess(mut self, span: Span, text: impl Into<String>) -> Diagnostic {
        self.fix = Some(Fix { span, text: text.into(), is_sure: false });
        self
    }

    /// Offers `meant` in place of the text that is marked.
    pub fn did_you_mean(self, meant: &str) -> Diagnostic {
        let span = self.span;
        self.help(format!("Did you mean `{meant}`?")).guess(span, meant)
    }

    /// The message and the help, where there is no line to point at.
    pub fn sentence(&self) -> String {
        format!("{}. {}", self.message.trim_end_matches('.'), self.help).trim_end().to_owned()
    }

    pub fn fail<T>(self) -> Read<T> {
        Err(Box::new(self))
    }

    pub fn is_error(&self) -> bool {
        self.code.severity == Severity::Error
    }

    /// The same problem, found before its script had a place among others.
    pub(crate) fn in_file(mut self, file: u32) -> Diagnostic {
        self.span.file = file;
        self.also.iter_mut().for_each(|(span, _)| span.file = file);
        self.fix.iter_mut().for_each(|fix| fix.span.file = file);
        self
    }
}

/// The diagnostics gathered so far.
#[derive(Debug, Default)]
pub struct Report {
    pub diagnostics: Vec<Diagnostic>,
}

impl Report {
    pub fn push(&mut self, diagnostic: Diagnostic) {
        self.diagnostics.push(diagnostic);
    }

    pub fn extend(&mut self, diagnostics: impl IntoIterator<Item = Diagnostic>) {
        self.diagnostics.extend(diagnostics);
    }

    /// Gives what was read, or notes why it couldn't be.
    pub fn take<T>(&mut self, read: Read<T>) -> Option<T> {
        read.map_err(|diagnostic| self.push(*diagnostic)).ok()
    }

    pub fn has_errors(&self) -> bool {
        self.diagnostics.iter().any(Diagnostic::is_error)
    }

    /// In file and line order. A mistake that several rituals ran into is kept once.
    pub fn sorted(mut self) -> Vec<Diagnostic> {
        self.diagnostics.sort_by(|a, b| (a.span, a.code.name, &a.message).cmp(&(b.span, b.code.name, &b.message)));
        self.diagnostics.dedup_by(|a, b| a.span == b.span && a.code == b.code && a.message == b.message);
        self.diagnostics
    }
}

impl Fix {
    /// What it does to the file's `text`, for a button or a menu.
    pub fn title(&self, text: &str) -> String {
        let quoted = |text: &str| clipped(text.trim().trim_start_matches([',', ' ']));
        match (quoted(&text[self.span.range()]).as_str(), quoted(&self.text).as_str()) {
            ("", after) => format!("Add `{after}`"),
            (before, "") => format!("Remove `{before}`"),
            (before, after) => format!("Change `{before}` to `{after}`"),
        }
    }
}
