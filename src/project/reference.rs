//! Keeps `docs/reference/tables.md` equal to the schemas.

use std::fmt::Write;

use super::Registry;
use crate::table::Kind;

const PAGE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/reference/tables.md");
const MARK: &str = "<!-- `just renew` writes the rest of this page from the schemas. -->\n";

#[test]
fn the_docs_list_every_column() {
    let page = std::fs::read_to_string(PAGE).unwrap();
    let mut expected = page[..page.find(MARK).unwrap() + MARK.len()].to_owned();
    for schema in Registry::built_in().schemas() {
        write!(
            expected,
            "\n## `{}.csv`\n\n{}\n\n| Column | Type | Holds |\n|---|---|---|\n",
            schema.path_pattern(),
            schema.about
        )
        .unwrap();
        for (index, column) in schema.columns.iter().enumerate() {
            let kind = match column.kind {
                Kind::Text => "text",
                Kind::Integer => "integer",
                Kind::Flag => "flag",
                Kind::Computed => "computed",
                Kind::Exact => "exact",
            };
            let key = if index < schema.key_columns {
                " (key)"
            } else {
                ""
            };
            writeln!(
                expected,
                "| `{}`{key} | {kind} | {} |",
                column.name, column.about
            )
            .unwrap();
        }
    }
    if std::env::var_os("RENEW_DOCS").is_some() {
        std::fs::write(PAGE, expected).unwrap();
    } else {
        assert!(
            page == expected,
            "docs/reference/tables.md is stale; run `just renew`"
        );
    }
}
