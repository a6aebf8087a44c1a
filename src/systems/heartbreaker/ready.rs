//! A ritual that has its caster.

use super::procedure::Rules;
use super::ritual::{Ritual, Sums};
use super::{forecast, levers, trace};
use crate::dice::{Fraction, Table};
use crate::procedure::{self, Outcome};
use crate::rules::{Castable, Casting, Forecast, Lever, Wish};
use crate::script::creature::Creature;
use crate::script::{Modifier, Sheet};
use crate::words::phrasing::term;
use smallvec::SmallVec;

pub struct Ready<'r, 'a> {
    pub ritual: &'r Ritual<'a>,
    pub caster: &'r Creature<'a>,
    pub level: i64,
    pub wisdom: i64,
}

impl<'r> Ready<'r, '_> {
    /// The rules for these sums. The circle is left out, since only a backlash needs it.
    pub fn rules(&self, sums: Sums) -> Rules<'r> {
        let Ritual { house, damage, modifiers, .. } = self.ritual;
        let under = self.level + self.wisdom - sums.power() + Modifier::total(modifiers);
        Rules {
            under,
            ties_succeed: house.ties_succeed,
            naturals_count: house.naturals_count,
            damage: damage.as_ref(),
            circle: &[],
        }
    }

    /// `4 + 14 - 2`
    pub fn under_sum(&self) -> String {
        let power = self.ritual.sums().power();
        let power = if power == 0 { " - 0".to_owned() } else { term(-power) };
        format!("{}{}{power}{}", self.level, term(self.wisdom), Modifier::terms(&self.ritual.modifiers))
    }
}

impl Castable for Ready<'_, '_> {
    fn caster(&self) -> &Creature<'_> {
        self.caster
    }

    fn chances(&self, outcomes: &[&'static Outcome]) -> SmallVec<[Fraction; 4]> {
        procedure::chances(&self.rules(self.ritual.sums()), outcomes)
    }

    fn can_succeed(&self) -> bool {
        procedure::can_succeed(&self.rules(self.ritual.sums()))
    }

    fn why_hopeless(&self) -> (String, String) {
        levers::why_hopeless(self)
    }

    fn cast(&self, sheet: &Sheet<'_>, table: &mut Table<'_>) -> Casting {
        trace::cast(self, sheet, table)
    }

    fn forecast(&self) -> Forecast {
        forecast::of(self)
    }

    fn levers(&self, sheet: &Sheet<'_>, wish: &Wish) -> Vec<Lever> {
        levers::all(self, sheet, wish)
    }

    fn ceiling(&self, wish: &Wish) -> String {
        levers::ceiling(self, wish)
    }
}
