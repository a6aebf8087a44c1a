//! This project's rulings, and the house rules that change them.

use crate::rules::Ruling;
use crate::script::HouseRule;

pub static ALL: [&Ruling; 8] =
    [&TWENTY, &FAILURE_DEGREE, &DN_STOPS, &PREPARED, &TIES_FAIL, &STRANGERS_COUNTER, &HALVED_DOWN, &COUNTERS_WHOLE];

pub static TWENTY: Ruling = Ruling("A 20 always fails, and on a casting roll it is the Bad Break.");
pub static FAILURE_DEGREE: Ruling = Ruling("The Failure Degree is the roll less the Number, and at least 1.");
pub static DN_STOPS: Ruling = Ruling("The DN stops at 0.");
pub static PREPARED: Ruling = Ruling("A written spell counts as prepared in advance, unless it is `improvised`.");
pub static TIES_FAIL: Ruling = Ruling("A tie doesn't beat the DN, a resistance or a distraction.");
pub static STRANGERS_COUNTER: Ruling = Ruling("A stranger who `counters` is taken to be a spellcaster.");
pub static HALVED_DOWN: Ruling = Ruling("A halved Number is rounded down.");
pub static COUNTERS_WHOLE: Ruling = Ruling("A counter is never halved.");

pub static HOUSE_RULES: [&HouseRule; 3] = [&TIES_SUCCEED, &STRANGE_HALVES, &WILLING_RECOIL];

pub static TIES_SUCCEED: HouseRule = HouseRule {
    name: "ties succeed",
    also: "tie succeeds | ties win",
    help: "The caster wins a tie with the DN, with a resistance or counter, and with a distraction.",
};

pub static STRANGE_HALVES: HouseRule = HouseRule {
    name: "strange spells halve resistance",
    also: "strange spells half resistance",
    help: "The source's optional rule: against a `strange` spell, a resisting Number is halved.",
};

pub static WILLING_RECOIL: HouseRule = HouseRule {
    name: "willing targets recoil",
    also: "",
    help: "The optional rule's second half, which needs the first: `willing` targets of a `strange` spell resist too, at \
           half, with the `Resisted with` stat, or else Nerve.",
};
