//! Reading statistics and design lines, and working out the level.

use proptest::prelude::*;
use serde_json::json;

use crate::support::{Folder, assert_has, seeded};
use crate::{codes, spell, totals};

#[track_caller]
fn assert_level(lines: &str, level: i64) {
    assert_eq!(totals(lines, "")["level"], level, "{lines}");
    assert_eq!(codes(lines), [""; 0], "{lines}");
}

#[test]
fn a_design_is_read_however_it_is_printed() {
    for design in [
        "Design: Base 4, +1 Touch, +2 Sun, +1 size",
        "(Base 4, +1 Touch, +2 Sun, +1 size)",
        "*(Base 4, +1 Touch, +2 Sun, +1 size)*",
        "(Base: 4, +1 Touch, +2 Sun, +1 size)",
        "(Design: Base 4, +1 Touch, +2 Sun, +1 size)",
        "(Effect: Base 4, +1 Touch, +2 Sun, +1 size)",
        "(Base effect: 4, +1 Touch, +2 Sun, +1 size)",
        "Design: (BASE LEVEL 4. +1TOUCH; + 2 SUN, +1 SIZE.)",
        "Design: Base 4 +1 Touch +2 Sun +1 size",
        "Design: Base 4, Touch +1, Sun +2, size +1",
        "Design: Base 4 Touch +1 Sun +2 size +1",
        "Design: 4, +1 range Touch, +2 for Sun duration, +1",
        "Design: Base 4 (3, +1 for stone), +1 Touch, +2 Sun, +1 for up to +15 damage, requisite free",
        "Design: Base 4, +1 Touch, +2 Sun, +1 size (with the guideline's +3 (a wood), +4 in all",
        "Design: Base 5, +1 Touch, +2 Sun, +2 fancy effect, -1 only at night, – 1 only in winter",
        "Design: Base 4, +1 touch of flair, +1 Touch, +2 Sun",
        "Design: Base 4, +1 Eye, +2 Ring, +5 levels for a flourish",
        "Base: 4, +1 size",
        "Base: 5",
        "Base: 4\nDesign: +1 Touch, +2 Sun, +1 size",
    ] {
        assert_level(&format!("Arts: MuTe\nLevel: 20\nR: Touch, D: Sun, T: Ind\n{design}"), 20);
    }
}

#[test]
fn statistics_are_read_however_they_are_printed() {
    for (statistics, is_ritual) in [
        ("R: Arc, D: Conc, T: Room", false),
        ("R:Arcane Connection;D:Concentration;T:Room.", false),
        ("R: Arc. D: Conc. T: Room, Non-Hermetic", false),
        ("r: arc d: con t: room", false),
        ("**R:** Arc, **D:** Conc, **T:** Room", false),
        ("Range: Arcane (a hair)\nDuration: Conc\nTarget: Room (like a ritual)", false),
        ("R: Arc, D: Mom & Conc, T: Room, Level 25, Req: Mentem", false),
        ("R: Arc, D: Conc\nTarget: Room, Level 25", false),
        ("R: Arc, D: Conc, T: Room, Ritual", true),
        ("R: Arc, D: Conc, T: Room. ritual.", true),
        ("R: Arc, D: Conc, T: Room (Ritual)", true),
        ("R: Arc, D: Conc, T: Room, Mercurian Ritual", true),
        ("R: Arc, D: Conc, T: Room, Ritual, Req: Mentem", true),
        ("R: Arc\nD: Conc\nT: Room, Ritual", true),
        ("R: Arc, D: Conc, T: Room\nKind: ritual", true),
    ] {
        let lines = format!("Arts: InIm\n{statistics}\nBase: 2");
        assert_level(&lines, 25);
        assert_eq!(totals(&lines, "")["ritual"], is_ritual, "{statistics}");
    }
}

#[test]
fn the_lowest_technique_and_form_are_used_however_they_are_written() {
    for arts in [
        "Arts: Mu(Re)Co(An, Te)",
        "Arts: muco (AnTeRe)",
        "Arts: Muto Corpus\nRequisites: Rego, Animal and Terram",
        "Arts: Muto/Corpus, Req: Re, An\nRequisite: Terram",
        "Technique: Muto (Rego)\nForm: Corpus (Animal, Terram)",
    ] {
        let lines = format!("{arts}\nR: Per, D: Mom, T: Ind\nLevel: 5\nCaster: Ada, Mu 9, Re 7, Co 8, An 3, Te 2");
        assert_eq!(totals(&lines, "")["score"], 9, "{arts}");
        assert_eq!(totals(&lines, "--with 'Arts: MuCo' --with 'Requisites: none'")["score"], 17, "{arts}");
    }
    let lines = "Arts: MuCo\nR: Per, D: Mom, T: Ind\nLevel: 5\nCaster: Ada, Mu 9, Co 8, An 3";
    assert_eq!(totals(lines, "--with 'Form: Animal'")["score"], 12);
}

#[test]
fn the_ladder_has_a_floor_and_a_ritual_a_minimum() {
    let personal = "Arts: CrIg\nR: Per, D: Mom, T: Ind";
    for (design, level) in [("3, +4", 15), ("15, -5", 2), ("2, -6", 1), ("7, +1", 12), ("7, -1", 5), ("12, -3", 4)] {
        assert_level(&format!("{personal}\nDesign: Base {design}"), level);
    }
    assert_level(&format!("{personal}, Ritual\nDesign: Base 3, Ritual minimum\nLevel: 20"), 20);
}

#[test]
fn touch_may_be_the_range_or_the_sense() {
    assert_level("Arts: InAn\nR: Per, D: Conc, T: Touch\nDesign: Base 4, +1 Conc, +1 Touch", 10);
    assert_level("Arts: InAn\nR: Touch, D: Mom, T: Touch\nDesign: Base 4, +1 Touch, +1 Touch", 10);
    assert_eq!(codes("Arts: InAn\nR: Touch, D: Mom, T: Touch\nDesign: Base 4, +1 Touch"), ["design-mismatch"]);
}

#[test]
fn a_changed_value_is_priced_afresh() {
    let statistics = "Arts: ReAn\nR: Touch, D: Sun, T: Ind";
    for written in ["Design: Base 4, +1 Touch, +2 Sun, +1 size\nLevel: 20", "Base: 4, +1 size", "Level: 20"] {
        let lines = format!("{statistics}\n{written}");
        for (change, level) in [("Range: Sight", 30), ("R: Per, D: Mom", 5), ("R: Touch, D: Sun, T: Group", 30)] {
            assert_eq!(totals(&lines, &format!("--with '{change}'"))["level"], level, "{written} with {change}");
            let derived = format!("{lines}\n\nSpell: Variant\nBased on: Test\n{change}");
            assert_eq!(spell(&derived).json("list spell.rite")["rituals"][1]["totals"]["level"], level);
            assert_eq!(codes(&derived), [""; 0], "{derived}");
        }
    }
    let odd = "Arts: ReAn\nR: Touch, D: Spec, T: Ind, Ritual\nDesign: Base 15, +1 Touch, +3 Special";
    assert_has(&totals(odd, "--with 'D: Conc, T: Part'"), &json!({"level": 30, "ritual": true}));
    assert_eq!(totals(odd, "--with 'Base: 20'")["level"], 40);
    assert_eq!(totals(odd, "--with 'Kind: formulaic'")["ritual"], false);
    assert_eq!(totals(&format!("{statistics}\nBase: 4"), "--with 'Design: Base 1, +1 Touch, +2 Sun'")["level"], 4);
}

#[test]
fn a_wards_base_may_include_touch_and_ring() {
    let ward = "Arts: ReAn\nR: Touch, D: Ring, T: Circle\nDesign: Base 5";
    assert_level(ward, 5);
    assert_eq!(totals(ward, "--with 'Range: Voice'")["level"], 10);
    assert_eq!(codes(&ward.replace("Circle", "Ind")), ["design-mismatch"; 2]);
}

#[test]
fn a_general_spell_has_a_level_only_once_it_is_given_one() {
    for design in ["", "(Base effect)", "Design: Special spell", "Design: Base effect, +2 Voice"] {
        let general = format!("Arts: PeVi\nLevel: Gen\nR: Voice, D: Mom, T: Ind\n{design}");
        assert_eq!(codes(&general), [""; 0], "{design}");
        assert!(totals(&general, "")["level"].is_null());
        assert_has(
            &totals(&general, "--with 'Level: 25' --with 'Caster: Ada, Pe 4'"),
            &json!({"level": 25, "score": 4}),
        );
        assert_eq!(codes(&format!("{general}\nCaster: Ada")), ["missing-label"]);
    }
    let unique = "Arts: PeVi\nLevel: 30\nR: Voice, D: Mom, T: Ind\n(Unique spell)";
    assert_eq!(totals(unique, "--with 'Aura: Magic 1'")["level"], 30);
}

const RANGES: [(&str, usize); 5] = [("Per", 0), ("Eye", 1), ("Voice", 2), ("Sight", 3), ("Arc", 4)];
const DURATIONS: [(&str, usize); 5] = [("Mom", 0), ("Diam", 1), ("Sun", 2), ("Moon", 3), ("Year", 4)];
const TARGETS: [(&str, usize); 5] = [("Ind", 0), ("Part", 1), ("Group", 2), ("Str", 3), ("Bound", 4)];

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn a_sound_design_passes_and_a_spoiled_one_is_caught(rung in 0..8_usize, r in 1..5_usize, d in 0..5_usize, t in 0..5_usize) {
        let ladder: Vec<usize> = (1..5).chain((5..200).step_by(5)).collect();
        let values = [RANGES[r], DURATIONS[d], TARGETS[t]];
        let level = ladder[rung + r + d + t].max(20);
        let terms = values.map(|(name, cost)| if cost > 0 { format!(", +{cost} {name}") } else { String::new() });
        let written = |level: usize, range: &str, terms: &[String]| {
            let (duration, target, base) = (values[1].0, values[2].0, ladder[rung]);
            format!("Arts: CrIg\nLevel: {level}\nR: {range}, D: {duration}, T: {target}, Ritual\n(Base {base}{})", terms.concat())
        };
        prop_assert_eq!(codes(&written(level, values[0].0, &terms)), [""; 0]);
        prop_assert_eq!(codes(&written(level + 5, values[0].0, &terms)), ["stale-total"]);
        prop_assert_eq!(codes(&written(level, RANGES[r % 4 + 1].0, &terms)), ["design-mismatch"]);
        prop_assert!(codes(&written(level, values[0].0, &terms[1..])).contains(&"design-mismatch".to_owned()));
    }

    #[test]
    fn no_line_stops_the_checker(lines in prop::collection::vec(any_line(), 200)) {
        let base = "Spell: Base\nSystem: ars magica\nArts: CrIg\nR: Voice, D: Sun, T: Ind\nBase: 4\nCaster: Ada, Cr 5\n";
        let each = lines.iter().enumerate().map(|(number, line)| format!("\nSpell: S{number}\nBased on: Base\n{line}\n"));
        let folder = Folder::with(&[("spell.rite", &each.fold(base.to_owned(), |all, spell| all + &spell))]);
        for command in ["check", "list"] {
            let ran = folder.rite(&format!("{command} spell.rite --format json"));
            prop_assert!(ran.status <= 1 && ran.json().is_object(), "{}", ran.err);
        }
    }
}

fn any_line() -> impl Strategy<Value = String> {
    let labels =
        "Design:|(Base|(Base:|Base:|Arts:|Form:|R:|T:|Level:|Vis:|Aura:|Casting:|Kind:|Caster: Ada|Participant:";
    let pieces = "Base|4|0|+2|-1|–|+|1000000|½|Touch|Arcane|Sun|size|levels|requisite|Rego|Cr|An|Ig|é|(|)|,|.|:|D:|Ritual|\
                  Gen|Magic|Vigil|calm|2d6|and";
    let pick = |choices: &'static str| prop::sample::select(choices.split('|').collect::<Vec<_>>());
    let spaced = (pick(pieces), pick(" | | |")).prop_map(|(piece, gap)| format!("{gap}{piece}"));
    (pick(labels), prop::collection::vec(spaced, 0..7))
        .prop_map(|(label, pieces)| format!("{label}{}", pieces.concat()))
}
