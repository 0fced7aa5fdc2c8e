//! The fields of a table: what readers see of each row, and which of it links to another table.

use std::ops::Range;
use std::sync::Arc;

use super::content::FieldCache;
use crate::games::pack::definition::Over;
use crate::games::pack::lua::Tokens;
use crate::games::pack::table::PackTable;
use crate::games::pack::value::Value;
use crate::table::Kind;

/// Longer text is prose. It gets a paragraph on its row's page, and no column in the list.
const MAX_CELL_CHARACTERS: usize = 80;

/// One thing that readers see of a row. It is one column, or the columns that together are the key
/// of a row of another table.
pub(super) struct Field {
    /// As `game.toml` calls it.
    pub name: String,
    pub columns: Range<usize>,
    pub role: Role,
    /// The index of the table whose rows it names.
    pub target: Option<usize>,
    /// Whether it holds prose or nested values, which are too large for a list.
    pub is_bulky: bool,
    pub cache: FieldCache,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Role {
    /// It stands for the row itself, and shows its name.
    Title,
    Key,
    Verdict,
    Other,
}

/// A table's key and its other shown columns, without the columns that hold its names.
pub(super) fn fields(table: &PackTable, all: &[Arc<PackTable>]) -> Vec<Field> {
    let plan = &table.plan;
    let mut fields = Vec::new();
    for dimension in &plan.dimensions {
        let target = match &dimension.over {
            Over::Table(name) => all.iter().position(|other| other.name() == name),
            Over::Range { .. } | Over::List(_) => referred_table(table, &dimension.name, all),
        };
        fields.push(Field {
            name: dimension.name.clone(),
            columns: dimension.columns.clone(),
            role: Role::Key,
            target,
            is_bulky: false,
            cache: FieldCache::default(),
        });
    }
    let names = plan.definition.name.iter().flat_map(|name| name.all());
    let name_columns: Vec<_> = names.filter_map(|(_, typed)| plan.column(typed)).collect();
    let verdicts = plan.definition.verdict.iter();
    let verdict_columns: Vec<_> = verdicts.filter_map(|typed| plan.column(typed)).collect();
    for &column in &plan.shown {
        let role = match column < plan.key_columns {
            true if plan.dimensions.is_empty() => Role::Key,
            true => continue,
            false if verdict_columns.contains(&column) => Role::Verdict,
            false if name_columns.contains(&column) => continue,
            false => Role::Other,
        };
        let name = plan.columns[column].clone();
        let target = referred_table(table, &name, all);
        fields.push(Field {
            is_bulky: role == Role::Other && target.is_none() && is_bulky(table, column),
            cache: FieldCache::default(),
            name,
            columns: column..column + 1,
            role,
            target,
        });
    }
    fields
}

/// Puts the title first. It takes the place of a key that would only repeat it.
pub(super) fn add_title(fields: &mut Vec<Field>, table: &PackTable, index: usize) {
    let plan = &table.plan;
    if plan.key_columns == 1 && fields[0].target.is_none() && plan.dimensions.is_empty() {
        fields.remove(0);
    }
    let name = plan.definition.name.as_ref();
    let column = name
        .and_then(|name| plan.column(name.in_english()))
        .unwrap_or(0);
    let title = Field {
        name: plan.columns[column].clone(),
        columns: column..column + 1,
        role: Role::Title,
        target: Some(index),
        is_bulky: false,
        cache: FieldCache::default(),
    };
    fields.insert(0, title);
}

/// The table that `references` gives a column, or in which a formula looks the column up.
fn referred_table(table: &PackTable, column: &str, all: &[Arc<PackTable>]) -> Option<usize> {
    let plan = &table.plan;
    let mut target = plan
        .definition
        .references
        .of_column(column)
        .map(String::as_str);
    for formula in &plan.formulas {
        for lookup in Tokens::new(&formula.text).lookups() {
            if plan
                .column(lookup.key)
                .is_some_and(|found| plan.columns[found] == column)
            {
                target = target.or(Some(lookup.table));
            }
        }
    }
    let target = target?;
    all.iter()
        .position(|other| other.name() == target && other.plan.key_columns == 1)
}

fn is_bulky(table: &PackTable, column: usize) -> bool {
    if table.kinds[column] != Kind::Text {
        return false;
    }
    (0..table.len()).any(|row| match &*table.cell(row, column) {
        Value::Text(text) => text.chars().count() > MAX_CELL_CHARACTERS,
        Value::List(items) => {
            items.iter().any(Value::is_nested)
                || items
                    .iter()
                    .map(|item| item.to_string().len() + 2)
                    .sum::<usize>()
                    > MAX_CELL_CHARACTERS
        }
        Value::Map(_) => true,
        _ => false,
    })
}
