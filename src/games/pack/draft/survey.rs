//! Finds the tables in files that no `game.toml` describes.

use std::collections::BTreeMap;

use crate::formats::number::{AMBIGUOUS, is_dash};
use crate::formats::sheet::{self, Sheet};
use crate::games::pack::definition::alias;
use crate::games::pack::lua::{Sandbox, Script};
use crate::games::pack::sources::{folder_of, is_nested, parse_nested};
use crate::games::pack::stored;
use crate::games::pack::value::Value;
use crate::input::SourceFile;
use crate::problem::{Log, Problem};

/// How many objects deep a list of records is looked for.
const MAX_DEPTH: usize = 3;
/// What a table is called when its file gives no usable name.
const FALLBACK_NAME: &str = "rows";

/// A table, and the settings with which a pack would find it.
#[derive(Default)]
pub(super) struct Survey {
    pub(super) name: String,
    /// The paths of its files within their input.
    pub(super) paths: Vec<String>,
    /// A path or a glob.
    pub(super) from: String,
    /// Its tab, in a workbook with several tables.
    pub(super) sheet: Option<String>,
    /// Where its records are in a file of nested values.
    pub(super) path: Option<String>,
    /// The line of its header, where other rows stand above that.
    pub(super) header_line: Option<usize>,
    pub(super) columns: Vec<Column>,
    pub(super) rows: usize,
}

#[derive(Default)]
pub(super) struct Column {
    pub(super) name: String,
    /// The text of each row's cell. A nested value counts as empty.
    pub(super) cells: Vec<String>,
    pub(super) is_numeric: bool,
    /// Whether some of its numbers are written as `5%`.
    pub(super) has_percentages: bool,
    /// Whether some of its cells hold a dash in place of a number.
    pub(super) has_dashes: bool,
}

/// One record of a JSON, TOML or Lua file.
struct Record<'a> {
    /// The name that it is filed under: its file's, or its own as a member of an object.
    label: Option<&'a str>,
    value: &'a Value,
}

/// A file that cannot be read gets a warning, since it may never have been meant as a table.
pub(super) fn survey(files: &[SourceFile], log: &mut Log) -> Vec<Survey> {
    let mut tables = Vec::new();
    let mut single_records: BTreeMap<String, Vec<(&SourceFile, Value)>> = BTreeMap::new();
    for file in files {
        if !is_nested(file) {
            match sheets(file) {
                Ok(mut sheets) => {
                    sheets.iter_mut().for_each(name_chart_rows);
                    tables.extend(of_sheets(file, &sheets));
                }
                Err(problem) => log.warn(problem),
            }
            continue;
        }
        match read_nested(file) {
            Ok(root) => {
                let glob = format!("{}*.{}", folder_of(&file.relative), file.extension());
                single_records.entry(glob).or_default().push((file, root));
            }
            Err(problem) => log.warn(problem),
        }
    }
    for (glob, siblings) in single_records {
        if have_a_record_each(&siblings) {
            tables.push(of_record_files(glob, &siblings));
        } else {
            for (file, root) in &siblings {
                find_records(file, root, &[], &mut tables);
            }
        }
    }
    make_names_distinct(&mut tables);
    tables
}

fn sheets(file: &SourceFile) -> Result<Vec<Sheet>, Problem> {
    if file.is_workbook() {
        return sheet::guess_workbook(&file.shown, &file.bytes()?);
    }
    if !file.is_delimited() {
        return Ok(Vec::new());
    }
    let mut sheets = Vec::from_iter(sheet::guess_delimited(&file.shown, &file.text()?)?);
    if file.extension() == "txt" {
        // A readme has commas too, but not the same number on every line.
        sheets.retain(|sheet| sheet.regular_rows() == sheet.rows.len() && sheet.rows.len() > 1);
    }
    Ok(sheets)
}

/// A chart's rows are named in a first column that has no name itself.
fn name_chart_rows(sheet: &mut Sheet) {
    if !sheet.keys.iter().any(|key| key == "id") {
        sheet.name_first_column("id");
    }
}

fn of_sheets(file: &SourceFile, sheets: &[Sheet]) -> Vec<Survey> {
    let mut tables = Vec::new();
    for sheet in sheets {
        let tab = sheet.tab(&file.shown).filter(|_| sheets.len() > 1);
        let mut columns = Vec::new();
        for (position, name) in sheet.header.cells.iter().enumerate() {
            if !name.is_empty() {
                columns.push(sheet_column(sheet, position));
            }
        }
        tables.push(Survey {
            name: tab.unwrap_or(stem(file)).to_owned(),
            // Another tab may have the key's column too, so a workbook's tab is always named.
            sheet: sheet.tab(&file.shown).map(str::to_owned),
            header_line: Some(sheet.header.line).filter(|&line| line > 1),
            columns,
            rows: sheet.rows.len(),
            ..Survey::in_file(file)
        });
    }
    tables
}

fn sheet_column(sheet: &Sheet, position: usize) -> Column {
    let mut column = Column {
        name: sheet.header.cell(position).to_owned(),
        ..Column::default()
    };
    let mut has_numbers = false;
    let mut has_words = false;
    for row in &sheet.rows {
        column.cells.push(row.cell(position).to_owned());
        match sheet.number(row, position) {
            Ok(number) => has_numbers |= number.is_some(),
            Err(problem) if problem.message.ends_with(AMBIGUOUS) => has_numbers = true,
            Err(_) if sheet.percentage(row, position).is_some() => column.has_percentages = true,
            Err(_) if is_dash(row.cell(position)) => column.has_dashes = true,
            Err(_) => has_words = true,
        }
    }
    // Beside `5%`, a plain `0.1` could be 10% or a tenth of one. That is for the keeper to say.
    column.is_numeric = !has_words && has_numbers != column.has_percentages;
    column
}

fn read_nested(file: &SourceFile) -> Result<Value, Problem> {
    let script = Script::default();
    let sandbox = Sandbox::new(&script).map_err(|failure| script.locate(failure))?;
    sandbox
        .limit_memory()
        .map_err(|error| script.locate(error.into()))?;
    parse_nested(file, &sandbox)
}

/// Whether these files of one folder each hold one record: they all share a plain member.
fn have_a_record_each(siblings: &[(&SourceFile, Value)]) -> bool {
    let [(_, first), _, ..] = siblings else {
        return false;
    };
    let mut shared = 0;
    for member in first.members() {
        let mut values = siblings.iter().map(|(_, root)| root.member(&member.name));
        shared += usize::from(values.all(is_plain));
    }
    // Files of different tables may share one such member, as in `"version": 2`.
    shared > 1
}

fn is_plain(value: &Value) -> bool {
    !value.is_nested() && !value.is_empty()
}

fn of_record_files(glob: String, siblings: &[(&SourceFile, Value)]) -> Survey {
    let mut records = Vec::new();
    let mut paths = Vec::new();
    for (file, value) in siblings {
        let label = Some(stem(file));
        records.push(Record { label, value });
        paths.push(file.relative.clone());
    }
    let folder = folder_of(&glob).trim_end_matches('/');
    Survey {
        name: folder.rsplit('/').next().unwrap_or_default().to_owned(),
        paths,
        from: glob,
        columns: record_columns(&records),
        rows: records.len(),
        ..Survey::default()
    }
}

/// Adds a table for each list or object of records at or below `value`, which `steps` lead to.
fn find_records(file: &SourceFile, value: &Value, steps: &[&str], tables: &mut Vec<Survey>) {
    let mut records = Vec::new();
    for value in value.items() {
        records.push(Record { label: None, value });
    }
    for member in value.members() {
        // Lua's `[3] = ...` is the member `[3]`, and its label is 3.
        let label = Some(member.name.trim_matches(['[', ']']));
        let value = &member.value;
        records.push(Record { label, value });
    }
    if !records.is_empty() && records.iter().all(|record| is_record(record.value)) {
        tables.push(Survey {
            name: steps.last().copied().unwrap_or(stem(file)).to_owned(),
            path: Some(steps.join(".")).filter(|path| !path.is_empty()),
            columns: record_columns(&records),
            rows: records.len(),
            ..Survey::in_file(file)
        });
    } else if steps.len() < MAX_DEPTH {
        // A `path` has dots between its steps, so it cannot lead through a name that holds one.
        for member in value
            .members()
            .iter()
            .filter(|member| !member.name.contains('.'))
        {
            find_records(
                file,
                &member.value,
                &[steps, &[&member.name]].concat(),
                tables,
            );
        }
    }
}

fn is_record(value: &Value) -> bool {
    value.members().iter().any(|member| is_plain(&member.value))
}

/// The plain members as columns. The records' labels, if they have any, come first.
fn record_columns(records: &[Record<'_>]) -> Vec<Column> {
    let mut names: Vec<&str> = Vec::new();
    for member in records.iter().flat_map(|record| record.value.members()) {
        if is_plain(&member.value) && !names.contains(&member.name.as_str()) {
            names.push(&member.name);
        }
    }
    let mut columns = Vec::new();
    let labels: Option<Vec<&str>> = records.iter().map(|record| record.label).collect();
    let label_column = ["id", "key"]
        .into_iter()
        .find(|free| names.iter().all(|name| alias(name) != *free));
    if let (Some(labels), Some(name)) = (labels, label_column) {
        columns.push(Column {
            name: name.to_owned(),
            cells: labels.into_iter().map(str::to_owned).collect(),
            ..Column::default()
        });
    }
    columns.extend(names.into_iter().map(|name| record_column(records, name)));
    columns
}

fn record_column(records: &[Record<'_>], name: &str) -> Column {
    let mut column = Column {
        name: name.to_owned(),
        is_numeric: true,
        ..Column::default()
    };
    for record in records {
        let value = record.value.member(name);
        column.is_numeric &= value.is_empty() || value.as_number().is_some();
        let text = if is_plain(value) {
            value.to_string()
        } else {
            String::new()
        };
        column.cells.push(text);
    }
    column
}

fn stem(file: &SourceFile) -> &str {
    let name = file.name();
    name.rsplit_once('.').map_or(name, |(stem, _)| stem)
}

/// Gives each table a name that a formula can use, and that no other table has.
fn make_names_distinct(tables: &mut [Survey]) {
    let mut taken = vec![alias(stored::TABLE)];
    for table in tables {
        let mut base = alias(&table.name);
        if base.is_empty() {
            FALLBACK_NAME.clone_into(&mut base);
        }
        table.name.clone_from(&base);
        for number in 2.. {
            if !taken.contains(&table.name) {
                break;
            }
            table.name = format!("{base}_{number}");
        }
        taken.push(table.name.clone());
    }
}

impl Survey {
    fn in_file(file: &SourceFile) -> Self {
        Self {
            paths: vec![file.relative.clone()],
            from: file.relative.clone(),
            ..Self::default()
        }
    }
}
