//! The last good site, and what is wrong with the inputs now.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::UNIX_EPOCH;

use rayon::prelude::*;

use super::watch::Watcher;
use crate::combat::Combat;
use crate::input::settings::Settings;
use crate::input::{DEFAULT_INPUT, Input, SITE_FOLDERS, SourceFile};
use crate::output::{OutputFile, check_paths};
use crate::problem::{Log, Problem, Result, add_new};
use crate::project::{LoadOptions, Project, Registry};
use crate::site::{self, History};

/// After a template changes, this many pages of each folder must render before the site is shown.
const TRIAL_PAGES_PER_FOLDER: usize = 8;
/// Settings, rules and a pack's formulas bear on how the earlier versions are read.
const SETTINGS_EXTENSIONS: [&str; 2] = ["toml", "lua"];

type Files<'a> = BTreeMap<String, OutputFile<'a>>;

self_cell::self_cell!(
    /// A project, and the files of its site by their paths.
    pub struct Site {
        owner: Project,
        #[covariant]
        dependent: Files,
    }
);

impl Site {
    pub(super) fn has(&self, path: &str) -> bool {
        self.borrow_dependent().contains_key(path)
    }

    /// `None` if the site has no such file.
    fn render(&self, path: &str) -> Option<Result<Vec<u8>>> {
        self.borrow_dependent().get(path).map(OutputFile::to_bytes)
    }

    /// Renders the first few pages and reports of each folder, which finds most broken templates.
    fn try_templates(&self) -> Result<()> {
        let mut counts: HashMap<&str, usize> = HashMap::new();
        let mut trial = Vec::new();
        for (path, file) in self.borrow_dependent() {
            if path.ends_with(".html") || path.contains("/reports/") {
                let (folder, _) = path.rsplit_once('/').unwrap_or_default();
                let count = counts.entry(folder).or_default();
                *count += 1;
                if *count <= TRIAL_PAGES_PER_FOLDER {
                    trial.push(file);
                }
            }
        }
        match trial
            .par_iter()
            .find_map_first(|file| file.to_bytes().err())
        {
            Some(error) => Err(error),
            None => Ok(()),
        }
    }
}

/// What the server answers from.
#[derive(Default, Clone)]
pub(super) struct Preview {
    /// The last site that had no errors.
    pub site: Option<Arc<Site>>,
    /// The one before that. It stands in for a page that the latest cannot give.
    previous: Option<Arc<Site>>,
    /// Whether `site` was read while a file was empty, as one is in the middle of a save.
    is_mid_save: bool,
    pub errors: Vec<Problem>,
    pub warnings: Vec<Problem>,
    /// Changes with each rebuild, good or bad, which tells open pages to reload.
    pub stamp: String,
}

/// A file of the preview, with the errors to show over it.
pub(super) struct Rendered {
    pub content: Option<Vec<u8>>,
    pub errors: Vec<Problem>,
}

impl Preview {
    pub(super) fn render(&self, path: &str) -> Rendered {
        let mut errors = self.errors.clone();
        let content = match self.site.as_ref().and_then(|site| site.render(path)) {
            Some(Ok(content)) => Some(content),
            Some(Err(error)) => {
                add_new(&mut errors, error.into_problems());
                self.render_previous(path)
            }
            None if self.is_mid_save => self.render_previous(path),
            None => None,
        };
        Rendered { content, errors }
    }

    fn render_previous(&self, path: &str) -> Option<Vec<u8>> {
        self.previous.as_ref()?.render(path)?.ok()
    }
}

/// Reads the project again after each edit, and keeps what an edit cannot have changed.
pub(super) struct Builder<'a> {
    registry: &'a Registry,
    /// Empty while the built-in sample stands in.
    paths: Vec<PathBuf>,
    options: LoadOptions,
    watcher: Watcher,
    kept_history: Option<KeptHistory>,
    /// The project's templates, as they were when they last passed the trial.
    tried_templates: Vec<Vec<u8>>,
}

struct KeptHistory {
    history: History,
    /// The games that it was read for.
    games: BTreeSet<String>,
    /// Whether the current data has been edited since.
    is_data_edited: bool,
}

impl<'a> Builder<'a> {
    pub(super) fn new(registry: &'a Registry, paths: &[PathBuf], options: LoadOptions) -> Self {
        let mut watcher = Watcher::new();
        for path in paths {
            watcher.add(path);
        }
        if paths.is_empty() {
            watcher.add(Path::new(DEFAULT_INPUT));
        }
        Self {
            registry,
            paths: paths.to_vec(),
            options,
            watcher,
            kept_history: None,
            tried_templates: Vec::new(),
        }
    }

    /// Blocks until the next edit, and forgets whatever that may have changed.
    pub(super) fn wait_for_edit(&mut self) {
        let edit = self.watcher.wait();
        if edit.is_of_history || edit.paths.iter().any(|path| is_settings(path)) {
            self.kept_history = None;
        }
        let is_of_data = !edit.paths.iter().all(|path| self.is_site_file(path));
        if let Some(kept) = &mut self.kept_history {
            kept.is_data_edited |= is_of_data;
        }
    }

    /// Whether a file is a page, a note or the like, and so bears on no figure.
    fn is_site_file(&self, path: &Path) -> bool {
        let mut within_inputs = self
            .paths
            .iter()
            .filter_map(|input| path.strip_prefix(input).ok());
        within_inputs.any(|within| SITE_FOLDERS.iter().any(|folder| within.starts_with(folder)))
    }

    pub(super) fn rebuild(&mut self, preview: &mut Preview) {
        let mut log = Log::default();
        match self.load(preview.site.as_deref(), &mut log) {
            Ok(site) => {
                let replaced = preview.site.replace(Arc::new(site));
                if !preview.is_mid_save {
                    preview.previous = replaced;
                }
                preview.is_mid_save = self.watcher.has_emptied_files();
                preview.errors.clear();
            }
            Err(error) => preview.errors = error.into_problems(),
        }
        preview.warnings = log.warnings;
        preview.stamp = UNIX_EPOCH
            .elapsed()
            .unwrap_or_default()
            .as_nanos()
            .to_string();
    }

    fn load(&mut self, previous: Option<&Site>, log: &mut Log) -> Result<Site> {
        // Once there has been a `raw_data`, losing it is an error and no reason to show the sample.
        if self.paths.is_empty() && Path::new(DEFAULT_INPUT).exists() {
            self.paths.push(DEFAULT_INPUT.into());
        }
        let mut inputs = Input::open_all(&self.paths, log);
        self.watch_history(&inputs);
        let templates = copy_templates_to_memory(&mut inputs)?;
        let project = Project::read(self.registry, inputs, &self.options, log)?;
        if let Some(previous) = previous {
            reuse_battles(&project, previous.borrow_owner());
        }
        let history = self.history(&project)?;
        let site = Site::try_new(project, |project| -> Result<Files<'_>> {
            let files = site::files(project, &history, log)?;
            project.options.check(&project.settings, log)?;
            check_paths(&files)?;
            Ok(files
                .into_iter()
                .map(|file| (file.path.clone(), file))
                .collect())
        })?;
        if templates != self.tried_templates {
            site.try_templates()?;
            self.tried_templates = templates;
        }
        Ok(site)
    }

    fn watch_history(&mut self, inputs: &[Input]) {
        let Some(folder) = site::history_folder(inputs) else {
            return;
        };
        // The watcher knows an input by the path that was typed, which may be relative or a link.
        let typed = self
            .paths
            .iter()
            .find(|path| path.canonicalize().is_ok_and(|own| own == folder));
        let folder = typed.map_or(folder, PathBuf::as_path);
        for entry in Settings::merge(inputs).history {
            for path in entry.inputs {
                self.watcher.add_history(&folder.join(path));
            }
        }
    }

    fn history(&mut self, project: &Project) -> Result<History> {
        let games = project
            .games
            .iter()
            .map(|loaded| loaded.game.id().to_owned())
            .collect();
        let history = match self.kept_history.take().filter(|kept| kept.games == games) {
            Some(kept) if kept.is_data_edited => kept.history.after_edit(project)?,
            Some(kept) => kept.history,
            None => History::read(project)?,
        };
        self.kept_history = Some(KeptHistory {
            history: history.clone(),
            games,
            is_data_edited: false,
        });
        Ok(history)
    }
}

/// An edit changes few units, so most of the battles that were fought before it still stand.
fn reuse_battles(project: &Project, previous: &Project) {
    for loaded in &project.games {
        if let Some(combat) = Combat::of(&*loaded.data)
            && let Some(earlier) = previous.game(loaded.game.id())
            && let Some(earlier) = Combat::of(&*earlier.data)
        {
            combat.reuse_battles(earlier);
        }
    }
}

/// Notepad may have added `.txt` to the name.
fn is_settings(path: &Path) -> bool {
    let name = path.to_string_lossy().to_lowercase();
    let extension = name.trim_end_matches(".txt").rsplit('.').next();
    extension.is_some_and(|extension| SETTINGS_EXTENSIONS.contains(&extension))
}

/// Pages render on request, so a good site must not meet a template that was broken later.
/// Returns the content of each template and catalogue.
fn copy_templates_to_memory(inputs: &mut [Input]) -> Result<Vec<Vec<u8>>> {
    let mut contents = Vec::new();
    for file in inputs.iter_mut().flat_map(|input| &mut input.site_files) {
        if file.is_within("templates") || file.is_within("locales") {
            *file = SourceFile::in_memory(file)?;
            contents.push([file.relative.as_bytes(), &file.bytes()?].concat());
        }
    }
    Ok(contents)
}
