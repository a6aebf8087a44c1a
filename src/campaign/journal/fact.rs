//! Reading the value of one line. A long journal is read before every command, so no usual line goes to the grammar.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::label::Label;
use super::text::{after_word, read_name, read_prose, read_quoted, split_comma};
use super::{Action, BROKEN, Change, Fact, HELD, Members, Text, head_count};
use crate::campaign::gauges::{self, Amount, LARGEST, Share};
use crate::diagnostic::errors::BAD_VALUE;
use crate::diagnostic::{Diagnostic, Read, limits};
use crate::dice::RollSource;
use crate::script::values::{Lasts, Time};
use crate::syntax::Value;
use crate::systems;
use crate::words::phrasing::one_of_quoted;
use crate::words::{Key, keys, nearest};

/// Lengths of time that have been read once already.
#[derive(Default)]
pub struct Facts<'a> {
    times: FxHashMap<&'a str, Time>,
    durations: FxHashMap<&'a str, Lasts>,
}

pub fn unreadable(label: Label, value: Value<'_>) -> Box<Diagnostic> {
    let more = match label {
        Label::Change => format!(" The difference has a sign, and is to {}.", gauges::names()),
        Label::Event => " After the number comes cast, log, pass, rest, use, distract, end or undo.".to_owned(),
        _ => String::new(),
    };
    let problem = BAD_VALUE.at(value.span(), format!("I can't read this `{}` line", label.name()));
    problem.help(format!("Write it as in {}.{more}", label.sample())).into()
}

fn event_number(value: Value<'_>) -> Option<u64> {
    value.text.parse().ok().filter(|number| (1..=LARGEST as u64).contains(number))
}

/// `7, cast Ward the Village`
pub fn heading(value: Value<'_>) -> Option<(u64, Action<'_>)> {
    let (number, rest) = split_comma(value);
    let named = |verb: &str| after_word(rest, verb).filter(|name| !name.text.is_empty()).map(read_prose);
    let bare = [Action::Log, Action::Pass, Action::Rest];
    let action = (named("cast").map(Action::Cast))
        .or_else(|| bare.into_iter().find(|action| action.verb().eq_ignore_ascii_case(rest.text)))
        .or_else(|| named("use").map(Action::Use))
        .or_else(|| named("distract").map(Action::Distract))
        .or_else(|| named("end").map(Action::End))
        .or_else(|| event_number(after_word(rest, "undo")?).map(Action::Undo));
    Some((event_number(number)?, action?))
}

/// A slip in an outcome would turn a success into a failure.
pub fn check_outcome(action: &Action<'_>, value: Value<'_>) -> Read<()> {
    let of_castings = systems::ALL.iter().flat_map(|system| system.outcomes).map(|outcome| outcome.name);
    let of_castings = of_castings.filter(|_| !matches!(action, Action::Distract(_)));
    let known = of_castings.chain([HELD, BROKEN].into_iter().filter(|_| !matches!(action, Action::Cast(_))));
    let typed = Key::of(value.text);
    if known.clone().any(|name| Key::of(name) == typed) {
        return Ok(());
    }
    let mut names: Vec<String> = known.map(str::to_lowercase).collect();
    names.sort_unstable();
    names.dedup();
    let problem = BAD_VALUE.at(value.span(), format!("I don't know the outcome `{}`", value.clipped()));
    match nearest(value.text, names.iter().map(String::as_str)) {
        Some(meant) => problem.did_you_mean(meant).fail(),
        None => {
            problem.help(format!("It could be {}. Other words go after `Note:`.", one_of_quoted(names.iter()))).fail()
        }
    }
}

/// How long something lasts, where that isn't in quotes.
pub fn plain_lasts(value: Value<'_>) -> Read<Lasts> {
    if Key::of(value.text) == const { Key::ascii("while concentrating") } {
        return Ok(Lasts::Concentrating);
    }
    Lasts::read(value)
}

/// `member 3` or `members 1-4 9`, in rising order.
pub fn members(value: Value<'_>) -> Option<Members> {
    let list = after_word(value, "members").or_else(|| after_word(value, "member"))?;
    let place = |number: &str| number.parse().ok().filter(|number| (1..=limits::NUMBER as usize).contains(number));
    let mut members = Members::new();
    for run in list.text.split_whitespace().filter(|word| *word != "and") {
        let (first, last) = run.split_once(['-', '–']).unwrap_or((run, run));
        let run = place(first)? - 1..place(last)?;
        if run.is_empty() || members.last().is_some_and(|before| before.end > run.start) {
            return None;
        }
        members.push(run);
    }
    (!members.is_empty()).then_some(members)
}

impl<'a> Facts<'a> {
    pub fn time(&mut self, value: Value<'a>) -> Read<Time> {
        if let Some(&time) = self.times.get(value.text) {
            return Ok(time);
        }
        Time::read(value).inspect(|&time| _ = self.times.insert(value.text, time))
    }

    /// `lasts 8 hours`
    fn lasts(&mut self, label: Label, part: Value<'a>) -> Read<Lasts> {
        let value = after_word(part, "lasts").filter(|value| !value.text.is_empty());
        let value = value.ok_or_else(|| unreadable(label, part))?;
        if let Some(lasts) = read_quoted(value).map(Lasts::Open).or_else(|| self.durations.get(value.text).cloned()) {
            return Ok(lasts);
        }
        plain_lasts(value).inspect(|lasts| _ = self.durations.insert(value.text, lasts.clone()))
    }

    pub fn read(&mut self, label: Label, value: Value<'a>) -> Read<Fact<'a>> {
        if let Label::Detail(detail) = label {
            return Ok(Fact::Detail(detail, read_prose(value)));
        }
        let (name, rest) = read_name(value).ok_or_else(|| unreadable(label, value))?;
        let is_bare = rest.text.is_empty();
        let fact = match label {
            Label::Change => change(name, rest).map(Fact::Change),
            Label::Roll => roll(name, rest),
            Label::Extra => (!is_bare).then(|| Fact::Extra { name, what: read_prose(rest) }),
            Label::Mark => (!is_bare).then(|| Fact::Mark { name, mark: read_prose(rest) }),
            Label::Dies | Label::Alive => {
                let members = if is_bare { Some(Members::new()) } else { members(rest) };
                members.map(|members| Fact::Life { name, members, is_alive: label == Label::Alive })
            }
            Label::Begins if !is_bare => Some(Fact::Begins { name, lasts: self.lasts(label, rest)? }),
            Label::HeldBy if is_bare => Some(Fact::HeldBy { name, stat: None }),
            Label::HeldBy => rest.text.rsplit_once(' ').and_then(|(stat, figure)| {
                Some(Fact::HeldBy { name, stat: Some((stat.into(), i64::from(figure.parse::<i32>().ok()?))) })
            }),
            Label::Ends if is_bare => Some(Fact::Ends { name, from: None }),
            Label::Ends => {
                let from = after_word(rest, "from event").and_then(event_number);
                from.map(|from| Fact::Ends { name, from: Some(from) })
            }
            Label::Item => {
                let (first, others) = split_comma(rest);
                let charges = Amount::read(first.text).filter(|amount| amount.is_signed && amount.is_charges());
                let rest = if charges.is_some() { others } else { rest };
                let lasts = (!rest.text.is_empty()).then(|| self.lasts(label, rest)).transpose()?;
                Some(Fact::Item { name, charges: charges.map(|amount| amount.number), lasts })
            }
            _ => None,
        };
        fact.ok_or_else(|| unreadable(label, value))
    }
}

/// `HP -1 each, members 2-12`, `Brain -6, regains 1 a day`
fn change<'a>(name: Text<'a>, parts: Value<'a>) -> Option<Change<'a>> {
    let (first, mut rest) = split_comma(parts);
    let amount = Amount::read(first.text).filter(|amount| amount.is_signed)?;
    let (gauge, share) = amount.gauge()?;
    let (mut listed, mut regains) = (Members::new(), None);
    while !rest.text.is_empty() {
        let part;
        (part, rest) = split_comma(rest);
        if let Some(members) = members(part).filter(|_| listed.is_empty()) {
            listed = members;
        } else {
            let is_rate = |rate: &Amount| rate.words == const { Key::ascii("regains a day") } && !rate.is_signed;
            regains = Some(Amount::read(part.text).filter(|rate| is_rate(rate) && regains.is_none())?.number);
        }
    }
    let is_each = share == Some(Share::Each) || head_count(&listed) == Some(1);
    Some(Change { name, gauge, amount: amount.number, is_each, members: listed, regains })
}

/// `save, 12 4 17, by Rite`
fn roll<'a>(by: Text<'a>, parts: Value<'a>) -> Option<Fact<'a>> {
    let (purpose, rest) = split_comma(parts);
    let (results, source) = split_comma(rest);
    let results: SmallVec<[i64; 2]> =
        results.text.split_whitespace().map(|result| result.parse().ok()).collect::<Option<_>>()?;
    let source = match Key::of(source.text) {
        key if keys!["at the table", "table"].contains(&key) => RollSource::Table,
        key if keys!["by Rite", "by the tool", "tool"].contains(&key) => RollSource::Tool,
        _ => return None,
    };
    (!results.is_empty()).then(|| Fact::Roll { by, purpose: purpose.text.into(), results, source })
}
