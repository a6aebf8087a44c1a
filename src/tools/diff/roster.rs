//! The GM's view of how the characters and the campaign's defaults changed.

use rustc_hash::FxHashMap;

use super::pairing::{Item, Matched, pair, pair_items};
use super::{Change, Changes, Entry, LineChange, Shelf, Step, gist};
use crate::script::common::{AUDIENCE, HEALING, NOTE, RULE};
use crate::script::{Audience, Character, EntryKind};
use crate::words::{fold_creature_name, fold_name};

type Rows = Vec<(&'static str, String)>;

/// The rows that differ, by heading.
pub fn changed_rows(rows: Step<Rows>) -> Vec<LineChange> {
    if rows[0] == rows[1] {
        return Vec::new();
    }
    let mut headings: Vec<&'static str> = Vec::new();
    for (heading, _) in rows.iter().rev().flatten() {
        headings.extend((!headings.contains(heading)).then_some(heading));
    }
    let under =
        |heading: &str, rows: &Rows| rows.iter().filter(|row| row.0 == heading).map(|row| row.1.clone()).collect();
    let change = |heading| LineChange::of(heading, rows.each_ref().map(|rows| under(heading, rows)));
    headings.into_iter().filter_map(change).collect()
}

fn audience(audience: Audience) -> (&'static str, String) {
    (AUDIENCE.name, audience.name().to_owned())
}

pub fn characters(old: &[Shelf<'_>], new: &[Shelf<'_>]) -> Changes {
    let mut matched = pair_items([old, new], |_, shelf| shelf.characters());
    pair_renamed(&mut matched, new);
    let added = matched.added.into_iter().map(|Item { shelf, place, name }| Entry {
        name,
        summary: new[shelf].scope.roster.characters[place].creature.parts().join(", "),
    });
    let changed = matched.kept.into_iter().filter_map(|[was, is]| {
        let mut lines = changed_rows([character_rows(old, &was)?, character_rows(new, &is)?]);
        let names = [&was, &is].map(|item| vec![(fold_name(&item.name), item.name.clone())]);
        lines.splice(
            0..0,
            LineChange::by_key("name", names)
                .filter(|_| !new[is.shelf].scope.roster.characters[is.place].formerly.is_empty()),
        );
        Change { name: is.name, lines, ..Change::default() }.if_any()
    });
    let removed = matched.removed.into_iter().map(|item| Entry { name: item.name, summary: String::new() });
    Changes { added: added.collect(), removed: removed.collect(), changed: changed.collect() }
}

/// Someone new whose `Formerly` names someone who has gone is the same character.
fn pair_renamed(matched: &mut Matched<Item>, new: &[Shelf<'_>]) {
    let mut gone: FxHashMap<String, usize> =
        matched.removed.iter().map(|item| fold_creature_name(&item.name)).zip(0..).collect();
    let mut is_renamed = vec![false; matched.removed.len()];
    matched.added.retain(|is| {
        let mut formerly = new[is.shelf].scope.roster.characters[is.place].former_names();
        let Some(was) = formerly.find_map(|name| gone.remove(&fold_creature_name(name))) else {
            return true;
        };
        is_renamed[was] = true;
        matched.kept.push([matched.removed[was].clone(), is.clone()]);
        false
    });
    let mut is_renamed = is_renamed.into_iter();
    matched.removed.retain(|_| is_renamed.next() == Some(false));
}

/// `None` for a character with errors.
fn character_rows(shelves: &[Shelf<'_>], item: &Item) -> Option<Rows> {
    let roster = &shelves[item.shelf].scope.roster;
    let Character { creature, audience: seen_by, notes, .. } = &roster.characters[item.place];
    let mut rows = vec![("count", creature.count.to_string())];
    rows.extend(creature.stats());
    rows.extend(creature.keywords().map(|keyword| ("keywords", keyword)));
    rows.push(audience(*seen_by));
    rows.extend(notes.iter().map(|note| (NOTE.name, note.clone())));
    roster.problems_of(item.place).is_empty().then_some(rows)
}

pub fn campaigns(old: &[Shelf<'_>], new: &[Shelf<'_>]) -> Vec<Change> {
    let matched = pair([old, new].map(|shelves| shelves.iter().map(|shelf| (shelf.place, "")).collect()));
    let change = |[was, is]: Step<usize>| {
        let shelves = [&new[is], &old[was]];
        let name = shelves
            .iter()
            .find_map(|shelf| shelf.scope.defaults.name.filter(|name| shelf.is_wanted(name.span().file)))?;
        let lines = changed_rows([campaign_rows(&old[was])?, campaign_rows(&new[is])?]);
        Change { name: name.text.to_owned(), lines, ..Change::default() }.if_any()
    };
    matched.kept.into_iter().filter_map(change).collect()
}

/// `None` for defaults with errors.
fn campaign_rows(Shelf { scope, .. }: &Shelf<'_>) -> Option<Rows> {
    let known = || scope.language.dialects.iter().flat_map(|dialect| dialect.rules);
    let house_name = |typed: &str| {
        let words = gist::words(typed, true);
        let rule = known().find(|rule| rule.spellings().any(|spelling| gist::words(spelling, true) == words));
        rule.map_or(typed, |rule| rule.name).to_owned()
    };
    let mut rows: Rows = scope.defaults.rules.iter().map(|rule| (RULE.name, house_name(rule.text))).collect();
    rows.extend(scope.defaults.healing.map(|rate| (HEALING.name, format!("{rate} HP a day"))));
    rows.push(audience(scope.defaults.audience));
    if let Some(file) = scope.defaults.name.map(|name| name.span().file) {
        let entries = scope.scripts[file as usize].entries().iter().filter(|entry| entry.kind == EntryKind::Campaign);
        let fields = entries.flat_map(|entry| scope.gather(entry, file, None).fields);
        rows.extend(fields.filter(|field| *field.label == NOTE).map(|field| (NOTE.name, field.prose())));
    }
    scope.campaign_problems().next().is_none().then_some(rows)
}
