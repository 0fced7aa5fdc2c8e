//! What each table shows, what it links to, and where its pages are. No language comes into it.

use std::collections::{HashMap, HashSet};
use std::ops::Range;
use std::sync::{Arc, OnceLock};

use super::field::{Field, Role, add_title, fields};
use crate::games::pack::definition::TableDefinition;
use crate::games::pack::sources::id_of;
use crate::games::pack::table::PackTable;
use crate::output::file_stem;

/// A page holds at most this many rows of a table, and this many cells.
const MAX_PAGE_ROWS: usize = 300;
const MAX_PAGE_CELLS: usize = 4_000;
/// A script loads a table whole if it has at most this many rows, or this many cells.
const MAX_WHOLE_ROWS: usize = 20_000;
const MAX_WHOLE_CELLS: usize = 300_000;
/// A larger table is loaded a part at a time, and a part has about this many cells.
const PART_CELLS: usize = 100_000;
/// The pack's own pages have these names, so no table's list may.
const RESERVED_PAGES: [&str; 3] = ["index", "formulas", "method"];

/// Every table of a pack, in the order of `game.toml`.
pub(crate) struct Layout {
    pub(super) tables: Vec<TableLayout>,
    shared_ids: HashSet<String>,
}

pub(super) struct TableLayout {
    pub index: usize,
    pub table: Arc<PackTable>,
    /// The path of its pages and data, without an ending: `ID/TABLE`.
    pub stem: String,
    /// The title first, if it has one, and then the key.
    pub fields: Vec<Field>,
    /// The rows of each of its data files.
    pub parts: Vec<Range<usize>>,
    row_stems: OnceLock<Vec<String>>,
}

impl Layout {
    pub(crate) fn new(game: &str, tables: &[Arc<PackTable>]) -> Self {
        let mut all_fields: Vec<_> = tables.iter().map(|table| fields(table, tables)).collect();
        let targets: HashSet<usize> = all_fields
            .iter()
            .flatten()
            .filter_map(|field| field.target)
            .collect();
        let mut layouts = Vec::new();
        for (index, table) in tables.iter().enumerate() {
            let mut fields = std::mem::take(&mut all_fields[index]);
            let is_named = table.plan.definition.name.is_some();
            if is_named || (targets.contains(&index) && table.plan.key_columns == 1) {
                add_title(&mut fields, table, index);
            }
            let mut stem = file_stem(table.name());
            if RESERVED_PAGES.contains(&stem.as_str()) {
                stem.push('~');
            }
            layouts.push(TableLayout {
                index,
                table: Arc::clone(table),
                stem: format!("{game}/{stem}"),
                parts: parts(table, fields.len()),
                fields,
                row_stems: OnceLock::new(),
            });
        }
        Self {
            shared_ids: shared_ids(tables.iter()),
            tables: layouts,
        }
    }

    /// What notes and settings call a row: its id, or `TABLE/ID` if another table has that id too.
    pub(super) fn entity_id(&self, table: &TableLayout, row: usize) -> String {
        let id = table.id(row);
        if self.shared_ids.contains(&id.to_lowercase()) {
            format!("{}/{id}", table.name())
        } else {
            id
        }
    }

    /// The tables that have pages.
    pub(super) fn published(&self) -> impl Iterator<Item = &TableLayout> {
        let tables = self.tables.iter();
        tables.filter(|table| table.definition().is_published())
    }
}

impl TableLayout {
    pub(super) fn name(&self) -> &str {
        self.table.name()
    }

    pub(super) fn definition(&self) -> &TableDefinition {
        &self.table.plan.definition
    }

    pub(super) fn id(&self, row: usize) -> String {
        id_of(&self.table.key(row))
    }

    pub(super) fn has_row_pages(&self) -> bool {
        self.definition().name.is_some() && self.definition().is_published()
    }

    pub(super) fn rows_with_pages(&self) -> Range<usize> {
        0..if self.has_row_pages() {
            self.table.len()
        } else {
            0
        }
    }

    /// The fields that a list of many rows can show. With no row pages to hold the bulky ones, that
    /// is all of them.
    pub(super) fn compact_fields(&self) -> impl Iterator<Item = &Field> {
        let fields = self.fields.iter();
        fields.filter(|field| !field.is_bulky || !self.has_row_pages() || self.is_chosen(field))
    }

    /// Whether the list has a column for one of the compact fields.
    pub(super) fn is_listed(&self, field: &Field) -> bool {
        self.definition().list.is_none()
            || matches!(field.role, Role::Title | Role::Key)
            || self.is_chosen(field)
    }

    /// Whether the setting `list` names a field.
    fn is_chosen(&self, field: &Field) -> bool {
        let mut chosen = self.definition().list.iter().flat_map(|list| list.iter());
        chosen.any(|typed| self.table.plan.column(typed) == Some(field.columns.start))
    }

    pub(super) fn fields_with(&self, role: Role) -> impl Iterator<Item = &Field> {
        self.fields.iter().filter(move |field| field.role == role)
    }

    /// How many rows its list shows at a time.
    pub(super) fn page_rows(&self) -> usize {
        let columns = self
            .compact_fields()
            .filter(|field| self.is_listed(field))
            .count();
        (MAX_PAGE_CELLS / columns.max(1)).clamp(20, MAX_PAGE_ROWS)
    }

    /// Whether its list holds all its rows, so that it needs no data file.
    pub(super) fn is_small(&self) -> bool {
        self.table.len() <= self.page_rows()
    }

    /// The index of the part that holds a row.
    pub(super) fn part_of(&self, row: usize) -> usize {
        self.parts.partition_point(|part| part.end <= row)
    }

    pub(super) fn list_path(&self) -> String {
        format!("{}.html", self.stem)
    }

    pub(super) fn compare_path(&self) -> Option<String> {
        let can_compare = self.rows_with_pages().len() > 1;
        can_compare.then(|| format!("{}.compare.html", self.stem))
    }

    /// A heat map needs a verdict, and two keys for its axes.
    pub(super) fn map_path(&self) -> Option<String> {
        let has_map = self.fields_with(Role::Verdict).count() > 0
            && self.fields_with(Role::Key).count() > 1
            && self.table.len() > 0;
        has_map.then(|| format!("{}.map.html", self.stem))
    }

    /// From the top of the site.
    pub(super) fn data_path(&self, part: usize) -> String {
        format!("data/{}.{part}.js", self.stem)
    }

    /// Each row's id as it stands in an address.
    pub(super) fn row_stems(&self) -> &[String] {
        self.row_stems.get_or_init(|| {
            // Two ids may differ only in letter case, which a file's name cannot.
            let mut uses = HashMap::new();
            let mut stems = Vec::new();
            for row in 0..self.table.len() {
                let stem = file_stem(&id_of(&self.table.key(row)).replace(", ", "-"));
                let count = uses.entry(stem.clone()).or_insert(0);
                *count += 1;
                stems.push(if *count > 1 {
                    format!("{stem}~~{count}")
                } else {
                    stem
                });
            }
            stems
        })
    }

    /// Where a link to one of its rows leads: to the row's page, or else to the row in the list.
    /// `{}` stands for the row's stem. `None` if there is nowhere to link to.
    pub(super) fn link_pattern(&self) -> Option<String> {
        let title = self.fields_with(Role::Title).next()?;
        if self.has_row_pages() {
            Some(format!("{}/{{}}.html", self.stem))
        } else if !self.definition().is_published() || self.parts.len() > 1 {
            None
        } else if self.is_small() {
            Some(format!("{}#row-{{}}", self.list_path()))
        } else {
            Some(format!(
                "{}?{}",
                self.list_path(),
                filter_query(title, "{}")
            ))
        }
    }

    /// The page of one of [`Self::rows_with_pages`].
    pub(super) fn row_path(&self, row: usize) -> String {
        format!("{}/{}.html", self.stem, self.row_stems()[row])
    }
}

/// In lower case, the ids that named rows of more than one of these tables have.
pub(crate) fn shared_ids<'a>(tables: impl Iterator<Item = &'a Arc<PackTable>>) -> HashSet<String> {
    let mut first_owners = HashMap::new();
    let mut shared = HashSet::new();
    for (index, table) in tables.enumerate() {
        if table.plan.definition.name.is_none() {
            continue;
        }
        for row in 0..table.len() {
            let id = id_of(&table.key(row)).to_lowercase();
            if *first_owners.entry(id.clone()).or_insert(index) != index {
                shared.insert(id);
            }
        }
    }
    shared
}

/// The query that makes a large list show only the rows whose `field` names the row `stem`.
pub(super) fn filter_query(field: &Field, stem: &str) -> String {
    format!("where={}&is={stem}", file_stem(&field.name))
}

/// Splits a table's rows into data files. A part ends only where the key's first column changes, so
/// that one attacker's duels, say, are in one file.
fn parts(table: &PackTable, fields: usize) -> Vec<Range<usize>> {
    let rows = table.len();
    let is_whole = rows <= MAX_WHOLE_ROWS || rows * fields <= MAX_WHOLE_CELLS;
    let part_rows = if is_whole {
        rows
    } else {
        (PART_CELLS / fields).max(1)
    };
    let mut parts = Vec::new();
    let mut start = 0;
    while start < rows {
        let last = (start + part_rows).min(rows) - 1;
        let end = table.narrow(last..rows, 0, &table.cell(last, 0)).end;
        parts.push(start..end);
        start = end;
    }
    parts
}
