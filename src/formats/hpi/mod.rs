//! HPI version 2 archives. Only the directory and the members asked for are read, and every offset is checked.

mod chunk;
mod directory;

use std::fmt;
use std::io::{self, Read, Seek, SeekFrom};

pub const MAGIC: &[u8; 4] = b"HAPI";
const HEADER_BYTES: usize = 32;
const VERSION_CLASSIC: u32 = 0x0001_0000;
const VERSION_KINGDOMS: u32 = 0x0002_0000;
const VERSION_SAVED_GAME: u32 = u32::from_le_bytes(*b"BANK");
/// For the directory, and again for the names: room for 300,000 members.
const MAX_BLOCK_BYTES: u32 = 8 << 20;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Member {
    /// With `/` between folders.
    pub path: String,
    /// Unix time.
    pub date: u32,
    /// Unpacked.
    pub size: u32,
    /// 0 where the bytes are stored as they are.
    pub stored_size: u32,
    offset: u32,
}

#[derive(Debug)]
pub enum Error {
    NotAnArchive,
    Classic,
    SavedGame,
    UnknownVersion(u32),
    /// Names the part that the file ends before.
    Cut(&'static str),
    Corrupt(&'static str),
    /// Names the part, and the most bytes that it may have.
    TooLarge(&'static str, u32),
    Io(io::Error),
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NotAnArchive => f.write_str("this is no HPI archive; expected it to start with `HAPI`"),
            Self::Classic => f.write_str(
                "this archive is from classic Total Annihilation (HPI version 1); expected one from Kingdoms",
            ),
            Self::SavedGame => f.write_str("this is a saved game; expected an archive of game data"),
            Self::UnknownVersion(found) => {
                write!(f, "unknown HPI version {found:#010x}; expected {VERSION_KINGDOMS:#010x}")
            }
            Self::Cut(part) => write!(f, "the archive is cut short or corrupt: it ends before the end of {part}"),
            Self::Corrupt(fault) => write!(f, "the archive is corrupt: {fault}"),
            Self::TooLarge(part, most) => write!(f, "{part} is too large; expected at most {} MiB", most >> 20),
            Self::Io(cause) => write!(f, "cannot read the archive: {cause}"),
        }
    }
}

impl From<io::Error> for Error {
    fn from(cause: io::Error) -> Self {
        Self::Io(cause)
    }
}

/// Checks the whole directory, and returns the members whose file names are wanted.
pub fn list(
    archive: &mut (impl Read + Seek),
    is_wanted: impl Fn(&[u8]) -> bool,
) -> Result<Vec<Member>, Error> {
    let length = archive.seek(SeekFrom::End(0))?;
    let header = read_at(
        archive,
        0,
        length.min(HEADER_BYTES as u64) as u32,
        "its header",
    )?;
    if !header.starts_with(MAGIC) {
        return Err(Error::NotAnArchive);
    }
    let cut = || Error::Cut("its header");
    match words(&header, 4).ok_or_else(cut)? {
        [VERSION_KINGDOMS] => {}
        [VERSION_CLASSIC] => return Err(Error::Classic),
        [VERSION_SAVED_GAME] => return Err(Error::SavedGame),
        [other] => return Err(Error::UnknownVersion(other)),
    }
    let [records_at, records_size, names_at, names_size, _, _] =
        words(&header, 8).ok_or_else(cut)?;
    let records = read_block(archive, records_at, records_size, "the directory")?;
    // One of the game's own archives overstates this size.
    let names_size = u64::from(names_size).min(length.saturating_sub(names_at.into())) as u32;
    if names_size == 0 {
        return Err(Error::Cut("the list of names"));
    }
    let names = read_block(archive, names_at, names_size, "the list of names")?;
    directory::members(&records, &names, length, &is_wanted)
}

/// A member's bytes, unless they unpack to more than `limit`.
pub fn read(
    archive: &mut (impl Read + Seek),
    member: &Member,
    limit: u32,
) -> Result<Vec<u8>, Error> {
    const PART: &str = "this file";
    // Packing can make noise a little longer, but never twice as long.
    if member.size > limit || member.stored_size / 2 > limit {
        return Err(Error::TooLarge(PART, limit));
    }
    if member.stored_size == 0 {
        return read_at(archive, member.offset, member.size, PART);
    }
    let stored = read_at(archive, member.offset, member.stored_size, PART)?;
    if chunk::unpacked_size(&stored)? != member.size {
        return Err(Error::Corrupt(
            "the directory and the packed data disagree on a file's size",
        ));
    }
    chunk::unpack(&stored)
}

fn read_block(
    archive: &mut (impl Read + Seek),
    at: u32,
    size: u32,
    part: &'static str,
) -> Result<Vec<u8>, Error> {
    let too_large = Error::TooLarge(part, MAX_BLOCK_BYTES);
    if size > MAX_BLOCK_BYTES {
        return Err(too_large);
    }
    let stored = read_at(archive, at, size, part)?;
    if !stored.starts_with(chunk::MAGIC) {
        return Ok(stored);
    }
    if chunk::unpacked_size(&stored)? > MAX_BLOCK_BYTES {
        Err(too_large)
    } else {
        chunk::unpack(&stored)
    }
}

fn read_at(
    archive: &mut (impl Read + Seek),
    at: u32,
    size: u32,
    part: &'static str,
) -> Result<Vec<u8>, Error> {
    let mut bytes = vec![0; size as usize];
    archive.seek(SeekFrom::Start(at.into()))?;
    match archive.read_exact(&mut bytes) {
        Err(cause) if cause.kind() == io::ErrorKind::UnexpectedEof => Err(Error::Cut(part)),
        outcome => Ok(outcome.map(|()| bytes)?),
    }
}

/// `N` little-endian numbers from byte `at`.
fn words<const N: usize>(bytes: &[u8], at: usize) -> Option<[u32; N]> {
    let (words, _) = bytes.get(at..)?.as_chunks::<4>();
    Some(words.first_chunk::<N>()?.map(u32::from_le_bytes))
}
