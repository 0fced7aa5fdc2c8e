//! `statwright.toml`. Where several inputs have one, a later setting overrides an earlier one.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::look::Translated;
use super::{Input, SourceFile};
use crate::formats::toml::Document;

use crate::lookup;
use crate::problem::{Log, Problem};

pub(crate) const SETTINGS_FILE: &str = "statwright.toml";
const FORMAT: u32 = 1;
const KEYS: &[&str] = &[
    "accept_warnings",
    "format",
    "title",
    "languages",
    "base_url",
    "versions",
    "names",
    "history",
    "mediawiki",
    "site",
    "redirects",
];

type ByKey<T> = BTreeMap<String, T>;

#[derive(Debug, Clone, Default)]
pub(crate) struct Settings {
    pub title: Option<Translated>,
    pub languages: Option<Vec<String>>,
    pub base_url: Option<String>,
    /// The data's version label, by game.
    pub versions: ByKey<String>,
    /// By language, game and id.
    names: ByKey<ByKey<ByKey<String>>>,
    /// The same names as they were typed, to point at one that is wrong.
    pub chosen_names: Vec<ChosenName>,
    /// Oldest first.
    pub history: Vec<EarlierVersion>,
    /// A warning that holds one of these texts is known to the keeper, and is not shown.
    pub accept_warnings: Vec<String>,
    documents: Vec<Document>,
}

/// One line under `[names.LANGUAGE.GAME]`.
#[derive(Debug, Clone)]
pub(crate) struct ChosenName {
    pub language: String,
    pub game: String,
    pub id: String,
    pub name: String,
}

/// A version before the current one, for the patch notes on the site.
#[derive(Debug, Clone, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct EarlierVersion {
    pub label: String,
    /// Paths from the project folder, or git revisions such as `v1.0:raw_data`.
    pub inputs: Vec<String>,
    /// The games that it is a version of. With none, it is one of every game in its inputs.
    #[serde(default)]
    pub games: Vec<String>,
    /// The inputs hold only what differed, and are laid over the next version.
    #[serde(default)]
    pub partial: bool,
    /// Made-up figures. They show only beside the sample, and are labelled so.
    #[serde(default)]
    pub illustration: bool,
}

impl EarlierVersion {
    pub(crate) fn is_of(&self, game: &str) -> bool {
        self.games.is_empty() || self.games.iter().any(|own| own == game)
    }
}

impl Settings {
    pub(crate) fn read(file: &SourceFile, log: &mut Log) -> Self {
        let Some(document) = log.ok(file
            .toml()
            .and_then(|document| document.check_format(FORMAT).map(|()| document)))
        else {
            return Self::default();
        };
        let mut settings = Self {
            title: log.ok(document.get("title")).flatten(),
            languages: log.ok(document.get("languages")).flatten(),
            base_url: log.ok(document.get("base_url")).flatten(),
            versions: log
                .ok(document.get("versions"))
                .flatten()
                .unwrap_or_default(),
            names: ByKey::new(),
            chosen_names: Vec::new(),
            history: log
                .ok(document.get("history"))
                .flatten()
                .unwrap_or_default(),
            accept_warnings: log
                .ok(document.get("accept_warnings"))
                .flatten()
                .unwrap_or_default(),
            documents: Vec::new(),
        };
        let names: ByKey<ByKey<ByKey<String>>> =
            log.ok(document.get("names")).flatten().unwrap_or_default();
        settings.add_names(flatten_names(names));
        settings
            .languages
            .iter_mut()
            .flatten()
            .for_each(|code| *code = language_code(code));

        if settings
            .base_url
            .as_ref()
            .is_some_and(|url| !url.starts_with("https://") && !url.starts_with("http://"))
        {
            log.error(document.locate(
                Problem::new("base_url: expected an address that starts with https://"),
                &["base_url"],
            ));
        }
        if let Some(blank) = settings
            .accept_warnings
            .iter()
            .find(|text| text.trim().is_empty())
        {
            let problem = Problem::new("accept_warnings: expected some words of the warning");
            log.error(document.locate(problem, &["accept_warnings", blank]));
        }
        settings.documents.push(document);
        settings
    }

    pub(crate) fn merge(inputs: &[Input]) -> Self {
        let mut merged = Self::default();
        for later in inputs.iter().filter_map(|input| input.settings.clone()) {
            merged.add_names(later.chosen_names);
            merged.title = later.title.or(merged.title);
            merged.languages = later.languages.or(merged.languages);
            merged.base_url = later.base_url.or(merged.base_url);
            merged.versions.extend(later.versions);
            merged.accept_warnings.extend(later.accept_warnings);
            merged.documents.extend(later.documents);
            if !later.history.is_empty() {
                merged.history = later.history;
            }
        }
        merged
    }

    /// Refuses a setting, a version or a name for a game that is not one of `games`.
    pub(crate) fn check_games(&self, games: &[&str], log: &mut Log) {
        let known = [KEYS, games].concat();
        for document in &self.documents {
            log.errors
                .extend(document.unknown_keys(&known).unwrap_or_default());
        }
        let mut paths = Vec::new();
        for game in self.versions.keys() {
            paths.push(vec!["versions", game]);
        }
        for (language, by_game) in &self.names {
            paths.extend(by_game.keys().map(|game| vec!["names", language, game]));
        }
        for path in paths {
            let game = path[path.len() - 1];
            if !games.contains(&game) {
                log.error(self.locate(lookup::unknown("game", game, games.iter().copied()), &path));
            }
        }
    }

    /// An empty name is not used, since it would leave a page with no title.
    fn add_names(&mut self, names: Vec<ChosenName>) {
        for chosen in &names {
            let by_game = self
                .names
                .entry(language_code(&chosen.language))
                .or_default();
            let by_id = by_game.entry(chosen.game.clone()).or_default();
            if !chosen.name.trim().is_empty() {
                by_id.insert(chosen.id.to_lowercase(), chosen.name.clone());
            }
        }
        self.chosen_names.extend(names);
    }

    /// A table such as `[kingdoms]`, which its owner declares with
    /// `#[serde(default, deny_unknown_fields)]`.
    pub(crate) fn section<T: DeserializeOwned + Default>(&self, key: &str, log: &mut Log) -> T {
        let mut merged = toml::Table::new();
        for document in &self.documents {
            // Each file by itself first, so that an error has its line.
            let table = document
                .get::<T>(key)
                .and_then(|_| document.get::<toml::Table>(key));
            merged.extend(log.ok(table).flatten().unwrap_or_default());
        }
        merged.try_into().unwrap_or_default()
    }

    /// Puts a problem on the line of a setting, as [`Document::locate`] does.
    /// Of several files, it takes the latest that has the most of `path`.
    pub(crate) fn locate(&self, problem: Problem, path: &[&str]) -> Problem {
        match self
            .documents
            .iter()
            .max_by_key(|document| document.offsets(path).len())
        {
            Some(document) => document.locate(problem, path),
            None => problem,
        }
    }

    /// The project's name for an entity in one language.
    pub(crate) fn name(&self, language: &str, game: &str, id: &str) -> Option<&str> {
        self.names
            .get(language)?
            .get(game)?
            .get(id)
            .map(String::as_str)
    }

    /// The project's names for an entity in all languages, to find it by.
    pub(crate) fn all_names(&self, game: &str, id: &str) -> Vec<&str> {
        self.names
            .keys()
            .filter_map(|language| self.name(language, game, id))
            .collect()
    }
}

fn flatten_names(by_language: ByKey<ByKey<ByKey<String>>>) -> Vec<ChosenName> {
    let mut names = Vec::new();
    for (language, by_game) in by_language {
        for (game, by_id) in by_game {
            for (id, name) in by_id {
                names.push(ChosenName {
                    language: language.clone(),
                    game: game.clone(),
                    id,
                    name,
                });
            }
        }
    }
    names
}

/// `pt_BR` and `pt-BR` are `pt-br`.
pub(crate) fn language_code(typed: &str) -> String {
    typed.trim().to_lowercase().replace('_', "-")
}
