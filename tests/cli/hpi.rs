//! The HPI reader by itself.

#[path = "../../src/formats/hpi/mod.rs"]
mod reader;

use std::collections::BTreeMap;
use std::io::{self, Cursor, Read, Seek};

use proptest::collection::{btree_map, vec};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use sha2::{Digest, Sha256};

use crate::hpi_writer::{STORAGES, Storage, archive, around_chunk, chunk, words};
use crate::support::{seeded, shared};

const LIMIT: u32 = 1 << 20;

/// By path, each member's date and bytes.
type Members = BTreeMap<String, (u32, Vec<u8>)>;

fn unpack(bytes: &[u8]) -> Result<Members, reader::Error> {
    let mut archive = Cursor::new(bytes);
    let members = reader::list(&mut archive, |_| true)?;
    members
        .iter()
        .map(|member| {
            Ok((
                member.path.clone(),
                (member.date, reader::read(&mut archive, member, LIMIT)?),
            ))
        })
        .collect()
}

fn pack(members: &Members, storage: Storage) -> Vec<u8> {
    let files: Vec<_> = members
        .iter()
        .map(|(path, (date, bytes))| (path.as_str(), *date, bytes.as_slice()))
        .collect();
    archive(&files, storage)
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
    fn a_cut_archive_is_an_error(members in members(), storage in select(&STORAGES[..]), cut in any::<Index>()) {
        let bytes = pack(&members, storage);
        prop_assert!(unpack(&bytes[..cut.index(bytes.len())]).is_err());
    }

    #[test]
    fn a_changed_byte_in_a_packed_archive_is_an_error_or_harmless(
        members in members(), storage in select(&STORAGES[1..]), at in any::<Index>(), change in 1..=255_u8,
    ) {
        let mut bytes = pack(&members, storage);
        *at.get_mut(&mut bytes) ^= change;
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
    let with_records = |records: &[usize]| {
        [
            b"HAPI".to_vec(),
            words(&[0x2_0000, 35, 4 * records.len(), 32, 3, 0, 0]),
            b"\0a\0".to_vec(),
            words(records),
        ]
        .concat()
    };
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
        let message = unpack(&bytes).unwrap_err().to_string();
        assert!(
            message.contains(expected),
            "expected `{expected}` in `{message}`"
        );
    }
}

struct Counting(Cursor<Vec<u8>>, usize);

impl Read for Counting {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(buffer).inspect(|length| self.1 += length)
    }
}

impl Seek for Counting {
    fn seek(&mut self, to: io::SeekFrom) -> io::Result<u64> {
        self.0.seek(to)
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
    let mut archive = Counting(Cursor::new(bytes), 0);
    let members = reader::list(&mut archive, |name| name.ends_with(b".fbi")).unwrap();
    assert_eq!(
        reader::read(&mut archive, &members[0], LIMIT).unwrap(),
        b"abc"
    );
    assert!(archive.1 < 1000, "read {} bytes", archive.1);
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
