//! The journal, the clock, and the state that follows from them.
