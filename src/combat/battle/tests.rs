//! Battles against the exact duel. `tests/cli/battle/` has a case for each mechanic.

use proptest::prelude::*;

use super::{Army, Options, Squad};
use crate::combat::Outcome;
use crate::combat::testing::random::{self, seeded};
use crate::combat::testing::{TestGame, shot, unit};

fn one_against_one() -> [Army; 2] {
    [0, 1].map(|unit| vec![Squad { unit, count: 1 }])
}

const FACE_TO_FACE: Options = Options {
    distance: Some(0.0),
    steady: true,
    kite: false,
    trials: None,
    seed: 0,
};

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn a_steady_battle_at_no_distance_is_the_duel(
        first in random::unit(3),
        second in random::unit(3),
    ) {
        let roster = TestGame::in_whole_frames().roster(&[first, second]);
        let pair = roster.pair(0, 1);
        let switches = roster.units.iter().any(|unit| unit.switches && unit.weapons.len() > 1);
        prop_assume!(!switches && !pair.partial());

        let battle = roster.battles().estimate(&one_against_one(), &FACE_TO_FACE);
        let expected = match pair.duel {
            Outcome::Win => [1.0, 0.0],
            Outcome::Loss => [0.0, 1.0],
            _ => [0.0, 0.0],
        };
        prop_assert_eq!([battle.win, battle.loss], expected);
        let times = [pair.attack.seconds(), pair.reply.seconds()];
        let seconds = times.into_iter().flatten().reduce(f64::min).unwrap_or(0.0);
        prop_assert!((battle.seconds - seconds).abs() < 1e-9, "{} s", battle.seconds);
        if let Some(hp_left) = pair.duel_hp_left {
            prop_assert_eq!(battle.armies[0].hp_left, f64::from(hp_left));
        }
    }
}

#[test]
fn the_tables_armies_cost_nearly_the_same() {
    for (costs, expected) in [
        ([285.0, 265.0], [10, 11]),
        ([100.0, 100.0], [6, 6]),
        ([183.0, 28_944.0], [158, 1]),
        // No army has more than 500.
        ([1.0, 9000.0], [500, 1]),
    ] {
        let roster = TestGame::new().roster(&costs.map(|cost| unit(100, cost, [shot(10, 1.0)])));
        let armies = roster.battles().equal_armies(0, 1);
        assert_eq!(armies.map(|army| army[0].count), expected, "{costs:?}");
    }
}

#[test]
fn the_largest_figures_do_not_overflow() {
    let max = crate::combat::MAX_FIGURE;
    let giant = unit(max, 1.0, [shot(max, 1e6)]);
    let roster = TestGame::new().roster(&[giant.clone(), giant]);
    let battles = roster.battles();
    let options = Options {
        distance: Some(battles.max_distance()),
        trials: Some(1),
        ..Options::default()
    };
    let armies = [0, 1].map(|unit| vec![Squad { unit, count: 500 }]);
    assert_eq!(battles.estimate(&armies, &options).draw, 1.0);
}

#[test]
fn a_later_roster_reuses_only_the_battles_of_unchanged_units() {
    let mut units = [100, 150, 200].map(|hp| unit(hp, 50.0, [shot(10, 1.0)]));
    let earlier = TestGame::new().roster(&units);
    earlier.battles().fight_all();
    units[0] = unit(900, 50.0, [shot(10, 1.0)]);
    let later = TestGame::new().roster(&units);
    later.battles().reuse(earlier.battles());

    let known = &later.battles().cache.pairs;
    assert_eq!(known[2][1].get().copied(), earlier.battles().pair(2, 1));
    assert_eq!([known[1][0].get(), known[2][0].get()], [None, None]);
}
