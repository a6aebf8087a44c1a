//! What is known of a creature, in words.

use super::{Creature, Marked, Score, StatKind};

impl Creature<'_> {
    /// Its class and the stats that some rule uses, each with its name.
    pub fn stats(&self) -> Vec<(&'static str, String)> {
        let is_used = |score: &&Score| !matches!(score.stat.kind, StatKind::Unused | StatKind::UnusedWords);
        let stat = |score: &Score| {
            let now = if score.now == score.full { String::new() } else { format!("{}/", score.now) };
            let (pips, in_all) =
                (if score.has_pips { " and pips" } else { "" }, if score.is_in_all { " in all" } else { "" });
            (score.stat.name, format!("{now}{}{pips}{in_all}", score.text()))
        };
        let class = self.class.filter(|class| !class.is_implied).map(|class| ("class", class.name.to_lowercase()));
        class.into_iter().chain(self.scores.iter().filter(is_used).map(stat)).collect()
    }

    pub fn keywords(&self) -> impl Iterator<Item = String> {
        self.marks.iter().map(mark)
    }

    /// All that is known of it but its name: `cleric`, `level 4`, `pays 2`.
    pub fn parts(&self) -> Vec<String> {
        let stat = |(name, figure): (&str, String)| match name {
            "class" => figure,
            // A unit, such as HP, follows its figure.
            _ if name.chars().all(char::is_uppercase) => format!("{figure} {name}"),
            _ => format!("{name} {figure}"),
        };
        self.stats().into_iter().map(stat).chain(self.keywords()).collect()
    }
}

fn mark(marked: &Marked) -> String {
    let (stat, number) = (marked.stat.map(|stat| stat.name.to_owned()), marked.number.map(|number| number.to_string()));
    [marked.mark.name.to_owned()].into_iter().chain(stat).chain(number).collect::<Vec<String>>().join(" ")
}
