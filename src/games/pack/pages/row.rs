//! The page of one row: its figures, and the rows of other tables that name it.

use std::borrow::Cow;

use minijinja::{Value, context};
use serde::Serialize;

use super::content::{round, spell_out};
use super::field::{Field, Role};
use super::layout::{TableLayout, filter_query};
use super::overview::summary;
use super::table::{Grid, listed_fields};
use super::wiki::{CellView, Heading, Wiki, as_label};
use crate::diff::Better;
use crate::games::pack::value::Value as CellValue;
use crate::output::file_stem;
use crate::render::view;

/// Where more rows name this one than a page holds, it shows this many, and links to the rest.
const PREVIEW_ROWS: usize = 25;
/// A verdict with more kinds of word than this is not counted up.
const MAX_TALLIED_WORDS: usize = 6;

#[derive(Serialize)]
struct RowView {
    id: String,
    name: String,
    /// Its id as it stands in an address.
    stem: String,
    /// The fields that fit in a box. An empty one is left out.
    facts: Vec<Fact>,
    /// Prose and nested values.
    passages: Vec<Passage>,
}

#[derive(Serialize)]
struct Fact {
    heading: Heading,
    cell: CellView,
    rank: Option<Rank>,
}

/// A figure's place among those of its column, counted from the best.
#[derive(Serialize)]
struct Rank {
    place: usize,
    of: usize,
    /// Whether another row has the same figure.
    is_shared: bool,
}

#[derive(Serialize)]
struct Passage {
    label: String,
    /// Prose has one line, with no label. A nested value has a line for each member.
    lines: Vec<Line>,
}

#[derive(Serialize)]
struct Line {
    label: Option<String>,
    text: String,
}

/// The rows of one table whose field names this row.
#[derive(Serialize)]
struct Related {
    anchor: String,
    title: String,
    field: String,
    about: Option<String>,
    /// How many rows there are. The grid may hold fewer.
    count: usize,
    grid: Grid,
    tallies: Vec<Tally>,
    /// The list of all of them, if the grid holds only the first.
    more_path: Option<String>,
    map_path: Option<String>,
}

/// How many of the related rows have one word as their verdict.
#[derive(Serialize)]
struct Tally {
    cell: CellView,
    count: usize,
}

pub(super) fn variables(wiki: &Wiki<'_>, table: &TableLayout, row: usize) -> Value {
    let mut row_view = RowView {
        id: table.id(row),
        name: wiki.names(table)[row].clone(),
        stem: table.row_stems()[row].clone(),
        facts: Vec::new(),
        passages: Vec::new(),
    };
    for field in table
        .fields
        .iter()
        .filter(|field| field.role != Role::Title)
    {
        let cell = wiki.cell(table, field, row);
        if cell.text.is_empty() && cell.links.is_empty() {
            continue;
        }
        if field.is_bulky {
            row_view.passages.push(Passage {
                label: wiki.field_label(table, field),
                lines: lines(wiki, &table.table.cell(row, field.columns.start), cell.text),
            });
        } else {
            row_view.facts.push(Fact {
                heading: wiki.heading(table, field),
                rank: cell.number.and_then(|number| rank(table, field, number)),
                cell,
            });
        }
    }

    let mut related = Vec::new();
    for other in wiki.layout.published() {
        for field in &other.fields {
            if field.target == Some(table.index) && field.role != Role::Title {
                related.extend(related_rows(wiki, other, field, table, row));
            }
        }
    }
    context! {
        table => view(&summary(wiki, table)),
        row => view(&row_view),
        related => view(&related),
    }
}

/// `text` is the whole value as its cell shows it.
fn lines(wiki: &Wiki<'_>, value: &CellValue, text: String) -> Vec<Line> {
    let mut lines = Vec::new();
    for member in value.members() {
        let text = match member.value {
            CellValue::Number(number) => wiki.locale.language.number(number),
            ref other => spell_out(other),
        };
        let label = Some(as_label(&member.name));
        lines.push(Line { label, text });
    }
    if value.items().iter().any(CellValue::is_nested) {
        for (number, item) in (1..).zip(value.items()) {
            let label = Some(format!("{number}"));
            lines.push(Line {
                label,
                text: spell_out(item),
            });
        }
    }
    if lines.is_empty() {
        lines.push(Line { label: None, text });
    }
    lines
}

/// `None` unless `better` says which way the column is better, and its figures differ.
fn rank(table: &TableLayout, field: &Field, number: f64) -> Option<Rank> {
    let better = table.definition().better(&field.name);
    if matches!(better, Better::Unknown) {
        return None;
    }
    let sorted = table.sorted_numbers(field);
    let number = round(number, table.places(field).count);
    let below = sorted.partition_point(|&other| other < number);
    let above = sorted.len() - sorted.partition_point(|&other| other <= number);
    let ahead = if matches!(better, Better::Higher) {
        above
    } else {
        below
    };
    (below + above > 0).then_some(Rank {
        place: ahead + 1,
        of: sorted.len(),
        is_shared: below + above + 1 < sorted.len(),
    })
}

/// The rows of `other` whose `field` names the row `row` of `own`.
fn related_rows(
    wiki: &Wiki<'_>,
    other: &TableLayout,
    field: &Field,
    own: &TableLayout,
    row: usize,
) -> Option<Related> {
    let rows = rows_naming(wiki, other, field, own, row)?;
    let first = *rows.first()?;
    // Where two fields name rows of this table, the first is "this row", and needs no column. Under
    // the second the table stays whole, since its verdict is from the first one's side.
    let mut namers = other
        .fields
        .iter()
        .filter(|each| each.target == field.target && each.role != Role::Title);
    let is_first = namers.next().is_some_and(|first| first.name == field.name);
    let mut fields = listed_fields(other);
    let is_list = other.table.cell(first, field.columns.start).is_nested();
    if (is_first || field.role != Role::Key) && !is_list && fields.len() > 1 {
        fields.retain(|each| each.name != field.name || each.role == Role::Title);
    }

    let mut shown = &rows[..];
    let mut more_path = None;
    if rows.len() > other.page_rows() {
        shown = &rows[..PREVIEW_ROWS.min(other.page_rows())];
        let mut query = filter_query(field, &own.row_stems()[row]);
        if other.parts.len() > 1 {
            query += &format!("&part={}", other.part_of(first) + 1);
        }
        more_path = Some(format!("{}?{query}", other.list_path()));
    }
    let about = other.definition().about.as_ref();
    Some(Related {
        anchor: format!("{}-{}", file_stem(other.name()), file_stem(&field.name)),
        title: wiki.table_label(other),
        field: wiki.field_label(other, field),
        about: about.filter(|_| is_first).map(|about| wiki.words(about)),
        count: rows.len(),
        grid: Grid::new(wiki, other, &fields, shown),
        tallies: if is_first {
            tallies(wiki, other, &rows)
        } else {
            Vec::new()
        },
        more_path,
        map_path: other.map_path().filter(|_| is_first),
    })
}

/// `None` if they are spread over the parts of a very large table, where no list could show them.
fn rows_naming<'f>(
    wiki: &Wiki<'_>,
    other: &TableLayout,
    field: &'f Field,
    own: &TableLayout,
    row: usize,
) -> Option<Cow<'f, [usize]>> {
    // The rows are in the order of their key, so those that start with one row lie together.
    if field.role == Role::Key && field.columns.start == 0 {
        let mut rows = 0..other.table.len();
        for (column, value) in own.table.key(row).iter().enumerate() {
            rows = other.table.narrow(rows, column, value);
        }
        return Some(rows.collect());
    }
    if other.parts.len() > 1 {
        return None;
    }
    let index = field
        .cache
        .rows_by_link
        .get_or_init(|| wiki.layout.rows_by_link(other, field));
    index.get(&row).map(|rows| rows.as_slice().into())
}

/// Counts the words of a table's verdict in some rows, the commonest first.
fn tallies(wiki: &Wiki<'_>, table: &TableLayout, rows: &[usize]) -> Vec<Tally> {
    let mut verdicts = table.fields_with(Role::Verdict);
    let Some(verdict) = verdicts.find(|field| !table.is_numeric(field) && field.target.is_none())
    else {
        return Vec::new();
    };
    let mut tallies: Vec<Tally> = Vec::new();
    let mut values = Vec::new();
    for &row in rows {
        let value = table.table.cell(row, verdict.columns.start);
        if let Some(known) = values.iter().position(|known| *known == value) {
            tallies[known].count += 1;
        } else if values.len() == MAX_TALLIED_WORDS {
            return Vec::new();
        } else if !value.is_empty() {
            values.push(value);
            let cell = wiki.cell(table, verdict, row);
            tallies.push(Tally { cell, count: 1 });
        }
    }
    tallies.sort_by_key(|tally| std::cmp::Reverse(tally.count));
    tallies
}
