//! What the user pointed at: folders and files, found and named but not yet understood.

mod file;
pub mod git;
pub mod sample;
pub mod settings;

use std::path::{Path, PathBuf};

pub use file::SourceFile;
use settings::{SETTINGS_FILE, Settings};
use walkdir::WalkDir;

use crate::output::is_built_folder;
use crate::problem::{Log, Problem};

/// The project folder that is read when no input is given.
pub const DEFAULT_INPUT: &str = "raw_data";
/// A project's folders that shape its site and hold no game data.
const SITE_FOLDERS: [&str; 3] = ["templates", "locales", "notes"];
/// Never current data, even after its entry has left the settings.
const HISTORY_FOLDER: &str = "history";
const MAX_FOLDER_DEPTH: usize = 64;

/// One argument of the command line, and so one layer of data.
#[derive(Debug, Clone)]
pub struct Input {
    /// As the user typed it; for messages only, since output may not depend on a path.
    pub label: String,
    /// The absolute path; `None` for the built-in sample.
    pub path: Option<PathBuf>,
    pub is_folder: bool,
    /// The files that may hold game data, in name order.
    pub files: Vec<SourceFile>,
    /// A project's `templates/`, `locales/` and `notes/`.
    pub site_files: Vec<SourceFile>,
    /// The earlier versions that a project keeps inside itself.
    pub history_files: Vec<SourceFile>,
    /// A project's `statwright.toml`.
    pub settings: Option<Settings>,
}

impl Input {
    /// The given paths, else `./raw_data`, else the built-in sample.
    pub fn open_all(paths: &[PathBuf], log: &mut Log) -> Vec<Self> {
        let default = [PathBuf::from(DEFAULT_INPUT)];
        let inputs: Vec<Self> = match paths {
            [] if default[0].symlink_metadata().is_err() => {
                log.note("No input given and no ./raw_data here: using the built-in sample.");
                vec![sample::input(log)]
            }
            [] => Self::open_all(&default, log),
            _ => paths
                .iter()
                .filter_map(|path| Self::open(path, &path.display().to_string(), log))
                .collect(),
        };
        if Path::new(SETTINGS_FILE).is_file() && inputs.iter().all(|input| input.settings.is_none())
        {
            let message = format!("./{SETTINGS_FILE} is not read, because it is not in an input");
            log.warn(Problem::new(message).help(format!(
                "move it into {DEFAULT_INPUT}/, or give it as an input"
            )));
        }
        inputs
    }

    /// Lists a folder or a file, which messages call `label`.
    pub fn open(path: &Path, label: &str, log: &mut Log) -> Option<Self> {
        let absolute = log.ok(path
            .canonicalize()
            .map_err(|cause| Problem::io("read", Path::new(label), &cause)))?;
        let is_folder = absolute.is_dir();
        let project = path.join(DEFAULT_INPUT);
        if is_folder && project.join(SETTINGS_FILE).is_file() && !path.join(SETTINGS_FILE).exists()
        {
            let inner = format!("{}/{DEFAULT_INPUT}", label.trim_end_matches(['/', '\\']));
            log.note(format!(
                "{label} is a wiki's repository, so only {inner} is read"
            ));
            return Self::open(&project, &inner, log);
        }
        let files = if is_folder {
            walk(path, label, log)
        } else {
            let name = path
                .file_name()
                .unwrap_or_default()
                .to_string_lossy()
                .into_owned();
            vec![SourceFile::on_disk(name, label.to_owned(), path.to_owned())]
        };
        Some(Self::new(label, Some(absolute), is_folder, files, log))
    }

    /// Sorts files into data and the parts of a project.
    pub fn new(
        label: &str,
        path: Option<PathBuf>,
        is_folder: bool,
        mut files: Vec<SourceFile>,
        log: &mut Log,
    ) -> Self {
        files.sort_by_cached_key(|file| (file.relative.to_lowercase(), file.relative.clone()));
        // Notepad appends `.txt`, and Explorer hides it.
        let is_settings = |file: &SourceFile| {
            file.relative.to_lowercase().trim_end_matches(".txt") == SETTINGS_FILE
        };
        let settings_file = files
            .iter()
            .position(is_settings)
            .map(|index| files.remove(index));
        let settings = settings_file.map(|file| Settings::read(&file, log));

        let is_project = settings.is_some()
            || path
                .as_deref()
                .is_some_and(|path| path.ends_with(DEFAULT_INPUT));
        let mut take = |folders: &[&str]| -> Vec<SourceFile> {
            files
                .extract_if(.., |file| {
                    is_project && folders.iter().any(|folder| file.is_within(folder))
                })
                .collect()
        };
        let site_files = take(&SITE_FOLDERS);
        let versions = settings.iter().flat_map(|settings| &settings.history);
        let listed = versions
            .flat_map(|version| &version.inputs)
            .map(String::as_str);
        let history_files = take(&listed.chain([HISTORY_FOLDER]).collect::<Vec<_>>());
        Self {
            label: label.to_owned(),
            path,
            is_folder,
            files,
            site_files,
            history_files,
            settings,
        }
    }

    /// A copy to read again: no game has claimed its files.
    pub fn unread(&self) -> Self {
        let mut copy = self.clone();
        copy.files.iter_mut().for_each(SourceFile::forget_claim);
        copy
    }

    /// The last part of the label: "mymod" for `../mods/mymod/`.
    pub fn name(&self) -> &str {
        self.label
            .trim_end_matches(['/', '\\'])
            .rsplit(['/', '\\'])
            .next()
            .unwrap_or(&self.label)
    }
}

/// The files under one of the site folders of `inputs`, such as `notes`, with their paths below it.
/// Where two have the same path, the later one overrides the earlier.
pub fn site_files<'a>(inputs: &'a [Input], folder: &str) -> Vec<(&'a str, &'a SourceFile)> {
    let mut found = Vec::new();
    for file in inputs.iter().flat_map(|input| &input.site_files) {
        if file.is_within(folder)
            && let Some((_, path)) = file.relative.split_once('/')
        {
            found.push((path, file));
        }
    }
    found
}

fn walk(root: &Path, label: &str, log: &mut Log) -> Vec<SourceFile> {
    let is_wanted = |entry: &walkdir::DirEntry| {
        let name = entry.file_name().to_string_lossy();
        // Hidden files, the lock files of Office, and the resource forks in a zip from a Mac.
        let is_clutter = name.starts_with('.') || name.starts_with("~$") || name == "__MACOSX";
        entry.depth() == 0
            || !(is_clutter || entry.file_type().is_dir() && is_built_folder(entry.path()))
    };
    let mut files = Vec::new();
    for entry in WalkDir::new(root)
        .follow_links(true)
        .max_depth(MAX_FOLDER_DEPTH)
        .sort_by_file_name()
        .into_iter()
        .filter_entry(is_wanted)
    {
        match entry {
            Ok(entry) if entry.file_type().is_file() => {
                let parts: Vec<_> = entry
                    .path()
                    .strip_prefix(root)
                    .unwrap_or(entry.path())
                    .iter()
                    .map(|part| part.to_string_lossy())
                    .collect();
                let relative = parts.join("/");
                let shown = format!("{}/{relative}", label.trim_end_matches(['/', '\\']));
                files.push(SourceFile::on_disk(relative, shown, entry.into_path()));
            }
            Ok(entry) if entry.depth() == MAX_FOLDER_DEPTH => {
                log.error(
                    Problem::new(format!("folders nest more than {MAX_FOLDER_DEPTH} deep"))
                        .in_file(entry.path().display().to_string()),
                );
            }
            Ok(_) => {}
            Err(error) => log.error(walk_problem(root, &error)),
        }
    }
    files
}

fn walk_problem(root: &Path, error: &walkdir::Error) -> Problem {
    let path = error.path().unwrap_or(root);
    match (error.loop_ancestor(), error.io_error()) {
        (None, Some(cause)) => Problem::io("read", path, cause),
        (ancestor, _) => Problem::new(format!(
            "a link loop: this link leads back to {}",
            ancestor.unwrap_or(root).display()
        ))
        .in_file(path.display().to_string())
        .help("remove the link"),
    }
}
