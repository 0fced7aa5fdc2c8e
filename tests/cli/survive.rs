use serde_json::{Value, json};

use crate::support::{Sandbox, read_csv, shared};

fn survive(sandbox: &Sandbox, arguments: &str) -> Value {
    sandbox
        .ok(&["survive", "--json"]
            .into_iter()
            .chain(arguments.split(' '))
            .collect::<Vec<_>>())
        .json()
}

fn meters(answer: &Value) -> [f64; 2] {
    ["hunger", "thirst"].map(|meter| answer[meter].as_f64().unwrap())
}

#[test]
fn a_threshold_is_entered_on_the_very_tile() {
    let sandbox = Sandbox::new();
    assert_eq!(survive(&sandbox, "walk:1249")["events"], json!([]));
    assert_eq!(
        survive(&sandbox, "walk:1250")["events"],
        json!([{"turn": 1250, "kind": "stage_entered", "meter": "thirst", "stage": 1}])
    );
}

#[test]
fn a_meter_is_never_rounded_into_a_stage() {
    let run = Sandbox::new().ok(&["survive", "walk:1", "--thirst", "24.9796"]);
    assert!(run.stdout.contains("24.9996  no stage"), "{}", run.stdout);
}

#[test]
fn satiety_stops_hunger_until_it_ends_and_a_second_meal_comes_back_up() {
    let sandbox = Sandbox::new();
    // 15 − 10 = 5 points too many: 20 turns, then 10 tiles at 3% resistance.
    assert_eq!(
        meters(&survive(&sandbox, "use:bread walk:30 --hunger 10")),
        [0.097, 3.6]
    );
    assert_eq!(
        meters(&survive(
            &sandbox,
            "use:bread use:milk --hunger 10 --austerity"
        )),
        [8.0, 8.0]
    );
    assert_eq!(
        meters(&survive(
            &sandbox,
            "use:bread walk:20 use:potato_fried --hunger 10"
        )),
        [0.0, 3.4]
    );
    assert_eq!(
        meters(&survive(&sandbox, "use:bread use:raspberry --hunger 10")),
        [0.0, 3.0]
    );
}

#[test]
fn the_community_figures_can_be_switched() {
    let sandbox = Sandbox::with_sample();
    sandbox.edit(
        "raw_data/stoneshard/rules.toml",
        "enabled = true",
        "enabled=false",
    );
    sandbox.edit(
        "raw_data/stoneshard/rules.toml",
        "enabled = false",
        "enabled=true",
    );
    assert_eq!(
        meters(&survive(
            &sandbox,
            "use:pancakes use:pancakes walk:100 hit:0 wait:100"
        )),
        [2.0, 4.0]
    );
}

#[test]
fn a_million_turns_make_a_handful_of_events() {
    let answer = survive(&Sandbox::new(), "walk:1000000");
    assert_eq!(
        (meters(&answer), &answer["turns"], &answer["max_health"]),
        ([100.0, 100.0], &json!(1_000_000), &json!(0.0))
    );
    assert_eq!(answer["events"].as_array().unwrap().len(), 8);
}

#[test]
fn the_text_tells_the_whole_trip() {
    let steps = [
        "walk:1200",
        "use:Fortificado de Mannshire",
        "use:crockpot_stew",
        "use:TENDER MEAT",
        "walk:2500",
        "rest:5",
        "use:odre",
        "sleep:0,5",
    ];
    insta::assert_snapshot!(
        Sandbox::new()
            .ok(&[&["survive"], &steps[..]].concat())
            .says(&["Data: the built-in sample"])
            .stdout
    );
}

#[test]
fn in_portuguese_the_answer_is_translated_and_its_numbers_are_read_back() {
    let command = "survive use:wineskin walk:100 --hunger 24,793 --max-health 1.000 --lang pt-br";
    let run = Sandbox::new().ok(&command.split(' ').collect::<Vec<_>>());
    for line in [
        "Fome         25,793  estágio 1, Fome",
        "Vida Máx.  1000,000",
        "turno   0  Você usa Odre",
    ] {
        assert!(run.stdout.contains(line), "{line} in {}", run.stdout);
    }
}

#[test]
fn every_bad_value_gets_its_range_or_the_nearest_name() {
    let arguments = "survive wlak:3 walk:3,000 walk:1e12 hit:-1 use:mlik use: sleep:0.001 \
                     walk:9000000 rest:9000000 \
                     --hunger 101 --energy-ratio -1 --wild-hunt 2.5 --max-health 0";
    insta::assert_snapshot!(
        Sandbox::new()
            .fails(&arguments.split_whitespace().collect::<Vec<_>>())
            .stderr
    );
}

#[test]
#[ignore = "needs ../shared"]
fn real_trips_match_the_expected_answers() {
    let sandbox = Sandbox::new();
    let trips = read_csv(shared("expected/stoneshard-survive.csv"));
    assert!(trips.len() >= 22);
    for mut trip in trips {
        let arguments = trip.remove("arguments").unwrap();
        let answer = survive(&sandbox, &arguments);
        for (field, expected) in trip {
            assert_eq!(
                answer[&field].as_f64(),
                Some(expected.parse().unwrap()),
                "{field} of {arguments}"
            );
        }
    }
}
