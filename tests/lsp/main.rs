//! The editor's questions, and the language server that answers them.

#[path = "../support/mod.rs"]
mod support;

mod editor;
mod features;
mod files;
mod protocol;
mod questions;

pub const CAMPAIGN: &str = "\
Campaign: The Mill Stream
System: heartbreaker

Character: Sister Maren, level 4 cleric, Wisdom 14, 18 HP
Note: Fears the miller.

Character: Brom, level 3 fighter, 24 HP
Character: 12 militia, 1 HD, 4 HP each
Character: \"Three Finger Pete\", 2 HD, 9 HP
";

pub const WARD: &str = "\
Ritual: Ward the Village
Caster: Sister Maren
Participants:
  - Brom, pays 4
Labor: a party, an encounter
Targets: 6 goblins, 1 HD each
Tags: ward, village
";
