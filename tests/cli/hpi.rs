//! The HPI reader by itself.

#[allow(dead_code)]
#[path = "../../src/formats/hpi/mod.rs"]
mod reader;

use std::collections::BTreeMap;
use std::io::{self, Cursor, Read, Seek};

use proptest::collection::{btree_map, vec};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use sha2::{Digest, Sha256};

use crate::hpi_writer::{
    File, STORAGES, Storage, archive, around_chunk, chunk, version1_archive, words,
};
use crate::support::{seeded, shared};

const LIMIT: u32 = 1 << 20;

/// By path, each member's date and bytes.
type Members = BTreeMap<String, (u32, Vec<u8>)>;

fn unpack(bytes: &[u8]) -> Result<Members, reader::Error> {
    let mut archive = Cursor::new(bytes);
    let mut members = Members::new();
    for member in reader::list(&mut archive, |_| true)? {
        let bytes = reader::read(&mut archive, &member, LIMIT)?;
        members.insert(member.path, (member.date, bytes));
    }
    Ok(members)
}

fn files(members: &Members) -> Vec<File<'_>> {
    members
        .iter()
        .map(|(path, (date, bytes))| (path.as_str(), *date, bytes.as_slice()))
        .collect()
}

fn pack(members: &Members, storage: Storage) -> Vec<u8> {
    archive(&files(members), storage)
}

#[track_caller]
fn assert_refused(bytes: &[u8], expected: &str) {
    let message = unpack(bytes).unwrap_err().to_string();
    assert!(
        message.contains(expected),
        "expected `{expected}` in `{message}`"
    );
}

/// A version 2 archive with these numbers as its directory, and with `a` as its only name.
fn with_records(records: &[usize]) -> Vec<u8> {
    let header = words(&[0x2_0000, 35, 4 * records.len(), 32, 3, 0, 0]);
    [b"HAPI", header.as_slice(), b"\0a\0", &words(records)].concat()
}

fn members() -> impl Strategy<Value = Members> {
    // Few distinct bytes make many back-references, and the long ones wrap the ring.
    let bytes = prop_oneof![4 => vec(any::<u8>(), 0..40), 1 => vec(0..3_u8, 0..9000)];
    btree_map("([ab]/){0,3}[a-z]{1,4}\\.fbi", (any::<u32>(), bytes), 1..5)
}

proptest! {
    #![proptest_config(seeded(128))]

    #[test]
    fn every_storage_form_reads_back(members in members(), storage in select(&STORAGES[..])) {
        prop_assert_eq!(unpack(&pack(&members, storage)).unwrap(), members);
    }

    #[test]
    fn every_form_of_version_1_reads_back(
        mut members in members(),
        storage in select(&STORAGES[..]),
        key in select(&[0_u8, 1, 0x7d, 0xbf, 255][..]),
    ) {
        for (date, _) in members.values_mut() {
            *date = 0;
        }
        let bytes = version1_archive(&files(&members), storage, key);
        prop_assert_eq!(unpack(&bytes).unwrap(), members);
    }

    #[test]
    fn a_cut_archive_is_an_error(
        members in members(),
        storage in select(&STORAGES[..]),
        cut in any::<Index>(),
    ) {
        for bytes in [pack(&members, storage), version1_archive(&files(&members), storage, 7)] {
            prop_assert!(unpack(&bytes[..cut.index(bytes.len())]).is_err());
        }
    }

    #[test]
    fn a_changed_byte_in_a_packed_archive_is_an_error_or_harmless(
        members in members(),
        storage in select(&STORAGES[1..5]),
        position in any::<Index>(),
        change in 1..=255_u8,
    ) {
        let mut bytes = pack(&members, storage);
        *position.get_mut(&mut bytes) ^= change;
        if let Ok(read) = unpack(&bytes) {
            prop_assert_eq!(read, members);
        }
    }
}

#[test]
fn lz77_copies_from_a_ring_that_starts_at_1_even_over_its_own_output() {
    // Two literals, then 7 bytes from position 1, a literal, and the end.
    let payload = [0b1_0100, b'a', b'b', 0x15, 0x00, b'!', 0, 0];
    assert_eq!(
        unpack(&around_chunk(&chunk(1, false, &payload, 10), 10)).unwrap()["a"].1,
        b"ababababa!"
    );
}

#[test]
fn raw_names_may_overstate_their_size_and_text_may_trail() {
    let mut bytes = archive(&[("units/a.fbi", 7, b"abc")], Storage::Raw);
    bytes[20..24].copy_from_slice(&words(&[0xffff_ffff]));
    bytes.extend(b"Made with some tool");
    assert_eq!(unpack(&bytes).unwrap()["units/a.fbi"], (7, b"abc".to_vec()));
}

#[test]
fn each_corruption_is_named() {
    let honest_bomb = archive(
        &[("a", 0, &vec![0; 2 << 20])],
        Storage::Zlib { scrambled: false },
    );
    let bomb = around_chunk(&chunk(2, false, &honest_bomb[32 + 19..], 10), 10);
    let mut unmarked_names = archive(&[], Storage::Zlib { scrambled: false });
    unmarked_names[32] = b'X';
    let cases = [
        (with_records(&[0, 0, 1, 0, 0]), "has a cycle"),
        (
            with_records(&[0, 20, 1, 0, 0, 1, 20, 1, 0, 0]),
            "has a cycle",
        ),
        (
            with_records(&[0, 20, 0xffff_ffff, 0, 0]),
            "outside the directory",
        ),
        (
            with_records(&[0, 0, 0, 20, 1, 9, 0, 0, 0, 0, 0]),
            "a name runs past",
        ),
        (
            with_records(&[0, 0, 0, 20, 1, 1, 0xffff_ffff, 2, 0, 0, 0]),
            "ends before the end of a file",
        ),
        (
            archive(&[(&"a/".repeat(300), 0, b"")], Storage::Raw),
            "nests too deep",
        ),
        (
            archive(&[("a\u{2}", 0, b"")], Storage::Raw),
            "a name is not text",
        ),
        (unmarked_names, "does not start with the root's empty name"),
        (around_chunk(&chunk(3, false, b"", 0), 0), "unknown method"),
        (
            around_chunk(&chunk(1, false, b"\x01\0\0", 0), 5),
            "disagree on a file's size",
        ),
        (bomb, "does not unpack to its stated size"),
        (honest_bomb, "too large; expected at most 1 MiB"),
        (b"HAPI\0\0\x03\0".to_vec(), "unknown HPI version 0x00030000"),
    ];
    for (bytes, expected) in cases {
        assert_refused(&bytes, expected);
    }
}

#[test]
fn a_version_1_member_may_span_several_chunks() {
    let long: Vec<u8> = (0..150_000_u32).map(|n| (n % 251) as u8).collect();
    for storage in [Storage::Lz77 { scrambled: true }, Storage::SmallChunks] {
        let bytes = version1_archive(&[("a/long", 0, &long)], storage, 0x7d);
        assert_eq!(unpack(&bytes).unwrap()["a/long"].1, long);
    }
}

#[test]
fn each_corruption_of_version_1_is_named() {
    let mut cycle = [
        b"HAPI".to_vec(),
        words(&[0x1_0000, 39, 0, 20, 1, 28, 37, 20]),
    ]
    .concat();
    cycle.extend(b"\x01a\0");
    assert_refused(&cycle, "has a cycle");

    let huge_directory = [b"HAPI".to_vec(), words(&[0x1_0000, 9 << 20, 0, 20])].concat();
    assert_refused(&huge_directory, "the directory is too large");

    let storage = Storage::Zlib { scrambled: false };
    let bomb = version1_archive(&[("a", 0, &vec![0; 2 << 20])], storage, 0);
    assert_refused(&bomb, "too large; expected at most 1 MiB");

    let whole = version1_archive(&[("a", 0, b"abc"), ("art", 0, b"abc")], storage, 9);
    let mut cut = Cursor::new(&whole[..whole.len() - 1]);
    let error = reader::list(&mut cut, |path| path == "a").unwrap_err();
    assert!(error.to_string().contains("cut short"), "{error}");
}

/// An archive that counts the bytes read from it.
struct Counting {
    archive: Cursor<Vec<u8>>,
    bytes_read: usize,
}

impl Read for Counting {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.archive.read(buffer)?;
        self.bytes_read += length;
        Ok(length)
    }
}

impl Seek for Counting {
    fn seek(&mut self, to: io::SeekFrom) -> io::Result<u64> {
        self.archive.seek(to)
    }
}

#[test]
fn art_is_not_read() {
    let bytes = archive(
        &[
            ("anims/a.gaf", 0, &vec![1; 1 << 20]),
            ("units/a.fbi", 0, b"abc"),
        ],
        Storage::Raw,
    );
    let mut archive = Counting {
        archive: Cursor::new(bytes),
        bytes_read: 0,
    };
    let members = reader::list(&mut archive, |name| name.ends_with(".fbi")).unwrap();
    assert_eq!(
        reader::read(&mut archive, &members[0], LIMIT).unwrap(),
        b"abc"
    );
    assert!(archive.bytes_read < 1000, "read {}", archive.bytes_read);
}

#[test]
#[ignore = "needs ../shared"]
fn real_archive_members_match_their_digests() {
    let mut found = Vec::new();
    for entry in std::fs::read_dir(shared("real/kingdoms/archives"))
        .unwrap()
        .map(Result::unwrap)
    {
        for (path, (date, bytes)) in unpack(&std::fs::read(entry.path()).unwrap()).unwrap() {
            let digest: String = Sha256::digest(&bytes)
                .iter()
                .map(|byte| format!("{byte:02x}"))
                .collect();
            found.push(format!(
                "{}\t{path}\t{}\t{date}\t{digest}",
                entry.file_name().display(),
                bytes.len()
            ));
        }
    }
    let expected =
        std::fs::read_to_string(shared("expected/kingdoms-archive-members.tsv")).unwrap();
    let mut expected: Vec<&str> = expected.lines().skip(1).collect();
    found.sort();
    expected.sort_unstable();
    assert_eq!(found, expected);
}

#[test]
#[ignore = "needs ../shared"]
fn real_version_1_archives_unpack() {
    let models = std::fs::read(shared("real/total-annihilation/ta3d.hpi")).unwrap();
    assert_eq!(unpack(&models).unwrap().len(), 6);

    let units = std::fs::read(shared("real/kingdoms/classic-ta/units.ccx")).unwrap();
    let units = unpack(&units).unwrap();
    let mut paths = units.keys();
    let path = paths
        .find(|path| path.to_lowercase().ends_with("armpw.fbi"))
        .unwrap();
    let loose = std::fs::read(shared("real/kingdoms/classic-ta/ARMPW.FBI")).unwrap();
    assert_eq!(units[path].1, loose);
}
