//! What the planner may change: more elements, and when those run out, fewer factors.

use super::difficulty::{Difficulty, HIGHEST_RATING, MOST_ELEMENTS, Rating, casting_time};
use super::labels::{BASE_DN, EACH_ELEMENT, ELEMENTS};
use super::procedure::Rules;
use super::ready::Ready;
use crate::diagnostic::Span;
use crate::dice::Fraction;
use crate::procedure::{self, Odds, SUCCESS};
use crate::rules::Lever;
use crate::words::phrasing::{all_of, capitalized, counted, spelt};

/// The elements that count and can be raised, each with its highest rating.
fn raisable<'a>(difficulty: &Difficulty<'a>) -> Vec<(Rating<'a>, i64)> {
    if let Some(whole) = difficulty.elements.iter().find(|element| *element.label == ELEMENTS) {
        return vec![(*whole, MOST_ELEMENTS)];
    }
    let rated = EACH_ELEMENT.iter().map(|&label| {
        let given = difficulty.elements.iter().find(|element| element.label == label);
        given.copied().unwrap_or(Rating { label, points: 0, reason: "", span: Span::default() })
    });
    rated.filter(|element| difficulty.counts(element)).map(|element| (element, HIGHEST_RATING)).collect()
}

fn room(difficulty: &Difficulty<'_>) -> i64 {
    raisable(difficulty).iter().map(|(element, highest)| highest - element.points).sum()
}

/// Moves `points` of the ratings by `step`, one at a time, and gives a line for each rating that moved.
///
/// The lowest is raised first and the highest lowered first, since the ends of a ladder are the hardest to reach.
fn spread(mut ratings: Vec<Rating<'_>>, points: i64, step: i64) -> Vec<String> {
    let before: Vec<i64> = ratings.iter().map(|rating| rating.points).collect();
    for _ in 0..points {
        if let Some(next) = ratings.iter_mut().min_by_key(|rating| rating.points * step) {
            next.points += step;
        }
    }
    let line = |rating: &Rating<'_>| {
        let is_kept =
            step > 0 && !rating.reason.is_empty() && !rating.reason.contains(|letter: char| letter.is_ascii_digit());
        format!(
            "{}: {}{}",
            rating.label.name,
            rating.points,
            if is_kept { format!(", {}", rating.reason) } else { String::new() }
        )
    };
    ratings
        .iter()
        .zip(before)
        .filter(|(rating, before)| rating.points != *before)
        .map(|(rating, _)| line(rating))
        .collect()
}

/// The lever that takes `points` off the DN.
fn lever(ready: &Ready<'_, '_>, points: i64, chance: Fraction) -> Lever {
    let difficulty = &ready.spell.difficulty;
    let (raisable, added) = (raisable(difficulty), points.min(room(difficulty)));
    let given_up = points - added;
    let mut with = spread(raisable.iter().map(|(element, _)| *element).collect(), added, 1);
    let mut words = Vec::new();
    if added > 0 {
        let open = raisable.iter().filter(|(element, highest)| element.points < *highest && *element.label != ELEMENTS);
        let names = all_of(open.map(|(element, _)| element.label.name.to_lowercase()));
        let room =
            if names.is_empty() || given_up > 0 { String::new() } else { format!(" (there is room in {names})") };
        words.push(format!("add {} of elements{room}", counted(added, "point")));
    }
    if given_up > 0 {
        words.push(format!("give up {} of factors", counted(given_up, "point")));
        with.extend(spread(difficulty.factors.clone(), if difficulty.factors.is_empty() { 0 } else { given_up }, -1));
        with.extend(difficulty.factors.is_empty().then(|| format!("{}: {}", BASE_DN.name, difficulty.base - given_up)));
    }
    Lever {
        with,
        words,
        given_up,
        added,
        time: casting_time(difficulty.dn_less(points), ready.spell.in_combat),
        chance,
    }
}

pub fn all(ready: &Ready<'_, '_>) -> Vec<Lever> {
    /// Above this DN, a point less only saves an hour of a hopeless casting.
    const HIGHEST_WORTH_TRYING: i64 = 50;
    let rules = ready.rules();
    // The DN only decides which faces get through, so one walk at DN 0 serves for every DN.
    let easiest = Odds::of(&Rules { dn: 0, ..rules });
    let chance_at = |dn: i64| {
        let through = easiest.casts.iter().filter(|cast| Rules { dn, ..rules }.gets_through(cast.cast));
        through.map(|cast| cast.chance_of(&SUCCESS)).sum()
    };
    let rungs = [rules.dn].into_iter().chain((0..rules.dn.min(HIGHEST_WORTH_TRYING)).rev());
    rungs.map(|dn| lever(ready, rules.dn - dn, chance_at(dn))).collect()
}

pub fn why_hopeless(ready: &Ready<'_, '_>) -> (String, String) {
    let (rules, name) = (ready.rules(), ready.caster.clipped_name());
    let Some(dn) = (0..rules.dn.min(20)).rev().find(|&dn| procedure::can_succeed(&Rules { dn, ..rules })) else {
        let why =
            format!("{name} can't succeed at anything with a Number of {} ({})", ready.number, ready.number_sum());
        return (why, "Remove a penalty, add a bonus, or find another caster.".to_owned());
    };
    let (points, chance) = (rules.dn - dn, procedure::chance(&Rules { dn, ..rules }).percent());
    let least = match points - room(&ready.spell.difficulty) {
        ..=0 => format!(
            "{} more point{} of elements",
            capitalized(&spelt(points as usize)),
            if points == 1 { "" } else { "s" }
        ),
        over => format!("Every element at its highest, and {} less of factors,", counted(over, "point")),
    };
    (
        format!("{name} can't beat DN {} with {}", rules.dn, ready.number_sum()),
        format!("{least} would give a chance of {chance}."),
    )
}

pub fn ceiling(ready: &Ready<'_, '_>) -> String {
    let resistance = if ready.spell.targets.iter().any(|target| target.stance.is_some()) {
        ", and the targets still roll"
    } else {
        ""
    };
    format!("Even at DN 0, a 20 or a roll above the caster's Number fails{resistance}.")
}
