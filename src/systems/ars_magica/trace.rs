//! Casting a spell, and telling it.

use super::procedure::{BOTCH, LOWEST_MARGIN, Rules, TWILIGHT, Throw, zero_as_ten};
use super::ready::Ready;
use super::spell::vis_cost;
use super::words::{FATIGUE_GAUGE, PENETRATION, UNCONSCIOUS, VIGIL, WARPING_GAUGE, figure};
use super::{communion, labels, ladder, rulings};
use crate::dice::{Rolled, Table};
use crate::procedure::{self, SUCCESS};
use crate::rules::{Castable, Casting, Datum, Design, Row};
use crate::script::Sheet;
use crate::script::values::Lasts;
use crate::words::phrasing::{all_of, counted, first_few, term};

pub fn cast(ready: &Ready<'_, '_>, sheet: &Sheet<'_>, table: &mut Table<'_>) -> Casting {
    let rules = ready.rules();
    let performance = procedure::perform(&rules, &ready.caster.name, table);
    let (throw, outcome) = (performance.cast, performance.outcome);
    let mut casting = Casting::new(outcome);
    tell_spell(ready, &mut casting);
    tell_magi(ready, &mut casting);
    tell_vis(ready, &mut casting);
    let aura = ready.spell.aura.map(|aura| Row::new(aura.to_string(), format!("{:+}", aura.modifier())));
    let score = Row::new(format!("{}: {}", ready.caster.shown(), ready.score_sum()), format!("score {}", rules.score));
    casting.step("Score", aura.into_iter().chain([score]));
    casting.step("Roll", tell_roll(ready, &rules, throw, table.rolled()));
    casting
        .details
        .extend([("total", Datum::Number(rules.total(throw))), ("margin", Datum::Number(rules.margin(throw)))]);
    tell_fatigue(ready, rules.fatigue(throw), &mut casting);

    let rows = match outcome {
        _ if *outcome == SUCCESS => tell_success(ready, sheet, &rules, throw, &mut casting),
        _ if *outcome == BOTCH => {
            let mut rows =
                Row::prose(sheet, &labels::BOTCH, "The magic runs wild, and the storyguide decides what it does.");
            rows.extend(tell_warping(ready, throw.zeros, &mut casting));
            rows
        }
        _ => Row::prose(sheet, &labels::FAILURE, "The total is more than 10 short, and nothing happens."),
    };
    casting.step(outcome.name, rows);
    casting.rule_if(*outcome == BOTCH, &rulings::BOTCH_TIRES);
    casting.rule_if(*outcome != SUCCESS && ready.vis.total() > 0, &rulings::VIS_IS_LOST);
    casting
}

/// `1 botch die`, `no botch dice`
pub fn botch_dice(count: i64) -> String {
    match count {
        0 => "no botch dice".to_owned(),
        1 => "1 botch die".to_owned(),
        _ => format!("{count} botch dice"),
    }
}

fn tell_spell(ready: &Ready<'_, '_>, casting: &mut Casting) {
    let (spell, level) = (ready.spell, &ready.spell.level);
    let [range, duration, target] = &spell.parameters;
    let kind = if spell.is_ritual { "ritual" } else { "formulaic" };
    let statistics =
        format!("{}, R: {}, D: {}, T: {}, {kind}", spell.arts, range.name(), duration.name(), target.name());
    casting.step("Spell", [Row::words(statistics), Row::new(level.sum(), format!("level {}", ready.level))]);
    casting.rule_if(level.rung() < Some(1), &rulings::LOWEST_LEVEL);
    casting
        .rule_if(level.base.is_some_and(ladder::is_between_rungs) && level.magnitudes() != 0, &rulings::BETWEEN_RUNGS);
}

fn tell_magi(ready: &Ready<'_, '_>, casting: &mut Casting) {
    let spell = ready.spell;
    if spell.participants.is_empty() {
        return;
    }
    let others = all_of(first_few(spell.participants.iter().map(|magus| magus.shown()), 8));
    let levels = format!("{}, of the {} needed", communion::sum(spell.magi(), spell.is_ritual), 2 * ready.level);
    let rows = [
        Row::words(format!("{} leads, with {others}", ready.caster.shown())),
        Row::new(levels, counted(communion::total(spell.magi(), spell.is_ritual), "level")),
        Row::new(
            format!("level {} / {} magi", ready.level, ready.magus_count()),
            format!("level {}", ready.divided_level()),
        ),
    ];
    casting.step(if spell.is_ritual { "Vigil" } else { "Communion" }, rows);
    casting.rule_if(spell.magi().any(|magus| magus.score(&VIGIL).is_some()), &rulings::VIGIL_LOWER);
    casting.rule_if(true, &rulings::DIVIDED_LEVEL);
    casting.rule_if(true, &rulings::LEADER_PAYS);
}

fn tell_vis(ready: &Ready<'_, '_>, casting: &mut Casting) {
    let (spell, cost) = (ready.spell, vis_cost(ready.level, ready.spell.is_ritual));
    let spent = match (cost, ready.extra_vis()) {
        (0, 0) => return,
        (0, _) => ready.vis.words(&spell.arts),
        (_, 0) => format!("{}, one pawn a magnitude", ready.vis.words(&spell.arts)),
        (_, extra) => format!("{}: {cost} for the ritual, {extra} extra", ready.vis.words(&spell.arts)),
    };
    let time = spell.is_ritual.then(|| Row::new(spell.time_sum(), spell.casting_time()));
    let title = if spell.is_ritual { "Time and vis" } else { "Vis" };
    casting.step(title, time.into_iter().chain([Row::new(spent, counted(ready.vis.total(), "pawn"))]));
    let mut used = spell.arts.lowest(ready.caster).into_iter().zip(ready.vis.0);
    casting.rule_if(used.any(|(art, pawns)| pawns > art.score(ready.caster)), &rulings::VIS_LIMIT);
    casting.details.push(("vis", Datum::Number(ready.vis.total())));
}

fn tell_roll(ready: &Ready<'_, '_>, rules: &Rules, throw: Throw, rolled: &[Rolled]) -> Vec<Row> {
    let (dice, sum) = (ready.botch_dice(), ready.botch_sum());
    let die = match () {
        () if ready.rolls_simple_die() => "calm: a simple die".to_owned(),
        () if ready.is_safe() => "calm and mastered: a stress die, no botch dice".to_owned(),
        () if sum == "1" => format!("a stress die, {}", botch_dice(dice)),
        () => format!("a stress die, {}: {sum}", botch_dice(dice)),
    };
    let need = match rules.level + LOWEST_MARGIN - rules.score {
        ..=1 if ready.rolls_simple_die() => "any roll casts it".to_owned(),
        ..=0 if dice == 0 => "any roll casts it".to_owned(),
        ..=0 => "any roll but a botch casts it".to_owned(),
        least => format!("needs {least} or more"),
    };
    let first = rolled.first().map_or(0, |roll| roll.result);
    let mut rows =
        vec![Row::words(die), Row::new(format!("{need}: {}", ready.chance().percent()), format!("rolled {first}"))];
    match (first, rolled.last()) {
        (0, _) if ready.rolls_simple_die() => rows.push(Row::new("on a simple die, 0 is 10", throw.value)),
        (0, _) if dice > 0 => rows.push(Row::new(botch_dice(dice), counted(throw.zeros, "zero"))),
        (1, Some(last)) if rolled.len() > 1 => {
            let faces = first_few(rolled[1..].iter().map(|roll| roll.result.to_string()), 8).join(", ");
            let face = zero_as_ten(last.result);
            rows.push(Row::new(format!("a 1 doubles; then {faces}: {face} x {}", throw.value / face), throw.value));
        }
        _ => {}
    }
    let total = match throw.zeros {
        0 => format!("{} + {} = {}", rules.score, throw.value, rules.total(throw)),
        _ => "a botch makes the total 0".to_owned(),
    };
    rows.push(Row::new(format!("{total}, against level {}", rules.level), format!("margin {:+}", rules.margin(throw))));
    rows
}

fn tell_fatigue(ready: &Ready<'_, '_>, levels: i64, casting: &mut Casting) {
    const WOUNDS: [(&str, &str); 4] =
        [("light", "a Light"), ("medium", "a Medium"), ("heavy", "a Heavy"), ("incapacitating", "an Incapacitating")];
    casting.details.push(("fatigue", Datum::Number(levels)));
    if levels == 0 {
        return casting.step("Fatigue", [Row::words("none")]);
    }
    let (before, name) = (ready.fatigue(), ready.caster.shown());
    let after = (before + levels).min(UNCONSCIOUS);
    let kind = if ready.spell.is_ritual { "long-term level" } else { "short-term level" };
    let mut rows =
        vec![Row::new(format!("{name} loses {}", counted(levels, kind)), format!("{before} -> {after} lost"))];
    let wound = usize::try_from(before + levels - UNCONSCIOUS - 1).ok().and_then(|over| WOUNDS.get(over));
    if after == UNCONSCIOUS {
        let hurt = wound.map(|(_, wound)| format!(", with {wound} Wound")).unwrap_or_default();
        rows.push(Row::words(format!("{name} falls unconscious{hurt}.")));
    }
    casting.knocks_out = after == UNCONSCIOUS;
    casting.ailment = wound.map(|(_, wound)| (format!("has {wound} Wound"), Lasts::Open("while it heals".to_owned())));
    casting.details.extend(wound.map(|(key, _)| ("wound", Datum::Word(key))));
    if ready.spell.is_ritual {
        casting.change(ready.caster, &FATIGUE_GAUGE, [after - before]);
    }
    casting.step("Fatigue", rows);
}

fn tell_success(
    ready: &Ready<'_, '_>,
    sheet: &Sheet<'_>,
    rules: &Rules,
    throw: Throw,
    casting: &mut Casting,
) -> Vec<Row> {
    let (spell, penetration, penetrates) = (ready.spell, rules.penetration(throw), rules.penetrates(throw));
    casting.details.extend([("penetration", Datum::Number(penetration)), ("penetrates", Datum::Flag(penetrates))]);
    if rules.resistance.is_some() || rules.penetration_bonus > 0 {
        let times = Some(spell.penetration.multiplier).filter(|times| *times > 1).map(|times| format!(" x {times}"));
        let ability = term(figure(ready.caster, &PENETRATION)) + &times.unwrap_or_default();
        let sum = Row::new(format!("margin {}{ability} (Penetration)", rules.margin(throw)), penetration);
        let against = rules.resistance.map(|resistance| {
            Row::new(
                format!("must exceed Magic Resistance {resistance}"),
                if penetrates { "penetrates" } else { "resisted" },
            )
        });
        casting.step("Penetration", [sum].into_iter().chain(against));
        casting.rule_if(rules.resistance.is_some() && spell.aura.is_some(), &rulings::AURA_ONCE);
    }
    if !penetrates {
        casting.is_resisted = true;
        return vec![Row::words("The spell is cast, but the target's Magic Resistance stops it.")];
    }
    let lasts =
        spell.lasts.clone().or_else(|| Some(spell.parameters[1].lasts()).filter(|lasts| *lasts != Lasts::Instant));
    let rows = Row::effect(sheet).into_iter().chain(lasts.as_ref().map(Row::lasts)).collect();
    casting.begins = lasts;
    rows
}

fn tell_warping(ready: &Ready<'_, '_>, points: i64, casting: &mut Casting) -> Vec<Row> {
    for magus in ready.spell.magi() {
        casting.change(magus, &WARPING_GAUGE, std::iter::repeat_n(points, magus.count));
    }
    casting.details.extend([("warping", Datum::Number(points)), ("twilight", Datum::Flag(points >= TWILIGHT))]);
    let who = match ready.magus_count() {
        1 => ready.caster.shown(),
        count => format!("Each of the {count} magi"),
    };
    let twilight = if points >= TWILIGHT { ", and must check for Wizard's Twilight" } else { "" };
    vec![Row::words(format!("{who} gains {}{twilight}.", counted(points, "Warping Point")))]
}
