//! One file of an input, read on demand.

use std::fs::File;
use std::io::{self, Cursor, Read, Seek};
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use super::comparable;
use crate::formats::sheet::{self, HeaderTest, Sheet};
use crate::formats::text::{self, MAX_TEXT_BYTES};
use crate::formats::toml::Document;
use crate::paths::Shown;
use crate::problem::Problem;

/// How much of a file is read to recognise it.
const PEEK_BYTES: u64 = 64 << 10;
/// A file up to this size is read from disk only once, however many games look at it.
const MAX_KEPT_BYTES: usize = 16 << 10;
const WORKBOOK_EXTENSIONS: [&str; 3] = ["xlsx", "xlsm", "ods"];
const DELIMITED_EXTENSIONS: [&str; 4] = ["csv", "tsv", "tab", "txt"];

/// An open file, wherever its bytes are.
pub(crate) trait ReadSeek: Read + Seek + Send {}
impl<T: Read + Seek + Send> ReadSeek for T {}

#[derive(Debug, Clone)]
enum Storage {
    Disk(Arc<DiskFile>),
    BuiltIn(&'static [u8]),
    Memory(Arc<[u8]>),
}

#[derive(Debug)]
struct DiskFile {
    path: PathBuf,
    /// All of it, if it is small and has been read.
    kept: OnceLock<Box<[u8]>>,
}

/// A file on disk, in a zip, from a pipe, or built into the program.
#[derive(Debug, Clone)]
pub(crate) struct SourceFile {
    /// The path within its input, with `/`. Output may show this.
    pub relative: String,
    /// The path as the user would type it. Only messages may show this.
    pub shown: String,
    storage: Storage,
}

impl SourceFile {
    pub(crate) fn on_disk(relative: String, shown: String, path: PathBuf) -> Self {
        Self {
            relative,
            shown,
            storage: Storage::Disk(Arc::new(DiskFile {
                path,
                kept: OnceLock::new(),
            })),
        }
    }

    pub(crate) fn of_bytes(relative: String, shown: String, bytes: Arc<[u8]>) -> Self {
        Self {
            relative,
            shown,
            storage: Storage::Memory(bytes),
        }
    }

    /// A copy of `file` that later edits do not reach.
    pub(crate) fn in_memory(file: &Self) -> Result<Self, Problem> {
        Ok(Self {
            storage: Storage::Memory(file.bytes()?.into()),
            ..file.clone()
        })
    }

    /// Every file under a folder that is built into the program.
    pub(crate) fn built_in(label: &str, folder: &'static include_dir::Dir<'static>) -> Vec<Self> {
        let mut files = Vec::new();
        for file in folder.files() {
            let relative = file.path().shown();
            files.push(Self {
                shown: format!("{label}/{relative}"),
                relative,
                storage: Storage::BuiltIn(file.contents()),
            });
        }
        for inner in folder.dirs() {
            files.extend(Self::built_in(label, inner));
        }
        files
    }

    /// Where the file is, if it is on disk.
    pub(crate) fn disk_path(&self) -> Option<&Path> {
        match &self.storage {
            Storage::Disk(file) => Some(&file.path),
            Storage::BuiltIn(_) | Storage::Memory(_) => None,
        }
    }

    pub(crate) fn name(&self) -> &str {
        self.relative.rsplit('/').next().unwrap_or(&self.relative)
    }

    /// The name in lower case, without the `.txt` that Notepad appends and Explorer hides.
    pub(crate) fn name_as_meant(&self) -> String {
        self.name()
            .to_lowercase()
            .trim_end_matches(".txt")
            .to_owned()
    }

    /// The extension in lower case, without the dot.
    pub(crate) fn extension(&self) -> String {
        match self.name().rsplit_once('.') {
            Some((_, extension)) => extension.to_lowercase(),
            None => String::new(),
        }
    }

    /// Whether this is `path`, or lies under it, within its input.
    pub(crate) fn is_within(&self, path: &str) -> bool {
        comparable(&self.relative).starts_with(&comparable(path))
    }

    /// Opens the file, for formats that read only parts of a large one.
    pub(crate) fn open(&self) -> Result<Box<dyn ReadSeek>, Problem> {
        Ok(match &self.storage {
            // Opening a device could wait for ever.
            Storage::Disk(file) if file.path.metadata().is_ok_and(|found| !found.is_file()) => {
                return Err(Problem::new("expected an ordinary file").in_file(&self.shown));
            }
            Storage::Disk(file) => {
                Box::new(File::open(&file.path).map_err(|cause| self.unreadable(&cause))?)
            }
            Storage::BuiltIn(bytes) => Box::new(Cursor::new(*bytes)),
            Storage::Memory(bytes) => Box::new(Cursor::new(Arc::clone(bytes))),
        })
    }

    pub(crate) fn unreadable(&self, cause: &io::Error) -> Problem {
        Problem::io("read", Path::new(&self.shown), cause)
    }

    /// At most `limit` bytes from the start.
    pub(crate) fn head(&self, limit: u64) -> Result<Vec<u8>, Problem> {
        if let Storage::Disk(file) = &self.storage
            && let Some(whole) = file.kept.get()
        {
            return Ok(whole[..whole.len().min(limit as usize)].to_vec());
        }
        let mut bytes = Vec::with_capacity(4096);
        self.open()?
            .take(limit)
            .read_to_end(&mut bytes)
            .map_err(|cause| self.unreadable(&cause))?;
        let is_whole = (bytes.len() as u64) < limit;
        if let Storage::Disk(file) = &self.storage
            && is_whole
            && bytes.len() <= MAX_KEPT_BYTES
        {
            file.kept.get_or_init(|| bytes.as_slice().into());
        }
        Ok(bytes)
    }

    /// The start of the file as text, to recognise it without reading it all.
    pub(crate) fn peek(&self) -> Result<String, Problem> {
        Ok(text::decode_lossy(&self.head(PEEK_BYTES)?))
    }

    /// The whole file, up to the limit for text.
    pub(crate) fn bytes(&self) -> Result<Vec<u8>, Problem> {
        let bytes = self.head(MAX_TEXT_BYTES + 1)?;
        if bytes.len() as u64 > MAX_TEXT_BYTES {
            let message = format!(
                "this file is too large; expected at most {} MiB",
                MAX_TEXT_BYTES >> 20
            );
            return Err(Problem::new(message).in_file(&self.shown));
        }
        Ok(bytes)
    }

    pub(crate) fn text(&self) -> Result<String, Problem> {
        text::decode(&self.shown, &self.bytes()?)
    }

    pub(crate) fn toml(&self) -> Result<Document, Problem> {
        Ok(Document {
            file: self.shown.clone(),
            text: self.text()?,
        })
    }

    pub(crate) fn is_workbook(&self) -> bool {
        WORKBOOK_EXTENSIONS.contains(&self.extension().as_str())
    }

    /// Whether its name allows it to be text with a row a line.
    pub(crate) fn is_delimited(&self) -> bool {
        DELIMITED_EXTENSIONS.contains(&self.extension().as_str())
    }

    /// Whether the file holds a table with such a header. Of a text file only the start is read.
    pub(crate) fn has_header(&self, is_header: HeaderTest<'_>) -> Result<bool, Problem> {
        if self.is_delimited() {
            Ok(sheet::find_delimiter(&self.peek()?, is_header).is_some())
        } else {
            Ok(!self.sheets(is_header)?.is_empty())
        }
    }

    /// The tables with such a header, if this is delimited text or a workbook.
    pub(crate) fn sheets(&self, is_header: HeaderTest<'_>) -> Result<Vec<Sheet>, Problem> {
        if self.is_workbook() {
            sheet::read_workbook(&self.shown, &self.bytes()?, is_header)
        } else if self.is_delimited() && self.has_header(is_header)? {
            let sheet = sheet::read_delimited(&self.shown, &self.text()?, is_header)?;
            Ok(Vec::from_iter(sheet))
        } else {
            Ok(Vec::new())
        }
    }
}
