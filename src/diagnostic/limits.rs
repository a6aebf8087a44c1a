//! Past one of these, the answer is `too-large`.

pub const SCRIPT_BYTES: usize = 16 << 20;
pub const JOURNAL_BYTES: usize = 64 << 20;
pub const LINE_BYTES: usize = 64 << 10;
pub const NUMBER: i64 = 1_000_000;
pub const CREATURES: usize = 100_000;
pub const CHARACTERS: usize = 1_000_000;
pub const DICE: u32 = 100;
pub const SIDES: u32 = 100;
pub const BASES: usize = 32;
/// What all the rituals of a campaign take from their bases, each counted anew.
pub const INHERITED_BYTES: usize = 32 << 20;
pub const INHERITED_LINES: usize = 2 << 20;
/// Checking stops after about this many, since by then the file is no script.
pub const MISTAKES: usize = 200_000;
