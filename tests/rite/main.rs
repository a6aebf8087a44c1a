//! The language, two of its systems, and the commands that work on single rituals.

#[path = "../support/mod.rs"]
mod support;

mod any_text;
mod command;
mod diagnostics;
mod examples;
mod files;
mod five_by_five;
mod formatting;
mod generate;
mod heartbreaker;
mod inheritance;
mod limits;
mod manual;
mod misreadings;
mod odds;
mod planning;
mod promises;
mod trial;
mod writing;
