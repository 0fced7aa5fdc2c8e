//! Data modules for `mw.loadData`: one table of strings, numbers, booleans and tables, in Lua 5.1.

use super::parts::Split;
use super::{Form, NOTICE, Prefix};
use crate::table::decimal::three_places;
use crate::table::{Cell, Column, Schema};

const KEYWORDS: [&str; 21] = [
    "and", "break", "do", "else", "elseif", "end", "false", "for", "function", "if", "in", "local",
    "nil", "not", "or", "repeat", "return", "then", "true", "until", "while",
];

/// The module of one part; with none, the module that only lists a table's parts.
pub(super) fn module(split: &Split<'_>, part: Option<usize>, prefix: &Prefix) -> String {
    let schema = &split.table.schema;
    let mut text = format!("-- {NOTICE}\nreturn {{\n");
    text += &format!("columns = {},\n", names(&schema.columns));
    text += &format!("key = {},\n", names(schema.key()));
    // A table of one part lists itself, so that its readers still work once a patch splits it.
    if part.is_none() || split.parts.len() == 1 {
        let titles =
            (0..split.parts.len()).map(|part| prefix.title(Form::Module, &split.part_name(part)));
        text += &format!("parts = {},\n", list(titles));
    }
    if let Some(part) = part {
        text += "rows = {\n";
        split.fill(part, &mut |cells| push_row(&mut text, schema, cells));
        text += "},\n";
    }
    text + "}\n"
}

/// An empty cell is left out, and so reads as `nil`.
pub(super) fn push_row(out: &mut String, schema: &Schema, cells: &[Cell<'_>]) {
    out.push('{');
    for (column, cell) in schema.columns.iter().zip(cells) {
        let value = match *cell {
            Cell::Empty | Cell::Text("") => continue,
            Cell::Text(text) => string(text),
            Cell::Integer(number) => number.to_string(),
            Cell::Flag(flag) => flag.to_string(),
            Cell::Computed(value) => number(three_places(value)),
            Cell::Exact(value) => number(value),
        };
        if is_name(&column.name) {
            out.extend([&column.name, "=", &value, ","]);
        } else {
            out.extend(["[", &string(&column.name), "]=", &value, ","]);
        }
    }
    out.truncate(out.trim_end_matches(',').len());
    out.push_str("},\n");
}

fn is_name(text: &str) -> bool {
    text.starts_with(|c: char| c.is_ascii_alphabetic())
        && text.chars().all(|c| c.is_ascii_alphanumeric() || c == '_')
        && !KEYWORDS.contains(&text)
}

fn names(columns: &[Column]) -> String {
    list(columns.iter().map(|column| &column.name))
}

fn list(texts: impl Iterator<Item = impl AsRef<str>>) -> String {
    let strings: Vec<String> = texts.map(|text| string(text.as_ref())).collect();
    format!("{{{}}}", strings.join(", "))
}

/// Lua would read `inf` as a variable, and so as `nil`.
fn number(value: f64) -> String {
    if value.is_infinite() {
        format!("{}/0", value.signum())
    } else {
        (value + 0.0).to_string()
    }
}

fn string(text: &str) -> String {
    let mut literal = String::from('"');
    for c in text.chars() {
        match c {
            '"' | '\\' => literal.extend(['\\', c]),
            // XML cannot hold these characters. Each escape has three digits, so that a digit
            // which follows it is not read as part of it.
            c if super::xml::is_unprintable(c) => {
                for byte in c.to_string().bytes() {
                    literal += &format!("\\{byte:03}");
                }
            }
            c => literal.push(c),
        }
    }
    literal + "\""
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::table::Kind;

    #[test]
    fn a_name_cannot_leave_its_string() {
        assert_eq!(
            string("é\\\",os.exit()--\n1\u{ffff}"),
            r#""é\\\",os.exit()--\0101\239\191\191""#
        );
    }

    #[test]
    fn a_keyword_is_quoted_and_an_empty_cell_left_out() {
        let columns = vec![
            Column::new("end", Kind::Computed, ""),
            Column::new("a", Kind::Text, ""),
            Column::new("b", Kind::Exact, ""),
        ];
        let schema = Schema::new("game", "table", "", 1, columns);
        let mut row = String::new();
        push_row(
            &mut row,
            &schema,
            &[
                Cell::Computed(1.0 / 3.0),
                Cell::Empty,
                Cell::Exact(f64::NEG_INFINITY),
            ],
        );
        assert_eq!(row, "{[\"end\"]=0.333,b=-1/0},\n");
    }
}
