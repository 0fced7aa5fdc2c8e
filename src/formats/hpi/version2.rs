//! HPI version 2. Its header points to a block of folder and file records, and a block of names.

use std::io::{Read, Seek};

use super::directory::{Records, child_path, word};
use super::{Error, MAX_DIRECTORY_BYTES, MEMBER, Member, chunk, read_at, words};

pub(super) const HEADER_BYTES: u64 = 32;
const FOLDER_BYTES: usize = 20;
const FILE_BYTES: usize = 24;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Storage {
    /// The size of the member's chunks, or 0 where its bytes are stored as they are.
    pub(super) stored_size: u32,
}

pub(super) fn list(
    archive: &mut (impl Read + Seek),
    header: &[u8],
    archive_length: u64,
    is_wanted: &dyn Fn(&str) -> bool,
) -> Result<Vec<Member>, Error> {
    let [records_offset, records_size, names_offset, names_size, _, _] =
        words(header, 8).ok_or(Error::Cut("its header"))?;
    let records = read_block(archive, records_offset, records_size, "the directory")?;

    // One of the game's own archives overstates the size of its names.
    let room_for_names = archive_length.saturating_sub(names_offset.into());
    let names_size = u64::from(names_size).min(room_for_names) as u32;
    if names_size == 0 {
        return Err(Error::Cut("the list of names"));
    }
    let names = read_block(archive, names_offset, names_size, "the list of names")?;
    // Raw names have no checksum, and packed ones with a damaged `SQSH` would pass for raw.
    if names.first() != Some(&0) {
        return Err(Error::Corrupt(
            "the list of names does not start with the root's empty name",
        ));
    }

    let mut walk = Walk {
        records: Records::new(&records),
        names: &names,
        archive_length,
        is_wanted,
        members: Vec::new(),
    };
    for root in walk.records.take(0, 1, FOLDER_BYTES)? {
        walk.folder(&FolderRecord::read(root), "")?;
    }
    Ok(walk.members)
}

pub(super) fn read(
    archive: &mut (impl Read + Seek),
    member: &Member,
    storage: Storage,
    limit: u32,
) -> Result<Vec<u8>, Error> {
    if storage.stored_size == 0 {
        return read_at(archive, member.offset.into(), member.size, MEMBER);
    }
    // Packing can make random bytes a little longer, but never twice as long.
    if storage.stored_size / 2 > limit {
        return Err(Error::TooLarge(MEMBER, limit));
    }
    let chunks = read_at(archive, member.offset.into(), storage.stored_size, MEMBER)?;
    chunk::unpack(&chunks, member.size)
}

/// A block is one chunk if it starts like one, and otherwise raw bytes.
fn read_block(
    archive: &mut (impl Read + Seek),
    offset: u32,
    size: u32,
    part: &'static str,
) -> Result<Vec<u8>, Error> {
    if size > MAX_DIRECTORY_BYTES {
        return Err(Error::TooLarge(part, MAX_DIRECTORY_BYTES));
    }
    let stored = read_at(archive, offset.into(), size, part)?;
    if !stored.starts_with(chunk::MAGIC) {
        return Ok(stored);
    }
    let unpacked_size = chunk::unpacked_size(&stored)?;
    if unpacked_size > MAX_DIRECTORY_BYTES {
        return Err(Error::TooLarge(part, MAX_DIRECTORY_BYTES));
    }
    chunk::unpack(&stored, unpacked_size)
}

struct FolderRecord {
    name_offset: u32,
    folders_offset: u32,
    folder_count: u32,
    files_offset: u32,
    file_count: u32,
}

impl FolderRecord {
    fn read(record: &[u8]) -> Self {
        Self {
            name_offset: word(record, 0),
            folders_offset: word(record, 4),
            folder_count: word(record, 8),
            files_offset: word(record, 12),
            file_count: word(record, 16),
        }
    }
}

/// A walk through the tree of folders, which gathers the wanted members.
struct Walk<'a> {
    records: Records<'a>,
    names: &'a [u8],
    archive_length: u64,
    is_wanted: &'a dyn Fn(&str) -> bool,
    members: Vec<Member>,
}

impl Walk<'_> {
    fn folder(&mut self, folder: &FolderRecord, path: &str) -> Result<(), Error> {
        let files = self
            .records
            .take(folder.files_offset, folder.file_count, FILE_BYTES)?;
        for record in files {
            self.file(record, path)?;
        }
        let folders =
            self.records
                .take(folder.folders_offset, folder.folder_count, FOLDER_BYTES)?;
        for record in folders {
            let inner = FolderRecord::read(record);
            let inner_path = child_path(path, self.names, inner.name_offset)? + "/";
            self.folder(&inner, &inner_path)?;
        }
        Ok(())
    }

    fn file(&mut self, record: &[u8], folder_path: &str) -> Result<(), Error> {
        let stored_size = word(record, 12);
        let member = Member {
            path: child_path(folder_path, self.names, word(record, 0))?,
            offset: word(record, 4),
            size: word(record, 8),
            storage: super::Storage::Version2(Storage { stored_size }),
            date: word(record, 16),
        };
        let length = match stored_size {
            0 => member.size,
            _ => stored_size,
        };
        if length > 0 && u64::from(member.offset) + u64::from(length) > self.archive_length {
            return Err(Error::Cut("a file that it lists"));
        }
        if (self.is_wanted)(&member.path) {
            self.members.push(member);
        }
        Ok(())
    }
}
