//! The modules of `src/` depend in one direction, and only `cli/` talks to the terminal.

use std::path::Path;

use walkdir::WalkDir;

use crate::support::repository;

/// A module may import only from the rows below its own.
const LAYERS: [&[&str]; 14] = [
    &["cli"],
    &["site", "export"],
    &["project"],
    &["games"],
    &["combat"],
    &["game"],
    &["diff"],
    &["render"],
    &["input"],
    &["output"],
    &["formats", "table"],
    &["lookup", "threads"],
    &["problem"],
    &["paths", "scope", "wording"],
];

/// What only `cli/` may use.
const TERMINAL: [&str; 8] = [
    "clap",
    "anstream",
    "anstyle",
    "indicatif",
    "print!",
    "println!",
    "stdout()",
    "stderr()",
];

struct SourceFile {
    /// The names on the way from `src/` to it, without `.rs`: `games`, `dnd`, `mod`.
    path: Vec<String>,
    /// Its text without comments.
    code: String,
}

impl SourceFile {
    fn new(path: &Path, text: &str) -> Self {
        let path = path.with_extension("");
        let lines = text
            .lines()
            .filter(|line| !line.trim_start().starts_with("//"));
        Self {
            path: path
                .iter()
                .map(|name| name.to_string_lossy().into_owned())
                .collect(),
            code: lines.collect::<Vec<_>>().join("\n"),
        }
    }

    /// The word after each `prefix` in the code. A group in braces gives an empty word.
    fn words_after(&self, prefix: &str) -> Vec<&str> {
        let mut words = Vec::new();
        for rest in self.code.split(prefix).skip(1) {
            let end = rest.find(|c: char| !c.is_alphanumeric() && c != '_');
            words.push(&rest[..end.unwrap_or(rest.len())]);
        }
        words
    }

    /// Each rule that this file breaks.
    fn violations(&self) -> Vec<String> {
        let module = self.path[0].as_str();
        let mut found = Vec::new();
        let Some(own_layer) = layer(module) else {
            return vec![format!("`{module}` has no place in LAYERS")];
        };
        for imported in self.words_after("crate::") {
            if imported != module && layer(imported).is_none_or(|other| other <= own_layer) {
                found.push(format!(
                    "imports `crate::{imported}`, which is not below `{module}`"
                ));
            }
        }
        if module == "games" {
            for game in self.words_after("crate::games::") {
                if game != self.path[1] {
                    found.push(format!("imports another game, `{game}`"));
                }
            }
        }
        if module != "cli" {
            for word in TERMINAL.iter().filter(|word| self.code.contains(*word)) {
                found.push(format!("uses `{word}` outside cli/"));
            }
        }
        found
    }
}

fn layer(module: &str) -> Option<usize> {
    LAYERS.iter().position(|modules| modules.contains(&module))
}

#[test]
fn every_module_imports_only_from_those_below_it() {
    let root = repository("src");
    let mut violations = Vec::new();
    for entry in WalkDir::new(&root) {
        let entry = entry.unwrap();
        let path = entry.path().strip_prefix(&root).unwrap();
        if entry.file_type().is_dir() || path == Path::new("lib.rs") || path == Path::new("main.rs")
        {
            continue;
        }
        let file = SourceFile::new(path, &std::fs::read_to_string(entry.path()).unwrap());
        for violation in file.violations() {
            violations.push(format!("src/{} {violation}", path.display()));
        }
    }
    assert!(violations.is_empty(), "{}", violations.join("\n"));
}

#[test]
fn an_import_in_the_wrong_direction_is_noticed() {
    let cases = [
        ("diff/mod.rs", "use crate::project::Project;", 1),
        ("site/mod.rs", "crate::export::parquet::file(table)", 1),
        ("diff/mod.rs", "use crate::{project, table};", 1),
        ("games/dnd/mod.rs", "use crate::games::kingdoms::GAME;", 1),
        ("output/mod.rs", "eprintln!(\"waiting\");", 1),
        (
            "diff/mod.rs",
            "use crate::table::Schema; use crate::diff::Row;",
            0,
        ),
    ];
    for (path, code, expected) in cases {
        assert_eq!(
            SourceFile::new(Path::new(path), code).violations().len(),
            expected,
            "{code}"
        );
    }
}
