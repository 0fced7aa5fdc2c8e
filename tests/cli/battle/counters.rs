//! The `counter` command.

use super::*;

/// The units of each answer, with `+` between those of one army.
fn armies(reply: &Value) -> Vec<String> {
    let mut armies = Vec::new();
    for answer in reply["answers"].as_array().unwrap() {
        let squads = answer["army"].as_array().unwrap().iter();
        let units: Vec<&str> = squads
            .map(|squad| squad["unit"].as_str().unwrap())
            .collect();
        armies.push(units.join("+"));
    }
    armies
}

#[test]
fn a_counter_can_be_built_can_move_and_can_get_at_its_target() {
    let game = Game::new();
    game.unit("blade", 300, WALKS, &[SWORD]);
    game.unit("archer", 300, WALKS, &[BOW])
        .unit("bird", 300, FLIES, &[BOW]);
    game.unit("tower", 9000, STANDS, &[BOW])
        .unit("ship", 9000, SAILS, &[BOW]);
    game.unit("king", 9000, &format!("{WALKS} commander=1;"), &[SWORD]);
    game.unit("wolf", 9000, &format!("{WALKS} side=LIF;"), &[SWORD]);
    game.unit("peasant", 100, &format!("{WALKS} side=VER;"), &[SWORD]);

    let reply = game.ask("counter blade");
    assert_eq!(armies(&reply), ["archer", "bird"]);
    assert_eq!(reply["answers"][0]["reason"], "outranges");
    assert_eq!(reply["answers"][1]["reason"], "flies");
    assert_eq!(reply["no_answer"], serde_json::json!(["ver"]));
}

#[test]
fn a_counter_that_needs_its_target_to_stand_still_says_so() {
    let game = Game::new();
    game.unit("blade", 3000, WALKS, &[SWORD])
        .unit("archer", 200, WALKS, &[BOW]);
    game.unit("rider", 200, &WALKS.replace("=2;", "=3;"), &[BOW]);
    assert_eq!(
        game.ask("counter rider")["answers"][0]["if_target_stands"],
        true
    );
    assert_eq!(
        game.ask("counter archer")["answers"][0]["if_target_stands"],
        false
    );
}

#[test]
fn a_mixed_enemy_can_need_a_mixed_army() {
    let game = Game::new();
    game.unit("bird", 200, FLIES, &[BOW])
        .unit("blade", 600, WALKS, &[SWORD]);
    let keys = format!("{WALKS} side=VER;");
    game.unit("flak", 600, &keys, &[&format!("toairweapon=1; {BOW}")]);
    game.unit("cannon", 600, &keys, &[&format!("noairweapon=1; {BOW}")]);

    let reply = game.ask("counter bird:3 blade:3 --side veruna --budget 1050");
    assert_eq!(armies(&reply).len(), 1, "{reply}");
    let best = &reply["answers"][0];
    assert_eq!(best["army"].as_array().unwrap().len(), 2);
    assert_eq!(best["cost"], 1000.0);
    assert_eq!(best["win"], 1.0);
    assert_eq!(armies(&game.ask("counter bird:3 --budget 99")), [""; 0]);
}

#[test]
fn the_answers_keep_to_the_faction_and_the_budget() {
    let sandbox = Sandbox::new();
    let question = "counter troll:3 arabow:1 --side ver --budget 3000";
    let reply = ask(&sandbox, question);
    let answers = reply["answers"].as_array().unwrap();
    assert!(answers.len() > 1);
    for answer in answers {
        assert!(number(&answer["cost"]) <= 3000.0);
        assert_eq!(answer["sides"], serde_json::json!(["ver"]));
    }
    assert!(answers.is_sorted_by(|first, second| number(&first["win"]) >= number(&second["win"])));
    let for_one = sandbox
        .ok(&words("counter arabow --side ara --lang pt-br"))
        .stdout;
    insta::assert_snapshot!(sandbox.ok(&words(question)).stdout + "\n" + &for_one);
}

fn counters(game: &str, question: &str) -> Vec<String> {
    let data = crate::support::shared(game);
    let arguments = [
        &["counter", "--json", "--data", &data],
        &words(question)[..],
    ]
    .concat();
    armies(&Sandbox::new().ok(&arguments).json())
}

#[test]
#[ignore = "needs ../shared"]
fn real_counters_of_the_two_packs_are_those_that_players_know() {
    let empires = "real/age-of-empires-2/2026-04";
    // Pikemen beat Knights, and Elite Skirmishers beat Archers.
    assert!(counters(empires, "knight --side britons").contains(&"358".to_owned()));
    assert!(counters(empires, "archer --side britons").contains(&"6".to_owned()));

    // A Siege Onager beats Knights only because no shot misses.
    assert!(!counters(empires, "knight --side celts").contains(&"588".to_owned()));

    // This mod arms its radar units, and has a scorpion that nobody can build.
    let against_stumpy = counters("real/total-annihilation/game", "armstump");
    assert_eq!(against_stumpy.len(), 6);
    for unit in ["armseer", "armjam", "corscorp"] {
        assert!(
            !against_stumpy.contains(&unit.to_owned()),
            "{against_stumpy:?}"
        );
    }
}

#[test]
fn a_bad_faction_or_budget_is_refused() {
    let sandbox = Sandbox::new();
    for (arguments, error) in [
        ("troll --side verona", "Veruna"),
        ("troll --budget -5", "expected a number above 0"),
        ("araking", "--budget"),
    ] {
        sandbox
            .fails(&words(&format!("counter {arguments}")))
            .says(&[error]);
    }
}
