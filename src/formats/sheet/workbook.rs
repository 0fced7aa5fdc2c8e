//! `.xlsx` and `.ods` workbooks.

use std::collections::{BTreeMap, HashSet};
use std::fmt::Display;
use std::io::{Cursor, Read};

use calamine::{Data, DataRef, Dimensions, Reader, Sheets};

use super::ods::{self, Block, TableLayout};
use super::{HeaderTest, MAX_CELLS, Row, Sheet, too_many_cells};
use crate::formats::number::unambiguous;
use crate::problem::Problem;

/// The most that a workbook's parts may unpack to.
const MAX_UNPACKED_BYTES: u64 = 64 << 20;

/// Filled cells by row and column, from 0.
type Cells = BTreeMap<(u32, u32), String>;

/// Every worksheet that holds such a header.
pub fn read_workbook(
    file: &str,
    bytes: &[u8],
    is_header: HeaderTest<'_>,
) -> Result<Vec<Sheet>, Problem> {
    let ods_layouts = inspect(file, bytes)?;
    let mut workbook = calamine::open_workbook_auto_from_rs(Cursor::new(bytes))
        .map_err(|cause| unreadable(file, cause))?;
    let mut sheets = Vec::new();
    for (index, name) in workbook.sheet_names().into_iter().enumerate() {
        let cells = read_cells(&mut workbook, &name, ods_layouts.get(index))
            .map_err(|cause| unreadable(file, cause))?;
        let shown = format!("{file} [{name}]");
        sheets.extend(Sheet::new(
            &shown,
            ';',
            into_rows(&shown, cells)?,
            is_header,
        ));
    }
    Ok(sheets)
}

fn unreadable(file: &str, cause: impl Display) -> Problem {
    Problem::new(format!("cannot read this workbook: {cause}"))
        .in_file(file)
        .help("save it again as .xlsx, .ods or .csv, with no password")
}

/// Refuses a workbook that is too large to read. Of an `.ods`, returns the layout of each table.
fn inspect(file: &str, bytes: &[u8]) -> Result<Vec<TableLayout>, Problem> {
    let mut archive =
        zip::ZipArchive::new(Cursor::new(bytes)).map_err(|cause| unreadable(file, cause))?;
    let (mut total, mut layouts) = (0, Vec::new());
    for index in 0..archive.len() {
        let part = archive
            .by_index(index)
            .map_err(|cause| unreadable(file, cause))?;
        // The sizes that a zip file declares can lie.
        let mut unpacked = Vec::new();
        total += part
            .take(MAX_UNPACKED_BYTES + 1 - total)
            .read_to_end(&mut unpacked)
            .map_err(|cause| unreadable(file, cause))? as u64;
        if total > MAX_UNPACKED_BYTES {
            return Err(Problem::new(format!(
                "this workbook unpacks to more than {} MiB",
                MAX_UNPACKED_BYTES >> 20
            ))
            .in_file(file));
        }
        if archive.index_for_name("content.xml") == Some(index) {
            layouts = ods::layouts(&unpacked).map_err(|cause| unreadable(file, cause))?;
        }
    }
    if layouts
        .iter()
        .map(TableLayout::cells_spanned)
        .fold(0, u64::saturating_add)
        > MAX_CELLS as u64
    {
        return Err(too_many_cells(file));
    }
    Ok(layouts)
}

fn read_cells(
    workbook: &mut Sheets<Cursor<&[u8]>>,
    name: &str,
    ods_layout: Option<&TableLayout>,
) -> Result<Cells, calamine::Error> {
    let mut cells = Cells::new();
    if let Sheets::Xlsx(xlsx) = workbook {
        // Cell by cell: as a range, one stray cell in a far corner would take gigabytes.
        let mut reader = match xlsx.worksheet_cells_reader(name) {
            Err(calamine::XlsxError::NotAWorksheet(_)) => return Ok(cells),
            reader => reader?,
        };
        while let Some((cell, style)) = reader.next_cell_with_style_id()? {
            if matches!(cell.get_value(), DataRef::Empty) {
                continue;
            }
            let format = reader
                .styles()
                .get(style)
                .and_then(|style| style.number_format.as_ref());
            let is_percentage = format.is_some_and(|format| scales_to_percent(&format.format_code));
            cells.insert(
                cell.get_position(),
                cell_text(&cell.get_value().clone().into(), is_percentage),
            );
        }
        drop(reader);
        let mut formulas = xlsx.worksheet_cells_reader(name)?;
        while let Some(cell) = formulas.next_formula()? {
            if !cell.get_value().is_empty() {
                cells
                    .entry(cell.get_position())
                    .or_insert_with(|| "(a formula with no saved result)".to_owned());
            }
        }
        drop(formulas);
        let block = |area: &Dimensions| {
            (
                area.start.0..area.end.0.saturating_add(1),
                area.start.1..area.end.1.saturating_add(1),
            )
        };
        spread_merged(
            &mut cells,
            &xlsx
                .merge_cells_by_sheet_name(name)?
                .iter()
                .map(block)
                .collect::<Vec<_>>(),
        );
    } else {
        let range = workbook.worksheet_range(name)?;
        let (top, left) = range.start().unwrap_or((0, 0));
        let percentages: HashSet<_> = ods_layout
            .into_iter()
            .flat_map(TableLayout::percentages)
            .collect();
        for (row, column, data) in range.used_cells() {
            let position = (top + row as u32, left + column as u32);
            cells.insert(position, cell_text(data, percentages.contains(&position)));
        }
        spread_merged(&mut cells, ods_layout.map_or(&[], |layout| &layout.merged));
    }
    cells.retain(|_, text| !text.is_empty());
    Ok(cells)
}

/// A merged cell's value holds for each row that it covers; a number's for each column too, but a title's does not.
fn spread_merged(cells: &mut Cells, merged: &[Block]) {
    let mut budget = MAX_CELLS + 1;
    for (rows, columns) in merged {
        let Some(text) = cells.get(&(rows.start, columns.start)).cloned() else {
            continue;
        };
        let width = if text.trim_end_matches('%').parse::<f64>().is_ok() {
            columns.len()
        } else {
            1
        };
        let covered = rows
            .clone()
            .flat_map(|row| columns.clone().take(width).map(move |column| (row, column)));
        // Past the budget the table is refused anyway.
        for position in covered.take(budget) {
            cells.insert(position, text.clone());
            budget -= 1;
        }
    }
}

/// A `%` in an Excel format multiplies by 100, unless it is quoted or escaped.
fn scales_to_percent(format: &str) -> bool {
    format
        .split('"')
        .step_by(2)
        .any(|unquoted| unquoted.replace("\\%", "").contains('%'))
}

fn into_rows(file: &str, cells: Cells) -> Result<Vec<Row>, Problem> {
    let width = cells
        .keys()
        .map(|&(_, column)| column as usize + 1)
        .max()
        .unwrap_or(0);
    let mut rows: BTreeMap<u32, Vec<&str>> = BTreeMap::new();
    for (&(row, column), text) in &cells {
        rows.entry(row).or_insert_with(|| vec![""; width])[column as usize] = text;
        if rows.len() * width > MAX_CELLS {
            return Err(too_many_cells(file));
        }
    }
    Ok(rows
        .into_iter()
        .map(|(row, cells)| Row::new(row as usize + 1, cells))
        .collect())
}

/// A percentage is given as it is shown, 20%, and not as it is stored, 0.2.
fn cell_text(data: &Data, is_percentage: bool) -> String {
    // A spreadsheet shows 15 digits; beyond them a formula leaves binary noise.
    let shown = |value: f64| unambiguous(format!("{value:.14e}").parse().unwrap_or(value));
    match data {
        Data::Float(value) if is_percentage => shown(value * 100.0) + "%",
        Data::Float(value) => shown(*value),
        // Excel turns 1.5 into a date in some languages. Its serial number must not pass for the figure.
        Data::DateTime(_) | Data::DateTimeIso(_) | Data::DurationIso(_) => "(a date)".to_owned(),
        other => other.to_string(),
    }
}
