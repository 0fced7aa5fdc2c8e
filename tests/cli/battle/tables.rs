//! The tables of battles and of counters.

use super::*;

const BUILD: &str = "build game --only csv";
const TABLES: &str = "out/csv/kingdoms/standard";

#[test]
fn every_pair_of_armed_units_with_a_real_cost_has_a_row() {
    let game = Game::new();
    game.unit("blade", 300, WALKS, &[SWORD]);
    game.unit("ship", 300, &format!("{SAILS} buildcost=300;"), &[BOW]);
    game.unit(
        "stunner",
        300,
        WALKS,
        &[&format!("damagetype=paralyzer; {BOW}")],
    );
    game.unit("post", 300, STANDS, &[]);
    game.unit("king", 300, &format!("{WALKS} commander=1;"), &[SWORD]);
    game.0.ok(&words(BUILD));
    assert_eq!(
        game.0.read(&format!("{TABLES}/battles/ara-ara.csv")),
        "attacker,defender,ground,attackers,defenders,verdict,partial\n\
         blade,blade,land,6,6,close,false\n\
         blade,ship,shore,9,3,loss,false\n\
         blade,stunner,land,6,6,unknown,true\n\
         ship,blade,shore,3,9,win,false\n\
         ship,ship,water,6,6,close,false\n\
         ship,stunner,shore,3,9,unknown,true\n\
         stunner,blade,land,6,6,unknown,true\n\
         stunner,ship,shore,9,3,unknown,true\n\
         stunner,stunner,land,6,6,unknown,true\n"
    );
}

#[test]
fn the_counters_table_is_what_the_command_lists() {
    let sandbox = Sandbox::new();
    sandbox.ok(&words("build --only csv"));
    let rows = sandbox.csv("out/csv/kingdoms/crusades/counters.csv");
    let rows = rows.iter().filter(|row| row["unit"] == "zontroll");
    let in_table: Vec<&str> = rows.map(|row| row["counter"].as_str()).collect();

    let reply = ask(&sandbox, "counter troll");
    let mut listed = Vec::new();
    for answer in reply["answers"].as_array().unwrap() {
        assert!(number(&answer["win"]) > 0.6, "{answer}");
        listed.push(answer["army"][0]["unit"].as_str().unwrap());
    }
    listed.sort_unstable();
    assert!(listed.len() >= 3);
    assert_eq!(in_table, listed);
}

#[test]
fn a_patch_changes_only_the_rows_of_the_units_that_it_touches() {
    let game = Game::new();
    // These are so nearly equal that other dice would give other verdicts.
    for (number, hp) in (1000..1400).step_by(50).enumerate() {
        game.unit(&format!("blade{number}"), hp, WALKS, &[SWORD]);
    }
    game.0.ok(&words(BUILD));
    let path = format!("{TABLES}/battles/ara-ara.csv");
    let before = game.0.csv(&path);
    game.unit("aaa", 500, WALKS, &[BOW]);
    game.0.ok(&words(&format!("{BUILD} --jobs 1")));
    let mut after = game.0.csv(&path);
    after.retain(|row| row["attacker"] != "aaa" && row["defender"] != "aaa");
    assert_eq!(before, after);
}

#[test]
fn over_400_armed_units_are_skipped_unless_a_setting_asks() {
    let game = Game::new();
    for number in 0..401 {
        game.unit(&format!("u{number}"), 100, WALKS, &[SWORD]);
    }
    game.0
        .ok(&words(BUILD))
        .says(&["401 armed units", "all_battles = true"]);
    assert!(!game.0.path(&format!("{TABLES}/counters.csv")).exists());

    game.0
        .write("game/statwright.toml", "[kingdoms]\nall_battles = true\n");
    // A diff fights only the battles of the unit that changed.
    let report = game.0.ok(&words("diff game --set u0.hp=101"));
    assert!(!report.stderr.contains("401 armed units"));
    assert!(report.stdout.contains("No battle at equal cost flips"));
}

#[test]
fn the_rules_file_holds_the_conventions() {
    let game = Game::new();
    game.unit("blade", 300, WALKS, &[SWORD])
        .unit("ship", 300, SAILS, &[BOW]);
    game.change_rules("shore_gap = 128", "shore_gap = 401");
    assert_eq!(game.steady("blade vs ship")["verdict"], "none");
    game.0
        .edit("game/rules.toml", "spacing = 1.25", "spacing = 0");
    game.0
        .fails(&words(BUILD))
        .says(&["rules.toml:", "`spacing` is 0; expected a number from 1"]);
}
