//! `--set`: its operators, wildcards and words, and what it says when it cannot be applied.

use serde_json::Value;

use crate::support::{Run, Sandbox};

fn diff(sets: &[&str], code: i32) -> Run {
    let sandbox = Sandbox::with_sample();
    let mut arguments = vec!["diff", "raw_data/kingdoms", "--cells", "--format", "json"];
    for set in sets {
        arguments.extend(["--set", set]);
    }
    sandbox.exits(code, &arguments)
}

struct Swordsman {
    unit: Value,
    weapon: Value,
}

/// The Swordsman, as `versus` has it after these changes.
fn swordsman(sets: &[&str]) -> Swordsman {
    let mut arguments = vec!["versus", "arasword", "versword", "--json"];
    for set in sets {
        arguments.extend(["--set", set]);
    }
    let answer = Sandbox::new().ok(&arguments).json();
    Swordsman {
        unit: answer["units"][0].clone(),
        weapon: answer["matchups"][0]["weapons"][0].clone(),
    }
}

#[test]
fn a_unit_goes_by_id_or_name_and_a_figure_by_key_or_column() {
    let Swordsman { unit, weapon } = swordsman(&[
        "arasword.maxdamage=1",
        "SWORDSMAN.HP = 2500",
        "arasword.monarch=true",
        "arasword.weapon1.reload=1.333",
        "arasword.weapon1.damage.default=400",
    ]);
    assert_eq!(unit["hp"], 2500);
    assert_eq!(unit["monarch"], true);
    assert_eq!(weapon["reload"], 1.333);
    assert_eq!(weapon["damage"], 400);
}

#[test]
fn amounts_are_added_subtracted_and_multiplied_exactly_and_in_order() {
    let Swordsman { unit, weapon } = swordsman(&[
        "arasword.hp+=500",
        "arasword.hp*=1.1",
        "arasword.cost*=1.1",
        "arasword.weapon1.reload-=1.6",
        "arasword.weapon*.damage*=0.5",
    ]);
    assert_eq!(unit["hp"], 3850);
    assert_eq!(unit["cost"], 313.5);
    assert_eq!(weapon["reload"], 0.1);
    assert_eq!(weapon["damage"], 180);
}

#[test]
fn a_whole_figure_is_rounded_and_that_is_said() {
    diff(&["versword.hp*=1.1"], 0).says(&["as in 2878.7 to 2879"]);
}

#[test]
fn a_wildcard_says_how_many_units_it_changed_and_skipped() {
    diff(&["zon*.maxdamage*=2"], 0).says(&["zon*.maxdamage*=2: 8 changed\n"]);
    diff(&["zon*.speed+=1"], 0).says(&["6 changed, 2 skipped for having no such figure"]);
}

#[test]
fn a_sign_after_the_equals_sign_gets_a_warning_that_says_what_to_type() {
    diff(&["zontroll.buildcost=+10"], 0).says(&[
        "warning: `=+10` sets the figure to 10",
        "to add 10, type zontroll.buildcost+=10",
    ]);
    diff(&["zontroll.cost=-10"], 0).says(&["to subtract 10, type zontroll.cost-=10"]);
}

#[test]
fn a_bad_set_says_what_would_be_right() {
    for (set, expected) in [
        ("arasword=1", "expected UNIT.KEY=VALUE"),
        ("araswrd.maxdamage=1", "did you mean `arasword`?"),
        ("xyz*.hp=1", "no unit matches `xyz*`"),
        ("wizard.hit_die=12", "unknown unit `wizard`"),
        ("arasword.maxdamge=1", "did you mean `maxdamage`?"),
        (
            "arasword.reloadtime=1",
            "did you mean `weapon1.reloadtime`?",
        ),
        (
            "arasword.weapon1.damage.dragn=1",
            "`weapon1.damage.dragon`?",
        ),
        ("arasword.weapon2.range=1", "this unit has no `weapon2`"),
        ("arasword.unitname=x", "id cannot be set"),
        ("arasword.hp=0", "a whole number from 1 to 2147483647"),
        ("ara*.hp-=2000", "for `arabow`, "),
        ("arasword.hp=", "has no `maxdamage`"),
        ("arasword.hp*=1,1", "`1,1` is no amount"),
        ("arasword.name+=1", "which is no number"),
        ("arasword.income+=1", "has no value to change"),
        ("arasword.income=lots", "is not a plain number"),
        ("arasword.weapon1.reloadtime=1,5", "take a decimal point"),
        ("arasword.name=a;b", "cannot hold this value"),
    ] {
        diff(&[set], 2).says(&[expected, &format!("--> --set {set}")]);
    }
}
