//! HPI archives: version 1 from Total Annihilation, and version 2 from Kingdoms.
//!
//! An archive may hold a gigabyte of art, so [`list`] reads only its directory and [`read`] only
//! one member. Every offset, count and size is checked before it is used. The two versions have
//! different directories, and pack their members in the same kind of chunk.

mod chunk;
mod directory;
mod lz77;
mod version1;
mod version2;

use std::fmt;
use std::io::{self, Read, Seek, SeekFrom};

/// The first four bytes of every archive.
pub(crate) const MAGIC: &[u8; 4] = b"HAPI";
const VERSION_1: u32 = 0x0001_0000;
const VERSION_2: u32 = 0x0002_0000;
const SAVED_GAME: u32 = u32::from_le_bytes(*b"BANK");
/// The limit for a directory, and again for a list of names: room for 300,000 members.
const MAX_DIRECTORY_BYTES: u32 = 8 << 20;
/// What messages call the member that is being read.
const MEMBER: &str = "this file";

/// The layout of an archive, which also tells its game.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Version {
    /// Total Annihilation's.
    One,
    /// Kingdoms'.
    Two,
}

/// A file in an archive.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Member {
    /// The path in the archive, with `/` between folders.
    pub path: String,
    /// Unix time. Version 1 has no dates, so there it is 0.
    pub date: u32,
    /// The size in bytes, unpacked.
    pub size: u32,
    offset: u32,
    storage: Storage,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Storage {
    Version1(version1::Storage),
    Version2(version2::Storage),
}

impl Member {
    /// About how many bytes [`read`] handles, so that a caller can limit the work for many members.
    pub(crate) fn bytes_to_handle(&self) -> u32 {
        match self.storage {
            Storage::Version1(_) => self.size,
            Storage::Version2(storage) => self.size.max(storage.stored_size),
        }
    }
}

/// Why an archive or one of its members cannot be read.
#[derive(Debug)]
pub(crate) enum Error {
    /// The file does not start with [`MAGIC`].
    NotAnArchive,
    /// Saved games start like archives.
    SavedGame,
    /// Holds the version field.
    UnknownVersion(u32),
    /// Names the part that the file ends before.
    Cut(&'static str),
    /// Says what is wrong.
    Corrupt(&'static str),
    /// Names the part, and the most bytes that it may have.
    TooLarge(&'static str, u32),
    /// The file itself cannot be read.
    Io(io::Error),
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NotAnArchive => {
                f.write_str("this is no HPI archive; expected it to start with `HAPI`")
            }
            Self::SavedGame => {
                f.write_str("this is a saved game; expected an archive of game data")
            }
            Self::UnknownVersion(found) => write!(
                f,
                "unknown HPI version {found:#010x}; expected {VERSION_1:#010x} or {VERSION_2:#010x}"
            ),
            Self::Cut(part) => write!(
                f,
                "the archive is cut short or corrupt: it ends before the end of {part}"
            ),
            Self::Corrupt(fault) => write!(f, "the archive is corrupt: {fault}"),
            Self::TooLarge(part, limit) => {
                let mebibytes = limit >> 20;
                write!(f, "{part} is too large; expected at most {mebibytes} MiB")
            }
            Self::Io(cause) => write!(f, "cannot read the archive: {cause}"),
        }
    }
}

impl std::error::Error for Error {}

impl From<io::Error> for Error {
    fn from(cause: io::Error) -> Self {
        Self::Io(cause)
    }
}

/// The version of an archive, from its first eight bytes.
pub(crate) fn version(head: &[u8]) -> Result<Version, Error> {
    if !head.starts_with(MAGIC) {
        return Err(Error::NotAnArchive);
    }
    match words(head, 4) {
        Some([VERSION_1]) => Ok(Version::One),
        Some([VERSION_2]) => Ok(Version::Two),
        Some([SAVED_GAME]) => Err(Error::SavedGame),
        Some([other]) => Err(Error::UnknownVersion(other)),
        None => Err(Error::Cut("its header")),
    }
}

/// Checks the whole directory, and returns the members whose paths are wanted.
pub(crate) fn list(
    archive: &mut (impl Read + Seek),
    is_wanted: impl Fn(&str) -> bool,
) -> Result<Vec<Member>, Error> {
    let length = archive.seek(SeekFrom::End(0))?;
    let longest_header = length.min(version2::HEADER_BYTES) as u32;
    let header = read_at(archive, 0, longest_header, "its header")?;
    match version(&header)? {
        Version::One => version1::list(archive, &header, length, &is_wanted),
        Version::Two => version2::list(archive, &header, length, &is_wanted),
    }
}

/// A member's bytes, unless they unpack to more than `limit`.
pub(crate) fn read(
    archive: &mut (impl Read + Seek),
    member: &Member,
    limit: u32,
) -> Result<Vec<u8>, Error> {
    if member.size > limit {
        return Err(Error::TooLarge(MEMBER, limit));
    }
    match member.storage {
        Storage::Version1(storage) => version1::read(archive, member, storage),
        Storage::Version2(storage) => version2::read(archive, member, storage, limit),
    }
}

/// Reads `size` bytes from `offset`. Messages call them `part`.
fn read_at(
    archive: &mut (impl Read + Seek),
    offset: u64,
    size: u32,
    part: &'static str,
) -> Result<Vec<u8>, Error> {
    let mut bytes = vec![0; size as usize];
    archive.seek(SeekFrom::Start(offset))?;
    match archive.read_exact(&mut bytes) {
        Ok(()) => Ok(bytes),
        Err(cause) if cause.kind() == io::ErrorKind::UnexpectedEof => Err(Error::Cut(part)),
        Err(cause) => Err(Error::Io(cause)),
    }
}

/// `N` little-endian numbers from byte `offset`, if `bytes` is long enough.
fn words<const N: usize>(bytes: &[u8], offset: usize) -> Option<[u32; N]> {
    let (words, _) = bytes.get(offset..)?.as_chunks::<4>();
    Some(words.first_chunk::<N>()?.map(u32::from_le_bytes))
}
