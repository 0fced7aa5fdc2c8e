//! `statwright versus`, on the sample.

use serde_json::{Value, json};

use crate::support::Sandbox;

fn versus(sandbox: &Sandbox, arguments: &str) -> Value {
    let mut words = vec!["versus", "--json"];
    words.extend(arguments.split(' '));
    sandbox.ok(&words).json()
}

/// The first unit's matchup against the second, after one `--set`.
fn matchup_with(sandbox: &Sandbox, units: &str, change: &str) -> Value {
    versus(sandbox, &format!("{units} --set {change}"))["matchups"][0].take()
}

fn odds(sandbox: &Sandbox, arguments: &str) -> Value {
    versus(sandbox, &format!("{arguments} --odds --trials 2000"))["odds"]["duels"][0].clone()
}

#[test]
fn the_worked_case_with_its_working() {
    let sandbox = Sandbox::new();
    let run = sandbox
        .ok(&["versus", "Swordsman", "WARRIOR", "--explain"])
        .says(&["Data: the built-in sample"]);
    insta::assert_snapshot!(run.stdout);
    assert!(sandbox.files("").is_empty());
}

#[test]
fn marks_and_fights_with_no_time_are_put_in_words() {
    insta::assert_snapshot!(
        Sandbox::new()
            .ok(&["versus", "rolling tower", "aradrag", "arasword", "crewall"])
            .stdout
    );
}

#[test]
fn json_holds_the_tables_row_for_each_ordered_pair() {
    let sandbox = Sandbox::new();
    sandbox.ok(&["build", "--only", "csv"]);
    let table = sandbox.csv("out/csv/kingdoms/crusades/matchups/ara-ara.csv");
    let answer = versus(&sandbox, "arasiege aradrag arasword arabow");
    let matchups = answer["matchups"].as_array().unwrap();
    assert_eq!((matchups.len(), &answer["schema_version"]), (12, &json!(1)));
    for found in matchups {
        let row = table.iter().find(|row| {
            found["attacker"] == row["attacker"] && found["defender"] == row["defender"]
        });
        for (column, cell) in row.unwrap() {
            let typed = if cell.is_empty() {
                Value::Null
            } else {
                cell.parse().unwrap_or_else(|_| json!(cell))
            };
            assert_eq!(found.get(column), Some(&typed), "{column}");
        }
    }
    assert_eq!(
        versus(&sandbox, "troll zontroll")["matchups"]
            .as_array()
            .unwrap()
            .len(),
        1
    );
}

#[test]
fn set_tries_a_change() {
    let warrior = &versus(
        &Sandbox::new(),
        "warrior swordsman --set arasword.maxdamage=2500",
    )["matchups"][0];
    assert_eq!(
        [
            &warrior["duel"],
            &warrior["seconds"],
            &warrior["mana_ratio"]
        ],
        [&json!("win"), &json!(10.8), &json!(1.117)]
    );
}

#[test]
fn applying_a_breakpoint_flips_the_duel_and_one_step_less_does_not() {
    let sandbox = Sandbox::new();
    for (units, count) in [("versword arasword", 6), ("tardemon arasiege", 4)] {
        let loser = &versus(&sandbox, units)["matchups"][0];
        let breakpoints = loser["breakpoints"].as_array().unwrap();
        assert_eq!(breakpoints.len(), count);
        for change in breakpoints {
            let least = change["set"].as_str().unwrap();
            assert_eq!(
                matchup_with(&sandbox, units, least)["duel"],
                "win",
                "{change}"
            );
            let too_small = one_step_less(change);
            assert_ne!(
                matchup_with(&sandbox, units, &too_small)["duel"],
                "win",
                "{change}"
            );
        }
        let id = loser["attacker"].as_str().unwrap();
        let even_cost = format!("{id}.buildcost={}", loser["even_cost"]);
        assert_eq!(matchup_with(&sandbox, units, &even_cost)["mana_ratio"], 1.0);
    }
}

/// The `--set` that stops one step short of a breakpoint.
fn one_step_less(breakpoint: &Value) -> String {
    let (figure, _) = breakpoint["set"].as_str().unwrap().split_once('=').unwrap();
    let [from, to] = ["from", "to"].map(|end| breakpoint[end].as_f64().unwrap());
    let backwards = (from - to).signum();
    if figure.ends_with("reloadtime") {
        format!("{figure}={:.3}", to + 0.001 * backwards)
    } else {
        format!("{figure}={}", to + backwards)
    }
}

#[test]
fn odds_are_seeded_and_labelled_and_change_no_other_number() {
    let sandbox = Sandbox::new();
    let found = odds(&sandbox, "swordsman warrior");
    let [win, margin] = ["win", "margin"].map(|field| found[field].as_f64().unwrap());
    // A separate simulation of 200,000 duels gives 0.897.
    assert!(
        (0.012..0.016).contains(&margin) && (win - 0.897).abs() < margin,
        "{found}"
    );
    assert_eq!(odds(&sandbox, "swordsman warrior"), found);
    assert_eq!(odds(&sandbox, "warrior swordsman")["loss"], win);
    assert_ne!(odds(&sandbox, "swordsman warrior --seed 2"), found);
    assert_eq!(
        versus(&sandbox, "swordsman warrior --heal")["matchups"],
        versus(&sandbox, "swordsman warrior")["matchups"]
    );
    let text = sandbox
        .ok(&["versus", "swordsman", "warrior", "aradrag", "--odds"])
        .stdout;
    assert!(
        text.contains("Odds (an estimate): Swordsman 89.") && text.contains("no timed duel"),
        "{text}"
    );
}

#[test]
fn with_no_variation_the_odds_are_the_duel_and_healing_can_turn_it() {
    let sandbox = Sandbox::with_sample();
    sandbox.edit("raw_data/kingdoms/rules.toml", "= 0.20", "= 0");
    sandbox.edit("raw_data/kingdoms/rules.toml", "= 0.15", "= 0");
    assert_eq!(odds(&sandbox, "swordsman warrior")["win"], 1.0);
    assert_eq!(odds(&sandbox, "troll troll")["draw"], 1.0);
    // To survive 8 hits the Warrior must heal 263 in 11.9 s. That is 22.1 hit points a second,
    // which takes a `healtime` of 0.718.
    let only_warrior_heals = "swordsman warrior --heal --set arasword.healtime=0 --set versword";
    for (heal_time, verdict) in [(0.71, "win"), (0.72, "loss")] {
        let found = odds(
            &sandbox,
            &format!("{only_warrior_heals}.healtime={heal_time}"),
        );
        assert_eq!(found[verdict], 1.0);
    }
}

#[test]
fn a_duel_that_healing_makes_endless_is_undecided() {
    let found = versus(
        &Sandbox::new(),
        "goblin crewall --heal --trials 100 --set crewall.healtime=50",
    );
    assert_eq!(found["odds"]["duels"][0]["undecided"], 1.0);
}

#[test]
fn units_are_found_by_the_projects_names() {
    let sandbox = Sandbox::with_sample();
    sandbox.write(
        "mine/statwright.toml",
        "[names.pt-br.kingdoms]\ntardemon = 'Demônio'",
    );
    assert_eq!(
        versus(&sandbox, "demonio troll --data raw_data --data mine")["units"][0]["id"],
        "tardemon"
    );
}

fn wall(id: &str, hp: u32) -> String {
    format!("[UNITINFO]{{unitname={id};name=Wall;side=ara;maxdamage={hp};buildcost=50;}}")
}

#[test]
fn with_two_rule_sets_standard_answers_and_namesakes_are_told_apart() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "raw_data/units/gate.fbi",
        wall("gate", 10).replace("Wall", "Gate"),
    );
    sandbox.write(
        "raw_data/unitscb/gate.fbi",
        wall("gate", 20).replace("Wall", "Gate"),
    );
    sandbox.write("raw_data/unitscb/east.fbi", wall("east", 1));
    sandbox.write("raw_data/unitscb/west.fbi", wall("west", 1));
    assert_eq!(versus(&sandbox, "gate gate")["units"][0]["hp"], 10);
    sandbox.write(
        "crusader/statwright.toml",
        "[kingdoms]\ndefault_rules = 'crusades'",
    );
    assert_eq!(
        versus(&sandbox, "gate gate --data raw_data --data crusader")["rules"],
        "crusades"
    );
    assert_eq!(
        versus(&sandbox, "gate gate --rules Crusades")["units"][0]["hp"],
        20
    );
    sandbox
        .fails(&["versus", "gate", "wall"])
        .says(&["try --rules crusades"]);
    sandbox
        .fails(&["versus", "gate", "wall", "--rules", "crusades"])
        .says(&["use an id: east, west"]);
    let text = sandbox
        .ok(&["versus", "east", "west", "--rules", "crusades"])
        .stdout;
    assert!(
        text.contains("Wall (east) and Wall (west)\n  Duel: none; neither can hurt the other"),
        "{text}"
    );
}

#[test]
fn bad_values_get_the_range_or_the_nearest_name() {
    let sandbox = Sandbox::new();
    let cases: [(&str, &[&str]); 7] = [
        ("troll", &["expected 2 to 4 units, found 1"]),
        ("a b c d e", &["expected 2 to 4 units, found 5"]),
        (
            "swordman warior",
            &["did you mean `Swordsman`?", "did you mean `Warrior`?"],
        ),
        ("troll goblin --rules crusade", &["standard or crusades"]),
        (
            "troll goblin --rules standard",
            &["no standard rules", "only crusades"],
        ),
        ("troll goblin --trials 0", &["100..=1000000"]),
        ("troll goblin --set zontroll.maxdamage=0", &["maxdamage"]),
    ];
    for (arguments, messages) in cases {
        let run = sandbox
            .fails(
                &["versus"]
                    .into_iter()
                    .chain(arguments.split(' '))
                    .collect::<Vec<_>>(),
            )
            .says(messages);
        assert_eq!(run.stdout, "");
    }
}
