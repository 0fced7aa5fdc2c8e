//! The command line as a whole, `statwright.toml`, and what a project adds to its site.

use std::process::Stdio;

use crate::support::Sandbox;

const SETTINGS: &str = "raw_data/statwright.toml";

fn project(settings: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("raw_data/classes.csv", "class,hit_die\nWizard,d6\n");
    sandbox.write(SETTINGS, settings);
    sandbox
}

/// The one page of the site in `language` that holds `text`.
#[track_caller]
fn page_with(sandbox: &Sandbox, language: &str, text: &str) -> String {
    let pages = sandbox
        .files(format!("out/site/{language}"))
        .into_values()
        .map(|bytes| String::from_utf8(bytes).unwrap());
    let [page] = pages
        .filter(|page| page.contains(text))
        .collect::<Vec<_>>()
        .try_into()
        .unwrap();
    page
}

#[test]
fn the_title_languages_version_and_base_url_come_from_the_settings() {
    let sandbox = project(
        "title = \"Tomo & Cia\"\nlanguages = [\"pt_BR\"]\n\
         base_url = \"https://example.org/w\"\n[versions]\ndnd = \"2014\"\n",
    );
    sandbox.ok(&["build", "--strict"]);
    assert!(!sandbox.path("out/site/en").exists());
    for (name, bytes) in sandbox
        .files("out/site/pt-br")
        .into_iter()
        .filter(|(name, _)| name.ends_with(".html"))
    {
        let page = String::from_utf8(bytes).unwrap();
        assert!(
            page.contains("Tomo &amp; Cia") && page.contains("Dados: 2014"),
            "{name}"
        );
        assert!(
            sandbox
                .read("out/site/sitemap.xml")
                .contains(&format!("<loc>https://example.org/w/pt-br/{name}</loc>"))
        );
    }
}

#[test]
fn settings_survive_notepad() {
    let sandbox = project("");
    let text = "\u{feff}title = \"Poções\"\r\n";
    let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [text.as_bytes(), &utf16, b"title = \"Po\xe7\xf5es\"\r\n"] {
        sandbox.write(SETTINGS, bytes);
        sandbox.ok(&["build", "--only", "site"]);
        assert!(
            sandbox
                .read("out/site/index.html")
                .contains("<h1>Poções</h1>")
        );
    }
}

#[test]
fn every_bad_setting_is_reported_with_its_line_and_a_suggestion() {
    let sandbox = project(
        "titel = \"x\"\nlanguages = \"en\"\n[versions]\nkingdom = \"1\"\n\
         [kingdoms]\nhidden = []\n[[history]]\nlable = \"a\"\n",
    );
    insta::assert_snapshot!(sandbox.fails(&["build"]).stderr);
    assert!(!sandbox.path("out").exists());

    sandbox.write(SETTINGS, "format = 2\n");
    sandbox
        .fails(&["build"])
        .says(&["statwright.toml:1", "upgrade"]);
    sandbox.write(SETTINGS, "\nlanguages = [\"pt\"]\n");
    sandbox
        .fails(&["check", "--inputs-only"])
        .says(&["statwright.toml:2", "did you mean `pt-br`"]);
}

#[test]
fn one_file_adds_a_language() {
    let sandbox = project("");
    sandbox.ok(&["init", "--language", "de"]);
    sandbox.edit(
        "raw_data/locales/de.ftl",
        "language-name = English",
        "language-name = Deutsch",
    );
    sandbox.ok(&["build", "--strict"]);
    assert!(
        sandbox
            .read("out/site/en/index.html")
            .contains(">Deutsch</a>")
    );
    assert_eq!(
        sandbox.files("out/site/de").len(),
        sandbox.files("out/site/en").len()
    );

    sandbox.write("raw_data/locales/de.ftl", "home-title = Anfang\n");
    sandbox
        .ok(&["build"])
        .says(&["de.ftl lacks", "show in English"]);
    assert!(
        sandbox
            .read("out/site/de/index.html")
            .contains("<title>Anfang")
    );
    sandbox.write(
        "raw_data/locales/de.ftl",
        "home-title = Anfang\nno equals sign\n",
    );
    sandbox.fails(&["build"]).says(&["de.ftl:2"]);
}

#[test]
fn a_note_and_a_picture_need_no_template() {
    let sandbox = project("");
    sandbox.write("raw_data/notes/dnd/Wizard.md", "Very *frail*.");
    sandbox.write("raw_data/notes/dnd/wizard.pt-br.md", "Muito *frágil*.");
    sandbox.write("raw_data/notes/dnd/wizard.png", "picture");
    sandbox.write("raw_data/notes/dnd/wizzard.md", "Lost.");
    let run = sandbox
        .ok(&["build"])
        .says(&["no page shows this note", "wizzard.md"]);
    assert_eq!(run.stderr.matches("warning").count(), 1);
    assert!(
        page_with(&sandbox, "en", "Very <em>frail</em>.").contains("../pictures/dnd/wizard.png")
    );
    assert!(!page_with(&sandbox, "pt-br", "Muito <em>frágil</em>.").contains("frail"));
    assert_eq!(sandbox.read("out/site/pictures/dnd/wizard.png"), "picture");
}

#[test]
fn a_project_overrides_one_template_and_adds_a_report() {
    let sandbox = Sandbox::with_sample();
    sandbox.write("raw_data/templates/home.html", "{{ site.title }}!\r\n");
    sandbox.write(
        "raw_data/templates/kingdoms/reports/mine.csv",
        "{{ '=a,b' }},{{ -2.5 }},{{ 2|decimal }},{{ true }},{{ none }}\n",
    );
    sandbox.ok(&["build"]);
    assert_eq!(sandbox.read("out/site/en/index.html"), "Game reference!\n");
    assert!(sandbox.read("out/site/en/downloads.html").contains("<html"));
    assert_eq!(
        sandbox.read("out/csv/kingdoms/crusades/reports/mine.csv"),
        "\"'=a,b\",-2.5,2.000,true,\n"
    );

    sandbox.write("raw_data/templates/unit.html", "in the wrong folder");
    sandbox
        .ok(&["check", "--inputs-only"])
        .says(&["overrides no template", "templates/kingdoms/unit.html"]);
}

#[test]
fn every_page_renders_whole_and_downloads_suit_each_language() {
    let sandbox = Sandbox::new();
    sandbox.ok(&["build", "--strict"]);
    for (name, bytes) in sandbox
        .files("out/site")
        .into_iter()
        .filter(|(name, _)| name.ends_with(".html"))
    {
        let page = String::from_utf8(bytes).unwrap();
        assert_eq!(
            ["NaN", "undefined", "⟦", ">inf<"]
                .into_iter()
                .find(|fault| page.contains(fault)),
            None,
            "{name}"
        );
    }
    let matchups = "downloads/kingdoms/crusades/matchups/ara-ver.csv";
    let english = sandbox.read(&format!("out/site/en/{matchups}"));
    assert!(english.starts_with("\u{feff}attacker,"));
    assert!(english.contains("arasword,versword,kills,8,11.900,"));
    let portuguese = sandbox.read(&format!("out/site/pt-br/{matchups}"));
    assert!(portuguese.starts_with("\u{feff}attacker;"));
    assert!(portuguese.contains("arasword;versword;kills;8;11,900;"));
}

#[test]
fn an_input_with_nothing_in_it_says_what_was_looked_for() {
    let sandbox = project("");
    sandbox.write("photos/cat.txt", "meow");
    sandbox.fails(&["build", "raw_data", "photos"]).says(&[
        "nothing recognisable in photos",
        ".fbi",
        "hit_die",
    ]);
    sandbox
        .fails(&["build", "nowhere"])
        .says(&["cannot read nowhere"]);
    sandbox.write("raw_data/shopping.csv", "eggs,milk\n");
    sandbox
        .ok(&["build", "--only", "csv"])
        .says(&["Passed over 1 file", "shopping.csv"]);
}

#[cfg(unix)]
#[test]
fn a_link_loop_is_an_error() {
    let sandbox = project("");
    std::os::unix::fs::symlink(sandbox.path("raw_data"), sandbox.path("raw_data/loop")).unwrap();
    sandbox
        .fails(&["build"])
        .says(&["link loop", "raw_data/loop"]);
}

#[test]
fn help_has_examples_and_completions_know_the_games_commands() {
    let sandbox = Sandbox::new();
    assert_eq!(
        sandbox.ok(&["--version"]).stdout,
        format!("statwright {}\n", env!("CARGO_PKG_VERSION"))
    );
    let completions = sandbox.ok(&["completions", "powershell"]).stdout;
    for command in [
        "build", "check", "diff", "import", "serve", "init", "versus", "hp", "survive", "plan",
    ] {
        assert!(
            sandbox
                .ok(&[command, "--help"])
                .stdout
                .contains(&format!("  statwright {command}")),
            "{command}"
        );
        assert!(
            completions.contains(&format!("statwright;{command}")),
            "{command}"
        );
    }
}

#[test]
fn no_color_wins_over_forced_colour() {
    let sandbox = Sandbox::new();
    for (no_color, is_coloured) in [("", true), ("1", false)] {
        let output = sandbox
            .command(&["build", "nowhere"])
            .env("CLICOLOR_FORCE", "1")
            .env("NO_COLOR", no_color)
            .output();
        assert_eq!(output.unwrap().stderr.contains(&0x1b), is_coloured);
    }
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let sandbox = Sandbox::new();
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let output = sandbox
        .command(&["completions", "bash"])
        .stdout(writer)
        .stderr(Stdio::piped())
        .output()
        .unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}
