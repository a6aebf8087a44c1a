//! Finding what a GM asked about.

use super::{Page, pages};
use crate::script::Label;
use crate::systems::{self, LANGUAGE};
use crate::words::{Key, nearest};

const INDEXES: [&str; 5] = ["codes", "labels", "rules", "rulings", "systems"];

/// Every page on the topic: a word can be a label in more than one system. With no topic, the index.
pub fn explain(topic: &str) -> Vec<Page> {
    let key = Key::of(topic);
    let is = |word: &str| Key::of(word) == key;
    let per_system =
        |page: fn(&'static crate::rules::System) -> Page| systems::ALL.iter().map(|system| page(system)).collect();
    match () {
        () if topic.trim().is_empty() || is("systems") => return vec![pages::index()],
        () if is("codes") || is("errors") || is("warnings") => return vec![pages::codes()],
        () if is("labels") => {
            return [pages::common_labels()]
                .into_iter()
                .chain(systems::ALL.iter().map(|system| pages::labels_of(system)))
                .collect();
        }
        () if is("rules") || is("house rules") => return per_system(pages::house_rules),
        () if is("rulings") => return per_system(pages::rulings),
        () => {}
    }
    let mut found: Vec<Page> = LANGUAGE.codes().filter(|code| is(code.name)).map(pages::code_page).collect();
    let shared = [&LANGUAGE.headings, LANGUAGE.character_labels(), LANGUAGE.campaign_labels()];
    let mut labels: Vec<&'static Label> = Vec::new();
    for label in shared
        .into_iter()
        .chain(LANGUAGE.dialects.iter().map(|dialect| dialect.all_labels()))
        .filter_map(|labels| labels.get(key))
    {
        if !labels.contains(&label) {
            labels.push(label);
        }
    }
    // `power` is a label in one system and only a short form in another, and `hobomancer` is first of all a system.
    labels.sort_by_key(|label| !is(label.name));
    let system = LANGUAGE.system_named(topic).map(systems::of);
    found.extend(labels.into_iter().filter(|_| system.is_none()).map(pages::label_page));
    for system in systems::ALL {
        found.extend(
            system
                .dialect
                .rules
                .iter()
                .filter(|rule| rule.spellings().any(is))
                .map(|rule| pages::house_rule(system, rule)),
        );
    }
    if let Some(system) = system {
        let wants = |word: &str| topic.to_lowercase().contains(word);
        found.extend(match () {
            () if wants("ruling") => vec![pages::rulings(system)],
            () if wants("rules") => vec![pages::house_rules(system)],
            () => pages::of_system(system),
        });
    }
    if found.is_empty() {
        let stats = systems::ALL
            .iter()
            .flat_map(|system| system.dialect.vocabulary.stats.iter().map(move |stat| (system, stat)));
        found.extend(stats.filter(|(_, stat)| is(stat.name)).map(|(system, stat)| pages::stat_page(system, stat)));
    }
    found
}

pub fn nearest_topic(typed: &str) -> Option<&'static str> {
    let labels = LANGUAGE.labels(None).all().iter().chain(LANGUAGE.headings.all()).map(|label| label.name);
    let of_systems =
        LANGUAGE.dialects.iter().flat_map(|dialect| dialect.rules.iter().map(|rule| rule.name).chain([dialect.name]));
    nearest(typed, LANGUAGE.codes().map(|code| code.name).chain(labels).chain(of_systems).chain(INDEXES))
}
