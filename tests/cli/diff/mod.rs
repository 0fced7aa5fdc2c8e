//! Patch review: `diff`, `check`, the git driver, and history on the wiki.

mod any_table;
mod candidates;
mod check;
mod formats;
mod games;
mod git;
mod history;
mod kingdoms;
mod large;
mod new_units;
mod properties;
mod sides;
mod tables;
mod uncounted;

use serde_json::Value;

use crate::support::Sandbox;

const SWORDSMAN: &str = "kingdoms/unitscb/arasword.fbi";

/// The sample as `old/` and as `new/`.
fn two_samples() -> Sandbox {
    let sandbox = Sandbox::new();
    for folder in ["old", "new"] {
        sandbox.copy(crate::support::repository("raw_data"), folder);
    }
    sandbox
}

/// The same, where `new/` has the Swordsman with 2500 hit points.
fn nerfed() -> Sandbox {
    let sandbox = two_samples();
    sandbox.edit(&format!("new/{SWORDSMAN}"), "3000", "2500");
    sandbox
}

/// Builds `old/` into `a/` and `new/` into `b/`.
fn build_both(sandbox: &Sandbox) {
    for (input, output) in [("old", "a"), ("new", "b")] {
        sandbox.ok(&[
            "build",
            input,
            "-o",
            output,
            "--only",
            "csv",
            "--keep-going",
        ]);
    }
}

#[track_caller]
fn report(sandbox: &Sandbox, arguments: &[&str]) -> Value {
    sandbox
        .ok(&[&["diff", "--format", "json"], arguments].concat())
        .json()
}

fn list<'a>(value: &'a Value, key: &str) -> &'a [Value] {
    value[key]
        .as_array()
        .unwrap_or_else(|| panic!("no list `{key}` in {value}"))
}

fn text<'a>(value: &'a Value, key: &str) -> &'a str {
    value[key]
        .as_str()
        .unwrap_or_else(|| panic!("no text `{key}` in {value}"))
}

/// `ID STATUS` for each entity.
fn entities(report: &Value) -> Vec<String> {
    list(report, "entities")
        .iter()
        .map(|entity| format!("{} {}", text(entity, "id"), text(entity, "status")))
        .collect()
}

/// `ID.STAT` for each cause.
fn causes(consequence: &Value) -> Vec<String> {
    list(consequence, "causes")
        .iter()
        .map(|cause| format!("{}.{}", text(cause, "id"), text(cause, "stat")))
        .collect()
}

fn flip<'a>(report: &'a Value, kind: &str, a: &str, b: &str) -> Option<&'a Value> {
    list(report, "flips")
        .iter()
        .find(|flip| flip["kind"] == kind && flip["a"] == a && flip["b"] == b)
}

#[track_caller]
fn assert_holds(whole: &str, parts: &[&str]) {
    for part in parts {
        assert!(whole.contains(part), "expected `{part}` in:\n{whole}");
    }
    assert!(!whole.contains('⟦'), "a message is broken in:\n{whole}");
}

/// A unit file. `info` and `weapon` hold more keys, and `damage` is the body of `[DAMAGE]`.
fn unit(id: &str, hp: u32, cost: u32, info: &str, weapons: &[(&str, &str)]) -> String {
    let side = if info.contains("side=") {
        ""
    } else {
        "side=ara;"
    };
    let name = if info.contains("name=") {
        String::new()
    } else {
        format!("name={id};")
    };
    let weapons = weapons.iter().zip(1..).map(|((weapon, damage), slot)| {
        format!("[WEAPON{slot}]\n{{\nname=w{slot};\n{weapon}\n[DAMAGE]\n{{\n{damage}\n}}\n}}\n")
    });
    format!(
        "[UNITINFO]\n{{\nunitname={id};{name}{side}maxdamage={hp};buildcost={cost};bmcode=1;\n{info}\n}}\n"
    ) + &weapons.collect::<String>()
}
