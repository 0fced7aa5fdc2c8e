//! Reads two versions of a large file side by side, and stops only where they differ.

use std::fs::File;
use std::io::{BufRead, BufReader, Cursor};

use crate::diff::{Both, Content, TableFile};

/// Small enough that both buffers stay in the processor's cache while they are compared.
const BUFFER_BYTES: usize = 128 << 10;
/// Equal text is passed over in blocks of this many bytes.
const BLOCK_BYTES: usize = 512;

/// Two files, each at the start of a line. A file that cannot be read gives `None` everywhere.
pub(crate) struct LinePairs(Both<Lines>);

struct Lines {
    reader: Box<dyn BufRead>,
    /// The current line with its line feed, if it has been read.
    line: Vec<u8>,
    /// How many lines below the header have been read.
    count: usize,
}

impl LinePairs {
    /// `None` unless each file starts with exactly this header. A missing file has no lines.
    pub(crate) fn open(files: Both<Option<&TableFile<'_>>>, header: &str) -> Option<Self> {
        Some(Self(Both {
            old: Lines::open(files.old, header)?,
            new: Lines::open(files.new, header)?,
        }))
    }

    /// Passes over equal lines, and gives the next line of each file. It is empty at a file's end.
    pub(crate) fn next_difference(&mut self) -> Option<Both<&str>> {
        let Both { old, new } = &mut self.0;
        loop {
            if old.line.is_empty() && new.line.is_empty() {
                let equal = equal_lines(old.reader.fill_buf().ok()?, new.reader.fill_buf().ok()?);
                let count = memchr::memchr_iter(b'\n', equal).count();
                let length = equal.len();
                for lines in [&mut *old, &mut *new] {
                    lines.reader.consume(length);
                    lines.count += count;
                }
            }
            old.read_line()?;
            new.read_line()?;
            if old.line != new.line || old.line.is_empty() {
                break;
            }
            old.line.clear();
            new.line.clear();
        }
        Some(Both {
            old: old.text()?,
            new: new.text()?,
        })
    }

    /// How many lines below its header each file has had so far.
    pub(crate) fn counts(&self) -> Both<usize> {
        self.0.as_ref().map(|lines| lines.count)
    }

    /// Moves the old file past its current line.
    pub(crate) fn pass_old(&mut self) {
        self.0.old.line.clear();
    }

    /// Moves the new file past its current line.
    pub(crate) fn pass_new(&mut self) {
        self.0.new.line.clear();
    }
}

impl Lines {
    fn open(file: Option<&TableFile<'_>>, header: &str) -> Option<Self> {
        let reader: Box<dyn BufRead> = match file {
            None => Box::new(Cursor::new(format!("{header}\n"))),
            Some(file)
                if let Content::File(source) = &file.content
                    && let Some(path) = source.disk_path() =>
            {
                Box::new(BufReader::with_capacity(
                    BUFFER_BYTES,
                    File::open(path).ok()?,
                ))
            }
            Some(file) => Box::new(Cursor::new(file.text().ok()?.into_owned())),
        };
        let mut lines = Self {
            reader,
            line: Vec::new(),
            count: 0,
        };
        lines.read_line()?;
        let has_header = lines.text()? == header;
        lines.line.clear();
        lines.count = 0;
        has_header.then_some(lines)
    }

    fn read_line(&mut self) -> Option<()> {
        if self.line.is_empty() {
            let length = self.reader.read_until(b'\n', &mut self.line).ok()?;
            self.count += usize::from(length > 0);
        }
        Some(())
    }

    /// The current line. A blank line, or one that is cut short, is not as we write it.
    fn text(&self) -> Option<&str> {
        match &self.line[..] {
            [] => Some(""),
            [text @ .., b'\n'] if !text.is_empty() => std::str::from_utf8(text).ok(),
            _ => None,
        }
    }
}

/// Some whole lines that both texts start with, though perhaps not all such lines.
fn equal_lines<'a>(old: &'a [u8], new: &[u8]) -> &'a [u8] {
    let blocks = old
        .chunks_exact(BLOCK_BYTES)
        .zip(new.chunks_exact(BLOCK_BYTES));
    let equal = blocks.take_while(|(old, new)| old == new).count() * BLOCK_BYTES;
    &old[..memchr::memrchr(b'\n', &old[..equal]).map_or(0, |end| end + 1)]
}
