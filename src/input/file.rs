//! One file of an input, read on demand.

use std::fs::File;
use std::io::{self, Cursor, Read, Seek};
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use crate::formats::sheet::{self, HeaderTest, Sheet};
use crate::formats::text::{self, MAX_TEXT_BYTES};
use crate::formats::toml::Document;
use crate::problem::{Log, Problem};

/// How much of a file is read to recognise it.
const PEEK_BYTES: u64 = 64 << 10;

pub trait ReadSeek: Read + Seek + Send {}
impl<T: Read + Seek + Send> ReadSeek for T {}

#[derive(Debug, Clone)]
enum Location {
    Disk(PathBuf),
    BuiltIn(&'static [u8]),
    Memory(Arc<[u8]>),
}

#[derive(Debug, Clone)]
pub struct SourceFile {
    /// The path within its input, with `/`. Output may show this.
    pub relative: String,
    /// The path as the user would type it. Only messages may show this.
    pub shown: String,
    location: Location,
    reader: Arc<OnceLock<&'static str>>,
}

impl SourceFile {
    pub fn on_disk(relative: String, shown: String, path: PathBuf) -> Self {
        Self {
            relative,
            shown,
            location: Location::Disk(path),
            reader: Arc::default(),
        }
    }

    /// A copy of `file` that later edits do not reach.
    pub fn in_memory(file: &Self) -> Result<Self, Problem> {
        Ok(Self {
            location: Location::Memory(file.bytes()?.into()),
            ..file.clone()
        })
    }

    /// Every file under a folder that is built into the binary.
    pub fn built_in(label: &str, folder: &'static include_dir::Dir<'static>) -> Vec<Self> {
        let own = folder.files().map(|file| {
            let relative = file.path().to_string_lossy().replace('\\', "/");
            let shown = format!("{label}/{relative}");
            Self {
                relative,
                shown,
                location: Location::BuiltIn(file.contents()),
                reader: Arc::default(),
            }
        });
        own.chain(folder.dirs().flat_map(|inner| Self::built_in(label, inner)))
            .collect()
    }

    pub fn name(&self) -> &str {
        self.relative.rsplit('/').next().unwrap_or(&self.relative)
    }

    /// In lower case, without the dot.
    pub fn extension(&self) -> String {
        self.name()
            .rsplit_once('.')
            .map_or_else(String::new, |(_, extension)| extension.to_lowercase())
    }

    /// Whether this is `path`, or lies under it, within its input.
    pub fn is_within(&self, path: &str) -> bool {
        let path = path.replace('\\', "/");
        Path::new(&self.relative.to_lowercase())
            .starts_with(path.trim_start_matches("./").to_lowercase())
    }

    /// Records that `game` recognised this file. The summary names files that no game did.
    pub fn claim(&self, game: &'static str) {
        self.reader.get_or_init(|| game);
    }

    pub fn forget_claim(&mut self) {
        self.reader = Arc::default();
    }

    pub fn claimed_by(&self) -> Option<&'static str> {
        self.reader.get().copied()
    }

    /// For formats that read only parts of a large file.
    pub fn open(&self) -> Result<Box<dyn ReadSeek>, Problem> {
        Ok(match &self.location {
            // Opening a pipe or a device could wait for ever.
            Location::Disk(path) if path.exists() && !path.is_file() => {
                return Err(Problem::new("expected an ordinary file").in_file(&self.shown));
            }
            Location::Disk(path) => {
                Box::new(File::open(path).map_err(|cause| self.unreadable(&cause))?)
            }
            Location::BuiltIn(bytes) => Box::new(Cursor::new(*bytes)),
            Location::Memory(bytes) => Box::new(Cursor::new(Arc::clone(bytes))),
        })
    }

    pub fn unreadable(&self, cause: &io::Error) -> Problem {
        Problem::io("read", Path::new(&self.shown), cause)
    }

    /// At most `limit` bytes from the start.
    pub fn head(&self, limit: u64) -> Result<Vec<u8>, Problem> {
        let mut bytes = Vec::with_capacity(4096);
        self.open()?
            .take(limit)
            .read_to_end(&mut bytes)
            .map_err(|cause| self.unreadable(&cause))?;
        Ok(bytes)
    }

    /// The start of the file as text, to recognise it without reading it all.
    pub fn peek(&self) -> Result<String, Problem> {
        Ok(text::decode_lossy(&self.head(PEEK_BYTES)?))
    }

    /// The whole file, up to the limit for text.
    pub fn bytes(&self) -> Result<Vec<u8>, Problem> {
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

    pub fn text(&self) -> Result<String, Problem> {
        text::decode(&self.shown, &self.bytes()?)
    }

    pub fn toml(&self) -> Result<Document, Problem> {
        Ok(Document {
            file: self.shown.clone(),
            text: self.text()?,
        })
    }

    /// The tables with such a header, if this is delimited text or a workbook. Finding one claims the file.
    pub fn sheets(
        &self,
        game: &'static str,
        is_header: HeaderTest<'_>,
        log: &mut Log,
    ) -> Vec<Sheet> {
        let read = || match self.extension().as_str() {
            "xlsx" | "xlsm" | "ods" => sheet::read_workbook(&self.shown, &self.bytes()?, is_header),
            "csv" | "tsv" | "tab" | "txt"
                if sheet::find_delimiter(&self.peek()?, is_header).is_some() =>
            {
                Ok(
                    sheet::read_delimited(&self.shown, &self.text()?, is_header)?
                        .into_iter()
                        .collect(),
                )
            }
            _ => Ok(Vec::new()),
        };
        match read() {
            Ok(sheets) if sheets.is_empty() => sheets,
            Ok(sheets) => {
                self.claim(game);
                sheets
            }
            // Every game looks at every table, and one report of a broken one is enough.
            Err(_) if self.claimed_by().is_some() && log.has_errors() => Vec::new(),
            Err(problem) => {
                self.claim(game);
                log.error(problem);
                Vec::new()
            }
        }
    }
}
