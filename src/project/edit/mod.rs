//! `edit`: turns changes into the files of a mod.
//!
//! 1. Each edited sheet is compared with the table that it came from. A cell that differs becomes
//!    one more `--set`.
//! 2. The inputs are read with every `--set`, and each game that they changed gives its files.
//! 3. The inputs are read once more, with those files over them in place of the `--set`s. Unless
//!    that gives the same figures, nothing is written.

mod cells;
mod sheets;

use super::{LoadOptions, Project, Registry};
use crate::game::Overrides;
use crate::input::{Input, SourceFile};
use crate::output::ModFile;
use crate::problem::{Log, Problem, Result};

/// The changes that were asked for, as files.
pub(crate) struct Mod {
    /// The inputs with the changes.
    pub project: Project,
    pub files: Vec<ModFile>,
}

/// Makes the changes of the edited `sheets`, and then those of `options`.
pub(crate) fn make_mod(
    registry: &Registry,
    inputs: &[Input],
    sheets: &[SourceFile],
    options: &LoadOptions,
    log: &mut Log,
) -> Result<Mod> {
    let mut options = options.clone();
    if !sheets.is_empty() {
        let unchanged = read_quietly(registry, inputs.to_vec(), &options)?;
        let mut changes = sheets::changes(&unchanged, sheets, log)?;
        changes.overrides.append(options.overrides);
        options.overrides = changes.overrides;
        options.rules_have_other_use = true;
        options.rules = options.rules.or(changes.rule_set);
    }
    let project = Project::read(registry, inputs.to_vec(), &options, log)?;

    let mut files = Vec::new();
    for loaded in project.games.iter().filter(|loaded| loaded.is_overridden) {
        let Some(own) = loaded.data.mod_files(log)? else {
            let id = loaded.game.id();
            let message = format!("`edit` cannot write the files of {id}");
            let help = "it writes Kingdoms' units, and a pack's text tables and TDF files; \
                        try the change with `diff --set`, and make it in the file by hand";
            return Err(Problem::new(message).help(help).into());
        };
        files.extend(own);
    }
    let made = Mod { project, files };
    made.verify(registry)?;
    // The games may have added warnings, which `--strict` applies to as well.
    log.check(options.keep_going, options.strict)?;
    Ok(made)
}

/// Reads with no `--set`. The warnings are left to the reading that has them.
fn read_quietly(registry: &Registry, inputs: Vec<Input>, options: &LoadOptions) -> Result<Project> {
    let options = LoadOptions {
        overrides: Overrides::default(),
        strict: false,
        ..options.clone()
    };
    Project::read(registry, inputs, &options, &mut Log::default())
}

impl Mod {
    /// Fails unless the files, laid over the inputs, give exactly the changed figures.
    fn verify(&self, registry: &Registry) -> Result<()> {
        const LABEL: &str = "the mod";
        if self.files.is_empty() {
            return Ok(());
        }
        let mut files = Vec::new();
        for ModFile { path, bytes } in &self.files {
            let shown = format!("{LABEL}/{path}");
            files.push(SourceFile::of_bytes(
                path.clone(),
                shown,
                bytes.as_slice().into(),
            ));
        }
        let mut inputs = self.project.inputs.clone();
        inputs.push(Input::new(LABEL, None, true, files, &mut Log::default()));
        let again = read_quietly(registry, inputs, &self.project.options)?;

        for wanted in &self.project.games {
            let id = wanted.game.id();
            let got = again.game(id).map(|loaded| loaded.data.snapshot());
            if got != Some(wanted.data.snapshot()) {
                let message =
                    format!("the changed files of {id} would not give the changed figures");
                let help = "a file may hold figures that a later input replaces; \
                            edit the inputs one at a time";
                return Err(Problem::new(message).help(help).into());
            }
        }
        Ok(())
    }
}
