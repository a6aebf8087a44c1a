//! The spellbook, for the GM or for the players.

pub mod handout;
