//! Sortable wikitables, and the page that lists them.

use std::borrow::Cow;
use std::sync::Arc;

use quick_xml::escape::partial_escape;

use super::parts::Split;
use super::{Form, INDEX, NOTICE, Prefix, xml};
use crate::project::{LoadedGame, Project};
use crate::render::Language;
use crate::table::decimal::fixed;
use crate::table::{Cell, Kind};
use crate::wording::count;

/// These turn the number after them into a link.
const MAGIC_WORDS: [&str; 3] = ["ISBN", "PMID", "RFC"];

/// The page of one part; with none, the page that only lists a table's parts.
pub(super) fn page(split: &Split<'_>, part: Option<usize>, prefix: &Prefix) -> String {
    let schema = &split.table.schema;
    let index = link(prefix, Form::Wikitext, INDEX, "All tables, with credits");
    let mut page = format!(
        "<noinclude>{}\n\n{NOTICE} {index}.\n</noinclude>\n",
        text(&schema.about)
    );
    match part {
        Some(part) => push_table(&mut page, split, part),
        None => page.extend((0..split.parts.len()).map(|part| part_entry(split, part, prefix))),
    }
    page += "<noinclude>\n";
    for column in schema.columns.iter() {
        page += &format!("; {}\n: {}\n", text(&column.name), text(&column.about));
    }
    page + "</noinclude>\n"
}

fn push_table(out: &mut String, split: &Split<'_>, part: usize) {
    *out += "{| class=\"wikitable sortable\"\n";
    for column in split.table.schema.columns.iter() {
        let sort = if matches!(column.kind, Kind::Text | Kind::Flag) {
            "text"
        } else {
            "number"
        };
        *out += &format!(
            "! scope=\"col\" data-sort-type=\"{sort}\" | {}\n",
            text(&column.name)
        );
    }
    split.fill(part, &mut |cells| push_row(out, cells));
    *out += "|}\n";
}

pub(super) fn push_row(out: &mut String, cells: &[Cell<'_>]) {
    for (index, cell) in cells.iter().enumerate() {
        // The space keeps a leading `-`, `+` or `}` from joining the bar.
        out.extend([if index == 0 { "|-\n| " } else { " || " }, &cell_text(cell)]);
    }
    out.truncate(out.trim_end_matches(' ').len());
    out.push('\n');
}

fn cell_text<'a>(cell: &Cell<'a>) -> Cow<'a, str> {
    match *cell {
        Cell::Empty => "".into(),
        Cell::Text(words) => text(words),
        Cell::Integer(number) => number.to_string().into(),
        Cell::Flag(flag) => flag.to_string().into(),
        Cell::Computed(value) => decimal(fixed(value, 3)).into(),
        Cell::Exact(value) => decimal((value + 0.0).to_string()).into(),
    }
}

/// A decimal is shown in the wiki's own language. A Portuguese wiki would read 11.900 as 11900.
fn decimal(digits: String) -> String {
    if digits.contains('.') {
        format!("{{{{formatnum:{digits}}}}}")
    } else {
        digits
    }
}

/// A line that links to a part, with the key of its first row.
fn part_entry(split: &Split<'_>, part: usize, prefix: &Prefix) -> String {
    let mut first = None;
    split.fill(part, &mut |cells| {
        let key = &cells[..split.table.schema.key_columns];
        first.get_or_insert_with(|| key.iter().map(cell_text).collect::<Vec<_>>().join(", "));
    });
    let link = link(
        prefix,
        Form::Wikitext,
        &split.part_name(part),
        &format!("Part {}", part + 1),
    );
    format!(
        "* {link}: {}, from {}\n",
        count(split.parts[part].rows, "row", "rows"),
        first.unwrap_or_default()
    )
}

/// Every table by game, with the data's version and whose the figures are.
pub(super) fn index(
    project: &Project,
    english: &Language,
    splits: &[Arc<Split<'_>>],
    prefix: &Prefix,
) -> String {
    let mut page = format!("{NOTICE}\n");
    for loaded in &project.games {
        let game = loaded.game.id();
        page += &heading(loaded, english);
        for skipped in &project.skipped {
            if skipped.scope.game == game {
                page += &format!(
                    "\nLeft out for its errors: {}\n",
                    text(&skipped.to_string())
                );
            }
        }
        for split in splits {
            if split.table.schema.game == game {
                page += &table_entry(split, prefix);
            }
        }
    }
    page
}

/// A game's title, the version of its data, and whose the figures are.
fn heading(loaded: &LoadedGame, english: &Language) -> String {
    let game = loaded.game.id();
    let title = english.text(&format!("{game}-full-title"));
    let credit = english.text(&format!("{game}-credit"));
    let data = if loaded.is_sample() {
        "Sample data"
    } else {
        "Data"
    };
    let version = loaded.version.as_deref().unwrap_or("no version label");
    format!(
        "\n== {} ==\n{data}: {}. {}\n",
        text(&title),
        text(version),
        text(&credit)
    )
}

fn table_entry(split: &Split<'_>, prefix: &Prefix) -> String {
    let path = split.table.path();
    let table = link(prefix, Form::Wikitext, &path, &path);
    let module = link(prefix, Form::Module, &path, "module");
    format!(
        "* {table} ({}, {module})\n",
        count(split.rows(), "row", "rows")
    )
}

fn link(prefix: &Prefix, form: Form, name: &str, label: &str) -> String {
    format!("[[{}|{}]]", prefix.title(form, name), text(label))
}

/// Text that stays text: as it is where it can hold no markup, else in `<nowiki>`.
fn text(words: &str) -> Cow<'_, str> {
    let is_plain = words
        .chars()
        .all(|c| c.is_alphanumeric() || " _-.,()/".contains(c));
    let has_magic_word = MAGIC_WORDS.iter().any(|word| words.contains(word));
    if is_plain && !words.contains("__") && !has_magic_word {
        return words.into();
    }
    format!(
        "<nowiki>{}</nowiki>",
        partial_escape(words.replace(xml::is_unprintable, " "))
    )
    .into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_row_holds_no_markup_but_ours() {
        let mut row = String::new();
        let cells = [
            (-1).into(),
            "Bárbaro".into(),
            "</nowiki>{{a}}\n|}".into(),
            Cell::Computed(11.9),
            Cell::Empty,
        ];
        push_row(&mut row, &cells);
        assert_eq!(
            row,
            "|-\n| -1 || Bárbaro || <nowiki>&lt;/nowiki&gt;{{a}} |}</nowiki> || {{formatnum:11.900}} ||\n"
        );
    }

    #[test]
    fn plain_letters_can_be_markup_too() {
        for words in ["__NOTOC__", "RFC 1", "''a''", "~~~~", "a||b", "&amp;"] {
            assert!(text(words).starts_with("<nowiki>"), "{words}");
        }
    }
}
