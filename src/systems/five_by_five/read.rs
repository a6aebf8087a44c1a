//! From a spell's fields to its figures.

use std::sync::LazyLock;

use super::backlash::Backlash;
use super::degree::AtDegree;
use super::difficulty::Difficulty;
use super::distraction;
use super::duration::Duration;
use super::item::Makes;
use super::labels::{AT_DEGREE, BACKLASH, CIRCUMSTANCES, DISTRACTIONS, MAKES, NATURE, RESISTED_WITH};
use super::rulings::{STRANGE_HALVES, TIES_SUCCEED};
use super::spell::Spell;
use super::target::{Resistance, Target};
use super::words::{JOB, NERVE};
use crate::rules::Design;
use crate::script::creature::Creature;
use crate::script::values::{Keyword, Lasts};
use crate::script::{Label, Reader, common};
use crate::syntax::Lexicon;
use crate::words::keys;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Fact {
    InCombat,
    Improvised,
    SettingEstablished,
    Harmful,
    Strange,
}

static CIRCUMSTANCE_WORDS: LazyLock<Lexicon<(Fact, bool)>> = LazyLock::new(|| {
    Lexicon::new([
        ("in combat | combat | during combat | in a fight | in battle", (Fact::InCombat, true)),
        ("improvised | on the fly | off the cuff | unprepared | not prepared", (Fact::Improvised, true)),
        ("setting established | established setting | setting already established", (Fact::SettingEstablished, true)),
        ("out of combat | outside combat | not in combat", (Fact::InCombat, false)),
        ("prepared | prepared in advance | in advance", (Fact::Improvised, false)),
    ])
});

static NATURE_WORDS: LazyLock<Lexicon<(Fact, bool)>> = LazyLock::new(|| {
    Lexicon::new([
        ("harmful | hurts | attack", (Fact::Harmful, true)),
        ("strange | bizarre | weird", (Fact::Strange, true)),
        ("harmless | beneficial | not harmful", (Fact::Harmful, false)),
        ("everyday | not strange", (Fact::Strange, false)),
    ])
});

pub fn read<'a>(reader: &mut Reader<'_, 'a>) -> Option<Box<dyn Design + 'a>> {
    let sheet = reader.sheet;
    let errors = reader.errors();
    let mut said = facts(reader, &NATURE, &NATURE_WORDS);
    let is_nature_unknown = reader.errors() > errors || sheet.is_excused(&NATURE);
    said.extend(facts(reader, &CIRCUMSTANCES, &CIRCUMSTANCE_WORDS));
    let is = |fact: Fact| said.iter().any(|keyword| keyword.meaning == (fact, true));

    let caster = reader.caster();
    let difficulty = Difficulty::read(reader, !is(Fact::Improvised) || is(Fact::SettingEstablished));
    let resistance = reader.one(&RESISTED_WITH, |field| Resistance::read(field.value));
    let halves_resistance = is(Fact::Strange) && sheet.has_rule(&STRANGE_HALVES);
    let targets = Target::read_all(reader, resistance, halves_resistance);
    let duration = reader.one(&common::LASTS, |field| Duration::read(field.value));
    let mut distractions = reader.each(&DISTRACTIONS, distraction::read);
    if !matches!(duration, Some(Duration::Set(Lasts::Concentrating))) {
        distractions.clear();
    }
    if let Some(caster) = &caster {
        require_stats(caster, !distractions.is_empty(), reader);
    }
    let spell = Spell {
        caster,
        difficulty,
        modifiers: reader.modifiers(),
        in_combat: is(Fact::InCombat),
        is_harmful: is(Fact::Harmful),
        halves_resistance,
        ties_succeed: sheet.has_rule(&TIES_SUCCEED),
        resistance,
        targets,
        duration,
        distractions,
        degrees: reader.each(&AT_DEGREE, AtDegree::read),
        backlash: reader.one(&BACKLASH, |field| Backlash::read(field, is(Fact::Harmful) || is_nature_unknown)),
        makes: reader.one(&MAKES, |field| Makes::read(field.value)),
    };
    reader.is_sound().then(|| Box::new(spell) as Box<dyn Design>)
}

pub fn require_stats(caster: &Creature<'_>, is_distracted: bool, reader: &mut Reader<'_, '_>) {
    reader.require(caster, &[&JOB, &NERVE][..if is_distracted { 2 } else { 1 }], "to cast this");
}

fn facts(
    reader: &mut Reader<'_, '_>,
    label: &'static Label,
    words: &LazyLock<Lexicon<(Fact, bool)>>,
) -> Vec<Keyword<(Fact, bool)>> {
    reader.agreeing_keywords(label, words, keys!["but", "cast", "very"], |(fact, _)| fact)
}
