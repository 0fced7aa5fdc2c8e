//! NUL-terminated strings in a binary file, found without holding the file in memory.

use std::borrow::Cow;
use std::io::{self, Read, Seek, SeekFrom};

use memchr::memmem;

const CHUNK_BYTES: usize = 256 << 10;
/// Hits beyond this many for one needle are dropped.
const MAX_HITS: usize = 64;

/// The offsets of each needle, in order.
///
/// The file passes through a window, chunk by chunk. The end of each chunk stays in the window, so
/// that a needle which straddles two chunks is found too.
pub(crate) fn find<const N: usize>(
    reader: &mut impl Read,
    needles: [&str; N],
) -> io::Result<[Vec<u64>; N]> {
    let overlap = needles.iter().map(|needle| needle.len()).max().unwrap_or(0);
    let mut hits = [const { Vec::new() }; N];
    let mut window = Vec::with_capacity(CHUNK_BYTES + overlap);
    let mut start = 0;
    while reader
        .by_ref()
        .take(CHUNK_BYTES as u64)
        .read_to_end(&mut window)?
        > 0
    {
        for (needle, hits) in needles.iter().zip(&mut hits) {
            let last = hits.last().copied();
            let offsets = memmem::find_iter(&window, needle).map(|index| start + index as u64);
            hits.extend(
                offsets
                    .filter(|&offset| Some(offset) > last)
                    .take(MAX_HITS - hits.len()),
            );
        }
        let passed = window.len().saturating_sub(overlap);
        window.drain(..passed);
        start += passed as u64;
    }
    Ok(hits)
}

/// A stretch of a file, as strings.
pub(crate) struct Strings {
    bytes: Vec<u8>,
    /// Where the last whole string ends.
    end: usize,
}

impl Strings {
    pub(crate) fn read(
        reader: &mut (impl Read + Seek),
        offset: u64,
        limit: u64,
    ) -> io::Result<Self> {
        reader.seek(SeekFrom::Start(offset))?;
        let mut bytes = Vec::new();
        reader.take(limit).read_to_end(&mut bytes)?;
        Ok(Self {
            end: memchr::memrchr(0, &bytes).map_or(0, |last| last + 1),
            bytes,
        })
    }

    /// Each string that is not empty. Bytes that are not UTF-8 are replaced.
    pub(crate) fn iter(&self) -> impl Iterator<Item = Cow<'_, str>> {
        self.bytes[..self.end]
            .split(|&byte| byte == 0)
            .filter(|bytes| !bytes.is_empty())
            .map(String::from_utf8_lossy)
    }

    /// A last string whose NUL is missing.
    pub(crate) fn cut_off(&self) -> Option<Cow<'_, str>> {
        (self.end < self.bytes.len()).then(|| String::from_utf8_lossy(&self.bytes[self.end..]))
    }
}

#[cfg(test)]
mod tests {
    use std::io::Cursor;

    use super::*;

    #[test]
    fn a_needle_is_found_once_wherever_a_chunk_ends() {
        for offset in CHUNK_BYTES - 12..CHUNK_BYTES + 2 {
            let bytes = [vec![7; offset], b"needle\0\0\0ab\0cut".to_vec()].concat();
            let mut reader = Cursor::new(bytes);
            let hits = find(&mut reader, ["needle", "ab", "none"]).unwrap();
            assert_eq!(hits, [vec![offset as u64], vec![offset as u64 + 9], vec![]]);
            let strings = Strings::read(&mut reader, offset as u64, 100).unwrap();
            assert_eq!(strings.iter().collect::<Vec<_>>(), ["needle", "ab"]);
            assert_eq!(strings.cut_off().unwrap(), "cut");
        }
    }
}
