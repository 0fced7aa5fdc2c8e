//! Writes HPI version 2 archives, in every form that the reader accepts.

use std::collections::BTreeMap;
use std::io::Write;

#[derive(Debug, Clone, Copy)]
pub enum Storage {
    Raw,
    Zlib { scrambled: bool },
    Lz77 { scrambled: bool },
}

pub const STORAGES: [Storage; 5] = [
    Storage::Raw,
    Storage::Zlib { scrambled: false },
    Storage::Zlib { scrambled: true },
    Storage::Lz77 { scrambled: false },
    Storage::Lz77 { scrambled: true },
];

/// A member: its path, its date and its bytes.
pub type File<'a> = (&'a str, u32, &'a [u8]);

/// The members' data, then the names, then the directory, all stored in the same way.
pub fn archive(files: &[File<'_>], storage: Storage) -> Vec<u8> {
    let mut writer = Writer {
        storage,
        out: vec![0; 32],
        records: vec![0; 20],
        names: vec![0],
    };
    writer.folder(0, 0, files);
    let Writer {
        mut out,
        records,
        names,
        ..
    } = writer;
    let (names, records) = (pack(&names, storage), pack(&records, storage));
    let header = [
        0x2_0000,
        out.len() + names.len(),
        records.len(),
        out.len(),
        names.len(),
        32,
        0,
    ];
    out[..32].copy_from_slice(&[b"HAPI".to_vec(), words(&header)].concat());
    [out, names, records].concat()
}

pub fn words(values: &[usize]) -> Vec<u8> {
    values
        .iter()
        .flat_map(|&value| u32::try_from(value).unwrap().to_le_bytes())
        .collect()
}

struct Writer {
    storage: Storage,
    out: Vec<u8>,
    records: Vec<u8>,
    names: Vec<u8>,
}

impl Writer {
    fn folder(&mut self, at: usize, name: usize, members: &[File<'_>]) {
        let mut folders: BTreeMap<&str, Vec<File<'_>>> = BTreeMap::new();
        let files_at = self.records.len();
        for &(path, date, bytes) in members {
            if let Some((folder, rest)) = path.split_once('/') {
                folders.entry(folder).or_default().push((rest, date, bytes));
                continue;
            }
            let stored = pack(bytes, self.storage);
            let stored_size = if matches!(self.storage, Storage::Raw) {
                0
            } else {
                stored.len()
            };
            let record = words(&[
                self.name(path),
                self.out.len(),
                bytes.len(),
                stored_size,
                date as usize,
                0,
            ]);
            self.records.extend(record);
            self.out.extend(stored);
        }
        let folders_at = self.records.len();
        let record = words(&[
            name,
            folders_at,
            folders.len(),
            files_at,
            (folders_at - files_at) / 24,
        ]);
        self.records[at..at + 20].copy_from_slice(&record);
        self.records.resize(folders_at + 20 * folders.len(), 0);
        for (index, (name, members)) in folders.iter().enumerate() {
            let name = self.name(name);
            self.folder(folders_at + 20 * index, name, members);
        }
    }

    fn name(&mut self, name: &str) -> usize {
        let at = self.names.len();
        self.names.extend(name.bytes().chain([0]));
        at
    }
}

fn pack(bytes: &[u8], storage: Storage) -> Vec<u8> {
    match storage {
        Storage::Raw => bytes.to_vec(),
        Storage::Lz77 { scrambled } => chunk(1, scrambled, &lz77(bytes), bytes.len()),
        Storage::Zlib { scrambled } => {
            let mut encoder =
                flate2::write::ZlibEncoder::new(Vec::new(), flate2::Compression::fast());
            encoder.write_all(bytes).unwrap();
            chunk(2, scrambled, &encoder.finish().unwrap(), bytes.len())
        }
    }
}

/// A chunk with a right checksum around any payload.
pub fn chunk(method: u8, scrambled: bool, payload: &[u8], size: usize) -> Vec<u8> {
    let scramble = |(index, &byte): (usize, &u8)| (byte ^ index as u8).wrapping_add(index as u8);
    let payload: Vec<u8> = if scrambled {
        payload.iter().enumerate().map(scramble).collect()
    } else {
        payload.into()
    };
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
pub fn around_chunk(chunk: &[u8], size: usize) -> Vec<u8> {
    let header = words(&[0x2_0000, 35, 44, 32, 3, 79, 0]);
    let records = words(&[0, 0, 0, 20, 1, 1, 79, size, chunk.len(), 0, 0]);
    [b"HAPI", header.as_slice(), b"\0a\0", &records, chunk].concat()
}

/// Matches each position against the last place that began with the same two bytes.
fn lz77(bytes: &[u8]) -> Vec<u8> {
    let mut last_seen = BTreeMap::new();
    let mut tokens: Vec<Vec<u8>> = Vec::new();
    let mut at = 0;
    while at < bytes.len() {
        let earlier = bytes
            .get(at..at + 2)
            .and_then(|pair| last_seen.insert(pair, at));
        if let Some(from) = earlier.filter(|from| at - from < 4000 && (from + 1) % 4096 != 0) {
            let length = bytes[at..]
                .iter()
                .zip(&bytes[from..])
                .take(17)
                .take_while(|(a, b)| a == b)
                .count();
            tokens.push(words(&[((from + 1) % 4096) << 4 | (length - 2)])[..2].to_vec());
            at += length;
        } else {
            tokens.push(vec![bytes[at]]);
            at += 1;
        }
    }
    tokens.push(vec![0, 0]);
    let flags = |group: &[Vec<u8>]| {
        group
            .iter()
            .rfold(0, |flags, token| flags << 1 | u8::from(token.len() == 2))
    };
    tokens
        .chunks(8)
        .flat_map(|group| [vec![flags(group)], group.concat()].concat())
        .collect()
}
