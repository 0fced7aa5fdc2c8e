//! A table's cells as a reader sees them: names for ids, words for codes, and marks.

use minijinja::Value;

use super::rows::{Field, Row, WholeTable};
use super::{Figure, Figures, Mark};
use crate::combat::Roster;
use crate::combat::tables::{MATCHUPS, UNITS, WEAPONS};
use crate::lookup::fold;
use crate::problem::Problem;
use crate::site::directory::EntityPage;
use crate::site::views::capitalised;
use crate::table::Schema;

/// The columns of a matchup that describe one unit's attack. The others rest on both attacks.
const ATTACK_COLUMNS: [&str; 4] = ["status", "hits", "seconds", "kills_per_minute"];
/// The columns of a combat game that only say which marks other columns have.
pub(super) const MARK_COLUMNS: [&str; 4] =
    ["unconfirmed", "partial", "pair_unconfirmed", "pair_partial"];
/// The tables of a combat game that come from the simulator.
const ESTIMATED_TABLES: [&str; 3] = ["battles", "counters", "balance"];

impl Figures<'_> {
    pub(super) fn worded_row(
        &self,
        table: &WholeTable<'_>,
        values: Vec<Value>,
    ) -> Result<Row, Problem> {
        let schema = &table.schema;
        let mut row = Row {
            scope: table.scope.clone(),
            fields: Vec::new(),
            entities: Vec::new(),
        };
        for (position, (column, value)) in schema.columns.iter().zip(values).enumerate() {
            let value = self.in_players_units(table, &column.name, value);
            let mut figure = self.plain_figure(&value)?;
            if position < schema.key_columns
                && let Some(id) = value.as_str()
                && let Some(entity) = self.directory.page_of(&table.scope, id, &schema.name)
            {
                row.entities.push(entity.clone());
                if schema.key_columns > 1 {
                    figure = self.link_to(entity);
                }
            } else if let ([entity], 1, "name") =
                (&row.entities[..], schema.key_columns, &*column.name)
            {
                let language = &self.locale.language.code;
                figure.text = self
                    .directory
                    .name_in_a_sentence(entity, language)
                    .to_owned();
            } else if let Some(word) = value
                .as_str()
                .and_then(|text| self.message(&schema.game, &format!("value-{}", fold(text))))
            {
                figure.text = word;
            }
            let column = column.name.clone();
            row.fields.push(Field {
                column,
                value,
                figure,
            });
        }
        if let Some(roster) = self.roster(&table.scope) {
            for position in 0..row.fields.len() {
                let field = &row.fields[position];
                let word = self.combat_word(roster, field);
                let marks = combat_marks(roster, schema, &row, position);
                let figure = &mut row.fields[position].figure;
                figure.marks = marks;
                if let Some(word) = word {
                    figure.text = word;
                }
            }
        }
        Ok(row)
    }

    pub(super) fn link_to(&self, entity: &EntityPage) -> Figure {
        Figure {
            text: self
                .directory
                .name(entity, &self.locale.language.code)
                .to_owned(),
            path: Some(entity.path.clone()),
            ..Figure::default()
        }
    }

    /// The tables keep some stats in the game's own units. A guide must agree with the unit's page.
    pub(super) fn in_players_units(
        &self,
        table: &WholeTable<'_>,
        column: &str,
        value: Value,
    ) -> Value {
        let definition = self.roster(&table.scope).map(Roster::definition);
        let stat = definition.and_then(|definition| match table.schema.name.as_str() {
            UNITS => definition.unit_stat(column),
            WEAPONS => definition.weapon_stat(column),
            _ => None,
        });
        match (stat, f64::try_from(value.clone())) {
            (Some(stat), Ok(number)) if value.is_number() && stat.scale != 1.0 => {
                Value::from(number * stat.scale)
            }
            _ => value,
        }
    }

    /// "Zhon" for the side `zon`, and "vitória" for the verdict `win`.
    pub(super) fn combat_word(&self, roster: &Roster, field: &Field) -> Option<String> {
        let definition = roster.definition();
        let code = field.value.as_str()?;
        let verdicts = ["status", "duel", "verdict", &definition.cost_word];
        if verdicts.contains(&field.column.as_str()) {
            return Some(
                self.message(&definition.game, &format!("word-{code}"))?
                    .to_lowercase(),
            );
        }
        if field.column != "side" {
            // A counter's `reason` and a battle's `ground` have these messages.
            let key = format!("battle-{}-{}", field.column, code.replace('_', "-"));
            return self.message(&definition.game, &key);
        }
        let name = roster.rules.faction(code).name;
        let key = format!("side-{}", name.to_lowercase().replace(' ', "-"));
        Some(self.message(&definition.game, &key).unwrap_or(name))
    }

    /// What a column is called: the first message that the game has for it, or else its name.
    pub(super) fn label(&self, schema: &Schema, column: &str) -> String {
        let hyphenated = column.replace('_', "-");
        let keys = [
            format!("column-{}-{}", fold(&schema.name), fold(column)),
            format!("word-{column}"),
            format!("column-{column}"),
            format!("stat-{hyphenated}"),
            format!("patch-{hyphenated}"),
        ];
        let label = keys.iter().find_map(|key| self.message(&schema.game, key));
        let label = label.or_else(|| self.message("figure", &format!("column-{column}")));
        let label = capitalised(&label.unwrap_or_else(|| column.replace('_', " ")));
        match self.message(&schema.game, &format!("word-{column}-unit")) {
            Some(unit) => format!("{label} ({unit})"),
            None => label,
        }
    }

    fn message(&self, prefix: &str, key: &str) -> Option<String> {
        self.locale
            .language
            .try_format(&format!("{prefix}-{key}"), &[])
            .ok()
    }
}

/// The marks that the game's own pages put on this cell.
fn combat_marks(roster: &Roster, schema: &Schema, row: &Row, position: usize) -> Vec<Mark> {
    let definition = roster.definition();
    let Field { column, value, .. } = &row.fields[position];
    if position < schema.key_columns || value.is_none() || MARK_COLUMNS.contains(&column.as_str()) {
        return Vec::new();
    }
    let mut marks = Vec::new();
    if schema.name == MATCHUPS {
        let prefix = if ATTACK_COLUMNS.contains(&column.as_str()) {
            ""
        } else {
            "pair_"
        };
        for (sign, flag) in [("†", "unconfirmed"), ("*", "partial")] {
            if row
                .field(&format!("{prefix}{flag}"))
                .is_ok_and(|field| field.value.is_true())
            {
                let key = format!("{}-mark-{flag}", definition.game);
                marks.push(Mark { sign, key });
            }
        }
    }
    let weighs_cost = match schema.name.as_str() {
        UNITS => column == "cost",
        MATCHUPS => *column == definition.cost_word || *column == definition.ratio_column(),
        _ => false,
    };
    let ids = row.fields[..schema.key_columns]
        .iter()
        .filter_map(|field| field.value.as_str());
    let mut units = ids.filter_map(|id| Some(&roster.units[roster.index_of(id)?]));
    if weighs_cost && units.any(|unit| unit.has_placeholder_cost) {
        let key = format!("{}-mark-placeholder", definition.game);
        marks.push(Mark { sign: "‡", key });
    }
    if ESTIMATED_TABLES.contains(&schema.name.as_str()) && column != "side" {
        if row
            .field("partial")
            .is_ok_and(|field| field.value.is_true())
            && ["verdict", "reason"].contains(&column.as_str())
        {
            let key = format!("{}-mark-battle-partial", definition.game);
            marks.push(Mark { sign: "*", key });
        }
        marks.push(Mark::estimate());
    }
    marks
}
