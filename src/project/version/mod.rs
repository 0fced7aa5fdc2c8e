//! What a person names as a version: inputs, our own tables, or a git revision of either.

mod built;
mod keyed;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

pub(crate) use built::Built;
pub(crate) use keyed::compare_by_key;

use super::{LoadOptions, Project, Registry};
use crate::combat::tables::MATCHUPS;
use crate::diff::{self, Both, Comparison, Explanation, Extent, Pairing, Report, Side, TableFile};
use crate::games::pack;
use crate::input::Input;
use crate::input::git::{Checkout, Revision};
use crate::output::{METHOD, ReadFiles};
use crate::paths::Shown;
use crate::problem::{Log, Problem, Result, gather};
use crate::table::Schema;

/// A path or a git revision that has been found, but not yet read.
pub(crate) struct Located {
    label: String,
    path: PathBuf,
    _checkout: Option<Checkout>,
}

impl Located {
    /// A relative path starts from `folder`.
    pub(crate) fn new(typed: &Path, folder: &Path) -> Result<Self> {
        let label = typed.shown();
        let Some(revision) = typed
            .to_str()
            .and_then(|typed| Revision::parse(typed, folder))
        else {
            return Ok(Self {
                label,
                path: folder.join(typed),
                _checkout: None,
            });
        };
        let checkout = revision.check_out(folder)?;
        Ok(Self {
            label,
            path: checkout.path.clone(),
            _checkout: Some(checkout),
        })
    }

    pub(crate) fn input(&self, log: &mut Log) -> Option<Input> {
        Input::open(&self.path, &self.label, log)
    }

    /// `None` where it is not our own tables, and so an input.
    pub(crate) fn built(&self, registry: &Registry) -> Result<Option<Built>> {
        Built::open(registry, &self.path, &self.label)
    }
}

enum Data {
    Built(Built),
    Inputs(Box<Project>),
}

/// One version of the data, read.
pub(crate) struct Version {
    label: String,
    data: Data,
    /// Files that were copied out of git last as long as these do.
    _located: Vec<Located>,
}

impl Version {
    /// Reads `base`, or else the default input, with `mods` and each `--set` laid over it.
    pub(crate) fn open(
        registry: &Registry,
        base: Option<&Path>,
        mods: &[PathBuf],
        options: &LoadOptions,
        log: &mut Log,
    ) -> Result<Self> {
        let typed = base.into_iter().chain(mods.iter().map(PathBuf::as_path));
        let located = gather(typed.map(|typed| Located::new(typed, Path::new("."))))?;
        let is_layered = located.len() > 1 || base.is_none() || !options.overrides.is_empty();
        for path in &located {
            let Some(built) = path.built(registry)? else {
                continue;
            };
            if is_layered {
                return Err(built_tables_are_no_input(&path.label).into());
            }
            return Ok(Self::of_built(path.label.clone(), built, located));
        }

        let mut inputs = Vec::new();
        if base.is_none() {
            inputs = Input::open_all(&[], log);
        }
        for path in &located {
            inputs.extend(path.input(log));
        }
        let mut labels: Vec<String> = inputs.iter().map(|input| input.label.clone()).collect();
        labels.extend(options.overrides.typed().map(str::to_owned));
        let project = Project::read(registry, inputs, options, log)?;
        Ok(Self::of_project(labels.join(" + "), project, located))
    }

    pub(crate) fn of_project(label: String, project: Project, located: Vec<Located>) -> Self {
        Self {
            label,
            data: Data::Inputs(Box::new(project)),
            _located: located,
        }
    }

    pub(crate) fn of_built(label: String, built: Built, located: Vec<Located>) -> Self {
        Self {
            label,
            data: Data::Built(built),
            _located: located,
        }
    }

    pub(crate) fn side(&self) -> Side<'_> {
        match &self.data {
            Data::Built(built) => built.side(&self.label),
            Data::Inputs(project) => project.side(&self.label),
        }
    }

    pub(crate) fn add_files_read(&self, read: &mut ReadFiles) {
        match &self.data {
            Data::Built(built) => built.add_files_read(read),
            Data::Inputs(project) => project.add_files_read(read),
        }
    }

    /// `None` for built tables.
    pub(crate) fn project(&self) -> Option<&Project> {
        match &self.data {
            Data::Built(_) => None,
            Data::Inputs(project) => Some(project),
        }
    }
}

fn built_tables_are_no_input(label: &str) -> Problem {
    let message = format!("--with and --set need inputs, but {label} looks like built tables");
    Problem::new(message).help(
        "give the game's files, such as raw_data; \
         if it is one, `statwright check` says what it lacks",
    )
}

impl Project {
    /// Its tables as one side of a comparison.
    pub(crate) fn side<'a>(&'a self, label: &'a str) -> Side<'a> {
        let mut extensions = BTreeMap::new();
        for loaded in &self.games {
            if let Some(extension) = loaded.data.extension() {
                extensions.insert(loaded.game.id(), extension);
            }
        }
        Side {
            label,
            extent: Extent::Whole,
            files: self
                .csv_tables()
                .into_iter()
                .chain(
                    self.games
                        .iter()
                        .flat_map(|loaded| loaded.data.unpublished_tables()),
                )
                .map(|table| TableFile::computed(table, label))
                .collect(),
            method: Some(METHOD),
            is_from_first_release: false,
            skipped: &self.skipped,
            extensions,
        }
    }
}

impl Registry {
    /// Compares two sides, and lets each game explain its changed rows.
    pub(crate) fn compare(&self, sides: Both<&Side<'_>>, pairing: &Pairing<'_>) -> Result<Report> {
        diff::compare(sides, pairing, self)
    }
}

impl diff::Games for Registry {
    /// Only the combat engine splits a table of this name into parts.
    fn defers(&self, schema: &Schema) -> bool {
        schema.name == MATCHUPS && schema.parts.is_some()
    }

    fn narrow(&self, comparison: &mut Comparison<'_>) -> Result<()> {
        match self.get(comparison.game()) {
            Some(game) => game.narrow(comparison),
            None => Ok(()),
        }
    }

    /// A game that is not known here is a pack, whose tables say how to explain them.
    fn explain(&self, comparison: &Comparison<'_>) -> Result<Explanation> {
        match self.get(comparison.game()) {
            Some(game) => game.explain(comparison),
            None => pack::explain(comparison),
        }
    }
}
