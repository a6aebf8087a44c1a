//! The words of a magus's line.

use crate::rules::{Gauge, Recovery};
use crate::script::creature::{Creature, Stat, StatKind, Vocabulary};

pub const VOCABULARY: Vocabulary = Vocabulary {
    stats: &[
        &ARTS[0],
        &ARTS[1],
        &ARTS[2],
        &ARTS[3],
        &ARTS[4],
        &ARTS[5],
        &ARTS[6],
        &ARTS[7],
        &ARTS[8],
        &ARTS[9],
        &ARTS[10],
        &ARTS[11],
        &ARTS[12],
        &ARTS[13],
        &ARTS[14],
        &STAMINA,
        &ENCUMBRANCE,
        &ARTES_LIBERALES,
        &PHILOSOPHIAE,
        &PENETRATION,
        &MASTERY,
        &GOLDEN_CORD,
        &FATIGUE,
        &WARPING,
        &COMMUNION,
        &VIGIL,
        &OTHER_FIGURES,
    ],
    marks: &[],
    classes: &[],
    idle: "NPC | PC",
};

const fn count(name: &'static str, spellings: &'static str, example: &'static str) -> Stat {
    Stat { name, spellings, kind: StatKind::Count, example }
}

/// The five Techniques, then the ten Forms.
pub static ARTS: [Stat; 15] = [
    count("Creo", "Creo | Cr #", "Creo 10"),
    count("Intellego", "Intellego | In #", "Intellego 10"),
    count("Muto", "Muto | Mu #", "Muto 10"),
    count("Perdo", "Perdo | Pe #", "Perdo 10"),
    count("Rego", "Rego | Re #", "Rego 10"),
    count("Animal", "Animal # | An #", "Animal 10"),
    count("Aquam", "Aquam | Aq #", "Aquam 10"),
    count("Auram", "Auram | Au #", "Auram 10"),
    count("Corpus", "Corpus | Co #", "Corpus 10"),
    count("Herbam", "Herbam | He #", "Herbam 10"),
    count("Ignem", "Ignem | Ig #", "Ignem 10"),
    count("Imaginem", "Imaginem | Im #", "Imaginem 10"),
    count("Mentem", "Mentem | Me #", "Mentem 10"),
    count("Terram", "Terram | Te #", "Terram 10"),
    count("Vim", "Vim # | Vi #", "Vim 10"),
];

pub static STAMINA: Stat =
    Stat { name: "Stamina", spellings: "Stamina | Sta # | Stm", kind: StatKind::Signed, example: "Stamina +1" };
pub static ENCUMBRANCE: Stat = count("Encumbrance", "Encumbrance | Enc", "Encumbrance 1");
pub static ARTES_LIBERALES: Stat = count("Artes Liberales", "Artes Liberales | Artes Lib | AL #", "Artes Liberales 2");
pub static PHILOSOPHIAE: Stat = count("Philosophiae", "Philosophiae | Philosophy | Phil #", "Philosophiae 1");
pub static PENETRATION: Stat = count("Penetration", "Penetration | Pen #", "Penetration 2");
pub static MASTERY: Stat = count("Mastery", "Mastery | Spell Mastery", "Mastery 1");
pub static GOLDEN_CORD: Stat = count("Golden Cord", "Golden Cord | Gold Cord", "Golden Cord 2");
pub static FATIGUE: Stat = count("Fatigue", "Fatigue | Fatigue level | long-term fatigue", "Fatigue 2");
pub static WARPING: Stat = count("Warping", "Warping | Warping Point", "Warping 3");
pub static COMMUNION: Stat = count("Communion", "Communion | Wizard's Communion", "Communion 20");
pub static VIGIL: Stat = count("Vigil", "Vigil | Wizard's Vigil", "Vigil 35");

static OTHER_FIGURES: Stat = Stat {
    name: "This stat",
    spellings: "Intelligence | Int | Perception | Per # | Presence | Pre # | Communication | Com # | Strength | Str | \
                Dexterity | Dex | Quickness | Qik | Size # | Age # | Confidence | Warping Score | Magic Theory | \
                Parma Magica | Parma # | Finesse | Concentration | Latin #",
    kind: StatKind::Unused,
    example: "Magic Theory 4",
};

/// With this many Fatigue levels lost, a magus is unconscious.
pub const UNCONSCIOUS: i64 = 5;

pub static FATIGUE_GAUGE: Gauge =
    Gauge { stat: &FATIGUE, key: "fatigue", rises: true, down_at: Some(UNCONSCIOUS), recovery: Recovery::RestNights };
pub static WARPING_GAUGE: Gauge =
    Gauge { stat: &WARPING, key: "warping", rises: true, down_at: None, recovery: Recovery::Never };

/// A stat as it is now. One that isn't given counts from 0.
pub fn figure(magus: &Creature<'_>, stat: &Stat) -> i64 {
    magus.stat(stat).unwrap_or_else(|| magus.members.first().map_or(0, |member| member.condition.shift(stat)))
}
