//! The search index of one language.
//!
//! A game names its entities, and they are also found by the text of their notes. Every other page
//! is rendered and read back, so that search finds whatever a reader can see on it.

use std::collections::HashMap;

use serde::Serialize;

use super::edition::Edition;
use super::{SitePage, views};
use crate::game::SearchEntry;
use crate::problem::Problem;
use crate::scope::Scope;

/// How much of a generated page's text is indexed. What lies beyond is a long table.
const MAX_PAGE_BYTES: usize = 24_000;
const MAX_SUMMARY_CHARS: usize = 200;
/// Elements whose content is no text for a reader.
const SKIPPED_ELEMENTS: [&str; 7] = [
    "aside", "script", "style", "svg", "select", "noscript", "nav",
];
/// Elements that can stand in the middle of a word or before a full stop.
const INLINE_ELEMENTS: [&str; 8] = ["a", "b", "i", "em", "strong", "code", "del", "data"];
/// A search result can lead to one of these, if it has an id.
const SECTION_ELEMENTS: [&str; 3] = ["h2", "h3", "section"];

/// One result. `SearchEntry` in `assets/frame.js` describes the fields.
#[derive(Serialize)]
pub(super) struct IndexEntry {
    #[serde(flatten)]
    entry: SearchEntry,
    #[serde(skip_serializing_if = "Option::is_none")]
    scope: Option<Scope>,
    #[serde(skip_serializing_if = "Option::is_none")]
    picture: Option<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    sections: Vec<Section>,
}

#[derive(Debug, Default, PartialEq, Serialize)]
struct Section {
    /// The id of the element that it starts at. Empty at the top of the page.
    anchor: String,
    text: String,
}

pub(super) fn index(edition: &Edition<'_>) -> Result<Vec<IndexEntry>, Problem> {
    let mut entries = Vec::new();
    for loaded in &edition.project.games {
        entries.extend(loaded.data.search_entries(&edition.locale));
    }
    entries.extend(edition.history.search_entries());

    let mut texts = HashMap::new();
    let mut pictures = HashMap::new();
    for site_page in &edition.pages {
        let page = &site_page.page;
        if let Some(picture) = &page.picture {
            pictures.insert(&page.path, picture);
        }
        if let Some(note) = edition.prose.notes.get(&page.path) {
            texts.insert(&page.path, sections(&note.html, "note", usize::MAX));
        } else if let Some(article) = edition.prose.articles.get(&page.path) {
            let language = &edition.locale.language;
            entries.push(SearchEntry {
                title: article
                    .title
                    .clone()
                    .unwrap_or_else(|| language.text("home-title")),
                detail: language.text("prose-pages"),
                path: page.path.clone(),
                words: String::new(),
            });
            texts.insert(&page.path, sections(&article.html, "", usize::MAX));
        } else if page.entity.is_none() && page.has_text_search {
            let html = edition.render(site_page)?;
            if !entries.iter().any(|entry| entry.path == page.path) {
                entries.extend(entry_of_page(edition, site_page, &html));
            }
            let main = content_of(&html, "main").unwrap_or_default();
            texts.insert(&page.path, sections(main, "", MAX_PAGE_BYTES));
        }
    }

    let mut index = Vec::new();
    for entry in entries {
        index.push(IndexEntry {
            scope: edition.rule_set_of(&entry.path),
            picture: pictures.remove(&entry.path).cloned(),
            sections: texts.remove(&entry.path).unwrap_or_default(),
            entry,
        });
    }
    Ok(index)
}

/// A page is called by its heading. `None` if it has none.
fn entry_of_page(
    edition: &Edition<'_>,
    site_page: &SitePage<'_>,
    html: &str,
) -> Option<SearchEntry> {
    let path = &site_page.page.path;
    let game = site_page
        .game
        .map(|loaded| Scope::of_game(loaded.game.id()));
    let scope = edition.rule_set_of(path).or(game);
    let detail = scope.map(|scope| views::scope_title(&scope, &edition.locale.language));
    Some(SearchEntry {
        title: plain_text(content_of(html, "h1")?),
        detail: detail.unwrap_or_default(),
        path: path.clone(),
        words: String::new(),
    })
}

/// What stands between the first `<element>` and its end tag.
fn content_of<'a>(html: &'a str, element: &str) -> Option<&'a str> {
    let (_, from_tag) = html.split_once(&format!("<{element}"))?;
    let (_, from_content) = from_tag.split_once('>')?;
    Some(from_content.split_once(&format!("</{element}>"))?.0)
}

/// The start of a text, for a list of pages or a link preview.
pub(super) fn shorten(text: &str) -> String {
    let Some((limit, _)) = text.char_indices().nth(MAX_SUMMARY_CHARS) else {
        return text.to_owned();
    };
    let end = text[..limit].rfind(' ').unwrap_or(limit);
    format!("{}…", &text[..end])
}

/// The words of a piece of HTML.
pub(super) fn plain_text(html: &str) -> String {
    let texts = sections(html, "", usize::MAX)
        .into_iter()
        .map(|section| section.text);
    texts.collect::<Vec<_>>().join(" ")
}

/// The words of a piece of HTML, split wherever a link can lead.
///
/// This reads only HTML that our templates and Markdown wrote, where `<` and `>` are escaped
/// everywhere but in tags.
fn sections(html: &str, first_anchor: &str, max_bytes: usize) -> Vec<Section> {
    let mut sections = Vec::new();
    let mut current = Section {
        anchor: first_anchor.to_owned(),
        text: String::new(),
    };
    let mut bytes = 0;
    let mut rest = html;
    while !rest.is_empty() && bytes < max_bytes {
        let (text, from_tag) = rest.split_once('<').unwrap_or((rest, ""));
        current
            .text
            .push_str(&quick_xml::escape::unescape(text).unwrap_or(text.into()));
        bytes += text.len();
        let (tag, after_tag) = from_tag.split_once('>').unwrap_or_default();
        rest = after_tag;

        let name = tag.split_whitespace().next().unwrap_or_default();
        let is_figure = name == "td" && tag.contains("class=\"num");
        if SKIPPED_ELEMENTS.contains(&name) || is_figure {
            rest = rest.split_once(&format!("</{name}>")).unwrap_or_default().1;
        }
        if !INLINE_ELEMENTS.contains(&name.trim_start_matches('/')) {
            current.text.push(' ');
        }
        if SECTION_ELEMENTS.contains(&name)
            && let Some((_, from_id)) = tag.split_once(" id=\"")
        {
            sections.push(std::mem::take(&mut current));
            current.anchor = from_id.split('"').next().unwrap_or_default().to_owned();
        }
    }
    sections.push(current);
    for section in &mut sections {
        section.text = section
            .text
            .split_whitespace()
            .collect::<Vec<_>>()
            .join(" ");
    }
    sections.retain(|section| !section.text.is_empty());
    sections
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_page_is_read_as_its_reader_sees_it() {
        let html = "<h1>Salt &amp; <em>fish</em>.</h1><script>let a = 1 < 2;</script>\
            <h2 id=\"stew\">Stew</h2><tr><th>Hot</th><td class=\"num\">12</td><td>yes</td></tr>";
        let found: Vec<String> = sections(html, "", usize::MAX)
            .iter()
            .map(|section| format!("#{} {}", section.anchor, section.text))
            .collect();
        assert_eq!(found, ["# Salt & fish.", "#stew Stew Hot yes"]);
    }
}
