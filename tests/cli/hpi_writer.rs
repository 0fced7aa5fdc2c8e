//! Writes HPI archives of both versions, in every form that the reader accepts.

use std::collections::BTreeMap;
use std::io::Write;

/// The unpacked size of a full chunk in version 1.
const VERSION_1_CHUNK_BYTES: usize = 65_536;
/// Where a version 2 member is split, small enough that a short test file has several chunks.
const SMALL_CHUNK_BYTES: usize = 100;

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Storage {
    Raw,
    Zlib {
        scrambled: bool,
    },
    Lz77 {
        scrambled: bool,
    },
    /// A chunk of method 0, whose payload is not packed.
    Stored {
        scrambled: bool,
    },
    /// Several zlib chunks in a row. The directory is still one chunk.
    SmallChunks,
}

pub(crate) const STORAGES: [Storage; 8] = [
    Storage::Raw,
    Storage::Zlib { scrambled: false },
    Storage::Zlib { scrambled: true },
    Storage::Lz77 { scrambled: false },
    Storage::Lz77 { scrambled: true },
    Storage::Stored { scrambled: false },
    Storage::Stored { scrambled: true },
    Storage::SmallChunks,
];

/// A member: its path, its date and its bytes.
pub(crate) type File<'a> = (&'a str, u32, &'a [u8]);

/// The members of one folder, with their paths below it.
#[derive(Default)]
struct Folder<'a> {
    files: Vec<File<'a>>,
    folders: BTreeMap<&'a str, Vec<File<'a>>>,
}

impl<'a> Folder<'a> {
    fn of(members: &[File<'a>]) -> Self {
        let mut folder = Self::default();
        for &(path, date, bytes) in members {
            match path.split_once('/') {
                Some((name, rest)) => {
                    let inner = folder.folders.entry(name).or_default();
                    inner.push((rest, date, bytes));
                }
                None => folder.files.push((path, date, bytes)),
            }
        }
        folder
    }
}

/// Little-endian numbers of 32 bits.
pub(crate) fn words(values: &[usize]) -> Vec<u8> {
    values
        .iter()
        .flat_map(|&value| u32::try_from(value).unwrap().to_le_bytes())
        .collect()
}

/// A version 2 archive: the members' data, then the names, then the directory.
pub(crate) fn archive(files: &[File<'_>], storage: Storage) -> Vec<u8> {
    let mut writer = Version2 {
        storage,
        data: Vec::new(),
        records: vec![0; 20],
        names: vec![0],
    };
    writer.folder(0, 0, files);
    let names = pack(&writer.names, storage);
    let records = pack(&writer.records, storage);
    let names_offset = 32 + writer.data.len();
    let records_offset = names_offset + names.len();
    let header = words(&[
        0x2_0000,
        records_offset,
        records.len(),
        names_offset,
        names.len(),
        32,
        0,
    ]);
    [b"HAPI".to_vec(), header, writer.data, names, records].concat()
}

struct Version2 {
    storage: Storage,
    data: Vec<u8>,
    records: Vec<u8>,
    names: Vec<u8>,
}

impl Version2 {
    /// Writes a folder's contents, and fills in its record at `offset`.
    fn folder(&mut self, offset: usize, name: usize, members: &[File<'_>]) {
        let Folder { files, folders } = Folder::of(members);
        let files_offset = self.records.len();
        for &file in &files {
            self.file(file);
        }
        let folders_offset = self.records.len();
        let record = [
            name,
            folders_offset,
            folders.len(),
            files_offset,
            files.len(),
        ];
        self.records[offset..offset + 20].copy_from_slice(&words(&record));
        self.records.resize(folders_offset + 20 * folders.len(), 0);
        for (index, (name, members)) in folders.iter().enumerate() {
            let name = self.name(name);
            self.folder(folders_offset + 20 * index, name, members);
        }
    }

    fn file(&mut self, (name, date, bytes): File<'_>) {
        let stored = match self.storage {
            Storage::SmallChunks => pack_chunks(bytes, SMALL_CHUNK_BYTES, self.storage).concat(),
            _ => pack(bytes, self.storage),
        };
        let stored_size = match self.storage {
            Storage::Raw => 0,
            _ => stored.len(),
        };
        let name = self.name(name);
        let offset = 32 + self.data.len();
        let record = [name, offset, bytes.len(), stored_size, date as usize, 0];
        self.records.extend(words(&record));
        self.data.extend(stored);
    }

    fn name(&mut self, name: &str) -> usize {
        let offset = self.names.len();
        self.names.extend(name.bytes().chain([0]));
        offset
    }
}

/// A version 1 archive: the directory, then the members' data. It has no dates.
pub(crate) fn version1_archive(files: &[File<'_>], storage: Storage, key: u8) -> Vec<u8> {
    let mut writer = Version1 {
        storage,
        bytes: vec![0; 20],
        pending: Vec::new(),
    };
    let root = writer.folder(files);
    let mut bytes = writer.bytes;
    let header = words(&[0x1_0000, bytes.len(), key.into(), root]);
    bytes[..20].copy_from_slice(&[b"HAPI".to_vec(), header].concat());
    for (record, stored) in writer.pending {
        let offset = words(&[bytes.len()]);
        bytes[record..record + 4].copy_from_slice(&offset);
        bytes.extend(stored);
    }
    if key != 0 && key != 255 {
        for (offset, byte) in bytes.iter_mut().enumerate().skip(20) {
            *byte ^= offset as u8 ^ key.rotate_left(2);
        }
    }
    bytes
}

struct Version1 {
    storage: Storage,
    bytes: Vec<u8>,
    /// Each file's record, which still lacks its offset, and the data that it is to point to.
    pending: Vec<(usize, Vec<u8>)>,
}

impl Version1 {
    /// Writes a folder after its contents, and returns its offset.
    fn folder(&mut self, members: &[File<'_>]) -> usize {
        let Folder { files, folders } = Folder::of(members);
        let mut entries = Vec::new();
        for &(name, _, bytes) in &files {
            entries.extend(words(&[self.name(name), self.file(bytes)]));
            entries.push(0);
        }
        for (name, members) in &folders {
            entries.extend(words(&[self.name(name), self.folder(members)]));
            entries.push(1);
        }
        let entries_offset = self.push(&entries);
        self.push(&words(&[files.len() + folders.len(), entries_offset]))
    }

    fn file(&mut self, bytes: &[u8]) -> usize {
        let method = match self.storage {
            Storage::Raw => 0,
            Storage::Lz77 { .. } => 1,
            _ => 2,
        };
        let mut stored = bytes.to_vec();
        if method != 0 {
            let chunks = pack_chunks(bytes, VERSION_1_CHUNK_BYTES, self.storage);
            let lengths: Vec<usize> = chunks.iter().map(Vec::len).collect();
            stored = [words(&lengths), chunks.concat()].concat();
        }
        let record = self.push(&[words(&[0, bytes.len()]), vec![method]].concat());
        self.pending.push((record, stored));
        record
    }

    fn name(&mut self, name: &str) -> usize {
        self.push(&[name.as_bytes(), b"\0"].concat())
    }

    fn push(&mut self, bytes: &[u8]) -> usize {
        self.bytes.extend(bytes);
        self.bytes.len() - bytes.len()
    }
}

fn pack_chunks(bytes: &[u8], chunk_bytes: usize, storage: Storage) -> Vec<Vec<u8>> {
    let parts = bytes.chunks(chunk_bytes);
    parts.map(|part| pack(part, storage)).collect()
}

fn pack(bytes: &[u8], storage: Storage) -> Vec<u8> {
    match storage {
        Storage::Raw => bytes.to_vec(),
        Storage::Stored { scrambled } => chunk(0, scrambled, bytes, bytes.len()),
        Storage::Lz77 { scrambled } => chunk(1, scrambled, &lz77(bytes), bytes.len()),
        Storage::Zlib { scrambled } => chunk(2, scrambled, &zlib(bytes), bytes.len()),
        Storage::SmallChunks => chunk(2, false, &zlib(bytes), bytes.len()),
    }
}

/// A chunk with a right checksum around any payload.
pub(crate) fn chunk(method: u8, scrambled: bool, payload: &[u8], size: usize) -> Vec<u8> {
    let mut payload = payload.to_vec();
    if scrambled {
        for (index, byte) in payload.iter_mut().enumerate() {
            *byte = (*byte ^ index as u8).wrapping_add(index as u8);
        }
    }
    let sum = payload.iter().map(|&byte| usize::from(byte)).sum();
    [
        b"SQSH\x02".to_vec(),
        vec![method, scrambled.into()],
        words(&[payload.len(), size, sum]),
        payload,
    ]
    .concat()
}

/// An archive of one member, `a`, that is stored as `chunk` and said to unpack to `size` bytes.
pub(crate) fn around_chunk(chunk: &[u8], size: usize) -> Vec<u8> {
    let header = words(&[0x2_0000, 35, 44, 32, 3, 79, 0]);
    let records = words(&[0, 0, 0, 20, 1, 1, 79, size, chunk.len(), 0, 0]);
    [b"HAPI", header.as_slice(), b"\0a\0", &records, chunk].concat()
}

fn zlib(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = flate2::write::ZlibEncoder::new(Vec::new(), flate2::Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

fn lz77(bytes: &[u8]) -> Vec<u8> {
    let mut packed = Vec::new();
    for group in lz77_tokens(bytes).chunks(8) {
        let mut flags = 0;
        for (bit, token) in group.iter().enumerate() {
            flags |= u8::from(token.len() == 2) << bit;
        }
        packed.push(flags);
        packed.extend(group.concat());
    }
    packed
}

/// Matches each position against the last one that began with the same two bytes. A token of one
/// byte is a literal, and one of two bytes is a reference.
fn lz77_tokens(bytes: &[u8]) -> Vec<Vec<u8>> {
    let mut last_seen = BTreeMap::new();
    let mut tokens = Vec::new();
    let mut position = 0;
    while position < bytes.len() {
        let pair = bytes.get(position..position + 2);
        let earlier = pair.and_then(|pair| last_seen.insert(pair, position));
        // Position 0 of the ring would end the data.
        let usable = earlier.filter(|from| position - from < 4000 && (from + 1) % 4096 != 0);
        let Some(from) = usable else {
            tokens.push(vec![bytes[position]]);
            position += 1;
            continue;
        };
        let pairs = bytes[position..].iter().zip(&bytes[from..]);
        let length = pairs.take(17).take_while(|(a, b)| a == b).count();
        let reference = (((from + 1) % 4096) << 4) | (length - 2);
        tokens.push((reference as u16).to_le_bytes().to_vec());
        position += length;
    }
    tokens.push(vec![0, 0]);
    tokens
}
