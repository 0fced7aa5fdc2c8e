//! `statwright sweep`, held equal to plain diffs.

use proptest::prelude::*;
use proptest::sample::select;
use serde_json::{Value, json};

use crate::support::{Sandbox, seeded};

/// Five units. The tower fires two weapons at once, and the mage's only weapon is left out.
fn small_game() -> Sandbox {
    let sandbox = Sandbox::new();
    for (id, hp, cost, weapons) in [
        ("sword", 3000, 285, vec![("melee", 360, 1.7)]),
        ("warrior", 2617, 265, vec![("melee", 380, 1.8)]),
        ("archer", 1100, 150, vec![("ballistic", 400, 1.2)]),
        (
            "tower",
            2000,
            400,
            vec![("ballistic", 500, 4.0), ("guided", 200, 1.4)],
        ),
        ("mage", 900, 500, vec![("wandering", 900, 5.0)]),
    ] {
        let mut file = format!(
            "[UNITINFO]{{unitname={id};side=ara;bmcode=1;maxdamage={hp};buildcost={cost};}}"
        );
        for (slot, (kind, damage, reload)) in (1..).zip(weapons) {
            file += &format!(
                "[WEAPON{slot}]{{type={kind};reloadtime={reload};[DAMAGE]{{default={damage};}}}}"
            );
        }
        sandbox.write(&format!("raw_data/{id}.fbi"), file);
    }
    sandbox
}

fn sweep(sandbox: &Sandbox, arguments: &[&str]) -> Value {
    sandbox
        .ok(&[&["sweep", "--json", "--no-battles"], arguments].concat())
        .json()
}

fn list(value: &Value) -> &[Value] {
    value
        .as_array()
        .unwrap_or_else(|| panic!("not a list: {value}"))
}

/// A figure of a unit in [`small_game`], its text in the unit's file, and a range for it.
#[derive(Debug, Clone, Copy)]
struct Figure {
    unit: &'static str,
    /// What `--set` puts before the key.
    section: &'static str,
    key: &'static str,
    now: &'static str,
    range: &'static str,
}

#[rustfmt::skip]
const FIGURES: [Figure; 5] = [
    Figure { unit: "warrior", section: "", key: "buildcost", now: "265", range: "0..900" },
    Figure { unit: "archer", section: "", key: "maxdamage", now: "1100", range: "4000..500" },
    Figure { unit: "sword", section: "weapon1.damage.", key: "default", now: "360",
             range: "0..500" },
    Figure { unit: "sword", section: "weapon1.", key: "reloadtime", now: "1.7", range: "1..3" },
    Figure { unit: "tower", section: "weapon2.", key: "reloadtime", now: "1.4", range: "0.5..1.5" },
];

impl Figure {
    fn path(self) -> String {
        format!("{}.{}{}", self.unit, self.section, self.key)
    }

    /// The flips that `diff` reports from one value to another.
    fn diff_flips(self, sandbox: &Sandbox, old: &Value, new: &Value) -> Value {
        sandbox.copy("raw_data", "before");
        let file = format!("before/{}.fbi", self.unit);
        sandbox.edit(
            &file,
            &format!("{}={}", self.key, self.now),
            &format!("{}={old}", self.key),
        );
        let change = format!("{}={new}", self.path());
        sandbox
            .ok(&["diff", "before", "--set", &change, "--format", "json"])
            .json()["flips"]
            .take()
    }
}

proptest! {
    #![proptest_config(seeded(8))]

    #[test]
    fn thresholds_equal_plain_diffs(figure in select(&FIGURES), rival_hp in 2000..3500_u32) {
        let sandbox = small_game();
        sandbox.edit("raw_data/warrior.fbi", "2617", &rival_hp.to_string());
        let answer = sweep(&sandbox, &[&format!("{}={}", figure.path(), figure.range)]);
        let thresholds = list(&answer["thresholds"]);
        prop_assert!(!thresholds.is_empty());
        for threshold in thresholds.iter().take(6) {
            let [previous, value, until] =
                ["previous", "value", "until"].map(|key| &threshold[key]);
            prop_assert_eq!(&threshold["flips"], &figure.diff_flips(&sandbox, previous, value));
            prop_assert_eq!(figure.diff_flips(&sandbox, value, until), json!([]));
        }
    }
}

#[test]
fn the_warrior_loses_by_mana_to_the_swordsman_from_277() {
    // It is even at 285 × √(13.6 / 14.4), which is 276.97.
    let answer = sweep(&small_game(), &["warrior.cost=260..300"]);
    let threshold = &answer["thresholds"][0];
    assert_eq!([&threshold["previous"], &threshold["value"]], [276, 277]);
    let flip = &threshold["flips"][0];
    assert_eq!(
        [&flip["kind"], &flip["a"], &flip["new"]],
        ["mana", "sword", "win"]
    );
    assert_eq!(answer["current"], 265);
    assert_eq!(
        [&answer["steady"]["from"], &answer["steady"]["to"]],
        [260, 276]
    );
}

#[test]
fn a_huge_range_is_searched_where_it_can_be_and_otherwise_refused() {
    let sandbox = small_game();
    let answer = sweep(&sandbox, &["warrior.cost=1..2000000000"]);
    assert!(
        list(&answer["thresholds"])
            .iter()
            .any(|threshold| threshold["value"] == 277)
    );
    // The tower's volley must be tried against every value of the hit points.
    sandbox
        .fails(&["sweep", "warrior.hp=1..2000000000"])
        .says(&["--step 1000"]);
}

#[test]
fn each_fix_wins_and_lists_what_else_it_flips() {
    let sandbox = small_game();
    let beat = sweep(&sandbox, &["warrior", "--beat", "sword"])["beat"].take();
    assert_eq!([&beat["wins_duel"], &beat["wins_by_cost"]], [false, true]);
    let changes = list(&beat["changes"]);
    assert_eq!(changes.len(), 6);
    assert_eq!(changes[0]["set"], "warrior.weapon1.reloadtime=1.667");
    for change in changes {
        let set = change["set"].as_str().unwrap();
        let report = sandbox
            .ok(&["diff", "--set", set, "--format", "json"])
            .json();
        assert_eq!(change["flips"], report["flips"], "{set}");
        let versus = sandbox
            .ok(&["versus", "warrior", "sword", "--set", set, "--json"])
            .json();
        assert_eq!(versus["matchups"][0]["duel"], "win", "{set}");
    }
    let by_cost = sweep(&sandbox, &["sword", "--beat", "warrior"])["beat"]["changes"].take();
    let sets: Vec<&Value> = list(&by_cost).iter().map(|change| &change["set"]).collect();
    assert_eq!(sets, ["warrior.buildcost=277", "sword.buildcost=272"]);
}

#[test]
fn a_fix_within_a_range_is_the_nearest_value_that_wins() {
    let sandbox = small_game();
    let answer = sweep(&sandbox, &["warrior.hp=2000..4000", "--beat", "sword"]);
    assert_eq!(answer["beat"]["changes"][0]["set"], "warrior.hp=2881");
    let text = sandbox
        .ok(&["sweep", "warrior.hp=2000..2800", "--beat", "sword"])
        .stdout;
    assert!(
        text.contains("No value in this range makes warrior win the duel"),
        "{text}"
    );
}

#[test]
fn battles_are_estimates_and_the_chart_is_written_in_both_forms() {
    let sandbox = small_game();
    let arguments = ["sweep", "warrior.cost=100..700", "-o"];
    let answer = sandbox
        .ok(&[&arguments[..], &["chart.svg", "--json"]].concat())
        .json();
    let mut turns = list(&answer["battle_flips"]).iter();
    let turn = turns.find(|turn| turn["a"] == "sword").unwrap();
    assert_eq!([&turn["old"], &turn["new"]], ["loss", "win"]);
    assert_eq!(turn["estimate"], true);
    assert!(sandbox.read("chart.svg").trim_start().starts_with("<svg"));

    let text = sandbox
        .ok(&[&arguments[..], &["chart.html", "--lang", "pt-br"]].concat())
        .stdout;
    for output in [text, sandbox.read("chart.html")] {
        assert!(
            output.contains("(estimativas)") && output.contains("277"),
            "{output}"
        );
        assert!(!output.contains('⟦'), "{output}");
    }
}

#[test]
fn the_chart_never_replaces_an_input() {
    let sandbox = small_game();
    let before = sandbox.read("raw_data/sword.fbi");
    sandbox.fails(&["sweep", "warrior.cost=1..9", "-o", "raw_data/sword.fbi"]);
    assert_eq!(sandbox.read("raw_data/sword.fbi"), before);
}

#[test]
fn what_cannot_be_swept_is_refused_with_the_reason() {
    let sandbox = small_game();
    for (arguments, message) in [
        ("warrior.cost=200", "expected FROM..TO"),
        ("warrior.cost=5..5", "only one value"),
        ("warrior.cost=1,5..9", "decimal point"),
        ("warrior.cost+=1..9", "no +="),
        ("warrior.hp=0..9", "from 1 to"),
        ("warrior.hp=1..9 --step 0.5", "whole"),
        ("warrior.hp=1..9 --step 0", "above 0"),
        ("warrior.name=1..9", "is no number"),
        ("warior.hp=1..9", "warrior"),
        ("warrior", "--beat"),
        ("warrior --beat warrior", "cannot beat itself"),
        ("*.hp=1..9 --beat sword", "several units"),
    ] {
        let mut words = vec!["sweep"];
        words.extend(arguments.split(' '));
        assert_eq!(sandbox.fails(&words).says(&[message]).stdout, "");
    }
}
