//! The changed rows of one game, which that game is given to explain.

use std::collections::BTreeSet;

use super::deferred::Deferred;
use super::pairing::Pairing;
use super::report::{Section, TableCounts};
use super::side::{Content, Extent, Side, TableFile};
use super::tables::{self, TableDiff};
use super::{
    Better, Both, Change, Entry, Explanation, Name, Phrase, Report, RowChange, Rows, Status,
};
use crate::problem::{Result, gather};
use crate::scope::Scope;
use crate::table::{Kind, Schema};
use crate::wording::some_of;

/// The changed rows of one game, or of one rule set of it. Tables go by their name: `units`.
pub(crate) struct Comparison<'a> {
    sides: Both<&'a Side<'a>>,
    pub scopes: Both<Scope>,
    pub(super) tables: Vec<TableDiff>,
    pub(super) one_sided: Vec<OneSided<'a>>,
    /// What the game has to say about the comparison itself.
    pub(super) notes: Vec<Phrase>,
    pub(super) deferred: Option<Deferred<'a>>,
    /// The ids that the report leaves out.
    pub(super) hidden: Vec<String>,
    /// The ids that `--keep-going` left out of either side.
    pub(super) skipped: Vec<&'a str>,
}

/// A table that only one side has, though the other is a whole build.
pub(super) struct OneSided<'a> {
    pub schema: &'a Schema,
    is_in_new: bool,
}

impl<'a> Comparison<'a> {
    /// Compares every table that both sides have. What cannot be compared is noted in `report`.
    pub(super) fn new(
        sides: Both<&'a Side<'a>>,
        scopes: Both<Scope>,
        games: &dyn Games,
        pairing: &Pairing<'_>,
        report: &mut Report,
    ) -> Result<Self> {
        let mut comparison = Self {
            sides,
            scopes,
            tables: Vec::new(),
            one_sided: Vec::new(),
            notes: Vec::new(),
            deferred: None,
            hidden: pairing.hidden.iter().map(|&id| id.to_owned()).collect(),
            skipped: Vec::new(),
        };
        let skipped = comparison.skipped_ids();
        if !skipped.is_empty() {
            let what = Phrase::Text(comparison.scopes.new.to_string());
            let ids = Phrase::Text(skipped.join(", "));
            report.notes.push(Phrase::message(
                "diff-note-skipped",
                [("what", what), ("ids", ids)],
            ));
        }

        let are_whole = sides.into_iter().all(|side| side.extent == Extent::Whole);
        let mut outcomes = Vec::new();
        for schema in comparison.schemas() {
            if schema.is_slow {
                continue;
            }
            let files = comparison.comparable_files(&schema.name);
            if !files.old.is_empty() && !files.new.is_empty() {
                let schema = common_schema(schema, &files.old[0].schema);
                if are_whole && !pairing.cells && games.defers(&schema) {
                    comparison.deferred = Some(Deferred { schema, files });
                } else {
                    outcomes.push(TableDiff::new(&schema, &files.old, &files.new));
                }
                continue;
            }
            let is_in_new = files.old.is_empty();
            if comparison.side_that_lacks(is_in_new).extent == Extent::Whole {
                comparison.one_sided.push(OneSided { schema, is_in_new });
            }
        }
        comparison.tables = gather(outcomes)?;
        if comparison.tables.iter().all(TableDiff::is_empty) {
            comparison.compare_slow_tables()?;
        }
        games.narrow(&mut comparison)?;
        comparison.report_uncompared(report);
        // An entity that was skipped for its errors was neither added nor removed.
        comparison.drop_rows(&skipped, |row| row.both().is_none());
        comparison.drop_rows(pairing.hidden, |_| true);
        comparison.skipped = skipped;
        Ok(comparison)
    }

    fn side_that_lacks(&self, is_in_new: bool) -> &'a Side<'a> {
        if is_in_new {
            self.sides.old
        } else {
            self.sides.new
        }
    }

    fn report_uncompared(&mut self, report: &mut Report) {
        let mut never_written = Vec::new();
        for &OneSided { schema, is_in_new } in &self.one_sided {
            if self.side_that_lacks(is_in_new).is_from_first_release {
                never_written.push(schema.name.clone());
            } else if is_in_new {
                report.note_only_in_new(&schema.path_pattern());
            } else {
                report.note_only_in_old(&schema.path_pattern());
            }
        }
        never_written.extend(self.take_columns_never_written());
        report.note_never_written(never_written);
        for note in self.notes.drain(..) {
            if !report.notes.contains(&note) {
                report.notes.push(note);
            }
        }
    }

    /// A column that one side's release did not write yet is no change in the game.
    fn take_columns_never_written(&mut self) -> Vec<String> {
        let mut names = Vec::new();
        for table in &mut self.tables {
            let mut columns = Vec::new();
            if self.sides.old.is_from_first_release {
                columns.append(&mut table.added_columns);
            }
            if self.sides.new.is_from_first_release {
                columns.append(&mut table.removed_columns);
            }
            if !columns.is_empty() {
                names.push(format!("{} ({})", table.schema.name, some_of(&columns)));
            }
        }
        names
    }

    /// Compares the slow tables where that is cheap, or is what the user asked for. They can differ
    /// while no other table does, as when two releases built them.
    fn compare_slow_tables(&mut self) -> Result<()> {
        let has_others = !self.tables.is_empty();
        for schema in self.schemas().into_iter().filter(|schema| schema.is_slow) {
            let files = self.comparable_files(&schema.name);
            let mut all = files.old.iter().chain(&files.new);
            let is_stored = !all.any(|file| matches!(file.content, Content::Computed(_)));
            let is_wanted = is_stored || !has_others;
            if is_wanted && !files.old.is_empty() && !files.new.is_empty() {
                self.tables
                    .push(TableDiff::new(schema, &files.old, &files.new)?);
            }
        }
        Ok(())
    }

    pub(crate) fn game(&self) -> &str {
        &self.scopes.new.game
    }

    /// What each side's data has for a shared engine, where the side was read from inputs.
    pub(crate) fn extensions(&self) -> Both<Option<super::Extension<'a>>> {
        self.sides
            .map(|side| side.extensions.get(self.game()).copied())
    }

    /// The entities that `--keep-going` left out of either side.
    fn skipped_ids(&self) -> Vec<&'a str> {
        let mut ids = BTreeSet::new();
        for (side, scope) in self.sides.into_iter().zip(self.scopes.as_ref()) {
            for skipped in side.skipped {
                if skipped.scope == *scope {
                    ids.insert(skipped.id.as_str());
                }
            }
        }
        ids.into_iter().collect()
    }

    /// Each table that either side has, as the new side declares it where it can.
    fn schemas(&self) -> Vec<&'a Schema> {
        let mut schemas: Vec<&Schema> = Vec::new();
        for (side, scope) in [
            (self.sides.new, &self.scopes.new),
            (self.sides.old, &self.scopes.old),
        ] {
            for file in &side.files {
                let is_listed = schemas.iter().any(|known| known.name == file.schema.name);
                if file.path.scope == *scope && !is_listed {
                    schemas.push(&file.schema);
                }
            }
        }
        schemas
    }

    fn files(&self, table: &str) -> Both<Vec<&'a TableFile<'a>>> {
        Both {
            old: self.sides.old.files_of(&self.scopes.old, table),
            new: self.sides.new.files_of(&self.scopes.new, table),
        }
    }

    /// Against a lone file, a split table gives only its part of the same name.
    fn comparable_files(&self, table: &str) -> Both<Vec<&'a TableFile<'a>>> {
        let mut files = self.files(table);
        if self.sides.old.extent == Extent::File {
            keep_same_part(&mut files.new, &files.old);
        }
        if self.sides.new.extent == Extent::File {
            keep_same_part(&mut files.old, &files.new);
        }
        files
    }

    /// Drops the rows that pass `test` and whose key names one of `ids`.
    fn drop_rows(&mut self, ids: &[&str], test: fn(&RowChange<'_>) -> bool) {
        if ids.is_empty() {
            return;
        }
        for table in &mut self.tables {
            table.retain(|row| !(test(&row) && row.latest.key().any(|cell| ids.contains(&cell))));
        }
    }

    fn table(&self, name: &str) -> Option<&TableDiff> {
        self.tables.iter().find(|table| table.schema.name == name)
    }

    /// The tables that both sides have.
    pub(crate) fn compared_tables(&self) -> impl Iterator<Item = &Schema> {
        self.tables.iter().map(|table| &table.schema)
    }

    /// The rows of a table that were added, removed or changed, in the order of their key.
    pub(crate) fn changed<'s>(
        &'s self,
        table: &str,
    ) -> impl Iterator<Item = RowChange<'s>> + use<'s> {
        self.table(table).into_iter().flat_map(TableDiff::rows)
    }

    /// Whether both sides have the table.
    pub(crate) fn covers(&self, table: &str) -> bool {
        self.table(table).is_some()
    }

    /// Whether both sides have the table, with this column.
    pub(crate) fn covers_column(&self, table: &str, column: &str) -> bool {
        self.table(table)
            .is_some_and(|table| table.compares(column))
    }

    /// All of a small table, old and new. A side may lack it.
    pub(crate) fn whole(&self, table: &str) -> Result<Both<Option<Rows>>> {
        let files = self.files(table);
        Ok(Both {
            old: read_whole(&files.old)?,
            new: read_whole(&files.new)?,
        })
    }

    /// An entry for each changed row, which is all that can be said without knowing the game.
    pub(crate) fn explain_by_cell(&self) -> Explanation {
        let mut explanation = Explanation::default();
        for schema in self.compared_tables() {
            explanation
                .entries
                .extend(self.entries_by_cell(&schema.name));
        }
        explanation
    }

    /// A column is called by the message `GAME-patch-COLUMN`, if there is one.
    pub(crate) fn entries_by_cell(&self, table: &str) -> Vec<Entry> {
        let prefix = format!("{}-patch", self.game());
        let mut entries = Vec::new();
        for row in self.changed(table) {
            let key: Vec<&str> = row.latest.key().collect();
            let id = key.join(", ");
            let mut entry = Entry::new(
                table,
                Name::new(&id, row.latest.text("name")),
                Status::of(&row),
            );
            if key.len() > 1 || row.latest.find("name").is_none() {
                entry.name = Phrase::Text(format!("{table}: {id}"));
            }
            for column in row.changed_columns() {
                let label = Phrase::label(&prefix, column);
                entry
                    .changes
                    .push(Change::of_cell(&row, column, label, Better::Unknown));
            }
            entries.push(entry);
        }
        entries
    }

    /// `None` where nothing changed.
    pub(super) fn into_section(self, explain: Explain<'_>) -> Result<Option<Section>> {
        let mut tables: Vec<TableCounts> = self.tables.iter().map(TableDiff::counts).collect();
        if tables.iter().all(TableCounts::is_empty) && !self.may_differ_alone() {
            return Ok(None);
        }
        let mut explanation = explain(&self)?;
        if self.deferred.is_some() {
            tables.push(match explanation.deferred_counts.take() {
                Some(counts) => counts,
                None => self.compare_deferred()?.counts(),
            });
        }
        tables.retain(|table| !table.is_empty());
        if tables.is_empty() {
            return Ok(None);
        }
        tables.retain(|table| !explanation.unlisted_tables.contains(&table.name.as_str()));
        Ok(Some(Section {
            game: self.scopes.new.game,
            old_rules: self.scopes.old.rules,
            new_rules: self.scopes.new.rules,
            explanation,
            tables,
        }))
    }
}

/// What a comparison asks of the game whose tables it holds.
pub(crate) trait Games {
    /// Whether the game compares this table by itself, because it may be very large.
    fn defers(&self, schema: &Schema) -> bool;

    /// Takes out what one side cannot know.
    fn narrow(&self, comparison: &mut Comparison<'_>) -> Result<()>;

    /// Says what the changed rows mean.
    fn explain(&self, comparison: &Comparison<'_>) -> Result<Explanation>;
}

/// Words the changed rows, through the game or cell by cell.
type Explain<'a> = &'a dyn Fn(&Comparison<'_>) -> Result<Explanation>;

/// The new side's schema, made to read the old side too: a pack may change a column's kind.
fn common_schema(new: &Schema, old: &Schema) -> Schema {
    let mut columns = new.columns.to_vec();
    for column in &mut columns {
        let was = old.columns.iter().find(|was| was.name == column.name);
        match was.map(|was| was.kind) {
            Some(kind) if kind == column.kind => {}
            Some(kind) if kind.is_number() && column.kind.is_number() => column.kind = Kind::Exact,
            Some(_) => column.kind = Kind::Text,
            None => {}
        }
    }
    Schema {
        columns: columns.into(),
        ..new.clone()
    }
}

fn keep_same_part(parts: &mut Vec<&TableFile<'_>>, other_side: &[&TableFile<'_>]) {
    if let [lone] = other_side
        && parts.len() > 1
    {
        parts.retain(|file| file.path.part == lone.path.part);
    }
}

/// Each side is read by its own schema, since a pack may have changed a column's kind.
fn read_whole(files: &[&TableFile<'_>]) -> Result<Option<Rows>> {
    match files.first() {
        Some(first) => tables::read_whole(&first.schema, files).map(Some),
        None => Ok(None),
    }
}
