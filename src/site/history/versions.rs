//! Reads each earlier version, and finds the later one to compare it with.

use std::path::Path;
use std::sync::Arc;

use super::{GamePatch, LaterVersion, Patch, as_one_problem, at_entry, name_in_address};
use crate::input::Input;
use crate::input::settings::EarlierVersion;
use crate::problem::{Error, Log, Problem, Result, gather};
use crate::project::version::{Located, Version};
use crate::project::{LoadOptions, Project};

/// A patch for each entry of the settings that has something to say of this site's games.
/// Those among `kept` are not read again.
pub(super) fn read(project: &Project, kept: &[Patch]) -> Result<Vec<Patch>> {
    let mut patches = Vec::new();
    let mut problems = Vec::new();
    // The latest is read first, since each version needs the ones after it.
    for (index, entry) in project.settings.history.iter().enumerate().rev() {
        if let Some(patch) = kept.iter().find(|patch| patch.entry == *entry) {
            patches.insert(0, patch.clone());
            continue;
        }
        let reader = Reader {
            project,
            entry,
            later: &patches,
        };
        match reader.read() {
            Ok(games) if games.is_empty() => {}
            Ok(games) => {
                let patch = Patch {
                    entry: entry.clone(),
                    name: name_in_address(&project.settings.history, index),
                    games,
                };
                patches.insert(0, patch);
            }
            Err(error) => {
                let what_failed = format!("history: cannot use the version `{}`", entry.label);
                problems.insert(
                    0,
                    at_entry(project, index, as_one_problem(&what_failed, error)),
                );
            }
        }
    }
    Error::unless_empty(problems)?;
    Ok(patches)
}

/// Reads one entry of the settings.
struct Reader<'a> {
    project: &'a Project,
    entry: &'a EarlierVersion,
    /// The patches after later versions, the oldest first.
    later: &'a [Patch],
}

/// A version, and the games that its own inputs hold.
struct ReadVersion {
    data: Arc<Version>,
    games: Vec<String>,
}

impl Reader<'_> {
    fn read(&self) -> Result<Vec<GamePatch>> {
        let mut patches = Vec::new();
        // Games that lie over the same later version are read together. The key is its entry.
        let mut read_so_far: Vec<(Option<EarlierVersion>, ReadVersion)> = Vec::new();
        for loaded in &self.project.games {
            // Made-up figures are never compared with real ones.
            if self.entry.illustration && !loaded.is_sample() {
                continue;
            }
            let game = loaded.game.id();
            if !self.entry.is_of(game) {
                continue;
            }
            let new = self.next_version_of(game);
            let beneath = new.as_ref().filter(|_| self.entry.partial);
            let key = beneath.map(|later| later.entry.clone());
            let position = match read_so_far.iter().position(|(known, _)| *known == key) {
                Some(position) => position,
                None => {
                    read_so_far.push((key, self.read_over(beneath)?));
                    read_so_far.len() - 1
                }
            };
            let (_, version) = &read_so_far[position];
            if version.games.iter().any(|own| own == game) {
                patches.push(GamePatch {
                    game: game.to_owned(),
                    old: Arc::clone(&version.data),
                    new,
                    changes: Arc::default(),
                });
            }
        }
        if patches.is_empty() && !self.entry.illustration {
            return Err(Problem::new("it holds none of this site's games").into());
        }
        Ok(patches)
    }

    /// The first later version that has real figures of this game. `None` means the current data.
    fn next_version_of(&self, game: &str) -> Option<LaterVersion> {
        for patch in self.later.iter().filter(|patch| !patch.entry.illustration) {
            if let Some(own) = patch.games.iter().find(|own| own.game == game) {
                return Some(LaterVersion {
                    entry: patch.entry.clone(),
                    data: Arc::clone(&own.old),
                });
            }
        }
        None
    }

    /// A partial version is laid over `later`, or over the current data where that is `None`.
    fn read_over(&self, later: Option<&LaterVersion>) -> Result<ReadVersion> {
        let mut log = Log::default();
        let Some(folder) = history_folder(&self.project.inputs) else {
            let own = self.inputs_in_memory(&mut log);
            return self.read_inputs(later, own, Vec::new(), log);
        };
        let paths = self.entry.inputs.iter().map(Path::new);
        let located = gather(paths.map(|path| Located::new(path, folder)))?;
        let tables = gather(
            located
                .iter()
                .map(|each| each.built(&self.project.registry)),
        )?;
        let Some(built) = tables.into_iter().flatten().next() else {
            let own = located
                .iter()
                .filter_map(|each| each.input(&mut log))
                .collect();
            return self.read_inputs(later, own, located, log);
        };
        if located.len() > 1 || self.entry.partial {
            let message =
                "built tables cannot be laid over anything; expected them alone, and not `partial`";
            return Err(Problem::new(message).into());
        }
        let data = Arc::new(Version::of_built(self.entry.label.clone(), built, located));
        let mut games = self.site_games();
        games.retain(|game| !data.side().rule_sets(game).is_empty());
        Ok(ReadVersion { data, games })
    }

    fn read_inputs(
        &self,
        later: Option<&LaterVersion>,
        own: Vec<Input>,
        located: Vec<Located>,
        mut log: Log,
    ) -> Result<ReadVersion> {
        let mut inputs = self.inputs_beneath(later)?;
        let first_own = inputs.len();
        inputs.extend(own);
        // `--strict` does not apply to old versions.
        let options = LoadOptions {
            strict: false,
            ..self.project.options.clone()
        };
        let read = Project::read(&self.project.registry, inputs, &options, &mut log)?;
        let mut games = self.site_games();
        games.retain(|game| {
            read.game(game)
                .is_some_and(|loaded| loaded.last_input >= Some(first_own))
        });
        let data = Arc::new(Version::of_project(self.entry.label.clone(), read, located));
        Ok(ReadVersion { data, games })
    }

    fn inputs_beneath(&self, later: Option<&LaterVersion>) -> Result<Vec<Input>, Problem> {
        if !self.entry.partial {
            return Ok(Vec::new());
        }
        let beneath = match later {
            Some(later) => later.data.project().ok_or_else(|| {
                Problem::new(
                    "it is `partial`, but the next version is built tables; expected inputs",
                )
            })?,
            None => self.project,
        };
        Ok(beneath.inputs.clone())
    }

    /// For a project that is no folder on disk: the built-in sample, or a zip.
    fn inputs_in_memory(&self, log: &mut Log) -> Vec<Input> {
        let kept = self
            .project
            .inputs
            .iter()
            .flat_map(|input| &input.history_files);
        let mut inputs = Vec::new();
        for path in &self.entry.inputs {
            let mut files = Vec::new();
            for file in kept.clone() {
                if let Some(relative) = file.relative.strip_prefix(&format!("{path}/")) {
                    let mut file = file.clone();
                    file.relative = relative.to_owned();
                    files.push(file);
                }
            }
            inputs.push(Input::new(path, None, true, files, log));
        }
        inputs
    }

    fn site_games(&self) -> Vec<String> {
        let games = self.project.games.iter();
        games.map(|loaded| loaded.game.id().to_owned()).collect()
    }
}

/// The folder that the paths under `[[history]]` start from. `None` if it is on no disk.
pub(crate) fn history_folder(inputs: &[Input]) -> Option<&Path> {
    let home = inputs.iter().rfind(|input| {
        let settings = input.settings.as_ref();
        settings.is_some_and(|settings| !settings.history.is_empty())
    })?;
    let path = home.path.as_deref()?;
    if !home.is_folder {
        return path.parent();
    }
    path.is_dir().then_some(path)
}
