//! Cases that were worked out on paper.

use crate::combat::testing::{TestGame, shot, unit, with_burst, with_multiplier};
use crate::combat::time::{TICKS_PER_SECOND, seconds};
use crate::combat::{Figure, Outcome, Pair, Stats, Status, UnitStats, Value, column};
use crate::table::decimal::three_places;

fn pair(attacker: &UnitStats, defender: &UnitStats) -> Pair {
    TestGame::new().pair(attacker, defender)
}

fn swordsman(hp: u32) -> UnitStats {
    unit(hp, 285.0, [shot(360, 1.7)])
}

fn warrior() -> UnitStats {
    unit(2617, 265.0, [shot(380, 1.8)])
}

fn fort(hp: u32) -> UnitStats {
    let mut fort = unit(hp, 100.0, []);
    fort.stats
        .set("category", Some(Value::Text("fort".to_owned())));
    fort
}

#[test]
fn the_swordsman_wins_the_duel_and_the_warrior_wins_by_cost() {
    let found = pair(&swordsman(3000), &warrior());
    assert_eq!(found.attack.hits(), Some(8));
    assert_eq!(found.attack.seconds(), Some(11.9));
    assert_eq!(found.reply.seconds(), Some(12.6));
    assert_eq!(found.duel, Outcome::Win);
    assert_eq!(found.duel_hp_left, Some(340));
    assert_eq!(found.cost, Outcome::Loss);
    assert_eq!(found.winners_ratio().map(three_places), Some(1.045));
    assert_eq!(found.even_cost(265.0).map(three_places), Some(272.683));
}

#[test]
fn with_2500_hit_points_the_swordsman_loses_both() {
    let found = pair(&warrior(), &swordsman(2500));
    assert_eq!(found.attack.seconds(), Some(10.8));
    assert_eq!(found.duel, Outcome::Win);
    assert_eq!(found.cost_ratio.map(three_places), Some(1.117));
}

#[test]
fn a_unit_with_only_left_out_weapons_beats_only_the_harmless() {
    let mut spell = shot(1500, 5.0);
    spell.set("left_out", Some(Value::Flag(true)));
    let mage = unit(900, 100.0, [spell]);
    let found = pair(&mage, &fort(10));
    assert_eq!(found.attack.status(), Status::Untimed);
    assert_eq!(found.duel_hp_left, Some(900));
    assert!(found.partial());
    assert_eq!(pair(&mage, &warrior()).duel, Outcome::Unknown);
}

#[test]
fn unarmed_units_have_no_result_and_a_missing_cost_comes_before_that() {
    let found = pair(&fort(3000), &fort(3000));
    assert_eq!([found.duel, found.cost], [Outcome::None; 2]);
    assert_eq!(pair(&fort(3000), &unit(1, 0.0, [])).cost, Outcome::Unknown);
    let free = pair(&unit(3000, -1.0, [shot(360, 1.7)]), &warrior());
    assert_eq!([free.duel, free.cost], [Outcome::Win, Outcome::Unknown]);
    assert_eq!(free.cost_ratio, None);
}

#[test]
fn three_reloads_of_1_2_and_two_of_1_8_are_one_instant() {
    let quick = unit(300, 1.0, [shot(100, 1.2)]);
    assert_eq!(
        pair(&quick, &unit(400, 1.0, [shot(100, 1.8)])).duel,
        Outcome::Draw
    );
    // The sixth hit would do, and the seventh lands with it.
    let both = unit(1, 1.0, [shot(100, 1.2), shot(100, 1.8)]);
    assert_eq!(pair(&both, &fort(600)).attack.hits(), Some(7));
}

#[test]
fn a_volley_settles_into_the_cycle_of_the_overview() {
    let attack = pair(&unit(1, 1.0, [shot(1, 2.0), shot(1, 3.0)]), &fort(3)).attack;
    assert_eq!(attack.seconds(), Some(2.0));
    assert_eq!(attack.kills_per_minute(), Some(15.0));
}

#[test]
fn five_weapons_fire_together() {
    // By 3 s they have hit 4, 2, 2, 1 and 1 times.
    let weapons = [1.0, 2.0, 3.0, 4.0, 5.0].map(|reload| shot(10, reload));
    let attack = pair(&unit(1, 1.0, weapons), &fort(95)).attack;
    assert_eq!((attack.hits(), attack.seconds()), (Some(10), Some(3.0)));
}

#[test]
fn a_burst_in_whole_frames_is_exact() {
    // Three rounds, 3 frames apart, every 12 frames. The 34th round opens the 12th burst.
    let gunner = unit(1, 1.0, [with_burst(shot(8, 0.41), 3, 0.11)]);
    let attack = TestGame::in_whole_frames().pair(&gunner, &fort(265)).attack;
    assert_eq!((attack.hits(), attack.seconds()), (Some(34), Some(4.4)));
    // Three kills take 102 rounds, which is 34 bursts.
    assert_eq!(attack.kills_per_minute().map(three_places), Some(13.235));
}

#[test]
fn thirtieths_of_a_second_add_up_exactly() {
    // 30 reloads of 13 frames are 13 reloads of 30 frames.
    let quick = unit(14, 1.0, [shot(1, 0.45)]);
    let slow = unit(31, 1.0, [shot(1, 1.0)]);
    assert_eq!(
        TestGame::in_whole_frames().pair(&quick, &slow).duel,
        Outcome::Draw
    );
}

/// Whether a switching unit's choice against a fort of 100 hit points has †.
fn chooses_the_multiplied(weapons: [Stats; 2]) -> bool {
    let mut switcher = unit(1, 1.0, weapons);
    switcher
        .stats
        .set(column::SWITCHES, Some(Value::Flag(true)));
    pair(&switcher, &fort(100)).unconfirmed()
}

#[test]
fn a_switching_tie_goes_to_the_kill_rate_and_then_to_the_slot() {
    let multiplied = with_multiplier(shot(50, 2.0), "fort", 2.0);
    assert!(chooses_the_multiplied([shot(100, 3.0), multiplied.clone()]));
    assert!(!chooses_the_multiplied([shot(100, 2.0), multiplied]));
}

fn duellist(cost: f64, reload: f64) -> UnitStats {
    unit(100, cost, [shot(100, reload)])
}

#[test]
fn ties_by_cost_are_exact() {
    // Nine times the rate at three times the cost. As floats, 0.3 / 0.1 is not 3.
    let even = pair(&duellist(0.3, 1.1), &duellist(0.1, 9.9));
    assert_eq!((even.cost, even.cost_ratio), (Outcome::Draw, Some(1.0)));
    let quick = duellist(2e9, 249_999.999_999_999);
    let slow = duellist(1e9, 999_999.999_999_997);
    assert_eq!(pair(&quick, &slow).cost, Outcome::Win);
    assert_eq!(pair(&slow, &quick).cost, Outcome::Loss);
}

#[test]
fn a_suggested_reload_comes_with_one_in_whole_frames() {
    let found = TestGame::new().breakpoints(&warrior(), &swordsman(3000));
    let mut reloads = found
        .iter()
        .filter(|change| change.figure == Figure::Reload(1));
    let shorter = reloads.next().unwrap();
    // The Warrior's seven reloads must take less than 11.9 s, and 51 frames are exactly 1.7 s.
    assert_eq!(seconds(shorter.to), 1.699);
    assert_eq!(shorter.to_whole_frames.map(seconds), Some(1.667));
    let longer = reloads.next().unwrap();
    assert_eq!(seconds(longer.to), 1.801);
    assert_eq!(longer.to_whole_frames.unwrap() * 30 / TICKS_PER_SECOND, 55);
}
