use crate::dice::Fraction;
use crate::script::values::Time;

/// What the GM asks the planner for.
#[derive(Clone, Debug, Default)]
pub struct Wish {
    /// Without one, the planner shows the whole trade of time against chance.
    pub chance: Option<Fraction>,
    pub within: Option<Time>,
    /// A sacrifice is never proposed unasked.
    pub allows_sacrifice: bool,
}

/// One way to change a ritual, and what it would come to.
#[derive(Clone, Debug)]
pub struct Lever {
    /// Lines that replace those with the same labels.
    pub with: Vec<String>,
    /// What to do, as clauses: `add a night's preparation`.
    pub words: Vec<String>,
    /// Points of the effect given up.
    pub given_up: i64,
    /// Points of elements, hit dice or the like that must be found.
    pub added: i64,
    pub time: Time,
    pub chance: Fraction,
}

impl Wish {
    pub fn has_time_for(&self, time: Time) -> bool {
        match (self.within, time) {
            (None, _) => true,
            (Some(Time::Rounds(most)), Time::Rounds(rounds)) => rounds <= most,
            (Some(most), time) => time.minutes() <= most.minutes(),
        }
    }
}
