//! What the planner may change: calm, voice and gestures, and extra vis.

use super::labels::VIS;
use super::manner::Manner;
use super::procedure::{LOWEST_MARGIN, Rules, Throw};
use super::ready::Ready;
use crate::diagnostic::limits;
use crate::dice::Fraction;
use crate::procedure;
use crate::rules::{Castable, Design, Lever};
use crate::syntax::Value;
use crate::words::phrasing::{capitalized, counted};
use crate::words::{Key, keys};

/// More extra pawns than this are not tried.
const MOST_PAWNS: i64 = 50;

const OF_VOICE: &[Key] = keys!["voice", "words", "loud", "quiet", "quietly", "silent", "silently", "silence", "gagged"];
const OF_GESTURES: &[Key] = keys!["gesture", "gestures", "gesturing", "hands", "subtle", "exaggerated", "motionless"];

/// The voice and gestures that help most. One that a `Bonus` or `Penalty` speaks of is left as it is.
fn showiest(ready: &Ready<'_, '_>) -> Manner {
    let reasons = || ready.spell.modifiers.iter().flat_map(|modifier| Value::of_file(0, modifier.reason).words());
    let raised = |now: i64, words: &[Key]| {
        if ready.spell.is_ritual || reasons().any(|word| words.contains(&Key::of(word.text))) { now } else { 1 }
    };
    let Manner { voice, gestures, is_calm } = ready.manner;
    Manner { voice: raised(voice, OF_VOICE), gestures: raised(gestures, OF_GESTURES), is_calm }
}

fn lever(now: &Ready<'_, '_>, tried: &Ready<'_, '_>) -> Lever {
    let (before, after, added) = (now.manner, tried.manner, tried.vis.total() - now.vis.total());
    let calm = (after.is_calm != before.is_calm).then(|| "cast it calmly".to_owned());
    let show = match (after.voice != before.voice, after.gestures != before.gestures) {
        (true, true) => Some("use a loud voice and exaggerated gestures".to_owned()),
        (true, false) => Some("use a loud voice".to_owned()),
        (false, true) => Some("use exaggerated gestures".to_owned()),
        (false, false) => None,
    };
    let mut words: Vec<String> = calm.into_iter().chain(show).collect();
    let mut with: Vec<String> = (after != before).then(|| after.line()).into_iter().collect();
    // Calm takes a quiet moment, and a show gives up discretion.
    let given_up = words.len() as i64;
    if added > 0 {
        words.push(format!("spend {} of vis", counted(added, "more pawn")));
        with.push(format!("{}: {}", VIS.name, tried.vis.words(&now.spell.arts)));
    }
    Lever { with, words, given_up, added, time: now.spell.casting_time(), chance: tried.chance() }
}

pub fn all(ready: &Ready<'_, '_>) -> Vec<Lever> {
    let (arts, showy) = (&ready.spell.arts, showiest(ready));
    let mut manners = vec![ready.manner];
    for manner in [showy, Manner { is_calm: true, ..ready.manner }, Manner { is_calm: true, ..showy }] {
        let is_idle_calm = manner.is_calm != ready.manner.is_calm && !Ready { manner, ..*ready }.is_safe();
        if !is_idle_calm && !manners.contains(&manner) {
            manners.push(manner);
        }
    }
    let mut levers: Vec<Lever> = Vec::new();
    for manner in manners {
        let mut best: Option<Fraction> = None;
        for pawns in 0..=ready.vis.room(arts, ready.caster).min(MOST_PAWNS) {
            let tried = Ready { manner, vis: ready.vis.plus(pawns, arts, ready.caster), ..*ready };
            if tried.botch_dice() > i64::from(limits::DICE) {
                break;
            }
            let lever = lever(ready, &tried);
            // Once even a 0 casts it, more vis only adds botch dice.
            let is_enough = tried.rules().is_cast(Throw { value: 0, zeros: 0 });
            if best.as_ref().is_none_or(|best| lever.chance > *best) {
                best = Some(lever.chance.clone());
                levers.push(lever);
            }
            if is_enough {
                break;
            }
        }
    }
    levers
}

/// Only a simple die can be hopeless.
pub fn why_hopeless(ready: &Ready<'_, '_>) -> (String, String) {
    let rules = ready.rules();
    let short = LOWEST_MARGIN - rules.margin(Throw { value: 10, zeros: 0 });
    let chance = procedure::chance(&Rules { score: rules.score + short, ..rules }).percent();
    let name = ready.caster.clipped_name();
    (
        format!(
            "{name} can't come within 10 of level {} with a score of {} and a simple die",
            rules.level, rules.score
        ),
        format!(
            "{} of score would give a chance of {chance}, and each extra pawn of vis adds 2. The score is {}.",
            capitalized(&counted(short, "more point")),
            ready.score_sum()
        ),
    )
}

pub fn ceiling(ready: &Ready<'_, '_>) -> String {
    let room = ready.vis.room(&ready.spell.arts, ready.caster);
    let name = ready.caster.clipped_name();
    let vis = match room {
        ..=0 => format!("{name} can use no more vis"),
        _ => format!("No amount of vis up to {} gets there", counted(room.min(MOST_PAWNS), "more pawn")),
    };
    let can_be_safe = Ready { manner: Manner { is_calm: true, ..ready.manner }, ..*ready }.is_safe();
    let botch = if can_be_safe { "" } else { ", and without Mastery even a calm ritual can botch" };
    format!("{vis}{botch}.")
}
