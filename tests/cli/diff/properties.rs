//! The flips, held equal to a plain comparison of two full builds.

use std::collections::{BTreeMap, BTreeSet};

use proptest::prelude::*;
use proptest::sample::select;

use super::*;
use crate::support::{Row, seeded};

#[derive(Debug, Clone)]
struct Figures {
    hp: u32,
    cost: u32,
    /// Side, category, wings, switching and sight.
    info: [&'static str; 5],
    /// Type, reload and range; then damage and a category value.
    weapons: Vec<([&'static str; 3], [&'static str; 2])>,
}

/// Few values for each figure, so that ties, and changes that change nothing, are common.
fn figures() -> impl Strategy<Value = Figures> {
    let info = [
        select(&["side=ara;", "side=ver;"][..]),
        select(&["", "damagecategory=fort;"][..]),
        select(&["", "", "canfly=1;"][..]),
        select(&["", "weaponswitching=1;"][..]),
        select(&["sightdistance=1;", "sightdistance=2;"][..]),
    ];
    let weapon = [
        select(
            &[
                "type=melee;",
                "type=ballistic;",
                "type=ballistic;",
                "type=wandering;",
            ][..],
        ),
        select(&["reloadtime=1.2;", "reloadtime=1.8;"][..]),
        select(&["range=1;", "range=2;"][..]),
    ];
    let damage = [
        select(&["default=100;", "default=101;", "default=250;"][..]),
        select(&["", "fort=0;", "fort=0.5;"][..]),
    ];
    (
        select(&[500, 505, 1000][..]),
        select(&[0, 100, 100, 150][..]),
        info,
        prop::collection::vec((weapon, damage), 0..=3),
    )
        .prop_map(|(hp, cost, info, weapons)| Figures {
            hp,
            cost,
            info,
            weapons,
        })
}

/// A unit before and after: added, removed, or with any of its parts replaced.
fn versions() -> impl Strategy<Value = [Option<Figures>; 2]> {
    (figures(), figures(), 0..12, any::<[bool; 4]>()).prop_map(|(old, other, fate, swaps)| {
        let pick = |part: usize| if swaps[part] { &other } else { &old };
        let new = Figures {
            hp: pick(0).hp,
            cost: pick(1).cost,
            info: pick(2).info,
            weapons: pick(3).weapons.clone(),
        };
        [(fate != 0).then(|| old.clone()), (fate != 1).then_some(new)]
    })
}

fn file(id: &str, figures: &Figures) -> String {
    let weapons: Vec<_> = figures
        .weapons
        .iter()
        .map(|(weapon, damage)| (weapon.concat(), damage.concat()))
        .collect();
    let weapons: Vec<_> = weapons
        .iter()
        .map(|(weapon, damage)| (weapon.as_str(), damage.as_str()))
        .collect();
    unit(
        id,
        figures.hp,
        figures.cost,
        &figures.info.concat(),
        &weapons,
    )
}

fn matchups(sandbox: &Sandbox, output: &str) -> BTreeMap<(String, String), Row> {
    let folder = format!("{output}/csv/kingdoms/standard/matchups");
    let rows = sandbox
        .files(&folder)
        .into_keys()
        .flat_map(|name| sandbox.csv(&format!("{folder}/{name}")));
    rows.map(|row| ((row["attacker"].clone(), row["defender"].clone()), row))
        .collect()
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn flips_equal_a_plain_comparison_of_two_builds(units in prop::collection::vec(versions(), 12)) {
        let sandbox = Sandbox::new();
        for (index, versions) in units.iter().enumerate() {
            for (folder, figures) in ["old", "new"].into_iter().zip(versions).filter_map(|(folder, found)| Some((folder, found.as_ref()?))) {
                sandbox.write(&format!("{folder}/units/u{index}.fbi"), file(&format!("u{index}"), figures));
            }
        }
        build_both(&sandbox);
        let (old, new) = (matchups(&sandbox, "a"), matchups(&sandbox, "b"));
        let mut expected = BTreeSet::new();
        for ((a, b), was, is) in old.iter().filter_map(|(key, was)| Some((key, was, new.get(key)?))) {
            let flipped = ["duel", "mana"].into_iter().filter(|&kind| a < b && was[kind] != is[kind]);
            expected.extend(flipped.map(|kind| [kind, a, b, &was[kind], &is[kind]]));
        }

        let (of_inputs, of_builds) = (report(&sandbox, &["old", "new"]), report(&sandbox, &["a", "b", "--jobs", "1"]));
        prop_assert_eq!(&of_inputs["flips"], &of_builds["flips"]);
        prop_assert_eq!(&of_inputs["entities"], &of_builds["entities"]);
        let flips = list(&of_builds, "flips");
        let found: BTreeSet<_> = flips.iter().map(|flip| ["kind", "a", "b", "old", "new"].map(|key| text(flip, key))).collect();
        prop_assert_eq!(found.len(), flips.len(), "once for each pair");
        prop_assert_eq!(found, expected);

        for flip in flips {
            prop_assert!(!causes(flip).is_empty(), "{}", flip);
            for cause in list(flip, "causes") {
                let stat = text(cause, "stat");
                prop_assert!(cause["id"] == flip["a"] || cause["id"] == flip["b"], "{}", flip);
                prop_assert!(!["sight", "side", "range"].iter().any(|idle| stat.ends_with(idle)), "{}", flip);
                prop_assert!(stat != "cost" || flip["kind"] == "mana", "{}", flip);
            }
        }
    }
}
