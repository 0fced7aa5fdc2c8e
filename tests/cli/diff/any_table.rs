//! `diff --key`: two tables of no known game.

use serde_json::json;

use super::*;

const OLD: &str = "id,name,Max HP,speed\n2,Elf,8,1.5\n10,Orc,11,1\n7,Imp,3,2\n";

fn with_new(new: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("old.csv", OLD);
    sandbox.write("new.csv", new);
    sandbox
}

#[test]
fn rows_are_matched_by_key_and_numbers_by_value() {
    let sandbox = with_new(
        "Units;;;;\nspeed;ID;max_hp;name;tier\n1;10;13;Orc;1\n1,50;2;8;Elf;1\n3;9;5;Bat;2\n",
    );
    let found = report(&sandbox, &["old.csv", "new.csv", "--key", "id"]);
    assert_eq!(entities(&found), ["7 removed", "9 added", "10 changed"]);
    assert_eq!(
        found["entities"][2]["changes"],
        json!([{"stat": "max_hp", "old": 11, "new": 13, "effect": null}])
    );
    assert_eq!(found["tables"][0]["added_columns"], json!(["tier"]));

    let changed = sandbox.exits(
        1,
        &["diff", "old.csv", "new.csv", "--key", "id", "--exit-code"],
    );
    assert_holds(&changed.stdout, &["Orc   max_hp 11 → 13 (+18.2%)"]);
    sandbox.ok(&["diff", "old.csv", "old.csv", "--key", "id", "--exit-code"]);
    sandbox
        .fails(&["diff", "old.csv", "new.csv", "--key", "id", "-o", "old.csv"])
        .says(&["is an input"]);
}

#[test]
fn a_key_may_have_two_columns_and_keeps_its_leading_zeros() {
    let sandbox = Sandbox::new();
    sandbox.write("old.csv", "room,floor,size\n007,1,10\n7,1,20\n7,2,30\n");
    sandbox.write("new.csv", "room,floor,size\n007,1,10\n7,1,20\n7,2,35\n");
    let found = report(&sandbox, &["old.csv", "new.csv", "--key", "room,floor"]);
    assert_eq!(entities(&found), ["7, 2 changed"]);
}

#[test]
fn a_bad_key_is_an_error_with_its_place() {
    let sandbox = with_new("id,name,Max HP,speed\n2,Elf,8,1.5\n\n2,Orc,11,1\n");
    let by = ["diff", "old.csv", "new.csv", "--key"];
    sandbox.fails(&[&by[..], &["id"]].concat()).says(&[
        "the key `2` is repeated",
        "new.csv:4",
        "also at new.csv:2",
    ]);
    sandbox.fails(&[&by[..], &["nmae"]].concat()).says(&[
        "unknown column `nmae`",
        "old.csv:1",
        "did you mean `name`?",
    ]);
    sandbox
        .fails(&[&by[..], &["name,Name"]].concat())
        .says(&["twice"]);
    sandbox
        .fails(&["diff", ".", "new.csv", "--key", "id"])
        .says(&["is a folder"]);
    sandbox
        .fails(&["diff", "old.csv", "new.csv"])
        .says(&["--key"]);
}
