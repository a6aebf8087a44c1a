//! The library's answers, without a server. In a script, `‸` is the cursor.

use proptest::prelude::*;
use ritewright::casting;
use ritewright::render::page;
use ritewright::script::Scope;
use ritewright::syntax::Source;
use ritewright::systems;
use ritewright::tools::editor::{self, Place, Ruler, Unit};

use crate::support::seeded;
use crate::{CAMPAIGN, WARD};

/// Asks about `script`, which is file 0 of a campaign.
fn ask<T>(name: &str, script: &str, question: impl FnOnce(&Scope<'_>, usize) -> T) -> T {
    let files = [(name, script.replace('‸', "")), ("campaign.rite", CAMPAIGN.into()), ("ward.rite", WARD.into())];
    let scripts = files.map(|(name, text)| casting::parse(Source::new(name, text)));
    question(&casting::scope(&scripts), script.find('‸').unwrap_or(0))
}

fn offered_in(name: &str, script: &str) -> Vec<String> {
    let found = ask(name, script, |scope, at| editor::complete(scope, 0, at));
    found.map_or(Vec::new(), |found| found.items.into_iter().map(|item| item.name).collect())
}

fn offered(script: &str) -> Vec<String> {
    offered_in("a.rite", script)
}

/// The last line, once the best completion is taken.
fn completed(script: &str) -> String {
    let found = ask("a.rite", script, |scope, at| editor::complete(scope, 0, at)).expect(script);
    let mut text = script.replace('‸', "");
    text.replace_range(found.span.range(), &found.items[0].text);
    text.lines().last().unwrap().to_owned()
}

fn hovered(script: &str) -> String {
    ask("a.rite", script, |scope, at| editor::hover(scope, 0, at))
        .map_or(String::new(), |it| page::markdown(&it.page, 1))
}

#[test]
fn the_best_completion_finishes_the_line() {
    for (typed, want) in [
        ("part‸", "Participants: "),
        ("helpers‸", "Participants: "),
        ("La‸bro: a party", "Labor: a party"),
        ("**Cas‸**: Brom", "**Casting time**: Brom"),
        ("Caster: mar‸", "Caster: Sister Maren"),
        ("Caster:‸", "Caster: Sister Maren"),
        ("Caster: sister m‸", "Caster: Sister Maren"),
        ("Caster: [[Br‸]]", "Caster: [[Brom]]"),
        ("Caster: Zoë, wis‸", "Caster: Zoë, Wisdom"),
        ("Participants: Brom and 6 mil‸", "Participants: Brom and 6 militia"),
        ("Participants:\n  - Brom\n  - thr‸", "  - \"Three Finger Pete\""),
        ("Participants:\n  - ‸", "  - Sister Maren"),
        ("Sacrifice: a goat, 1 HD, against c‸", "Sacrifice: a goat, 1 HD, against cost"),
        ("Labor: a party, enc‸", "Labor: a party, an encounter"),
        ("Labor: a party, an e‸ # soon", "Labor: a party, an encounter # soon"),
        ("Based on: ward t‸", "Based on: Ward the Village"),
        ("System: 5x‸", "System: five by five"),
        ("Allow: stale‸", "Allow: stale-total"),
        ("Tags: fire, vi‸", "Tags: fire, village"),
        ("System: five by five\nOvertness: ‸", "Overtness: 0"),
        ("System: ars magica\nR: Touch, D: s‸", "R: Touch, D: Sun"),
        ("System: ars magica\nR: Touch, du‸", "R: Touch, Duration: "),
        ("System: ars magica\nR: Touch, D: Sun, T: Ind, ri‸", "R: Touch, D: Sun, T: Ind, ritual"),
        ("\nCharacter: Tilly, th‸", "Character: Tilly, thief"),
    ] {
        assert_eq!(completed(&format!("Ritual: Test\n{typed}")), want);
    }
}

#[test]
fn only_labels_that_can_go_there_are_offered() {
    let has = |script: &str, label: &str| offered(script).contains(&label.to_owned());
    assert_eq!(offered("‸"), ["Ritual", "Spell", "Character", "Campaign"]);
    assert!(has("Ritual: A\n‸", "Labor") && !has("Ritual: A\n‸", "Overtness"));
    assert!(!has("Ritual: A\nLabor: a party\n‸", "Labor") && has("Ritual: A\nTargets: 1 HD\n‸", "Targets"));
    assert!(has("Character: Tilly\n‸", "Formerly") && !has("Character: Tilly\n‸", "Labor"));
    assert_eq!(offered("Ritual: A\nBased on: ‸"), ["Ward the Village"]);
}

#[test]
fn every_label_of_every_system_is_offered_and_explained() {
    for system in systems::ALL {
        let start = format!("Ritual: A\nSystem: {}\n", system.dialect.name);
        for label in system.dialect.labels {
            assert!(offered(&format!("{start}‸")).contains(&label.name.to_owned()), "{}", label.name);
            assert!(
                hovered(&format!("{start}‸{}: {}", label.name, label.example)).contains(label.help),
                "{}",
                label.name
            );
        }
        for rule in system.dialect.rules {
            assert!(hovered(&format!("{start}Rule: {}‸", rule.name)).contains(rule.help), "{}", rule.name);
        }
    }
}

#[test]
fn nothing_is_offered_in_prose_comments_or_markdown() {
    for script in ["# La‸", "Labor: a party # a‸", "Intent: Br‸", "Intent: Keep\n  la‸", "Nonsense: ‸"] {
        let found = offered(&format!("Ritual: A\n{script}"));
        assert!(found.is_empty(), "{script}: {found:?}");
    }
    assert!(offered_in("a.md", "Ri‸\n\n```rite\nRitual: A\n```\n").is_empty());
    assert!(offered_in("a.md", "```rite\nRitual: A\n```\n‸").is_empty());
    assert_eq!(offered_in("a.md", "```rite\nRitual: A\nlabo‸\n```\n"), ["Labor"]);
}

#[test]
fn a_hover_shows_a_character_or_a_base() {
    insta::assert_snapshot!(
        hovered("Ritual: A\nCaster: sister ma‸ren") + &hovered("Ritual: A\nBased on: Ward the Village‸")
    );
    assert_eq!(hovered("Ritual: A\nCaster: Str‸anger, level 1"), "");
    assert_eq!(hovered("Ritual: A\nIntent: Save Br‸om"), "");
}

#[test]
fn a_hint_for_a_ritual_with_no_totals_is_still_a_phrase() {
    let script = "Spell: A\nSystem: ars magica\nArts: PeVi\nR: Voice, D: Mom, T: Ind\nLevel: Gen\n";
    assert_eq!(ask("a.rite", script, |scope, _| editor::hints(scope, 0, 0..=99))[0].text, "no caster");
}

#[test]
fn highlights_show_how_each_word_was_read() {
    let script = "# A comment\n## Ritual: Mend # why\nCaster: Brom\nTargets: Boxcar #9, 2 HD; 3 militia\nLabro: a party\n\
                  Intent: Mend 2 walls\n  and a gate.\nBacklash damage: 1d6, half on save\nCharacter: Zoë, level 2 thief\n";
    let found = ask("a.rite", script, |scope, _| editor::highlights(scope, 0));
    let shown: Vec<String> =
        found.iter().map(|it| format!("{:10}{}", it.style.name(), &script[it.span.range()])).collect();
    insta::assert_snapshot!(format!("{script}\n{}", shown.join("\n")));
}

#[test]
fn positions_out_of_range_come_to_the_nearest_letter() {
    let source = Source::new("a.rite", "a🔥é\r\nb\rc\n");
    let offset = |line, column| Place { line, column }.offset(&source, Unit::Utf16);
    assert_eq!([offset(0, 1), offset(0, 2), offset(0, 3), offset(0, 99)], [1, 1, 5, 7]);
    assert_eq!([offset(1, 9), offset(2, 0), offset(3, 0), offset(99, 0)], [10, 11, 13, 13]);
}

fn scraps() -> impl Strategy<Value = String> {
    let pieces = "Ritual: |Character: |Caster: |Targets:|Based on: |Intent: |System: 5x5|System: ars magica|R: Touch, D: Sun|(Base 3, +1 Touch)|Factors: |Power 2|At degree 3: |Brom|\
                  militia|, |12 |HP|pays 4|\n|\n|\n|\r\n|\r|  |- |# |## |**|:|🔥|é|\u{a0}|[[|(|\"|```rite\n|```\n|> |<<<<<<< a\n";
    let pieces: Vec<&str> = pieces.split('|').collect();
    prop::collection::vec(prop::sample::select(pieces), 0..24).prop_map(|pieces| pieces.concat())
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn every_question_has_a_sound_answer_anywhere(text in scraps(), name in prop::sample::select(&["a.rite", "a.md"][..])) {
        let text = if name == "a.md" { format!("```rite\nRitual: A\n{text}") } else { text };
        let is_in_one_line = |range: std::ops::Range<usize>| !text[range].contains(['\n', '\r']);
        ask(name, &text, |scope, _| {
            let found = editor::highlights(scope, 0);
            assert!(found.windows(2).all(|pair| pair[0].span.end <= pair[1].span.start));
            assert!(found.iter().all(|it| it.span.start < it.span.end && is_in_one_line(it.span.range())));
            assert!(editor::outline(scope, 0).iter().all(|it| it.span.contains(it.name_span) && !it.name.trim().is_empty()));
            for at in (0..=text.len()).filter(|&at| text.is_char_boundary(at)) {
                let spans = [editor::complete(scope, 0, at).map(|it| it.span), editor::hover(scope, 0, at).map(|it| it.span)];
                for range in spans.into_iter().flatten().map(|span| span.range()) {
                    assert!(range.start <= at && at <= range.end && is_in_one_line(range));
                }
            }
        });
    }

    #[test]
    fn a_ruler_agrees_with_counting_afresh(text in scraps(), picks in prop::collection::vec(any::<prop::sample::Index>(), 8)) {
        let source = Source::new("a.rite", text.as_str());
        let is_in_crlf = |at: usize| text[..at].ends_with('\r') && text[at..].starts_with('\n');
        let offsets: Vec<usize> = (0..=text.len()).filter(|&at| text.is_char_boundary(at) && !is_in_crlf(at)).collect();
        let mut ruler = Ruler::new(&source, Unit::Utf16);
        for &at in picks.iter().map(|pick| pick.get(&offsets)) {
            assert_eq!(ruler.count(at), text[..at].encode_utf16().count());
            assert_eq!(ruler.place(at).offset(&source, Unit::Utf16), at);
        }
    }
}
