//! The labels of a journal's lines, for reading and for writing.

use super::Detail;
use crate::words::Key;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Label {
    Journal,
    Event,
    When,
    Takes,
    Detail(Detail),
    Roll,
    Change,
    Extra,
    Dies,
    Alive,
    Mark,
    Begins,
    HeldBy,
    Ends,
    Item,
}

struct Row {
    label: Label,
    name: &'static str,
    keys: [Key; 2],
    example: &'static str,
}

const fn row(label: Label, name: &'static str, also: &str, example: &'static str) -> Row {
    Row { label, name, keys: [Key::ascii(name), Key::ascii(also)], example }
}

static ROWS: [Row; 26] = [
    row(Label::Change, "Change", "Changes", "Brom, HP -4"),
    row(Label::Roll, "Roll", "Rolls", "Brom, save, 12, at the table"),
    row(Label::Event, "Event", "Events", "7, cast Ward the Village"),
    row(Label::When, "When", "Time", "day 3, 21:00"),
    row(Label::Takes, "Takes", "Took", "1 hour"),
    row(Label::Detail(Detail::System), "System", "Systems", "the ritual's system"),
    row(Label::Detail(Detail::Caster), "Caster", "Cast by", "Sister Maren"),
    row(Label::Detail(Detail::Totals), "Totals", "Total", "power 2, cost 19"),
    row(Label::Detail(Detail::Seed), "Seed", "Seeds", "7"),
    row(Label::Detail(Detail::Outcome), "Outcome", "Outcomes", "success"),
    row(Label::Detail(Detail::Result), "Result", "Results", "degree 9"),
    row(Label::Detail(Detail::Note), "Note", "Notes", "The ogre's club."),
    row(Label::Detail(Detail::Rule), "Rule", "Rules", "ties succeed"),
    row(Label::Detail(Detail::With), "With", "What if", "Caster: Tilly"),
    row(Label::Detail(Detail::Add), "Add", "Adds", "Bonus: 1"),
    row(Label::Detail(Detail::Healing), "Healing", "Heals", "1 HP a day"),
    row(Label::Detail(Detail::Was), "Was", "Formerly", "event 8"),
    row(Label::Begins, "Begins", "Begin", "Ward the Village, lasts 8 hours"),
    row(Label::Extra, "Extra", "Extras", "goat, dies"),
    row(Label::Dies, "Dies", "Dead", "Ben"),
    row(Label::Alive, "Alive", "Lives", "Ben"),
    row(Label::Mark, "Mark", "Marks", "Brom, white hair"),
    row(Label::HeldBy, "Held by", "Holder", "Boxcar Annie"),
    row(Label::Ends, "Ends", "End", "Ward the Village, from event 7"),
    row(Label::Item, "Item", "Items", "Lucky Spike, charges +9, lasts 1 hour"),
    row(Label::Journal, "Journal", "Journals", "format 1"),
];

impl Label {
    pub fn of(key: Key) -> Option<Label> {
        ROWS.iter().find(|row| row.keys.contains(&key)).map(|row| row.label)
    }

    pub fn names() -> impl Iterator<Item = &'static str> {
        ROWS.iter().map(|row| row.name)
    }

    pub fn name(self) -> &'static str {
        self.row().name
    }

    /// A whole line, in backticks.
    pub fn sample(self) -> String {
        format!("`{}: {}`", self.row().name, self.row().example)
    }

    /// Whether an event has it once at most.
    pub fn is_single(self) -> bool {
        matches!(self, Label::When | Label::Takes | Label::HeldBy | Label::Detail(Detail::Caster | Detail::Outcome))
    }

    fn row(self) -> &'static Row {
        ROWS.iter().find(|row| row.label == self).expect("every label has a row")
    }
}
