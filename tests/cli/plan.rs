//! `plan` from the outside. The unit tests hold its searches equal to brute force.

use serde_json::{Value, json};

use crate::support::{Sandbox, shared};

fn words(text: &str) -> Vec<&str> {
    text.split_whitespace().collect()
}

/// The answer to `plan`, once `survive` has given the same result for its steps. The `common`
/// arguments go to both commands.
fn plan(arguments: &str, common: &[&str]) -> Value {
    let sandbox = Sandbox::new();
    let answer = sandbox
        .ok(&[&["plan", "--json"], &words(arguments)[..], common].concat())
        .json();
    if answer["found"] == true {
        let steps = steps_of(&answer);
        let mut replay = sandbox
            .ok(&[&["survive", "--json"], &steps[..], common].concat())
            .json();
        replay.as_object_mut().unwrap().remove("schema_version");
        assert_eq!(answer["result"], replay);
        assert!(!replay["events"].to_string().contains("vomiting"));
    }
    answer
}

#[test]
fn three_thousand_tiles_take_water_and_just_over_five_points_of_food() {
    let answer = plan("walk:3000", &[]);
    let list = json!([
        {"item": "pennybun_fried", "count": 2, "cost": 4.0},
        {"item": "potato_fried", "count": 1, "cost": 5.0},
        {"item": "wineskin", "count": 1, "cost": 15.0},
    ]);
    assert_eq!(
        (&answer["shopping_list"], &answer["proven_cheapest"]),
        (&list, &json!(true))
    );
    assert!(
        !answer["result"]["events"]
            .to_string()
            .contains("stage_entered")
    );
}

#[test]
fn what_is_carried_is_free_and_the_shop_can_be_narrowed() {
    assert_eq!(
        plan("walk:3000 --have wineskin:2,cheese --no-shop", &[])["cost"],
        0.0
    );
    assert_eq!(
        plan(
            "walk:3000 --have wineskin:2 --shop cheese,honey --without honey",
            &[]
        )["cost"],
        21.0
    );
}

/// The steps of an answer.
fn steps_of(answer: &Value) -> Vec<&str> {
    let steps = answer["steps"].as_array().unwrap();
    steps.iter().map(|step| step.as_str().unwrap()).collect()
}

fn survive(steps: &[&str]) -> Value {
    let arguments = [&["survive", "--json"], steps].concat();
    Sandbox::new().ok(&arguments).json()
}

#[test]
fn spare_water_is_not_drunk() {
    let answer = plan("walk:3000 --have wineskin:20", &[]);
    let steps = steps_of(&answer);
    let drinks = steps.iter().filter(|&&step| step == "use:wineskin");
    assert_eq!(drinks.count(), 2);
}

#[test]
fn every_use_is_needed_and_comes_when_a_meter_is_high() {
    let answer = plan("walk:1500 hit:40 rest:100 walk:1500", &[]);
    let steps = steps_of(&answer);
    assert_eq!(answer["cost"], 30.0);
    for (index, step) in steps.iter().enumerate() {
        let meter = match *step {
            "use:wineskin" => "thirst",
            "use:potato_fried" => "hunger",
            _ => continue,
        };
        let before = survive(&steps[..index]);
        assert!(before[meter].as_f64().unwrap() > 24.9, "{steps:?}");
        let without = survive(&[&steps[..index], &steps[index + 1..]].concat());
        assert!(without["events"].to_string().contains("stage_entered"));
    }
}

#[test]
fn food_that_intoxicates_is_bought_only_when_asked_for() {
    let sandbox = Sandbox::new();
    let table = "id,Price,Thirsty,Intoxication\ncider,1,-20,5\nwater,9,-20,\n";
    sandbox.write("items.csv", table);
    for (options, item) in [
        ("", "water"),
        ("--allow-risky", "cider"),
        ("--shop cider", "cider"),
    ] {
        let command = format!("plan walk:1300 --data items.csv --json {options}");
        let answer = sandbox.ok(&words(&command)).json();
        assert_eq!(answer["shopping_list"][0]["item"], item, "{options}");
    }
}

/// How many items a packing list buys.
fn items_bought(answer: &Value) -> u64 {
    let lines = answer["shopping_list"].as_array().unwrap();
    lines
        .iter()
        .map(|line| line["count"].as_u64().unwrap())
        .sum()
}

#[test]
fn a_margin_moves_each_use_earlier_and_the_schedule_names_the_meter() {
    let answer = plan("walk:2100 --margin 5 --shop wineskin,cheese", &[]);
    // Thirst would reach 20 on tile 1,000, and hunger on tile 2,000.
    let expected = [
        (999, "thirst", "wineskin"),
        (1998, "thirst", "wineskin"),
        (1999, "hunger", "cheese"),
    ];
    let schedule = expected.map(|(turn, meter, item)| {
        json!({
            "turn": turn, "when": "level", "meter": meter, "level": 20.0, "item": item, "uses": 1,
        })
    });
    assert_eq!(answer["schedule"], json!(schedule));
    let meal = plan("--have potato_fried:5 --margin 5", &["--hunger", "26"]);
    assert_eq!(meal["result"]["hunger"], 18.0);
}

#[test]
fn a_limit_on_items_buys_fewer_and_larger_ones() {
    assert_eq!(items_bought(&plan("walk:4000", &[])), 5);
    let limited = plan("walk:4000 --carry 2", &[]);
    let list = json!([
        {"item": "bread", "count": 1, "cost": 21.0},
        {"item": "wineskin", "count": 1, "cost": 15.0},
    ]);
    assert_eq!(limited["shopping_list"], list);
    // The waterskin that is carried already takes one of the places.
    let with_water = plan("walk:4000 --carry 2 --have wineskin", &[]);
    assert_eq!(items_bought(&with_water), 1);
    let too_few = plan("walk:4000 --carry 1", &[]);
    assert_eq!(too_few["proven_impossible"], true);
    assert!(too_few["reason"].as_str().unwrap().contains("--carry"));
}

#[test]
fn a_refill_quenches_thirst_and_fills_the_containers() {
    let food = "--no-shop --have crockpot_stew:3";
    let dry = plan(&format!("walk:1000 walk:5000 {food},wineskin:0"), &[]);
    assert_eq!(dry["found"], false);
    let refilled = plan(
        &format!("walk:1000 refill walk:5000 {food},wineskin:0"),
        &[],
    );
    assert_eq!(refilled["cost"], 0.0);
    assert_eq!(
        steps_of(&refilled)[..4],
        ["walk:1000", "refill", "walk:1249", "use:wineskin"]
    );
    let at_the_well = plan("refill walk:1000", &["--thirst", "90"]);
    assert_eq!(steps_of(&at_the_well), ["refill", "walk:1000"]);
    assert_eq!(at_the_well["result"]["thirst"], 20.0);
}

#[test]
fn a_plan_gives_its_address_in_the_trip_builder() {
    let question = words("plan walk:100 --have wineskin --thirst 30 --austerity --lang pt-br");
    let path = "pt-br/stoneshard/trip.html?steps=use:wineskin,walk:100&thirst=30&austerity=1";
    let sandbox = Sandbox::with_sample();
    assert!(
        sandbox
            .ok(&question)
            .stdout
            .contains(&format!("wiki: {path}\n"))
    );

    sandbox.ok(&["build", "raw_data/stoneshard", "--only", "site"]);
    let text = sandbox.ok(&question).stdout;
    assert!(text.contains(": file:///") && text.contains(&format!("/out/site/{path}\n")));

    let settings = sandbox.read("raw_data/statwright.toml");
    let settings = format!("base_url = \"https://example.org/wiki\"\n{settings}");
    sandbox.write("raw_data/statwright.toml", settings);
    let text = sandbox.ok(&question).stdout;
    assert!(text.contains(&format!(": https://example.org/wiki/{path}\n")));
}

#[test]
fn food_that_would_spoil_is_not_bought() {
    // Cheese keeps for 72 hours, which is 8,640 turns.
    assert_eq!(plan("walk:8640 --shop cheese,wineskin", &[])["found"], true);
    assert_eq!(
        plan("walk:8641 --shop cheese,wineskin", &[])["found"],
        false
    );
    assert_eq!(
        plan("walk:8641 --shop cheese,wineskin --ignore-spoilage", &[])["found"],
        true
    );
}

#[test]
fn a_meal_counts_salt_and_the_later_thirst_of_alcohol() {
    assert_eq!(plan("--have wine", &["--thirst", "30"])["found"], false);
    assert_eq!(
        plan("--have ale", &["--thirst", "28"])["steps"],
        json!(["use:ale", "wait:30"])
    );
    let salted = plan(
        "--have wineskin,tendermeat_salted",
        &["--hunger", "30", "--thirst", "22"],
    );
    assert_eq!(
        salted["steps"],
        json!(["use:tendermeat_salted", "use:wineskin"])
    );
}

#[test]
fn risky_food_is_used_only_when_allowed() {
    let answer = plan("--have tendermeat_raw", &["--hunger", "28"]);
    assert_eq!(
        (&answer["found"], &answer["left_out"]),
        (&json!(false), &json!({"tendermeat_raw": "risky"}))
    );
    let allowed = plan("--have tendermeat_raw --allow-risky", &["--hunger", "28"]);
    assert_eq!(allowed["result"]["risks"][0]["poison_chance"], 33.0);
}

#[test]
fn the_text_gives_the_plan_or_says_plainly_that_there_is_none() {
    let questions = [
        "walk:2000 sleep:8 walk:2000 --austerity",
        "--hunger 60 --thirst 40 --have bread:2,cheese:3,wineskin,tendermeat_raw --target 10",
        "walk:2500 refill sleep:8 walk:2000 --margin 5 --carry 3",
        "walk:100",
        "sleep:24",
        "walk:3000 --shop bread",
        "--have milk:3 --hunger 2 --thirst 50",
        "--have milk",
    ];
    let sandbox = Sandbox::new();
    let answers = questions.map(|question| {
        format!(
            "> {question}\n{}",
            sandbox.ok(&words(&format!("plan {question}"))).stdout
        )
    });
    insta::assert_snapshot!(answers.join("\n"));
}

#[test]
fn a_plan_is_worded_in_portuguese() {
    let sandbox = Sandbox::new();
    let questions = [
        "walk:1300",
        "--hunger 30,5 --have bread,tendermeat_raw",
        "sleep:24",
    ];
    let mut answers = String::new();
    for question in questions {
        let command = format!("plan {question} --lang pt-br");
        answers += &format!("> {question}\n{}\n", sandbox.ok(&words(&command)).stdout);
    }
    insta::assert_snapshot!(answers);
}

#[test]
fn bad_questions_get_a_message() {
    let sandbox = Sandbox::new();
    for (arguments, message) in [
        ("plan --hunger 40", "nothing to plan"),
        ("plan bread:2", "--have ITEM:USES"),
        ("plan walk:5 use:milk", "the plan chooses the items"),
        ("plan walk:5 --margin 25", "expected less than 25"),
        (
            "plan walk:5 --carry 1 --have bread:2",
            "expected at least 2",
        ),
        ("plan walk:5 --carry 1.5", "a whole number from 0 to 999"),
        ("plan walk:5 refill:2", "a refill takes no number"),
        ("plan walk:100001", "at most 100000"),
        ("plan --have bred:2", "did you mean `Bread`"),
        ("plan --have bread:-2", "from 0 to 999"),
        ("plan --have bread --target 101", "from 0 to 100"),
        ("plan walk:5 --target 10", "cannot be used with"),
    ] {
        sandbox.fails(&words(arguments)).says(&[message]);
    }
}

#[test]
#[ignore = "needs ../shared"]
fn real_items_get_proven_plans() {
    let table = shared("real/stoneshard/consumables-0.9.4.21.csv");
    for (trip, hunger) in [
        ("walk:3000", "0"),
        ("walk:3000", "80"),
        ("walk:3000 sleep:8 walk:3000 hit:50", "10"),
        ("walk:20000", "0"),
    ] {
        assert_eq!(
            plan(trip, &["--data", &table, "--hunger", hunger])["proven_cheapest"],
            true,
            "{trip}"
        );
    }
    // The exact search reaches its limit here, and a fee on each item finds the list.
    let light = plan("walk:20000 --carry 20", &["--data", &table]);
    assert!(items_bought(&light) <= 20);
    assert!(light["cost_floor"].as_f64() < light["cost"].as_f64());

    let sandbox = Sandbox::new();
    sandbox.ok(&["build", &table, "--only", "csv"]);
    let all: Vec<_> = sandbox
        .csv("out/csv/stoneshard/items.csv")
        .iter()
        .map(|row| format!("{}:3", row["id"]))
        .collect();
    let answer = plan(
        &format!("--have {} --target 0", all.join(",")),
        &["--data", &table, "--hunger", "83", "--thirst", "61"],
    );
    assert_eq!(
        [
            &answer["waste"],
            &answer["result"]["hunger"],
            &answer["result"]["thirst"]
        ],
        [0.0; 3]
    );
}
