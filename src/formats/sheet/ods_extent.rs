//! How large an `.ods` workbook is once its repeats are spelt out. A few bytes can stand for millions of cells.

use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};

/// The cells from each table's corner to its last filled row and column, summed over the tables of `content.xml`.
pub fn cells_spanned(content: &[u8]) -> Result<u64, quick_xml::Error> {
    let mut reader = Reader::from_reader(content);
    let (mut total, mut row, mut column) = (0_u64, 0_u64, 0_u64);
    let (mut height, mut width) = (0_u64, 0_u64);
    loop {
        match reader.read_event()? {
            Event::Start(element) | Event::Empty(element) => match element.name().0 {
                "table:table" => {
                    total = total.saturating_add(height.saturating_mul(width));
                    (row, height, width) = (0, 0, 0);
                }
                "table:table-row" => (row, column) = (row + repeats(&element, "table:number-rows-repeated"), 0),
                "table:table-cell" | "table:covered-table-cell" => {
                    column += repeats(&element, "table:number-columns-repeated");
                    let is_content = |name: &str| name.starts_with("office:") || name == "table:formula";
                    if element.attributes().flatten().any(|attribute| is_content(attribute.key.0)) {
                        (height, width) = (row, width.max(column));
                    }
                }
                _ => {}
            },
            Event::Eof => return Ok(total.saturating_add(height.saturating_mul(width))),
            _ => {}
        }
    }
}

fn repeats(element: &BytesStart<'_>, name: &str) -> u64 {
    let attribute = element.try_get_attribute(name).ok().flatten();
    attribute.map_or(1, |attribute| attribute.value.parse().unwrap_or(u32::MAX)).into()
}

#[cfg(test)]
mod tests {
    use super::cells_spanned;

    #[test]
    fn empty_repeats_count_only_before_a_filled_cell() {
        let filled = r#"<table:table-row><table:table-cell office:value="1" table:number-columns-repeated="3"/></table:table-row>"#;
        let gap = r#"<table:table-row table:number-rows-repeated="999"><table:table-cell table:number-columns-repeated="16384"/></table:table-row>"#;
        let span =
            |rows: &[&str]| cells_spanned(format!("<table:table>{}</table:table>", rows.concat()).as_bytes()).unwrap();
        assert_eq!(span(&[filled, gap]), 3);
        assert_eq!(span(&[gap, filled]), 3000);
    }
}
