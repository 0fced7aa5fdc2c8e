//! A quicker way to write the rows of a table that has millions.
//!
//! [`Cell`](crate::table::Cell)s are matched and checked one by one, for every row. A table whose
//! texts repeat can check each text once instead, as a [`PlainText`], and write [`Line`]s itself.

use super::{Dialect, is_formula};
use crate::table::decimal::{ShortNumber, fixed};

/// The room that a line is given. A decimal can have 309 digits, and a line may hold several.
pub(super) const MAX_LINE_BYTES: usize = 2048;
const MAX_TEXT_BYTES: usize = 24;

/// A short text that needs no quotes or escape in any dialect.
///
/// It has a fixed size, so it is copied with no branch on its length.
#[derive(Debug, Clone, Copy)]
pub(crate) struct PlainText {
    bytes: [u8; MAX_TEXT_BYTES],
    len: u8,
}

impl PlainText {
    /// It is `None` for a text that is too long, or that CSV cannot hold as it is.
    pub(crate) fn new(text: &str) -> Option<Self> {
        let is_plain = !is_formula(text) && !text.contains([',', ';', '"', '\r', '\n']);
        (is_plain && text.len() <= MAX_TEXT_BYTES).then(|| Self::word(text))
    }

    /// One of the program's own short words.
    pub(crate) const fn word(word: &str) -> Self {
        let mut bytes = [0; MAX_TEXT_BYTES];
        let (start, _) = bytes.split_at_mut(word.len());
        start.copy_from_slice(word.as_bytes());
        Self {
            bytes,
            len: word.len() as u8,
        }
    }
}

/// One row that is being written. Each method adds a cell, and the delimiter after it.
pub(crate) struct Line<'a> {
    bytes: &'a mut [u8; MAX_LINE_BYTES],
    len: usize,
    dialect: Dialect,
}

impl<'a> Line<'a> {
    pub(super) fn new(bytes: &'a mut [u8; MAX_LINE_BYTES], dialect: Dialect) -> Self {
        Self {
            bytes,
            len: 0,
            dialect,
        }
    }

    #[inline(always)]
    pub(crate) fn text(&mut self, text: &PlainText) {
        self.put(&text.bytes, text.len.into());
    }

    #[inline(always)]
    pub(crate) fn flag(&mut self, flag: bool) {
        const WORDS: [[u8; 8]; 2] = [*b"false   ", *b"true    "];
        self.put(&WORDS[usize::from(flag)], 5 - usize::from(flag));
    }

    #[inline(always)]
    pub(crate) fn integer(&mut self, number: Option<u32>) {
        match number {
            None => self.put(&[], 0),
            Some(number) => match ShortNumber::integer(number.into()) {
                Some(short) => self.put(&short.bytes, short.len),
                None => self.put_long(&number.to_string()),
            },
        }
    }

    /// A decimal with three places.
    #[inline(always)]
    pub(crate) fn computed(&mut self, value: Option<f64>) {
        match value {
            None => self.put(&[], 0),
            Some(value) => match ShortNumber::three_places(value, self.dialect.decimal) {
                Some(short) => self.put(&short.bytes, short.len),
                None => self.put_long(&self.dialect.with_decimal_mark(&fixed(value, 3))),
            },
        }
    }

    /// Ends the line in place of its last delimiter, and returns its length.
    #[inline(always)]
    pub(super) fn end(self) -> usize {
        self.bytes[self.len - 1] = b'\n';
        self.len
    }

    /// Copies all of `bytes`, of which the first `len` count. The next cell overwrites the rest.
    #[inline(always)]
    fn put(&mut self, bytes: &[u8], len: usize) {
        self.bytes[self.len..][..bytes.len()].copy_from_slice(bytes);
        self.bytes[self.len + len] = self.dialect.delimiter;
        self.len += len + 1;
    }

    #[inline(always)]
    fn put_long(&mut self, text: &str) {
        self.put(text.as_bytes(), text.len());
    }
}
