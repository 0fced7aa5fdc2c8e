//! Lets a game take out of a comparison what one side cannot know, so that it counts as no change.

use std::collections::BTreeSet;

use super::{Both, Comparison, Phrase, RowChange, Rows, TableDiff, TableFile};
use crate::problem::Result;

impl Comparison<'_> {
    /// Adds a sentence to the report's notes, unless it is there already.
    pub(crate) fn note(&mut self, note: Phrase) {
        self.notes.push(note);
    }

    /// The names of the tables that either side has.
    pub(crate) fn table_names(&self) -> Vec<String> {
        let compared = self.compared_tables();
        let all = compared.chain(self.one_sided.iter().map(|table| table.schema));
        all.map(|schema| schema.name.clone()).collect()
    }

    /// Leaves a table out, whether both sides have it or only one.
    pub(crate) fn ignore_table(&mut self, name: &str) {
        self.tables.retain(|table| table.schema.name != name);
        self.one_sided.retain(|table| table.schema.name != name);
    }

    /// Leaves out the changed rows of a table that pass `test`.
    pub(crate) fn ignore_rows(&mut self, name: &str, test: impl Fn(RowChange<'_>) -> bool) {
        for table in &mut self.tables {
            if table.schema.name == name {
                table.retain(|row| !test(row));
            }
        }
    }

    /// Leaves out some columns, in the rows whose key starts with one of `ids`.
    ///
    /// The table is compared again with those cells empty, so call this before `ignore_rows`.
    pub(crate) fn ignore_cells(
        &mut self,
        name: &str,
        ids: &BTreeSet<String>,
        columns: &[&str],
    ) -> Result<()> {
        let Both {
            old: Some(old),
            new: Some(new),
        } = self.whole(name)?
        else {
            return Ok(());
        };
        let Both {
            old: Some(old),
            new: Some(new),
        } = (Both { old, new }).map(|rows| with_empty_cells(&rows, ids, columns))
        else {
            return Ok(());
        };
        for table in &mut self.tables {
            if table.schema.name == name {
                let old = TableFile::loose(&table.schema, name.to_owned(), &old);
                let new = TableFile::loose(&table.schema, name.to_owned(), &new);
                let narrowed = TableDiff::new(&table.schema, &[&old], &[&new])?;
                *table = narrowed;
            }
        }
        Ok(())
    }
}

/// The rows as CSV text, or `None` if there are none.
fn with_empty_cells(rows: &Rows, ids: &BTreeSet<String>, columns: &[&str]) -> Option<String> {
    let mut writer = csv::Writer::from_writer(Vec::new());
    let header = rows.iter().next()?.cells().map(|(column, _)| column);
    writer.write_record(header).ok()?;
    for row in rows.iter() {
        let is_named = row.key().next().is_some_and(|id| ids.contains(id));
        let mut cells = Vec::new();
        for (column, cell) in row.cells() {
            let is_ignored = is_named && columns.contains(&column);
            cells.push(if is_ignored { "" } else { cell });
        }
        writer.write_record(cells).ok()?;
    }
    String::from_utf8(writer.into_inner().ok()?).ok()
}
