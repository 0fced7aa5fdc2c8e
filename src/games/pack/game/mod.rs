//! A pack as a [`Game`]: which files are its own, and reading them.

mod reading;

use std::collections::{BTreeMap, HashMap, HashSet};
use std::path::PathBuf;
use std::sync::Arc;

use self::reading::apply_overrides;
use super::combat::CombatPack;
use super::compute::compute_tables;
use super::definition::{DEFINITION_FILE, Definition};
use super::sources::{Finder, Pattern, Selection, Wanted, folder_of, squeezed};
use super::{Pack, patch, references, stored};
use crate::diff::{Comparison, Explanation};
use crate::game::{Game, GameData, Ingest, Recognition};
use crate::input::{Input, SourceFile};
use crate::problem::{Error, Log, Problem, Result};
use crate::table::Schema;

/// A pack's `game.toml`, read, and the files that lie with it.
#[derive(Debug)]
pub(crate) struct PackFolder {
    pub(crate) definition: Arc<Definition>,
    /// With their paths from the folder of `game.toml`.
    pub(super) files: Vec<SourceFile>,
    pub(crate) is_built_in: bool,
    /// What each table reads, then the script, and then the portraits.
    wanted: Vec<Wanted>,
}

impl PackFolder {
    /// Reads the pack of `definition_file`, which is one of `files`.
    pub(super) fn read(
        definition_file: &SourceFile,
        files: &[SourceFile],
        is_built_in: bool,
    ) -> Result<Self> {
        let definition = Definition::parse(definition_file.toml()?)?;
        let folder = folder_of(&definition_file.relative);
        let mut own_files = Vec::new();
        for file in files {
            if let Some(relative) = file.relative.strip_prefix(folder) {
                let mut own = file.clone();
                own.relative = relative.to_owned();
                own_files.push(own);
            }
        }

        let mut wanted = Vec::new();
        for table in definition.tables.iter() {
            let snapshot = stored::snapshot_name(&definition.id, &table.name);
            wanted.push(Wanted {
                patterns: Pattern::all(&table.value.from),
                evidence: table
                    .value
                    .evidence
                    .iter()
                    .map(|word| squeezed(word))
                    .collect(),
                foreign: table
                    .value
                    .foreign
                    .iter()
                    .map(|word| squeezed(word))
                    .collect(),
                snapshot: Pattern::new(&snapshot)
                    .ok()
                    .filter(|_| table.value.over.is_empty()),
            });
        }
        // No input can replace the script of a pack that the user never asked for.
        let script = definition.script.as_slice();
        wanted.push(Wanted {
            patterns: Pattern::all(if is_built_in { &[] } else { script }),
            ..Wanted::default()
        });
        let portraits = definition
            .combat
            .as_ref()
            .map(|combat| combat.portraits.as_slice());
        wanted.push(Wanted {
            patterns: Pattern::all(portraits.unwrap_or_default()),
            ..Wanted::default()
        });
        Ok(Self {
            definition: Arc::new(definition),
            files: own_files,
            is_built_in,
            wanted,
        })
    }

    /// The file at a path of `game.toml`, in the pack's own folder.
    pub(crate) fn file(&self, path: &str) -> Option<&SourceFile> {
        let pattern = Pattern::new(path).ok()?;
        self.files
            .iter()
            .find(|file| pattern.matches(&file.relative))
    }
}

/// A pack, and what each of the inputs has for it.
pub(crate) struct PackGame {
    pub(crate) folder: Arc<PackFolder>,
    looks_for: String,
    /// By the label of the input.
    selections: BTreeMap<String, Selection>,
    /// By the name that messages give a file.
    recognitions: HashMap<String, Recognition>,
    input_paths: Vec<PathBuf>,
}

impl PackGame {
    pub(super) fn new(folder: Arc<PackFolder>, inputs: &[Input]) -> Self {
        let definition = &folder.definition;
        let finder = Finder {
            id: &definition.id,
            wanted: &folder.wanted,
            archives: definition.archives.as_ref(),
            definition_file: &definition.document.file,
        };
        let mut paths = Vec::new();
        for table in definition
            .tables
            .iter()
            .filter(|table| table.value.is_required())
        {
            for path in table.value.from.iter() {
                if !paths.contains(&path.as_str()) {
                    paths.push(path.as_str());
                }
            }
        }
        let mut game = Self {
            looks_for: paths.join(", "),
            selections: inputs
                .iter()
                .map(|input| (input.label.clone(), finder.select(input)))
                .collect(),
            recognitions: HashMap::new(),
            input_paths: inputs
                .iter()
                .filter_map(|input| input.path.clone())
                .collect(),
            folder: Arc::clone(&folder),
        };
        if !folder.is_built_in || game.is_in_evidence(|_| true) {
            game.recognitions = game.recognise_all();
        }
        game
    }

    /// Whether a file that passes `is_own` shows that the inputs hold this game.
    fn is_in_evidence(&self, is_own: impl Fn(&SourceFile) -> bool) -> bool {
        let tables = &self.folder.definition.tables;
        self.selections.values().any(|selection| {
            let required = tables
                .iter()
                .zip(&selection.files)
                .filter(|(table, _)| table.value.is_required());
            let mut found = required.flat_map(|(_, files)| files);
            selection.has_broken_archive
                || found.any(|found| found.has_evidence && is_own(&found.holder))
        })
    }

    fn recognise_all(&self) -> HashMap<String, Recognition> {
        let sure = if self.folder.is_built_in {
            Recognition::Yes
        } else {
            Recognition::Declared
        };
        let mut recognitions = HashMap::new();
        recognitions.insert(self.folder.definition.document.file.clone(), sure.clone());
        for selection in self.selections.values() {
            for (wanted, files) in self.folder.wanted.iter().zip(&selection.files) {
                for found in files {
                    let is_loose = found.file.shown == found.holder.shown;
                    let is_doubtful =
                        is_loose && !wanted.evidence.is_empty() && !found.has_evidence;
                    if is_doubtful && !found.is_blank() {
                        // Among files that are all the pack's, this is one more, perhaps damaged.
                        let recognition =
                            if selection.has_foreign_files || wanted.foreign.is_empty() {
                                Recognition::Maybe
                            } else {
                                Recognition::Declared
                            };
                        recognitions
                            .entry(found.holder.shown.clone())
                            .or_insert(recognition);
                    } else {
                        recognitions.insert(found.holder.shown.clone(), sure.clone());
                    }
                }
            }
            for file in &selection.unread {
                recognitions
                    .entry(file.shown.clone())
                    .or_insert(sure.clone());
            }
        }
        recognitions
    }
}

/// The names of the files that an input's games left to this one.
fn own_files(input: &Input) -> HashSet<&str> {
    let files = input.files.iter().chain(&input.site_files);
    files.map(|file| file.shown.as_str()).collect()
}

impl Game for PackGame {
    fn id(&self) -> &str {
        &self.folder.definition.id
    }

    fn looks_for(&self) -> &str {
        &self.looks_for
    }

    fn recognise(&self, file: &SourceFile, _: &Input) -> Recognition {
        self.recognitions
            .get(&file.shown)
            .cloned()
            .unwrap_or(Recognition::No)
    }

    fn ingest(&self, ingest: &Ingest<'_>, log: &mut Log) -> Option<Box<dyn GameData>> {
        let own: HashSet<&str> = ingest.inputs.iter().flat_map(own_files).collect();
        let holds_the_pack = ingest
            .inputs
            .iter()
            .flat_map(|input| &input.files)
            .next()
            .is_some();
        if !holds_the_pack
            || self.folder.is_built_in && !self.is_in_evidence(|file| own.contains(&*file.shown))
        {
            return None;
        }
        let errors: Vec<Problem> = self
            .selections
            .values()
            .flat_map(|each| each.errors.clone())
            .collect();
        if !errors.is_empty() {
            log.errors.extend(errors);
            return None;
        }

        for selection in self
            .selections
            .values()
            .filter(|each| !each.passed_over.is_empty())
        {
            let files = crate::wording::some_of(&selection.passed_over);
            log.note(format!(
                "Passed over, since {} has files nearer the top: {files}",
                self.id()
            ));
        }

        let definition = &self.folder.definition;
        let script = self.script(ingest.inputs, log)?;
        let mut sources = self.sources(&script, ingest.inputs, log)?;
        if !ingest.overrides.is_empty() {
            apply_overrides(definition, &script, &mut sources, ingest, log);
        }
        references::check(definition, &mut sources, log);
        let tables = compute_tables(definition, &script, &sources, log)?;
        let pack = Pack::new(Arc::clone(&self.folder), script, sources, tables);
        if !self.has_combat() {
            return Some(Box::new(pack));
        }
        let layers = self.layers(definition.tables.len() + 1, ingest.inputs, log);
        let pictures: Vec<_> = layers.into_iter().flat_map(|layer| layer.files).collect();
        Some(Box::new(CombatPack::new(
            pack,
            &pictures,
            ingest.settings,
            log,
        )?))
    }

    fn has_combat(&self) -> bool {
        self.folder.definition.combat.is_some()
    }

    /// A pack's columns come from its data, so only a build's manifest can tell them.
    fn schemas(&self) -> Vec<Schema> {
        Vec::new()
    }

    fn explain(&self, comparison: &Comparison<'_>) -> Result<Explanation> {
        patch::explain(comparison)
    }
}

/// Whether this is a pack's `game.toml`. Other programs have files of that name too.
fn declares_pack(file: &SourceFile) -> bool {
    file.name_as_meant() == DEFINITION_FILE
        && file
            .peek()
            .is_ok_and(|text| text.contains("tables") || text.contains("format"))
}

/// The packs that `inputs` hold, and those of `known` that none of them replaces.
pub(crate) fn find(known: &[Arc<PackFolder>], inputs: &[Input]) -> Result<Vec<PackGame>> {
    let mut log = Log::default();
    let mut folders = known.to_vec();
    let mut replaced = Vec::new();
    for input in inputs {
        let mut own: Vec<Arc<PackFolder>> = Vec::new();
        for file in input.files.iter().filter(|file| declares_pack(file)) {
            let Some(folder) = log.ok(PackFolder::read(file, &input.files, false)) else {
                continue;
            };
            let definition = &folder.definition;
            if let Some(twin) = own
                .iter()
                .find(|other| other.definition.id == definition.id)
            {
                let other = &twin.definition.document.file;
                let problem = Problem::new(format!("{other} has this id too"))
                    .help("give the two as separate inputs, so that the later one overrides");
                log.error(definition.locate(problem, &["id"]));
            }
            own.push(Arc::new(folder));
        }
        for folder in own {
            let same_id = folders.extract_if(.., |old| old.definition.id == folder.definition.id);
            replaced.extend(same_id);
            folders.push(folder);
        }
    }
    Error::unless_empty(log.errors)?;

    let mut games: Vec<PackGame> = folders
        .into_iter()
        .map(|folder| PackGame::new(folder, inputs))
        .collect();
    for old in replaced {
        for game in games
            .iter_mut()
            .filter(|game| game.id() == old.definition.id)
        {
            game.recognitions
                .insert(old.definition.document.file.clone(), Recognition::Declared);
        }
    }
    Ok(games)
}
