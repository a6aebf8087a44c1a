use super::{Field, Written, conflict, layout, mislabel, shared_line};
use crate::diagnostic::errors::too_many_mistakes;
use crate::diagnostic::{Diagnostic, limits};
use crate::script::creature::starts_with_stat;
use crate::script::{Dialect, Entry, EntryKind, Kind, Label, Labels, Language, Script, common};
use crate::syntax::{Line, LineKind, Marker, Value};
use crate::words::Key;

/// What kind of entry is being read.
#[derive(Clone, Copy)]
pub struct Context<'l> {
    pub language: &'l Language,
    pub entry: EntryKind,
    /// A ritual's dialect, if it is known.
    pub dialect: Option<&'static Dialect>,
}

impl<'l> Context<'l> {
    pub fn labels(self) -> &'l Labels {
        match self.entry {
            EntryKind::Ritual => self.language.labels(self.dialect),
            EntryKind::Character => self.language.character_labels(),
            EntryKind::Campaign => self.language.campaign_labels(),
        }
    }
}

/// The fields that could be made out, and what was wrong with the rest.
#[derive(Default)]
pub struct Gathered<'a> {
    pub fields: Vec<Field<'a>>,
    pub problems: Vec<Diagnostic>,
    /// Labels that an unreadable line may have meant, and so aren't reported missing too.
    pub excused: Vec<&'static Label>,
    /// A line couldn't be read, so sums over the entry would mislead.
    pub has_lost_lines: bool,
}

struct Gatherer<'a, 'l> {
    context: Context<'l>,
    labels: &'l Labels,
    text: Value<'a>,
    above: Above<'a>,
    found: Gathered<'a>,
}

/// The label that a bullet or an indented line would belong to.
#[derive(Clone, Copy)]
enum Above<'a> {
    Nothing,
    Label(Owner<'a>),
    /// A line that has its error already. What hangs from it gets none.
    Lost(Line),
}

#[derive(Clone, Copy)]
struct Owner<'a> {
    label: &'static Label,
    name: Value<'a>,
    line: Line,
    is_bare: bool,
}

#[derive(Clone, Copy)]
struct Neighbours<'n> {
    above: Option<&'n Line>,
    below: Option<&'n Line>,
}

/// The fields under an entry's heading. A character's heading is a field too.
pub fn gather_entry<'a>(script: &'a Script, entry: &Entry, file: u32, context: Context<'_>) -> Gathered<'a> {
    let first = entry.lines.start + usize::from(entry.kind != EntryKind::Character);
    gather(&script.lines()[first..entry.lines.end], script.text(file), context)
}

/// Reads `lines` of the file `text` as fields.
pub fn gather<'a>(lines: &[Line], text: Value<'a>, context: Context<'_>) -> Gathered<'a> {
    let found = Gathered { fields: Vec::with_capacity(lines.len().min(64)), ..Gathered::default() };
    let mut gatherer = Gatherer { context, labels: context.labels(), text, above: Above::Nothing, found };
    for (at, line) in lines.iter().enumerate() {
        if gatherer.found.problems.len() >= limits::MISTAKES {
            gatherer.lose_all(too_many_mistakes(line.span(text.span().file)));
            break;
        }
        let heading = if at == 0 && context.entry == EntryKind::Character { line.label_and_value(text) } else { None };
        match (heading, line.kind) {
            (Some((name, value)), _) => gatherer.start(&common::CHARACTER, name, value, line, Written::Line),
            (_, LineKind::Text) if layout::is_furniture(line, lines.get(at + 1), text, gatherer.labels) => {}
            (_, LineKind::Text) => {
                gatherer.text_line(line, Neighbours { above: lines.get(at.wrapping_sub(1)), below: lines.get(at + 1) })
            }
            (_, LineKind::Conflict) => gatherer.lose_all(conflict::problem(line, text.span().file)),
            (_, LineKind::TooLong) => gatherer.lose_all(mislabel::too_long(line, text.span().file)),
            (_, LineKind::Conflicting) if !gatherer.found.has_lost_lines => gatherer.conflict_from_above(line),
            _ => {}
        }
    }
    let (mut found, labels) = (gatherer.found, gatherer.labels);
    found.doubt_needless_slips();
    // Such a field is left out, so that its value draws no second error.
    found.fields.retain(|field| {
        let Some(problem) = mislabel::second_field(field, labels) else { return true };
        found.problems.push(problem);
        found.excused.extend([field.label].into_iter().chain(field.label.total.as_ref().and_then(|total| total.alone)));
        found.has_lost_lines = true;
        false
    });
    found
}

impl<'a> Gatherer<'a, '_> {
    fn text_line(&mut self, line: &Line, neighbours: Neighbours<'_>) {
        let known = self.known_label(line);
        let held_by = match self.above {
            Above::Label(above) if above.line.holds(line) => Some(above),
            _ => None,
        };
        match (known, held_by.filter(|above| above.label.is_prose())) {
            (Some((label, name, value)), prose) => {
                self.found.problems.extend(prose.map(|above| mislabel::under_prose(name, above.label)));
                self.start(label, name, value, line, Written::Line);
            }
            (None, Some(prose)) => self.under_prose(line, prose),
            (None, None) => self.unlabelled(line, held_by, neighbours),
        }
    }

    /// The line's label, as known and as typed, and its value.
    fn known_label(&self, line: &Line) -> Option<(&'static Label, Value<'a>, Value<'a>)> {
        if let Some(label) = line.label_key().and_then(|key| self.labels.get(key)) {
            return line.label_and_value(self.text).map(|(name, value)| (label, name, value));
        }
        layout::other_label(line, self.text, self.labels)
    }

    fn start(&mut self, label: &'static Label, name: Value<'a>, value: Value<'a>, line: &Line, written: Written) {
        self.above = Above::Label(Owner { label, name, line: *line, is_bare: value.text.is_empty() });
        self.add(Field::new(label, name, value, written));
    }

    fn add(&mut self, field: Field<'a>) {
        match shared_line::split(&field, self.labels) {
            Ok(None) => self.found.fields.push(field),
            Ok(Some(fields)) => self.found.fields.extend(fields),
            Err(problem) => {
                self.found.excused.extend(field.label.parts);
                self.found.has_lost_lines = true;
                self.found.problems.push(*problem);
            }
        }
    }

    fn go_on(&mut self, more: Value<'a>) {
        if let Some(field) = self.found.fields.last_mut() {
            field.is_empty &= field.label.kind == Kind::Rating;
            field.more.push(more);
        }
    }

    fn under_prose(&mut self, line: &Line, above: Owner<'a>) {
        let name = line.label_and_value(self.text).map(|(name, _)| name);
        let is_heading = line.label_key().is_some_and(|key| self.context.language.headings.get(key).is_some());
        match name {
            Some(name) if is_heading => self.found.problems.push(mislabel::under_prose(name, above.label)),
            Some(name) if !self.labels.slips(name.text).is_empty() => self.unknown_label(line, false),
            _ if line.marker == Marker::Bullet => self.bullet(line, above),
            _ => self.go_on(line.body(self.text)),
        }
    }

    fn unlabelled(&mut self, line: &Line, held_by: Option<Owner<'a>>, neighbours: Neighbours<'_>) {
        let body = line.body(self.text);
        let last = self.found.fields.last().filter(|_| matches!(self.above, Above::Label(_)));
        if last.is_some_and(|last| last.label.kind == Kind::Creature && !last.is_empty)
            && starts_with_stat(body, self.context.language.words(self.context.dialect))
        {
            return self.go_on(body);
        }
        let is_bullet = line.marker == Marker::Bullet;
        // One rating without its colon is a slip, but a column of them is a way of writing.
        let is_alike = |other: &Line| {
            other.kind == LineKind::Text
                && other.label_key().is_none()
                && shared_line::without_colons(other.body(self.text), self.labels, true).is_some()
        };
        let is_listed = is_bullet || neighbours.above.is_some_and(is_alike) || neighbours.below.is_some_and(is_alike);
        if let Some(fields) = shared_line::without_colons(body, self.labels, is_listed) {
            let last =
                fields.last().map(|last| Owner { label: last.label, name: last.name, line: *line, is_bare: false });
            self.above = last.map_or(Above::Nothing, Above::Label);
            return self.found.fields.extend(fields);
        }
        let name = line.label_and_value(self.text).map(|(name, _)| name);
        let looks_like_label = |name: Value<'_>| {
            !self.labels.slips(name.text).is_empty()
                || self.context.language.labels(None).get(Key::of(name.text)).is_some()
        };
        let is_stat_line = || {
            neighbours.above.is_some_and(|above| above.kind == LineKind::Text)
                && body.has_digit()
                && mislabel::missing_colon(body, self.labels).is_none()
        };
        let owner = match self.above {
            Above::Label(above) if is_bullet && (held_by.is_some() || name.is_none()) => Some(above),
            // Phones drop the indentation of a list.
            Above::Label(above)
                if above.is_bare && above.label.kind == Kind::Creatures && name.is_none() && is_stat_line() =>
            {
                Some(above)
            }
            _ => held_by.filter(|above| above.label.kind == Kind::Rating || (above.is_bare && above.label.is_list)),
        };
        match (self.above, owner, name) {
            (Above::Lost(lost), ..) if lost.holds(line) => {}
            (_, Some(above), _) if !name.is_some_and(looks_like_label) => self.bullet(line, above),
            (.., Some(_)) => self.unknown_label(line, true),
            (.., None) => self.unreadable(line),
        }
    }

    fn bullet(&mut self, line: &Line, above: Owner<'a>) {
        let body = line.body(self.text);
        let has_value = self.found.fields.last().is_some_and(|last| !last.value.text.is_empty());
        if above.label.kind == Kind::Rating && has_value {
            return self.go_on(body);
        }
        self.add(Field::new(above.label, above.name, body, Written::Bullet));
    }

    fn unknown_label(&mut self, line: &Line, may_fix: bool) {
        let Some((name, value)) = line.label_and_value(self.text) else { return };
        let (mut problem, meant) = mislabel::unknown(name, value, self.context);
        let is_sure = problem.fix.as_ref().is_some_and(|fix| fix.is_sure);
        problem.fix.iter_mut().for_each(|fix| fix.is_sure &= may_fix);
        self.found.problems.push(problem);
        match meant {
            Some(label) if is_sure => self.start(label, name, value, line, Written::Slip),
            _ => {
                // A number under an unknown label may well be the rating that seems to be missing.
                if meant.is_none()
                    && value.text.starts_with(|letter: char| letter.is_ascii_digit())
                    && self.found.excused.is_empty()
                {
                    self.found.excused.extend(self.labels.all().iter().filter(|label| label.kind == Kind::Rating));
                }
                self.lose(line, meant);
            }
        }
    }

    fn unreadable(&mut self, line: &Line) {
        let body = line.body(self.text);
        if let Some((label, name, value, problem)) = mislabel::missing_colon(body, self.labels) {
            self.found.problems.push(problem);
            return match mislabel::is_surely_a_value(label, value) {
                true => self.start(label, name, value, line, Written::Slip),
                false => self.lose(line, Some(label)),
            };
        }
        let above = if let Above::Label(above) = self.above { Some(above.label) } else { None };
        self.found.problems.push(mislabel::stray(body, above));
        self.lose(line, None);
    }

    fn lose(&mut self, line: &Line, meant: Option<&'static Label>) {
        self.found.excused.extend(meant);
        self.found.has_lost_lines = true;
        self.above = Above::Lost(*line);
    }

    fn lose_all(&mut self, problem: Diagnostic) {
        if self.found.excused.len() < self.labels.all().len() {
            self.found.excused.extend(self.labels.all());
        }
        self.found.has_lost_lines = true;
        self.found.problems.push(problem);
    }

    /// This entry's heading is inside a conflict. The error is the same one that stands at the conflict's start.
    fn conflict_from_above(&mut self, line: &Line) {
        let before = &self.text.text[..line.start as usize];
        let start = before.rfind("<<<<<<<").unwrap_or(0);
        let end = before[start..].find(['\n', '\r']).map_or(before.len(), |length| start + length);
        let mut marker = *line;
        (marker.start, marker.end) = (start as u32, end as u32);
        self.lose_all(conflict::problem(&marker, self.text.span().file));
    }
}

impl<'a> Gathered<'a> {
    /// The label's first value that isn't empty.
    pub fn given(&self, label: &'static Label) -> Option<&Field<'a>> {
        self.fields.iter().find(|field| field.label == label && !field.is_empty)
    }

    /// A slip of a label that the entry has anyway was probably meant as something else.
    fn doubt_needless_slips(&mut self) {
        if self.problems.is_empty() {
            return;
        }
        let mut given: Vec<&'static Label> = Vec::new();
        for field in self.fields.iter().filter(|field| field.written != Written::Slip && !field.label.is_list) {
            if !given.contains(&field.label) {
                given.push(field.label);
            }
        }
        let is_needless = |field: &mut Field<'_>| field.written == Written::Slip && given.contains(&field.label);
        let needless: rustc_hash::FxHashSet<u32> =
            self.fields.extract_if(.., is_needless).map(|field| field.name.span().start).collect();
        self.has_lost_lines |= !needless.is_empty();
        let doubted = self.problems.iter_mut().filter(|problem| needless.contains(&problem.span.start));
        doubted.flat_map(|problem| &mut problem.fix).for_each(|fix| fix.is_sure = false);
    }
}
