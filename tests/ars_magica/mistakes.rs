//! Each mistake gets its one diagnostic.

use crate::support::shown;
use crate::{LANCE, MENDING, VIGIL, codes, spell};

#[track_caller]
fn assert_each(sound: &str, cases: &[(&str, &str, &str)]) {
    assert_eq!(codes(sound), [""; 0]);
    for (from, to, code) in cases {
        assert!(sound.contains(from), "{from}");
        assert_eq!(codes(&sound.replacen(from, to, 1)), [*code], "{from} -> {to}");
    }
}

#[test]
fn in_the_statistics() {
    let cases = [
        ("Arts: CrIg\n", "", "missing-label"),
        ("Arts: CrIg", "Technique: Creo", "missing-label"),
        ("CrIg", "CrIg\nForm: Aquam", "duplicate-label"),
        ("CrIg", "CrXy", "bad-value"),
        ("CrIg", "Creo", "bad-value"),
        ("CrIg", "CrReIg", "bad-value"),
        ("CrIg", "CrIg 20", "bad-value"),
        ("CrIg", "CrIg\nReq: Terran", "bad-value"),
        (", D: Mom", "", "missing-label"),
        ("D: Mom", "D Mom", "bad-value"),
        ("T: Ind", "T: Ind\nRange: Touch", "duplicate-label"),
        ("T: Ind", "T: Ind, Ritaul", "bad-value"),
        ("T: Ind", "T: Ind\nKind: spontaneous", "bad-value"),
        ("Level: 20", "Level: 25", "stale-total"),
        ("Level: 20", "Level: high", "bad-value"),
        ("Base 10", "about ten", "bad-value"),
        ("Base 10, ", "", "bad-value"),
        ("Base 10", "Base 0", "out-of-range"),
        ("Base 10", "Base 2.5", "bad-value"),
        ("+2 Voice", "+2 Voice\nBase: 5", "duplicate-label"),
        ("+2 Voice", "+1000000 Voice", "too-large"),
    ];
    assert_each(LANCE, &cases);
}

#[test]
fn in_the_design() {
    let cases = [
        ("+2 Voice", "+1 Voice", "design-mismatch"),
        ("+2 Voice", "+3 Sight", "design-mismatch"),
        ("+2 Voice", "+2 Vioce", "design-mismatch"),
        ("+2 Voice", "+2 Voice, +2 Voice", "design-mismatch"),
        ("+2 Voice", "+2 Voice, +2 Sun", "design-mismatch"),
        (", +2 Voice", "", "design-mismatch"),
        ("Mom, T: Ind\nDesign: Base 3", "Year, T: Ind\nDesign: Base 3, +4 Year", "must-be-ritual"),
        ("Ind\nDesign: Base 3", "Bound\nDesign: Base 3, +4 Bound", "must-be-ritual"),
        ("Base 3", "Base 45", "must-be-ritual"),
        ("Voice, D: Mom, T: Ind\nDesign: Base 3, +2 Voice", "Per, D: Mom, T: Circle\nBase: 3", "odd-design"),
        ("D: Mom", "D: Fire", "odd-design"),
        ("Mom, T: Ind\nDesign: Base 3, +2 Voice", "Fire, T: Ind\nBase: 3", "bad-value"),
        ("T: Ind", "T: Taste", "odd-design"),
        ("+2 Voice", "+2 Voice, +1 Rego requisite", "odd-design"),
        ("+2 Voice", "+2 Voice, +1 requisite", "odd-design"),
        ("+2 Voice", "+2 Voice, -1 size", "odd-design"),
        ("+2 Voice", "+2 Voice, 1 size", "odd-design"),
        ("+2 Voice", "+2 Voice, very odd shape +1", "odd-design"),
        ("Ind\nDesign: Base 3", "Circle\nDesign: Base 3, +1 size", "odd-design"),
        ("Ind\nDesign: Base 3, +2 Voice", "Ind, Ritual\nLevel: 15", "stale-total"),
    ];
    assert_each("Arts: CrIg\nR: Voice, D: Mom, T: Ind\nDesign: Base 3, +2 Voice", &cases);
    assert_eq!(codes("Arts: InTe\nR: Per, D: Mom, T: Vision\nBase: 30, +1 size"), ["must-be-ritual", "odd-design"]);
    assert_eq!(codes("Arts: InTe\nR: Per, D: Mom, T: Vision\nBase: 30"), [""; 0]);
}

#[test]
fn in_the_casting() {
    let aura = "Aura: Magic 3";
    let cases = [
        (aura, "Aura: 3", "bad-value"),
        (aura, "Aura: Magic", "bad-value"),
        (aura, "Aura: Magic 3, Divine 2", "bad-value"),
        (aura, "Aura: Divine -3", "out-of-range"),
        (aura, "Aura: Divine 5000", "too-large"),
        (aura, "Vis: 8", "bad-value"),
        (aura, "Vis: 8 Crea", "bad-value"),
        (aura, "Vis: 7 Creo", "bad-vis"),
        (aura, "Vis: 9 Corpus", "bad-vis"),
        (aura, "Vis: 8 Rego\nReq: Rego", "bad-vis"),
        ("Creo 10, Corpus 8", "Creo 4, Corpus 3", "bad-vis"),
        (aura, "Casting: calm, stress", "bad-value"),
        (aura, "Casting: loud voice", "unused-line"),
        (aura, "Sympathy: 1", "unused-line"),
        (aura, "Arcane connection: 5", "out-of-range"),
        (aura, "Casting time: 1 hour", "stale-total"),
        ("Livia", "Livia, Vigil 30", "unused-line"),
        ("Livia", "Livia, Fatigue 5", "out-of-range"),
    ];
    assert_each(MENDING, &cases);
    assert_eq!(codes(&format!("{LANCE}\nCasting: calm\nPenalty: 24")), ["cannot-succeed"]);
    assert_eq!(codes(&format!("{LANCE}\nCasting: calm\nPenalty: 23")), [""; 0]);
    assert_eq!(codes(&format!("{LANCE}\nCasting: calm\nBotch dice: 2")), ["unused-line"]);
}

#[test]
fn among_the_magi() {
    let cases = [
        ("Otto, Vigil 35", "Otto, Communion 35", "bad-communion"),
        ("Otto, Vigil 35", "Otto, Vigil 34", "bad-communion"),
        ("Otto, Vigil 35", "8 apprentices, Vigil 35 each", "bad-communion"),
        ("Otto", "Marcus", "duplicate-name"),
        ("Otto", "Livia", "duplicate-name"),
    ];
    assert_each(VIGIL, &cases);
    assert_eq!(codes(&VIGIL.replace("Otto, Vigil 35", "7 apprentices, Vigil 14 each")), [""; 0]);
    let knows_both = VIGIL.replace("Otto, Vigil 35", "Otto\n\nCharacter: Otto, Vigil 35, Communion 20");
    assert_eq!(codes(&knows_both), [""; 0]);
}

#[test]
fn a_stale_level_is_fixed_in_place() {
    let folder = spell("Arts: CrIg\nR: Voice, D: Mom, T: Ind, Level 15\n(Base 10, +2 Voice)");
    folder.rite("check spell.rite --fix");
    assert!(folder.read("spell.rite").contains("T: Ind, Level 20\n(Base 10"));
}

#[test]
fn a_level_is_not_fixed_to_match_a_faulty_design() {
    let folder = spell("Arts: CrIg\nR: Sight, D: Mom, T: Ind, Level 25\n(Base 10, +2 Voice)");
    let before = folder.read("spell.rite");
    assert_eq!(folder.rite("check spell.rite --fix --format json").codes(), ["stale-total", "design-mismatch"]);
    assert_eq!(folder.read("spell.rite"), before);
}

#[test]
fn messages() {
    let script = "Campaign: Misprints\nSystem: ars magica\n\n\
                  Spell: Mild Rain\nArts: CrAu\nLevel: 15\nR: Sight, D: Year, T: Ind\n(Base 2, +2 Sight, +4 Year)\n\n\
                  Spell: Stare\nArts: ReMe\nR: Eye, D: Sun, T: Rom\n(Base 5, +1 Eve, +3 Moon, +2 Rom)\n\n\
                  Ritual: Mending\nArts: CrCo\nR: Touch, D: Mom, T: Ind\nBase: 35\nCaster: Livia, Cr 4, Co 3, Vigil 40\n\
                  Participant: Otto, Vigil 35\n";
    insta::assert_snapshot!(shown(script, &["check ritual.rite"]));
}
