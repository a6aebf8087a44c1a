//! What changed between two spellbooks, in play terms.
