//! Ars Magica, through the `rite` command.

#[path = "../support/mod.rs"]
mod support;

mod casting;
mod commands;
mod design;
mod mistakes;
mod odds;

use serde_json::Value;
use support::Folder;

/// A spell with these lines, in `spell.rite`.
fn spell(lines: &str) -> Folder {
    Folder::with(&[("spell.rite", &format!("Spell: Test\nSystem: ars magica\n{lines}\n"))])
}

fn codes(lines: &str) -> Vec<String> {
    spell(lines).rite("check spell.rite --format json").codes()
}

fn totals(lines: &str, options: &str) -> Value {
    spell(lines).json(&format!("list spell.rite {options}"))["rituals"][0]["totals"].clone()
}

const LANCE: &str = "Arts: CrIg\nLevel: 20\nR: Voice, D: Mom, T: Ind\nDesign: Base 10, +2 Voice\n\
                     Caster: Ignatia, Creo 10, Ignem 12, Stamina +1, Penetration 2";

const WITH_REQUISITE: &str = "Arts: Cr(Re)Ig\nR: Voice, D: Mom, T: Ind\nLevel: 40\nAura: Faerie 3\nVis: 2 Ignem\n\
                              Caster: Ignatia, Creo 10, Rego 7, Ignem 12, Stamina +1";

const MENDING: &str = "Arts: CrCo\nR: Touch, D: Mom, T: Ind, Ritual\nBase: 35\nAura: Magic 3\n\
                       Caster: Livia, Creo 10, Corpus 8, Stamina +1, Artes Liberales 1, Philosophiae 1";

const VIGIL: &str = "Arts: CrCo\nR: Touch, D: Mom, T: Ind, Ritual\nBase: 35\nVis: 4 Creo, 4 Corpus\n\
                     Caster: Livia, Creo 4, Corpus 4, Artes Liberales 1, Vigil 40\n\
                     Participant: Marcus, Vigil 35\nParticipant: Otto, Vigil 35";
