//! Typed values out of a unit file's sections, with every fault placed on its line.

use super::keys::is_near;
use crate::formats::number;
use crate::formats::tdf::{Entry, MAX_FAULTS, Section};
use crate::games::kingdoms::unit::{MAX_FIGURE, MAX_RELOAD_SECONDS, TICKS_PER_SECOND};
use crate::problem::{Problem, shorten};

const MAX_TEXT_CHARS: usize = 200;
const LARGEST: f64 = MAX_FIGURE as f64;

/// The numbers that a key may hold.
#[derive(Clone, Copy)]
pub struct Range {
    least: f64,
    most: f64,
    is_whole: bool,
    /// Often in the thousands and seldom a fraction, so that `1.250` is more likely a slip than a decimal.
    is_count: bool,
}

impl Range {
    pub const DECIMAL: Self = Self {
        least: 0.0,
        most: LARGEST,
        is_whole: false,
        is_count: false,
    };
    pub const SIGNED_DECIMAL: Self = Self {
        least: -LARGEST,
        ..Self::DECIMAL
    };
    pub const COUNT: Self = Self {
        is_count: true,
        ..Self::DECIMAL
    };
    pub const SIGNED_COUNT: Self = Self {
        least: -LARGEST,
        ..Self::COUNT
    };
    pub const DAMAGE: Self = Self {
        is_whole: true,
        ..Self::COUNT
    };
    pub const HIT_POINTS: Self = Self {
        least: 1.0,
        ..Self::DAMAGE
    };
    pub const ANY_RELOAD: Self = Self {
        most: MAX_RELOAD_SECONDS as f64,
        ..Self::DECIMAL
    };
    pub const RELOAD: Self = Self {
        least: 1.0 / TICKS_PER_SECOND as f64,
        ..Self::ANY_RELOAD
    };

    fn expected(self) -> String {
        format!(
            "a {}number from {} to {}",
            if self.is_whole { "whole " } else { "" },
            self.least,
            self.most
        )
    }

    /// The error completes a sentence that starts with the value.
    fn parse(self, text: &str) -> Result<f64, &'static str> {
        let digits = text.strip_prefix(['+', '-']).unwrap_or(text);
        let is_made_of = |marks: &[u8]| {
            digits
                .bytes()
                .all(|byte| byte.is_ascii_digit() || marks.contains(&byte))
        };
        // Adding 0 turns -0 into 0.
        let value = match text.parse::<f64>() {
            Ok(value) if is_made_of(b".") => value + 0.0,
            _ if digits.contains(',') && is_made_of(b".,") => {
                return Err(
                    "has a comma, but unit files take a decimal point and no thousands separator",
                );
            }
            _ if text.contains('=') => return Err("runs into the next entry, so a `;` is missing"),
            _ if text.contains(QUOTES) => return Err("is in quotes, which unit files do not take"),
            _ if text.starts_with(['−', '–']) => {
                return Err("has a typographic dash in place of `-`");
            }
            _ => return Err("is not a plain number"),
        };
        if self.is_count
            && digits
                .split_once('.')
                .is_some_and(|(whole, rest)| number::looks_grouped(whole, rest))
        {
            Err("could be a decimal or thousands, and unit files take no thousands separator")
        } else if !(self.least..=self.most).contains(&value) {
            Err("is out of range")
        } else if self.is_whole && value.fract() != 0.0 {
            Err("has a fraction")
        } else {
            Ok(value)
        }
    }
}

const QUOTES: [char; 6] = ['"', '\'', '“', '”', '‘', '’'];

/// Reads one file. A bad value is reported and reads as absent, so that the rest is still checked.
pub struct Fields<'a> {
    file: &'a str,
    text: &'a str,
    pub errors: Vec<Problem>,
    pub warnings: Vec<Problem>,
}

impl<'a> Fields<'a> {
    pub fn new(file: &'a str, text: &'a str) -> Self {
        Self {
            file,
            text,
            errors: Vec::new(),
            warnings: Vec::new(),
        }
    }

    pub fn error(&mut self, line: usize, problem: Problem) {
        if self.errors.len() < MAX_FAULTS {
            self.errors.push(self.place(line, problem));
        }
    }

    pub fn warn(&mut self, line: usize, problem: Problem) {
        if self.warnings.len() < MAX_FAULTS {
            self.warnings.push(self.place(line, problem));
        }
    }

    fn place(&self, line: usize, problem: Problem) -> Problem {
        problem.at_line(self.file, self.text, line)
    }

    pub fn bad_value(&mut self, entry: &Entry<'_>, fault: &str, expected: &str) {
        let message = format!(
            "`{} = {}` {fault}; expected {expected}",
            shorten(entry.key),
            shorten(&entry.value)
        );
        self.error(entry.line, Problem::new(message));
    }

    /// Reports a key that is absent or empty.
    pub fn require(&mut self, section: &Section<'_>, key: &str) {
        match section.entry(key) {
            Some(entry) if entry.value.is_empty() => {
                self.error(
                    entry.line,
                    Problem::new(format!("`{key}` is empty; expected a value")),
                );
            }
            Some(_) => {}
            None => {
                let problem = Problem::new(format!(
                    "[{}] has no `{key}`; expected `{key} = …;`",
                    section.name
                ));
                match section.entries.iter().find(|entry| is_near(entry.key, key)) {
                    Some(slip) => self.error(
                        slip.line,
                        problem.help(format!("is `{}` a misspelling?", slip.key)),
                    ),
                    None => self.error(section.line, problem),
                }
            }
        }
    }

    pub fn number(&mut self, section: &Section<'_>, key: &str, range: Range) -> Option<f64> {
        self.number_of(filled(section, key)?, range)
    }

    pub fn number_of(&mut self, entry: &Entry<'_>, range: Range) -> Option<f64> {
        range
            .parse(&entry.value)
            .map_err(|fault| self.bad_value(entry, fault, &range.expected()))
            .ok()
    }

    pub fn flag(&mut self, section: &Section<'_>, key: &str) -> bool {
        let Some(entry) = filled(section, key) else {
            return false;
        };
        let value = Range::DAMAGE.parse(&entry.value);
        value
            .map_err(|fault| self.bad_value(entry, fault, "0 or 1"))
            .is_ok_and(|value| value != 0.0)
    }

    pub fn text(&mut self, section: &Section<'_>, key: &str) -> Option<String> {
        let entry = filled(section, key)?;
        if entry.value.chars().count() > MAX_TEXT_CHARS {
            self.bad_value(
                entry,
                "is too long",
                &format!("at most {MAX_TEXT_CHARS} characters"),
            );
            return None;
        }
        Some(entry.value.to_string())
    }

    /// A value that is compared with others.
    pub fn word(&mut self, section: &Section<'_>, key: &str) -> Option<String> {
        let entry = filled(section, key)?;
        if entry.value.starts_with(QUOTES) && entry.value.ends_with(QUOTES) {
            self.bad_value(
                entry,
                "is in quotes, which unit files do not take",
                "a bare word",
            );
            return None;
        }
        self.text(section, key).map(|text| as_word(&text))
    }
}

/// In lower case, with single spaces.
pub fn as_word(text: &str) -> String {
    text.split_whitespace()
        .collect::<Vec<_>>()
        .join(" ")
        .to_lowercase()
}

/// An empty value counts as an absent key.
fn filled<'s, 'a>(section: &'s Section<'a>, key: &str) -> Option<&'s Entry<'a>> {
    section.entry(key).filter(|entry| !entry.value.is_empty())
}
