//! What the patch notes say of figures that the method does not count, or cannot trust.

use super::*;
use crate::support::fault;

#[test]
fn a_change_to_a_weapon_that_is_left_out_is_said_not_to_count() {
    let sandbox = Sandbox::new();
    let notes = sandbox
        .ok(&["diff", "--set", "aradrag.weapon1.damage.default=8450"])
        .stdout;
    assert_holds(
        &notes,
        &[
            "does not count this figure",
            "the method does not count this weapon (a beam or flame)",
        ],
    );
    assert!(!notes.contains("No outcome changes"), "{notes}");
}

#[test]
fn any_figure_that_no_duel_reads_is_named_and_a_counted_one_is_not() {
    let sandbox = Sandbox::new();
    let mut arguments = vec!["diff"];
    for change in [
        "arasword.maxdamage=3001",
        "arasword.weapon1.range=60",
        "arasword.weapon1.areaofeffect=20",
    ] {
        arguments.extend(["--set", change]);
    }
    assert_holds(
        &sandbox.ok(&arguments).stdout,
        &["may still matter in play: Sword: range; Sword: area of effect.\n"],
    );
}

#[test]
fn a_stun_is_not_called_damage() {
    let input = fault("stun-shown-as-damage");
    let run = Sandbox::new().ok(&["diff", &input, "--set", "dazzler.weapon1.damage.default=40"]);
    assert_holds(&run.stdout, &["stun 20 → 40"]);
    assert!(!run.stdout.contains("damage 20"), "{}", run.stdout);
}

#[test]
fn results_that_rest_on_a_placeholder_cost_are_marked_and_come_last() {
    let sandbox = Sandbox::new();
    let sword = [("type=melee;reloadtime=1;", "default=100;")];
    // A cost of 10 or less is a placeholder. The two farmers sort before the two real rivals.
    for (id, cost) in [
        ("farmer", 10),
        ("farmhand", 1),
        ("rival", 15),
        ("titan", 900),
    ] {
        sandbox.write(&format!("game/{id}.fbi"), unit(id, 1000, cost, "", &sword));
    }
    sandbox.write("game/troll.fbi", unit("troll", 4000, 40, "", &sword));
    let arguments = ["game", "--set", "troll.buildcost=15"];

    let report = report(&sandbox, &arguments);
    let flips = list(&report, "flips");
    assert_eq!(
        flips.iter().map(|flip| text(flip, "a")).collect::<Vec<_>>(),
        ["rival", "farmer"]
    );
    assert_eq!(
        [&flips[0]["placeholder"], &flips[1]["placeholder"]],
        [false, true]
    );
    let moves: Vec<&str> = list(&report, "moves")
        .iter()
        .map(|found| text(found, "text"))
        .collect();
    assert_eq!(
        moves,
        [
            "troll beats titan mana for mana by 120×, was 45×",
            "farmhand beats troll mana for mana by 7.5×‡, was 20×",
        ]
    );
    let notes = sandbox.ok(&[&["diff"], &arguments[..]].concat()).stdout;
    assert_holds(
        &notes,
        &["against farmer‡ (1.333×)", "‡ rests on a placeholder cost"],
    );
}
