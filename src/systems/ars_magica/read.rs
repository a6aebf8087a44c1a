//! From a spell's fields to its figures.

use super::arts::Arts;
use super::aura::Aura;
use super::communion;
use super::labels::{AURA, BOTCH_DICE, KIND, PARTICIPANTS};
use super::manner::Manner;
use super::parameter::{Parameter, check_remark};
use super::penetration::Penetration;
use super::pricing::Draft;
use super::spell::{Spell, vis_cost};
use super::vis::Vis;
use super::words::{FATIGUE, UNCONSCIOUS, figure};
use crate::diagnostic::errors::{BAD_VALUE, MISSING_LABEL, OUT_OF_RANGE, TOO_LARGE};
use crate::diagnostic::{Read, limits};
use crate::rules::Design;
use crate::script::creature::Creature;
use crate::script::values::Reasoned;
use crate::script::{Field, Modifier, Reader, Sheet, common};
use crate::words::keys;

pub fn read<'a>(reader: &mut Reader<'_, 'a>) -> Option<Box<dyn Design + 'a>> {
    let sheet = reader.sheet;
    let is_ritual = reader.one(&KIND, |field| says_ritual(sheet, field)).unwrap_or(*sheet.heading == common::RITUAL);
    let (arts, parameters, draft) = (Arts::read(reader), Parameter::read_all(reader), Draft::read(reader, is_ritual));
    let (mut caster, participants) = (reader.caster(), reader.creatures(&PARTICIPANTS));
    participants.iter().for_each(|magus| reader.require_able(magus));
    caster.iter().chain(&participants).for_each(|magus| require_awake(reader, magus));
    // Arts that aren't given are 0, so a misspelt name would be cast at a score of 0.
    if let Some(caster) = caster.as_mut().filter(|caster| reader.is_misnamed(caster)) {
        reader.lacks(caster, "needs some Arts to cast this", &["Creo 10, Ignem 12"]);
        caster.is_broken = true;
    }
    let (manner, penetration) = (Manner::read(reader), Penetration::read(reader));
    let (aura, lasts) = (reader.one(&AURA, |field| Aura::read(field.value)).flatten(), reader.lasts());
    let modifiers = reader.modifiers();
    let extra_botch_dice = reader.each(&BOTCH_DICE, |field| {
        Reasoned::read(field).map(|dice| Modifier { amount: dice.number, reason: dice.reason.text })
    });

    let (arts, parameters) = (arts?, parameters?);
    let level = reader.take(draft?.priced(sheet, &arts, &parameters))?;
    let mut spell = Spell {
        arts,
        parameters,
        level,
        is_ritual,
        caster,
        participants,
        manner,
        aura,
        vis: Vis::default(),
        modifiers,
        extra_botch_dice,
        penetration,
        lasts,
    };
    spell.vis = check_casting(&spell, spell.caster.as_ref(), reader);
    reader.is_sound().then(|| Box::new(spell) as Box<dyn Design>)
}

/// Reports what keeps this caster from casting it, and gives the vis that they would spend.
pub fn check_casting(spell: &Spell<'_>, caster: Option<&Creature<'_>>, reader: &mut Reader<'_, '_>) -> Vis {
    let Spell { arts, level, participants, is_ritual, .. } = spell;
    // A line that couldn't be read may have changed the level, and with it all that follows.
    let total = level.total().filter(|_| reader.sheet.is_whole());
    let sure_caster = caster.filter(|caster| !caster.is_broken && total.is_some());
    let vis = Vis::read(reader, arts, total.map_or(0, |level| vis_cost(level, *is_ritual)), sure_caster);
    if let Some(level) = total {
        communion::check(reader, caster, participants, level, *is_ritual);
    }
    if caster.is_some() && level.total().is_none() {
        let problem = MISSING_LABEL.at(level.span, "A General spell can't be cast until it has a level");
        reader.push(problem.help("Give the level at which the caster learned it, as in `Level: 20`."));
    }
    let ready = caster.and_then(|caster| spell.ready_for(caster, vis));
    if let Some(ready) = ready.filter(|ready| reader.is_sound() && ready.botch_dice() > i64::from(limits::DICE)) {
        let message =
            format!("This casting has {} botch dice, and a roll takes up to {}", ready.botch_dice(), limits::DICE);
        let problem = TOO_LARGE.at(reader.sheet.name.span(), message).note(ready.botch_sum());
        reader.push(problem.help("Use less vis or a weaker aura. Without a caster, the design can still be checked."));
    }
    vis
}

/// Whether it is a ritual, by its `Kind` and its heading. Of the two, the later entry's counts.
fn says_ritual(sheet: &Sheet<'_>, field: &Field<'_>) -> Read<bool> {
    let phrase = field.value.phrase();
    let is_ritual = phrase.kind(0).is(keys!["ritual"]);
    if !is_ritual && !phrase.kind(0).is(keys!["formulaic"]) {
        let problem = BAD_VALUE.at(field.value.span(), format!("I don't know the kind `{}`", field.value.clipped()));
        return problem.help("Write `ritual` or `formulaic`.").fail();
    }
    check_remark(&phrase, 1)?;
    if is_ritual || field.is_what_if || *sheet.heading != common::RITUAL {
        return Ok(is_ritual);
    }
    if sheet.layer_of(field) < sheet.bases.len() {
        return Ok(true);
    }
    let problem = BAD_VALUE.at(field.value.span(), "This says formulaic, but the heading says `Ritual`");
    problem.help("For a formulaic spell, start the entry with `Spell:`.").fail()
}

/// The journal reports those whom it has knocked out. This is for a figure in the script.
pub fn require_awake(reader: &mut Reader<'_, '_>, magus: &Creature<'_>) {
    let is_asleep = magus.out.is_none() && figure(magus, &FATIGUE) >= UNCONSCIOUS;
    if let Some(score) = magus.score(&FATIGUE).filter(|_| is_asleep) {
        let message = format!("`{}` is unconscious with {UNCONSCIOUS} Fatigue levels lost", magus.clipped_name());
        reader.push(OUT_OF_RANGE.at(score.span, message).help("`Fatigue` counts the levels lost. Write 0 to 4."));
    }
}
