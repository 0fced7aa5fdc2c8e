//! The LZ77 packing of HPI archives.
//!
//! The data comes in groups: a byte of eight flags, lowest first, and then a token for each flag.
//! For a 0 the token is a byte of output. For a 1 it is two bytes that say "repeat this many bytes
//! from this position of the ring". The ring holds the last 4,096 bytes of output. A reference to
//! position 0 ends the data.

const RING_BYTES: usize = 4096;
const SHORTEST_REPEAT: usize = 2;

struct Output {
    bytes: Vec<u8>,
    ring: [u8; RING_BYTES],
}

impl Output {
    fn push(&mut self, byte: u8) {
        self.bytes.push(byte);
        // The first byte goes to position 1, because position 0 marks the end.
        self.ring[self.bytes.len() % RING_BYTES] = byte;
    }

    /// Copies byte by byte, because a repeat may overlap its own output.
    fn repeat(&mut self, start: usize, length: usize) {
        for position in start..start + length {
            self.push(self.ring[position % RING_BYTES]);
        }
    }
}

/// Stops where the data ends, or soon after `size` bytes. The caller checks the length.
pub(super) fn unpack(payload: &[u8], size: usize) -> Vec<u8> {
    let mut input = payload.iter().copied();
    let mut output = Output {
        bytes: Vec::with_capacity(size),
        ring: [0; RING_BYTES],
    };
    while output.bytes.len() <= size {
        if unpack_group(&mut input, &mut output).is_none() {
            break;
        }
    }
    output.bytes
}

/// Returns `None` at the end of the data.
fn unpack_group(input: &mut impl Iterator<Item = u8>, output: &mut Output) -> Option<()> {
    let flags = input.next()?;
    for bit in 0..8 {
        if (flags >> bit) & 1 == 0 {
            output.push(input.next()?);
            continue;
        }
        let reference = usize::from(u16::from_le_bytes([input.next()?, input.next()?]));
        let start = reference >> 4;
        if start == 0 {
            return None;
        }
        output.repeat(start, (reference & 0xf) + SHORTEST_REPEAT);
    }
    Some(())
}
