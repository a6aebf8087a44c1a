//! Past a limit the answer is `too-large`, and within them there is an answer.

use crate::support::Folder;
use crate::trial::{assert_refused, codes, run};

const RITUAL: &str = "Ritual: A\nSystem: osr\nCaster: Ida, level 4, Wisdom 14, 9 HP\nBase power: 2\n";

#[test]
fn numbers_creatures_and_dice() {
    assert_refused(
        RITUAL,
        "too-large",
        &[
            "Bonus: 1,000,001",
            "Base power: 99999999999999999999",
            "Participants: 100,000 men",
            "Backlash damage: 101d6",
            "Backlash damage: 1d101",
            "Backlash damage: 60d6 + 41d6",
            "Lasts: 1000001 days",
        ],
    );
    assert_eq!(
        run(RITUAL, "Bonus: 1,000,000\nParticipants: 99,999 men, 1 HP, 1 HD\nBacklash damage: 100d100", "20")["outcome"],
        "success"
    );
}

#[test]
fn lines_files_and_chains() {
    assert_eq!(codes(&format!("{RITUAL}Note: {}\n", "a".repeat((64 << 10) - 6))), [""; 0]);
    assert_eq!(codes(&format!("{RITUAL}Note: {}\n", "a".repeat(64 << 10))), ["too-large"]);
    let chain = |links: usize| {
        (0..links).fold(RITUAL.replace(": A", ": R0"), |script, link| {
            script + &format!("Ritual: R{}\nBased on: R{link}\n", link + 1)
        })
    };
    assert_eq!([codes(&chain(32)), codes(&chain(33))], [vec![], vec!["too-large"]]);
    let folder = Folder::with(&[("a.rite", &"\n".repeat((16 << 20) + 1))]);
    assert_eq!(folder.rite("check --format json").codes(), ["too-large"]);
}

#[test]
fn a_flood_of_errors_is_counted_and_not_drawn() {
    let ran = Folder::with(&[("a.rite", &format!("{RITUAL}{}", "what\n".repeat(5000)))]).rite("check");
    assert_eq!(ran.out.matches("unreadable-line").count(), 100);
    assert!(ran.out.contains("4900 more") && ran.out.contains("5000 errors"));
}

#[test]
fn a_very_long_name_is_still_found_in_the_roster() {
    let name = "Ab ".repeat(500);
    assert_eq!(run(&format!("Character: {name}, 3 HD\n{RITUAL}Target: {name}"), "", "1")["totals"]["cost"], 3);
}

#[test]
fn checking_stops_when_a_file_is_nothing_but_mistakes() {
    let found = codes(&format!("{RITUAL}{}", "?\n".repeat(200_100)));
    assert_eq!((found.len(), found.last()), (200_001, Some(&"too-large")));
}

#[test]
fn a_long_line_is_clipped_to_the_screen() {
    let ran = Folder::with(&[("a.rite", &format!("{RITUAL}Targets: an orc {} 1 HD, oops\n", "(".repeat(60_000)))])
        .rite("check");
    assert!(
        ran.status == 1 && ran.out.contains("oops") && ran.out.lines().all(|line| line.chars().count() <= 80),
        "{}",
        ran.out
    );
}

#[test]
fn many_rituals_on_one_long_base_are_refused_and_the_others_are_not() {
    let script = |variants: usize| {
        let variant = |number: usize| format!("Ritual: V{number}\nBased on: Long\n");
        let long =
            format!("{}{}", RITUAL.replace(": A", ": Long"), format!("Note: {}\n", "a".repeat(60_000)).repeat(20));
        format!("{RITUAL}Ritual: B\nBased on: A\n{long}{}", (0..variants).map(variant).collect::<String>())
    };
    assert_eq!([codes(&script(27)), codes(&script(28))], [vec![], vec!["too-large"; 28]]);
}

#[test]
fn one_entry_holds_only_so_many_characters() {
    let name =
        |number: usize| number.to_string().bytes().map(|digit| char::from(digit - b'0' + b'q')).collect::<String>();
    let list: String = (0..100_002).map(|number| format!("- Z{}\n", name(number))).collect();
    assert_eq!(codes(&format!("Characters:\n{list}")), ["too-large"]);
}
