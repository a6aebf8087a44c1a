//! From a ritual's fields to its figures.

use super::circle::Circle;
use super::damage;
use super::labels::{BACKLASH_DAMAGE, BASE_POWER, LABOR, PAYMENT, TARGETS};
use super::labor::Labor;
use super::payment::{self, Method};
use super::ritual::{HouseRules, Ritual};
use super::sacrifice::{self, Weighed};
use super::words::{LEVEL, SAVE, WISDOM};
use super::{preparation, save};
use crate::diagnostic::errors::BAD_VALUE;
use crate::diagnostic::limits;
use crate::rules::Design;
use crate::script::creature::{Creature, HD_PARTS, HP, Stat};
use crate::script::values::StatedNumber;
use crate::script::{Reader, Standing};

pub fn read<'a>(reader: &mut Reader<'_, 'a>) -> Option<Box<dyn Design + 'a>> {
    let sheet = reader.sheet;
    let labor = reader.one(&LABOR, |field| Labor::read(field.value));
    let own_power = reader.one(&BASE_POWER, StatedNumber::read).map(|figure| figure.number);
    if sheet.one(&LABOR).or(sheet.one(&BASE_POWER)).is_none() {
        let help = format!("Add a line such as {}, or your own figure: {}.", LABOR.sample(), BASE_POWER.sample());
        reader.missing(&[&LABOR, &BASE_POWER], "doesn't say how much labor it saves", help);
    }
    let preparations = preparation::read(reader);
    let damage = reader.one(&BACKLASH_DAMAGE, |field| damage::read(field.value));
    let (modifiers, lasts) = (reader.modifiers(), reader.lasts());

    let errors_before_payment = reader.errors();
    let circle = Circle::read(reader);
    let (targets, victims) = (targets(reader), sacrifice::read(reader));

    let method = reader.one(&PAYMENT, |field| Method::read(field.value)).unwrap_or_default();
    let base_power = labor.map(Labor::power).or(own_power).unwrap_or(0);
    let house = HouseRules::of(sheet);
    let ritual =
        Ritual { labor, base_power, preparations, circle, targets, victims, method, damage, modifiers, lasts, house };
    check_circle(&ritual, &ritual.circle, errors_before_payment, reader);
    reader.is_sound().then(|| Box::new(ritual) as Box<dyn Design>)
}

/// Reports what keeps this circle from casting it. With more errors than `errors_before`, the cost can't be trusted.
pub fn check_circle(ritual: &Ritual<'_>, circle: &Circle<'_>, errors_before: usize, reader: &mut Reader<'_, '_>) {
    let (sheet, cost) = (reader.sheet, ritual.sums().cost());
    circle.report_twice_listed(&ritual.victims, reader);
    require_stats(ritual, circle, cost, reader);
    if reader.errors() == errors_before && sheet.is_whole() {
        let cost_span = sheet.one(&TARGETS).map_or(sheet.name.span(), |field| field.value.span());
        payment::obstacles(circle, ritual.method, cost, cost_span).into_iter().for_each(|problem| reader.push(problem));
    }
}

fn targets<'a>(reader: &mut Reader<'_, 'a>) -> Vec<Weighed<'a>> {
    let mut targets = Vec::new();
    for field in reader.sheet.all(&TARGETS) {
        let is_figure = field.standing != Standing::Plain
            || (field.value.text.bytes().all(|byte| byte.is_ascii_digit())
                && TARGETS.is_unit_spelling(field.name.text));
        if is_figure {
            let hit_dice =
                reader.take(StatedNumber::read(field).and_then(|figure| figure.within(0, limits::NUMBER, "The cost")));
            targets.extend(
                hit_dice.map(|dice| Weighed { creature: Creature::new(field.value.span()), total: dice * HD_PARTS }),
            );
            continue;
        }
        for creature in reader.creatures_of(field) {
            targets.push(Weighed::read(creature, reader, "to work out the cost"));
        }
    }
    targets
}

fn require_stats(ritual: &Ritual<'_>, circle: &Circle<'_>, cost: i64, reader: &mut Reader<'_, '_>) {
    let needs_hp = cost > 0 || ritual.damage.is_some();
    let purpose = if cost > 0 { "to pay the cost" } else { "to take backlash damage" };
    for (place, member) in circle.members.iter().enumerate() {
        let is_caster = place == 0 && circle.has_caster;
        let all: [&'static Stat; 3] = [&LEVEL, &WISDOM, &HP];
        let needed = &all[if is_caster { 0 } else { 2 }..if needs_hp { 3 } else { 2 }];
        let is_complete = reader.require(member, needed, if is_caster { "to cast this" } else { purpose });
        if let Some(save) = member.score(&SAVE).filter(|save| save.is_signed) {
            let problem = BAD_VALUE.at(save.span, "This looks like a modifier, and a save is the number to roll");
            reader.push(problem.help("Work the modifier in, and write the result: `save 12`."));
        }
        if is_complete && ritual.damage.is_some() && save::number(member).is_none() {
            reader.lacks(member, "needs a save against the backlash damage", &["save 14", "level 3 fighter", "1 HD"]);
        }
    }
}
