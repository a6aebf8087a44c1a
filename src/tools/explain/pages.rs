//! What is said on each topic.

use super::{Block, Page};
use crate::diagnostic::Code;
use crate::rules::{Guide, System};
use crate::script::creature::Stat;
use crate::script::{HouseRule, Label, common};
use crate::syntax::spellings;
use crate::systems::{self, LANGUAGE};
use crate::words::phrasing::{all_of, one_of_quoted};

fn page(title: impl Into<String>, blocks: impl IntoIterator<Item = Block>) -> Page {
    Page { title: title.into(), blocks: blocks.into_iter().collect() }
}

fn table<N: ToString, T: ToString>(
    heads: (&'static str, &'static str),
    rows: impl IntoIterator<Item = (N, T)>,
) -> Block {
    Block::Table { heads, rows: rows.into_iter().map(|(name, text)| (name.to_string(), text.to_string())).collect() }
}

pub fn index() -> Page {
    let systems = systems::ALL.iter().map(|system| {
        (system.dialect.name, format!("The labels, words, house rules and rulings of {}.", system.title))
    });
    let lists = [
        ("labels", "Every label. Each is a topic too: `rite explain lasts`."),
        ("codes", "Every error and warning. Each is a topic too: `rite explain stale-total`."),
        ("rules", "Every house rule."),
        ("rulings", "What this project decided where the sources are silent."),
    ];
    page(
        "Topics for `rite explain`",
        [table(("topic", "covers"), systems.chain(lists.map(|(name, text)| (name, text.to_owned()))))],
    )
}

pub fn codes() -> Page {
    let rows = LANGUAGE.codes().map(|code| (code.name, format!("{} ({})", code.summary, code.severity.name())));
    page("Errors and warnings", [table(("code", "when"), rows)])
}

pub fn code_page(code: &'static Code) -> Page {
    let mut blocks = vec![Block::Words(format!("{} {}", code.summary, code.advice))];
    if let Some(example) = &code.example {
        let (before, after) = (Block::Script(example.script.to_owned()), Block::Script(example.mended()));
        blocks.extend([Block::Words("For example:".to_owned()), before, Block::Words("Mended:".to_owned()), after]);
    }
    page(format!("{} ({})", code.name, code.severity.name()), blocks)
}

pub fn stat_page(system: &System, stat: &Stat) -> Page {
    let words = format!("A stat. It goes on a creature's line, after the name and a comma: `{}`.", stat.example);
    page(format!("{} ({})", stat.name, system.title), [Block::Words(words)])
}

fn label_table<'l>(labels: impl IntoIterator<Item = &'l &'static Label>) -> Block {
    table(("label", "takes"), labels.into_iter().map(|label| (label.name, label.help)))
}

fn shared_labels() -> impl Iterator<Item = &'static &'static Label> {
    common::HEADINGS.iter().chain(&common::OF_RITUALS).chain(const { &[&common::FORMERLY, &common::HEALING] })
}

pub fn common_labels() -> Page {
    page("Labels of every system", [label_table(shared_labels())])
}

pub fn labels_of(system: &'static System) -> Page {
    page(format!("Labels of {}", system.title), [label_table(system.dialect.labels)])
}

pub fn label_page(label: &'static Label) -> Page {
    let owners: Vec<&&System> = systems::ALL.iter().filter(|system| system.dialect.labels.contains(&label)).collect();
    let mut blocks =
        vec![Block::Words(label.help.to_owned()), Block::Script(format!("{}: {}", label.name, label.example))];
    if label.spellings().nth(1).is_some() {
        blocks.push(Block::Words(format!("It may also be written {}.", one_of_quoted(label.spellings().skip(1)))));
    }
    for Guide { text, ladder, .. } in
        owners.iter().flat_map(|system| system.guides).filter(|guide| guide.label == label)
    {
        blocks.push(Block::Words((*text).to_owned()));
        if !ladder.is_empty() {
            blocks
                .push(Block::Words("This ladder is this project's own, since the source's table is lost.".to_owned()));
            blocks.push(table(("rating", "for example"), ladder.iter().enumerate()));
        }
    }
    let whose = if owners.is_empty() {
        String::new()
    } else {
        format!(" ({})", all_of(owners.iter().map(|system| system.title)))
    };
    page(format!("{}{whose}", label.name), blocks)
}

pub fn house_rule(system: &'static System, rule: &HouseRule) -> Page {
    let blocks = [Block::Words(rule.help.to_owned()), Block::Script(format!("{}: {}", common::RULE.name, rule.name))];
    page(format!("{} (a house rule of {})", rule.name, system.title), blocks)
}

pub fn house_rules(system: &'static System) -> Page {
    let block = match system.dialect.rules {
        [] => Block::Words("It has none.".to_owned()),
        rules => table(("rule", "changes"), rules.iter().map(|rule| (rule.name, rule.help))),
    };
    page(format!("House rules of {}", system.title), [block])
}

pub fn rulings(system: &'static System) -> Page {
    let lead = Block::Words(
        "Where the source is silent or reads two ways, these are this project's own decisions.".to_owned(),
    );
    page(
        format!("Rulings on {}", system.title),
        [lead, Block::List(system.rulings.iter().map(|ruling| ruling.0.to_owned()).collect())],
    )
}

fn creature_words(system: &'static System) -> Page {
    let vocabulary = &system.dialect.vocabulary;
    let rows =
        vocabulary.stats.iter().map(|stat| stat.spellings).chain(vocabulary.marks.iter().map(|mark| mark.spellings));
    let row =
        |row: &'static str| Some((spellings(row).next()?, spellings(row).skip(1).collect::<Vec<&str>>().join(", ")));
    page(
        format!("Stats and keywords of {}", system.title),
        [table(("word", "also"), rows.chain(vocabulary.classes.iter().copied()).filter_map(row))],
    )
}

pub fn of_system(system: &'static System) -> Vec<Page> {
    let example = system
        .template
        .lines()
        .filter(|line| !line.is_empty() && !line.starts_with('#'))
        .collect::<Vec<&str>>()
        .join("\n");
    let about = page(
        system.title,
        [Block::Words(system.about.to_owned()), Block::Script(example.replace("{name}", "An Example"))],
    );
    vec![about, labels_of(system), house_rules(system), rulings(system)]
}

/// The manual's reference: each file's name, its title and its pages.
pub fn reference() -> Vec<(String, String, Vec<Page>)> {
    let codes = ("codes".to_owned(), "Errors and warnings".to_owned(), LANGUAGE.codes().map(code_page).collect());
    let labels = ("labels".to_owned(), common_labels().title, shared_labels().map(|label| label_page(label)).collect());
    let systems = systems::ALL.iter().map(|&system| {
        let pages = system.dialect.labels.iter().map(|label| label_page(label)).chain([
            creature_words(system),
            house_rules(system),
            rulings(system),
        ]);
        (system.key.replace('_', "-"), format!("{} reference", system.title), pages.collect())
    });
    [codes, labels].into_iter().chain(systems).collect()
}
