//! The words of a creature's line.

use crate::script::creature::{HP, Mark, Stat, StatKind, Takes, Vocabulary};

pub const VOCABULARY: Vocabulary = Vocabulary {
    stats: &[&LEVEL, &WISDOM, &HP, &HD, &SAVE, &OTHER_FIGURES, &OTHER_WORDS],
    marks: &[&PAYS, &PAYS_THE_REST, &AGAINST_POWER, &AGAINST_COST],
    classes: &[
        "fighter | fighting man | fighting men | fighting woman | ftr | f",
        "cleric | clr | c",
        "thief | thieves | thf | t",
        "magic-user | magic user | mage | wizard | MU",
        "paladin",
        "ranger",
        "druid",
        "bard",
        "monk",
        "assassin",
        "illusionist",
        "barbarian",
        "elf | elves",
        "dwarf | dwarves",
        "halfling | hobbit",
    ],
    idle: "lawful | neutral | chaotic | human | NPC | PC | normal man | normal men",
};

pub static LEVEL: Stat = Stat {
    name: "level",
    spellings: "level | lvl | lv | lev | l | caster level | CL",
    kind: StatKind::Level,
    example: "level 4",
};

pub static WISDOM: Stat =
    Stat { name: "Wisdom", spellings: "Wisdom | wis | wiz | W", kind: StatKind::Signed, example: "Wisdom 14" };

pub static HD: Stat =
    Stat { name: "HD", spellings: "HD | hit dice | hit die", kind: StatKind::HitDice, example: "2 HD" };

pub static SAVE: Stat =
    Stat { name: "save", spellings: "save | saving throw | sv | ST", kind: StatKind::Count, example: "save 14" };

static OTHER_FIGURES: Stat = Stat {
    name: "This stat",
    spellings: "strength | str | dexterity | dex | constitution | con | intelligence | int | charisma | cha | chr | AC | \
                AAC | armor class | armour class | move | movement | MV | XP | experience | morale | ML | S | I | D | Ch",
    kind: StatKind::Unused,
    example: "AC 5",
};

static OTHER_WORDS: Stat =
    Stat { name: "alignment", spellings: "alignment", kind: StatKind::UnusedWords, example: "alignment: lawful" };

pub static PAYS: Mark = Mark {
    name: "pays",
    spellings: "pays | pay | paying | paid | contributes | contribute | contributing | gives | give | giving | provides | \
                provide | providing | donates | donate | pledges | pledge | offers | spends | chips in | chip in | \
                puts in | put in | kicks in | covers | absorbs",
    takes: Takes::Amount(&HP),
    is_lasting: false,
};

pub static PAYS_THE_REST: Mark = Mark {
    name: "pays the rest",
    spellings: "pays the rest | pay the rest | paying the rest | covers the rest | cover the rest | gives the rest | \
                takes the rest | split the rest | share the rest | pays the remainder | pay the remainder | \
                pays the balance | pays whatever is left | pays what's left | pays all | pays it all | pays everything | \
                pays the cost | pays the HP cost | pays all the cost | covers the cost | covers it all",
    takes: Takes::Nothing,
    is_lasting: false,
};

pub static AGAINST_POWER: Mark = Mark {
    name: "against power",
    spellings: "against power | against power level | subtracted from power | subtracted from power level | \
                subtract from power | subtract from power level | from power | from power level | off power | \
                off power level | vs power | vs power level | toward power | toward power level | towards power | \
                towards power level | reduce power | reduce power level | reduces power | reduces power level | \
                reducing power | reducing power level | lower power | lower power level | lowers power | \
                lowers power level | lowering power | lowering power level | power | power level",
    takes: Takes::Nothing,
    is_lasting: false,
};

pub static AGAINST_COST: Mark = Mark {
    name: "against cost",
    spellings: "against cost | against HP cost | against HP | subtracted from cost | subtracted from HP cost | \
                subtract from cost | subtract from HP cost | from cost | from HP cost | off cost | off HP cost | \
                vs cost | vs HP cost | toward cost | toward HP cost | towards cost | towards HP cost | reduce cost | \
                reduce HP cost | reduces cost | reduces HP cost | reducing cost | reducing HP cost | lower cost | \
                lower HP cost | lowers cost | lowers HP cost | lowering cost | lowering HP cost | offset cost | \
                pay cost | cover cost | cost | HP cost",
    takes: Takes::Nothing,
    is_lasting: false,
};
