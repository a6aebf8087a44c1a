//! What happened outside a ritual, as a GM says it: `Brom, HP -5`.

use std::ops::Range;

use super::{Act, Present, changes, lives, unknown};
use crate::campaign::gauges::{self, Amount, Share};
use crate::campaign::journal::{self, Action, Event, Fact, Members, after_word};
use crate::campaign::{Band, Body, Scale, State};
use crate::diagnostic::limits;
use crate::script::creature::HP;
use crate::syntax::Value;
use crate::words::phrasing::{SMALL_NUMBERS, clipped};
use crate::words::{Key, keys};

/// Which members of a band are meant.
#[derive(Clone)]
enum Whom {
    All,
    Count(usize),
    These(Members),
}

impl Present<'_> {
    /// Each line is a name, and what happened to them. A later line sees what an earlier one did.
    pub fn log(&self, lines: &[String]) -> Act {
        let (mut state, mut facts) = (self.state.clone(), Vec::new());
        for line in lines {
            let line = Value::of_file(0, line).trim();
            match self.subject(line) {
                Some((place, whom, rest)) => {
                    self.sound(place)?;
                    facts.extend(befalls(&mut state, place, whom, rest)?);
                }
                None => facts.push(self.charges(&mut state, line)?),
            }
        }
        Ok(Event::new(Action::Log, facts))
    }

    /// The roster entry that a line starts with, perhaps after a count, and the rest of the line.
    fn subject<'l>(&self, line: Value<'l>) -> Option<(usize, Whom, Value<'l>)> {
        const MOST_WORDS: usize = 32;
        let named = |line: Value<'l>, whom: Whom| {
            let gaps = line.text.match_indices(|letter: char| letter.is_whitespace() || matches!(letter, ',' | ':'));
            let ends: Vec<usize> = gaps.map(|(at, _)| at).take(MOST_WORDS).chain([line.text.len()]).collect();
            let place = |end: usize| self.scope.roster.find(&line.text[..end]);
            ends.into_iter().rev().find_map(|end| Some((place(end)?, whom.clone(), line.from(end))))
        };
        let counted = || {
            let (first, _) = line.text.split_once(' ')?;
            let spelt = || SMALL_NUMBERS.iter().position(|word| word.eq_ignore_ascii_case(first));
            named(line.from(first.len()).trim(), Whom::Count(first.parse().ok().or_else(spelt)?))
        };
        // `Brom Junior's Lamp, charges 3` is no news of Brom.
        let is_item = line.text.rsplit(',').next().and_then(Amount::read).is_some_and(Amount::is_charges);
        named(line, Whom::All).or_else(counted).filter(|_| !is_item)
    }

    /// `Lucky Spike, charges -2`
    fn charges(&self, state: &mut State, line: Value<'_>) -> Act<Fact<'static>> {
        let (name, last) = line.text.rsplit_once(',').unwrap_or((line.text, ""));
        let Some(amount) = Amount::read(last).filter(|amount| amount.is_charges() && !name.trim().is_empty()) else {
            let name = line.text.split([',', ':']).next().unwrap_or_default();
            let everyone = state.characters.iter().map(|band| band.name.as_str());
            return Err(unknown("nobody in the roster called", name, everyone)
                + " For anything that changes no figure, use `rite log --note`.");
        };
        let name = name.trim().trim_matches(['"', '“', '”']);
        let item = state.item(name);
        let has = item.and_then(|item| item.charges).unwrap_or(0);
        let more = if amount.is_signed { amount.number } else { amount.number - has };
        if item.is_none() && amount.is_signed {
            let items = state.items.iter().map(|item| item.name.as_str());
            let advice = format!(" For a new one, give its number with no sign: `{}, charges 3`.", clipped(name));
            return Err(unknown("no item called", name, items) + &advice);
        }
        if has + more < 0 {
            return Err(format!("`{}` has only {has} left.", clipped(name)));
        }
        let name = item.map_or(name, |item| &item.name).to_owned();
        let fact = Fact::Item { name: name.into(), charges: Some(more), lasts: None };
        state.stock(&fact);
        Ok(fact)
    }
}

/// The facts of `HP -5, Nerve 9`, each applied as it is read.
fn befalls(state: &mut State, place: usize, mut whom: Whom, mut rest: Value<'_>) -> Act<Vec<Fact<'static>>> {
    let is_joint = |letter: char| letter.is_whitespace() || matches!(letter, ',' | ';' | ':');
    let (mut all, mut parts) = (Vec::new(), Vec::new());
    let mut mark = None;
    loop {
        rest = rest.trim_where(is_joint);
        if rest.text.is_empty() {
            break;
        }
        mark = ["marked", "mark"].into_iter().find_map(|word| after_word(rest, word));
        if mark.is_some() {
            break;
        }
        let part = rest.slice(0..rest.text.find([',', ';']).unwrap_or(rest.text.len()));
        rest = rest.from(part.text.len());
        match (journal::members(part), &whom) {
            (Some(members), Whom::All) => whom = Whom::These(members),
            _ => parts.push(part.trim()),
        }
    }
    let name = state.characters[place].name.clone();
    if parts.is_empty() && mark.is_none() {
        return Err(format!("Say what happened to them, as in `{}, HP -5`.", clipped(&name)));
    }
    for part in parts {
        let facts = happening(&state.characters[place], &mut whom, part)?;
        facts.iter().for_each(|fact| state.befall(place, fact));
        all.extend(facts);
    }
    match mark.map(|mark| mark.trim_where(is_joint).text) {
        Some("") => return Err(format!("Say what the mark is, as in `{}, mark: white hair`.", clipped(&name))),
        Some(mark) => all.push(Fact::Mark { name: name.into(), mark: mark.to_owned().into() }),
        None => {}
    }
    Ok(all)
}

fn happening(band: &Band, whom: &mut Whom, part: Value<'_>) -> Act<Vec<Fact<'static>>> {
    let (name, key) = (clipped(&band.name), Key::of(part.text));
    let is_alive = keys!["alive", "is alive", "are alive", "lives", "raised", "revived"].contains(&key);
    if is_alive || keys!["dead", "is dead", "are dead", "dies", "die", "died", "killed"].contains(&key) {
        let runs = chosen(band, whom, is_alive, strongest_first(band))?;
        return Ok(lives(band, runs.into_iter().map(|(run, _)| run), is_alive));
    }
    let Some((amount, (gauge, share))) = Amount::read(part.text).and_then(|amount| {
        let amount = in_table_talk(amount);
        Some((amount, amount.gauge()?))
    }) else {
        return Err(format!(
            "I can't read `{}`. Write a change such as `{name}, HP -5`, a new figure such as `HP 9`, `dead`, `alive` or \
             `mark: white hair`. The journal follows {}.",
            part.clipped(),
            gauges::names()
        ));
    };
    let (scale, stat, number) = (band.scale(gauge), gauge.stat, amount.number);
    let Some(start) = scale.start else {
        return Err(format!(
            "The roster gives `{name}` no {}. Add it there first, as in `{}`.",
            stat.name, stat.example
        ));
    };
    if number.abs() > limits::NUMBER {
        return Err("That is more than 1,000,000, which is as high as numbers go.".to_owned());
    }
    if !amount.is_signed && (number - scale.best) * scale.mending() > 0 {
        return Err(format!(
            "`{name}` has {} {} at full strength. For more, change the roster.",
            stat.name, scale.best
        ));
    }
    if band.size > 1 && share.is_none() && matches!(whom, Whom::All) && amount.is_signed {
        let part = part.clipped();
        return Err(format!("`{name}` is a band, so say whether that is `{part} each` or `{part} in all`."));
    }
    let is_healing = amount.is_signed && number * scale.mending() > 0;
    let is_whole_band = matches!(whom, Whom::All);
    let runs = if is_healing {
        chosen(band, whom, false, |body| -body.harm(scale))?
    } else {
        chosen(band, whom, false, strongest_first(band))?
    };
    if share == Some(Share::InAll) && band.size > 1 {
        if !amount.is_signed {
            return Err(format!("Give what each of them has, as in `{name}, {} 3 each`.", stat.name));
        }
        let sharers = if is_whole_band { band.sharers(scale, number) } else { runs };
        return Ok(changes(band, gauge, Band::shares(scale, number, &sharers)));
    }
    let difference = |body: &Body| match amount.is_signed {
        true => body.takes(scale, number),
        false => number - start - body.shift(scale),
    };
    let is_past = |most: &i64| {
        runs.iter().any(|(_, body)| difference(body) > 0 && start + body.shift(scale) + difference(body) > *most)
    };
    if let Some(most) = gauge.down_at.filter(|_| gauge.rises).filter(is_past) {
        return Err(format!("{0} stops at {most}, where `{name}` is down. Write `{name}, {0} {most}`.", stat.name));
    }
    Ok(changes(band, gauge, runs.into_iter().map(|(run, body)| (run, difference(body)))))
}

/// `takes 6 damage` is `HP -6`, and `heals 4` is `HP +4`.
fn in_table_talk(amount: Amount) -> Amount {
    const HARM: &[&str] = &["takes damage", "take damage", "damage", "loses HP", "lose HP", "lost HP", "took damage"];
    const HEALING: &[&str] = &["heals", "heal", "healed", "heals HP", "heal HP", "regains HP", "regain HP"];
    let ways = HARM.iter().map(|words| (words, -1)).chain(HEALING.iter().map(|words| (words, 1)));
    let mut ways = ways.flat_map(|way| ["", "each", "in all"].map(|share| (way, share)));
    match ways.find(|((words, _), share)| Key::of(words).then(share) == amount.words).filter(|_| !amount.is_signed) {
        Some(((_, sign), share)) => {
            Amount { number: amount.number * sign, is_signed: true, words: Key::of(HP.name).then(share) }
        }
        None => amount,
    }
}

/// The living members who are meant, or the dead ones, in order. A count takes those that `rank` puts lowest, and
/// stands for those same members from then on.
fn chosen<'b>(
    band: &'b Band,
    whom: &mut Whom,
    are_dead: bool,
    rank: impl Fn(&Body) -> i64,
) -> Act<Vec<(Range<usize>, &'b Body)>> {
    let name = clipped(&band.name);
    let (wanted, other) = if are_dead { ("dead", "alive") } else { ("alive", "dead") };
    let mut runs = match whom {
        Whom::These(members) if members.last().is_some_and(|last| last.end > band.size) => {
            return Err(format!("The roster has only {} of `{name}`.", band.size));
        }
        Whom::These(members) => band.runs_of(members),
        _ => band.runs().collect(),
    };
    let count = runs.len();
    runs.retain(|(_, body)| body.is_dead == are_dead);
    if runs.is_empty() || (runs.len() < count && matches!(whom, Whom::These(_))) {
        let some = if runs.is_empty() && !matches!(whom, Whom::These(_)) || band.size == 1 {
            ""
        } else {
            "One of those members of "
        };
        let advice = if are_dead { "`HP +1` or more heals someone who is down" } else { "`alive` brings them back" };
        return Err(format!("{some}`{name}` is {other}. {advice}."));
    }
    let Whom::Count(mut left) = *whom else { return Ok(runs) };
    let available: usize = runs.iter().map(|(run, _)| run.len()).sum();
    if !(1..=available).contains(&left) {
        return Err(format!("`{name}` has {available} {wanted}, so give a count from 1 to {available}."));
    }
    runs.sort_by_key(|(_, body)| rank(body));
    for (run, _) in &mut runs {
        run.end = run.end.min(run.start + left);
        left -= run.len();
    }
    runs.retain(|(run, _)| !run.is_empty());
    runs.sort_by_key(|(run, _)| run.start);
    *whom = Whom::These(runs.iter().map(|(run, _)| run.clone()).collect());
    Ok(runs)
}

/// As in a ritual, a count of a band is its strongest.
fn strongest_first(band: &Band) -> impl Fn(&Body) -> i64 + use<> {
    let scale: Option<Scale> = band.scales.iter().copied().find(|scale| *scale.gauge.stat == HP);
    move |body| scale.map_or(0, |scale| body.harm(scale))
}
