//! A table that is so large that its game compares it by itself, and keeps little of it.

use super::{Both, Comparison, Content, TableDiff, TableFile};
use crate::problem::Result;
use crate::table::Schema;

/// A table that both sides have, and that has not been compared.
pub(super) struct Deferred<'a> {
    pub schema: Schema,
    pub files: Both<Vec<&'a TableFile<'a>>>,
}

impl<'a> Comparison<'a> {
    /// Each side's files of this table, if it was left to the game. The game then gives the table's
    /// counts in its explanation.
    pub(crate) fn deferred_files(&self, table: &str) -> Option<&Both<Vec<&'a TableFile<'a>>>> {
        let deferred = self.deferred.as_ref()?;
        (deferred.schema.name == table).then_some(&deferred.files)
    }

    /// Whether the deferred table can differ while no other table does. Its rows follow from
    /// theirs, but a stored file may have been edited, or written by another release.
    pub(super) fn may_differ_alone(&self) -> bool {
        let sides = self.deferred.iter().flat_map(|table| table.files.as_ref());
        sides
            .flatten()
            .any(|file| !matches!(file.content, Content::Computed(_)))
    }

    /// Compares the deferred table like any other, for when the game has no quicker way.
    pub(crate) fn compare_deferred(&self) -> Result<TableDiff> {
        let Deferred { schema, files } = self.deferred.as_ref().expect("a table was deferred");
        let mut table = TableDiff::new(schema, &files.old, &files.new)?;
        table.retain(|row| {
            let is_unpaired = row.both().is_none();
            let mut ids = row.latest.key();
            !ids.any(|id| self.is_hidden(id) || (is_unpaired && self.is_skipped(id)))
        });
        Ok(table)
    }

    /// Whether the report leaves this entity out.
    pub(crate) fn is_hidden(&self, id: &str) -> bool {
        self.hidden.iter().any(|hidden| hidden == id)
    }

    /// Whether `--keep-going` left this entity out of either side.
    pub(crate) fn is_skipped(&self, id: &str) -> bool {
        self.skipped.contains(&id)
    }
}
