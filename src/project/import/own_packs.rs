//! Importing data for a pack that the keeper wrote by hand, and keeps in the project.
//!
//! Such a pack's files are the keeper's own. They are read, since the new data means nothing
//! without them, but no copy of them is written.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use super::Files;
use crate::input::{Input, SourceFile};
use crate::paths::Shown;
use crate::problem::{ErrorKind, Log, Problem, Result};
use crate::project::{Assignment, LoadedGame, Project, Registry};
use crate::wording::some_of;

/// Tells the keeper's own files in a project from those that an import wrote.
pub(super) struct Ownership {
    /// The project's folder, as a full path.
    pub project: PathBuf,
    pub imported: BTreeSet<PathBuf>,
}

impl Ownership {
    fn is_keepers(&self, file: &SourceFile) -> bool {
        let Some(Ok(path)) = file.disk_path().map(Path::canonicalize) else {
            return false;
        };
        path.starts_with(&self.project) && !self.imported.contains(&path)
    }

    /// The keeper's files of each pack in the project for which `inputs` bring new data.
    pub(super) fn packs_for(
        &self,
        registry: &Registry,
        into: &Path,
        inputs: &[Input],
    ) -> Option<Input> {
        let label = into.shown();
        // What is wrong in the project is for `check` to say. It must not stop an import.
        let mut home = Input::open(into, &label, &mut Log::default())?;
        home.files.retain(|file| self.is_keepers(file));
        let mut all = vec![home.clone()];
        for input in inputs {
            if input
                .path
                .as_ref()
                .is_none_or(|path| !path.starts_with(&self.project))
            {
                all.push(input.clone());
            }
        }
        let with_own = registry.with_packs(&all[..1]).ok()?;
        let with_all = registry.with_packs(&all).ok()?;
        let assignment = Assignment::new(&with_all, &all);

        let mut files = Vec::new();
        for id in with_own.keepers_pack_ids() {
            if assignment.last_input_of(id) > Some(0) {
                files.append(&mut assignment.inputs_of(id)[0].files);
            }
        }
        (!files.is_empty()).then(|| Input::new(&label, home.path, true, files, &mut Log::default()))
    }

    /// Takes out of a snapshot the files that would only copy the keeper's own.
    /// It is an error if new data belongs in one of those, since an import may not replace it.
    pub(super) fn leave_out_copies(
        &self,
        snapshot: &mut Files,
        loaded: &LoadedGame,
        project: &Project,
    ) -> Result<()> {
        let sources = loaded.data.snapshot_sources();
        if sources.is_empty() {
            return Ok(());
        }
        let assignment = Assignment::new(&project.registry, &project.inputs);
        let mut own = BTreeSet::new();
        for input in assignment.inputs_of(loaded.game.id()) {
            let files = input.files.into_iter().filter(|file| self.is_keepers(file));
            own.extend(files.map(|file| file.shown));
        }
        let mut overridden = own.clone();
        for (path, made_from) in sources {
            if !made_from.is_empty() && made_from.iter().all(|file| own.contains(file)) {
                snapshot.remove(&path);
                overridden.retain(|file| !made_from.contains(file));
            }
        }
        if overridden.is_empty() {
            return Ok(());
        }
        let message = format!(
            "the input has new data for files of your own, which an import never replaces: {}",
            some_of(&overridden)
        );
        let help = "copy the new files over yours; or delete yours, and import again";
        Err(Problem::of_kind(ErrorKind::WouldLoseData, message)
            .help(help)
            .into())
    }
}
