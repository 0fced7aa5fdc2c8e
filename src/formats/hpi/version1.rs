//! HPI version 1. Its directory follows the header, and a cipher may cover all but that header.
//!
//! Every offset counts from the start of the file. A packed member is a table with the length of
//! each of its chunks, and then those chunks.

use std::io::{Read, Seek};

use super::directory::{Records, child_path, word};
use super::{Error, MAX_DIRECTORY_BYTES, MEMBER, Member, chunk, read_at, words};

const HEADER_BYTES: u64 = 20;
const FOLDER_BYTES: usize = 8;
const ENTRY_BYTES: usize = 9;
const FILE_BYTES: usize = 9;
/// Each chunk but the last unpacks to this many bytes.
const CHUNK_BYTES: u32 = 65_536;
/// Room for the headers that make a small file much longer when it is packed.
const SPARE_BYTES: u32 = 1024;
const LISTED_FILE: &str = "a file that it lists";

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Storage {
    cipher: Cipher,
    is_packed: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
struct Cipher {
    /// `None` where the archive is in the clear.
    mask: Option<u8>,
}

impl Cipher {
    fn from_key(key: u32) -> Self {
        let mask = match key as u8 {
            0 | 255 => None,
            low_byte => Some(low_byte.rotate_left(2)),
        };
        Self { mask }
    }

    /// Reads `size` bytes from `offset`, and deciphers them.
    fn read_at(
        self,
        archive: &mut (impl Read + Seek),
        offset: u64,
        size: u32,
        part: &'static str,
    ) -> Result<Vec<u8>, Error> {
        let mut bytes = read_at(archive, offset, size, part)?;
        if let Some(mask) = self.mask {
            for (position, byte) in (offset..).zip(&mut bytes) {
                if position >= HEADER_BYTES {
                    *byte ^= position as u8 ^ mask;
                }
            }
        }
        Ok(bytes)
    }
}

pub(super) fn list(
    archive: &mut (impl Read + Seek),
    header: &[u8],
    archive_length: u64,
    is_wanted: &dyn Fn(&str) -> bool,
) -> Result<Vec<Member>, Error> {
    let [directory_end, key, root_offset] = words(header, 8).ok_or(Error::Cut("its header"))?;
    if directory_end > MAX_DIRECTORY_BYTES {
        return Err(Error::TooLarge("the directory", MAX_DIRECTORY_BYTES));
    }
    let cipher = Cipher::from_key(key);
    let directory = cipher.read_at(archive, 0, directory_end, "the directory")?;
    let mut walk = Walk {
        directory: &directory,
        records: Records::new(&directory),
        cipher,
        archive_length,
        is_wanted,
        members: Vec::new(),
        last_packed: None,
    };
    walk.folder(root_offset, "")?;

    // The directory does not say where a packed member ends. To notice an archive that was cut
    // short, it is enough to look that up for the one that lies last.
    if let Some(last) = &walk.last_packed {
        let chunks = locate_chunks(archive, last, cipher)?;
        if chunks.offset + chunks.length > archive_length {
            return Err(Error::Cut(LISTED_FILE));
        }
    }
    Ok(walk.members)
}

pub(super) fn read(
    archive: &mut (impl Read + Seek),
    member: &Member,
    storage: Storage,
) -> Result<Vec<u8>, Error> {
    let cipher = storage.cipher;
    if !storage.is_packed {
        return cipher.read_at(archive, member.offset.into(), member.size, MEMBER);
    }
    let chunks = locate_chunks(archive, member, cipher)?;
    // Packing can make random bytes a little longer, but never twice as long.
    let max_length = member.size.saturating_mul(2).saturating_add(SPARE_BYTES);
    if chunks.length > max_length.into() {
        return Err(Error::Corrupt(
            "a file's packed data is far longer than the file",
        ));
    }
    let stored = cipher.read_at(archive, chunks.offset, chunks.length as u32, MEMBER)?;
    chunk::unpack(&stored, member.size)
}

/// Where the chunks of a packed member lie.
struct Chunks {
    offset: u64,
    length: u64,
}

fn table_bytes(member: &Member) -> u32 {
    4 * member.size.div_ceil(CHUNK_BYTES)
}

fn locate_chunks(
    archive: &mut (impl Read + Seek),
    member: &Member,
    cipher: Cipher,
) -> Result<Chunks, Error> {
    let table_offset = u64::from(member.offset);
    let table = cipher.read_at(archive, table_offset, table_bytes(member), LISTED_FILE)?;
    let mut chunks = Chunks {
        offset: table_offset + table.len() as u64,
        length: 0,
    };
    for entry in table.chunks_exact(4) {
        chunks.length += u64::from(word(entry, 0));
    }
    Ok(chunks)
}

/// A walk through the tree of folders, which gathers the wanted members.
struct Walk<'a> {
    directory: &'a [u8],
    records: Records<'a>,
    cipher: Cipher,
    archive_length: u64,
    is_wanted: &'a dyn Fn(&str) -> bool,
    members: Vec<Member>,
    /// The packed member with the greatest offset so far, wanted or not.
    last_packed: Option<Member>,
}

impl Walk<'_> {
    fn folder(&mut self, offset: u32, path: &str) -> Result<(), Error> {
        let folder = self.records.peek(offset as usize, FOLDER_BYTES)?;
        let entry_count = word(folder, 0);
        let entries_offset = word(folder, 4);
        for entry in self
            .records
            .take(entries_offset, entry_count, ENTRY_BYTES)?
        {
            let entry_path = child_path(path, self.directory, word(entry, 0))?;
            let record_offset = word(entry, 4);
            let is_folder = entry[8] & 1 == 1;
            if is_folder {
                self.folder(record_offset, &(entry_path + "/"))?;
            } else {
                self.file(record_offset, entry_path)?;
            }
        }
        Ok(())
    }

    fn file(&mut self, offset: u32, path: String) -> Result<(), Error> {
        let record = self.records.peek(offset as usize, FILE_BYTES)?;
        let size = word(record, 4);
        let method = record[8];
        if method > 2 {
            return Err(Error::Corrupt(
                "a file names an unknown method; expected 0 (stored), 1 (LZ77) or 2 (zlib)",
            ));
        }
        let storage = Storage {
            cipher: self.cipher,
            // An empty file has no chunk, whatever its method.
            is_packed: method != 0 && size > 0,
        };
        let member = Member {
            path,
            date: 0,
            size,
            offset: word(record, 0),
            storage: super::Storage::Version1(storage),
        };

        let known_length = if storage.is_packed {
            table_bytes(&member)
        } else {
            size
        };
        let known_end = u64::from(member.offset) + u64::from(known_length);
        if known_length > 0 && known_end > self.archive_length {
            return Err(Error::Cut(LISTED_FILE));
        }
        let last_offset = self.last_packed.as_ref().map(|last| last.offset);
        if storage.is_packed && last_offset < Some(member.offset) {
            self.last_packed = Some(member.clone());
        }
        if (self.is_wanted)(&member.path) {
            self.members.push(member);
        }
        Ok(())
    }
}
