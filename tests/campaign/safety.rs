//! Nothing is ever lost, whatever happens to the processes or the disk.

use std::io::{BufRead, BufReader, Write};

use crate::{campaign, played};

#[test]
fn forty_writers_at_once_lose_no_event() {
    let folder = campaign();
    let call = |writer: usize| folder.command(&format!("log \"Brom, HP -1\" --note {writer}")).spawn().unwrap();
    for writer in (0..40).map(call).collect::<Vec<_>>() {
        assert!(writer.wait_with_output().unwrap().status.success());
    }
    let events = folder.json("history")["events"].take();
    let each = || events.as_array().unwrap().iter();
    let mut notes: Vec<usize> = each().map(|event| event["notes"][0].as_str().unwrap().parse().unwrap()).collect();
    notes.sort_unstable();
    assert_eq!(notes, Vec::from_iter(0..40));
    assert!(each().zip(1..).all(|(event, number)| event["event"] == number));
    assert_eq!(folder.figure("Brom", "hp"), -16);
}

#[test]
fn writers_at_once_never_spend_a_charge_twice() {
    let folder = played(&["run Spike --roll 5 --record"]);
    let users: Vec<_> = (0..12).map(|_| folder.command("use Lucky Spike").spawn().unwrap()).collect();
    let served = users.into_iter().map(|user| user.wait_with_output().unwrap()).filter(|ran| ran.status.success());
    assert_eq!(served.count(), 5);
}

#[test]
fn a_kill_at_any_moment_leaves_the_event_whole_or_absent() {
    let folder = campaign();
    let (before, call) =
        ("Journal: format 1\n".to_owned() + &"# a long journal takes a while to write\n".repeat(500), "pass 1h");
    folder.write("journal.rite", &before);
    folder.play(&[call]);
    let after = folder.read("journal.rite");
    // Later and later, until the writer has finished before the kill several times.
    let (mut microseconds, mut finished) = (100, 0);
    while finished < 5 {
        folder.write("journal.rite", &before);
        let mut writer = folder.command(call).spawn().unwrap();
        std::thread::sleep(std::time::Duration::from_micros(microseconds));
        writer.kill().unwrap();
        finished += usize::from(writer.wait().unwrap().success());
        let left = folder.read("journal.rite");
        assert!(left == before || left == after);
        microseconds += microseconds / 16;
    }
}

#[test]
fn an_edit_made_while_rolls_are_asked_for_is_not_overwritten() {
    let folder = played(&["pass 1h"]);
    let mut casting = folder.command("run Hum --ask --record").spawn().unwrap();
    let mut prompts = BufReader::new(casting.stderr.take().unwrap());
    prompts.read_until(b':', &mut Vec::new()).unwrap();
    let edited = folder.read("journal.rite") + "Note: by hand\n";
    folder.write("journal.rite", &edited);
    casting.stdin.take().unwrap().write_all(b"9\n").unwrap();
    assert_eq!((casting.wait().unwrap().code(), folder.read("journal.rite")), (Some(2), edited));
}

#[test]
fn a_read_only_journal_is_left_as_it_was() {
    let folder = played(&["pass 1h"]);
    let path = folder.path().join("journal.rite");
    let mut permissions = path.metadata().unwrap().permissions();
    permissions.set_readonly(true);
    std::fs::set_permissions(path, permissions).unwrap();
    folder.refuses("run Ward --record", 2, "read-only. Nothing was recorded");
    folder.play(&["status"]);
}

#[cfg(unix)]
mod unix {
    use std::fs::{self, Permissions};
    use std::os::unix::fs::{MetadataExt, PermissionsExt, symlink};
    use std::os::unix::process::CommandExt;
    use std::process::Command;

    use crate::support::{RITE, files_under};
    use crate::{campaign, played};

    #[test]
    fn a_write_that_runs_out_of_room_leaves_the_journal_as_it_was() {
        let folder = played(&["pass 1h"]);
        let (before, files) = (folder.read("journal.rite"), files_under(folder.path()));
        let limited = format!("trap '' XFSZ; ulimit -f 1; exec \"$0\" log --note {}", "x".repeat(5000));
        let ran = Command::new("sh").args(["-c", &limited, RITE]).current_dir(folder.path()).output().unwrap();
        assert_eq!((ran.status.code(), ran.stdout.len()), (Some(2), 0));
        assert!(String::from_utf8(ran.stderr).unwrap().contains("Nothing was recorded"));
        assert_eq!((folder.read("journal.rite"), files_under(folder.path())), (before, files));
    }

    #[test]
    fn a_read_only_folder_can_be_read_and_not_recorded_in() {
        const NOBODY: u32 = 65534;
        let folder = played(&["pass 1h"]);
        let (before, rite) = (folder.read("journal.rite"), folder.path().join("rite"));
        // Root may write anywhere, so there the command runs as someone else, from a place that they can reach.
        let is_root = folder.path().metadata().unwrap().uid() == 0;
        assert!(Command::new("cp").arg(RITE).arg(&rite).status().unwrap().success());
        fs::set_permissions(folder.path().join(".rite/lock"), Permissions::from_mode(0o666)).unwrap();
        fs::set_permissions(folder.path(), Permissions::from_mode(0o555)).unwrap();
        let [status, pass] = [&["status"][..], &["pass", "1h"]].map(|arguments| {
            let mut command = Command::new(&rite);
            if is_root {
                command.uid(NOBODY);
            }
            command.args(arguments).current_dir(folder.path()).output().unwrap()
        });
        fs::set_permissions(folder.path(), Permissions::from_mode(0o755)).unwrap();
        assert_eq!((status.status.code(), pass.status.code()), (Some(0), Some(2)));
        assert!(String::from_utf8(pass.stderr).unwrap().contains("permission denied"));
        assert_eq!(folder.read("journal.rite"), before);
    }

    #[test]
    fn a_link_to_the_journal_and_its_permissions_stay() {
        let folder = campaign();
        folder.write(".vault/log.txt", "");
        let (link, real) = (folder.path().join("journal.rite"), folder.path().join(".vault/log.txt"));
        fs::set_permissions(&real, Permissions::from_mode(0o640)).unwrap();
        symlink(&real, &link).unwrap();
        folder.play(&["pass 1h"]);
        assert!(link.is_symlink() && folder.read(".vault/log.txt").contains("Takes: 1 hour"));
        assert_eq!(real.metadata().unwrap().mode() & 0o777, 0o640);
        fs::remove_file(real).unwrap();
        folder.refuses("pass 1h", 2, "I can't read `journal.rite`");
        assert!(link.is_symlink());
    }
}
