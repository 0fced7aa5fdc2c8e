//! A small case for each mechanic, with the arithmetic beside it.

use super::*;

#[test]
fn an_archer_shoots_while_a_blade_closes_in() {
    let game = Game::new();
    game.unit("blade", 1000, WALKS, &[SWORD])
        .unit("archer", 300, WALKS, &[BOW]);
    // They start 400 px apart, and touch at 32. The blade needs 368 / 2 = 184 frames, and strikes
    // at 184, 214 and 244. By then the archer has shot at 0, 30, … 240, which is nine times.
    let battle = game.steady("blade vs archer");
    assert_eq!(battle["distance"], 400.0);
    assert_eq!(frames(&battle), 244.0);
    assert_eq!(hp_left(&battle), [100.0, 0.0]);
}

#[test]
fn two_blades_meet_halfway_whatever_their_range() {
    let game = Game::new();
    game.unit("blade", 1000, WALKS, &[SWORD])
        .unit("weak", 100, WALKS, &[SWORD]);
    // They close 200 px at 4 px a frame, and strike together.
    let battle = game.steady("blade vs weak --distance 232");
    assert_eq!(frames(&battle), 50.0);
    assert_eq!(hp_left(&battle), [900.0, 0.0]);
}

#[test]
fn a_shot_takes_its_flight_time_and_overkill_is_wasted() {
    let game = Game::new();
    let slow_bow = format!("weaponvelocity=600; {BOW}");
    game.unit("archer", 100, WALKS, &[&slow_bow])
        .unit("post", 100, STANDS, &[]);
    // 400 px at 20 px a frame take 20 frames.
    assert_eq!(frames(&game.steady("archer vs post")), 20.0);

    // Both archers shoot the post in front. The one behind it must wait for the volley at frame 30.
    game.unit("second", 100, STANDS, &[]);
    let battle = game.steady("archer:2 vs post second --distance 159");
    assert_eq!(frames(&battle), 30.0 + 11.0);
}

#[test]
fn a_shot_in_the_air_still_lands_after_its_archer_dies() {
    let game = Game::new();
    game.unit("slow", 100, WALKS, &[&format!("weaponvelocity=300; {BOW}")]);
    game.unit("quick", 100, WALKS, &[BOW]);
    assert_eq!(game.steady("slow vs quick")["draw"], 1.0);
}

#[test]
fn nothing_is_shot_inside_the_minimum_range() {
    let game = Game::new();
    game.unit("blade", 1000, WALKS, &[SWORD]);
    game.unit("tower", 100, STANDS, &[&format!("minrange=200; {BOW}")]);
    assert_eq!(
        hp_left(&game.steady("blade vs tower --distance 150")),
        [1000.0, 0.0]
    );
    // From 400 px it is shot at 400, 340, 280 and 220.
    assert_eq!(hp_left(&game.steady("blade vs tower")), [600.0, 0.0]);
}

#[test]
fn a_catapult_backs_away_from_a_building_that_is_too_close() {
    let game = Game::new();
    game.unit("catapult", 100, WALKS, &[&format!("minrange=200; {BOW}")]);
    game.unit("post", 100, STANDS, &[]);
    assert_eq!(
        frames(&game.steady("catapult vs post --distance 100")),
        50.0
    );
}

#[test]
fn only_six_blades_fit_round_a_target_of_their_size() {
    let game = Game::new();
    game.unit("blade", 100, WALKS, &[SWORD])
        .unit("post", 60_000, STANDS, &[]);
    // Six blades do 600 a second, so they need 100 s. Thirty would need 20 s.
    let seconds = number(&game.steady("blade:30 vs post")["seconds"]);
    assert!((99.0..102.0).contains(&seconds), "{seconds}");
    // A body of 96 px has room for 22 × (32 + 96) / (7 × 32), which is 12.
    game.unit("keep", 60_000, "footprintx=6; footprintz=6;", &[]);
    let seconds = number(&game.steady("blade:30 vs keep")["seconds"]);
    assert!((49.0..52.0).contains(&seconds), "{seconds}");
}

#[test]
fn a_blade_cannot_reach_a_flyer_or_a_ship() {
    let game = Game::new();
    game.unit("blade", 300, WALKS, &[SWORD]);
    game.unit("bird", 100, FLIES, &[BOW])
        .unit("ship", 100, SAILS, &[BOW]);
    game.unit("shark", 100, SAILS, &[SWORD]);
    game.unit(
        "frog",
        300,
        "bmcode=1; movementclass=HOVER2; maxvelocity=2;",
        &[SWORD],
    );

    assert_eq!(
        hp_left(&game.steady("blade vs bird --distance 0")),
        [0.0, 100.0]
    );
    let battle = game.steady("blade vs ship --distance 0");
    assert_eq!(battle["ground"], "shore");
    assert_eq!(battle["distance"], 128.0);
    assert_eq!(hp_left(&battle), [0.0, 100.0]);

    let stalemate = game.steady("blade vs shark");
    assert_eq!(stalemate["verdict"], "none");
    assert_eq!(stalemate["draw"], 1.0);
    assert_eq!(stalemate["seconds"], 0.0);

    let battle = game.steady("frog vs ship --distance 0");
    assert_eq!(battle["ground"], "water");
    assert_eq!(battle["win"], 1.0);
}

#[test]
fn an_archer_cannot_walk_out_to_a_ship_that_stays_offshore() {
    let game = Game::new();
    game.unit("archer", 1000, WALKS, &[BOW]);
    game.unit("near", 100, SAILS, &[&BOW.replace("400", "500")]);
    game.unit("far", 100, SAILS, &[&BOW.replace("400", "2000")]);
    // The archer's side of the shore is 250 + 64 px from the one ship, and 1000 + 64 from the
    // other.
    assert_eq!(game.steady("archer vs near")["win"], 1.0);
    assert_eq!(hp_left(&game.steady("archer vs far")), [0.0, 100.0]);
}

#[test]
fn an_explosion_fades_towards_its_edge() {
    let game = Game::new();
    let blast = "explodes areaofeffect=100; edgeeffectiveness=0.1; [DAMAGE] { default=1250; }";
    game.unit("bomb", 100, STANDS, &[blast])
        .unit("archer", 2000, STANDS, &[BOW]);
    // The archer's body begins 16 px before its centre.
    for (to_body, damage) in [(10, 845.0), (25, 406.0), (50, 125.0), (51, 0.0)] {
        let battle = game.steady(&format!("archer vs bomb --distance {}", to_body + 16));
        assert_eq!(hp_left(&battle)[0], 2000.0 - damage, "at {to_body} px");
    }
}

#[test]
fn splash_hits_neighbours_and_friends_but_not_the_shooter() {
    let game = Game::new();
    let mortar = format!("areaofeffect=200; edgeeffectiveness=1; {BOW}");
    game.unit("mortar", 1000, STANDS, &[&mortar])
        .unit("post", 100, STANDS, &[]);
    game.unit("friend", 1000, STANDS, &[]);
    // Three posts stand 40 px apart, and one shot kills them all.
    assert_eq!(frames(&game.steady("mortar vs post:3 --distance 300")), 0.0);
    // The friend stands 40 px behind the mortar, which is 40 px from the post.
    let battle = game.steady("mortar friend vs post --distance 40");
    assert_eq!(hp_left(&battle), [1000.0 + 900.0, 0.0]);

    // Below an area of 17 only the target is hit, so each post takes a shot.
    let bow = format!("areaofeffect=16; edgeeffectiveness=1; {BOW}");
    game.unit("archer", 1000, STANDS, &[&bow]);
    assert_eq!(
        frames(&game.steady("archer vs post:3 --distance 300")),
        60.0
    );
}

#[test]
fn a_beam_is_one_hit_a_shot() {
    let game = Game::new();
    let beam = BOW.replace("ballistic;", "line of sight; subtype=lightning;");
    game.unit("mage", 100, WALKS, &[&beam])
        .unit("post", 300, STANDS, &[]);
    let battle = game.steady("mage vs post");
    assert_eq!(frames(&battle), 60.0);
    assert_eq!(battle["left_out"], serde_json::json!([]));
}

#[test]
fn a_pool_pays_for_three_shots_and_then_one_every_thirty_seconds() {
    let game = Game::new();
    let keys = format!("{WALKS} maxmana=1000; manarechargerate=10;");
    game.unit("mage", 100, &keys, &[&format!("manapershot=300; {BOW}")]);
    // Three shots leave 100 and what two seconds gave back. The pool is at 300 again at 20 s.
    for (hp, seconds) in [(300, 2.0), (400, 20.0), (500, 50.0), (600, 80.0)] {
        game.unit("post", hp, STANDS, &[]);
        assert_eq!(game.steady("mage vs post")["seconds"], seconds);
    }
}

#[test]
fn a_switching_unit_drops_to_the_weapon_that_it_can_pay_for() {
    let game = Game::new();
    let keys = format!("{WALKS} weaponswitching=1; maxmana=600;");
    let spell = format!(
        "manapershot=300; {}",
        BOW.replace("default=100", "default=500")
    );
    game.unit("mage", 100, &keys, &[BOW, &spell])
        .unit("post", 1300, STANDS, &[]);
    // It does 500, 500, 100, 100 and 100.
    assert_eq!(game.steady("mage vs post")["seconds"], 4.0);
}

#[test]
fn healing_and_variation_count_only_when_it_is_not_steady() {
    let game = Game::new();
    game.unit("archer", 100, WALKS, &[BOW]);
    // It heals 1000 × 20 / 100 = 200 a second, which is twice what the archer does.
    game.unit(
        "troll",
        1000,
        &format!("{STANDS} healtime=20; buildtime=100;"),
        &[],
    );
    assert_eq!(game.steady("archer vs troll")["seconds"], 9.0);
    let endless = game.ask("battle archer vs troll --trials 3");
    assert_eq!(endless["draw"], 1.0);
    assert_eq!(endless["seconds"], 600.0);

    // Without dice, the one extra hit point always wins.
    game.unit("blade", 1000, WALKS, &[SWORD])
        .unit("tougher", 1001, WALKS, &[SWORD]);
    assert_eq!(game.steady("blade vs tougher")["loss"], 1.0);
    let win = number(&game.ask("battle blade vs tougher")["win"]);
    assert!((0.4..0.6).contains(&win), "{win}");
}

#[test]
fn random_targets_spread_the_damage() {
    let game = Game::new();
    game.unit("careful", 500, WALKS, &[BOW]);
    game.unit("wild", 500, &format!("{WALKS} fireatwillrandom=1;"), &[BOW]);
    game.unit("near", 200, STANDS, &[BOW])
        .unit("far", 5000, STANDS, &[]);
    // The careful one always shoots the armed tower first. The wild one does so half the time.
    assert_eq!(
        game.ask("battle careful vs near far --distance 200")["win"],
        1.0
    );
    let win = number(&game.ask("battle wild vs near far --distance 200")["win"]);
    assert!((0.4..0.6).contains(&win), "{win}");
    assert_eq!(game.steady("wild vs near far --distance 200")["win"], 1.0);
}

#[test]
fn only_a_faster_and_longer_ranged_unit_kites() {
    let game = Game::new();
    game.unit("blade", 2000, WALKS, &[SWORD])
        .unit("archer", 100, WALKS, &[BOW]);
    game.unit("rider", 100, &WALKS.replace("=2;", "=2.5;"), &[BOW]);
    assert_eq!(game.steady("rider vs blade")["loss"], 1.0);
    assert_eq!(game.steady("archer vs blade --kite")["loss"], 1.0);
    // Backing away costs it no shot: the twentieth is at 19 s.
    let battle = game.steady("rider vs blade --kite");
    assert_eq!(hp_left(&battle), [100.0, 0.0]);
    assert_eq!(battle["seconds"], 19.0);
}

#[test]
fn weapons_that_are_left_out_are_named() {
    let game = Game::new();
    let stun = format!("damagetype=paralyzer; {BOW}");
    let tornado = BOW.replace("ballistic", "wandering");
    let hail = format!("duration=2; {}", BOW.replace("ballistic", "remote effect"));
    game.unit("witch", 100, WALKS, &[&stun, &tornado, &hail]);
    game.unit("blade", 100, WALKS, &[SWORD]);
    let battle = game.steady("witch vs blade");
    assert_eq!(battle["verdict"], "unknown");
    let left_out = battle["left_out"].as_array().unwrap();
    let reasons: Vec<&Value> = left_out.iter().map(|weapon| &weapon["reason"]).collect();
    assert_eq!(reasons, ["stun", "wandering", "duration"]);
}

/// OpenKingdoms measured these two fights in its own engine.
#[test]
fn swordsmen_win_the_two_fights_that_were_measured() {
    let game = Game::new();
    let sword = "type=melee; reloadtime=1.7; range=300; [DAMAGE] { default=360; }";
    let bow = "type=ballistic; reloadtime=3; range=450; weaponvelocity=750; \
               [DAMAGE] { default=213; }";
    game.unit("swordsman", 2500, &WALKS.replace("=2;", "=1.1;"), &[sword]);
    let keys = WALKS.replace("=2;", "=1.25; fireatwillrandom=1;");
    game.unit("archer", 1100, &keys, &[bow]);

    let battle = game.ask("battle swordsman:8 vs archer:8 --distance 260");
    assert_eq!(battle["win"], 1.0);
    let battle = game.ask("battle swordsman vs archer:2 --distance 230");
    assert!(number(&battle["win"]) > 0.5, "{battle}");
}
