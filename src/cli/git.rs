//! Reading revisions through the `git` program. None of these commands writes anything.

use std::collections::HashSet;
use std::io::{self, BufRead, BufReader, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};

use ritewright::diagnostic::limits;

use crate::cli::exit::{Outcome, Stop};
use crate::cli::files;

pub const HEAD: &str = "HEAD";

const WITHOUT_GIT: &str = "Two files or folders can be compared without git: `rite diff old.rite new.rite`.";

/// A file in a revision.
pub struct File {
    /// From the folder that was listed.
    pub path: PathBuf,
    /// The folder to run git in, which is another one for a submodule's files.
    repository: PathBuf,
    /// What `git cat-file` calls it.
    object: String,
    /// For a symbolic link, where it is on the disk.
    link: Option<PathBuf>,
}

fn git(folder: &Path, arguments: &[&str]) -> Command {
    let mut command = Command::new("git");
    // Inside a hook these would make git take `folder` for the top of the repository.
    command.args(arguments).current_dir(folder).env_remove("GIT_DIR").env_remove("GIT_WORK_TREE");
    command
}

fn failed(error: io::Error) -> Stop {
    match error.kind() {
        ErrorKind::NotFound => {
            Stop::trouble(format!("I need git to read a revision, and it isn't installed. {WITHOUT_GIT}"))
        }
        _ => Stop::io("run", Path::new("git"), &error),
    }
}

fn refused(output: &Output) -> Stop {
    let said = String::from_utf8_lossy(&output.stderr);
    Stop::trouble(format!("I can't read revisions here. {WITHOUT_GIT} This is what git said:\n{}", said.trim()))
}

/// One stage of a file that is in conflict, if git has it.
pub fn staged(folder: &Path, name: &str, stage: u8) -> Option<Vec<u8>> {
    let output = git(folder, &["cat-file", "blob", &format!(":{stage}:./{name}")]).output().ok()?;
    output.status.success().then_some(output.stdout)
}

/// The commit that `revision` names, if it names one. Only this id is handed to other commands.
pub fn commit(folder: &Path, revision: &str) -> Outcome<Option<String>> {
    let arguments = ["rev-parse", "--verify", "--quiet", "--end-of-options", &format!("{revision}^{{commit}}")];
    let output = git(folder, &arguments).output().map_err(failed)?;
    let id = String::from_utf8_lossy(&output.stdout).trim().to_owned();
    match output.status.code() {
        Some(0) => Ok(id.bytes().all(|byte| byte.is_ascii_hexdigit()).then_some(id)),
        Some(1) => Ok(None),
        _ => Err(refused(&output)),
    }
}

/// Every file under `folder` in a commit, with those of the submodules that are checked out.
pub fn files(folder: &Path, commit: &str) -> Outcome<Vec<File>> {
    let output = git(folder, &["ls-tree", "-r", "-z", commit]).output().map_err(failed)?;
    if !output.status.success() {
        return Err(refused(&output));
    }
    let mut all = Vec::new();
    for entry in String::from_utf8_lossy(&output.stdout).split_terminator('\0') {
        let Some((about, name)) = entry.split_once('\t') else { continue };
        let (id, on_disk) = (about.rsplit(' ').next().unwrap_or_default(), folder.join(name));
        let file = |object: String, link| File { path: name.into(), repository: folder.to_owned(), object, link };
        match about.split(' ').next() {
            Some("160000") if on_disk.join(".git").exists() => {
                let inside = files(&on_disk, id)?.into_iter();
                all.extend(inside.map(|file| File { path: Path::new(name).join(&file.path), ..file }));
            }
            Some("160000") => {}
            // A request is one line, so a link with a line end in its name can't be followed.
            Some("120000") if name.contains(['\n', '\r']) => {}
            Some("120000") => all.push(file(format!("{commit}:./{name}"), Some(on_disk))),
            _ => all.push(file(id.to_owned(), None)),
        }
    }
    Ok(all)
}

/// Each file's bytes, up to just past the limit of a script. A link has none if it leads nowhere, or to another of
/// these files.
pub fn read(files: &[File]) -> Outcome<Vec<Option<Vec<u8>>>> {
    let mut seen: HashSet<String> = files.iter().map(|file| file.object.clone()).collect();
    let mut all: Vec<Option<Vec<u8>>> = vec![None; files.len()];
    let mut order: Vec<usize> = (0..files.len()).collect();
    order.sort_by_key(|&at| &files[at].repository);
    for batch in order.chunk_by(|&a, &b| files[a].repository == files[b].repository) {
        let requests: String = batch.iter().flat_map(|&at| [&files[at].object, "\n"]).collect();
        let answers = cat(&files[batch[0]].repository, &requests, batch.len()).map_err(failed)?;
        for (&at, answer) in batch.iter().zip(answers) {
            all[at] = match (answer, &files[at].link) {
                (Answer::Blob(_, bytes), None) => Some(bytes),
                (Answer::Blob(id, bytes), Some(_)) => seen.insert(id).then_some(bytes),
                // Git has no past for what lies outside the repository, so that is taken as it is now.
                (Answer::Outside, Some(link)) => files::read(link, limits::SCRIPT_BYTES).ok().map(|now| now.to_bytes()),
                (_, Some(_)) => None,
                (_, None) => {
                    let path = files[at].path.display();
                    return Err(Stop::trouble(format!("Git has lost `{path}` in that revision. Try `git fsck`.")));
                }
            };
        }
    }
    Ok(all)
}

enum Answer {
    /// Its id and its bytes.
    Blob(String, Vec<u8>),
    /// A link that leads out of the repository.
    Outside,
    Nothing,
}

fn cat(repository: &Path, requests: &str, count: usize) -> io::Result<Vec<Answer>> {
    let mut command = git(repository, &["cat-file", "--batch", "--follow-symlinks", "--buffer"]);
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
    let (mut input, output) = child.stdin.take().zip(child.stdout.take()).ok_or(ErrorKind::BrokenPipe)?;
    let answers = std::thread::scope(|threads| {
        // Git stops reading while its answers go unread, so asking and reading happen at once.
        threads.spawn(move || input.write_all(requests.as_bytes()));
        let mut output = BufReader::new(output);
        (0..count).map(|_| answer(&mut output)).collect()
    });
    child.wait()?;
    answers
}

/// `ID blob SIZE` or `symlink SIZE`, then that many bytes and a line end. Or else `NAME missing`.
fn answer(output: &mut impl BufRead) -> io::Result<Answer> {
    let mut header = String::new();
    if output.read_line(&mut header)? == 0 {
        return Err(ErrorKind::UnexpectedEof.into());
    }
    let words: Vec<&str> = header.split_whitespace().collect();
    let Some(size) = words.last().and_then(|size| size.parse::<u64>().ok()) else { return Ok(Answer::Nothing) };
    let mut bytes = Vec::new();
    let kept = output.take(size.min(limits::SCRIPT_BYTES as u64 + 1)).read_to_end(&mut bytes)? as u64;
    if kept + io::copy(&mut output.take(size - kept + 1), &mut io::sink())? <= size {
        return Err(ErrorKind::UnexpectedEof.into());
    }
    Ok(match words[..] {
        [id, "blob", _] => Answer::Blob(id.to_owned(), bytes),
        ["symlink", _] => Answer::Outside,
        _ => Answer::Nothing,
    })
}
