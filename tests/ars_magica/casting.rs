//! The score, the dice and the trace.

use serde_json::json;

use crate::support::{assert_has, shown};
use crate::{LANCE, MENDING, VIGIL, WITH_REQUISITE, spell, totals};

#[test]
fn each_line_moves_the_score_and_the_botch_dice() {
    let caster = "Caster: Ignatia, Creo 10, Ignem 12, Stamina +1";
    for (line, score, botch_dice) in [
        ("Aura: Magic 5, regio", 28, 1),
        ("Aura: 5 Faerie", 25, 6),
        ("Aura: a Faerie regio of 5", 25, 11),
        ("Aura: Infernal 2", 21, 3),
        ("Aura: Dominion 2 (the abbey)", 17, 3),
        ("Aura: 0", 23, 1),
        ("Vis: two pawns of Ignem, Cr 1 (from the spring)", 29, 4),
        ("Casting: loud voice and exaggerated gestures", 25, 1),
        ("Casting: quiet, subtle", 16, 1),
        ("Casting: calm, silent, no gestures", 8, 0),
        ("Penalty: -5 quiet voice", 18, 1),
        ("Botch dice: +2 storm", 23, 3),
        ("Botch dice: -4, a blessing", 23, 0),
        (&format!("{caster}, Encumbrance 2, Artes Liberales 3"), 21, 1),
        (&format!("{caster}, Mastery 2"), 25, 0),
        (&format!("{caster}, Golden Cord 1"), 23, 0),
        (&format!("{caster}, Fatigue 1"), 23, 1),
        (&format!("{caster}, Fatigue 2"), 22, 1),
        (&format!("{caster}, Fatigue 3"), 20, 1),
        (&format!("{caster}, Fatigue 4"), 18, 1),
        ("Participants: Marcus, Communion 20; Otto, Vigil 30; Piers, Creo 1", 23, 5),
    ] {
        let got = totals(LANCE, &format!("--with '{line}'"));
        assert_eq!((&got["score"], &got["botch_dice"]), (&json!(score), &json!(botch_dice)), "{line}");
    }
}

#[test]
fn calm_and_mastery_choose_the_die() {
    let (mastered, mastered_ritual) = (format!("{LANCE}, Mastery 1\nBotch dice: 3"), format!("{MENDING}, Mastery 1"));
    for (lines, rolls, total) in [(LANCE, "0", 33), (LANCE, "1", 24), (&mastered, "0", 24), (&mastered, "1,0", 44)] {
        let run = spell(lines).json(&format!("run spell.rite --with 'Casting: calm' --roll {rolls}"));
        assert_has(&run, &json!({"total": total, "outcome": "success", "unused_rolls": []}));
    }
    assert_eq!(totals(MENDING, "--with 'Casting: calm'")["botch_dice"], 9);
    assert_eq!(totals(&mastered_ritual, "--with 'Casting: calm'")["botch_dice"], 0);
}

#[test]
fn only_long_term_fatigue_and_warping_are_changes() {
    let short = spell(WITH_REQUISITE).json("run spell.rite --roll 5");
    assert_has(&short, &json!({"outcome": "success", "margin": -10, "fatigue": 1, "changes": {}}));
    let tired = spell(&format!("{MENDING}, Fatigue 3")).json("run spell.rite --roll 2");
    assert_has(&tired, &json!({"fatigue": 5, "wound": "heavy", "changes": {"Livia": {"fatigue": 2}}}));
    let botch = spell(VIGIL).json("run spell.rite --roll 10,3");
    let changes = json!({"Livia": {"fatigue": 4, "warping": 3}, "Marcus": {"warping": 3}, "Otto": {"warping": 3}});
    assert_eq!((&botch["changes"], &botch["twilight"]), (&changes, &json!(true)));
}

#[test]
fn penetration_must_exceed_even_a_resistance_of_0() {
    let weak = spell(&format!("{LANCE}\nPenalty: 10"));
    let penetrates = |options: &str| weak.json(&format!("run spell.rite {options}"))["penetrates"].clone();
    assert_eq!(penetrates("--roll 2"), true);
    assert_eq!(penetrates("--roll 5 --with 'Resistance: 0'"), false);
    assert_eq!(penetrates("--roll 6 --with 'Resistance: 0'"), true);
    let linked =
        weak.json("run spell.rite --roll 7 --with 'Arcane connection: +3' --with 'Sympathy: 2' --with 'Sympathy: 1'");
    assert_eq!(linked["penetration"], 14);
}

#[test]
fn rolls_that_the_dice_cannot_show_are_refused() {
    for rolls in ["11", "0,2", "1,12"] {
        assert_eq!(spell(LANCE).rite(&format!("run spell.rite --roll {rolls}")).status, 2, "{rolls}");
    }
    let endless = spell(LANCE).json(&format!("run spell.rite --roll {}5", "1,".repeat(100)));
    assert_eq!(endless["outcome"], "success");
}

#[test]
fn traces() {
    let script = |name: &str, lines: &str| format!("Spell: {name}\nSystem: ars magica\n{lines}\n");
    let formulaic = ["run ritual.rite --roll 1,1,5", "run ritual.rite --roll 3", "odds ritual.rite"];
    insta::assert_snapshot!("formulaic", shown(&script("Lance", &format!("{LANCE}\nResistance: 10")), &formulaic));
    let ritual = ["run ritual.rite --roll 0,2", "run ritual.rite --roll 4", "odds ritual.rite"];
    insta::assert_snapshot!("vigil", shown(&script("Mending", VIGIL), &ritual));
}
