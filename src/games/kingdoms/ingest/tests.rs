//! A unit reads back from its snapshot, whatever its figures are.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::definition;
use crate::combat::{StatKind, UnitStats};
use crate::games::kingdoms::snapshot;
use crate::games::kingdoms::stats::DEFINITION;
use crate::games::kingdoms::unit_file::Origin;

fn parse(text: &str) -> UnitStats {
    let definition = definition::read(&Origin::default(), text.as_bytes().into());
    match definition.content.sound() {
        Some(file) => file.unit.clone(),
        None => panic!("{definition:?}"),
    }
}

#[test]
fn every_declared_stat_of_a_unit_is_read_and_written_back() {
    let mut text = "[UNITINFO] { unitname = a;".to_owned();
    let stats: Vec<_> = DEFINITION
        .unit_stats
        .iter()
        .filter(|stat| stat.key.is_some())
        .collect();
    for stat in &stats {
        let value = match stat.kind {
            StatKind::Text | StatKind::Word => "word",
            StatKind::Flag | StatKind::Number(_) => "1",
        };
        text += &format!("{} = {value};", stat.key.as_ref().unwrap());
    }
    let unit = parse(&(text + "}"));
    for stat in stats {
        assert!(unit.stats.get(&stat.column).is_some(), "{}", stat.column);
    }
    assert_eq!(parse(&snapshot::keys(&unit)), unit);
}

proptest! {
    #![proptest_config(Config {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn a_unit_reads_back_from_its_keys_with_an_exact_reload(
        name in "[a-zA-Zé<\"\\[=.,/ ]{0,9}x",
        nanoseconds in prop_oneof![1..5_000_000_000_u64, 1..=1_000_000_000_000_000_u64],
        thousandths in 0..9000_u32,
        flag in 0..2,
    ) {
        prop_assume!(!name.contains("//"));
        let decimal = format!("{}.{:03}0", thousandths / 1000, thousandths % 1000);
        let reload = format!("{}.{:09}", nanoseconds / 1_000_000_000, nanoseconds % 1_000_000_000);
        let weapon = format!(
            "{{ type=Line  of Sight; reloadtime={reload}; minrange={decimal};
                manapershot={decimal}; toairweapon={flag}; aimtolerance={decimal};
                [DAMAGE] {{ default=7; Fort={decimal}; }} }}"
        );
        let unit = parse(&format!(
            "[UNITINFO] {{ unitname=A; name={name}; side=B; maxdamage=1; buildcost=-{decimal};
                maxmana={decimal}; manarechargerate={decimal}; canfly={flag}; description={name};
                [AdjustJoy] {{ radius={decimal}; }} }}
            [WEAPON2] {weapon} [EXPLODEAS] {weapon}"
        ));
        prop_assert_eq!(unit.weapons[&2].number("reload"), reload.parse().ok());
        prop_assert_eq!(parse(&snapshot::keys(&unit)), unit);
    }
}
