//! The units themselves: as `--set` changes them, and as a snapshot gives them back.

use std::path::Path;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::definition::Definition;
use crate::game::{Ingest, Overrides};
use crate::games::kingdoms::snapshot;
use crate::games::kingdoms::unit::{Origin, RuleSet, Unit};
use crate::input::settings::Settings;
use crate::input::{Input, sample};
use crate::problem::Log;

fn read(input: Input, overrides: &[&str]) -> (Vec<RuleSet>, Log) {
    let typed: Vec<String> = overrides.iter().map(|&text| text.into()).collect();
    let overrides = Overrides::parse(&typed).unwrap();
    let (inputs, mut log) = ([input], Log::default());
    let rule_sets = super::read(
        &Ingest {
            inputs: &inputs,
            settings: &Settings::merge(&inputs),
            rules: None,
            overrides: &overrides,
        },
        &mut log,
    );
    overrides.report(&mut log);
    (rule_sets.unwrap(), log)
}

fn read_sample(overrides: &[&str]) -> (Vec<RuleSet>, Log) {
    read(sample::input(&mut Log::default()), overrides)
}

#[test]
fn the_sample_is_its_own_snapshot() {
    let (rule_sets, log) = read_sample(&[]);
    assert!(!log.has_errors() && log.warnings.is_empty(), "{log:?}");
    let units = sample::files()
        .into_iter()
        .filter(|file| file.is_within("kingdoms") && file.extension() == "fbi");
    let mut files: Vec<_> = units
        .map(|file| (file.relative.replace("kingdoms/", ""), file.text().unwrap()))
        .collect();
    files.sort();
    assert_eq!(snapshot::files(&rule_sets), files);
}

#[test]
fn a_snapshot_keeps_a_unit_out_of_crusades() {
    let units = read_sample(&[]).0.remove(0).units;
    let odd = Unit {
        id: "../con é".into(),
        ..units[0].clone()
    };
    let standard = RuleSet {
        name: "standard",
        units: vec![odd, units[0].clone(), units[1].clone()],
    };
    assert_reads_back(vec![
        standard,
        RuleSet {
            name: "crusades",
            units: units[1..3].to_vec(),
        },
    ]);
}

#[test]
#[ignore = "needs ../shared"]
fn real_units_know_their_origin_and_read_back_from_a_snapshot() {
    let real = Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared/real/kingdoms");
    let [archives, loose] = ["archives", "unitscb"].map(|folder| read_folder(&real.join(folder)).0);
    let origin = |set: &RuleSet| {
        set.units
            .iter()
            .find(|unit| unit.id == "lifsaber")
            .unwrap()
            .origin
            .clone()
    };
    let (packed, unpacked) = (origin(&archives[0]), origin(&loose[0]));
    assert_eq!(
        (packed.archive.as_deref(), &*packed.file),
        (Some("Melees Stuck Fix.hpi"), "units/lifsaber.fbi")
    );
    assert_eq!(
        (unpacked.archive, &*unpacked.file),
        (None, "unitscb/lifsaber.fbi")
    );
    assert_reads_back(archives);
    assert_reads_back(loose);
}

fn read_folder(folder: &Path) -> (Vec<RuleSet>, Log) {
    read(
        Input::open(folder, "folder", &mut Log::default()).unwrap(),
        &[],
    )
}

fn assert_reads_back(rule_sets: Vec<RuleSet>) {
    let folder = tempfile::tempdir().unwrap();
    for (path, text) in snapshot::files(&rule_sets) {
        let path = folder.path().join(path);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, text).unwrap();
    }
    let (again, log) = read_folder(folder.path());
    assert_eq!(log.warnings, []);
    let figures = |sets: Vec<RuleSet>| -> Vec<(&str, Unit)> {
        let units = sets
            .into_iter()
            .flat_map(|set| set.units.into_iter().map(move |unit| (set.name, unit)));
        units
            .map(|(name, unit)| {
                (
                    name,
                    Unit {
                        origin: Origin::default(),
                        ..unit
                    },
                )
            })
            .collect()
    };
    assert_eq!(figures(again), figures(rule_sets));
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn a_unit_reads_back_from_its_keys_with_an_exact_reload(
        name in "[a-zA-Zé<\"\\[=.,/ ]{0,9}x",
        ticks in prop_oneof![1..5_000_000_000_u64, 1..=1_000_000_000_000_000_u64],
        thousandths in 0..9000_u32,
        flags in any::<[bool; 3]>(),
    ) {
        prop_assume!(!name.contains("//"));
        let decimal = format!("{}.{:03}0", thousandths / 1000, thousandths % 1000);
        let [a, b, c] = flags.map(u8::from);
        let weapon = format!(
            "{{ type=Line  of Sight; reloadtime={}.{:09}; minrange={decimal}; manapershot={decimal}; toairweapon={a};
                areaofeffect=1; noairweapon={b}; [DAMAGE] {{ default=7; Fort={decimal}; }} }}",
            ticks / 1_000_000_000, ticks % 1_000_000_000,
        );
        let text = format!(
            "[UNITINFO] {{ unitname=A; name={name}; side=B; maxdamage=1; buildcost=-{decimal}; sightdistance={decimal};
                maxmana={decimal}; manarechargerate={decimal}; canfly={c}; }} [WEAPON2] {weapon} [EXPLODEAS] {weapon}"
        );
        let parse = |text: String| Definition::parse(Origin::default(), text).unit().unwrap().clone();
        let unit = parse(text);
        prop_assert_eq!(unit.weapons[0].reload, ticks);
        prop_assert_eq!(parse(snapshot::keys(&unit)), unit);
    }
}

#[test]
fn set_changes_a_unit_found_by_id_or_name() {
    let (rule_sets, log) = read_sample(&[
        "arasword.maxdamage=1",
        "SWORDSMAN.MaxDamage = 2500",
        "arasword.canfly=1",
        "arasword.weapon1.reloadtime=1.333",
        "arasword.weapon1.damage.default=400",
        "arasword.weapon1.damage.dragon=2",
        "arasword.weapon1.damage.fort=",
    ]);
    assert!(!log.has_errors() && log.warnings.is_empty(), "{log:?}");
    let unit = rule_sets[0]
        .units
        .iter()
        .find(|unit| unit.id == "arasword")
        .unwrap();
    let weapon = &unit.weapons[0];
    assert_eq!(
        (unit.hp, unit.flies, weapon.reload, weapon.damage),
        (2500, true, 1_333_000_000, 400)
    );
    assert_eq!(
        (
            weapon.categories.get("dragon"),
            weapon.categories.get("fort")
        ),
        (Some(&2.0), None)
    );
}

#[test]
fn a_bad_set_says_what_would_be_right() {
    let cases = [
        ("araswrd.maxdamage=1", "did you mean `arasword`?"),
        ("arasword.maxdamge=1", "did you mean `maxdamage`?"),
        ("arasword.hp=1", "did you mean `maxdamage`?"),
        (
            "arasword.reloadtime=1",
            "did you mean `weapon1.reloadtime`?",
        ),
        (
            "arasword.weapon1.damage=1",
            "did you mean `weapon1.damage.default`?",
        ),
        (
            "arasword.weapon1.damage.dragn=1",
            "did you mean `weapon1.damage.dragon`?",
        ),
        ("arasword.weapon2.range=1", "this unit has no `weapon2`"),
        ("arasword.unitname=x", "id cannot be set"),
        (
            "arasword.maxdamage=0",
            "expected a whole number from 1 to 2147483647",
        ),
        ("arasword.weapon1.reloadtime=1,5", "take a decimal point"),
        ("arasword.name=a;b", "cannot hold this value"),
    ];
    for (setting, expected) in cases {
        let errors = read_sample(&[setting]).1.errors;
        assert!(
            errors.len() == 1 && errors[0].to_string().contains(expected),
            "{setting}: {errors:?}"
        );
    }
}
