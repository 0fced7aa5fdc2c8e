//! Follows a page of the manual as a reader would, so that its commands and their output stay true.
//!
//! The first line of each fenced block says what to do with it:
//!
//! | First line | What happens |
//! |---|---|
//! | `sh` | Each line is run: `statwright`, `git` or `cd` |
//! | `text` | Each line, but `…`, must be in what the last `sh` block printed |
//! | `toml PATH` | The block becomes that file. Any language will do in place of `toml`. |
//! | `toml +PATH` | The block is added to the end of that file |
//! | Anything else | Nothing: it is only shown |

use std::path::{Path, PathBuf};
use std::process::Command;

use crate::support::{Sandbox, repository};

pub(crate) struct Walkthrough<'a> {
    sandbox: &'a Sandbox,
    /// Where `cd` has led, from the top of the sandbox.
    folder: String,
    /// Words of the manual, such as `C:/Games/Kingdoms`, and what stands in for each.
    stand_ins: Vec<(String, String)>,
    printed: String,
}

impl<'a> Walkthrough<'a> {
    pub(crate) fn new(sandbox: &'a Sandbox) -> Self {
        Self {
            sandbox,
            folder: String::new(),
            stand_ins: Vec::new(),
            printed: String::new(),
        }
    }

    pub(crate) fn replacing(mut self, word: &str, with: impl AsRef<Path>) -> Self {
        let with = with.as_ref().to_str().unwrap().to_owned();
        self.stand_ins.push((word.to_owned(), with));
        self
    }

    /// Follows a whole page, such as `docs/tutorial.md`.
    pub(crate) fn follow(&mut self, page: &str) {
        let text = std::fs::read_to_string(repository(page)).unwrap();
        let mut commands = 0;
        for block in text.split("```").skip(1).step_by(2) {
            let (heading, body) = block.split_once('\n').unwrap();
            match heading.split_once(' ') {
                Some((_, path)) => self.write(path, body),
                None if heading == "text" => self.assert_printed(body),
                None if heading == "sh" => {
                    self.printed.clear();
                    for line in body.lines() {
                        self.run(line);
                        commands += 1;
                    }
                }
                None => {}
            }
        }
        assert!(commands > 0, "{page} has no `sh` block");
    }

    fn write(&self, path: &str, body: &str) {
        let file = format!("{}{}", self.folder, path.trim_start_matches('+'));
        let start = if path.starts_with('+') {
            self.sandbox.read(&file)
        } else {
            String::new()
        };
        self.sandbox.write(&file, start + body);
    }

    fn assert_printed(&self, lines: &str) {
        for line in lines.lines().filter(|line| line.trim() != "…") {
            assert!(
                self.printed.contains(line),
                "expected `{line}` in:\n{}",
                self.printed
            );
        }
    }

    fn run(&mut self, line: &str) {
        let mut line = line.split(" # ").next().unwrap().to_owned();
        for (word, with) in &self.stand_ins {
            line = line.replace(word, with);
        }
        let words = words(&line);
        let mut command = match words[0] {
            "cd" => return self.folder += &format!("{}/", words[1]),
            "git" => git_command(self.sandbox, &words[1..]),
            "statwright" => self.sandbox.command(&words[1..]),
            other => panic!("the manual runs `{other}`"),
        };
        let output = command
            .current_dir(self.sandbox.path(&self.folder))
            .output()
            .unwrap();
        let errors = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.success(), "{line}\n{errors}");
        // The manual writes paths with `/`, whatever the system prints.
        self.printed += &errors.replace('\\', "/");
        self.printed += &String::from_utf8_lossy(&output.stdout);
    }
}

/// Splits a command at its spaces, but not at those between double quotes.
pub(crate) fn words(line: &str) -> Vec<&str> {
    let mut words = Vec::new();
    for (index, part) in line.split('"').enumerate() {
        if index % 2 == 1 {
            words.push(part);
        } else {
            words.extend(part.split_whitespace());
        }
    }
    words
}

/// git, with no settings but the repository's, and with our program on its path.
pub(crate) fn git_command(sandbox: &Sandbox, arguments: &[&str]) -> Command {
    let program = PathBuf::from(env!("CARGO_BIN_EXE_statwright"));
    let mut folders = vec![program.parent().unwrap().to_owned()];
    folders.extend(std::env::split_paths(&std::env::var_os("PATH").unwrap()));
    let mut command = Command::new("git");
    command
        .args([
            "-c",
            "user.name=Keeper",
            "-c",
            "user.email=keeper@example.org",
        ])
        .args(arguments)
        .current_dir(sandbox.path(""))
        .env("PATH", std::env::join_paths(folders).unwrap())
        .env("GIT_CONFIG_GLOBAL", sandbox.path("none"))
        .env("GIT_CONFIG_NOSYSTEM", "1");
    command
}
