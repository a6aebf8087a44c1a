//! An editor's questions about scripts.
