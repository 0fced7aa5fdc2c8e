//! TDF, the text of `.fbi` and `.tdf` files: `[name] { key = value; [inner] { … } }`.
//!
//! The parser keeps every entry and section in the order written. What a repeat means is the caller's decision.

mod parser;

use std::borrow::Cow;

pub use parser::parse;

pub const MAX_DEPTH: usize = 32;
/// The most errors, and the most warnings, that one text reports.
pub const MAX_FAULTS: usize = 20;

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Section<'a> {
    pub name: &'a str,
    /// From 1.
    pub line: usize,
    pub entries: Vec<Entry<'a>>,
    pub sections: Vec<Section<'a>>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Entry<'a> {
    pub key: &'a str,
    /// Without comments and outer spaces.
    pub value: Cow<'a, str>,
    pub line: usize,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Fault {
    pub line: usize,
    pub message: &'static str,
}

#[derive(Debug, Default)]
pub struct Document<'a> {
    /// Nameless, with no entries. After an error it holds what could still be read.
    pub root: Section<'a>,
    pub errors: Vec<Fault>,
    pub warnings: Vec<Fault>,
}

impl<'a> Section<'a> {
    /// The last entry with this key, in any letter case.
    pub fn entry(&self, key: &str) -> Option<&Entry<'a>> {
        self.entries
            .iter()
            .rfind(|entry| entry.key.eq_ignore_ascii_case(key))
    }

    /// The last subsection with this name, in any letter case.
    pub fn section(&self, name: &str) -> Option<&Self> {
        self.sections
            .iter()
            .rfind(|section| section.name.eq_ignore_ascii_case(name))
    }

    /// The section that these names lead to, each within the one before.
    pub fn descend(&self, path: &[&str]) -> Option<&Self> {
        path.iter()
            .try_fold(self, |section, name| section.section(name))
    }

    pub fn section_mut(&mut self, name: &str) -> Option<&mut Self> {
        self.sections
            .iter_mut()
            .rfind(|section| section.name.eq_ignore_ascii_case(name))
    }
}
