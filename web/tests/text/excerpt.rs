use rite_web::excerpt::excerpt;

use super::{example_rituals, script};

const BOOK: &str = "\
The SECRET book
# SECRET
Campaign: SECRET Stream
System: heartbreaker
Rule: ties succeed
Note: SECRET

Character: Maren, level 4 cleric # SECRET
Wisdom: 14
HP: 18
Formerly: Old SECRET
Note: SECRET

Character: SECRET Miller (9 HP), Brom (level 3, 24 HP), SECRET Cat (1 HP)

Ritual: SECRET Ward
Labor: a party, an encounter
Targets: 3 SECRET wolves, 1 HD each
Secret: SECRET
  and more SECRET
  - SECRET

Ritual: Ward the Village
Based on: SECRET Ward
Intent: No goblin crosses # SECRET
  the stream.
Caster: Maren
Participants:
  - Brom
  # SECRET
  - 12 militia, 4 HP each
HD of targets: 14
GM note: SECRET

Ritual: SECRET Other
";

#[test]
fn it_has_what_the_ritual_needs_and_nothing_else() {
    let wanted = "\
Ritual: Ward the Village
System: heartbreaker
Rule: ties succeed
Labor: a party, an encounter
Intent: No goblin crosses
  the stream.
Caster: Maren
Participants:
  - Brom
  - 12 militia, 4 HP each
HD of targets: 14

Character: Maren, level 4 cleric
  Wisdom: 14
  HP: 18
Character: Brom (level 3, 24 HP)
";
    assert_eq!(excerpt(&script(BOOK), 1).unwrap(), wanted);
}

#[test]
fn a_misspelt_note_stops_it() {
    let why = excerpt(&script(&BOOK.replace("GM note", "Noet")), 1).unwrap_err();
    assert!(why.contains("`Noet`"), "{why}");
}

#[test]
fn a_bases_own_figure_stays_a_base() {
    let text = "Ritual: A\nSystem: osr\nPower level: 6\nCost: 4\n\nRitual: B\nBased on: A\nPreparations: night\nSacrifice: 1 HD, against cost\n";
    let copy = excerpt(&script(text), 1).unwrap();
    assert_eq!(script(&copy).with_ritual(0, |_, ritual| Ok(ritual.summary())).unwrap(), "power 4, cost 3");
}

#[test]
fn a_base_that_the_figures_need_goes_without_its_secrets() {
    let text = "\
Spell: SECRET Lance
System: ars magica
Arts: CrIg
R: Voice, D: Mom, T: Ind
Design: Base 10, +2 Voice
Lasts: until SECRET
Intent: SECRET
Note: SECRET

Spell: Far Lance
Based on: SECRET Lance
Range: Sight
Lasts: instant
Intent: Far.
";
    let copy = excerpt(&script(text), 1).unwrap();
    assert!(copy.starts_with("Spell: Far Lance\n") && !copy.contains("SECRET"), "{copy}");
    assert_eq!(script(&copy).with_ritual(0, |_, ritual| Ok(ritual.summary())).unwrap(), "level 25");
}

#[test]
fn every_example_can_be_shared_and_shared_again() {
    for (file, place) in example_rituals() {
        let copy = excerpt(&file, place).unwrap_or_else(|why| panic!("{}: {why}", file.name));
        assert!(!copy.contains("# ") && !copy.contains("Note:"), "{copy}");
        assert_eq!(excerpt(&script(&copy), 0).unwrap(), copy);
    }
}
