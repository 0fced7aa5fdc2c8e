//! Reads a table's rows from the inputs.
//!
//! ```text
//! find (which files) ──► raw (records as text) ──► layers (row by row) ──► typing ──► Source
//! ```
//!
//! Columns get their types after layering, so that a later input can mend a bad cell.

mod find;
mod finishing;
mod layering;
mod nested;
mod pattern;
mod raw;
mod tdf;
mod typing;

pub(crate) use find::{Finder, Found, Selection, Wanted, folder_of, squeezed};
pub(crate) use nested::SNAPSHOT_FORMAT;
pub(crate) use pattern::Pattern;
pub(crate) use raw::{Origin, is_nested, parse_nested, plain_number};
pub(crate) use tdf::is_tdf;
pub(crate) use typing::loose_flag;

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use self::raw::{RawCell, RawFile, RawRecord, Reader};
use self::typing::Typing;
use super::definition::{Definition, TableDefinition, find_column};
use super::lua::Sandbox;
use super::value::Value;
use crate::input::layers::{Layered, Layers};
use crate::problem::{Log, Problem};
use crate::scope::Scope;
use crate::wording::some_of;

/// Records times columns. Files with few columns in common could otherwise fill the memory.
const MAX_CELLS: usize = 20_000_000;
const NO_CELL: &RawCell = &RawCell::Typed(Value::Empty);

/// A table's rows as the files give them, before any formula.
#[derive(Debug, Clone, Default)]
pub(crate) struct Source {
    /// The key's columns come first.
    pub(crate) columns: Vec<String>,
    /// In the order of their key.
    pub(crate) records: Vec<Record>,
    /// The files that it was read from, as messages name them.
    pub(crate) files: Vec<String>,
}

/// One row of a [`Source`].
#[derive(Debug, Clone)]
pub(crate) struct Record {
    /// Its key as text, with `, ` between the parts.
    pub(crate) id: String,
    /// One for each column.
    pub(crate) cells: Vec<Value>,
    pub(crate) origin: Origin,
}

impl Record {
    /// Its file and line, for a message.
    pub(crate) fn origin(&self) -> String {
        self.origin
            .place
            .as_ref()
            .map(place_text)
            .unwrap_or_default()
    }
}

fn place_text(place: &Problem) -> String {
    let file = place.file().unwrap_or_default();
    match place.line() {
        Some(line) => format!("{file}:{}", line.number),
        None => file.to_owned(),
    }
}

/// A key as the text that names its row.
pub(crate) fn id_of(key: &[Value]) -> String {
    let parts: Vec<String> = key.iter().map(Value::to_string).collect();
    parts.join(", ")
}

/// The files of one table in one input.
pub(crate) struct Layer<'a> {
    pub(crate) input_name: &'a str,
    pub(crate) files: Vec<Arc<Found>>,
}

/// Gives a record that lacks a column of its key the name that it is filed under.
fn fill_key(table: &TableDefinition, cells: &mut Vec<(Arc<str>, RawCell)>, name: &str) {
    let mut key = table.key.iter();
    let lacking = key.rfind(|key| {
        !cells
            .iter()
            .any(|(column, _)| column.eq_ignore_ascii_case(key))
    });
    if let Some(column) = lacking {
        cells.push((column.as_str().into(), RawCell::plain(name)));
    }
}

/// A record whose cells are in the order of the table's columns.
struct Aligned {
    cells: BTreeMap<usize, RawCell>,
    origin: Origin,
    errors: Vec<Problem>,
}

impl Aligned {
    fn cell(&self, column: usize) -> &RawCell {
        self.cells.get(&column).unwrap_or(NO_CELL)
    }
}

impl Layered for Aligned {}

/// What one file says.
struct FileContent {
    found: Arc<Found>,
    /// A file of no bytes has none, and takes away the rows that its namesakes gave.
    records: Vec<Aligned>,
    /// Why it could not be read.
    errors: Vec<Problem>,
}

/// Reads one table.
pub(crate) struct Loader<'a> {
    pack: &'a Definition,
    reader: Reader<'a>,
    ignored: Vec<Pattern>,
    columns: Vec<String>,
    /// The position of each name that a file has used, or `None` if it is ignored.
    positions: HashMap<Arc<str>, Option<usize>>,
    /// The columns of each table so far, to tell a later one that lacks some.
    first_header: Option<Vec<usize>>,
}

impl<'a> Loader<'a> {
    /// `index` is the table's position in the pack. The sandbox runs data files in Lua.
    pub(crate) fn new(pack: &'a Definition, index: usize, sandbox: &'a Sandbox) -> Self {
        let table = &pack.tables[index];
        Self {
            pack,
            reader: Reader {
                name: &table.name,
                table: &table.value,
                sandbox,
            },
            ignored: Pattern::all(&table.value.ignore),
            columns: table.value.key.to_vec(),
            positions: HashMap::new(),
            first_header: None,
        }
    }

    /// Bad records are logged as skipped. Other errors are logged too, and give `None`.
    pub(crate) fn load(mut self, layers: &[Layer<'_>], log: &mut Log) -> Option<Source> {
        let table = self.reader.table;
        let errors_before = log.errors.len();
        let mut contents = Vec::new();
        for layer in layers {
            contents.push(Vec::from_iter(
                layer.files.iter().map(|found| self.read(found, log)),
            ));
        }
        for column in table
            .optional
            .iter()
            .map(String::as_str)
            .chain(table.defaults.names())
        {
            if find_column(&self.columns, column).is_none() {
                self.columns.push(column.to_owned());
            }
        }
        if log.errors.len() > errors_before {
            return None;
        }

        let mut key_typings = Vec::new();
        for (position, column) in self.columns.iter().enumerate().take(table.key.len()) {
            let records = contents.iter().flatten().flat_map(|file| &file.records);
            let cells = records.map(|record| record.cell(position));
            key_typings.push(Typing::new(table, column, true, cells));
        }
        let mut stack = Layers::new("row", self.reader.name);
        let mut ids_by_path = HashMap::new();
        for (layer, files) in layers.iter().zip(contents) {
            let definitions = self.definitions(files, &key_typings, &mut ids_by_path, log);
            stack.add(layer.input_name, definitions, log);
        }
        let records = stack.finish(&Scope::of_game(&self.pack.id), log);
        if records.len() * self.columns.len() > MAX_CELLS {
            let problem = Problem::new(format!("this table has over {MAX_CELLS} cells"));
            log.error(self.pack.locate_in(problem, self.reader.name, &["from"]));
            return None;
        }
        let mut source = self.into_source(records, key_typings, log);
        let files = layers.iter().flat_map(|layer| &layer.files);
        source.files = files.map(|found| found.holder.shown.clone()).collect();
        Some(source)
    }

    fn read(&mut self, found: &Arc<Found>, log: &mut Log) -> FileContent {
        let mut content = FileContent {
            found: Arc::clone(found),
            records: Vec::new(),
            errors: Vec::new(),
        };
        let is_one_of_many = self.reader.table.is_from_many_files() && !found.is_snapshot;
        if (is_one_of_many || tdf::is_tdf(&found.file)) && found.is_blank() {
            return content;
        }
        match self.reader.read(found, log) {
            Ok(file) => content.records = self.align(file, found, log),
            // One file of many is most often one row, which `--keep-going` can leave out.
            Err(error) if is_one_of_many => content.errors = error.into_problems(),
            Err(error) => log.error(error),
        }
        content
    }

    /// The position of a column. A table's `Health` is an earlier file's `health`.
    fn position(&mut self, name: &Arc<str>, siblings: &[Arc<str>]) -> Option<usize> {
        if let Some(&known) = self.positions.get(name) {
            return known;
        }
        let key_columns = self.reader.table.key.len();
        let similar = find_column(&self.columns, name).filter(|&found| {
            let column = self.columns[found].as_str();
            let is_taken = siblings.iter().any(|sibling| **sibling == *column);
            column == &**name || !is_taken && (!siblings.is_empty() || found < key_columns)
        });
        if let Some(key) = similar.filter(|&found| found < key_columns)
            && !self.positions.values().any(|&known| known == Some(key))
        {
            // The key keeps the spelling of the first file, like every other column.
            self.columns[key] = name.to_string();
        }
        let position = match similar {
            None if self.ignored.iter().any(|pattern| pattern.matches(name)) => None,
            None => {
                self.columns.push(name.to_string());
                Some(self.columns.len() - 1)
            }
            found => found,
        };
        self.positions.insert(Arc::clone(name), position);
        position
    }

    fn align(&mut self, file: RawFile, found: &Found, log: &mut Log) -> Vec<Aligned> {
        let header = file.header.unwrap_or_default();
        let own: Vec<usize> = header
            .iter()
            .filter_map(|name| self.position(name, &header))
            .collect();
        if !own.is_empty() {
            self.warn_of_lacking_columns(own, found, log);
        }
        let mut records = Vec::new();
        for RawRecord {
            cells,
            origin,
            errors,
        } in file.records
        {
            let mut aligned = BTreeMap::new();
            for (name, cell) in cells {
                if let Some(position) = self.position(&name, &[]) {
                    aligned.insert(position, cell);
                }
            }
            records.push(Aligned {
                cells: aligned,
                origin,
                errors,
            });
        }
        records
    }

    fn warn_of_lacking_columns(&mut self, own: Vec<usize>, found: &Found, log: &mut Log) {
        let first = self.first_header.get_or_insert_with(|| own.clone());
        let table = self.reader.table;
        let mut lacking = Vec::new();
        for &position in first.iter().filter(|position| !own.contains(position)) {
            let column = &self.columns[position];
            let may_lack = find_column(&table.optional, column).is_some()
                || table.defaults.of_column(column).is_some();
            if !may_lack {
                lacking.push(column);
            }
        }
        if !lacking.is_empty() {
            let message = format!(
                "this table has no column {}, so its rows are empty there",
                some_of(lacking)
            );
            let help = "a row replaces the earlier row whole; add the columns, or list them under \
                        `optional` in game.toml";
            log.warn(Problem::new(message).in_file(&found.file.shown).help(help));
        }
    }
}
