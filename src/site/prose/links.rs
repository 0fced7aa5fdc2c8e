//! Where the links and pictures in the keeper's Markdown lead.
//!
//! A relative address is first tried from the Markdown file, as an editor's preview would try it.
//! Then it is tried from the published page, which is how a note reaches `../compare.html`.

use percent_encoding::percent_decode_str;

use super::files::{KeeperFile, KeeperFiles};
use crate::lookup;
use crate::problem::Problem;
use crate::scope::Scope;
use crate::site::directory::Directory;
use crate::site::way_to_root;

const WEB_SCHEMES: [&str; 3] = ["http", "https", "mailto"];

/// Resolves addresses for one Markdown file on one page.
pub struct Links<'a> {
    pub files: &'a KeeperFiles<'a>,
    pub directory: &'a Directory<'a>,
    /// The Markdown file's path within the project.
    pub source: &'a str,
    pub language: &'a str,
    /// Under the language's folder.
    pub page_path: &'a str,
    /// The rule set that the text speaks of, where it is known.
    pub scope: Option<&'a Scope>,
}

/// What an address names.
#[derive(PartialEq)]
pub enum Destination {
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
    pub fn of(address: &str) -> Self {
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
    /// A local address as the page must write it. `kind` is "link" or "picture", for the error.
    pub fn resolve(&self, kind: &str, address: &str) -> Result<String, Problem> {
        let (path, suffix) = address.split_at(address.find(['?', '#']).unwrap_or(address.len()));
        if path.is_empty() {
            return Ok(address.to_owned());
        }
        let path = percent_decode_str(path)
            .decode_utf8_lossy()
            .replace('\\', "/");
        let site_root = format!("{}../", way_to_root(self.page_path));
        let in_project = join(self.source, &path);
        let file = in_project.as_ref().and_then(|path| self.files.get(path));
        if let Some(target) = file.and_then(|file| self.site_path_of(file)) {
            return Ok(format!("{site_root}{target}{suffix}"));
        }

        let own_path = format!("{}/{}", self.language, self.page_path);
        if let Some(target) = join(&own_path, &path) {
            if self.directory.has_file(&target) && !path.starts_with('/') {
                return Ok(address.to_owned());
            }
            // A folder, or a path from the top, works on some hosts only and never from disk.
            for target in [target.clone(), format!("{target}/index.html")] {
                let target = target.trim_start_matches('/');
                if self.directory.has_file(target) {
                    return Ok(format!("{site_root}{target}{suffix}"));
                }
            }
        }
        Err(self.dead(kind, address, in_project.as_deref()))
    }

    /// A picture or other file is published, and a note stands for its entity's page.
    fn site_path_of(&self, file: &KeeperFile<'_>) -> Option<String> {
        if !file.is_markdown() {
            return Some(file.publish());
        }
        let (game, name) = file.path.strip_prefix("notes/")?.split_once('/')?;
        let pages: Vec<_> = self
            .directory
            .entities
            .iter()
            .filter(|entity| entity.scope.game == game)
            .filter(|entity| name.starts_with(&format!("{}.", entity.id.to_lowercase())))
            .collect();
        let in_scope = pages
            .iter()
            .find(|entity| Some(&entity.scope) == self.scope);
        Some(format!(
            "{}/{}",
            self.language,
            in_scope.or(pages.first())?.path
        ))
    }

    fn dead(&self, kind: &str, address: &str, in_project: Option<&str>) -> Problem {
        let problem = match kind {
            "picture" => Problem::new(format!("missing picture: there is no `{address}`")),
            _ => Problem::new(format!("dead link: `{address}` leads nowhere")),
        };
        let folder = self.source.rsplit_once('/').unwrap_or_default().0;
        let prefix = format!("{folder}/");
        let neighbours = self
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
    let mut parts: Vec<&str> = base.split('/').collect();
    parts.pop();
    if relative.starts_with('/') {
        parts.clear();
    }
    for part in relative.split('/') {
        match part {
            "" | "." => {}
            ".." => {
                parts.pop()?;
            }
            _ => parts.push(part),
        }
    }
    Some(parts.join("/"))
}
