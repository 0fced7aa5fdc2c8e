//! A verdict on each unit that a patch adds: how it ranks for its cost, and what it counters.
//!
//! The rank is by the exact verdicts, so that only the new unit's own battles need to be fought.

use serde_json::{Value, json};

use super::versions::Versions;
use crate::combat::battle::Verdict;
use crate::combat::{Roster, Tally};
use crate::diff::{Comparison, Entry, Phrase, Status};

/// How many of the units that a newcomer counters are named. JSON has them all.
const MAX_NAMED: usize = 5;

/// The armed units with a real cost that have verdicts by cost, each with its record among them.
struct Ranking(Vec<(usize, Tally)>);

/// How a new unit does in battles at equal cost.
struct BattleRecord {
    wins: usize,
    /// The battles that have a result.
    fought: usize,
    /// The ids of the units that it counters, with its best win first.
    counters: Vec<String>,
}

/// Adds a verdict to the entry of each added unit. `roster` is the new side's.
pub(super) fn judge(
    entries: &mut [Entry],
    roster: &Roster,
    versions: &Versions<'_>,
    comparison: &Comparison<'_>,
) {
    let ranking = Ranking::new(roster, comparison);
    for entry in entries
        .iter_mut()
        .filter(|entry| entry.status == Status::Added)
    {
        let Some(unit) = roster.index_of(&entry.id) else {
            continue;
        };
        let mut fields = json!({"rank": null, "of": ranking.0.len(), "battles": null});
        let mut sentences = Vec::from_iter(entry.about.take());
        sentences.push(ranking.describe(roster, unit, &mut fields));
        if let Some(record) = BattleRecord::new(roster, unit, comparison) {
            sentences.push(record.describe(versions));
            fields["battles"] = json!({
                "estimate": true,
                "wins": record.wins,
                "fought": record.fought,
                "counters": record.counters,
            });
        }
        entry.about = Some(Phrase::Joined(sentences, "; "));
        entry.fields.insert("verdict".to_owned(), fields);
    }
}

/// How many of a record's verdicts have a winner or are a draw.
fn decided(tally: Tally) -> u32 {
    tally.wins + tally.losses + tally.draws
}

fn share_won(tally: Tally) -> f64 {
    f64::from(tally.wins) / f64::from(decided(tally))
}

fn is_armed(roster: &Roster, unit: usize) -> bool {
    let mut weapons = roster.units[unit].weapons.iter();
    weapons.any(|weapon| weapon.reason.is_counted() || weapon.reason.is_left_out())
}

impl Ranking {
    fn new(roster: &Roster, comparison: &Comparison<'_>) -> Self {
        let mut among = Vec::new();
        for (index, unit) in roster.units.iter().enumerate() {
            let is_timed = unit.weapons.iter().any(|weapon| weapon.reason.is_counted());
            if is_timed && unit.is_ranked() && !comparison.is_hidden(&unit.id) {
                among.push(index);
            }
        }
        let tallies = roster.records(&among).into_iter().map(|record| record.cost);
        let ranked = among.iter().copied().zip(tallies);
        Self(ranked.filter(|(_, tally)| decided(*tally) > 0).collect())
    }

    /// Says how a unit ranks, or why it does not, and adds the figures to its JSON.
    fn describe(&self, roster: &Roster, unit: usize, fields: &mut Value) -> Phrase {
        let Some(&(_, tally)) = self.0.iter().find(|(ranked, _)| *ranked == unit) else {
            let why = if !is_armed(roster, unit) {
                "unarmed"
            } else if roster.units[unit].has_placeholder_cost {
                "placeholder"
            } else if roster.units[unit].is_borrowed {
                "borrowed"
            } else {
                "untimed"
            };
            return Phrase::of_game("patch-unranked", [("why", why.into())]);
        };
        let better = self
            .0
            .iter()
            .filter(|(_, other)| share_won(*other) > share_won(tally));
        let rank = better.count() + 1;
        fields["rank"] = json!(rank);
        fields["wins"] = json!(tally.wins);
        fields["decided"] = json!(decided(tally));
        let arguments = [
            ("rank", Phrase::Number(rank as f64)),
            ("of", Phrase::Number(self.0.len() as f64)),
            ("wins", Phrase::Number(tally.wins.into())),
            ("fights", Phrase::Number(decided(tally).into())),
        ];
        Phrase::of_game("patch-rank", arguments)
    }
}

impl BattleRecord {
    /// `None` for a unit that the tables of battles leave out.
    fn new(roster: &Roster, unit: usize, comparison: &Comparison<'_>) -> Option<Self> {
        let battles = roster.battles();
        if !battles.is_tabled() || !battles.takes_part(unit) {
            return None;
        }
        // This fights the unit's battles on all threads, and the loop below finds them kept.
        let targets = battles.best_targets(unit).into_iter();
        let ids = targets.map(|counter| roster.units[counter.target].id.clone());
        let mut record = Self {
            wins: 0,
            fought: 0,
            counters: ids.filter(|id| !comparison.is_hidden(id)).collect(),
        };
        for &other in battles.entrants().iter().filter(|&&other| other != unit) {
            let verdict = battles.pair(unit, other)?.verdict;
            record.wins += usize::from(verdict == Verdict::Win);
            record.fought += usize::from(!matches!(verdict, Verdict::Unknown | Verdict::None));
        }
        (record.fought > 0).then_some(record)
    }

    fn describe(&self, versions: &Versions<'_>) -> Phrase {
        let named = self.counters.iter().take(MAX_NAMED);
        let names = named.map(|id| Phrase::Name(versions.name(id))).collect();
        let mut targets = Phrase::Joined(names, ", ");
        if self.counters.len() > MAX_NAMED {
            let more = Phrase::counted("diff-more", self.counters.len() - MAX_NAMED);
            targets = Phrase::Joined(vec![targets, more], " ");
        }
        let arguments = [
            ("wins", Phrase::Number(self.wins as f64)),
            ("fights", Phrase::Number(self.fought as f64)),
            ("count", Phrase::Number(self.counters.len() as f64)),
            ("targets", targets),
        ];
        Phrase::of_game("patch-battle-record", arguments)
    }
}
