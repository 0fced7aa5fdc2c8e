//! A part of a game's table in the keeper's text: `table("units", side="zon", sort="-hp")`.

use std::collections::BTreeSet;

use minijinja::{Value, context};
use serde::Serialize;

use super::expression::{explain, plain_environment};
use super::rows::{Row, WholeTable, cell_is, unknown_column};
use super::wording::MARK_COLUMNS;
use super::{Answer, Call, Content, Figure, Figures, Mark};
use crate::game::Embed;
use crate::lookup::fold;
use crate::problem::Problem;
use crate::render::view;
use crate::site::directory::Preference;
use crate::table::{Kind, Schema};

/// Every other option names a column, and the value that a row must have in it.
const OPTIONS: [&str; 6] = ["game", "rules", "columns", "where", "sort", "limit"];
/// More would make the page heavy, and the whole table is among the downloads.
const MAX_ROWS: usize = 300;
/// How many columns show beside the key, unless the keeper chooses them.
const DEFAULT_COLUMNS: usize = 6;

#[derive(Serialize)]
struct Heading {
    label: String,
    is_number: bool,
}

/// A column's position, and the values of which a row must have one.
struct Filter {
    position: usize,
    accepted: Vec<String>,
}

impl Figures<'_> {
    pub(super) fn table(&self, call: &Call, preference: &Preference) -> Result<Answer, Problem> {
        let [name] = &call.arguments[..] else {
            return Err(Problem::new(
                "expected a table's name, as in table(\"units\")",
            ));
        };
        let table = self.tables_called(name, preference)?.swap_remove(0);
        let schema = &table.schema;
        let positions = shown_columns(call, schema)?;
        let mut headings = Vec::new();
        for &position in &positions {
            let column = &schema.columns[position];
            let is_name = position == 0 && schema.key_columns == 1;
            headings.push(Heading {
                label: self.label(schema, if is_name { "name" } else { &column.name }),
                is_number: !matches!(column.kind, Kind::Text | Kind::Flag),
            });
        }
        let mut rows = Vec::new();
        for values in self.chosen_rows(call, &table)? {
            rows.push(self.cells(&self.worded_row(&table, values)?, schema, &positions));
        }
        // One caption says that the whole table is an estimate, in place of a mark in each cell.
        let estimate = Mark::estimate();
        let mut is_estimate = false;
        for cell in rows.iter_mut().flatten() {
            is_estimate |= cell.marks.contains(&estimate);
            cell.marks.retain(|mark| *mark != estimate);
        }
        let embed = Embed {
            template: "prose/table.html".to_owned(),
            view: context! {
                name => &schema.name,
                headings => view(&headings),
                rows => view(&rows),
                is_estimate,
            },
        };
        Ok(Answer {
            content: Content::Embed(embed),
            scopes: vec![table.scope],
            mentions: Vec::new(),
        })
    }

    /// In a table of entities, the first cell is the entity's name with a link.
    fn cells(&self, row: &Row, schema: &Schema, positions: &[usize]) -> Vec<Figure> {
        let mut cells: Vec<Figure> = positions
            .iter()
            .map(|&at| row.fields[at].figure.clone())
            .collect();
        if schema.key_columns == 1 {
            if let [entity] = &row.entities[..] {
                cells[0] = self.link_to(entity);
            } else if let Ok(name) = row.field("name") {
                cells[0] = name.figure.clone();
            }
        }
        cells
    }

    /// The rows that the call asks for: filtered, sorted and cut to its limit.
    fn chosen_rows(&self, call: &Call, table: &WholeTable<'_>) -> Result<Vec<Vec<Value>>, Problem> {
        let filters = self.filters(call, table)?;
        let mut rows = table.select(usize::MAX, |cells| {
            filters.iter().all(|filter| {
                filter
                    .accepted
                    .iter()
                    .any(|typed| cell_is(&cells[filter.position], typed))
            })
        });
        let game = self.directory.project.game(&table.scope.game);
        let hidden = BTreeSet::from_iter(game.iter().flat_map(|loaded| loaded.data.hidden()));
        rows.retain(|values| {
            let mut ids = values[..table.schema.key_columns]
                .iter()
                .filter_map(Value::as_str);
            !ids.any(|id| hidden.contains(id))
        });
        if rows.is_empty() {
            let problem = Problem::new(format!("no row of {} has these values", table.schema.name));
            return Err(
                problem.help("the table's file under out/csv/ shows what each column holds")
            );
        }
        if let Some(condition) = call.options.get("where") {
            rows = self.keep_where(condition, table, rows)?;
        }
        if let Some(typed) = call.options.get("sort") {
            sort(&mut rows, typed, &table.schema)?;
        }
        if let Some(typed) = call.options.get("limit") {
            let limit = typed
                .parse()
                .map_err(|_| Problem::new("limit: expected a whole number"))?;
            rows.truncate(limit);
        }
        if rows.len() > MAX_ROWS {
            let message = format!(
                "this table has {} rows; expected at most {MAX_ROWS}",
                rows.len()
            );
            return Err(
                Problem::new(message).help("add a filter such as side=\"zon\", or limit=20")
            );
        }
        Ok(rows)
    }

    fn filters(&self, call: &Call, table: &WholeTable<'_>) -> Result<Vec<Filter>, Problem> {
        let mut filters = Vec::new();
        for (column, values) in &call.options {
            if OPTIONS.contains(&column.as_str()) {
                continue;
            }
            let mut accepted = Vec::new();
            for typed in values.split(',').map(str::trim) {
                accepted.push(typed.to_owned());
                accepted.push(self.id_of(typed, &table.scope));
                accepted.extend(self.side_called(typed, table));
            }
            let position = position_of(column, &table.schema)?;
            filters.push(Filter { position, accepted });
        }
        Ok(filters)
    }

    /// The code of the faction with this name: `zon` for "Zhon".
    fn side_called(&self, typed: &str, table: &WholeTable<'_>) -> Option<String> {
        let roster = self.roster(&table.scope)?;
        let mut sides = roster.units.iter().map(|unit| &unit.side);
        sides
            .find(|side| fold(&roster.rules.faction(side).name) == fold(typed))
            .cloned()
    }

    /// Keeps the rows for which a condition such as `hp > 3000` holds.
    fn keep_where(
        &self,
        condition: &str,
        table: &WholeTable<'_>,
        rows: Vec<Vec<Value>>,
    ) -> Result<Vec<Vec<Value>>, Problem> {
        let environment = plain_environment();
        let expression = environment.compile_expression(condition);
        let expression = expression.map_err(|error| explain(condition, &error))?;
        let mut used = Vec::new();
        for column in BTreeSet::from_iter(expression.undeclared_variables(false)) {
            used.push((position_of(&column, &table.schema)?, column));
        }
        let mut kept = Vec::new();
        for values in rows {
            // An empty cell is neither above nor below any number.
            let has_empty_cell = used.iter().any(|(position, _)| values[*position].is_none());
            if has_empty_cell && !condition.contains("none") {
                continue;
            }
            let variables = Value::from_pairs(used.iter().map(|(position, column)| {
                (
                    column.clone(),
                    self.in_players_units(table, column, values[*position].clone()),
                )
            }));
            if expression
                .eval(variables)
                .map_err(|error| explain(condition, &error))?
                .is_true()
            {
                kept.push(values);
            }
        }
        Ok(kept)
    }
}

/// The key comes first, and stands for the name too.
fn shown_columns(call: &Call, schema: &Schema) -> Result<Vec<usize>, Problem> {
    let mut chosen = Vec::from_iter(0..schema.columns.len());
    if let Some(typed) = call.options.get("columns") {
        let columns = typed
            .split(',')
            .map(|column| position_of(column.trim(), schema));
        chosen = columns.collect::<Result<_, _>>()?;
    }
    chosen.retain(|&position| {
        let is_entity_name = schema.key_columns == 1 && schema.columns[position].name == "name";
        position >= schema.key_columns && !is_entity_name
    });
    if !call.options.contains_key("columns") {
        chosen.retain(|&position| !MARK_COLUMNS.contains(&schema.columns[position].name.as_str()));
        chosen.truncate(DEFAULT_COLUMNS);
    }
    // A part of the key that a filter fixes would be the same in every row.
    let mut key = Vec::from_iter(0..schema.key_columns);
    key.retain(|&position| {
        let filter = call.options.get(&schema.columns[position].name);
        filter.is_none_or(|values| values.contains(','))
    });
    if key.is_empty() {
        key.extend(0..schema.key_columns);
    }
    Ok([key, chosen].concat())
}

/// By `hp`, or from the highest down by `-hp`. Empty cells come last either way.
fn sort(rows: &mut [Vec<Value>], typed: &str, schema: &Schema) -> Result<(), Problem> {
    let position = position_of(typed.trim_start_matches('-'), schema)?;
    if typed.starts_with('-') {
        rows.sort_by(|a, b| b[position].cmp(&a[position]));
    } else {
        rows.sort_by(|a, b| a[position].cmp(&b[position]));
    }
    rows.sort_by_key(|row| row[position].is_none());
    Ok(())
}

fn position_of(column: &str, schema: &Schema) -> Result<usize, Problem> {
    let names: Vec<&str> = schema
        .columns
        .iter()
        .map(|each| each.name.as_str())
        .collect();
    let position = names.iter().position(|name| *name == column);
    position.ok_or_else(|| unknown_column(column, names))
}
