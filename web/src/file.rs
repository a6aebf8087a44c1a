//! A script as the page holds it, and as it is on disk.

use ritewright::casting::{self, Ritual, Situation};
use ritewright::diagnostic::Diagnostic;
use ritewright::script::{Scope, Script};
use ritewright::syntax::Source;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// What was asked for, or a sentence that says why not.
pub type Answer<T> = Result<T, String>;

/// A browser keeps about five times this for one site.
pub const MOST_BYTES: usize = 1 << 20;

#[derive(Clone, Debug, Deserialize, Serialize, Tsify)]
pub struct ScriptFile {
    pub name: String,
    /// Its lines end in LF, as the editor's do.
    pub text: String,
    /// One line end as the file on disk had it, after its byte-order mark. Empty for a script begun in the page.
    #[serde(default)]
    pub style: Vec<u8>,
}

impl ScriptFile {
    pub fn new(name: &str, text: &str) -> ScriptFile {
        ScriptFile { name: name.to_owned(), text: text.to_owned(), style: Vec::new() }
    }

    pub fn decode(name: &str, bytes: &[u8]) -> Answer<ScriptFile> {
        let source = Source::decode(name, bytes, MOST_BYTES);
        if let Some(refusal) = source.refusal(MOST_BYTES) {
            return Err(refusal.sentence());
        }
        let text = source.text().replace("\r\n", "\n").replace('\r', "\n");
        Ok(ScriptFile { name: name.to_owned(), text, style: source.with_text(source.line_end().to_owned()).to_bytes() })
    }

    pub fn encode(&self) -> Vec<u8> {
        let style = Source::decode("", &self.style, MOST_BYTES);
        style.with_text(self.text.replace('\n', style.line_end())).to_bytes()
    }

    pub fn parse(&self) -> [Script; 1] {
        [casting::parse(Source::new(&self.name, &self.text))]
    }

    pub fn with_text(&self, text: String) -> ScriptFile {
        ScriptFile { name: self.name.clone(), text, style: self.style.clone() }
    }

    /// Hands ritual number `place` to `act`, if it has no errors.
    pub fn with_ritual<T>(&self, place: usize, act: impl FnOnce(&Scope<'_>, &Ritual<'_>) -> Answer<T>) -> Answer<T> {
        let scripts = self.parse();
        let scope = casting::scope(&scripts);
        act(&scope, &sound(&scope, place, Situation::as_written())?)
    }
}

pub fn sound<'a>(scope: &Scope<'a>, place: usize, situation: Situation<'a>) -> Answer<Ritual<'a>> {
    if place >= scope.rituals.len() {
        return Err("There is no ritual here.".to_owned());
    }
    casting::read(scope, place, situation).sound().map_err(|problems| {
        problems.iter().find(|problem| problem.is_error()).map(Diagnostic::sentence).unwrap_or_default()
    })
}
