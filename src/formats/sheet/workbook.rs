//! `.xlsx` and `.ods` workbooks.

use std::collections::HashSet;
use std::fmt::Display;
use std::io::{Cursor, Read};

use calamine::{Data, DataRef, Range, Reader, Sheets, Xlsx, XlsxError};

use super::grid::{self, Block, Grid, Position};
use super::ods::{self, TableLayout};
use super::{HeaderTest, MAX_CELLS, Row, Sheet, too_many_cells};
use crate::formats::number::unambiguous;
use crate::problem::Problem;

/// The most that a workbook's parts may unpack to.
const MAX_UNPACKED_BYTES: u64 = 64 << 20;

/// Every worksheet that holds such a header.
pub(crate) fn read_workbook(
    file: &str,
    bytes: &[u8],
    is_header: HeaderTest<'_>,
) -> Result<Vec<Sheet>, Problem> {
    let mut sheets = Vec::new();
    for worksheet in worksheets(file, bytes)? {
        sheets.extend(Sheet::new(&worksheet.shown, ';', worksheet.rows, is_header));
    }
    Ok(sheets)
}

/// One tab of a workbook.
pub(super) struct Worksheet {
    /// What messages call it: `FILE [TAB]`.
    pub(super) shown: String,
    pub(super) rows: Vec<Row>,
}

pub(super) fn worksheets(file: &str, bytes: &[u8]) -> Result<Vec<Worksheet>, Problem> {
    let ods_layouts = check_size(file, bytes)?;
    let mut workbook = calamine::open_workbook_auto_from_rs(Cursor::new(bytes))
        .map_err(|cause| unreadable(file, cause))?;
    let mut sheets = Vec::new();
    for (index, name) in workbook.sheet_names().into_iter().enumerate() {
        let grid = match &mut workbook {
            Sheets::Xlsx(xlsx) => xlsx_grid(xlsx, &name).map_err(calamine::Error::Xlsx),
            other => other
                .worksheet_range(&name)
                .map(|range| ods_grid(&range, ods_layouts.get(index))),
        };
        let shown = format!("{file} [{name}]");
        let rows = grid::into_rows(&shown, grid.map_err(|cause| unreadable(file, cause))?)?;
        sheets.push(Worksheet { shown, rows });
    }
    Ok(sheets)
}

fn unreadable(file: &str, cause: impl Display) -> Problem {
    Problem::new(format!("cannot read this workbook: {cause}"))
        .in_file(file)
        .help("save it again as .xlsx, .ods or .csv, with no password")
}

/// Refuses a workbook that is too large to read. Of an `.ods`, returns each worksheet's layout.
fn check_size(file: &str, bytes: &[u8]) -> Result<Vec<TableLayout>, Problem> {
    let mut archive =
        zip::ZipArchive::new(Cursor::new(bytes)).map_err(|cause| unreadable(file, cause))?;
    let mut room = MAX_UNPACKED_BYTES;
    let mut layouts = Vec::new();
    for index in 0..archive.len() {
        let part = archive
            .by_index(index)
            .map_err(|cause| unreadable(file, cause))?;
        // The size that a zip declares can be false, so the bytes are counted as they come.
        let mut unpacked = Vec::new();
        part.take(room + 1)
            .read_to_end(&mut unpacked)
            .map_err(|cause| unreadable(file, cause))?;
        if unpacked.len() as u64 > room {
            let limit = MAX_UNPACKED_BYTES >> 20;
            let message = format!("this workbook unpacks to more than {limit} MiB");
            return Err(Problem::new(message).in_file(file));
        }
        room -= unpacked.len() as u64;
        if archive.index_for_name("content.xml") == Some(index) {
            layouts = ods::layouts(&unpacked).map_err(|cause| unreadable(file, cause))?;
        }
    }
    let sizes = layouts.iter().map(TableLayout::cells_spanned);
    if sizes.fold(0, u64::saturating_add) > MAX_CELLS as u64 {
        return Err(too_many_cells(file));
    }
    Ok(layouts)
}

/// This reads cell by cell. As a range, one stray cell in a far corner would take gigabytes.
fn xlsx_grid(xlsx: &mut Xlsx<Cursor<&[u8]>>, name: &str) -> Result<Grid, XlsxError> {
    let mut grid = match xlsx_values(xlsx, name) {
        Err(XlsxError::NotAWorksheet(_)) => return Ok(Grid::new()),
        values => values?,
    };
    let mut formulas = xlsx.worksheet_cells_reader(name)?;
    while let Some(cell) = formulas.next_formula()? {
        if !cell.get_value().is_empty() {
            grid.entry(cell.get_position().into())
                .or_insert_with(|| "(a formula with no saved result)".to_owned());
        }
    }
    drop(formulas);

    let mut merged = Vec::new();
    for area in xlsx.merge_cells_by_sheet_name(name)? {
        let first = Position::from(area.start);
        let last = Position::from(area.end);
        merged.push(Block {
            rows: first.row..last.row.saturating_add(1),
            columns: first.column..last.column.saturating_add(1),
        });
    }
    grid::spread_merged(&mut grid, &merged);
    Ok(grid)
}

fn xlsx_values(xlsx: &mut Xlsx<Cursor<&[u8]>>, name: &str) -> Result<Grid, XlsxError> {
    let mut grid = Grid::new();
    let mut reader = xlsx.worksheet_cells_reader(name)?;
    while let Some((cell, style)) = reader.next_cell_with_style_id()? {
        if matches!(cell.get_value(), DataRef::Empty) {
            continue;
        }
        let style = reader.styles().get(style);
        let format = style.and_then(|style| style.number_format.as_ref());
        let is_percentage = format.is_some_and(|format| scales_to_percent(&format.format_code));
        let text = cell_text(&cell.get_value().clone().into(), is_percentage);
        grid.insert(cell.get_position().into(), text);
    }
    Ok(grid)
}

fn ods_grid(range: &Range<Data>, layout: Option<&TableLayout>) -> Grid {
    let no_layout = TableLayout::default();
    let layout = layout.unwrap_or(&no_layout);
    let percentages: HashSet<_> = layout
        .percentages
        .iter()
        .flat_map(Block::positions)
        .collect();
    let corner = Position::from(range.start().unwrap_or_default());
    let mut grid = Grid::new();
    for (row, column, data) in range.used_cells() {
        let position = Position {
            row: corner.row + row as u32,
            column: corner.column + column as u32,
        };
        grid.insert(position, cell_text(data, percentages.contains(&position)));
    }
    grid::spread_merged(&mut grid, &layout.merged);
    grid
}

/// A `%` in an Excel format multiplies by 100, unless it is quoted or escaped.
fn scales_to_percent(format: &str) -> bool {
    let mut unquoted_parts = format.split('"').step_by(2);
    unquoted_parts.any(|part| part.replace("\\%", "").contains('%'))
}

/// A percentage is given as it is shown, 20%, and not as it is stored, 0.2.
fn cell_text(data: &Data, is_percentage: bool) -> String {
    match data {
        Data::Float(value) if is_percentage => as_shown(value * 100.0) + "%",
        Data::Float(value) => as_shown(*value),
        // In some languages Excel turns 1.5 into a date, whose serial number is no figure.
        Data::DateTime(_) | Data::DateTimeIso(_) | Data::DurationIso(_) => "(a date)".to_owned(),
        other => other.to_string(),
    }
}

/// A spreadsheet shows 15 digits. Beyond them a formula leaves only binary noise.
fn as_shown(value: f64) -> String {
    unambiguous(format!("{value:.14e}").parse().unwrap_or(value))
}
