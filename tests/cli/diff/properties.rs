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
    /// More keys of `[UNITINFO]`, as text.
    info: String,
    weapons: Vec<Weapon>,
}

#[derive(Debug, Clone)]
struct Weapon {
    keys: String,
    /// The body of `[DAMAGE]`.
    damage: String,
}

/// One unit before and after a patch. `None` where that version lacks it.
#[derive(Debug, Clone)]
struct Versions {
    old: Option<Figures>,
    new: Option<Figures>,
}

/// A flip's `kind`, `a`, `b`, `old` and `new`.
type Flip = [String; 5];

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
    let weapon = (weapon, damage).prop_map(|(keys, damage)| Weapon {
        keys: keys.concat(),
        damage: damage.concat(),
    });
    (
        select(&[500, 505, 1000][..]),
        select(&[0, 100, 100, 150][..]),
        info,
        prop::collection::vec(weapon, 0..=3),
    )
        .prop_map(|(hp, cost, info, weapons)| Figures {
            hp,
            cost,
            info: info.concat(),
            weapons,
        })
}

/// A unit before and after: added, removed, or with any of its parts replaced.
fn versions() -> impl Strategy<Value = Versions> {
    let replacements = any::<[bool; 4]>();
    (figures(), figures(), 0..12, replacements).prop_map(|(old, other, fate, replacements)| {
        let [hp, cost, info, weapons] =
            replacements.map(|is_new| if is_new { &other } else { &old });
        let new = Figures {
            hp: hp.hp,
            cost: cost.cost,
            info: info.info.clone(),
            weapons: weapons.weapons.clone(),
        };
        match fate {
            0 => Versions {
                old: None,
                new: Some(new),
            },
            1 => Versions {
                old: Some(old),
                new: None,
            },
            _ => Versions {
                old: Some(old),
                new: Some(new),
            },
        }
    })
}

fn write_unit(sandbox: &Sandbox, folder: &str, id: &str, figures: Option<&Figures>) {
    let Some(figures) = figures else { return };
    let mut weapons = Vec::new();
    for weapon in &figures.weapons {
        weapons.push((weapon.keys.as_str(), weapon.damage.as_str()));
    }
    let text = unit(id, figures.hp, figures.cost, &figures.info, &weapons);
    sandbox.write(&format!("{folder}/units/{id}.fbi"), text);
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

/// The verdicts that differ between the matchup tables in `a/` and in `b/`, once for each pair.
fn flips_between_builds(sandbox: &Sandbox) -> BTreeSet<Flip> {
    let new = matchups(sandbox, "b");
    let mut flips = BTreeSet::new();
    for (pair, was) in matchups(sandbox, "a") {
        let Some(is) = new.get(&pair) else { continue };
        let (a, b) = &pair;
        for kind in ["duel", "mana"] {
            if a < b && was[kind] != is[kind] {
                flips.insert([kind, a, b, &was[kind], &is[kind]].map(str::to_owned));
            }
        }
    }
    flips
}

/// A flip has a cause, and each cause is a figure of one of its units that can bear on it.
fn assert_causes_are_plausible(flip: &Value) {
    assert!(!causes(flip).is_empty(), "{flip}");
    for cause in list(flip, "causes") {
        let stat = text(cause, "stat");
        assert!(
            cause["id"] == flip["a"] || cause["id"] == flip["b"],
            "{flip}"
        );
        let is_idle = ["sight", "side", "range"]
            .iter()
            .any(|idle| stat.ends_with(idle));
        assert!(!is_idle, "{flip}");
        assert!(stat != "cost" || flip["kind"] == "mana", "{flip}");
    }
}

fn assert_flips_equal_those_of_two_builds(units: &[Versions]) {
    let sandbox = Sandbox::new();
    for (index, unit) in units.iter().enumerate() {
        let id = format!("u{index}");
        write_unit(&sandbox, "old", &id, unit.old.as_ref());
        write_unit(&sandbox, "new", &id, unit.new.as_ref());
    }
    build_both(&sandbox);

    let of_inputs = report(&sandbox, &["old", "new"]);
    let of_builds = report(&sandbox, &["a", "b", "--jobs", "1"]);
    assert_eq!(of_inputs["flips"], of_builds["flips"]);
    assert_eq!(of_inputs["entities"], of_builds["entities"]);

    let mut found = BTreeSet::new();
    for flip in list(&of_builds, "flips") {
        let fields = ["kind", "a", "b", "old", "new"].map(|key| text(flip, key).to_owned());
        assert!(found.insert(fields), "{flip} is listed twice");
        assert_causes_are_plausible(flip);
    }
    assert_eq!(found, flips_between_builds(&sandbox));
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn flips_equal_those_of_two_builds(units in prop::collection::vec(versions(), 12)) {
        assert_flips_equal_those_of_two_builds(&units);
    }
}
