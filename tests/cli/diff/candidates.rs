//! `diff --candidate`: several changes side by side.

use super::*;

const TOUGH: &str = "warrior.hp=2900,warrior.cost=400";

/// A game of two units, and a mod that makes the Warrior's sword stronger.
fn game_and_mod() -> Sandbox {
    let sandbox = Sandbox::new();
    let sword = [("type=melee;reloadtime=1.7;", "default=360;")];
    sandbox.write("game/sword.fbi", unit("sword", 3000, 285, "", &sword));
    for (folder, damage) in [("game", "default=380;"), ("sharp", "default=500;")] {
        let weapons = [("type=melee;reloadtime=1.8;", damage)];
        sandbox.write(
            &format!("{folder}/warrior.fbi"),
            unit("warrior", 2617, 265, "", &weapons),
        );
    }
    sandbox
}

#[test]
fn each_candidate_has_the_report_that_it_would_have_alone() {
    let sandbox = game_and_mod();
    let both = report(&sandbox, &["game", "--candidate", "sharp", TOUGH]);
    let sets = [
        "game",
        "--set",
        "warrior.hp=2900",
        "--set",
        "warrior.cost=400",
    ];
    let alone = [
        report(&sandbox, &["game", "--with", "sharp"]),
        report(&sandbox, &sets),
    ];
    for (candidate, alone) in list(&both, "candidates").iter().zip(alone) {
        assert!(!list(&alone, "flips").is_empty());
        assert_eq!(candidate["flips"], alone["flips"]);
        assert_eq!(candidate["entities"], alone["entities"]);
    }
}

#[test]
fn a_row_shows_every_candidate_in_each_format() {
    let sandbox = game_and_mod();
    let arguments = ["diff", "game", "--candidate", "sharp", TOUGH, "--format"];
    let markdown = sandbox.ok(&[&arguments[..], &["markdown"]].concat()).stdout;
    assert_holds(
        &markdown,
        &[
            "| warrior: hit points | 2617 | · | 2900 |",
            "| sword and warrior, duel | sword | warrior | warrior |",
            "| sword and warrior, mana for mana | warrior | · | sword |",
        ],
    );
    for format in ["text", "html"] {
        let output = sandbox
            .ok(&[&arguments[..], &[format, "--lang", "pt-br"]].concat())
            .stdout;
        assert_holds(&output, &["sharp", "sword e warrior, mana por mana"]);
    }
}

#[test]
fn the_errors_of_all_candidates_show_at_once() {
    let arguments = ["diff", "game", "--candidate", "missing", "warrior.hp=0"];
    game_and_mod()
        .fails(&arguments)
        .says(&["missing", "warrior.hp=0"]);
}
