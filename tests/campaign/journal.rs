use proptest::prelude::*;
use ritewright::campaign::journal::{self, Action, Detail, Event, Fact};
use ritewright::campaign::{self, Journal};
use ritewright::casting;
use ritewright::script::values::Lasts;
use ritewright::syntax::Source;
use serde_json::json;

use crate::support::{Folder, assert_has, seeded};
use crate::{ROSTER, campaign, played};

const FORMAT_1: &str = include_str!("fixtures/format-1.rite");
const ITS_ROSTER: &str = include_str!("fixtures/format-1-roster.rite");

#[test]
fn a_journal_from_the_first_release_still_reads_the_same() {
    let status = Folder::with(&[("campaign.rite", ITS_ROSTER), ("journal.rite", FORMAT_1)]).status();
    let characters = json!({
        "Mother Odile": {"hp": 15}, "Hob Tallow": {"hp": 8}, "Wren": {"hp": 8}, "Nan Pickerel": {"brain": 13},
        "ferrymen": {"hp": 19, "standing": 8}, "Perkin": {"dead": true},
    });
    let items = json!({"Jar of Dawn": {"charges": 5}});
    assert_has(&status, &json!({"minutes": 15 * 1440 + 20 * 60, "characters": characters, "items": items}));
    assert_eq!([0, 1].map(|at| &status["effects"][at]["name"]), ["Pay the Toll", "Salt the Landing"]);
}

#[test]
fn a_journal_written_by_hand_is_read() {
    let folder = campaign();
    let by_hand = "\
Our journal
journal: Format 1

## Event: 7, Cast Ward  # the night of the raid
**When:** Day 3, 9 pm
Takes: an hour
Roll: Sister Maren, casting, 12, at the table
Changes:
  - “Sister Maren”, -2 hp
  - militia, HP –13
Begins: Ward, lasts overnight
Note: It held,
  but only just.";
    folder.write("journal.rite", by_hand);
    let characters = json!({"Sister Maren": {"hp": 16}, "militia": {"hp": 35}});
    assert_has(&folder.status(), &json!({"minutes": 2 * 1440 + 22 * 60, "characters": characters}));
    assert_eq!(folder.json("history")["events"][0]["notes"], json!(["It held, but only just."]));
    assert_has(&folder.json("pass 8h"), &json!({"event": 8, "ended": ["Ward"]}));
    assert!(folder.read("journal.rite").starts_with(by_hand));
}

#[test]
fn each_slip_is_reported_by_line_and_the_journal_is_left_alone() {
    let sound = played(&["run Ward --roll 12 --record", "end Ward", "undo"]).read("journal.rite");
    let slips = [
        ("Change: Brom", "Chnage: Brom", "unknown-label"),
        ("Event: 2", "Evnet: 2", "unknown-label"),
        ("Change: Brom", "Change Brom", "unreadable-line"),
        ("Brom, HP -4", "Brom, HP 4", "bad-value"),
        ("Brom, HP -4", "Brom, HP -4.5", "bad-value"),
        ("Brom, HP -4", "Brom, HQ -4", "bad-value"),
        ("Brom, HP -4", "Brom, HP -4, twice", "bad-value"),
        ("members 2-12", "members 12-2", "bad-value"),
        ("day 1, 00:00", "day 1, 25:00", "bad-value"),
        ("Takes: 1 hour", "Takes: 1 huor", "bad-value"),
        ("lasts 8 hours", "8 hours", "bad-value"),
        ("1, cast Ward", "1, csat Ward", "bad-value"),
        ("System: heartbreaker", "Takes: 2 hours", "duplicate-label"),
        ("from event 1", "from event 9", "unknown-name"),
        ("undo 2", "undo 4", "unknown-name"),
        ("format 1", "format 2", "newer-journal"),
        ("Outcome: success", "<<<<<<< HEAD", "merge-conflict"),
        ("Outcome: success", "Outcome: \0", "not-text"),
    ];
    for (right, wrong, code) in slips {
        let folder = campaign();
        folder.write("journal.rite", sound.replacen(right, wrong, 1));
        let line = sound.lines().position(|line| line.contains(right)).unwrap() + 1;
        let checked = folder.rite("check --format json");
        assert_eq!(checked.codes(), [code], "{wrong}");
        assert_has(&checked.json()["diagnostics"][0], &json!({"file": "journal.rite", "line": line}));
        for call in ["status", "pass 1h", "run Ward --record", "odds Ward"] {
            folder.refuses(call, 1, code);
        }
    }
}

#[test]
fn a_journal_is_checked_by_itself_outside_its_campaign() {
    let folder = Folder::with(&[("copy.rite", FORMAT_1), ("bad.rite", &FORMAT_1.replace("HP -7", "HP seven"))]);
    folder.play(&["check --strict copy.rite"]);
    assert_eq!(folder.rite("check bad.rite --format json").codes(), ["bad-value"]);
    assert_eq!(folder.rite_typing("check -", FORMAT_1).status, 0);
}

#[test]
fn the_encoding_and_the_line_ends_stay() {
    let utf16 = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<u8>>();
    let added = "\n\nEvent: 1, log\nWhen: day 1, 00:00\nNote: Zoë\n";
    for (mark, line_end, is_utf16) in [("", "\r", false), ("\u{feff}", "\r\n", false), ("\u{feff}", "\r\n", true)] {
        let encode = |text: &str| if is_utf16 { utf16(text) } else { text.as_bytes().to_vec() };
        let (folder, start) = (campaign(), format!("{mark}Journal: format 1{line_end}# no last line end"));
        folder.write("journal.rite", encode(&start));
        folder.play(&["log --note Zoë"]);
        assert_eq!(
            std::fs::read(folder.path().join("journal.rite")).unwrap(),
            encode(&(start + &added.replace('\n', line_end)))
        );
    }
}

#[test]
fn odd_names_and_notes_read_back_through_the_command() {
    let folder = campaign();
    folder
        .write("more.rite", "Character: \"Salt, Pepper #9\", Job 14, 5 HP\n\nSpell: Why: \"not\", #1\nBased on: Hum\n");
    let note = "a: b # c \"d\" \\n\nEvent: 9, log\r\n<<<<<<< x\u{1b}[2J ";
    assert!(folder.command("log \"Salt, Pepper #9, HP -1\" --note").arg(note).output().unwrap().status.success());
    folder.play(&["run 'Why: \"not\", #1' --roll 9 --with 'Caster: \"Salt, Pepper #9\"' --record"]);
    assert_eq!(folder.json("history")["events"][0]["notes"], json!([note]));
    assert_has(&folder.status()["effects"][0], &json!({"name": "Why: \"not\", #1", "held_by": "Salt, Pepper #9"}));
    assert_eq!(folder.figure("Salt, Pepper #9", "hp"), 4);
    assert!(!folder.rite("history").out.contains('\u{1b}'));
}

#[cfg(unix)]
#[test]
fn a_note_too_long_for_a_line_is_refused() {
    campaign().refuses(&format!("log --note {}", "x".repeat(70_000)), 2, "longer than 64 KB");
}

fn awkward_text() -> impl Strategy<Value = String> {
    prop_oneof!["[ ,:#\"“”\\\\*_'a1nu{}\\-\n\r\t\u{0}\u{a0}\u{200b}\u{feff}]{0,8}", any::<String>()]
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn any_name_or_note_reads_back_the_same(name in awkward_text(), words in awkward_text()) {
        let facts = vec![
            Fact::detail(Detail::Note, &words),
            Fact::Mark { name: name.as_str().into(), mark: words.as_str().into() },
            Fact::Item { name: name.as_str().into(), charges: None, lasts: Some(Lasts::Open(words.clone())) },
            Fact::Begins { name: name.as_str().into(), lasts: Lasts::Open(words.clone()) },
            Fact::Ends { name: name.as_str().into(), from: None },
        ];
        let event = Event { number: 1, ..Event::new(Action::Cast(name.as_str().into()), facts) };
        let source = Journal::default().appended(&Source::new("", ""), &event);
        prop_assert_eq!(&Journal::read(&source).unwrap().entries[0].event, &event);
    }

    #[test]
    fn a_mangled_journal_gets_a_report_and_never_a_panic(
        edits in prop::collection::vec(
            (0..FORMAT_1.len(), 0..9_usize, "[0-9, :+\\-\n\"é]{0,3}|999999999999|\n=======\n|\n<<<<<<<\n|\n>>>>>>>\n"),
            1..4,
        ),
    ) {
        let mut bytes = FORMAT_1.as_bytes().to_vec();
        for (at, length, new) in edits {
            let at = at.min(bytes.len());
            bytes.splice(at..(at + length).min(bytes.len()), new.bytes());
        }
        let source = Source::decode("journal.rite", &bytes, usize::MAX);
        for roster in [ITS_ROSTER, ROSTER] {
            let scripts = [casting::parse(Source::new("campaign.rite", roster))];
            for problem in campaign::check(&source, Some(&casting::scope(&scripts))) {
                prop_assert!(source.text().get(problem.span.range()).is_some() && !problem.help.is_empty());
            }
        }
        if let (Ok(before), Ok(merged)) = (Journal::read(&source), journal::merge(&source, None)) {
            let after = Journal::read(&merged.source).unwrap();
            prop_assert_eq!((after.minutes, after.entries.len()), (before.minutes, before.entries.len()));
            prop_assert!(after.disorder().is_none());
        }
    }
}

#[test]
fn a_rate_gives_back_only_its_own_loss() {
    let folder = played(&["log \"Annie, HP -8\"", "log \"Annie, HP -1\""]);
    folder.edit("journal.rite", "HP -1\n", "HP -1, regains 1 a day\n");
    folder.play(&["pass 9days"]);
    assert_eq!(folder.figure("Annie", "hp"), 2);
}

#[test]
fn two_held_spells_under_one_number_get_a_message() {
    let folder = played(&["run Hum --roll 9 --record"]);
    let journal = folder.read("journal.rite");
    folder.write("journal.rite", format!("{journal}\n{}", &journal[journal.find("Event:").unwrap()..]));
    folder.refuses("log \"Annie, HP -10\"", 2, "Several events have one number");
}
