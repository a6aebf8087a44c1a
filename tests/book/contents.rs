use crate::support::Folder;
use crate::{book, mill};

#[test]
fn the_players_copy() {
    insta::assert_snapshot!(book(&mill(), "players", "book.md"));
}

#[test]
fn the_gms_copy() {
    insta::assert_snapshot!(book(&mill(), "gm", "book.md"));
}

#[test]
fn each_chance_in_the_table_is_what_odds_gives_that_caster() {
    let folder = mill();
    let text = book(&folder, "gm", "book.md");
    for ritual in ["Drown the Bells", "Greater Ward", "Ward the Village"] {
        let cells = ["Brom", "Pale Miller", "Sister Maren", "Tilly"].map(|caster| {
            let odds = folder.rite(&format!("odds '{ritual}' --with 'Caster: {caster}'"));
            odds.out.split_whitespace().find(|word| word.ends_with('%')).unwrap_or("–").to_owned()
        });
        let row = text.lines().find(|line| line.starts_with(&format!("| [{ritual}]"))).unwrap();
        assert!(row.ends_with(&format!("| {} |", cells.join(" | "))), "{row} should have {cells:?}");
    }
}

#[test]
fn a_caster_keeps_what_the_rituals_own_line_adds() {
    let script = "Character: Annie, Job 10\nSpell: Spark\nSystem: 5x5\nCaster: Annie, Skill +4\nBase DN: 4\n";
    let text = book(&Folder::with(&[("spark.rite", script)]), "gm", "book.md");
    assert!(text.contains("| [Spark](#spark) | 50% |"), "{text}");
}

#[test]
fn of_a_huge_roster_the_most_able_are_shown_and_the_rest_are_counted() {
    let roster: String = (0..60).map(|n| format!("Character: \"Monk {n}\", level 1, Wisdom {n}\n")).collect();
    let folder = Folder::with(&[("abbey.rite", &(roster + "Ritual: Vespers\nSystem: osr\nBase power: 3\n"))]);
    let text = book(&folder, "gm", "book.md");
    let heads: Vec<&str> = text.lines().filter(|line| line.starts_with("| Ritual |")).collect();
    assert_eq!(heads.iter().map(|head| head.matches("Monk").count()).collect::<Vec<_>>(), [6; 8]);
    assert!(text.contains("Monk 12 ") && !text.contains("Monk 11 "));
    assert!(text.contains("leaving out 12 others") && text.contains("the best 6 of 48"));
}

#[test]
fn rituals_of_one_name_in_separate_files_each_get_a_card_and_a_link() {
    let script = "Ritual: Ward\nSystem: osr\nBase power: 3\n";
    let page = book(&Folder::with(&[("a.rite", script), ("b.rite", script)]), "gm", "book.html");
    for anchor in ["ward", "ward-1"] {
        assert_eq!(page.matches(&format!("id=\"{anchor}\"")).count(), 1);
        assert!(page.contains(&format!("href=\"#{anchor}\"")));
    }
}

#[test]
fn the_page_needs_no_other_file() {
    let page = book(&mill(), "gm", "book.html");
    for fetch in ["://", "src=", "url(", "@import", "<link"] {
        assert!(!page.contains(fetch), "{fetch}");
    }
    assert_eq!(page.matches("href=\"").count(), page.matches("href=\"#").count());
}

#[test]
fn every_system_has_a_design_and_totals_without_its_caster() {
    for system in &ritewright::systems::LANGUAGE.dialects {
        let folder = Folder::with(&[]);
        let script = folder.rite(&format!("new '{}'", system.name)).out;
        folder.write("new.rite", script.replace("\nSystem:", "\nAudience: players\nSystem:"));
        let text = book(&folder, "players", "book.md");
        assert!(text.contains("\n- **") && !text.contains("****"), "{text}");
    }
}

#[test]
fn the_gms_copy_keeps_the_words_that_a_design_leaves_out() {
    let script = "Ritual: H\nSystem: osr\nBase power: 5\nPreparation: blood, stolen from the abbot, -1, 1 hour\n\
                  Lasts: 1 hour or until the bell rings\n\nSpell: S\nSystem: 5x5\nBase DN: 8\nSymbolic: 2, a coat\n  - made of tar\n";
    let book = book(&Folder::with(&[("a.rite", script)]), "gm", "book.md");
    assert!(
        ["stolen from the abbot", "until the bell rings", "made of tar"].iter().all(|words| book.contains(words)),
        "{book}"
    );
}
