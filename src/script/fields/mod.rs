//! An entry's lines as fields: which label each value belongs to.

pub(super) mod conflict;
mod gather;
mod layout;
mod mislabel;
mod shared_line;

pub use gather::{Context, Gathered, gather, gather_entry};
pub(super) use layout::rejoin_fields;
pub(super) use mislabel::{is_field_without_colon, too_long};

use super::values::Lasts;
use super::{Label, common};
use crate::diagnostic::Span;
use crate::syntax::Value;

/// One value of one label.
#[derive(Clone, Debug)]
pub struct Field<'a> {
    pub label: &'static Label,
    /// The label as it is typed. For a bullet, that is on a line above.
    pub name: Value<'a>,
    pub value: Value<'a>,
    /// The lines that go on with it: more prose, or stats.
    pub more: Vec<Value<'a>>,
    /// It is blank or says `none`.
    pub is_empty: bool,
    pub written: Written,
    pub standing: Standing,
    /// It comes from `--with` or `--add`.
    pub is_what_if: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Written {
    /// `Label: value`
    Line,
    /// `- value`
    Bullet,
    /// With others on one line.
    Shared,
    /// Under a label that is nearly right.
    Slip,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Standing {
    Plain,
    /// A stated total, to be checked and not used.
    Checked,
    /// A total that stood alone, under this label, and is the GM's own figure.
    Figure(&'static Label),
}

impl<'a> Field<'a> {
    pub fn new(label: &'static Label, name: Value<'a>, value: Value<'a>, written: Written) -> Field<'a> {
        // `Audience: nobody` is a secret, and must never fall back on a wider audience.
        let is_empty =
            if *label == common::AUDIENCE { value.text.is_empty() } else { value.says_nothing(label.is_prose()) };
        Field { label, name, value, more: Vec::new(), is_empty, written, standing: Standing::Plain, is_what_if: false }
    }

    /// From the label, if that is on the same line, to the end of the value.
    pub fn span(&self) -> Span {
        if self.written == Written::Bullet { self.value.span() } else { self.name.span().to(self.value.span()) }
    }

    /// Whether it has words of the author's that a design's outline would leave out: a remark on how long it lasts, a
    /// list's item with its own signed figure, or further lines.
    pub fn has_own_words(&self) -> bool {
        let has_signed_figure =
            || self.value.text.split([' ', '(']).any(|word| word.starts_with(['-', '+', '–', '−']) && word.len() > 1);
        !self.more.is_empty()
            || (*self.label == common::LASTS && Lasts::has_remark(self.value))
            || (self.label.is_list && has_signed_figure())
    }

    /// `first`, which is the value or a part of it, with the lines that go on from it.
    pub fn prose_from(&self, first: &str) -> String {
        let lines = [first].into_iter().chain(self.more.iter().map(|line| line.text));
        lines.filter(|line| !line.is_empty()).collect::<Vec<_>>().join(" ")
    }

    pub fn prose(&self) -> String {
        self.prose_from(self.value.text)
    }
}
