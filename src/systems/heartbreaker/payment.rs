//! Sharing the cost among the circle.

use std::sync::LazyLock;

use super::circle::Circle;
use super::words::{PAYS, PAYS_THE_REST};
use crate::diagnostic::{Code, Diagnostic, Example, Read, Severity, Span};
use crate::rules::{Portion, share_out};
use crate::script::creature::{Creature, HP};
use crate::script::values::one_keyword;
use crate::syntax::{Lexicon, Value};
use crate::words::keys;
use crate::words::phrasing::{all_of, first_few};

pub static UNPAYABLE: Code = Code {
    name: "unpayable",
    severity: Severity::Error,
    summary: "The circle can't raise the cost, or someone pledges more HP than they have.",
    advice: "Shared payment never takes anyone below 1 HP. Add a participant, aim at fewer hit dice, or let someone \
             give their last hit point with `pays`.",
    example: Some(Example {
        script: "Ritual: Call the Tide\nSystem: heartbreaker\nCaster: Maren, level 4, Wisdom 14, 18 HP\nBase power: 3\n\
                 Targets: 20 goblins, 1 HD each\n",
        mend: ("20 goblins", "17 goblins"),
    }),
};

pub static OVERPLEDGED: Code = Code {
    name: "overpledged",
    severity: Severity::Error,
    summary: "The `pays` add up to more than the cost.",
    advice: "Only you can say who is let off. Lower a `pays`, or write `pays the rest` for one of them.",
    example: Some(Example {
        script: "Ritual: Last Light\nSystem: heartbreaker\nParticipants: Brom, 24 HP, pays 6\nBase power: 3\nTargets: 4 HD\n",
        mend: ("pays 6", "pays 4"),
    }),
};

/// Who the unpledged rest comes from, 1 HP at a time.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Method {
    /// Round and round in written order.
    #[default]
    Even,
    /// Whoever has most at that moment, the earliest on a tie.
    Strongest,
    Caster,
}

static METHODS: LazyLock<Lexicon<Method>> = LazyLock::new(|| {
    Lexicon::new([
        ("even | evenly | equal | equally | everyone | all", Method::Even),
        ("strongest | strongest first | most HP | highest HP | healthiest", Method::Strongest),
        ("caster | caster only | caster alone | caster pays all", Method::Caster),
    ])
});

impl Method {
    pub fn read(value: Value<'_>) -> Read<Method> {
        one_keyword(
            value,
            &METHODS,
            keys!["split", "shared", "share", "shares", "divided", "pays", "pay", "by", "from", "among", "it"],
        )
    }
}

/// Members of one creature of the circle who stand together and are alike.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Purse {
    /// The creature's place in the circle.
    pub owner: usize,
    pub count: usize,
    /// `None` if nothing says, which is fine while nothing is owed.
    pub hp: Option<i64>,
    /// What each has paid so far.
    pub paid: i64,
    /// The rest may come from them.
    is_liable: bool,
}

impl Purse {
    pub fn left(&self) -> Option<i64> {
        self.hp.map(|hp| hp - self.paid)
    }

    /// What each could still give to the rest.
    fn spare(&self) -> i64 {
        if self.is_liable { self.left().map_or(0, |left| (left - 1).max(0)) } else { 0 }
    }
}

fn pledge(creature: &Creature<'_>) -> Option<i64> {
    creature.marked(&PAYS)?.number
}

/// The circle once the pledges are taken.
fn purses(circle: &Circle<'_>, method: Method) -> impl Iterator<Item = Purse> {
    let has_volunteer = circle.members.iter().any(|member| member.marked(&PAYS_THE_REST).is_some());
    circle.members.iter().enumerate().flat_map(move |(owner, creature)| {
        let is_liable = match method {
            Method::Caster => owner == 0 && circle.has_caster,
            _ if has_volunteer => creature.marked(&PAYS_THE_REST).is_some(),
            _ => pledge(creature).is_none(),
        };
        let paid = pledge(creature).unwrap_or(0);
        creature.runs(&HP).into_iter().map(move |run| Purse { owner, count: run.count, hp: run.value, paid, is_liable })
    })
}

/// How much is pledged, and how much more could be raised.
fn means(circle: &Circle<'_>, method: Method) -> (i64, i64) {
    purses(circle, method).fold((0, 0), |(pledged, spare), purse| {
        (pledged + purse.paid * purse.count as i64, spare + purse.spare() * purse.count as i64)
    })
}

pub fn can_pay(circle: &Circle<'_>, method: Method, cost: i64) -> bool {
    let (pledged, spare) = means(circle, method);
    (pledged..=pledged + spare).contains(&cost)
}

/// Why the cost can't be paid. `cost_span` is where the cost comes from.
pub fn obstacles(circle: &Circle<'_>, method: Method, cost: i64, cost_span: Span) -> Vec<Diagnostic> {
    let too_poor = circle.members.iter().filter_map(|creature| {
        let (pays, hp) = (creature.marked(&PAYS)?, creature.runs(&HP).iter().filter_map(|run| run.value).min()?);
        let short = Some(pays.number? - hp).filter(|&short| short > 0)?;
        let message = format!("`{}` has {hp} HP, which is {short} short of this", creature.clipped_name());
        Some(
            UNPAYABLE
                .at(pays.span, message)
                .help(format!("Write `pays {}` to leave 1 HP, or `pays {hp}` to give it all.", (hp - 1).max(0))),
        )
    });
    let problems: Vec<Diagnostic> = too_poor.collect();
    let (pledged, spare) = means(circle, method);
    if let Some(last) = circle
        .members
        .iter()
        .rev()
        .find_map(|member| member.marked(&PAYS))
        .filter(|_| pledged > cost && problems.is_empty())
    {
        let problem =
            OVERPLEDGED.at(last.span, format!("The pledges add up to {pledged} HP, but the cost is only {cost}"));
        return vec![
            problem.help(format!("Take {} off the `pays`, or write `pays the rest` for one of them.", pledged - cost)),
        ];
    }
    // Without a caster there is one more purse to come.
    if !problems.is_empty() || !circle.has_caster || pledged + spare >= cost {
        return problems;
    }
    let mut liable: Vec<usize> =
        purses(circle, method).filter(|purse| purse.is_liable).map(|purse| purse.owner).collect();
    liable.dedup();
    let names = all_of(first_few(liable.iter().map(|&owner| circle.members[owner].clipped_name()), 3));
    let raised = match (pledged, liable.is_empty()) {
        (_, true) => format!("The pledges come to {pledged} HP and nobody pays the rest"),
        (0, _) => format!("{names} can spare {spare} HP"),
        _ => format!("{pledged} HP are pledged and {names} can spare {spare} more"),
    };
    let help = format!(
        "{raised}, which is {} short. Add a participant, or bring the cost down to {}.",
        cost - pledged - spare,
        pledged + spare
    );
    vec![
        UNPAYABLE
            .at(cost_span, format!("This circle can't pay {cost} HP"))
            .note(format!("this costs {cost} HP"))
            .help(help),
    ]
}

/// The circle once a cost that it can pay is paid.
pub fn settle(circle: &Circle<'_>, method: Method, cost: i64) -> Vec<Purse> {
    share(&purses(circle, method).collect::<Vec<Purse>>(), method, cost - means(circle, method).0)
}

fn share(purses: &[Purse], method: Method, rest: i64) -> Vec<Purse> {
    let most = purses.iter().map(Purse::spare).max().unwrap_or(0);
    let after = |purse: &Purse, rounds: i64| match method {
        Method::Strongest => (purse.spare() - (most - rounds)).clamp(0, purse.spare()),
        Method::Even | Method::Caster => purse.spare().min(rounds),
    };
    let portions = share_out(purses, rest, most, |purse| purse.count, after);
    let parts = portions.zip(purses).flat_map(|(Portion { each, with_one_more }, purse)| {
        let paid = purse.paid + each;
        [
            Purse { count: with_one_more, paid: paid + 1, ..*purse },
            Purse { count: purse.count - with_one_more, paid, ..*purse },
        ]
    });
    parts.filter(|part| part.count > 0).collect()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn one_point_at_a_time(mut spare: Vec<i64>, method: Method, rest: i64) -> Vec<i64> {
        let (mut paid, mut next) = (vec![0; spare.len()], 0);
        for _ in 0..rest {
            let payer = match method {
                Method::Strongest => (0..spare.len()).rev().max_by_key(|&at| spare[at]).unwrap(),
                _ => (next..).map(|at| at % spare.len()).find(|&at| spare[at] > 0).unwrap(),
            };
            (spare[payer], paid[payer], next) = (spare[payer] - 1, paid[payer] + 1, payer + 1);
        }
        paid
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: proptest::test_runner::RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

        #[test]
        fn the_closed_form_pays_as_the_rule_does(
            groups in prop::collection::vec((1..4_usize, 0..12_i64, any::<bool>()), 1..6), strongest: bool, percent in 0..=100_i64,
        ) {
            let method = if strongest { Method::Strongest } else { Method::Even };
            let purses: Vec<Purse> = groups.iter().map(|&(count, hp, is_liable)| Purse { owner: 0, count, hp: Some(hp), paid: 0, is_liable }).collect();
            let spare: Vec<i64> = purses.iter().flat_map(|purse| vec![purse.spare(); purse.count]).collect();
            let rest = spare.iter().sum::<i64>() * percent / 100;
            let paid: Vec<i64> = share(&purses, method, rest).iter().flat_map(|purse| vec![purse.paid; purse.count]).collect();
            prop_assert_eq!(paid.iter().sum::<i64>(), rest);
            prop_assert_eq!(paid, one_point_at_a_time(spare, method, rest));
        }
    }
}
