//! Casting a spell, and telling it.

use super::backlash::Harm;
use super::labels::{self, AT_DEGREE, BACKLASH, SETTING};
use super::procedure::{self as qags, BAD_BREAK, Fate, MISCAST, Rules};
use super::ready::Ready;
use super::spell::Spell;
use super::target::Target;
use super::{difficulty, rulings};
use crate::dice::{Rolled, Table};
use crate::procedure::{self, Performance, SUCCESS, Turn};
use crate::rules::{Castable, Casting, Datum, Design, Distraction, Item, Row};
use crate::script::Sheet;
use crate::script::values::{Lasts, Time};
use crate::words::phrasing::{counted, ranges};

pub fn cast(ready: &Ready<'_, '_>, sheet: &Sheet<'_>, table: &mut Table<'_>) -> Casting {
    let (spell, rules) = (ready.spell, ready.rules());
    let performance = procedure::perform(&rules, &ready.caster.name, table);
    let (face, outcome) = (performance.cast, performance.outcome);
    let mut casting = Casting::new(outcome);
    tell_figures(spell, &mut casting);

    let faces = ranges((1..=20).filter(|&face| rules.gets_through(face)));
    let need = if faces.is_empty() { "no roll will do".to_owned() } else { format!("needs {faces}") };
    let number =
        Row::new(format!("{}: {}", ready.caster.shown(), ready.number_sum()), format!("Number {}", ready.number));
    let bound = if rules.ties_succeed { "from" } else { "over" };
    let roll =
        format!("{need} ({bound} DN {}, up to {}): {}", rules.dn, ready.number.min(19), ready.chance().percent());
    casting.step("Roll", [number, Row::new(roll, format!("rolled {face}"))]);
    casting.rule_if(face == rules.dn && qags::succeeds(face, rules.number) && !rules.ties_succeed, &rulings::TIES_FAIL);

    tell_resistance(spell, &performance, table.rolled(), &mut casting);
    let degree = if *outcome == SUCCESS { face } else { qags::failure_degree(face, rules.number) };
    let failure = || {
        Row::new(
            format!(
                "Failure Degree: {face} - {}{}",
                rules.number,
                if face <= rules.number { ", at least 1" } else { "" }
            ),
            format!("degree {degree}"),
        )
    };
    let rows = match outcome {
        _ if *outcome == SUCCESS => tell_success(ready, sheet, &performance, table.rolled(), &mut casting),
        _ if *outcome == BAD_BREAK => {
            [failure()].into_iter().chain(tell_backlash(ready, sheet, &performance, table, &mut casting)).collect()
        }
        _ if *outcome == MISCAST => {
            let told = Row::prose(sheet, &labels::MISCAST, "The magic gets loose, and the GM decides what it does.");
            [failure()].into_iter().chain(told).collect()
        }
        _ if rules.gets_through(face) => vec![Row::words("No target is affected, and nothing happens.")],
        _ => vec![Row::words(format!("{face} doesn't beat DN {}, and nothing happens.", rules.dn))],
    };
    casting.step(outcome.name, rows);
    casting.details.extend((*outcome != qags::FIZZLE).then_some(("degree", Datum::Number(degree))));
    casting
}

/// Steps 1 to 3.
fn tell_figures(spell: &Spell<'_>, casting: &mut Casting) {
    let difficulty = &spell.difficulty;
    casting.step("Base DN", [Row::new(difficulty.base_sum(), difficulty.base)]);
    let elements = difficulty.elements.iter().map(|element| {
        let name = element.label.name.to_lowercase();
        match (difficulty.counts(element), element.reason) {
            (false, _) => Row::words(format!("{name} doesn't count: the spell is improvised")),
            (true, "") => Row::new(name, -element.points),
            (true, reason) => Row::new(format!("{name}: {reason}"), -element.points),
        }
    });
    let total = if difficulty.elements.is_empty() { "none".to_owned() } else { spell.dn_sum() };
    casting.step("Elements", elements.chain([Row::new(total, format!("DN {}", difficulty.dn()))]));
    casting.rule_if(difficulty.reduction() > difficulty.base, &rulings::DN_STOPS);
    let is_setting_dropped =
        difficulty.elements.iter().any(|element| *element.label == SETTING && !difficulty.counts(element));
    casting.rule_if(is_setting_dropped, &rulings::PREPARED);
    casting.step(
        "Casting time",
        [Row::new(difficulty::casting_time_rule(difficulty.dn(), spell.in_combat), spell.casting_time())],
    );
}

fn tell_resistance(spell: &Spell<'_>, performance: &Performance<Rules<'_>>, rolled: &[Rolled], casting: &mut Casting) {
    if spell.targets.is_empty() {
        return casting.step("Resistance", [Row::words("no targets")]);
    }
    let turns = &performance.affected;
    casting.details.push(("affected", Datum::Number(turns.iter().filter(|turn| turn.result).count() as i64)));
    if turns.is_empty() {
        return casting.step("Resistance", [Row::words("the spell never reaches its targets")]);
    }
    let (mut rows, mut rest) = (Vec::new(), &turns[..]);
    for target in &spell.targets {
        let (own, later) = rest.split_at(target.creature.count);
        rest = later;
        let faces: Vec<i64> = own.iter().flat_map(|turn| &rolled[turn.rolls.clone()]).map(|roll| roll.result).collect();
        rows.push(tell_target(target, own, &faces));
        let Some(stance) = target.stance else { continue };
        let held_by_tie = own.iter().zip(&faces).any(|(turn, &face)| !turn.result && face == performance.cast);
        casting.rule_if(held_by_tie, &rulings::TIES_FAIL);
        let numbers = || target.numbers().filter_map(|run| run.value);
        casting.rule_if(faces.contains(&20) && numbers().any(|number| number >= 20), &rulings::TWENTY);
        let missed_by_rounding =
            |number: i64| number % 2 == 1 && number / 2 + 1 >= performance.cast && faces.contains(&(number / 2 + 1));
        casting.rule_if(stance.is_halved && numbers().any(missed_by_rounding), &rulings::HALVED_DOWN);
        let has_countered = stance.counters && own.iter().any(|turn| !turn.result);
        casting.rule_if(
            has_countered
                && target.creature.character.is_none()
                && target.creature.marked(&super::words::SPELLCASTER).is_none(),
            &rulings::STRANGERS_COUNTER,
        );
        casting.rule_if(has_countered && spell.halves_resistance, &rulings::COUNTERS_WHOLE);
    }
    casting.step("Resistance", rows);
}

fn tell_target(target: &Target<'_>, turns: &[Turn<bool>], faces: &[i64]) -> Row {
    const MOST_FACES_SHOWN: usize = 12;
    let (creature, affected) = (&target.creature, turns.iter().filter(|turn| turn.result).count());
    let result = match (turns.len(), affected) {
        (1, 0) => "unaffected".to_owned(),
        (1, _) => "affected".to_owned(),
        _ => format!("{affected} affected"),
    };
    let Some(stance) = target.stance else {
        return Row::new(format!("{} {} roll", creature.shown(), creature.verb("doesn't", "don't")), result);
    };
    let verb = if stance.counters { creature.verb("counters", "counter") } else { creature.verb("resists", "resist") };
    let mut numbers: Vec<i64> = target.numbers().filter_map(|run| run.value).collect();
    numbers.sort_unstable();
    numbers.dedup();
    let (half, stat) = (if stance.is_halved { "half of " } else { "" }, stance.stat.map_or("Number", |stat| stat.name));
    let shown = faces.iter().map(i64::to_string).collect::<Vec<String>>().join(", ");
    let rolls = if faces.len() <= MOST_FACES_SHOWN { format!(": rolled {shown}") } else { String::new() };
    Row::new(format!("{} {verb} with {half}{stat} {}{rolls}", creature.shown(), ranges(numbers)), result)
}

fn tell_success(
    ready: &Ready<'_, '_>,
    sheet: &Sheet<'_>,
    performance: &Performance<Rules<'_>>,
    rolled: &[Rolled],
    casting: &mut Casting,
) -> Vec<Row> {
    let (spell, degree) = (ready.spell, performance.cast);
    let mut rows = Row::effect(sheet);
    rows[0].figure = format!("degree {degree}");
    let highest = spell.degrees.iter().filter(|at| at.is_reached_by(degree)).map(|at| at.degree).max();
    let reached = spell
        .degrees
        .iter()
        .zip(sheet.all(&AT_DEGREE))
        .filter(|(at, _)| Some(at.degree) == highest && at.is_reached_by(degree));
    rows.extend(reached.map(|(at, field)| Row::words(field.prose_from(at.prose))));
    let lasts = spell.duration.as_ref().map(|duration| duration.at_degree(degree));
    let charges = spell.makes.as_ref().is_some_and(|makes| makes.is_charged).then_some(degree);
    rows.extend(lasts.as_ref().map(|lasts| {
        if charges.is_some() { Row::words(format!("One use lasts: {lasts}.")) } else { Row::lasts(lasts) }
    }));
    if let Some(makes) = &spell.makes {
        let gain = charges
            .map_or_else(|| "is enchanted".to_owned(), |charges| format!("gains {}", counted(charges, "charge")));
        rows.push(Row::words(format!("{} {gain}, and is no sturdier than before.", makes.name)));
        casting.details.extend(charges.map(|charges| ("charges", Datum::Number(charges))));
        casting.item = Some(Item { name: makes.name.to_owned(), charges, lasts: lasts.clone() });
    }
    let nerve = ready.rules().nerve;
    for (turn, (distraction, cause)) in performance.fates.iter().zip(&spell.distractions) {
        let rolls = &rolled[turn.rolls.clone()];
        let (source, to_beat) = match *distraction {
            Distraction::By(number) => (number.to_string(), number),
            Distraction::Against(number) if qags::succeeds(rolls[0].result, number) => {
                (format!("rolls {} on {number}", rolls[0].result), rolls[0].result)
            }
            Distraction::Against(number) => (format!("fails, with {} on {number}", rolls[0].result), 0),
        };
        let (face, cause) = (rolls[rolls.len() - 1].result, if cause.is_empty() { "a distraction" } else { cause });
        rows.push(Row::new(
            format!("{cause} ({source}): Nerve {nerve} rolls {face}"),
            if turn.result == Fate::Held { "held" } else { "broken" },
        ));
        casting.rule_if(
            turn.result == Fate::Broken && face == to_beat && qags::succeeds(face, nerve),
            &rulings::TIES_FAIL,
        );
    }
    let is_broken = performance.fates.iter().any(|turn| turn.result == Fate::Broken);
    if lasts == Some(Lasts::Concentrating) {
        casting.details.push(("concentration", Datum::Word(if is_broken { "broken" } else { "held" })));
    }
    casting.begins = lasts.filter(|_| !is_broken && charges.is_none());
    rows
}

fn tell_backlash(
    ready: &Ready<'_, '_>,
    sheet: &Sheet<'_>,
    performance: &Performance<Rules<'_>>,
    table: &mut Table<'_>,
    casting: &mut Casting,
) -> Vec<Row> {
    let (spell, caster, degree) = (ready.spell, ready.caster, qags::failure_degree(performance.cast, ready.number));
    casting.rule_if(true, &rulings::TWENTY);
    casting.rule_if(true, &rulings::FAILURE_DEGREE);
    let choices = Harm::choices(spell.is_harmful);
    let listed: Vec<String> = choices.iter().map(|harm| format!("{}: {}", harm.name(), harm.told(degree))).collect();
    let rolled =
        performance.fates.iter().find_map(|turn| if let Fate::Suffers(harm) = turn.result { Some(harm) } else { None });
    let roll = rolled
        .and(table.rolled().last())
        .map(|roll| format!("{} on the {}: ", roll.result, roll.dice))
        .unwrap_or_default();
    let mut ask = || {
        let harm = choices[table.choose("Which backlash?", &listed)?];
        casting.chosen.push(format!("{}: {}", BACKLASH.name, harm.name()));
        Some(harm)
    };
    let Some(harm) = spell.backlash.as_ref().and_then(|backlash| backlash.harm).or(rolled).or_else(&mut ask) else {
        let heading = format!("The GM picks one for {}. None is applied:", caster.shown());
        return [heading]
            .into_iter()
            .chain(listed.iter().map(|choice| format!("- {choice}")))
            .map(Row::words)
            .collect();
    };
    casting.details.push(("backlash", Datum::Word(harm.name())));
    let prose = spell
        .backlash
        .as_ref()
        .zip(sheet.one(&BACKLASH))
        .map(|(backlash, field)| field.prose_from(backlash.prose))
        .unwrap_or_default();
    let mut figure = String::new();
    if let Some(gauge) = harm.gauge() {
        casting.change(caster, gauge, [-degree]);
        figure = caster
            .stat(gauge.stat)
            .map(|now| format!("{now} -> {} {}", now - degree, gauge.stat.name))
            .unwrap_or_default();
    }
    if harm == Harm::Faint {
        casting.ailment = Some(("is out cold".to_owned(), Lasts::For(Time::Rounds(degree))));
        casting.knocks_out = true;
    }
    if harm == Harm::Mark {
        casting.mark = Some(if prose.is_empty() { format!("marked by {}", sheet.name.text) } else { prose.clone() });
    }
    let told = (harm != Harm::Other || prose.is_empty())
        .then(|| Row::new(format!("{roll}{} {}", caster.shown(), harm.told(degree)), figure));
    told.into_iter().chain((!prose.is_empty()).then(|| Row::words(prose))).collect()
}
