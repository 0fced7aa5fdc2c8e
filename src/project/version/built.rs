//! Tables on disk: a built folder, a folder inside one, or one CSV.

use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use crate::diff::{Content, CsvText, Extent, Side, TableFile};
use crate::input::{Input, SourceFile, pipe};
use crate::output::{Kind, MANIFEST_FILE, Manifest, ReadFiles};
use crate::paths::Shown;
use crate::problem::{Log, Problem, Result};
use crate::project::{Assignment, Registry};
use crate::scope::Scope;
use crate::table::{Schema, TablePath};

/// A header with this [`likeness`] to a table is that table, even if a game could read it.
const SURELY_OURS_PERCENT: usize = 90;
/// A file that no game reads is a table of ours with this [`likeness`] to it.
const LIKELY_OURS_PERCENT: usize = 60;
/// It is also ours if it has this many of the table's columns, as one of an older release has.
/// Fewer prove nothing: any table may have an `id`, a `name` and a `cost`.
const LIKELY_OURS_COLUMNS: usize = 7;

pub(crate) struct Built {
    extent: Extent,
    files: Vec<BuiltFile>,
    /// The `csv` folder that the files lie in, if they lie in one.
    root: Option<PathBuf>,
    manifest: Option<Manifest>,
}

struct BuiltFile {
    table: Identity,
    file: SourceFile,
}

/// Which table a file holds.
struct Identity {
    schema: Schema,
    path: TablePath,
}

/// The `csv` folder of a build, and the tables that it may hold.
struct Root {
    folder: PathBuf,
    manifest: Option<Manifest>,
    schemas: Vec<Schema>,
}

impl Built {
    /// `None` where `path` is something else, and so an input.
    pub(crate) fn open(registry: &Registry, path: &Path, label: &str) -> Result<Option<Self>> {
        if pipe::is_pipe(path) {
            return Self::open_lone_file(registry, pipe::read(path, label)?, None);
        }
        let Ok(path) = path.canonicalize() else {
            return Ok(None);
        };
        match Root::find(registry, &path)? {
            root if path.is_file() => Self::open_file(registry, root, &path, label),
            Some(root) => Self::open_folder(registry, root, &path, label),
            None => Ok(None),
        }
    }

    fn open_file(
        registry: &Registry,
        root: Option<Root>,
        path: &Path,
        label: &str,
    ) -> Result<Option<Self>> {
        let name = Path::new(path.file_name().unwrap_or_default()).shown();
        let file = SourceFile::on_disk(name, label.to_owned(), path.to_owned());
        let Some(root) = root else {
            return Self::open_lone_file(registry, file, None);
        };
        let by_path = root.identify(path);
        if root.manifest.is_none() || !root.files().iter().any(|listed| listed == path) {
            return Self::open_lone_file(registry, file, by_path);
        }
        let Some(table) = by_path else {
            let message = format!("{label} is our output, but no table with a key");
            let help = "compare the folders, or the tables that this file sums up";
            return Err(Problem::new(message).help(help).into());
        };
        Ok(Some(Self {
            extent: Extent::File,
            files: vec![BuiltFile { table, file }],
            root: Some(root.folder),
            manifest: root.manifest,
        }))
    }

    /// A file that no manifest lists is known by its header. `by_path` is what its path suggests.
    fn open_lone_file(
        registry: &Registry,
        file: SourceFile,
        by_path: Option<Identity>,
    ) -> Result<Option<Self>> {
        let has_our_path = by_path.is_some();
        let Some(table) = by_path.or_else(|| likest_table(registry, &file)) else {
            return Ok(None);
        };
        let likeness = likeness(&table.schema, &headers(&file));
        let has_evidence = likeness.percent >= LIKELY_OURS_PERCENT
            || likeness.shared_columns >= LIKELY_OURS_COLUMNS
            || has_our_path && likeness.percent > 0;
        let is_ours =
            likeness.percent >= SURELY_OURS_PERCENT || has_evidence && !is_input(registry, &file);
        Ok(is_ours.then_some(Self {
            extent: Extent::File,
            files: vec![BuiltFile { table, file }],
            root: None,
            manifest: None,
        }))
    }

    fn open_folder(
        registry: &Registry,
        root: Root,
        folder: &Path,
        label: &str,
    ) -> Result<Option<Self>> {
        let mut files = Vec::new();
        for path in root.files() {
            if let (Ok(relative), Some(table)) = (path.strip_prefix(folder), root.identify(&path)) {
                let shown = format!(
                    "{}/{}",
                    label.trim_end_matches(['/', '\\']),
                    relative.shown()
                );
                let file = SourceFile::on_disk(relative.shown(), shown, path);
                files.push(BuiltFile { table, file });
            }
        }
        if files.is_empty() && root.manifest.is_some() {
            let message = format!("{label} is our output, but holds no table to compare");
            let help = "give a folder that was built with `--only csv` or with no `--only`";
            return Err(Problem::new(message).help(help).into());
        }
        if files.is_empty() || root.manifest.is_none() && are_inputs(registry, &files) {
            return Ok(None);
        }
        // A report lists tables in the order in which their game declares them.
        files.sort_by_cached_key(|file| {
            root.schemas
                .iter()
                .position(|own| *own == file.table.schema)
        });
        let extent = if root.folder.starts_with(folder) {
            Extent::Whole
        } else {
            Extent::Folder
        };
        Ok(Some(Self {
            extent,
            files,
            root: Some(root.folder),
            manifest: root.manifest,
        }))
    }

    pub(crate) fn add_files_read(&self, read: &mut ReadFiles) {
        for path in self.files.iter().filter_map(|built| built.file.disk_path()) {
            read.add(path);
        }
        if let Some(root) = &self.root {
            read.add(&root.join(MANIFEST_FILE));
        }
    }

    pub(crate) fn side<'a>(&'a self, label: &'a str) -> Side<'a> {
        let mut files = Vec::new();
        for file in &self.files {
            files.push(TableFile {
                schema: file.table.schema.clone(),
                path: file.table.path.clone(),
                shown: file.file.shown.clone(),
                content: Content::File(file.file.clone()),
            });
        }
        let mut side = Side {
            label,
            extent: self.extent,
            files,
            method: None,
            is_from_first_release: false,
            skipped: &[],
            extensions: Default::default(),
        };
        if let Some(manifest) = &self.manifest {
            side.method = Some(manifest.method);
            side.is_from_first_release = manifest.schemas().is_empty();
            side.skipped = &manifest.contents.skipped;
        }
        side
    }
}

impl Root {
    /// The `csv` folder in `path`, or else the one that `path` lies in.
    fn find(registry: &Registry, path: &Path) -> Result<Option<Self>> {
        let inner = path.join(Kind::Csv.folder());
        if inner.is_dir() {
            return Self::open(registry, &inner).map(Some);
        }
        for folder in path.ancestors() {
            if folder.ends_with(Kind::Csv.folder()) {
                return Self::open(registry, folder).map(Some);
            }
            // The folder may have been renamed. An import has a manifest too, but no table.
            if let Ok(root) = Self::open(registry, folder)
                && root.manifest.is_some()
                && root
                    .files()
                    .iter()
                    .any(|file| root.identify(file).is_some())
            {
                return Ok(Some(root));
            }
        }
        Ok(None)
    }

    fn open(registry: &Registry, folder: &Path) -> Result<Self> {
        let manifest = Manifest::read(&folder.join(MANIFEST_FILE))?;
        // The first release described no table in its manifests, and had only built-in ones.
        let mut schemas = manifest.as_ref().map(Manifest::schemas).unwrap_or_default();
        schemas.extend(registry.schemas());
        Ok(Self {
            folder: folder.to_owned(),
            manifest,
            schemas,
        })
    }

    fn files(&self) -> Vec<PathBuf> {
        if let Some(manifest) = &self.manifest {
            return manifest
                .files
                .iter()
                .map(|file| self.folder.join(file))
                .collect();
        }
        // Archives and uploads often drop a hidden file, such as the manifest.
        let entries = WalkDir::new(&self.folder).sort_by_file_name().into_iter();
        entries
            .flatten()
            .map(walkdir::DirEntry::into_path)
            .collect()
    }

    fn identify(&self, file: &Path) -> Option<Identity> {
        let relative = file.strip_prefix(&self.folder).ok()?.shown();
        let stem = relative.strip_suffix(".csv")?;
        for schema in &self.schemas {
            if let Some(path) = schema.parse_path(stem) {
                return Some(Identity {
                    schema: schema.clone(),
                    path,
                });
            }
        }
        None
    }
}

/// Whether files that have our tables' paths are a game's own tables, kept in a folder called
/// `csv`.
fn are_inputs(registry: &Registry, files: &[BuiltFile]) -> bool {
    let mut has_other_header = false;
    for BuiltFile { table, file } in files {
        if !is_input(registry, file) {
            return false;
        }
        has_other_header |= likeness(&table.schema, &headers(file)).percent < SURELY_OURS_PERCENT;
    }
    has_other_header
}

fn is_input(registry: &Registry, file: &SourceFile) -> bool {
    let files = vec![file.clone()];
    let input = Input::new(&file.shown, None, false, files, &mut Log::default());
    Assignment::new(registry, &[input]).is_anything_read()
}

/// The table whose columns are most like the file's.
fn likest_table(registry: &Registry, file: &SourceFile) -> Option<Identity> {
    let headers = headers(file);
    let schemas = registry.schemas().into_iter();
    let schema = schemas.max_by_key(|schema| likeness(schema, &headers))?;
    let stem = Path::new(file.name()).file_stem()?;
    let path = TablePath {
        scope: Scope::of_game(&schema.game),
        part: Some(stem.to_string_lossy().into_owned()),
    };
    Some(Identity { schema, path })
}

/// The cells of each line that may be the file's header.
fn headers(file: &SourceFile) -> Vec<Vec<String>> {
    let start = file.peek().unwrap_or_default();
    CsvText::opening_lines(&start).map(CsvText::names).collect()
}

/// How much a header is like a table's.
#[derive(Default, PartialEq, Eq, PartialOrd, Ord)]
struct Likeness {
    /// Of the columns that either has, the share that both have.
    percent: usize,
    shared_columns: usize,
}

/// The likeness of the best of `headers` that has the key and one more column of the schema.
fn likeness(schema: &Schema, headers: &[Vec<String>]) -> Likeness {
    let mut best = Likeness::default();
    for header in headers {
        let has_key = schema.key().iter().all(|key| header.contains(&key.name));
        let columns = schema.columns.iter();
        let shared = columns
            .filter(|column| header.contains(&column.name))
            .count();
        if has_key && shared > schema.key_columns {
            best = best.max(Likeness {
                percent: 100 * shared / (schema.columns.len() + header.len() - shared),
                shared_columns: shared,
            });
        }
    }
    best
}
