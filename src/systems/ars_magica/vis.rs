//! Raw vis: a ritual's cost, and extra pawns.

use super::arts::{Art, Arts};
use super::labels::VIS;
use crate::diagnostic::errors::{BAD_VALUE, OUT_OF_RANGE};
use crate::diagnostic::{Code, Example, Read, Severity, Span};
use crate::script::Reader;
use crate::script::creature::Creature;
use crate::syntax::{TokenKind, Value};
use crate::words::keys;
use crate::words::phrasing::counted;

pub static BAD_VIS: Code = Code {
    name: "bad-vis",
    severity: Severity::Error,
    summary: "The vis is of the wrong Art, more than the caster can use, or short of a ritual's cost.",
    advice: "A ritual costs one pawn for each magnitude. Every pawn must match the spell's main Technique or Form, \
             and a caster can use no more pawns of an Art than their score in it.",
    example: Some(Example {
        script: "Ritual: Close the Wound\nSystem: ars magica\nArts: CrCo\nR: Touch, D: Mom, T: Ind\nBase: 20\n\
                 Vis: 3 Creo\n",
        mend: ("3 Creo", "3 Creo, 2 Corpus"),
    }),
};

/// The pawns spent: of the main Technique, and of the main Form.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Vis(pub [i64; 2]);

impl Vis {
    /// The pawns that the script gives, or else just `cost`.
    pub fn read(reader: &mut Reader<'_, '_>, arts: &Arts, cost: i64, caster: Option<&Creature<'_>>) -> Vis {
        let errors = reader.errors();
        let Some(first) = reader.sheet.one(&VIS) else {
            let Some(caster) = caster else { return Vis([cost, 0]) };
            if Vis::default().room(arts, caster) < cost {
                let (name, [technique, form]) = (caster.clipped_name(), arts.main());
                let message =
                    format!("This ritual costs {} of vis, which is more than {name} can use", counted(cost, "pawn"));
                let scores = format!("{technique} {} and {form} {}", technique.score(caster), form.score(caster));
                let help = "A caster can use as many pawns of an Art as their score in it. Find a stronger caster, or \
                            lower the level.";
                reader.push(BAD_VIS.at(caster.name_span, message).note(format!("this caster has {scores}")).help(help));
            }
            return Vis::default().plus(cost, arts, caster);
        };
        let (mut vis, mut last_spans) = (Vis::default(), [Span::default(); 2]);
        for (art, count, span) in reader.each(&VIS, |field| pawns(field.value, arts)).into_iter().flatten() {
            let [technique, form] = arts.main();
            let Some(place) = arts.main().iter().position(|main| *main == art) else {
                let problem = BAD_VIS.at(span, format!("{art} vis is no use to a {technique} {form} spell"));
                let why = if arts.uses(art) { " Vis of a requisite doesn't count." } else { "" };
                reader.push(problem.help(format!("Use {technique} or {form} vis.{why}")));
                continue;
            };
            (vis.0[place], last_spans[place]) = (vis.0[place] + count, span);
        }
        if reader.errors() == errors && vis.total() < cost {
            let message = format!("This ritual costs {} of vis, and has {}", counted(cost, "pawn"), vis.total());
            let help = format!("`Vis` lists all that is spent, the cost included. Add {} more.", cost - vis.total());
            reader.push(BAD_VIS.at(first.value.span(), message).help(help));
        }
        for ((art, count), span) in arts.main().into_iter().zip(vis.0).zip(last_spans) {
            if let Some(caster) = caster.filter(|caster| count > art.score(caster)) {
                let (name, score) = (caster.clipped_name(), art.score(caster));
                let message = format!("{name} has {art} {score}, and so can't use {} of it", counted(count, "pawn"));
                reader.push(BAD_VIS.at(span, message).help("A caster can use as many pawns of an Art as their score in it. Use fewer, or the spell's other Art."));
            }
        }
        vis
    }

    pub fn total(self) -> i64 {
        self.0[0] + self.0[1]
    }

    /// How many more pawns the caster could use.
    pub fn room(self, arts: &Arts, caster: &Creature<'_>) -> i64 {
        arts.technique.score(caster) + arts.form.score(caster) - self.total()
    }

    /// With more pawns, of the Technique as far as the caster can use them.
    pub fn plus(self, pawns: i64, arts: &Arts, caster: &Creature<'_>) -> Vis {
        let of_technique = pawns.min(arts.technique.score(caster) - self.0[0]);
        Vis([self.0[0] + of_technique, self.0[1] + pawns - of_technique])
    }

    /// `4 Creo, 4 Corpus`
    pub fn words(self, arts: &Arts) -> String {
        let spent = arts.main().into_iter().zip(self.0).filter(|(_, count)| *count > 0);
        spent.map(|(art, count)| format!("{count} {art}")).collect::<Vec<String>>().join(", ")
    }
}

/// `4 Creo, 4 Corpus`, `Ignem 2`, `three pawns of Vim`. What is in brackets after a count and its Art is a remark.
fn pawns(value: Value<'_>, arts: &Arts) -> Read<Vec<(Art, i64, Span)>> {
    let phrase = value.phrase();
    let unpaired = |at: usize| {
        let [technique, form] = arts.main();
        let problem = BAD_VALUE.at(phrase.span(at), "Each count of pawns needs its Art, and each Art its count");
        problem.help(format!("Write them as in `Vis: 2 {technique}, 1 {form}`.")).fail()
    };
    let mut found = Vec::new();
    let (mut art, mut count, mut first, mut at) = (None, None, 0, 0);
    while at < phrase.len() {
        let (kind, is_waiting) = (phrase.kind(at), art.is_some() || count.is_some());
        first = if is_waiting { first } else { at };
        if kind.is_figure() {
            if count.replace(phrase.whole(at)?).is_some() {
                return unpaired(first);
            }
        } else if let Some(named) = Art::named(phrase.text(at)) {
            if art.replace(named).is_some() {
                return unpaired(first);
            }
        } else if kind == TokenKind::Open && !is_waiting {
            let stop =
                phrase.skip(at + 1, |kind| !kind.is_number() && !matches!(kind, TokenKind::Open | TokenKind::Close));
            at = if matches!(phrase.kind(stop), TokenKind::Close | TokenKind::End) { stop } else { at };
        } else if matches!(kind, TokenKind::Word(_) | TokenKind::Dice)
            && !(kind.is_small()
                || kind.is_and()
                || kind.is_times()
                || kind.is(keys!["pawn", "pawns", "p", "vis", "raw"]))
        {
            return Art::unknown(phrase.slice(at..at + 1)).fail();
        }
        if let Some((named, number)) = art.zip(count) {
            let span = phrase.slice(first..at + 1).span();
            if number < 0 {
                return OUT_OF_RANGE.at(span, "A count of pawns can't be negative").help("Write 0 or more.").fail();
            }
            found.push((named, number, span));
            (art, count) = (None, None);
        }
        at += 1;
    }
    if art.is_some() || count.is_some_and(|count| count != 0) { unpaired(first) } else { Ok(found) }
}
