//! A spell that has its caster: the casting score and the botch dice.

use smallvec::SmallVec;

use super::manner::Manner;
use super::procedure::{CastingDie, Rules};
use super::spell::{Spell, vis_cost};
use super::vis::Vis;
use super::words::{
    ARTES_LIBERALES, ENCUMBRANCE, FATIGUE, GOLDEN_CORD, MASTERY, PENETRATION, PHILOSOPHIAE, STAMINA, figure,
};
use super::{forecast, levers, trace};
use crate::dice::{Fraction, Table};
use crate::procedure::{self, Outcome};
use crate::rules::{Castable, Casting, Forecast, Lever, Wish};
use crate::script::creature::{Creature, Stat};
use crate::script::{Modifier, Sheet};

/// The planner tries other manners and amounts of vis on copies of this.
#[derive(Clone, Copy)]
pub struct Ready<'r, 'a> {
    pub spell: &'r Spell<'a>,
    pub caster: &'r Creature<'a>,
    pub level: i64,
    pub manner: Manner,
    pub vis: Vis,
}

impl<'r> Ready<'r, '_> {
    pub fn magus_count(&self) -> i64 {
        1 + self.spell.participants.iter().map(|magus| magus.count as i64).sum::<i64>()
    }

    pub fn divided_level(&self) -> i64 {
        self.level / self.magus_count()
    }

    pub fn extra_vis(&self) -> i64 {
        self.vis.total() - vis_cost(self.level, self.spell.is_ritual)
    }

    pub fn fatigue(&self) -> i64 {
        figure(self.caster, &FATIGUE)
    }

    fn term(&self, stat: &'static Stat, sign: i64) -> Modifier<'r> {
        Modifier { amount: sign * figure(self.caster, stat), reason: stat.name }
    }

    /// What is added to the two Arts.
    fn score_terms(&self) -> impl Iterator<Item = Modifier<'r>> {
        let (spell, term) = (self.spell, |amount: i64, reason: &'static str| Modifier { amount, reason });
        let tiredness = match self.fatigue() {
            ..=1 => 0,
            2 => -1,
            3 => -3,
            _ => -5,
        };
        let always = [
            self.term(&STAMINA, 1),
            self.term(&ENCUMBRANCE, -1),
            term(spell.aura.map_or(0, |aura| aura.modifier()), "aura"),
            self.term(&MASTERY, 1),
            term(2 * self.extra_vis(), "extra vis"),
            term(tiredness, "fatigue"),
        ];
        let learning = spell.is_ritual.then(|| [self.term(&ARTES_LIBERALES, 1), self.term(&PHILOSOPHIAE, 1)]);
        let manner = self.manner.terms().filter(|_| !spell.is_ritual).map(move |(amount, reason)| term(amount, reason));
        let all = always.into_iter().chain(learning.into_iter().flatten()).chain(manner);
        all.chain(spell.modifiers.iter().copied()).filter(|term| term.amount != 0)
    }

    pub fn score(&self) -> i64 {
        let arts = self.spell.arts.lowest(self.caster).map(|art| art.score(self.caster));
        arts.into_iter().chain(self.score_terms().map(|term| term.amount)).sum()
    }

    /// `Creo 10 + Ignem 12 + 1 (Stamina)`
    pub fn score_sum(&self) -> String {
        let arts = &self.spell.arts;
        let [technique, form] = arts.lowest(self.caster).map(|art| {
            format!("{art} {}{}", art.score(self.caster), if arts.main().contains(&art) { "" } else { " (requisite)" })
        });
        format!("{technique} + {form}{}", Modifier::terms(&self.score_terms().collect::<Vec<Modifier<'_>>>()))
    }

    fn is_mastered(&self) -> bool {
        figure(self.caster, &MASTERY) > 0
    }

    pub fn rolls_simple_die(&self) -> bool {
        self.manner.is_calm && !self.spell.is_ritual && !self.is_mastered()
    }

    /// Whether the roll can't botch, however many botch dice there would be.
    pub fn is_safe(&self) -> bool {
        self.rolls_simple_die() || (self.manner.is_calm && self.is_mastered())
    }

    /// What is added to the one botch die that there always is.
    fn botch_terms(&self) -> impl Iterator<Item = Modifier<'r>> {
        let (spell, term) = (self.spell, |amount: i64, reason: &'static str| Modifier { amount, reason });
        let own = [
            term(self.vis.total(), "vis"),
            term(spell.aura.map_or(0, |aura| aura.botch_dice()), "aura"),
            term(if spell.participants.is_empty() { 0 } else { self.magus_count() }, "magi"),
            self.term(&MASTERY, -1),
            self.term(&GOLDEN_CORD, -1),
        ];
        own.into_iter().chain(spell.extra_botch_dice.iter().copied()).filter(|term| term.amount != 0)
    }

    pub fn botch_dice(&self) -> i64 {
        if self.is_safe() { 0 } else { (1 + self.botch_terms().map(|term| term.amount).sum::<i64>()).max(0) }
    }

    /// `1 + 2 (vis) + 3 (aura)`
    pub fn botch_sum(&self) -> String {
        format!("1{}", Modifier::terms(&self.botch_terms().collect::<Vec<Modifier<'_>>>()))
    }

    pub fn rules(&self) -> Rules {
        let stress = || CastingDie::Stress { botch_dice: self.botch_dice() as u32 };
        Rules {
            score: self.score(),
            level: self.divided_level(),
            is_ritual: self.spell.is_ritual,
            die: if self.rolls_simple_die() { CastingDie::Simple } else { stress() },
            penetration_bonus: figure(self.caster, &PENETRATION) * self.spell.penetration.multiplier,
            resistance: self.spell.penetration.resistance,
        }
    }
}

impl Castable for Ready<'_, '_> {
    fn caster(&self) -> &Creature<'_> {
        self.caster
    }

    fn chances(&self, outcomes: &[&'static Outcome]) -> SmallVec<[Fraction; 4]> {
        procedure::chances(&self.rules(), outcomes)
    }

    fn can_succeed(&self) -> bool {
        // The stress die has no highest value.
        !self.rolls_simple_die() || procedure::can_succeed(&self.rules())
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

    fn levers(&self, _: &Sheet<'_>, _: &Wish) -> Vec<Lever> {
        levers::all(self)
    }

    fn ceiling(&self, _: &Wish) -> String {
        levers::ceiling(self)
    }
}
