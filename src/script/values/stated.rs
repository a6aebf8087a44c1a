use crate::diagnostic::errors::{BAD_VALUE, OUT_OF_RANGE};
use crate::diagnostic::{Read, Span};
use crate::dice::Fraction;
use crate::script::Field;
use crate::syntax::{TokenKind, Value};
use crate::words::keys;

/// A total as people write it: `19`, `19 HP`, `2 (3 - 1)`, `20 - 1 = 19`.
#[derive(Clone, Copy, Debug)]
pub struct StatedNumber {
    pub number: i64,
    pub span: Span,
}

impl StatedNumber {
    pub fn read(field: &Field<'_>) -> Read<StatedNumber> {
        let phrase = field.value.phrase();
        let first_bracket = phrase.skip(0, |kind| kind != TokenKind::Open);
        let equals = (0..first_bracket).rfind(|&at| phrase.text(at) == "=");
        let at = phrase.skip(equals.map_or(0, |equals| equals + 1), |kind| kind.is(keys!["dn", "level", "power"]));
        let units = keys!["hp", "mp", "hit", "point", "points", "pts", "total", "in", "all"];
        let end = phrase.skip(at + 1, |kind| kind.is(units));
        let is_number = phrase.kind(at).is_figure();
        let goes_on_to_number = phrase.kind(end) != TokenKind::Open
            && phrase.kind(end + 1).is_number()
            && (phrase.kind(end + 2).is_break() || phrase.kind(end) == TokenKind::Dash);
        if !is_number || !phrase.kind(end).is_break() || goes_on_to_number {
            let label = if let crate::script::Standing::Figure(stated) = field.standing { stated } else { field.label };
            let problem = BAD_VALUE.at(field.value.span(), format!("`{}` takes one number", label.name));
            return problem
                .help(format!("Write it as in {}. A remark goes after it, in brackets.", label.sample()))
                .fail();
        }
        Ok(StatedNumber { number: phrase.whole(at)?, span: phrase.span(at) })
    }

    /// The number, if it is from `lowest` to `highest`.
    pub fn within(self, lowest: i64, highest: i64, what: &str) -> Read<i64> {
        match self.number {
            number if number < lowest => OUT_OF_RANGE
                .at(self.span, format!("{what} can't be below {lowest}"))
                .help(format!("Write {lowest} or more."))
                .fail(),
            number if number > highest => OUT_OF_RANGE
                .at(self.span, format!("{what} can't be above {highest}"))
                .help(format!("Write {highest} or less."))
                .fail(),
            number => Ok(number),
        }
    }
}

/// `75%`, or `at least 60%`.
#[derive(Clone, Debug)]
pub struct StatedChance {
    pub chance: Fraction,
    /// How many decimals the percentage has.
    pub decimals: u32,
    pub is_demand: bool,
    /// The number alone.
    pub span: Span,
}

impl StatedChance {
    pub fn read(value: Value<'_>) -> Read<StatedChance> {
        let phrase = value.phrase();
        let is_demand = |kind: TokenKind| {
            kind.is(keys!["at", "least", "min", "minimum", "or", "better", "more"])
                || matches!(kind, TokenKind::Other('>' | '≥') | TokenKind::Plus | TokenKind::Colon)
        };
        let at = phrase.skip(0, |kind| is_demand(kind) || kind.is(keys!["about"]) || kind == TokenKind::Other('~'));
        let end =
            phrase.skip(at + 1, |kind| is_demand(kind) || kind.is(keys!["percent"]) || kind == TokenKind::Other('%'));
        if !phrase.kind(at).is_number() || !matches!(phrase.kind(end), TokenKind::End | TokenKind::Open) {
            let problem = BAD_VALUE.at(value.span(), "I can't read this as a chance");
            return problem.help("Write a percentage, such as `75%` or `at least 60%`.").fail();
        }
        let (above, below) = phrase.fraction(at)?;
        if above > below * 100 || phrase.text(at).starts_with(['-', '–', '−']) {
            return OUT_OF_RANGE
                .at(phrase.span(at), "A chance goes from 0% to 100%")
                .help("Write, for example, `75%`.")
                .fail();
        }
        let decimals = phrase
            .text(at)
            .split_once('.')
            .map_or(if below > 1 { 3 } else { 0 }, |(_, decimals)| decimals.len() as u32);
        let chance = Fraction::new(above.unsigned_abs(), below.unsigned_abs() * 100);
        Ok(StatedChance {
            chance,
            decimals,
            is_demand: (0..end).any(|at| is_demand(phrase.kind(at))),
            span: phrase.span(at),
        })
    }
}
