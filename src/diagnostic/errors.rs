//! The errors that any script can have. A system's own errors, and all warnings, stand beside their checks.

use super::{Code, Diagnostic, Example, Severity::Error, Span};

pub static ALL: [&Code; 17] = [
    &UNKNOWN_LABEL,
    &WRONG_SYSTEM,
    &UNREADABLE_LINE,
    &MISSING_LABEL,
    &DUPLICATE_LABEL,
    &BAD_VALUE,
    &OUT_OF_RANGE,
    &AMBIGUOUS_COUNT,
    &UNKNOWN_NAME,
    &DUPLICATE_NAME,
    &CIRCULAR_BASE,
    &MISSING_STAT,
    &CONFLICTING_STAT,
    &MERGE_CONFLICT,
    &NOT_TEXT,
    &TOO_LARGE,
    &super::journal::NEWER_JOURNAL,
];

pub static UNKNOWN_LABEL: Code = Code {
    name: "unknown-label",
    severity: Error,
    summary: "A line starts with a label that Rite doesn't know.",
    advice: "Skipping the line could change the figures without your knowing. Use the label that is suggested, or \
             keep free text under `Note`. `rite check --fix` mends a slip that is close to just one label.",
    example: Some(Example {
        script: "Ritual: Bridge of Mist\nSystem: heartbreaker\nLabor: a party, an encounter\nPreperations: an hour\n",
        mend: ("Preperations", "Preparations"),
    }),
};

pub static WRONG_SYSTEM: Code = Code {
    name: "wrong-system",
    severity: Error,
    summary: "A label or house rule belongs to another system.",
    advice: "This ritual's rules have no use for the line. Write what its own system has instead, or change `System`.",
    example: Some(Example {
        script: "Spell: Call the Rain\nSystem: five by five\nBase DN: 8\nSacrifice: a goat, 1 HD\n",
        mend: ("Sacrifice: a goat, 1 HD", "Material: 2, a goat"),
    }),
};

pub static UNREADABLE_LINE: Code = Code {
    name: "unreadable-line",
    severity: Error,
    summary: "A line is not a field, a bullet or prose, or stands outside any entry.",
    advice: "Every line is `Label: value`, a `- bullet` under a label, prose indented under its label, or a \
             `# comment`. Fields belong under a heading such as `Ritual: name`.",
    example: Some(Example {
        script: "Spell: Warm the Boxcar\nSystem: five by five\nBase DN 6\n",
        mend: ("DN 6", "DN: 6"),
    }),
};

pub static MISSING_LABEL: Code = Code {
    name: "missing-label",
    severity: Error,
    summary: "A ritual lacks a line that its figures depend on.",
    advice: "Add the line that the message names. A ritual with no `Caster` is a sound design, and needs one only to \
             be cast: `--with \"Caster: …\"` lends it one.",
    example: Some(Example {
        script: "Ritual: Bridge of Mist\nSystem: heartbreaker\n",
        mend: ("heartbreaker\n", "heartbreaker\nLabor: a party, an encounter\n"),
    }),
};

pub static DUPLICATE_LABEL: Code = Code {
    name: "duplicate-label",
    severity: Error,
    summary: "A label that takes one value is given twice.",
    advice: "Only you know which is meant. Keep that one and delete the other.",
    example: Some(Example {
        script: "Ritual: Ward the Door\nSystem: heartbreaker\nBase power: 2\nLasts: one night\nLasts: until the new moon\n",
        mend: ("Lasts: one night\n", ""),
    }),
};

pub static BAD_VALUE: Code = Code {
    name: "bad-value",
    severity: Error,
    summary: "A value, or a part of one, can't be read.",
    advice: "The message shows the words that weren't understood, and a form that would be. `rite explain LABEL` \
             says what a label takes.",
    example: Some(Example {
        script: "Spell: Warm the Boxcar\nSystem: five by five\nBase DN: 6\nMaterial: 3 black candles\n",
        mend: ("3 black candles", "2, three black candles"),
    }),
};

pub static OUT_OF_RANGE: Code = Code {
    name: "out-of-range",
    severity: Error,
    summary: "A number is outside what the rules allow.",
    advice: "Ratings go from 0 to 5, hit points can't be negative, and a group has at least one member.",
    example: Some(Example {
        script: "Spell: Call the Rain\nSystem: five by five\nFactors: 2, 7, 1, 3, 1\n",
        mend: ("7", "5"),
    }),
};

pub static AMBIGUOUS_COUNT: Code = Code {
    name: "ambiguous-count",
    severity: Error,
    summary: "It isn't clear how many creatures are meant.",
    advice: "A wrong head count would give a wrong cost. Put the count first, in figures, and add `each` after a \
             group's stats. A name that only looks like a count goes in double quotes: `\"Three Finger Pete\"`.",
    example: Some(Example {
        script: "Ritual: Sleep\nSystem: heartbreaker\nBase power: 1\nTargets: several goblins, 1 HD each\n",
        mend: ("several", "4"),
    }),
};

pub static UNKNOWN_NAME: Code = Code {
    name: "unknown-name",
    severity: Error,
    summary: "`Based on` names a ritual that isn't there.",
    advice: "The base must be in the same file or, in a campaign, in any of the campaign's scripts.",
    example: Some(Example {
        script: "Ritual: Lesser Ward\nSystem: heartbreaker\nBase power: 3\n\nRitual: Greater Ward\nBased on: Leser Ward\n",
        mend: ("Leser", "Lesser"),
    }),
};

pub static DUPLICATE_NAME: Code = Code {
    name: "duplicate-name",
    severity: Error,
    summary: "Two rituals or two characters share a name, or someone is in one ritual twice.",
    advice: "Names are how rituals, rolls and the journal refer to things, so each must be one of a kind. Rename or \
             remove one.",
    example: Some(Example {
        script: "Character: Brom, level 3 fighter, 24 HP\nCharacter: Brom, level 1 thief, 4 HP\n",
        mend: ("Brom, level 1", "Young Brom, level 1"),
    }),
};

pub static CIRCULAR_BASE: Code = Code {
    name: "circular-base",
    severity: Error,
    summary: "Following `Based on` leads back to where it started.",
    advice: "One ritual in the ring has to stand by itself. Remove its `Based on` line.",
    example: Some(Example {
        script: "Ritual: Ebb\nSystem: heartbreaker\nBase power: 3\nBased on: Flow\n\nRitual: Flow\nBased on: Ebb\n",
        mend: ("Based on: Flow\n", ""),
    }),
};

pub static MISSING_STAT: Code = Code {
    name: "missing-stat",
    severity: Error,
    summary: "A creature lacks a stat that this ritual needs.",
    advice: "Add the stat after the creature's name, or to its `Character` entry. If the name was meant to be one \
             from the roster, check its spelling.",
    example: Some(Example {
        script: "Ritual: Bridge of Mist\nSystem: heartbreaker\nCaster: Maren, level 4\nBase power: 6\n",
        mend: ("level 4", "level 4, Wisdom 14"),
    }),
};

pub static CONFLICTING_STAT: Code = Code {
    name: "conflicting-stat",
    severity: Error,
    summary: "A ritual gives a character another figure than the roster does.",
    advice: "Stats live in the roster, so that a level-up reaches every ritual. `rite check --fix` removes the figure \
             from the ritual. To try another figure once, use `--with`.",
    example: Some(Example {
        script: "Character: Maren, level 5 cleric, Wisdom 14\n\nRitual: Bridge of Mist\nSystem: heartbreaker\n\
                 Caster: Maren, level 4\nBase power: 6\n",
        mend: ("Maren, level 4", "Maren"),
    }),
};

pub static MERGE_CONFLICT: Code = Code {
    name: "merge-conflict",
    severity: Error,
    summary: "Git has left two versions of these lines for you to choose between.",
    advice: "Keep the lines you want, and delete the others and git's three marker lines.",
    example: Some(Example {
        script: "Ritual: Bridge of Mist\nSystem: heartbreaker\n<<<<<<< HEAD\nBase power: 3\n=======\nBase power: 4\n>>>>>>> tuesday\n",
        mend: ("<<<<<<< HEAD\nBase power: 3\n=======\nBase power: 4\n>>>>>>> tuesday\n", "Base power: 4\n"),
    }),
};

pub static NOT_TEXT: Code = Code {
    name: "not-text",
    severity: Error,
    summary: "A file isn't plain text in an encoding that Rite reads.",
    advice: "Rite reads UTF-8, and UTF-16 with a byte-order mark. Open the file in your editor and save it as UTF-8. \
             Until then it is never rewritten.",
    example: None,
};

pub static TOO_LARGE: Code = Code {
    name: "too-large",
    severity: Error,
    summary: "Something is past one of Rite's limits.",
    advice: "A script holds up to 16 MB (the journal 64 MB) and a line 64 KB. Numbers go up to 1,000,000, a ritual \
             has up to 100,000 creatures, a roll up to 100 dice of up to 100 sides, and a chain of `Based on` up to \
             32 links. The rituals of a campaign inherit up to 32 MB or two million lines in all. \
             A roster has up to a million characters. Checking stops after about 200,000 mistakes.",
    example: Some(Example {
        script: "Ritual: Turn the Tide\nSystem: heartbreaker\nBase power: 8\nTargets: 900,000 goblins, 1 HD each\n",
        mend: ("900,000 goblins, 1 HD each", "900,000 HD"),
    }),
};

/// Where checking stopped, at [`MISTAKES`](super::limits::MISTAKES).
pub fn too_many_mistakes(span: Span) -> Diagnostic {
    let problem = TOO_LARGE.at(span, "There are too many mistakes, so I stopped checking here");
    problem.help("Mend the first ones and check again. If this isn't a script, move it or rename it.")
}
