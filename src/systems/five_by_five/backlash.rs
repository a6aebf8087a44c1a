//! What a Bad Break does to the caster.

use std::sync::LazyLock;

use super::words::{BRAIN_GAUGE, NERVE_GAUGE};
use crate::diagnostic::Read;
use crate::diagnostic::errors::BAD_VALUE;
use crate::rules::{Gauge, HIT_POINTS};
use crate::script::Field;
use crate::syntax::{Lexicon, TokenKind};
use crate::words::Key;
use crate::words::phrasing::counted;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Harm {
    Rebound,
    Damage,
    Faint,
    Brain,
    Nerve,
    Mark,
    Other,
}

/// A harm, or `None` for one that is rolled.
static KINDS: LazyLock<Lexicon<Option<Harm>>> = LazyLock::new(|| {
    Lexicon::new([
        ("rebound | caster suffers the effect | suffers the effect", Some(Harm::Rebound)),
        ("damage | takes damage | caster takes damage | HP damage | HP loss", Some(Harm::Damage)),
        ("faint | passes out | pass out | caster passes out | unconscious | knocked out", Some(Harm::Faint)),
        ("brain | brain damage | brain loss | loses brain | lose brain", Some(Harm::Brain)),
        (
            "nerve | nerve damage | nerve loss | loses nerve | lose nerve | mental breakdown | breakdown",
            Some(Harm::Nerve),
        ),
        ("mark | marked | permanently marked | caster is marked", Some(Harm::Mark)),
        ("other", Some(Harm::Other)),
        ("random | roll randomly", None),
    ])
});

pub struct Backlash<'a> {
    /// `None` when it is random.
    pub harm: Option<Harm>,
    /// The rest of the first line.
    pub prose: &'a str,
}

impl<'a> Backlash<'a> {
    pub fn read(field: &Field<'a>, is_harmful: bool) -> Read<Backlash<'a>> {
        let value = field.value;
        let head = value.slice(0..value.text.find([',', '.', ';']).unwrap_or(value.text.len()));
        let phrase = head.phrase();
        let is_set_off = |end: usize| phrase.kind(end).is_break() || phrase.kind(end) == TokenKind::Colon;
        let prose = Backlash { harm: Some(Harm::Other), prose: value.text };
        let Some((harm, end)) = KINDS.at(&phrase, 0) else {
            return match is_set_off(1).then(|| KINDS.slip(phrase.text(0))).flatten() {
                Some(meant) => {
                    let problem =
                        BAD_VALUE.at(phrase.span(0), format!("I don't know the backlash `{}`", phrase.text(0)));
                    problem
                        .help(format!("Did you mean `{meant}`? If it is prose, put `other,` before it."))
                        .guess(phrase.span(0), meant)
                        .fail()
                }
                None => Ok(prose),
            };
        };
        let keyword = phrase.slice(0..end);
        let rest = value.from((keyword.span().end - value.span().start) as usize).trim_joints();
        match harm {
            Some(Harm::Other) if !is_set_off(end) => Ok(prose),
            _ if !is_set_off(end) => {
                let problem = BAD_VALUE.at(
                    keyword.span(),
                    format!("I can't tell whether `{}` is the kind of backlash, or just prose", keyword.text),
                );
                problem
                    .help(format!(
                        "For the kind, put a comma after it. For prose, write `Backlash: other, {}`.",
                        value.clipped()
                    ))
                    .fail()
            }
            _ if rest.text.len() < 16
                && KINDS.get(Key::of(rest.text)).is_some_and(|second| second != harm && harm != Some(Harm::Other)) =>
            {
                let problem = BAD_VALUE.at(rest.span(), "A Bad Break has one backlash, and this is a second");
                problem.help("Keep one, or write `random`.").fail()
            }
            Some(Harm::Rebound) if !is_harmful => {
                let problem = BAD_VALUE.at(keyword.span(), "Only a harmful spell can rebound on its caster");
                problem.help("Add `Nature: harmful`, or choose another backlash.").fail()
            }
            _ => Ok(Backlash { harm, prose: rest.unbracketed().text.trim_start_matches(['.', '*', ' ']) }),
        }
    }
}

impl Harm {
    /// The source's list, in its order, as far as it fits the spell.
    pub fn choices(is_harmful: bool) -> &'static [Harm] {
        &[Harm::Rebound, Harm::Damage, Harm::Faint, Harm::Brain, Harm::Nerve, Harm::Mark][usize::from(!is_harmful)..]
    }

    pub fn name(self) -> &'static str {
        ["rebound", "damage", "faint", "brain", "nerve", "mark", "other"][self as usize]
    }

    /// What loses as much as the Failure Degree.
    pub fn gauge(self) -> Option<&'static Gauge> {
        match self {
            Harm::Damage => Some(&HIT_POINTS),
            Harm::Brain => Some(&BRAIN_GAUGE),
            Harm::Nerve => Some(&NERVE_GAUGE),
            _ => None,
        }
    }

    /// What befalls the caster, as the rest of a sentence.
    pub fn told(self, degree: i64) -> String {
        match self {
            Harm::Rebound => "suffers the spell's own effect".to_owned(),
            Harm::Damage => format!("takes {degree} damage"),
            Harm::Faint => format!("passes out for {}", counted(degree, "round")),
            Harm::Brain => format!("loses {degree} Brain, back at 1 a day"),
            Harm::Nerve => format!("loses {degree} Nerve, back at 1 a day"),
            Harm::Mark => "is marked for good".to_owned(),
            Harm::Other => "suffers a backlash".to_owned(),
        }
    }
}
