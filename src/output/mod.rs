//! The only code that writes files.

mod disk;
mod manifest;
mod mod_folder;
mod names;
mod plan;
mod progress;
mod publish;
mod read_files;
mod stage;
mod temporary;
mod workspace;

use std::io::{self, Write};
use std::path::Path;

pub(crate) use disk::{replace_file, write_report, write_report_with};
pub(crate) use manifest::{Contents, MANIFEST_FILE, METHOD, Manifest};
pub(crate) use mod_folder::{ModFile, write_mod};
pub(crate) use names::{check_paths, file_stem, is_safe_path};
pub(crate) use plan::{owned_files, stale_paths};
pub(crate) use progress::Progress;
pub(crate) use publish::{Outcome, Target, publish, rehearse};
pub(crate) use read_files::ReadFiles;
pub(crate) use temporary::{TemporaryFolder, clean_up_and_exit};
pub(crate) use workspace::WORKSPACE_FOLDER;

use crate::problem::{Error, Problem};
use crate::table::Table;
use crate::table::csv::{self, Dialect};

/// The kinds of output. Each has its own folder and manifest.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Kind {
    Csv,
    Site,
    Parquet,
    Mediawiki,
}

impl Kind {
    pub(crate) const ALL: [Self; 4] = [Self::Csv, Self::Site, Self::Parquet, Self::Mediawiki];

    pub(crate) fn folder(self) -> &'static str {
        match self {
            Self::Csv => "csv",
            Self::Site => "site",
            Self::Parquet => "parquet",
            Self::Mediawiki => "mediawiki",
        }
    }
}

/// Whether `folder` is one kind of our output, and so no input.
pub(crate) fn is_built_folder(folder: &Path) -> bool {
    Kind::ALL.iter().any(|kind| folder.ends_with(kind.folder()))
        && folder.join(MANIFEST_FILE).is_file()
}

/// Why a file's content could not be produced.
#[derive(Debug)]
pub(crate) enum WriteError {
    /// The destination failed; whoever chose it adds its path.
    Io(io::Error),
    Content(Problem),
}

impl WriteError {
    pub(crate) fn into_problem(self, path: &Path) -> Problem {
        match self {
            Self::Io(cause) => Problem::io("write", path, &cause),
            Self::Content(problem) => problem,
        }
    }
}

impl From<io::Error> for WriteError {
    fn from(cause: io::Error) -> Self {
        Self::Io(cause)
    }
}

impl From<Problem> for WriteError {
    fn from(problem: Problem) -> Self {
        Self::Content(problem)
    }
}

type Writer<'a> = Box<dyn Fn(&mut dyn Write) -> Result<(), WriteError> + Send + Sync + 'a>;

/// A file that can write itself. Its content is produced on demand and not kept.
pub(crate) struct OutputFile<'a> {
    /// Within its kind's folder, with `/`. Parts that come from an input go through [`file_stem`].
    pub path: String,
    /// What it comes from, for the error when two files share a path.
    pub source: String,
    write: Writer<'a>,
}

impl<'a> OutputFile<'a> {
    pub(crate) fn new(
        path: String,
        source: impl Into<String>,
        write: impl Fn(&mut dyn Write) -> Result<(), WriteError> + Send + Sync + 'a,
    ) -> Self {
        Self {
            path,
            source: source.into(),
            write: Box::new(write),
        }
    }

    /// A file that is small enough to produce in one piece.
    pub(crate) fn whole<T: AsRef<[u8]>>(
        path: String,
        source: impl Into<String>,
        content: impl Fn() -> Result<T, Problem> + Send + Sync + 'a,
    ) -> Self {
        Self::new(path, source, move |out| {
            Ok(out.write_all(content()?.as_ref())?)
        })
    }

    pub(crate) fn csv(path: String, table: Table<'a>, dialect: Dialect) -> Self {
        Self::new(path, table.source(), move |out| {
            Ok(csv::write(&table, dialect, out)?)
        })
    }

    pub(crate) fn write_to(&self, out: &mut dyn Write) -> Result<(), WriteError> {
        (self.write)(out)
    }

    pub(crate) fn to_bytes(&self) -> Result<Vec<u8>, Error> {
        let mut bytes = Vec::new();
        self.write_to(&mut bytes)
            .map_err(|error| error.into_problem(Path::new(&self.path)))?;
        Ok(bytes)
    }
}
