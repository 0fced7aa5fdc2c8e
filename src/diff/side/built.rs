//! Tables on disk: a built folder, a folder inside one, or one CSV.

use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use super::{Content, Extent, Place, Side, schemas};
use crate::diff::tables::CsvText;
use crate::input::{Input, SourceFile};
use crate::output::{Kind, MANIFEST_FILE, Manifest};
use crate::problem::{Log, Problem, Result};
use crate::project::{LoadOptions, Project};
use crate::table::{Column, Schema};

/// A header with this [`likeness`] to a table is that table, even if a game could read it as an input.
const SURELY_OURS_PERCENT: usize = 90;

pub struct Built {
    extent: Extent,
    /// Each file with its name for messages.
    files: Vec<(Place, PathBuf, String)>,
    manifest: Option<Manifest>,
}

impl Built {
    /// `None` where `path` is something else, and so an input.
    pub fn open(path: &Path, label: &str) -> Result<Option<Self>> {
        let Ok(path) = path.canonicalize() else {
            return Ok(None);
        };
        let inner = path.join(Kind::Csv.folder());
        let root = if inner.is_dir() {
            Some(inner.as_path())
        } else {
            path.ancestors().find(|folder| is_root(folder))
        };
        let manifest = root
            .map(|root| Manifest::read(&root.join(MANIFEST_FILE)))
            .transpose()?
            .flatten();
        let place =
            |file: &Path| Place::of(slashed(file.strip_prefix(root?).ok()?).strip_suffix(".csv")?);

        if path.is_file() {
            let place = match (place(&path), &manifest) {
                (None, Some(manifest))
                    if manifest.files.iter().any(|file| path.ends_with(file)) =>
                {
                    return Err(Problem::new(format!(
                        "{label} is our output, but no table with a key"
                    ))
                    .help("compare the folders, or the tables that this file sums up")
                    .into());
                }
                (Some(place), Some(_)) => Some(place),
                (by_path, _) => {
                    lone_place(&path, label).map(|by_header| by_path.unwrap_or(by_header))
                }
            };
            let files = place.map(|place| vec![(place, path.clone(), label.to_owned())]);
            return Ok(files.map(|files| Self {
                extent: Extent::File,
                files,
                manifest,
            }));
        }
        let Some(root) = root else { return Ok(None) };
        let candidates: Vec<PathBuf> = match &manifest {
            Some(manifest) => manifest.files.iter().map(|file| root.join(file)).collect(),
            // Archives and uploads often drop a hidden file.
            None => WalkDir::new(root)
                .sort_by_file_name()
                .into_iter()
                .flatten()
                .map(|entry| entry.into_path())
                .collect(),
        };
        let listed = |file: PathBuf| {
            let shown = format!(
                "{}/{}",
                label.trim_end_matches(['/', '\\']),
                slashed(file.strip_prefix(&path).ok()?)
            );
            Some((place(&file)?, file, shown))
        };
        let files: Vec<_> = candidates.into_iter().filter_map(listed).collect();
        if files.is_empty() && manifest.is_some() {
            return Err(Problem::new(format!(
                "{label} is our output, but holds no table to compare"
            ))
            .help("give a folder that was built with `--only csv` or with no `--only`")
            .into());
        }
        let extent = if root.starts_with(&path) {
            Extent::Whole
        } else {
            Extent::Folder
        };
        Ok((!files.is_empty()).then_some(Self {
            extent,
            files,
            manifest,
        }))
    }

    pub fn side<'a>(&'a self, label: &'a str) -> Side<'a> {
        let files = self
            .files
            .iter()
            .cloned()
            .map(|(place, path, shown)| place.holding(shown, Content::Disk(path)));
        Side {
            label,
            extent: self.extent,
            files: files.collect(),
            method: self.manifest.as_ref().map(|manifest| manifest.method),
            skipped: self
                .manifest
                .as_ref()
                .map_or(&[], |manifest| &manifest.contents.skipped),
        }
    }
}

/// Whether this is `csv/`, by that name or another. What `import` writes has a manifest too, but lists no table.
fn is_root(folder: &Path) -> bool {
    let is_table = |file: &String| file.strip_suffix(".csv").and_then(Place::of).is_some();
    folder.ends_with(Kind::Csv.folder())
        || Manifest::read(&folder.join(MANIFEST_FILE))
            .ok()
            .flatten()
            .is_some_and(|found| found.files.iter().any(is_table))
}

fn slashed(path: &Path) -> String {
    path.to_string_lossy().replace('\\', "/")
}

/// A CSV away from its folder is known by its header. One that is only somewhat like ours may be an input instead.
fn lone_place(path: &Path, label: &str) -> Option<Place> {
    let file = SourceFile::on_disk(
        slashed(Path::new(path.file_name()?)),
        label.to_owned(),
        path.to_owned(),
    );
    let start = file.peek().ok()?;
    let headers: Vec<_> = CsvText::opening_lines(&start).map(CsvText::names).collect();
    let likeness = |schema: &Schema| {
        headers
            .iter()
            .map(|header| likeness(schema, header))
            .max()
            .unwrap_or(0)
    };
    let (game, schema) = schemas().max_by_key(|(_, schema)| likeness(schema))?;
    let is_ours =
        likeness(schema) >= SURELY_OURS_PERCENT || likeness(schema) > 0 && !is_input(file);
    let name = path.file_stem()?.to_string_lossy().into_owned();
    is_ours.then_some(Place {
        game,
        schema,
        rules: None,
        name,
    })
}

/// Of the columns that either has, the percentage that both have; 0 without the key and something more.
fn likeness(schema: &Schema, header: &[String]) -> usize {
    let has = |column: &&Column| header.iter().any(|found| found == column.name);
    let shared = schema.columns.iter().filter(has).count();
    let is_keyed = schema.key().iter().all(|column| has(&column)) && shared > schema.key_columns;
    if is_keyed {
        100 * shared / (schema.columns.len() + header.len() - shared)
    } else {
        0
    }
}

fn is_input(file: SourceFile) -> bool {
    let mut log = Log::default();
    let input = Input::new("", None, false, vec![file.clone()], &mut log);
    // Only whether a game claims it matters here; its errors are reported when it is read.
    drop(Project::read(
        vec![input],
        &LoadOptions::default(),
        &mut log,
    ));
    file.claimed_by().is_some()
}

/// The schema of a file, by the end of its path.
pub fn schema_of_file(path: &str) -> Option<&'static Schema> {
    let path = format!("/{}", path.replace('\\', "/").strip_suffix(".csv")?);
    path.match_indices('/')
        .find_map(|(at, _)| Place::of(&path[at + 1..]))
        .map(|place| place.schema)
}
