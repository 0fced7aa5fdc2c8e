//! What one Kingdoms weapon does to one target, and the working that `versus` prints for it.

use serde_json::Value;

use crate::support::Sandbox;

/// A game of two units. `keys` are those of the attacker's weapon, and `target` the target's own.
fn game(keys: &str, damage: &str, target: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    let weapon = format!("[WEAPON1]{{name=Arm;reloadtime=1;{keys}[DAMAGE]{{{damage}}}}}");
    sandbox.write("raw_data/one.fbi", unit("one", "") + &weapon);
    sandbox.write("raw_data/two.fbi", unit("two", target));
    sandbox
}

fn unit(id: &str, keys: &str) -> String {
    format!("[UNITINFO]{{unitname={id};side=ara;maxdamage=1000;buildcost=100;{keys}}}")
}

fn matchup(sandbox: &Sandbox) -> Value {
    sandbox.ok(&["versus", "one", "two", "--json"]).json()["matchups"][0].take()
}

#[test]
fn each_kind_of_weapon_is_counted_or_has_its_reason() {
    let cases = [
        ("type=Line of Sight;", "", "counted", "kills"),
        ("type=Line of Sight;subtype=fire;", "", "beam", "untimed"),
        ("type=Remote Effect;", "", "area_spell", "untimed"),
        ("type=Guided;manapershot=5;", "", "costs_mana", "untimed"),
        (
            "type=Guided;subtype=turntostone;",
            "",
            "special_effect",
            "untimed",
        ),
        ("type=Laser;", "", "unknown_type", "untimed"),
        (
            "type=Guided;damagetype=paralyzer;manapershot=5;",
            "",
            "stun",
            "harmless",
        ),
        ("type=Melee;", "canfly=1;", "cannot_reach_air", "harmless"),
        (
            "type=Guided;noairweapon=1;",
            "canfly=1;",
            "cannot_reach_air",
            "harmless",
        ),
        (
            "type=Guided;toairweapon=1;",
            "",
            "cannot_reach_ground",
            "harmless",
        ),
        (
            "type=Guided;toairweapon=1;",
            "canfly=1;",
            "counted",
            "kills",
        ),
    ];
    for (keys, target, reason, status) in cases {
        let found = matchup(&game(keys, "default=100;", target));
        assert_eq!(
            [&found["weapons"][0]["reason"], &found["status"]],
            [reason, status],
            "{keys}"
        );
        assert_eq!(found["partial"], status == "untimed", "{keys}");
    }
}

#[test]
fn a_listed_zero_earns_no_mark() {
    let found = matchup(&game(
        "type=Wandering;",
        "default=100;fort=0;",
        "damagecategory=fort;",
    ));
    assert_eq!(found["status"], "harmless");
    assert_eq!([&found["unconfirmed"], &found["partial"]], [false, false]);
}

#[test]
fn the_working_says_where_a_product_is_rounded_down() {
    for (damage, line) in [
        (
            "default=450;fort=0.75;",
            "450 × 0.75 = 337.5, rounded down to 337 † every 1 s",
        ),
        (
            "default=100;fort=0.29;",
            "100 × 0.29 = 28.999999999999996, rounded down to 28 †",
        ),
        ("default=360;fort=0.1;", "360 × 0.1 = 36 † every 1 s"),
    ] {
        let sandbox = game("type=Melee;", damage, "damagecategory=fort;");
        let working = sandbox.ok(&["versus", "one", "two", "--explain"]).stdout;
        assert!(working.contains(line), "{working}");
    }
}

#[test]
fn every_printed_lanchester_sum_gives_its_printed_result() {
    let sandbox = Sandbox::new();
    let mut sums = 0;
    for units in [
        ["arasiege", "zongob", "arasword", "araking"],
        ["lifwolf", "zontroll", "tardemon", "arabow"],
    ] {
        let working = sandbox
            .ok(&[&["versus", "--explain"], &units[..]].concat())
            .stdout;
        for line in working.lines().filter(|line| line.contains('√')) {
            let words = line.split(['(', ')', ' ']);
            let numbers: Vec<f64> = words.filter_map(|word| word.parse().ok()).collect();
            let [own_rate, other_rate, other_cost, own_cost, ratio] = numbers[..] else {
                panic!("{line}");
            };
            let computed = (own_rate / other_rate).sqrt() * other_cost / own_cost;
            assert_eq!(format!("{computed:.3}"), format!("{ratio:.3}"), "{line}");
            sums += 1;
        }
    }
    assert!(sums >= 6, "only {sums} sums were printed");
}

#[test]
fn a_verdict_names_the_explosion_that_it_does_not_count() {
    let sandbox = game("type=Melee;", "default=100;", "");
    sandbox.write(
        "raw_data/two.fbi",
        unit("two", "") + "[EXPLODEAS]{[DAMAGE]{default=8000;}}",
    );
    let text = sandbox.ok(&["versus", "one", "two"]).stdout;
    assert!(
        text.contains("that explosion of 8000 is not counted"),
        "{text}"
    );
    assert_eq!(matchup(&sandbox)["uncounted_explosions"][0]["damage"], 8000);
}

#[test]
fn versus_answers_in_portuguese() {
    let arguments = [
        "versus",
        "arasword",
        "versword",
        "aradrag",
        "--explain",
        "--odds",
    ];
    let text = Sandbox::new()
        .ok(&[&arguments[..], &["--lang", "pt-br"]].concat())
        .stdout;
    assert!(
        text.contains("vence em 11,9 s contra 12,6 s, com 340 de vida"),
        "{text}"
    );
    assert!(
        text.contains("--set versword.weapon1.reloadtime=1.699"),
        "{text}"
    );
    assert!(!text.contains('⟦'), "{text}");
}

#[test]
fn a_game_with_no_fights_cannot_be_asked() {
    let arguments = ["versus", "arasword", "versword", "--game"];
    Sandbox::new().ok(&[&arguments[..], &["Kingdoms"]].concat());
    Sandbox::new()
        .fails(&[&arguments[..], &["dnd"]].concat())
        .says(&["`dnd`", "kingdoms"]);
}
