//! Bytes to text, in the encodings that games and Windows editors write.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use crate::problem::Problem;

/// The largest text file or workbook that is read.
pub(crate) const MAX_TEXT_BYTES: u64 = 32 << 20;

/// Decodes UTF-8, UTF-16 or Windows-1252, with every line ending as LF.
pub(crate) fn decode(file: &str, bytes: &[u8]) -> Result<String, Problem> {
    let (encoding, body) = detect(bytes);
    let (text, malformed) = encoding.decode_without_bom_handling(body);
    let text = with_line_feeds(text);
    let fault = if malformed {
        text.find(char::REPLACEMENT_CHARACTER)
            .map(|at| (at, format!("this is not valid {}", encoding.name())))
    } else {
        text.find('\0')
            .map(|at| (at, "expected text, found a NUL byte".to_owned()))
    };
    match fault {
        Some((at, message)) => Err(Problem::new(message)
            .at_offset(file, &text, at)
            .help("the file may be damaged or mix two encodings; save it again as UTF-8")),
        None => Ok(text),
    }
}

/// Decodes the start of a file, only to recognise it.
pub(crate) fn decode_lossy(bytes: &[u8]) -> String {
    let (encoding, body) = detect(bytes);
    with_line_feeds(encoding.decode_without_bom_handling(body).0)
}

/// The encoding, and the bytes after any byte order mark.
pub(super) fn detect(bytes: &[u8]) -> (&'static Encoding, &[u8]) {
    if let Some((encoding, mark)) = Encoding::for_bom(bytes) {
        return (encoding, &bytes[mark..]);
    }
    let encoding = match bytes {
        [1..=255, 0, 1..=255, 0, ..] => UTF_16LE,
        [0, 1..=255, 0, 1..=255, ..] => UTF_16BE,
        _ if is_utf8(bytes) => UTF_8,
        _ => WINDOWS_1252,
    };
    (encoding, bytes)
}

/// UTF-8 with a few bad bytes counts too. Read as Windows-1252, it would be garbled in silence.
fn is_utf8(bytes: &[u8]) -> bool {
    if std::str::from_utf8(bytes).is_ok() {
        return true;
    }
    let mut good = 0;
    let mut bad = 0;
    for chunk in bytes.utf8_chunks() {
        good += chunk.valid().chars().filter(|c| !c.is_ascii()).count();
        bad += usize::from(!chunk.invalid().is_empty());
    }
    good >= bad
}

fn with_line_feeds(text: Cow<'_, str>) -> String {
    // DOS editors end a file with Ctrl-Z.
    let text = text
        .trim_start_matches('\u{feff}')
        .trim_end_matches(['\u{1a}', '\0']);
    if text.contains('\r') {
        text.replace("\r\n", "\n").replace('\r', "\n")
    } else {
        text.to_owned()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_encoding_gives_the_same_text() {
        let text = "Bárbaro;12\r\nClérigo;8\r";
        let little: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let big: Vec<u8> = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
        let forms = [
            text.as_bytes().to_vec(),
            [b"\xef\xbb\xbf", text.as_bytes()].concat(),
            WINDOWS_1252.encode(text).0.into_owned(),
            [b"\xff\xfe", little.as_slice()].concat(),
            [b"\xfe\xff", big.as_slice()].concat(),
            little,
            big,
        ];
        for bytes in forms {
            assert_eq!(decode("f", &bytes).unwrap(), "Bárbaro;12\nClérigo;8\n");
        }
    }

    #[test]
    fn mixed_encodings_are_an_error_on_their_line() {
        let bytes = ["Bárbaro\n".as_bytes(), b"Cl\xe9rigo\n"].concat();
        assert!(decode("f", &bytes).unwrap_err().to_string().contains("f:2"));
    }
}
