//! Cards, comparisons and battles in the keeper's text.
//!
//! The game is asked first. If it has no card or comparison of its own, one is made from the rows
//! of its tables.

use minijinja::context;
use serde::Serialize;

use super::rows::{Row, WholeTable};
use super::{Answer, Call, Content, Figure, Figures};
use crate::game::{Embed, EmbedRequest, Squad};
use crate::problem::Problem;
use crate::render::view;
use crate::scope::Scope;
use crate::site::directory::{EntityPage, Preference};

pub(super) const FUNCTIONS: [&str; 4] = ["card", "compare", "battle", "table"];
/// A card shows the first figures of its row, and links to the page that has them all.
const MAX_CARD_FIGURES: usize = 8;

/// One column of the entities' table, with each entity's cell.
#[derive(Serialize)]
struct Line {
    label: String,
    cells: Vec<Figure>,
}

impl Figures<'_> {
    pub(super) fn embed(&self, call: &Call, preference: &Preference) -> Result<Answer, Problem> {
        if call.function == "table" {
            return self.table(call, preference);
        }
        let mut groups = read_groups(call)?;
        let typed: Vec<&str> = groups
            .iter()
            .flatten()
            .map(|squad| squad.id.as_str())
            .collect();
        let entities = self.in_one_scope(&typed, preference)?;
        for (squad, entity) in groups.iter_mut().flatten().zip(&entities) {
            squad.id.clone_from(&entity.id);
        }
        let scope = entities[0].scope.clone();
        let request = request(call, groups)?;
        let game = self.directory.project.game(&scope.game);
        let embed = match game.and_then(|game| game.data.embed(&request, &scope, self.locale)) {
            Some(embed) => embed.map_err(|error| error.into_problems().swap_remove(0))?,
            None if call.function == "battle" => {
                return Err(Problem::new(format!("{} has no battles", scope.game)));
            }
            None => self.embed_of_rows(call.function, &scope, &entities)?,
        };
        Ok(Answer {
            content: Content::Embed(embed),
            scopes: vec![scope],
            mentions: entities,
        })
    }

    /// The named entities, in the most preferred rule set that has them all.
    fn in_one_scope(
        &self,
        typed: &[&str],
        preference: &Preference,
    ) -> Result<Vec<EntityPage>, Problem> {
        let mut choices = Vec::new();
        for name in typed {
            choices.push(self.directory.find_preferred(name, preference)?);
        }
        for first in &choices[0] {
            let mut together = Vec::new();
            for pages in &choices {
                let in_scope = pages.iter().find(|page| page.scope == first.scope);
                together.extend(in_scope.map(|&page| page.clone()));
            }
            if together.len() == choices.len() {
                return Ok(together);
            }
        }
        Err(Problem::new(format!(
            "no game or rule set has all of: {}",
            typed.join(", ")
        )))
    }

    fn embed_of_rows(
        &self,
        function: &str,
        scope: &Scope,
        entities: &[EntityPage],
    ) -> Result<Embed, Problem> {
        let (table, rows) = self.rows_of(scope, entities)?;
        let mut lines = Vec::new();
        for (position, column) in table.schema.columns.iter().enumerate() {
            let fields = rows.iter().map(|row| &row.fields[position]);
            let says_something = fields.clone().any(|field| field.value.is_true());
            if position > 0 && column.name != "name" && says_something {
                lines.push(Line {
                    label: self.label(&table.schema, &column.name),
                    cells: fields.map(|field| field.figure.clone()).collect(),
                });
            }
        }
        if function == "card" {
            lines.truncate(MAX_CARD_FIGURES);
        }
        let links: Vec<Figure> = entities.iter().map(|entity| self.link_to(entity)).collect();
        Ok(Embed {
            template: format!("prose/{function}.html"),
            view: context! { entities => view(&links), lines => view(&lines) },
        })
    }

    /// The table whose rows these entities are, and those rows.
    fn rows_of(
        &self,
        scope: &Scope,
        entities: &[EntityPage],
    ) -> Result<(WholeTable<'_>, Vec<Row>), Problem> {
        let mut names: Vec<String> = Vec::new();
        for table in self.tables_of(scope) {
            if table.schema.key_columns == 1 {
                names.push(table.schema.name.clone());
            }
        }
        names.sort_by_key(|name| !entities[0].path.contains(&format!("/{name}/")));
        for name in names {
            let table = self
                .tables_called(&name, &Preference::for_scope(scope))?
                .swap_remove(0);
            let mut rows = Vec::new();
            for entity in entities {
                if let Some(values) = self.find_values(&table, std::slice::from_ref(&entity.id)) {
                    rows.push(self.worded_row(&table, values)?);
                }
            }
            if rows.len() == entities.len() {
                return Ok((table, rows));
            }
        }
        let ids: Vec<&str> = entities.iter().map(|entity| entity.id.as_str()).collect();
        Err(Problem::new(format!(
            "no table has a row for each of: {}",
            ids.join(", ")
        )))
    }
}

/// A group for each argument, in which each `id` is still the name as it was typed.
fn read_groups(call: &Call) -> Result<Vec<Vec<Squad>>, Problem> {
    let (counts, usage) = match call.function {
        "card" => (1..=1, "card(\"troll\")"),
        "compare" => (
            2..=4,
            "two to four names, as in compare(\"troll\", \"zombie\")",
        ),
        _ => (
            2..=2,
            "two armies, as in battle(\"troll:6\", \"swordsman:8, archer:2\")",
        ),
    };
    if !counts.contains(&call.arguments.len()) {
        return Err(Problem::new(format!("expected {usage}")));
    }
    let mut groups = Vec::new();
    for argument in &call.arguments {
        if call.function == "battle" {
            groups.push(
                argument
                    .split([',', '+'])
                    .map(read_squad)
                    .collect::<Result<_, _>>()?,
            );
        } else {
            let id = argument.clone();
            groups.push(vec![Squad { id, count: 1 }]);
        }
    }
    Ok(groups)
}

/// `troll:6`, or `troll` for one.
fn read_squad(typed: &str) -> Result<Squad, Problem> {
    let (name, count) = typed.rsplit_once(':').unwrap_or((typed, "1"));
    match count.trim().parse() {
        Ok(count) if count > 0 => Ok(Squad {
            id: name.trim().to_owned(),
            count,
        }),
        _ => Err(Problem::new(format!(
            "`{typed}`: expected a count of 1 or more after the colon"
        ))),
    }
}

fn request(call: &Call, mut groups: Vec<Vec<Squad>>) -> Result<EmbedRequest, Problem> {
    if call.function != "battle" {
        call.check_options(&[])?;
        let mut ids: Vec<String> = groups.into_iter().flatten().map(|squad| squad.id).collect();
        if call.function == "card" {
            return Ok(EmbedRequest::Card { id: ids.remove(0) });
        }
        return Ok(EmbedRequest::Comparison { ids });
    }
    call.check_options(&["distance"])?;
    let distance = call.options.get("distance").map(|typed| typed.parse());
    Ok(EmbedRequest::Battle {
        first: groups.remove(0),
        second: groups.remove(0),
        distance: distance
            .transpose()
            .map_err(|_| Problem::new("distance: expected a number"))?,
    })
}
