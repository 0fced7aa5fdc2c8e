//! How a table of every ordered pair of units is split: into a file for each two factions.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::combat::Roster;
use crate::output::file_stem;
use crate::table::{RowSink, Schema, Table};

/// The units of one file. It has a batch for each attacker.
#[derive(Clone)]
pub(in crate::combat) struct TwoSides<'a> {
    roster: &'a Roster,
    pub attackers: Arc<[usize]>,
    pub defenders: Arc<[usize]>,
}

impl<'a> TwoSides<'a> {
    /// One for each ordered pair of the factions of `units`.
    pub(in crate::combat) fn all(roster: &'a Roster, units: &[usize]) -> Vec<Self> {
        let mut by_side = BTreeMap::<&str, Vec<usize>>::new();
        for &index in units {
            by_side
                .entry(&roster.units[index].side)
                .or_default()
                .push(index);
        }
        let sides: Vec<Arc<[usize]>> = by_side.into_values().map(Arc::from).collect();
        let mut all = Vec::new();
        for attackers in &sides {
            for defenders in &sides {
                all.push(Self {
                    roster,
                    attackers: Arc::clone(attackers),
                    defenders: Arc::clone(defenders),
                });
            }
        }
        all
    }

    /// Its file of a table. `write_row` gets an attacker and a defender.
    pub(in crate::combat) fn table(
        &self,
        schema: &Schema,
        write_row: impl Fn(usize, usize, RowSink<'_>) + Send + Sync + 'a,
    ) -> Table<'a> {
        let sides = self.clone();
        let table = Table::batched(schema, self.attackers.len(), move |batch, sink| {
            for &defender in sides.defenders.iter() {
                write_row(sides.attackers[batch], defender, sink);
            }
        });
        let attacking = &self.roster.units[self.attackers[0]].side;
        let defending = &self.roster.units[self.defenders[0]].side;
        let name = format!("{}-{}", file_stem(attacking), file_stem(defending));
        let rows = &schema.name;
        let origin = format!("the {rows} of side `{attacking}` against side `{defending}`");
        table.in_scope(&self.roster.scope()).part(name, origin)
    }
}
