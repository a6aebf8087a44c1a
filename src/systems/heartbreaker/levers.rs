//! What the planner may change: the preparations, and if asked, the sacrifice.

use super::labels::{PREPARATIONS, SACRIFICES};
use super::payment;
use super::preparation::{self, Preparation, STANDARD};
use super::ready::Ready;
use super::ritual::Sums;
use super::sacrifice::{Side, Victim};
use super::words::HD;
use crate::procedure;
use crate::rules::{Lever, Wish};
use crate::script::Sheet;
use crate::script::creature::{HD_PARTS, hit_dice_text};
use crate::words::phrasing::{all_of, capitalized};

/// Each set of the three standard preparations, with the GM's own kept.
fn preparation_sets(ready: &Ready<'_, '_>) -> Vec<(Sums, Lever)> {
    let ritual = ready.ritual;
    let own = ritual.preparations.iter().filter(|preparation| preparation.own_line.is_some());
    let has = |standard: &Preparation<'_>| ritual.preparations.iter().any(|preparation| preparation.is(standard));
    let set = |bits: usize| {
        let is_chosen = move |place: &usize| bits >> place & 1 == 1;
        let chosen = (0..3).filter(is_chosen).map(|place| &STANDARD[place]);
        let counted = preparation::counted(chosen.clone().chain(own.clone()), ritual.house.best_preparation_only);
        let sums = Sums { prepared: counted.clone().map(|preparation| preparation.modifier).sum(), ..ritual.sums() };
        let added = all_of(chosen.clone().filter(|standard| !has(standard)).map(|standard| standard.name));
        let dropped = all_of(
            (0..3).filter(|place| !is_chosen(place) && has(&STANDARD[*place])).map(|place| STANDARD[place].name),
        );
        let words: Vec<String> = [("add", added), ("drop", dropped)]
            .iter()
            .filter(|(_, names)| !names.is_empty())
            .map(|(verb, names)| format!("{verb} {names}"))
            .collect();
        let short =
            (0..3).filter(is_chosen).map(|place| ["hour", "night", "week"][place]).collect::<Vec<&str>>().join(", ");
        let mut values: Vec<&str> = [short.as_str()]
            .into_iter()
            .chain(own.clone().filter_map(|own| own.own_line))
            .filter(|value| !value.is_empty())
            .collect();
        if values.is_empty() {
            values.push("none");
        }
        let with = values
            .iter()
            .filter(|_| !words.is_empty())
            .map(|value| format!("{}: {value}", PREPARATIONS.name))
            .collect();
        let (time, chance) = (preparation::total_time(counted), procedure::chance(&ready.rules(sums)));
        (sums, Lever { with, words, given_up: 0, added: 0, time, chance })
    };
    // Where only the best counts, a second preparation is noise.
    let is_sensible = |(bits, (_, lever)): &(usize, (Sums, Lever))| {
        !ritual.house.best_preparation_only || bits.count_ones() < 2 || lever.with.is_empty()
    };
    (0..8).map(|bits| (bits, set(bits))).filter(is_sensible).map(|(_, set)| set).collect()
}

pub fn all(ready: &Ready<'_, '_>, sheet: &Sheet<'_>, wish: &Wish) -> Vec<Lever> {
    let mut levers = Vec::new();
    for (sums, lever) in preparation_sets(ready) {
        if wish.allows_sacrifice {
            add_sacrifices(ready, sheet, sums, &lever, &mut levers);
        }
        levers.push(lever);
    }
    levers
}

/// `start` with more and more hit dice against the power, for as long as they help.
fn add_sacrifices(ready: &Ready<'_, '_>, sheet: &Sheet<'_>, mut sums: Sums, start: &Lever, levers: &mut Vec<Lever>) {
    let (ritual, mut start) = (ready.ritual, start.clone());
    let mut best = start.chance.clone();
    // All of a sacrifice goes to one side, so what went against the cost has to change sides.
    let must_move = !ritual.house.sacrifices_may_split && ritual.victims.iter().any(|victim| victim.side == Side::Cost);
    if must_move {
        sums = Sums { against_power: sums.against_cost, against_cost: 0, ..sums };
        start.with.extend(ritual.victims.iter().map(against_power));
        start.words.push(format!("count the sacrifice against the power (the cost is then {} HP)", sums.cost()));
    } else {
        start.with.extend(sheet.all(&SACRIFICES).map(|field| format!("{}: {}", SACRIFICES.name, field.value.text)));
    }
    if !payment::can_pay(&ritual.circle, ritual.method, sums.cost()) {
        return;
    }
    let first_useful = (-ready.rules(sums).under).clamp(0, crate::diagnostic::limits::NUMBER - 22);
    for added in first_useful..=first_useful + 22 {
        let chance =
            procedure::chance(&ready.rules(Sums { against_power: sums.against_power + added * HD_PARTS, ..sums }));
        if chance <= best {
            continue;
        }
        best.clone_from(&chance);
        let mut lever = Lever { added, chance, ..start.clone() };
        if added > 0 {
            lever.with.push(format!("{}: {added} HD, against power", SACRIFICES.name));
            lever.words.push(format!("sacrifice {added}{} HD", if ritual.victims.is_empty() { "" } else { " more" }));
        }
        levers.push(lever);
    }
}

fn against_power(victim: &Victim<'_>) -> String {
    let (creature, label) = (&victim.weighed.creature, SACRIFICES.name);
    let count = if creature.is_counted { format!("{} ", creature.count) } else { String::new() };
    let name = creature.typed_name();
    match (
        creature.is_nameless,
        creature.character.and(creature.score(&HD).filter(|score| !creature.span.contains(score.span))),
    ) {
        (true, _) => format!("{label}: {} HD, against power", hit_dice_text(victim.weighed.total)),
        (_, Some(_)) => format!("{label}: {count}{name}, against power"),
        _ => {
            let in_all = if creature.count > 1 { " in all" } else { "" };
            format!("{label}: {count}{name}, {} HD{in_all}, against power", hit_dice_text(victim.weighed.total))
        }
    }
}

pub fn why_hopeless(ready: &Ready<'_, '_>) -> (String, String) {
    let rules = ready.rules(ready.ritual.sums());
    let bound = if rules.ties_succeed { "at most" } else { "under" };
    let why =
        format!("{} would have to roll {bound} {} ({})", ready.caster.clipped_name(), rules.under, ready.under_sum());
    let possible = preparation_sets(ready).into_iter().map(|(_, lever)| lever).filter(|lever| !lever.chance.is_zero());
    let least = match possible.min_by_key(|lever| lever.time.minutes()) {
        Some(lever) => format!("{} for a chance of {}.", capitalized(&all_of(&lever.words)), lever.chance.percent()),
        None => {
            let short = 2 - i64::from(rules.ties_succeed) - rules.under;
            let sums = ready.ritual.sums();
            let less = if sums.power_stops_at_0 && sums.power() < short {
                String::new()
            } else {
                format!("{short} less power, or ")
            };
            format!(
                "No preparation is enough. It takes {less}{short} more in level, Wisdom and bonuses, for a chance of 5%."
            )
        }
    };
    (why, least)
}

pub fn ceiling(ready: &Ready<'_, '_>, wish: &Wish) -> String {
    let house = ready.ritual.house;
    match () {
        () if house.naturals_count && wish.chance.as_ref().is_some_and(|goal| goal.scaled(10_000) > 9500) => {
            "With `naturals count`, a 20 always fails."
        }
        () if !wish.allows_sacrifice => {
            let counted = preparation::counted(STANDARD.iter(), house.best_preparation_only);
            let most: i64 = counted.map(|preparation| -preparation.modifier).sum();
            return format!(
                "Preparations take {most} off the power at most. `--sacrifice` shows what blood would add."
            );
        }
        () if house.power_stops_at_0 => "With `power stops at 0`, more blood would change nothing.",
        () => "A sacrifice against the power would leave a cost that this circle can't pay.",
    }
    .to_owned()
}
