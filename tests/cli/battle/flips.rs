//! Flipped battles in patch review.

use super::*;

/// The archers beat the blades only thanks to their range.
fn game() -> Game {
    let game = Game::new();
    game.unit("blade", 700, WALKS, &[SWORD])
        .unit("archer", 300, WALKS, &[BOW]);
    game
}

/// The flipped battles, as "archer-blade win→loss by archer.weapon1.range".
fn flips(report: &Value) -> Vec<String> {
    let mut flips = Vec::new();
    for flip in report["battle_flips"].as_array().unwrap() {
        let mut text = format!(
            "{}-{} {}→{} by",
            flip["a"], flip["b"], flip["old"], flip["new"]
        );
        for cause in flip["causes"].as_array().unwrap() {
            text += &format!(" {}.{}", cause["id"], cause["stat"]);
        }
        flips.push(text.replace('"', ""));
    }
    flips
}

fn diff(game: &Game, arguments: &str) -> Value {
    game.0
        .ok(&words(&format!("diff {arguments} --format json")))
        .json()
}

#[test]
fn a_change_of_range_flips_a_battle_and_no_duel() {
    let game = game();
    let change = "game --set archer.weapon1.range=60 --set archer.sightdistance=9";
    let report = diff(&game, change);
    assert_eq!(
        flips(&report),
        ["archer-blade win→loss by archer.weapon1.range"]
    );
    assert_eq!(report["flips"], serde_json::json!([]));
    let text = game.0.ok(&words(&format!("diff {change}"))).stdout;
    assert!(
        text.contains("in battle, now loses to blade (6 against 6, an estimate)"),
        "{text}"
    );
}

#[test]
fn built_folders_give_the_same_flips_as_their_inputs() {
    let game = game();
    game.0.copy(game.0.path("game"), "old");
    game.unit("blade", 700, &WALKS.replace("=2;", "=20;"), &[SWORD]);
    game.0.ok(&words("build old --only csv -o built-old"));
    game.0.ok(&words("build game --only csv -o built-new"));
    for sides in ["old game", "built-old built-new", "built-old game"] {
        let expected = ["archer-blade win→loss by blade.speed"];
        assert_eq!(flips(&diff(&game, sides)), expected, "{sides}");
    }
}

#[test]
fn a_changed_convention_is_a_cause() {
    let game = game();
    game.0.copy(game.0.path("game"), "old");
    game.change_rules("max_start_distance = 5000", "max_start_distance = 0");
    let expected = ["archer-blade win→loss by max_start_distance.value"];
    assert_eq!(flips(&diff(&game, "old game")), expected);
}

#[test]
fn noise_is_no_flip() {
    let game = Game::new();
    for number in 0..8 {
        game.unit(&format!("blade{number}"), 1000 + number, WALKS, &[SWORD]);
    }
    // Each of these gives every battle other rolls, and changes no real odds.
    for change in ["maxdamage+=7", "maxvelocity=2.1", "weapon1.reloadtime=1.1"] {
        assert_eq!(
            flips(&diff(&game, &format!("game --set blade*.{change}"))),
            [""; 0]
        );
    }
}
