use crate::support::{Folder, files_under};
use crate::{RITUALS, campaign};

#[test]
fn a_new_campaign_is_sound_tidy_and_can_be_played() {
    let folder = Folder::with(&[]);
    assert_eq!(folder.rite("init mill-stream").status, 0);
    assert!(folder.read("mill-stream/campaign.rite").contains("Campaign: Mill Stream\n"));
    folder.play(&["check --strict mill-stream", "fmt --check mill-stream"]);
    for ritual in ["Ward the Village", "Ward the Valley"] {
        folder.play(&[&format!("run mill-stream \"{ritual}\" --roll 1 --record")]);
    }
    assert_eq!(folder.read("mill-stream/journal.rite").matches("Outcome: success").count(), 2);
}

#[test]
fn init_overwrites_nothing_and_adds_no_samples_to_a_folder_of_scripts() {
    let own = "Campaign: Mine\nCharacter: Brom, 5 HP\n";
    let folder = Folder::with(&[("rituals.rite", own), ("journal.rite", "# mine\n")]);
    folder.play(&["init", "check --strict", "fmt --check"]);
    assert_eq!((folder.read("rituals.rite").as_str(), folder.read("journal.rite").as_str()), (own, "# mine\n"));
    assert_eq!(folder.figure("Brom", "hp"), 5);
    folder.refuses("init", 2, "There is a campaign here already");
}

#[test]
fn outside_a_campaign_the_commands_point_to_init() {
    let folder = Folder::with(&[("rituals.rite", &format!("{}\n{RITUALS}", crate::ROSTER))]);
    for call in ["status", "pass 1h", "undo", "history", "merge", "run rituals.rite Ward --record"] {
        folder.refuses(call, 2, "`rite init` starts one");
    }
    assert!(!folder.rite("run rituals.rite Ward").out.contains("--record"));
    assert_eq!(files_under(folder.path()).len(), 1);
}

#[test]
fn commands_that_only_read_leave_no_file_behind() {
    let folder = campaign();
    folder.play(&["status", "history", "run Ward", "odds Ward", "plan Ward", "check"]);
    assert_eq!(files_under(folder.path()).len(), 2);
}

#[test]
fn the_commands_work_from_a_folder_inside_the_campaign() {
    let folder = campaign();
    folder.write("notes/game.md", "");
    let mut call = folder.command("log \"Brom, HP -1\"");
    assert!(call.current_dir(folder.path().join("notes")).output().unwrap().status.success());
    assert_eq!(folder.figure("Brom", "hp"), 23);
}

#[test]
fn a_broken_ritual_stops_nothing_and_a_broken_character_only_what_needs_them() {
    let folder = campaign();
    folder.edit("rituals.rite", "Labor:", "Lbaor:");
    folder.play(&["log \"Brom, HP -1\""]);
    folder.edit("campaign.rite", "24 HP", "-24 HP");
    folder.refuses("pass 1d --rest", 1, "out-of-range");
    folder.refuses("log \"Brom, HP -1\"", 2, "This needs `Brom`");
    folder.play(&["pass 1h", "log \"Ben, HP -1\""]);
    assert!(!folder.rite("undo 1").out.contains("->"));
    let ran = folder.rite("status");
    assert!(ran.status == 0 && ran.err.contains("out-of-range") && ran.out.contains("not known"), "{ran:?}");
    assert_eq!(folder.status()["characters"]["Brom"], serde_json::json!({"has_errors": true}));
    folder.edit("campaign.rite", "-24 HP", "24 HP");
    assert_eq!([folder.figure("Brom", "hp"), folder.figure("Ben", "hp")], [24, 2]);
}

#[test]
fn the_example_campaign_is_sound_and_tidy() {
    let folder = Folder::copy_of("examples/campaign");
    folder.play(&["check --strict", "fmt --check"]);
    insta::assert_snapshot!(folder.transcripts(&["status", "history", "history --for players"]));
}
