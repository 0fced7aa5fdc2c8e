//! Tables on disk: a built folder, a folder inside one, or one CSV.

use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use crate::diff::{Content, CsvText, Extent, Side, TableFile};
use crate::input::{Input, SourceFile};
use crate::output::{Kind, MANIFEST_FILE, Manifest};
use crate::problem::{Log, Problem, Result};
use crate::project::{LoadOptions, Project, Registry};
use crate::scope::Scope;
use crate::table::{Schema, TablePath};

/// A header with this [`likeness`] to a table is that table, even if a game could read it.
const SURELY_OURS_PERCENT: usize = 90;

pub struct Built {
    extent: Extent,
    files: Vec<BuiltFile>,
    manifest: Option<Manifest>,
}

struct BuiltFile {
    table: Identity,
    path: PathBuf,
    /// Its name in messages.
    shown: String,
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
    pub fn open(registry: &Registry, path: &Path, label: &str) -> Result<Option<Self>> {
        let Ok(path) = path.canonicalize() else {
            return Ok(None);
        };
        match Root::find(registry, &path)? {
            root if path.is_file() => Self::open_file(registry, root, &path, label),
            Some(root) => Self::open_folder(root, &path, label),
            None => Ok(None),
        }
    }

    fn open_file(
        registry: &Registry,
        root: Option<Root>,
        path: &Path,
        label: &str,
    ) -> Result<Option<Self>> {
        let by_path = root.as_ref().and_then(|root| root.identify(path));
        let manifest = root.and_then(|root| root.manifest);
        let table = match (by_path, &manifest) {
            (Some(table), Some(_)) => table,
            (None, Some(manifest)) if manifest.files.iter().any(|file| path.ends_with(file)) => {
                let message = format!("{label} is our output, but no table with a key");
                let help = "compare the folders, or the tables that this file sums up";
                return Err(Problem::new(message).help(help).into());
            }
            (by_path, _) => match identify_by_header(registry, path, label) {
                Some(by_header) => by_path.unwrap_or(by_header),
                None => return Ok(None),
            },
        };
        let file = BuiltFile {
            table,
            path: path.to_owned(),
            shown: label.to_owned(),
        };
        Ok(Some(Self {
            extent: Extent::File,
            files: vec![file],
            manifest,
        }))
    }

    fn open_folder(root: Root, folder: &Path, label: &str) -> Result<Option<Self>> {
        let mut files = Vec::new();
        for path in root.files() {
            if let (Ok(relative), Some(table)) = (path.strip_prefix(folder), root.identify(&path)) {
                let shown = format!(
                    "{}/{}",
                    label.trim_end_matches(['/', '\\']),
                    slashed(relative)
                );
                files.push(BuiltFile { table, path, shown });
            }
        }
        if files.is_empty() && root.manifest.is_some() {
            let message = format!("{label} is our output, but holds no table to compare");
            let help = "give a folder that was built with `--only csv` or with no `--only`";
            return Err(Problem::new(message).help(help).into());
        }
        if files.is_empty() {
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
            manifest: root.manifest,
        }))
    }

    pub fn side<'a>(&'a self, label: &'a str) -> Side<'a> {
        let mut files = Vec::new();
        for file in &self.files {
            files.push(TableFile {
                schema: file.table.schema.clone(),
                path: file.table.path.clone(),
                shown: file.shown.clone(),
                content: Content::Disk(file.path.clone()),
            });
        }
        let mut side = Side {
            label,
            extent: self.extent,
            files,
            method: None,
            skipped: &[],
        };
        if let Some(manifest) = &self.manifest {
            side.method = Some(manifest.method);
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
        let relative = slashed(file.strip_prefix(&self.folder).ok()?);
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

fn slashed(path: &Path) -> String {
    path.to_string_lossy().replace('\\', "/")
}

/// A CSV away from its folder is known by its header.
/// One that is only somewhat like a table of ours may be an input instead.
fn identify_by_header(registry: &Registry, path: &Path, label: &str) -> Option<Identity> {
    let name = slashed(Path::new(path.file_name()?));
    let file = SourceFile::on_disk(name, label.to_owned(), path.to_owned());
    let start = file.peek().ok()?;
    let headers: Vec<_> = CsvText::opening_lines(&start).map(CsvText::names).collect();
    let schemas = registry.schemas().into_iter();
    let schema = schemas.max_by_key(|schema| best_likeness(schema, &headers))?;
    let likeness = best_likeness(&schema, &headers);
    if likeness == 0 || (likeness < SURELY_OURS_PERCENT && is_input(registry, file)) {
        return None;
    }
    let part = Some(path.file_stem()?.to_string_lossy().into_owned());
    let path = TablePath {
        scope: Scope::of_game(&schema.game),
        part,
    };
    Some(Identity { schema, path })
}

fn best_likeness(schema: &Schema, headers: &[Vec<String>]) -> usize {
    headers
        .iter()
        .map(|header| likeness(schema, header))
        .max()
        .unwrap_or(0)
}

/// Of the columns that either has, the percentage that both have.
/// It is 0 unless the header has the key and one more column of the schema.
fn likeness(schema: &Schema, header: &[String]) -> usize {
    let has_key = schema
        .key()
        .iter()
        .all(|column| header.contains(&column.name));
    let shared = schema
        .columns
        .iter()
        .filter(|column| header.contains(&column.name))
        .count();
    if !has_key || shared == schema.key_columns {
        return 0;
    }
    100 * shared / (schema.columns.len() + header.len() - shared)
}

fn is_input(registry: &Registry, file: SourceFile) -> bool {
    let mut log = Log::default();
    let input = Input::new("", None, false, vec![file.clone()], &mut log);
    // Only whether a game claims it matters here; its errors are reported when it is read.
    drop(Project::read(
        registry,
        vec![input],
        &LoadOptions::default(),
        &mut log,
    ));
    file.claimed_by().is_some()
}
