use super::*;

#[test]
fn check_names_the_stale_tables_and_writes_nothing() {
    let sandbox = Sandbox::with_sample();
    assert_holds(
        &sandbox.exits(1, &["check"]).stdout,
        &["max-hp.csv is missing"],
    );
    assert!(!sandbox.path("out").exists());
    sandbox.ok(&["build", "--only", "csv"]);
    assert_eq!(sandbox.ok(&["check"]).stdout, "");

    sandbox.edit(&format!("raw_data/{SWORDSMAN}"), "3000", "2500");
    std::fs::remove_file(sandbox.path("raw_data/kingdoms/unitscb/lifwolf.fbi")).unwrap();
    let before = sandbox.files("");
    let stale = sandbox.exits(1, &["check"]).stdout;
    assert_holds(
        &stale,
        &[
            "units.csv differs",
            "ara-ver.csv differs",
            "lif-lif.csv is no longer produced",
        ],
    );
    assert!(
        !stale.contains("ver-tar.csv") && !stale.contains("max-hp.csv"),
        "{stale}"
    );
    assert!(sandbox.files("") == before);
}

#[test]
fn inputs_only_validates_and_looks_at_no_output() {
    let sandbox = Sandbox::with_sample();
    sandbox
        .ok(&["check", "--inputs-only"])
        .says(&["The input is valid."]);
    sandbox.edit(&format!("raw_data/{SWORDSMAN}"), "3000", "-1");
    sandbox
        .fails(&["check", "--inputs-only"])
        .says(&["arasword.fbi:6"]);
}
