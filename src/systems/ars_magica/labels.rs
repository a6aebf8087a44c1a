use super::words;
use crate::rules::Guide;
use crate::script::{HELPERS, Kind, Label, Total, common};

pub static ALL: [&Label; 22] = [
    &ARTS,
    &TECHNIQUE,
    &FORM,
    &REQUISITES,
    &RANGE,
    &DURATION,
    &TARGET,
    &KIND,
    &DESIGN,
    &BASE,
    &LEVEL,
    &common::CASTING_TIME,
    &CASTING,
    &AURA,
    &VIS,
    &BOTCH_DICE,
    &PARTICIPANTS,
    &RESISTANCE,
    &ARCANE_CONNECTION,
    &SYMPATHY,
    &FAILURE,
    &BOTCH,
];

/// What may stand on the line of statistics.
const STATISTIC: Label = Label { shares_line: true, closed_by: Some(&KIND), ..Label::ONE };

/// The five Techniques, then the ten Forms.
const ART_NAMES: &[&str] = &{
    let mut names = [""; 15];
    let mut at = 0;
    while at < names.len() {
        names[at] = words::ARTS[at].name;
        at += 1;
    }
    names
};

pub static ARTS: Label = Label {
    name: "Arts",
    also: "technique and form | TeFo",
    help: "One Technique and one Form, in full or as two letters each. Requisites go in brackets.",
    example: "Cr(Re)Ig",
    keywords: ART_NAMES,
    ..STATISTIC
};

pub static TECHNIQUE: Label = Label {
    name: "Technique",
    help: "The main Technique by itself. With `Form`, it stands in for `Arts`.",
    example: "Creo",
    keywords: ART_NAMES.split_at(5).0,
    ..STATISTIC
};

pub static FORM: Label = Label {
    name: "Form",
    help: "The main Form by itself. With `Technique`, it stands in for `Arts`.",
    example: "Ignem",
    keywords: ART_NAMES.split_at(5).1,
    ..STATISTIC
};

pub static REQUISITES: Label = Label {
    name: "Requisites",
    also: "req",
    is_list: true,
    help: "More Arts that the spell needs. The caster uses the lowest Technique and the lowest Form.",
    example: "Rego, Terram",
    keywords: ART_NAMES,
    ..STATISTIC
};

pub static RANGE: Label = Label {
    name: "Range",
    also: "R",
    help: "Personal, Touch or Eye (+1), Voice (+2), Sight (+3) or Arcane Connection (+4). It may share a line with \
           the duration and the target: `R: Voice, D: Mom, T: Ind`.",
    example: "Voice",
    keywords: &["Personal", "Touch", "Eye", "Voice", "Sight", "Arcane Connection"],
    ..STATISTIC
};

pub static DURATION: Label = Label {
    name: "Duration",
    also: "D | dur",
    help: "Momentary, Concentration or Diameter (+1), Sun or Ring (+2), Moon (+3) or Year (+4).",
    example: "Sun",
    keywords: &["Momentary", "Concentration", "Diameter", "Sun", "Ring", "Moon", "Year"],
    ..STATISTIC
};

pub static TARGET: Label = Label {
    name: "Target",
    also: "T",
    help: "Individual or Circle, Part (+1), Group or Room (+2), Structure (+3) or Boundary (+4). Or a sense: Taste, \
           Touch (+1), Smell (+2), Hearing (+3) or Vision (+4).",
    example: "Individual",
    keywords: &[
        "Individual",
        "Circle",
        "Part",
        "Group",
        "Room",
        "Structure",
        "Boundary",
        "Taste",
        "Touch",
        "Smell",
        "Hearing",
        "Vision",
    ],
    ..STATISTIC
};

pub static KIND: Label = Label {
    name: "Kind",
    also: "type | spell type",
    help: "`ritual` or `formulaic`. A `Ritual:` heading says the same, and so does `, Ritual` after the target.",
    example: "ritual",
    keywords: &["ritual", "formulaic"],
    ..Label::ONE
};

pub static DESIGN: Label = Label {
    name: "Design",
    also: "design line | calculation | level calculation",
    help: "The base level and the magnitudes added to it, as the books print them. In brackets on a line of its own, \
           it needs no label.",
    example: "Base 10, +2 Voice",
    keywords: &["Base", "Special", "Unique", "Mercurian"],
    stands_in_brackets: true,
    topic: "difficulty",
    ..Label::ONE
};

pub static BASE: Label = Label {
    name: "Base",
    also: "base level | base effect | guideline",
    help: "The guideline's level, in place of a `Design`. The range, duration and target are priced for you, and \
           other terms may follow: `4, +1 size`.",
    example: "10",
    ..Label::ONE
};

pub static LEVEL: Label = Label {
    name: "Level",
    also: "spell level | lvl | final level",
    help: "The spell's level, to be checked against its design. Without a design it is taken as given. `Gen` marks \
           a General spell.",
    example: "20",
    keywords: &["Gen", "General"],
    total: Some(Total { from: &[&DESIGN, &BASE], alone: Some(&LEVEL), is_adjusted: |_| false }),
    ..STATISTIC
};

pub static CASTING: Label = Label {
    name: "Casting",
    also: "circumstances | situation | manner",
    help: "`stress` (the default) or `calm`. For a formulaic spell, also `loud voice` (+1), `quiet voice` (-5) or \
           `silent` (-10), and `exaggerated gestures` (+1), `subtle gestures` (-2) or `no gestures` (-5).",
    example: "calm, loud voice",
    keywords: &[
        "calm",
        "stress",
        "loud voice",
        "quiet voice",
        "silent",
        "exaggerated gestures",
        "subtle gestures",
        "no gestures",
    ],
    ..Label::LIST
};

pub static AURA: Label = Label {
    name: "Aura",
    help: "`Magic`, `Faerie`, `Infernal` or `Divine`, and its strength. Add `regio` if it is one.",
    example: "Magic 3",
    keywords: &["Magic", "Faerie", "Infernal", "Divine", "regio"],
    ..Label::ONE
};

pub static VIS: Label = Label {
    name: "Vis",
    also: "raw vis | vis spent | pawns",
    help: "All the pawns spent, by Art. Each one beyond a ritual's cost adds 2 to the score. The default is just the \
           cost.",
    example: "4 Creo, 4 Corpus",
    topic: "offering",
    ..Label::LIST
};

pub static BOTCH_DICE: Label = Label {
    name: "Botch dice",
    also: "extra botch dice | botch die",
    help: "Botch dice that the storyguide adds or takes away, then why.",
    example: "+2, a storm",
    ..Label::LIST
};

pub static PARTICIPANTS: Label = Label {
    name: "Participants",
    also: "helpers | other magi",
    kind: Kind::Creatures,
    help: "The magi who join the caster, each with the level of any `Communion` or `Vigil` that they have cast.",
    example: "Marcus, Vigil 35",
    topic: HELPERS,
    ..Label::LIST
};

pub static RESISTANCE: Label = Label {
    name: "Resistance",
    also: "magic resistance | MR",
    help: "The target's Magic Resistance, which the penetration must exceed. Without it, the target has none.",
    example: "10",
    ..Label::ONE
};

pub static ARCANE_CONNECTION: Label = Label {
    name: "Arcane connection",
    also: "connection",
    help: "What a connection to the target adds to the Penetration multiplier, 1 to 4, then what it is.",
    example: "2, a shed scale",
    ..Label::ONE
};

pub static SYMPATHY: Label = Label {
    name: "Sympathy",
    also: "sympathetic connection | sympathetic link",
    help: "What a sympathetic link adds to the Penetration multiplier, 1 or 2, then what it is. It needs an `Arcane \
           connection`.",
    example: "1, its nickname",
    ..Label::LIST
};

pub static FAILURE: Label = Label {
    name: "Failure",
    also: "on failure | if it fails",
    kind: Kind::Prose,
    help: "What to read out when the total falls more than 10 short.",
    example: "The embers die in her palm.",
    ..Label::LIST
};

pub static BOTCH: Label = Label {
    name: "Botch",
    also: "on a botch | on botch | if botched",
    kind: Kind::Prose,
    help: "What to read out on a botch.",
    example: "Every hearth in the village roars up.",
    topic: "failure",
    ..Label::LIST
};

pub static GUIDES: [Guide; 1] = [Guide {
    label: &DESIGN,
    text: "Levels run 1, 2, 3, 4, 5, 10, 15, 20 and so on, and each magnitude moves the base one rung. A term starts \
           with a signed number: `+1 Touch`, `+2 size`, `-1 for a flaw`. `+5 levels` adds levels in place of rungs. \
           Other words, and all that is in inner brackets, are remarks. A ritual is at least level 20.",
    ladder: &[],
}];
