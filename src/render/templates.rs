//! Templates, assets and catalogues in three layers: ours, the games' own, and the project's.
//!
//! A template or an asset replaces the one of the same path in a lower layer. A catalogue replaces
//! only the messages that it holds.
//!
//! A game can also inherit from shared folders, which it lists in the file `GAME/inherits`. If that
//! holds `combat`, then a missing `GAME/unit.html` is `combat/unit.html`, and a missing message
//! `GAME-title` is `combat-title`.

use std::collections::BTreeMap;
use std::sync::Arc;

use include_dir::{Dir, include_dir};

use crate::input::settings::language_code;
use crate::input::{Input, SourceFile, site_files};
use crate::lookup;
use crate::problem::Problem;

static TEMPLATES: Dir<'static> = include_dir!("$CARGO_MANIFEST_DIR/templates");

const INHERITS_SUFFIX: &str = "/inherits";

/// Who wrote a file. A later layer overrides an earlier one.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Layer {
    BuiltIn,
    /// A pack brings these.
    Game,
    Project,
}

/// One file, as its layer gave it.
#[derive(Debug, Clone)]
pub(super) struct LayerFile {
    pub layer: Layer,
    /// Under `templates/`.
    pub path: String,
    pub file: SourceFile,
}

impl LayerFile {
    /// The code of the language, if this is a catalogue: a file `CODE.ftl` in a folder `locales`.
    pub(super) fn language(&self) -> Option<String> {
        let stem = self.file.name().strip_suffix(".ftl")?;
        self.path.contains("locales/").then(|| language_code(stem))
    }
}

/// Every layer's files. A clone shares them.
#[derive(Debug, Clone)]
pub(crate) struct Templates {
    /// The lowest layer first.
    layers: Arc<Vec<LayerFile>>,
    /// The file that wins at each path, inherited ones too.
    by_path: Arc<BTreeMap<String, SourceFile>>,
    /// By game: the shared folders that it inherits from. The first wins.
    parents: Arc<BTreeMap<String, Vec<String>>>,
}

impl Templates {
    pub(crate) fn built_in() -> Self {
        let mut layers = Vec::new();
        for file in SourceFile::built_in("(built in) templates", &TEMPLATES) {
            layers.push(LayerFile {
                layer: Layer::BuiltIn,
                path: file.relative.clone(),
                file,
            });
        }
        layers.sort_by(|a, b| a.path.cmp(&b.path));
        Self::new(layers)
    }

    /// Ours, with the project's laid over them.
    pub(crate) fn of(inputs: &[Input]) -> Self {
        Self::built_in().with_project(inputs)
    }

    /// Lays the inputs' `templates/` and `locales/` over these.
    pub(crate) fn with_project(self, inputs: &[Input]) -> Self {
        let mut files = Vec::new();
        for (path, file) in site_files(inputs, "templates") {
            files.push((path.to_owned(), file.clone()));
        }
        for (path, file) in site_files(inputs, "locales") {
            files.push((format!("locales/{path}"), file.clone()));
        }
        self.with(Layer::Project, files)
    }

    /// Lays more files over these. Each comes with its path under `templates/`.
    pub(crate) fn with(
        self,
        layer: Layer,
        files: impl IntoIterator<Item = (String, SourceFile)>,
    ) -> Self {
        let mut layers = Arc::unwrap_or_clone(self.layers);
        for (path, file) in files {
            layers.push(LayerFile { layer, path, file });
        }
        Self::new(layers)
    }

    /// Without `layer` and those above it.
    pub(crate) fn below(&self, layer: Layer) -> Self {
        let lower = self.layers.iter().filter(|each| each.layer < layer);
        Self::new(lower.cloned().collect())
    }

    fn new(layers: Vec<LayerFile>) -> Self {
        let mut by_path = BTreeMap::new();
        for each in &layers {
            by_path.insert(each.path.clone(), each.file.clone());
        }
        let parents = read_parents(&by_path);
        for (game, folders) in &parents {
            for folder in folders {
                inherit(&mut by_path, game, folder);
            }
        }
        Self {
            layers: Arc::new(layers),
            by_path: Arc::new(by_path),
            parents: Arc::new(parents),
        }
    }

    pub(crate) fn get(&self, path: &str) -> Option<&SourceFile> {
        self.by_path.get(path)
    }

    /// The files whose path starts with `prefix`, each with the rest of its path.
    pub(crate) fn under<'a>(
        &'a self,
        prefix: &'a str,
    ) -> impl Iterator<Item = (&'a str, &'a SourceFile)> {
        self.by_path
            .iter()
            .filter_map(move |(path, file)| Some((path.strip_prefix(prefix)?, file)))
    }

    /// The highest layer that has a file.
    pub(crate) fn top_layer(&self) -> Layer {
        self.layers.last().map_or(Layer::BuiltIn, |each| each.layer)
    }

    /// Whether any template comes from a game or the project, and so may be faulty.
    pub(crate) fn has_custom_templates(&self) -> bool {
        self.layers.iter().any(|each| {
            each.layer != Layer::BuiltIn
                && each.language().is_none()
                && !each.path.ends_with(INHERITS_SUFFIX)
        })
    }

    /// Whether a template or script of a game or the project holds `text`.
    pub(crate) fn custom_files_mention(&self, text: &str) -> bool {
        self.layers
            .iter()
            .filter(|each| each.layer != Layer::BuiltIn && each.language().is_none())
            .any(|each| each.file.text().is_ok_and(|whole| whole.contains(text)))
    }

    /// A warning for each of the project's files that nothing would use, as after a typo in a path.
    pub(crate) fn unused_files(&self) -> Vec<Problem> {
        let below = self.below(Layer::Project);
        let mut warnings = Vec::new();
        for own in self
            .layers
            .iter()
            .filter(|each| each.layer == Layer::Project)
        {
            let is_used = below.get(&own.path).is_some()
                || own.language().is_some()
                || is_addition(&own.path)
                || self.custom_files_mention(&own.path);
            if !is_used {
                warnings.push(below.explain_unused(own));
            }
        }
        warnings
    }

    fn explain_unused(&self, own: &LayerFile) -> Problem {
        if own.path.starts_with("locales/") {
            return Problem::new("this is no language's file; expected a name such as de.ftl")
                .in_file(&own.file.shown);
        }
        let problem = Problem::new("this overrides no template, and none includes it")
            .in_file(&own.file.shown);
        let paths = self.by_path.keys().filter(|path| !self.is_shared(path));
        let same_name = paths
            .clone()
            .map(String::as_str)
            .find(|path| path.rsplit('/').next() == Some(own.file.name()));
        match same_name.or_else(|| lookup::nearest(&own.path, paths.map(String::as_str))) {
            Some(path) => problem.help(format!("did you mean templates/{path}?")),
            None => problem,
        }
    }

    /// Whether a path lies in a folder that games inherit from.
    fn is_shared(&self, path: &str) -> bool {
        let mut folders = self.parents.values().flatten();
        folders.any(|folder| is_in(path, folder))
    }

    pub(super) fn layers(&self) -> &[LayerFile] {
        &self.layers
    }

    pub(super) fn parents(&self) -> &BTreeMap<String, Vec<String>> {
        &self.parents
    }
}

fn is_in(path: &str, folder: &str) -> bool {
    path.split('/').next() == Some(folder)
}

/// Whether a file has an effect without replacing one of ours: an asset, a report or a game's list
/// of shared folders.
fn is_addition(path: &str) -> bool {
    let is_asset = path.split('/').take(2).any(|folder| folder == "assets");
    let is_report = path.contains("/reports/") && path.ends_with(".csv");
    is_asset || is_report || path.ends_with(INHERITS_SUFFIX)
}

fn read_parents(by_path: &BTreeMap<String, SourceFile>) -> BTreeMap<String, Vec<String>> {
    let mut parents = BTreeMap::new();
    for (path, file) in by_path {
        if let Some(game) = path.strip_suffix(INHERITS_SUFFIX) {
            let text = file.text().unwrap_or_default();
            let folders = text.split_whitespace().map(str::to_owned).collect();
            parents.insert(game.to_owned(), folders);
        }
    }
    parents
}

/// Gives `game` each file of `folder` that it lacks.
fn inherit(by_path: &mut BTreeMap<String, SourceFile>, game: &str, folder: &str) {
    let mut inherited = Vec::new();
    for (path, file) in by_path.iter() {
        if is_in(path, folder) {
            inherited.push((path.replacen(folder, game, 1), file.clone()));
        }
    }
    for (path, file) in inherited {
        by_path.entry(path).or_insert(file);
    }
}
