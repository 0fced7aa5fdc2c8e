//! What calamine does not tell of an `.ods` workbook: its size before it is read, its percentages
//! and its merged cells.

use std::ops::Range;

use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};

use super::grid::Block;

/// The shape of one worksheet.
#[derive(Debug, Default)]
pub(super) struct TableLayout {
    height: u32,
    width: u32,
    /// The cells that show their value as a percentage.
    pub percentages: Vec<Block>,
    pub merged: Vec<Block>,
}

impl TableLayout {
    /// The cells from the corner to the last filled row and column. Rows and cells can be marked
    /// as repeated, so a few bytes can stand for millions.
    pub(super) fn cells_spanned(&self) -> u64 {
        u64::from(self.height) * u64::from(self.width)
    }

    /// Takes note of a cell, which stands for all of `block` if it is repeated.
    fn add_cell(&mut self, cell: &BytesStart<'_>, block: Block) {
        let merged = Block {
            rows: span(block.rows.start, cell, "table:number-rows-spanned"),
            columns: span(block.columns.start, cell, "table:number-columns-spanned"),
        };
        if merged.rows.len() > 1 || merged.columns.len() > 1 {
            self.merged.push(merged);
        }
        for attribute in cell.attributes().flatten() {
            let name: &str = attribute.key.into_inner();
            if name.starts_with("office:") || name == "table:formula" {
                self.height = block.rows.end;
                self.width = self.width.max(block.columns.end);
            }
            if name == "office:value-type" && attribute.value == "percentage" {
                self.percentages.push(block.clone());
            }
        }
    }
}

/// The worksheets of `content.xml`, in order.
pub(super) fn layouts(content: &[u8]) -> Result<Vec<TableLayout>, quick_xml::Error> {
    let mut reader = Reader::from_reader(content);
    let mut tables: Vec<TableLayout> = Vec::new();
    let mut current = Block::default();
    loop {
        let element = match reader.read_event()? {
            Event::Start(element) | Event::Empty(element) => element,
            Event::Eof => return Ok(tables),
            _ => continue,
        };
        match element.name().into_inner() {
            "table:table" => {
                tables.push(TableLayout::default());
                current.rows = 0..0;
            }
            "table:table-row" => {
                current.rows = span(current.rows.end, &element, "table:number-rows-repeated");
                current.columns = 0..0;
            }
            "table:table-cell" | "table:covered-table-cell" => {
                let start = current.columns.end;
                current.columns = span(start, &element, "table:number-columns-repeated");
                if let Some(table) = tables.last_mut() {
                    table.add_cell(&element, current.clone());
                }
            }
            _ => {}
        }
    }
}

/// The rows or columns from `start`, as many as the element's attribute says, or else one.
fn span(start: u32, element: &BytesStart<'_>, attribute: &str) -> Range<u32> {
    let count = match element.try_get_attribute(attribute) {
        Ok(Some(attribute)) => attribute.value.parse().unwrap_or(u32::MAX),
        _ => 1,
    };
    start..start.saturating_add(count)
}
