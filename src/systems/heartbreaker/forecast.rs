//! The odds, and each participant's risk of going down.

use rustc_hash::FxHashMap;

use super::procedure::{BACKLASH, Rules};
use super::ready::Ready;
use super::{SYSTEM, payment, save};
use crate::dice::Fraction;
use crate::procedure::{self, Crowd, Odds, SUCCESS, Tally};
use crate::rules::{Datum, Forecast, HIT_POINTS, Mean};

/// The backlash damage of someone with one save number.
struct Harm {
    /// Each amount, in rising order, with the chance of that much or more.
    at_least: Vec<(i64, Fraction)>,
    mean: Fraction,
}

impl Harm {
    fn new(rules: &Rules<'_>, save: Option<i64>) -> Harm {
        let (mut at_least, mut so_far, mut mean) = (Vec::new(), Fraction::ZERO, Fraction::ZERO);
        for (blow, chance) in procedure::fates(rules, save).into_iter().rev() {
            so_far += &chance;
            mean += &(&chance * &Fraction::whole(blow.damage.unsigned_abs()));
            at_least.push((blow.damage, so_far.clone()));
        }
        at_least.reverse();
        Harm { at_least, mean }
    }

    fn chance_to_down(&self, hp: i64) -> Fraction {
        let first = self.at_least.partition_point(|(damage, _)| !HIT_POINTS.is_down(hp - damage));
        self.at_least.get(first).map_or(Fraction::ZERO, |(_, chance)| chance.clone())
    }
}

pub fn of(ready: &Ready<'_, '_>) -> Forecast {
    let (ritual, sums) = (ready.ritual, ready.ritual.sums());
    let (rules, members) = (ready.rules(sums), &ritual.circle.members);
    let odds = Odds::of(&rules);
    let mut forecast = Forecast::new(&odds, SYSTEM.outcomes);
    let purses = payment::settle(&ritual.circle, ritual.method, sums.cost());
    if purses.iter().any(|purse| purse.hp.is_none()) {
        return forecast;
    }
    let (success, backlash) = (odds.chance_of(&SUCCESS), odds.chance_of(&BACKLASH));
    let mut harms: FxHashMap<Option<i64>, Harm> = FxHashMap::default();
    let (mut on_success, mut on_backlash, mut damage) = (Crowd::default(), Crowd::default(), Fraction::ZERO);
    let mut risks = vec![Fraction::ZERO; members.len()];
    for purse in &purses {
        // Every number past the ends of the die is the same save.
        let save = save::number(&members[purse.owner]).map(|number| number.clamp(1, 21));
        let harm = harms.entry(save).or_insert_with(|| Harm::new(&rules, save));
        let (left, count) = (purse.left().unwrap_or(0), purse.count);
        let (paid_out, struck_down) = (Fraction::whole(u64::from(HIT_POINTS.is_down(left))), harm.chance_to_down(left));
        let risk: Fraction = [&success * &paid_out, &backlash * &struck_down].into_iter().sum();
        risks[purse.owner] += &(&risk * &Fraction::new(count, members[purse.owner].count));
        damage += &(&harm.mean * &Fraction::whole(count as u64));
        on_success.0.push((count, paid_out));
        on_backlash.0.push((count, struck_down));
    }
    let size = members.iter().map(|member| member.count).sum();
    let is_risky = risks.iter().any(|risk| !risk.is_zero());
    if is_risky {
        let names = members
            .iter()
            .map(|member| if member.count > 1 { format!("each of {}", member.shown()) } else { member.shown() });
        forecast.greatest("Risk of going down", names.zip(risks.iter().cloned()).collect());
    }
    let lost = [Fraction::whole(sums.cost().unsigned_abs()), &backlash * &damage].into_iter().sum();
    forecast.means.push(Mean { key: "hp_lost", words: "HP lost by the circle, the cost included", value: lost });
    let tally = Tally::new(size, &[(success, on_success), (backlash, on_backlash)]);
    forecast.tally(("down", "down_mean"), (is_risky && size > 1).then_some("How many go down"), tally);
    forecast
        .data
        .push(("risk", Datum::Named(members.iter().map(|member| member.name.to_string()).zip(risks).collect())));
    forecast
}
