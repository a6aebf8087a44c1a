//! Hit dice: those of the targets, which make the cost, and those sacrificed, which come off it or off the power.

use super::labels::SACRIFICES;
use super::rulings::SACRIFICES_MAY_SPLIT;
use super::words::{AGAINST_COST, AGAINST_POWER, HD, LEVEL};
use crate::diagnostic::{Code, Example, Severity, Span};
use crate::script::creature::{Creature, HD_PARTS, Out, hit_dice_text};
use crate::script::{Field, Reader};
use crate::words::{Key, keys};

pub static SPLIT_SACRIFICE: Code = Code {
    name: "split-sacrifice",
    severity: Severity::Error,
    summary: "Some sacrifices go against the power, and some against the cost.",
    advice: "The rules subtract the total from one or the other. Choose one for all, or add `Rule: sacrifices may split`.",
    example: Some(Example {
        script: "Ritual: Red Harvest\nSystem: heartbreaker\nBase power: 6\nTargets: 8 HD\nSacrifices:\n  - a goat, 1 HD, against cost\n  \
                 - an ox, 3 HD, against power\n",
        mend: ("against cost", "against power"),
    }),
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Power,
    Cost,
}

impl Side {
    pub fn name(self) -> &'static str {
        if self == Side::Power { "power" } else { "cost" }
    }
}

/// A creature or group with its hit dice, in parts.
#[derive(Debug)]
pub struct Weighed<'a> {
    pub creature: Creature<'a>,
    pub total: i64,
}

#[derive(Debug)]
pub struct Victim<'a> {
    pub weighed: Weighed<'a>,
    pub side: Side,
}

impl<'a> Weighed<'a> {
    /// A level counts as that many hit dice.
    pub fn read(creature: Creature<'a>, reader: &mut Reader<'_, 'a>, purpose: &str) -> Weighed<'a> {
        let count = if creature.score(&HD).is_some_and(|score| score.is_in_all) { 1 } else { creature.count as i64 };
        let each = creature.stat(&HD).or_else(|| Some(creature.stat(&LEVEL)? * HD_PARTS));
        if each.is_none() {
            reader.lacks(&creature, &format!("needs HD or a level {purpose}"), &["2 HD", "level 2"]);
        }
        Weighed { total: each.unwrap_or(0) * count, creature }
    }

    pub fn each(&self) -> i64 {
        self.total / self.creature.count as i64
    }

    /// `20 goblins x 1 HD`, `a goat, 1 HD`, `14 HD`
    pub fn shown(&self) -> String {
        let creature = &self.creature;
        match creature.count {
            1 if creature.is_nameless => format!("{} HD", hit_dice_text(self.total)),
            1 => format!("{} ({} HD)", creature.shown(), hit_dice_text(self.total)),
            _ if creature.score(&HD).is_some_and(|score| score.is_in_all) => {
                format!("{} ({} HD in all)", creature.shown(), hit_dice_text(self.total))
            }
            _ => format!("{} x {} HD", creature.shown(), hit_dice_text(self.each())),
        }
    }
}

/// The parts of hit dice that go against `side`.
pub fn against(victims: &[Victim<'_>], side: Side) -> i64 {
    victims.iter().filter(|victim| victim.side == side).map(|victim| victim.weighed.total).sum()
}

/// Whether these fields have a sacrifice that doesn't plainly go against the other side.
pub fn may_go_against(fields: &[Field<'_>], side: Side) -> bool {
    let sacrifices = || fields.iter().filter(|field| *field.label == SACRIFICES);
    let says = |words: &[Key]| {
        sacrifices().flat_map(|field| field.value.words()).any(|word| words.contains(&Key::of(word.text)))
    };
    let (this, other): (&[Key], &[Key]) =
        if side == Side::Power { (keys!["power"], keys!["cost"]) } else { (keys!["cost"], keys!["power"]) };
    sacrifices().next().is_some() && (says(this) || !says(other))
}

pub fn read<'a>(reader: &mut Reader<'_, 'a>) -> Vec<Victim<'a>> {
    let may_split = reader.sheet.has_rule(&SACRIFICES_MAY_SPLIT);
    let errors = reader.errors();
    let mut chosen: Vec<(Creature<'a>, Option<(Side, Span)>)> = Vec::new();
    let mut choices: [Option<Span>; 2] = [None; 2];
    for field in reader.sheet.all(&SACRIFICES) {
        let creatures = reader.creatures_of(field);
        let line_choice = creatures.iter().rev().find_map(|creature| said(creature).next());
        for creature in creatures {
            said(&creature).for_each(|(side, span)| _ = choices[side as usize].get_or_insert(span));
            if let (true, Some((_, second))) = (may_split, said(&creature).nth(1)) {
                reader.push(
                    SPLIT_SACRIFICE.at(second, "One sacrifice can't go against both").help("Keep the side you want."),
                );
            }
            let choice = said(&creature).next().or(line_choice);
            chosen.push((creature, choice));
        }
    }
    if let (false, [Some(power), Some(cost)]) = (may_split, choices) {
        let (first, second) = (power.min(cost), power.max(cost));
        let problem = SPLIT_SACRIFICE
            .at(second, "These sacrifices go against both the power and the cost")
            .also(first, "this says otherwise");
        reader.push(problem.help("Choose one for all of them, or add `Rule: sacrifices may split`."));
    }
    let shared = if may_split { None } else { chosen.iter().find_map(|(_, choice)| *choice) };
    let mut has_asked = reader.errors() > errors;
    let mut victims = Vec::with_capacity(chosen.len());
    for (mut creature, choice) in chosen {
        let side = choice.or(shared).map(|(side, _)| side);
        // Without the house rule one choice serves all, so only the first is asked for it.
        if side.is_none() && (may_split || !has_asked) {
            reader.lacks(&creature, "needs to say what it is sacrificed against", &["against power", "against cost"]);
            has_asked = true;
        }
        creature.out = creature.out.filter(|out| *out != Out::Down);
        reader.require_able(&creature);
        victims.push(Victim {
            weighed: Weighed::read(creature, reader, "to be sacrificed"),
            side: side.unwrap_or(Side::Cost),
        });
    }
    victims
}

fn said(creature: &Creature<'_>) -> impl Iterator<Item = (Side, Span)> {
    let sides = [(&AGAINST_POWER, Side::Power), (&AGAINST_COST, Side::Cost)];
    sides.into_iter().filter_map(|(mark, side)| Some((side, creature.marked(mark)?.span)))
}
