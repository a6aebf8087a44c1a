//! `rite fmt`.

use proptest::prelude::*;
use ritewright::casting;
use ritewright::syntax::Source;
use ritewright::tools::format::format;

use crate::generate;
use crate::support::{Folder, seeded};

fn formatted(name: &str, text: &str) -> String {
    format(&casting::scope(&[casting::parse(Source::new(name, text))]), 0)
}

#[test]
fn the_house_style() {
    let untidy = "\n\nTuesday\n===\n**RITUAL:**   Ward \r\n system : osr\n- caster:Ida   # keen\nLevel: 4, Wis 14, 40 HP\n\n\n\
                  willing participants:\n• Bo, 9 HP\n      * Al, 9 HP\nlabour: party, round\nprep: hour\nHD of targets: 4\n\
                  intent: Nobody  moves,\n\t\tnobody.\n# the end";
    assert_eq!(
        formatted("a.rite", untidy),
        "Tuesday\n===\nRitual: Ward\r\nSystem: osr\nCaster: Ida  # keen\n  Level: 4, Wis 14, 40 HP\n\n\
         Participants:\n  - Bo, 9 HP\n  - Al, 9 HP\nLabor: party, round\nPreparations: hour\nHD of targets: 4\n\
         Intent: Nobody  moves,\n  nobody.\n# the end\n"
    );
}

#[test]
fn a_line_that_cannot_be_read_is_left_alone() {
    assert_eq!(
        formatted("a.rite", "spell:A\nsystem:5x5\n  note: x\n  what   now \n"),
        "Spell: A\nSystem: 5x5\n  Note: x\n  what   now \n"
    );
}

#[test]
fn a_block_in_a_quote_or_a_list_keeps_its_margin() {
    let notes = "> ```rite\n> spell:A\n>\n> system:5x5\n> ```\n\n- item\n\n  ```rite\n  spell:B\n  ```\n";
    assert_eq!(formatted("a.md", notes), notes.replace("spell:", "Spell: ").replace("system:", "System: "));
}

#[test]
fn check_changes_nothing_and_the_journal_is_left_alone() {
    let journal = "Journal:   format 1\n\n\n";
    let folder = Folder::with(&[("campaign.rite", "campaign:C\n"), ("journal.rite", journal)]);
    assert_eq!((folder.rite("fmt --check").status, folder.read("campaign.rite")), (1, "campaign:C\n".to_owned()));
    assert_eq!([folder.rite("fmt . journal.rite").status, folder.rite("fmt --check").status], [0, 0]);
    assert_eq!([folder.read("campaign.rite"), folder.read("journal.rite")], ["Campaign: C\n", journal]);
    assert_eq!(folder.rite_typing("fmt -", "spell:A").out, "Spell: A\n");
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn the_meaning_and_the_comments_stay_and_a_second_pass_changes_nothing(text in generate::untidy_text()) {
        crate::promises::formatter(text.as_bytes());
    }

    #[test]
    fn markdown_outside_the_blocks_is_untouched(text in generate::untidy_text(), around in generate::untidy_text()) {
        let (before, after) = (format!("{around}\n\nText.\n\n```rite\n"), format!("\n```  \n\n\n{around}"));
        let once = formatted("a.md", &format!("{before}{text}{after}"));
        prop_assert!(once.starts_with(&before) && once.ends_with(&after), "{:?}", once);
    }
}
