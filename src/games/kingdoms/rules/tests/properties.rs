use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};

use super::simulation::{Guns, duel, simulate};
use super::{MILLISECOND, shot, unit};
use crate::games::kingdoms::rules::*;
use crate::games::kingdoms::unit::{
    MAX_FIGURE, MAX_RELOAD_SECONDS, RuleSet, Unit, Weapon, WeaponKind,
};

fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    }
}

/// Reloads that often coincide, that never do, and that differ a hundredfold.
fn reload() -> impl Strategy<Value = u64> {
    prop_oneof![4 => select(&[600, 1200, 1333, 1800, 2400, 2650]), 2 => 500..5000_u64, 1 => 30..60_u64]
}

fn weapon() -> impl Strategy<Value = Weapon> {
    let listed = proptest::option::of((select(&["fort", "naval"]), select(&[0.0, 0.29, 0.5, 2.0])));
    let damage = prop_oneof![8 => 100..900_u32, 4 => select(&[250, 500]), 1 => Just(0)];
    (damage, reload(), listed, 0..12).prop_map(|(damage, reload, listed, oddity)| Weapon {
        categories: listed
            .map(|(name, value)| (name.to_owned(), value))
            .into_iter()
            .collect(),
        kind: if oddity == 0 {
            WeaponKind::Melee
        } else {
            WeaponKind::Guided
        },
        mana_per_shot: if oddity == 1 { 50.0 } else { 0.0 },
        air_only: oddity == 2,
        ..shot(damage, reload)
    })
}

fn fighter() -> impl Strategy<Value = Unit> {
    let hp = prop_oneof![1..3000_u32, select(&[500, 1000, 2000])];
    let weapons = proptest::collection::vec(weapon(), 0..=3);
    let traits = (
        proptest::option::of(select(&["fort", "naval"])),
        proptest::bool::weighted(0.2),
        proptest::bool::weighted(0.3),
    );
    (hp, select(&[100.0, 200.0, 285.0]), weapons, traits).prop_map(
        |(hp, cost, weapons, (category, flies, switches))| Unit {
            category: category.map(str::to_owned),
            flies,
            switches,
            ..unit(hp, cost, weapons)
        },
    )
}

/// The weapons that fire, with a switching unit's chosen by trying each.
fn guns(attacker: &Unit, defender: &Unit) -> Guns {
    let counted = working(attacker, defender)
        .into_iter()
        .filter(|work| work.effect.reason == Reason::Counted);
    let guns = counted.map(|work| (work.effect.damage, work.weapon.reload));
    if !attacker.switches {
        return guns.collect();
    }
    let merit = |gun: &(u32, u64)| {
        let alone = simulate(&vec![*gun], defender.hp);
        (alone.ticks, alone.rate.1)
    };
    guns.min_by_key(merit).into_iter().collect()
}

/// The duel after one figure is set to `value`.
fn duel_with(mut units: [Unit; 2], whose: Whose, figure: Figure, value: u64) -> Outcome {
    let changed = &mut units[usize::from(whose == Whose::Defender)];
    match figure {
        Figure::Hp => changed.hp = value as u32,
        Figure::Damage(slot) => changed.weapons[usize::from(slot) - 1].damage = value as u32,
        Figure::Reload(slot) => changed.weapons[usize::from(slot) - 1].reload = value,
    }
    pair(&units[0], &units[1]).duel
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn a_pair_equals_a_shot_by_shot_simulation(a in fighter(), b in fighter()) {
        let (found, guns) = (pair(&a, &b), [guns(&a, &b), guns(&b, &a)]);
        let mut strengths = Vec::new();
        for (attack, guns, own, target) in [(found.attack, &guns[0], &a, &b), (found.reply, &guns[1], &b, &a)] {
            prop_assert_eq!(attack.kill.is_some(), !guns.is_empty());
            let Some(kill) = attack.kill else { continue };
            let expected = simulate(guns, target.hp);
            let (kills, ticks) = (u128::from(expected.rate.0), u128::from(expected.rate.1));
            prop_assert_eq!((kill.hits, kill.ticks), (expected.hits, expected.ticks.into()));
            prop_assert_eq!(u128::from(kill.rate.kills) * ticks, kills * kill.rate.ticks);
            strengths.push((kills, ticks * (own.cost as u128).pow(2)));
        }
        if let [(kills_a, per_a), (kills_b, per_b)] = strengths[..] {
            let outcome = |order: std::cmp::Ordering| [Outcome::Loss, Outcome::Draw, Outcome::Win][(order as i8 + 1) as usize];
            let left = duel([&guns[0], &guns[1]], [a.hp, b.hp]).map(|hp| hp.max(0) as u32);
            prop_assert_eq!(found.duel, outcome(left[0].cmp(&left[1])));
            prop_assert_eq!(found.duel_hp_left, Some(left[0]).filter(|&hp| hp > 0));
            prop_assert_eq!(found.mana, outcome((kills_a * per_b).cmp(&(kills_b * per_a))));
            prop_assert_eq!(timeline(&a, &b).last().map(|moment| moment.hp), Some(left));
        }
    }

    #[test]
    fn a_breakpoint_is_the_least_change_that_wins_and_none_is_missed(a in fighter(), b in fighter()) {
        let before = pair(&a, &b);
        let found = breakpoints(&a, &b, &before);
        let wins = |whose, figure, value| duel_with([a.clone(), b.clone()], whose, figure, value) == Outcome::Win;
        for &Breakpoint { whose, figure, from, to } in &found {
            let step = if matches!(figure, Figure::Reload(_)) { MILLISECOND } else { 1 };
            prop_assert_eq!(from.abs_diff(to) % step, 0);
            prop_assert!(wins(whose, figure, to));
            let one_step_less = if to > from { to - step } else { to + step };
            prop_assert!(!wins(whose, figure, one_step_less));
        }
        if !matches!(before.duel, Outcome::Loss | Outcome::Draw) {
            prop_assert!(found.is_empty());
            return Ok(());
        }
        for (whose, unit) in [(Whose::Attacker, &a), (Whose::Defender, &b)] {
            let weapons = unit.weapons.iter().flat_map(|weapon| [
                (Figure::Damage(weapon.slot), vec![0, 1, 4, 1_000_000]),
                (Figure::Reload(weapon.slot), vec![MILLISECOND, MAX_RELOAD_SECONDS * 1000 * MILLISECOND]),
            ]);
            for (figure, extremes) in weapons.chain([(Figure::Hp, vec![1, MAX_FIGURE.into()])]) {
                let is_offered = found.iter().any(|found| (found.whose, found.figure) == (whose, figure));
                prop_assert_eq!(is_offered, extremes.iter().any(|&value| wins(whose, figure, value)), "{:?} {:?}", whose, figure);
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(30))]

    #[test]
    fn a_roster_agrees_with_single_pairs(units in proptest::collection::vec(fighter(), 1..7)) {
        let roster = Roster::new(RuleSet { name: "standard", units: units.clone() });
        let records = roster.records(&Vec::from_iter(0..units.len()));
        for (a, attacker) in units.iter().enumerate() {
            let mut record = Record::default();
            for (b, defender) in units.iter().enumerate() {
                let single = pair(attacker, defender);
                prop_assert_eq!(roster.pair(a, b), single);
                if a != b {
                    record.add(single.duel, single.mana);
                }
            }
            prop_assert_eq!(records[a], record);
        }
    }

    #[test]
    fn extreme_figures_give_the_first_instant_with_enough_damage(
        hp in select(&[1, 999_999_937, MAX_FIGURE]),
        guns in proptest::collection::vec(
            (select(&[1, 7, 1_000_003, MAX_FIGURE]), select(&[1, 3, 1_333_333_337, 999_999_999_999_989, 1_000_000_000_000_000])),
            1..=3,
        ),
    ) {
        let attacker = unit(hp, 0.001, guns.iter().map(|&(damage, reload)| Weapon { reload, ..shot(damage, 1) }));
        let defender = unit(hp, MAX_FIGURE.into(), [shot(1, MAX_RELOAD_SECONDS * 1000)]);
        let found = pair(&attacker, &defender);
        let damage_by = |instant: Ticks| guns.iter().map(|&(damage, reload)| (instant / Ticks::from(reload) + 1) * u128::from(damage)).sum::<u128>();
        let kill = found.attack.kill.unwrap();
        prop_assert!(damage_by(kill.ticks) >= u128::from(hp));
        prop_assert!(kill.ticks == 0 || damage_by(kill.ticks - 1) < u128::from(hp));
        prop_assert!(kill.rate.ticks > Ticks::from(kill.rate.kills) * kill.ticks);
        prop_assert!(found.mana_ratio.unwrap().is_normal());
        for Breakpoint { whose, figure, to, .. } in breakpoints(&defender, &attacker, &pair(&defender, &attacker)) {
            prop_assert_eq!(duel_with([defender.clone(), attacker.clone()], whose, figure, to), Outcome::Win);
        }
    }
}
