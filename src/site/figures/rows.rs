//! Finds the row of a game's table that a call such as `unit("troll")` names.

use minijinja::Value;

use super::{Call, Figure, Figures};
use crate::combat::Combat;
use crate::combat::tables::{MATCHUPS, named_row};
use crate::lookup;
use crate::problem::Problem;
use crate::render::view;
use crate::scope::Scope;
use crate::site::directory::{EntityPage, Preference};
use crate::table::{Cell, Schema, Table, decimal};

/// Each function that gives a row, and its table. `row` takes the table as its first argument.
pub(super) const ROW_FUNCTIONS: [(&str, Option<&str>); 7] = [
    ("unit", Some("units")),
    ("weapon", Some("weapons")),
    ("matchup", Some("matchups")),
    ("item", Some("items")),
    ("class", Some("classes")),
    ("max_hp", Some("max-hp")),
    ("row", None),
];

#[derive(Debug)]
pub(super) struct Row {
    pub scope: Scope,
    pub fields: Vec<Field>,
    /// The entities that its key names, of those that have a page.
    pub entities: Vec<EntityPage>,
}

/// One cell of a row.
#[derive(Debug, Clone)]
pub(super) struct Field {
    pub column: String,
    /// What an expression computes with.
    pub value: Value,
    pub figure: Figure,
}

impl Row {
    pub(super) fn field(&self, column: &str) -> Result<&Field, Problem> {
        let columns = self.fields.iter().map(|field| field.column.as_str());
        let found = self.fields.iter().find(|field| field.column == column);
        found.ok_or_else(|| unknown_column(column, columns.collect()))
    }

    /// A row with no column is written as its entity's name, with a link.
    pub(super) fn as_link(&self, figures: &Figures<'_>) -> Result<Figure, Problem> {
        if let [entity] = &self.entities[..] {
            let name = figures
                .directory
                .name_in_a_sentence(entity, &figures.locale.language.code);
            return Ok(Figure {
                text: name.to_owned(),
                ..figures.link_to(entity)
            });
        }
        let columns: Vec<&str> = self
            .fields
            .iter()
            .map(|field| field.column.as_str())
            .collect();
        let help = format!("add a dot and one of: {}", columns.join(", "));
        Err(Problem::new("this is a whole row, and no figure").help(help))
    }
}

/// Always offers the columns, since a keeper has nowhere else at hand to see them.
pub(super) fn unknown_column(typed: &str, columns: Vec<&str>) -> Problem {
    let mut problem = lookup::unknown("column", typed, columns.iter().copied());
    problem
        .help
        .get_or_insert_with(|| format!("expected one of: {}", columns.join(", ")));
    problem
}

/// One table of one game or rule set. A large one comes in several parts.
pub(super) struct WholeTable<'a> {
    pub scope: Scope,
    pub schema: Schema,
    parts: Vec<Table<'a>>,
}

impl WholeTable<'_> {
    /// The rows that `is_wanted` accepts. It stops after the batch that brings them to `enough`.
    pub(super) fn select(
        &self,
        enough: usize,
        is_wanted: impl Fn(&[Cell<'_>]) -> bool,
    ) -> Vec<Vec<Value>> {
        let mut rows = Vec::new();
        for part in &self.parts {
            for batch in 0..part.batches {
                part.fill(batch, &mut |cells| {
                    if is_wanted(cells) {
                        rows.push(cells.iter().map(value_of).collect());
                    }
                });
                if rows.len() >= enough {
                    return rows;
                }
            }
        }
        rows
    }
}

impl<'a> Figures<'a> {
    pub(super) fn row(&self, call: &Call, preference: &Preference) -> Result<Row, Problem> {
        call.check_options(&[])?;
        let fixed_table = ROW_FUNCTIONS
            .iter()
            .find(|(function, _)| *function == call.function);
        let (name, key) = match (fixed_table, &call.arguments[..]) {
            (Some((_, Some(table))), key) => (*table, key),
            (_, [table, key @ ..]) => (table.as_str(), key),
            _ => return Err(Problem::new("expected row(\"TABLE\", \"KEY\")")),
        };
        let tables = self.tables_called(name, preference)?;
        let mut rows: Vec<Row> = Vec::new();
        for table in &tables {
            let is_game_answered = rows.iter().any(|row| row.scope.game == table.scope.game);
            if !is_game_answered && let Some(values) = self.find_values(table, key) {
                rows.push(self.worded_row(table, values)?);
            }
        }
        match &rows[..] {
            [] => Err(self.no_such_row(call.function, &tables, key)),
            [first, second, ..] if preference.game.as_ref() != Some(&first.scope.game) => {
                let games = format!("{} and {}", first.scope.game, second.scope.game);
                let problem = Problem::new(format!("both {games} have `{}`", key.join(", ")));
                Err(problem.help(format!("add game=\"{}\" to the call", first.scope.game)))
            }
            _ => Ok(rows.swap_remove(0)),
        }
    }

    /// Every table of this name that the preference allows, the most preferred first.
    pub(super) fn tables_called(
        &self,
        name: &str,
        preference: &Preference,
    ) -> Result<Vec<WholeTable<'a>>, Problem> {
        let mut found = Vec::new();
        let mut names = Vec::new();
        for scope in self.directory.scopes(preference)? {
            let mut parts = self.tables_of(&scope);
            names.extend(parts.iter().map(|part| part.schema.name.clone()));
            parts.retain(|part| lookup::fold(&part.schema.name) == lookup::fold(name));
            if let Some(schema) = parts.first().map(|part| part.schema.clone()) {
                found.push(WholeTable {
                    scope,
                    schema,
                    parts,
                });
            }
        }
        if found.is_empty() {
            names.sort();
            names.dedup();
            return Err(lookup::unknown(
                "table",
                name,
                names.iter().map(String::as_str),
            ));
        }
        Ok(found)
    }

    pub(super) fn tables_of(&self, scope: &Scope) -> Vec<Table<'a>> {
        let game = self.directory.project.game(&scope.game);
        let mut tables = game.map(|loaded| loaded.data.tables()).unwrap_or_default();
        tables.retain(|table| !table.schema.is_per_rule_set || table.file.scope == *scope);
        tables
    }

    /// The cells of the row with this key. Each part of the key may be a name in place of an id.
    pub(super) fn find_values(
        &self,
        table: &WholeTable<'_>,
        typed: &[String],
    ) -> Option<Vec<Value>> {
        if typed.len() != table.schema.key_columns {
            return None;
        }
        self.values_at(table, typed).or_else(|| {
            let ids: Vec<String> = typed
                .iter()
                .map(|part| self.id_of(part, &table.scope))
                .collect();
            self.values_at(table, &ids)
        })
    }

    fn values_at(&self, table: &WholeTable<'_>, key: &[String]) -> Option<Vec<Value>> {
        // Reading through the matchups would work out every pair, to keep one.
        if table.schema.name == MATCHUPS
            && let Some(roster) = self.roster(&table.scope)
            && let [attacker, defender] = key
        {
            let row = named_row(
                roster,
                roster.index_of(attacker)?,
                roster.index_of(defender)?,
            );
            return Some(row.values().map(view).collect());
        }
        let rows = table.select(1, |cells| {
            cells
                .iter()
                .zip(key)
                .all(|(cell, typed)| cell_is(cell, typed))
        });
        rows.into_iter().next()
    }

    /// The id of the entity that `typed` names, or else `typed` itself.
    pub(super) fn id_of(&self, typed: &str, scope: &Scope) -> String {
        match self
            .directory
            .find("name", typed, |entity| entity.scope == *scope)
        {
            Ok(pages) => pages[0].id.clone(),
            Err(_) => typed.to_owned(),
        }
    }

    pub(super) fn roster(&self, scope: &Scope) -> Option<&'a crate::combat::Roster> {
        let combat = Combat::of(&*self.directory.project.game(&scope.game)?.data)?;
        let mut rosters = combat.rosters.iter();
        rosters
            .find(|roster| roster.scope() == *scope)
            .map(|roster| &**roster)
    }

    fn no_such_row(&self, function: &str, tables: &[WholeTable<'_>], key: &[String]) -> Problem {
        let schema = &tables[0].schema;
        if key.len() != schema.key_columns {
            let expected = schema.key_names().join(", ");
            return Problem::new(format!("a row of {} is named by: {expected}", schema.name));
        }
        let kind = if key.len() == 1 { function } else { "name" };
        for typed in key.iter().filter(|typed| typed.parse::<f64>().is_err()) {
            let found = self.directory.find(kind, typed, |entity| {
                tables.iter().any(|table| table.scope == entity.scope)
            });
            if let Err(problem) = found {
                return problem;
            }
        }
        let path = format!("{}/{}", tables[0].scope, schema.name);
        Problem::new(format!("the table {path} has no row `{}`", key.join(", ")))
    }
}

/// Whether a cell holds what the keeper typed.
pub(super) fn cell_is(cell: &Cell<'_>, typed: &str) -> bool {
    match *cell {
        Cell::Empty => typed.is_empty(),
        Cell::Text(text) => text.eq_ignore_ascii_case(typed),
        Cell::Flag(flag) => typed.parse() == Ok(flag),
        Cell::Integer(number) => typed.parse() == Ok(number),
        Cell::Computed(number) | Cell::Exact(number) => typed.parse() == Ok(number),
    }
}

fn value_of(cell: &Cell<'_>) -> Value {
    match *cell {
        Cell::Empty => Value::from(()),
        Cell::Text(text) => text.into(),
        Cell::Flag(flag) => flag.into(),
        Cell::Integer(number) => number.into(),
        Cell::Computed(number) => decimal::three_places(number).into(),
        Cell::Exact(number) => number.into(),
    }
}
