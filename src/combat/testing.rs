//! A small game for the engine's tests.
//!
//! A weapon's `damage` list multiplies its damage by the target's `category`. A weapon marked
//! `left_out` is left out, and one marked `no_air` cannot reach a unit that `flies`.

use std::sync::Arc;

use super::Treatment::{LeftOut, NotCounted};
use super::{
    Basis, Definition, Faction, Fighter, Hit, Range, Reason, Roster, Rules, Stat, StatKind, Stats,
    UnitStats, Value, Weapon, column, multiply,
};
use crate::problem::Result;

#[derive(Debug)]
pub(super) struct TestGame(Definition);

impl TestGame {
    /// It runs at 30 frames a second, and its tables take times as written.
    pub(super) fn new() -> Self {
        Self(Definition {
            game: "test".to_owned(),
            cost_word: "cost".to_owned(),
            has_rule_sets: false,
            unit_stats: number_stats(&[column::HP, column::COST]),
            weapon_stats: number_stats(&[column::DAMAGE, column::RELOAD]),
            unit_lists: Vec::new(),
            weapon_lists: Vec::new(),
            reasons_about: String::new(),
            frames_per_second: Some(30),
            times_are_whole_frames: false,
        })
    }

    /// The same game, with tables that cut times down to whole frames.
    pub(super) fn in_whole_frames() -> Self {
        let mut game = Self::new();
        game.0.times_are_whole_frames = true;
        game
    }

    pub(super) fn make(&self, unit: &UnitStats) -> Fighter {
        self.fighter(unit.clone()).unwrap()
    }

    /// The units get the ids `u0`, `u1` and so on, in their order. There are at most ten.
    pub(super) fn roster(self, units: &[UnitStats]) -> Roster {
        let mut units = units.to_vec();
        for (index, unit) in units.iter_mut().enumerate() {
            unit.id = format!("u{index}");
        }
        Roster::new(Arc::new(self), None, units).unwrap()
    }
}

fn number_stats(columns: &[&str]) -> Vec<Stat> {
    let kind = StatKind::Number(Range::DECIMAL);
    columns
        .iter()
        .map(|name| Stat::new(name, name, kind, ""))
        .collect()
}

impl Rules for TestGame {
    fn definition(&self) -> &Definition {
        &self.0
    }

    fn fighter(&self, unit: UnitStats) -> Result<Fighter> {
        let mut unit = Fighter::new(unit, &self.0)?;
        unit.target_class = format!(
            "{:?}",
            (unit.stats.text("category"), unit.stats.flag("flies"))
        );
        Ok(unit)
    }

    fn hit(&self, _attacker: &Fighter, weapon: &Weapon, target: &Fighter) -> Result<Hit> {
        if weapon.stats.flag("no_air") && target.stats.flag("flies") {
            return Ok(Hit::none(Reason::new("cannot_reach_air", NotCounted)));
        }
        let category = target.stats.text("category").unwrap_or_default();
        let listed = weapon.stats.list(column::DAMAGE).get(category);
        let multiplier = listed.and_then(Value::as_number);
        let damage = multiply(weapon.damage, multiplier.unwrap_or(1.0));
        let reason = if damage == 0 {
            Reason::NO_DAMAGE
        } else if weapon.stats.flag("left_out") {
            Reason::new("spell", LeftOut)
        } else {
            Reason::COUNTED
        };
        Ok(Hit {
            reason,
            damage,
            basis: multiplier.map_or(Basis::Plain, Basis::Multiplied),
            unconfirmed: multiplier.is_some(),
        })
    }

    fn faction(&self, code: &str) -> Faction {
        Faction {
            name: code.to_owned(),
            is_playable: true,
        }
    }
}

pub(super) fn set_number(stats: &mut Stats, column: &str, number: f64) {
    stats.set(column, Some(Value::Number(number)));
}

/// A weapon with one hit for each reload, which is in seconds.
pub(super) fn shot(damage: u32, reload: f64) -> Stats {
    let mut weapon = Stats::default();
    set_number(&mut weapon, column::DAMAGE, damage.into());
    set_number(&mut weapon, column::RELOAD, reload);
    weapon
}

/// Gives a weapon a burst of `rounds`, `gap` seconds apart.
pub(super) fn with_burst(mut weapon: Stats, rounds: u32, gap: f64) -> Stats {
    set_number(&mut weapon, column::BURST, rounds.into());
    set_number(&mut weapon, column::BURST_GAP, gap);
    weapon
}

/// Gives a weapon a multiplier against a category.
pub(super) fn with_multiplier(mut weapon: Stats, category: &str, multiplier: f64) -> Stats {
    weapon.set_entry(column::DAMAGE, category, Some(Value::Number(multiplier)));
    weapon
}

pub(super) fn unit(hp: u32, cost: f64, weapons: impl IntoIterator<Item = Stats>) -> UnitStats {
    let mut unit = UnitStats {
        weapons: (1..).zip(weapons).collect(),
        ..UnitStats::default()
    };
    set_number(&mut unit.stats, column::HP, hp.into());
    set_number(&mut unit.stats, column::COST, cost);
    unit
}

/// Random units, and the settings of the property tests that use them.
pub(super) mod random {
    use proptest::bool::weighted;
    use proptest::prelude::*;
    use proptest::sample::select;
    use proptest::test_runner::{Config, RngSeed};

    use super::{Stats, UnitStats, Value, column, shot, with_burst, with_multiplier};

    /// The seed is fixed, so that a failure repeats.
    pub(crate) fn seeded(cases: u32) -> Config {
        Config {
            cases,
            rng_seed: RngSeed::Fixed(1),
            failure_persistence: None,
            ..Config::default()
        }
    }

    /// Reloads that often coincide, that never do, and that differ a hundredfold.
    fn reload() -> impl Strategy<Value = f64> {
        let milliseconds = prop_oneof![
            4 => select(&[600, 1200, 1333, 1800, 2400, 2650]),
            2 => 500..5000_u32,
            1 => 40..60_u32,
        ];
        milliseconds.prop_map(|milliseconds| f64::from(milliseconds) / 1000.0)
    }

    prop_compose! {
        fn weapon()(
            damage in prop_oneof![8 => 100..900_u32, 4 => select(&[250, 500]), 1 => Just(0)],
            reload in reload(),
            rounds in prop_oneof![4 => Just(1), 1 => 2..5_u32],
            // The longest gap makes a burst outlast most reloads.
            gap in select(&[0.0, 0.1, 0.3, 1.1]),
            category in select(&["fort", "naval", "unused"]),
            multiplier in select(&[0.0, 0.29, 0.5, 2.0]),
            no_air in weighted(0.1),
            left_out in weighted(0.1),
        ) -> Stats {
            let weapon = with_burst(shot(damage, reload), rounds, gap);
            let mut weapon = with_multiplier(weapon, category, multiplier);
            weapon.set("no_air", Some(Value::Flag(no_air)));
            weapon.set("left_out", Some(Value::Flag(left_out)));
            weapon
        }
    }

    prop_compose! {
        pub fn unit(max_weapons: usize)(
            hp in prop_oneof![1..3000_u32, select(&[500, 1000, 2000])],
            cost in select(&[100.0, 200.0, 285.0]),
            weapons in proptest::collection::vec(weapon(), 0..=max_weapons),
            category in select(&["", "fort", "naval"]),
            flies in weighted(0.2),
            switches in weighted(0.3),
        ) -> UnitStats {
            let mut unit = super::unit(hp, cost, weapons);
            unit.stats.set("category", Some(Value::Text(category.to_owned())));
            unit.stats.set("flies", Some(Value::Flag(flies)));
            unit.stats.set(column::SWITCHES, Some(Value::Flag(switches)));
            unit
        }
    }
}
