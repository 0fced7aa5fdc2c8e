//! The last good site, and what is wrong with the inputs now.

use std::collections::{BTreeMap, HashMap};
use std::path::PathBuf;
use std::sync::Arc;

use rayon::prelude::*;

use crate::cli::{console, targets};
use crate::input::SourceFile;
use crate::output::{Kind, OutputFile, check_paths};
use crate::problem::{Error, Problem, Result};
use crate::project::{LoadOptions, Project, Registry};

/// After a template changes, this many pages of each folder are rendered before the site is swapped.
const TRIAL_PAGES_PER_FOLDER: usize = 8;

type Files<'a> = BTreeMap<String, OutputFile<'a>>;

self_cell::self_cell!(
    struct SiteCell {
        owner: Project,
        #[covariant]
        dependent: Files,
    }
);

pub struct Site {
    cell: SiteCell,
    /// The project's templates, catalogues and notes.
    design: Vec<Vec<u8>>,
}

impl Site {
    fn load(registry: &Registry, inputs: &[PathBuf], options: &LoadOptions) -> Result<Self> {
        let mut project =
            console::with_warnings(|log| Project::load(registry, inputs, options, log))?;
        let mut design = Vec::new();
        for file in project
            .inputs
            .iter_mut()
            .flat_map(|input| &mut input.site_files)
        {
            // Pages render on request, and a good site must not meet a template that was broken later.
            *file = SourceFile::in_memory(file)?;
            design.push(file.bytes()?);
        }
        let cell = SiteCell::try_new(project, |project| -> Result<Files<'_>> {
            let files =
                console::with_warnings(|log| targets::target(project, Kind::Site, log))?.files;
            check_paths(&files)?;
            Ok(files
                .into_iter()
                .map(|file| (file.path.clone(), file))
                .collect())
        })?;
        Ok(Self { cell, design })
    }

    /// Renders one file; `None` if the site has no such path.
    pub fn render(&self, path: &str) -> Option<Result<Vec<u8>>> {
        self.cell
            .borrow_dependent()
            .get(path)
            .map(OutputFile::to_bytes)
    }

    fn try_pages(&self) -> Result<()> {
        let mut tried: HashMap<&str, usize> = HashMap::new();
        let pages = self
            .cell
            .borrow_dependent()
            .values()
            .filter(|file| file.path.ends_with(".html"));
        let trial: Vec<_> = pages
            .filter(|file| {
                let count = tried
                    .entry(file.path.rsplit_once('/').map_or("", |(folder, _)| folder))
                    .or_default();
                *count += 1;
                *count <= TRIAL_PAGES_PER_FOLDER
            })
            .collect();
        trial
            .par_iter()
            .find_map_first(|file| file.to_bytes().err())
            .map_or(Ok(()), Err)
    }
}

#[derive(Default, Clone)]
pub struct Preview {
    pub site: Option<Arc<Site>>,
    pub problems: Vec<Problem>,
    /// Changes with each rebuild, good or bad, which tells open pages to reload.
    pub stamp: String,
}

impl Preview {
    pub fn rebuild(
        &mut self,
        registry: &Registry,
        inputs: &[PathBuf],
        options: &LoadOptions,
    ) -> Result<(), &[Problem]> {
        let loaded = Site::load(registry, inputs, options).and_then(|site| match &self.site {
            Some(old) if old.design == site.design => Ok(site),
            _ => site.try_pages().map(|()| site),
        });
        self.stamp = std::time::UNIX_EPOCH
            .elapsed()
            .unwrap_or_default()
            .as_nanos()
            .to_string();
        self.problems = loaded
            .map(|site| self.site = Some(Arc::new(site)))
            .err()
            .map(Error::into_problems)
            .unwrap_or_default();
        if self.problems.is_empty() {
            Ok(())
        } else {
            Err(&self.problems)
        }
    }
}
