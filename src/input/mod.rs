//! What the user pointed at: folders and files, found and named but not yet understood.

mod file;
mod folder;
pub(crate) mod git;
pub(crate) mod layers;
pub(crate) mod look;
pub(crate) mod pipe;
pub(crate) mod rules_file;
pub(crate) mod sample;
pub(crate) mod settings;
mod zipped;

use std::path::{Path, PathBuf};

pub(crate) use file::SourceFile;
use settings::{SETTINGS_FILE, Settings};

use crate::paths::Shown;
use crate::problem::{Log, Problem};

/// The project folder that is read when no input is given.
pub(crate) const DEFAULT_INPUT: &str = "raw_data";
/// A project's folders that shape its site and hold no game data.
pub(crate) const SITE_FOLDERS: [&str; 4] = ["templates", "locales", "notes", "pages"];
/// This folder is never current data, even after its entry has left the settings.
const HISTORY_FOLDER: &str = "history";

/// One argument of the command line, and so one layer of data.
#[derive(Debug, Clone)]
pub(crate) struct Input {
    /// The path as the user typed it. Only messages may show it: output never depends on a path.
    pub label: String,
    /// The absolute path; `None` for the built-in sample and for a pipe.
    pub path: Option<PathBuf>,
    /// A zip counts as a folder.
    pub is_folder: bool,
    /// The files that may hold game data, in name order.
    pub files: Vec<SourceFile>,
    /// A project's `templates/`, `locales/`, `notes/` and `pages/`, and its logo and the like.
    pub site_files: Vec<SourceFile>,
    /// The earlier versions that a project keeps inside itself.
    pub history_files: Vec<SourceFile>,
    /// A project's `statwright.toml`.
    pub settings: Option<Settings>,
}

impl Input {
    /// Opens the given paths, else `./raw_data`, else the built-in sample.
    pub(crate) fn open_all(paths: &[PathBuf], log: &mut Log) -> Vec<Self> {
        let mut inputs = Vec::new();
        for path in paths {
            inputs.extend(Self::open(path, &path.shown(), log));
        }
        if paths.is_empty() {
            inputs.extend(Self::open_default(log));
        }
        let has_settings = inputs.iter().any(|input| input.settings.is_some());
        if !has_settings && Path::new(SETTINGS_FILE).is_file() {
            let message = format!("./{SETTINGS_FILE} is not read, because it is not in an input");
            let help = format!("move it into {DEFAULT_INPUT}/, or give it as an input");
            log.warn(Problem::new(message).help(help));
        }
        inputs
    }

    fn open_default(log: &mut Log) -> Option<Self> {
        let path = Path::new(DEFAULT_INPUT);
        if path.symlink_metadata().is_ok() {
            return Self::open(path, DEFAULT_INPUT, log);
        }
        log.note("No input given and no ./raw_data here: using the built-in sample.");
        Some(sample::input(log))
    }

    /// Lists a folder, a zip, a file or a pipe, which messages call `label`.
    pub(crate) fn open(path: &Path, label: &str, log: &mut Log) -> Option<Self> {
        if pipe::is_pipe(path) {
            let file = log.ok(pipe::read(path, label))?;
            return Self::of_file(file, None, log);
        }
        let absolute = log.ok(path
            .canonicalize()
            .map_err(|cause| Problem::io("read", Path::new(label), &cause)))?;
        if !absolute.is_dir() {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            let file = SourceFile::on_disk(name.into_owned(), label.to_owned(), path.to_owned());
            return Self::of_file(file, Some(absolute), log);
        }
        let project = path.join(DEFAULT_INPUT);
        if project.join(SETTINGS_FILE).is_file() && !path.join(SETTINGS_FILE).exists() {
            let inner = join_label(label, DEFAULT_INPUT);
            log.note(format!(
                "{label} is a wiki's repository, so only {inner} is read"
            ));
            return Self::open(&project, &inner, log);
        }
        let files = folder::list(path, label, log);
        Some(Self::new(label, Some(absolute), true, files, log))
    }

    fn of_file(file: SourceFile, path: Option<PathBuf>, log: &mut Log) -> Option<Self> {
        let label = file.shown.clone();
        if file.extension() == "zip" {
            let files = log.ok(zipped::list(&file))?;
            Some(Self::new(&label, path, true, files, log))
        } else {
            Some(Self::new(&label, path, false, vec![file], log))
        }
    }

    /// Sorts files into data and the parts of a project.
    pub(crate) fn new(
        label: &str,
        path: Option<PathBuf>,
        is_folder: bool,
        mut files: Vec<SourceFile>,
        log: &mut Log,
    ) -> Self {
        files.sort_by_cached_key(|file| (file.relative.to_lowercase(), file.relative.clone()));
        let mut settings = None;
        if let Some(index) = files.iter().position(is_settings_file) {
            settings = Some(Settings::read(&files.remove(index), log));
        }
        let mut input = Self {
            label: label.to_owned(),
            path,
            is_folder,
            files,
            site_files: Vec::new(),
            history_files: Vec::new(),
            settings,
        };
        if input.is_project() {
            // Mistakes under `[site]` are reported when the site is built.
            let look: Option<look::Look> = input
                .settings
                .as_ref()
                .map(|settings| settings.section("site", &mut Log::default()));
            let mut site_paths = SITE_FOLDERS.to_vec();
            site_paths.extend(look.iter().flat_map(look::Look::files));
            input.site_files = take_within(&mut input.files, &site_paths);
            let mut history_folders = vec![HISTORY_FOLDER];
            for version in input.settings.iter().flat_map(|settings| &settings.history) {
                history_folders.extend(version.inputs.iter().map(String::as_str));
            }
            input.history_files = take_within(&mut input.files, &history_folders);
        }
        input
    }

    fn is_project(&self) -> bool {
        let path = self.path.as_deref();
        let is_pack = self.files.iter().any(|file| file.relative == "game.toml");
        self.settings.is_some() || is_pack || path.is_some_and(|path| path.ends_with(DEFAULT_INPUT))
    }

    /// The last part of the label: "mymod" for `../mods/mymod/`.
    pub(crate) fn name(&self) -> &str {
        let label = self.label.trim_end_matches(['/', '\\']);
        label.rsplit(['/', '\\']).next().unwrap_or(label)
    }

    /// Like [`Self::name`], but a zip goes by the folder that it would unpack to.
    pub(crate) fn folder_name(&self) -> &str {
        match self.name().rsplit_once('.') {
            Some((stem, extension)) if extension.eq_ignore_ascii_case("zip") => stem,
            _ => self.name(),
        }
    }
}

/// The files under one of the site folders of `inputs`, such as `notes`, with their paths below it.
/// Where two have the same path, the later one overrides the earlier.
pub(crate) fn site_files<'a>(inputs: &'a [Input], folder: &str) -> Vec<(&'a str, &'a SourceFile)> {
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

fn is_settings_file(file: &SourceFile) -> bool {
    !file.relative.contains('/') && file.name_as_meant() == SETTINGS_FILE
}

/// Moves the files that lie in any of `folders` out of `files`.
fn take_within(files: &mut Vec<SourceFile>, folders: &[&str]) -> Vec<SourceFile> {
    let folders: Vec<String> = folders.iter().map(|folder| comparable(folder)).collect();
    let taken = files.extract_if(.., |file| {
        let path = comparable(&file.relative);
        folders.iter().any(|folder| path.starts_with(folder))
    });
    taken.collect()
}

/// A path within an input, in a form that starts with that of each folder above it.
fn comparable(path: &str) -> String {
    let path = path.replace('\\', "/").to_lowercase();
    format!("{}/", path.trim_start_matches("./").trim_end_matches('/'))
}

/// The label of something inside the folder that messages call `label`.
fn join_label(label: &str, relative: &str) -> String {
    format!("{}/{relative}", label.trim_end_matches(['/', '\\']))
}
