//! The labels that belong to no one system.

use super::{Kind, Label, Total};

pub static HEADINGS: [&Label; 4] = [&RITUAL, &SPELL, &CHARACTER, &CAMPAIGN];

pub static OF_RITUALS: [&Label; 14] = [
    &SYSTEM, &BASED_ON, &CASTER, &BONUS, &PENALTY, &LASTS, &INTENT, &EFFECT, &NOTE, &AUDIENCE, &TAGS, &RULE, &ALLOW,
    &CHANCE,
];

pub static OF_CHARACTERS: [&Label; 4] = [&CHARACTER, &NOTE, &AUDIENCE, &FORMERLY];

pub static OF_CAMPAIGNS: [&Label; 6] = [&SYSTEM, &RULE, &ALLOW, &AUDIENCE, &HEALING, &NOTE];

pub static RITUAL: Label = Label {
    name: "Ritual",
    also: "ritual name | rite",
    help: "Starts a ritual, and names it.",
    example: "Ward the Village",
    ..Label::ONE
};

pub static SPELL: Label = Label {
    name: "Spell",
    also: "spell name",
    help: "Starts a spell, and names it. Where a system doesn't tell the two apart, it is the same as `Ritual`.",
    example: "Find Supper",
    ..Label::ONE
};

pub static CHARACTER: Label = Label {
    name: "Character",
    also: "pc | npc | roster",
    kind: Kind::Creature,
    help: "Adds someone to the roster, so that rituals need only the name. With a count, it is a band.",
    example: "Brom, level 3 fighter, 24 HP",
    ..Label::LIST
};

pub static CAMPAIGN: Label = Label {
    name: "Campaign",
    help: "Starts the defaults for every ritual in the campaign, or in this file if it stands alone.",
    example: "The Mill Stream",
    ..Label::ONE
};

pub static SYSTEM: Label = Label {
    name: "System",
    also: "sys | magic system | ruleset | game | game system",
    help: "Whose rules the ritual follows. Needed, unless the campaign or the base gives it.",
    example: "heartbreaker",
    ..Label::ONE
};

pub static BASED_ON: Label = Label {
    name: "Based on",
    also: "variant of | same as",
    help: "Takes every field of another ritual. A label given here replaces that label's values, and an empty one \
           removes them.",
    example: "Lesser Ward",
    ..Label::ONE
};

pub static CASTER: Label = Label {
    name: "Caster",
    also: "cast by | spellcaster | ritualist | led by | leader | lead caster | hobomancer | magus",
    kind: Kind::Creature,
    help: "Who casts it: a name from the roster, or a name and stats. Without one the ritual is a design, which can \
           be checked but not cast.",
    example: "Sister Maren",
    ..Label::ONE
};

pub static BONUS: Label = Label {
    name: "Bonus",
    also: "bonuses",
    help: "A number, then why. It makes the casting roll easier.",
    example: "1, a holy day",
    ..Label::LIST
};

pub static PENALTY: Label = Label {
    name: "Penalty",
    also: "penalties",
    help: "A number, then why. It makes the casting roll harder, whatever its sign.",
    example: "2, hands tied",
    ..Label::LIST
};

pub static LASTS: Label = Label {
    name: "Lasts",
    also: "lasts for | lasting | how long",
    help: "How long the effect lasts: `instant`, `permanent`, a time, `until …`, or a block of play that the GM ends.",
    example: "8 hours",
    keywords: &["instant", "permanent", "until"],
    topic: "duration",
    ..Label::ONE
};

pub static INTENT: Label = Label {
    name: "Intent",
    also: "intention | goal | purpose | aim | description | desc",
    kind: Kind::Prose,
    help: "What the caster wants to happen.",
    example: "No goblin crosses the mill stream before dawn.",
    ..Label::LIST
};

pub static EFFECT: Label = Label {
    name: "Effect",
    also: "on success | success | result | what it does",
    kind: Kind::Prose,
    help: "What to read out on a success.",
    example: "The stream glows like a drawn blade.",
    ..Label::LIST
};

pub static NOTE: Label = Label {
    name: "Note",
    also: "secret | gm note | dm note | comment",
    kind: Kind::Prose,
    help: "Prose for the GM alone. It is never in a players' handout.",
    example: "The miller is a goblin in a hat.",
    ..Label::LIST
};

pub static AUDIENCE: Label = Label {
    name: "Audience",
    help: "`GM` (the default) or `players`: whether the players' handouts have it. A base can hide a ritual, but \
           never show it.",
    example: "players",
    keywords: &["GM", "players"],
    ..Label::ONE
};

pub static TAGS: Label = Label {
    name: "Tags",
    also: "keywords",
    help: "Words for listing and search, parted by commas.",
    example: "ward, village",
    ..Label::LIST
};

pub static RULE: Label = Label {
    name: "Rule",
    also: "house rule | optional rule",
    help: "House rules in force. They add up, from campaign to base to ritual.",
    example: "ties succeed",
    ..Label::LIST
};

pub static ALLOW: Label = Label {
    name: "Allow",
    help: "Codes of warnings to silence here. They add up as house rules do. Errors can't be silenced.",
    example: "stale-total",
    ..Label::LIST
};

pub static CHANCE: Label = Label {
    name: "Chance",
    also: "chance of success | success chance | odds",
    help: "The chance of success, to be checked: `75%`, or `at least 60%`.",
    example: "at least 60%",
    keywords: &["at least"],
    total: Some(Total::CHECKED),
    ..Label::ONE
};

/// For the systems that list it among their own.
pub static CASTING_TIME: Label = Label {
    name: "Casting time",
    also: "cast time | time to cast | time | takes",
    help: "How long the casting takes, to be checked.",
    example: "1 hour",
    total: Some(Total::CHECKED),
    ..Label::ONE
};

pub static FORMERLY: Label = Label {
    name: "Formerly",
    also: "formerly known as | old name",
    help: "A name that this character had before. The journal's past under it carries over.",
    example: "Young Brom",
    ..Label::LIST
};

pub static HEALING: Label = Label {
    name: "Healing",
    help: "How many HP come back for each full day of rest. The default is 1.",
    example: "2 HP a day",
    ..Label::ONE
};
