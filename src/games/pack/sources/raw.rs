//! Records as one file gives them, before any column has a type.

use std::sync::Arc;

use super::find::Found;
use super::{nested, tdf};
use crate::formats::number::AMBIGUOUS;
use crate::formats::sheet::{self, HeaderTest, Row, Sheet};
use crate::formats::string_array;
use crate::games::pack::definition::{TableDefinition, alias};
use crate::games::pack::edit::CellChange;
use crate::games::pack::lua::Sandbox;
use crate::games::pack::value::{Value, whole};
use crate::input::SourceFile;
use crate::lookup;
use crate::problem::{Log, Problem, Result};

/// Where a record stands.
#[derive(Debug, Clone, Default)]
pub(crate) struct Origin {
    /// Its file. A record that was read back from a built folder has none.
    pub(crate) found: Option<Arc<Found>>,
    /// A problem with an empty message, placed on the record.
    pub(super) place: Option<Problem>,
    /// The line of each cell, in a format that gives each its own.
    pub(super) lines: Vec<(String, usize)>,
    /// In a TDF file, the offset of the body of the record's section.
    pub(crate) section_start: usize,
    /// Where the record now differs from its file.
    pub(crate) changes: Vec<CellChange>,
}

impl Origin {
    pub(super) fn new(found: &Arc<Found>, place: Problem) -> Self {
        Self {
            found: Some(Arc::clone(found)),
            place: Some(place),
            ..Self::default()
        }
    }

    /// Places a problem on the record, or on one of its cells.
    pub(crate) fn locate(&self, mut problem: Problem, column: Option<&str>) -> Problem {
        let line = self.lines.iter().rfind(|(name, _)| Some(&**name) == column);
        if let (Some((_, line)), Some(found)) = (line, &self.found) {
            return problem.at_line(
                &found.file.shown,
                &found.file.text().unwrap_or_default(),
                *line,
            );
        }
        problem.location = self.place.as_ref().and_then(|place| place.location.clone());
        problem
    }
}

/// One cell of a record.
#[derive(Debug, Clone)]
pub(super) enum RawCell {
    /// From a format that tells numbers from text, such as JSON.
    Typed(Value),
    /// From a format in which all is text. The column's other cells decide what it is.
    Untyped { text: Arc<str>, reading: Reading },
}

/// What a cell's text would be as a number.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Reading {
    Number(f64),
    /// `1,250` in a file that does not show its decimal mark.
    Ambiguous,
    /// `5%`, with the 5. It could as well mean 0.05, so it is a number only where `types` says so.
    Percentage(f64),
    NoNumber,
}

impl RawCell {
    /// Text in which a number has a decimal point and no thousands separator.
    pub(super) fn plain(text: &str) -> Self {
        Self::untyped(
            text,
            plain_number(text).map_or(Reading::NoNumber, Reading::Number),
        )
    }

    fn untyped(text: &str, reading: Reading) -> Self {
        if text.is_empty() {
            return Self::Typed(Value::Empty);
        }
        Self::Untyped {
            text: text.into(),
            reading,
        }
    }

    pub(super) fn is_empty(&self) -> bool {
        matches!(self, Self::Typed(Value::Empty))
    }
}

/// A whole number with more digits than an `f64` keeps is an id, and so no number.
pub(crate) fn plain_number(text: &str) -> Option<f64> {
    let number: f64 = text
        .parse()
        .ok()
        .filter(|number: &f64| number.is_finite())?;
    let is_long_id = text.bytes().all(|byte| byte.is_ascii_digit()) && whole(number).is_none();
    (!is_long_id).then_some(number)
}

/// One record of one file.
#[derive(Debug, Clone)]
pub(super) struct RawRecord {
    pub(super) cells: Vec<(Arc<str>, RawCell)>,
    pub(super) origin: Origin,
    pub(super) errors: Vec<Problem>,
}

/// What one file holds for a table.
#[derive(Debug, Default)]
pub(super) struct RawFile {
    /// The header of a table. In other formats each record has its own columns.
    pub(super) header: Option<Vec<Arc<str>>>,
    pub(super) records: Vec<RawRecord>,
}

/// Reads files for one table.
pub(super) struct Reader<'a> {
    pub(super) name: &'a str,
    pub(super) table: &'a TableDefinition,
    /// For data files in Lua.
    pub(super) sandbox: &'a Sandbox,
}

impl Reader<'_> {
    /// Picks the format by the file's extension.
    pub(super) fn read(&self, found: &Arc<Found>, log: &mut Log) -> Result<RawFile> {
        let file = &found.file;
        if found.is_snapshot {
            return Ok(nested::read_snapshot(found)?);
        }
        if is_nested(file) {
            Ok(nested::read(
                self.table,
                found,
                &parse_nested(file, self.sandbox)?,
            )?)
        } else if tdf::is_tdf(file) {
            tdf::read(self.table, found, log)
        } else {
            self.read_sheet(found, log)
        }
    }

    fn read_sheet(&self, found: &Arc<Found>, log: &mut Log) -> Result<RawFile> {
        let sheet = self.choose_sheet(&found.file, log)?;
        let mut header: Vec<Arc<str>> = Vec::new();
        let mut positions = Vec::new();
        for (position, name) in sheet.header.cells.iter().enumerate() {
            if name.is_empty() {
                continue;
            }
            if header.iter().any(|known| **known == **name) {
                let problem =
                    sheet.problem(&sheet.header, format!("two columns are called `{name}`"));
                return Err(problem.help("rename one of them").into());
            }
            header.push(name.as_str().into());
            positions.push(position);
        }
        log.notes.extend(sheet.note_unused_columns(&positions));

        let mut records = Vec::new();
        for row in &sheet.rows {
            if sheet.sums_up_the_others(row) {
                let message = "this row sums up the others, so it is passed over";
                log.warn(
                    sheet
                        .problem(row, message)
                        .help("delete it, or move it to another tab"),
                );
                continue;
            }
            let cells = positions
                .iter()
                .map(|&position| sheet_cell(&sheet, row, position));
            records.push(RawRecord {
                cells: header.iter().cloned().zip(cells).collect(),
                origin: Origin::new(found, sheet.problem(row, "")),
                errors: Vec::from_iter(sheet.check_width(row).err()),
            });
        }
        Ok(RawFile {
            header: Some(header),
            records,
        })
    }

    fn is_header(&self, cells: &[String]) -> bool {
        let mut key = self.table.key.iter();
        key.all(|column| cells.iter().any(|cell| alias(cell) == alias(column)))
    }

    /// The tables of the file that have such a header.
    fn sheets(file: &SourceFile, is_header: HeaderTest<'_>) -> Result<Vec<Sheet>, Problem> {
        if file.is_workbook() {
            return file.sheets(is_header);
        }
        let text = file.text()?;
        if file.extension() == "gml" {
            let strings = string_array::parse(&file.shown, &text)?;
            return Ok(Vec::from_iter(Sheet::of_strings(
                &file.shown,
                ';',
                &strings,
                is_header,
            )?));
        }
        Ok(Vec::from_iter(sheet::read_delimited(
            &file.shown,
            &text,
            is_header,
        )?))
    }

    /// The tables of the file whose first column has no name, which then takes the key's.
    fn charts(&self, file: &SourceFile) -> Result<Vec<Sheet>, Problem> {
        let [key] = &self.table.key[..] else {
            return Ok(Vec::new());
        };
        let mut charts = Self::sheets(file, &sheet::is_chart_header)?;
        charts.retain_mut(|chart| chart.name_first_column(key));
        Ok(charts)
    }

    fn choose_sheet(&self, file: &SourceFile, log: &mut Log) -> Result<Sheet, Problem> {
        let chosen = self.table.sheet.as_deref().filter(|_| file.is_workbook());
        let mut sheets = Self::sheets(file, &|cells| self.is_header(cells))?;
        if !sheets.iter().any(|sheet| is_tab(sheet, file, chosen)) {
            for chart in self.charts(file)? {
                if is_tab(&chart, file, chosen) {
                    let key = chart.header.cell(0);
                    log.note(format!(
                        "{}: the first column has no name, and is read as `{key}`",
                        chart.file
                    ));
                    sheets.push(chart);
                }
            }
        }
        if sheets.is_empty() {
            let message = format!(
                "no header here has the column `{}`, which is the key of the table `{}`",
                self.table.key.join("` and `"),
                self.name
            );
            let help = "name the column so in the first row, or change `key` in game.toml";
            return Err(Problem::new(message).in_file(&file.shown).help(help));
        }
        if sheets.len() == 1 && chosen.is_none() {
            return Ok(sheets.remove(0));
        }
        let tabs: Vec<&str> = sheets
            .iter()
            .map(|sheet| sheet.tab(&file.shown).unwrap_or_default())
            .collect();
        let wanted = alias(chosen.unwrap_or(self.name));
        let problem = match (tabs.iter().position(|tab| alias(tab) == wanted), chosen) {
            (Some(position), _) => return Ok(sheets.remove(position)),
            (None, Some(typed)) => lookup::unknown("sheet", typed, tabs),
            (None, None) => {
                let message = format!("several sheets could be the table `{}`", self.name);
                let help = format!(
                    "say which in game.toml: sheet = \"{}\"",
                    tabs.join("\" or \"")
                );
                Problem::new(message).help(help)
            }
        };
        Err(problem.in_file(&file.shown))
    }
}

/// Whether `sheet` is the `chosen` tab. With none chosen, any will do.
fn is_tab(sheet: &Sheet, file: &SourceFile, chosen: Option<&str>) -> bool {
    chosen.is_none_or(|chosen| sheet.tab(&file.shown).map(alias) == Some(alias(chosen)))
}

/// Whether the file is in a format of nested values.
pub(crate) fn is_nested(file: &SourceFile) -> bool {
    matches!(file.extension().as_str(), "json" | "toml" | "lua")
}

/// The value of a JSON or TOML file, or the one that a Lua data file gives.
pub(crate) fn parse_nested(file: &SourceFile, sandbox: &Sandbox) -> Result<Value, Problem> {
    match file.extension().as_str() {
        "json" => nested::parse_json(file),
        "toml" => file.toml()?.parse(),
        _ => {
            let text = file.text()?;
            sandbox
                .run_data(&text)
                .map_err(|failure| match failure.data_line {
                    Some(line) => failure.problem.at_line(&file.shown, &text, line),
                    None => failure.problem.in_file(&file.shown),
                })
        }
    }
}

fn sheet_cell(sheet: &Sheet, row: &Row, position: usize) -> RawCell {
    let text = row.cell(position);
    if !text.bytes().any(|byte| byte.is_ascii_digit()) {
        return RawCell::untyped(text, Reading::NoNumber);
    }
    if let Some(number) = sheet.percentage(row, position) {
        return RawCell::untyped(text, Reading::Percentage(number));
    }
    match sheet.number(row, position) {
        Ok(Some(number)) => RawCell::untyped(text, Reading::Number(number)),
        Err(problem) if problem.message.ends_with(AMBIGUOUS) => {
            RawCell::untyped(text, Reading::Ambiguous)
        }
        // A pack's numbers may be larger than those of the other games' tables.
        _ => RawCell::plain(text),
    }
}
