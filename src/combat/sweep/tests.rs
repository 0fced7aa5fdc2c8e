//! The search against trying every value, for units with volleys and bursts too.

use proptest::prelude::*;
use proptest::sample::select;

use super::{Dial, Grid, Sweep};
use crate::combat::testing::random::{self, seeded};
use crate::combat::testing::{TestGame, set_number};
use crate::combat::{Outcome, Roster, UnitStats, column};
use crate::diff::Both;

/// A figure of the first unit, and a range for it.
#[derive(Debug, Clone, Copy)]
struct Swept {
    slot: Option<u32>,
    column: &'static str,
    range: &'static str,
    step: &'static str,
}

const fn swept(
    slot: Option<u32>,
    column: &'static str,
    range: &'static str,
    step: &'static str,
) -> Swept {
    Swept {
        slot,
        column,
        range,
        step,
    }
}

const FIGURES: [Swept; 4] = [
    swept(None, column::HP, "1..4000", "130"),
    swept(None, column::COST, "600..-20", "20"),
    swept(Some(1), column::DAMAGE, "0..1500", "50"),
    swept(Some(1), column::RELOAD, "0.2..3.3", "0.1"),
];

fn roster_at(units: &[UnitStats], figure: Swept, value: f64) -> Roster {
    let mut units = units.to_vec();
    set_number(
        units[0].part_mut(figure.slot).unwrap(),
        figure.column,
        value,
    );
    TestGame::new().roster(&units)
}

/// The first unit's two verdicts against each of the others.
fn verdicts(roster: &Roster) -> Vec<Outcome> {
    let pairs = (1..roster.units.len()).map(|other| roster.pair(0, other));
    pairs.flat_map(|pair| [pair.duel, pair.cost]).collect()
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn the_thresholds_are_the_values_at_which_a_verdict_differs_from_the_one_before(
        units in proptest::collection::vec(random::unit(2), 2..5),
        figure in select(&FIGURES),
    ) {
        prop_assume!(units[0].part(figure.slot).is_some());
        let grid = Grid::parse(figure.range).unwrap().with_step(figure.step).unwrap();
        let rosters: Vec<Roster> =
            (0..=grid.last()).map(|index| roster_at(&units, figure, grid.value(index))).collect();
        let mut expected = Vec::new();
        for (index, step) in (1..).zip(rosters.windows(2)) {
            let both = verdicts(&step[0]).into_iter().zip(verdicts(&step[1]));
            let flips = both.filter(|(old, new)| old != new).count();
            if flips > 0 {
                expected.push((index, flips));
            }
        }

        let ends = Both { old: &rosters[0], new: &rosters[rosters.len() - 1] };
        let dial = Dial::new(&rosters[0], grid, ends).unwrap();
        let thresholds = Sweep::run(&dial).unwrap().thresholds;
        let mut found = Vec::new();
        for threshold in &thresholds {
            found.push((threshold.index, threshold.explanation.consequences.len()));
        }
        prop_assert_eq!(found, expected);
    }
}

#[test]
fn a_grid_does_not_drift_and_ends_on_its_last_value() {
    let grid = Grid::parse("0.1..1.75").unwrap().with_step("0.1").unwrap();
    assert_eq!([2, 16, 17].map(|index| grid.value(index)), [0.3, 1.7, 1.75]);
    assert_eq!(grid.last(), 17);
    assert_eq!(
        Grid::parse("2..1.00005").unwrap().with_places(3).value(1),
        1.99999
    );
}
