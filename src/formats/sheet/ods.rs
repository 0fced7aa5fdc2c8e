//! What calamine does not tell of an `.ods` workbook: its size before it is read, its percentages and its merged cells.

use std::ops::Range;

use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};

/// Rows and columns, from 0.
pub type Block = (Range<u32>, Range<u32>);

#[derive(Debug, Default)]
pub struct TableLayout {
    height: u32,
    width: u32,
    percentages: Vec<Block>,
    pub merged: Vec<Block>,
}

impl TableLayout {
    /// From the corner to the last filled row and column. With repeats, a few bytes can stand for millions of cells.
    pub fn cells_spanned(&self) -> u64 {
        u64::from(self.height) * u64::from(self.width)
    }

    pub fn percentages(&self) -> impl Iterator<Item = (u32, u32)> {
        let blocks = self.percentages.iter();
        blocks.flat_map(|(rows, columns)| {
            rows.clone()
                .flat_map(|row| columns.clone().map(move |column| (row, column)))
        })
    }
}

/// The tables of `content.xml`, in order.
pub fn layouts(content: &[u8]) -> Result<Vec<TableLayout>, quick_xml::Error> {
    let mut reader = Reader::from_reader(content);
    let mut tables = Vec::new();
    let (mut rows, mut columns) = (0..0, 0..0);
    loop {
        let element = match reader.read_event()? {
            Event::Start(element) | Event::Empty(element) => element,
            Event::Eof => return Ok(tables),
            _ => continue,
        };
        match (element.name().0, tables.last_mut()) {
            ("table:table", _) => {
                tables.push(TableLayout::default());
                rows = 0..0;
            }
            ("table:table-row", _) => {
                (rows, columns) = (after(&rows, &element, "table:number-rows-repeated"), 0..0)
            }
            ("table:table-cell" | "table:covered-table-cell", Some(table)) => {
                columns = after(&columns, &element, "table:number-columns-repeated");
                let spans = |start, name| after(&(start..start), &element, name);
                let block = (
                    spans(rows.start, "table:number-rows-spanned"),
                    spans(columns.start, "table:number-columns-spanned"),
                );
                if block.0.len() > 1 || block.1.len() > 1 {
                    table.merged.push(block);
                }
                for attribute in element.attributes().flatten() {
                    let name = attribute.key.0;
                    if name.starts_with("office:") || name == "table:formula" {
                        (table.height, table.width) = (rows.end, table.width.max(columns.end));
                    }
                    if name == "office:value-type" && attribute.value == "percentage" {
                        table.percentages.push((rows.clone(), columns.clone()));
                    }
                }
            }
            _ => {}
        }
    }
}

/// The rows or columns that `element` covers, given those before it.
fn after(previous: &Range<u32>, element: &BytesStart<'_>, repeats: &str) -> Range<u32> {
    let attribute = element.try_get_attribute(repeats).ok().flatten();
    let count = attribute.map_or(1, |attribute| attribute.value.parse().unwrap_or(u32::MAX));
    previous.end..previous.end.saturating_add(count)
}
