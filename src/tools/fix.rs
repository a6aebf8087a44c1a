//! Applying the fixes that have one right answer.

use crate::casting;
use crate::diagnostic::Fix;
use crate::script::Script;

/// One fix can uncover another, as when a mended label changes a total. It settles long before this.
const MOST_PASSES: usize = 10;

/// The text with as many of `fixes` as don't overlap, and how many that was. They must be in order.
pub fn apply<'f>(text: &str, fixes: impl IntoIterator<Item = &'f Fix>) -> (String, usize) {
    let (mut mended, mut done, mut count) = (String::with_capacity(text.len()), 0, 0);
    for fix in fixes {
        let range = fix.span.range();
        if range.start >= done {
            mended += &text[done..range.start];
            mended += &fix.text;
            (done, count) = (range.end, count + 1);
        }
    }
    (mended + &text[done..], count)
}

/// Mends the wanted scripts in place until nothing more can be. Gives the number of fixes in each.
pub fn fix(scripts: &mut [Script], is_wanted: impl Fn(u32) -> bool + Sync) -> Vec<usize> {
    let mut counts = vec![0; scripts.len()];
    for _ in 0..MOST_PASSES {
        let diagnostics = casting::check(&casting::scope(scripts), &is_wanted);
        let mut fixes: Vec<&Fix> = diagnostics
            .iter()
            .flat_map(|problem| &problem.fix)
            .filter(|fix| fix.is_sure && is_wanted(fix.span.file))
            .collect();
        if fixes.is_empty() {
            break;
        }
        fixes.sort_by_key(|fix| fix.span);
        for of_file in fixes.chunk_by(|a, b| a.span.file == b.span.file) {
            let file = of_file[0].span.file as usize;
            let (text, applied) = apply(scripts[file].source().text(), of_file.iter().copied());
            scripts[file] = casting::parse(scripts[file].source().with_text(text));
            counts[file] += applied;
        }
    }
    counts
}
