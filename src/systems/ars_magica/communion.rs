//! Several magi casting as one, through Wizard's Communion or Wizard's Vigil.

use rustc_hash::FxHashMap;

use super::labels::PARTICIPANTS;
use super::words::{COMMUNION, VIGIL, figure};
use crate::diagnostic::errors::DUPLICATE_NAME;
use crate::diagnostic::{Code, Example, Severity, Span};
use crate::script::Reader;
use crate::script::creature::{Creature, Stat};
use crate::words::fold_name;
use crate::words::phrasing::first_few;

pub static BAD_COMMUNION: Code = Code {
    name: "bad-communion",
    severity: Severity::Error,
    summary: "These magi can't cast this spell together.",
    advice: "Their Communions must add up to twice the spell's level. A ritual needs Vigils instead, and each counts \
             as a Communion 10 levels lower. One magus may join the caster for every 5 levels of the spell.",
    example: Some(Example {
        script: "Spell: Hold Back the Flood\nSystem: ars magica\nArts: ReAq\nR: Voice, D: Conc, T: Part\nBase: 5\n\
                 Caster: Livia, Rego 6, Aquam 5, Communion 25\nParticipant: Marcus, Communion 20\n",
        mend: ("Communion 20", "Communion 25"),
    }),
};

const VIGIL_REDUCTION: i64 = 10;

/// The level of Communion that a magus brings.
pub fn contribution(magus: &Creature<'_>, is_ritual: bool) -> i64 {
    let communion = if is_ritual { 0 } else { figure(magus, &COMMUNION) };
    communion.max(figure(magus, &VIGIL) - VIGIL_REDUCTION)
}

/// Where the spell itself gives a magus this stat. The roster's only says what they know.
pub fn written_here(magus: &Creature<'_>, stat: &Stat) -> Option<Span> {
    magus.score(stat).map(|score| score.span).filter(|span| magus.character.is_none() || magus.span.contains(*span))
}

/// The levels that these magi bring in all.
pub fn total<'c>(magi: impl Iterator<Item = &'c Creature<'c>>, is_ritual: bool) -> i64 {
    magi.map(|magus| contribution(magus, is_ritual) * magus.count as i64).sum()
}

/// `30 + 25 + 3 x 20`
pub fn sum<'c>(magi: impl Iterator<Item = &'c Creature<'c>>, is_ritual: bool) -> String {
    let term = |magus: &Creature<'_>| match (magus.count, contribution(magus, is_ritual)) {
        (_, 0) => None,
        (1, level) => Some(level.to_string()),
        (count, level) => Some(format!("{count} x {level}")),
    };
    let terms: Vec<String> = magi.filter_map(term).collect();
    if terms.is_empty() { "0".to_owned() } else { first_few(terms.into_iter(), 12).join(" + ") }
}

/// Reports whatever keeps the participants from joining the caster.
pub fn check(
    reader: &mut Reader<'_, '_>,
    caster: Option<&Creature<'_>>,
    participants: &[Creature<'_>],
    level: i64,
    is_ritual: bool,
) {
    let Some(first) = reader.sheet.one(&PARTICIPANTS).filter(|_| !participants.is_empty()) else { return };
    let (errors, everyone) = (reader.errors(), || caster.into_iter().chain(participants));
    let mut firsts: FxHashMap<String, Span> = FxHashMap::default();
    for magus in everyone() {
        if let Some(first) = firsts.insert(fold_name(&magus.name), magus.name_span) {
            let problem = DUPLICATE_NAME.at(magus.name_span, format!("`{}` is listed twice", magus.clipped_name()));
            reader.push(problem.also(first, "also here").help("Remove one. The caster needs no second line."));
        }
        if let Some(span) = written_here(magus, &COMMUNION).filter(|_| is_ritual) {
            let problem = BAD_COMMUNION.at(span, "Wizard's Communion is over too soon for a ritual");
            reader.push(
                problem.help(
                    "A ritual needs Wizard's Vigil, as in `Vigil 35`, which counts as a Communion 10 levels lower.",
                ),
            );
        }
    }
    let (joining, most) = (participants.iter().map(|magus| magus.count as i64).sum::<i64>(), level / 5);
    if joining > most {
        let message = format!("A spell of level {level} has room for {most} besides the caster, not {joining}");
        let problem = BAD_COMMUNION.at(participants[participants.len() - 1].span, message);
        reader.push(problem.help(format!("One magus may join for every 5 levels. Leave out {}.", joining - most)));
    }
    // Without a caster, the levels that one would bring aren't known.
    let brought = total(everyone(), is_ritual);
    if caster.is_some() && reader.errors() == errors && !everyone().any(|magus| magus.is_broken) && brought < 2 * level
    {
        let (spell, how) = if is_ritual { (&VIGIL, " Each Vigil counts 10 levels lower.") } else { (&COMMUNION, "") };
        let message = format!("The {}s count for {brought} levels, and this spell needs {}", spell.name, 2 * level);
        let help = format!("Add {} more, after any magus's name, as in `{}`.{how}", 2 * level - brought, spell.example);
        let note = format!("{}, against twice level {level}", sum(everyone(), is_ritual));
        reader.push(BAD_COMMUNION.at(first.span(), message).note(note).help(help));
    }
}
