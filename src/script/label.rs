use super::Field;
use super::creature::Mark;
use crate::syntax::spellings;
use crate::words::Key;

/// All that is known of a label. Reading, did-you-mean, `fmt`, `explain`, the editor and the manual share it.
#[derive(Debug)]
pub struct Label {
    /// The house spelling.
    pub name: &'static str,
    /// Other ways to write it, parted by `|`. Plurals need no entry.
    pub also: &'static str,
    /// More of them, which say what a bare number counts, and so are never respelt.
    pub unit_spellings: &'static str,
    pub kind: Kind,
    /// It may be given more than once.
    pub is_list: bool,
    pub help: &'static str,
    /// A value that it takes.
    pub example: &'static str,
    /// Words to offer when completing its value.
    pub keywords: &'static [&'static str],
    /// The keywords that its creatures may have.
    pub marks: &'static [&'static Mark],
    pub total: Option<Total>,
    /// Its number is taken off something, so `-2` means 2.
    pub is_reduction: bool,
    /// It may stand on one line with others that do.
    pub shares_line: bool,
    /// A label whose keywords may end this one's value and then stand for it: the `Ritual` of `T: Ind, Ritual`.
    pub closed_by: Option<&'static Label>,
    /// A line in brackets that starts with one of its keywords is its value, and needs no label.
    pub stands_in_brackets: bool,
    /// The labels that a row of values here stands for, in order.
    pub parts: &'static [&'static Label],
    /// What it is about. A label of another system on the same topic is answered with this one.
    pub topic: &'static str,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// Its system reads it in a way of its own.
    Plain,
    /// Indented lines under it go on with it.
    Prose,
    /// A number, which may also stand before the colon, then prose.
    NumberedProse,
    /// A number with a reason. Bullets under it only describe.
    Rating,
    /// One creature. Lines of stats under it go on with it.
    Creature,
    Creatures,
}

/// How a stated total relates to the lines that it comes from.
#[derive(Debug)]
pub struct Total {
    /// With any of these, the total is checked.
    pub from: &'static [&'static Label],
    /// Without them it is the GM's own figure, and is read as this label. `None` means it is only ever checked.
    pub alone: Option<&'static Label>,
    /// Whether these fields would adjust it, so that a lone figure could be meant before them or after.
    pub is_adjusted: fn(&[Field<'_>]) -> bool,
}

impl Total {
    pub const CHECKED: Total = Total { from: &[], alone: None, is_adjusted: |_| false };
}

impl PartialEq for Label {
    fn eq(&self, other: &Label) -> bool {
        std::ptr::eq(self, other)
    }
}

impl Label {
    /// The starting point for a declaration: `Label { name: …, ..Label::ONE }`.
    pub const ONE: Label = Label {
        name: "",
        also: "",
        unit_spellings: "",
        kind: Kind::Plain,
        is_list: false,
        help: "",
        example: "",
        keywords: &[],
        marks: &[],
        total: None,
        is_reduction: false,
        shares_line: false,
        closed_by: None,
        stands_in_brackets: false,
        parts: &[],
        topic: "",
    };
    pub const LIST: Label = Label { is_list: true, ..Label::ONE };

    pub fn spellings(&self) -> impl Iterator<Item = &'static str> + use<> {
        [self.name].into_iter().chain(spellings(self.also)).chain(spellings(self.unit_spellings))
    }

    pub fn is_unit_spelling(&self, typed: &str) -> bool {
        let key = Key::of(typed);
        spellings(self.unit_spellings).map(Key::of).any(|unit| unit == key || unit == key.then("s"))
    }

    pub fn has_keyword(&self, word: &str) -> bool {
        let key = Key::of(word);
        self.keywords.iter().any(|keyword| Key::of(keyword) == key)
    }

    pub fn is_prose(&self) -> bool {
        matches!(self.kind, Kind::Prose | Kind::NumberedProse)
    }

    /// `` `Label: example` ``, for a message.
    pub fn sample(&self) -> String {
        format!("`{}: {}`", self.name, self.example)
    }
}
