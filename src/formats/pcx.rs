//! PCX pictures, which Total Annihilation uses and browsers cannot show, turned into PNG.

use std::io::Write;

use flate2::write::ZlibEncoder;
use flate2::{Compression, Crc};

const HEADER_BYTES: usize = 128;
/// A file of 256 colours ends with this byte, and then three bytes for each colour.
const PALETTE_MARK: u8 = 12;
const PALETTE_BYTES: usize = 3 * 256;
/// The game's pictures are 96 pixels wide, and its full screens 640.
const MAX_SIDE: usize = 2048;
/// A byte with both top bits set is the length of a run of the byte after it.
const RUN_MARK: u8 = 0b1100_0000;
const CUT: &str = "this picture is cut short";

/// Converts a picture of 256 colours, or of 24 bits. The error is a whole message.
pub(crate) fn to_png(pcx: &[u8]) -> Result<Vec<u8>, &'static str> {
    let header = Header::read(pcx)?;
    let mut data = &pcx[HEADER_BYTES..];
    let mut palette = None;
    if header.planes == 1 {
        let start = data.len().checked_sub(1 + PALETTE_BYTES).ok_or(CUT)?;
        if data[start] != PALETTE_MARK {
            return Err("this picture is cut short, or has no palette at its end");
        }
        palette = Some(&data[start + 1..]);
        data = &data[..start];
    }
    let row_bytes = header.planes * header.plane_bytes;
    let pixels = if header.has_runs {
        expand_runs(data, row_bytes * header.height)?
    } else {
        data.get(..row_bytes * header.height).ok_or(CUT)?.to_vec()
    };

    // A PCX row holds all its red, then all its green and blue. A PNG row holds whole pixels.
    let mut rows = Vec::new();
    for row in pixels.chunks_exact(row_bytes) {
        const NO_FILTER: u8 = 0;
        rows.push(NO_FILTER);
        for x in 0..header.width {
            for plane in row.chunks_exact(header.plane_bytes) {
                rows.push(plane[x]);
            }
        }
    }
    Ok(png(&header, palette, &rows))
}

struct Header {
    has_runs: bool,
    width: usize,
    height: usize,
    /// 1 for a picture with a palette, and 3 for red, green and blue.
    planes: usize,
    /// The length of one plane of one row, which may have padding after its pixels.
    plane_bytes: usize,
}

impl Header {
    fn read(pcx: &[u8]) -> Result<Self, &'static str> {
        if pcx.len() < HEADER_BYTES || pcx[0] != 10 {
            return Err("this is no PCX picture");
        }
        let bits_per_plane = pcx[3];
        let header = Self {
            has_runs: pcx[2] != 0,
            width: (number(pcx, 8) + 1).saturating_sub(number(pcx, 4)),
            height: (number(pcx, 10) + 1).saturating_sub(number(pcx, 6)),
            planes: pcx[65].into(),
            plane_bytes: number(pcx, 66),
        };
        if bits_per_plane != 8 || !matches!(header.planes, 1 | 3) {
            return Err("this kind of PCX is not read; expected 256 colours or 24 bits");
        }
        if header.width.max(header.height).max(header.plane_bytes) > MAX_SIDE {
            return Err("this picture is too large; expected at most 2048 pixels a side");
        }
        if header.width == 0 || header.height == 0 || header.plane_bytes < header.width {
            return Err("this picture's header gives an impossible size");
        }
        Ok(header)
    }
}

fn number(pcx: &[u8], offset: usize) -> usize {
    u16::from_le_bytes([pcx[offset], pcx[offset + 1]]).into()
}

fn expand_runs(data: &[u8], size: usize) -> Result<Vec<u8>, &'static str> {
    let mut input = data.iter().copied();
    let mut pixels = Vec::new();
    while pixels.len() < size {
        let byte = input.next().ok_or(CUT)?;
        if byte >= RUN_MARK {
            let length = usize::from(byte - RUN_MARK);
            pixels.resize(pixels.len() + length, input.next().ok_or(CUT)?);
        } else {
            pixels.push(byte);
        }
    }
    pixels.truncate(size);
    Ok(pixels)
}

fn png(header: &Header, palette: Option<&[u8]>, rows: &[u8]) -> Vec<u8> {
    const INDEXED: u8 = 3;
    const TRUE_COLOUR: u8 = 2;
    let colour_type = match palette {
        Some(_) => INDEXED,
        None => TRUE_COLOUR,
    };
    let mut description = Vec::new();
    description.extend((header.width as u32).to_be_bytes());
    description.extend((header.height as u32).to_be_bytes());
    // Eight bits a sample, and then the standard compression and filters, with no interlacing.
    description.extend([8, colour_type, 0, 0, 0]);

    let mut encoder = ZlibEncoder::new(Vec::new(), Compression::default());
    let packed = encoder
        .write_all(rows)
        .and_then(|()| encoder.finish())
        .expect("writing to memory cannot fail");

    let mut png = b"\x89PNG\r\n\x1a\n".to_vec();
    push_chunk(&mut png, b"IHDR", &description);
    if let Some(palette) = palette {
        push_chunk(&mut png, b"PLTE", palette);
    }
    push_chunk(&mut png, b"IDAT", &packed);
    push_chunk(&mut png, b"IEND", &[]);
    png
}

fn push_chunk(png: &mut Vec<u8>, kind: &[u8; 4], data: &[u8]) {
    let mut checksum = Crc::new();
    checksum.update(kind);
    checksum.update(data);
    png.extend((data.len() as u32).to_be_bytes());
    png.extend(kind);
    png.extend(data);
    png.extend(checksum.sum().to_be_bytes());
}

#[cfg(test)]
mod tests {
    use std::io::Read;

    use super::*;

    /// A picture of 3 by 2 pixels, whose rows are padded to 4 bytes a plane.
    fn pcx(planes: u8, data: &[u8]) -> Vec<u8> {
        let mut bytes = vec![0; HEADER_BYTES];
        bytes[..12].copy_from_slice(&[10, 5, 1, 8, 0, 0, 0, 0, 2, 0, 1, 0]);
        bytes[65] = planes;
        bytes[66] = 4;
        bytes.extend(data);
        if planes == 1 {
            bytes.push(PALETTE_MARK);
            bytes.extend([7; PALETTE_BYTES]);
        }
        bytes
    }

    /// The rows of a PNG, each after its filter byte.
    fn rows(png: &[u8]) -> Vec<u8> {
        let start = memchr::memmem::find(png, b"IDAT").unwrap() + 4;
        let mut rows = Vec::new();
        let mut decoder = flate2::read::ZlibDecoder::new(&png[start..]);
        decoder.read_to_end(&mut rows).unwrap();
        rows
    }

    #[test]
    fn runs_are_expanded_and_padding_is_dropped() {
        let png = to_png(&pcx(1, &[1, 0xc1, 200, 0xc4, 9, 5, 6])).unwrap();
        assert_eq!(rows(&png), [0, 1, 200, 9, 0, 9, 9, 5]);
        // This is the last chunk of every PNG, with its checksum.
        assert!(png.ends_with(b"IEND\xae\x42\x60\x82"));
    }

    #[test]
    fn planes_of_red_green_and_blue_become_pixels() {
        let row = [0xc4, 1, 0xc4, 2, 0xc4, 3];
        let png = to_png(&pcx(3, &[row, row].concat())).unwrap();
        assert_eq!(rows(&png)[..10], [0, 1, 2, 3, 1, 2, 3, 1, 2, 3]);
    }

    #[test]
    fn a_cut_picture_is_an_error() {
        let whole = pcx(1, &[0xc8, 1]);
        assert!(to_png(&whole).is_ok());
        for length in 0..whole.len() {
            assert!(to_png(&whole[..length]).is_err(), "{length}");
        }
    }
}
