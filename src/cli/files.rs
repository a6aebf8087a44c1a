//! Reading and replacing files.

use std::fs::{self, File};
use std::io::{self, BufWriter, Read, Write};
use std::path::Path;

use atomic_write_file::AtomicWriteFile;
use ritewright::syntax::Source;

use super::exit::{Outcome, Stop};

/// The path that stands for standard input.
pub const STDIN: &str = "-";

pub const BUFFER_BYTES: usize = 256 << 10;

/// Reads a file, or standard input. Past `limit` bytes it stops, and the source says that it is too large.
pub fn read(path: &Path, limit: usize) -> Outcome<Source> {
    /// Most scripts fit, so that reading takes no look at the file's size.
    const USUAL_BYTES: usize = 8 << 10;
    let mut bytes = Vec::with_capacity(USUAL_BYTES);
    let most = limit as u64 + 1;
    let (name, read) = match path.as_os_str() == STDIN {
        true => ("standard input".into(), io::stdin().take(most).read_to_end(&mut bytes)),
        false => (
            path.to_str().map_or_else(|| path.to_string_lossy(), Into::into),
            File::open(path).and_then(|file| file.take(most).read_to_end(&mut bytes)),
        ),
    };
    read.map_err(|error| Stop::io("read", path, &error))?;
    Ok(Source::decode(name, &bytes, limit))
}

/// Puts `bytes` in a file's place, whole or not at all. Its permissions stay, and so does a link to it.
pub fn replace(path: &Path, bytes: &[u8]) -> Outcome<()> {
    replace_with(path, |file| file.write_all(bytes))
}

/// The same, with all that `fill` writes.
pub fn replace_with(path: &Path, fill: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Outcome<()> {
    let write = || {
        let target = if path.exists() { fs::canonicalize(path)? } else { path.to_owned() };
        // Renaming over a file needs no right to write to it, so that has to be asked for here.
        if fs::metadata(&target).is_ok_and(|metadata| metadata.permissions().readonly()) {
            return Err(io::Error::new(io::ErrorKind::PermissionDenied, "it is read-only"));
        }
        let mut file = BufWriter::with_capacity(BUFFER_BYTES, AtomicWriteFile::open(target)?);
        fill(&mut file)?;
        file.into_inner()?.commit()
    };
    write().map_err(|error| Stop::io("write", path, &error))
}
