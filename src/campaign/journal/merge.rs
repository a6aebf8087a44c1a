//! Making one journal of two branches' events.
//!
//! Git's own union merge won't do. It keeps a line that ends both branches' events only once, so one of them loses it.

use std::ops::Range;

use super::label::Label;
use super::{Detail, Entry, Event, Journal, read};
use crate::campaign::clock::Moment;
use crate::diagnostic::{Diagnostic, Span};
use crate::parallel;
use crate::syntax::{LineKind, Source};

/// The bytes in a journal that takes long enough to read.
const WORTH_THREADS: usize = 64 << 10;

pub struct Merged {
    pub source: Source,
    /// The places of the events that have a new number or time.
    pub moved: Vec<usize>,
    /// How many events each branch began with that are the same on both, and are now there twice. Only git knows.
    pub twins: Option<usize>,
}

/// The journal as git keeps it during a conflict.
pub struct Versions {
    /// As it was when the branches parted.
    pub base: Source,
    pub ours: Source,
    pub theirs: Source,
}

/// The first new events, as far as both branches have the same. Git writes those once, outside its markers.
fn twins<'j, 'a>([base, ours, theirs]: [&'j Journal<'a>; 3]) -> Vec<&'j Event<'a>> {
    let last_old = base.entries.iter().map(|entry| entry.event.number).max();
    let [ours, theirs] = [ours, theirs].map(|journal| {
        journal.entries.iter().map(|entry| &entry.event).skip_while(move |event| Some(event.number) <= last_old)
    });
    ours.zip(theirs).take_while(|(our, their)| our == their).map(|(our, _)| our).collect()
}

/// A file, and the journal that it reads as.
struct Side<'a> {
    file: &'a Source,
    journal: &'a Journal<'a>,
}

impl<'a> Side<'a> {
    fn of(file: &'a Source, read: &'a Result<Journal<'a>, Vec<Diagnostic>>) -> Result<Side<'a>, String> {
        read.as_ref().map(|journal| Side { file, journal }).map_err(|errors| {
            let line = file.line_text(file.position(errors[0].span.start as usize).line);
            format!("This line needs mending first. {}\n{line}", errors[0].sentence())
        })
    }
}

/// Our events and then theirs, and the number of twins if git knows it.
fn resolved(sides: &[Source; 2], versions: Option<&Versions>) -> Result<(Source, Option<usize>), String> {
    let in_git = versions.into_iter().flat_map(|Versions { base, ours, theirs }| [base, ours, theirs]);
    let files: Vec<&Source> = sides.iter().chain(in_git).collect();
    let read = parallel::map(&files, sides[0].text().len() >= WORTH_THREADS, |file| Journal::read(file));
    let journal = |place: usize| read.get(place)?.as_ref().ok();
    let twins = journal(2).zip(journal(3)).zip(journal(4)).map(|((base, ours), theirs)| twins([base, ours, theirs]));
    let base = files.get(2).zip(journal(2)).map(|(file, journal)| Side { file, journal });
    let sides = [Side::of(files[0], &read[0])?, Side::of(files[1], &read[1])?];
    let first_twin = twins.as_ref().and_then(|twins| twins.first().copied());
    Ok((joined(sides, base, first_twin)?, twins.map(|twins| twins.len())))
}

/// The journal with the other branch's events after ours, and all numbered and timed in order.
///
/// A journal with other errors than git's markers is given back as it is.
pub fn merge(source: &Source, versions: Option<&Versions>) -> Result<Merged, String> {
    let (joined, twins) = match sides(source.text())? {
        Some(sides) => resolved(&sides.map(|side| source.with_text(side)), versions)?,
        None => (source.clone(), None),
    };
    let ordered = Journal::read(&joined).ok().map(|journal| in_order(&journal, &joined));
    let (source, moved) = ordered.unwrap_or_else(|| (source.clone(), Vec::new()));
    Ok(Merged { source, moved, twins })
}

/// Our whole journal and theirs, if git has left markers.
fn sides(text: &str) -> Result<Option<[String; 2]>, String> {
    #[derive(Clone, Copy, PartialEq)]
    enum Part {
        Shared,
        Ours,
        Base,
        Theirs,
    }
    let lines = read::lines(text);
    if !lines.iter().any(|line| line.kind == LineKind::Conflict) {
        return Ok(None);
    }
    let broken = || "Some of git's markers are missing. `git checkout --merge journal.rite` puts them back.".to_owned();
    let (mut part, mut ours, mut theirs) = (Part::Shared, String::new(), String::new());
    let ends = lines.iter().skip(1).map(|next| next.start as usize).chain([text.len()]);
    for (line, end) in lines.iter().zip(ends) {
        let whole = &text[line.start as usize..end];
        let is_marker = line.kind == LineKind::Conflict || (part != Part::Shared && whole.trim_end() == "=======");
        match (part, whole.chars().next().filter(|_| is_marker)) {
            (Part::Shared, Some('<')) => part = Part::Ours,
            (Part::Ours, Some('|')) => part = Part::Base,
            (Part::Ours | Part::Base, Some('=')) => part = Part::Theirs,
            (Part::Theirs, Some('>')) => part = Part::Shared,
            (_, Some(_)) => return Err(broken()),
            (Part::Shared, None) => (ours, theirs) = (ours + whole, theirs + whole),
            (Part::Ours, None) => ours += whole,
            (Part::Theirs, None) => theirs += whole,
            (Part::Base, None) => {}
        }
    }
    if part == Part::Shared { Ok(Some([ours, theirs])) } else { Err(broken()) }
}

fn joined(
    [our_side, their_side]: [Side<'_>; 2],
    base: Option<Side<'_>>,
    first_twin: Option<&Event<'_>>,
) -> Result<Source, String> {
    let (our_file, their_file) = (our_side.file, their_side.file);
    let (ours, theirs) = (&our_side.journal.entries, &their_side.journal.entries);
    let is_shared =
        |(our, their): &(&Entry<'_>, &Entry<'_>)| our.event == their.event && first_twin != Some(&our.event);
    let shared = ours.iter().zip(theirs).take_while(is_shared).count();
    let (our_text, their_text) = (our_file.text(), their_file.text());
    let their_new = shared.checked_sub(1).map_or_else(|| header_end(their_text), |last| theirs[last].end);
    let edited = "The branches differ in lines that were there before they parted, and only you know which are right. \
                  Choose between those by hand, and leave the markers around new events for `rite merge`.";
    if !our_text.starts_with(&their_text[..their_new]) {
        return Err(edited.to_owned());
    }
    let our_text = our_text.trim_end_matches(['\n', '\r']);
    let (our, their) = (ours.get(shared), theirs.get(shared));
    // Git may store other line ends than it checks out.
    let base_text = base.as_ref().map_or("", |base| base.file.text()).replace('\r', "");
    let last_old = base.as_ref().and_then(|base| base.journal.entries.last()).map(|entry| &entry.event);
    let is_old = |entry: &Entry<'_>| last_old.is_some_and(|last| entry.event.number <= last.number);
    let is_untouched = |entry: &Entry<'_>, text: &str| {
        Some(&entry.event) == last_old
            && text.get(their_new..entry.end).is_some_and(|lines| base_text.contains(&lines.replace('\r', "")))
    };
    let parts = match our.zip(their) {
        Some((our, their)) if base.is_none() && may_be_one_event(&our.event, &their.event) => {
            return Err(format!(
                "I can't tell whether the two versions of event {} are two events or one that was edited, and only \
                 git could say. Run `rite merge` while git's merge is still under way, before `git add`.",
                our.event.number
            ));
        }
        // One branch edited the last old event, and the other added to the journal just below it.
        Some((our, their)) if is_old(our) && is_untouched(their, their_text) => {
            [our_text, &their_text[their.end..], ""]
        }
        Some((our, their)) if is_old(their) && is_untouched(our, our_text) => {
            [&their_text[..their.end], &our_text[our.end..], &their_text[their.end..]]
        }
        _ if our.into_iter().chain(their).any(is_old) => return Err(edited.to_owned()),
        _ => [our_text, &their_text[their_new..], ""],
    };
    Ok(our_file.with_text(parts.concat()))
}

fn may_be_one_event(our: &Event<'_>, their: &Event<'_>) -> bool {
    our.number == their.number && (our.action == their.action || our.facts == their.facts && our.takes == their.takes)
}

/// Where the `Journal` line ends.
fn header_end(text: &str) -> usize {
    let lines = read::lines(text);
    let header = lines.iter().find(|line| line.kind == LineKind::Text && line.label_key().is_some());
    header.map_or(0, |line| line.end as usize)
}

/// The journal renumbered and retimed, and the places of the events that this changed.
fn in_order(journal: &Journal<'_>, source: &Source) -> (Source, Vec<usize>) {
    let (text, new_line) = (source.text(), source.line_end());
    let (mut edits, mut moved): (Vec<(Range<usize>, String)>, _) = (Vec::new(), Vec::new());
    let mut numbers: Vec<u64> = Vec::new();
    for (place, entry) in journal.entries.iter().enumerate() {
        let number = entry.event.number.max(numbers.last().unwrap_or(&0) + 1);
        numbers.push(number);
        let is_renumbered = number != entry.event.number;
        if is_renumbered {
            let heading_end = entry.heading_span.end as usize;
            let line_end = text[heading_end..].find(['\n', '\r']).map_or(text.len(), |at| heading_end + at);
            let was = format!("{new_line}{}: event {}", Label::Detail(Detail::Was).name(), entry.event.number);
            edits.extend([(entry.number_span.range(), number.to_string()), (line_end..line_end, was)]);
        }
        edits.extend(entry.is_early().then(|| (entry.when_span.range(), Moment(entry.due).to_string())));
        moved.extend((is_renumbered || entry.is_early()).then_some(place));
    }
    let last_number = |span: Span| {
        let words = text[span.range()].trim_end_matches(|letter: char| letter.is_ascii_digit());
        span.start as usize + words.len()..span.end as usize
    };
    let links = journal.links.iter().filter(|link| numbers[link.to] != journal.entries[link.to].event.number);
    edits.extend(links.filter_map(|link| Some((last_number(link.number_span?), numbers[link.to].to_string()))));
    edits.sort_by_key(|(range, _)| range.start);
    let (mut edited, mut done) = (String::with_capacity(text.len()), 0);
    for (range, new) in &edits {
        edited.extend([&text[done..range.start], new]);
        done = range.end;
    }
    (source.with_text(edited + &text[done..]), moved)
}
