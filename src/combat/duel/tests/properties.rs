//! What must hold for any two units.

use std::cmp::Ordering;

use proptest::prelude::*;
use proptest::sample::select;

use super::simulation::{self, Round, Simulated, simulate};
use crate::combat::testing::random::{self, seeded};
use crate::combat::testing::{TestGame, set_number, shot, unit};
use crate::combat::time::{MAX_RELOAD_SECONDS, TICKS_PER_SECOND, Ticks, seconds, ticks};
use crate::combat::{Attack, Duel, Figure, MAX_FIGURE, Outcome, Record, UnitStats, Whose};

const MILLISECOND: u64 = TICKS_PER_SECOND / 1000;
const FRAME: u64 = TICKS_PER_SECOND / 30;

fn game(in_whole_frames: bool) -> TestGame {
    if in_whole_frames {
        TestGame::in_whole_frames()
    } else {
        TestGame::new()
    }
}

/// The rounds that the attacker fires. A switching unit's weapon is chosen by trying each.
fn firing_rounds(duel: &Duel<'_>) -> Vec<Round> {
    let mut weapons = Vec::new();
    for work in duel.working() {
        if work.hit.reason.is_counted() {
            weapons.push(simulation::rounds(work.hit.damage, work.weapon.schedule));
        }
    }
    if !duel.attacker().switches {
        return weapons.concat();
    }
    let hp = duel.defender().hp;
    let best = weapons.into_iter().min_by(|first, second| {
        let first = simulate(first, hp);
        let second = simulate(second, hp);
        let by_rate =
            (second.rate_kills * first.rate_ticks).cmp(&(first.rate_kills * second.rate_ticks));
        first.ticks.cmp(&second.ticks).then(by_rate)
    });
    best.unwrap_or_default()
}

/// Checks one direction against the simulation, and gives the simulation's figures.
fn check_attack(attack: Attack, rounds: &[Round], hp: u32) -> Option<Simulated> {
    assert_eq!(attack.kill.is_some(), !rounds.is_empty());
    let kill = attack.kill?;
    let expected = simulate(rounds, hp);
    assert_eq!(
        (kill.hits, kill.ticks),
        (expected.hits, expected.ticks.into())
    );
    assert_eq!(
        u128::from(kill.rate.kills) * expected.rate_ticks,
        expected.rate_kills * kill.rate.ticks
    );
    Some(expected)
}

fn outcome(order: Ordering) -> Outcome {
    match order {
        Ordering::Greater => Outcome::Win,
        Ordering::Equal => Outcome::Draw,
        Ordering::Less => Outcome::Loss,
    }
}

/// Two units, of which one figure at a time is changed.
struct Contest<'a> {
    game: TestGame,
    attacker: &'a UnitStats,
    defender: &'a UnitStats,
}

impl Contest<'_> {
    /// Whether the attacker wins after one figure is set to `value`.
    fn is_won_with(&self, whose: Whose, figure: Figure, value: u64) -> bool {
        let mut attacker = self.attacker.clone();
        let mut defender = self.defender.clone();
        let changed = if whose == Whose::Attacker {
            &mut attacker
        } else {
            &mut defender
        };
        let value = match figure {
            Figure::Reload(_) => seconds(value),
            _ => value as f64,
        };
        set_number(
            changed.part_mut(figure.slot()).unwrap(),
            figure.column(),
            value,
        );
        self.game.pair(&attacker, &defender).duel == Outcome::Win
    }
}

/// Each figure of a unit, with the values that are furthest from the usual.
fn extremes(unit: &UnitStats) -> Vec<(Figure, Vec<u64>)> {
    let mut all = vec![(Figure::Hp, vec![1, MAX_FIGURE.into()])];
    for &slot in unit.weapons.keys() {
        all.push((Figure::Damage(slot), vec![0, 1, 4, 1_000_000]));
        all.push((
            Figure::Reload(slot),
            vec![MILLISECOND, MAX_RELOAD_SECONDS * TICKS_PER_SECOND],
        ));
    }
    all
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_pair_equals_a_shot_by_shot_simulation(
        own in random::unit(5),
        other in random::unit(3),
        in_whole_frames: bool,
    ) {
        let game = game(in_whole_frames);
        let own = game.make(&own);
        let other = game.make(&other);
        let duel = Duel::between(&game, &own, &other).unwrap();
        let found = duel.pair();
        let own_rounds = firing_rounds(&duel);
        let other_rounds = firing_rounds(&duel.reversed());
        let attack = check_attack(found.attack, &own_rounds, other.hp);
        let reply = check_attack(found.reply, &other_rounds, own.hp);
        if let (Some(attack), Some(reply)) = (attack, reply) {
            let [own_hp, other_hp] = simulation::duel(own_rounds, other_rounds, own.hp, other.hp);
            prop_assert_eq!(found.duel, outcome(own_hp.cmp(&other_hp)));
            prop_assert_eq!(found.duel_hp_left, Some(own_hp).filter(|&hp| hp > 0));
            let end = duel.timeline().last().unwrap();
            prop_assert_eq!([end.attacker_hp, end.defender_hp], [own_hp, other_hp]);

            let own_strength = attack.rate_kills * reply.rate_ticks * (other.cost as u128).pow(2);
            let other_strength = reply.rate_kills * attack.rate_ticks * (own.cost as u128).pow(2);
            prop_assert_eq!(found.cost, outcome(own_strength.cmp(&other_strength)));
        }
    }
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn a_breakpoint_is_the_least_change_that_wins_and_none_is_missed(
        attacker in random::unit(2),
        defender in random::unit(3),
        in_whole_frames: bool,
    ) {
        let game = game(in_whole_frames);
        let contest = Contest { game, attacker: &attacker, defender: &defender };
        let found = contest.game.breakpoints(&attacker, &defender);
        for change in &found {
            let step = match change.figure {
                Figure::Reload(_) if in_whole_frames => FRAME,
                Figure::Reload(_) => MILLISECOND,
                _ => 1,
            };
            let is_raised = change.to > change.from;
            let one_step_less = if is_raised { change.to - step } else { change.to + step };
            prop_assert!(contest.is_won_with(change.whose, change.figure, change.to));
            prop_assert!(!contest.is_won_with(change.whose, change.figure, one_step_less));
            if let Some(reload) = change.to_whole_frames {
                prop_assert!(contest.is_won_with(change.whose, change.figure, reload));
                prop_assert_ne!(reload / FRAME, change.from / FRAME);
            }
        }
        if !matches!(contest.game.pair(&attacker, &defender).duel, Outcome::Loss | Outcome::Draw) {
            prop_assert!(found.is_empty());
            return Ok(());
        }
        for (whose, unit) in [(Whose::Attacker, &attacker), (Whose::Defender, &defender)] {
            for (figure, values) in extremes(unit) {
                let mut own = found.iter().filter(|change| change.whose == whose);
                let is_offered = own.any(|change| change.figure == figure);
                let can_win = values.iter().any(|&value| contest.is_won_with(whose, figure, value));
                prop_assert_eq!(is_offered, can_win, "{:?} {:?}", whose, figure);
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(20))]

    #[test]
    fn a_roster_agrees_with_single_pairs(
        units in proptest::collection::vec(random::unit(3), 1..7),
    ) {
        let roster = TestGame::new().roster(&units);
        let records = roster.records(&Vec::from_iter(0..units.len()));
        for (own, attacker) in units.iter().enumerate() {
            let mut record = Record::default();
            for (other, defender) in units.iter().enumerate() {
                let single = TestGame::new().pair(attacker, defender);
                prop_assert_eq!(roster.pair(own, other), single);
                if own != other {
                    record.add(single.duel, single.cost);
                }
            }
            prop_assert_eq!(records[own], record);
        }
    }

    #[test]
    fn extreme_figures_give_the_first_instant_with_enough_damage(
        hp in select(&[1, 999_999_937, MAX_FIGURE]),
        guns in proptest::collection::vec(
            (
                select(&[1, 7, 1_000_003, MAX_FIGURE]),
                select(&[1e-9, 3e-9, 1.333_333_337, 999_999.999_999_989, 1e6]),
            ),
            1..=4,
        ),
    ) {
        let attacker = unit(hp, 0.001, guns.iter().map(|&(damage, reload)| shot(damage, reload)));
        let defender = unit(hp, MAX_FIGURE.into(), [shot(1, MAX_RELOAD_SECONDS as f64)]);
        let found = TestGame::new().pair(&attacker, &defender);
        let kill = found.attack.kill.unwrap();
        prop_assert!(damage_by(&guns, kill.ticks) >= u128::from(hp));
        prop_assert!(kill.ticks == 0 || damage_by(&guns, kill.ticks - 1) < u128::from(hp));
        prop_assert!(kill.rate.ticks > Ticks::from(kill.rate.kills) * kill.ticks);
        prop_assert!(found.cost_ratio.unwrap().is_normal());
        let reversed = Contest { game: TestGame::new(), attacker: &defender, defender: &attacker };
        for change in reversed.game.breakpoints(&defender, &attacker) {
            prop_assert!(reversed.is_won_with(change.whose, change.figure, change.to));
        }
    }
}

/// `guns` are each weapon's damage and reload.
fn damage_by(guns: &[(u32, f64)], instant: Ticks) -> u128 {
    let mut total = 0;
    for &(damage, reload) in guns {
        total += (instant / Ticks::from(ticks(reload)) + 1) * u128::from(damage);
    }
    total
}
