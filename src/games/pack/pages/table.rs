//! The pages about a whole table: its list, its comparison and its heat map.

use std::collections::{BTreeMap, HashSet};

use minijinja::{Value, context};
use serde::Serialize;

use super::content::{Content, Link, Places};
use super::data::is_about;
use super::field::{Field, Role};
use super::layout::TableLayout;
use super::overview::summary;
use super::wiki::{CellView, Heading, OUTCOMES, Wiki};
use crate::lookup::fold;
use crate::render::view;

/// A list offers menus for this many fields, each with at most this many values.
const MAX_MENUS: usize = 4;
const MAX_MENU_VALUES: usize = 40;
/// A shorter list is read at a glance, and needs no menu.
const MIN_ROWS_FOR_MENUS: usize = 8;
/// This many rows of a very large table are enough to tell whether a field has few values.
const MAX_SAMPLED_ROWS: usize = 20_000;

/// Rows of a table, written out for a page.
#[derive(Serialize)]
pub(super) struct Grid {
    headings: Vec<Heading>,
    rows: Vec<GridRow>,
}

#[derive(Serialize)]
struct GridRow {
    /// What a link to this row of the list ends with, if the row has a title.
    anchor: Option<String>,
    /// Its id and its names in every language, for the filter.
    words: String,
    cells: Vec<CellView>,
}

impl Grid {
    pub(super) fn new(
        wiki: &Wiki<'_>,
        table: &TableLayout,
        fields: &[&Field],
        rows: &[usize],
    ) -> Self {
        let has_title = table.fields_with(Role::Title).next().is_some();
        let mut grid = Self {
            headings: fields
                .iter()
                .map(|field| wiki.heading(table, field))
                .collect(),
            rows: Vec::new(),
        };
        for &row in rows {
            let mut words = Vec::new();
            if has_title {
                words = wiki.all_names(table, row);
                words.push(table.id(row));
            }
            grid.rows.push(GridRow {
                anchor: has_title.then(|| format!("row-{}", table.row_stems()[row])),
                words: words.join(" "),
                cells: fields
                    .iter()
                    .map(|field| wiki.cell(table, field, row))
                    .collect(),
            });
        }
        grid
    }
}

pub(super) fn listed_fields(table: &TableLayout) -> Vec<&Field> {
    table
        .compact_fields()
        .filter(|field| table.is_listed(field))
        .collect()
}

pub(super) fn list(wiki: &Wiki<'_>, table: &TableLayout) -> Value {
    let fields = listed_fields(table);
    let mut rows: Vec<usize> = table.parts.first().cloned().unwrap_or_default().collect();
    if table.has_row_pages() {
        let names = wiki.names(table);
        rows.sort_by_cached_key(|&row| sort_key(&names[row]));
    }
    rows.truncate(table.page_rows());
    let mut grid = Grid::new(wiki, table, &fields, &rows);
    let mut menus = 0;
    for (field, heading) in fields.iter().zip(&mut grid.headings) {
        heading.has_menu = menus < MAX_MENUS && has_few_values(wiki, table, field);
        menus += usize::from(heading.has_menu);
    }
    let data = (!table.is_small()).then(|| ScriptData::new(wiki, &[table]));
    context! { table => view(&summary(wiki, table)), grid => view(&grid), data => view(&data) }
}

/// A name with its numbers padded, so that "Level 9" sorts before "Level 10".
fn sort_key(name: &str) -> String {
    let letters: Vec<char> = fold(name).chars().collect();
    let mut key = String::new();
    for run in letters.chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit()) {
        let text: String = run.iter().collect();
        if run[0].is_ascii_digit() {
            key += &format!("{text:0>20}");
        } else {
            key += &text;
        }
    }
    key
}

/// Whether a field sorts the rows into a few groups, as a faction does.
fn has_few_values(wiki: &Wiki<'_>, table: &TableLayout, field: &Field) -> bool {
    let rows = table.table.len().min(MAX_SAMPLED_ROWS);
    if rows < MIN_ROWS_FOR_MENUS || field.is_bulky || table.is_numeric(field) {
        return false;
    }
    let mut values = HashSet::new();
    for row in 0..rows {
        let cell = wiki.cell(table, field, row);
        values.extend(cell.key);
        values.extend(cell.links.into_iter().map(|link| link.key));
        if values.len() > MAX_MENU_VALUES.min(rows / 2) {
            return false;
        }
    }
    values.len() > 1
}

/// The comparison also shows what the computed tables say of the chosen rows.
pub(super) fn compare(wiki: &Wiki<'_>, table: &TableLayout) -> Value {
    let mut tables = vec![table];
    tables.extend(
        wiki.layout
            .published()
            .filter(|other| is_about(other, table)),
    );
    let data = ScriptData::new(wiki, &tables);
    context! { table => view(&summary(wiki, table)), data => view(&data) }
}

pub(super) fn heat_map(wiki: &Wiki<'_>, table: &TableLayout) -> Value {
    let data = ScriptData::new(wiki, &[table]);
    context! { table => view(&summary(wiki, table)), data => view(&data) }
}

/// What a script needs to show the data files in this language. `table-data.js` has its type.
#[derive(Serialize)]
struct ScriptData<'w> {
    /// The page's own table first.
    tables: Vec<ScriptTable>,
    /// The rows that their fields link to, by the index of their table.
    targets: BTreeMap<String, Target<'w>>,
}

#[derive(Serialize)]
struct ScriptTable {
    name: String,
    label: String,
    fields: Vec<ScriptField>,
    /// What readers call the words of its cells.
    words: BTreeMap<String, String>,
    parts: Vec<Part>,
    page_rows: usize,
}

#[derive(Serialize)]
struct ScriptField {
    #[serde(flatten)]
    heading: Heading,
    places: Places,
    /// Its entry in `targets`.
    target: Option<String>,
    is_listed: bool,
}

#[derive(Serialize)]
struct Part {
    /// From the top of the site.
    path: String,
    /// The first and the last value of its first key.
    label: String,
    /// If the first key links to a table, the position there of the last row that this part names.
    last_link: Option<usize>,
}

#[derive(Serialize)]
struct Target<'w> {
    /// A link's path, with `{}` for the row's stem.
    pattern: Option<String>,
    stems: &'w [String],
    names: &'w [String],
    /// The page that compares its rows.
    compare: Option<String>,
}

impl<'w> ScriptData<'w> {
    fn new(wiki: &'w Wiki<'_>, tables: &[&TableLayout]) -> Self {
        let mut targets = BTreeMap::new();
        for field in tables.iter().flat_map(|table| table.compact_fields()) {
            if let Some(index) = field.target {
                let table = &wiki.layout.tables[index];
                let target = Target {
                    pattern: table.link_pattern(),
                    stems: table.row_stems(),
                    names: wiki.names(table),
                    compare: table.compare_path(),
                };
                targets.insert(index.to_string(), target);
            }
        }
        let tables = tables
            .iter()
            .map(|table| script_table(wiki, table))
            .collect();
        Self { tables, targets }
    }
}

fn script_table(wiki: &Wiki<'_>, table: &TableLayout) -> ScriptTable {
    let mut fields = Vec::new();
    for field in table.compact_fields() {
        fields.push(ScriptField {
            heading: wiki.heading(table, field),
            places: table.places(field),
            target: field.target.map(|index| index.to_string()),
            is_listed: table.is_listed(field),
        });
    }
    let mut words = BTreeMap::new();
    if table.fields_with(Role::Verdict).next().is_some() {
        for word in OUTCOMES {
            words.insert(word.to_owned(), wiki.word(table, Role::Verdict, word));
        }
    }
    for (word, translations) in &table.definition().words {
        words.insert(word.clone(), wiki.words(translations));
    }
    ScriptTable {
        name: table.name().to_owned(),
        label: wiki.table_label(table),
        fields,
        words,
        parts: (0..table.parts.len())
            .map(|index| part(wiki, table, index))
            .collect(),
        page_rows: table.page_rows(),
    }
}

fn part(wiki: &Wiki<'_>, table: &TableLayout, index: usize) -> Part {
    let rows = &table.parts[index];
    let key = table
        .fields_with(Role::Key)
        .next()
        .unwrap_or(&table.fields[0]);
    let mut ends = Vec::new();
    for row in [rows.start, rows.end - 1] {
        let cell = wiki.cell(table, key, row);
        ends.push(
            cell.links
                .into_iter()
                .next()
                .map_or(cell.text, |link| link.text),
        );
    }
    ends.dedup();
    let last_link = match wiki.layout.content(table, key, rows.end - 1) {
        Content::Links(links) => match links[..] {
            [Link::Row(row)] => Some(row),
            _ => None,
        },
        _ => None,
    };
    Part {
        path: table.data_path(index),
        label: ends.join(" – "),
        last_link,
    }
}
