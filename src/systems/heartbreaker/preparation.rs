//! Time spent to lower the power.

use std::ops::Range;
use std::sync::LazyLock;

use super::labels::PREPARATIONS;
use crate::diagnostic::errors::BAD_VALUE;
use crate::diagnostic::{Diagnostic, Read, Span};
use crate::script::Reader;
use crate::script::values::{Time, UNITS, is_remark};
use crate::syntax::{Lexicon, Phrase, TokenKind, Value};
use crate::words::keys;

#[derive(Clone, Copy, Debug)]
pub struct Preparation<'a> {
    pub name: &'a str,
    pub modifier: i64,
    pub time: Time,
    pub span: Span,
    /// The whole line, if it is the GM's own.
    pub own_line: Option<&'a str>,
    /// It was named as `incantation` or `ordeal`, with no time.
    is_named_by_deed: bool,
}

const fn standard(name: &'static str, modifier: i64, minutes: i64) -> Preparation<'static> {
    Preparation {
        name,
        modifier,
        time: Time::Minutes(minutes),
        span: Span { file: 0, start: 0, end: 0 },
        own_line: None,
        is_named_by_deed: false,
    }
}

pub static STANDARD: [Preparation<'static>; 3] = [
    standard("an hour's incantation", -1, 60),
    standard("a night's preparation", -2, 8 * 60),
    standard("a week-long ordeal", -4, 7 * 24 * 60),
];

/// A place in [`STANDARD`], and whether the word is a time, which outranks the name of the deed.
static WORDS: LazyLock<Lexicon<(usize, bool)>> = LazyLock::new(|| {
    Lexicon::new([
        ("hour | hr | hour long", (0, true)),
        ("night | overnight | night long | nite", (1, true)),
        ("week | wk | week long", (2, true)),
        ("incantation", (0, false)),
        ("ordeal", (2, false)),
    ])
});

pub fn read<'a>(reader: &mut Reader<'_, 'a>) -> Vec<Preparation<'a>> {
    let mut all: Vec<Preparation<'a>> = Vec::new();
    let mut firsts: [Option<Span>; 3] = [None; 3];
    for preparation in reader.each(&PREPARATIONS, |field| read_line(field.value)).into_iter().flatten() {
        let place = STANDARD.iter().position(|standard| preparation.is(standard));
        match place.and_then(|place| firsts[place].replace(preparation.span)) {
            Some(first) => {
                let problem = BAD_VALUE.at(preparation.span, format!("This ritual has {} already", preparation.name));
                reader.push(problem.also(first, "the first is here").help("Each preparation counts once. Remove one."));
            }
            None => all.push(preparation),
        }
    }
    all
}

impl Preparation<'_> {
    pub fn is(&self, standard: &Preparation<'_>) -> bool {
        self.own_line.is_none() && self.modifier == standard.modifier
    }
}

/// The preparations that count: all, or the one with the largest reduction.
pub fn counted<'p, 'a: 'p>(
    all: impl Iterator<Item = &'p Preparation<'a>> + Clone,
    best_only: bool,
) -> impl Iterator<Item = &'p Preparation<'a>> + Clone {
    let best = if best_only {
        all.clone().min_by_key(|preparation| (preparation.modifier, preparation.time.minutes()))
    } else {
        None
    };
    all.filter(move |preparation| best.is_none_or(|best| std::ptr::eq(best, *preparation)))
}

/// Rounds are too short to add to the clock, and show only when there is nothing longer.
pub fn total_time<'p, 'a: 'p>(counted: impl Iterator<Item = &'p Preparation<'a>>) -> Time {
    counted.fold(Time::NONE, |sum, preparation| match (sum, preparation.time) {
        (Time::NONE, time) => time,
        (Time::Rounds(a), Time::Rounds(b)) => Time::Rounds(a + b),
        (a, b) => Time::Minutes(a.minutes().saturating_add(b.minutes())),
    })
}

fn read_line(value: Value<'_>) -> Read<Vec<Preparation<'_>>> {
    let phrase = value.phrase();
    read_standard(&phrase).or_else(|problem| Ok(vec![read_own(&phrase)?.ok_or(problem)?]))
}

fn is_signed(kind: TokenKind) -> bool {
    matches!(kind, TokenKind::Number(number) if number.is_signed)
}

/// The stretches between punctuation. A signed number is a stretch of its own.
fn stretches(phrase: &Phrase<'_>, is_joint: impl Fn(TokenKind) -> bool) -> Vec<Range<usize>> {
    let mut found = Vec::new();
    let mut at = 0;
    while at < phrase.len() {
        let end = match phrase.kind(at) {
            kind if is_signed(kind) => at + 1,
            _ => phrase.skip(at, |kind| !is_joint(kind) && !is_signed(kind)),
        };
        found.extend((end > at).then_some(at..end));
        at = end.max(at + 1);
    }
    found
}

fn read_standard<'a>(phrase: &Phrase<'a>) -> Read<Vec<Preparation<'a>>> {
    let is_joint = |kind: TokenKind| {
        kind.is_break()
            || kind.is_and()
            || kind.is(keys!["then", "followed"])
            || matches!(kind, TokenKind::Slash | TokenKind::Colon)
    };
    let mut found: Vec<Preparation<'a>> = Vec::new();
    let mut leading_modifier: Option<usize> = None;
    let how_or_where = keys![
        "in",
        "at",
        "by",
        "on",
        "under",
        "over",
        "with",
        "sung",
        "chanted",
        "spoken",
        "spent",
        "whispered",
        "performed",
        "done",
        "held"
    ];
    for stretch in stretches(phrase, is_joint) {
        let before = phrase.before(stretch.start);
        if is_signed(phrase.kind(stretch.start)) {
            match found.last().filter(|_| {
                leading_modifier.is_none() && (before != TokenKind::Comma || phrase.kind(stretch.end).is_break())
            }) {
                Some(last) => check_modifier(phrase, stretch.start, last, &found)?,
                None => leading_modifier = Some(stretch.start),
            }
            continue;
        }
        let may_be_remark = !found.is_empty()
            && (matches!(before, TokenKind::Open | TokenKind::Dash) || phrase.kind(stretch.start).is(how_or_where));
        if may_be_remark
            && is_remark(phrase, stretch.clone(), &WORDS, |_| true)
            && !stretch.clone().any(|at| UNITS.at(phrase, at).is_some())
        {
            continue;
        }
        let is_bare_time = Time::at(phrase, stretch.start)?
            .is_some_and(|(_, end)| phrase.skip(end, |kind| kind == TokenKind::Stop) >= stretch.end);
        let named = named_in(phrase, stretch)?;
        // `incantation, 1 hr.` and `a night's preparation (1 night)` name it twice.
        let follows_deed = found.last().is_some_and(|last| last.is_named_by_deed) && is_bare_time;
        let is_gloss = (before == TokenKind::Open || follows_deed)
            && found.last().zip(named.first()).is_some_and(|(last, this)| last.is(this));
        found.extend(named.into_iter().skip(usize::from(is_gloss)));
        if let (Some(at), Some(last)) = (leading_modifier.take(), found.last()) {
            check_modifier(phrase, at, last, &found)?;
        }
    }
    match leading_modifier {
        None if !found.is_empty() => Ok(found),
        _ => unknown(phrase.value).fail(),
    }
}

/// A modifier written beside a preparation must be its own, or at the end of the line the sum of them all.
fn check_modifier(phrase: &Phrase<'_>, at: usize, beside: &Preparation<'_>, all: &[Preparation<'_>]) -> Read<()> {
    let written = phrase.whole(at)?;
    if written == beside.modifier
        || (at + 2 >= phrase.len() && written == all.iter().map(|each| each.modifier).sum::<i64>())
    {
        return Ok(());
    }
    let problem = BAD_VALUE.at(
        phrase.span(at),
        format!("The modifier of {} is {}, and this says {written:+}", beside.name, beside.modifier),
    );
    problem.help(format!("Remove the number. A preparation of your own takes a name, a modifier and a time: `a long vigil, {written:+}, 3 hours`.")).fail()
}

/// The standard preparations in a stretch such as `a night of chanting` or `hour night week`.
fn named_in<'a>(phrase: &Phrase<'a>, stretch: Range<usize>) -> Read<Vec<Preparation<'a>>> {
    let words = phrase.slice(stretch.clone());
    let changes_it = keys![
        "no", "not", "without", "skip", "skipped", "half", "instead", "or", "less", "under", "almost", "nearly",
        "twice", "every", "each"
    ];
    let (mut times, mut deeds): (Vec<usize>, Vec<usize>) = (Vec::new(), Vec::new());
    let mut has_prose = false;
    for at in stretch {
        let kind = phrase.kind(at);
        let is_one = kind.is(keys!["one"]) || phrase.text(at) == "1";
        match WORDS.at(phrase, at) {
            Some(((_, true), _)) if has_prose && !times.is_empty() => return unknown(words).fail(),
            Some(((place, true), _)) => {
                times.push(place);
                has_prose = false;
            }
            Some(((place, false), _)) => deeds.push(place),
            None if is_one || kind.is_small() || kind.is(keys!["preparation", "preparations", "prep", "long"]) => {}
            None if kind.is_figure() || kind.is_quantity() || kind.is(changes_it) => {
                return unknown(words).fail();
            }
            None if kind == TokenKind::Dice || UNITS.at(phrase, at).is_some() => return unknown(words).fail(),
            None => match WORDS
                .slip(phrase.text(at))
                .filter(|_| !kind.is(keys!["light", "might", "right", "fight", "sight", "knight", "wight", "tight"]))
            {
                Some(meant) => {
                    let problem =
                        BAD_VALUE.at(phrase.span(at), format!("I don't know the preparation `{}`", phrase.text(at)));
                    return problem.did_you_mean(meant).fail();
                }
                None => has_prose |= kind.is_word(),
            },
        }
    }
    let is_named_by_deed = times.is_empty();
    let places = if is_named_by_deed { deeds } else { times };
    if places.is_empty() {
        return unknown(words).fail();
    }
    Ok(places
        .into_iter()
        .map(|place| Preparation { span: words.span(), is_named_by_deed, ..STANDARD[place] })
        .collect())
}

/// `a month's fast, -6, 30 days`, in any order.
fn read_own<'a>(phrase: &Phrase<'a>) -> Read<Option<Preparation<'a>>> {
    let (mut modifiers, mut times, mut names) = (Vec::new(), Vec::new(), Vec::new());
    let mut time_end = 0;
    for stretch in stretches(phrase, TokenKind::is_break) {
        // A time may run on over a comma: `2 days, 3 hours`.
        if stretch.start < time_end {
            continue;
        }
        let start = stretch.start + usize::from(phrase.kind(stretch.start).is(keys!["takes", "taking"]));
        match Time::at(phrase, start)?.filter(|(_, end)| phrase.kind(*end).is_break() || is_signed(phrase.kind(*end))) {
            _ if is_signed(phrase.kind(stretch.start)) => modifiers.push(stretch.start),
            Some((time, end)) => {
                times.push((time, stretch.start..end));
                time_end = end;
            }
            None => names.push(stretch),
        }
    }
    let ([modifier], [(time, timed)], [name, ..]) = (&modifiers[..], &times[..], &names[..]) else { return Ok(None) };
    // `an hour's incantation (-2), a night` is two standard ones and a slip, and `hour, a fast, -3, 2 days` is a list.
    let is_standard = |stretch: &Range<usize>| named_in(phrase, stretch.clone()).is_ok();
    if (is_standard(name) && is_standard(timed) && named_in(phrase, name.clone())?[0].time != *time)
        || (names.len() > 1 && names.iter().any(is_standard))
    {
        return Ok(None);
    }
    let (name, span) = (phrase.slice(name.clone()).text, phrase.value.span());
    Ok(Some(Preparation {
        name,
        modifier: phrase.whole(*modifier)?,
        time: *time,
        span,
        own_line: Some(phrase.value.text),
        is_named_by_deed: false,
    }))
}

fn unknown(words: Value<'_>) -> Diagnostic {
    BAD_VALUE.at(words.span(), format!("I don't know the preparation `{}`", words.clipped())).help(
        "The rules have `an hour`, `a night` and `a week`. One of your own goes on a line to itself, with a signed \
         modifier and a time: `a month's fast, -6, 30 days`.",
    )
}
