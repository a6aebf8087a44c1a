//! This project's rulings, and the house rules that change them.

use crate::rules::Ruling;
use crate::script::HouseRule;

pub static ALL: [&Ruling; 8] = [
    &PREPARATIONS_STACK,
    &POWER_BELOW_ZERO,
    &HIT_DICE,
    &SACRIFICE_ROUNDS,
    &ONE_SIDE,
    &COST_STOPS,
    &PAYS_TO_ZERO,
    &NO_NATURALS,
];

pub static PREPARATIONS_STACK: Ruling = Ruling("Preparations stack, each once, and their times add up.");
pub static POWER_BELOW_ZERO: Ruling = Ruling("Power may go below 0.");
pub static HIT_DICE: Ruling = Ruling("`4+1` is 4 HD and `1-1` is 1. Fractions of targets are summed, then rounded up.");
pub static SACRIFICE_ROUNDS: Ruling = Ruling("Fractions of sacrifices are summed, then rounded down.");
pub static ONE_SIDE: Ruling = Ruling("All of a sacrifice goes against the power, or all against the cost.");
pub static COST_STOPS: Ruling = Ruling("The cost stops at 0.");
pub static PAYS_TO_ZERO: Ruling =
    Ruling("Only `pays` can bring someone to 0 HP. They still take part and save, but are down.");
pub static NO_NATURALS: Ruling = Ruling("A 1 and a 20 are not special.");

pub static HOUSE_RULES: [&HouseRule; 5] =
    [&TIES_SUCCEED, &NATURALS_COUNT, &BEST_PREPARATION_ONLY, &POWER_STOPS_AT_0, &SACRIFICES_MAY_SPLIT];

pub static TIES_SUCCEED: HouseRule =
    HouseRule { name: "ties succeed", also: "tie succeeds | ties win", help: "A roll equal to the number succeeds." };

pub static NATURALS_COUNT: HouseRule = HouseRule {
    name: "naturals count",
    also: "natural rolls count",
    help: "On the casting roll, a 1 always succeeds and a 20 always fails.",
};

pub static BEST_PREPARATION_ONLY: HouseRule = HouseRule {
    name: "best preparation only",
    also: "best prep only | only best preparation | preparations don't stack",
    help: "Only the preparation with the largest reduction counts, and only its time.",
};

pub static POWER_STOPS_AT_0: HouseRule = HouseRule {
    name: "power stops at 0",
    also: "power stops at zero",
    help: "Preparations and sacrifices can't take the power below 0.",
};

pub static SACRIFICES_MAY_SPLIT: HouseRule = HouseRule {
    name: "sacrifices may split",
    also: "sacrifice may split | sacrifices can split | split sacrifices",
    help: "Each sacrifice goes where its line says, and must say. Each side is rounded down by itself.",
};
