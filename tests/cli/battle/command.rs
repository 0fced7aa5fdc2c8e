//! The `battle` command, on the sample.

use super::*;
use crate::walkthrough::Walkthrough;

#[test]
fn swapping_the_armies_mirrors_the_odds() {
    let sandbox = Sandbox::new();
    let one_way = ask(
        &sandbox,
        "battle arasword:7 arabow vs zontroll:8 --trials 60",
    );
    let other_way = ask(
        &sandbox,
        "battle zontroll:8 vs arabow arasword:3 arasword:4 --trials 60",
    );
    assert_eq!(one_way["win"], other_way["loss"]);
    assert_eq!(one_way["loss"], other_way["win"]);
    assert_eq!(one_way["seconds"], other_way["seconds"]);
    assert_eq!(one_way["armies"][0], other_way["armies"][1]);
    assert_eq!(one_way["armies"][0]["cost"], 7.0 * 285.0 + 977.0);
}

#[test]
fn neither_side_of_the_field_is_better() {
    let sandbox = Sandbox::new();
    for army in ["arasword:9", "arasword:5 arabow:4 verpult"] {
        let steady = ask(&sandbox, &format!("battle {army} vs {army} --steady"));
        assert_eq!(steady["draw"], 1.0, "{army}");
    }
    let battle = ask(&sandbox, "battle arasword:4 vs arasword:4");
    assert!((number(&battle["win"]) - 0.5).abs() < 0.08, "{battle}");
}

#[test]
fn the_seed_decides_the_dice() {
    let sandbox = Sandbox::new();
    let question = "battle arasword:3 vs versword:3 --trials 20 --seed";
    let first = ask(&sandbox, &format!("{question} 1"));
    assert_eq!(first, ask(&sandbox, &format!("{question} 1")));
    assert_ne!(
        hp_left(&first),
        hp_left(&ask(&sandbox, &format!("{question} 2")))
    );
}

#[test]
fn a_steady_battle_at_no_distance_is_the_worked_duel() {
    let sandbox = Sandbox::new();
    let question = "battle swordsman vs warrior --steady --distance 0";
    let battle = ask(&sandbox, question);
    assert_eq!(battle["seconds"], 11.9);
    assert_eq!(hp_left(&battle), [340.0, 0.0]);
    let battle = ask(
        &sandbox,
        &format!("{question} --set arasword.maxdamage=2500"),
    );
    assert_eq!(battle["seconds"], 10.8);
    assert_eq!(battle["loss"], 1.0);
}

#[test]
fn the_answer_reads_plainly_in_both_languages() {
    let sandbox = Sandbox::new();
    let question = "battle swordsman:8 arabow:2 vs troll:13 --trials 40";
    let english = sandbox.ok(&words(question)).stdout;
    let portuguese = sandbox
        .ok(&words(&format!("{question} --lang pt-br")))
        .stdout;
    insta::assert_snapshot!(format!("{english}\n{portuguese}"));
}

#[test]
fn the_manual_is_true() {
    Walkthrough::new(&Sandbox::new()).follow("docs/games/battles.md");
}

#[test]
fn absurd_requests_are_refused() {
    let sandbox = Sandbox::new();
    for (arguments, error) in [
        ("swordsman troll", "with `vs` between them"),
        ("swordsman vs", "with `vs` between them"),
        ("swordsman:0 vs troll", "a count from 1 to 500"),
        ("swordsman:1.5 vs troll", "a count from 1 to 500"),
        ("swordsman:99999999999 vs troll", "a count from 1 to 500"),
        ("swordsman:300 warrior:201 vs troll", "an army of 501 units"),
        ("swordsmen:2 vs troll", "Swordsman"),
        ("swordsman vs troll --trials 0", "expected 1 to 100000"),
        (
            "swordsman:500 vs troll:500 --trials 1001",
            "expected 1 to 1000 ",
        ),
        ("swordsman vs troll --distance -1", "expected 0 to 40000"),
        ("swordsman vs troll --distance NaN", "expected 0 to 40000"),
    ] {
        sandbox
            .fails(&words(&format!("battle {arguments}")))
            .says(&[error]);
    }
}
