//! Magic Resistance, and the connections that help against it.

use super::labels::{ARCANE_CONNECTION, RESISTANCE, SYMPATHY};
use crate::diagnostic::{Read, limits};
use crate::script::values::{Reasoned, StatedNumber};
use crate::script::{Field, Reader};

#[derive(Clone, Copy)]
pub struct Penetration {
    /// `None` if the target has no Magic Resistance, which is not the same as 0.
    pub resistance: Option<i64>,
    /// What the caster's Penetration ability is multiplied by.
    pub multiplier: i64,
}

impl Penetration {
    pub fn read(reader: &mut Reader<'_, '_>) -> Penetration {
        let resistance = reader.one(&RESISTANCE, |field| within(field, 0, limits::NUMBER, "Magic Resistance"));
        let connection = reader.one(&ARCANE_CONNECTION, |field| within(field, 1, 4, "An Arcane Connection's bonus"));
        let sympathy: i64 =
            reader.each(&SYMPATHY, |field| within(field, 1, 2, "A sympathetic link's bonus")).iter().sum();
        Penetration { resistance, multiplier: 1 + connection.map_or(0, |bonus| bonus + sympathy) }
    }
}

fn within(field: &Field<'_>, lowest: i64, highest: i64, what: &str) -> Read<i64> {
    let Reasoned { number, span, .. } = Reasoned::read(field)?;
    StatedNumber { number, span }.within(lowest, highest, what)
}
