use std::ops::Range;

use pest::Parser;

#[derive(pest_derive::Parser)]
#[grammar = "../grammar/rite.pest"]
struct Grammar;

/// The pieces that `rule` finds in `text`, leaving out the rules that only group them.
pub(super) fn pieces(rule: Rule, text: &str) -> impl Iterator<Item = (Rule, Range<usize>)> {
    let edges = Grammar::parse(rule, text).expect("both entry points accept any text").tokens();
    // No piece holds another, so each end belongs to the last start. Reading these is cheaper than making pairs.
    let mut start = 0;
    edges.filter_map(move |edge| match edge {
        pest::Token::Start { pos, .. } => {
            start = pos.pos();
            None
        }
        pest::Token::End { rule: Rule::line | Rule::phrase, .. } => None,
        pest::Token::End { rule, pos } => Some((rule, start..pos.pos())),
    })
}
