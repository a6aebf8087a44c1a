use super::sacrifice::{Side, may_go_against};
use super::words::{AGAINST_COST, AGAINST_POWER, PAYS, PAYS_THE_REST};
use crate::script::{HELPERS, Kind, Label, Total, common};

pub static ALL: [&Label; 12] = [
    &PARTICIPANTS,
    &LABOR,
    &BASE_POWER,
    &PREPARATIONS,
    &TARGETS,
    &SACRIFICES,
    &PAYMENT,
    &BACKLASH,
    &BACKLASH_DAMAGE,
    &POWER_LEVEL,
    &COST,
    &common::CASTING_TIME,
];

pub static PARTICIPANTS: Label = Label {
    name: "Participants",
    also: "willing participants | ritual participants | other participants | non-caster participants | helpers | \
           assistants | circle | donors | assisted by | helping | with",
    kind: Kind::Creatures,
    help: "Who shares the cost and the backlash with the caster. Each has `HP`, and perhaps a level and class, `HD`, \
           `save`, `pays 4` or `pays the rest`.",
    example: "Brom, level 3 fighter, 24 HP, pays 4",
    marks: &[&PAYS, &PAYS_THE_REST],
    topic: HELPERS,
    ..Label::LIST
};

pub static LABOR: Label = Label {
    name: "Labor",
    also: "labour | labor saved | labour saved | saves labor | amount of labor | effort | effort replaced | \
           effort saved | work | work saved | replaces",
    help: "Whose work the ritual saves, and for how long. It sets the base power.",
    example: "a party, an encounter",
    keywords: &["an adventurer", "a party", "an army", "a round", "an encounter", "an adventure", "an invasion"],
    topic: "difficulty",
    ..Label::ONE
};

pub static BASE_POWER: Label = Label {
    name: "Base power",
    also: "base power level",
    help: "The GM's own figure in place of `Labor`. Beside `Labor`, it is checked.",
    example: "5",
    total: Some(Total { from: &[&LABOR], alone: Some(&BASE_POWER), is_adjusted: |_| false }),
    ..Label::ONE
};

pub static PREPARATIONS: Label = Label {
    name: "Preparations",
    also: "prep | prep time | preparation time | prepared",
    help: "An hour's incantation (-1), a night's preparation (-2), a week-long ordeal (-4). Your own goes on a line to \
           itself, with a signed modifier and a time: `a month's fast, -6, 30 days`.",
    example: "an hour's incantation, a night's preparation",
    keywords: &["an hour's incantation", "a night's preparation", "a week-long ordeal"],
    topic: "help",
    ..Label::LIST
};

pub static TARGETS: Label = Label {
    name: "Targets",
    also: "targets affected | affects | affected",
    unit_spellings: "HD of targets | HD of targets affected | target HD | targets HD | HD affected",
    kind: Kind::Creatures,
    help: "Who is affected, with `HD` or a level. Each hit die costs 1 HP.",
    example: "20 goblins, 1 HD each",
    topic: "targets",
    ..Label::LIST
};

pub static SACRIFICES: Label = Label {
    name: "Sacrifices",
    also: "living sacrifice | sacrificed | sac | victims | offering",
    kind: Kind::Creatures,
    help: "Who dies for it, with `HD` or a level, and `against power` or `against cost`.",
    example: "a goat, 1 HD, against cost",
    marks: &[&AGAINST_POWER, &AGAINST_COST],
    topic: "offering",
    ..Label::LIST
};

pub static PAYMENT: Label = Label {
    name: "Payment",
    also: "paid by | who pays",
    help: "How the cost that nobody has pledged is shared: `even` (the default), `strongest` or `caster`.",
    example: "strongest",
    keywords: &["even", "strongest", "caster"],
    ..Label::ONE
};

pub static BACKLASH: Label = Label {
    name: "Backlash",
    also: "on failure | failure | if it fails",
    kind: Kind::Prose,
    help: "What the GM has in store if the roll fails.",
    example: "The ward turns inward.",
    topic: "failure",
    ..Label::ONE
};

pub static BACKLASH_DAMAGE: Label = Label {
    name: "Backlash damage",
    also: "backlash dmg | backlash dice",
    help: "The dice that each participant takes on a backlash, then `half on save` or `none on save` (the default).",
    example: "1d6, half on save",
    keywords: &["half on save", "none on save"],
    ..Label::ONE
};

pub static POWER_LEVEL: Label = Label {
    name: "Power level",
    also: "power | final power | modified power level | PL",
    help: "The power after preparations and sacrifices, to be checked. Alone, it is read as `Base power`.",
    example: "2",
    total: Some(Total {
        from: &[&LABOR, &BASE_POWER],
        alone: Some(&BASE_POWER),
        is_adjusted: |fields| {
            fields.iter().any(|field| *field.label == PREPARATIONS) || may_go_against(fields, Side::Power)
        },
    }),
    ..Label::ONE
};

pub static COST: Label = Label {
    name: "Cost",
    also: "HP cost | MP cost | total cost | cost in HP",
    help: "The HP to be paid, after sacrifices, to be checked. Alone, it is read as that many hit dice of targets.",
    example: "19 HP",
    total: Some(Total {
        from: &[&TARGETS],
        alone: Some(&TARGETS),
        is_adjusted: |fields| may_go_against(fields, Side::Cost),
    }),
    ..Label::ONE
};
