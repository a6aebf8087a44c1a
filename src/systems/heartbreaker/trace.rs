//! Performing a ritual, and telling it in the source's nine steps.

use super::labels::BACKLASH;
use super::payment::{self, Purse};
use super::procedure::{Blow, Rules};
use super::ready::Ready;
use super::ritual::{Ritual, Sums};
use super::sacrifice::Side;
use super::words::HD;
use super::{rulings, save};
use crate::dice::{Rolled, Table};
use crate::procedure::{self, Group, SUCCESS, Turn};
use crate::rules::{Castable, Casting, HIT_POINTS, Row};
use crate::script::Sheet;
use crate::script::creature::{Creature, HD_PARTS, hit_dice_text};
use crate::words::phrasing::{all_of, first_few, spelt};

pub fn cast(ready: &Ready<'_, '_>, sheet: &Sheet<'_>, table: &mut Table<'_>) -> Casting {
    let (ritual, sums) = (ready.ritual, ready.ritual.sums());
    let members = &ritual.circle.members;
    let circle: Vec<Group<'_, Option<i64>>> = members
        .iter()
        .map(|member| Group { name: &member.name, count: member.count, trial: save::number(member) })
        .collect();
    let rules = Rules { circle: &circle, ..ready.rules(sums) };
    let performance = procedure::perform(&rules, &ready.caster.name, table);
    let purses = payment::settle(&ritual.circle, ritual.method, sums.cost());
    let face = table.rolled()[0].result;

    let mut casting = Casting::new(performance.outcome);
    let others = all_of(first_few(members[1..].iter().map(Creature::shown), 8));
    let company = if others.is_empty() { "alone".to_owned() } else { format!("with {others}") };
    casting.step("Caster", [Row::words(format!("{}, {company}", ready.caster.shown()))]);
    tell_figures(ritual, sums, &mut casting);
    tell_payment(members, &purses, &mut casting);
    let (needs, bound) = (rules.needs(), if rules.ties_succeed { "up to" } else { "under" });
    let need = if needs == 0 { "no roll will do".to_owned() } else { format!("needs {needs} or less") };
    casting.step(
        "Roll",
        [Row::new(
            format!("{need} ({bound} {}): {}", ready.under_sum(), ready.chance().percent()),
            format!("rolled {face}"),
        )],
    );
    casting.rule_if(!rules.naturals_count && face == if performance.cast { 20 } else { 1 }, &rulings::NO_NATURALS);

    if *performance.outcome == SUCCESS {
        casting.step("Success", Row::effect(sheet).into_iter().chain(ritual.lasts.as_ref().map(Row::lasts)));
        casting.begins.clone_from(&ritual.lasts);
        return casting;
    }
    let mut rows = Row::prose(sheet, &BACKLASH, "The GM decides what goes wrong.");
    let by_owner =
        purses.chunk_by(|a, b| a.owner == b.owner).zip(performance.fates.chunk_by(|a, b| a.group == b.group));
    for ((member, group), (purses, turns)) in members.iter().zip(&circle).zip(by_owner) {
        rows.push(tell_blows(member, group.trial, purses, turns, table.rolled()));
        casting.change(member, &HIT_POINTS, turns.iter().map(|turn| -turn.result.damage));
    }
    casting.step("Backlash", rows);
    casting
}

/// Steps 2 to 6.
fn tell_figures(ritual: &Ritual<'_>, sums: Sums, casting: &mut Casting) {
    let or_none = |rows: Vec<Row>| if rows.is_empty() { vec![Row::words("none")] } else { rows };
    let best = ritual.counted_preparations().next().filter(|_| ritual.house.best_preparation_only);
    let preparations = ritual.preparations.iter().map(|each| match best.is_none_or(|best| std::ptr::eq(best, each)) {
        true => Row::new(format!("{} {:+}", each.name, each.modifier), each.time),
        false => Row::words(format!("{} doesn't count: only the best does", each.name)),
    });
    casting.step("Preparations", or_none(preparations.collect()));
    casting.rule_if(ritual.counted_preparations().nth(1).is_some(), &rulings::PREPARATIONS_STACK);

    let stops = |from: i64, to: i64| if from == to { "" } else { ", stopping at 0" };
    let is_power_final = sums.against_power == 0;
    let power = if is_power_final { sums.power() } else { sums.prepared_power() };
    casting.step("Power", [Row::new(ritual.prepared_power_sum() + stops(sums.prepared_power(), power), power)]);
    casting.rule_if(sums.power() < 0, &rulings::POWER_BELOW_ZERO);

    let is_rounded = sums.targets % HD_PARTS != 0;
    let rounded = if is_rounded { format!(" = {}, rounded up", hit_dice_text(sums.targets)) } else { String::new() };
    casting.step("Cost", [Row::new(ritual.full_cost_sum() + &rounded, format!("{} HP", sums.full_cost()))]);
    let has_pips = ritual.targets.iter().any(|target| target.creature.score(&HD).is_some_and(|score| score.has_pips));
    casting.rule_if(is_rounded || has_pips, &rulings::HIT_DICE);

    let victims = ritual.victims.iter().map(|victim| {
        let weighed = &victim.weighed;
        Row::new(
            if weighed.creature.count == 1 { weighed.creature.shown() } else { weighed.shown() },
            format!("{} HD", hit_dice_text(weighed.total)),
        )
    });
    casting.step("Sacrifice", or_none(victims.collect()));
    ritual
        .victims
        .iter()
        .filter(|victim| !victim.weighed.creature.is_nameless)
        .for_each(|victim| casting.kill(&victim.weighed.creature));
    casting
        .rule_if(sums.against_power % HD_PARTS != 0 || sums.against_cost % HD_PARTS != 0, &rulings::SACRIFICE_ROUNDS);

    let sides =
        [(Side::Power, sums.prepared_power(), sums.power(), ""), (Side::Cost, sums.full_cost(), sums.cost(), " HP")];
    let used = sides.into_iter().filter(|(side, ..)| ritual.victims.iter().any(|victim| victim.side == *side));
    let subtractions: Vec<Row> = used
        .map(|(side, before, after, unit)| {
            let dice = sums.sacrificed(side);
            Row::new(
                format!("from the {}: {before} - {dice}{}", side.name(), stops(before - dice, after)),
                format!("{after}{unit}"),
            )
        })
        .collect();
    casting.step("Subtract", if subtractions.is_empty() { vec![Row::words("nothing")] } else { subtractions });
    casting.rule_if(sums.sacrificed(Side::Cost) > sums.full_cost(), &rulings::COST_STOPS);
}

fn tell_payment(members: &[Creature<'_>], purses: &[Purse], casting: &mut Casting) {
    let mut rows = Vec::new();
    for (member, purses) in members.iter().zip(purses.chunk_by(|a, b| a.owner == b.owner)) {
        casting.change(
            member,
            &HIT_POINTS,
            purses.iter().flat_map(|purse| std::iter::repeat_n(-purse.paid, purse.count)),
        );
        casting.rule_if(purses.iter().any(|purse| purse.paid > 0 && purse.left() == Some(0)), &rulings::PAYS_TO_ZERO);
        let total: i64 = purses.iter().map(|purse| purse.paid * purse.count as i64).sum();
        let pays = format!("{} {} {total}", member.shown(), member.verb("pays", "pay"));
        match purses {
            _ if total == 0 => {}
            [purse] if purse.count == 1 => rows.push(Row::new(pays, hp_change(purse.hp, purse.paid))),
            [purse] => rows.push(Row::new(format!("{pays} ({} each)", purse.paid), hp_change(purse.hp, purse.paid))),
            _ => rows.push(Row::words(format!("{pays} ({})", shares(purses)))),
        }
    }
    casting.step("Payment", if rows.is_empty() { vec![Row::words("nothing to pay")] } else { rows });
}

/// `one pays 2, eleven pay 1`
fn shares(purses: &[Purse]) -> String {
    let mut counts: std::collections::BTreeMap<i64, usize> = std::collections::BTreeMap::new();
    purses.iter().for_each(|purse| *counts.entry(purse.paid).or_default() += purse.count);
    let each = counts
        .iter()
        .rev()
        .map(|(paid, &count)| format!("{} {} {paid}", spelt(count), if count == 1 { "pays" } else { "pay" }));
    each.collect::<Vec<String>>().join(", ")
}

fn hp_change(hp: Option<i64>, lost: i64) -> String {
    hp.filter(|_| lost > 0).map(|hp| format!("{hp} -> {} HP", hp - lost)).unwrap_or_default()
}

fn tell_blows(
    member: &Creature<'_>,
    save: Option<i64>,
    purses: &[Purse],
    turns: &[Turn<Blow>],
    rolled: &[Rolled],
) -> Row {
    let name = member.shown();
    let Some(save) = save else { return Row::words(format!("{name} must save at the table")) };
    let left = purses.iter().flat_map(|purse| std::iter::repeat_n(purse.left(), purse.count));
    let down = left
        .zip(turns)
        .filter(|(left, turn)| left.is_some_and(|left| HIT_POINTS.is_down(left - turn.result.damage)))
        .count();
    let damage: i64 = turns.iter().map(|turn| turn.result.damage).sum();
    if let [turn] = turns {
        let rolls = &rolled[turn.rolls.clone()];
        let taken = match (rolls.get(1), turn.result.is_saved) {
            (Some(roll), true) => format!(", takes half of {}", roll.result),
            (None, _) if damage == 0 => String::new(),
            _ => format!(", takes {damage}"),
        };
        let verb = if turn.result.is_saved { "saves" } else { "fails" };
        let text = format!(
            "{name} {verb} ({}, needs {save}){taken}{}",
            rolls[0].result,
            if down > 0 { " and is down" } else { "" }
        );
        return Row::new(text, hp_change(purses[0].left(), damage));
    }
    let saved = turns.iter().filter(|turn| turn.result.is_saved).count();
    let fallen = if down > 0 { format!(", {down} down") } else { String::new() };
    let text = format!("{name} (need {save}): {saved} saved, {} failed{fallen}", turns.len() - saved);
    Row::new(text, if damage > 0 { format!("-{damage} HP") } else { String::new() })
}
