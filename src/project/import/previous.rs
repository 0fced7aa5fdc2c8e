//! What earlier imports left in one game's folder.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use super::{Files, entity_ids, snapshot};
use crate::input::{Input, SourceFile, sample};
use crate::output::{self, MANIFEST_FILE};
use crate::problem::{Log, Problem, Result};
use crate::project::{LoadOptions, Project, Registry};

#[derive(Default)]
pub(super) struct Previous {
    pub has_manifest: bool,
    /// The imported files that are still there, as they are now.
    pub files: Files,
    /// What an import of those files would write. A file that differs was edited by hand.
    tidy: Files,
    /// The entities that those files hold.
    pub ids: BTreeSet<String>,
    /// The entities of the built-in sample, where the folder is still marked as the sample.
    sample_ids: Option<BTreeSet<String>>,
}

impl Previous {
    pub(super) fn read(registry: &Registry, game: &str, into: &Path) -> Result<Self> {
        let folder = into.join(game);
        let mut previous = Self {
            has_manifest: folder.join(MANIFEST_FILE).is_file(),
            ..Self::default()
        };
        let mut sources = Vec::new();
        for name in output::owned_files(into, game)? {
            let path = folder.join(&name);
            if path.is_file() {
                let bytes = fs::read(&path).map_err(|cause| Problem::io("read", &path, &cause))?;
                sources.push(SourceFile::on_disk(
                    format!("{game}/{name}"),
                    name.clone(),
                    path,
                ));
                previous.files.insert(name, bytes);
            }
        }
        if sources.is_empty() {
            return Ok(previous);
        }

        let input = Input::new(game, None, true, sources, &mut Log::default());
        if let Some(project) = read_quietly(registry, input)
            && let Some(loaded) = project.game(game)
        {
            previous.tidy = snapshot(loaded);
            previous.ids = entity_ids(loaded);
            previous
                .ids
                .extend(project.skipped.iter().map(|skipped| skipped.id.clone()));
        }
        if previous.files.contains_key(sample::MARKER) {
            let sample = read_quietly(registry, sample::input(&mut Log::default()));
            previous.sample_ids = sample.and_then(|sample| sample.game(game).map(entity_ids));
        }
        Ok(previous)
    }

    /// How many entities are not just the sample's, which any import may replace.
    pub(super) fn real_entities(&self) -> usize {
        match &self.sample_ids {
            Some(sample_ids) => self.ids.difference(sample_ids).count(),
            None => self.ids.len(),
        }
    }

    pub(super) fn is_untouched_sample(&self) -> bool {
        self.sample_ids.is_some() && self.real_entities() == 0
    }

    /// The files that the folder should hold after importing `new`.
    pub(super) fn merge(&self, mut new: Files, rule_files: &[&str]) -> Files {
        if new == self.tidy {
            return self.files.clone();
        }
        for (path, bytes) in &self.files {
            let keeps_its_bytes = match new.get(path) {
                // The figures are the same, and the file may hold a keeper's notes beside them.
                Some(figures) => self.tidy.get(path) == Some(figures),
                // No game install brings a rules file back.
                None => rule_files.contains(&path.as_str()),
            };
            if keeps_its_bytes {
                new.insert(path.clone(), bytes.clone());
            }
        }
        new
    }

    /// The files that were edited by hand, and that `new` replaces or removes.
    pub(super) fn hand_edits_lost_to(&self, new: &Files) -> Files {
        let mut lost = Files::new();
        for (path, bytes) in &self.files {
            if new.get(path) != Some(bytes) && self.tidy.get(path) != Some(bytes) {
                lost.insert(path.clone(), bytes.clone());
            }
        }
        lost
    }
}

/// What is wrong with the old files is not reported, because the import replaces them.
fn read_quietly(registry: &Registry, input: Input) -> Option<Project> {
    let options = LoadOptions {
        keep_going: true,
        ..LoadOptions::default()
    };
    Project::read(registry, vec![input], &options, &mut Log::default()).ok()
}
