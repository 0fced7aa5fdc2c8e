use std::collections::BTreeMap;

use super::*;
use crate::games::dnd::rulebook::{Bonus, Class};

fn class(id: &str, hit_die: i32) -> Class {
    Class {
        id: id.to_owned(),
        hit_die,
        ..Class::default()
    }
}

fn character<'a>(levels: &[(&'a Class, usize)], con: i32, bonuses: &[&'a Bonus]) -> Character<'a> {
    let levels = levels
        .iter()
        .flat_map(|&(class, count)| vec![class; count])
        .collect();
    Character {
        levels,
        con,
        bonuses: bonuses.to_vec(),
        rolls: Vec::new(),
    }
}

#[test]
fn the_modifier_rounds_down() {
    assert_eq!(
        [1, 8, 9, 10, 11, 20, 30].map(modifier),
        [-5, -1, -1, 0, 0, 5, 10]
    );
}

#[test]
fn the_table_equals_the_breakdown() {
    for hit_die in [2, 4, 6, 7, 12] {
        let class = class("any", hit_die);
        for con in SCORES {
            let breakdown = character(&[(&class, 20)], con, &[]).breakdown(Method::Fixed);
            for (level, row) in LEVELS.zip(&breakdown.levels) {
                assert_eq!(
                    row.so_far,
                    Distribution::certain(max_hp(hit_die, level, con))
                );
            }
        }
    }
}

#[test]
fn tough_comes_after_the_minimum_and_its_shortcut_before() {
    let wizard = class("wizard", 6);
    let tough = Bonus {
        per_level: 2,
        ..Bonus::default()
    };
    let shortcut = Bonus {
        modifier: 2,
        ..Bonus::default()
    };
    assert_eq!(character(&[(&wizard, 20)], 1, &[&tough]).fixed_hp(), 60);
    assert_eq!(character(&[(&wizard, 20)], 1, &[&shortcut]).fixed_hp(), 22);
}

#[test]
fn draconic_resilience_of_2024_arrives_whole_at_sorcerer_3() {
    let sorcerer = class("sorcerer", 6);
    let fighter = class("fighter", 10);
    let bonus = Bonus {
        per_level: 1,
        class: Some("sorcerer".into()),
        from_level: 3,
        ..Bonus::default()
    };
    let breakdown = character(
        &[(&sorcerer, 2), (&fighter, 1), (&sorcerer, 2)],
        10,
        &[&bonus],
    )
    .breakdown(Method::Fixed);
    assert_eq!(
        breakdown
            .levels
            .iter()
            .map(|level| level.bonus)
            .collect::<Vec<_>>(),
        [0, 0, 0, 3, 1]
    );
}

#[test]
fn each_method_equals_a_count_of_every_pair_of_rolls() {
    type Keep = fn(i32, i32, i32) -> Option<i32>;
    let methods: [(Method, Keep); 5] = [
        (Method::Roll, |first, _, _| Some(first)),
        (Method::RerollOnesOnce, |first, second, _| {
            Some(if first == 1 { second } else { first })
        }),
        (Method::RerollOnesAlways, |first, _, _| {
            (first > 1).then_some(first)
        }),
        (Method::Advantage, |first, second, _| {
            Some(first.max(second))
        }),
        (Method::AtLeastFixed, |first, _, die| {
            Some(first.max(fixed_value(die)))
        }),
    ];
    for (method, keep) in methods {
        for die in 2..=20 {
            let mut counts = BTreeMap::new();
            let kept = (1..=die)
                .flat_map(|first| (1..=die).filter_map(move |second| keep(first, second, die)));
            kept.for_each(|face| *counts.entry(face).or_insert(0.0) += 1.0);
            let total: f64 = counts.values().sum();
            let counted = counts
                .into_iter()
                .map(|(face, count)| (face, count / total))
                .collect();
            assert_eq!(method.faces(die), counted, "{method:?} d{die}");
        }
    }
}

#[test]
fn the_minimum_applies_to_each_roll_so_a_frail_fighter_should_roll() {
    let fighter = class("fighter", 10);
    let frail = character(&[(&fighter, 20)], 1, &[]);
    let total = frail.breakdown(Method::Roll).total;
    assert_eq!(
        (frail.fixed_hp(), total.min(), total.mean(), total.max()),
        (24, 24, 43.0, 100)
    );
}

#[test]
fn a_percentile_on_an_exact_boundary_takes_the_lower_value() {
    let faces = Method::Roll.faces(12);
    assert_eq!(
        [25, 50, 51, 75, 100].map(|percent| faces.percentile(percent)),
        [3, 6, 7, 9, 12]
    );
}
