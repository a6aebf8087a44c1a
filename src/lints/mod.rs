//! The warnings that every system has. Each file holds one, with its check and its explanation.

pub mod cannot_succeed;
pub mod similar_name;
pub mod stale_total;
pub mod unused_line;

use crate::diagnostic::{Code, journal};

pub static ALL: [&Code; 6] = [
    &stale_total::CODE,
    &cannot_succeed::CODE,
    &similar_name::CODE,
    &unused_line::CODE,
    &journal::LEFT_ROSTER,
    &journal::OUT_OF_ORDER,
];
