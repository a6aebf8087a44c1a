//! Running the real `rite` in a scratch folder.
#![allow(dead_code, reason = "each test program uses its own share of these")]

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use serde_json::Value;

pub const RITE: &str = env!("CARGO_BIN_EXE_rite");

/// A file or folder of the project.
pub fn project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// Seeded and quick, so that a failure repeats.
pub fn seeded(cases: u32) -> proptest::test_runner::Config {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(1);
    proptest::test_runner::Config { cases, rng_seed, failure_persistence: None, ..Default::default() }
}

pub struct Folder(tempfile::TempDir);

#[derive(Debug)]
pub struct Ran {
    pub status: i32,
    pub out: String,
    pub err: String,
}

impl Folder {
    pub fn with(files: &[(&str, &str)]) -> Folder {
        let folder = Folder(tempfile::tempdir().unwrap());
        files.iter().for_each(|(name, text)| folder.write(name, text));
        folder
    }

    /// A copy of a folder of the project.
    pub fn copy_of(path: &str) -> Folder {
        let folder = Folder::with(&[]);
        folder.copy_in(path, "");
        folder
    }

    /// Copies a folder of the project to `to`.
    pub fn copy_in(&self, path: &str, to: &str) {
        for file in files_under(&project(path)) {
            let name = Path::new(to).join(file.strip_prefix(project(path)).unwrap());
            self.write(name.to_str().unwrap(), std::fs::read(&file).unwrap());
        }
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        let path = self.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, bytes).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path().join(name)).unwrap()
    }

    /// `rite` with these arguments, split as a shell would split them.
    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(RITE);
        command.args(shlex::split(arguments).unwrap()).current_dir(self.path()).env_remove("CLICOLOR_FORCE");
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    pub fn rite(&self, arguments: &str) -> Ran {
        self.rite_typing(arguments, "")
    }

    pub fn rite_typing(&self, arguments: &str, input: &str) -> Ran {
        let mut child = self.command(arguments).spawn().unwrap();
        // The command may end without reading it.
        let _ = child.stdin.take().unwrap().write_all(input.as_bytes());
        let output = child.wait_with_output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Ran { status: output.status.code().unwrap(), out: text(output.stdout), err: text(output.stderr) }
    }

    /// The JSON of a call that must succeed.
    pub fn json(&self, arguments: &str) -> Value {
        let ran = self.rite(&format!("{arguments} --format json"));
        assert_eq!(ran.status, 0, "rite {arguments}\n{}{}", ran.out, ran.err);
        ran.json()
    }

    /// The call and all that it prints, for a snapshot.
    pub fn transcript(&self, arguments: &str) -> String {
        let ran = self.rite(arguments);
        let status = if ran.status == 0 { String::new() } else { format!("(exit status {})\n", ran.status) };
        format!("$ rite {arguments}\n{}{}{status}", ran.err, ran.out)
    }
}

impl Ran {
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.out).unwrap_or_else(|_| panic!("not JSON: {self:?}"))
    }

    /// The codes in the JSON of a check, in order.
    pub fn codes(&self) -> Vec<String> {
        let json = self.json();
        json["diagnostics"].as_array().unwrap().iter().map(|each| each["code"].as_str().unwrap().to_owned()).collect()
    }
}

/// Every file under a folder, in order.
pub fn files_under(folder: &Path) -> Vec<PathBuf> {
    let mut paths: Vec<PathBuf> = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    paths.into_iter().flat_map(|path| if path.is_dir() { files_under(&path) } else { vec![path] }).collect()
}

/// A script and the transcript of each call on it, for a snapshot. The script is `ritual.rite`.
pub fn shown(script: &str, calls: &[&str]) -> String {
    let folder = Folder::with(&[("ritual.rite", script)]);
    calls.iter().fold(script.trim_end().to_owned() + "\n", |shown, call| shown + "\n" + &folder.transcript(call))
}

/// Asserts that `got` has all that `want` has. Lists must be equal.
#[track_caller]
pub fn assert_has(got: &Value, want: &Value) {
    fn has(got: &Value, want: &Value) -> bool {
        match want.as_object() {
            Some(fields) if !fields.is_empty() => fields.iter().all(|(key, value)| has(&got[key], value)),
            _ => got == want,
        }
    }
    assert!(has(got, want), "want {want}\n got {got}");
}
