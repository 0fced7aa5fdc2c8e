//! What the directories of both versions share: records that are read once each, and names.

use super::Error;

/// Twice what Windows allows. Each folder adds at least a byte, so this limits the depth too.
const MAX_PATH_BYTES: usize = 512;

/// The bytes of a directory, each of which may belong to only one record.
///
/// That rule refuses cycles, and keeps the work of a walk in proportion to the directory's size.
pub(super) struct Records<'a> {
    bytes: &'a [u8],
    is_taken: Vec<bool>,
}

impl<'a> Records<'a> {
    pub(super) fn new(bytes: &'a [u8]) -> Self {
        Self {
            bytes,
            is_taken: vec![false; bytes.len()],
        }
    }

    /// The `size` bytes at `offset`, which other records may share.
    pub(super) fn peek(&self, offset: usize, size: usize) -> Result<&'a [u8], Error> {
        self.bytes
            .get(offset..)
            .and_then(|rest| rest.get(..size))
            .ok_or(Error::Corrupt(
                "a folder lists entries outside the directory",
            ))
    }

    /// The `count` records of `size` bytes that start at `offset`.
    pub(super) fn take(
        &mut self,
        offset: u32,
        count: u32,
        size: usize,
    ) -> Result<std::slice::ChunksExact<'a, u8>, Error> {
        // The offset of an empty list means nothing, and packers leave anything there.
        let start = if count == 0 { 0 } else { offset as usize };
        let bytes = self.peek(start, size.saturating_mul(count as usize))?;
        let is_taken = &mut self.is_taken[start..start + bytes.len()];
        if is_taken.contains(&true) {
            return Err(Error::Corrupt(
                "its directory has a cycle, or lists one entry in two places",
            ));
        }
        is_taken.fill(true);
        Ok(bytes.chunks_exact(size))
    }
}

/// The number at byte `offset` of a record that is known to be long enough.
pub(super) fn word(record: &[u8], offset: usize) -> u32 {
    let [word] = super::words(record, offset).expect("a record holds all of its fields");
    word
}

/// `parent`, followed by the NUL-terminated name at `offset` of `names`.
pub(super) fn child_path(parent: &str, names: &[u8], offset: u32) -> Result<String, Error> {
    let rest = names.get(offset as usize..).unwrap_or_default();
    let room = MAX_PATH_BYTES.saturating_sub(parent.len());
    let Some(end) = memchr::memchr(0, &rest[..rest.len().min(room)]) else {
        return Err(Error::Corrupt(if rest.len() < room {
            "a name runs past the end of the list of names"
        } else {
            "a path is too long or nests too deep; expected under 512 bytes"
        }));
    };
    let name = &rest[..end];
    if name.iter().any(u8::is_ascii_control) {
        return Err(Error::Corrupt("a name is not text"));
    }
    let (name, _) = encoding_rs::WINDOWS_1252.decode_without_bom_handling(name);
    Ok(parent.to_owned() + &name.replace('\\', "/"))
}
