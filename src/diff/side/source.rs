//! What a person names as a version: inputs, our own tables, or a git revision of either.

use std::path::{Path, PathBuf};

use super::Side;
use super::built::Built;
use crate::input::Input;
use crate::input::git::{Checkout, Revision};
use crate::problem::{Log, Problem, Result};
use crate::project::{LoadOptions, Project};

/// One name, found but not yet read.
pub struct Located {
    label: String,
    path: PathBuf,
    _checkout: Option<Checkout>,
}

impl Located {
    /// A relative path starts from `folder`.
    pub fn new(typed: &Path, folder: &Path) -> Result<Self, Problem> {
        let revision = typed
            .to_str()
            .and_then(|typed| Revision::parse(typed, folder));
        let checkout = revision
            .map(|revision| revision.check_out(folder))
            .transpose()?;
        let path = checkout
            .as_ref()
            .map_or_else(|| folder.join(typed), |checkout| checkout.path.clone());
        Ok(Self {
            label: typed.display().to_string(),
            path,
            _checkout: checkout,
        })
    }

    pub fn input(&self, log: &mut Log) -> Option<Input> {
        Input::open(&self.path, &self.label, log)
    }

    pub fn built(&self) -> Result<Option<Built>> {
        Built::open(&self.path, &self.label)
    }
}

enum Data {
    Built(Built),
    Inputs(Box<Project>),
}

/// A version, read.
pub struct Source {
    label: String,
    data: Data,
    /// Keeps the copies out of git.
    _names: Vec<Located>,
}

impl Source {
    /// Reads `base`, or else the default input, with `mods` and the overrides of `options` laid over it.
    /// Warnings go to `warnings`, so that one which both sides have can show once.
    pub fn open(
        base: Option<&Path>,
        mods: &[PathBuf],
        options: &LoadOptions,
        warnings: &mut Vec<Problem>,
    ) -> Result<Self> {
        let typed = base.into_iter().chain(mods.iter().map(PathBuf::as_path));
        let names = crate::diff::tables::gather(
            typed.map(|typed| Ok(Located::new(typed, Path::new("."))?)),
        )?;
        let is_layered = names.len() > 1 || base.is_none() || !options.overrides.is_empty();
        for name in &names {
            match name.built()? {
                Some(_) if is_layered => {
                    return Err(Problem::new(format!(
                        "--with and --set need inputs, but {} looks like built tables",
                        name.label
                    ))
                    .help(
                        "give the game's files, such as raw_data; if it is one, `statwright check` says what it lacks",
                    )
                    .into());
                }
                Some(built) => {
                    return Ok(Self {
                        label: name.label.clone(),
                        data: Data::Built(built),
                        _names: names,
                    });
                }
                None => {}
            }
        }

        let mut log = Log::default();
        let mut inputs = if base.is_none() {
            Input::open_all(&[], &mut log)
        } else {
            Vec::new()
        };
        inputs.extend(names.iter().filter_map(|name| name.input(&mut log)));
        let labels = inputs
            .iter()
            .map(|input| &input.label)
            .chain(&options.overrides);
        let label = labels.map(String::as_str).collect::<Vec<_>>().join(" + ");
        let project = Project::read(inputs, options, &mut log);
        let fresh: Vec<_> = log
            .warnings
            .into_iter()
            .filter(|warning| !warnings.contains(warning))
            .collect();
        warnings.extend(fresh);
        Ok(Self::of_project(label, project?, names))
    }

    pub fn of_project(label: String, project: Project, names: Vec<Located>) -> Self {
        Self {
            label,
            data: Data::Inputs(Box::new(project)),
            _names: names,
        }
    }

    pub fn of_built(label: String, built: Built, names: Vec<Located>) -> Self {
        Self {
            label,
            data: Data::Built(built),
            _names: names,
        }
    }

    pub fn side(&self) -> Side<'_> {
        match &self.data {
            Data::Built(built) => built.side(&self.label),
            Data::Inputs(project) => Side::of_project(&self.label, project),
        }
    }

    /// `None` for built tables.
    pub fn project(&self) -> Option<&Project> {
        match &self.data {
            Data::Built(_) => None,
            Data::Inputs(project) => Some(project),
        }
    }
}
