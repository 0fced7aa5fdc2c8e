//! A pack's pages. They need no template of the pack's own.
//!
//! | Path under `ID/` | Page |
//! |---|---|
//! | `index.html`, `formulas.html` | The overview, and how each table is computed |
//! | `TABLE.html` | A table's list |
//! | `TABLE/ROW.html` | A row of a table that has `name` |
//! | `TABLE.compare.html` | Two to four of those rows side by side |
//! | `TABLE.map.html` | The heat map of a table that has `verdict` |
//!
//! [`layout`] works out, once, what each table shows and what it links to. [`wiki`] words that in a
//! language. A small table is written into its page whole. A large one has only its first rows
//! there, and scripts load the rest from the files of [`data`].

mod content;
mod data;
mod field;
mod layout;
mod messages;
mod overview;
mod row;
mod table;
mod wiki;

use std::sync::Arc;

pub(super) use data::files as data_files;
pub(super) use layout::{Layout, shared_ids};
pub(super) use messages::templates;
use minijinja::value::merge_maps;
use minijinja::{Value, context};

use super::Pack;
use crate::game::{Locale, Page, SearchEntry};
use crate::input::SourceFile;
use crate::render::view;
use crate::scope::Scope;
use wiki::Wiki;

/// The template `menu.html`, with which the combat engine's menu links to the pack's own tables.
pub(super) fn combat_menu(pack: &Pack) -> SourceFile {
    let id = &pack.definition.id;
    let mut text = String::new();
    for table in pack.layout().published() {
        // A table's name has only letters, digits, `_` and `-`, so it needs no escaping.
        let name = table.name();
        let key = format!("\"{id}-table-{name}\"");
        let label = format!(
            "t({key}) if has_message({key}) else \"{}\"",
            wiki::as_label(name)
        );
        text += &format!(
            "<a href=\"{{{{ root }}}}{}\">{{{{ {label} }}}}</a>\n",
            table.list_path()
        );
    }
    text += &format!(
        "<a href=\"{{{{ root }}}}{id}/formulas.html\">{{{{ t(\"pack-page-formulas\") }}}}</a>\n"
    );
    let shown = pack.definition.document.file.clone();
    SourceFile::of_bytes(format!("{id}/menu.html"), shown, text.into_bytes().into())
}

pub(super) fn all<'a>(pack: &'a Pack, locale: &Locale<'a>) -> Vec<Page<'a>> {
    let wiki = Arc::new(Wiki::new(pack, locale));
    let id = &pack.definition.id;
    let mut pages = vec![
        page(&wiki, format!("{id}/index.html"), "index", |_| context! {}),
        page(
            &wiki,
            format!("{id}/formulas.html"),
            "formulas",
            overview::formulas,
        ),
    ];
    for table in pack.layout().published() {
        let list = page(&wiki, table.list_path(), "table", |wiki| {
            table::list(wiki, table)
        });
        // Search finds a row by its name. The text of a list would only add thousands of numbers.
        pages.push(list.without_text_search());
        if let Some(path) = table.compare_path() {
            let compare = page(&wiki, path, "table-compare", |wiki| {
                table::compare(wiki, table)
            });
            pages.push(compare.without_text_search());
        }
        if let Some(path) = table.map_path() {
            let map = page(&wiki, path, "table-map", |wiki| {
                table::heat_map(wiki, table)
            });
            pages.push(map.without_text_search());
        }
        for row in table.rows_with_pages() {
            let row_id = pack.layout().entity_id(table, row);
            let source = format!("the row `{row_id}` of the table `{}`", table.name());
            let path = table.row_path(row);
            let page = page(&wiki, path, "row", move |wiki| {
                row::variables(wiki, table, row)
            });
            pages.push(page.about(&Scope::of_game(id), &row_id, &source));
        }
    }
    pages
}

/// A page of the template `ID/TEMPLATE.html`. Beside its own variables it sees `tables`.
fn page<'a>(
    wiki: &Arc<Wiki<'a>>,
    path: String,
    template: &str,
    variables: impl Fn(&Wiki<'a>) -> Value + Send + Sync + 'a,
) -> Page<'a> {
    let wiki = Arc::clone(wiki);
    let template = format!("{}/{template}.html", wiki.pack.definition.id);
    Page::new(path, template, move || {
        let tables = wiki
            .summaries
            .get_or_init(|| view(&overview::summaries(&wiki)));
        merge_maps([context! { tables => tables.clone() }, variables(&wiki)])
    })
}

pub(super) fn search_entries(pack: &Pack, locale: &Locale<'_>) -> Vec<SearchEntry> {
    let wiki = Wiki::new(pack, locale);
    let game = locale
        .language
        .text(&format!("{}-title", pack.definition.id));
    let mut entries = Vec::new();
    for table in pack.layout().published() {
        let label = wiki.table_label(table);
        let mut words = vec![table.name().to_owned()];
        words.extend(
            table
                .fields
                .iter()
                .map(|field| wiki.field_label(table, field)),
        );
        entries.push(SearchEntry {
            title: label.clone(),
            detail: game.clone(),
            path: table.list_path(),
            words: words.join(" "),
        });
        let tools = [
            (table.compare_path(), "pack-page-compare-title"),
            (table.map_path(), "pack-page-map-title"),
        ];
        for (path, message) in tools {
            if let Some(path) = path {
                entries.push(SearchEntry {
                    title: locale
                        .language
                        .format(message, &[("table", label.as_str().into())]),
                    detail: game.clone(),
                    path,
                    words: String::new(),
                });
            }
        }
        for row in table.rows_with_pages() {
            entries.push(SearchEntry {
                title: wiki.own_name(table, row),
                detail: format!("{game} · {label} · {}", table.id(row)),
                path: table.row_path(row),
                words: wiki.all_names(table, row).join(" "),
            });
        }
    }
    entries
}
