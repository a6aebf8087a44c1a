//! The manual is true: its reference is current, its scripts are sound, and its commands print what it says.

use std::path::{Path, PathBuf};

use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag};
use ritewright::render::page;
use ritewright::tools::explain;

use crate::support::{Folder, files_under, project};

/// With `RITE_WRITE_REFERENCE=1`, this writes the pages.
#[test]
fn the_reference_is_current() {
    for (name, title, pages) in explain::reference() {
        let head = format!(
            "# {title}\n\nThis page is made from the tables that `rite` reads scripts with. `rite explain` prints the same.\n"
        );
        let text = pages.iter().fold(head, |text, each| text + "\n" + &page::markdown(each, 2));
        let path = project(&format!("docs/reference/{name}.md"));
        if std::env::var_os("RITE_WRITE_REFERENCE").is_some() {
            std::fs::write(&path, &text).unwrap();
        }
        assert!(
            std::fs::read_to_string(&path).is_ok_and(|written| written == text),
            "run `RITE_WRITE_REFERENCE=1 cargo test reference`"
        );
    }
}

fn pages() -> Vec<PathBuf> {
    let docs = files_under(&project("docs"))
        .into_iter()
        .filter(|path| path.extension().is_some_and(|extension| extension == "md"));
    docs.chain(["README.md", "ARCHITECTURE.md", "CHANGELOG.md"].map(project)).collect()
}

/// Each fenced block's info string and text.
fn blocks(markdown: &str) -> Vec<(String, String)> {
    let (mut blocks, mut is_open) = (Vec::<(String, String)>::new(), false);
    for event in Parser::new(markdown) {
        match event {
            Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(info))) => {
                blocks.push((info.to_string(), String::new()));
                is_open = true;
            }
            Event::Text(text) if is_open => blocks.last_mut().unwrap().1 += &text,
            _ => is_open = false,
        }
    }
    blocks
}

#[test]
fn links_lead_somewhere() {
    for path in pages() {
        for event in Parser::new(&std::fs::read_to_string(&path).unwrap()) {
            if let Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) = event {
                let file = dest_url.split('#').next().unwrap();
                assert!(
                    file.starts_with("http") || path.parent().unwrap().join(file).exists(),
                    "{path:?} links to {file}"
                );
            }
        }
    }
}

/// Whether `got` is `want`, in which a line `...` stands for any number of lines.
fn matches(want: &[&str], got: &[&str]) -> bool {
    match want.split_first() {
        None => got.is_empty(),
        Some((&"...", rest)) => (0..=got.len()).any(|skipped| matches(rest, &got[skipped..])),
        Some((line, rest)) => {
            got.first().is_some_and(|first| first.trim_end() == line.trim_end()) && matches(rest, &got[1..])
        }
    }
}

fn shell(command: &str, folder: &Path) -> String {
    let programs = Path::new(crate::support::RITE).parent().unwrap().to_owned();
    let path =
        std::env::join_paths([programs].into_iter().chain(std::env::split_paths(&std::env::var_os("PATH").unwrap())))
            .unwrap();
    let identity = ["GIT_AUTHOR_NAME", "GIT_AUTHOR_EMAIL", "GIT_COMMITTER_NAME", "GIT_COMMITTER_EMAIL"]
        .map(|name| (name, "gm@example.com"));
    let mut shell = std::process::Command::new("sh");
    shell
        .args(["-c", command])
        .current_dir(folder)
        .env("PATH", path)
        .envs(identity)
        .env("GIT_CONFIG_GLOBAL", "/dev/null")
        .env("NO_COLOR", "1");
    let output = shell.stdin(std::process::Stdio::null()).output().unwrap();
    String::from_utf8([output.stderr, output.stdout].concat()).unwrap()
}

/// On each page, a block with `file=NAME` is saved, a `rite` block is checked, and a `console` block is run.
#[cfg(unix)]
#[test]
fn scripts_are_sound_and_commands_print_what_is_shown() {
    let mut wrong = Vec::new();
    for path in pages() {
        let (folder, markdown) = (Folder::with(&[]), std::fs::read_to_string(&path).unwrap());
        if markdown.contains("examples/") {
            folder.copy_in("examples", "examples");
        }
        let mut here = PathBuf::new();
        for (info, text) in blocks(&markdown) {
            let file = info.split_once("file=").map(|(_, name)| name.to_owned());
            file.iter().for_each(|file| folder.write(file, &text));
            if info.split(' ').next() == Some("rite") {
                let ran = folder.rite_typing(&format!("check --strict '{}'", file.as_deref().unwrap_or("-")), &text);
                wrong.extend((ran.status != 0).then(|| format!("{path:?}\n{text}{}", ran.out)));
            }
            let calls = format!("\n{text}");
            for call in calls.split("\n$ ").skip(1).filter(|_| info == "console") {
                let (command, want) = call.split_once('\n').unwrap_or((call, ""));
                let got = shell(command, &folder.path().join(&here));
                here.extend(command.strip_prefix("cd "));
                let is_same =
                    matches(&want.trim_end().lines().collect::<Vec<_>>(), &got.trim_end().lines().collect::<Vec<_>>());
                wrong.extend((!is_same).then(|| format!("{path:?}\n$ {command}\n{got}")));
            }
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}
