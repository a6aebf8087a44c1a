//! A file that is open in the editor, and the way between URIs and paths.

use std::path::{Path, PathBuf};

use gen_lsp_types::{LanguageKind, Position, TextDocumentContentChangeEvent as Change, TextDocumentItem, Uri};
use ritewright::syntax::Source;
use ritewright::tools::editor::{Place, Unit};
use url::Url;

pub struct Document {
    /// As the editor spells it.
    pub uri: Uri,
    pub version: i32,
    pub source: Source,
    /// Where it is or would be saved, by way of no linked folder. An untitled one has no path, and this is its URI.
    pub path: PathBuf,
}

impl Document {
    pub fn new(item: TextDocumentItem) -> Document {
        let path = file_path(&item.uri.0).map_or_else(|| PathBuf::from(&item.uri.0), |path| real_file(&path));
        // A source's name is what makes it Markdown.
        let extension = if item.language_id == LanguageKind::Markdown { ".md" } else { "" };
        let source = Source::new(format!("{}{extension}", path.display()), item.text);
        Document { uri: item.uri, version: item.version, source, path }
    }

    /// The folder that it is in, if it is a file.
    pub fn folder(&self) -> Option<&Path> {
        self.path.parent().filter(|folder| folder.is_absolute())
    }

    pub fn apply(&mut self, change: Change, unit: Unit) {
        self.source = self.source.with_text(match change {
            Change::TextDocumentContentChangeWholeDocument(whole) => whole.text,
            Change::TextDocumentContentChangePartial(part) => {
                let [start, end] = [part.range.start, part.range.end].map(|at| offset(&self.source, at, unit));
                let text = self.source.text();
                [&text[..start], &part.text, &text[end.max(start)..]].concat()
            }
        });
    }
}

pub fn offset(source: &Source, position: Position, unit: Unit) -> usize {
    Place { line: position.line as usize, column: position.character as usize }.offset(source, unit)
}

pub fn file_path(uri: &str) -> Option<PathBuf> {
    Url::parse(uri).ok().filter(|url| url.scheme() == "file")?.to_file_path().ok()
}

pub fn file_uri(path: &Path) -> Uri {
    Uri(Url::from_file_path(path).map_or_else(|()| path.display().to_string(), String::from))
}

/// The canonical path of a folder, as far as it exists.
pub fn real_folder(folder: &Path) -> PathBuf {
    let resolve = |above: &Path| {
        Some(above.canonicalize().ok()?.components().chain(folder.strip_prefix(above).ok()?.components()).collect())
    };
    folder.ancestors().find_map(resolve).unwrap_or_else(|| folder.to_owned())
}

/// A link to a script stays as it is, since it belongs to the campaign that the link is in.
pub fn real_file(path: &Path) -> PathBuf {
    path.parent().zip(path.file_name()).map_or_else(|| path.to_owned(), |(folder, name)| real_folder(folder).join(name))
}
