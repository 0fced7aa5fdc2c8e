//! Any bytes, as an archive or as packed data, give an error or members of their stated sizes.
//!
//! A fuzzer seldom guesses a header or a checksum. So the first byte may choose a valid wrapping
//! for the others, which lets them reach the decoders.
#![no_main]

#[allow(dead_code)]
#[path = "../../src/formats/hpi/mod.rs"]
mod hpi;
#[allow(dead_code)]
#[path = "../../tests/cli/hpi_writer.rs"]
mod writer;

const MAX_MEMBER_BYTES: u32 = 1 << 20;

/// The members that can be read.
fn read_all(bytes: &[u8]) -> Vec<Vec<u8>> {
    let mut archive = std::io::Cursor::new(bytes);
    let mut contents = Vec::new();
    for member in hpi::list(&mut archive, |_| true).unwrap_or_default() {
        if let Ok(content) = hpi::read(&mut archive, &member, MAX_MEMBER_BYTES) {
            assert_eq!(content.len(), member.size as usize);
            contents.push(content);
        }
    }
    contents
}

fn read_as_payload(method: u8, size: u16, payload: &[u8]) {
    let chunk = writer::chunk(method % 3, method >= 3, payload, size.into());
    read_all(&writer::around_chunk(&chunk, size.into()));
}

fn read_as_version1_directory(directory: &[u8]) {
    let end = 20 + directory.len() / 2;
    let header = writer::words(&[0x1_0000, end, 0, 20]);
    read_all(&[b"HAPI", header.as_slice(), directory].concat());
}

fn read_back(form: u8, key: u8, content: &[u8]) {
    let storage = writer::STORAGES[usize::from(form) % writer::STORAGES.len()];
    let files = [("a/b", 0, content)];
    assert_eq!(read_all(&writer::archive(&files, storage)), [content]);
    let version1 = writer::version1_archive(&files, storage, key);
    assert_eq!(read_all(&version1), [content]);
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    match *bytes {
        [method @ 0..6, low, high, ref payload @ ..] => {
            read_as_payload(method, u16::from_le_bytes([low, high]), payload);
        }
        [6, ref directory @ ..] => read_as_version1_directory(directory),
        [form @ 8..16, key, ref content @ ..] => read_back(form, key, content),
        _ => {
            read_all(bytes);
        }
    }
});
