use std::ops::Range;

use pest::Parser;

#[derive(pest_derive::Parser)]
#[grammar = "../grammar/rite.pest"]
struct Grammar;

/// The pieces that `rule` finds in `text`. Both entry points of the grammar accept any text.
pub(super) fn pieces(rule: Rule, text: &str) -> impl Iterator<Item = (Rule, Range<usize>)> {
    let mut edges = Grammar::parse(rule, text).ok().map(|pairs| pairs.tokens());
    // No piece holds another, so starts and ends alternate. Reading them is cheaper than making pairs.
    std::iter::from_fn(move || {
        let edges = edges.as_mut()?;
        match (edges.next()?, edges.next()?) {
            (pest::Token::Start { rule, pos: start }, pest::Token::End { pos: end, .. }) => {
                Some((rule, start.pos()..end.pos()))
            }
            _ => None,
        }
    })
}
