//! `statwright hp`, and the table that it must agree with.

use serde_json::Value;

use crate::support::{Run, Sandbox, read_csv, shared};

/// Class and level, CON, and the hit points that the rule's source gives.
#[rustfmt::skip]
const PUBLISHED: [(&str, u32, u32); 30] = [
    ("barbarian:15", 13, 125), ("rogue:10", 18, 93), ("wizard:15", 18, 122), ("wizard:16", 1, 16),
    ("barbarian:15", 7, 80), ("warlock:15", 3, 18), ("ranger:14", 1, 18), ("warlock:3", 14, 24),
    ("druid:3", 4, 9), ("cleric:11", 5, 25), ("bard:20", 11, 103), ("barbarian:11", 13, 93),
    ("bard:8", 19, 75), ("bard:16", 17, 131), ("fighter:10", 6, 44), ("monk:10", 2, 13),
    ("cleric:14", 17, 115), ("cleric:6", 5, 15), ("rogue:7", 13, 45), ("cleric:4", 14, 31),
    ("rogue:19", 15, 136), ("paladin:13", 13, 95), ("cleric:13", 15, 94), ("bard:8", 5, 19),
    ("monk:20", 11, 103), ("barbarian:8", 20, 101), ("monk:1", 4, 5), ("bard:5", 17, 43),
    ("monk:18", 7, 57), ("wizard:17", 5, 19),
];

fn hp(code: i32, arguments: &str) -> Run {
    Sandbox::new().exits(
        code,
        &["hp"]
            .into_iter()
            .chain(arguments.split(' '))
            .collect::<Vec<_>>(),
    )
}

/// The value of `3/8`, or of a plain number.
fn fraction(text: &str) -> f64 {
    let (top, bottom) = text.split_once('/').unwrap_or((text, "1"));
    top.parse::<f64>().unwrap() / bottom.parse::<f64>().unwrap()
}

#[test]
fn the_thirty_published_cases_match_in_the_table_and_the_command() {
    let sandbox = Sandbox::new();
    sandbox.ok(&["build", "--only", "csv"]);
    let table = sandbox.read("out/csv/dnd/max-hp.csv");
    assert_eq!(table.lines().count(), 1 + 4800);
    for (class, con, expected) in PUBLISHED {
        assert!(
            table.contains(&format!("\n{},{con},{expected}\n", class.replace(':', ","))),
            "{class}"
        );
        assert_eq!(
            hp(0, &format!("{class} --con {con}")).stdout,
            format!("{expected}\n"),
            "{class}"
        );
    }
}

#[test]
fn order_names_bonuses_and_rolls() {
    for (arguments, expected) in [
        ("fighter:1 wizard:1 --con 10", "14"),
        ("wizard:1 fighter:1 --con 10", "12"),
        ("MAGO:1/guardiao:1 --con 10", "12"),
        ("wizard:1 --con 30", "16"),
        ("wizard:20 --con 1 --bonus tough", "60"),
        ("wizard:20 --con 1 --bonus tough-as-modifier", "22"),
        ("wizard:2 --con 10 --bonus robusto,dwarf", "16"),
        ("wizard:4 --con 8 --rolls 1,6", "14"),
        ("wizard:4 --con 8 --rolls 1,6 --method max", "16"),
    ] {
        assert_eq!(hp(0, arguments).stdout.trim(), expected, "{arguments}");
    }
}

#[test]
fn the_breakdown_adds_up() {
    let character =
        "fighter:2 sorcerer:4 --con 3 --bonus draconic-2024 --bonus boon-of-fortitude --rolls 1,6";
    let answer = hp(0, &format!("{character} --json")).json();
    let gains: Vec<&Value> = answer["levels"]
        .as_array()
        .unwrap()
        .iter()
        .map(|level| &level["gain"]["min"])
        .collect();
    assert_eq!(gains, [6, 1, 2, 1, 4, 2]);
    assert_eq!([&answer["once"][0]["hp"], &answer["hp"]], [40, 56]);
    insta::assert_snapshot!(
        hp(0, &format!("{character} --method roll --explain --compare")).stdout
    );
}

#[test]
fn the_answer_speaks_portuguese_but_the_bare_number_does_not_change() {
    let character = "mago:2 --con 3 --bonus boon-of-fortitude --lang pt-br";
    assert_eq!(hp(0, character).stdout, "43\n");
    insta::assert_snapshot!(
        hp(0, &format!("{character} --method roll --explain --compare")).stdout
    );
}

#[test]
fn a_random_method_gives_a_distribution_for_the_levels_that_remain() {
    let answer = hp(0, "rogue:3 --con 10 --rolls 2 --method roll --json").json();
    assert_eq!(answer.get("hp"), None);
    assert_eq!(
        [&answer["min"], &answer["max"], &answer["fixed_hp"]],
        [11, 18, 15]
    );
    assert_eq!(
        [
            &answer["mean"],
            &answer["p_above_fixed"],
            &answer["distribution"][7]["p"]
        ],
        [14.5, 0.375, 0.125]
    );
}

#[test]
fn a_bad_value_gets_its_range_or_the_nearest_name() {
    for (arguments, message) in [
        (
            "wizard:21 --con 10",
            "`21`; expected a whole number from 1 to 20",
        ),
        ("wizard:99999999999 --con 10", "from 1 to 20"),
        ("wizard --con 10", "expected CLASS:LEVEL"),
        ("wizard:15 bard:6 --con 10", "add up to 21"),
        ("wizard:1 --con 0", "from 1 to 30"),
        ("wizard:1 --con -1", "from 1 to 30"),
        ("wizrd:1 --con 10", "did you mean `Wizard`?"),
        ("wizard:1 --con 10 --bonus tuogh", "did you mean `Tough`?"),
        ("wizard:1 --con 10 --method best", "fixed, max, roll"),
        (
            "fighter:2 wizard:1 --con 10 --rolls 7,7",
            "level 3 (Wizard, d6) is `7`; expected a whole number from 1 to 6",
        ),
        ("wizard:5 --con 10 --rolls 1,,1", "level 3"),
        ("wizard:2 --con 10 --rolls 1,1", "expected at most 1"),
    ] {
        assert_eq!(hp(2, arguments).says(&[message]).stdout, "");
    }
    hp(2, "wizrd:0 --con 31 --bonus x").says(&["4 errors"]);
}

#[test]
fn a_bonus_that_is_probably_not_meant_gets_a_warning() {
    assert_eq!(
        hp(0, "wizard:1 --con 10 --bonus tough --bonus Tough")
            .says(&["counts once"])
            .stdout,
        "8\n"
    );
    hp(
        0,
        "wizard:1 --con 10 --bonus tough --bonus tough-as-modifier",
    )
    .says(&["two forms of one bonus"]);
    hp(0, "sorcerer:2 --con 10 --bonus draconic-2024").says(&["adds nothing", "sorcerer level 3"]);
}

#[test]
fn a_modifier_typed_as_the_score_is_explained() {
    let run = hp(0, "fighter:5 --con +3").says(&["warning", "a score of 3", "--con 16"]);
    assert_eq!(run.stdout, "14\n");
    hp(2, "fighter:5 --con -1").says(&["from 1 to 30", "--con 8"]);
}

#[test]
fn an_unknown_class_is_told_how_to_be_added() {
    let run = hp(2, "artificer:3 --con 14").says(&["class,hit_die", "artificer,d8", "--data"]);
    assert!(!run.stderr.contains("did you mean"));
}

#[test]
#[ignore = "needs ../shared"]
fn real_published_characters_match() {
    let sandbox = Sandbox::new();
    let classes = shared("expected/dnd-classes.csv");
    let characters = read_csv(shared("expected/dnd-characters.csv"));
    assert!(characters.len() > 30);
    for row in characters {
        let rolls = row["rolls"].replace(' ', ",");
        let mut arguments = vec![
            "hp",
            "--data",
            &classes,
            "--con",
            &row["con"],
            "--method",
            &row["method"],
        ];
        arguments.extend(
            ["--rolls", &rolls]
                .into_iter()
                .chain(row["classes"].split('/')),
        );
        arguments.extend(
            row["bonuses"]
                .split_whitespace()
                .flat_map(|bonus| ["--bonus", bonus]),
        );
        assert_eq!(sandbox.ok(&arguments).stdout.trim(), row["hp"], "{row:?}");
    }
}

#[test]
#[ignore = "needs ../shared"]
fn real_exact_odds_match() {
    let sandbox = Sandbox::new();
    let cases = read_csv(shared("expected/dnd-rolled.csv"));
    assert!(!cases.is_empty());
    for row in cases {
        sandbox.write(
            "raw_data/classes.csv",
            format!("class,hit_die\nAny,{}\n", row["die"]),
        );
        let class = format!("any:{}", row["level"]);
        let answer = sandbox
            .ok(&[
                "hp",
                &class,
                "--con",
                &row["con"],
                "--method",
                &row["method"],
                "--json",
            ])
            .json();
        for key in [
            "fixed_hp",
            "min",
            "max",
            "mean",
            "p_below_fixed",
            "p_equal_fixed",
            "p_above_fixed",
        ] {
            let found = answer[key].as_f64().unwrap();
            let expected = fraction(&row[key]);
            assert!(
                (found - expected).abs() <= expected * 1e-10,
                "{key} is {found}: {row:?}"
            );
        }
    }
}
