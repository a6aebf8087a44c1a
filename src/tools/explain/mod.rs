//! `rite explain`, the editor's hovers and the manual's reference, all from the tables that the reader uses.

mod pages;
mod topics;

pub use pages::{code_page, label_page, reference};
pub use topics::{explain, nearest_topic};

pub struct Page {
    pub title: String,
    pub blocks: Vec<Block>,
}

pub enum Block {
    Words(String),
    Script(String),
    List(Vec<String>),
    Table { heads: (&'static str, &'static str), rows: Vec<(String, String)> },
}
