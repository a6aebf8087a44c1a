//! What to say of the word under the pointer.

use super::meaning::{Meaning, meaning_at};
use super::outline::figures;
use crate::casting::{Situation, read};
use crate::diagnostic::Span;
use crate::script::values::Time;
use crate::script::{Character, Label, Scope, common};
use crate::tools::explain::{Block, Page, code_page, explain, label_page};

pub struct Hover {
    pub span: Span,
    /// The author's own words are only ever in a [`Block::Script`], each line after a label, so they stay text.
    pub page: Page,
}

pub fn hover(scope: &Scope<'_>, file: u32, offset: usize) -> Option<Hover> {
    let (span, meaning) = meaning_at(scope, file, offset)?;
    Some(Hover { span, page: page(scope, meaning)? })
}

fn page(scope: &Scope<'_>, meaning: Meaning) -> Option<Page> {
    match meaning {
        Meaning::Heading(label) | Meaning::Label(label) => Some(label_page(label)),
        Meaning::Ritual(ritual) => ritual_page(scope, ritual),
        Meaning::Character(place) => Some(character_page(&scope.roster.characters[place])),
        Meaning::System(system) => {
            Some(Page { title: system.title.to_owned(), blocks: vec![Block::Words(system.about.to_owned())] })
        }
        Meaning::Rule(system, rule) => explain(rule.name).into_iter().find(|page| page.title.contains(system.title)),
        Meaning::Code(code) => Some(code_page(code)),
        Meaning::Campaign | Meaning::Stranger | Meaning::Keyword | Meaning::Number | Meaning::Prose => None,
    }
}

fn line(label: &Label, value: &str) -> String {
    format!("{}: {value}", label.name)
}

/// `fighter, level 3, 24 HP`
pub(super) fn stats(character: &Character<'_>) -> String {
    character.creature.parts().join(", ")
}

fn character_page(character: &Character<'_>) -> Page {
    let described = format!("{}, {}", character.creature.shown(), stats(character));
    let mut lines = vec![line(&common::CHARACTER, described.trim_end_matches([',', ' ']))];
    lines.extend(character.formerly.iter().map(|name| line(&common::FORMERLY, name.text)));
    lines.extend(character.notes.iter().map(|note| line(&common::NOTE, note)));
    Page { title: "In the roster".to_owned(), blocks: vec![Block::Script(lines.join("\n"))] }
}

fn ritual_page(scope: &Scope<'_>, place: usize) -> Option<Page> {
    let ritual = read(scope, place, Situation::as_written()).sound().ok()?;
    let (sheet, time) = (&ritual.sheet, ritual.design.casting_time());
    let mut lines = vec![line(sheet.heading, ritual.name())];
    lines.extend(sheet.prose(&common::INTENT).iter().map(|intent| line(&common::INTENT, intent)));
    lines.extend(ritual.design.outline().into_iter().map(|(heading, words)| format!("{heading}: {words}")));
    lines.extend((time != Time::NONE).then(|| line(&common::CASTING_TIME, &time.to_string())));
    let title = format!("{}: {}", ritual.system.title, figures(&ritual));
    Some(Page { title, blocks: vec![Block::Script(lines.join("\n"))] })
}
