use std::borrow::Cow;
use std::ops::Range;

use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag, TagEnd};

use super::Source;

/// The stretches of a file that are script: all of it, or in Markdown the insides of its `rite` code blocks.
pub fn script_blocks(source: &Source) -> Vec<Range<usize>> {
    if !source.is_markdown() {
        return std::iter::once(0..source.text().len()).collect();
    }
    if !["```", "~~~"].iter().any(|fence| memchr::memmem::find(source.text().as_bytes(), fence.as_bytes()).is_some()) {
        return Vec::new();
    }
    let text = with_plain_line_ends(source.text());
    let mut blocks: Vec<Range<usize>> = Vec::new();
    let mut open: Option<Option<Range<usize>>> = None;
    for (event, range) in Parser::new(&text).into_offset_iter() {
        match (event, &mut open) {
            (Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(info))), _) if is_rite(&info) => open = Some(None),
            // In a quote or a list the block comes line by line. It starts where its first line does.
            (Event::Text(_), Some(block)) => {
                let line_start = || text[..range.start].rfind('\n').map_or(0, |at| at + 1);
                *block = Some(block.as_ref().map_or_else(line_start, |block| block.start)..range.end);
            }
            (Event::End(TagEnd::CodeBlock), _) => blocks.extend(open.take().flatten()),
            _ => {}
        }
    }
    blocks
}

fn is_rite(info: &str) -> bool {
    info.split([' ', ',', '{']).next().is_some_and(|language| language.eq_ignore_ascii_case("rite"))
}

/// pulldown-cmark doesn't end a code line at a lone CR. LF has the same length, so every offset still holds.
fn with_plain_line_ends(text: &str) -> Cow<'_, str> {
    if !text.contains('\r') {
        return Cow::Borrowed(text);
    }
    Cow::Owned(text.split("\r\n").map(|part| part.replace('\r', "\n")).collect::<Vec<_>>().join("\r\n"))
}
