//! Records a release: the data as it is now becomes a named version.
//!
//! Each release keeps a snapshot of its data in `history/LABEL/`. The next release lists that
//! folder under `[[history]]`, which is what gives the patch between the two its page.

use std::path::{Path, PathBuf};

use chrono::NaiveDate;
use toml_edit::{Array, ArrayOfTables, DocumentMut, Item, Table, value};

use super::Project;
use super::import::import;
use crate::formats::text;
use crate::input::sample;
use crate::input::settings::{EarlierVersion, SETTINGS_FILE, Settings};
use crate::output::{self, MANIFEST_FILE, Progress, is_safe_path};
use crate::paths::Shown;
use crate::problem::{ErrorKind, Log, Problem, Result};

/// The first line of a snapshot's own settings, which also tells a snapshot from any other folder.
const SNAPSHOT_HEADING: &str = "# The settings that bear on this version's tables.\n";

/// What the keeper asked to record.
pub(crate) struct Release {
    pub label: String,
    pub date: NaiveDate,
    /// The author's words, as Markdown.
    pub words: Option<String>,
    /// The project's folder.
    pub folder: PathBuf,
    /// Allows replacing the data that was recorded under this label.
    pub force: bool,
}

/// What a release led to.
pub(crate) struct Recorded {
    pub snapshot: PathBuf,
    /// The version that the patch notes compare it with. `None` for the first release.
    pub previous: Option<String>,
    /// The file for the author's words.
    pub notes: PathBuf,
}

impl Release {
    /// `data` holds the games to record, and `settings` are the project's.
    pub(crate) fn record(
        &self,
        data: &Project,
        settings: &Settings,
        progress: &dyn Progress,
        log: &mut Log,
    ) -> Result<Recorded> {
        self.check_label(settings)?;
        let games: Vec<&str> = data.games.iter().map(|loaded| loaded.game.id()).collect();
        let current = current_label(settings, &games)?;
        let previous = current.filter(|label| *label != self.label);
        let unlisted = previous.filter(|label| !is_listed(settings, label, &games));
        if let Some(label) = unlisted {
            self.check_recorded(label)?;
        }
        let mut listed = settings.history.iter();
        let last_listed = listed.rfind(|entry| self.may_hold(entry, &games));
        let has_patch = previous.is_some() || last_listed.is_some();
        let notes = self.folder.join(format!("notes/patches/{}.md", self.label));
        self.check_words(&notes, has_patch)?;
        self.check_unchanged(data)?;
        let new_settings = self.edited_settings(settings, &games, unlisted)?;

        // The settings are written last, so a release that was cut short can simply be run again.
        let snapshot = self.snapshot_folder(&self.label);
        let games_settings = settings_of_games(settings, &data.registry.ids(), log);
        output::replace_file(&snapshot.join(SETTINGS_FILE), games_settings.as_bytes())?;
        import(data, &snapshot, true, progress, log)?;
        if has_patch && !notes.exists() {
            let words = self.words.as_deref().unwrap_or_default().trim();
            let text = format!("+++\ndate = {}\n+++\n\n{words}\n", self.date);
            output::replace_file(&notes, text.as_bytes())?;
        }
        output::replace_file(&self.folder.join(SETTINGS_FILE), new_settings.as_bytes())?;
        let previous = previous.or(last_listed.map(|entry| entry.label.as_str()));
        Ok(Recorded {
            snapshot,
            previous: previous.map(str::to_owned),
            notes,
        })
    }

    fn snapshot_folder(&self, label: &str) -> PathBuf {
        self.folder.join("history").join(label)
    }

    /// Whether an earlier version may have real figures of one of `games`. Only a snapshot can be
    /// ruled out without being read.
    fn may_hold(&self, entry: &EarlierVersion, games: &[&str]) -> bool {
        let folder = self.snapshot_folder(&entry.label);
        let may_have_files = |game| !is_snapshot(&folder) || folder.join(game).is_dir();
        !entry.illustration
            && games
                .iter()
                .any(|game| entry.is_of(game) && may_have_files(game))
    }

    fn check_label(&self, settings: &Settings) -> Result<(), Problem> {
        let label = &self.label;
        if !is_safe_path(label) || label.contains('/') || label.starts_with(['.', ' ']) {
            let problem = Problem::new(format!("`{label}` cannot be a folder's name"));
            return Err(problem.help("expected a label such as 4.1"));
        }
        // On Windows, labels that differ only in case would share a folder.
        let mut earlier = settings.history.iter();
        if earlier.any(|entry| entry.label.to_lowercase() == label.to_lowercase()) {
            let message = format!("`{label}` is already an earlier version");
            return Err(
                Problem::of_kind(ErrorKind::WouldLoseData, message).help("choose a new label")
            );
        }
        let folder = self.snapshot_folder(label);
        if folder.exists() && !is_snapshot(&folder) {
            let message = format!("{} is in the way, and no release wrote it", folder.shown());
            return Err(
                Problem::of_kind(ErrorKind::WouldLoseData, message).help("choose a new label")
            );
        }
        Ok(())
    }

    /// A keeper who imports a patch and repeats the old label would lose the old version's data.
    fn check_unchanged(&self, data: &Project) -> Result<()> {
        let snapshot = self.snapshot_folder(&self.label);
        for loaded in &data.games {
            let folder = snapshot.join(loaded.game.id());
            if self.force || !folder.join(MANIFEST_FILE).is_file() {
                continue;
            }
            let mut recorded = output::owned_files(&snapshot, loaded.game.id())?;
            recorded.remove(sample::MARKER);
            let files = loaded.data.snapshot();
            let is_same = files.len() == recorded.len()
                && files.iter().all(|(path, text)| {
                    std::fs::read(folder.join(path)).is_ok_and(|bytes| bytes == text.as_bytes())
                });
            if !is_same {
                let message = format!("version `{}` was recorded with other data", self.label);
                let help = "choose a new label, or pass --force to replace what was recorded";
                return Err(Problem::of_kind(ErrorKind::WouldLoseData, message)
                    .help(help)
                    .into());
            }
        }
        Ok(())
    }

    /// Without the previous version's data there would be nothing to compare with.
    fn check_recorded(&self, previous: &str) -> Result<(), Problem> {
        if self.snapshot_folder(previous).is_dir() {
            return Ok(());
        }
        let message = format!("the current version, `{previous}`, was never recorded");
        Err(Problem::new(message).help(format!(
            "record it first, from its own files or from git: \
             statwright release \"{previous}\" --from HEAD:raw_data"
        )))
    }

    fn check_words(&self, notes: &Path, has_patch: bool) -> Result<(), Problem> {
        if self.words.is_some() && !has_patch {
            let message = "the first release has no patch notes, so there is no page for its words";
            return Err(Problem::new(message).help("leave out --message"));
        }
        if self.words.is_some() && notes.exists() {
            let message = format!("{} already exists", notes.shown());
            let problem = Problem::of_kind(ErrorKind::WouldLoseData, message);
            return Err(problem.help("edit that file, and leave out --message"));
        }
        Ok(())
    }

    /// The settings with the new label, and with `previous` added to the history. Comments stay.
    fn edited_settings(
        &self,
        settings: &Settings,
        games: &[&str],
        previous: Option<&str>,
    ) -> Result<String, Problem> {
        let path = self.folder.join(SETTINGS_FILE);
        let shown = path.shown();
        let bytes = std::fs::read(&path).map_err(|cause| {
            Problem::io("read", &path, &cause).help("`statwright init` starts a project")
        })?;
        let text = text::decode(&shown, &bytes)?;
        let mut document: DocumentMut = text
            .parse()
            .map_err(|error| Problem::new(format!("{error}")).in_file(&shown))?;
        // Comments at the end of the file would otherwise move below the new tables.
        let trailing = document.trailing().as_str().unwrap_or_default().to_owned();
        if !document.contains_key("versions") {
            let mut versions = Table::new();
            versions.decor_mut().set_prefix(format!("{trailing}\n"));
            document.set_trailing("");
            document["versions"] = Item::Table(versions);
        }
        for game in games {
            document["versions"][game] = value(&self.label);
        }
        if let Some(label) = previous {
            let mut entry = Table::new();
            entry["label"] = value(label);
            entry["inputs"] = value(Array::from_iter([format!("history/{label}")]));
            if is_shared(settings, label, games) {
                entry["games"] = value(Array::from_iter(games.iter().copied()));
            }
            let history = document
                .entry("history")
                .or_insert(ArrayOfTables::new().into());
            if let Some(inline) = history.as_array_mut() {
                inline.push(entry.into_inline_table());
            } else if let Some(tables) = history.as_array_of_tables_mut() {
                tables.push(entry);
            }
        }
        Ok(document.to_string())
    }
}

/// The label that the games have now. They must agree, since a version has one label.
fn current_label<'a>(settings: &'a Settings, games: &[&str]) -> Result<Option<&'a str>, Problem> {
    let mut labels: Vec<_> = games
        .iter()
        .map(|&game| settings.versions.get(game))
        .collect();
    labels.dedup();
    match labels[..] {
        [label] => Ok(label.map(String::as_str)),
        _ => {
            let problem =
                Problem::new(format!("{} are at different versions", games.join(" and ")));
            Err(problem.help("say which game this release is of, with --game"))
        }
    }
}

fn is_listed(settings: &Settings, label: &str, games: &[&str]) -> bool {
    let mut namesakes = settings.history.iter().filter(|entry| entry.label == label);
    namesakes.any(|entry| games.iter().any(|game| entry.is_of(game)))
}

/// Whether a game outside `games` has or had this label. Its patch then needs a page of its own.
fn is_shared(settings: &Settings, label: &str, games: &[&str]) -> bool {
    let mut current = settings.versions.iter();
    current.any(|(game, own)| own == label && !games.contains(&game.as_str()))
        || settings.history.iter().any(|entry| entry.label == label)
}

fn is_snapshot(folder: &Path) -> bool {
    let text = std::fs::read_to_string(folder.join(SETTINGS_FILE)).unwrap_or_default();
    text.starts_with(SNAPSHOT_HEADING.trim_end())
}

/// A table such as `[kingdoms]` bears on the results. Without it, the old version would seem to
/// differ where it does not.
fn settings_of_games(settings: &Settings, games: &[&str], log: &mut Log) -> String {
    let mut kept = toml::Table::new();
    for &game in games {
        let table: toml::Table = settings.section(game, log);
        if !table.is_empty() {
            kept.insert(game.to_owned(), table.into());
        }
    }
    format!("{SNAPSHOT_HEADING}format = 1\n{kept}")
}
