use super::{Datum, Gauge, Ruling};
use crate::procedure::Outcome;
use crate::script::creature::Creature;
use crate::script::values::Lasts;
use crate::script::{Label, Modifier, Sheet, common};
use crate::words::phrasing::term;

/// What happened in one casting: the trace to read out, and the facts to record.
#[derive(Debug)]
pub struct Casting {
    pub outcome: &'static Outcome,
    pub steps: Vec<Step>,
    /// The rulings that decided something.
    pub rulings: Vec<&'static Ruling>,
    /// The system's own fields of the JSON.
    pub details: Vec<(&'static str, Datum)>,
    pub changes: Vec<Change>,
    pub deaths: Vec<Death>,
    /// It succeeded, but the target's resistance stopped it.
    pub is_resisted: bool,
    /// The effect that is now running.
    pub begins: Option<Lasts>,
    pub item: Option<Item>,
    /// How the caster is marked for good.
    pub mark: Option<String>,
    /// What the caster suffers for a while, as the rest of a sentence: `is out cold`.
    pub ailment: Option<(String, Lasts)>,
    /// The caster passes out, and so stops concentrating.
    pub knocks_out: bool,
    /// What the GM chose when asked, as lines for `--with`.
    pub chosen: Vec<String>,
}

#[derive(Debug)]
pub struct Step {
    pub number: usize,
    pub title: &'static str,
    pub rows: Vec<Row>,
}

/// Words, and the figure that they come to, if any.
#[derive(Debug)]
pub struct Row {
    pub text: String,
    pub figure: String,
}

/// What one creature or group lost or gained.
#[derive(Debug)]
pub struct Change {
    pub name: String,
    /// Its place in the roster, if the journal follows it.
    pub character: Option<usize>,
    pub gauge: &'static Gauge,
    /// Each member's place in its whole band, from 0, and its difference.
    pub amounts: Vec<(usize, i64)>,
}

#[derive(Debug)]
pub struct Death {
    pub name: String,
    /// Its place in the roster, if the journal follows it.
    pub character: Option<usize>,
    /// Places in the whole band, from 0.
    pub members: Vec<usize>,
}

#[derive(Debug)]
pub struct Item {
    pub name: String,
    /// How many it gains, if it is the kind that has them.
    pub charges: Option<i64>,
    /// How long one use lasts.
    pub lasts: Option<Lasts>,
}

impl Row {
    pub fn new(text: impl Into<String>, figure: impl ToString) -> Row {
        Row { text: text.into(), figure: figure.to_string() }
    }

    pub fn words(text: impl Into<String>) -> Row {
        Row::new(text, "")
    }

    /// What to read out on a success: the `Effect`, or failing that the `Intent`.
    pub fn effect(sheet: &Sheet<'_>) -> Vec<Row> {
        Row::prose(
            sheet,
            if sheet.one(&common::EFFECT).is_some() { &common::EFFECT } else { &common::INTENT },
            "It works.",
        )
    }

    /// A row for each value of a prose label, or else for `otherwise`.
    pub fn prose(sheet: &Sheet<'_>, label: &'static Label, otherwise: &str) -> Vec<Row> {
        let rows: Vec<Row> = sheet.prose(label).into_iter().map(Row::words).collect();
        if rows.is_empty() { vec![Row::words(otherwise)] } else { rows }
    }

    pub fn lasts(lasts: &Lasts) -> Row {
        Row::words(match lasts {
            Lasts::Instant => "It is over in an instant.".to_owned(),
            Lasts::Permanent => "It is permanent.".to_owned(),
            Lasts::Concentrating => "It lasts while the caster concentrates.".to_owned(),
            Lasts::For(time) => format!("It lasts {time}."),
            Lasts::Open(words) => format!("It lasts {words}."),
        })
    }
}

impl Modifier<'_> {
    /// Bonuses and penalties as terms of a sum: ` + 1 (a holy day) - 2`.
    pub fn terms(modifiers: &[Modifier<'_>]) -> String {
        let reason = |modifier: &Modifier<'_>| {
            if modifier.reason.is_empty() { String::new() } else { format!(" ({})", modifier.reason) }
        };
        modifiers.iter().map(|modifier| term(modifier.amount) + &reason(modifier)).collect()
    }

    pub fn total(modifiers: &[Modifier<'_>]) -> i64 {
        modifiers.iter().map(|modifier| modifier.amount).sum()
    }
}

impl Casting {
    pub fn new(outcome: &'static Outcome) -> Casting {
        Casting {
            outcome,
            steps: Vec::new(),
            rulings: Vec::new(),
            details: Vec::new(),
            changes: Vec::new(),
            deaths: Vec::new(),
            is_resisted: false,
            begins: None,
            item: None,
            mark: None,
            ailment: None,
            knocks_out: false,
            chosen: Vec::new(),
        }
    }

    /// Adds the next step.
    pub fn step(&mut self, title: &'static str, rows: impl IntoIterator<Item = Row>) {
        self.steps.push(Step { number: self.steps.len() + 1, title, rows: rows.into_iter().collect() });
    }

    pub fn rule_if(&mut self, decided: bool, ruling: &'static Ruling) {
        if decided && !self.rulings.contains(&ruling) {
            self.rulings.push(ruling);
        }
    }

    /// Notes a difference for each of the creature's members, in order.
    pub fn change(&mut self, creature: &Creature<'_>, gauge: &'static Gauge, amounts: impl IntoIterator<Item = i64>) {
        let numbered =
            amounts.into_iter().enumerate().map(|(position, amount)| (creature.member_number(position), amount));
        let amounts: Vec<(usize, i64)> = numbered.filter(|(_, amount)| *amount != 0).collect();
        if !amounts.is_empty() {
            self.changes.push(Change { name: creature.name.to_string(), character: tracked(creature), gauge, amounts });
        }
    }

    pub fn kill(&mut self, creature: &Creature<'_>) {
        let members = (0..creature.count).map(|position| creature.member_number(position)).collect();
        self.deaths.push(Death { name: creature.name.to_string(), character: tracked(creature), members });
    }
}

impl Change {
    pub fn total(&self) -> i64 {
        self.amounts.iter().map(|(_, amount)| amount).sum()
    }
}

fn tracked(creature: &Creature<'_>) -> Option<usize> {
    creature.character.filter(|_| creature.is_tracked)
}
