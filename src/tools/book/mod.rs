//! The spellbook to hand out.
