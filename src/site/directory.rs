//! What the site holds, for the keeper's text and settings to refer to.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::sync::OnceLock;

use super::{Outline, SitePage};
use crate::game::Locale;
use crate::lookup::{self, Candidate};
use crate::problem::Problem;
use crate::project::Project;
use crate::scope::Scope;

/// A unit, item, class or row that has a page.
pub struct EntityPage {
    pub scope: Scope,
    pub id: String,
    /// Under the language's folder.
    pub path: String,
}

/// An entity's name in each language, by the language's code.
type Names = BTreeMap<String, String>;

pub struct Directory<'a> {
    project: &'a Project,
    locales: Vec<Locale<'a>>,
    /// Every file, from the top of the site.
    paths: HashSet<String>,
    pub entities: Vec<EntityPage>,
    /// By the path of the entity's page. A site with no text of the keeper's never needs them.
    names: OnceLock<HashMap<String, Names>>,
}

impl<'a> Directory<'a> {
    pub fn new(project: &'a Project, outlines: &[Outline<'a>], paths: HashSet<String>) -> Self {
        let mut entities = Vec::new();
        // Every language has the same pages.
        for SitePage { page, .. } in &outlines[0].pages {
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
            locales: outlines.iter().map(|each| each.locale.clone()).collect(),
            paths,
            entities,
            names: OnceLock::new(),
        }
    }

    /// Whether the site has a file at this path, which starts at its top.
    pub fn has_file(&self, path: &str) -> bool {
        self.paths.contains(path)
    }

    /// The pages of the one entity with this id or name: one for each rule set that has it.
    pub fn find<'s>(
        &'s self,
        kind: &str,
        typed: &str,
        is_wanted: impl Fn(&EntityPage) -> bool,
    ) -> Result<Vec<&'s EntityPage>, Problem> {
        // Two tables of a pack may share an id, so the folder of the page is part of the key.
        let mut by_entity: BTreeMap<String, Vec<&EntityPage>> = BTreeMap::new();
        for entity in self.entities.iter().filter(|entity| is_wanted(entity)) {
            let key = entity
                .path
                .replacen(&entity.scope.to_string(), &entity.scope.game, 1);
            by_entity.entry(key).or_default().push(entity);
        }
        let candidates = by_entity.into_values().map(|pages| Candidate {
            id: &pages[0].id,
            names: pages.iter().flat_map(|page| self.names_of(page)).collect(),
            value: pages,
        });
        lookup::find(kind, typed, candidates)
    }

    fn names_of(&self, entity: &EntityPage) -> impl Iterator<Item = &str> {
        let names = self.names().get(&entity.path).into_iter();
        names.flat_map(Names::values).map(String::as_str)
    }

    fn names(&self) -> &HashMap<String, Names> {
        self.names.get_or_init(|| {
            let mut names: HashMap<String, Names> = HashMap::new();
            for locale in &self.locales {
                let games = self.project.games.iter();
                for entry in games.flat_map(|loaded| loaded.data.search_entries(locale)) {
                    let code = locale.language.code.clone();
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
