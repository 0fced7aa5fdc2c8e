//! The entities that have a page, for the keeper's text and settings to refer to.

use std::collections::{BTreeMap, HashMap};
use std::sync::{Arc, OnceLock};

use super::SitePage;
use crate::combat::Combat;
use crate::game::Locale;
use crate::lookup::{self, Candidate};
use crate::problem::Problem;
use crate::project::Project;
use crate::render::{FALLBACK_LANGUAGE, Language};
use crate::scope::Scope;

/// A unit, item, class or row that has a page.
#[derive(Debug, Clone)]
pub(super) struct EntityPage {
    pub scope: Scope,
    pub id: String,
    /// Under the language's folder.
    pub path: String,
}

impl EntityPage {
    /// The same for its pages in every rule set. An id would not do, since two tables of a pack
    /// may share one.
    pub(super) fn key(&self) -> String {
        self.path
            .replacen(&self.scope.to_string(), &self.scope.game, 1)
    }
}

/// Which games and rule sets a name is looked for in.
#[derive(Debug, Clone, Default)]
pub(super) struct Preference {
    /// The game that is tried first, or the only one if `is_only_game`.
    pub game: Option<String>,
    pub is_only_game: bool,
    /// The rule set that is tried first, or the only one if `is_only_rules`.
    pub rules: Option<String>,
    pub is_only_rules: bool,
}

impl Preference {
    /// For a note, which speaks first of the page that it stands on.
    pub(super) fn for_scope(scope: &Scope) -> Self {
        Self {
            game: Some(scope.game.clone()),
            rules: scope.rules.clone(),
            ..Self::default()
        }
    }
}

/// An entity's name in each language, by the language's code.
type Names = BTreeMap<String, String>;

pub(super) struct Directory<'a> {
    pub project: &'a Project,
    pub languages: Vec<Arc<Language>>,
    pub entities: Vec<EntityPage>,
    /// By the path of a page that a game has named for search.
    /// A site with no text of the keeper's never needs them.
    names: OnceLock<HashMap<String, Names>>,
}

impl<'a> Directory<'a> {
    /// `pages` are those of any one language, since all have the same.
    pub(super) fn new(
        project: &'a Project,
        languages: &[Arc<Language>],
        pages: &[SitePage<'_>],
    ) -> Self {
        let mut entities = Vec::new();
        for SitePage { page, .. } in pages {
            if let Some(entity) = &page.entity {
                entities.push(EntityPage {
                    scope: entity.scope.clone(),
                    id: entity.id.clone(),
                    path: page.path.clone(),
                });
            }
        }
        Self {
            project,
            languages: languages.to_vec(),
            entities,
            names: OnceLock::new(),
        }
    }

    /// The pages of the one entity with this id or name: one for each rule set that has it.
    pub(super) fn find<'s>(
        &'s self,
        kind: &str,
        typed: &str,
        is_wanted: impl Fn(&EntityPage) -> bool,
    ) -> Result<Vec<&'s EntityPage>, Problem> {
        let mut by_entity: BTreeMap<String, Vec<&EntityPage>> = BTreeMap::new();
        for entity in self.entities.iter().filter(|entity| is_wanted(entity)) {
            by_entity.entry(entity.key()).or_default().push(entity);
        }
        let candidates = by_entity.into_values().map(|pages| Candidate {
            id: &pages[0].id,
            names: pages.iter().flat_map(|page| self.names_of(page)).collect(),
            value: pages,
        });
        lookup::find(kind, typed, candidates)
    }

    /// Like [`Self::find`], with the page of the most preferred rule set first.
    pub(super) fn find_preferred(
        &self,
        typed: &str,
        preference: &Preference,
    ) -> Result<Vec<&EntityPage>, Problem> {
        let scopes = self.scopes(preference)?;
        let in_preferred_game = self.find("name", typed, |entity| {
            scopes.contains(&entity.scope) && preference.game.as_ref() == Some(&entity.scope.game)
        });
        let mut pages = in_preferred_game
            .or_else(|_| self.find("name", typed, |entity| scopes.contains(&entity.scope)))?;
        pages.sort_by_key(|page| scopes.iter().position(|scope| *scope == page.scope));
        Ok(pages)
    }

    /// The scopes that a preference allows, the most preferred first.
    pub(super) fn scopes(&self, preference: &Preference) -> Result<Vec<Scope>, Problem> {
        let mut scopes = Vec::new();
        for loaded in &self.project.games {
            let mut own = loaded.data.scopes();
            if let Some(combat) = Combat::of(&*loaded.data) {
                let default = combat.default_roster().scope();
                own.sort_by_key(|scope| *scope != default);
            }
            scopes.extend(own);
        }
        if let Some(game) = &preference.game {
            if !scopes.iter().any(|scope| scope.game == *game) {
                let games = self.project.games.iter().map(|loaded| loaded.game.id());
                return Err(lookup::unknown("game", game, games));
            }
            scopes.retain(|scope| !preference.is_only_game || scope.game == *game);
        }
        if let Some(rules) = &preference.rules {
            let known: Vec<&str> = scopes
                .iter()
                .filter_map(|each| each.rules.as_deref())
                .collect();
            if preference.is_only_rules && !known.contains(&rules.as_str()) {
                return Err(lookup::unknown("rule set", rules, known));
            }
            if preference.is_only_rules {
                scopes.retain(|scope| scope.rules.as_ref().is_none_or(|own| own == rules));
            }
            scopes.sort_by_key(|scope| scope.rules.as_ref() != Some(rules));
        }
        scopes.sort_by_key(|scope| preference.game.as_ref() != Some(&scope.game));
        Ok(scopes)
    }

    /// The page of an id that stands in `table`.
    pub(super) fn page_of(&self, scope: &Scope, id: &str, table: &str) -> Option<&EntityPage> {
        let pages = self
            .entities
            .iter()
            .filter(|each| each.id == id && each.scope == *scope);
        pages.min_by_key(|page| !page.path.contains(&format!("/{table}/")))
    }

    /// A game's other page with this title, such as a faction's: its path, and its title in
    /// `language`.
    pub(super) fn find_titled(
        &self,
        typed: &str,
        language: &str,
        preference: &Preference,
    ) -> Option<(&str, &str)> {
        let wanted = lookup::fold(typed);
        let titled = self
            .names()
            .iter()
            .filter(|(_, names)| names.values().any(|name| lookup::fold(name) == wanted));
        let titled: BTreeMap<&String, &Names> = titled.collect();
        for scope in self.scopes(preference).ok()? {
            let folder = format!("{scope}/");
            if let Some((path, names)) = titled.iter().find(|(path, _)| path.starts_with(&folder)) {
                return Some((path, names.get(language)?));
            }
        }
        None
    }

    /// What the site calls an entity in a language.
    pub(super) fn name<'s>(&'s self, entity: &'s EntityPage, language: &str) -> &'s str {
        let names = self.names().get(&entity.path);
        names
            .and_then(|names| names.get(language))
            .unwrap_or(&entity.id)
    }

    /// Lists tell namesakes apart, as in "Wall (Aramon)". A sentence says which it means itself.
    pub(super) fn name_in_a_sentence<'s>(
        &'s self,
        entity: &'s EntityPage,
        language: &str,
    ) -> &'s str {
        let name = self.name(entity, language);
        let Some((plain, _)) = name.rsplit_once(" (") else {
            return name;
        };
        let start = format!("{plain} (");
        let mut others = self
            .entities
            .iter()
            .filter(|other| other.path != entity.path);
        let has_namesake = others.any(|other| {
            other.scope == entity.scope && self.name(other, language).starts_with(&start)
        });
        if has_namesake { plain } else { name }
    }

    fn names_of(&self, entity: &EntityPage) -> impl Iterator<Item = &str> {
        let names = self.names().get(&entity.path).into_iter();
        names.flat_map(Names::values).map(String::as_str)
    }

    fn names(&self) -> &HashMap<String, Names> {
        self.names.get_or_init(|| {
            // A game's own names are in English, and work even where the site is not.
            let mut languages = self.languages.clone();
            if languages
                .iter()
                .all(|language| language.code != FALLBACK_LANGUAGE)
            {
                let english = Language::load(FALLBACK_LANGUAGE, &self.project.templates());
                languages.extend(english.ok().map(Arc::new));
            }
            let mut names: HashMap<String, Names> = HashMap::new();
            for language in &languages {
                let locale = Locale {
                    language: Arc::clone(language),
                    settings: &self.project.settings,
                };
                let games = self.project.games.iter();
                for entry in games.flat_map(|loaded| loaded.data.search_entries(&locale)) {
                    let code = language.code.clone();
                    names
                        .entry(entry.path)
                        .or_default()
                        .insert(code, entry.title);
                }
            }
            names
        })
    }
}
