//! `check` fails wherever `build` would, and both report what would be published wrongly.

use super::{SETTINGS, WIZARD, assert_holds, assert_warns, small_project};

#[test]
fn a_broken_template_fails_every_form_of_check() {
    let sandbox = small_project("");
    sandbox.ok(&["build"]);
    sandbox.write("raw_data/templates/dnd/class.html", "\n{{ nonsense }}");
    let before = sandbox.files("");
    sandbox.fails(&["check"]).says(&["class.html:2"]);
    sandbox
        .fails(&["check", "--inputs-only"])
        .says(&["class.html:2"]);
    assert!(sandbox.files("") == before);
}

#[test]
fn a_template_that_never_ends_is_stopped() {
    let sandbox = small_project("languages = [\"en\"]");
    let endless = "{% set line = 'x' * 1000 %}{% for a in range(9999) %}{% for b in range(9999) %}\
        {% set copy = line * 100 %}{% endfor %}{% endfor %}";
    sandbox.write("raw_data/templates/entity.html", endless);
    sandbox
        .fails(&["build"])
        .says(&["entity.html:1", "a loop that never ends"]);
}

#[test]
fn a_missing_history_input_fails_the_check() {
    let sandbox = small_project("");
    sandbox.ok(&["build"]);
    sandbox.write(
        SETTINGS,
        "[[history]]\nlabel = \"1\"\ninputs = [\"gone\"]\n",
    );
    sandbox
        .fails(&["check"])
        .says(&["statwright.toml:2", "cannot read gone"]);
}

#[test]
fn a_file_in_the_way_of_the_site_fails_the_check() {
    let sandbox = small_project("");
    sandbox.ok(&["build", "--only", "csv"]);
    sandbox.write("out/site/index.html", "mine");
    sandbox
        .fails(&["check"])
        .says(&["index.html is in the way"]);
    sandbox.ok(&["check", "--only", "csv"]);
}

#[test]
fn a_message_with_an_unknown_variable_is_named_and_ours_shows() {
    let sandbox = small_project("[versions]\ndnd = \"2014\"");
    sandbox.write(
        "raw_data/locales/en.ftl",
        "version = From { $versoin }\nscript-matches = Found { $all }\ndnd-title = D&D { $x }\n",
    );
    assert_warns(
        &sandbox,
        &[
            "en.ftl:1",
            "$versoin",
            "has $version",
            "en.ftl:2",
            "en.ftl:3",
        ],
    );
    assert_holds(&sandbox.read(WIZARD), &["Data: 2014", "Matches: {total}"]);
    assert!(!sandbox.read("out/site/en/search-index.js").contains('⟦'));
}

#[test]
fn a_custom_template_may_pass_its_own_variables_and_messages() {
    let sandbox = small_project("");
    sandbox.write(
        "raw_data/locales/en.ftl",
        "home-title = Hi { $who }\nmotto = Roll high\n",
    );
    let home = "{{ t('home-title', who='you') }} {{ t('motto') }}";
    sandbox.write("raw_data/templates/home.html", home);
    sandbox.ok(&["build", "--strict"]);
    assert_eq!(sandbox.read("out/site/en/index.html"), "Hi you Roll high");
}

#[test]
fn a_typo_in_the_english_file_is_not_blamed_on_the_portuguese() {
    let sandbox = small_project("");
    sandbox.write("raw_data/locales/en.ftl", "\nhome-titel = Start\n");
    assert_warns(&sandbox, &["en.ftl:2", "did you mean `home-title`"]);
    assert!(!sandbox.ok(&["build"]).stderr.contains("pt-br"));
}

#[test]
fn decimals_and_thousands_never_share_a_mark() {
    let sandbox = small_project("");
    sandbox.write("raw_data/locales/en.ftl", "number-decimal = ,\n");
    assert_warns(&sandbox, &["en.ftl:1", "are both `,`"]);
    assert_holds(
        &sandbox.read(WIZARD),
        &["data-decimal=\",\" data-group=\".\""],
    );
}

#[test]
fn a_name_that_no_page_can_show_is_reported_on_its_line() {
    let sandbox = small_project(
        "[names.en.dnd]\nwizzard = \"Mage\"\nwizard = \" \"\ntough = \"Hardy\"\n\
         [names.pt.dnd]\nwizard = \"Mago\"\n",
    );
    let parts = [
        "no id `wizzard`",
        "statwright.toml:2",
        "`wizard` is empty",
        "statwright.toml:3",
        "unknown language `pt`",
        "statwright.toml:5",
    ];
    assert_warns(&sandbox, &parts);
    assert_eq!(sandbox.ok(&["check"]).stderr.matches("warning:").count(), 3);
    assert_holds(&sandbox.read(WIZARD), &["<title>Wizard"]);
}
