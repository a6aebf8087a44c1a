//! Campaigns, played through the real command.

mod bands;
mod branches;
mod casting;
mod clock;
mod effects;
mod gauges;
mod history;
mod journal;
mod log;
mod safety;
mod start;
#[path = "../support/mod.rs"]
mod support;
mod undo;

use serde_json::Value;
use support::Folder;

const ROSTER: &str = "\
Campaign: Mill Stream

Character: Sister Maren, level 4 cleric, Wisdom 14, 18 HP
Character: Brom, level 3 fighter, 24 HP
Character: 12 militia, 1 HD, 4 HP each
Character: Ben, 1 HD, 3 HP
Character: Annie, Job 14, Brain 12, Nerve 13, 10 HP
";

const RITUALS: &str = "\
Ritual: Ward
System: heartbreaker
Caster: Sister Maren
Participants:
  - Brom, pays 4
  - militia
Labor: a party, an encounter
Preparations: an hour
Targets: 20 goblins, 1 HD each
Sacrifices: a goat, 1 HD, against cost
Lasts: 8 hours
Backlash damage: 1d6, half on save

Spell: Spike
System: five by five
Caster: Annie
Base DN: 3
Makes: Lucky Spike, charged
Lasts: 1 hour
Backlash: brain

Spell: Hum
System: five by five
Caster: Annie
Base DN: 3
Lasts: while concentrating
";

fn campaign() -> Folder {
    Folder::with(&[("campaign.rite", ROSTER), ("rituals.rite", RITUALS)])
}

/// The campaign after these calls.
fn played(calls: &[&str]) -> Folder {
    let folder = campaign();
    folder.play(calls);
    folder
}

impl Folder {
    #[track_caller]
    fn play(&self, calls: &[&str]) {
        for call in calls {
            let ran = self.rite(call);
            assert_eq!(ran.status, 0, "rite {call}\n{}{}", ran.out, ran.err);
        }
    }

    fn status(&self) -> Value {
        self.json("status")
    }

    fn figure(&self, name: &str, key: &str) -> Value {
        self.status()["characters"][name][key].take()
    }

    fn edit(&self, file: &str, old: &str, new: &str) {
        assert!(self.read(file).contains(old), "no `{old}` in {file}");
        self.write(file, self.read(file).replace(old, new));
    }

    /// Asserts that the call ends with this status and these words, and leaves the journal as it was.
    #[track_caller]
    fn refuses(&self, call: &str, status: i32, words: &str) {
        let journal = || std::fs::read(self.path().join("journal.rite")).ok();
        let (before, ran) = (journal(), self.rite(call));
        let said = ran.err.split_whitespace().filter(|word| *word != "│").collect::<Vec<_>>().join(" ");
        assert!(ran.status == status && said.contains(words), "rite {call}: {ran:?}");
        assert_eq!(journal(), before);
    }

    fn transcripts(&self, calls: &[&str]) -> String {
        calls.iter().map(|call| self.transcript(call)).collect::<Vec<_>>().join("\n")
    }
}
