//! An SQSH chunk: a header, then a payload that may be packed and may be scrambled.

use std::io::Read;

use super::{Error, lz77, words};

pub(super) const MAGIC: &[u8; 4] = b"SQSH";
const HEADER_BYTES: usize = 19;
const STORED: u8 = 0;
const LZ77: u8 = 1;
const ZLIB: u8 = 2;

struct Header {
    method: u8,
    is_scrambled: bool,
    payload_size: usize,
    unpacked_size: u32,
    checksum: u32,
}

impl Header {
    fn read(chunk: &[u8]) -> Result<Self, Error> {
        match words(chunk, 7) {
            Some([payload_size, unpacked_size, checksum]) if chunk.starts_with(MAGIC) => Ok(Self {
                method: chunk[5],
                is_scrambled: chunk[6] != 0,
                payload_size: payload_size as usize,
                unpacked_size,
                checksum,
            }),
            _ => Err(Error::Corrupt(
                "packed data does not start with a whole `SQSH` header",
            )),
        }
    }
}

/// The size that the first chunk claims, for the caller to check before it is allocated.
pub(super) fn unpacked_size(chunks: &[u8]) -> Result<u32, Error> {
    Ok(Header::read(chunks)?.unpacked_size)
}

/// Unpacks one chunk after another, until they have given exactly `size` bytes.
pub(super) fn unpack(mut chunks: &[u8], size: u32) -> Result<Vec<u8>, Error> {
    const SIZES_DISAGREE: &str = "the directory and the packed data disagree on a file's size";
    let size = size as usize;
    let mut unpacked = Vec::new();
    loop {
        let header = Header::read(chunks)?;
        if header.unpacked_size as usize > size - unpacked.len() {
            return Err(Error::Corrupt(SIZES_DISAGREE));
        }
        let (payload, rest) = chunks[HEADER_BYTES..]
            .split_at_checked(header.payload_size)
            .ok_or(Error::Cut("some packed data"))?;
        unpacked.extend(unpack_payload(&header, payload)?);
        if unpacked.len() == size {
            return Ok(unpacked);
        }
        if rest.is_empty() {
            return Err(Error::Corrupt(SIZES_DISAGREE));
        }
        chunks = rest;
    }
}

fn unpack_payload(header: &Header, payload: &[u8]) -> Result<Vec<u8>, Error> {
    if checksum(payload) != header.checksum {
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
        STORED => Some(payload),
        LZ77 => Some(lz77::unpack(&payload, size)),
        ZLIB => unpack_zlib(&payload, size),
        _ => {
            return Err(Error::Corrupt(
                "packed data names an unknown method; expected 0 (stored), 1 (LZ77) or 2 (zlib)",
            ));
        }
    };
    match unpacked {
        Some(bytes) if bytes.len() == size => Ok(bytes),
        _ => Err(Error::Corrupt(
            "packed data does not unpack to its stated size",
        )),
    }
}

fn checksum(payload: &[u8]) -> u32 {
    let mut sum: u32 = 0;
    for &byte in payload {
        sum = sum.wrapping_add(byte.into());
    }
    sum
}

/// Stops one byte past `size`, so that a payload which lies about its size cannot fill the memory.
fn unpack_zlib(payload: &[u8], size: usize) -> Option<Vec<u8>> {
    let mut unpacked = Vec::with_capacity(size + 1);
    flate2::bufread::ZlibDecoder::new(payload)
        .take(size as u64 + 1)
        .read_to_end(&mut unpacked)
        .ok()?;
    Some(unpacked)
}
