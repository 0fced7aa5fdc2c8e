//! The data files that the scripts load. Every language shares them.

use std::collections::HashMap;
use std::ops::Range;

use serde::Serialize;

use super::content::{Content, round};
use super::field::{Field, Role};
use super::layout::{Layout, TableLayout};
use crate::games::pack::Pack;
use crate::output::OutputFile;
use crate::render::script;

/// One field of some rows. Most columns repeat a few values, so each is written once.
#[derive(Serialize)]
struct Column {
    values: Vec<Content>,
    /// For each row, the position of its value.
    codes: Vec<usize>,
}

pub(crate) fn files(pack: &Pack) -> Vec<OutputFile<'_>> {
    let layout = pack.layout();
    let mut files = Vec::new();
    for table in layout.published().filter(|table| is_loaded(layout, table)) {
        for (index, rows) in table.parts.iter().enumerate() {
            let path = table.data_path(index);
            let source = format!("the table `{}`", table.name());
            files.push(OutputFile::whole(path.clone(), source, move || {
                let fields = table.compact_fields();
                let columns = fields.map(|field| column(layout, table, field, rows.clone()));
                Ok(script(&path, &columns.collect::<Vec<_>>()))
            }));
        }
    }
    files
}

/// Whether any script reads a table.
fn is_loaded(layout: &Layout, table: &TableLayout) -> bool {
    !table.is_small()
        || table.compare_path().is_some()
        || table.map_path().is_some()
        || layout.tables.iter().any(|other| is_about(table, other))
}

/// Whether a table's key starts with a row of `other`, so that a comparison of such rows shows it.
pub(super) fn is_about(table: &TableLayout, other: &TableLayout) -> bool {
    let first_key = table.fields_with(Role::Key).next();
    other.compare_path().is_some() && first_key.is_some_and(|key| key.target == Some(other.index))
}

fn column(layout: &Layout, table: &TableLayout, field: &Field, rows: Range<usize>) -> Column {
    let mut column = Column {
        values: Vec::new(),
        codes: Vec::new(),
    };
    let mut codes = HashMap::new();
    for row in rows {
        let mut content = layout.content(table, field, row);
        if let Content::Number(number) = &mut content {
            *number = round(*number, table.places(field).count);
        }
        let json = serde_json::to_string(&content).unwrap_or_default();
        let code = *codes.entry(json).or_insert(column.values.len());
        if code == column.values.len() {
            column.values.push(content);
        }
        column.codes.push(code);
    }
    column
}
