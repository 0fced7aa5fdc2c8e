//! Pages at the old address of a renamed entity or page, which lead to the new one.

use std::collections::{BTreeMap, HashSet};

use minijinja::context;

use super::directory::Directory;
use super::prose::page_path;
use super::way_to_root;
use crate::game::Page;
use crate::lookup;
use crate::output::file_stem;
use crate::problem::{Log, Problem};
use crate::project::Project;

/// The table under `[redirects]` that is about the keeper's pages. The others are about games.
const PAGES: &str = "pages";

/// Both paths are under the language's folder.
pub(super) struct Redirect {
    from: String,
    to: String,
}

impl Redirect {
    pub(super) fn page<'a>(&self) -> Page<'a> {
        let target = format!("{}{}", way_to_root(&self.from), self.to);
        let to = self.to.clone();
        Page::new(
            &self.from,
            "redirect.html",
            move || context! { target => &target, to => &to },
        )
        .without_text_search()
    }
}

/// Reads `[redirects]`. `pages` holds the path of every page under a language's folder.
pub(super) fn read(
    project: &Project,
    directory: &Directory<'_>,
    pages: &HashSet<&str>,
    log: &mut Log,
) -> Vec<Redirect> {
    let tables: BTreeMap<String, BTreeMap<String, String>> =
        project.settings.section("redirects", log);
    let mut redirects = Vec::new();
    for (table, renames) in &tables {
        for (old, new) in renames {
            let found = if table == PAGES {
                of_page(old, new, pages)
            } else {
                of_entity(project, directory, table, old, new)
            };
            match found.and_then(|found| without_live_pages(found, old, pages)) {
                Ok(found) => redirects.extend(found),
                // A later patch may remove the new id, and that must not stop the build.
                Err(problem) => {
                    log.warn(project.settings.locate(problem, &["redirects", table, old]));
                }
            }
        }
    }
    redirects
}

fn of_page(old: &str, new: &str, pages: &HashSet<&str>) -> Result<Vec<Redirect>, Problem> {
    let to = page_path(new);
    if !pages.contains(to.as_str()) {
        let paths = pages.iter().filter_map(|path| path.strip_prefix("pages/"));
        let mut names: Vec<&str> = paths.map(|path| path.trim_end_matches(".html")).collect();
        names.sort_unstable();
        return Err(lookup::unknown("page", new, names));
    }
    let from = page_path(old);
    Ok(vec![Redirect { from, to }])
}

/// A redirect in each rule set that has the new id.
fn of_entity(
    project: &Project,
    directory: &Directory<'_>,
    game: &str,
    old: &str,
    new: &str,
) -> Result<Vec<Redirect>, Problem> {
    if project.game(game).is_none() {
        let games = project.games.iter().map(|loaded| loaded.game.id());
        return Err(lookup::unknown("game", game, games.chain([PAGES])));
    }
    let mut redirects = Vec::new();
    for entity in directory.find("id", new, |entity| entity.scope.game == game)? {
        let (folder, _) = entity.path.rsplit_once('/').unwrap_or_default();
        redirects.push(Redirect {
            from: format!("{folder}/{}.html", file_stem(old)),
            to: entity.path.clone(),
        });
    }
    Ok(redirects)
}

/// One rule set may still use the old id, and then keeps its page.
fn without_live_pages(
    mut redirects: Vec<Redirect>,
    old: &str,
    pages: &HashSet<&str>,
) -> Result<Vec<Redirect>, Problem> {
    redirects.retain(|redirect| !pages.contains(redirect.from.as_str()));
    if redirects.is_empty() {
        return Err(Problem::new(format!(
            "`{old}` still has a page, so it is not redirected"
        )));
    }
    Ok(redirects)
}
