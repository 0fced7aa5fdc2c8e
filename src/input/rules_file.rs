//! Finds a game's rules file: the TOML file of figures that the game's own files do not hold.

use super::{Input, SourceFile, sample};
use crate::formats::toml::Document;
use crate::problem::{Log, Problem};

/// The file's name in the sample, and in what `import` writes. An input may call it anything.
pub(crate) const FILE_NAME: &str = "rules.toml";

/// How to know one game's rules file.
#[derive(Debug, Clone, Copy)]
pub(crate) struct RulesFile {
    /// The value of the file's `game` key.
    pub game: &'static str,
    /// Tables that only this game's file has. They identify a file whose `game` has a typo.
    pub tables: &'static [&'static str],
}

/// The rules that count.
#[derive(Debug, Clone)]
pub(crate) struct FoundRules {
    /// The file's name and text, not yet parsed.
    pub document: Document,
    /// `false` for the built-in rules.
    pub is_given: bool,
}

impl RulesFile {
    /// Whether `file` is this game's rules file.
    ///
    /// This looks at lines and does not parse, so that a file with bad syntax is reported and not
    /// taken for some other file.
    pub(crate) fn matches(&self, file: &SourceFile) -> bool {
        if !file.name_as_meant().ends_with(".toml") {
            return false;
        }
        let start = file.peek().unwrap_or_default();
        start.lines().any(|line| self.is_own_line(line))
    }

    fn is_own_line(&self, line: &str) -> bool {
        let code = line.split('#').next().unwrap_or_default();
        let mut plain = code.to_lowercase();
        plain.retain(|c| c.is_alphanumeric() || "=[]_".contains(c));
        if let Some(game) = plain.strip_prefix("game=") {
            return game == self.game;
        }
        self.tables.iter().any(|name| plain == format!("[{name}]"))
    }

    /// The last input's rules file, or else the built-in one. `None` if it cannot be read.
    pub(crate) fn find(&self, inputs: &[Input], log: &mut Log) -> Option<FoundRules> {
        let mut given: Option<&SourceFile> = None;
        for input in inputs {
            let Some(file) = self.only_one_in(input, log) else {
                continue;
            };
            if let Some(earlier) = given {
                log.note(format!("{} replaces {}", file.shown, earlier.shown));
            }
            given = Some(file);
        }
        let document = match given {
            Some(file) => file.toml(),
            None => sample::file(&format!("{}/{FILE_NAME}", self.game)).toml(),
        };
        Some(FoundRules {
            document: log.ok(document)?,
            is_given: given.is_some(),
        })
    }

    fn only_one_in<'a>(&self, input: &'a Input, log: &mut Log) -> Option<&'a SourceFile> {
        let mut files = input.files.iter().filter(|file| self.matches(file));
        let first = files.next()?;
        for second in files {
            let message = format!(
                "a second rules file, after {}; expected one in each input",
                first.shown
            );
            let help = "move the one that should not count out of this input";
            log.error(Problem::new(message).in_file(&second.shown).help(help));
        }
        Some(first)
    }
}

impl FoundRules {
    /// Warns that an input's rules file has no effect, since no input holds any `entities`.
    pub(crate) fn warn_if_unused(&self, entities: &str, log: &mut Log) {
        if self.is_given && !log.has_errors() {
            let message = format!("this rules file is not used, because no input has {entities}");
            log.warn(Problem::new(message).in_file(&self.document.file));
        }
    }
}
