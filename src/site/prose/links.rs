//! Where the links and pictures in the keeper's Markdown lead.
//!
//! A relative address is first tried from the Markdown file, as an editor's preview would try it.
//! Then it is tried from the published page, which is how a note reaches `../compare.html`.

use percent_encoding::percent_decode_str;

use super::Surroundings;
use super::files::KeeperFile;
use crate::lookup::{self, fold};
use crate::paths::normalise;
use crate::problem::{ErrorKind, Problem};
use crate::site::directory::{EntityPage, Preference};
use crate::site::way_to_root;

const WEB_SCHEMES: [&str; 3] = ["http", "https", "mailto"];

/// Resolves addresses and names for one Markdown file on one page.
pub(super) struct Links<'a> {
    pub around: &'a Surroundings<'a>,
    /// The Markdown file's path within the project, in lower case.
    pub source: &'a str,
    /// Under the language's folder.
    pub page_path: &'a str,
    pub preference: &'a Preference,
}

/// Where a `[[link]]` leads.
pub(super) struct Target {
    pub text: String,
    /// Under the language's folder.
    pub path: String,
    /// [`EntityPage::key`], if it is an entity.
    pub entity_key: Option<String>,
}

/// The name and the words of `[[name|words]]`. In a table, Markdown editors write the bar as `\|`.
pub(super) fn split_link(inner: &str) -> (&str, Option<&str>) {
    match inner.split_once('|') {
        Some((name, words)) => (name.trim_end_matches('\\').trim(), Some(words.trim())),
        None => (inner.trim(), None),
    }
}

/// What an address names.
#[derive(PartialEq)]
pub(crate) enum Destination {
    /// Something in this site.
    Local,
    /// Another site, or an e-mail address.
    Remote,
    /// The address holds the picture itself.
    Data,
    /// Such as `javascript:` or `C:`.
    Forbidden,
}

impl Destination {
    pub(crate) fn of(address: &str) -> Self {
        if address.starts_with("//") {
            return Self::Remote;
        }
        let scheme = match address.split_once(':') {
            Some((scheme, _)) if !scheme.contains(['/', '?', '#']) => scheme.to_lowercase(),
            _ => return Self::Local,
        };
        match scheme.as_str() {
            "data" => Self::Data,
            known if WEB_SCHEMES.contains(&known) => Self::Remote,
            _ => Self::Forbidden,
        }
    }
}

impl Links<'_> {
    /// What `[[inner]]` names: an entity, or else a page of the keeper's, or else one of a game's.
    pub(super) fn resolve_name(&self, inner: &str) -> Result<Target, Problem> {
        let (name, words) = split_link(inner);
        let (name, anchor) = name.split_at(name.find('#').unwrap_or(name.len()));
        let mut target = match self.entity_called(name) {
            Ok(entity) => Target {
                text: self
                    .around
                    .directory
                    .name_in_a_sentence(entity, self.language())
                    .to_owned(),
                path: entity.path.clone(),
                entity_key: Some(entity.key()),
            },
            Err(problem) if problem.kind == ErrorKind::Ambiguous => {
                let help = problem.help.clone().unwrap_or_default();
                return Err(problem.help(format!("{help}; or put the game first: [[GAME/{name}]]")));
            }
            Err(problem) => self
                .page_called(name)
                .ok_or_else(|| self.unknown_name(name, problem))?,
        };
        target.path += &anchor.to_lowercase().replace(' ', "-");
        if let Some(words) = words.filter(|words| !words.is_empty()) {
            target.text = words.to_owned();
        }
        Ok(target)
    }

    /// A game or a rule set may stand before the name: `dnd/wizard`, `crusades/Troll`.
    fn entity_called(&self, typed: &str) -> Result<&EntityPage, Problem> {
        let directory = self.around.directory;
        let whole = directory.find_preferred(typed, self.preference);
        let Some((prefix, name)) = typed.rsplit_once('/').filter(|_| whole.is_err()) else {
            return Ok(whole?[0]);
        };
        let mut preference = self.preference.clone();
        for part in prefix.to_lowercase().split('/') {
            if directory.project.game(part).is_some() {
                preference.game = Some(part.to_owned());
                preference.is_only_game = true;
            } else {
                preference.rules = Some(part.to_owned());
                preference.is_only_rules = true;
            }
        }
        Ok(directory.find_preferred(name, &preference)?[0])
    }

    fn page_called(&self, typed: &str) -> Option<Target> {
        let wanted = fold(typed.trim_start_matches("pages/"));
        let pages = self.around.outline.keeper_pages.all();
        let own = pages
            .iter()
            .find(|page| fold(&page.name) == wanted)
            .or_else(|| {
                pages.iter().find(|page| {
                    page.all_titles
                        .iter()
                        .chain([&page.title])
                        .any(|title| fold(title) == wanted)
                })
            });
        let (path, text) = match own {
            Some(page) => (page.path.as_str(), page.title.as_str()),
            None => self
                .around
                .directory
                .find_titled(typed, self.language(), self.preference)?,
        };
        Some(Target {
            text: text.to_owned(),
            path: path.to_owned(),
            entity_key: None,
        })
    }

    fn unknown_name(&self, typed: &str, as_entity: Problem) -> Problem {
        let pages = self.around.outline.keeper_pages.all().iter();
        let titles = pages.flat_map(|page| &page.all_titles).map(String::as_str);
        let page_hint =
            lookup::nearest(typed, titles).map(|title| format!("did you mean `{title}`?"));
        Problem {
            help: as_entity.help.or(page_hint),
            ..Problem::new(format!(
                "dead link: nothing on the site is called `{typed}`"
            ))
        }
    }

    /// The page that an address on this page leads to, under the language's folder.
    pub(super) fn page_at(&self, address: &str) -> String {
        if address.is_empty() {
            return self.page_path.to_owned();
        }
        let folder = format!("{}/", self.language());
        let path = join(&format!("{folder}{}", self.page_path), address).unwrap_or_default();
        path.strip_prefix(&folder).unwrap_or_default().to_owned()
    }

    fn language(&self) -> &str {
        &self.around.outline.locale.language.code
    }

    /// A local address as the page must write it. `kind` is "link" or "picture", for the error.
    pub(super) fn resolve(&self, kind: &str, address: &str) -> Result<String, Problem> {
        let (path, suffix) = address.split_at(address.find(['?', '#']).unwrap_or(address.len()));
        if path.is_empty() {
            return Ok(address.to_owned());
        }
        let path = percent_decode_str(path)
            .decode_utf8_lossy()
            .replace('\\', "/");
        let site_root = format!("{}../", way_to_root(self.page_path));
        let in_project = join(self.source, &path);
        let file = in_project
            .as_ref()
            .and_then(|path| self.around.files.get(path));
        if let Some(target) = file.and_then(|file| self.site_path_of(file)) {
            return Ok(format!("{site_root}{target}{suffix}"));
        }

        let own_path = format!("{}/{}", self.language(), self.page_path);
        if let Some(target) = join(&own_path, &path) {
            if self.around.paths.contains(&target) && !path.starts_with('/') {
                return Ok(address.to_owned());
            }
            // A folder, or a path from the top, works on some hosts only and never from disk.
            for target in [target.clone(), format!("{target}/index.html")] {
                let target = target.trim_start_matches('/');
                if self.around.paths.contains(target) {
                    return Ok(format!("{site_root}{target}{suffix}"));
                }
            }
        }
        Err(self.dead(kind, address, in_project.as_deref()))
    }

    /// A picture or other file is published, and a Markdown file stands for the page that shows it.
    fn site_path_of(&self, file: &KeeperFile<'_>) -> Option<String> {
        if !file.is_markdown() {
            return Some(file.publish());
        }
        let path = match file.page_name() {
            Some(name) => {
                let mut pages = self.around.outline.keeper_pages.all().iter();
                &pages.find(|page| page.name == name)?.path
            }
            None => {
                let (game, name) = file.path.strip_prefix("notes/")?.split_once('/')?;
                let (id, _) = name.split_once('.')?;
                &self.entity_called(&format!("{game}/{id}")).ok()?.path
            }
        };
        Some(format!("{}/{path}", self.language()))
    }

    fn dead(&self, kind: &str, address: &str, in_project: Option<&str>) -> Problem {
        let problem = match kind {
            "picture" => Problem::new(format!("missing picture: there is no `{address}`")),
            _ => Problem::new(format!("dead link: `{address}` leads nowhere")),
        };
        let folder = self.source.rsplit_once('/').unwrap_or_default().0;
        let prefix = format!("{folder}/");
        let neighbours = self
            .around
            .files
            .paths()
            .filter_map(|path| path.strip_prefix(&prefix));
        let wanted = in_project.and_then(|path| path.strip_prefix(&prefix));
        match wanted.and_then(|wanted| lookup::nearest(wanted, neighbours)) {
            Some(nearest) if Some(nearest) != wanted => {
                problem.help(format!("did you mean `{nearest}`?"))
            }
            _ => problem.help(format!(
                "looked in {prefix} and beside the page {}",
                self.page_path
            )),
        }
    }
}

/// The path that `relative` names from the file `base`. `None` if it climbs above the top.
fn join(base: &str, relative: &str) -> Option<String> {
    match base.rsplit_once('/') {
        Some((folder, _)) if !relative.starts_with('/') => {
            normalise(&format!("{folder}/{relative}"))
        }
        _ => normalise(relative),
    }
}
