//! What the overview says of each table, and the page of formulas.

use minijinja::{Value, context};
use serde::Serialize;

use super::content::Link;
use super::layout::TableLayout;
use super::table::listed_fields;
use super::wiki::{LinkView, Wiki, as_label};
use crate::games::pack::definition::Over;
use crate::output::file_stem;
use crate::render::view;

/// The overview links to each row of a table that has at most this many.
const MAX_LINKED_ROWS: usize = 24;

#[derive(Serialize)]
pub(super) struct Summary {
    /// As it stands in an address.
    id: String,
    label: String,
    about: Option<String>,
    count: usize,
    path: String,
    compare_path: Option<String>,
    map_path: Option<String>,
    /// Its CSV file, under the language's folder.
    download_path: String,
    has_formulas: bool,
    /// The headings of its list.
    columns: Vec<String>,
    /// Every row of a short table that has row pages.
    rows: Vec<LinkView>,
}

pub(super) fn summary(wiki: &Wiki<'_>, table: &TableLayout) -> Summary {
    Summary {
        id: file_stem(table.name()),
        label: wiki.table_label(table),
        about: table
            .definition()
            .about
            .as_ref()
            .map(|about| wiki.words(about)),
        count: table.table.len(),
        path: table.list_path(),
        compare_path: table.compare_path(),
        map_path: table.map_path(),
        download_path: format!("downloads/{}/{}.csv", wiki.pack.definition.id, table.name()),
        has_formulas: !table.table.plan.formulas.is_empty(),
        columns: listed_fields(table)
            .iter()
            .map(|field| wiki.field_label(table, field))
            .collect(),
        rows: Vec::new(),
    }
}

/// The published tables. Those with row pages come first, since readers come for them.
pub(super) fn summaries(wiki: &Wiki<'_>) -> Vec<Summary> {
    let mut tables: Vec<_> = wiki.layout.published().collect();
    tables.sort_by_key(|table| !table.has_row_pages());
    let mut summaries = Vec::new();
    for table in tables {
        let mut summary = summary(wiki, table);
        if table.table.len() <= MAX_LINKED_ROWS {
            let rows = table.rows_with_pages();
            summary.rows = rows.map(|row| wiki.link(table, &Link::Row(row))).collect();
        }
        summaries.push(summary);
    }
    summaries
}

/// How one table is computed.
#[derive(Serialize)]
struct Recipe<'a> {
    id: String,
    label: String,
    /// `None` for a table that only serves the formulas of others.
    path: Option<String>,
    /// What an `over` table goes through.
    dimensions: Vec<Step<'a>>,
    /// The table's `where`.
    condition: Option<&'a str>,
    formulas: Vec<Step<'a>>,
}

/// A column or a dimension, and where its values come from.
#[derive(Serialize)]
struct Step<'a> {
    /// As formulas call it.
    name: &'a str,
    label: String,
    text: String,
}

pub(super) fn formulas(wiki: &Wiki<'_>) -> Value {
    let mut recipes = Vec::new();
    for table in &wiki.layout.tables {
        let plan = &table.table.plan;
        let mut recipe = Recipe {
            id: file_stem(table.name()),
            label: wiki.table_label(table),
            path: table.definition().is_published().then(|| table.list_path()),
            dimensions: Vec::new(),
            condition: table.definition().filter.as_deref(),
            formulas: Vec::new(),
        };
        for dimension in &plan.dimensions {
            let text = describe(wiki, &dimension.over);
            recipe
                .dimensions
                .push(step(wiki, table, &dimension.name, text));
        }
        for formula in &plan.formulas {
            if let Some(column) = &formula.column {
                let text = formula.text.trim().to_owned();
                recipe.formulas.push(step(wiki, table, column, text));
            }
        }
        if !plan.formulas.is_empty() {
            recipes.push(recipe);
        }
    }
    context! { recipes => view(&recipes), script => wiki.pack.script.text.trim() }
}

fn step<'a>(wiki: &Wiki<'_>, table: &TableLayout, name: &'a str, text: String) -> Step<'a> {
    let label = table.definition().labels.of_column(name);
    let label = label.map_or_else(|| as_label(name), |label| wiki.words(label));
    Step { name, label, text }
}

/// What a dimension goes through: a table, `1, 2, … 20`, or a list.
fn describe(wiki: &Wiki<'_>, over: &Over) -> String {
    match *over {
        Over::Table(ref name) => {
            let table = wiki.layout.tables.iter().find(|table| table.name() == name);
            table.map_or_else(|| name.clone(), |table| wiki.table_label(table))
        }
        Over::Range { first, step, count } => {
            let mut parts = Vec::new();
            for index in 0..count.min(3) {
                parts.push((first + step * index as i64).to_string());
            }
            if count > 3 {
                parts.push(format!("… {}", first + step * (count as i64 - 1)));
            }
            parts.join(", ")
        }
        Over::List(ref items) => {
            let parts: Vec<String> = items.iter().map(ToString::to_string).collect();
            parts.join(", ")
        }
    }
}
