//! What to say about a line whose label is wrong or missing.

use super::{Context, Field};
use crate::diagnostic::errors::{BAD_VALUE, TOO_LARGE, UNKNOWN_LABEL, UNREADABLE_LINE, WRONG_SYSTEM};
use crate::diagnostic::{Diagnostic, Span};
use crate::script::{EntryKind, Kind, Label, Labels, common};
use crate::syntax::{Line, Value};
use crate::words::Key;
use crate::words::phrasing::one_of_quoted;

/// The most words that a label has, questions aside.
const LONGEST_LABEL: usize = 3;

/// The problem with a label that this entry doesn't take, and the label that may have been meant.
pub fn unknown(name: Value<'_>, value: Value<'_>, context: Context<'_>) -> (Diagnostic, Option<&'static Label>) {
    let (labels, typed) = (context.labels(), name.clipped());
    if let Some(found) = of_another_system(name, value, context) {
        return found;
    }
    let problem = UNKNOWN_LABEL.at(name.span(), format!("I don't know the label `{typed}`"));
    let slips = labels.slips(name.text);
    let Some(meant) = slips.first().copied().or_else(|| labels.nearest(name.text)).or_else(|| held_label(name, labels))
    else {
        return (problem.help(other_advice(name, value, context)), None);
    };
    let close =
        if slips.len() > 1 { one_of_quoted(slips.iter().map(|label| label.name)) } else { format!("`{}`", meant.name) };
    let problem = problem.note(format!("this is close to {close}")).help(
        format!("If that is what you meant, write `{}: {}`.", meant.name, value.clipped()).replace(": `.", ":`."),
    );
    // `Change: the river turns` is no slip of `Chance`.
    let fits = meant.total.is_none() || value.has_digit();
    let problem = if slips.len() == 1 && fits {
        problem.fix(name.span(), meant.name)
    } else {
        problem.guess(name.span(), meant.name)
    };
    (problem, Some(meant))
}

/// `Main caster` holds `Caster`.
fn held_label(name: Value<'_>, labels: &Labels) -> Option<&'static Label> {
    let is_short = name.words().nth(LONGEST_LABEL).is_none();
    name.words().filter(|word| is_short && word.text.len() > 3).find_map(|word| labels.get(Key::of(word.text)))
}

fn of_another_system(
    name: Value<'_>,
    value: Value<'_>,
    context: Context<'_>,
) -> Option<(Diagnostic, Option<&'static Label>)> {
    let key = Key::of(name.text);
    // A stray `Level: 4` is more likely this system's stat than another's label.
    let here = context.dialect.filter(|here| !here.words().is_stat(key))?;
    let (owner, foreign) =
        context.language.dialects.iter().find_map(|other| Some((other, other.all_labels().get(key)?)))?;
    let message = format!("`{}` is a label of {}, and this ritual is {}", name.clipped(), owner.name, here.name);
    let problem = WRONG_SYSTEM.at(name.span(), message);
    let mut labels = here.all_labels().all().iter().copied();
    let instead = labels.find(|label| !label.topic.is_empty() && label.topic == foreign.topic);
    let problem = match instead {
        Some(label) if *label == common::LASTS => {
            problem.help(format!("Write `{}: {}` instead.", label.name, value.clipped())).guess(name.span(), label.name)
        }
        Some(label) => problem.help(format!("This system has `{}` instead, as in {}.", label.name, label.sample())),
        None => problem.help(format!("This system has {}.", one_of_quoted(here.labels.iter().map(|label| label.name)))),
    };
    Some((problem, instead))
}

fn other_advice(name: Value<'_>, value: Value<'_>, context: Context<'_>) -> String {
    let (language, key) = (context.language, Key::of(name.text));
    let is_stat = language.words(context.dialect).is_stat(key);
    match context.entry {
        _ if is_stat => {
            format!(
                "A stat goes on its creature's line, after the name and a comma: `…, {} {}`.",
                name.clipped(),
                value.clipped()
            )
        }
        EntryKind::Ritual if language.campaign_labels().get(key).is_some() => {
            "It belongs under a `Campaign:` heading.".into()
        }
        EntryKind::Ritual if language.character_labels().get(key).is_some() => {
            "It belongs under a `Character:` heading.".into()
        }
        EntryKind::Ritual => {
            let topic = context.dialect.map_or("labels", |dialect| dialect.name);
            format!("For free text, start the line with `Note:`. `rite explain {topic}` lists the labels.")
        }
        _ if language.labels(None).get(key).is_some() => {
            "It belongs to a ritual. Put a `Ritual:` heading above it.".into()
        }
        _ => format!("This entry takes {}.", one_of_quoted(context.labels().all().iter().map(|label| label.name))),
    }
}

/// A second field in what would pass for this one's remark, as in `Base DN: 8, Bonus: +2`.
pub fn second_field(field: &Field<'_>, labels: &Labels) -> Option<Diagnostic> {
    let label = field.label;
    let has_remark = label.kind == Kind::Rating
        || label.total.is_some()
        || [&common::BONUS, &common::PENALTY, &common::LASTS].contains(&label);
    let may_hold_one = |text: &str| text.bytes().skip(2).any(|byte| byte == b':' || byte.is_ascii_digit());
    if !has_remark || (field.more.is_empty() && !may_hold_one(field.value.text)) {
        return None;
    }
    // The sum in brackets after a total is only a gloss.
    let value = if label.kind == Kind::Rating {
        field.value
    } else {
        field.value.slice(0..field.value.text.find('(').unwrap_or(field.value.text.len()))
    };
    let is_joint = |letter: char| matches!(letter, ',' | ';' | '(' | ')' | '|');
    let mut clauses = value.split(is_joint).skip(1).chain(field.more.iter().flat_map(|line| line.split(is_joint)));
    clauses.find_map(|clause| {
        let end = clause.text.find(|letter: char| letter == ':' || letter.is_ascii_digit())?;
        let (name, rest) = (clause.slice(0..end).trim_where(|letter| !letter.is_alphabetic()), &clause.text[end..]);
        let has_value = rest.starts_with(':') || !rest.contains(char::is_alphabetic);
        let meant = (has_value && name.text.len() > 1)
            .then(|| labels.get(Key::of(name.text)).or_else(|| labels.slips(name.text).first().copied()))??;
        let is_figure =
            meant.kind == Kind::Rating || meant.total.is_some() || [&common::BONUS, &common::PENALTY].contains(&meant);
        let problem = || {
            BAD_VALUE.at(
                clause.span(),
                format!("This looks like a `{}` field, inside the `{}` line", meant.name, label.name),
            )
        };
        (meant != label && (is_figure || (rest.starts_with(':') && !meant.is_prose()))).then(|| {
            problem()
                .help(format!("Give it a line of its own, as in {}. If it is a remark, reword it.", meant.sample()))
        })
    })
}

pub fn under_prose(name: Value<'_>, prose: &Label) -> Diagnostic {
    let (typed, prose) = (name.clipped(), prose.name);
    UNREADABLE_LINE
        .at(name.span(), format!("I can't tell whether `{typed}` is a label, or more of the `{prose}` above"))
        .help(
            "If it is a label, start it at the left edge, with no bullet. If it is prose, reword it without the colon.",
        )
}

/// A line that starts with a label and lacks the colon: the label as known and as typed, the value, and the problem.
pub fn missing_colon<'a>(
    body: Value<'a>,
    labels: &Labels,
) -> Option<(&'static Label, Value<'a>, Value<'a>, Diagnostic)> {
    let ends = body.words().take(LONGEST_LABEL).map(|word| (word.span().end - body.span().start) as usize);
    let (label, end) = ends.filter_map(|end| Some((labels.get(Key::of(&body.text[..end]))?, end))).last()?;
    let (name, value) = body.slice(0..end).unbolded_with(body.from(end));
    let value = value.trim_where(|letter| letter == '：').trim_joints();
    let gap = Span { end: value.span().start.max(name.span().end), ..body.span() };
    let mended = format!("{}: ", name.text);
    let problem = UNREADABLE_LINE
        .at(name.span(), format!("`{}` needs a colon after it", name.clipped()))
        .note("the colon goes after this")
        .help(format!("Write `{}`.", format!("{mended}{}", value.clipped()).trim_end()));
    let problem = if is_surely_a_value(label, value) { problem.fix(gap, mended) } else { problem.guess(gap, mended) };
    Some((label, name, value, problem))
}

pub fn is_field_without_colon(body: Value<'_>, labels: &Labels) -> bool {
    missing_colon(body, labels).is_some_and(|(label, _, value, _)| is_surely_a_value(label, value))
}

/// Whether this is that label's value, and not the rest of a sentence that starts with the same word.
pub fn is_surely_a_value(label: &Label, value: Value<'_>) -> bool {
    let starts_with_digit = value.text.starts_with(|letter: char| letter.is_ascii_digit());
    let has_digit = value.has_digit();
    match label.kind {
        Kind::Rating => starts_with_digit,
        Kind::Creature | Kind::Creatures => has_digit,
        Kind::Plain => starts_with_digit || *label == common::SYSTEM,
        Kind::Prose | Kind::NumberedProse => false,
    }
}

pub fn stray(body: Value<'_>, above: Option<&Label>) -> Diagnostic {
    let help = match above {
        Some(label) if label.is_prose() => format!("If it is more of the `{}` above, indent it.", label.name),
        Some(label) if label.is_list => format!("If it is one more for `{}`, start it with `- `.", label.name),
        _ => "Start it with a label and a colon, such as `Note:`.".to_owned(),
    };
    UNREADABLE_LINE
        .at(body.span(), "I can't tell what this line belongs to")
        .help(format!("{help} A remark starts with `#`."))
}

pub fn too_long(line: &Line, file: u32) -> Diagnostic {
    let start = Span { end: line.start, ..line.span(file) };
    TOO_LARGE.at(start, "This line is longer than 64 KB").help("Break it into bullets, or indented lines of prose.")
}
