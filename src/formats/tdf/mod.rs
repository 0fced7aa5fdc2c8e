//! TDF, the text of `.fbi` and `.tdf` files: `[name] { key = value; [inner] { … } }`.
//!
//! The parser keeps every entry and section in the order written. What a repeat means is the
//! caller's decision.

mod edit;
mod parser;

use std::borrow::Cow;
use std::ops::Range;

pub(crate) use edit::{can_hold, with_value};
pub(crate) use parser::parse;

/// How deep sections may nest.
pub(crate) const MAX_DEPTH: usize = 32;
/// The most errors, and the most warnings, that one text reports.
pub(crate) const MAX_FAULTS: usize = 20;

/// A `[name]` and what its braces hold.
#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct Section<'a> {
    /// The text between the brackets.
    pub name: &'a str,
    /// The line of the name, from 1.
    pub line: usize,
    /// The byte offset just after the `{`.
    pub body_start: usize,
    /// Its own entries, without those of its subsections.
    pub entries: Vec<Entry<'a>>,
    /// The sections directly inside it.
    pub sections: Vec<Section<'a>>,
}

/// A `key = value;`.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Entry<'a> {
    /// As written, in any letter case.
    pub key: &'a str,
    /// Without comments and outer spaces.
    pub value: Cow<'a, str>,
    /// The line of the key, from 1.
    pub line: usize,
    /// The bytes from the key up to and including the `;`.
    pub span: Range<usize>,
    /// The bytes of the value.
    pub value_span: Range<usize>,
}

/// Something wrong with the syntax.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Fault {
    /// From 1.
    pub line: usize,
    /// What was expected.
    pub message: &'static str,
}

/// A parsed text.
#[derive(Debug, Default)]
pub(crate) struct Document<'a> {
    /// Nameless, with no entries. After an error it holds what could still be read.
    pub root: Section<'a>,
    /// The faults that leave the meaning in doubt.
    pub errors: Vec<Fault>,
    /// The faults with one likely meaning, such as a missing `;` at the end of a line.
    pub warnings: Vec<Fault>,
}

impl<'a> Section<'a> {
    /// The last entry with this key, in any letter case.
    pub(crate) fn entry(&self, key: &str) -> Option<&Entry<'a>> {
        self.entries
            .iter()
            .rfind(|entry| entry.key.eq_ignore_ascii_case(key))
    }

    /// The last subsection with this name, in any letter case.
    pub(crate) fn section(&self, name: &str) -> Option<&Self> {
        self.sections
            .iter()
            .rfind(|section| section.name.eq_ignore_ascii_case(name))
    }

    /// The section that these names lead to, each within the one before.
    pub(crate) fn descend(&self, path: &[impl AsRef<str>]) -> Option<&Self> {
        let mut section = self;
        for name in path {
            section = section.section(name.as_ref())?;
        }
        Some(section)
    }
}
