//! Turns a pack's computed tables into rules and units for the engine.

use std::collections::HashMap;
use std::sync::Arc;

use super::columns::Layout;
use super::hit::HitFormula;
use super::rules::PackRules;
use super::section::Section;
use super::units::{Fault, UnitReader, unit_id};
use crate::combat::{self, UnitStats, column};
use crate::games::pack::definition::{Definition, alias};
use crate::games::pack::lua::Script;
use crate::games::pack::sources::{Record, Source, id_of};
use crate::games::pack::table::PackTable;
use crate::problem::{Log, Problem, Result};
use crate::scope::Scope;

/// Every pair is a row of the matchups, so this many make about as many rows as any table may have.
const MAX_FIGHTERS: usize = 3000;

/// The part of a pack that fights.
pub(super) struct Fighting {
    pub(super) pack: Arc<Definition>,
    pub(super) fighters: Arc<PackTable>,
    /// The fighters' table again, where each unit is its own weapon.
    pub(super) weapons: Arc<PackTable>,
    pub(super) factions: Option<Arc<PackTable>>,
    pub(super) layout: Layout,
    pub(super) rules: Arc<PackRules>,
}

impl Fighting {
    pub(super) fn new(
        pack: &Arc<Definition>,
        section: &Section,
        script: &Script,
        tables: &[Arc<PackTable>],
        all_battles: bool,
    ) -> Result<Self> {
        let fighters = find_table(tables, Some(&section.fighters))
            .expect("reading game.toml checks this name");
        let weapons =
            find_table(tables, section.weapons.as_ref()).unwrap_or_else(|| Arc::clone(&fighters));
        let factions = find_table(tables, section.factions.as_ref());
        if fighters.len() > MAX_FIGHTERS {
            let message = format!(
                "there are {} fighters; the limit is {MAX_FIGHTERS}",
                fighters.len()
            );
            return Err(pack
                .locate(Problem::new(message), &["combat", "fighters"])
                .into());
        }

        let layout = Layout::new(pack, section, &fighters, &weapons)?;
        let formula = section
            .hit
            .as_ref()
            .map(|text| HitFormula::new(pack, script, tables, text));
        let rules = PackRules {
            definition: layout.definition(pack, section),
            formula: formula.transpose()?,
            faction_names: faction_names(section, &fighters, factions.as_deref()),
            unplayable: section.unplayable.iter().map(|side| alias(side)).collect(),
            paths_to_weapons: paths_to_weapons(section, &fighters),
            constants: combat::battle::Constants {
                all_battles,
                ..section.battle
            },
        };
        check_table_names(pack, &rules.definition)?;
        Ok(Self {
            pack: Arc::clone(pack),
            fighters,
            weapons,
            factions,
            layout,
            rules: Arc::new(rules),
        })
    }

    pub(super) fn section(&self) -> &Section {
        self.pack
            .combat
            .as_ref()
            .expect("only a pack with a combat section fights")
    }

    /// A unit with a figure that the engine cannot take is logged as skipped.
    pub(super) fn units(&self, sources: &[Option<Source>], log: &mut Log) -> Vec<UnitStats> {
        let reader = UnitReader::new(self.section(), &self.layout, &self.fighters, &self.weapons);
        let scope = Scope::of_game(&self.pack.id);
        let mut rows_by_id = HashMap::new();
        let mut units = Vec::new();
        for row in 0..self.fighters.len() {
            let id = unit_id(&self.fighters.cell(row, 0));
            let mut outcome = reader.read(row);
            if let Some(first) = rows_by_id.insert(id.clone(), row) {
                let message = format!(
                    "this id differs from `{}` only in letter case",
                    self.fighters.cell(first, 0)
                );
                outcome = Err(Fault {
                    table: &self.fighters,
                    row,
                    column: 0,
                    problem: Problem::new(message),
                });
            }
            match outcome {
                Ok(unit) => units.push(unit),
                Err(fault) => {
                    // A bad weapon is reported once, however many units have it.
                    let problem = self.locate(fault, sources);
                    let is_new = !log.entity_errors.contains(&problem);
                    log.skip(&scope, &id, Some(problem).filter(|_| is_new));
                }
            }
        }
        units
    }

    /// The record that a row of `table` comes from.
    pub(super) fn record<'a>(
        &self,
        table: &PackTable,
        row: usize,
        sources: &'a [Option<Source>],
    ) -> Option<&'a Record> {
        let position = self
            .pack
            .tables
            .names()
            .position(|name| name == table.name())?;
        let id = id_of(&table.key(row));
        sources[position]
            .as_ref()?
            .records
            .iter()
            .find(|record| record.id == id)
    }

    fn locate(&self, mut fault: Fault<'_>, sources: &[Option<Source>]) -> Problem {
        let column = &fault.table.plan.columns[fault.column];
        if let Some(record) = self.record(fault.table, fault.row, sources) {
            return record.origin.locate(fault.problem, Some(column));
        }
        let id = id_of(&fault.table.key(fault.row));
        fault.problem.message += &format!(", in the row `{id}`");
        self.pack
            .locate_in(fault.problem, fault.table.name(), &["columns", column])
    }
}

fn find_table(tables: &[Arc<PackTable>], name: Option<&String>) -> Option<Arc<PackTable>> {
    let name = name?;
    tables.iter().find(|table| table.name() == name).cloned()
}

/// `--set` reaches a weapon that is the unit's own row, or that a column of the files refers to.
fn paths_to_weapons(section: &Section, fighters: &PackTable) -> Vec<String> {
    if section.weapons.is_none() {
        return vec![String::new()];
    }
    let mut paths = Vec::new();
    for slot in section.slots.iter() {
        let position = fighters.plan.column(slot);
        let is_plain = position.is_some_and(|column| {
            (0..fighters.len()).all(|row| !fighters.cell(row, column).is_nested())
        });
        if !is_plain
            || fighters
                .plan
                .definition
                .references
                .of_column(slot)
                .is_none()
        {
            break;
        }
        paths.push(format!("{}.", slot.to_lowercase()));
    }
    paths
}

/// A faction's English name is in `words`, else in the factions' table, else in its units' rows.
fn faction_names(
    section: &Section,
    fighters: &PackTable,
    factions: Option<&PackTable>,
) -> HashMap<String, String> {
    let mut names = HashMap::new();
    for side in fighters.plan.column(column::SIDE).iter() {
        for row in (0..fighters.len()).rev() {
            let name = fighters.cell(row, *side).to_string();
            names.insert(alias(&name), crate::wording::capitalised(&name));
        }
    }
    for table in factions.iter() {
        for row in 0..table.len() {
            let key = table.cell(row, 0).to_string();
            let english = table
                .names(row)
                .into_iter()
                .find(|(language, _)| *language == "en");
            names.insert(alias(&key), english.map_or(key, |(_, name)| name));
        }
    }
    for (word, words) in &section.words {
        names.insert(alias(word), words.in_english().to_owned());
    }
    names
}

/// The engine's tables lie beside the pack's own, so no two may share a name.
fn check_table_names(pack: &Definition, definition: &combat::Definition) -> Result<(), Problem> {
    let published = pack
        .tables
        .iter()
        .filter(|table| table.value.is_published());
    let mut names: Vec<String> = published.map(|table| table.name.to_lowercase()).collect();
    for schema in combat::tables::schemas(definition) {
        if names.contains(&schema.name) {
            let problem = Problem::new(format!(
                "combat writes a table `{}`, and so does the pack",
                schema.name
            ))
            .help("rename the table or the nested column, or give the table publish = false");
            return Err(pack.locate_in(problem, &schema.name, &[]));
        }
        names.push(schema.name);
    }
    Ok(())
}
