use proptest::prelude::*;
use ritewright::campaign::{Journal, State};
use ritewright::casting;
use ritewright::syntax::Source;
use serde_json::json;

use crate::support::{Folder, assert_has, seeded};
use crate::{ROSTER, campaign, played};

fn hit_points(folder: &Folder) -> Vec<i64> {
    let runs = folder.figure("militia", "members");
    let each = runs.as_array().unwrap().iter().flat_map(|run| {
        let count = run["last"].as_u64().unwrap() - run["first"].as_u64().unwrap() + 1;
        vec![run["hp"].as_i64().unwrap(); count as usize]
    });
    each.collect()
}

#[test]
fn a_band_is_those_on_their_feet_and_a_count_is_its_strongest() {
    let folder = played(&["log \"militia, members 1-2, HP -4\" \"militia, member 4, HP -1\""]);
    assert!(folder.rite("run Ward").out.contains("Brom and 10 militia"));
    folder.play(&["run Ward --roll 1 --with \"Participants: 3 militia, pays 2\" --record"]);
    assert_eq!(hit_points(&folder), [0, 0, 2, 3, 2, 2, 4, 4, 4, 4, 4, 4]);
    folder.refuses("run Ward --with \"Participants: 11 militia\"", 1, "only 10 on their feet");
}

#[test]
fn blood_is_never_free() {
    let folder = campaign();
    let call = "run Ward --roll 1 --with \"Participants: militia, pays the rest\" --record";
    folder.play(&[call]);
    folder.refuses(call, 1, "unpayable");
}

#[test]
fn log_asks_whether_a_figure_is_each_members() {
    let folder = campaign();
    folder.refuses("log \"militia, HP -13\"", 2, "`HP -13 each` or `HP -13 in all`");
    folder.play(&["log \"militia, HP -14 in all\""]);
    assert_eq!(hit_points(&folder), [2, 2, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3]);
    folder.play(&["log \"two militia, HP -3\"", "log \"1 militia, HP +9\""]);
    assert_eq!(hit_points(&folder), [2, 2, 4, 0, 3, 3, 3, 3, 3, 3, 3, 3]);
    folder.play(&["log \"militia, HP +14 in all\""]);
    assert_eq!(hit_points(&folder), [4, 4, 4, 2, 4, 4, 4, 4, 4, 4, 4, 4]);
    folder.play(&["log \"3 militia, dead\"", "log \"1 militia, alive\""]);
    assert_has(&folder.status()["characters"]["militia"], &json!({"count": 12, "standing": 10, "max_hp": 40}));
    folder.refuses("log \"militia, member 13, dead\"", 2, "only 12");
    folder.refuses("log \"11 militia, dead\"", 2, "from 1 to 10");
}

#[test]
fn a_band_may_grow_and_shrink() {
    let folder = played(&["log \"militia, members 2 12, HP -1\""]);
    folder.edit("campaign.rite", "12 militia", "3 militia");
    assert_eq!(hit_points(&folder), [4, 3, 4]);
    folder.edit("campaign.rite", "3 militia", "13 militia");
    assert_eq!(hit_points(&folder)[10..], [4, 3, 4]);
}

#[test]
fn a_backlash_on_an_army_is_recorded_member_by_member() {
    let folder = campaign();
    folder.edit("campaign.rite", "12 militia", "20,000 militia");
    let cast = folder.json("run Ward --roll 20 --seed 1 --record");
    assert_eq!(folder.figure("militia", "hp"), 80_000 + cast["changes"]["militia"]["hp"].as_i64().unwrap());
    assert!(folder.read("journal.rite").lines().all(|line| line.len() < 400));
    folder.play(&["pass 6d --rest"]);
    assert_eq!(folder.figure("militia", "members").as_array().unwrap().len(), 1);
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn runs_of_members_add_up_as_a_plain_list_would(
        changes in prop::collection::vec((0..12_usize, 1..14_usize, -3..4_i64), 0..30),
    ) {
        let (mut text, mut plain) = ("Journal: format 1\nEvent: 1, log\n".to_owned(), [4_i64; 12]);
        for (first, count, amount) in changes {
            text += &format!("Change: militia, HP {amount:+} each, members {}-{}\n", first + 1, first + count);
            plain.iter_mut().skip(first).take(count).for_each(|hp| *hp = (*hp + amount).min(4));
        }
        let (scripts, source) = ([casting::parse(Source::new("campaign.rite", ROSTER))], Source::new("", text));
        let band = &State::of(&Journal::read(&source).unwrap(), &casting::scope(&scripts)).characters[2];
        let folded: Vec<i64> =
            band.runs().flat_map(|(run, body)| vec![body.figure(band.scales[0]).unwrap(); run.len()]).collect();
        prop_assert_eq!(&folded, &plain);
        prop_assert_eq!(band.runs().count(), plain.chunk_by(|a, b| a == b).count());
    }
}

#[test]
fn members_that_the_band_lacks_are_a_warning() {
    let folder = played(&["run Ward --roll 12 --record"]);
    folder.edit("journal.rite", "members 2-12", "members 2-120");
    let ran = folder.rite("check --format json");
    assert!(ran.status == 0 && ran.codes() == ["left-roster"] && ran.out.contains("member 120"), "{ran:?}");
}
