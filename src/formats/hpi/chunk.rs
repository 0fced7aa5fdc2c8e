//! An SQSH chunk: a header, then zlib or LZ77 data, which may be scrambled.

use std::io::Read;

use super::{Error, words};

pub const MAGIC: &[u8; 4] = b"SQSH";
const HEADER_BYTES: usize = 19;
const RING_BYTES: usize = 4096;

struct Header {
    method: u8,
    is_scrambled: bool,
    payload_size: u32,
    unpacked_size: u32,
    checksum: u32,
}

fn header(chunk: &[u8]) -> Result<Header, Error> {
    match words(chunk, 7) {
        Some([payload_size, unpacked_size, checksum]) if chunk.starts_with(MAGIC) => Ok(Header {
            method: chunk[5],
            is_scrambled: chunk[6] != 0,
            payload_size,
            unpacked_size,
            checksum,
        }),
        _ => Err(Error::Corrupt(
            "packed data does not start with a whole `SQSH` header",
        )),
    }
}

/// What [`unpack`] would allocate, for the caller to check first.
pub fn unpacked_size(chunk: &[u8]) -> Result<u32, Error> {
    Ok(header(chunk)?.unpacked_size)
}

pub fn unpack(chunk: &[u8]) -> Result<Vec<u8>, Error> {
    let header = header(chunk)?;
    let payload = chunk[HEADER_BYTES..]
        .get(..header.payload_size as usize)
        .ok_or(Error::Cut("some packed data"))?;
    if payload
        .iter()
        .fold(0_u32, |sum, &byte| sum.wrapping_add(byte.into()))
        != header.checksum
    {
        return Err(Error::Corrupt("packed data does not match its checksum"));
    }
    let mut payload = payload.to_vec();
    if header.is_scrambled {
        for (index, byte) in payload.iter_mut().enumerate() {
            *byte = byte.wrapping_sub(index as u8) ^ index as u8;
        }
    }
    let size = header.unpacked_size as usize;
    let unpacked = match header.method {
        1 => lz77(&payload, size),
        2 => zlib(&payload, size),
        _ => {
            return Err(Error::Corrupt(
                "packed data names an unknown method; expected 1 (LZ77) or 2 (zlib)",
            ));
        }
    };
    unpacked
        .filter(|bytes| bytes.len() == size)
        .ok_or(Error::Corrupt(
            "packed data does not unpack to its stated size",
        ))
}

/// Stops just past `size`, whatever the data would go on to make.
fn zlib(payload: &[u8], size: usize) -> Option<Vec<u8>> {
    let mut out = Vec::with_capacity(size + 1);
    flate2::bufread::ZlibDecoder::new(payload)
        .take(size as u64 + 1)
        .read_to_end(&mut out)
        .ok()?;
    Some(out)
}

fn lz77(payload: &[u8], size: usize) -> Option<Vec<u8>> {
    let mut input = payload.iter().copied();
    let mut out = Vec::with_capacity(size);
    let mut ring = [0_u8; RING_BYTES];
    // The ring's write position is one ahead of the output's length.
    let mut push = |out: &mut Vec<u8>, source: Source| {
        let byte = match source {
            Source::Literal(byte) => byte,
            Source::Ring(position) => ring[position % RING_BYTES],
        };
        out.push(byte);
        ring[out.len() % RING_BYTES] = byte;
    };
    while out.len() <= size {
        let flags = input.next()?;
        for bit in 0..8 {
            if flags >> bit & 1 == 0 {
                push(&mut out, Source::Literal(input.next()?));
                continue;
            }
            let reference = usize::from(u16::from_le_bytes([input.next()?, input.next()?]));
            let (start, length) = (reference >> 4, (reference & 0xf) + 2);
            if start == 0 {
                return Some(out);
            }
            (start..start + length).for_each(|position| push(&mut out, Source::Ring(position)));
        }
    }
    None
}

enum Source {
    Literal(u8),
    Ring(usize),
}
