//! Users' text stays text.

use proptest::prelude::*;
use pulldown_cmark::{Event, Options, Parser, Tag};
use ritewright::script::Audience;
use ritewright::syntax::Source;
use ritewright::tools::book::Book;
use ritewright::{casting, render};

use crate::book;
use crate::support::{Folder, seeded};

#[test]
fn no_tag_or_attribute_comes_from_a_script() {
    let script = "Campaign: </title><u>\nSystem: osr\n\nCharacter: \"<u>\", level 3, Wisdom 12\n\n\
                  Ritual: <u> \" onclick=\"x\nBase power: 1\nIntent: <u>\nEffect: </script><u>\nNote: <u> \u{1b}[2J \u{202e}\n\
                  Tags: \"><u>\nLasts: until <u>\n";
    let page = book(&Folder::with(&[("a&b.rite", script)]), "gm", "book.html");
    for markup in ["<u>", "\" onclick", "a&b", "\u{1b}", "\u{202e}"] {
        assert!(!page.contains(markup), "{markup}");
    }
    assert!(page.matches("&#60;u&#62;").count() >= 9);
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn an_effect_reads_back_from_the_markdown_as_plain_text(effect in r"[-+*_`~<>&|!$=%\[\]().#\\a1 ]{1,12}z") {
        let script = format!("Ritual: Ward\nSystem: osr\nAudience: players\nBase power: 1\nEffect: {effect}\n");
        let scripts = [casting::parse(Source::new("ward.rite", script))];
        let book = Book::of(&casting::scope(&scripts), |_| true, Audience::Players).ok();
        let Some((book, effect)) = book.as_ref().and_then(|book| Some((book, book.cards().next()?.description.effect.first()?))) else {
            return Ok(());
        };
        let mut written = Vec::new();
        render::book::markdown(book, None, &mut written).unwrap();
        let markdown = String::from_utf8(written).unwrap();
        let mut paragraphs = vec![String::new()];
        for event in Parser::new_ext(&markdown, Options::all()) {
            match event {
                Event::Start(Tag::Paragraph) | Event::End(_) => paragraphs.push(String::new()),
                Event::Text(text) => paragraphs.last_mut().unwrap().push_str(&text),
                _ => {}
            }
        }
        // Some viewers set dashes and dots in a nicer type.
        let plain = |text: &str| text.replace(['-', '–', '—', '.', '…'], "");
        prop_assert!(paragraphs.iter().any(|text| plain(text) == plain(effect)), "{markdown}");
    }
}
