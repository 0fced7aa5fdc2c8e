//! A keeper's notes and pictures: `notes/GAME/ID.md`, `ID.LANGUAGE.md` and `ID.png`.

use std::collections::BTreeMap;

use pulldown_cmark::{Event, HeadingLevel, Options, Parser, Tag, TagEnd};

use crate::input::SourceFile;
use crate::output::{OutputFile, file_stem};
use crate::problem::Problem;
use crate::project::Project;

const PICTURE_EXTENSIONS: [&str; 6] = ["png", "jpg", "jpeg", "webp", "gif", "avif"];

/// Files by their lower-case path under `notes/`.
pub struct Notes<'a>(BTreeMap<String, &'a SourceFile>);

impl<'a> Notes<'a> {
    pub fn of(project: &'a Project) -> Self {
        Self(
            project
                .site_files("notes")
                .map(|(path, file)| (path.to_lowercase(), file))
                .collect(),
        )
    }

    /// The entity's note as HTML. `site_root` leads from its page to the top of the site.
    pub fn html(
        &self,
        game: &str,
        id: &str,
        language: &str,
        site_root: &str,
    ) -> Result<Option<String>, Problem> {
        let file = self
            .0
            .get(&format!("{game}/{id}.{language}.md"))
            .or_else(|| self.0.get(&format!("{game}/{id}.md")));
        let picture = |name: &str| {
            self.published(&format!("{game}/{}", name.to_lowercase()))
                .map(|path| format!("{site_root}{path}"))
        };
        file.map(|file| Ok(to_html(&file.text()?, picture)))
            .transpose()
    }

    /// The path of the entity's picture within the site.
    pub fn picture(&self, game: &str, id: &str) -> Option<String> {
        PICTURE_EXTENSIONS
            .iter()
            .find_map(|extension| self.published(&format!("{game}/{id}.{extension}")))
    }

    pub fn picture_files(&self) -> impl Iterator<Item = OutputFile<'a>> {
        self.0.iter().filter_map(|(path, &file)| {
            Some(OutputFile::whole(
                self.published(path)?,
                &file.shown,
                || file.bytes(),
            ))
        })
    }

    /// The notes whose name is no entity's, which would otherwise never show.
    pub fn strays(
        &self,
        is_entity: impl Fn(&str, &str) -> bool,
    ) -> impl Iterator<Item = &'a SourceFile> {
        let is_stray = move |path: &str| {
            let Some((game, stem)) = path
                .strip_suffix(".md")
                .and_then(|path| path.split_once('/'))
            else {
                return false;
            };
            !is_entity(game, stem)
                && !stem
                    .rsplit_once('.')
                    .is_some_and(|(id, _language)| is_entity(game, id))
        };
        self.0
            .iter()
            .filter(move |(path, _)| is_stray(path))
            .map(|(_, &file)| file)
    }

    fn published(&self, path: &str) -> Option<String> {
        let (stem, extension) = path.rsplit_once('.').filter(|(_, extension)| {
            self.0.contains_key(path) && PICTURE_EXTENSIONS.contains(extension)
        })?;
        Some(format!(
            "pictures/{}.{extension}",
            stem.split('/').map(file_stem).collect::<Vec<_>>().join("/")
        ))
    }
}

/// Raw HTML stays text, headings go below the page's own, and a picture beside the note is linked.
fn to_html(markdown: &str, picture: impl Fn(&str) -> Option<String>) -> String {
    let lower = |level: HeadingLevel| {
        HeadingLevel::try_from(level as usize + 2).unwrap_or(HeadingLevel::H6)
    };
    let events = Parser::new_ext(
        markdown,
        Options::ENABLE_TABLES | Options::ENABLE_STRIKETHROUGH,
    )
    .map(|mut event| {
        match &mut event {
            Event::Html(text) | Event::InlineHtml(text) => return Event::Text(text.clone()),
            Event::Start(Tag::Heading { level, .. }) | Event::End(TagEnd::Heading(level)) => {
                *level = lower(*level)
            }
            Event::Start(Tag::Image { dest_url, .. }) => {
                *dest_url = picture(dest_url).map_or_else(|| dest_url.clone(), Into::into)
            }
            Event::Start(Tag::Link { dest_url, .. }) if has_unknown_scheme(dest_url) => {
                *dest_url = "#".into()
            }
            _ => {}
        }
        event
    });
    let mut html = String::new();
    pulldown_cmark::html::push_html(&mut html, events);
    html
}

fn has_unknown_scheme(address: &str) -> bool {
    let scheme = address
        .split_once(':')
        .map(|(scheme, _)| scheme.to_lowercase())
        .filter(|scheme| !scheme.contains(['/', '?', '#']));
    scheme.is_some_and(|scheme| !["http", "https", "mailto"].contains(&scheme.as_str()))
}

#[cfg(test)]
mod tests {
    use super::to_html;

    #[test]
    fn a_note_holds_no_script_and_finds_its_pictures() {
        let html = to_html(
            "# Tip\n*a* <b>x</b> [y](javascript:z) ![m](map.png)",
            |name| Some(format!("../pictures/{name}")),
        );
        assert_eq!(
            html,
            "<h3>Tip</h3>\n<p><em>a</em> &lt;b&gt;x&lt;/b&gt; <a href=\"#\">y</a> <img src=\"../pictures/map.png\" alt=\"m\" /></p>\n"
        );
    }
}
