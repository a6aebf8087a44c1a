//! An event as lines of the journal.

use std::fmt::{self, Display};
use std::ops::Range;

use super::label::Label;
use super::text::{name, prose, quoted};
use super::{Action, Change, Event, Fact, Members, head_count};
use crate::campaign::clock::Moment;
use crate::dice::RollSource;
use crate::script::values::{Lasts, Time};
use crate::syntax::Value;

/// Each line ends in `\n`.
impl Display for Event<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut line = |label: Label, value: &dyn Display| writeln!(out, "{}: {value}", label.name());
        let subject = match &self.action {
            Action::Undo(number) => format!(" {number}"),
            action => action.subject().map(|subject| format!(" {}", prose(subject))).unwrap_or_default(),
        };
        line(Label::Event, &format_args!("{}, {}{subject}", self.number, self.action.verb()))?;
        if let Some(when) = self.when {
            line(Label::When, &Moment(when))?;
        }
        if self.takes != Time::NONE {
            line(Label::Takes, &self.takes)?;
        }
        self.facts.iter().map(written).try_for_each(|(label, parts)| {
            line(label, &parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<String>>().join(", "))
        })
    }
}

/// A fact's label, and the parts of its value. Some may be empty.
fn written(fact: &Fact<'_>) -> (Label, Vec<String>) {
    let (label, parts) = match fact {
        Fact::Detail(detail, text) => return (Label::Detail(*detail), vec![prose(text).into_owned()]),
        Fact::Roll { purpose, results, source, .. } => {
            let results = results.iter().map(i64::to_string).collect::<Vec<String>>().join(" ");
            let source = if *source == RollSource::Table { "at the table" } else { "by Rite" };
            (Label::Roll, vec![purpose.to_string(), results, source.to_owned()])
        }
        Fact::Change(Change { gauge, amount, is_each, members, regains, .. }) => {
            let each = if *is_each && head_count(members) != Some(1) { " each" } else { "" };
            let regains = regains.map(|rate| format!("regains {rate} a day")).unwrap_or_default();
            (Label::Change, vec![format!("{} {amount:+}{each}", gauge.stat.name), members_text(members), regains])
        }
        Fact::Extra { what, .. } => (Label::Extra, vec![prose(what).into_owned()]),
        Fact::Life { members, is_alive, .. } => {
            (if *is_alive { Label::Alive } else { Label::Dies }, vec![members_text(members)])
        }
        Fact::Mark { mark, .. } => (Label::Mark, vec![prose(mark).into_owned()]),
        Fact::Begins { lasts, .. } => (Label::Begins, vec![lasts_text(lasts)]),
        Fact::HeldBy { stat, .. } => {
            (Label::HeldBy, stat.iter().map(|(stat, figure)| format!("{stat} {figure}")).collect())
        }
        Fact::Ends { from, .. } => (Label::Ends, from.iter().map(|number| format!("from event {number}")).collect()),
        Fact::Item { charges, lasts, .. } => {
            let charges = charges.iter().map(|charges| format!("charges {charges:+}"));
            (Label::Item, charges.chain(lasts.iter().map(lasts_text)).collect())
        }
    };
    (label, fact.name().map(|text| name(text).into_owned()).into_iter().chain(parts).collect())
}

/// `member 3`, `members 1-4 9`, or nothing for a whole band.
pub fn members_text(members: &Members) -> String {
    let run = |run: &Range<usize>| match run.len() {
        1 => format!(" {}", run.end),
        _ => format!(" {}-{}", run.start + 1, run.end),
    };
    let noun = head_count(members).map_or("", |count| if count == 1 { "member" } else { "members" });
    members.iter().map(run).fold(noun.to_owned(), |text, run| text + &run)
}

fn lasts_text(lasts: &Lasts) -> String {
    let words = lasts.to_string();
    let is_plain = !matches!(lasts, Lasts::Open(_))
        || (prose(&words) == words
            && super::fact::plain_lasts(Value::of_file(0, &words)).is_ok_and(|read| read == *lasts));
    format!("lasts {}", if is_plain { words } else { quoted(&words) })
}
