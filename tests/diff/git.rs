//! Reading revisions.

use std::process::Command;

use serde_json::{Value, json};

use crate::support::{Folder, assert_has, files_under};
use crate::{MILL, assert_silent, edit};

const WARD: &str = "Ritual: Lone Ward\nSystem: osr\nBase power: 1\n";

fn git(folder: &Folder, arguments: &str) {
    let settings = "-c user.name=GM -c user.email=gm@example.org -c commit.gpgsign=false -c protocol.file.allow=always";
    let arguments = shlex::split(&format!("{settings} {arguments}")).unwrap();
    let output = Command::new("git").args(arguments).current_dir(folder.path()).output().unwrap();
    assert!(output.status.success(), "{output:?}");
}

fn commit(folder: &Folder) {
    ["init", "add --all --force", "commit -m Play"].iter().for_each(|arguments| git(folder, arguments));
}

fn mill() -> Folder {
    let folder = Folder::copy_of(MILL);
    commit(&folder);
    folder
}

fn json_in(folder: &Folder, place: &str, arguments: &str) -> Value {
    let output = folder.command(&format!("{arguments} --format json")).current_dir(folder.path().join(place)).output();
    serde_json::from_slice(&output.as_ref().unwrap().stdout).unwrap_or_else(|_| panic!("{output:?}"))
}

fn cost(folder: &Folder, arguments: &str) -> Value {
    folder.json(arguments)["changed"]["Drown the Bells"]["cost"].clone()
}

#[test]
fn revisions_are_compared_with_each_other_and_with_the_files() {
    let folder = mill();
    assert_silent(&folder, "diff");
    git(&folder, "tag first");
    edit(&folder, "wards.rite", "9 HD", "8 HD");
    commit(&folder);
    edit(&folder, "wards.rite", "8 HD", "7 HD");
    assert_eq!(cost(&folder, "diff"), json!([8, 7]));
    assert_eq!(cost(&folder, "diff first"), json!([9, 7]));
    assert_eq!(cost(&folder, "diff HEAD~1 HEAD"), json!([9, 8]));
    assert_eq!(cost(&folder, "diff first..HEAD"), json!([9, 8]));
    assert_eq!(cost(&folder, "diff first wards.rite"), json!([9, 7]));
    assert_silent(&folder, "diff road.rite");
}

#[test]
fn no_file_is_touched_and_no_revision_is_an_option() {
    let folder = mill();
    edit(&folder, "wards.rite", "9 HD", "8 HD");
    let all = || files_under(folder.path()).into_iter().map(|file| (std::fs::read(&file).unwrap(), file)).collect();
    let before: Vec<_> = all();
    assert_eq!(folder.rite("diff").status, 0);
    for revision in ["--output=lost.txt", "--all", "-h", "^HEAD", "HEAD:wards.rite", "''", "nowhere"] {
        let ran = folder.rite(&format!("diff -- {revision}"));
        assert!(ran.status == 2 && ran.err.contains("There is no revision"), "{revision}: {ran:?}");
    }
    assert!(before == all());
}

#[test]
fn a_campaign_in_a_subfolder_leaves_out_its_neighbours_and_nested_campaigns() {
    let folder = Folder::with(&[("other.rite", WARD), ("games/mill/maps/key.txt", "")]);
    folder.copy_in(MILL, "games/mill");
    folder.write("games/mill/side/campaign.rite", WARD.replace("Lone", "Side"));
    commit(&folder);
    edit(&folder, "other.rite", "1", "2");
    edit(&folder, "games/mill/side/campaign.rite", "1", "2");
    edit(&folder, "games/mill/wards.rite", "9 HD", "8 HD");
    for (place, arguments, changed) in [
        ("games/mill/maps", "diff", &["Drown the Bells"][..]),
        ("games/mill/side", "diff", &["Side Ward"]),
        ("games/mill", "diff .", &["Drown the Bells", "Side Ward"]),
        ("", "diff other.rite", &["Lone Ward"]),
        ("", "diff", &["Drown the Bells", "Lone Ward", "Side Ward"]),
    ] {
        let diff = json_in(&folder, place, arguments);
        assert_has(&diff, &json!({"added": [], "removed": [], "uncompared": []}));
        let mut names: Vec<&String> = diff["changed"].as_object().unwrap().keys().collect();
        names.sort();
        assert_eq!(names, changed, "in {place}");
    }
}

#[test]
fn what_is_no_script_on_the_disk_is_none_in_a_revision() {
    let folder = Folder::copy_of(MILL);
    for name in ["drafts/ward.rite", ".trash/ward.rite", "ward.txt", "notes.md"] {
        folder.write(name, WARD);
    }
    folder.write(".ignore", "drafts/\ncampaign.rite\n");
    folder.write("journal.rite", "Journal: format 1\n");
    commit(&folder);
    assert_silent(&folder, "diff");
    edit(&folder, "drafts/ward.rite", "1", "2");
    assert_eq!(folder.json("diff drafts/ward.rite")["changed"]["Lone Ward"]["power"], json!([1, 2]));
}

#[test]
fn odd_names_and_utf_16_are_read_from_a_revision() {
    let unix_only = ["line\nend.rite", "tab\t\"quote\".rite", ":(glob)*.rite"].into_iter().filter(|_| cfg!(unix));
    for name in ["Zoë’s wards.RITE", "--help.rite", "[a] b/c.rite"].into_iter().chain(unix_only) {
        let folder = Folder::with(&[]);
        folder.write(name, format!("\u{feff}{WARD}").encode_utf16().flat_map(u16::to_be_bytes).collect::<Vec<u8>>());
        commit(&folder);
        folder.write(name, WARD.replace('1', "2"));
        assert_eq!(folder.json("diff")["changed"]["Lone Ward"]["power"], json!([1, 2]), "{name}");
    }
}

#[cfg(unix)]
#[test]
fn links_are_followed_as_they_were() {
    let (folder, outside) = (Folder::with(&[("common/ward.rite", WARD)]), Folder::with(&[]));
    outside.write("far.rite", WARD.replace("Lone", "Far"));
    folder.copy_in(MILL, "mill");
    let link = |to: &std::path::Path, name: &str| std::os::unix::fs::symlink(to, folder.path().join(name)).unwrap();
    link("../common/ward.rite".as_ref(), "mill/linked.rite");
    link("wards.rite".as_ref(), "mill/again.rite");
    link(&outside.path().join("far.rite"), "mill/far.rite");
    commit(&folder);
    edit(&folder, "common/ward.rite", "1", "2");
    let changed = json!({"added": [], "removed": [], "uncompared": [], "changed": {"Lone Ward": {"power": [1, 2]}}});
    assert_has(&folder.json("diff mill"), &changed);
}

#[test]
fn a_submodule_is_read_at_the_commit_that_was_recorded() {
    let (folder, library) = (mill(), Folder::with(&[("ward.rite", WARD)]));
    commit(&library);
    git(&folder, &format!("submodule add '{}' library", library.path().display()));
    commit(&folder);
    edit(&folder, "library/ward.rite", "1", "2");
    assert_has(&folder.json("diff"), &json!({"added": [], "changed": {"Lone Ward": {"power": [1, 2]}}}));
}

#[test]
fn more_scripts_than_a_pipe_holds_are_all_read() {
    let folder = Folder::with(&[]);
    (0..2000).for_each(|n| folder.write(&format!("{n}.rite"), WARD.replace("Lone", &format!("No. {n}"))));
    commit(&folder);
    assert_silent(&folder, "diff");
}

#[test]
fn before_the_first_commit_everything_is_new() {
    let folder = Folder::with(&[("ward.rite", WARD)]);
    git(&folder, "init");
    insta::assert_snapshot!(folder.transcript("diff"));
}

#[test]
fn errors_in_an_old_revision_stop_nothing() {
    let folder = Folder::with(&[("ward.rite", &WARD.replace("Base power", "Bsae power"))]);
    commit(&folder);
    folder.write("ward.rite", WARD);
    assert_has(&folder.json("diff"), &json!({"added": [], "uncompared": ["Lone Ward"]}));
}

#[test]
fn without_git_or_a_repository_it_says_so_and_files_still_work() {
    let folder = Folder::with(&[("old.rite", WARD), ("new.rite", &WARD.replace('1', "2"))]);
    let run = |arguments: &str, (name, value): (&str, &std::path::Path)| {
        let output = folder.command(arguments).env(name, value).output().unwrap();
        (output.status.code().unwrap(), String::from_utf8([output.stderr, output.stdout].concat()).unwrap())
    };
    let (status, said) = run("diff", ("PATH", folder.path()));
    assert!(status == 2 && said.contains("I need git"), "{said}");
    let (status, said) = run("diff", ("GIT_CEILING_DIRECTORIES", folder.path().parent().unwrap()));
    assert!(status == 2 && said.contains("I can't read revisions here"), "{said}");
    let (status, said) = run("diff old.rite new.rite", ("PATH", folder.path()));
    assert!(status == 0 && said.contains("Lone Ward: power 1 -> 2"), "{said}");
}
