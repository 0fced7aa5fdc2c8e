//! `.xlsx` and `.ods` tables give what the same table gives as text.

use crate::support::{Sandbox, zipped};

const LINK_KINDS: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
const CLASSES: &str = "Minhas classes\nClasse,Dado de Vida\nMago,6\nBárbaro,d12";
const ITEMS: &str = "id,Duration,Hunger,Hunger_Change,Nausea_Chance\nmeat,30,-6,-1.125,20%";

/// The number that a spreadsheet stores for a cell, and whether it shows as a percentage.
fn stored(cell: &str) -> Option<(f64, bool)> {
    let number: f64 = cell.trim_end_matches('%').parse().ok()?;
    Some(if cell.ends_with('%') {
        (number / 100.0, true)
    } else {
        (number, false)
    })
}

fn rows(table: &str, tag: &str, cell: impl Fn(&str) -> String) -> String {
    table
        .lines()
        .map(|line| {
            format!(
                "<{tag}>{}</{tag}>",
                line.split(',').map(&cell).collect::<String>()
            )
        })
        .collect()
}

/// The part of an `.xlsx` that points to another part.
fn link(kind: &str, target: &str) -> String {
    let link = format!(r#"<Relationship Id="a" Type="{LINK_KINDS}/{kind}" Target="{target}"/>"#);
    format!("<Relationships>{link}</Relationships>")
}

fn xlsx(table: &str) -> Vec<u8> {
    xlsx_with(table, "")
}

fn xlsx_with(table: &str, merges: &str) -> Vec<u8> {
    let rows = rows(table, "row", |cell| match stored(cell) {
        Some((number, is_percentage)) => {
            format!(r#"<c s="{}"><v>{number}</v></c>"#, u8::from(is_percentage))
        }
        None if cell.is_empty() => "<c/>".to_owned(),
        None if cell == "=\"\"" => {
            r#"<c t="str"><f>""</f><v></v></c><c t="str"><f>""</f><v/></c>"#.to_owned()
        }
        None if cell.starts_with('=') => format!("<c><f>{}</f><v></v></c>", &cell[1..]),
        None => format!(r#"<c t="inlineStr"><is><t>{cell}</t></is></c>"#),
    });
    let sheets = r#"<sheets><sheet name="S" r:id="a"/></sheets>"#;
    zipped(&[
        ("_rels/.rels", &link("officeDocument", "xl/workbook.xml")),
        (
            "xl/_rels/workbook.xml.rels",
            &link("worksheet", "worksheets/1.xml"),
        ),
        (
            "xl/workbook.xml",
            &format!(r#"<workbook xmlns:r="{LINK_KINDS}">{sheets}</workbook>"#),
        ),
        (
            "xl/styles.xml",
            r#"<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="9"/></cellXfs></styleSheet>"#,
        ),
        (
            "xl/worksheets/1.xml",
            &format!("<worksheet><sheetData>{rows}</sheetData>{merges}</worksheet>"),
        ),
    ])
}

fn ods_cell(cell: &str) -> String {
    let attributes = match stored(cell) {
        Some((number, true)) => {
            format!(r#"office:value-type="percentage" office:value="{number}""#)
        }
        Some((number, false)) => format!(r#"office:value-type="float" office:value="{number}""#),
        None if cell.is_empty() => return "<table:covered-table-cell/>".to_owned(),
        None if cell == "two rows of -15" => {
            r#"table:number-rows-spanned="2" office:value-type="float" office:value="-15""#.into()
        }
        None => format!(r#"office:value-type="string" office:string-value="{cell}""#),
    };
    format!("<table:table-cell {attributes}/>")
}

fn ods_rows(table: &str) -> String {
    rows(table, "table:table-row", ods_cell)
}

/// With a million empty rows before or after the table, as a formatted column leaves them.
pub(crate) fn ods(table: &str, gap_first: bool) -> Vec<u8> {
    let gap = concat!(
        r#"<table:table-row table:number-rows-repeated="1000000">"#,
        "<table:table-cell/></table:table-row>"
    );
    if gap_first {
        ods_with(&(gap.to_owned() + &ods_rows(table)))
    } else {
        ods_with(&(ods_rows(table) + gap))
    }
}

fn ods_with(rows: &str) -> Vec<u8> {
    ods_body(&format!(
        r#"<table:table table:name="S">{rows}</table:table>"#
    ))
}

/// A workbook of these tabs' names and tables.
pub(crate) fn ods_tabs(tabs: &[(&str, &str)]) -> Vec<u8> {
    let mut body = String::new();
    for (name, table) in tabs {
        let rows = ods_rows(table);
        body += &format!(r#"<table:table table:name="{name}">{rows}</table:table>"#);
    }
    ods_body(&body)
}

fn ods_body(table: &str) -> Vec<u8> {
    zipped(&[
        ("mimetype", "application/vnd.oasis.opendocument.spreadsheet"),
        ("META-INF/manifest.xml", "<manifest:manifest/>"),
        (
            "content.xml",
            &format!("<office:body>{table}</office:body>"),
        ),
    ])
}

#[test]
fn a_workbook_gives_the_tables_of_its_text_percentages_included() {
    for table in [CLASSES, ITEMS] {
        let sandbox = Sandbox::new();
        sandbox.write("t.csv", table);
        sandbox.write("t.xlsx", xlsx(table));
        sandbox.write("t.ods", ods(table, false));
        sandbox.ok(&["build", "t.csv", "--only", "csv"]);
        sandbox.ok(&["check", "t.xlsx", "--strict"]);
        sandbox.ok(&["check", "t.ods", "--strict"]);
    }
}

#[test]
fn one_workbook_may_serve_two_games() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "both.ods",
        ods_tabs(&[("Classes", CLASSES), ("Food", ITEMS)]),
    );
    sandbox
        .ok(&["check", "both.ods", "--inputs-only", "--strict"])
        .says(&["2 classes", "1 item"]);
}

#[test]
fn a_cut_or_vast_workbook_is_an_error() {
    let sandbox = Sandbox::new();
    sandbox.write("cut.xlsx", &xlsx(ITEMS)[..300]);
    sandbox.write("vast.ods", ods(ITEMS, true));
    sandbox.fails(&["build", "cut.xlsx", "vast.ods"]).says(&[
        "cannot read this workbook",
        "too large",
        "2 errors",
    ]);
}

#[test]
fn a_merged_cell_holds_for_each_of_its_rows() {
    let sandbox = Sandbox::new();
    let table = "id,Hunger,Thirsty\nbread,-15,3\nbun,,1";
    let merge = r#"<mergeCells><mergeCell ref="B2:B3"/></mergeCells>"#;
    sandbox.write("t.csv", table.replace("bun,", "bun,-15"));
    sandbox.write("t.xlsx", xlsx_with(table, merge));
    sandbox.write(
        "t.ods",
        ods(&table.replace("-15", "two rows of -15"), false),
    );
    sandbox.ok(&["build", "t.csv", "--only", "csv"]);
    sandbox.ok(&["check", "t.xlsx"]);
    sandbox.ok(&["check", "t.ods"]);
}

#[test]
fn a_formula_with_no_result_is_not_an_empty_cell() {
    let sandbox = Sandbox::new();
    sandbox.write("t.xlsx", xlsx("id,Hunger,Thirsty\nbread,=-5*3,3"));
    sandbox
        .fails(&["build", "t.xlsx"])
        .says(&["Hunger: `(a formula with no saved result)`", "t.xlsx [S]:2"]);
    // Two formulas whose result is the empty text.
    sandbox.write("t.xlsx", xlsx("id,Hunger,Thirsty,Price\nbread,-15,=\"\""));
    sandbox.ok(&["check", "t.xlsx", "--inputs-only"]);
}
