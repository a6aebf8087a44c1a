use super::words::{COUNTERS, RESISTS, UNWILLING, WILLING};
use crate::script::{Kind, Label, Total, common};

pub static ALL: [&Label; 24] = [
    &OVERTNESS,
    &POWER,
    &DURATION,
    &REACH,
    &DEFINITION,
    &FACTORS,
    &BASE_DN,
    &SYMBOLIC,
    &KNOWLEDGE,
    &MATERIAL,
    &SETTING,
    &REQUIREMENTS,
    &ELEMENTS,
    &DN,
    &common::CASTING_TIME,
    &CIRCUMSTANCES,
    &NATURE,
    &RESISTED_WITH,
    &TARGETS,
    &DISTRACTIONS,
    &AT_DEGREE,
    &MISCAST,
    &BACKLASH,
    &MAKES,
];

pub static EACH_FACTOR: [&Label; 5] = [&OVERTNESS, &POWER, &DURATION, &REACH, &DEFINITION];
pub static EACH_ELEMENT: [&Label; 5] = [&SYMBOLIC, &KNOWLEDGE, &MATERIAL, &SETTING, &REQUIREMENTS];

const FACTOR: Label = Label { kind: Kind::Rating, shares_line: true, topic: "difficulty", ..Label::ONE };
const ELEMENT: Label = Label { is_reduction: true, topic: "help", ..FACTOR };

pub static OVERTNESS: Label = Label {
    name: "Overtness",
    also: "overt | ovt | overtly magical | how overt | how overtly magical | how overtly magical are the spell's effects | \
           obviousness",
    help: "A factor, 0 to 5: how plainly magical the effect is.",
    example: "2, the lantern burns green",
    ..FACTOR
};

pub static POWER: Label = Label {
    name: "Power",
    also: "pow | pwr | powerful | how powerful | how powerful are the effects of the spell | how powerful are the spell's effects",
    help: "A factor, 0 to 5: how strong the effect is.",
    example: "2",
    ..FACTOR
};

pub static DURATION: Label = Label {
    name: "Duration",
    also: "dur | how long | how long does the spell last | how long does it last",
    help: "A factor, 0 to 5: how long the effect lasts. The time itself goes under `Lasts`.",
    example: "1, one scene",
    topic: "duration",
    ..FACTOR
};

pub static REACH: Label = Label {
    name: "Reach",
    also: "far-reaching | how far-reaching | how far-reaching are the spell's effects | scope | range | rch",
    help: "A factor, 0 to 5: how far the effect spreads.",
    example: "1, one other person",
    ..FACTOR
};

pub static DEFINITION: Label = Label {
    name: "Definition",
    also: "def | defn | defined | well-defined | how well-defined | how well-defined are the spell's effects | precision",
    help: "A factor, 0 to 5: how exactly the caster controls what happens.",
    example: "2",
    ..FACTOR
};

pub static FACTORS: Label = Label {
    name: "Factors",
    also: "five factors",
    help: "All five factors at once: overtness, power, duration, reach and definition.",
    example: "5, 3, 3, 1, 3",
    parts: &EACH_FACTOR,
    ..Label::ONE
};

pub static BASE_DN: Label = Label {
    name: "Base DN",
    also: "difficulty | base difficulty | base difficulty number",
    help: "The GM's own figure in place of the factors. Beside them, it is checked.",
    example: "8",
    total: Some(Total { from: &EACH_FACTOR, alone: Some(&BASE_DN), is_adjusted: |_| false }),
    topic: "difficulty",
    ..Label::ONE
};

pub static SYMBOLIC: Label = Label {
    name: "Symbolic",
    also: "symbols | symbolic elements | symbolism | sym | symb",
    help: "An element, 0 to 5: acts and signs that stand for the effect.",
    example: "1, an empty tin cup",
    ..ELEMENT
};

pub static KNOWLEDGE: Label = Label {
    name: "Knowledge",
    also: "know | knowledge elements | lore",
    help: "An element, 0 to 5: what the caster knows of the target or the craft.",
    example: "2, his true name",
    ..ELEMENT
};

pub static MATERIAL: Label = Label {
    name: "Material",
    also: "material elements | material components | components | mat",
    help: "An element, 0 to 5: things that are used or used up.",
    example: "2, a flattened penny",
    topic: "offering",
    ..ELEMENT
};

pub static SETTING: Label = Label {
    name: "Setting",
    also: "setting elements",
    help: "An element, 0 to 5: the place and the hour. When `improvised`, it counts only with `setting established`.",
    example: "2, a crossing at midnight",
    ..ELEMENT
};

pub static REQUIREMENTS: Label = Label {
    name: "Requirements",
    also: "reqs | requires",
    help: "An element, 0 to 5: what the caster must do or do without.",
    example: "1, a day's fast",
    ..ELEMENT
};

pub static ELEMENTS: Label = Label {
    name: "Elements",
    also: "modifiers | mods | ritual elements | ritual modifiers | DN modifiers | DN modifiers for ritual elements",
    help: "The GM's whole reduction, 0 to 25, in place of the five elements. Beside them, it is checked.",
    example: "4",
    total: Some(Total { from: &EACH_ELEMENT, alone: Some(&ELEMENTS), is_adjusted: |_| false }),
    is_reduction: true,
    ..Label::ONE
};

pub static DN: Label = Label {
    name: "DN",
    also: "difficulty number | final DN | final difficulty | final difficulty number | total DN",
    help: "The Difficulty Number after the elements, to be checked. Alone, it is read as `Base DN`.",
    example: "5",
    total: Some(Total {
        from: &[&BASE_DN, &OVERTNESS, &POWER, &DURATION, &REACH, &DEFINITION],
        alone: Some(&BASE_DN),
        is_adjusted: |fields| fields.iter().any(|field| field.label.is_reduction),
    }),
    ..Label::ONE
};

pub static CIRCUMSTANCES: Label = Label {
    name: "Circumstances",
    also: "situation",
    help: "Any of `in combat`, `improvised` and `setting established`.",
    example: "in combat, improvised",
    keywords: &["in combat", "improvised", "setting established"],
    ..Label::LIST
};

pub static NATURE: Label = Label {
    name: "Nature",
    also: "nature of the spell",
    help: "Any of `harmful`, which lets a backlash rebound, and `strange`, for the optional rule.",
    example: "harmful",
    keywords: &["harmful", "strange"],
    ..Label::LIST
};

pub static RESISTED_WITH: Label = Label {
    name: "Resisted with",
    also: "resistance | resistance roll | resisted by | resisted | resist | resist with | resists with",
    help: "`Body`, `Brain`, `Nerve` or `Job`: what every target rolls, unless it is `willing` or says otherwise.",
    example: "Nerve",
    keywords: &["Body", "Brain", "Nerve", "Job"],
    ..Label::ONE
};

pub static TARGETS: Label = Label {
    name: "Targets",
    also: "affects | cast on | vs | against",
    kind: Kind::Creatures,
    help: "Who it is cast on. Each may be `willing`, or have `resists with Nerve 11` or `counters with Job 14`. Others \
           don't roll.",
    example: "the railroad bull, resists with Nerve 11",
    marks: &[&WILLING, &UNWILLING, &RESISTS, &COUNTERS],
    topic: "targets",
    ..Label::LIST
};

pub static DISTRACTIONS: Label = Label {
    name: "Distractions",
    help: "What tests a caster who is concentrating: a number (damage, or a roll of their own), or `against N` for an \
           opponent's Number, then prose.",
    example: "7, a thrown bottle",
    keywords: &["against"],
    ..Label::LIST
};

pub static AT_DEGREE: Label = Label {
    name: "At degree",
    also: "degree | success degree | at success degree",
    kind: Kind::NumberedProse,
    help: "A Success Degree, then prose. On a success, the highest one that is reached is shown.",
    example: "10, There is pie as well.",
    ..Label::LIST
};

pub static MISCAST: Label = Label {
    name: "Miscast",
    also: "miscasting | on a miscast | on miscast | if miscast | on failure | failure",
    kind: Kind::Prose,
    help: "What to read out when the roll is above the caster's Number.",
    example: "Every dog in the county comes to supper.",
    topic: "failure",
    ..Label::LIST
};

pub static BACKLASH: Label = Label {
    name: "Backlash",
    also: "bad break | on a bad break | magical backlash",
    kind: Kind::Prose,
    help: "What a Bad Break does: `rebound`, `damage`, `faint`, `brain`, `nerve`, `mark`, `other` or `random`, then \
           prose. Prose alone is `other`.",
    example: "mark, her hair turns white",
    keywords: &["rebound", "damage", "faint", "brain", "nerve", "mark", "other", "random"],
    ..Label::ONE
};

pub static MAKES: Label = Label {
    name: "Makes",
    also: "item | magic item | magical item | creates | enchants",
    help: "The item that it enchants, then `charged` if it gains as many charges as the Success Degree.",
    example: "Lucky Spike, charged",
    keywords: &["charged"],
    ..Label::ONE
};
