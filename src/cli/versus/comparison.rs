//! The answer as one value, which the text and the JSON both show.

use super::odds::{Experiment, Odds};
use crate::games::kingdoms::rules::{Breakpoint, Figure, Pair, Whose, breakpoints, pair, seconds};
use crate::games::kingdoms::settings::Settings;
use crate::games::kingdoms::unit::Unit;
use crate::problem::printable;

pub struct Comparison<'a> {
    pub rules: &'static str,
    /// Each `--set`.
    pub changes: &'a [String],
    /// In the order given, each once.
    pub units: Vec<&'a Unit>,
    pub fights: Vec<Fight<'a>>,
    pub settings: &'a Settings,
    pub experiment: Option<Experiment>,
}

pub struct Fight<'a> {
    /// The first unit's side, then the second's. A unit against itself has only one.
    pub corners: Vec<Corner<'a>>,
    pub odds: Option<Odds>,
}

/// A fight from one unit's side.
pub struct Corner<'a> {
    pub unit: &'a Unit,
    pub opponent: &'a Unit,
    pub pair: Pair,
}

impl<'a> Comparison<'a> {
    pub fn new(
        rules: &'static str,
        changes: &'a [String],
        given: &[&'a Unit],
        settings: &'a Settings,
        experiment: Option<Experiment>,
    ) -> Self {
        let (mut units, mut fights) = (Vec::new(), Vec::<Fight<'a>>::new());
        for (index, &first) in given.iter().enumerate() {
            if !units.contains(&first) {
                units.push(first);
            }
            for &second in &given[index + 1..] {
                let mut corners = fights.iter().flat_map(|fight| &fight.corners);
                if !corners.any(|corner| corner.unit == first && corner.opponent == second) {
                    fights.push(Fight::new(first, second, experiment.as_ref()));
                }
            }
        }
        Self {
            rules,
            changes,
            units,
            fights,
            settings,
            experiment,
        }
    }

    pub fn corners(&self) -> impl Iterator<Item = &Corner<'a>> {
        self.fights.iter().flat_map(|fight| &fight.corners)
    }

    /// Its name, with its id where another of the units has the same.
    pub fn label(&self, unit: &Unit) -> String {
        let is_shared = self
            .units
            .iter()
            .any(|other| other.id != unit.id && other.name == unit.name);
        printable(&if is_shared {
            format!("{} ({})", unit.name, unit.id)
        } else {
            unit.name.clone()
        })
    }
}

impl<'a> Fight<'a> {
    fn new(first: &'a Unit, second: &'a Unit, experiment: Option<&Experiment>) -> Self {
        let corner = |unit, opponent| Corner {
            unit,
            opponent,
            pair: pair(unit, opponent),
        };
        let mut corners = vec![corner(first, second)];
        corners.extend((first.id != second.id).then(|| corner(second, first)));
        Self {
            corners,
            odds: experiment.and_then(|experiment| experiment.run(first, second)),
        }
    }
}

/// A breakpoint in the terms of a unit file.
pub struct Change<'a> {
    pub unit: &'a Unit,
    pub figure: Figure,
    pub key: String,
    /// A reload is in seconds.
    pub from: f64,
    pub to: f64,
}

impl Change<'_> {
    /// The argument of `--set` that applies it.
    pub fn assignment(&self) -> String {
        format!("{}.{}={}", self.unit.id, self.key, self.to)
    }
}

impl<'a> Corner<'a> {
    /// The changes that each make this unit win. A unit against itself has none, since both would change.
    pub fn breakpoints(&self) -> Vec<Change<'a>> {
        let change = |Breakpoint {
                          whose,
                          figure,
                          from,
                          to,
                      }| {
            let (key, [from, to]) = match figure {
                Figure::Hp => ("maxdamage".to_owned(), [from as f64, to as f64]),
                Figure::Damage(slot) => (
                    format!("weapon{slot}.damage.default"),
                    [from as f64, to as f64],
                ),
                Figure::Reload(slot) => {
                    (format!("weapon{slot}.reloadtime"), [from, to].map(seconds))
                }
            };
            Change {
                unit: if whose == Whose::Attacker {
                    self.unit
                } else {
                    self.opponent
                },
                figure,
                key,
                from,
                to,
            }
        };
        let found = (self.unit.id != self.opponent.id)
            .then(|| breakpoints(self.unit, self.opponent, &self.pair));
        found.into_iter().flatten().map(change).collect()
    }

    /// This unit's cost at which mana for mana is even.
    pub fn even_cost(&self) -> Option<f64> {
        self.pair
            .even_cost(self.opponent.cost)
            .filter(|_| self.unit.id != self.opponent.id)
    }
}
