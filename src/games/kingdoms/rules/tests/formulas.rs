use super::{shot, unit};
use crate::games::kingdoms::rules::*;
use crate::games::kingdoms::unit::{Unit, Weapon, WeaponKind};
use crate::table::decimal::three_places;

fn listing(category: &str, value: f64, weapon: Weapon) -> Weapon {
    Weapon {
        categories: [(category.to_owned(), value)].into(),
        ..weapon
    }
}

fn swordsman() -> Unit {
    unit(
        3000,
        285.0,
        [listing(
            "fort",
            0.5,
            Weapon {
                kind: WeaponKind::Melee,
                ..shot(360, 1700)
            },
        )],
    )
}

fn warrior() -> Unit {
    unit(
        2617,
        265.0,
        [Weapon {
            kind: WeaponKind::Melee,
            ..shot(380, 1800)
        }],
    )
}

fn gold_dragon() -> Unit {
    let breath = Weapon {
        kind: WeaponKind::LineOfSight,
        subtype: Some("fire".to_owned()),
        ..shot(845, 3000)
    };
    let ball = Weapon {
        mana_per_shot: 300.0,
        ..shot(1245, 2500)
    };
    let earthquake = Weapon {
        kind: WeaponKind::RemoteEffect,
        ..shot(1500, 5000)
    };
    Unit {
        flies: true,
        switches: true,
        ..unit(23999, 28944.0, [breath, ball, earthquake])
    }
}

fn fort(hp: u32) -> Unit {
    Unit {
        category: Some("fort".to_owned()),
        ..unit(hp, 100.0, [])
    }
}

fn reasons(attacker: &Unit, defender: &Unit) -> Vec<Reason> {
    working(attacker, defender)
        .iter()
        .map(|work| work.effect.reason)
        .collect()
}

#[test]
fn swordsman_wins_the_duel_and_warrior_mana_for_mana() {
    let found = pair(&swordsman(), &warrior());
    assert_eq!(
        (
            found.attack.hits(),
            found.attack.seconds(),
            found.reply.seconds()
        ),
        (Some(8), Some(11.9), Some(12.6))
    );
    assert_eq!(
        (found.duel, found.duel_hp_left, found.mana),
        (Outcome::Win, Some(340), Outcome::Loss)
    );
    assert_eq!(found.winners_ratio().map(three_places), Some(1.045));
    assert_eq!(found.even_cost(265.0).map(three_places), Some(272.683));
}

#[test]
fn swordsman_of_the_standard_rules_loses_both() {
    let found = pair(
        &warrior(),
        &Unit {
            hp: 2500,
            ..swordsman()
        },
    );
    assert_eq!(
        (found.attack.hits(), found.attack.seconds(), found.duel),
        (Some(7), Some(10.8), Outcome::Win)
    );
    assert_eq!(found.mana_ratio.map(three_places), Some(1.117));
}

#[test]
fn swordsman_does_half_damage_to_a_guard_tower_with_a_dagger() {
    let found = pair(&swordsman(), &fort(4700));
    assert_eq!(
        (found.attack.hits(), found.attack.unconfirmed),
        (Some(27), true)
    );
    assert_eq!(
        (found.duel_hp_left, found.mana, found.mana_ratio),
        (Some(3000), Outcome::Win, None)
    );
}

#[test]
fn gold_dragon_is_untimed_and_still_beats_a_swordsman_who_cannot_reach_it() {
    assert_eq!(
        reasons(&gold_dragon(), &swordsman()),
        [Reason::Beam, Reason::CostsMana, Reason::AreaSpell]
    );
    assert_eq!(
        reasons(&swordsman(), &gold_dragon()),
        [Reason::CannotReachAir]
    );
    let found = pair(&gold_dragon(), &swordsman());
    assert_eq!(
        (found.attack.status(), found.reply.status()),
        (Status::Untimed, Status::Harmless)
    );
    assert_eq!(
        (found.duel, found.duel_hp_left, found.partial()),
        (Outcome::Win, Some(23999), true)
    );
    assert_eq!(
        pair(&gold_dragon(), &unit(1350, 977.0, [shot(476, 2650)])).duel,
        Outcome::Unknown
    );
}

#[test]
fn mage_archers_paralysing_arrow_earns_no_mark() {
    let stun = Weapon {
        damage_type: Some("paralyzer".to_owned()),
        mana_per_shot: 500.0,
        ..shot(57, 3650)
    };
    let found = pair(&unit(1350, 977.0, [shot(476, 2650), stun]), &warrior()).attack;
    assert_eq!((found.hits(), found.partial), (Some(6), false));
}

#[test]
fn rolling_tower_fires_both_weapons_together() {
    // By 4 s: two bolts and three arrows, 3860.
    let found = pair(
        &unit(16000, 10225.0, [shot(1105, 4000), shot(550, 1400)]),
        &swordsman(),
    )
    .attack;
    assert_eq!((found.hits(), found.seconds()), (Some(5), Some(4.0)));
}

#[test]
fn walls_have_no_result_and_no_cost_comes_before_that() {
    let found = pair(&fort(3000), &fort(3000));
    assert_eq!((found.duel, found.mana), (Outcome::None, Outcome::None));
    assert_eq!(
        pair(
            &fort(3000),
            &Unit {
                cost: 0.0,
                ..fort(3000)
            }
        )
        .mana,
        Outcome::Unknown
    );
    let free = pair(
        &Unit {
            cost: -1.0,
            ..swordsman()
        },
        &warrior(),
    );
    assert_eq!(
        (free.duel, free.mana, free.mana_ratio),
        (Outcome::Win, Outcome::Unknown, None)
    );
}

#[test]
fn a_product_is_truncated_and_a_listed_zero_earns_no_mark() {
    assert_eq!(scaled_damage(100, Some(0.29)), 28);
    let spell = Weapon {
        kind: WeaponKind::Wandering,
        ..shot(100, 1000)
    };
    let found = pair(
        &unit(
            1,
            1.0,
            [
                listing("fort", 0.0, shot(100, 1000)),
                listing("fort", 0.0, spell),
            ],
        ),
        &fort(1),
    );
    assert_eq!(
        (found.attack.status(), found.unconfirmed(), found.partial()),
        (Status::Harmless, false, false)
    );
}

#[test]
fn odd_weapons_are_left_out_or_cannot_reach() {
    let stone = Weapon {
        subtype: Some("turntostone".to_owned()),
        ..shot(1, 1000)
    };
    let novel = Weapon {
        kind: WeaponKind::Unknown("laser".to_owned()),
        ..shot(1, 1000)
    };
    let attacker = unit(
        1,
        1.0,
        [
            stone,
            novel,
            Weapon {
                air_only: true,
                ..shot(1, 1000)
            },
        ],
    );
    assert_eq!(
        reasons(&attacker, &warrior()),
        [
            Reason::SpecialEffect,
            Reason::UnknownType,
            Reason::CannotReachGround
        ]
    );
    assert_eq!(reasons(&attacker, &gold_dragon())[2], Reason::Counted);
}

#[test]
fn three_reloads_of_1_2_and_two_of_1_8_are_one_instant() {
    assert_eq!(
        pair(
            &unit(300, 1.0, [shot(100, 1200)]),
            &unit(400, 1.0, [shot(100, 1800)])
        )
        .duel,
        Outcome::Draw
    );
    // The sixth hit would do, and the seventh lands with it.
    assert_eq!(
        pair(
            &unit(1, 1.0, [shot(100, 1200), shot(100, 1800)]),
            &fort(600)
        )
        .attack
        .hits(),
        Some(7)
    );
}

#[test]
fn a_switching_tie_goes_to_the_kill_rate_and_then_the_slot() {
    let daggered = |weapons| {
        pair(
            &Unit {
                switches: true,
                ..unit(1, 1.0, weapons)
            },
            &fort(100),
        )
        .unconfirmed()
    };
    assert!(daggered([
        shot(100, 3000),
        listing("fort", 2.0, shot(50, 2000))
    ]));
    assert!(!daggered([
        shot(100, 2000),
        listing("fort", 2.0, shot(50, 2000))
    ]));
}

#[test]
fn mana_ties_are_exact() {
    let duellist = |cost, reload| {
        unit(
            100,
            cost,
            [Weapon {
                reload,
                ..shot(100, 1)
            }],
        )
    };
    // Nine times the rate at three times the cost; as floats, 0.3 / 0.1 is not 3.
    let even = pair(&duellist(0.3, 1_100_000_000), &duellist(0.1, 9_900_000_000));
    assert_eq!((even.mana, even.mana_ratio), (Outcome::Draw, Some(1.0)));
    let (quick, slow) = (
        duellist(2e9, 249_999_999_999_999),
        duellist(1e9, 999_999_999_999_997),
    );
    assert_eq!(
        (pair(&quick, &slow).mana, pair(&slow, &quick).mana),
        (Outcome::Win, Outcome::Loss)
    );
}
