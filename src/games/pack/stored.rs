//! A pack's formulas and records, kept where they can be read back: as the table `pack-source`,
//! with which two built folders explain a patch, and as the files of `import`.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::Pack;
use super::definition::{DEFINITION_FILE, Definition};
use super::lua::Script;
use super::plan::Plan;
use super::sources::{Origin, Pattern, Record, SNAPSHOT_FORMAT, Source};
use super::value::{Member, Value};
use crate::diff::Rows;
use crate::formats::number::unambiguous;
use crate::formats::toml::Document;
use crate::problem::{Problem, Result};
use crate::table::{Cell, Column, Kind, Schema, Table};

/// The table's name. Its key is `part` and `row`, and a record's `part` is its table's name.
pub(crate) const TABLE: &str = "pack-source";
/// The `part` of the texts of `game.toml` and the script. No table's name has a point.
const FILES: &str = "pack.files";
/// The `part` of each table's list of columns.
const COLUMNS: &str = "pack.columns";

/// What `import` calls its copy of a table's records.
pub(super) fn snapshot_name(pack_id: &str, table: &str) -> String {
    format!("{pack_id}.{table}.json")
}

/// A record's filled cells as a JSON object, with its columns in the order of `positions`.
fn record_json(source: &Source, record: &Record, positions: &[usize]) -> String {
    let filled = positions
        .iter()
        .filter(|&&position| !record.cells[position].is_empty());
    let members = filled.map(|&position| Member {
        name: source.columns[position].clone(),
        value: record.cells[position].clone(),
    });
    Value::Map(members.collect()).to_json()
}

/// The positions of the key's columns, then of the others by name, whatever order the files had.
fn stable_order(source: &Source, key_columns: usize) -> Vec<usize> {
    let mut positions: Vec<usize> = (0..source.columns.len()).collect();
    positions[key_columns..].sort_by_key(|&position| &source.columns[position]);
    positions
}

pub(super) fn table(pack: &Pack) -> Table<'_> {
    let columns = vec![
        Column::new(
            "part",
            Kind::Text,
            "A table, or `pack.files` or `pack.columns`",
        ),
        Column::new(
            "row",
            Kind::Text,
            "A row's key, a file's name or a table's name",
        ),
        Column::new(
            "text",
            Kind::Text,
            "The record as JSON, the file, or the columns",
        ),
    ];
    let about = "The formulas and records that the other tables are computed from";
    let schema = Schema::new(&pack.definition.id, TABLE, about, 2, columns);
    Table::new(&schema, move |sink| {
        let mut texts = BTreeMap::new();
        texts.insert(
            (FILES, DEFINITION_FILE),
            pack.definition.document.text.clone(),
        );
        if let Some(name) = &pack.definition.script {
            texts.insert((FILES, name), pack.script.text.clone());
        }
        for (table, source) in pack.sourced_tables() {
            let positions = stable_order(source, table.plan.key_columns);
            let names = positions
                .iter()
                .map(|&position| Value::text(&source.columns[position]));
            texts.insert(
                (COLUMNS, table.name()),
                Value::List(names.collect()).to_json(),
            );
            for record in &source.records {
                texts.insert(
                    (table.name(), &record.id),
                    record_json(source, record, &positions),
                );
            }
        }
        for ((part, row), text) in &texts {
            sink(&[Cell::Text(part), Cell::Text(row), Cell::Text(text)]);
        }
    })
}

/// One version of a pack, read back from its `pack-source`. Nothing of it is computed.
pub(crate) struct Stored {
    pub(crate) definition: Arc<Definition>,
    pub(crate) script: Script,
    /// By table. A table with `over` has none.
    pub(crate) sources: Vec<Option<Source>>,
    pub(crate) plans: Vec<Arc<Plan>>,
}

impl Stored {
    pub(crate) fn read(rows: &Rows) -> Result<Self> {
        let mut parts = Parts::new();
        for row in rows.iter() {
            parts
                .entry(row.text("part"))
                .or_default()
                .insert(row.text("row"), row.text("text"));
        }
        let definition = Definition::parse(Document {
            file: format!("{TABLE}.csv [{DEFINITION_FILE}]"),
            text: text_of(&parts, FILES, DEFINITION_FILE)?.to_owned(),
        })?;
        let mut script = Script::default();
        if let Some(name) = &definition.script {
            script.file.clone_from(name);
            script.text = text_of(&parts, FILES, name)?.to_owned();
        }

        let mut sources = Vec::new();
        let mut plans = Vec::new();
        for table in definition.tables.iter() {
            let mut source = None;
            if table.value.over.is_empty() {
                let records = parts.get(table.name.as_str());
                source = Some(read_source(
                    text_of(&parts, COLUMNS, &table.name)?,
                    records,
                )?);
            }
            let columns = source.as_ref().map_or(&[][..], |source| &source.columns);
            if source.is_some() && columns.len() < table.value.key.len() {
                return Err(damaged().into());
            }
            plans.push(Arc::new(Plan::new(&definition, &plans, columns)?));
            sources.push(source);
        }
        Ok(Self {
            definition: Arc::new(definition),
            script,
            sources,
            plans,
        })
    }

    /// The position of the table with this name.
    pub(crate) fn position(&self, table: &str) -> Option<usize> {
        self.plans.iter().position(|plan| plan.name == table)
    }
}

/// The texts of the table, by part and then by row.
type Parts<'a> = BTreeMap<&'a str, BTreeMap<&'a str, &'a str>>;

fn text_of<'a>(parts: &Parts<'a>, part: &str, row: &str) -> Result<&'a str, Problem> {
    let text = parts.get(part).and_then(|rows| rows.get(row));
    text.copied().ok_or_else(damaged)
}

fn damaged() -> Problem {
    Problem::new(format!("{TABLE}.csv is not as statwright wrote it"))
        .help("build that folder again")
}

fn read_source(columns: &str, records: Option<&BTreeMap<&str, &str>>) -> Result<Source, Problem> {
    let mut source = Source {
        columns: serde_json::from_str(columns).map_err(|_| damaged())?,
        ..Source::default()
    };
    for (id, text) in records.into_iter().flatten() {
        let record: Value = serde_json::from_str(text).map_err(|_| damaged())?;
        source.records.push(Record {
            id: (*id).to_owned(),
            cells: source
                .columns
                .iter()
                .map(|column| record.member(column).clone())
                .collect(),
            origin: Origin::default(),
        });
    }
    Ok(source)
}

/// The files of `import`: the pack itself unless it is built in, and each table's records.
pub(super) fn snapshot(pack: &Pack) -> Vec<(String, String)> {
    let definition = &pack.definition;
    let mut files = Vec::new();
    if !pack.folder.is_built_in {
        files.push((DEFINITION_FILE.to_owned(), definition.document.text.clone()));
        if let Some(Ok(path)) = definition.script.as_deref().map(Pattern::new) {
            files.push((path.text, pack.script.text.clone()));
        }
    }
    for (table, source) in pack.sourced_tables() {
        files.push(match own_csv(definition, table.name()) {
            Some(path) => (path, source_csv(source)),
            None => (
                snapshot_name(&definition.id, table.name()),
                source_json(source),
            ),
        });
    }
    files
}

/// For each file of [`snapshot`], the files of the inputs that it is made from.
pub(super) fn snapshot_sources(pack: &Pack) -> BTreeMap<String, Vec<String>> {
    let definition = &pack.definition;
    let mut sources = BTreeMap::new();
    if pack.folder.is_built_in {
        return sources;
    }
    sources.insert(
        DEFINITION_FILE.to_owned(),
        vec![definition.document.file.clone()],
    );
    if let Some(Ok(path)) = definition.script.as_deref().map(Pattern::new) {
        sources.insert(path.text, vec![pack.script.file.clone()]);
    }
    for (table, source) in pack.sourced_tables() {
        let path = own_csv(definition, table.name())
            .unwrap_or_else(|| snapshot_name(&definition.id, table.name()));
        sources.insert(path, source.files.clone());
    }
    sources
}

/// The CSV file that a table comes from, if it is one that no other table reads. Its copy then
/// stays a file that a spreadsheet opens.
fn own_csv(definition: &Definition, name: &str) -> Option<String> {
    let table = definition.tables.get(name)?;
    let [path] = &table.from[..] else {
        return None;
    };
    let readers = definition
        .tables
        .iter()
        .filter(|other| other.value.from.contains(path));
    let is_own_csv = path.to_lowercase().ends_with(".csv")
        && !table.is_from_many_files()
        && readers.count() == 1;
    Some(Pattern::new(path).ok()?.text).filter(|_| is_own_csv)
}

fn source_csv(source: &Source) -> String {
    let mut writer = csv::Writer::from_writer(Vec::new());
    let mut outcome = writer.write_record(&source.columns);
    for record in &source.records {
        let cells = record.cells.iter().map(|cell| match cell {
            Value::Number(number) => unambiguous(*number),
            other => other.to_string(),
        });
        outcome = outcome.and(writer.write_record(cells));
    }
    outcome.expect("rows of one length can be written to memory");
    String::from_utf8_lossy(&writer.into_inner().unwrap_or_default()).into_owned()
}

/// One record a line, so that a patch makes a small diff.
fn source_json(source: &Source) -> String {
    let positions: Vec<usize> = (0..source.columns.len()).collect();
    let records = source.records.iter();
    let rows: Vec<String> = records
        .map(|record| record_json(source, record, &positions))
        .collect();
    let columns = serde_json::to_string(&source.columns).unwrap_or_default();
    format!(
        "{{\n\"format\": {SNAPSHOT_FORMAT},\n\"columns\": {columns},\n\"rows\": [\n{}\n]\n}}\n",
        rows.join(",\n")
    )
}
