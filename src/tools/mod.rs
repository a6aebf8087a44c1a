//! What is done with scripts other than casting them.

pub mod book;
pub mod diff;
pub mod editor;
pub mod explain;
pub mod fix;
pub mod format;
pub mod list;
pub mod template;
