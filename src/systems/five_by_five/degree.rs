//! What a higher Success Degree adds.

use super::labels::AT_DEGREE;
use crate::diagnostic::errors::{BAD_VALUE, OUT_OF_RANGE};
use crate::diagnostic::{Read, Span};
use crate::script::Field;
use crate::syntax::TokenKind;
use crate::words::keys;

pub struct AtDegree<'a> {
    pub degree: i64,
    /// The end of a range, such as `2-5`.
    pub highest: Option<i64>,
    pub span: Span,
    /// The rest of the first line.
    pub prose: &'a str,
}

impl<'a> AtDegree<'a> {
    pub fn is_reached_by(&self, degree: i64) -> bool {
        (self.degree..=self.highest.unwrap_or(i64::MAX)).contains(&degree)
    }

    pub fn read(field: &Field<'a>) -> Read<AtDegree<'a>> {
        let phrase = field.value.phrase();
        let is_range = phrase.number(1).is_some_and(|number| number.is_signed) && phrase.is_glued(1);
        let is_open = phrase.kind(1).is(keys!["or"]) && phrase.kind(2).is(keys!["more", "better", "higher", "above"]);
        let end = if is_open { 3 } else { 1 + usize::from(is_range || phrase.kind(1) == TokenKind::Plus) };
        let prose = phrase
            .rest(end)
            .trim_where(|letter| letter == '*')
            .trim_joints()
            .trim_where(|letter| letter == '*')
            .trim()
            .text;
        if !phrase.kind(0).is_number() || (prose.is_empty() && field.more.is_empty()) {
            let problem = BAD_VALUE.at(field.value.span(), "`At degree` takes a degree, and then what happens");
            return problem.help(format!("Write it as in {}.", AT_DEGREE.sample())).fail();
        }
        let is_downward = |at: usize| phrase.kind(at).is(keys!["less", "lower", "under", "below", "fewer", "worse"]);
        if (phrase.kind(1).is(keys!["or", "and"]) && is_downward(2)) || (is_range && phrase.text(1).starts_with('+')) {
            let problem = BAD_VALUE.at(phrase.slice(0..3).span(), "`At degree` counts from a degree upwards");
            return problem.help(format!("Give the range, as in `At degree: 1-{}, …`.", phrase.text(0))).fail();
        }
        let highest = is_range.then(|| phrase.whole(1).map(i64::abs)).transpose()?;
        match phrase.whole(0)? {
            degree if highest.is_some_and(|highest| highest < degree) => OUT_OF_RANGE
                .at(phrase.slice(0..2).span(), "This range runs backwards")
                .help("Put the lower degree first.")
                .fail(),
            ..0 => {
                OUT_OF_RANGE.at(phrase.span(0), "A degree can't be negative").help("Degrees go from 1 to 19.").fail()
            }
            degree => Ok(AtDegree { degree, highest, span: phrase.span(0), prose }),
        }
    }
}
