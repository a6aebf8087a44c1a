//! The words of a creature's line.

use crate::rules::{Gauge, Recovery};
use crate::script::creature::{HP, Mark, Stat, StatKind, Takes, Vocabulary};

pub const VOCABULARY: Vocabulary = Vocabulary {
    stats: &[&JOB, &SKILL, &BODY, &BRAIN, &NERVE, &HP, &YUM_YUMS, &OTHER_WORDS],
    marks: &[&WILLING, &UNWILLING, &RESISTS, &COUNTERS, &SPELLCASTER],
    classes: &[],
    idle: "NPC | PC",
};

pub static JOB: Stat =
    Stat { name: "Job", spellings: "Job | hobomancer | hobomancy | J", kind: StatKind::Trade, example: "Job 13" };
pub static SKILL: Stat = Stat { name: "Skill", spellings: "Skill", kind: StatKind::Trade, example: "Skill +2" };
pub static BODY: Stat = Stat { name: "Body", spellings: "Body | bod", kind: StatKind::Count, example: "Body 11" };
pub static BRAIN: Stat = Stat { name: "Brain", spellings: "Brain | brn", kind: StatKind::Count, example: "Brain 11" };
pub static NERVE: Stat =
    Stat { name: "Nerve", spellings: "Nerve | nrv | N", kind: StatKind::Count, example: "Nerve 11" };

static YUM_YUMS: Stat =
    Stat { name: "Yum Yums", spellings: "Yum Yums | Yum Yum | YY", kind: StatKind::Unused, example: "Yum Yums 3" };

static OTHER_WORDS: Stat = Stat {
    name: "Gimmick",
    spellings: "Gimmick | Weakness | tag line | dumb fact | WWPHITM",
    kind: StatKind::UnusedWords,
    example: "Gimmick: Strong as an Ox (12)",
};

pub static BRAIN_GAUGE: Gauge =
    Gauge { stat: &BRAIN, key: "brain", rises: false, down_at: None, recovery: Recovery::Daily };
pub static NERVE_GAUGE: Gauge =
    Gauge { stat: &NERVE, key: "nerve", rises: false, down_at: None, recovery: Recovery::Daily };

pub static WILLING: Mark = Mark {
    name: "willing",
    spellings: "willing | not resisting | doesn't resist | don't resist | does not resist | do not resist | won't resist | \
                no resistance",
    takes: Takes::Nothing,
    is_lasting: false,
};

/// It rolls only if it also `resists`, or the spell has `Resisted with`.
pub static UNWILLING: Mark =
    Mark { name: "unwilling", spellings: "unwilling | not willing", takes: Takes::Nothing, is_lasting: false };

pub static RESISTS: Mark = Mark {
    name: "resists",
    spellings: "resists | resist | resisting | resisted | resistance | dodges | dodge | dodging | rolls | rolling | defends",
    takes: Takes::Stat(&[&BODY, &BRAIN, &NERVE, &JOB]),
    is_lasting: false,
};

pub static COUNTERS: Mark = Mark {
    name: "counters",
    spellings: "counters | counter | countering | counters the spell | counter the spell | counterspells",
    takes: Takes::Stat(&[&JOB]),
    is_lasting: false,
};

pub static SPELLCASTER: Mark =
    Mark { name: "spellcaster", spellings: "spellcaster | spell caster", takes: Takes::Nothing, is_lasting: true };
