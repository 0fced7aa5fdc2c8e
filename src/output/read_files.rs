//! The files that a command has read, none of which it may replace or remove.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use rayon::prelude::*;

use crate::paths::Shown;
use crate::problem::{ErrorKind, Problem};

/// Real paths, with every link followed, so that two spellings of one file are equal.
#[derive(Debug, Default)]
pub(crate) struct ReadFiles {
    paths: HashSet<PathBuf>,
}

impl ReadFiles {
    /// Adds a file, or a folder with all that it holds. A path that does not exist is left out.
    pub(crate) fn add(&mut self, path: &Path) {
        self.paths.extend(path.canonicalize());
    }

    /// Adds many files, on all threads.
    pub(crate) fn add_all(&mut self, paths: &[PathBuf]) {
        let real = paths.par_iter().filter_map(|path| path.canonicalize().ok());
        self.paths.par_extend(real);
    }

    pub(crate) fn contains(&self, path: &Path) -> bool {
        match path.canonicalize() {
            Ok(real) => real.ancestors().any(|path| self.paths.contains(path)),
            Err(_) => false,
        }
    }

    /// Fails if changing `path` would change something that was read.
    pub(crate) fn refuse_change(&self, path: &Path) -> Result<(), Problem> {
        if !self.contains(path) {
            return Ok(());
        }
        let message = format!(
            "{} is an input of this command, so it cannot be its output too",
            path.shown()
        );
        let problem = Problem::of_kind(ErrorKind::WouldLoseData, message);
        Err(problem.help("give -o another path, or read from a copy"))
    }
}
