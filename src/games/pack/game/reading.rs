//! Reads a pack's script and records from the files that were found for it.

use std::sync::Arc;

use super::{PackGame, own_files};
use crate::game::Ingest;
use crate::games::pack::compute::compute_tables;
use crate::games::pack::definition::Definition;
use crate::games::pack::lua::{Sandbox, Script};
use crate::games::pack::overrides::EditableTable;
use crate::games::pack::references;
use crate::games::pack::sources::{Found, Layer, Loader, Source};
use crate::input::{Input, SourceFile};
use crate::problem::{Log, Problem, Result};

impl PackGame {
    /// A pack is not trusted, and a link in it could lead to any file of the user's.
    fn check_inside(&self, file: &SourceFile) -> Result<(), Problem> {
        let Some(Ok(target)) = file.disk_path().map(std::fs::canonicalize) else {
            return Ok(());
        };
        if self.folder.is_built_in
            || self
                .input_paths
                .iter()
                .any(|input| target.starts_with(input))
        {
            return Ok(());
        }
        Err(
            Problem::new("this is a link that leads outside the inputs, so a pack cannot read it")
                .in_file(&file.shown)
                .help("copy the file here, or give the folder that it lies in as an input"),
        )
    }

    /// The files for the [`Wanted`] at `index`, input by input.
    pub(super) fn layers<'a>(
        &self,
        index: usize,
        inputs: &'a [Input],
        log: &mut Log,
    ) -> Vec<Layer<'a>> {
        let mut layers = Vec::new();
        for input in inputs {
            let Some(selection) = self.selections.get(&input.label) else {
                continue;
            };
            let own = own_files(input);
            let mut files = Vec::new();
            for found in &selection.files[index] {
                if own.contains(&*found.holder.shown)
                    && log.ok(self.check_inside(&found.holder)).is_some()
                {
                    files.push(Arc::new(found.clone()));
                }
            }
            layers.push(Layer {
                input_name: input.name(),
                files,
            });
        }
        layers
    }

    /// The script of the last input that has one, or else the one beside `game.toml`.
    pub(super) fn script(&self, inputs: &[Input], log: &mut Log) -> Option<Script> {
        let definition = &self.folder.definition;
        let Some(path) = &definition.script else {
            return Some(Script::default());
        };
        let errors_before = log.errors.len();
        let layers = self.layers(definition.tables.len(), inputs, log);
        let given: Option<&Arc<Found>> = layers.iter().flat_map(|layer| &layer.files).next_back();
        let own = self.folder.file(path);
        if log.errors.len() > errors_before {
            return None;
        }
        let Some(file) = given.map(|found| &found.file).or(own) else {
            let problem = Problem::new(format!("no input has the script `{path}`"));
            log.error(definition.locate(problem, &["script"]));
            return None;
        };
        if let Some(own) = own.filter(|own| own.shown != file.shown) {
            log.note(format!("{} takes the place of {}", file.shown, own.shown));
        }
        Some(Script {
            file: file.shown.clone(),
            text: log.ok(file.text())?,
        })
    }

    /// Each table's records. A table with `over` has none.
    pub(super) fn sources(
        &self,
        script: &Script,
        inputs: &[Input],
        log: &mut Log,
    ) -> Option<Vec<Option<Source>>> {
        let definition = &self.folder.definition;
        let sandbox = log.ok(Sandbox::new(script).map_err(|failure| script.locate(failure)))?;
        log.ok(sandbox
            .limit_memory()
            .map_err(|error| script.locate(error.into())))?;
        let errors_before = log.errors.len();
        let mut sources = Vec::new();
        for (index, table) in definition.tables.iter().enumerate() {
            if !table.value.over.is_empty() {
                sources.push(None);
                continue;
            }
            let errors_before_table = log.errors.len();
            let layers = self.layers(index, inputs, log);
            let has_no_file = layers.iter().all(|layer| layer.files.is_empty());
            if has_no_file && table.value.is_required() && log.errors.len() == errors_before_table {
                let message = format!(
                    "no input has `{}`, which the table `{}` comes from",
                    table.value.from.join("` or `"),
                    table.name
                );
                let problem =
                    Problem::new(message).help("give the folder that holds it as an input too");
                log.error(definition.locate_in(problem, &table.name, &["from"]));
            }
            sources.push(Loader::new(definition, index, &sandbox).load(&layers, log));
        }
        (log.errors.len() == errors_before).then_some(sources)
    }
}

pub(super) fn apply_overrides(
    pack: &Definition,
    script: &Script,
    sources: &mut [Option<Source>],
    ingest: &Ingest<'_>,
    log: &mut Log,
) {
    let read_tables = sources
        .iter()
        .rposition(Option::is_some)
        .map_or(0, |last| last + 1);
    let mut unchanged = sources[..read_tables].to_vec();
    unchanged.resize(sources.len(), None);
    references::check(pack, &mut unchanged, &mut Log::default());
    let tables = compute_tables(pack, script, &unchanged[..read_tables], &mut Log::default());
    for index in 0..read_tables {
        let mut editable = EditableTable {
            pack,
            sources,
            index,
            unchanged: tables.as_deref().unwrap_or_default(),
        };
        ingest.overrides.apply(&mut editable, log);
    }
}
