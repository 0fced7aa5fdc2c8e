//! Any bytes, as an archive or as packed data, give an error or members of their stated sizes.
#![no_main]

#[allow(dead_code)]
#[path = "../../src/formats/hpi/mod.rs"]
mod hpi;
#[allow(dead_code)]
#[path = "../../tests/cli/hpi_writer.rs"]
mod writer;

fn read_all(bytes: &[u8]) -> Vec<Vec<u8>> {
    let mut archive = std::io::Cursor::new(bytes);
    let members = hpi::list(&mut archive, |_| true).unwrap_or_default();
    let read = |member: &hpi::Member| {
        let bytes = hpi::read(&mut archive, member, 1 << 20).ok()?;
        assert_eq!(bytes.len(), member.size as usize);
        Some(bytes)
    };
    members.iter().filter_map(read).collect()
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    match *bytes {
        // A fuzzer seldom guesses a checksum, so these reach the decoders inside a sound wrapping.
        [form @ 0..4, low, high, ref payload @ ..] => {
            let size = u16::from_le_bytes([low, high]).into();
            read_all(&writer::around_chunk(
                &writer::chunk(1 + form % 2, form > 1, payload, size),
                size,
            ));
        }
        [form @ 4..9, ref content @ ..] => {
            let archive = writer::archive(
                &[("a/b", 0, content)],
                writer::STORAGES[usize::from(form - 4)],
            );
            assert_eq!(read_all(&archive), [content]);
        }
        _ => drop(read_all(bytes)),
    }
});
